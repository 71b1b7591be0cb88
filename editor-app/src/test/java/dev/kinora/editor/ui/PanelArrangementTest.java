package dev.kinora.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.state.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PanelArrangementTest {
    @TempDir
    Path folder;

    private static List<PanelArea> shown(PanelArrangement panels) {
        return Stream.of(PanelArea.values()).filter(panels::shows).toList();
    }

    @Test
    void foldsOutlastMaximisingAndARestart() {
        Settings settings = new Settings(folder);
        PanelArrangement panels = new PanelArrangement(settings);
        panels.fold(PanelArea.LIBRARY);
        panels.toggleMaximised(PanelArea.TIMELINE);
        settings.save();

        PanelArrangement next = new PanelArrangement(new Settings(folder));
        assertThat(shown(next)).containsExactly(PanelArea.TIMELINE);
        next.toggleMaximised(PanelArea.TIMELINE);
        assertThat(shown(next)).hasSize(4).doesNotContain(PanelArea.LIBRARY);
    }

    @Test
    void theLastPanelStays() {
        PanelArrangement panels = new PanelArrangement(new Settings(folder));
        Stream.of(PanelArea.values()).forEach(panels::fold);

        assertThat(shown(panels)).containsExactly(PanelArea.TIMELINE);
    }
}
