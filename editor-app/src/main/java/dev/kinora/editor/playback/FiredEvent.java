package dev.kinora.editor.playback;

import java.util.Comparator;

/**
 * One firing of a {@code CallFunc}.
 *
 * @param node the index of the node that it fired on
 * @param block the in-memory id of the {@code CallFunc}'s spec
 */
public record FiredEvent(int frame, int node, String name, long block) {
    /** By frame, then node. A stable sort leaves each node's events in the order of firing. */
    static final Comparator<FiredEvent> ORDER =
            Comparator.comparingInt(FiredEvent::frame).thenComparingInt(FiredEvent::node);
}
