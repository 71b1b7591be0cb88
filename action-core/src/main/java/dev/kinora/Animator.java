package dev.kinora;

import dev.kinora.engine.Director;
import dev.kinora.engine.Node;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.json.Numbers;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Instances;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Plays the animations of a file on a game's nodes. Targets are found below a root by their names, or handed over:
 *
 * <pre>{@code
 * Animator animator = new Animator(file, director.getScene())
 *         .bind("chest", chest)
 *         .setPictures(name -> new SpriteFrame(name, 64, 64));
 *
 * animator.play("collect", Map.of("hud", new Vec2(880, 600)));
 * }</pre>
 *
 * <p>Names are looked up at each play. An animation starts from the nodes as they then are, and adds to whatever they
 * are already doing. Use an animator from the thread that ticks its nodes.
 */
public final class Animator {
    private static final System.Logger LOG = System.getLogger(Animator.class.getName());

    private ActionFile file;
    private final @Nullable Node root;
    private final Map<String, Node> bound = new HashMap<>();
    private Function<String, @Nullable SpriteFrame> pictures = name -> null;
    private @Nullable GameScreen screen;
    private SoundListener sounds = PlayListeners.NO_SOUNDS;
    private final List<Runnable> resetListeners = new ArrayList<>();
    private final RestRestorer rest = new RestRestorer();
    private final Removals removals = new Removals();

    /** Weak, so that a play goes when the game drops its nodes. Its actions keep it while they run. */
    private final Set<RunningAnimation> plays = Collections.newSetFromMap(new WeakHashMap<>());

    /** Creates an animator that finds targets by their path of names, starting with the children of {@code root}. If the document marks a node as its root, {@code root} is that node. */
    public Animator(ActionFile file, Node root) {
        this.file = Objects.requireNonNull(file, "file");
        this.root = Objects.requireNonNull(root, "root");
    }

    /** Creates an animator whose targets are all handed over with {@link #bind}. */
    public Animator(ActionFile file) {
        this.file = Objects.requireNonNull(file, "file");
        this.root = null;
    }

    /**
     * Makes later plays use {@code node} for the target {@code id}, whatever its name and place. Other targets are not
     * affected, even those below it.
     *
     * @return this animator
     * @throws IllegalArgumentException if the file has no such target
     */
    public Animator bind(String id, Node node) {
        if (!file.getTargets().containsKey(id)) {
            throw new IllegalArgumentException(file + " has no target \"" + id + "\"; it has "
                    + file.getTargets().keySet());
        }
        bound.put(id, Objects.requireNonNull(node, "node"));
        return this;
    }

    /**
     * Sets where frame animations get their pictures. The function is asked once a play for each picture, by its name
     * in the file, before anything starts. It returns null for one that it lacks.
     *
     * @return this animator
     */
    public Animator setPictures(Function<String, @Nullable SpriteFrame> pictures) {
        this.pictures = Objects.requireNonNull(pictures, "pictures");
        return this;
    }

    /**
     * Sets who plays the sounds of all this animator's plays, the running ones too. Without a listener they are silent.
     *
     * @return this animator
     * @see ActionFile#getSoundNames
     */
    public Animator setSoundListener(SoundListener sounds) {
        this.sounds = Objects.requireNonNull(sounds, "sounds");
        return this;
    }

    /**
     * Sets the game's visible size and origin, for later plays. Values that derive from the screen use both, and
     * {@code Follow} the size. Until this is called they are the size of the file's stage, and zero.
     *
     * @return this animator
     * @throws IllegalArgumentException if a side is not above 0, or a number is not finite
     */
    public Animator setScreen(Vec2 size, Vec2 origin) {
        screen = new GameScreen(size, origin);
        return this;
    }

    /** Same as {@link #play(String, Map)}, with every parameter at the value that the file declares. */
    public RunningAnimation play(String animation) {
        return play(animation, Map.of());
    }

    /**
     * Starts an animation: one {@link Node#runAction} for each track, in order. The values that open its lanes show at once, and the next tick shows its frame 0. If this
     * throws, nothing has started.
     *
     * @param parameters a {@link Number} or a {@link Vec2} for each parameter that is not to keep its declared value
     * @throws IllegalArgumentException if there is no such animation or parameter, or a value does not fit
     * @throws IllegalStateException if a target or picture is missing, or a node is not of the class that its actions
     *     need
     */
    public RunningAnimation play(String animation, Map<String, ?> parameters) {
        AnimationInfo info = file.getAnimation(animation);
        return start(info, ParameterArguments.apply(info.spec(), parameters), bound);
    }

    /** Same as {@link #playMotion(String, Node, Map, float)}, with the declared values and a time scale of 1. */
    public RunningAnimation playMotion(String motion, Node node) {
        return playMotion(motion, node, Map.of(), 1);
    }

    /** Same as {@link #playMotion(String, Node, Map, float)}, with a time scale of 1. */
    public RunningAnimation playMotion(String motion, Node node, Map<String, ?> arguments) {
        return playMotion(motion, node, arguments, 1);
    }

    /**
     * Starts one of the file's motions on any node, as {@link #play(String, Map)} starts an animation. Values that follow
     * Rest take the node as it is at this call. Other nodes that the motion names are targets as usual. {@link #reset}
     * leaves such a play alone.
     *
     * @param arguments a {@link Number} or a {@link Vec2} for each parameter that is not to keep its declared value
     * @param timeScale multiplies every duration, so 2 takes twice as long
     * @throws IllegalArgumentException if there is no such motion or parameter, a value does not fit, or the time scale is
     *     below 0.0001 or not finite
     * @throws IllegalStateException if a target or picture is missing, or a node is not of the class that its actions
     *     need
     */
    public RunningAnimation playMotion(String motion, Node node, Map<String, ?> arguments, float timeScale) {
        if (!Instances.isTimeScale(timeScale)) {
            throw new IllegalArgumentException(
                    "the time scale must be " + Numbers.expectedFor(Fields.TIME_SCALE) + ", not " + timeScale);
        }
        AnimationInfo info = file.getMotion(motion);
        AnimationSpec scaled = info.spec().mapActions(instance -> instance.with(Fields.TIME_SCALE, timeScale));
        Map<String, Node> nodes = new HashMap<>(bound);
        nodes.put(MotionSpec.OWN_NODE, Objects.requireNonNull(node, "node"));
        return start(info, ParameterArguments.apply(scaled, arguments), nodes);
    }

    private RunningAnimation start(AnimationInfo info, AnimationSpec spec, Map<String, Node> nodes) {
        GameScreen shown = screen != null ? screen : new GameScreen(file.stageSize(), Vec2.ZERO);
        PlayBindings bindings =
                new PlayBindings(shown.size(), spec, new NamePaths(root, file.getTargets()), nodes, pictures);
        RunningAnimation running = new RunningAnimation(
                info,
                shown.resolve(spec, file.document(), bindings::node),
                bindings,
                removals,
                (path, volume) -> sounds.onSound(path, volume));
        rest.noteBefore(info, bindings);
        plays.add(running);
        running.start();
        return running;
    }

    /**
     * Stops this animator's plays, brings back the nodes that their {@code RemoveSelf}s took away, and puts what the
     * file's animations change back to Rest. It leaves alone the game's own actions, the position of a root node, and
     * plays on a node that {@link #bind} has since replaced. A target that cannot be found is logged and passed over.
     *
     * <p>Where the file has no Rest values, it uses those that the nodes had before they were first played on.
     */
    public void reset() {
        for (RunningAnimation play : List.copyOf(plays)) {
            if (play.nodes().entrySet().stream().allMatch(node -> isTarget(node.getKey(), node.getValue()))) {
                play.stop();
                plays.remove(play);
            }
        }
        removals.undo(this::isTarget);
        NamePaths paths = new NamePaths(root, file.getTargets());
        Map<String, Node> nodes = new LinkedHashMap<>();
        for (String id : file.getTargets().keySet()) {
            try {
                nodes.put(id, bound.containsKey(id) ? bound.get(id) : paths.find(id));
            } catch (IllegalStateException missing) {
                LOG.log(System.Logger.Level.WARNING, file + ": reset " + missing.getMessage());
            }
        }
        rest.apply(file.document(), nodes, pictures);
        List.copyOf(resetListeners).forEach(Runnable::run);
    }

    /**
     * Calls back at the end of each {@link #reset}, to put back what no animation of the file changes.
     *
     * @return this animator
     */
    public Animator onReset(Runnable listener) {
        resetListeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    private boolean isTarget(String id, Node node) {
        return !id.equals(MotionSpec.OWN_NODE) && bound.getOrDefault(id, node) == node;
    }

    /** Returns the file that plays come from. */
    public ActionFile getFile() {
        return file;
    }

    /**
     * Makes later plays come from another file, with the same bound nodes and pictures. Those that are running go on.
     *
     * @return this animator
     */
    public Animator setFile(ActionFile file) {
        this.file = Objects.requireNonNull(file, "file");
        return this;
    }

    /**
     * {@linkplain #setFile Takes over} a file of action JSON, or a document, whenever it is saved with other animations.
     *
     * @param director the one in whose ticks the file is read
     * @param onReload called after each change, and will usually {@link #reset} and play again
     */
    public FileWatch watch(Path path, Director director, Runnable onReload) {
        return new FileWatch(
                path,
                director,
                content -> {
                    ActionFile saved = ActionFile.read(content, path.toString());
                    boolean changed = !saved.document().equals(file.document());
                    setFile(changed ? saved : file);
                    return changed;
                },
                onReload);
    }
}
