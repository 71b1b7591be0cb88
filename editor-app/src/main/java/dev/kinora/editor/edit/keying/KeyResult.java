package dev.kinora.editor.edit.keying;

import dev.kinora.internal.document.AnimationSpec;

/** An animation with a new key, and the block that ends on it. */
record KeyResult(AnimationSpec animation, long block) {}
