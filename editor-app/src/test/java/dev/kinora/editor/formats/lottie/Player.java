package dev.kinora.editor.formats.lottie;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kinora.editor.NodeJs;
import java.awt.image.BufferedImage;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;

/** Skottie, Skia's Lottie player, running in Node. */
final class Player implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Process node;
    private final DataInputStream answers;
    private final Path file;
    private JsonNode facts;

    Player(Path folder) {
        NodeJs.module("canvaskit-wasm");
        node = NodeJs.start(Redirect.PIPE, Redirect.INHERIT, "src/test/resources/lottie/player.js");
        answers = new DataInputStream(node.getInputStream());
        file = folder.resolve("played.json");
    }

    /** Returns the size, rate, length and markers that the player finds. */
    JsonNode load(JsonNode lottie) throws IOException {
        JSON.writeValue(file.toFile(), lottie);
        facts = JSON.readTree(ask(Map.of("file", file.toString())));
        return facts;
    }

    BufferedImage show(double frame) throws IOException {
        IntBuffer rgba = ByteBuffer.wrap(ask(Map.of("frame", frame))).asIntBuffer();
        int width = facts.get("width").asInt();
        int height = facts.get("height").asInt();
        int[] argb = new int[width * height];
        Arrays.setAll(argb, at -> Integer.rotateRight(rgba.get(at), Byte.SIZE));
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, width, height, argb);
        return image;
    }

    private byte[] ask(Map<String, Object> question) throws IOException {
        node.getOutputStream().write((JSON.writeValueAsString(question) + "\n").getBytes(StandardCharsets.UTF_8));
        node.getOutputStream().flush();
        return answers.readNBytes(answers.readInt());
    }

    @Override
    public void close() {
        node.destroy();
    }
}
