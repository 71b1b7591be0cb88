package dev.kinora.editor.formats.code.cocos;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.MotionFunction;
import dev.kinora.editor.formats.code.printing.NodesMember;
import dev.kinora.editor.formats.code.printing.OwnValue;
import dev.kinora.editor.formats.code.printing.PlaySyntax;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.RestValues;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The cocos engines' setters, in JavaScript's syntax. It calls these further helpers: {@code spriteFrame(image)}, which
 * gives null for a missing picture; {@code showPicture(sprite, image)}, which logs one;
 * {@code resetParticles(emitter, emitting)}, which leaves an emitter without particles and as when new; and in the scripts
 * {@code nodesOf(given)}, which makes a new table from a node or a table.
 */
class CocosPlaySyntax extends PlaySyntax {
    static final String FIND_NODES_COMMENT = "Finds by name each node that the game did not hand over.";

    /** A picture or a text brings its own size, so what any node has comes last. */
    private static final List<ActionType.Needs> RESTORING_ORDER = List.of(
            ActionType.Needs.SPRITE,
            ActionType.Needs.PROGRESS,
            ActionType.Needs.LABEL,
            ActionType.Needs.PARTICLES,
            ActionType.Needs.ANY_NODE);

    CocosPlaySyntax(PrintContext context) {
        super(context);
    }

    @Override
    public void declareEvents(CodeWriter out, String module, Map<String, String> constants) {
        out.statement(context.declare(EVENTS, table(constants, ": ")));
    }

    final CodeFragment table(Map<String, String> constants, String separator) {
        List<CodeFragment> members = constants.entrySet().stream()
                .map(constant -> context.text(constant.getValue()).within(constant.getKey() + separator, ""))
                .toList();
        return CodeFragment.call("{", members, "}").shaped(CodeFragment.Shape.BODY);
    }

    @Override
    public void openFindNodes(CodeWriter out, String module, List<NodesMember> fields) {
        out.comment(FIND_NODES_COMMENT);
        out.open(findNodesHead());
        out.statement(context.declare(Identifiers.NODES, context.call("nodesOf", CodeFragment.of(Identifiers.GIVEN))));
    }

    String findNodesHead() {
        return "function " + FIND_NODES + "(" + Identifiers.GIVEN + ") {";
    }

    @Override
    protected CodeFragment picture(CodeFragment image) {
        return context.call("spriteFrame", image);
    }

    @Override
    public Optional<CodeFragment> routeEvents() {
        return context.dialect instanceof CppDialect
                ? Optional.empty()
                : Optional.of(onPlayback("listener", CodeFragment.of(Identifiers.ON_EVENT))
                        .within(Identifiers.ON_EVENT + " = ", ""));
    }

    @Override
    public CodeFragment valueNow(OwnValue value) {
        return switch (value) {
            case POSITION -> pointOf(ask("getPositionX"), ask("getPositionY"));
            case SCALE -> pointOf(ask("getScaleX"), ask("getScaleY"));
            case ROTATION -> pointOf(ask("getRotationSkewX"), ask("getRotationSkewY"));
            case OPACITY -> CodeFragment.of(ask("getOpacity"));
            case ANCHOR, CLOCKWISE -> throw new IllegalArgumentException("the engine's actions know " + value);
        };
    }

    private String ask(String getter) {
        return context.method(MotionFunction.NODE, getter).text();
    }

    /** The expression on which a setter of that class can be called. */
    String typed(NodesMember field, ActionType.Needs needs) {
        return field.access();
    }

    @Override
    public void restore(CodeWriter out, NodesMember field, RestValues rest) {
        for (ActionType.Needs needs : RESTORING_ORDER) {
            List<Property> properties = rest.properties().stream()
                    .filter(property -> needsOf(property) == needs)
                    .toList();
            if (properties.isEmpty()) {
                continue;
            }
            boolean checks = !checked(field, needs).text().equals(field.access());
            if (checks) {
                openIfFound(out, field, needs);
            }
            SetterPrinter set = new SetterPrinter(context, out, rest.node(), typed(field, needs), true);
            properties.forEach(property -> restore(set, property));
            if (checks) {
                out.close(context.dialect.syntax.blockEnd());
            }
        }
    }

    void restorePercent(SetterPrinter set) {
        set.ifGiven(NodeFields.PERCENT, "setPercentage", context::number);
    }

    /** Siblings of equal z are put back in order with the last of them to be reset, when all have their z again. */
    private void restoreZ(SetterPrinter set) {
        set.literal(NodeFields.Z, "setLocalZOrder");
        List<NodeSpec> equals = siblingsOfEqualZ(set.node());
        Set<String> reordered = RestValues.nodesThatChange(context.document, Property.Z);
        Optional<String> last =
                equals.stream().map(NodeSpec::id).filter(reordered::contains).reduce((earlier, later) -> later);
        if (equals.size() > 1 && last.equals(Optional.of(set.node().id()))) {
            set.callHelper(
                    "restoreOrder",
                    context.dialect.array(equals.stream()
                            .map(NodeSpec::name)
                            .distinct()
                            .map(context::text)
                            .toList()));
        }
    }

    private List<NodeSpec> siblingsOfEqualZ(NodeSpec node) {
        NodeTree tree = context.document.nodes();
        if (!tree.contains(node.id())) {
            return List.of();
        }
        return tree.childrenOf(tree.parentOf(tree.indexOf(node.id()))).stream()
                .map(tree::get)
                .filter(sibling -> sibling.get(NodeFields.Z).equals(node.get(NodeFields.Z)))
                .toList();
    }

    private void restore(SetterPrinter set, Property property) {
        switch (property) {
            case POSITION -> set.point(NodeFields.POSITION, "setPosition");
            case ROTATION -> set.oneOrTwo(NodeFields.ROTATION, "setRotation", "setRotationSkew");
            case SCALE -> set.oneOrTwo(NodeFields.SCALE, "setScale", "setScale");
            case SKEW -> set.two(NodeFields.SKEW, "setSkew");
            case SIZE -> set.call("setContentSize", set.size());
            case OPACITY -> set.literal(NodeFields.OPACITY, "setOpacity");
            case COLOR ->
                set.ifGiven(
                        NodeFields.COLOR, "setColor", color -> context.call("Color3B", PrintContext.channels(color)));
            case VISIBILITY -> set.literal(NodeFields.VISIBLE, "setVisible");
            case FLIP_X -> set.literal(NodeFields.FLIP_X, "setFlippedX");
            case FLIP_Y -> set.literal(NodeFields.FLIP_Y, "setFlippedY");
            case TEXT ->
                set.callHelper(
                        "showNow",
                        context.call("setText", context.text(set.node().get(NodeFields.TEXT))));
            case Z -> restoreZ(set);
            case EMITTING ->
                set.callHelper("resetParticles", PrintContext.literal(set.node().get(NodeFields.EMITTING)));
            case PROGRESS -> restorePercent(set);
            case PICTURE ->
                set.callHelper("showPicture", context.text(set.node().get(NodeFields.IMAGE)));
        }
    }
}
