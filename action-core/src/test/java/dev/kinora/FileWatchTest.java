package dev.kinora;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.engine.Node;
import dev.kinora.internal.Warnings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class FileWatchTest extends GameFixture {
    private static final String TEXT = MOVE.replace('\'', '"');

    @RegisterExtension
    final Warnings warnings = new Warnings();

    private final Node hero = child(scene, "Hero");
    private Path path;
    private Animator animator;

    @BeforeEach
    void readTheFile(@TempDir Path folder) throws IOException {
        path = Files.writeString(folder.resolve("move.json"), TEXT);
        animator = new Animator(ActionFile.read(path), hero);
    }

    private float distance() {
        animator.reset();
        animator.play("action").finish();
        return hero.getPositionX();
    }

    @Test
    void seesARenameOfTheSameSizeAndTimeUntilItIsClosed() throws IOException {
        FileWatch watch = animator.watch(path, director, () -> log.add("now " + distance()));
        tick(2);
        Path saved = Files.writeString(path.resolveSibling("new"), TEXT.replace("100", "200"));
        Files.setLastModifiedTime(saved, Files.getLastModifiedTime(path));
        Files.move(saved, path, StandardCopyOption.ATOMIC_MOVE);
        tick(3);
        watch.close();
        Files.writeString(path, TEXT);
        tick(3);
        assertThat(log).containsExactly("now 200.0");
    }

    @Test
    void aBrokenOrMissingFileKeepsTheOldAnimationsAndIsLoggedOnce() throws IOException {
        animator.watch(path, director, () -> log.add("reloaded"));
        Files.writeString(path, TEXT.substring(0, 20));
        tick(3);
        assertThat(warnings.logged).singleElement().asString().contains("move.json:1");
        Files.delete(path);
        tick(3);
        assertThat(warnings.logged).hasSize(2);
        assertThat(distance()).isEqualTo(100);
        Files.writeString(path, TEXT);
        tick(1);
        assertThat(log).isEmpty();
        Files.writeString(path, TEXT.replace("100", "7"));
        tick(1);
        assertThat(distance()).isEqualTo(7);
    }

    @Test
    void aCallbackThatFailsDoesNotEndTheGame() throws IOException {
        animator.watch(path, director, () -> animator.play("renamed"));
        Files.writeString(path, TEXT.replace("100", "7"));
        tick(2);
        assertThat(warnings.logged).singleElement().asString().contains("callback failed");
    }
}
