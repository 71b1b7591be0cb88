package dev.kinora.editor.formats;

import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.spec.Field;
import java.util.Optional;

/** The option that names the engine which will run an export. */
public final class TargetEngine {
    public static final Field<String> OPTION =
            Field.choice("engine", EngineProfile.fileNames()).optional();

    private TargetEngine() {}

    /** The engine that a request names, if it does. */
    public static Optional<EngineProfile> named(ExportRequest request) {
        return request.has(OPTION) ? EngineProfile.named(request.get(OPTION)) : Optional.empty();
    }

    /** The engine that a request names, or else its document's. */
    public static EngineProfile of(ExportRequest request) {
        return named(request).orElse(request.document().engine());
    }
}
