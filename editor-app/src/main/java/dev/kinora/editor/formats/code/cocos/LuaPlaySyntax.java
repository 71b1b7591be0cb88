package dev.kinora.editor.formats.code.cocos;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.NodeField;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.internal.spec.ActionType;
import java.util.Map;

/** What surrounds the actions in Lua. */
final class LuaPlaySyntax extends CocosPlaySyntax {
    LuaPlaySyntax(PrintContext context) {
        super(context);
    }

    @Override
    public void declareEvents(CodeWriter out, String module, Map<String, String> constants) {
        out.statement(table(constants, " = ").within(module + "." + EVENTS + " = ", ""));
    }

    @Override
    String findNodesHead() {
        return "local function " + FIND_NODES + "(" + Identifiers.GIVEN + ")";
    }

    @Override
    public CodeFragment fillIn(NodeField field, CodeFragment value) {
        return value.within(field.access() + " = " + field.access() + " or ", "");
    }

    @Override
    public CodeFragment declarePlayback() {
        return context.declare(Identifiers.PLAYBACK, context.call("Playback.new"));
    }

    @Override
    public CodeFragment onlyIf(String condition, CodeFragment statement) {
        return statement.within("if " + condition + " then ", " end");
    }

    @Override
    public void openIfFound(CodeWriter out, NodeField field, ActionType.Needs needs) {
        out.open(isFound(field, needs).within("if ", " then"));
    }
}
