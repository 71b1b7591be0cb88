package dev.kinora.editor.ui.stage.view;

import dev.kinora.editor.edit.document.NodeLocks;
import dev.kinora.editor.edit.stage.DraggedNodes;
import dev.kinora.editor.edit.stage.Extent;
import dev.kinora.editor.edit.stage.Gizmo;
import dev.kinora.editor.edit.stage.Picking;
import dev.kinora.editor.edit.stage.Viewport;
import dev.kinora.editor.edit.stage.paths.MotionPath;
import dev.kinora.editor.edit.stage.paths.PathSegment;
import dev.kinora.editor.edit.stage.paths.PathView;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.state.AsyncQuery;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Signal;
import dev.kinora.editor.work.Work;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What the stage shows, shared by its painters and its gestures. */
public final class StageView {
    /** More paths than this hide the scene and slow a drag. */
    private static final int MAX_PATHS = 24;

    private final EditorState state;
    private final Camera camera;
    private final StageOptions options;
    private final Signal changed = new Signal();

    private final AsyncQuery<List<MotionPath>> paths;
    private final AsyncQuery<List<Pose>> otherPoses;
    private Optional<String> dropTarget = Optional.empty();

    public StageView(EditorState state, Camera camera, StageOptions options) {
        this.state = state;
        this.camera = camera;
        this.options = options;
        paths = state.preview().question();
        otherPoses = state.preview().question();
        Stream.of(state.posing().changed(), state.editing().changed(), options.changed())
                .forEach(signal -> signal.listen(changed::fire));
        camera.changed().listen(changed::fire);
        state.posing().recording().addListener((property, before, now) -> changed.fire());
    }

    /** Fires when anything here may have changed. */
    public Signal changed() {
        return changed;
    }

    public EditorState state() {
        return state;
    }

    public StageOptions options() {
        return options;
    }

    public Viewport viewport() {
        return camera.view();
    }

    public Extent workArea() {
        return camera.workArea();
    }

    public Set<String> selected() {
        return state.editing().selection().nodes();
    }

    public Set<Long> selectedBlocks() {
        return state.editing().selection().blocks();
    }

    public Pose pose() {
        return state.posing().pose();
    }

    /** The node that would take what is being dragged from another panel. */
    public Optional<String> dropTarget() {
        return dropTarget;
    }

    public void showDropTarget(Optional<String> node) {
        if (!node.equals(dropTarget)) {
            dropTarget = node;
            changed.fire();
        }
    }

    public Picking picking() {
        return new Picking(
                pose(),
                state.editing().document().stage().screen(),
                state.preview().assets(),
                NodeLocks.all(state.editing().document()));
    }

    /** The selected nodes that are not locked. */
    public Set<String> selectedAndFree() {
        Set<String> free = new LinkedHashSet<>(selected());
        free.removeAll(NodeLocks.all(state.editing().document()));
        return free;
    }

    public Optional<DraggedNodes> draggableNodes() {
        return DraggedNodes.of(pose(), selectedAndFree());
    }

    public Optional<Gizmo> gizmo() {
        return draggableNodes().map(dragged -> new Gizmo(dragged, options.tool(), viewport()));
    }

    /**
     * The paths of the selected nodes, starting with the node selected last. If there are several paths, only the
     * selected blocks show all their handles.
     */
    public List<PathView> paths() {
        List<MotionPath> found = motionPaths();
        boolean alone = found.size() == 1;

        Predicate<PathSegment> showsAll = segment -> alone || selectedBlocks().contains(segment.id());
        return found.stream()
                .map(path -> PathView.of(path, pose(), viewport(), showsAll))
                .toList();
    }

    private List<MotionPath> motionPaths() {
        List<String> nodes = new ArrayList<>(options.paths.get() ? selectedAndFree() : Set.of());
        Collections.reverse(nodes);
        Timeline timeline = state.editing().timeline();
        AnimationFrames played = state.preview().frames();
        return paths.ask(
                        List.of(played, nodes),
                        work -> nodes.stream()
                                .flatMap(id -> MotionPath.of(timeline, played.within(work), id).stream())
                                .limit(MAX_PATHS)
                                .toList())
                .orElse(List.of());
    }

    /** The poses at some frames. The list is empty until all of them have been simulated. */
    public List<Pose> poses(List<Integer> frames) {
        AnimationFrames played = state.preview().frames();
        Function<Work, List<Pose>> simulate = work ->
                frames.stream().map(played.within(work)::poseWithoutParticles).toList();
        return otherPoses.ask(List.of(played, frames), simulate).orElse(List.of());
    }
}
