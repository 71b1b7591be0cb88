package dev.kinora.editor.cli;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.files.AtomicFiles;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.Diagnostic;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.formats.Png;
import dev.kinora.editor.paint.Java2dSurface;
import dev.kinora.editor.recording.Pose;
import dev.kinora.editor.recording.Recorder;
import dev.kinora.editor.recording.Recording;
import dev.kinora.internal.document.StageSpec;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "render",
        description = "Paints frames as PNG files.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  kinora render popup.kinora.json --frame 20 -o popup.png",
            "  kinora render popup.kinora.json -o frames/%%04d.png"
        })
final class RenderCommand implements Callable<Integer> {
    private static final String FRAME = "--frame";
    private static final Pattern NUMBER = Pattern.compile("%(0[1-9])?d");
    private static final int MAX_SIDE = 8192;

    @Mixin
    Input input = new Input();

    @Option(names = FRAME, paramLabel = "F", description = "The frame to paint. Default: 0, or all if OUT has %%04d.")
    @Nullable
    Integer frame;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true,
            description = "The .png file. %%04d in its name stands for the frame's number.")
    Path output = Path.of("");

    private final Terminal terminal;

    RenderCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws BadFileException, FaultyDocumentException, WrongCallException {
        String name = String.valueOf(output.getFileName());
        if (!name.toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new WrongCallException("the name after -o must end in .png, and '" + name + "' does not");
        }
        DocumentFile file = input.readScene();
        StageSpec stage = file.document().stage();
        if (stage.size().x() * stage.size().y() > MAX_SIDE * MAX_SIDE) {
            throw new BadFileException(Diagnostic.error(
                    file.path(),
                    "too-large",
                    "the stage has more pixels than the limit of " + MAX_SIDE + " x " + MAX_SIDE));
        }
        Assets assets = new Assets(file.folder());
        Input.check(file, assets, false, terminal);
        Recording recording = new Recorder(assets).record(file.document(), input.animationOf(file.document()));
        Matcher number = NUMBER.matcher(name);
        int first = frame == null ? 0 : frame;
        int last = frame == null && number.find() ? lastOfAll(recording) : first;
        for (int next = first; next <= last; next++) {
            Pose pose = recording.pose(next);
            input.refuseRunaway(recording.runaway(), next);
            BufferedImage image = Java2dSurface.render(stage, pose, assets);
            String numbered = number.replaceAll(format -> String.format(Locale.ROOT, format.group(), pose.frame()));
            AtomicFiles.write(output.resolveSibling(numbered), out -> Png.writeOpaque(image, out));
        }
        return ExitStatus.DONE;
    }

    private int lastOfAll(Recording recording) throws BadFileException {
        int last = input.lastFrame(recording, FRAME);
        if (recording.isEndless()) {
            terminal.say("the animation is endless, so its first " + Recording.ENDLESS_SECONDS
                    + " s are painted: frames 0 to " + last);
        }
        return last;
    }
}
