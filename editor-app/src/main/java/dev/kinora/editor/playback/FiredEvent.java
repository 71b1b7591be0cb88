package dev.kinora.editor.playback;

import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * One firing of a {@code CallFunc} or a {@code PlaySound}.
 *
 * @param node the index of the node that it fired on
 * @param name what a trace shows: the event's name, or {@code sound:} and the path
 * @param block the in-memory id of the action's spec
 * @param sound what a {@code PlaySound} plays; null for a {@code CallFunc}
 */
public record FiredEvent(
        int frame,
        int node,
        String name,
        long block,
        @Nullable SoundCue sound) {
    /** By frame, then node. A stable sort leaves each node's events in the order of firing. */
    static final Comparator<FiredEvent> ORDER =
            Comparator.comparingInt(FiredEvent::frame).thenComparingInt(FiredEvent::node);

    public record SoundCue(String path, float volume) {}

    static FiredEvent of(int frame, int node, ActionSpec action) {
        if (!action.is(Catalog.PLAY_SOUND)) {
            return new FiredEvent(frame, node, action.get(Fields.NAME), action.id(), null);
        }
        SoundCue sound = new SoundCue(action.get(Fields.SOUND), action.get(Fields.VOLUME));
        return new FiredEvent(frame, node, "sound:" + sound.path(), action.id(), sound);
    }

    FiredEvent countedFrom(int origin) {
        return new FiredEvent(frame - origin, node, name, block, sound);
    }

    FiredEvent onNode(int other) {
        return new FiredEvent(frame, other, name, block, sound);
    }
}
