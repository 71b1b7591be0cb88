package dev.kinora.editor.formats.code.cocos;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.NodesMember;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What surrounds the actions in C++. */
final class CppPlaySyntax extends CocosPlaySyntax {
    CppPlaySyntax(PrintContext context) {
        super(context);
    }

    @Override
    public void declareEvents(CodeWriter out, String module, Map<String, String> constants) {
        out.line("namespace " + EVENTS + " {");
        constants.forEach((constant, name) ->
                out.statement(context.text(name).within("constexpr const char* " + constant + " = ", "")));
        out.line("} // namespace " + EVENTS);
    }

    @Override
    public void openFindNodes(CodeWriter out, String module, List<NodesMember> fields) {
        out.comment(
                "Converts from the root of the nodes. Set a field to hand over a node that is elsewhere or has no name.");
        out.line("struct Nodes");
        out.open("{");
        out.line("Nodes(Node* node = nullptr) : root(node) {}");
        out.line("template <class T> Nodes(const RefPtr<T>& node) : root(node.get()) {}");
        out.blankLine();
        out.line("Node* root;");
        fields.forEach(field -> out.line("Node* " + field.name() + " = nullptr;"));
        out.close("};");
        out.blankLine();
        out.comment(FIND_NODES_COMMENT);
        out.line("inline Nodes " + FIND_NODES + "(Nodes " + Identifiers.NODES + ")");
        out.open("{");
    }

    @Override
    public CodeFragment declarePlayback() {
        return CodeFragment.of(context.use("Playback") + " " + Identifiers.PLAYBACK);
    }

    @Override
    public CodeFragment onPlayback(String method, CodeFragment... arguments) {
        return CodeFragment.call(Identifiers.PLAYBACK + "." + method, arguments);
    }

    @Override
    public CodeFragment stopAllOn(NodesMember field) {
        return CodeFragment.call(context.use("Playback") + "::stopAllOn", CodeFragment.of(field.access()));
    }

    @Override
    String typed(NodesMember field, ActionType.Needs needs) {
        return needs == ActionType.Needs.SPRITE || needs == ActionType.Needs.PARTICLES
                ? checked(field, needs).text()
                : field.access();
    }

    @Override
    public CodeFragment need(NodesMember field, ActionType.Needs needs) {
        CodeFragment node = CodeFragment.of(field.access());
        CodeFragment path = context.text(field.path());
        return switch (needs) {
            case ANY_NODE -> onPlayback("need", node, path);
            case SPRITE -> onPlayback("need<Sprite>", node, path);
            case LABEL -> context.call("needLabel", CodeFragment.of(Identifiers.PLAYBACK), node, path);
            case PARTICLES -> context.call("needParticles", CodeFragment.of(Identifiers.PLAYBACK), node, path);
            case PROGRESS -> context.call("needProgress", CodeFragment.of(Identifiers.PLAYBACK), node, path);
        };
    }

    /** The action knows both classes that have a percentage. */
    @Override
    void restorePercent(SetterPrinter set) {
        CodeFragment percent = context.number(set.node().get(NodeFields.PERCENT));
        CodeFragment action = CodeFragment.call("ProgressFromTo::create", context.number(0), percent, percent);
        set.callHelper("showNow", action);
    }

    @Override
    public Optional<CodeFragment> ignore(String argument) {
        return Optional.of(CodeFragment.of("(void)" + argument));
    }
}
