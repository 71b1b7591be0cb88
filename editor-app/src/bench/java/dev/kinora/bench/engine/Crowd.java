package dev.kinora.bench.engine;

/**
 * Nodes that each loop for ever over a sequence of blocks, taken in turn from these three:
 *
 * <ol>
 *   <li>move by (100, 50) with a sine ease in and out, and rotate by 90 degrees;
 *   <li>scale to 1.5 with a back ease out, and fade to a half;
 *   <li>move by (-100, -50), scale to 1, and fade to opaque.
 * </ol>
 */
public interface Crowd {
    /** How many kinds of block there are. */
    int KINDS = 3;

    /** How many different durations the nodes have. */
    int PACES = 16;

    /** Builds a crowd at time 0. */
    interface Factory {
        Crowd create(int nodes, int blocks);
    }

    /** What a node looks like. Its rotation is in degrees, and its opacity runs from 0 to 1. */
    record Look(float x, float y, float rotation, float scale, float opacity) {}

    /** Returns the seconds that each of a node's blocks lasts. */
    static float blockSeconds(int node) {
        return 0.5f + (node % PACES) / (float) PACES;
    }

    void tick(float dt);

    Look look(int node);
}
