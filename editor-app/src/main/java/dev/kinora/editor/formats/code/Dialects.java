package dev.kinora.editor.formats.code;

import dev.kinora.editor.formats.code.cocos.CppDialect;
import dev.kinora.editor.formats.code.cocos.JsDialect;
import dev.kinora.editor.formats.code.cocos.LuaDialect;
import dev.kinora.editor.formats.code.creator.CreatorDialect;
import dev.kinora.editor.formats.code.gdx.GdxDialect;
import dev.kinora.editor.formats.code.printing.Dialect;

/** The engines that code is printed for. */
public final class Dialects {
    public static final Dialect CPP = new CppDialect("cocos2d", "cocos2d-x 3.17 or 4.0");
    public static final Dialect AXMOL = new CppDialect("axmol", "Axmol 2");
    public static final Dialect LUA = new LuaDialect();
    public static final Dialect JS = new JsDialect();
    public static final Dialect LIBGDX = new GdxDialect("", "");
    public static final Dialect CREATOR = new CreatorDialect();

    private Dialects() {}
}
