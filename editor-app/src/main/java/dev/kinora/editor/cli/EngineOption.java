package dev.kinora.editor.cli;

import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.document.Document;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The option that has a document played by another engine's rules than its own. */
final class EngineOption {
    @Option(
            names = "--engine",
            paramLabel = "NAME",
            converter = Name.class,
            description =
                    "The engine whose rules hold, in place of the document's: cocos2d-x-3.17, cocos2d-x-4 or axmol.")
    @Nullable
    EngineProfile engine;

    Document applyTo(Document document) {
        return engine == null ? document : document.withEngine(engine);
    }

    /** Reads an engine's name. */
    static final class Name implements ITypeConverter<EngineProfile> {
        @Override
        public EngineProfile convert(String text) {
            return EngineProfile.named(text)
                    .orElseThrow(() -> new TypeConversionException(
                            "'" + text + "' is not one of " + String.join(", ", EngineProfile.fileNames())));
        }
    }
}
