package dev.kinora.internal.model;

import dev.kinora.internal.spec.Property;

/** One property of the node with that id. */
public record NodeProperty(String node, Property property) {}
