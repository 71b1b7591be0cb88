package dev.kinora.editor.assets;

import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.text.Message;
import dev.kinora.particles.ParticleEffect;
import java.util.Optional;

/** Checks only what can change a trace: the sizes of pictures, and effects. */
record TracingCheck(Assets assets) implements PictureCheck {

    @Override
    public Optional<Message> fault(String image) {
        return assets.sizeFault(image);
    }

    @Override
    public Optional<Message> effectFault(String path) {
        return assets.effectFault(path);
    }

    @Override
    public Optional<ParticleEffect> knownEffect(String path) {
        return assets.knownEffect(path);
    }
}
