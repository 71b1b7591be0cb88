package dev.kinora.editor.formats.code.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.formats.Imported;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Message;
import java.util.List;
import java.util.stream.Collectors;

/** Some code as it is read, in a short form that tests can compare. */
record Snippet(Document document, List<Message> notes) {
    static Snippet of(String code) {
        return of(code, SourceLanguage.of(code));
    }

    static Snippet of(String code, SourceLanguage language) {
        Imported read = CodeReader.read(code, language, "file", Work.unlimited());
        assertThat(Checker.check(read.document(), PictureCheck.TRUSTING))
                .as(code)
                .noneMatch(Message::isError);
        return new Snippet(read.document(), read.notes());
    }

    /** Each animation as {@code name: node Action(…), node Action(…)}. */
    List<String> animations() {
        return document.animations().stream()
                .map(animation -> animation.name() + ": " + tracksOf(animation))
                .toList();
    }

    String tracks() {
        return tracksOf(document.animations().get(0));
    }

    static String tracksOf(AnimationSpec animation) {
        return animation.tracks().stream()
                .map(track -> track.target() + (track.has(Fields.TAG) ? "#" + track.get(Fields.TAG) : "") + " "
                        + brief(track.action()))
                .collect(Collectors.joining(", "));
    }

    /** A parameter is {@code name=value}, and a pair or colour is in square brackets. */
    private static String brief(ActionSpec action) {
        String arguments = action.fields().stream()
                .filter(action::has)
                .map(field -> field.equals(Fields.ACTION) || field.equals(Fields.ACTIONS)
                        ? action.children().stream().map(Snippet::brief).collect(Collectors.joining(", "))
                        : action.parameter(field).map(name -> name + "=").orElse("")
                                + String.valueOf(action.get(field))
                                        .replaceAll("\\w+(?=\\[)|\\w+=|\\.0\\b|, extras=\\{}", ""))
                .collect(Collectors.joining(", "));
        return action.type().name() + (arguments.isEmpty() ? "" : "(" + arguments + ")");
    }

    /** Each note as {@code line code}. */
    List<String> codes() {
        return notes.stream()
                .map(note -> note.place().line() + " " + note.code())
                .toList();
    }
}
