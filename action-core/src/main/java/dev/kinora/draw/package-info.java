/** What a game supplies to have a scene drawn: its pictures, and a surface for the items of a draw list. */
@NullMarked
package dev.kinora.draw;

import org.jspecify.annotations.NullMarked;
