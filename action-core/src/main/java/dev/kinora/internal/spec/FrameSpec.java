package dev.kinora.internal.spec;

import java.util.Map;

/** One picture of an {@code Animate}, shown for {@code units} times its delay. */
public record FrameSpec(String image, float units, Map<String, Extra> extras) {
    public FrameSpec(String image, float units) {
        this(image, units, Map.of());
    }
}
