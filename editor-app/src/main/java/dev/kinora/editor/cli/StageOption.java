package dev.kinora.editor.cli;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.StageSpec;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The option that gives a document another size of stage. */
final class StageOption {
    @Option(
            names = "--stage",
            paramLabel = "WxH",
            converter = Size.class,
            description = "The stage's size, such as 1280x720, which values from the screen and Follow use.")
    @Nullable
    Vec2 size;

    Document applyTo(Document document) {
        return size == null ? document : document.withStage(document.stage().withSize(size));
    }

    static final class Size implements ITypeConverter<Vec2> {
        @Override
        public Vec2 convert(String text) {
            return StageSpec.parseSize(text)
                    .orElseThrow(() -> new TypeConversionException(
                            "'" + text + "' is not a size: give a width and a height from 1 to " + StageSpec.MAX_SIDE
                                    + ", such as 1280x720"));
        }
    }
}
