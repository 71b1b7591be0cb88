package dev.kinora.editor.formats.lottie;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.editor.NodeJs;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Exports follow the published schema. {@link Scene#lottie} holds those of the other tests to it too. */
class LottieSchemaTest {
    @BeforeEach
    void requireTheSchema() {
        NodeJs.module(LottieSchema.PACKAGE);
    }

    @ParameterizedTest
    @MethodSource("dev.kinora.editor.SampleFiles#all")
    void everySampleIsValidWithScreenBlending(Path sample) throws Exception {
        Scene scene = Scene.allIn(sample).get(0).with(LottieFormat.SCREEN, true);

        assertThat(LottieSchema.faultsOf(NodeScript.JSON.readTree(scene.bytes())))
                .isEmpty();
    }

    @Test
    void plantedFaultsAreFound() throws Exception {
        assertFound("'fr'", file -> file.remove("fr"));
        assertFound("/layers/0/ip", file -> file.withObject("/layers/0").put("ip", "0"));
        assertFound("/layers/0/ty", file -> file.withObject("/layers/0").put("ty", 99));
        assertFound("parnet", file -> file.withObject("/layers/0").put("parnet", 1));
        assertFound("refId", file -> file.findParent("refId").put("refId", "absent"));
        assertFound("ascending", file -> file.findParent("t").put("t", 1000));
    }

    private static void assertFound(String words, Consumer<ObjectNode> fault) throws Exception {
        ObjectNode file = (ObjectNode) Features.TINT.scene().lottie();
        fault.accept(file);

        assertThat(LottieSchema.faultsOf(file)).anyMatch(found -> found.contains(words), words);
    }
}
