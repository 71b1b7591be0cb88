package dev.kinora.editor.assets;

import dev.kinora.editor.files.Causes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The frames that an atlas lists, and the runs of them that it names. A reader fills it; then it does not change. */
public final class Atlas {
    /** The most frames of one atlas, and of all its tags together. */
    static final int MAX_FRAMES = 20_000;

    /** A named run of frames, in the order in which they play. */
    public record Tag(String name, List<String> frames) {}

    private final Path file;
    private final Map<String, AtlasFrame> frames = new LinkedHashMap<>();
    private final Map<String, String> aliases = new HashMap<>();
    private final Map<String, Integer> uses = new HashMap<>();
    private final List<Tag> tags = new ArrayList<>();
    private int tagged;

    Atlas(Path file) {
        this.file = file;
    }

    /** Adds a frame and returns its name, which gets a count, as in {@code walk (2)}, if it is taken. */
    String add(String wanted, AtlasFrame frame) throws AssetException {
        requireRoom(frames.size() + 1);
        String name = wanted;
        while (frames.putIfAbsent(name, frame) != null) {
            name = wanted + " (" + (uses.merge(wanted, 1, Integer::sum) + 1) + ")";
        }
        return name;
    }

    void alias(String alias, String name) {
        aliases.putIfAbsent(alias, name);
    }

    void tag(String name, List<String> run) throws AssetException {
        tagged += run.size();
        requireRoom(tagged);
        tags.add(new Tag(name, List.copyOf(run)));
    }

    private void requireRoom(int count) throws AssetException {
        if (count > MAX_FRAMES) {
            throw tooMany(file);
        }
    }

    static AssetException tooMany(Path file) {
        return new AssetException(Causes.of("atlas.too-many-frames", file.getFileName(), MAX_FRAMES));
    }

    /** The frame of a name or an alias. */
    AtlasFrame frame(String name) throws AssetException {
        AtlasFrame frame = frames.containsKey(name) ? frames.get(name) : frames.get(aliases.get(name));
        if (frame == null) {
            throw new AssetException(Causes.of("atlas.no-such-frame", file.getFileName(), name));
        }
        return frame;
    }

    /** The frames' names in the order of the file, aliases aside. */
    public List<String> names() {
        return List.copyOf(frames.keySet());
    }

    public List<Tag> tags() {
        return Collections.unmodifiableList(tags);
    }

    /** The pictures that hold the frames. */
    public List<Path> sheets() {
        return frames.values().stream()
                .map(frame -> frame.region().sheet())
                .distinct()
                .toList();
    }
}
