package dev.kinora.editor.assets.atlas;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.editor.assets.files.ListFiles;
import dev.kinora.editor.assets.files.ReadResult;
import dev.kinora.editor.assets.files.Remedy;
import dev.kinora.internal.text.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The frames that an atlas lists, and the runs of them that it names. A reader fills it; then it does not change. */
public final class Atlas {
    /** The most frames of one atlas, and of all its tags together. */
    static final int MAX_FRAMES = 20_000;

    /** A named run of frames, in the order in which they play. */
    public record Tag(String name, List<String> frames) {}

    private final Path file;
    private final Map<String, ReadResult<AtlasFrame>> frames = new LinkedHashMap<>();
    private final Map<String, String> aliases = new HashMap<>();
    private final Map<String, Integer> uses = new HashMap<>();
    private final List<Tag> tags = new ArrayList<>();
    private final List<Message> flaws = new ArrayList<>();
    private int tagged;

    Atlas(Path file) {
        this.file = file;
    }

    /** Reads an atlas in the format that its name gives. */
    public static Atlas read(Path file) throws AssetException {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (!AssetKind.ATLAS.matches(name)) {
            throw AssetException.notAnAtlas(
                    file, CAUSES.remark("atlas.extension", String.join(", ", AssetKind.ATLAS.extensions())));
        }
        byte[] content = ListFiles.read(file);
        if (name.endsWith(".plist")) {
            return PlistAtlasFormat.read(file, content);
        }
        return name.endsWith(".json") ? JsonAtlasFormat.read(file, content) : GdxAtlasFormat.read(file, content);
    }

    /**
     * Adds a frame and returns its name, which gets a count, as in {@code walk (2)}, if it is taken. A frame that cannot be
     * read keeps its name and position, since tags count frames, and gives its fault when it is asked for.
     *
     * @param place where the file lists it
     */
    String add(String wanted, Message place, ReadResult.Attempt<AtlasFrame> reading) throws AssetException {
        requireRoom(file, frames.size() + 1);
        ReadResult<AtlasFrame> frame;
        try {
            frame = new ReadResult<>(reading.run(), null);
        } catch (AssetException e) {
            frame = ReadResult.failed(e.at(file, place));
        }
        String name = wanted;
        while (frames.putIfAbsent(name, frame) != null) {
            name = wanted + " (" + (uses.merge(wanted, 1, Integer::sum) + 1) + ")";
        }
        return name;
    }

    /** A bad anchor, border or duration is left out as a flaw, since the frame can be shown without them. */
    FrameHints hints(Message place, ReadResult.Attempt<FrameHints> reading) {
        try {
            return reading.run();
        } catch (AssetException e) {
            ListFiles.noteFlaw(flaws, e.at(file, place));
            return FrameHints.NONE;
        }
    }

    void alias(String alias, String name) {
        aliases.putIfAbsent(alias, name);
    }

    /** Adds a tag, or leaves it out as a flaw if it cannot be read. */
    void tag(String name, ReadResult.Attempt<List<String>> reading) {
        try {
            List<String> run = reading.run();
            requireRoom(file, tagged + run.size());
            tagged += run.size();
            tags.add(new Tag(name, List.copyOf(run)));
        } catch (AssetException e) {
            ListFiles.noteFlaw(flaws, e.at(file, CAUSES.remark("at.tag", name)));
        }
    }

    static void requireRoom(Path file, int frames) throws AssetException {
        if (frames > MAX_FRAMES) {
            throw new AssetException(Remedy.MAKE_SMALLER, "atlas.too-many-frames", file.getFileName(), MAX_FRAMES);
        }
    }

    /** The frame of a name or an alias. */
    public AtlasFrame frame(String name) throws AssetException {
        ReadResult<AtlasFrame> frame = frames.containsKey(name) ? frames.get(name) : frames.get(aliases.get(name));
        if (frame != null) {
            return frame.get();
        }
        throw caseVariant(name)
                .map(real -> new AssetException(Remedy.MATCH_CASE, "case.frame", file.getFileName(), name, real))
                .orElseGet(() ->
                        new AssetException(Remedy.CHOOSE_ANOTHER, "atlas.no-such-frame", file.getFileName(), name));
    }

    /** The name or alias that differs only in case from one that the atlas lacks. */
    public Optional<String> caseVariant(String name) {
        return frames.containsKey(name) || aliases.containsKey(name)
                ? Optional.empty()
                : Stream.concat(frames.keySet().stream(), aliases.keySet().stream())
                        .filter(name::equalsIgnoreCase)
                        .findFirst();
    }

    /** Why tags and hints are left out. */
    public List<Message> flaws() {
        return Collections.unmodifiableList(flaws);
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
                .flatMap(frame -> Stream.ofNullable(frame.value()))
                .map(frame -> frame.region().sheet())
                .distinct()
                .toList();
    }
}
