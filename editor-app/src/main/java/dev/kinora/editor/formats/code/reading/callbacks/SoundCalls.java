package dev.kinora.editor.formats.code.reading.callbacks;

import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Text;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The calls with which the engines play a sound. */
public final class SoundCalls {
    /** The place of the volume among the arguments of each function that plays a sound, whose second says if it loops. */
    private static final Map<String, Integer> SOUNDS = Map.of("playEffect", 4, "play2d", 2, "playSound", 2, "play", 2);

    private static final Pattern SOUND_FILE = Pattern.compile("(?i).+\\.(?:wav|mp3|ogg|m4a|aac|caf|aiff?|flac|opus)");

    private SoundCalls() {}

    public static boolean plays(String function) {
        return SOUNDS.containsKey(function);
    }

    /** The block for such a call, unless the sound loops or only the game knows its file. */
    public static Optional<ActionSpec> blockOf(String function, List<Value> arguments, SourceLanguage language) {
        if (Arithmetic.truth(Value.at(arguments, 1), language).orElse(true)
                || !(Value.at(arguments, 0) instanceof Text file)) {
            return Optional.empty();
        }
        float volume = Value.at(arguments, SOUNDS.getOrDefault(function, -1)) instanceof Num given
                ? (float) Math.max(0, Math.min(1, given.value()))
                : 1;
        return file.asImage()
                .filter(SOUND_FILE.asMatchPredicate())
                .map(path -> ActionSpec.of(Catalog.PLAY_SOUND).with(Fields.SOUND, path))
                .map(sound -> volume == 1 ? sound : sound.with(Fields.VOLUME, volume));
    }
}
