package dev.kinora.editor.formats.conversion;

import dev.kinora.editor.playback.trial.Firings;
import dev.kinora.editor.playback.trial.Trial;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Trait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Makes each event, sound, toggle, start of particles and {@code RunAction} fire as often as in the preview, where rounding or a curve decides
 * that. It plays both, and gives each block that differs the first remedy under which it matches.
 */
final class FiringRepair {
    private static final int MOST_TRIALS = 24;
    private static final int MOST_COPIES = 64;

    /** In the order in which they are tried. */
    private enum Remedy {
        NONE,
        /** In a sequence of its own, which does not fire it again when it is updated again. */
        ONCE,
        /** The same, as many times over as it takes. */
        COPIES,
        /** On a track of its own, at the times of the preview. */
        OWN_TRACK,
        /** The same a frame sooner, to come before what stops it. */
        EARLY_TRACK,
        /** Once in its place, with a track for what a loop fires beyond that in its first rounds. */
        SURPLUS_TRACK;

        Remedy next() {
            List<Remedy> all = List.of(values());
            return all.get(all.indexOf(this) + 1);
        }
    }

    /** One block, and how far the search for its remedy has come. */
    private static final class Search {
        final ResolvedAction block;
        Remedy remedy = Remedy.NONE;
        int copies = 1;
        Firings surplus = new Firings();
        Remedy closest = Remedy.NONE;
        long closestGap = Long.MAX_VALUE;
        boolean over;

        Search(ResolvedAction block) {
            this.block = block;
        }
    }

    private final Trial preview;
    private final int frames;
    private final float tick;
    private final Map<Long, Search> searches = new LinkedHashMap<>();

    private FiringRepair(Document source, AnimationSpec original, int mostFrames) {
        preview = Trial.ofFirings(source, original, mostFrames);
        frames = preview.validFrames(mostFrames);
        tick = source.stage().tick();
        ResolvedAction.allOf(original).stream()
                .filter(action -> action.spec.is(Trait.REFIRING))
                .forEach(action -> searches.put(action.spec.id(), new Search(action)));
    }

    /** {@code rewritten} has the tracks and block ids of {@code original}. */
    static AnimationSpec of(
            Document source, AnimationSpec original, Document target, AnimationSpec rewritten, int frames) {
        FiringRepair repair = new FiringRepair(source, original, frames);
        AnimationSpec repaired = rewritten;
        for (int trial = 0; trial < MOST_TRIALS && !repair.searches.isEmpty(); trial++) {
            if (!repair.advance(Trial.ofFirings(target, repaired, repair.frames))) {
                break;
            }
            repaired = repair.apply(rewritten);
        }
        return repaired;
    }

    /** Moves each block that differs on to its next remedy, and says whether there was one. */
    private boolean advance(Trial trial) {
        int judged = trial.validFrames(frames);
        Map<Long, Search> differing = new LinkedHashMap<>();
        searches.forEach((id, search) -> {
            if (!search.over && !preview.firings(id).matches(trial.firings(id), judged)) {
                differing.put(id, search);
            }
        });
        differing.forEach((id, search) -> {
            if (!isStartedByAny(search.block, differing)) {
                advance(search, preview.firings(id), trial.firings(id), judged);
            }
        });
        return !differing.isEmpty();
    }

    private static boolean isStartedByAny(ResolvedAction block, Map<Long, Search> starters) {
        ResolvedAction starter = block.top.parent;
        return starter != null && (starters.containsKey(starter.spec.id()) || isStartedByAny(starter, starters));
    }

    private void advance(Search search, Firings shown, Firings played, int judged) {
        long wanted = shown.before(judged);
        long fired = played.before(judged);
        if (Math.abs(wanted - fired) < search.closestGap) {
            search.closestGap = Math.abs(wanted - fired);
            search.closest = search.remedy;
        }
        if (search.remedy == Remedy.ONCE) {
            search.copies = (int) Math.min(MOST_COPIES, Math.round(wanted / (double) Math.max(1, fired)));
            Firings surplus = shown.beyond(played, judged);
            // One that is still growing would be made up for only as far as the trial has looked.
            search.surplus = surplus.before(judged / 2) == surplus.before(judged) ? surplus : new Firings();
        }
        Remedy last = Rewrites.isTimedByGame(search.block.track.action()) ? Remedy.COPIES : Remedy.SURPLUS_TRACK;
        search.over = search.remedy == last;
        search.remedy = search.over ? search.closest : search.remedy.next();
    }

    private AnimationSpec apply(AnimationSpec animation) {
        List<Track> tracks = new ArrayList<>();
        for (Track track : animation.tracks()) {
            Map<Long, Track> own = new LinkedHashMap<>();
            Track remedied = track.mapAction(top -> top.mapAll(action -> remedied(action, own)));
            // A repeat of no rounds is written without what it holds, which the preview may fire all the same.
            searches.values().stream()
                    .filter(search -> search.remedy != Remedy.NONE && search.block.track.id() == track.id())
                    .map(search -> search.block.spec)
                    .filter(instant -> instant.children().isEmpty() && !own.containsKey(instant.id()))
                    .forEach(instant -> remedied(instant, own));
            tracks.addAll(own.values());
            tracks.add(remedied);
        }
        return animation.withTracks(tracks);
    }

    private ActionSpec remedied(ActionSpec action, Map<Long, Track> ownTracks) {
        Search search = searches.get(action.id());
        if (search == null || search.remedy == Remedy.NONE) {
            return action;
        }
        if (search.remedy == Remedy.ONCE || search.remedy == Remedy.COPIES) {
            int copies = search.remedy == Remedy.ONCE ? 1 : search.copies;
            return copies == 0 ? ActionSpec.delay(0) : ActionSpec.sequence(Collections.nCopies(copies, action));
        }
        boolean inPlaceToo = search.remedy == Remedy.SURPLUS_TRACK;
        Optional<Track> track = new FiringTrack(search.block, action, tick, search.remedy == Remedy.EARLY_TRACK ? 1 : 0)
                .of(inPlaceToo ? search.surplus : preview.firings(action.id()), frames);
        track.ifPresent(made -> ownTracks.put(action.id(), made));
        return inPlaceToo || track.isEmpty() ? ActionSpec.sequence(List.of(action)) : ActionSpec.delay(0);
    }
}
