package dev.kinora.editor.assets.atlas;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.ListFiles;
import dev.kinora.editor.assets.files.ReadResult;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.text.Message;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The text atlases of libGDX and Spine, old and new. A region with an index is named as its source file was, so {@code
 * walk} with index 3 is {@code walk_3}.
 */
final class GdxAtlasFormat {
    private static final int MOST_FIELDS = 16;
    private static final Pattern CUSTOM_FIELD = Pattern.compile("[^:]++:[-\\d\\s,]++");
    private static final Set<String> KEYS = Set.of(
            "size", "format", "filter", "repeat", "pma", "scale", "bounds", "offsets", "xy", "orig", "offset", "rotate",
            "index", "split", "pad");

    /**
     * A line with a name, and the {@code key: value} lines below it: a page or a region.
     *
     * @param doubled the keys that are given twice with different values
     */
    private record Entry(String name, int line, boolean afterGap, Map<String, String> fields, List<String> doubled) {
        void put(String key, String value) {
            String earlier = fields.putIfAbsent(key, value);
            if (earlier != null && !earlier.equals(value)) {
                doubled.add(key);
            }
        }

        int index() throws AssetException {
            return has("index") ? (int) numbers("index", 1)[0] : -1;
        }

        boolean has(String key) {
            return fields.containsKey(key);
        }

        boolean isRegion() {
            return Stream.of("bounds", "xy", "rotate", "index").anyMatch(this::has);
        }

        boolean isPage() {
            return !isRegion() && (afterGap || has("format") || has("filter"));
        }

        float[] numbers(String key, int count) throws AssetException {
            String text = fields.get(key);
            if (text == null) {
                throw new AssetException("gdx.missing", key);
            }
            return ListFiles.numbers(key, text, count);
        }

        /** Four numbers under one key, as new files have them, or two pairs, as old ones do. */
        float[] four(String key, String firstPair, String secondPair) throws AssetException {
            if (has(key) || !(has(firstPair) || has(secondPair))) {
                return numbers(key, 4);
            }
            float[] first = numbers(firstPair, 2);
            float[] second = numbers(secondPair, 2);
            return new float[] {first[0], first[1], second[0], second[1]};
        }
    }

    private GdxAtlasFormat() {}

    static Atlas read(Path file, byte[] content) throws AssetException {
        Atlas atlas = new Atlas(file);
        Map<String, NavigableMap<Integer, String>> numbered = new HashMap<>();
        Entry page = null;
        for (Entry entry : entries(file, content)) {
            if (entry.isPage()) {
                page = entry;
                continue;
            }
            if (page == null) {
                throw new AssetException("gdx.page-first").onLine(file, entry.line());
            }
            Entry itsPage = page;
            ReadResult<Integer> stated = ReadResult.of(entry::index);
            int index = Objects.requireNonNullElse(stated.value(), -1);
            Message place = CAUSES.remark("at.region", entry.line(), entry.name());
            String name = atlas.add(index < 0 ? entry.name() : entry.name() + "_" + index, place, () -> {
                // Without its index, the region might pass for another of its name.
                stated.get();
                AtlasFrame frame = frame(file, itsPage, entry);
                return frame.with(atlas.hints(place, () -> new FrameHints(0, null, slice(entry, frame.size()))));
            });
            numbered.computeIfAbsent(entry.name(), key -> new TreeMap<>()).putIfAbsent(index, name);
        }
        if (numbered.isEmpty()) {
            throw new AssetException("gdx.no-regions", file.getFileName());
        }
        // As in libGDX, the bare name finds the lowest index.
        numbered.forEach(
                (bare, names) -> atlas.alias(bare, names.values().iterator().next()));
        return atlas;
    }

    private static List<Entry> entries(Path file, byte[] content) throws AssetException {
        ListFiles.requireUtf8(file, content);
        List<String> lines = new String(content, StandardCharsets.UTF_8)
                .replace("\uFEFF", "")
                .lines()
                .map(String::strip)
                .toList();
        List<Entry> entries = new ArrayList<>();
        Entry current = null;
        boolean afterGap = true;
        for (int at = 0; at < lines.size(); at++) {
            String line = lines.get(at);
            int colon = line.indexOf(':');
            if (line.isEmpty()) {
                afterGap = true;
            } else if (colon < 0 || (current != null && isNameWithColon(lines, at, current))) {
                current = new Entry(line, at + 1, afterGap, new HashMap<>(), new ArrayList<>());
                entries.add(current);
                afterGap = false;
                // At worst, each region has a page of its own.
                Atlas.requireRoom(file, (entries.size() + 1) / 2);
            } else if (current != null) {
                current.put(keyOf(line), line.substring(colon + 1).strip());
            }
        }
        return entries;
    }

    private static String keyOf(String line) {
        return line.substring(0, Math.max(0, line.indexOf(':'))).strip().toLowerCase(Locale.ROOT);
    }

    /**
     * Whether a line with a colon is a region's name. It looks like a custom field, but is followed by a position,
     * which the entry above cannot have.
     */
    private static boolean isNameWithColon(List<String> lines, int at, Entry above) {
        return !KEYS.contains(keyOf(lines.get(at)))
                && (above.isPage() || above.has("bounds") || above.has("xy"))
                && lines.subList(at + 1, lines.size()).stream()
                        .limit(MOST_FIELDS)
                        .takeWhile(line -> KEYS.contains(keyOf(line))
                                || CUSTOM_FIELD.matcher(line).matches())
                        .map(GdxAtlasFormat::keyOf)
                        .anyMatch(key -> key.equals("bounds") || key.equals("xy"));
    }

    private static AtlasFrame frame(Path file, Entry page, Entry entry) throws AssetException {
        if (!entry.doubled().isEmpty()) {
            throw new AssetException("gdx.twice", entry.doubled().get(0));
        }
        float[] rect = entry.four("bounds", "xy", "size");
        boolean trimmed = entry.has("offsets") || entry.has("orig") || entry.has("offset");
        float[] box = trimmed ? entry.four("offsets", "offset", "orig") : new float[4];
        Vec2 size = box[2] == 0 && box[3] == 0 ? new Vec2(rect[2], rect[3]) : new Vec2(box[2], box[3]);
        SheetRegion region = SheetRegion.of(ListFiles.sheet(file, page.name()), rect, turn(entry))
                .withPremultiplied(Boolean.parseBoolean(page.fields().get("pma")));
        // The offset is from the box's bottom left.
        Vec2 margin = new Vec2(box[0], size.y() - rect[3] - box[1]);
        return new AtlasFrame(region, size, margin);
    }

    /** A nine-patch gives its fixed borders: left, right, top and bottom. */
    private static @Nullable Quad slice(Entry entry, Vec2 size) throws AssetException {
        if (!entry.has("split")) {
            return null;
        }
        float[] borders = entry.numbers("split", 4);
        return new Quad(borders[0], borders[2], size.x() - borders[0] - borders[1], size.y() - borders[2] - borders[3]);
    }

    private static SheetRegion.Turn turn(Entry entry) throws AssetException {
        return switch (entry.fields().getOrDefault("rotate", "false").toLowerCase(Locale.ROOT)) {
            case "false", "0" -> SheetRegion.Turn.NONE;
            case "true", "90" -> SheetRegion.Turn.ANTICLOCKWISE;
            case "180" -> SheetRegion.Turn.HALF;
            case "270" -> SheetRegion.Turn.CLOCKWISE;
            default -> throw new AssetException("gdx.rotate");
        };
    }
}
