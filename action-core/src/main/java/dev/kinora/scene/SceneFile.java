package dev.kinora.scene;

import dev.kinora.ActionFile;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.RestValues;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.JsonText;
import dev.kinora.internal.json.UnreadableFileException;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * A whole document, with its nodes, as a game loads it. It is immutable: read it once, and build any number of {@link
 * DocumentScene}s from it.
 */
public final class SceneFile {
    private final ActionFile actions;
    private final Document document;

    private SceneFile(String name, byte[] text) throws IOException {
        // This reading reports the file's errors, with their lines.
        actions = ActionFile.read(new ByteArrayInputStream(text), name);
        String noNodes = name + " holds only actions, so there are no nodes to build; read the .kinora.json document";
        try {
            document = DocumentReader.read(text);
        } catch (UnreadableFileException bareAction) {
            throw new IOException(noNodes, bareAction);
        }
        if (document.targets() != null) {
            throw new IOException(noNodes);
        }
    }

    /**
     * Reads a file.
     *
     * @throws dev.kinora.ActionFileException if it has an error; warnings are passed over
     * @throws IOException also for action JSON, which has no nodes
     */
    public static SceneFile read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        }
    }

    /** Same as {@link #read(Path)}, for a stream, which it leaves open. Messages call the file {@code name}. */
    public static SceneFile read(InputStream in, String name) throws IOException {
        Objects.requireNonNull(in, () -> name + ": the stream is null, as for a resource that does not exist");
        return new SceneFile(name, JsonText.readBytes(in));
    }

    /** Returns the document's animations. */
    public ActionFile getActions() {
        return actions;
    }

    /** Returns the size of the screen that the document is designed for. */
    public Vec2 getStageSize() {
        return document.stage().size();
    }

    /** Returns the pixels of art to a unit of the stage. A scene divides the sizes of its pictures by it. */
    public float getContentScale() {
        return document.settings().contentScale();
    }

    /** Returns the stage's background colour, which is no part of a draw list. */
    public Rgb getBackground() {
        return document.stage().get(StageSpec.BACKGROUND);
    }

    /** Returns the pictures of its nodes and animations, as the document spells them, so that a game can load them early. */
    public Set<String> getPictureNames() {
        Set<String> names = new LinkedHashSet<>();
        nodes().all().stream()
                .filter(node -> node.has(NodeFields.IMAGE) && node.descriptor().uses(NodeFields.IMAGE))
                .forEach(node -> names.add(node.get(NodeFields.IMAGE)));
        names.addAll(actions.getPictureNames());
        return Collections.unmodifiableSet(names);
    }

    /** Returns the particle effects of its emitters, as the document spells them. */
    public Set<String> getEffectNames() {
        Set<String> names = new LinkedHashSet<>();
        SceneEmitters.of(nodes()).forEach(emitter -> names.add(emitter.get(NodeFields.EFFECT)));
        return Collections.unmodifiableSet(names);
    }

    /** The emitters that no animation starts or stops, of which an animator therefore knows nothing. */
    List<NodeSpec> uncuedEmitters() {
        Map<String, RestValues> rests = RestValues.of(document);
        return SceneEmitters.of(nodes()).stream()
                .filter(emitter -> !rests.containsKey(emitter.id())
                        || !rests.get(emitter.id()).properties().contains(Property.EMITTING))
                .toList();
    }

    float tick() {
        return document.stage().tick();
    }

    /** What the editor keeps for itself does not count. */
    boolean showsTheSameAs(SceneFile other) {
        return document.withExtras(Map.of()).equals(other.document.withExtras(Map.of()));
    }

    NodeTree nodes() {
        return document.nodes();
    }

    /** Returns the name that messages use. */
    @Override
    public String toString() {
        return actions.toString();
    }
}
