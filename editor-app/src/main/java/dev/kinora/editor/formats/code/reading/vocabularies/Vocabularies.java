package dev.kinora.editor.formats.code.reading.vocabularies;

import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.editor.formats.code.reading.values.Value;
import java.util.Optional;
import java.util.Set;

/** Hands a call to the vocabulary that has it. */
public final class Vocabularies {
    private static final Set<String> MAKERS = Set.of("tween", "Tween", "to", "by", "cca", "transition");
    private static final Set<String> RUNNERS =
            Set.of("start", "execute", "performWithDelay", "playAnimationOnce", "playAnimationForever");

    private final ReaderState state;
    private final CreatorTweens tweens;
    private final CreatorExport export;
    private final QuickShortcuts quick;

    public Vocabularies(ReaderState state, EngineCalls engine) {
        this.state = state;
        this.tweens = new CreatorTweens(state, engine);
        this.export = new CreatorExport(state, engine);
        this.quick = new QuickShortcuts(state, engine);
    }

    /** Whether code with this word may make an action. */
    public static boolean makesActions(String word) {
        return MAKERS.contains(word);
    }

    /** Whether code with this word may run one. */
    public static boolean runsActions(String word) {
        return RUNNERS.contains(word);
    }

    /** {@code call} must not be of a function that the code itself defines. */
    public Optional<Value> call(EvaluatedCall call) {
        return switch (state.language()) {
            case JS -> export.call(call).or(() -> tweens.call(call));
            case LUA -> quick.call(call);
            case CPP -> Optional.empty();
        };
    }

    /** Does what needs all of the code to have been read. */
    public void finish() {
        tweens.keepUnstarted();
    }
}
