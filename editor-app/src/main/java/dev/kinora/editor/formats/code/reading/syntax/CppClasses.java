package dev.kinora.editor.formats.code.reading.syntax;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Tells which class a function of C++ belongs to, since a file may define several, each with its own {@code this}. */
public final class CppClasses {
    /** The class of each method that is defined outside it, by the place of its closing brace. */
    private final TreeMap<Integer, Method> methods = new TreeMap<>();

    /** The first class that runs an action on itself, or empty. */
    private String main = "";

    private record Method(String owner, int from) {}

    public CppClasses(SourceTokens source) {
        int from = 0;
        for (int at = 0; at < source.tokens.size() && source.language == SourceLanguage.CPP; at++) {
            int name = at + (source.token(at + 2).is("~") ? 3 : 2);
            if (source.token(at).is(";") || source.token(at).is("}")) {
                from = at + 1;
            } else if (source.token(at + 1).is("::") && source.token(name + 1).is("(")) {
                int body = source.after(name + 1);
                while (body < source.tokens.size()
                        && !source.token(body).is("{")
                        && !source.token(body).is(";")) {
                    body = source.after(body);
                }
                if (source.token(body).is("{")) {
                    add(source, new Method(source.token(at).text(), from), body);
                }
                at = source.after(body) - 1;
                from = at + 1;
            }
        }
    }

    private void add(SourceTokens source, Method method, int body) {
        int end = source.after(body);
        methods.put(end - 1, method);
        for (int at = body; at < end && main.isEmpty(); at++) {
            if (source.token(at).is("runAction")
                    && (source.token(at - 2).is("this")
                            || !(source.token(at - 1).is("->")
                                    || source.token(at - 1).is(".")))) {
                main = method.owner();
            }
        }
    }

    /** The class of the code at a place, unless it is the one that the document's root stands for. */
    public Optional<String> otherAt(int place) {
        return Optional.ofNullable(methods.ceilingEntry(place))
                .map(Map.Entry::getValue)
                .filter(method -> method.from() <= place && !main.isEmpty())
                .map(Method::owner)
                .filter(owner -> !owner.equals(main));
    }
}
