package dev.kinora.editor.ui.files;

import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.edit.document.UnsavedEffects;
import dev.kinora.editor.edit.effects.EffectSaving;
import dev.kinora.editor.files.AtomicFiles;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.files.Origin;
import dev.kinora.editor.files.RealPaths;
import dev.kinora.editor.formats.registry.Reruns;
import dev.kinora.editor.state.EditorState;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.text.Texts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the open document together with its changed effects, or leaves every file as it was. */
final class DocumentSaver {
    private static final Texts TEXT = Texts.of(DocumentSaver.class);

    private final EditorState state;
    private final Dialogs dialogs;
    private final Samples samples;

    /** The effects of other programs that the user has agreed to change since the document was opened. */
    private final Set<Path> changeable = new HashSet<>();

    DocumentSaver(EditorState state, Dialogs dialogs, Samples samples) {
        this.state = state;
        this.dialogs = dialogs;
        this.samples = samples;
        state.opened().listen(changeable::clear);
    }

    /** Returns false if the user cancels. */
    boolean saveTo(Path file) throws BadFileException {
        Path from = state.origin().get().folder();
        Origin to = Origin.of(file);
        List<String> copied = new ArrayList<>();
        for (String effect : new EffectSaving(state.editing().committed(), from).foreign()) {
            Path own = RealPaths.normalized(from.resolve(effect));
            if (!changeable.contains(own) && !samples.holds(own)) {
                switch (askAbout(effect)) {
                    case YES -> copied.add(effect);
                    case NO -> changeable.add(own);
                    case CANCEL -> {
                        return false;
                    }
                }
            }
        }
        // The files may have changed while a question was open.
        Document document = state.editing().committed();
        EffectSaving effects = new EffectSaving(document, from);
        UnaryOperator<Document> moving = pathRewriter(effects.withFilesOnly(), from, to.folder());
        EffectSaving.Plan plan = effects.plan(to.folder(), moving, copied, samples::holds);
        try (AtomicFiles batch = new AtomicFiles()) {
            plan.addTo(batch);
            DocumentFile.add(
                    batch,
                    file,
                    plan.afterwards().apply(document),
                    state.editing().limits());
            batch.commit();
        }
        if (UnsavedEffects.of(document).isEmpty()) {
            state.saved(to, moving);
        } else {
            state.savedWithEffects(to, plan.afterwards(), plan.files().keySet());
        }
        state.notice(report(to, plan, effects.unreadable()));
        return true;
    }

    private Dialogs.Answer askAbout(String effect) {
        return dialogs.ask(
                TEXT.get("effect.foreign", AssetPath.of(effect).fileName()),
                TEXT.get("effect.foreign.text"),
                TEXT.get("effect.copy"),
                TEXT.get("effect.change"),
                TEXT.get("dialog.cancel"));
    }

    private static String report(Origin to, EffectSaving.Plan plan, List<String> unreadable) {
        if (!unreadable.isEmpty()) {
            return TEXT.get("effect.unwritten", to.name(), String.join(", ", unreadable));
        }
        Stream<String> effects = plan.files().keySet().stream().map(file -> String.valueOf(file.getFileName()));
        return TEXT.get(
                "save.done", Stream.concat(Stream.of(to.name()), effects).collect(Collectors.joining(", ")));
    }

    /** Rewrites a document's art and export paths for a save to another folder. A sample's art is copied instead. */
    private UnaryOperator<Document> pathRewriter(Document document, Path from, Path to) throws BadFileException {
        if (from.equals(to)) {
            return UnaryOperator.identity();
        }
        UnaryOperator<Document> art = samples.isFolder(from) && samples.copyArt(document, to)
                ? UnaryOperator.identity()
                : PicturePaths.moving(from, to);
        return moving -> Reruns.moved(art.apply(moving), from, to);
    }
}
