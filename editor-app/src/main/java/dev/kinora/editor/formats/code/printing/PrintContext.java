package dev.kinora.editor.formats.code.printing;

import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.spec.RgbDelta;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the printers of one file share: its dialect, the helpers called so far, and the caveats found. */
public final class PrintContext {
    private static final Texts TEXT = Texts.of(PrintContext.class);

    public final Dialect dialect;
    public final Document document;
    public final SiblingNames siblingNames;
    public final Set<String> helpersUsed = new HashSet<>();
    public final Set<Message> caveats = new LinkedHashSet<>();

    /** The functions that have been printed for motions, by the motion's name. */
    public final Map<String, MotionFunction> motions = new HashMap<>();

    /** The names of the motions that an animation plays. */
    public final Set<String> motionsInUse = new HashSet<>();

    /** The identifiers through which those functions are called, which no variable may hide. */
    public final Set<String> motionNames = new HashSet<>();

    public PrintContext(Dialect dialect, Document document) {
        this.dialect = dialect;
        this.document = document;
        this.siblingNames = new SiblingNames(document);
        document.motions().playedIn(document.animations()).forEach(motion -> motionsInUse.add(motion.name()));
    }

    /** The identifiers of a new function. */
    public Identifiers localNames() {
        Identifiers names = new Identifiers(dialect.helpers());
        motionNames.forEach(names::reserve);
        return names;
    }

    public Optional<NodeSpec> node(String id) {
        return document.nodes().find(id);
    }

    /** Notes that the printed code plays an action otherwise than the preview. */
    public void addCaveat(ActionSpec action, String code) {
        caveats.add(TEXT.warning(code, action.type().name()).onBlock(action.id()));
    }

    public void addCaveat(NodeSpec node, String code) {
        caveats.add(TEXT.warning(code, node.id()).onNode(node.id()));
    }

    /** A call of a helper, or of a function or value type of the engine by its C++ name. */
    public CodeFragment call(String function, List<CodeFragment> arguments) {
        return CodeFragment.call(use(function), arguments);
    }

    /** The dialect's spelling of a name. If that starts with a helper or an import, the file will have it. */
    public String use(String name) {
        String spelled = dialect.spell(name);
        int dot = spelled.indexOf('.');
        String first =
                spelled.substring(spelled.startsWith("new ") ? "new ".length() : 0, dot < 0 ? spelled.length() : dot);
        if (dialect.helpers().has(first)) {
            helpersUsed.add(first);
        }
        return spelled;
    }

    public CodeFragment call(String function, CodeFragment... arguments) {
        return call(function, List.of(arguments));
    }

    public CodeFragment method(String object, String method, CodeFragment... arguments) {
        return CodeFragment.call(object + dialect.syntax.dot() + dialect.spell(method), arguments);
    }

    public CodeFragment declare(String variable, CodeFragment value) {
        return value.within(dialect.syntax.variableKeyword() + " " + variable + " = ", "");
    }

    /** A comment that gives the user's name for an identifier that differs from it. */
    public Optional<String> standsFor(String identifier, String original) {
        return identifier.equals(original)
                ? Optional.empty()
                : Optional.of(identifier + " stands for " + dialect.quote(original) + ".");
    }

    public CodeFragment text(String text) {
        return CodeFragment.of(dialect.quote(text));
    }

    public CodeFragment number(float value) {
        return CodeFragment.of(dialect.number(value));
    }

    /** A whole number or a flag. */
    public static CodeFragment literal(Object value) {
        return CodeFragment.of(value.toString());
    }

    public List<CodeFragment> numbers(Vec2 pair) {
        return List.of(number(pair.x()), number(pair.y()));
    }

    public List<CodeFragment> numbers(Quad quad) {
        return List.of(number(quad.a()), number(quad.b()), number(quad.c()), number(quad.d()));
    }

    public static List<CodeFragment> channels(Rgb color) {
        return List.of(literal(color.red()), literal(color.green()), literal(color.blue()));
    }

    static List<CodeFragment> channels(RgbDelta delta) {
        return List.of(literal(delta.red()), literal(delta.green()), literal(delta.blue()));
    }

    public CodeFragment point(Vec2 point) {
        return call("Vec2", numbers(point));
    }
}
