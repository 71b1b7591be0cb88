package dev.kinora.editor.code;

import java.util.function.UnaryOperator;

/**
 * The code for an action in Creator.
 *
 * @param isLink whether it is a method call, such as {@code .delay(1)}, rather than a whole tween
 */
record CreatorStep(Phrase code, boolean isLink) {
    static CreatorStep link(String method, Phrase... arguments) {
        return new CreatorStep(Phrase.call("." + method, arguments), true);
    }

    static CreatorStep calling(Phrase statement) {
        return link("call", statement.within("() => ", ""));
    }

    static CreatorStep whole(Phrase tween) {
        return new CreatorStep(tween, false);
    }

    CreatorStep map(UnaryOperator<Phrase> change) {
        return new CreatorStep(change.apply(code), isLink);
    }

    Phrase asLink() {
        return isLink ? code : Phrase.call(".then", code);
    }
}
