package dev.kinora.editor.cli;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.pictures.FrameSequence;
import dev.kinora.editor.formats.pictures.PngFormat;
import dev.kinora.editor.formats.registry.Formats;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.Values;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "render",
        description = "Paints frames as PNG files or an animated GIF.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  kinora render popup.kinora.json --frame 20 -o popup.png",
            "  kinora render popup.kinora.json -o frames/%%04d.png",
            "  kinora render popup.kinora.json --scale 0.5 --hold 1 -o popup.gif"
        })
final class RenderCommand extends ExportingCommand {
    static final List<Format> FORMATS = List.of(Formats.PNG, Formats.GIF);

    @Option(
            names = "--frame",
            paramLabel = "F",
            description = "The one frame to paint. Default: 0, or all if OUT is a GIF or a folder, or has %%04d.")
    @Nullable
    Integer frame;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true,
            description =
                    "The .png or .gif file, or a folder for PNGs if it ends in /. %%04d in the name of a PNG stands for the frame's number.")
    OutputPath output = OutputPath.of("");

    @Mixin
    ChainOption chain = new ChainOption();

    @Mixin
    StageOption stage = new StageOption();

    @Mixin
    EngineOption engine = new EngineOption();

    RenderCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    Document adjusted(Document document) {
        return engine.applyTo(stage.applyTo(document));
    }

    @Override
    ExportRequest completed(ExportRequest request) throws WrongCallException, BadFileException {
        return request.playing(chain.scheduleOf(input, request.document(), request.assets(), List.of()));
    }

    @Override
    public Integer call() throws BadFileException, FaultyDocumentException, WrongCallException, IOException {
        String name = output.isFolder()
                ? Formats.PNG.extension()
                : String.valueOf(output.path().getFileName());
        Format format = FORMATS.stream()
                .filter(candidate -> name.toLowerCase(Locale.ROOT).endsWith(candidate.extension()))
                .findFirst()
                .orElseThrow(() ->
                        new WrongCallException("the name after -o must end in .png or .gif, or in / for a folder, and '"
                                + name + "' does not"));
        boolean ranged = options.isGiven(FrameSequence.FIRST) || options.isGiven(FrameSequence.LAST);
        if (ranged && frame != null) {
            throw new WrongCallException("--frame cannot go with --first or --last");
        }
        Values values = options.valuesFor(format);
        boolean series = ranged || output.isFolder() || PngFormat.isNumbered(output.path());
        if (frame != null || (format.equals(Formats.PNG) && !series)) {
            int only = frame == null ? 0 : frame;
            values = values.with(FrameSequence.FIRST, only).with(FrameSequence.LAST, only);
        }
        export(format, values, false, output);
        return ExitStatus.DONE;
    }
}
