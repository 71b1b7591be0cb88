package dev.kinora.editor.recording;

import dev.kinora.editor.assets.Assets;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Records the animations of one open document. It keeps what was played across edits and undo, so that an edit plays again
 * only the nodes that it can affect. It and its recordings are safe on any thread, one call at a time.
 */
public final class Recorder {
    private static final long MAX_BYTES = 256L << 20;

    private final Assets assets;
    private final TakeStore store;
    private IdentityHashMap<Track, TrackSurvey> surveys = new IdentityHashMap<>();
    private @Nullable Pose rest;
    private long restVersion;

    /** Keeps up to 256 MB of frames, or a quarter of the heap if that is less. */
    public Recorder(Assets assets) {
        this(assets, Math.min(MAX_BYTES, Runtime.getRuntime().maxMemory() / 4));
    }

    Recorder(Assets assets, long budget) {
        this.assets = assets;
        this.store = new TakeStore(assets, budget);
    }

    /** Costs nothing: frames are played when they are asked for. The animation need not be one of the document's. */
    public Recording record(Document document, AnimationSpec animation) {
        return new Recording(this, document, animation);
    }

    TakeStore store() {
        return store;
    }

    /** Surveys only the tracks that are new since the last call. */
    List<Group> groupsOf(Document document, AnimationSpec animation) {
        IdentityHashMap<Track, TrackSurvey> earlier = surveys;
        IdentityHashMap<Track, TrackSurvey> used =
                new IdentityHashMap<>(animation.tracks().size());
        surveys = used;
        return Grouping.of(
                document,
                animation.tracks(),
                track -> used.computeIfAbsent(track, key -> earlier.computeIfAbsent(key, TrackSurvey::new)));
    }

    @SuppressWarnings("ReferenceEquality")
    Pose restOf(Document document) {
        if (rest == null || rest.nodes() != document.nodes() || restVersion != assets.version()) {
            restVersion = assets.version();
            rest = new Performance(Script.ofWhole(document, List.of()), assets).pose(document.nodes());
        }
        return rest;
    }
}
