package dev.kinora.bench.engine;

/** The three-block crowd as one loop over an array. It can play nothing else, so it is a floor and not a rival. */
final class FlatCrowd implements Crowd {
    private static final int TIME = 0;
    private static final int ROUNDS = 1;
    private static final int X = 2;
    private static final int Y = 3;
    private static final int ROTATION = 4;
    private static final int SCALE = 5;
    private static final int OPACITY = 6;
    private static final int STRIDE = 7;
    private static final float BACK = 1.70158f;

    private final float[] state;

    FlatCrowd(int nodes) {
        state = new float[nodes * STRIDE];
        tick(0);
    }

    @Override
    public void tick(float dt) {
        for (int node = 0, at = 0; at < state.length; node++, at += STRIDE) {
            float time = state[at + TIME] + dt / Crowd.blockSeconds(node);
            if (time >= KINDS) {
                time -= KINDS;
                state[at + ROUNDS]++;
            }
            state[at + TIME] = time;
            if (time < 1) {
                show(at, (1 - (float) Math.cos(Math.PI * time)) / 2, time, 0, 0);
            } else if (time < 2) {
                float u = time - 2;
                show(at, 1, 1, u * u * ((BACK + 1) * u + BACK) + 1, time - 1);
            } else {
                float left = KINDS - time;
                show(at, left, 1, left, left);
            }
        }
    }

    private void show(int at, float moved, float turned, float grown, float faded) {
        state[at + X] = 100 * moved;
        state[at + Y] = 50 * moved;
        state[at + ROTATION] = 90 * (state[at + ROUNDS] + turned);
        state[at + SCALE] = 1 + grown / 2;
        state[at + OPACITY] = 1 - faded / 2;
    }

    @Override
    public Look look(int node) {
        int at = node * STRIDE;
        return new Look(state[at + X], state[at + Y], state[at + ROTATION], state[at + SCALE], state[at + OPACITY]);
    }
}
