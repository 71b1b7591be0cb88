package dev.kinora.editor.state;

import dev.kinora.editor.assets.AssetObserver;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.chains.ChainProblems;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.formats.RelativeArt;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.work.Background;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.text.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** The current animation as the engine plays it in its chain, without the tracks that are muted for preview. */
public final class Preview {

    private final Editing editing;
    private final Background background;
    private final Set<Long> muted = new HashSet<>();
    private final Set<Long> soloed = new HashSet<>();
    private final Signal changed = new Signal();
    private final Signal folderChanged = new Signal();
    private final Signal caughtUp = new Signal();
    private final AsyncQuery<Pose> poses;
    private final AsyncQuery<AnimationLength> lengths;
    private final AsyncQuery<List<Message>> checks;
    private final EffectStandIns standIns = new EffectStandIns();
    private AssetObserver observer = AssetObserver.NONE;
    private Assets assets;
    private FrameCache frameCache;
    private Snapshot recorded;
    private @Nullable AnimationFrames played;
    private @Nullable Pose lastShown;
    private List<Message> lastProblems = List.of();

    Preview(Editing editing, Path folder, Background background) {
        this.background = background;
        poses = question();
        lengths = question();
        checks = question();
        this.editing = editing;
        assets = new Assets(folder);
        frameCache = new FrameCache(assets);
        recorded = editing.snapshot();
        editing.changed().listen(this::followEditing);
    }

    @SuppressWarnings("ReferenceEquality")
    private void followEditing() {
        Snapshot now = editing.snapshot();
        boolean same = now.document() == recorded.document() && now.subject().equals(recorded.subject());
        recorded = now;
        if (now.document().settings().contentScale() != assets.contentScale()) {
            lastShown = null;
            assets = assets.scaledFor(now.document());
            frameCache = new FrameCache(assets);
        }
        if (!same) {
            invalidate();
        }
    }

    /** Reads pictures afresh, from this folder on. */
    void useFolder(Path folder) {
        observer.startingAfresh();
        lastShown = null;
        lastProblems = List.of();
        assets = new Assets(folder, observer).scaledFor(editing.document());
        frameCache = new FrameCache(assets);
        folderChanged.fire();
        invalidate();
    }

    /** Lets the editor follow how this and every later document's art is read. */
    public void observeAssets(AssetObserver follower) {
        observer = follower;
        useFolder(assets.folder());
    }

    /** Notes that pictures have been read or have changed on disk. */
    public void picturesChanged() {
        invalidate();
    }

    void unmuteAll() {
        muted.clear();
        soloed.clear();
        invalidate();
    }

    private void invalidate() {
        standIns.follow(editing.document(), assets);
        played = null;
        poses.drop();
        lengths.drop();
        checks.drop();
        changed.fire();
    }

    /** Fires when the frames, the pictures or the problems may have changed. */
    public Signal changed() {
        return changed;
    }

    /** Fires when {@link #assets()} reads its files afresh. */
    public Signal folderChanged() {
        return folderChanged;
    }

    /** Fires when the background has answered a question about the frames, or found the problems. */
    public Signal caughtUp() {
        return caughtUp;
    }

    /** A query that fires {@link #caughtUp()} when its answer arrives from the background. */
    public <T> AsyncQuery<T> question() {
        return new AsyncQuery<>(background, caughtUp::fire);
    }

    public Assets assets() {
        return assets;
    }

    /** For edits that need the poses of some other state of the document, or of muted tracks too. */
    public FrameCache frameCache() {
        return frameCache;
    }

    /** The played frames. Its methods can be slow, so calls on every edit or frame go through a {@link #question()}. */
    public AnimationFrames frames() {
        if (played == null) {
            LongPredicate plays = playedTracks();
            Snapshot now = editing.snapshot();
            AnimationSpec heard = now.animation().filterTracks(track -> plays.test(track.id()));
            played = now.openMotion()
                    .flatMap(open -> open.surroundingsIn(now.chosenAnimation())
                            .map(under -> frameCache.previewOver(
                                    now.document(),
                                    under,
                                    Times.nearestFrame(
                                            open.start(), now.document().stage().fps()),
                                    heard)))
                    .orElseGet(() -> frameCache.previewOf(now.document(), heard));
        }
        return played;
    }

    /** A frame, or nothing until it has been played. */
    Optional<Pose> pose(int frame) {
        AnimationFrames asked = frames();
        return poses.ask(frame, work -> asked.within(work).pose(frame));
    }

    /** The pose at a frame. Until that is computed, the current nodes with the values that were shown last. */
    Pose shown(int frame) {
        lastShown =
                pose(frame).orElseGet(() -> frames().standIn(frame, lastShown == null ? frames().rest() : lastShown));
        return lastShown;
    }

    /** The length, or nothing until it is known. Finding it plays all of a finite animation, which makes scrubbing quick. */
    public Optional<AnimationLength> length() {
        AnimationFrames asked = frames();
        return lengths.ask(asked, work -> AnimationLength.of(asked.within(work)));
    }

    /** The errors and warnings of the whole document. Until a large one has been checked, they are those found last. */
    public List<Message> latestProblems() {
        Document document = editing.document();
        Assets pictures = assets;
        Function<Work, List<Message>> check = work -> {
            ProblemSearch.announce(document, work);
            List<Message> problems = new ArrayList<>(Checker.check(document, pictures));
            problems.addAll(RelativeArt.problems(document, pictures.folder()));
            problems.addAll(ChainProblems.of(document, pictures, work));
            return List.copyOf(problems);
        };
        lastProblems = checks.ask(pictures, check).orElse(lastProblems);
        return lastProblems;
    }

    /** Tells which tracks the preview plays: those that are soloed, or if none is, those that are not muted. */
    public LongPredicate playedTracks() {
        boolean anySolo =
                !soloed.isEmpty() && editing.animation().tracks().stream().anyMatch(track -> isSoloed(track.id()));
        return track -> anySolo ? isSoloed(track) : !isMuted(track);
    }

    public boolean isMuted(long track) {
        return muted.contains(track);
    }

    public boolean isSoloed(long track) {
        return soloed.contains(track);
    }

    public void setMuted(Collection<Long> tracks, boolean on) {
        mark(muted, tracks, on);
    }

    public void setSoloed(Collection<Long> tracks, boolean on) {
        mark(soloed, tracks, on);
    }

    private void mark(Set<Long> marked, Collection<Long> tracks, boolean on) {
        if (on ? marked.addAll(tracks) : marked.removeAll(tracks)) {
            invalidate();
        }
    }
}
