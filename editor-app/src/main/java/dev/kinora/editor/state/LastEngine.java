package dev.kinora.editor.state;

import dev.kinora.engine.EngineProfile;

/** The engine that the user chose last, which new and imported documents get. */
public final class LastEngine {
    private static final String SETTING = "engine";

    private LastEngine() {}

    public static EngineProfile in(Settings settings) {
        return settings.text(SETTING).flatMap(EngineProfile::named).orElse(EngineProfile.DEFAULT);
    }

    public static void remember(Settings settings, EngineProfile engine) {
        settings.set(SETTING, engine.fileName());
        settings.save();
    }
}
