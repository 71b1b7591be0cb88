package dev.kinora.editor.assets;

import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.assets.files.ReadResult;
import dev.kinora.editor.assets.files.Remedy;
import java.util.List;
import java.util.Optional;

/** Finds why a path of the document cannot be used, whatever sort of file it names. */
record AssetFaults(LoadedAssets loaded) {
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

    /** An atlas whose list is sound may still lack its sheet. */
    Optional<AssetException> firstFrameFailure(String path) {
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

    boolean isMissing(String path) {
        if (AssetKind.isSoundFile(path)) {
            return loaded.sounds.isMissing(path);
        }
        Optional<AssetException> failure = AssetKind.isFontFile(path)
                ? loaded.typesetter.fault(path)
                : loaded.pictures.source(path).fault();
        return failure.filter(fault -> fault.remedy() == Remedy.RELINK).isPresent() && !isEffect(path);
    }
}
