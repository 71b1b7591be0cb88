package dev.kinora.editor.assets;

import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.assets.files.ReadResult;
import dev.kinora.editor.assets.files.Remedy;
import dev.kinora.internal.text.Message;
import java.util.List;
import java.util.Optional;

/** Finds why a path of the document cannot be used, whatever sort of file it names. */
public final class AssetFaults {

    private final LoadedAssets loaded;

    AssetFaults(LoadedAssets loaded) {
        this.loaded = loaded;
    }

    /** Why a picture, a frame, a whole atlas, a font or a sound cannot be used. */
    public Optional<String> reason(String path) {
        return failure(path).map(AssetException::getMessage);
    }

    Remedy remedy(String path) {
        return failure(path)
                .or(() -> firstFrameFailure(path))
                .map(AssetException::remedy)
                .orElse(Remedy.CHOOSE_ANOTHER);
    }

    /** The path with the case that its folders, file and frame really have, if it has another. */
    public Optional<String> realSpelling(String path) {
        return ReadResult.ifReadable(() -> loaded.files.realSpelling(path)).filter(real -> !real.equals(path));
    }

    List<Message> flaws(String path) {
        boolean isFont = AssetKind.BITMAP_FONT.matches(path);
        return ReadResult.ifReadable(
                        () -> isFont ? loaded.files.bitmapFont(path).flaws() : loaded.files.flaws(path))
                .orElse(List.of());
    }

    Optional<AssetException> pictureFailure(String image) {
        ReadResult<PictureFiles.Source> found = loaded.pictures.source(image);
        PictureFiles.Source source = found.value();
        return source == null ? found.fault() : loaded.pictures.decodeFault(source.file());
    }

    Optional<AssetException> failure(String path) {
        if (AssetKind.isSoundFile(path)) {
            return loaded.sounds.fault(path);
        }
        if (AssetKind.ATLAS.matches(path) && AssetPath.of(path).frame() == null) {
            return ReadResult.of(() -> loaded.files.atlas(path)).fault().filter(fault -> !isEffect(path));
        }
        return AssetKind.isFontFile(path) ? loaded.typesetter.fault(path) : pictureFailure(path);
    }

    /** An atlas whose list is valid may still lack its sheet. */
    private Optional<AssetException> firstFrameFailure(String path) {
        return ReadResult.ifReadable(() ->
                        AssetKind.ATLAS.matches(path) ? loaded.files.atlas(path).names() : List.<String>of())
                .flatMap(names -> names.stream().findFirst())
                .flatMap(name -> loaded.pictures
                        .source(new AssetPath(path, name).toString())
                        .fault());
    }

    /** Effects and atlases share an extension. */
    boolean isEffect(String path) {
        return AssetKind.ATLAS.matches(path)
                && ReadResult.ifReadable(() -> loaded.effects.effect(path)).isPresent();
    }

    /** Whether the file that a path names is missing, in any case of its letters. It decodes no picture. */
    public boolean isMissing(String path) {
        if (AssetKind.isSoundFile(path)) {
            return loaded.sounds.isMissing(path);
        }
        Optional<AssetException> failure = AssetKind.isFontFile(path)
                ? loaded.typesetter.fault(path)
                : loaded.pictures.source(path).fault();
        return failure.filter(fault -> fault.remedy() == Remedy.RELINK).isPresent() && !isEffect(path);
    }
}
