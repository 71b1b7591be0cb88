package dev.kinora.editor.formats.code.reading.scene;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.formats.ImportRefusal;
import dev.kinora.editor.formats.code.reading.syntax.CodeNotes;
import dev.kinora.editor.formats.code.reading.syntax.PathConstants;
import dev.kinora.editor.formats.code.reading.syntax.SourceFiles;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SourceTokens;
import dev.kinora.editor.formats.code.reading.syntax.UndecodableText;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The names that a Cocos2d-JS game gives its files in {@code resource.js}, such as {@code res.Hero_png} or {@code s_hero}. */
public final class ResourceNames {
    private static final List<String> FILES = List.of("resource.js", "resources.js", "Resource.js", "Resources.js");

    private ResourceNames() {}

    /** The paths by their names, from the nearest such file. One that cannot be read names nothing. */
    public static Map<String, String> near(Path sourceFolder, Charset encoding) {
        Optional<Path> file = ResourceSearch.upwardsFrom(sourceFolder).stream()
                .flatMap(folder -> FILES.stream().map(folder::resolve))
                .filter(Files::isRegularFile)
                .findFirst();
        if (file.isEmpty()) {
            return Map.of();
        }
        try {
            String text = UndecodableText.decode(SourceFiles.bytesOf(file.get()), encoding);
            return PathConstants.in(
                    new SourceTokens(text, SourceLanguage.JS, new CodeNotes(), new UndecodableText(text, encoding)));
        } catch (IOException | BadFileException | ImportRefusal unreadable) {
            return Map.of();
        }
    }
}
