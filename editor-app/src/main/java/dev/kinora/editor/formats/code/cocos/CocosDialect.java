package dev.kinora.editor.formats.code.cocos;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.FunctionScope;
import dev.kinora.editor.formats.code.printing.HelperFunctions;
import dev.kinora.editor.formats.code.printing.PlaySyntax;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.editor.formats.code.printing.Syntax;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.NodeKind;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A language in which the engine's own action classes can be built. */
public abstract class CocosDialect extends Dialect {
    CocosDialect(Syntax syntax, HelperFunctions helpers, Map<String, String> spellings) {
        super(syntax, helpers, spellings);
    }

    @Override
    public final TrackPrinter trackPrinter(FunctionScope scope) {
        return new ActionPrinter(this, scope);
    }

    @Override
    public PlaySyntax playSyntax(PrintContext context) {
        return syntax.equals(Syntax.LUA) ? new LuaPlaySyntax(context) : new CocosPlaySyntax(context);
    }

    /** The function that makes an object of an engine class. */
    abstract String factory(String className);

    String actionFactory(String className) {
        return factory(className);
    }

    /** The arguments of a {@code Sequence} or {@code Spawn}. */
    List<CodeFragment> members(List<CodeFragment> actions) {
        return actions;
    }

    /** An action that runs one statement, which knows the node as {@link Identifiers#TARGET}. */
    abstract CodeFragment callback(CodeFragment statement);

    /** The code for an action that this engine cannot build in the standard way. */
    Optional<CodeFragment> specialCase(ResolvedAction action, ActionPrinter printer) {
        return Optional.empty();
    }

    /** Why the code for an action on a node of that kind will not do quite what the preview does. */
    Optional<String> caveat(ActionSpec action, NodeKind kind) {
        return Optional.empty();
    }

    /** Whether the engine is the browser's, whose sprites, labels and progress timers draw in their own way. */
    boolean drawsInBrowser() {
        return false;
    }

    /** Whether the compiler will refuse a statement for its size. */
    boolean isTooComplex(CodeFragment statement) {
        return false;
    }
}
