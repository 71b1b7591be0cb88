package dev.kinora.editor.assets.library;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.assets.files.ReadResult;
import dev.kinora.editor.assets.starters.StartingEffect;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.text.Message;
import dev.kinora.particles.ParticleEffect;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Something that a node can show or play. */
public sealed interface Asset {
    /** The name shown to the user. */
    String name();

    /** How a document names it. For a strip, that of its first picture. */
    String path();

    /** Why it cannot be shown. */
    Optional<Message> fault();

    /** A picture file, or a frame of an atlas. */
    record Still(String path, Vec2 size, Optional<Message> fault) implements Asset {
        public static Still of(String image, Assets assets) {
            return new Still(image, assets.size(image), assets.sizeFault(image));
        }

        @Override
        public String name() {
            return AssetPath.of(path).name();
        }
    }

    /**
     * Pictures that play in turn.
     *
     * @param pictures each picture once
     * @param delay the seconds that one unit of a frame lasts
     */
    record Strip(String name, List<Still> pictures, List<FrameSpec> frames, float delay) implements Asset {
        @Override
        public String path() {
            return frames.get(0).image();
        }

        @Override
        public Optional<Message> fault() {
            return pictures.stream()
                    .flatMap(picture -> picture.fault().stream())
                    .findFirst();
        }

        /** A new action that plays the strip once. */
        public ActionSpec animate() {
            return ActionSpec.of(Catalog.ANIMATE).with(Fields.FRAMES, frames).with(Fields.DELAY, delay);
        }
    }

    /** A sound file. */
    record SoundFile(String path, double seconds, Optional<Message> fault) implements Asset {
        /** It reads the file. */
        public static SoundFile of(String path, Assets assets) {
            ReadResult<Double> length = assets.sounds().seconds(path);
            return new SoundFile(
                    path,
                    Objects.requireNonNullElse(length.value(), 0.0),
                    length.fault().map(AssetException::message));
        }

        @Override
        public String name() {
            return AssetPath.of(path).fileName();
        }
    }

    /** A particle effect's file, with any unsaved changes. */
    record Effect(String path, ParticleEffect effect) implements Asset {
        @Override
        public String name() {
            return AssetPath.of(path).fileName();
        }

        @Override
        public Optional<Message> fault() {
            return Optional.empty();
        }
    }

    /** One of Kinora's own effects, which gets a file when it is used. */
    record Starter(StartingEffect effect) implements Asset {
        @Override
        public String name() {
            return effect.title();
        }

        @Override
        public String path() {
            return effect.stem() + ".plist";
        }

        @Override
        public Optional<Message> fault() {
            return Optional.empty();
        }
    }

    /** The particle effect that this is, if it is one. */
    default Optional<ParticleEffect> particles() {
        return this instanceof Starter starter
                ? Optional.of(starter.effect().effect())
                : this instanceof Effect file ? Optional.of(file.effect()) : Optional.empty();
    }

    /** A font file, or one of the system's fonts. */
    record Typeface(String path, Optional<Message> fault) implements Asset {
        @Override
        public String name() {
            return AssetPath.of(path).fileName();
        }
    }
}
