/** What the actions of a document mean in their places: their nodes, their times and their passes. */
@NullMarked
package dev.kinora.internal.model;

import org.jspecify.annotations.NullMarked;
