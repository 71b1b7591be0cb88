package dev.kinora.editor.formats;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kinora.internal.json.JsonText;
import dev.kinora.internal.json.Members;
import dev.kinora.internal.json.UnreadableFileException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells what a file on disk holds, from its name and its first bytes. */
public final class FileContents {
    /** What exported code, PNG frames and GIFs say of themselves. */
    public static final String SIGNATURE = "Exported by Kinora";

    private static final int HEAD_BYTES = 4096;
    private static final Pattern CODE_HEADER =
            Pattern.compile("(\u00ef\u00bb\u00bf)?\\s*((//|--) The stage is .*\\s+)?(//|--) " + SIGNATURE + " for ");
    private static final Pattern SOURCE_NAME = Pattern.compile("(?is).*\\.(c|cc|cpp|cxx|c\\+\\+|h|hh|hpp|hxx|h\\+\\+"
            + "|inc|inl|ipp|tpp|m|mm|lua|js|jsx|mjs|cjs|ts|tsx|mts|cts|java|kt|kts|groovy|gradle|scala|cs|swift|go|rs"
            + "|dart|py|rb|php|sh|bat|cmd|ps1|cmake|mk|glsl|vert|frag|vsh|fsh|html|css|csd)");
    private static final Pattern VERSION_MEMBER = Pattern.compile("\"" + Members.VERSION + "\"\\s*:\\s*\\d");
    private static final Pattern TARGETS_MEMBER = Pattern.compile("\"" + Members.TARGETS + "\"\\s*:\\s*\\{");

    private FileContents() {}

    /** The first bytes, each as one character. */
    public static String head(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1);
        }
    }

    /** The header counts only at the very top, since exported code may have been pasted into a user's own. */
    public static boolean isExportedCode(Path file) throws IOException {
        return CODE_HEADER.matcher(head(file)).lookingAt();
    }

    static boolean isHandWrittenSource(Path file) throws IOException {
        return (SOURCE_NAME.matcher(file.toString()).matches() || head(file).startsWith("#!")) && !isExportedCode(file);
    }

    static boolean isActionJson(Path file) throws IOException {
        return jsonOf(file).filter(FileContents::isActionJson).isPresent();
    }

    /** Under any name, of any version, and also when it is broken, as by a merge. */
    static boolean isDocument(Path file) throws IOException {
        boolean namedSo = file.toString().toLowerCase(Locale.ROOT).endsWith(".kinora.json");
        Optional<JsonNode> json = jsonOf(file);
        if (json.isPresent()) {
            return (namedSo || json.get().has(Members.VERSION)) && !isActionJson(json.get());
        }
        String head = head(file);
        return namedSo
                || (VERSION_MEMBER.matcher(head).find()
                        && !TARGETS_MEMBER.matcher(head).find());
    }

    private static boolean isActionJson(JsonNode json) {
        return json.has(Members.VERSION) && json.path(Members.TARGETS).isObject() && !json.has(Members.NODES);
    }

    private static Optional<JsonNode> jsonOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Optional.of(JsonText.parse(JsonText.readBytes(in)));
        } catch (UnreadableFileException notJson) {
            return Optional.empty();
        }
    }
}
