package dev.kinora.editor.cli;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Playback;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.playback.chain.Schedule;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "trace",
        description = "Prints every node's values at each frame, as CSV.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  kinora trace popup.kinora.json --animation show > show.csv",
            "  kinora trace popup.kinora.json --frames 90 --dt 0.016,0.033",
            "  kinora trace popup.kinora.json --seek 30,0,12",
            "  kinora trace hero.kinora.json --animation walk --then hit@0.5 --cut idle@2"
        })
final class TraceCommand implements Callable<Integer> {
    private static final String FRAMES = "--frames";

    @Mixin
    DocumentInput input = new DocumentInput();

    @Option(
            names = FRAMES,
            paramLabel = "N",
            description = "Prints frames 0 to N. Default: until nothing runs, or for 10 s if endless.")
    @Nullable
    Integer frames;

    @Option(
            names = "--dt",
            paramLabel = "S",
            split = ",",
            description = "The ticks' lengths in seconds, used in a cycle. Default: 1 / fps.")
    List<Float> ticks = new ArrayList<>();

    @Option(
            names = "--seek",
            paramLabel = "F",
            split = ",",
            description = "Prints only these frames, in this order, reached as the editor's playhead reaches them.")
    @Nullable
    List<Integer> seeks;

    @Option(names = "--particles", description = "Prints a row for each living particle instead.")
    boolean particles;

    @Option(names = "--also", paramLabel = "COLUMN", split = ",", description = "Appends these columns: text, z.")
    List<TraceWriter.Extra> extras = new ArrayList<>();

    @Mixin
    ChainOption chain = new ChainOption();

    @Mixin
    StageOption stage = new StageOption();

    @Mixin
    EngineOption engine = new EngineOption();

    private final Terminal terminal;

    TraceCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws BadFileException, FaultyDocumentException, WrongCallException, IOException {
        if (seeks != null && seeks.isEmpty()) {
            throw new WrongCallException("--seek names no frame");
        }
        if (seeks != null && !ticks.isEmpty()) {
            throw new WrongCallException("--seek cannot go with --dt: the playhead always ticks at the stage's fps");
        }
        if (frames == null && !ticks.isEmpty() && ticks.stream().allMatch(seconds -> seconds == 0)) {
            throw new WrongCallException("no time passes with this --dt, so give --frames too");
        }
        if (particles && !extras.isEmpty()) {
            throw new WrongCallException("--also cannot go with --particles, whose rows are not those of nodes");
        }
        DocumentFile file = input.readScene().map(stage::applyTo).map(engine::applyTo);
        Assets assets = new Assets(file.folder()).scaledFor(file.document());
        DocumentInput.check(file, assets.forTracing(), false, terminal);
        Schedule schedule = chain.scheduleOf(input, file.document(), assets, ticks);
        AnimationFrames played = new FrameCache(assets).framesOf(file.document(), schedule);
        Writer out = terminal.text();
        TraceWriter trace = new TraceWriter(out, assets, particles, extras);
        try {
            if (seeks == null) {
                play(played, schedule, assets, trace);
            } else {
                seek(played, seeks, trace);
            }
        } finally {
            out.flush();
        }
        return ExitStatus.DONE;
    }

    private void seek(AnimationFrames played, List<Integer> wanted, TraceWriter trace)
            throws BadFileException, IOException {
        trace.header();
        for (int frame : wanted) {
            Pose pose = particles ? played.pose(frame) : played.poseWithoutParticles(frame);
            input.refuseRunaway(played.runaway(), frame);
            trace.rows(pose);
        }
    }

    private void play(AnimationFrames played, Schedule schedule, Assets assets, TraceWriter trace)
            throws BadFileException, IOException {
        List<Float> cycle = ticks.isEmpty() ? List.of(played.document().stage().tick()) : ticks;
        Playback playback = particles || frames == null
                ? Playback.withParticles(played.document(), schedule, assets)
                : new Playback(played.document(), schedule, assets);
        IntPredicate isLast = lastFrameTest(played, playback, schedule.last().frame());
        trace.header();
        for (int frame = 0; frame <= AnimationFrames.MAX_FRAME; frame++) {
            Pose pose = playback.tick(cycle.get(frame % cycle.size()));
            input.refuseRunaway(playback.runaway(), frame);
            trace.rows(pose);
            if (isLast.test(frame)) {
                return;
            }
        }
        throw input.tooLong(FRAMES);
    }

    private IntPredicate lastFrameTest(AnimationFrames played, Playback playback, int lastStart)
            throws BadFileException {
        int last = frames == null ? input.lastFrame(played, FRAMES) : frames;
        if (frames != null || ticks.isEmpty()) {
            return frame -> frame == last;
        }
        int lastIfEndless =
                played.isEndless() ? frameAt(AnimationFrames.ENDLESS_SECONDS, lastStart) : Integer.MAX_VALUE;
        return frame -> frame == lastIfEndless || !playback.isBusy();
    }

    /** The first frame by which the given ticks come to that time after a start, rounding aside. The tick of the start takes none. */
    private int frameAt(double seconds, int start) {
        int frame = start;
        for (double time = 0; time < seconds * (1 - 1e-6) && frame <= AnimationFrames.MAX_FRAME; ) {
            time += ticks.get(++frame % ticks.size());
        }
        return frame;
    }
}
