package dev.kinora.editor.state;

import dev.kinora.editor.files.AtomicFiles;
import dev.kinora.editor.files.BadFileException;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** What the editor remembers between runs. A failure to read or write the file is only logged. */
public final class Settings {
    private static final System.Logger LOG = System.getLogger(Settings.class.getName());

    private final Path folder;
    private final Path file;
    private final Properties values = new Properties();

    public Settings(Path folder) {
        this.folder = folder;
        this.file = folder.resolve("settings.properties");
        if (Files.exists(file)) {
            try (Reader reader = Files.newBufferedReader(file)) {
                values.load(reader);
            } catch (IOException | IllegalArgumentException e) {
                LOG.log(System.Logger.Level.WARNING, "Could not read " + file + ": " + e.getMessage());
            }
        }
    }

    /** The folder for the editor's own files. */
    public Path folder() {
        return folder;
    }

    public Optional<String> text(String key) {
        return Optional.ofNullable(values.getProperty(key));
    }

    public double number(String key, double otherwise) {
        try {
            return text(key).map(Double::valueOf).filter(Double::isFinite).orElse(otherwise);
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }

    public boolean flag(String key, boolean otherwise) {
        return text(key).map(Boolean::valueOf).orElse(otherwise);
    }

    /** Sets a value, which reaches the disk with the next {@link #save()}. */
    public void set(String key, Object value) {
        values.setProperty(key, value.toString());
    }

    /** A boolean property that starts with its saved value, and updates the setting when it changes. */
    public BooleanProperty remembered(String key, boolean initially) {
        BooleanProperty property = new SimpleBooleanProperty(flag(key, initially));
        property.addListener((changed, before, now) -> set(key, now));
        return property;
    }

    public void save() {
        try {
            StringWriter text = new StringWriter();
            values.store(text, null);
            AtomicFiles.write(file, text.toString());
        } catch (IOException | BadFileException e) {
            LOG.log(System.Logger.Level.WARNING, "Could not write " + file + ": " + e.getMessage());
        }
    }
}
