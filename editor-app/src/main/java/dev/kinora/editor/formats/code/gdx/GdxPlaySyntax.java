package dev.kinora.editor.formats.code.gdx;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.MotionFunction;
import dev.kinora.editor.formats.code.printing.NodesMember;
import dev.kinora.editor.formats.code.printing.OwnValue;
import dev.kinora.editor.formats.code.printing.PortedPlaySyntax;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What surrounds the actions in Java for libGDX. */
final class GdxPlaySyntax extends PortedPlaySyntax {
    /** So many nodes can be found or reset within Java's limit on one method. */
    static final int MOST_NODES = 200;

    GdxPlaySyntax(PrintContext context) {
        super(context, Set.of(Property.SKEW, Property.EMITTING));
    }

    @Override
    public void declareEvents(CodeWriter out, String module, Map<String, String> constants) {
        out.open("public static final class " + EVENTS + " {");
        constants.forEach((constant, name) ->
                out.statement(context.text(name).within("public static final String " + constant + " = ", "")));
        out.blankLine();
        out.line("private " + EVENTS + "() {}");
        out.close("}");
    }

    @Override
    public void openFindNodes(CodeWriter out, String module, List<NodesMember> fields) {
        out.line("/** Set a field to hand over an actor that is elsewhere or has no name. */");
        out.open("public static final class Nodes {");
        out.line("public " + context.use("Actor") + " root;");
        fields.forEach(field -> out.line("public Actor " + field.name() + ";"));
        out.blankLine();
        out.line("public Nodes() {}");
        out.blankLine();
        out.open("public Nodes(Actor root) {");
        out.line("this.root = root;");
        out.close("}");
        out.close("}");
        out.blankLine();
        out.comment("Finds by name each actor that the game did not hand over.");
        out.open("public static Nodes " + FIND_NODES + "(Nodes given) {");
        out.line("Nodes nodes = new Nodes(given.root);");
    }

    @Override
    public CodeFragment fillIn(NodesMember field, CodeFragment value) {
        String given = Identifiers.GIVEN + "." + field.name();
        return value.within(field.access() + " = " + given + " != null ? " + given + " : ", "");
    }

    @Override
    public CodeFragment declareNodes() {
        return CodeFragment.of("Nodes nodes = " + FIND_NODES + "(given)");
    }

    @Override
    public CodeFragment declarePlayback() {
        return context.call("new Playback").within("Playback " + Identifiers.PLAYBACK + " = ", "");
    }

    @Override
    protected CodeFragment picture(CodeFragment image) {
        return context.call("findPicture", CodeFragment.of(Identifiers.PICTURES), image);
    }

    @Override
    public CodeFragment needPicture(String image) {
        return onPlayback("needPicture", picture(context.text(image)));
    }

    @Override
    public CodeFragment valueNow(OwnValue value) {
        return switch (value) {
            case POSITION -> pointOf("node.getX() + node.getOriginX()", "node.getY() + node.getOriginY()");
            case SCALE -> pointOf("node.getScaleX()", "node.getScaleY()");
            case ROTATION -> pointOf("-node.getRotation()", "-node.getRotation()");
            case OPACITY -> CodeFragment.of("Math.round(node.getColor().a * 255)");
            case ANCHOR -> context.call("anchorOf", CodeFragment.of(MotionFunction.NODE));
            case CLOCKWISE -> throw new IllegalArgumentException("an actor has no radial fill");
        };
    }

    @Override
    public CodeFragment valueOf(OwnValue anchor, Optional<NodeSpec> node) {
        return context.point(GdxPrinter.anchorOf(node));
    }

    @Override
    public int mostNodesInMethod() {
        return MOST_NODES;
    }

    @Override
    protected CodeFragment setter(String name, NodeSpec node, Property property) {
        CodeFragment actor = CodeFragment.of(name);
        List<CodeFragment> anchor = context.numbers(node.get(NodeFields.ANCHOR));
        return switch (property) {
            case POSITION -> call("putAt", actor, context.numbers(node.get(NodeFields.POSITION)));
            case ROTATION ->
                context.method(
                        name,
                        "setRotation",
                        context.number(0 - node.get(NodeFields.ROTATION).x()));
            case SCALE -> CodeFragment.call(name + ".setScale", context.numbers(node.get(NodeFields.SCALE)));
            case SIZE -> call("stretch", actor, context.numbers(node.get(NodeFields.SIZE)), anchor);
            case OPACITY -> CodeFragment.of(name + ".getColor().a = " + node.get(NodeFields.OPACITY) + " / 255f");
            case COLOR -> context.call("setTint", actor, GdxPrinter.color(context, node.get(NodeFields.COLOR)));
            case VISIBILITY -> context.method(name, "setVisible", PrintContext.literal(node.get(NodeFields.VISIBLE)));
            case FLIP_X, FLIP_Y ->
                context.call(
                        "mirror",
                        actor,
                        PrintContext.literal(property == Property.FLIP_X),
                        PrintContext.literal(node.get(property.field())));
            case TEXT -> call("showText", actor, List.of(context.text(node.get(NodeFields.TEXT))), anchor);
            case Z -> context.call("restoreZ", actor);
            case PROGRESS -> context.call("setPercent", actor, context.number(node.get(NodeFields.PERCENT)));
            case PICTURE ->
                call(
                        "showPicture",
                        actor,
                        List.of(CodeFragment.of(Identifiers.PICTURES), context.text(node.get(NodeFields.IMAGE))),
                        anchor);
            case SKEW, EMITTING -> throw new IllegalArgumentException("an actor has no " + property);
        };
    }
}
