package dev.kinora.editor.formats.code.creator;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import java.util.function.UnaryOperator;

/**
 * The code for an action in Creator.
 *
 * @param isLink whether it is a method call, such as {@code .delay(1)}, rather than a whole tween
 */
record CreatorStep(CodeFragment code, boolean isLink) {
    static CreatorStep link(String method, CodeFragment... arguments) {
        return new CreatorStep(CodeFragment.call("." + method, arguments), true);
    }

    static CreatorStep calling(CodeFragment statement) {
        return link("call", statement.within("() => ", ""));
    }

    static CreatorStep whole(CodeFragment tween) {
        return new CreatorStep(tween, false);
    }

    CreatorStep map(UnaryOperator<CodeFragment> change) {
        return new CreatorStep(change.apply(code), isLink);
    }

    CodeFragment asLink() {
        return isLink ? code : CodeFragment.call(".then", code);
    }
}
