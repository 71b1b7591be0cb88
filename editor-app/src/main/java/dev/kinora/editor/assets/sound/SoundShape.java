package dev.kinora.editor.assets.sound;

import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.Remedy;

/** What can be told of a sound without decoding it. */
record SoundShape(int channels, int rate, long frames) {
    double seconds() {
        return frames / (double) rate;
    }

    /** Returns this shape, if it is one that can be decoded. */
    SoundShape withinLimits(String name) throws AssetException {
        if (channels < 1 || rate < 1) {
            throw new AssetException("sound.bad-header", name);
        } else if (channels > 2) {
            throw new AssetException(Remedy.CONVERT_SOUND, "sound.channels", name, channels);
        } else if (seconds() > SoundFiles.MAX_SECONDS) {
            throw new AssetException(Remedy.SHORTEN_SOUND, "sound.too-long", name, SoundFiles.MAX_SECONDS / 60);
        } else if (frames * channels > SoundFiles.MAX_SAMPLES) {
            throw new AssetException(
                    Remedy.SHORTEN_SOUND, "sound.too-many-samples", name, SoundFiles.MAX_SAMPLES / 1_000_000);
        }
        return this;
    }

    /** A fault that is met after so many frames, with that time in its message. */
    AssetException faultAfter(long framesRead, String key, String name) {
        return new AssetException(key, name, Math.round(framesRead * 100.0 / rate) / 100f);
    }

    short[] silence() {
        return new short[(int) frames * channels];
    }
}
