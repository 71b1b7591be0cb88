package dev.kinora.editor.formats.code;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The engines that run the Lua export, each with its version of the language. */
enum LuaFlavour {
    V3("lua5.1"),
    V4("lua5.1"),
    AXMOL("lua5.4");

    private final String interpreter;

    LuaFlavour(String interpreter) {
        this.interpreter = interpreter;
    }

    /** Runs a script after a stand-in for the bindings, which {@code flavours.lua} has made this engine's. */
    List<String> run(Toolchain bench, String standIn, String... script) throws IOException, InterruptedException {
        Toolchain.require(interpreter);
        String setUp = "dofile([[%s]]) dofile([[%s]]).%s()"
                .formatted(Toolchain.STAND_INS.resolve(standIn), Toolchain.STAND_INS.resolve("flavours.lua"), name());
        List<String> command = new ArrayList<>(List.of(interpreter, "-e", setUp));
        command.addAll(List.of(script));
        return bench.run(command.toArray(String[]::new));
    }
}
