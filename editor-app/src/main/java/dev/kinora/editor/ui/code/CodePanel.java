package dev.kinora.editor.ui.code;

import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.files.Origin;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.code.CodeFormat;
import dev.kinora.editor.formats.code.printing.Listing;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.editor.formats.registry.Formats;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.state.Settings;
import dev.kinora.editor.state.Snapshot;
import dev.kinora.editor.ui.kit.CodeView;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Refresher;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.Values;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** The chosen export of the selected nodes' tracks, or else of the animation. It does no work while its tab is hidden. */
public final class CodePanel extends VBox {
    public static final String COPY = "edit.copyCode";

    private static final String NODES = "view.codeNodes";
    private static final String FORMAT_SETTING = "code.format";
    private static final int LINES_BEFORE_TRACKS = 7;
    private static final Texts TEXT = Texts.of(CodePanel.class);

    private final EditorState state;
    private final Editing editing;
    private final Tab tab;
    private final ChoiceBox<Format> format = new ChoiceBox<>();
    private final BooleanProperty withNodes;
    private final CodeView view = new CodeView(this::pick);
    private final LossList losses = new LossList(this::reveal);
    private final Label scopeLabel = Styled.label("", "code-scope");
    private final Refresher refresher = new Refresher(this::refresh);

    /** The nodes whose tracks are shown. A click in the code does not change them, so that the code stays in place. */
    private Set<String> scope = Set.of();

    private Selection pickedHere = Selection.NONE;
    private Set<Long> markedBlocks = Set.of();
    private @Nullable CodeJob shownJob;
    private List<Listing.Span> spans = List.of();
    private boolean printing;

    public CodePanel(WindowServices window, Tab tab) {
        this.state = window.state();
        this.editing = state.editing();
        this.tab = tab;
        window.addStylesheet(CodePanel.class, "code.css");
        view.setId("code");
        withNodes = window.settings().remembered("code.nodes", false);
        state.commands()
                .add(COPY, TEXT.get(COPY), CommandMenu.EDIT, 20)
                .keys("Shortcut+Shift+C")
                .icon("mdi2c-content-copy")
                .does(this::copy);
        state.commands()
                .add(NODES, TEXT.get(NODES), CommandMenu.VIEW, 60)
                .icon("mdi2f-file-tree-outline")
                .toggles(withNodes);
        fillChooser(window.settings());
        Node nodesButton = CommandControls.iconButton(state, NODES);
        nodesButton
                .visibleProperty()
                .bind(format.valueProperty().map(chosen -> chosen.options().contains(CodeFormat.NODES)));
        HBox bar = new HBox(format, Styled.spacer(), nodesButton, CommandControls.iconButton(state, COPY));

        scopeLabel.setMaxWidth(Double.MAX_VALUE);
        setVgrow(view, Priority.ALWAYS);
        getChildren().addAll(Styled.as(bar, "bar", "code-bar"), losses, view, scopeLabel);

        Runnable whileShowing = () -> {
            if (tab.isSelected()) {
                refresher.run();
            }
        };
        editing.changed().listen(whileShowing);
        Stream.of(tab.selectedProperty(), format.valueProperty(), withNodes, state.origin(), view.widthProperty())
                .forEach(input -> input.addListener((property, before, now) -> whileShowing.run()));
    }

    private void fillChooser(Settings settings) {
        format.setId("code-format");
        format.setAccessibleText(TEXT.get("code.format"));
        format.getItems()
                .setAll(Formats.ALL.stream()
                        .filter(offered -> offered.isText() && offered.takesEveryAnimation())
                        .toList());
        format.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable Format offered) {
                return offered == null ? "" : offered.title();
            }

            @Override
            public Format fromString(String title) {
                throw new UnsupportedOperationException("a ChoiceBox reads no text");
            }
        });
        format.setValue(settings.text(FORMAT_SETTING)
                .flatMap(Formats::named)
                .filter(format.getItems()::contains)
                .orElse(CodeFormat.CPP));
        format.valueProperty().addListener((property, before, now) -> settings.set(FORMAT_SETTING, now.id()));
    }

    private CodeJob currentJob(Margins margins) {
        if (!editing.selection().equals(pickedHere) || editing.selection().equals(Selection.NONE)) {
            pickedHere = Selection.NONE;
            scope = editing.selection().nodes();
        }
        Set<String> animated = new LinkedHashSet<>(scope);
        animated.retainAll(editing.snapshot().chosenAnimation().tracks().stream()
                .map(Track::target)
                .collect(Collectors.toSet()));
        Origin origin = state.origin().get();
        Snapshot own = editing.snapshot().withDocument(editing.document().onScreen(null));
        return new CodeJob(
                format.getValue(),
                own.document(),
                own.chosenAnimation(),
                animated,
                state.preview().assets(),
                origin.folder().resolve(origin.name()),
                Values.NONE.with(CodeFormat.NODES, withNodes.get()),
                margins);
    }

    /** Prints on another thread, one job at a time, so that a drag in a large document stays smooth. */
    private void refresh() {
        if (printing) {
            return;
        }
        CodeJob job = currentJob(view.margins());
        if (job.repeats(shownJob)) {
            markSelection();
            return;
        }
        printing = true;
        state.background().start(Work.patient(), work -> job.run(), printed -> {
            printing = false;
            printed.ifPresent(result -> {
                show(job, result);
                if (tab.isSelected()) {
                    refresh();
                }
            });
        });
    }

    private void show(CodeJob job, CodeJob.Result result) {
        CodeJob before = shownJob;
        shownJob = job;
        spans = result.listing().spans();
        view.show(result.listing().lines());
        losses.show(result.notes());
        scopeLabel.setText(describe(job));
        if (before == null || !before.subject().equals(job.subject())) {
            int firstTrack = spans.stream().mapToInt(Listing.Span::first).min().orElse(0);
            view.showFrom(Math.max(result.listing().start(), firstTrack - LINES_BEFORE_TRACKS));
            markedBlocks = Set.of();
        }
        markSelection();
    }

    private static String describe(CodeJob job) {
        String animation = job.animation().name();
        return switch (job.nodes().size()) {
            case 0 -> TEXT.get("code.whole", animation);
            case 1 -> TEXT.get("code.node", animation, job.nodes().iterator().next());
            default -> TEXT.get("code.nodes", animation, job.nodes().size());
        };
    }

    private void markSelection() {
        Set<Long> blocks = editing.selection().blocks();
        BitSet lines = new BitSet();
        spans.stream()
                .filter(span -> !blocks.isEmpty()
                        && (blocks.contains(span.block())
                                || blocks.contains(editing.timeline().ownerOf(span.block()))))
                .forEach(span -> lines.set(span.first(), span.last() + 1));
        view.mark(lines);
        if (!lines.isEmpty() && !blocks.equals(markedBlocks)) {
            if (!editing.selection().equals(pickedHere)) {
                view.reveal(lines.nextSetBit(0));
            }
            markedBlocks = blocks;
        }
    }

    /** Selects the innermost thing on a line that the timeline shows. */
    private void pick(int line, boolean extendSelection) {
        Timeline timeline = editing.timeline();
        Set<Long> blocks =
                new LinkedHashSet<>(extendSelection ? editing.selection().blocks() : Set.of());
        spans.stream()
                .filter(span -> span.covers(line))
                .map(span -> timeline.ownerOf(span.block()))
                .filter(id -> timeline.wrapped(id).isPresent())
                .findFirst()
                .ifPresent(blocks::add);
        editing.selectBlocks(blocks);
        pickedHere = editing.selection();
        editing.restored().fire();
    }

    private void reveal(Message note) {
        Location place = note.place();
        if (place.block() != Location.NO_BLOCK) {
            editing.selectBlocks(List.of(editing.timeline().ownerOf(place.block())));
        } else if (place.node() != null) {
            editing.select(Selection.ofNode(place.node()));
        }
        editing.restored().fire();
    }

    private void copy() {
        CodeJob job = currentJob(Margins.USUAL);
        CodeJob.Result result = job.run();
        if (result.listing().lines().isEmpty()) {
            result.notes().forEach(state::notice);
            return;
        }
        Controls.copyToClipboard(result.listing().text());
        int notes = result.notes().size();
        state.notice(TEXT.get("code.copied", job.format().title(), describe(job), notes));
    }
}
