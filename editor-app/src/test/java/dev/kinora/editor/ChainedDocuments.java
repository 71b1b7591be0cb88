package dev.kinora.editor;

import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.playback.chain.ChainLink;
import dev.kinora.editor.playback.chain.Chains;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Documents of several animations, whose tracks are written as {@link Trees}. */
public final class ChainedDocuments {
    /** A panel with a child, a second rect and a label. */
    private static final String NODES = "{'id': 'a', 'kind': 'rect', 'size': [40, 40], 'position': [100, 100],"
            + " 'cascadeOpacity': true, 'children': [{'id': 'kid', 'kind': 'rect', 'size': [10, 10]}]},"
            + "{'id': 'b', 'kind': 'rect', 'size': [40, 40], 'position': [200, 100]},"
            + "{'id': 'c', 'kind': 'label', 'text': 'x', 'position': [300, 100]}";

    private ChainedDocuments() {}

    /** Takes a name and its tracks for each animation. */
    public static Document of(String... animations) {
        List<AnimationSpec> all = new ArrayList<>();
        for (int i = 0; i < animations.length; i += 2) {
            all.add(AnimationSpec.of(animations[i], Trees.tracks(animations[i + 1])));
        }
        return Trees.document(NODES, "").withAnimations(all);
    }

    /** The animation {@code two} linked to {@code one}. */
    public static Document linked(String one, ChainLink.Mode mode, double at, String two) {
        return Chains.with(of("one", one, "two", two), new ChainLink("two", mode, "one", at));
    }

    /** All that shows of each node. */
    public static List<List<Object>> valuesOf(Pose pose) {
        return IntStream.range(0, pose.nodes().size())
                .mapToObj(node -> List.<Object>of(
                        pose.position(node),
                        pose.rotation(node),
                        pose.scale(node),
                        pose.opacity(node),
                        pose.color(node),
                        pose.isVisible(node),
                        pose.isAttached(node),
                        pose.text(node),
                        pose.running(node)))
                .toList();
    }
}
