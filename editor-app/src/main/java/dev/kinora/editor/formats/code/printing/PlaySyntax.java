package dev.kinora.editor.formats.code.printing;

import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.RestValues;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * How one language writes what surrounds the actions: the event constants, the search for nodes, the handle and
 * {@code reset}. The defaults are those of JavaScript. They call these helpers, of which all but the first take a null
 * node:
 *
 * <ul>
 *   <li>{@code Playback}, with {@code need}, {@code needPicture}, {@code failed} and the static {@code stopAllOn};
 *   <li>{@code findChild(parent, names)} and {@code nthChild(parent, name, number)};
 *   <li>{@code isFound(node, path)}, which logs the path of a node that is missing;
 *   <li>where the language can tell, {@code asSprite(node)}, {@code asProgress(node)}, {@code asLabel(node)} and
 *       {@code asParticles(node)}, which give null for another class.
 * </ul>
 */
public abstract class PlaySyntax {
    public static final String FIND_NODES = "findNodes";
    public static final String RESET = "reset";
    public static final String EVENTS = "Events";

    protected final PrintContext context;

    protected PlaySyntax(PrintContext context) {
        this.context = context;
    }

    /** Declares {@link #EVENTS}, given the event's name for each constant. There is at least one. */
    public abstract void declareEvents(CodeWriter out, String module, Map<String, String> constants);

    /**
     * Declares the type {@code Nodes} if the language has types, and opens {@link #FIND_NODES} so that {@code nodes} is
     * its own copy of what it was given.
     */
    public abstract void openFindNodes(CodeWriter out, String module, List<NodesMember> fields);

    /** The expression that loads a picture, and is null if there is none. */
    protected abstract CodeFragment picture(CodeFragment image);

    /** Writes the calls that put a node, which is there but may be of any class, back to Rest. */
    public abstract void restore(CodeWriter out, NodesMember field, RestValues rest);

    /** The expression for a value that {@link MotionFunction#NODE} has now. */
    public abstract CodeFragment valueNow(OwnValue value);

    protected final CodeFragment pointOf(String x, String y) {
        return context.call("Vec2", CodeFragment.of(x), CodeFragment.of(y));
    }

    /** The expression for a value that a language's function needs of one of the document's nodes, other than its Rest. */
    public CodeFragment valueOf(OwnValue value, Optional<NodeSpec> node) {
        throw new IllegalArgumentException(value.identifier);
    }

    /** The statement that gives a field a value unless the game has. */
    public CodeFragment fillIn(NodesMember field, CodeFragment value) {
        return value.within("if (!" + field.access() + ") " + field.access() + " = ", "");
    }

    /** The expression for the node at the end of a path of at least one name. */
    public CodeFragment findChild(CodeFragment parent, List<CodeFragment> names) {
        return context.call("findChild", parent, context.dialect.array(names));
    }

    public CodeFragment declareNodes() {
        return context.declare(Identifiers.NODES, CodeFragment.call(FIND_NODES, CodeFragment.of(Identifiers.GIVEN)));
    }

    public CodeFragment declarePlayback() {
        return context.declare(Identifiers.PLAYBACK, context.call("new Playback"));
    }

    /** A call of a method of the function's handle. */
    public CodeFragment onPlayback(String method, CodeFragment... arguments) {
        return context.method(Identifiers.PLAYBACK, method, arguments);
    }

    /** The expression that gives a node, and fails the play if it is missing or of the wrong class. */
    public CodeFragment need(NodesMember field, ActionType.Needs needs) {
        return onPlayback("need", wanted(field, needs).toArray(CodeFragment[]::new));
    }

    public CodeFragment needPicture(String image) {
        return onPlayback("needPicture", picture(context.text(image)), context.text(image));
    }

    /** A field's node, or null if it is not of the class that its actions need. */
    protected CodeFragment checked(NodesMember field, ActionType.Needs needs) {
        CodeFragment node = CodeFragment.of(field.access());
        String cast = switch (needs) {
            case ANY_NODE -> "";
            case SPRITE -> "asSprite";
            case PROGRESS -> "asProgress";
            case LABEL -> "asLabel";
            case PARTICLES -> "asParticles";
        };
        return context.dialect.helpers().has(cast) ? context.call(cast, node) : node;
    }

    /** The class of node that has a property. */
    protected static ActionType.Needs needsOf(Property property) {
        return switch (property) {
            case FLIP_X, FLIP_Y, PICTURE -> ActionType.Needs.SPRITE;
            case TEXT -> ActionType.Needs.LABEL;
            case PROGRESS -> ActionType.Needs.PROGRESS;
            case EMITTING -> ActionType.Needs.PARTICLES;
            default -> ActionType.Needs.ANY_NODE;
        };
    }

    /** A statement that is carried out only if a condition holds, on one line. */
    public CodeFragment onlyIf(String condition, CodeFragment statement) {
        return statement.within("if (" + condition + ") ", "");
    }

    /** Opens the block in which {@code reset} deals with one node. */
    public void openIfFound(CodeWriter out, NodesMember field, ActionType.Needs needs) {
        out.open(isFound(field, needs).within("if (", ") {"));
    }

    /** The arguments by which a helper checks that a node is there, and of the class that its actions need. */
    protected List<CodeFragment> wanted(NodesMember field, ActionType.Needs needs) {
        return List.of(checked(field, needs), context.text(field.path()));
    }

    protected final CodeFragment isFound(NodesMember field, ActionType.Needs needs) {
        return context.call("isFound", wanted(field, needs));
    }

    public CodeFragment stopAllOn(NodesMember field) {
        return context.call("Playback.stopAllOn", CodeFragment.of(field.access()));
    }

    /** The arguments that a function takes before its parameters. */
    public List<Dialect.Argument> firstArguments(boolean withPictures) {
        List<Dialect.Argument> arguments = new ArrayList<>();
        arguments.add(new Dialect.Argument("const Nodes&", Identifiers.GIVEN, Optional.empty()));
        if (withPictures && context.dialect.helpers().has("Pictures")) {
            arguments.add(new Dialect.Argument("Pictures", Identifiers.PICTURES, Optional.empty()));
        }
        return arguments;
    }

    /** The statement that sends events by way of the handle, where it has no other means to silence them. */
    public Optional<CodeFragment> routeEvents() {
        return Optional.empty();
    }

    /** The statement that keeps a compiler from warning of an argument that is not used. */
    public Optional<CodeFragment> ignore(String argument) {
        return Optional.empty();
    }

    /** How many nodes one method can find or reset. With more, each batch goes into {@link Dialect#inBlock}. */
    public int mostNodesInMethod() {
        return Integer.MAX_VALUE;
    }

    /** Prints something for each node, in as many methods as the compiler needs. */
    public final <T> void forEachNode(CodeWriter out, List<T> nodes, Consumer<T> statements) {
        int most = mostNodesInMethod();
        if (nodes.size() <= most) {
            nodes.forEach(statements);
            return;
        }
        for (int from = 0; from < nodes.size(); from += most) {
            List<T> batch = nodes.subList(from, Math.min(nodes.size(), from + most));
            context.dialect.inBlock(context, out, () -> batch.forEach(statements));
        }
    }
}
