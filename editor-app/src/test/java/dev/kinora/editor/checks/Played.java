package dev.kinora.editor.checks;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.playback.FiredEvent;
import dev.kinora.editor.playback.Playback;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The first frames of a document's first animation, and whether any action is left after them. */
record Played(List<Pose> frames, boolean busy) {
    private static final Assets ASSETS = new Assets(Conformance.FOLDER);

    static Played of(Document document, int count) {
        Playback playback = new Playback(document, document.animations().get(0), ASSETS);
        List<Pose> frames = new ArrayList<>();
        while (frames.size() < count && (frames.isEmpty() || playback.isBusy())) {
            frames.add(playback.tick(document.stage().tick()));
        }
        return new Played(frames, playback.isBusy());
    }

    List<FiredEvent> events() {
        return frames.stream().flatMap(pose -> pose.events().stream()).toList();
    }

    /** Where another play of the same nodes first differs, the count of running actions aside. */
    Optional<String> difference(Played other) {
        for (int frame = 0; frame < Math.max(frames.size(), other.frames.size()); frame++) {
            Pose own = frames.get(Math.min(frame, frames.size() - 1));
            Pose theirs = other.frames.get(Math.min(frame, other.frames.size() - 1));
            for (int node = 0; node < own.nodes().size(); node++) {
                if (!state(own, node).equals(state(theirs, node))
                        || apart(own.position(node), theirs.position(node))
                        || !fired(frame, node).equals(other.fired(frame, node))) {
                    return Optional.of(
                            "frame " + frame + ", " + own.nodes().get(node).id());
                }
            }
        }
        return Optional.empty();
    }

    private List<String> fired(int frame, int node) {
        return (frame < frames.size() ? frames.get(frame).events().stream() : Stream.<FiredEvent>empty())
                .filter(event -> event.node() == node)
                .map(FiredEvent::name)
                .toList();
    }

    /** Moves that add up round differently in another order. */
    private static boolean apart(Vec2 a, Vec2 b) {
        return Math.abs(a.x() - b.x()) > 0.05 || Math.abs(a.y() - b.y()) > 0.05;
    }

    /** What cascades to a removed node is never drawn. */
    private static List<Object> state(Pose pose, int node) {
        return List.of(
                pose.rotation(node),
                pose.scale(node),
                pose.skew(node),
                pose.size(node),
                pose.opacity(node),
                pose.color(node),
                pose.isVisible(node),
                pose.isFlippedX(node),
                pose.isFlippedY(node),
                pose.image(node),
                pose.isAttached(node),
                pose.isOnStage(node) ? pose.shownOpacity(node) : 0);
    }
}
