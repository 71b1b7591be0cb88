package dev.kinora.editor.formats.code.printing;

/** The words and marks in which the printed languages differ. {@code dot} stands between an object and its method. */
public record Syntax(
        String variableKeyword,
        String dot,
        String terminator,
        String commentMark,
        String blockStart,
        String blockEnd,
        String arrayStart,
        String arrayEnd) {
    public static final Syntax CPP = new Syntax("auto", "->", ";", "//", "{", "}", "{", "}");
    public static final Syntax LUA = new Syntax("local", ":", "", "--", "do", "end", "{", "}");
    public static final Syntax JS = new Syntax("var", ".", ";", "//", "{", "}", "[", "]");
    public static final Syntax TYPESCRIPT = new Syntax("const", ".", ";", "//", "{", "}", "[", "]");
    public static final Syntax JAVA = new Syntax("Actor", ".", ";", "//", "{", "}", "{", "}");
}
