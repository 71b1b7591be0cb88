package dev.kinora.editor.state;

import dev.kinora.editor.assets.AssetObserver;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.recording.Recorder;
import dev.kinora.editor.recording.Recording;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.Problem;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Track;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** The current animation as the engine plays it, less the tracks that are muted for preview. */
public final class Preview {
    private final Editing editing;
    private final Set<Long> muted = new HashSet<>();
    private final Set<Long> soloed = new HashSet<>();
    private final Signal changed = new Signal();
    private AssetObserver observer = AssetObserver.NONE;
    private Assets assets;
    private Recorder recorder;
    private Snapshot recorded;
    private @Nullable Recording recording;
    private @Nullable List<Problem> problems;

    Preview(Editing editing, Path folder) {
        this.editing = editing;
        assets = new Assets(folder);
        recorder = new Recorder(assets);
        recorded = editing.snapshot();
        editing.changed().listen(this::followEditing);
    }

    @SuppressWarnings("ReferenceEquality")
    private void followEditing() {
        Snapshot now = editing.snapshot();
        boolean same = now.document() == recorded.document() && now.animationIndex() == recorded.animationIndex();
        recorded = now;
        if (!same) {
            invalidate();
        }
    }

    /** Reads pictures afresh, from this folder on. */
    void useFolder(Path folder) {
        observer.startingAfresh();
        assets = new Assets(folder, observer);
        recorder = new Recorder(assets);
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
        recording = null;
        problems = null;
        changed.fire();
    }

    /** Fires when the recording, the pictures or the problems may have changed. */
    public Signal changed() {
        return changed;
    }

    public Assets assets() {
        return assets;
    }

    /** For edits that need the poses of some other state of the document, or of muted tracks too. */
    public Recorder recorder() {
        return recorder;
    }

    public Recording recording() {
        if (recording == null) {
            AnimationSpec animation = editing.animation();
            LongPredicate plays = playedTracks();
            List<Track> heard = animation.tracks().stream()
                    .filter(track -> plays.test(track.id()))
                    .toList();
            recording = recorder.record(
                    editing.document(),
                    heard.size() == animation.tracks().size() ? animation : animation.withTracks(heard));
        }
        return recording;
    }

    /** The errors and warnings of the whole document. */
    public List<Problem> problems() {
        if (problems == null) {
            problems = Checker.check(editing.document(), assets);
        }
        return problems;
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
