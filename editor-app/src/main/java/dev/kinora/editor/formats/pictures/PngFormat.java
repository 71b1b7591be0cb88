package dev.kinora.editor.formats.pictures;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.formats.ExportOutput;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A PNG file for each picture. */
public final class PngFormat extends PictureFormat {
    private static final Pattern NUMBER = Pattern.compile("%(0[1-9])?d");

    public PngFormat() {
        super("png", ".png", FrameSequence.TRANSPARENT);
    }

    /** Whether a file's name has a place for a number, such as {@code %04d}. */
    public static boolean isNumbered(Path file) {
        return NUMBER.matcher(String.valueOf(file.getFileName())).find();
    }

    @Override
    public boolean writesSeveralFiles() {
        return true;
    }

    @Override
    public Optional<Pattern> seriesOf(ExportRequest request) {
        return Optional.of(Pattern.compile(Stream.of(NUMBER.split(numbered(request.file()), -1))
                .map(Pattern::quote)
                .collect(Collectors.joining("\\d+"))));
    }

    /** The file's name, with a place for a number. */
    private static String numbered(Path file) {
        String name = String.valueOf(file.getFileName());
        return isNumbered(file) ? name : name.replaceFirst("(?i)(\\.png)?\\z", "-%04d.png");
    }

    @Override
    public FrameSequence frameSequence(ExportRequest request) {
        return new FrameSequence(request, fpsOf(request, Float.MAX_VALUE), request.get(FrameSequence.TRANSPARENT));
    }

    @Override
    public List<Message> notes(ExportRequest request) {
        FrameSequence sequence = frameSequence(request);
        // Nobody expects to hear a still.
        List<Message> lost = sequence.count() == 1 ? List.of() : VisualFormat.lostSounds(request);
        return Stream.concat(sequence.notes().stream(), lost.stream()).toList();
    }

    @Override
    public List<Path> filesOf(ExportRequest request) {
        FrameSequence sequence = frameSequence(request);
        String pattern =
                sequence.count() == 1 ? String.valueOf(request.file().getFileName()) : numbered(request.file());
        // Programs that read a sequence stop at a gap, so resampled pictures cannot carry their frames' numbers.
        int first = sequence.fps() < request.document().stage().fps() ? 0 : sequence.frameOf(0);
        return IntStream.range(first, first + sequence.count())
                .mapToObj(number ->
                        NUMBER.matcher(pattern).replaceAll(place -> String.format(Locale.ROOT, place.group(), number)))
                .map(request.file()::resolveSibling)
                .toList();
    }

    @Override
    public boolean recognises(Path file) throws IOException {
        return FramePng.isSigned(file);
    }

    @Override
    public boolean claims(ExportRequest request, Path file) throws IOException {
        FrameSequence sequence = frameSequence(request);
        return isNumbered(request.file()) || FramePng.isUnsigned(file, sequence.width(), sequence.height());
    }

    @Override
    public void write(ExportRequest request, ExportOutput output) throws BadFileException, IOException {
        FrameSequence sequence = frameSequence(request);
        List<Path> files = filesOf(request);
        try (FrameRenderer<byte[]> renderer =
                new FrameRenderer<>(sequence, 1, image -> FramePng.of(image, sequence.isTransparent()))) {
            for (int picture = 0; picture < files.size(); picture++) {
                byte[] png = renderer.next();
                output.file(files.get(picture), out -> out.write(png));
                output.progress(picture + 1, files.size());
            }
        }
    }
}
