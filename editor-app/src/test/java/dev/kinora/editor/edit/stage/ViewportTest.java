package dev.kinora.editor.edit.stage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewportTest {
    @Test
    void anAreaThatReachesPastTheStageIsFittedWhole() {
        Viewport view = Viewport.fitting(new Extent(new Vec2(-100, -50), new Vec2(200, 100)), 632, 332);

        assertThat(view.toPanel(new Vec2(-100, -50))).isEqualTo(new Vec2(16, 316));
        assertThat(view.toPanel(new Vec2(200, 100))).isEqualTo(new Vec2(616, 16));
    }

    @ParameterizedTest
    @CsvSource({"0, 0, true", "-200, 90, true", "100, 100, false", "480, 320, false", "-900, 90, false"})
    void nodesMayLieRoundTheOrigin(float x, float y, boolean expected) {
        NodeSpec node = NodeSpec.of("a", NodeKind.RECT).with(NodeFields.POSITION, new Vec2(x, y));

        assertThat(Extent.liesRoundOrigin(Document.EMPTY.withNodes(new NodeTree(List.of(node)))))
                .isEqualTo(expected);
    }
}
