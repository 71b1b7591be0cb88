package dev.kinora.actions;

import dev.kinora.engine.ActionInstant;
import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.FiniteTimeAction;
import dev.kinora.engine.Node;
import java.util.List;

/** Sequences and spawns as plainly nested pairs: the model that the flat ones must equal. */
final class NestedPairs {
    private NestedPairs() {}

    static ActionInterval fold(boolean together, List<FiniteTimeAction> actions) {
        ActionInterval pair = pair(together, actions.get(0), actions.size() == 1 ? new EmptyAction() : actions.get(1));
        for (int i = 2; i < actions.size(); i++) {
            pair = pair(together, pair, actions.get(i));
        }
        return pair;
    }

    private static ActionInterval pair(boolean together, FiniteTimeAction a, FiniteTimeAction b) {
        return together ? new SpawnPair(a, b) : new SequencePair(a, b);
    }

    private static final class SequencePair extends ActionInterval {
        private final FiniteTimeAction[] halves;
        private float split;
        private int last;

        SequencePair(FiniteTimeAction a, FiniteTimeAction b) {
            super(a.getDuration() + b.getDuration());
            halves = new FiniteTimeAction[] {a, b};
        }

        @Override
        protected void onStart(Node target) {
            split = halves[0].getDuration() > Math.ulp(1f) ? halves[0].getDuration() / getDuration() : 0;
            last = -1;
        }

        @Override
        protected void onUpdate(Node target, float t) {
            int found = t < split ? 0 : 1;
            float u = found == 0 ? (split == 0 ? 1 : t / split) : (split == 1 ? 1 : (t - split) / (1 - split));
            if (found == 1 && last != 1) {
                if (last == -1) {
                    startChild(halves[0], target);
                }
                halves[0].update(1);
                halves[0].stop();
            } else if (found == 0 && last == 1) {
                halves[1].update(0);
                halves[1].stop();
            }
            if (found == last && halves[found].isDone()) {
                return;
            }
            if (found != last) {
                startChild(halves[found], target);
            }
            halves[found].update(u);
            last = found;
        }

        @Override
        protected void onStop(Node target) {
            if (last != -1) {
                halves[last].stop();
            }
        }

        @Override
        public boolean isDone() {
            return super.isDone() && (!(halves[1] instanceof ActionInstant) || halves[1].isDone());
        }

        @Override
        public SequencePair clone() {
            return new SequencePair(halves[0].clone(), halves[1].clone());
        }

        @Override
        public SequencePair reverse() {
            return new SequencePair(halves[1].reverse(), halves[0].reverse());
        }
    }

    private static final class SpawnPair extends ActionInterval {
        private final FiniteTimeAction a;
        private final FiniteTimeAction b;

        SpawnPair(FiniteTimeAction a, FiniteTimeAction b) {
            super(Math.max(a.getDuration(), b.getDuration()));
            this.a = padded(a, b.getDuration());
            this.b = padded(b, a.getDuration());
        }

        private static FiniteTimeAction padded(FiniteTimeAction action, float length) {
            float own = action.getDuration();
            return own < length ? new SequencePair(action, new DelayTime(length - own)) : action;
        }

        @Override
        protected void onStart(Node target) {
            startChild(a, target);
            startChild(b, target);
        }

        @Override
        protected void onUpdate(Node target, float t) {
            a.update(t);
            b.update(t);
        }

        @Override
        protected void onUpdateAfterStop(Node target, float t) {
            onUpdate(target, t);
        }

        @Override
        protected void onStop(Node target) {
            a.stop();
            b.stop();
        }

        @Override
        public SpawnPair clone() {
            return new SpawnPair(a.clone(), b.clone());
        }

        @Override
        public SpawnPair reverse() {
            return new SpawnPair(a.reverse(), b.reverse());
        }
    }
}
