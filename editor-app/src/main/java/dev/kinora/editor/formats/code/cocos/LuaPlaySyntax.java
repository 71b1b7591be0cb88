package dev.kinora.editor.formats.code.cocos;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.NodesMember;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.NodeFields;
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
    public CodeFragment fillIn(NodesMember field, CodeFragment value) {
        return value.within(field.access() + " = " + field.access() + " or ", "");
    }

    @Override
    public CodeFragment declarePlayback() {
        return context.declare(Identifiers.PLAYBACK, context.call("Playback.new"));
    }

    /** An action sets a {@code LoadingBar} as well as a {@code ProgressTimer}. */
    @Override
    void restorePercent(SetterPrinter set) {
        CodeFragment percent = context.number(set.node().get(NodeFields.PERCENT));
        CodeFragment action = CodeFragment.call("cc.ProgressFromTo:create", context.number(0), percent, percent);
        set.out().statement(context.call("showNow", set.variable(), action));
    }

    @Override
    public CodeFragment onlyIf(String condition, CodeFragment statement) {
        return statement.within("if " + condition + " then ", " end");
    }

    @Override
    public void openIfFound(CodeWriter out, NodesMember field, ActionType.Needs needs) {
        out.open(isFound(field, needs).within("if ", " then"));
    }
}
