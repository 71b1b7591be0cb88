package dev.kinora;

import dev.kinora.engine.Node;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.internal.document.AnimationSpec;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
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
    private final ActionFile file;
    private final @Nullable Node root;
    private final Map<String, Node> bound = new HashMap<>();
    private @Nullable Function<String, @Nullable SpriteFrame> pictures;

    /** Creates an animator that finds targets by their path of names, starting with the children of {@code root}. */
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

    /** Is {@link #play(String, Map)} with every parameter at the value that the file declares. */
    public RunningAnimation play(String animation) {
        return play(animation, Map.of());
    }

    /**
     * Starts an animation: one {@link Node#runAction} for each track, in order. The next tick shows its frame 0. If this
     * throws, nothing has started.
     *
     * @param parameters a {@link Number} or a {@link dev.kinora.engine.Vec2} for each parameter that is not to keep its declared value
     * @throws IllegalArgumentException if there is no such animation or parameter, or a value does not fit
     * @throws IllegalStateException if a target or picture is missing, or a node is not of the class that its actions
     *     need
     */
    public RunningAnimation play(String animation, Map<String, ?> parameters) {
        AnimationSpec spec = ParameterArguments.apply(file.animation(animation), parameters);
        PlayBindings cast = new PlayBindings(file, spec, new NamePaths(root, file.getTargets()), bound, pictures);
        return new RunningAnimation(spec, cast);
    }
}
