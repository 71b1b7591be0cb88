package dev.kinora.editor.assets.sound;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** The formats that a sound's first bytes tell apart, those that Kinora cannot play included. */
enum SoundFormat {
    WAV("WAV", "RIFF....WAVE"),
    VORBIS("Ogg Vorbis", "OggS.{23,278}\\x01vorbis"),
    OPUS("Opus", "OggS.{23,278}OpusHead"),
    FLAC("FLAC", "fLaC|OggS.{23,278}\\x7fFLAC"),
    AAC("AAC", "....ftyp|ADIF|\\xff[\\xf0\\xf1\\xf8\\xf9]"),
    AIFF("AIFF", "FORM....AIF"),
    CAF("CAF", "caff"),
    WMA("WMA", "0&\\xb2u"),
    MIDI("MIDI", "MThd"),
    MP3("MP3", "\\xff[\\xe2-\\xff]");

    private static final int ENOUGH = 300;
    private static final int ID3_HEADER = 10;

    final String title;
    private final Pattern signature;

    SoundFormat(String title, String signature) {
        this.title = title;
        this.signature = Pattern.compile(signature, Pattern.DOTALL);
    }

    static Optional<SoundFormat> of(byte[] file) {
        String head = letters(file, audioStart(file), ENOUGH);
        return Arrays.stream(values())
                .filter(format -> format.signature.matcher(head).lookingAt())
                .findFirst();
    }

    /** Where the sound begins, past the ID3 tags and padding that may stand before it. */
    static int audioStart(byte[] file) {
        int start = 0;
        while (start + ID3_HEADER <= file.length && letters(file, start, 3).equals("ID3")) {
            int size = 0;
            for (int i = 6; i < ID3_HEADER; i++) {
                size = size << 7 | (file[start + i] & 0x7f);
            }
            boolean footer = (file[start + 5] & 0x10) != 0;
            start = Math.min(file.length, start + size + (footer ? 2 : 1) * ID3_HEADER);
        }
        int padded = start;
        while (padded < file.length && file[padded] == 0) {
            padded++;
        }
        return padded < file.length && file[padded] == (byte) 0xff ? padded : start;
    }

    /** Some bytes as one letter each, or fewer at the end of the file. */
    static String letters(byte[] file, int from, int count) {
        int start = Math.min(from, file.length);
        return new String(file, start, Math.min(count, file.length - start), StandardCharsets.ISO_8859_1);
    }
}
