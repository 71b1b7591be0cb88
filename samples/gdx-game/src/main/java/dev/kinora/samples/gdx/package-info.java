/** Plays a document in libGDX, and draws it with a {@code SpriteBatch}. */
@NullMarked
package dev.kinora.samples.gdx;

import org.jspecify.annotations.NullMarked;
