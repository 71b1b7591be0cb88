package dev.kinora.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.ChainedDocuments;
import dev.kinora.editor.Trees;
import dev.kinora.editor.playback.chain.ChainLink;
import dev.kinora.editor.playback.chain.Chains;
import dev.kinora.internal.json.DocumentWriter;
import java.io.IOException;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

class ChainWindowTest extends EditorWindowTestBase {
    @Test
    void twoClicksChainAnAnimationAndTheChainFollowsARename() throws IOException {
        open(DocumentWriter.write(ChainedDocuments.of("hit", "C", "walk", "RepeatForever(A)")));
        clickOn("#chain-chooser");
        settle();
        assertThat(lookup("#chain-after-walk").queryButton().isDisabled()).isTrue();
        clickOn("#chain-over-walk");
        settle();
        assertThat(lookup("#chain-chooser").queryButton().getText()).isEqualTo("Over walk");
        assertThat(onFx(() -> state().posing().pose().position(0).x())).isCloseTo(130, within(0.01f));

        clickOn("#animation-chainTime");
        enter("15f");
        run("animation.scale");
        enter("50%");
        assertThat(animation().tracks()).isEqualTo(Trees.tracks("ScaleTo(0.5, 2)"));
        run("animation.next");
        run("animation.rename");
        enter("run");
        assertThat(Chains.all(document())).containsExactly(new ChainLink("hit", ChainLink.Mode.OVER, "run", 0.25));

        run("animation.reverse");
        waitUntil(() -> state().editing().animation().name().equals("runReversed"));
        for (int step = 0; step < 5; step++) {
            run(EditCommands.UNDO);
        }
        assertThat(onFx(() -> state().editing().modified().get())).isFalse();
    }

    @Test
    void theTopBarFitsTheNarrowestWindowWithATimedChain() throws IOException {
        open(DocumentWriter.write(ChainedDocuments.of("hit", "C", "walk", "RepeatForever(A)")));
        clickOn("#chain-chooser");
        settle();
        clickOn("#chain-over-walk");
        settle();
        Node bar = lookup(".top-bar").query();
        Node time = lookup("#animation-chainTime").query();
        assertThat(onFx(time::isVisible)).isTrue();

        interact(() -> stage.setWidth(stage.getMinWidth()));
        settle();
        assertThat(onFx(() -> bar.minWidth(-1))).isLessThanOrEqualTo(stage.getMinWidth());
    }

    private void run(String command) {
        interact(() -> state().commands().run(command));
    }
}
