package dev.kinora.editor.formats.lottie;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kinora.editor.NodeJs;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** A script of {@code src/test/resources/lottie} that answers questions until it is closed or the tests end. */
final class NodeScript implements AutoCloseable {
    static final ObjectMapper JSON = new ObjectMapper();

    private final Process node;
    private final DataInputStream answers;

    NodeScript(String name) {
        node = NodeJs.start(Redirect.PIPE, Redirect.INHERIT, "src/test/resources/lottie/" + name);
        answers = new DataInputStream(node.getInputStream());
    }

    byte[] ask(Map<String, Object> question) throws IOException {
        node.getOutputStream().write((JSON.writeValueAsString(question) + "\n").getBytes(StandardCharsets.UTF_8));
        node.getOutputStream().flush();
        return answers.readNBytes(answers.readInt());
    }

    @Override
    public void close() {
        node.destroy();
    }
}
