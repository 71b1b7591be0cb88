package dev.kinora.editor.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Trees;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.timeline.Conversion;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.formats.code.CodePrinter;
import dev.kinora.editor.formats.code.Dialects;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.editor.ui.kit.InspectorNames;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.text.Message;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Export notes and refusals have the inspector's names in the editor, and the file's on the command line. */
class MessageNamesTest {
    @Test
    void anExportNoteNamesItsActionAndField() {
        Document document = Trees.document(
                "{'id': 'FadeOut', 'children': [{'id': 'b', 'kind': 'rect', 'size': [9, 9]}]}", "FadeOut: FadeOut(1)");
        Message note = CodePrinter.print(Dialects.LIBGDX, document, document.animations(), "a", false, Margins.USUAL)
                .caveats()
                .get(0);

        assertThat(note.text(Locale.ROOT)).contains("so FadeOut also", "turn on cascadeOpacity to");
        assertThat(note.text(Locale.ROOT, InspectorNames.VOCABULARY))
                .contains("so “Fade out” also", "turn on “Fade children” to");
        assertThat(note.text(Locale.SIMPLIFIED_CHINESE)).contains("因此 FadeOut 也会");
    }

    @Test
    void quotesAreCurledExceptInJson() {
        assertThat(InspectorNames.VOCABULARY.requote("\"{0}\": not in \"{1}\"")).isEqualTo("“{0}”: not in “{1}”");
        String json = "Write \"curve\": \"{1}\".";
        assertThat(InspectorNames.VOCABULARY.requote(json)).isEqualTo(json);
    }

    @Test
    void aRefusalNamesItsAction() {
        Document document = Trees.document("{'id': 'a'}", "a: FadeOut(1)");
        AnimationSpec animation = document.animations().get(0);
        long block = animation.tracks().get(0).action().id();
        Edit edit =
                Conversion.convert(Timeline.of(document, animation), block, new Assets(Path.of("")), Work.patient());
        Message reason = ((Edit.Refused) edit).reason();

        assertThat(reason.text(Locale.ROOT)).isEqualTo("FadeOut has no By or To counterpart.");
        assertThat(InspectorNames.text(reason)).isEqualTo("“Fade out” has no By or To counterpart.");
    }
}
