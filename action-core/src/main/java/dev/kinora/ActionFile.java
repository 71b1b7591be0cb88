package dev.kinora;

import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.json.JsonText;
import dev.kinora.internal.spec.Fields;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Animations as a game loads them: action JSON, a whole document (whose nodes are left aside), or one bare action.
 *
 * <pre>{@code
 * ActionFile file = ActionFile.read(Path.of("popup.actions.json"));
 * }</pre>
 *
 * <p>A file is immutable. Read it once, and share it between any number of {@link Animator}s and threads.
 *
 * <p>A bare action is one animation named {@code action}, on a target {@code self} that is the animator's root. Any
 * other target in it is the root's child of that name.
 */
public final class ActionFile {
    private final String name;
    private final Document document;
    private final Map<String, List<String>> targets;
    private final Map<String, AnimationInfo> infos = new ConcurrentHashMap<>();
    private final Map<String, AnimationInfo> motionInfos = new ConcurrentHashMap<>();

    private ActionFile(String name, byte[] text) throws ActionFileException {
        this.name = name;
        document = ActionFileLoader.load(name, text);
        targets = Collections.unmodifiableMap(Objects.requireNonNull(document.targets()));
    }

    /**
     * Reads a file.
     *
     * @throws ActionFileException if it has an error; warnings are passed over
     */
    public static ActionFile read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        }
    }

    /**
     * Reads a stream, such as a resource of the game, and leaves it open.
     *
     * @param name what messages call the file
     * @throws ActionFileException if it has an error; warnings are passed over
     */
    public static ActionFile read(InputStream in, String name) throws IOException {
        Objects.requireNonNull(in, () -> name + ": the stream is null, as for a resource that does not exist");
        return new ActionFile(name, JsonText.readBytes(in));
    }

    /**
     * Reads JSON text.
     *
     * @throws ActionFileException if it has an error; warnings are passed over
     */
    public static ActionFile parse(String json) throws ActionFileException {
        return new ActionFile("<text>", json.getBytes(StandardCharsets.UTF_8));
    }

    /** Returns the names of the animations, in the order of the file. */
    public List<String> getAnimationNames() {
        return document.animations().stream().map(AnimationSpec::name).toList();
    }

    /** Returns the names of the motions, in the order of the file. */
    public List<String> getMotionNames() {
        return document.motions().names();
    }

    /** Returns, for the id of each node that the animations use, the names that lead to it from the root. */
    public Map<String, List<String>> getTargets() {
        return targets;
    }

    /** Returns the pictures that frame animations show, as the file spells them, so that a game can load them early. */
    public Set<String> getPictureNames() {
        Set<String> names = new LinkedHashSet<>();
        document.playable().forEach(animation -> names.addAll(PlayBindings.picturesOf(animation)));
        return Collections.unmodifiableSet(names);
    }

    /** Returns the sounds that the animations play, as the file spells them, so that a game can load them early. */
    public Set<String> getSoundNames() {
        Set<String> names = new LinkedHashSet<>();
        document.playable()
                .forEach(animation -> animation.played().forEachAction(action -> names.add(action.get(Fields.SOUND))));
        names.remove("");
        return Collections.unmodifiableSet(names);
    }

    /**
     * Returns an animation's length, events and parameters.
     *
     * @throws IllegalArgumentException if there is none of that name
     */
    public AnimationInfo getAnimation(String animation) {
        return infos.computeIfAbsent(animation, wanted -> new AnimationInfo(this, document, specOf(wanted)));
    }

    /**
     * Returns a motion's length, events and parameters, at a time scale of 1.
     *
     * @throws IllegalArgumentException if there is none of that name
     */
    public AnimationInfo getMotion(String motion) {
        return motionInfos.computeIfAbsent(motion, wanted -> new AnimationInfo(this, document, callOf(wanted)));
    }

    /** An animation that only plays a motion, and takes the motion's parameters. */
    private AnimationSpec callOf(String wanted) {
        MotionSpec motion = document.motions()
                .find(wanted)
                .orElseThrow(() -> new IllegalArgumentException(
                        name + " has no motion \"" + wanted + "\"; it has " + getMotionNames()));
        return document.alone(motion.with(Fields.ACTION, motion.passingOnParameters()));
    }

    /** Returns the engine whose rules its animations play by. */
    public EngineProfile getEngine() {
        return document.engine();
    }

    Document document() {
        return document;
    }

    private AnimationSpec specOf(String wanted) {
        return document.animation(wanted)
                .orElseThrow(() -> new IllegalArgumentException(
                        name + " has no animation \"" + wanted + "\"; it has " + getAnimationNames()));
    }

    Vec2 stageSize() {
        return document.stage().size();
    }

    /** Returns the name that messages use. */
    @Override
    public String toString() {
        return name;
    }
}
