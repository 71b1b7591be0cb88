package dev.kinora.editor.formats.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.formats.Imported;
import dev.kinora.editor.formats.registry.Importers;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.text.Message;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;

/** Writes small Studio projects. Their XML may use {@code '} for {@code "}. */
abstract class CsdTestBase {
    @TempDir
    Path folder;

    static String file(String animation, String timelines, String ranges, String nodes) {
        return """
                <GameFile>
                <PropertyGroup Type='Node' Version='3.10.0.0'/><Content><Content>
                <Animation %s>%s</Animation><AnimationList>%s</AnimationList>
                <ObjectData Name='Node' ctype='GameNodeObjectData'><Children>
                %s
                </Children></ObjectData></Content></Content></GameFile>
                """.formatted(animation, timelines, ranges, nodes);
    }

    /** A file of 60 frames at full speed, with no ranges. Its nodes start on line 5. */
    static String file(String timelines, String nodes) {
        return file("Duration='60' Speed='1.0000'", timelines, "", nodes);
    }

    static String node(String type, String name, String attributes, String inside) {
        return "<AbstractNodeData Name='%s' %s ctype='%sObjectData'>%s</AbstractNodeData>"
                .formatted(name, attributes, type, inside);
    }

    static String sprite(String name, int tag, String picture) {
        return node("Sprite", name, "ActionTag='" + tag + "'", picture("FileData", picture));
    }

    static String nest(String name, int tag, String file, String attributes) {
        return node("ProjectNode", name, "ActionTag='" + tag + "' " + attributes, picture("FileData", file));
    }

    static String picture(String element, String path) {
        return "<%s Type='Normal' Path='%s' Plist=''/>".formatted(element, path);
    }

    static String timeline(int tag, String property, String... keys) {
        return "<Timeline ActionTag='%d' Property='%s'>%s</Timeline>".formatted(tag, property, String.join("", keys));
    }

    static String key(int frame, String attributes) {
        return "<Frame FrameIndex='%d' %s/>".formatted(frame, attributes);
    }

    static String range(String name, int first, int last) {
        return "<AnimationInfo Name='%s' StartIndex='%d' EndIndex='%d'/>".formatted(name, first, last);
    }

    Path write(String name, String xml) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, xml.replace('\'', '"'));
    }

    void png(String name, int width, int height) throws IOException {
        ImageIO.write(
                new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB),
                "png",
                write(name, "").toFile());
    }

    Imported read(Path file) throws BadFileException {
        return Importers.read(file, folder);
    }

    Imported imported(String xml) throws IOException, BadFileException {
        return read(write("main.csd", xml));
    }

    Message refusal(Path file) {
        return assertThatExceptionOfType(BadFileException.class)
                .isThrownBy(() -> read(file))
                .actual()
                .message();
    }

    void assertRefused(Path file, String code, String cause) {
        Message fault = refusal(file);
        assertThat(fault.code()).isEqualTo(code);
        assertThat(fault.text()).contains(cause);
    }

    static NodeSpec find(Imported imported, String id) {
        return imported.document().nodes().find(id).orElseThrow();
    }

    /** Each note as its node and code. */
    static List<String> notes(Imported imported) {
        return imported.notes().stream()
                .map(note -> (Objects.toString(note.place().node(), "") + " " + note.code()).strip())
                .toList();
    }

    AnimationFrames play(Imported imported, int animation) {
        Document document = imported.document();
        return new FrameCache(new Assets(folder))
                .framesOf(document, document.animations().get(animation));
    }
}
