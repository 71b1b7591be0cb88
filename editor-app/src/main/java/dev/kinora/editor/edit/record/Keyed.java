package dev.kinora.editor.edit.record;

import dev.kinora.internal.document.AnimationSpec;

/** An animation with a new key, and the block that ends on it. */
record Keyed(AnimationSpec animation, long block) {}
