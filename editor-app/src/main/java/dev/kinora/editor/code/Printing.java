package dev.kinora.editor.code;

import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.spec.RgbDelta;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What the printers of one file share: its dialect, the helpers called so far, and the caveats found. */
final class Printing {
    final Dialect dialect;
    final Document document;
    final Twins twins;
    final Set<String> helpersUsed = new HashSet<>();
    final Set<Caveat> caveats = new LinkedHashSet<>();

    Printing(Dialect dialect, Document document) {
        this.dialect = dialect;
        this.document = document;
        this.twins = new Twins(document.nodes());
    }

    /** A call of a helper, or of a function or value type of the engine by its C++ name. */
    Phrase call(String function, List<Phrase> arguments) {
        return Phrase.call(use(function), arguments);
    }

    /** The dialect's spelling of a name. If that starts with a helper or an import, the file will have it. */
    String use(String name) {
        String spelled = dialect.spell(name);
        int dot = spelled.indexOf('.');
        String first =
                spelled.substring(spelled.startsWith("new ") ? "new ".length() : 0, dot < 0 ? spelled.length() : dot);
        if (dialect.helpers().has(first)) {
            helpersUsed.add(first);
        }
        return spelled;
    }

    Phrase call(String function, Phrase... arguments) {
        return call(function, List.of(arguments));
    }

    Phrase method(String object, String method, Phrase... arguments) {
        return Phrase.call(object + dialect.dot() + dialect.spell(method), arguments);
    }

    Phrase declare(String variable, Phrase value) {
        return value.within(dialect.declarer() + variable + " = ", "");
    }

    /** The comment that keeps a name which could not be an identifier as it is. */
    Optional<String> standsFor(String identifier, String name) {
        return identifier.equals(name)
                ? Optional.empty()
                : Optional.of(identifier + " stands for " + dialect.quote(name) + ".");
    }

    Phrase text(String text) {
        return Phrase.of(dialect.quote(text));
    }

    Phrase number(float value) {
        return Phrase.of(dialect.number(value));
    }

    /** A whole number or a flag. */
    static Phrase literal(Object value) {
        return Phrase.of(value.toString());
    }

    List<Phrase> numbers(Vec2 pair) {
        return List.of(number(pair.x()), number(pair.y()));
    }

    List<Phrase> numbers(Quad quad) {
        return List.of(number(quad.a()), number(quad.b()), number(quad.c()), number(quad.d()));
    }

    static List<Phrase> channels(Rgb color) {
        return List.of(literal(color.red()), literal(color.green()), literal(color.blue()));
    }

    static List<Phrase> channels(RgbDelta delta) {
        return List.of(literal(delta.red()), literal(delta.green()), literal(delta.blue()));
    }

    Phrase point(Vec2 point) {
        return call("Vec2", numbers(point));
    }
}
