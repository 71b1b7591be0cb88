package dev.kinora.editor.formats.code;

import dev.kinora.editor.formats.code.printing.Dialect;

/** The dialect of each code format. */
public final class Dialects {
    public static final Dialect CPP = CodeFormat.CPP.dialect();
    public static final Dialect AXMOL = CodeFormat.AXMOL.dialect();
    public static final Dialect LUA = CodeFormat.LUA.dialect();
    public static final Dialect JS = CodeFormat.JS.dialect();
    public static final Dialect LIBGDX = CodeFormat.LIBGDX.dialect();
    public static final Dialect CREATOR = CodeFormat.CREATOR.dialect();

    private Dialects() {}
}
