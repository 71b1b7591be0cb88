package dev.kinora.editor.formats.lottie;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.pictures.FrameSequence;
import dev.kinora.editor.paint.FramePainter;
import dev.kinora.engine.Rgb;
import dev.kinora.internal.document.StageSpec;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Writes the file a layer at a time. */
final class LottieFile {
    /** Players read keys without an end value from this version of the After Effects exporter on. */
    private static final String VERSION = "5.7.0";

    /** How a file of this class begins. Other programs put the name after the size, and the markers at the end. */
    static final Pattern START = Pattern.compile(
            "\\{\"v\":\"" + Pattern.quote(VERSION)
                    + "\",\"nm\":\".*?\",\"fr\":[\\d.]+,\"ip\":0,\"op\":\\d+,\"w\":\\d+,\"h\":\\d+,\"markers\":\\[",
            Pattern.DOTALL);

    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
            .build();

    private final ExportRequest request;
    private final SceneSamples samples;
    private final Runnable step;
    private final EmbeddedImages images = new EmbeddedImages();
    private final Precompositions precompositions = new Precompositions();

    /** {@code step} is run for each node and each picture. */
    LottieFile(ExportRequest request, SceneSamples samples, Runnable step) {
        this.request = request;
        this.samples = samples;
        this.step = step;
    }

    void writeTo(OutputStream out) throws IOException {
        StageSpec stage = request.document().stage();
        try (JsonGenerator json = MAPPER.createGenerator(out)) {
            json.writeStartObject();
            json.writeStringField("v", VERSION);
            json.writeStringField("nm", request.animation().name());
            json.writeNumberField("fr", stage.fps());
            json.writeNumberField("ip", 0);
            json.writeNumberField("op", samples.frames());
            json.writeNumberField("w", FramePainter.pixelsFor(stage.size().x(), 1));
            json.writeNumberField("h", FramePainter.pixelsFor(stage.size().y(), 1));
            writeMarkers(json);
            writeLayers(json, layers -> addStage(layers, stage));
            writeAssets(json);
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    private void writeMarkers(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("markers");
        for (SceneSamples.Marker marker : samples.markers) {
            json.writeTree(PropertyJson.JSON
                    .objectNode()
                    .put("tm", marker.frame())
                    .put("cm", marker.name())
                    .put("dr", 0));
        }
        json.writeEndArray();
    }

    private void addStage(LayerWriter layers, StageSpec stage) {
        DrawableLayers drawableLayers = new DrawableLayers(images, precompositions, request.get(LottieFormat.SCREEN));
        new TreeLayers(request.document().nodes(), samples.nodeSamples, drawableLayers, step).addRoots(layers, stage);
        if (!request.get(FrameSequence.TRANSPARENT)) {
            Rgb background = stage.get(StageSpec.BACKGROUND);
            SampledProperty color = new SampledProperty();
            color.put(0, background.red(), background.green(), background.blue());
            layers.add(LayerWriter.fill(
                    layers.make(LayerWriter.SHAPE, "background", LayerWriter.NONE, PropertyJson.JSON.objectNode()),
                    false,
                    Math.ceil(stage.size().x()),
                    Math.ceil(stage.size().y()),
                    LayerWriter.color(color)));
        }
    }

    private void writeAssets(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("assets");
        for (Precompositions.Pending next = precompositions.next(); next != null; next = precompositions.next()) {
            json.writeStartObject();
            json.writeStringField("id", next.id());
            writeLayers(json, next.content());
            json.writeEndObject();
        }
        images.write(json, request.assets(), step);
        json.writeEndArray();
    }

    private void writeLayers(JsonGenerator json, Consumer<LayerWriter> content) throws IOException {
        json.writeArrayFieldStart("layers");
        try {
            content.accept(new LayerWriter(samples.frames(), layer -> {
                try {
                    json.writeTree(layer);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }));
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
        json.writeEndArray();
    }
}
