package dev.kinora.editor.cli;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Playback;
import dev.kinora.editor.playback.chain.Schedule;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that play more animations on the same nodes. */
final class ChainOption {
    private static final String THEN = "--then";
    private static final String CUT = "--cut";
    private static final Pattern TIMED = Pattern.compile("(?s)(.*)@(\\d+\\.?\\d*|\\.\\d+)");

    @Option(
            names = THEN,
            paramLabel = "NAME[@S]",
            description =
                    "Plays NAME too: once no action is running, or S seconds after the first animation's start. May be repeated.")
    List<String> thens = new ArrayList<>();

    @Option(
            names = CUT,
            paramLabel = "NAME@S",
            description =
                    "Stops all actions S seconds after the first animation's start, and plays NAME. May be repeated.")
    List<String> cuts = new ArrayList<>();

    @Spec(Spec.Target.MIXEE)
    @Nullable
    CommandSpec command;

    /** One use of an option. Without a frame, it waits for the end of all actions. */
    private record Step(AnimationSpec animation, OptionalInt frame, boolean cuts) {
        Schedule.Play on(int start) {
            return new Schedule.Play(animation, start, cuts);
        }
    }

    /** The input's animation followed by those of the options, where ticks have those lengths in a cycle, or else the stage's. */
    Schedule scheduleOf(DocumentInput input, Document document, Assets assets, List<Float> ticks)
            throws WrongCallException, BadFileException {
        Schedule schedule = Schedule.of(input.animationOf(document));
        List<Step> steps = stepsOf(input, document, ticks);
        while (!steps.isEmpty()) {
            Step step = steps.get(0);
            int frame = step.frame.isPresent()
                    ? step.frame.getAsInt()
                    : endOf(schedule, step, input, document, assets, ticks) + 1;
            // What is due earlier goes first, so that a step which waits also waits for that.
            Step due = steps.stream()
                    .filter(other -> other.frame.orElse(frame) < frame)
                    .min(Comparator.comparingInt(other -> other.frame.getAsInt()))
                    .orElse(step);
            schedule = schedule.with(due.on(due.frame.orElse(frame)));
            steps.remove(due);
        }
        return schedule;
    }

    private List<Step> stepsOf(DocumentInput input, Document document, List<Float> ticks) throws WrongCallException {
        Iterator<String> then = thens.iterator();
        Iterator<String> cut = cuts.iterator();
        List<Step> steps = new ArrayList<>();
        for (OptionSpec option :
                Objects.requireNonNull(command).commandLine().getParseResult().matchedOptions()) {
            if (option.longestName().equals(THEN)) {
                steps.add(stepOf(then.next(), false, input, document, ticks));
            } else if (option.longestName().equals(CUT)) {
                steps.add(stepOf(cut.next(), true, input, document, ticks));
            }
        }
        return steps;
    }

    /** A name may hold an {@code @}: the time follows the last one, unless the whole text is a name. */
    private static Step stepOf(String text, boolean cuts, DocumentInput input, Document document, List<Float> ticks)
            throws WrongCallException {
        Matcher timed = TIMED.matcher(text);
        boolean isName = document.animation(text).isPresent();
        if (!cuts && (isName || !text.contains("@"))) {
            return new Step(input.animationNamed(text, document), OptionalInt.empty(), false);
        }
        String call = (cuts ? CUT : THEN) + " " + text;
        if (!timed.matches() || (isName && document.animation(timed.group(1)).isEmpty())) {
            throw new WrongCallException(
                    call + " needs an animation's name, an @ and a time in seconds, as in hit@0.5");
        }
        AnimationSpec animation = input.animationNamed(timed.group(1), document);
        double seconds = Double.parseDouble(timed.group(2));
        long frame = ticks.isEmpty() ? Math.round(seconds * document.stage().fps()) : frameNearest(seconds, ticks);
        if (frame > AnimationFrames.MAX_FRAME) {
            throw new WrongCallException(call + " lies past the limit of " + AnimationFrames.MAX_FRAME + " frames");
        }
        return new Step(animation, OptionalInt.of((int) frame), cuts);
    }

    /** The first tick takes no time. */
    private static int frameNearest(double seconds, List<Float> ticks) {
        int frame = 0;
        for (double time = 0; frame <= AnimationFrames.MAX_FRAME && time < seconds; frame++) {
            double tick = ticks.get((frame + 1) % ticks.size());
            if (time + tick / 2 > seconds) {
                break;
            }
            time += tick;
        }
        return frame;
    }

    /** The frame after which no action is running. */
    private static int endOf(
            Schedule schedule, Step waiting, DocumentInput input, Document document, Assets assets, List<Float> ticks)
            throws WrongCallException, BadFileException {
        String name = waiting.animation.name();
        int end = new FrameCache(assets)
                .framesOf(document, schedule)
                .actionsEnd()
                .orElseThrow(() -> new WrongCallException(THEN + " " + name
                        + " would never start, since what plays before it is endless: give a time, as in " + THEN + " "
                        + name + "@1 or " + CUT + " " + name + "@1"));
        if (!ticks.isEmpty()) {
            Playback playback = new Playback(document, schedule, assets);
            end = -1;
            do {
                playback.tick(ticks.get(++end % ticks.size()));
            } while (playback.isBusy() && end < AnimationFrames.MAX_FRAME);
        }
        if (end >= AnimationFrames.MAX_FRAME) {
            throw input.tooLong(THEN + " " + name + "@SECONDS");
        }
        return end;
    }
}
