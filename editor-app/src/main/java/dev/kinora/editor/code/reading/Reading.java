package dev.kinora.editor.code.reading;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** What the parts of the reader share while they read one text. */
final class Reading {
    final Source source;
    final Notes notes;
    final Limits limits;
    final Remarks remarks;
    final Variables variables;
    final Parameters parameters;
    final Cast cast = new Cast();
    final List<Play> plays = new ArrayList<>();

    /** Where the calls of {@code runAction} that have been looked at are, among the tokens. */
    final BitSet runsSeen = new BitSet();

    /** Where the actions that are being read go. */
    Play play;

    Reading(Source source, String name, Notes notes, Limits limits) {
        this.source = source;
        this.notes = notes;
        this.limits = limits;
        this.remarks = new Remarks(source);
        this.parameters = new Parameters(remarks.isExported());
        this.variables = new Variables(source);
        this.play = new Play(name, 0);
        plays.add(play);
    }

    Language language() {
        return source.language;
    }

    /** Lets the actions that follow go to a new animation. */
    Play begin(String name, int place) {
        play = new Play(name, place);
        plays.add(play);
        return play;
    }

    Unknown unknown(Syntax syntax) {
        return Unknown.of(source.excerpt(syntax));
    }

    /** In C++, {@code this->speed} is {@code speed}, and {@code Config::SPEED} may be a constant of the file. */
    boolean isOwnMember(Unknown owner, Syntax member) {
        return language() == Language.CPP
                && (owner.isSelf()
                        || (source.token(member.to() - 2).is("::") && variables.scope.find(member.text()) != null));
    }

    Unknown asUnknown(Value value, Syntax syntax) {
        if (value instanceof Receiver receiver) {
            return receiver.asUnknown();
        }
        return value instanceof Unknown unknown ? unknown : unknown(syntax);
    }

    /** Where in a list an index points. */
    int place(Value.Num index) {
        return (int) index.value() - (language() == Language.LUA ? 1 : 0);
    }
}
