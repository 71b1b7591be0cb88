package dev.kinora.editor.formats.pictures;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.formats.ExportOutput;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Exports;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.text.Message;
import java.awt.Dimension;
import java.awt.Point;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The animation rendered into pages of trimmed frames, with a plist for each page and a document that plays them. */
public final class SheetFormat extends PictureFormat {
    private static final int MAX_FRAMES = 10_000;

    /** A picture of the sequence, without the pixels. */
    private record Frame(String digest, Point corner) {}

    public SheetFormat() {
        super("sheet", ".plist");
    }

    @Override
    public boolean writesSeveralFiles() {
        return true;
    }

    @Override
    public Optional<Pattern> seriesOf(ExportRequest request) {
        return Optional.of(
                Pattern.compile(Pattern.quote(new SheetFiles(request.file()).base()) + "-[1-9]\\d*\\.(png|plist)"));
    }

    @Override
    public List<Path> filesOf(ExportRequest request) {
        SheetFiles files = new SheetFiles(request.file());
        return List.of(files.picture(0), files.plist(0), files.document());
    }

    @Override
    public boolean recognises(Path file) {
        return SheetFiles.isExported(file);
    }

    /** A page may be a link to a folder in which the sheet's document does not lie. */
    @Override
    public boolean claims(ExportRequest request, Path file) {
        return SheetFiles.isExported(file);
    }

    @Override
    public FrameSequence frameSequence(ExportRequest request) {
        return new FrameSequence(request, fpsOf(request, Float.MAX_VALUE), true);
    }

    @Override
    public List<Message> notes(ExportRequest request) {
        if (new SheetFiles(request.file()).base().matches("(?s).*[\\\\\\p{Cc}].*")) {
            return List.of(Exports.TEXT.error("sheet-name"));
        }
        List<Message> notes = new ArrayList<>(frameSequence(request).notes(SheetPages.SIDE, MAX_FRAMES));
        notes.addAll(VisualFormat.silentActions(request, "sheet-silent", Catalog.CALL_FUNC, Catalog.ACTION_FLOAT));
        notes.addAll(VisualFormat.lostSounds(request));
        for (String parameter : request.animation().parameters().keySet()) {
            notes.add(Exports.TEXT.warning("sheet-parameter", parameter));
        }
        return notes;
    }

    @Override
    public void write(ExportRequest request, ExportOutput output) throws BadFileException, IOException {
        FrameSequence sequence = frameSequence(request);
        SheetFiles files = new SheetFiles(request.file());
        SheetPages pages = new SheetPages(
                (page, picture) -> output.file(files.picture(page), out -> out.write(Rasters.png(picture, true))));
        List<Frame> frames = new ArrayList<>();
        try (FrameRenderer<TrimmedPicture> renderer = new FrameRenderer<>(sequence, 1, TrimmedPicture::of)) {
            while (frames.size() < sequence.count()) {
                TrimmedPicture trimmed = renderer.next();
                pages.add(trimmed);
                frames.add(new Frame(trimmed.digest(), trimmed.corner()));
                output.progress(frames.size(), sequence.count() + 1);
            }
        }
        pages.finishPage();

        List<SheetPlist> plists = new ArrayList<>();
        for (Dimension size : pages.pageSizes) {
            plists.add(new SheetPlist(files.pageName(plists.size()) + ".png", size));
        }
        Map<Frame, String> firstImages = new HashMap<>();
        List<String> images = new ArrayList<>();
        for (Frame frame : frames) {
            SheetPages.Place place = pages.placeOf(frame.digest());
            String name = files.frameName(images.size());
            plists.get(place.page())
                    .add(name, place.area(), frame.corner(), new Dimension(sequence.width(), sequence.height()));
            images.add(firstImages.computeIfAbsent(frame, first -> files.pageName(place.page()) + ".plist#" + name));
        }
        for (int page = 0; page < plists.size(); page++) {
            output.text(files.plist(page), plists.get(page).text());
        }
        output.text(files.document(), DocumentWriter.write(SheetDocument.of(request, sequence, images)));
    }
}
