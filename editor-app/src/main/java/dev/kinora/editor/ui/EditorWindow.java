package dev.kinora.editor.ui;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.assets.library.Asset;
import dev.kinora.editor.files.RecoveryFolder;
import dev.kinora.editor.formats.registry.Importers;
import dev.kinora.editor.state.Autosave;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Panel;
import dev.kinora.editor.state.Settings;
import dev.kinora.editor.ui.assets.AssetsPanel;
import dev.kinora.editor.ui.code.CodePanel;
import dev.kinora.editor.ui.curves.CurvePicker;
import dev.kinora.editor.ui.export.Exporting;
import dev.kinora.editor.ui.files.Dialogs;
import dev.kinora.editor.ui.files.DiskSync;
import dev.kinora.editor.ui.files.FileCommands;
import dev.kinora.editor.ui.files.FileDrop;
import dev.kinora.editor.ui.files.ImportCommands;
import dev.kinora.editor.ui.files.RecoveryOffer;
import dev.kinora.editor.ui.files.Samples;
import dev.kinora.editor.ui.files.WindowFocus;
import dev.kinora.editor.ui.inspector.InspectorPanel;
import dev.kinora.editor.ui.kit.AssetChoice;
import dev.kinora.editor.ui.kit.CodeView;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.FileDialogs;
import dev.kinora.editor.ui.kit.InspectorNames;
import dev.kinora.editor.ui.kit.Overlay;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.Theme;
import dev.kinora.editor.ui.kit.Typing;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.fields.Form;
import dev.kinora.editor.ui.kit.fields.NodeSearch;
import dev.kinora.editor.ui.nodes.NodesPanel;
import dev.kinora.editor.ui.palette.ActionPalette;
import dev.kinora.editor.ui.reports.EventLog;
import dev.kinora.editor.ui.reports.ProblemsPanel;
import dev.kinora.editor.ui.stage.StagePanel;
import dev.kinora.editor.ui.timeline.TimelinePanel;
import dev.kinora.editor.work.Background;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.DragEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** The editor's window: it makes the shared state, mounts the panels, and is their {@link WindowServices}. */
public final class EditorWindow implements WindowServices {
    private static final Texts TEXT = Texts.of(EditorWindow.class);

    private final Stage stage;
    private final Settings settings;
    private final FileDialogs fileDialogs;
    private final EditorState state;
    private final WindowLayout layout;

    /** It gets its real root last, or each panel and stylesheet that is added would have all before it styled again. */
    private final Scene scene = new Scene(new Group());

    private final Appearance appearance;
    private final Dialogs dialogs;
    private final FileCommands files;
    private final ImportCommands imports;
    private final WindowMemory memory;
    private final PanelArrangement panels;

    private final ProblemsPanel problems;
    private final GuideBar guide;
    private final RecoveryOffer recovery;
    private boolean mayClose;
    private boolean askingToClose;
    private final AssetsPanel assets;
    private final FileDrop drops;

    public EditorWindow(Stage stage, Settings settings, FileDialogs fileDialogs) {
        this.stage = stage;
        this.settings = settings;
        this.fileDialogs = fileDialogs;
        state = new EditorState(
                FileCommands.untitled(), System::currentTimeMillis, Background.threads(Platform::runLater));
        state.setVocabulary(InspectorNames.VOCABULARY);
        appearance = new Appearance(scene, settings, state.commands());
        // Without a theme, the first control would load JavaFX's own.
        layout = new WindowLayout();
        WindowFocus focus = new WindowFocus(stage);
        dialogs = new Dialogs(stage, focus);
        DiskSync disk = new DiskSync(state, dialogs, focus);
        files = new FileCommands(this, dialogs, disk, () -> Typing.end(scene), this::requestClose);
        RecoveryFolder copies = new RecoveryFolder(settings.folder().resolve("recovery"));
        Autosave autosave = new Autosave(
                state, copies, reason -> Platform.runLater(() -> state.notice(TEXT.get("recover.unwritten", reason))));
        recovery = new RecoveryOffer(state, copies, autosave, dialogs, files);
        imports = new ImportCommands(this, files, dialogs);
        Exporting exporting = new Exporting(this, files::chooserFolder);
        files.saved().listen(exporting::afterSave);
        panels = new PanelArrangement(settings);
        memory = new WindowMemory(stage, layout, panels, settings);

        EditCommands.addTo(state);
        PlayCommands.addTo(state);
        new AnimationCommands(this);
        new TimingCommands(this);
        addStylesheet(Form.class, "fields.css");
        addStylesheet(CodeView.class, "code-view.css");
        problems = new ProblemsPanel(this, layout.tab("problems"));
        guide = new GuideBar(state, files);
        layout.host("stage").setBottom(guide);
        assets = new AssetsPanel(this, layout.tab("assets"));
        drops = new FileDrop(scene, state, this::openDropped, assets::add);
        // Dropped files come from another window, and a dialog about them opens only once this one has the focus.
        scene.addEventFilter(DragEvent.DRAG_DROPPED, event -> stage.requestFocus());

        mountPanels();
        LanguageChoice.addTo(state, settings);
        HelpCommands.addTo(state, layout.overlay());
        Menus.fill(layout.menuBar(), state, files);
        new KeyRouter(scene, state, layout.overlay());
        new PlayClock(state.playhead());

        scene.setRoot(layout);
        stage.setScene(scene);
        stage.getIcons()
                .add(new Image(EditorWindow.class.getResource("icon.png").toString()));
        stage.titleProperty()
                .bind(Bindings.createStringBinding(
                        this::title, state.origin(), state.editing().modified()));
        stage.setOnCloseRequest(this::answerCloseRequest);
        stage.setOnHiding(event -> {
            state.playhead().pause();
            state.sound().stop();
            Typing.end(scene);
            autosave.end(!mayClose);
            disk.close();
            exporting.close();
            assets.close();
            memory.remember();
            settings.save();
        });
    }

    private void mountPanels() {
        layout.fillTab("actions", new ActionPalette(this));
        layout.fillTab("assets", assets);
        layout.fillTab("inspector", new InspectorPanel(this));
        layout.fillTab("code", new CodePanel(this, layout.tab("code")));
        layout.fillTab("problems", problems);
        layout.fillTab("events", new EventLog(state));
        new CurvePicker(this);
        NodeSearch search = new NodeSearch(state);
        NodesPanel nodes = new NodesPanel(this, search);
        StagePanel stagePanel = new StagePanel(this);
        TimelinePanel timeline = new TimelinePanel(this, search);
        layout.overlay().setSelectedBlocks(timeline.selectedBlocks());
        trackPointer(nodes, Panel.NODES);
        trackPointer(stagePanel, Panel.STAGE);
        trackPointer(timeline, Panel.TIMELINE);
        layout.mount("topTools", new AnimationChooser(state), new ChainControls(this), stagePanel.tools());
        Node export = CommandControls.textButton(state, Exporting.COMMAND, TEXT.get("export.button"));
        layout.mount(
                "topActions",
                CommandControls.iconButton(state, EditCommands.UNDO),
                CommandControls.iconButton(state, EditCommands.REDO),
                Styled.as(export, Styles.ACCENT));
        layout.mount("nodesHost", nodes);
        layout.host("stage").setCenter(stagePanel);
        layout.host("timeline").setTop(new TransportBar(state, new SoundControls(state, settings), timeline.tools()));
        layout.host("timeline").setCenter(new BorderPane(timeline, timeline.motionBar(), null, null, null));
        layout.mount(
                "statusHost",
                new StatusLine(
                        state,
                        new PanelCommands(state, layout, panels, memory::resetLayout).buttons(),
                        assets.loadingIndicator(),
                        new EngineCommands(state, settings).button()));
    }

    /** Shared keys act on the panel under the pointer, and shared menu items on the one last used. */
    private void trackPointer(Node node, Panel panel) {
        Commands commands = state.commands();
        ObservableValue<Boolean> hasKeys = Typing.goesInto(node);
        node.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> commands.hover(panel));
        node.addEventHandler(MouseEvent.MOUSE_EXITED, event -> {
            commands.hover(null);
            state.hint().set("");
        });
        node.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            commands.use(panel);
            // Leaving a field commits it, which must happen before the click changes the selection.
            if (!hasKeys.getValue()) {
                layout.requestFocus();
            }
        });
        hasKeys.addListener((property, before, focused) -> {
            if (focused) {
                commands.use(panel);
            }
        });
    }

    private String title() {
        return TEXT.get(
                state.editing().modified().get() ? "window.title.modified" : "window.title",
                state.origin().get().name());
    }

    public void show() {
        memory.showAsLastTime();
        layout.requestFocus();
    }

    /** Opens or imports a file, or says why it cannot be opened. */
    public void open(Path file) {
        if (Importers.takes(file)) {
            imports.open(file);
        } else {
            files.open(file);
        }
    }

    private void openDropped(Path file) {
        if (Importers.isCode(file)) {
            imports.takeDropped(file);
        } else {
            open(file);
        }
    }

    /** Does what dropping these files on the window does. */
    public void drop(List<Path> dropped) {
        drops.take(dropped);
    }

    /** Plays a sample and shows the welcome bar, for a start without a file. */
    public void welcome() {
        files.openSample(Samples.NAMES.get(0));
        state.sound().playSilently();
        guide.welcome();
        memory.showCodeOnFirstRun(state.opened());
    }

    /** Offers the unsaved work of editors that did not end properly. */
    public void offerRecovery() {
        recovery.offer();
    }

    /** The handler for uncaught exceptions, which gives the user a chance to save. */
    Thread.UncaughtExceptionHandler faultReporter() {
        return new FaultReporter(state.editing(), dialogs, settings.folder().resolve("faults.log"));
    }

    /** On macOS, Cmd+Q asks again from the system's menu, even while the question about unsaved work is open. */
    private void answerCloseRequest(WindowEvent event) {
        if (!askingToClose) {
            askingToClose = true;
            try {
                mayClose = files.mayDropDocument();
            } finally {
                askingToClose = false;
            }
        }
        if (!mayClose) {
            event.consume();
        }
    }

    private void requestClose() {
        stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
    }

    @Override
    public EditorState state() {
        return state;
    }

    @Override
    public ObservableValue<Theme> theme() {
        return appearance.theme();
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public FileDialogs fileDialogs() {
        return fileDialogs;
    }

    @Override
    public Overlay overlay() {
        return layout.overlay();
    }

    @Override
    public void showPanelOf(Node control) {
        layout.areaOf(control).ifPresent(panels::show);
    }

    @Override
    public void addStylesheet(Class<?> owner, String name) {
        scene.getStylesheets().add(owner.getResource(name).toString());
    }

    @Override
    public void pickAsset(AssetChoice choice, Consumer<Asset> picked) {
        assets.pick(choice, picked);
    }

    @Override
    public void showProblems(List<Message> shown, double screenX, double screenY) {
        problems.showCard(shown, screenX, screenY);
    }
}
