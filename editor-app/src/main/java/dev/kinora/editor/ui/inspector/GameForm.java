package dev.kinora.editor.ui.inspector;

import dev.kinora.editor.edit.document.ContentScaling;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.edit.document.ResourceFolder;
import dev.kinora.editor.edit.document.RootEdits;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.LastEngine;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.fields.Editor;
import dev.kinora.editor.ui.kit.fields.Editors;
import dev.kinora.editor.ui.kit.fields.FieldBinding;
import dev.kinora.editor.ui.kit.fields.Form;
import dev.kinora.editor.ui.kit.fields.NumberFormat;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.GameSettings;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.text.Texts;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** What the document knows of its game: the engine, the resources folder, the scale of the art, and the root node. */
final class GameForm {
    private static final Texts TEXT = Texts.of(GameForm.class);

    private final WindowServices window;
    private final Editing editing;

    GameForm(WindowServices window) {
        this.window = window;
        editing = window.state().editing();
    }

    Object layoutKey() {
        NodeTree nodes = editing.document().nodes();
        return List.of(isShown(), nodes.roots().size() == 1 ? nodes.get(0).id() : "");
    }

    private boolean isShown() {
        return editing.selection().equals(Selection.NONE);
    }

    void fill(Form form) {
        if (isShown()) {
            form.heading(Icons.of("mdi2g-gamepad-variant-outline"), TEXT.get("game"));
            form.add(Tips.titled(GameSettings.ENGINE, engine(form)));
            form.add(Tips.titled(GameSettings.RESOURCES, resources(form)));
            form.add(Tips.titled(GameSettings.CONTENT_SCALE, contentScale(form)));
            form.add(Tips.titled(NodeFields.ROOT, root(form)));
            form.note(TEXT.get("empty"));
        }
    }

    private Editor engine(Form form) {
        FieldBinding<EngineProfile> binding = bind(GameSettings.ENGINE, Document::engine, (document, engine) -> {
            LastEngine.remember(window.settings(), engine);
            return document.withEngine(engine);
        });
        return form.editors()
                .choice("game-engine", binding, () -> List.of(EngineProfile.values()), EngineProfile::title)
                .withRoomForTool();
    }

    private Editor resources(Form form) {
        FieldBinding<String> binding = bind(
                GameSettings.RESOURCES,
                document -> document.settings().get(GameSettings.RESOURCES),
                (document, typed) -> ResourceFolder.set(document, folder(), typed));
        Runnable choose = () -> window.fileDialogs()
                .folder(TEXT.get("resources.choose"), ResourceFolder.of(editing.document(), folder()))
                .ifPresent(chosen -> binding.set(PicturePaths.relative(folder(), chosen)));
        return form.editors()
                .text("game-resources", binding, TEXT.get("resources.none"))
                .with(Editors.toolButton(
                        "game-resources-choose", "mdi2f-folder-open-outline", TEXT.get("resources.choose"), choose));
    }

    private Path folder() {
        return window.state().origin().get().folder();
    }

    private Editor contentScale(Form form) {
        Field<Float> field = GameSettings.CONTENT_SCALE;
        FieldBinding<Float> binding = bind(
                field,
                document -> document.settings().get(field),
                (document, scale) -> ContentScaling.to(
                        document, scale, window.state().preview().assets()));
        NumberFormat format =
                NumberFormat.decimal(0.05).between(field.min(), field.max()).withUnit("×");
        return form.editors().number("game-contentScale", binding, format).withRoomForTool();
    }

    /** A sole top-level node can be the root as it is. Several need one round them. */
    private Editor root(Form form) {
        List<NodeSpec> top = editing.document().nodes().roots();
        if (top.size() != 1) {
            return new Editor(
                    CommandControls.textButton(window.state(), Commands.WRAP_IN_ROOT, TEXT.get("root.add")), () -> {});
        }
        String id = top.get(0).id();
        FieldBinding<Boolean> binding = bind(
                NodeFields.ROOT, document -> document.isRoot(id), (document, on) -> RootEdits.mark(document, id, on));
        return form.editors().flag("game-root", binding, "");
    }

    private <T> FieldBinding<T> bind(
            Field<?> field, Function<Document, T> read, BiFunction<Document, T, Document> write) {
        return FieldBinding.drafted(
                editing,
                Tips.step(field),
                () -> List.of(read.apply(editing.document())),
                (base, change) ->
                        base.withDocument(write.apply(base.document(), change.apply(read.apply(base.document())))));
    }
}
