package dev.kinora.editor.formats.studio;

import dev.kinora.editor.formats.studio.source.NodeKeys;
import dev.kinora.editor.formats.studio.source.StudioElement;
import dev.kinora.editor.formats.studio.source.StudioFile;
import dev.kinora.editor.formats.studio.source.StudioKey;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One use of a file. Action tags apply only within it, since a file may be nested many times. */
final class FileInstance {
    /**
     * A node that has keys, or nests a file.
     *
     * @param node the node as it is at rest, without its children
     * @param pictures its picture keys, as the document spells them
     * @param mirror what its scale keys are multiplied by, since a widget flips by negating its scale
     */
    record Member(
            NodeSpec node,
            StudioElement source,
            NodeKeys keys,
            List<StudioKey<String>> pictures,
            Vec2 mirror,
            @Nullable FileInstance nested) {}

    final StudioFile file;
    final @Nullable FileInstance outer;
    final String prefix;
    final double rate;
    /** In the order of the document. */
    final List<Member> members = new ArrayList<>();

    /**
     * Starts with no members.
     *
     * @param prefix what the ids of its nodes start with
     * @param rate its frames a second
     */
    FileInstance(StudioFile file, @Nullable FileInstance outer, String prefix, double rate) {
        this.file = file;
        this.outer = outer;
        this.prefix = prefix;
        this.rate = rate;
    }
}
