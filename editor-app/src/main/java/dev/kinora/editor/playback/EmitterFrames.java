package dev.kinora.editor.playback;

import dev.kinora.editor.playback.emitters.Cues;
import dev.kinora.editor.playback.emitters.EmitterInput;
import dev.kinora.editor.playback.emitters.EmitterSpan;
import dev.kinora.editor.playback.emitters.EmitterStore;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleBatch;
import dev.kinora.particles.PositionType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The emitters of one {@link AnimationFrames}. It reads their cues and birthplaces off the recorded frames. */
final class EmitterFrames {
    /** About 8 MB. */
    private static final int MAX_BIRTHPLACE_CHUNKS = 4096;

    private final FrameCache cache;
    private final Pose rest;
    private final NodeTree nodes;
    private final Supplier<List<NodeGroup>> groups;
    private final Map<Integer, Emitter> emitters = new HashMap<>();
    private @Nullable Map<Integer, Recording> recordings;
    private int birthplaceChunks;

    /** The group that records a node, and its place among the members. */
    private record Recording(int group, int member) {}

    private static final class Emitter {
        final int node;
        final EmitterInput input;
        final Cues cues = new Cues();
        final Map<Integer, @Nullable Vec2[]> birthplaces = new HashMap<>();

        /** The frame up to which the cues are known, and the node's flags there. */
        int scanned = AnimationFrames.REST;

        int flags;

        Emitter(int node, EmitterInput input, int flags) {
            this.node = node;
            this.input = input;
            this.flags = flags;
        }
    }

    /** Like every method, it needs the cache's lock. */
    EmitterFrames(
            FrameCache cache, Pose bareRest, Map<Integer, EmitterInput> inputs, Supplier<List<NodeGroup>> groups) {
        this.cache = cache;
        this.groups = groups;
        nodes = bareRest.nodes();
        inputs.forEach((node, input) -> emitters.put(node, new Emitter(node, input, bareRest.flags(node))));
        rest = inputs.isEmpty()
                ? bareRest
                : bareRest.withParticles(node -> {
                    EmitterInput input = inputs.get(node);
                    return input == null ? ParticleBatch.EMPTY : cache.stills().of(input);
                });
    }

    /** Rest, with a still of each effect. */
    Pose rest() {
        return rest;
    }

    /** A played frame, with its particles. */
    Pose addTo(Pose pose, Work work) {
        if (emitters.isEmpty()) {
            return pose;
        }
        Map<Integer, ParticleBatch> batches = new HashMap<>();
        for (Emitter emitter : emitters.values()) {
            if (pose.isOnStage(emitter.node)) {
                batches.put(
                        emitter.node, withBirthplaces(query(emitter, work).particlesAt(pose.frame()), emitter, work));
            }
        }
        return pose.withParticles(batches);
    }

    /** Whether any effect could go on for ever. */
    boolean anyEndlessEffect() {
        return emitters.values().stream()
                .anyMatch(emitter -> emitter.input.effect().isEndless());
    }

    /** Whether an endless effect is left emitting once the actions have ended, on that frame. */
    boolean isEndless(int actionsEnd, Work work) {
        return emitters.values().stream()
                .anyMatch(emitter -> emitter.input.effect().isEndless()
                        && isLeftEmitting(emitter, actionsEnd, work)
                        && isOnStage(emitter.node, actionsEnd, work));
    }

    /** The first frame, from that on which the actions have ended, on which no emitter emits or has particles. */
    int end(int actionsEnd, Work work) {
        int end = actionsEnd;
        for (Emitter emitter : emitters.values()) {
            if (end < AnimationFrames.MAX_FRAME && isOnStage(emitter.node, actionsEnd, work)) {
                end = Math.max(end, endOf(emitter, actionsEnd, work));
            }
        }
        return end;
    }

    private int endOf(Emitter emitter, int actionsEnd, Work work) {
        int lastCue = cuesTo(emitter, actionsEnd, work).lastFrame();
        EmitterInput input = emitter.input;
        // What is sure to outlast the frame limit is not played all the way there.
        if (input.effect().getCapacity() > 0
                && input.effect().get(EffectKey.DURATION) > input.tick() * AnimationFrames.MAX_FRAME
                && isLeftEmitting(emitter, actionsEnd, work)) {
            return AnimationFrames.MAX_FRAME;
        }
        return query(emitter, work).endAfter(lastCue, AnimationFrames.MAX_FRAME);
    }

    List<EmitterSpan> spans(int node, int last, Work work) {
        Emitter emitter = emitters.get(node);
        return emitter == null ? List.of() : query(emitter, work).spans(last, removal(node, last, work));
    }

    /** The frame on which a node leaves the stage, if that is no later than {@code last}. None comes back. */
    private int removal(int node, int last, Work work) {
        if (isOnStage(node, last, work)) {
            return EmitterSpan.LATER;
        }
        int there = AnimationFrames.REST;
        int gone = last;
        while (gone - there > 1) {
            int middle = (there + gone) / 2;
            if (isOnStage(node, middle, work)) {
                there = middle;
            } else {
                gone = middle;
            }
        }
        return gone;
    }

    private boolean isOnStage(int node, int frame, Work work) {
        return node == NodeTree.NONE
                || ((flags(node, frame, work) & PoseLayout.ATTACHED) != 0
                        && isOnStage(nodes.parentOf(node), frame, work));
    }

    private boolean isLeftEmitting(Emitter emitter, int frame, Work work) {
        return (flags(emitter.node, frame, work) & PoseLayout.EMITTING) != 0;
    }

    private int flags(int node, int frame, Work work) {
        Recording recording = recordingOf(node);
        return recording == null
                ? rest.flags(node)
                : framesOf(recording).row(recording.member, frame, work)[PoseLayout.FLAGS];
    }

    private EmitterStore.Query query(Emitter emitter, Work work) {
        return cache.emitters()
                .open(
                        emitter.input,
                        frame -> cuesTo(emitter, frame, work),
                        steps -> cache.store().beforePlaying(work, steps));
    }

    private Cues cuesTo(Emitter emitter, int frame, Work work) {
        Recording recording = recordingOf(emitter.node);
        if (recording != null && emitter.scanned < frame) {
            GroupFrames.SlotListener note = (changed, flags) -> {
                // Another thread may have scanned this far meanwhile.
                if (changed > emitter.scanned) {
                    emitter.cues.add(changed, PoseLayout.cueBetween(emitter.flags, flags));
                    emitter.flags = flags;
                    emitter.scanned = changed;
                }
            };
            framesOf(recording).watch(recording.member, PoseLayout.FLAGS, emitter.scanned + 1, frame, note, work);
            emitter.scanned = Math.max(emitter.scanned, frame);
        }
        return emitter.cues;
    }

    private ParticleBatch withBirthplaces(ParticleBatch batch, Emitter emitter, Work work) {
        PositionType type = NodeFields.positionTypeOf(nodes.get(emitter.node));
        if (type == PositionType.GROUPED) {
            return batch;
        } else if (!isMoved(emitter.node)) {
            Vec2 place = rest.birthplace(emitter.node);
            return batch.bornAt(frame -> place);
        }
        return batch.bornAt(frame -> birthplace(emitter, type, frame, work));
    }

    private boolean isMoved(int node) {
        return node != NodeTree.NONE && (recordingOf(node) != null || isMoved(nodes.parentOf(node)));
    }

    private Vec2 birthplace(Emitter emitter, PositionType type, int frame, Work work) {
        @Nullable Vec2[] chunk = emitter.birthplaces.get(frame / FrameChunk.FRAMES);
        if (chunk == null) {
            if (++birthplaceChunks > MAX_BIRTHPLACE_CHUNKS) {
                emitters.values().forEach(each -> each.birthplaces.clear());
                birthplaceChunks = 1;
            }
            chunk = new Vec2[FrameChunk.FRAMES];
            emitter.birthplaces.put(frame / FrameChunk.FRAMES, chunk);
        }
        Vec2 place = chunk[frame % FrameChunk.FRAMES];
        if (place == null) {
            place = type == PositionType.FREE
                    ? world(emitter.node, frame, work).apply(Vec2.ZERO)
                    : position(emitter.node, frame, work);
            chunk[frame % FrameChunk.FRAMES] = place;
        }
        return place;
    }

    private Vec2 position(int node, int frame, Work work) {
        Recording recording = recordingOf(node);
        return recording == null
                ? rest.position(node)
                : PoseLayout.positionIn(framesOf(recording).row(recording.member, frame, work));
    }

    /** As {@link Pose#world} works it out, to the bit. */
    private Matrix world(int node, int frame, Work work) {
        if (node == NodeTree.NONE) {
            return Matrix.IDENTITY;
        }
        Recording recording = recordingOf(node);
        Matrix local = recording == null
                ? rest.local(node)
                : PoseLayout.local(framesOf(recording).row(recording.member, frame, work), 0, nodes.get(node));
        return world(nodes.parentOf(node), frame, work).times(local);
    }

    private GroupFrames framesOf(Recording recording) {
        return cache.store().framesFor(groups.get()).get(recording.group);
    }

    private @Nullable Recording recordingOf(int node) {
        if (recordings == null) {
            recordings = new HashMap<>();
            List<NodeGroup> all = groups.get();
            for (int group = 0; group < all.size(); group++) {
                List<Integer> members = all.get(group).members();
                for (int member = 0; member < members.size(); member++) {
                    recordings.put(members.get(member), new Recording(group, member));
                }
            }
        }
        return recordings.get(node);
    }
}
