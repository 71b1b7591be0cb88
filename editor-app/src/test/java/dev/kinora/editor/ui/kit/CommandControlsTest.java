package dev.kinora.editor.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.ui.EditorWindowTestBase;
import java.util.List;
import javafx.scene.control.Tooltip;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

class CommandControlsTest extends EditorWindowTestBase {
    @Test
    void theFirstHoverOverAButtonShowsItsCommandAndKey() {
        moveTo("#file-export");
        waitUntil(() -> !tips().isEmpty());

        assertThat(onFx(CommandControlsTest::tips)).singleElement().asString().contains("Export", "+E)");
    }

    private static List<String> tips() {
        return Window.getWindows().stream()
                .filter(Tooltip.class::isInstance)
                .map(tip -> ((Tooltip) tip).getText())
                .toList();
    }
}
