package dev.kinora.editor.ui.export;

import dev.kinora.editor.formats.ExportPlaces;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.pictures.VisualFormat;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.text.Message;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What to know before exporting: the errors in the document, or else the format's notes. */
final class Findings {
    private Findings() {}

    /** The gravest first. A document with errors has only those, since no format is asked about it. */
    static List<Message> of(Format format, ExportRequest request) {
        List<Message> problems = Checker.check(request.document(), PictureCheck.TRUSTING);
        List<Message> errors = problems.stream().filter(Message::isError).toList();
        if (!errors.isEmpty()) {
            return errors;
        }
        Stream<Message> notes = format.notes(request).stream().map(new ExportPlaces(request.document())::placed);
        return Stream.concat(notes, format instanceof VisualFormat ? faultyArt(request, problems) : Stream.empty())
                .sorted(Comparator.comparing(Message::severity).reversed())
                .toList();
    }

    /** The warnings that show only when the files are looked at. Such art would be painted as a placeholder. */
    private static Stream<Message> faultyArt(ExportRequest request, List<Message> others) {
        Set<Message> known = Set.copyOf(others);
        return Checker.check(request.document(), request.assets()).stream().filter(problem -> !known.contains(problem));
    }
}
