package dev.kinora.editor.formats.code;

import dev.kinora.editor.Traces;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.spec.NodeFields;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Describes scenes and traces as plain maps and lists, for the scripts that play the Creator export. */
final class CreatorCases {
    private static final List<Field<?>> NODE_FIELDS = List.of(
            NodeFields.ID,
            NodeFields.POSITION,
            NodeFields.ANCHOR,
            NodeFields.SCALE,
            NodeFields.ROTATION,
            NodeFields.SKEW,
            NodeFields.OPACITY,
            NodeFields.COLOR,
            NodeFields.VISIBLE,
            NodeFields.PERCENT,
            NodeFields.IMAGE,
            NodeFields.TEXT,
            NodeFields.FLIP_X,
            NodeFields.FLIP_Y);

    private CreatorCases() {}

    static Map<String, Object> of(CombinedCases.Entry entry) throws Exception {
        Map<String, Object> test =
                scene(entry.document(), new Assets(entry.file().getParent()));
        test.put("name", entry.name());
        test.put("key", entry.key());
        test.put(
                "ticks",
                IntStream.range(0, Math.max(1, entry.ticks().size()))
                        .mapToObj(entry::tick)
                        .toList());
        test.put("parameters", entry.animation().parameters().size());
        test.put(
                "hasFrames",
                CombinedCases.actionsOf(entry.animation()).stream().anyMatch(action -> action.is(Catalog.ANIMATE)));
        test.put(
                "hasSounds",
                CombinedCases.actionsOf(entry.animation()).stream().anyMatch(action -> action.is(Catalog.PLAY_SOUND)));
        test.put(
                "sharesVisibility",
                CodePrinter.print(
                                Dialects.CREATOR,
                                entry.document(),
                                List.of(entry.animation()),
                                "",
                                false,
                                Margins.USUAL)
                        .caveats()
                        .stream()
                        .anyMatch(caveat -> caveat.code().equals("creator-visibility")));
        test.put(
                "trace",
                entry.trace().call().stream()
                        .map(row -> Stream.of(GdxTrace.withoutSounds(Traces.cells(row)))
                                .map(GdxTrace::unquoted)
                                .toList())
                        .toList());
        return test;
    }

    static Map<String, Object> scene(Document document, Assets assets) {
        NodeTree tree = document.nodes();
        List<ActionSpec> actions = document.animations().stream()
                .flatMap(animation -> CombinedCases.actionsOf(animation).stream())
                .toList();
        Stream<String> images = Stream.concat(
                tree.all().stream().map(node -> node.get(NodeFields.IMAGE)).filter(image -> !image.isEmpty()),
                actions.stream()
                        .flatMap(action -> action.get(Fields.FRAMES).stream())
                        .map(FrameSpec::image));
        return new HashMap<>(Map.of(
                "stage", plain(document.stage().size()),
                "nodes",
                        IntStream.range(0, tree.size())
                                .mapToObj(index -> node(tree, index, assets))
                                .toList(),
                "pictures",
                        images.distinct().collect(Collectors.toMap(image -> image, image -> plain(assets.size(image)))),
                "valueNames",
                        actions.stream()
                                .filter(action -> action.is(Catalog.ACTION_FLOAT))
                                .map(action -> action.get(Fields.NAME))
                                .toList()));
    }

    private static Map<String, Object> node(NodeTree tree, int index, Assets assets) {
        NodeSpec node = tree.get(index);
        Map<String, Object> values = new HashMap<>(Map.of(
                "name", node.name(),
                "kind", node.kind().name(),
                "size", plain(node.has(NodeFields.SIZE) ? node.get(NodeFields.SIZE) : assets.ownSize(node))));
        NODE_FIELDS.forEach(field -> values.put(field.name(), plain(node.get(field))));
        if (tree.parentOf(index) != NodeTree.NONE) {
            values.put("parent", tree.get(tree.parentOf(index)).id());
        }
        return values;
    }

    private static Object plain(Object value) {
        if (value instanceof Vec2 pair) {
            return List.of(pair.x(), pair.y());
        }
        return value instanceof Rgb color ? List.of(color.red(), color.green(), color.blue()) : value;
    }
}
