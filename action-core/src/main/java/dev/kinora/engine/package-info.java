/** Nodes, the action bases, and the manager, scheduler and director that drive them. */
@NullMarked
package dev.kinora.engine;

import org.jspecify.annotations.NullMarked;
