package dev.kinora.editor.ui.timeline;

import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Panel;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Overlay;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.Theme;
import dev.kinora.editor.ui.kit.Typing;
import dev.kinora.editor.ui.kit.ViewportCanvas;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.fields.NodeSearch;
import dev.kinora.editor.ui.timeline.commands.BlockClipboard;
import dev.kinora.editor.ui.timeline.commands.BlockCommands;
import dev.kinora.editor.ui.timeline.commands.BurstCommands;
import dev.kinora.editor.ui.timeline.commands.MotionCommands;
import dev.kinora.editor.ui.timeline.commands.PasteNotes;
import dev.kinora.editor.ui.timeline.commands.TimelineMenu;
import dev.kinora.editor.ui.timeline.commands.ViewCommands;
import dev.kinora.editor.ui.timeline.gestures.GestureChooser;
import dev.kinora.editor.ui.timeline.gestures.HoverFeedback;
import dev.kinora.editor.ui.timeline.gestures.PaletteDrop;
import dev.kinora.editor.ui.timeline.gestures.SoundDrop;
import dev.kinora.editor.ui.timeline.gestures.TimelinePointer;
import dev.kinora.editor.ui.timeline.graph.ValueGraph;
import dev.kinora.editor.ui.timeline.painting.FrameStripPainter;
import dev.kinora.editor.ui.timeline.painting.PlayheadLayer;
import dev.kinora.editor.ui.timeline.painting.TimelineCanvas;
import dev.kinora.editor.ui.timeline.painting.TimelinePainter;
import dev.kinora.editor.ui.timeline.view.Scrolling;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import dev.kinora.internal.text.Texts;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Separator;
import javafx.scene.control.TextField;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;

/** The timeline: the current animation as lanes of blocks or a value graph under a ruler, or as an outline. */
public final class TimelinePanel extends StackPane {
    private static final Texts TEXT = Texts.of(TimelinePanel.class);
    private static final String OUTLINE = "timeline.outline";
    private static final String GRAPH = "timeline.graph";

    private final WindowServices window;
    private final EditorState state;
    private final TimelineView view;
    private final FrameStripPainter frameStrips = new FrameStripPainter();
    private final ViewportCanvas canvas = new ViewportCanvas(this::paint);
    private final HoverFeedback hoverFeedback;
    private final Scrolling scrolling;
    private final ValueGraph graph;

    public TimelinePanel(WindowServices window, NodeSearch search) {
        this.window = window;
        state = window.state();
        setId("timeline");
        setMinSize(0, 0);
        window.addStylesheet(TimelinePanel.class, "timeline.css");
        view = new TimelineView(state, search);
        hoverFeedback = new HoverFeedback(state, view, canvas);
        GestureChooser chooser = new GestureChooser(window, view);
        BooleanProperty graphed = window.settings().remembered(GRAPH, false);
        graph = new ValueGraph(window, view, graphed);
        TimelinePointer pointer = new TimelinePointer(canvas, view, chooser, hoverFeedback);
        scrolling = new Scrolling(state, view, graph.busy().or(pointer.busy()));
        scrolling.hideRowsBarWhile(graphed);
        graph.setOnScroll(scrolling::wheel);
        new PaletteDrop(state, view, canvas, hoverFeedback);
        new SoundDrop(window, view, canvas, hoverFeedback);
        // First, since the block commands claim Delete for all else on the timeline.
        new BurstCommands(state, view);
        new BlockCommands(window);
        new MotionCommands(window);
        new ViewCommands(state, view);

        PasteNotes pasteNotes = new PasteNotes(state);
        new BlockClipboard(state, pasteNotes);

        canvas.setOnScroll(scrolling::wheel);
        canvas.setFocusTraversable(true);
        canvas.setAccessibleText(TEXT.get("timeline"));
        canvas.addEventHandler(
                ContextMenuEvent.CONTEXT_MENU_REQUESTED, event -> chooser.selectForMenu(event.getX(), event.getY()));
        canvas.layoutBoundsProperty().subscribe((before, now) -> view.resize(now.getWidth(), now.getHeight()));
        canvas.focusVisibleProperty().addListener((property, before, now) -> canvas.repaint());
        view.changed().listen(canvas::repaint);
        state.playhead().loopRangeChanged().listen(canvas::repaint);
        state.playhead().looping().addListener((property, before, now) -> canvas.repaint());
        window.theme().addListener((property, before, now) -> canvas.repaint());
        TimelineMenu menu = new TimelineMenu(state);
        setOnContextMenuRequested(event -> menu.show(
                getScene().getWindow(), event, canvas.getParent().isVisible() && event.getY() < Layout.RULER_HEIGHT));

        BooleanProperty outlined = window.settings().remembered(OUTLINE, false);
        state.commands()
                .add(OUTLINE, TEXT.get(OUTLINE), CommandMenu.VIEW, 40)
                .keys("Shift+T")
                .icon("mdi2f-file-tree")
                .toggles(outlined);
        state.commands()
                .add(GRAPH, TEXT.get(GRAPH), CommandMenu.VIEW, 40)
                .keys("V")
                .icon("mdi2c-chart-bell-curve-cumulative")
                .toggles(graphed);
        outlined.addListener((property, before, on) -> graphed.set(graphed.get() && !on));
        graphed.addListener((property, before, on) -> outlined.set(outlined.get() && !on));
        Outline outline = new Outline(state.editing());
        outline.visibleProperty().bind(outlined);
        Node lanes = lanes();
        lanes.visibleProperty().bind(outlined.not());
        getChildren().addAll(lanes, outline, emptyState(), pasteNotes);
    }

    private Node lanes() {
        StackPane lanes = new StackPane(canvas, new PlayheadLayer(state, view), graph);
        scrolling.addBarsTo(lanes);
        lanes.getChildren().addAll(searchField(lanes), noMatch(), hoverFeedback.card());
        lanes.setMinSize(0, 0);
        lanes.layoutBoundsProperty().subscribe(size -> lanes.setClip(new Rectangle(size.getWidth(), size.getHeight())));
        return lanes;
    }

    private Node searchField(Node lanes) {
        TextField field = view.search().newField("timeline-search");
        field.setMaxWidth(Layout.SEARCH_WIDTH);
        // The lanes take no focus, so the field would otherwise go on getting the keys that are meant for them.
        canvas.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> Typing.end(getScene()));
        StackPane.setAlignment(field, Pos.TOP_LEFT);
        StackPane.setMargin(field, new Insets(3, 0, 0, 6));
        state.commands()
                .get(NodeSearch.COMMAND)
                .does(
                        Panel.TIMELINE,
                        () -> getScene() != null && lanes.isVisible(),
                        () -> NodeSearch.startTyping(field));
        return field;
    }

    /** The selected blocks, for a card that must leave them in view. */
    public Overlay.Subject selectedBlocks() {
        return new SelectedBlocks(state.editing(), view, canvas);
    }

    private Node noMatch() {
        Node note = view.search().newNoMatchNote();
        StackPane.setMargin(note, new Insets(Layout.RULER_HEIGHT, 0, 0, TimeAxis.LEFT));
        return note;
    }

    private Node emptyState() {
        Region empty = Styled.emptyState("mdi2c-chart-timeline", TEXT.get("empty.document"));
        empty.setMouseTransparent(true);
        StackPane.setMargin(empty, new Insets(Layout.RULER_HEIGHT, 0, 0, TimeAxis.LEFT));
        state.editing()
                .changed()
                .listen(() ->
                        empty.setVisible(state.editing().document().nodes().size() == 0
                                && state.editing().animation().tracks().isEmpty()));
        return empty;
    }

    private void paint(GraphicsContext graphics, double width, double height) {
        TimelineCanvas drawing = new TimelineCanvas(graphics, window.theme().getValue(), width);
        new TimelinePainter(drawing, view, state, hoverFeedback.hovered(), frameStrips)
                .paint(hoverFeedback.feedback(), view.loopBand());
        if (canvas.isFocusVisible()) {
            drawing.outline(new Box(0, 0, width, height), drawing.color(Theme.Role.ACCENT), 1);
        }
    }

    /** The bar that shows, above the timeline, while a motion is open. */
    public Node motionBar() {
        return new MotionBar(state);
    }

    /** The timeline's buttons, for the right end of the transport bar. */
    public Node tools() {
        ButtonBase ripple = CommandControls.flatButton(state, BlockCommands.RIPPLE, TEXT.get("ripple.button"));

        ripple.setTooltip(CommandControls.tooltip(TEXT.get("ripple.tip")));
        HBox tools = new HBox(
                2,
                ripple,
                new Separator(Orientation.VERTICAL),
                zoomButton(Commands.ZOOM_OUT, scrolling::zoomOut),
                zoomButton(Commands.ZOOM_IN, scrolling::zoomIn),
                zoomButton(Commands.ZOOM_FIT, view::fit),
                new Separator(Orientation.VERTICAL),
                CommandControls.iconButton(state, ViewCommands.FOLD_ALL),
                CommandControls.iconButton(state, GRAPH),
                CommandControls.iconButton(state, OUTLINE));
        tools.setAlignment(Pos.CENTER_RIGHT);
        return tools;
    }

    /** A button for a zoom command that always zooms the timeline, whichever panel was used last. */
    private Node zoomButton(String command, Runnable zoom) {
        ButtonBase button = CommandControls.iconButton(state, command);
        return Controls.button("timeline-" + button.getId(), button, zoom);
    }

    TimelineView view() {
        return view;
    }
}
