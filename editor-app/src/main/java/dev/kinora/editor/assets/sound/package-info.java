/** Sound files, decoded to plain samples and waveforms. */
@NullMarked
package dev.kinora.editor.assets.sound;

import org.jspecify.annotations.NullMarked;
