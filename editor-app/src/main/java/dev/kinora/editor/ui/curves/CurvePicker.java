package dev.kinora.editor.ui.curves;

import dev.kinora.editor.edit.timeline.WrapperEdits;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The command that opens the picker, and the memory of recent choices. */
public final class CurvePicker {
    private static final Texts TEXT = Texts.of(CurvePicker.class);
    private static final String RECENT = "curves.recent";
    private static final int MOST_RECENT = 6;

    private final WindowServices shell;

    private CurvePicker(WindowServices shell) {
        this.shell = shell;
    }

    public static void addTo(WindowServices shell) {
        CurvePicker picker = new CurvePicker(shell);
        shell.addStylesheet(CurvePicker.class, "curves.css");
        shell.state()
                .commands()
                .add(Commands.CURVE, TEXT.get("command"), CommandMenu.BLOCK, 10)
                .keys("C")
                .icon(ActionStyle.icon(Catalog.EASE))
                .does(() -> !shell.state().editing().selection().blocks().isEmpty(), picker::open)
                .explains(() -> Optional.of(TEXT.get("selectFirst")));
    }

    private void open() {
        Editing editing = shell.state().editing();
        ActionSpec anyEase = CurveChoice.CUSTOM.ease(CurveSettings.USUAL).orElseThrow();
        if (WrapperEdits.setEase(editing.timeline(), CurvePreview.selected(editing), anyEase)
                instanceof Edit.Refused refused) {
            shell.state().notice(refused.reason());
            return;
        }
        CurvePreview trial = new CurvePreview(shell.state());
        CurveCard card = new CurveCard(shell, trial, recent(), choice -> {
            trial.keep(TEXT.get("step", choice.title()));
            remember(choice);
            shell.overlay().close();
        });
        shell.overlay().showAtBottom(card, trial::end);
    }

    private List<CurveChoice> recent() {
        return shell.settings().text(RECENT).stream()
                .flatMap(names -> Stream.of(names.split(",")))
                .filter(name -> CurveType.named(name).isPresent())
                .map(CurveChoice::new)
                .toList();
    }

    private void remember(CurveChoice choice) {
        shell.settings()
                .set(
                        RECENT,
                        Stream.concat(Stream.of(choice), recent().stream())
                                .distinct()
                                .limit(MOST_RECENT)
                                .map(CurveChoice::name)
                                .collect(Collectors.joining(",")));
    }
}
