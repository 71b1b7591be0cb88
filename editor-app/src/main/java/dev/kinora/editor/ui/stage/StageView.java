package dev.kinora.editor.ui.stage;

import dev.kinora.editor.edit.stage.Gizmo;
import dev.kinora.editor.edit.stage.Held;
import dev.kinora.editor.edit.stage.Picking;
import dev.kinora.editor.edit.stage.Viewport;
import dev.kinora.editor.edit.stage.paths.MotionPath;
import dev.kinora.editor.edit.stage.paths.PathView;
import dev.kinora.editor.recording.Pose;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Signal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the stage shows now, worked out once for the painters and the pointer alike. */
final class StageView {
    /** More paths than this hide the scene and slow a drag. */
    private static final int MAX_PATHS = 24;

    private final EditorState state;
    private final Camera camera;
    private final StageOptions options;
    private final Signal changed = new Signal();

    private @Nullable List<MotionPath> paths;

    StageView(EditorState state, Camera camera, StageOptions options) {
        this.state = state;
        this.camera = camera;
        this.options = options;
        state.posing().changed().listen(changed::fire);
        Stream.of(state.preview().changed(), state.editing().changed(), options.changed())
                .forEach(signal -> signal.listen(() -> {
                    paths = null;
                    changed.fire();
                }));
        camera.changed().listen(changed::fire);
        state.posing().recording().addListener((property, before, now) -> changed.fire());
    }

    /** Fires when anything here may have changed. */
    Signal changed() {
        return changed;
    }

    EditorState state() {
        return state;
    }

    StageOptions options() {
        return options;
    }

    Viewport viewport() {
        return camera.view();
    }

    Set<String> selected() {
        return state.editing().selection().nodes();
    }

    Pose pose() {
        return state.posing().pose();
    }

    Picking picking() {
        return new Picking(
                pose(),
                state.editing().document().stage().size(),
                state.preview().assets());
    }

    Optional<Held> held() {
        return Held.of(pose(), selected());
    }

    Optional<Gizmo> gizmo() {
        return held().map(held -> new Gizmo(held, options.tool(), viewport()));
    }

    /** The paths of the selected nodes, that of the last picked first. Where there are several, only selected blocks show all their handles. */
    List<PathView> paths() {
        if (paths == null) {
            List<String> nodes = new ArrayList<>(options.paths.get() ? selected() : Set.of());
            Collections.reverse(nodes);
            paths = nodes.stream()
                    .flatMap(id -> MotionPath.of(
                            state.editing().timeline(), state.preview().recording(), id)
                            .stream())
                    .limit(MAX_PATHS)
                    .toList();
        }
        boolean alone = paths.size() == 1;
        Set<Long> blocks = state.editing().selection().blocks();
        return paths.stream()
                .map(path -> PathView.of(
                        path,
                        pose(),
                        viewport(),
                        leg -> alone || blocks.contains(leg.item().id())))
                .toList();
    }
}
