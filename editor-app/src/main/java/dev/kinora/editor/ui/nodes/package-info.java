/** The node tree panel. */
@NullMarked
package dev.kinora.editor.ui.nodes;

import org.jspecify.annotations.NullMarked;
