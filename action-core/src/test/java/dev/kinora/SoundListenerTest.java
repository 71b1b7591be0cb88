package dev.kinora;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kinora.engine.Director;
import dev.kinora.engine.Node;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SoundListenerTest {
    private final Director director = new Director();
    private final List<String> heard = new ArrayList<>();
    private Animator animator;

    @BeforeEach
    void load() throws ActionFileException {
        ActionFile file = ActionFile.parse("""
                {"type": "Sequence", "actions": [
                  {"type": "PlaySound", "sound": "sfx/pop.wav"},
                  {"type": "DelayTime", "duration": 0.5},
                  {"type": "PlaySound", "sound": "sfx/ding.ogg", "volume": 0.25},
                  {"type": "CallFunc", "name": "done"},
                  {"type": "DelayTime", "duration": 0.5},
                  {"type": "PlaySound", "sound": "sfx/pop.wav"}]}
                """);
        Node node = new Node();
        director.getScene().addChild(node);
        animator = new Animator(file, node).setSoundListener((path, volume) -> heard.add(path + " " + volume));
    }

    private void tick(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            director.tick(1f / 60);
        }
    }

    @Test
    void aGameHearsEachSoundOnceAndNotAsAnEvent() {
        animator.play("action").onAnyEvent((name, node) -> heard.add(name));
        assertThat(heard).isEmpty();
        tick(20);
        assertThat(heard).containsExactly("sfx/pop.wav 1.0");
        tick(60);
        assertThat(heard).containsExactly("sfx/pop.wav 1.0", "sfx/ding.ogg 0.25", "done", "sfx/pop.wav 1.0");
    }

    @Test
    void finishingFiresEventsButPlaysNoSound() {
        animator.play("action").onAnyEvent((name, node) -> heard.add(name)).finish();
        assertThat(heard).containsExactly("done");
    }

    @Test
    void seekingPlaysOnlyTheSoundsThatComeAfterwards() {
        animator.play("action").seek(0.75f);
        assertThat(heard).isEmpty();
        tick(60);
        assertThat(heard).containsExactly("sfx/pop.wav 1.0");
    }

    @Test
    void aFileListsItsSoundsOnceEach() {
        assertThat(animator.getFile().getSoundNames()).containsExactly("sfx/pop.wav", "sfx/ding.ogg");
    }

    @Test
    void aVolumeAboveOneIsRefused() {
        assertThatThrownBy(() -> ActionFile.parse("{\"type\": \"PlaySound\", \"sound\": \"a.wav\", \"volume\": 80}"))
                .hasMessageContaining("volume");
    }
}
