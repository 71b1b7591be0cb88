package dev.kinora.editor.formats.registry;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.files.RealPaths;
import dev.kinora.editor.formats.ExportRefusal;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.OptionValues;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.Values;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * An export that a document asks to have repeated on each save. It is as the document states it, so it may name a
 * format or an option that this version lacks.
 *
 * @param to a format's id
 * @param file the path from the document's folder
 * @param animation null for the format's default
 */
public record Rerun(String to, String file, @Nullable String animation, Map<String, String> options) {

    public static Rerun of(Format format, ExportRequest request) {
        Map<String, String> options = new TreeMap<>();
        request.options().byField().forEach((option, value) -> options.put(option.name(), OptionValues.text(value)));
        return new Rerun(
                format.id(),
                PicturePaths.relative(request.assets().folder(), request.file()),
                request.chosen(),
                options);
    }

    public Format format() throws ExportRefusal {
        return Formats.named(to).orElseThrow(() -> new ExportRefusal("unknown-format", to));
    }

    /** The file, which a document may only name by a relative path: merely looking at another could reach a server. */
    public Path fileFrom(Path folder) throws ExportRefusal {
        if (file.endsWith("/")) {
            throw new ExportRefusal("names-folder", file);
        }
        try {
            Path path = folder.getFileSystem().getPath(file);
            if (path.getRoot() == null && !file.isBlank()) {
                return RealPaths.normalized(folder.resolve(path));
            }
        } catch (InvalidPathException e) {
            // It is refused like any other that cannot be used.
        }
        throw new ExportRefusal("not-relative", file);
    }

    public ExportRequest request(Document document, Assets assets) throws ExportRefusal {
        Format format = format();
        if (animation != null && document.animation(animation).isEmpty()) {
            throw new ExportRefusal("unknown-animation", animation);
        }
        Values values = Values.NONE;
        for (Map.Entry<String, String> option : options.entrySet()) {
            Values before = values;
            values = OptionValues.optionOf(format, option.getKey())
                    .flatMap(field -> OptionValues.with(before, field, option.getValue()))
                    .orElseThrow(() -> new ExportRefusal("bad-option", option.getKey(), option.getValue()));
        }
        return new ExportRequest(document, animation, assets, fileFrom(assets.folder()), values);
    }
}
