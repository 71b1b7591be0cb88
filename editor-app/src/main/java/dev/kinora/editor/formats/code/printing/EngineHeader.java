package dev.kinora.editor.formats.code.printing;

import dev.kinora.editor.formats.FileContents;
import dev.kinora.engine.EngineProfile;
import java.util.Arrays;
import java.util.Optional;

/** The comment by which C++ and Lua say which engine they are for. */
public final class EngineHeader {
    private EngineHeader() {}

    public static String of(EngineProfile engine) {
        return FileContents.SIGNATURE + " for "
                + switch (engine) {
                    case COCOS2D_X_3_17 -> "cocos2d-x 3.17.";
                    case COCOS2D_X_4 -> "cocos2d-x 4.0.";
                    case AXMOL -> "Axmol 2.";
                };
    }

    /** The engine that a comment names, if it is such a header. */
    public static Optional<EngineProfile> engineOf(String comment) {
        return Arrays.stream(EngineProfile.values())
                .filter(engine -> of(engine).equals(comment))
                .findFirst();
    }
}
