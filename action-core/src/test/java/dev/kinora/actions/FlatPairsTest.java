package dev.kinora.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.easing.Curve;
import dev.kinora.easing.Curves;
import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.Director;
import dev.kinora.engine.FiniteTimeAction;
import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FlatPairsTest {
    private static final float[] DURATIONS = {0, 0, 1e-6f, 0.05f, 0.1f, 0.1f, 0.15f, 0.3f, 0.7f, -0.1f};
    private static final List<Curve> CURVES = List.of(
            Curves.BACK_IN, Curves.BACK_OUT, Curves.BOUNCE_OUT, Curves.EXPONENTIAL_IN, Curves.elasticInOut(0.3f));

    /** Writes down every call that it gets. A float's text tells all its bits. */
    private static final class Probe extends ActionInterval {
        private final int id;
        private final List<String> log;

        Probe(float duration, int id, List<String> log) {
            super(duration);
            this.id = id;
            this.log = log;
        }

        @Override
        protected void onStart(Node target) {
            log.add(id + " start");
        }

        @Override
        protected void onUpdate(Node target, float t) {
            log.add(id + " at " + t);
        }

        @Override
        protected void onUpdateAfterStop(Node target, float t) {
            log.add(id + " stopped, at " + t);
        }

        @Override
        protected void onStop(Node target) {
            log.add(id + " stop");
        }

        @Override
        public Probe clone() {
            return new Probe(getDuration(), id, log);
        }

        @Override
        public Probe reverse() {
            return new Probe(getDuration(), -id, log);
        }
    }

    /** Builds and plays one seeded tree, from flat or from nested pairs. */
    private static final class Run {
        private final Random random;
        private final boolean flat;
        private final List<String> log = new ArrayList<>();
        private int leaves;

        Run(int seed, boolean flat) {
            random = new Random(seed);
            this.flat = flat;
        }

        List<String> play() {
            ActionInterval tree = list(3);
            log.add("lasts " + tree.getDuration());
            Director director = new Director();
            director.getScene().runAction(random.nextInt(4) == 0 ? new RepeatForever(tree) : tree);
            for (int tick = 0; tick < 40; tick++) {
                director.tick(random.nextInt(8) == 0 ? 0.9f : random.nextFloat() / 10);
                log.add("running " + director.getScene().getNumberOfRunningActions());
            }
            return log;
        }

        /** Plays a long sequence at ticks that keep one length for a while, as a game's do. */
        List<String> playLongSequence() {
            List<FiniteTimeAction> actions = new ArrayList<>();
            for (int left = 20 + random.nextInt(20); left > 0; left--) {
                actions.add(action(1));
            }
            Director director = new Director();
            director.getScene()
                    .runAction(new RepeatForever(flat ? new Sequence(actions) : NestedPairs.fold(false, actions)));
            float dt = 1f / 60;
            for (int tick = 0; tick < 600; tick++) {
                dt = random.nextInt(30) == 0 ? random.nextInt(4) / 90f : dt;
                director.tick(dt);
            }
            return log;
        }

        private FiniteTimeAction action(int depth) {
            int id = ++leaves;
            return switch (random.nextInt(depth == 0 ? 4 : 12)) {
                case 0 -> new CallFunc(() -> log.add(id + " called"));
                case 1, 2, 3 -> new Probe(DURATIONS[random.nextInt(DURATIONS.length)], id, log);
                case 4 -> new ReverseTime(action(depth - 1));
                case 5 -> new Ease(CURVES.get(random.nextInt(CURVES.size())), list(depth));
                case 6 -> new Repeat(action(depth - 1), random.nextInt(4));
                case 7 -> action(depth - 1).clone();
                case 8 -> action(depth - 1).reverse();
                case 9 -> new Ease(Curves.BACK_OUT, new Repeat(list(depth), 2));
                default -> list(depth);
            };
        }

        private ActionInterval list(int depth) {
            List<FiniteTimeAction> actions = new ArrayList<>();
            for (int left = 1 + random.nextInt(5); left > 0; left--) {
                actions.add(action(depth - 1));
            }
            boolean together = random.nextBoolean();
            ActionInterval list = flat
                    ? (together ? new Spawn(actions) : new Sequence(actions))
                    : NestedPairs.fold(together, actions);
            while (random.nextInt(3) == 0) {
                list = random.nextBoolean() ? list.clone() : (ActionInterval) list.reverse();
            }
            return list;
        }
    }

    @Test
    void flatListsMakeTheVeryCallsThatNestedPairsMake() {
        for (int seed = 0; seed < 3000; seed++) {
            assertThat(new Run(seed, true).play()).as("seed %d", seed).isEqualTo(new Run(seed, false).play());
        }
    }

    @Test
    void guessingAtTheNextTicksChangesNoCall() {
        for (int seed = 0; seed < 100; seed++) {
            assertThat(new Run(seed, true).playLongSequence())
                    .as("seed %d", seed)
                    .isEqualTo(new Run(seed, false).playLongSequence());
        }
    }

    @Test
    void tenThousandChildrenBuildCloneReverseAndPlayWithoutRecursion() {
        List<FiniteTimeAction> moves = new ArrayList<>();
        for (int i = 1; i <= 10_000; i++) {
            // Each is longer than all before it, so a spawn pads every level.
            moves.add(new MoveBy(i * 1e-4f, new Vec2(1, 0)));
        }
        for (ActionInterval list : List.<ActionInterval>of(new Sequence(moves), new Spawn(moves))) {
            assertThat(distanceOf(list)).isCloseTo(10_000, within(5f));
            assertThat(distanceOf(list.clone())).isCloseTo(10_000, within(5f));
            assertThat(distanceOf(list.reverse())).isCloseTo(-10_000, within(5f));
        }
    }

    private static float distanceOf(FiniteTimeAction action) {
        Director director = new Director();
        director.getScene().runAction(action);
        for (int tick = 0; tick < 6; tick++) {
            director.tick(action.getDuration() / 4);
        }
        assertThat(director.getScene().getNumberOfRunningActions()).isZero();
        return director.getScene().getPositionX();
    }
}
