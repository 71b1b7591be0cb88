package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.state.UnfollowedUse;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import java.util.regex.Pattern;

/** Records what a call that no vocabulary knows may change: its owner, and whatever it is passed. */
record UnknownCalls(ReaderState state) {
    /** Functions that only look at what they are given, or that change nothing of a motion. */
    private static final Pattern HARMLESS = Pattern.compile(String.join(
            "|",
            "(get|is|has|contains|convert|find|equals|intersects|distance)([A-Z_].*)?",
            "boundingBox|numberOfRunningActions|isnull|size|length|count|empty|at|front|back|c?r?(begin|end)|indexOf|i?pairs|type|tostring",
            "(?i:(cc|ax)?(log|assert|warn|error|print|dump)\\w*|\\w*_(retain|release|unused)\\w*|cc_break_if)",
            "retain|release|autorelease|addChild|addTo|push|pushBack|push_back|emplace_back|addObject",
            "\\w*(Listener|Touch|Swallow|Callback|ScriptHandler|ScriptTapHandler|NodeEvent)\\w*|on|once|off|targetOff",
            "emit|dispatchEvent|onButton[A-Z]\\w+|setButton(Enabled|Label\\w*)",
            "(un)?schedule\\w*",
            "set(Name|Tag|User(Data|Object)|Enabled|Bright|CameraMask|String|Text(?!ure)\\w*|Title\\w*|\\w*Font\\w*|\\w*Alignment)",
            "enable(Outline|Shadow|Glow|Stroke|Bold|Wrap)|setDimensions"));

    /** An object's own class has any number of other methods, which are read for themselves. */
    private static final Pattern CHANGES_SELF =
            Pattern.compile("(set|stop|pause|resume)([A-Z].*)?|remove(FromParent\\w*|Self)|cleanup");

    void record(EvaluatedCall call, boolean isOwn) {
        if (isOwn) {
            state.animation.ownCalls.add(new UnfollowedUse(call.syntax(), call.line(), call.name(), Nil.NIL, ""));
        }
        if (state.comments.isExported() || HARMLESS.matcher(call.name()).matches()) {
            return;
        }
        SyntaxNode callee = call.syntax().part(0);
        boolean isOnSelf = call.owner().isSelf() || (call.isBare() && state.language() == SourceLanguage.CPP);
        if (isOnSelf ? !isOwn && CHANGES_SELF.matcher(call.name()).matches() : callee.is(Kind.MEMBER)) {
            add(
                    call,
                    isOnSelf ? state.nodeObjects.inItsClass(UnknownValue.named(UnknownValue.SELF)) : call.owner(),
                    isOnSelf ? callee : callee.part(0));
        }
        int written = call.syntax().parts().size() - 1;
        for (int index = 0; index < Math.min(written, call.arguments().size()); index++) {
            // An object hands itself to every listener and timer.
            if (!call.argument(index).isSelf()) {
                add(call, call.argument(index), call.syntax().part(index + 1));
            }
        }
    }

    private void add(EvaluatedCall call, Value given, SyntaxNode spelled) {
        // A variable that is still null may be passed to be filled.
        Value subject = given instanceof Nil && spelled.is(Kind.NAME) ? UnknownValue.named(spelled.text()) : given;
        if (!(subject instanceof Num || subject instanceof Nil || subject instanceof Value.Flag)) {
            SyntaxNode named = spelled.is(Kind.UNARY) ? spelled.part(0) : spelled;
            String name = named.is(Kind.NAME) || named.is(Kind.MEMBER) ? named.text() : "";
            state.animation.unfollowed.add(new UnfollowedUse(call.syntax(), call.line(), call.name(), subject, name));
        }
    }
}
