package dev.kinora.editor.assets;

import dev.kinora.editor.files.Causes;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Quad;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The text atlases of libGDX and Spine, old and new. A region with an index is named as its source file was, so {@code
 * walk} with index 3 is {@code walk_3}.
 */
final class GdxAtlasFormat implements AtlasFormat {
    /** A line with a name, and the {@code key: value} lines below it: a page or a region. */
    private record Entry(String name, int line, boolean afterGap, Map<String, String> fields) {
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
                throw new AssetException(Causes.of("gdx.missing", key));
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

    @Override
    public List<String> extensions() {
        return List.of(".atlas", ".atlas.txt");
    }

    @Override
    public Atlas read(Path file, byte[] content) throws AssetException {
        Atlas atlas = new Atlas(file);
        Map<String, NavigableMap<Integer, String>> numbered = new HashMap<>();
        Entry page = null;
        for (Entry entry : entries(file, content)) {
            if (entry.isPage()) {
                page = entry;
                continue;
            }
            if (page == null) {
                throw new AssetException(Causes.of("gdx.page-first")).at(file, Causes.of("at.line", entry.line()));
            }
            AtlasFrame frame;
            int index;
            try {
                frame = frame(file, page, entry);
                index = entry.has("index") ? (int) entry.numbers("index", 1)[0] : -1;
            } catch (AssetException e) {
                throw e.at(file, Causes.of("at.region", entry.line(), entry.name()));
            }
            String name = atlas.add(index < 0 ? entry.name() : entry.name() + "_" + index, frame);
            numbered.computeIfAbsent(entry.name(), key -> new TreeMap<>()).putIfAbsent(index, name);
        }
        if (numbered.isEmpty()) {
            throw new AssetException(Causes.of("gdx.no-regions", file.getFileName()));
        }
        // As in libGDX, the bare name finds the lowest index.
        numbered.forEach(
                (bare, names) -> atlas.alias(bare, names.values().iterator().next()));
        return atlas;
    }

    private static List<Entry> entries(Path file, byte[] content) throws AssetException {
        String text;
        try {
            text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(content))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new AssetException(Causes.of("gdx.not-text", file.getFileName()));
        }
        List<Entry> entries = new ArrayList<>();
        boolean afterGap = true;
        int number = 0;
        for (Iterator<String> lines = text.replace("\uFEFF", "").lines().iterator(); lines.hasNext(); ) {
            String line = lines.next().strip();
            int colon = line.indexOf(':');
            number++;
            if (line.isEmpty()) {
                afterGap = true;
            } else if (colon < 0) {
                entries.add(new Entry(line, number, afterGap, new HashMap<>()));
                afterGap = false;
                if (entries.size() > 2 * Atlas.MAX_FRAMES) {
                    throw Atlas.tooMany(file);
                }
            } else if (!entries.isEmpty()) {
                String key = line.substring(0, colon).strip().toLowerCase(Locale.ROOT);
                if (entries.get(entries.size() - 1)
                                .fields()
                                .put(key, line.substring(colon + 1).strip())
                        != null) {
                    throw new AssetException(Causes.of("gdx.twice", key)).at(file, Causes.of("at.line", number));
                }
            }
        }
        return entries;
    }

    private static AtlasFrame frame(Path file, Entry page, Entry entry) throws AssetException {
        float[] rect = entry.four("bounds", "xy", "size");
        boolean trimmed = entry.has("offsets") || entry.has("orig") || entry.has("offset");
        float[] box = trimmed ? entry.four("offsets", "offset", "orig") : new float[4];
        Vec2 size = box[2] == 0 && box[3] == 0 ? new Vec2(rect[2], rect[3]) : new Vec2(box[2], box[3]);
        SheetRegion region = SheetRegion.of(ListFiles.sheet(file, page.name()), rect, turn(entry))
                .withPremultiplied(Boolean.parseBoolean(page.fields().get("pma")));
        // The offset is from the box's bottom left.
        Vec2 margin = new Vec2(box[0], size.y() - rect[3] - box[1]);
        return new AtlasFrame(region, size, margin, new FrameHints(0, null, slice(entry, size)));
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
            default -> throw new AssetException(Causes.of("gdx.rotate"));
        };
    }
}
