package dev.kinora.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.RandomDocuments;
import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.files.Origin;
import dev.kinora.internal.document.Document;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MonkeyTest extends EditorWindowTestBase {
    private static final int STEPS = Integer.getInteger("monkey.steps", 300);

    static LongStream seeds() {
        long first = Long.getLong("monkey.seed", 1);
        return LongStream.range(first, first + Long.getLong("monkey.runs", 2));
    }

    @AfterEach
    void restoreFaultHandling() {
        interact(() -> Thread.currentThread().setUncaughtExceptionHandler(null));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nothingThrowsEveryStateReopensAndUndoingAllGivesTheStart(long seed) throws Throwable {
        // Not through a file, since a random document may have errors, which would bring a question.
        interact(() -> state().open(new RandomDocuments(seed).document(), new Origin("monkey", folder, null)));
        // Some of the monkey's clicks are to come out as double clicks, as they would on a desktop.
        waitForSecondClick(500);
        Document start = document();
        Monkey monkey = new Monkey(this, seed);
        Queue<Throwable> faults = new ConcurrentLinkedQueue<>();
        interact(() -> Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> faults.add(fault)));
        Deque<String> lately = new ArrayDeque<>();
        Document checked = start;
        int states = 0;
        for (int step = 0; step < STEPS; step++) {
            lately.addFirst(monkey.step());
            String where = "seed " + seed + ", step " + step + ", after "
                    + lately.stream().limit(4).toList();
            if (!faults.isEmpty()) {
                throw new AssertionError(where, faults.peek());
            }
            // Another screen that is being previewed is not saved.
            Document now = document().onScreen(null);
            if (!now.equals(checked)) {
                assertThat(TraceComparison.reopened(now)).as(where).isEqualTo(now);
                checked = now;
                states++;
            }
        }
        assertThat(states).as("states that the monkey reached").isGreaterThan(STEPS / 10);
        interact(() -> {
            window.overlay().close();
            while (state().editing().undoLabel().isPresent()) {
                state().editing().undo();
            }
        });
        assertThat(document().onScreen(null)).isEqualTo(start);
        assertThat(onFx(() -> state().editing().modified().get())).isFalse();
    }
}
