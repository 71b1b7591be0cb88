package dev.kinora.editor.ui.curves;

import dev.kinora.editor.edit.timeline.WrapperEdits;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.Selected;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The command that opens the curve picker. It remembers the recent choices. */
public final class CurvePicker {
    private static final Texts TEXT = Texts.of(CurvePicker.class);
    private static final String RECENT = "curves.recent";
    private static final int MOST_RECENT = 5;

    private final WindowServices window;

    public CurvePicker(WindowServices window) {
        this.window = window;
        window.addStylesheet(CurvePicker.class, "curves.css");
        window.state()
                .commands()
                .add(Commands.CURVE, TEXT.get("command"), CommandMenu.BLOCK, 10)
                .keys("C")
                .icon(ActionStyle.icon(Catalog.EASE))
                .does(() -> !window.state().editing().selection().blocks().isEmpty(), this::open)
                .explains(() -> Optional.of(TEXT.get("selectFirst")));
    }

    private void open() {
        Editing editing = window.state().editing();
        ActionSpec anyEase = CurveChoice.CUSTOM.ease(CurveSettings.DEFAULT).orElseThrow();
        if (WrapperEdits.setEase(editing.timeline(), Selected.owners(editing), anyEase)
                instanceof Edit.Refused refused) {
            window.state().notice(refused.reason());
            return;
        }
        CurvePreview preview = new CurvePreview(window.state());
        CurveCard card = new CurveCard(window, preview, recent(), choice -> {
            preview.keep(TEXT.get("step", choice.title()));
            remember(choice);
            window.overlay().close();
        });
        window.overlay().showBesideBlocks(card, preview::end);
    }

    private List<CurveChoice> recent() {
        return window.settings().text(RECENT).stream()
                .flatMap(names -> Stream.of(names.split(",")))
                .filter(name -> CurveType.named(name).isPresent())
                .map(CurveChoice::new)
                .toList();
    }

    private void remember(CurveChoice choice) {
        Stream<CurveChoice> choices =
                Stream.concat(Stream.of(choice), recent().stream()).distinct().limit(MOST_RECENT);
        window.settings().set(RECENT, choices.map(CurveChoice::name).collect(Collectors.joining(",")));
    }
}
