package dev.kinora.editor.formats.lottie;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.formats.ExportOutput;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.FileContents;
import dev.kinora.editor.formats.pictures.FrameSequence;
import dev.kinora.editor.formats.pictures.VisualFormat;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/** One animation as a Lottie file that needs nothing beside it. */
public final class LottieFormat implements VisualFormat {
    static final Field<Boolean> SCREEN = Field.flag("screen").byDefault(false);

    @Override
    public String id() {
        return "lottie";
    }

    @Override
    public String title() {
        return "Lottie";
    }

    @Override
    public String extension() {
        return ".lottie.json";
    }

    @Override
    public List<Field<?>> options() {
        return List.of(FrameSequence.FIRST, FrameSequence.LAST, FrameSequence.TRANSPARENT, SCREEN);
    }

    @Override
    public boolean recognises(Path file) throws IOException {
        return LottieFile.START.matcher(FileContents.head(file)).lookingAt();
    }

    @Override
    public FrameSequence frameSequence(ExportRequest request) {
        return new FrameSequence(request, request.document().stage().fps(), request.get(FrameSequence.TRANSPARENT));
    }

    @Override
    public List<Message> notes(ExportRequest request) {
        SceneSamples samples = new SceneSamples(request, frameSequence(request));
        return samples.sample(frame -> {}).map(List::of).orElseGet(() -> LottieNotes.of(request, samples));
    }

    /** Playing the frames counts as the first half of the work, and writing the nodes and pictures as the second. */
    @Override
    public void write(ExportRequest request, ExportOutput output) throws BadFileException, IOException {
        SceneSamples samples = new SceneSamples(request, frameSequence(request));
        int half = samples.frames();
        Optional<Message> refusal = samples.sample(frame -> output.progress(frame, 2 * half));
        if (refusal.isPresent()) {
            // The art may have changed on disk since the notes were asked for.
            throw new BadFileException(refusal.get().in(request.file()));
        }
        int steps = samples.nodeSamples.size() + samples.copies().size();
        AtomicLong done = new AtomicLong();
        Runnable step = () -> output.progress(half + (int) (half * done.incrementAndGet() / steps), 2 * half);
        output.file(request.file(), new LottieFile(request, samples, step)::writeTo);
    }
}
