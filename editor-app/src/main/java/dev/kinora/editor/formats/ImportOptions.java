package dev.kinora.editor.formats;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What the user says about an import, beyond its file. An importer takes what applies to its kind of file.
 *
 * @param stage the size of the document's stage, or null for the importer to choose it
 * @param encoding that of source code
 * @param resources the folder from which the game loads files, or null for the importer to look for it
 * @param likelyResources a folder to try if those near the file lack its art
 * @param onto the document that source code is added to, or null for a new one
 */
public record ImportOptions(
        @Nullable Vec2 stage,
        Charset encoding,
        @Nullable Path resources,
        @Nullable Path likelyResources,
        @Nullable PlacedDocument onto) {
    public static final ImportOptions DEFAULT = new ImportOptions(null, StandardCharsets.UTF_8, null, null, null);

    /** A document, and the folder that its paths start from. */
    public record PlacedDocument(Document document, Path folder) {}

    public ImportOptions withStage(@Nullable Vec2 size) {
        return new ImportOptions(size, encoding, resources, likelyResources, onto);
    }

    public ImportOptions withEncoding(Charset charset) {
        return new ImportOptions(stage, charset, resources, likelyResources, onto);
    }

    public ImportOptions withResources(@Nullable Path folder) {
        return new ImportOptions(stage, encoding, folder, likelyResources, onto);
    }

    public ImportOptions withLikelyResources(@Nullable Path folder) {
        return new ImportOptions(stage, encoding, resources, folder, onto);
    }

    public ImportOptions onto(Document document, Path folder) {
        return new ImportOptions(stage, encoding, resources, likelyResources, new PlacedDocument(document, folder));
    }
}
