package dev.kinora.editor.state;

import dev.kinora.editor.assets.SoundStore;
import dev.kinora.editor.assets.sound.Waveform;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.chain.Chains;
import dev.kinora.editor.playback.sound.TimedSound;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** When the sounds of the preview play. It is worked out only when asked for, and in the background if that is slow. */
final class SoundSchedule {
    /** An endless animation is searched up to two such stretches past the playhead. */
    private static final int STRETCH_FRAMES = 300;

    private final Editing editing;
    private final Preview preview;
    private final AsyncQuery<List<TimedSound>> query;
    private @Nullable Set<String> paths;
    private List<TimedSound> latest = List.of();

    SoundSchedule(Editing editing, Preview preview) {
        this.editing = editing;
        this.preview = preview;
        query = preview.question();
        preview.changed().listen(() -> {
            paths = null;
            query.drop();
        });
        preview.folderChanged().listen(() -> latest = List.of());
    }

    /** The sounds that play may reach soon from a frame. Until they are known, they are those found last. */
    List<TimedSound> around(int frame, Optional<LoopRange> loop) {
        if (paths == null) {
            AnimationSpec chosen = editing.snapshot().chosenAnimation();
            paths = pathsOf(editing.animation());
            paths.addAll(pathsOf(chosen));
            for (AnimationSpec lead : Chains.leadingTo(editing.document(), chosen.name())) {
                paths.addAll(pathsOf(lead));
            }
        }
        if (paths.isEmpty()) {
            latest = List.of();
            return latest;
        }
        SoundStore store = preview.assets().sounds();
        float fps = editing.document().stage().fps();
        double longest = paths.stream()
                .flatMap(path -> store.waveform(path).stream())
                .mapToDouble(Waveform::seconds)
                .max()
                .orElse(0);
        Optional<AnimationLength> finite = preview.length().filter(length -> !length.endless());
        int stretch = frame / STRETCH_FRAMES * STRETCH_FRAMES;
        int earliest = Math.min(stretch, loop.map(LoopRange::first).orElse(stretch));
        // In a chain, a sound from before frame 0 may still be heard.
        int first = (finite.isPresent() ? 0 : earliest) - (int) Math.ceil(longest * fps);
        int last = finite.map(AnimationLength::lastFrame).orElse(stretch + 2 * STRETCH_FRAMES);
        AnimationFrames frames = preview.frames();
        // An open motion loops by itself, and does not wait for the animation round it.
        boolean awaitsChain =
                finite.isPresent() && editing.snapshot().openMotion().isEmpty();
        int loopEnd = finite.flatMap(length -> loop).map(LoopRange::last).orElse(0);
        latest = query.ask(List.of(first, last, loopEnd), work -> {
                    AnimationFrames played = frames.within(work);
                    int end = Math.max(last, awaitsChain ? played.chainEnd().orElse(last) : last);
                    List<TimedSound> awaited = TimedSound.of(played.events(first, Math.max(end, loopEnd)), fps, store);
                    return finite.isPresent()
                            ? withThoseInTail(awaited, played, Math.max(end, loopEnd), store)
                            : awaited;
                })
                .orElse(latest);
        return latest;
    }

    /** Adds what starts after a frame while some sounds fade. It ends with them, or an endless walk would keep play going for ever. */
    private static List<TimedSound> withThoseInTail(
            List<TimedSound> sounds, AnimationFrames played, int frame, SoundStore store) {
        float fps = played.document().stage().fps();
        double end = sounds.stream().mapToDouble(TimedSound::end).max().orElse(0);
        Stream<TimedSound> later = TimedSound.of(played.events(frame + 1, (int) (end * fps)), fps, store).stream()
                .map(sound -> new TimedSound(sound.path(), sound.volume(), sound.start(), Math.min(sound.end(), end)));
        return Stream.concat(sounds.stream(), later).toList();
    }

    private static Set<String> pathsOf(AnimationSpec animation) {
        Set<String> found = new HashSet<>();
        animation.played().forEachAction(action -> {
            if (action.is(Catalog.PLAY_SOUND)) {
                found.add(action.get(Fields.SOUND));
            }
        });
        return found;
    }
}
