package dev.kinora.editor.edit.timeline;

import static dev.kinora.editor.edit.timeline.Bench.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Judge;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GroupingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Sequence(_1, A, _0.5, B, C)               | 0 1 | Sequence(_1, Sequence(A, _0.5, B, 'Group 1'), C)
            Spawn(A, Sequence(_0.5, B))               | 0 1 | Spawn(A, Sequence(_0.5, B), 'Group 1')
            Sequence(A, B, C)                         | 0 2 | Spawn(Sequence(_1, B), Sequence(A, _1, C, 'Group 1'))
            Sequence(Sequence(A, 'Group 1'), B)       | 2   | Sequence(Sequence(A, 'Group 1'), Sequence(B, 'Group 2'))
            RepeatForever(A)                          | 0   | RepeatForever(Sequence(A, 'Group 1'))
            A; b: B                                   | 0 1 | !group-one-container
            """)
    void groups(String before, String places, String after) {
        Bench bench = new Bench(before);
        expect(Grouping.group(bench.timeline, bench.ids(places)), after);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Sequence(_1, Spawn(A, B, 'g'), C)             | Spawn(Sequence(_1, A, C), Sequence(_1, B))
            Sequence(Sequence(_0.5, A, _0.5, 'g'), C)     | Sequence(_0.5, A, _0.5, C)
            Spawn(Spawn(A, Sequence(_1, B), 'g'), B)      | Spawn(A, Sequence(B, B))
            Ease(SineIn, Sequence(A, B, 'g'))             | !ungroup-wrapped
            Repeat(2, Sequence(A, B, 'g'))                | !ungroup-repeat
            A                                             | !not-a-group
            """)
    void ungroups(String before, String after) {
        Bench bench = new Bench(before);
        expect(Grouping.ungroup(bench.timeline, bench.ids(0)), after);
    }

    @Test
    void unrollsBlocksAndTracks() {
        Bench bench = new Bench("Sequence(Repeat(3, A), E); b: Repeat(2, Sequence(A, B))");
        expect(Grouping.unroll(bench.timeline, bench.ids(0)), "Sequence(A, A, A, E); b: Repeat(2, Sequence(A, B))");
        expect(
                Grouping.unroll(bench.timeline, List.of(bench.track(1))),
                "Sequence(Repeat(3, A), E); b: Sequence(Sequence(A, B, 'Group 1'), Sequence(A, B, 'Group 1'))");
        expect(Grouping.unroll(bench.timeline, bench.ids(1)), "!not-a-repeat");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Sequence(A, Sequence(B, Sequence(_0.25, C)))         | Sequence(A, B, _0.25, C)
            Sequence(_0.25, _0.25, A, _0, B)                     | Sequence(_0.5, A, B)
            Sequence(Spawn(A, Spawn(B, C)))                      | Spawn(A, B, C)
            Sequence(Sequence(A, Sequence(B), 'g'), Repeat(2, Sequence(C, E))) | Sequence(Sequence(A, B, 'g'), Repeat(2, Sequence(C, E)))
            Sequence(Spawn(FadeTo(1, 0), C), ScaleTo(1, 1))      | !tidy-changes-motion
            """)
    void tidies(String before, String after) {
        expect(Tidying.tidy(new Bench(before).timeline, List.of(), Judge.ASSETS), after);
    }

    @Test
    void tidyKeepsToTheSelectedTracksAndLeavesATidyOneAlone() {
        Bench bench = new Bench("Sequence(A, B); b: Sequence(Sequence(A), B)");
        assertThat(Bench.done(Tidying.tidy(bench.timeline, bench.ids(0), Judge.ASSETS))
                        .animation())
                .isSameAs(bench.timeline.animation());
    }
}
