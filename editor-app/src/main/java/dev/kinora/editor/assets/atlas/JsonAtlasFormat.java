package dev.kinora.editor.assets.atlas;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.assets.files.CaseVariants;
import dev.kinora.editor.assets.files.ListFiles;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.json.JsonText;
import dev.kinora.internal.json.UnreadableFileException;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.text.Message;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The JSON of TexturePacker and Aseprite: frames in a hash or an array, on one sheet or on several. */
final class JsonAtlasFormat {

    private JsonAtlasFormat() {}

    static Atlas read(Path file, byte[] content) throws AssetException {
        JsonNode root;
        try {
            root = JsonText.parseKeepingTwins(content);
        } catch (UnreadableFileException e) {
            ListFiles.requireUtf8(file, content);
            throw new AssetException("verbatim", e.message()).onLine(file, e.line());
        }
        Atlas atlas = new Atlas(file);
        if (root.path("textures").path(0).has("frames")) {
            for (JsonNode texture : root.get("textures")) {
                addFrames(atlas, file, texture.path("frames"), texture.path("image"));
            }
        } else {
            addFrames(atlas, file, root.path("frames"), root.path("meta").path("image"));
        }
        List<String> names = atlas.names();
        if (names.isEmpty()) {
            throw AssetException.notAnAtlas(file, CAUSES.remark("atlas.no-frames"));
        }
        for (JsonNode tag : root.path("meta").path("frameTags")) {
            String stated = tag.path("name").asText("").strip();
            String name = stated.isEmpty()
                    ? tag.path("from").asText() + "-" + tag.path("to").asText()
                    : stated;
            atlas.tag(name, () -> run(tag, names));
        }
        return atlas;
    }

    private static void addFrames(Atlas atlas, Path file, JsonNode frames, JsonNode image) throws AssetException {
        Path sheet = sheetOf(file, image.asText(""));
        List<Map.Entry<String, JsonNode>> entries = frames.isObject()
                ? List.copyOf(frames.properties())
                : frames.valueStream()
                        .map(frame -> Map.entry(frame.path("filename").asText(""), frame))
                        .toList();
        for (int i = 0; i < entries.size(); i++) {
            String name = entries.get(i).getKey().isEmpty()
                    ? String.valueOf(i)
                    : entries.get(i).getKey();
            JsonNode json = entries.get(i).getValue();
            Message place = CAUSES.remark("at.frame", name);
            atlas.add(name, place, () -> frame(sheet, json).with(atlas.hints(place, () -> hints(json))));
        }
    }

    /** The stated name is often stale, or a path on its author's machine. */
    private static Path sheetOf(Path file, String stated) throws AssetException {
        if (stated.isEmpty()) {
            return ListFiles.sameNamedPng(file);
        }
        Path beside = ListFiles.sheet(file, new AssetPath(stated, null).fileName());
        // A drive letter is no name that another system can look up.
        Path whole = stated.contains(":") ? beside : ListFiles.sheet(file, stated);
        Path sameNamed = ListFiles.sameNamedPng(file);
        // A stated name that is wrong only in case is kept, to be reported: the PNG named after the atlas would be
        // another picture.
        CaseVariants variants = new CaseVariants();
        Predicate<Path> misspelt = path -> variants.of(path)
                .filter(real -> !real.equals(sameNamed.toAbsolutePath()))
                .isPresent();
        return Stream.of(whole, beside)
                .filter(Files::isRegularFile)
                .findFirst()
                .or(() -> Stream.of(whole, beside).filter(misspelt).findFirst())
                .orElseGet(() -> Files.isRegularFile(sameNamed) ? sameNamed : beside);
    }

    private static AtlasFrame frame(Path sheet, JsonNode json) throws AssetException {
        float[] rect = numbers(json, "frame", "x", "y", "w", "h");
        SheetRegion region =
                SheetRegion.of(sheet, rect, isRotated(json) ? SheetRegion.Turn.CLOCKWISE : SheetRegion.Turn.NONE);
        if (json.has("triangles")) {
            region = region.withMesh(new Mesh(flattened(json, "verticesUV"), flattened(json, "triangles")));
        }
        return new AtlasFrame(
                region,
                json.has("sourceSize") ? pair(json, "sourceSize", "w", "h") : new Vec2(rect[2], rect[3]),
                json.has("spriteSourceSize") ? pair(json, "spriteSourceSize", "x", "y") : Vec2.ZERO);
    }

    private static boolean isRotated(JsonNode json) throws AssetException {
        return switch (json.path("rotated").asText("false").toLowerCase(Locale.ROOT)) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw new AssetException("json.rotated");
        };
    }

    private static FrameHints hints(JsonNode json) throws AssetException {
        float seconds = json.hasNonNull("duration") ? Math.max(0, number("duration", json.get("duration"))) / 1000 : 0;
        String anchorKey = json.hasNonNull("pivot") ? "pivot" : "anchor";
        Vec2 fromTop = json.hasNonNull(anchorKey) ? pair(json, anchorKey, "x", "y") : null;
        float[] slice = json.hasNonNull("scale9Borders") ? numbers(json, "scale9Borders", "x", "y", "w", "h") : null;
        return new FrameHints(
                seconds,
                fromTop == null ? null : new Vec2(fromTop.x(), 1 - fromTop.y()),
                slice == null ? null : new Quad(slice[0], slice[1], slice[2], slice[3]));
    }

    /** The frames of an Aseprite tag as they play. A ping-pong shows its ends once, so that it can loop. */
    private static List<String> run(JsonNode tag, List<String> names) throws AssetException {
        int from = (int) number("from", tag.path("from"));
        int to = (int) number("to", tag.path("to"));
        if (from < 0 || to < from || to >= names.size()) {
            throw new AssetException("json.range", from, to, names.size() - 1);
        }
        String direction = tag.path("direction").asText("forward").toLowerCase(Locale.ROOT);
        if (!direction.matches("forward|reverse|pingpong(_reverse)?")) {
            throw new AssetException("json.direction");
        }
        List<String> run = new ArrayList<>(names.subList(from, to + 1));
        if (direction.endsWith("reverse")) {
            Collections.reverse(run);
        }
        if (direction.startsWith("pingpong")) {
            for (int back = run.size() - 2; back > 0; back--) {
                run.add(run.get(back));
            }
        }
        return run;
    }

    private static Vec2 pair(JsonNode json, String key, String first, String second) throws AssetException {
        float[] parts = numbers(json, key, first, second);
        return new Vec2(parts[0], parts[1]);
    }

    private static float[] numbers(JsonNode json, String key, String... parts) throws AssetException {
        float[] numbers = new float[parts.length];
        for (int i = 0; i < parts.length; i++) {
            numbers[i] = number(key + "." + parts[i], json.path(key).path(parts[i]));
        }
        return numbers;
    }

    /** The numbers of a list of lists, in order. */
    private static float[] flattened(JsonNode json, String key) throws AssetException {
        List<JsonNode> parts =
                json.path(key).valueStream().flatMap(JsonNode::valueStream).toList();
        float[] numbers = new float[parts.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = number(key, parts.get(i));
        }
        return numbers;
    }

    private static float number(String key, JsonNode value) throws AssetException {
        if (value.isMissingNode()) {
            throw new AssetException("json.missing", key);
        }
        return value.isNumber() ? ListFiles.bounded(key, value.floatValue()) : ListFiles.number(key, value.asText());
    }
}
