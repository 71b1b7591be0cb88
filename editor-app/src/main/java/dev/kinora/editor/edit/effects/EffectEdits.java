package dev.kinora.editor.edit.effects;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.starters.StartingEffect;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.edit.document.ResourceFolder;
import dev.kinora.editor.edit.document.UnsavedEffect;
import dev.kinora.editor.edit.document.UnsavedEffects;
import dev.kinora.editor.edit.document.UnusedNames;
import dev.kinora.editor.files.AtomicFiles;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.Origin;
import dev.kinora.editor.files.RealPaths;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.particles.ParticleEffect;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Changes, copies and starts effects. Nothing here changes a file that exists. */
public final class EffectEdits {
    static final String EXTENSION = ".plist";

    /** A document that may name an effect by this path. */
    public record WithEffect(Document document, String path) {}

    private EffectEdits() {}

    /** Changes an effect for all the nodes that play it. One that cannot be read stays as it is. */
    public static Document change(Document document, Assets assets, String path, UnaryOperator<ParticleEffect> change) {
        UnsavedEffect earlier = UnsavedEffects.of(document, path);
        return earlier.base(assets)
                .map(base ->
                        UnsavedEffects.with(document, earlier.leading(base, change.apply(earlier.appliedTo(base)))))
                .orElse(document);
    }

    /** Gives some nodes a copy of an effect, whose file will lie beside the first, where its texture is. */
    public static Document copy(Document document, Path folder, String path, Collection<String> nodes) {
        String copy = freePath(document, folder, path);
        return repointed(
                UnsavedEffects.with(document, UnsavedEffects.of(document, path).copiedTo(copy)), nodes, copy);
    }

    /** Writes a starting effect to a new file. For a document that has no file yet, that waits for its first save. */
    public static WithEffect start(Document document, Origin origin, StartingEffect starter) throws BadFileException {
        Path wanted = folderForNew(document, origin.folder()).resolve(starter.stem() + EXTENSION);
        String path = freePath(document, origin.folder(), PicturePaths.relative(origin.folder(), wanted));
        if (origin.file() == null) {
            return new WithEffect(UnsavedEffects.with(document, UnsavedEffect.starting(path, starter)), path);
        }
        AtomicFiles.write(
                origin.folder().resolve(path), out -> out.write(starter.effect().toPlist()));
        return new WithEffect(document, path);
    }

    /** The document's own folder if the game can load from there, else the resources. */
    static Path folderForNew(Document document, Path folder) {
        Path resources = ResourceFolder.of(document, folder);
        return RealPaths.normalized(folder).startsWith(resources) ? folder : resources;
    }

    /** A path like the wanted one that no file has, and that the document does not name. */
    public static String freePath(Document document, Path folder, String wanted) {
        Set<String> named = new HashSet<>(PicturePaths.files(document));
        UnsavedEffects.of(document).forEach(effect -> named.add(effect.path()));
        return unique(wanted, path -> named.contains(path) || exists(folder, path));
    }

    static boolean exists(Path folder, String path) {
        return Files.exists(folder.resolve(path), LinkOption.NOFOLLOW_LINKS);
    }

    static String unique(String wanted, Predicate<String> taken) {
        String stem = wanted.replace('\\', '/').replaceFirst("(?i)\\.plist$", "");
        return UnusedNames.unique(stem, name -> taken.test(name + EXTENSION)) + EXTENSION;
    }

    public static Document repointed(Document document, Collection<String> nodes, String path) {
        return document.withNodes(
                document.nodes().mapAll(node -> nodes.contains(node.id()) ? node.with(NodeFields.EFFECT, path) : node));
    }
}
