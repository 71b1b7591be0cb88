package dev.kinora.editor.assets.sound;

import dev.kinora.editor.assets.files.AssetException;

/** Reads the bytes of one file in one format. */
interface SoundDecoder {
    /** Finds the shape quickly, and refuses as soon as it is past a limit. */
    SoundShape measure() throws AssetException;

    /** The samples, in which the channels alternate. */
    short[] decode(SoundShape shape) throws AssetException;
}
