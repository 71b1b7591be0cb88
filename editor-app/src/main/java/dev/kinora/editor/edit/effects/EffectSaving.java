package dev.kinora.editor.edit.effects;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.ReadResult;
import dev.kinora.editor.assets.image.ImageFile;
import dev.kinora.editor.assets.starters.EmbeddedTextures;
import dev.kinora.editor.assets.starters.StartingEffect;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.edit.document.UnsavedEffect;
import dev.kinora.editor.edit.document.UnsavedEffects;
import dev.kinora.editor.files.AtomicFiles;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.RealPaths;
import dev.kinora.internal.document.Document;
import dev.kinora.particles.ParticleEffect;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Works out the files that a save writes for a document's unsaved effects. The changes of an effect whose file cannot be
 * read stay in the document, and that file is left alone.
 */
public final class EffectSaving {
    /**
     * What to write.
     *
     * @param afterwards turns the document, and each in its history, into one that shows the same with those files
     */
    public record Plan(Map<Path, ParticleEffect> files, UnaryOperator<Document> afterwards) {
        public void addTo(AtomicFiles batch) throws BadFileException {
            for (Map.Entry<Path, ParticleEffect> file : files.entrySet()) {
                batch.add(file.getKey(), out -> out.write(file.getValue().toPlist()));
            }
        }
    }

    private final Document document;
    private final Assets assets;
    private final List<UnsavedEffect> unsaved;
    private final List<Optional<ParticleEffect>> bases;

    /** It reads the files afresh, so that it keeps what has changed in them a moment ago. */
    public EffectSaving(Document document, Path folder) {
        this.document = UnsavedEffects.pruned(document);
        unsaved = UnsavedEffects.of(this.document);
        assets = new Assets(folder);
        bases = unsaved.stream().map(effect -> effect.base(assets)).toList();
    }

    /** The changed effects whose files Kinora did not make. */
    public List<String> foreign() {
        return pathsWhere(this::isForeign);
    }

    /** The changed effects that cannot be written, since their files cannot be read. */
    public List<String> unreadable() {
        return pathsWhere(index -> bases.get(index).isEmpty());
    }

    private boolean isForeign(int index) {
        return !unsaved.get(index).isNew()
                && bases.get(index)
                        .filter(base -> !StartingEffect.isSigned(base))
                        .isPresent();
    }

    private List<String> pathsWhere(IntPredicate test) {
        return IntStream.range(0, unsaved.size())
                .filter(test)
                .mapToObj(index -> unsaved.get(index).path())
                .toList();
    }

    /** The document naming only files that exist: a copy's original, and nothing for a starting effect. */
    public Document withFilesOnly() {
        Document result = document;
        for (UnsavedEffect effect : unsaved) {
            if (effect.isNew()) {
                result = EffectEdits.repointed(result, UnsavedEffects.users(document, effect.path()), effect.copyOf());
            }
        }
        return result;
    }

    /**
     * Plans a save to a folder.
     *
     * @param moving rewrites a document's paths for that folder
     * @param copied the effects whose files must stay as they are, and which are saved as copies
     * @param isScratch whether a file lies where nothing is to be saved
     */
    public Plan plan(
            Path folder, UnaryOperator<Document> moving, Collection<String> copied, Predicate<Path> isScratch) {
        Document moved = moving.apply(document);
        List<UnsavedEffect> movedEffects = UnsavedEffects.of(moved);
        Map<Path, ParticleEffect> files = new LinkedHashMap<>();
        Function<Document, Document> afterwards = moving.compose(UnsavedEffects::pruned);
        for (int index = 0; index < unsaved.size(); index++) {
            UnsavedEffect effect = movedEffects.get(index);
            ParticleEffect original = bases.get(index).orElse(null);
            if (original == null) {
                continue;
            }
            Path own = RealPaths.normalized(folder.resolve(effect.path().replace('\\', '/')));
            boolean needsFolder = effect.imported() || !effect.starter().isEmpty() || isScratch.test(own);
            boolean isNew = needsFolder
                    || effect.isNew()
                    || copied.contains(unsaved.get(index).path());
            Path home = effect.imported() ? folder : EffectEdits.folderForNew(moved, folder);
            Path wanted = needsFolder ? RealPaths.normalized(home.resolve(own.getFileName())) : own;
            ParticleEffect base = wanted.equals(own) || effect.copyOf().isEmpty()
                    ? original
                    : withTextureInside(original, unsaved.get(index).copyOf());
            ParticleEffect written = isNew ? StartingEffect.signed(effect.appliedTo(base)) : effect.appliedTo(base);
            String path = isNew
                    ? freePath(moved, folder, PicturePaths.relative(folder, wanted), effect, written, files.keySet())
                    : effect.path();
            Path file = RealPaths.normalized(folder.resolve(path.replace('\\', '/')));
            // Nodes may spell one file in two ways, and the changes made under each belong in it.
            ParticleEffect merged = files.merge(file, written, (earlier, unused) -> effect.appliedTo(earlier));
            afterwards = afterwards.andThen(each -> rebased(each, effect.path(), base, path, merged));
        }
        return new Plan(files, afterwards::apply);
    }

    /** The engine looks for a texture's file beside the effect, so a copy that lies elsewhere must carry it. */
    private ParticleEffect withTextureInside(ParticleEffect copy, String original) {
        return assets.parts().of(original).stream()
                .findFirst()
                .flatMap(file -> ReadResult.ifReadable(() -> EmbeddedTextures.embed(copy, ImageFile.open(file))))
                .orElse(copy);
    }

    /** A copy that an earlier import has written is used again. */
    private static String freePath(
            Document document,
            Path folder,
            String wanted,
            UnsavedEffect effect,
            ParticleEffect written,
            Set<Path> planned) {
        Set<String> named = PicturePaths.files(document);
        Predicate<String> writtenBefore = path -> !effect.copyOf().isEmpty()
                && new Assets(folder).savedEffect(path).equals(Optional.of(written));
        return EffectEdits.unique(
                wanted,
                path -> planned.contains(RealPaths.normalized(folder.resolve(path)))
                        || (named.contains(path) && !path.equals(effect.path()))
                        || (EffectEdits.exists(folder, path) && !writtenBefore.test(path)));
    }

    /** A document that showed changes to {@code base} shows the same, as changes to what has been written. */
    private static Document rebased(
            Document document, String from, ParticleEffect base, String to, ParticleEffect written) {
        List<String> users = UnsavedEffects.users(document, from);
        if (users.isEmpty()) {
            return document;
        }
        ParticleEffect shown = UnsavedEffects.of(document, from).appliedTo(base);
        Document cleared = UnsavedEffects.with(document, UnsavedEffect.unchanged(from));
        return UnsavedEffects.with(
                EffectEdits.repointed(cleared, users, to),
                UnsavedEffect.unchanged(to).leading(written, shown));
    }
}
