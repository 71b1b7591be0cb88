/** Works out the arithmetic that is typed where a number or a time is wanted. */
@NullMarked
package dev.kinora.editor.ui.kit.numbers;

import org.jspecify.annotations.NullMarked;
