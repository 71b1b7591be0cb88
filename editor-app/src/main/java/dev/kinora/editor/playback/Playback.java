package dev.kinora.editor.playback;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.playback.chain.Schedule;
import dev.kinora.editor.playback.chain.TrackStart;
import dev.kinora.editor.playback.emitters.EmitterInput;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.Track;
import dev.kinora.particles.Emission;
import dev.kinora.particles.ParticleBatch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An animation played straight through on one manager, as a game plays it, with ticks of any length. It keeps no frames. */
public final class Playback {
    private final NodeTree nodes;
    private final Simulation simulation;

    /** By node. */
    private final Map<Integer, Emission> emissions = new HashMap<>();

    /** Those of the emitters after the last tick. */
    private final Map<Integer, Integer> flags = new HashMap<>();

    /** Plays the actions alone. */
    public Playback(Document document, AnimationSpec animation, Assets assets) {
        this(document, Schedule.of(animation), assets);
    }

    public Playback(Document document, Schedule schedule, Assets assets) {
        this(document, schedule.tracks(), schedule.starts(document), assets);
    }

    Playback(Document document, List<Track> tracks, List<TrackStart> starts, Assets assets) {
        nodes = document.nodes();
        simulation = new Simulation(SimulationInput.ofWhole(document, tracks, starts), assets);
    }

    /** Plays the emitters too. */
    public static Playback withParticles(Document document, Schedule schedule, Assets assets) {
        Playback playback = new Playback(document, schedule, assets);
        EmitterInput.allOf(document, assets).forEach((node, input) -> playback.emissions.put(node, input.atRest()));
        return playback;
    }

    /** Plays one tick and returns the frame after it. The first gives frame 0. */
    public Pose tick(float seconds) {
        simulation.tick(seconds);
        Pose pose = simulation.pose(nodes);
        if (emissions.isEmpty()) {
            return pose;
        }
        emissions.keySet().removeIf(node -> !pose.isOnStage(node));
        Map<Integer, ParticleBatch> batches = new HashMap<>();
        emissions.forEach((node, emission) -> {
            PoseLayout.cueBetween(flags.getOrDefault(node, 0), pose.flags(node)).applyTo(emission);
            flags.put(node, pose.flags(node));
            Vec2 place = pose.birthplace(node);
            emission.update(seconds, place.x(), place.y());
            batches.put(node, emission.getParticles());
        });
        return pose.withParticles(batches);
    }

    /** Whether any action is left to step, or any particle to come or to die. */
    public boolean isBusy() {
        return simulation.isBusy() || !emissions.values().stream().allMatch(Emission::isOver);
    }

    public Optional<Runaway> runaway() {
        return simulation.runaway();
    }
}
