package dev.kinora.editor.formats.code.reading.exports;

import dev.kinora.editor.formats.code.reading.nodes.NodeSetters;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;
import java.util.Map;

/** Reads the Rest values that {@code reset} states in an export for Creator, which makes no nodes. */
record ExportedRests(TableValue nodes, Evaluation evaluator) {
    /** The calls and properties that set a field. */
    private static final Map<String, Field<?>> FIELDS = Map.ofEntries(
            Map.entry("setPosition", NodeFields.POSITION),
            Map.entry("angle", NodeFields.ROTATION),
            Map.entry("setScale", NodeFields.SCALE),
            Map.entry("setSkew", NodeFields.SKEW),
            Map.entry("resize", NodeFields.SIZE),
            Map.entry("opacity", NodeFields.OPACITY),
            Map.entry("setTint", NodeFields.COLOR),
            Map.entry("setVisible", NodeFields.VISIBLE),
            Map.entry("mirror", NodeFields.FLIP_X),
            Map.entry("showText", NodeFields.TEXT),
            Map.entry("setPercent", NodeFields.PERCENT),
            Map.entry("showPicture", NodeFields.IMAGE));

    /** Each node has an {@code if (isFound(nodes.name, …))} with its statements. */
    void read(SyntaxNode statement) {
        if (!statement.is(Kind.BRANCHES)) {
            statement.parts().forEach(this::read);
        } else if (statement.parts().size() == 2
                && statement.part(0).parts().size() > 1
                && nodes.field(statement.part(0).part(1).text()) instanceof NodeObject node) {
            SyntaxNode body = statement.last();
            (body.is(Kind.BLOCK) ? body.parts() : List.of(body)).forEach(each -> set(node, each));
        }
    }

    private void set(NodeObject node, SyntaxNode statement) {
        if (!statement.is(Kind.CALL) && !statement.is(Kind.ASSIGNMENT)) {
            read(statement);
            return;
        }
        Field<?> field = FIELDS.get(statement.part(0).text());
        List<Value> values = statement.parts().stream()
                .skip(1)
                .map(argument -> argument.is(Kind.CALL) ? argument.last() : argument)
                .filter(argument -> !argument.is(Kind.MEMBER) && !argument.is(Kind.NAME, "pictures"))
                .map(evaluator::valueOf)
                .toList();
        if (field != null && !values.isEmpty()) {
            node.stated.add(spec -> with(spec, field, values));
        }
    }

    private static NodeSpec with(NodeSpec node, Field<?> field, List<Value> values) {
        Value first = values.get(0);
        if (field.equals(NodeFields.ROTATION) && first instanceof Num angle) {
            return NodeSetters.with(node, field, List.of(Num.of(0 - angle.value())));
        }
        if (field.equals(NodeFields.FLIP_X) && first instanceof Nil) {
            return NodeSetters.with(node, NodeFields.FLIP_Y, List.of(Value.at(values, 1)));
        }
        if (field.equals(NodeFields.IMAGE)
                && first instanceof Value.Text path
                && !node.descriptor().sizesItself()
                && NodeObject.canShowPicture(node)) {
            return path.asImage()
                    .map(picture -> NodeObject.showing(node, picture))
                    .orElse(node);
        }
        return NodeSetters.with(node, field, values);
    }
}
