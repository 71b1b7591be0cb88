/** Motion paths: where the real run takes a node, and the handles that reshape its blocks. */
@NullMarked
package dev.kinora.editor.edit.stage.paths;

import org.jspecify.annotations.NullMarked;
