/** Works out the tracks and the Rest values from what the functions run and set. */
@NullMarked
package dev.kinora.editor.formats.code.reading.assembly;

import org.jspecify.annotations.NullMarked;
