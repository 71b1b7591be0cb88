package dev.kinora.editor.ui.export;

import dev.kinora.editor.formats.ExportNote.Weight;
import dev.kinora.editor.formats.ExportPlaces;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.pictures.VisualFormat;
import dev.kinora.editor.ui.kit.InspectorNames;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.Location;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.check.Problem;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Something to know before exporting: an error in the document, or one of the format's notes. */
record Finding(Weight weight, String message, Location place) {

    /** The gravest first. A document with errors has only those, since no format is asked about it. */
    static List<Finding> allOf(Format format, ExportRequest request) {
        Locale locale = Locale.getDefault();
        List<Problem> problems = Checker.check(request.document(), PictureCheck.TRUSTING);
        List<Finding> errors = problems.stream()
                .filter(Problem::isError)
                .map(problem -> new Finding(Weight.REFUSAL, InspectorNames.message(problem), problem.location()))
                .toList();
        if (!errors.isEmpty()) {
            return errors;
        }
        ExportPlaces places = new ExportPlaces(request.document());
        Stream<Finding> notes = format.notes(request).stream()
                .map(note -> new Finding(note.weight(), note.message(locale), places.of(note)));
        return Stream.concat(notes, format instanceof VisualFormat ? faultyArt(request, problems) : Stream.empty())
                .sorted(Comparator.comparing(Finding::weight).reversed())
                .toList();
    }

    /** The warnings that show only when the files are looked at. Such art would be painted as a placeholder. */
    private static Stream<Finding> faultyArt(ExportRequest request, List<Problem> others) {
        Set<Problem> known = Set.copyOf(others);
        return Checker.check(request.document(), request.assets()).stream()
                .filter(problem -> !known.contains(problem))
                .map(problem -> new Finding(Weight.LOSS, InspectorNames.message(problem), problem.location()));
    }

    boolean refuses() {
        return weight == Weight.REFUSAL;
    }
}
