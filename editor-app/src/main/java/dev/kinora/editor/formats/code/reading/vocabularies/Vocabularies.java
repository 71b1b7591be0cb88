package dev.kinora.editor.formats.code.reading.vocabularies;

import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.Value;
import java.util.Optional;

/** Hands a call to the vocabulary that has it. */
public final class Vocabularies {
    private final ReaderState state;
    private final CreatorTweens tweens;

    private final QuickShortcuts quick;

    public Vocabularies(ReaderState state, EngineCalls engine) {
        this.state = state;
        this.tweens = new CreatorTweens(state, engine);
        this.quick = new QuickShortcuts(state, engine);
    }

    /** {@code call} must not be of a function that the code itself defines. */
    public Optional<Value> call(EvaluatedCall call) {
        return switch (state.language()) {
            case JS -> tweens.call(call);
            case LUA -> quick.call(call);
            case CPP -> Optional.empty();
        };
    }

    /** Does what needs all of the code to have been read. */
    public void finish() {
        tweens.keepUnstarted();
    }
}
