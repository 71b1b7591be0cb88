/** Work that may take long: where it runs, and the token that counts, watches and cancels it. */
@NullMarked
package dev.kinora.editor.work;

import org.jspecify.annotations.NullMarked;
