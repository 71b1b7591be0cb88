package dev.kinora.editor.assets;

import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.ListFiles;
import dev.kinora.editor.assets.files.ReadResult;
import dev.kinora.editor.assets.files.Remedy;
import dev.kinora.particles.EffectException;
import dev.kinora.particles.ParticleEffect;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The particle effects of one state of the files, with those that stand in for them while they are edited. */
final class EffectFiles {
    private final PictureFiles files;
    private final Map<String, ReadResult<Path>> paths = new ConcurrentHashMap<>();
    private final Map<Path, ReadResult<ParticleEffect>> read = new ConcurrentHashMap<>();
    private volatile Map<Path, ParticleEffect> standIns = new ConcurrentHashMap<>();

    EffectFiles(PictureFiles files) {
        this.files = files;
    }

    /** Stand-ins outlast changes of the files. */
    void inherit(EffectFiles earlier) {
        standIns = earlier.standIns;
    }

    ParticleEffect effect(String path) throws AssetException {
        Path file = fileOf(path);
        ParticleEffect standIn = standIns.get(file);
        return standIn != null ? standIn : files.once(read, file, EffectFiles::read);
    }

    ParticleEffect saved(String path) throws AssetException {
        return files.once(read, fileOf(path), EffectFiles::read);
    }

    void show(String path, @Nullable ParticleEffect standIn) throws AssetException {
        standIns.compute(fileOf(path), (file, earlier) -> standIn);
    }

    private Path fileOf(String path) throws AssetException {
        if (path.isEmpty()) {
            throw new AssetException(Remedy.CHOOSE_ANOTHER, "effect.unnamed");
        }
        return paths.computeIfAbsent(path, written -> ReadResult.of(() -> files.resolve(written)))
                .get();
    }

    private static ParticleEffect read(Path file) throws AssetException {
        String name = String.valueOf(file.getFileName());
        try {
            return ParticleEffect.read(ListFiles.read(file), name);
        } catch (EffectException e) {
            String key = "effect." + e.getReason();
            throw switch (e.getReason()) {
                case BAD_XML, BAD_TAG, NO_VALUE -> new AssetException(key, e.getDetail()).onLine(file, e.getLine());
                case BAD_TEXTURE, TEXTURE_TOO_LARGE -> new AssetException(key, e.getDetail());
                case BINARY -> new AssetException(key, name);
                case NO_EFFECT -> new AssetException(Remedy.CHOOSE_ANOTHER, key, name);
                case TOO_LARGE -> new AssetException(Remedy.MAKE_SMALLER, "too-large", name, e.getDetail());
            };
        }
    }
}
