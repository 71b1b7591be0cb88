package dev.kinora.editor.playback;

import static dev.kinora.editor.playback.AnimationFrames.MAX_FRAME;

import dev.kinora.editor.playback.chain.Schedule;
import dev.kinora.editor.playback.emitters.EmitterInput;
import dev.kinora.editor.playback.emitters.EmitterSpan;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.Document;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The frames of one schedule of one version of a document, counted from its first play. It keeps what has been worked
 * out, for all the views of an {@link AnimationFrames}.
 */
final class ScheduleFrames {

    private final FrameCache cache;
    private final Document document;
    private final Function<Work, Schedule> planner;
    private volatile @Nullable Schedule schedule;
    private @Nullable List<NodeGroup> groups;
    private int @Nullable [] firing;
    private @Nullable Boolean endless;
    private @Nullable Integer lastFrame;
    private @Nullable EmitterFrames emitters;
    private long assetsVersion;

    ScheduleFrames(FrameCache cache, Document document, Function<Work, Schedule> planner) {
        this.cache = cache;
        this.document = document;
        this.planner = planner;
    }

    /** The same frames in a store of their own. */
    ScheduleFrames apart() {
        return new ScheduleFrames(cache.apart(), document, planner);
    }

    Document document() {
        return document;
    }

    /** The frame of the last play. Planning may play other animations, so a chain asks for this before the lock is taken. */
    int lastStart(Work work) {
        return schedule(work).last().frame();
    }

    private Schedule schedule(Work work) {
        Schedule planned = schedule;
        if (planned == null) {
            planned = planner.apply(work);
            schedule = planned;
        }
        return planned;
    }

    Pose rest(Work work) {
        return cache.locked(() -> emitters(work).rest());
    }

    Pose pose(int frame, Work work) {
        return cache.locked(() -> emitters(work).addTo(poseWithoutParticles(frame, work), work));
    }

    Pose poseWithoutParticles(int frame, Work work) {
        if (frame < 0) {
            return cache.locked(() -> cache.restOf(document));
        }
        int shown = Math.min(frame, MAX_FRAME);
        return cache.locked(() -> {
            Pose rest = rest(work);
            int[] slots = rest.copyOfSlots();
            String[] texts = rest.copyOfTexts();
            cache.store().movePlayhead(shown);
            List<GroupFrames> played = groupFrames(work);
            for (int group = 0; group < played.size(); group++) {
                played.get(group).show(shown, groups(work).get(group).members(), slots, texts, work);
            }
            return new Pose(document.nodes(), shown, slots, texts, events(shown, shown, work));
        });
    }

    List<FiredEvent> events(int from, int to, Work work) {
        return cache.locked(() -> {
            List<FiredEvent> events = new ArrayList<>();
            for (int group : firing(work)) {
                List<Integer> members = groups(work).get(group).members();
                Consumer<FiredEvent> add = event -> events.add(event.onNode(members.get(event.node())));
                groupFrames(work).get(group).events(Math.max(from, 0), Math.min(to, MAX_FRAME), add, work);
            }
            events.sort(FiredEvent.ORDER);
            return Collections.unmodifiableList(events);
        });
    }

    /** The groups that have events. */
    private int[] firing(Work work) {
        if (firing == null) {
            firing = IntStream.range(0, groups(work).size())
                    .filter(group -> !groups(work).get(group).input().calls().isEmpty())
                    .toArray();
        }
        return firing;
    }

    /** A node's slots by frame, unless no action changes it. It plays only that node's group. */
    Optional<IntFunction<int[]>> rowsOf(int node, Work work) {
        return cache.locked(() -> {
            for (int each = 0; each < groups(work).size(); each++) {
                int group = each;
                int member = Collections.binarySearch(groups(work).get(group).members(), node);
                if (member >= 0) {
                    return Optional.of(frame -> cache.locked(
                            () -> groupFrames(work).get(group).row(member, Math.min(frame, MAX_FRAME), work)));
                }
            }
            return Optional.empty();
        });
    }

    List<EmitterSpan> emitterSpans(int node, int last, Work work) {
        return cache.locked(() -> emitters(work).spans(node, Math.max(0, Math.min(last, MAX_FRAME)), work));
    }

    boolean isEndless(Work work) {
        return cache.locked(() -> {
            if (endless == null) {
                endless = loopsForEver(work)
                        || (emitters(work).anyEndlessEffect() && emitters(work).isEndless(latestEnd(work), work));
            }
            return endless;
        });
    }

    int lastFrame(Work work) {
        return cache.locked(() -> {
            if (lastFrame == null) {
                int shown = Math.round(
                        AnimationFrames.ENDLESS_SECONDS * document.stage().fps());
                lastFrame = isEndless(work)
                        ? Math.min(MAX_FRAME, lastStart(work) + shown)
                        : emitters(work).end(latestEnd(work), work);
            }
            return lastFrame;
        });
    }

    OptionalInt actionsEnd(Work work) {
        return cache.locked(() -> loopsForEver(work) ? OptionalInt.empty() : OptionalInt.of(latestEnd(work)));
    }

    private boolean loopsForEver(Work work) {
        return IntStream.range(0, groups(work).size())
                .anyMatch(group ->
                        groups(work).get(group).loops() && endOf(group, work).isEmpty());
    }

    private int latestEnd(Work work) {
        int latest = lastStart(work);
        for (int group = 0; group < groups(work).size() && latest < MAX_FRAME; group++) {
            latest = Math.max(latest, endOf(group, work).orElse(MAX_FRAME));
        }
        return latest;
    }

    private OptionalInt endOf(int group, Work work) {
        return groupFrames(work).get(group).end(groups(work).get(group).horizon(), work);
    }

    Optional<Runaway> runaway(Work work) {
        return cache.locked(() -> groupFrames(work).stream()
                .flatMap(frames -> frames.runaway().stream())
                .min(Comparator.comparingInt(Runaway::frame)));
    }

    private EmitterFrames emitters(Work work) {
        if (emitters == null || assetsVersion != cache.assets().version()) {
            assetsVersion = cache.assets().version();
            Map<Integer, EmitterInput> inputs = EmitterInput.allOf(document, cache.assets());
            if (!inputs.isEmpty()) {
                cache.emitters().retain(inputs.values());
            }
            emitters = new EmitterFrames(cache, cache.restOf(document), inputs, () -> groups(work));
        }
        return emitters;
    }

    private List<NodeGroup> groups(Work work) {
        if (groups == null) {
            groups = cache.groupsOf(document, schedule(work));
        }
        return groups;
    }

    private List<GroupFrames> groupFrames(Work work) {
        return cache.store().framesFor(groups(work));
    }
}
