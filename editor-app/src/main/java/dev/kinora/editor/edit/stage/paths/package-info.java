/** Motion paths: where a node goes when the animation plays, and the handles that reshape its blocks. */
@NullMarked
package dev.kinora.editor.edit.stage.paths;

import org.jspecify.annotations.NullMarked;
