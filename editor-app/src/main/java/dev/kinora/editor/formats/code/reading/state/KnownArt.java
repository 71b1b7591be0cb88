package dev.kinora.editor.formats.code.reading.state;

import dev.kinora.editor.formats.code.reading.values.NodeDetails;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.engine.Vec2;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What other files tell of the code's art. A first reading has no sizes, and finds out which ones it needs. */
public final class KnownArt {
    /** The files that names such as {@code res.Hero_png} stand for. */
    public final Map<String, String> names;

    /** The pictures whose sizes have been asked for. */
    public final Set<String> wanted = new LinkedHashSet<>();

    private final Map<String, Vec2> sizes;

    public KnownArt(Map<String, String> names, Map<String, Vec2> sizes) {
        this.names = names;
        this.sizes = sizes;
    }

    public static KnownArt none() {
        return new KnownArt(Map.of(), Map.of());
    }

    public Optional<Vec2> sizeOf(NodeObject node) {
        NodeDetails.Picture picture = node.details.picture;
        if (picture == null || picture.isPart()) {
            return Optional.empty();
        }
        wanted.add(picture.name());
        return Optional.ofNullable(sizes.get(picture.name()));
    }
}
