package dev.kinora.editor.formats.code.creator;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.MotionFunction;
import dev.kinora.editor.formats.code.printing.NodesMember;
import dev.kinora.editor.formats.code.printing.OwnValue;
import dev.kinora.editor.formats.code.printing.PortedPlaySyntax;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What surrounds the actions in TypeScript for Creator. */
final class CreatorPlaySyntax extends PortedPlaySyntax {
    CreatorPlaySyntax(PrintContext context) {
        super(context, Set.of(Property.EMITTING));
    }

    @Override
    public void declareEvents(CodeWriter out, String module, Map<String, String> constants) {
        out.open("export const " + EVENTS + " = {");
        constants.forEach((constant, name) -> out.line(context.text(name).within(constant + ": ", ",")));
        out.close("} as const;");
    }

    @Override
    public void openFindNodes(CodeWriter out, String module, List<NodesMember> fields) {
        out.line("/** Set a field to hand over a node that is elsewhere or has another name. */");
        out.open("export interface Nodes {");
        out.line("root?: " + context.use("Node") + " | null;");
        fields.forEach(field -> out.line(field.name() + "?: Node | null;"));
        out.close("}");
        out.blankLine();
        out.comment("Finds by name each node that the game did not hand over.");
        out.open("export function " + FIND_NODES + "(given: Node | Nodes): Nodes {");
        out.line("const nodes: Nodes = given instanceof Node ? { root: given } : { ...given };");
    }

    @Override
    public CodeFragment fillIn(NodesMember field, CodeFragment value) {
        return value.within(field.access() + " ??= ", "");
    }

    @Override
    public CodeFragment declarePlayback() {
        return context.declare(Identifiers.PLAYBACK, context.call("new Play"));
    }

    @Override
    public CodeFragment stopAllOn(NodesMember field) {
        return context.call("Play.stopAllOn", CodeFragment.of(field.access()));
    }

    @Override
    public CodeFragment valueNow(OwnValue value) {
        CodeFragment node = CodeFragment.of(MotionFunction.NODE);
        return switch (value) {
            case POSITION -> context.call("pointOf", node);
            case SCALE -> pointOf("node.scale.x", "node.scale.y");
            case ROTATION -> pointOf("-node.angle", "-node.angle");
            case OPACITY -> context.call("fadeOf", node).within("", ".opacity");
            case CLOCKWISE -> context.call("fillsClockwise", node);
            case ANCHOR -> throw new IllegalArgumentException("the engine knows the anchor");
        };
    }

    @Override
    public CodeFragment valueOf(OwnValue clockwise, Optional<NodeSpec> node) {
        return PrintContext.literal(node.map(CreatorPrinter::fillsClockwise).orElse(true));
    }

    /** The node, its path and any component that it must have. */
    @Override
    protected List<CodeFragment> wanted(NodesMember field, ActionType.Needs needs) {
        List<CodeFragment> arguments =
                new ArrayList<>(List.of(CodeFragment.of(field.access()), context.text(field.path())));
        switch (needs) {
            case SPRITE, PROGRESS -> arguments.add(CodeFragment.of(context.use("Sprite")));
            case LABEL -> arguments.add(CodeFragment.of(context.use("Label")));
            case ANY_NODE, PARTICLES -> {}
        }
        return arguments;
    }

    @Override
    protected CodeFragment picture(CodeFragment image) {
        return CodeFragment.call(Identifiers.PICTURES, image);
    }

    @Override
    protected CodeFragment setter(String name, NodeSpec rest, Property property) {
        CodeFragment node = CodeFragment.of(name);
        return switch (property) {
            case POSITION ->
                context.method(
                        name, "setPosition", context.call("at", node, context.point(rest.get(NodeFields.POSITION))));
            case ROTATION ->
                context.number(0 - rest.get(NodeFields.ROTATION).x()).within(name + ".angle = ", "");
            case SCALE ->
                CodeFragment.call(
                        name + ".setScale(", context.numbers(rest.get(NodeFields.SCALE)), ", " + name + ".scale.z)");
            case SKEW ->
                CodeFragment.call(
                        context.call("skewOf", node).text() + ".setSkew", context.numbers(rest.get(NodeFields.SKEW)));
            case SIZE -> call("resize", node, context.numbers(rest.get(NodeFields.SIZE)));
            case OPACITY -> context.call("fadeOf", node).within("", ".opacity = " + rest.get(NodeFields.OPACITY));
            case COLOR -> call("setTint", node, PrintContext.channels(rest.get(NodeFields.COLOR)));
            case VISIBILITY -> context.call("setVisible", node, PrintContext.literal(rest.get(NodeFields.VISIBLE)));
            case FLIP_X -> context.call("mirror", node, PrintContext.literal(rest.get(NodeFields.FLIP_X)));
            case FLIP_Y ->
                context.call(
                        "mirror",
                        node,
                        CodeFragment.of("undefined"),
                        PrintContext.literal(rest.get(NodeFields.FLIP_Y)));
            case TEXT -> context.call("showText", node, context.text(rest.get(NodeFields.TEXT)));
            case Z -> context.call("restoreZ", node);
            case EMITTING -> throw new IllegalArgumentException("the export has no emitters");
            case PROGRESS ->
                context.call(
                        "setPercent",
                        node,
                        context.number(rest.get(NodeFields.PERCENT)),
                        PrintContext.literal(CreatorPrinter.fillsClockwise(rest)));
            case PICTURE -> {
                List<CodeFragment> arguments = new ArrayList<>(
                        List.of(CodeFragment.of(Identifiers.PICTURES), context.text(rest.get(NodeFields.IMAGE))));
                CreatorPrinter.contentScale(context).ifPresent(arguments::add);
                yield call("showPicture", node, arguments);
            }
        };
    }
}
