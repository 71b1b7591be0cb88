package dev.kinora.bench.editor;

import static dev.kinora.editor.formats.studio.FlatTable.argb;
import static dev.kinora.editor.formats.studio.FlatTable.floats;
import static dev.kinora.editor.formats.studio.FlatTable.table;

import dev.kinora.bench.BenchmarkWork;
import dev.kinora.bench.CpuClock;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.formats.Importer;
import dev.kinora.editor.formats.registry.Importers;
import dev.kinora.editor.formats.studio.CsbParts;
import dev.kinora.editor.formats.studio.FlatTable;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Imports a scene of sprites with eased keys of position and scale. The cost is the mean in milliseconds. */
final class StudioImporting implements BenchmarkWork {
    private static final int SPRITES = 250;
    private static final int KEYS = 20;
    private static final int FRAMES_PER_KEY = 10;
    private static final int DURATION = (KEYS - 1) * FRAMES_PER_KEY;
    private static final int WARM_UP_RUNS = 60;
    private static final int RUNS = 10;

    /** In the order of their slots in a published key. */
    private static final List<String> PROPERTIES = List.of("Position", "Scale");

    private final Path file;

    private StudioImporting(String name, byte[] content) throws IOException, BadFileException {
        file = Files.write(Scratch.folder().resolve(name), content);
        file.toFile().deleteOnExit();
        for (int run = 0; run < WARM_UP_RUNS; run++) {
            read();
        }
    }

    static StudioImporting published() throws IOException, BadFileException {
        List<FlatTable> timelines = new ArrayList<>();
        List<FlatTable> nodes = new ArrayList<>();
        for (int tag = 1; tag <= SPRITES; tag++) {
            FlatTable common = table("sprite" + tag, tag)
                    .from(7, floats(tag, tag), floats(1, 1), floats(0.5f, 0.5f), argb(-1), floats(32, 32));
            nodes.add(CsbParts.node("Sprite", table(common, CsbParts.picture(Documents.SPRITE))));
            for (String property : PROPERTIES) {
                FlatTable[] keys = new FlatTable[KEYS];
                for (int key = 0; key < KEYS; key++) {
                    keys[key] = table(key * FRAMES_PER_KEY, true, floats(key + 0.25f, tag), table(key));
                }
                timelines.add(CsbParts.timeline(tag, property, PROPERTIES.indexOf(property), keys));
            }
        }
        return new StudioImporting(
                "scene.csb",
                CsbParts.file(table(DURATION, 1f, timelines), List.of(), nodes).bytes());
    }

    static StudioImporting saved() throws IOException, BadFileException {
        StringBuilder timelines = new StringBuilder();
        StringBuilder nodes = new StringBuilder();
        for (int tag = 1; tag <= SPRITES; tag++) {
            nodes.append("""
                    <AbstractNodeData Name="sprite%1$s" ActionTag="%1$s" ctype="SpriteObjectData">
                    <Position X="%1$s" Y="%1$s"/><Scale ScaleX="1" ScaleY="1"/><AnchorPoint ScaleX="0.5" ScaleY="0.5"/>
                    <CColor A="255" R="255" G="255" B="255"/><Size X="32" Y="32"/><FileData Type="Normal" Path="%2$s"/>
                    </AbstractNodeData>
                    """.formatted(tag, Documents.SPRITE));
            for (String property : PROPERTIES) {
                timelines.append("<Timeline ActionTag=\"%s\" Property=\"%s\">\n".formatted(tag, property));
                for (int key = 0; key < KEYS; key++) {
                    timelines.append("<Frame FrameIndex=\"%s\" X=\"%s\" Y=\"%s\"><EasingData Type=\"%s\"/></Frame>\n"
                            .formatted(key * FRAMES_PER_KEY, key + 0.25f, tag, key));
                }
                timelines.append("</Timeline>\n");
            }
        }
        String xml = """
                <GameFile><Content><Content><Animation Duration="%s" Speed="1">%s</Animation>
                <ObjectData Name="Node"><Children>%s</Children></ObjectData></Content></Content></GameFile>
                """.formatted(DURATION, timelines, nodes);
        return new StudioImporting("scene.csd", xml.getBytes(StandardCharsets.UTF_8));
    }

    private Document read() throws BadFileException {
        return Importers.read(file, Importer.folderOf(file)).document();
    }

    @Override
    public double measure() throws BadFileException {
        long start = CpuClock.nanos();
        for (int run = 0; run < RUNS; run++) {
            read();
        }
        return (CpuClock.nanos() - start) / 1e6 / RUNS;
    }

    @Override
    public double[] sampleValues() throws BadFileException {
        return new double[] {DocumentWriter.write(read()).hashCode()};
    }
}
