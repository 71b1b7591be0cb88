package dev.kinora.editor.ui.reports;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.chains.ChainFault;
import dev.kinora.editor.edit.document.Relinking;
import dev.kinora.editor.edit.fixes.Fix;
import dev.kinora.editor.edit.fixes.Fixes;
import dev.kinora.editor.state.ArtRepair;
import dev.kinora.editor.state.AsyncQuery;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.ProblemSearch;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.InspectorNames;
import dev.kinora.editor.ui.kit.Relink;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.work.Background;
import dev.kinora.internal.check.Rule;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** One problem in the words of {@code check}, with its place, its way out and a button for its fix. */
final class ProblemView extends HBox {
    private static final Texts TEXT = Texts.of(ProblemView.class);
    private static final Set<Rule> MISSING_FILES =
            Set.of(Rule.MISSING_PICTURE, Rule.MISSING_FONT, Rule.MISSING_EFFECT, Rule.MISSING_SOUND);

    /** A fix is tried before it is offered, which checks the whole animation more than once. */
    private static final Background FIX_FINDER = Background.oneThread(Platform::runLater);

    private final AsyncQuery<Optional<Fix>> fix = new AsyncQuery<>(FIX_FINDER, this::offerFix);
    private final VBox words = new VBox(3);
    private final Editing editing;
    private final Message problem;
    private final Runnable fixing;

    /** The action that is passed runs just before the fix is applied. */
    ProblemView(WindowServices window, Message problem, Runnable fixing) {
        editing = window.state().editing();
        this.problem = problem;
        this.fixing = fixing;
        getStyleClass().addAll("problem", problem.isError() ? "error" : "warning");
        Label message = Styled.as(Styled.sentence(InspectorNames.text(problem)), "message");
        words.getChildren().add(message);
        String advice = InspectorNames.advice(problem);
        if (!advice.isEmpty()) {
            words.getChildren().add(Styled.note(advice));
        }
        String motion = Fixes.motionOf(problem, editing.document())
                .map(MotionSpec::name)
                .orElse(null);
        String place = Stream.of(
                        motion, problem.place().animation(), problem.place().node(), problem.code())
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" · "));
        words.getChildren().add(Styled.as(Styled.note(place), "place"));
        List<ArtRepair> repairs = ArtRepair.of(problem, window.state());
        repairs.forEach(repair -> offer(repair.label(), repair.apply()));
        if (repairs.isEmpty()) {
            offerRuleFixes(window);
        }
        words.setMinWidth(0);
        setHgrow(words, Priority.ALWAYS);
        getChildren().addAll(Icons.of(problem.isError() ? "mdi2c-close-circle" : "mdi2a-alert"), words);
        setAccessibleText(message.getText());
    }

    private void offerRuleFixes(WindowServices window) {
        offerFix();
        parentProperty().addListener((property, before, parent) -> {
            if (parent == null) {
                fix.drop();
            }
        });
        if (ChainFault.of(problem).isPresent()) {
            return;
        }
        if (MISSING_FILES.contains(Rule.of(problem))) {
            offerPathFix(window, problem.argument(0));
        }
    }

    /** Relinking helps only if the file is missing, and a path that is wrong only in case needs no dialog. */
    private void offerPathFix(WindowServices window, String path) {
        Assets assets = window.state().preview().assets();
        if (assets.faults().isMissing(path)) {
            offer(window.state().commands().get(Relink.COMMAND).label(), () -> Relink.ask(window, path));
        } else if (assets.faults().realSpelling(path).isPresent()) {
            String label = TEXT.get("problems.matchCase");
            UnaryOperator<Document> respell = document -> Relinking.withRealSpellings(
                    document, window.state().preview().assets());
            offer(label, () -> editing.editDocument(label, respell));
        }
    }

    private void offerFix() {
        Document document = editing.document();
        fix.ask(problem, work -> {
                    ProblemSearch.announce(document, work);
                    return Fixes.of(problem, document);
                })
                .flatMap(found -> found)
                .ifPresent(found -> offer(found.label(InspectorNames.VOCABULARY), this::applyFix));
    }

    private void applyFix() {
        // The document may have changed since this view was made.
        Fixes.of(problem, editing.document())
                .ifPresent(current -> editing.editDocument(current.label(InspectorNames.VOCABULARY), current::apply));
    }

    private void offer(String text, Runnable apply) {
        Button button = Styled.as(new Button(text, Icons.of("mdi2a-auto-fix")), "fix", Styles.ACCENT);
        button.setMnemonicParsing(false);
        button.setOnAction(event -> {
            fixing.run();
            apply.run();
        });
        words.getChildren().add(button);
    }
}
