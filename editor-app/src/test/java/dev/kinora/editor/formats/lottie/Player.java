package dev.kinora.editor.formats.lottie;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kinora.editor.NodeJs;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;

/** A Lottie player, running in Node. */
final class Player implements AutoCloseable {
    private final NodeScript script;
    private final Path file;
    private JsonNode facts;

    private Player(String script, Path folder) {
        this.script = new NodeScript(script);
        file = folder.resolve("played.json");
    }

    static Player skottie(Path folder) {
        NodeJs.module("canvaskit-wasm");
        return new Player("skottie.js", folder);
    }

    static Player lottieWeb(Path folder) {
        NodeJs.module("lottie-web");
        NodeJs.module("@napi-rs/canvas");
        return new Player("web.js", folder);
    }

    /** Returns the size, rate, length and markers that the player finds. */
    JsonNode load(JsonNode lottie) throws IOException {
        NodeScript.JSON.writeValue(file.toFile(), lottie);
        facts = NodeScript.JSON.readTree(script.ask(Map.of("file", file.toString())));
        return facts;
    }

    BufferedImage show(double frame) throws IOException {
        IntBuffer rgba = ByteBuffer.wrap(script.ask(Map.of("frame", frame))).asIntBuffer();
        int width = facts.get("width").asInt();
        int height = facts.get("height").asInt();
        int[] argb = new int[width * height];
        Arrays.setAll(argb, at -> Integer.rotateRight(rgba.get(at), Byte.SIZE));
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, width, height, argb);
        return image;
    }

    @Override
    public void close() {
        script.close();
    }
}
