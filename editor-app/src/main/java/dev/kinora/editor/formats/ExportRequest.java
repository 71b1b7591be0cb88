package dev.kinora.editor.formats;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.playback.chain.Schedule;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Values;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to export, and how.
 *
 * @param document the whole document
 * @param chosen the name of the one animation asked for, or null
 * @param file where the result goes; any further files lie beside it. For text that goes elsewhere it lends its name
 * @param options values for the format's {@link Format#options()}
 * @param source the name of the document's file, without its folder, or empty
 * @param chain what pictures show in place of the one animation, or null
 */
public record ExportRequest(
        Document document,
        @Nullable String chosen,
        Assets assets,
        Path file,
        Values options,
        String source,
        @Nullable Schedule chain) {
    public ExportRequest(
            Document document, @Nullable String chosen, Assets assets, Path file, Values options, String source) {
        this(document, chosen, assets, file, options, source, null);
    }

    public ExportRequest(Document document, @Nullable String chosen, Assets assets, Path file, Values options) {
        this(document, chosen, assets, file, options, "");
    }

    /** This request for a document that is kept in that file, or in none yet. */
    public ExportRequest from(@Nullable Path documentFile) {
        String name = documentFile == null ? "" : String.valueOf(documentFile.getFileName());
        return new ExportRequest(document, chosen, assets, file, options, name, chain);
    }

    public ExportRequest playing(Schedule schedule) {
        return new ExportRequest(document, chosen, assets, file, options, source, schedule);
    }

    /** What pictures show. */
    public Schedule schedule() {
        return chain == null ? Schedule.of(animation()) : chain;
    }

    public ExportRequest {
        assets = assets.scaledFor(document);
    }

    /** The chosen animation, else all of them. */
    public List<AnimationSpec> animations() {
        return chosen == null
                ? document.animations()
                : document.animation(chosen).stream().toList();
    }

    /** The chosen animation, else the first, else one in which nothing happens. */
    public AnimationSpec animation() {
        return animations().stream().findFirst().orElseGet(() -> AnimationSpec.of("", List.of()));
    }

    /** The file's name up to its first dot, for naming a class or the files beside it. */
    public String stem() {
        return String.valueOf(file.getFileName()).replaceFirst("(?s)\\..*", "");
    }

    /** Whether an option was given a value other than its default. */
    public boolean has(Field<?> option) {
        return options.byField().containsKey(option);
    }

    public <T> T get(Field<T> option) {
        Object value = options.byField().get(option);
        return value == null ? option.fallback() : option.cast(value);
    }
}
