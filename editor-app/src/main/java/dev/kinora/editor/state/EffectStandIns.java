package dev.kinora.editor.state;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.edit.document.UnsavedEffect;
import dev.kinora.editor.edit.document.UnsavedEffects;
import dev.kinora.internal.document.Document;
import dev.kinora.particles.ParticleEffect;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Has the assets show each effect with the document's unsaved changes. */
final class EffectStandIns {
    private record Shown(Assets assets, long version, List<UnsavedEffect> effects) {}

    private @Nullable Shown shown;

    void follow(Document document, Assets assets) {
        Shown wanted = new Shown(assets, assets.version(), UnsavedEffects.of(document));
        if (wanted.equals(shown)) {
            return;
        }
        Map<String, Optional<ParticleEffect>> standIns = new HashMap<>();
        if (shown != null) {
            shown.effects().forEach(effect -> standIns.put(effect.path(), Optional.empty()));
        }
        wanted.effects()
                .forEach(effect ->
                        standIns.put(effect.path(), effect.base(assets).map(effect::appliedTo)));
        shown = wanted;
        standIns.forEach((path, standIn) -> show(assets, path, standIn.orElse(null)));
    }

    private static void show(Assets assets, String path, @Nullable ParticleEffect standIn) {
        try {
            assets.showEffect(path, standIn);
        } catch (AssetException e) {
            // No file can have that path, which the checker reports for any node that names it.
        }
    }
}
