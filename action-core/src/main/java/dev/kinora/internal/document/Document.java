package dev.kinora.internal.document;

import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Extra;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.SharedLists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A whole file. An edit copies the path to the change and shares the rest. Its derived values are always
 * in step with its screen and its nodes, and its instances with its motions.
 *
 * @param targets in action JSON, which has no nodes, the path of names from the root for each id; else null
 * @param rests in action JSON, what it keeps of each animated node at Rest, by id
 */
public record Document(
        GameSettings settings,
        StageSpec stage,
        NodeTree nodes,
        @Nullable Map<String, List<String>> targets,
        Map<String, NodeSpec> rests,
        Motions motions,
        List<AnimationSpec> animations,
        Map<String, Extra> extras) {
    /** The version of the file format. */
    public static final int FORMAT = 1;

    public static final Document EMPTY = new Document(
            GameSettings.DEFAULT, StageSpec.DEFAULT, NodeTree.EMPTY, null, Map.of(), Motions.NONE, List.of(), Map.of());

    public Document {
        Motions playable = motions.firstPastLimit(animations).isPresent() ? Motions.NONE : motions;
        DerivedValues derived = derivedValues(stage, nodes, targets == null ? null : rests, playable);
        animations = SharedLists.map(List.copyOf(animations), derived::resolve);
    }

    private static DerivedValues derivedValues(
            StageSpec stage, NodeTree nodes, @Nullable Map<String, NodeSpec> rests, Motions motions) {
        return new DerivedValues(
                stage.screen(),
                Vec2.ZERO,
                id -> rests == null
                        ? nodes.find(id)
                        : Optional.of(rests.getOrDefault(id, NodeSpec.of(id, NodeKind.NODE))),
                motions);
    }

    /** What resolves an action as this document would, for one that is not in it yet. */
    public DerivedValues derivedValues() {
        return derivedValues(stage, nodes, targets == null ? null : rests, motions);
    }

    /** The engine whose rules play this document. */
    public EngineProfile engine() {
        return settings.engine();
    }

    /** This document for an engine, and without a name for one that could not be read. */
    public Document withEngine(EngineProfile engine) {
        Document changed = withSettings(settings.with(GameSettings.ENGINE, engine.fileName()));
        Map<String, Extra> readable = new LinkedHashMap<>(extras);
        return readable.remove(GameSettings.ENGINE.name()) == null ? changed : changed.withExtras(readable);
    }

    public Optional<AnimationSpec> animation(String name) {
        return animations.stream()
                .filter(animation -> animation.name().equals(name))
                .findFirst();
    }

    /** Whether a track or action may name this id. */
    public boolean hasTarget(String id) {
        return targets == null ? nodes.contains(id) : targets.containsKey(id);
    }

    /** A node at Rest. Action JSON of the first release knows none. */
    public Optional<NodeSpec> rest(String id) {
        return targets == null ? nodes.find(id) : Optional.ofNullable(rests.get(id));
    }

    /** Whether an id stands for the node that the game passes as root. */
    public boolean isRoot(String id) {
        return targets == null
                ? nodes.rootNode().filter(root -> root.id().equals(id)).isPresent()
                : List.of().equals(targets.get(id));
    }

    @SuppressWarnings("ReferenceEquality")
    public Document withSettings(GameSettings changed) {
        return changed == settings
                ? this
                : new Document(changed, stage, nodes, targets, rests, motions, animations, extras);
    }

    /** These animations as action JSON, whose paths and values at Rest take the place of nodes. */
    public Document withTargets(Map<String, List<String>> paths, Map<String, NodeSpec> atRest) {
        return new Document(settings, stage, NodeTree.EMPTY, paths, atRest, motions, animations, extras);
    }

    public Document withExtras(Map<String, Extra> changed) {
        return new Document(settings, stage, nodes, targets, rests, motions, animations, changed);
    }

    @SuppressWarnings("ReferenceEquality")
    public Document withStage(StageSpec changed) {
        return changed == stage
                ? this
                : new Document(settings, changed, nodes, targets, rests, motions, animations, extras);
    }

    @SuppressWarnings("ReferenceEquality")
    public Document withNodes(NodeTree changed) {
        return changed == nodes
                ? this
                : new Document(settings, stage, changed, targets, rests, motions, animations, extras);
    }

    @SuppressWarnings("ReferenceEquality")
    public Document withAnimations(List<AnimationSpec> changed) {
        return changed == animations
                ? this
                : new Document(settings, stage, nodes, targets, rests, motions, changed, extras);
    }

    @SuppressWarnings("ReferenceEquality")
    public Document withMotions(Motions changed) {
        return changed == motions
                ? this
                : new Document(settings, stage, nodes, targets, rests, changed, animations, extras);
    }

    public Document withMotions(List<MotionSpec> changed) {
        return withMotions(motions.with(changed));
    }

    /** This document with every action of its animations and motions changed, children before their parent. */
    @SuppressWarnings("ReferenceEquality")
    public Document mapActions(UnaryOperator<ActionSpec> change) {
        Motions changedMotions = motions.map(motion -> motion.mapAction(action -> action.mapAll(change)));
        List<AnimationSpec> changed = SharedLists.map(animations, animation -> animation.mapActions(change));
        return changedMotions == motions
                ? withAnimations(changed)
                : new Document(settings, stage, nodes, targets, rests, changedMotions, changed, extras);
    }

    /** The action of each track and each motion, as it is written. */
    public Stream<ActionSpec> topActions() {
        return Stream.concat(
                animations.stream()
                        .flatMap(animation -> animation.tracks().stream())
                        .map(Track::action),
                motions.all().stream().map(MotionSpec::action));
    }

    /** This document with each instance replaced by its expansion, and without motions. */
    public Document played() {
        return motions.isEmpty() ? this : mapAnimations(AnimationSpec::played).withMotions(Motions.NONE);
    }

    /** A motion as an animation of its own, with its declared values, on {@link MotionSpec#OWN_NODE}. */
    public AnimationSpec alone(MotionSpec motion) {
        return derivedValues().resolve(motion.asAnimationOn(MotionSpec.OWN_NODE));
    }

    /** All that a game can play: the animations, and then each motion {@link #alone}. */
    public List<AnimationSpec> playable() {
        return Stream.concat(
                        animations.stream(), motions.innermostFirst().stream().map(this::alone))
                .toList();
    }

    /** This document as it plays on a screen of that size, or for null on its own stage. Its file is the same. */
    public Document onScreen(@Nullable Vec2 size) {
        return withStage(stage.onScreen(size));
    }

    public Document updateNode(String id, UnaryOperator<NodeSpec> change) {
        return withNodes(nodes.update(id, change));
    }

    public Document mapAnimations(UnaryOperator<AnimationSpec> change) {
        return withAnimations(SharedLists.map(animations, change));
    }

    public Document updateAnimation(String name, UnaryOperator<AnimationSpec> change) {
        return mapAnimations(animation -> animation.name().equals(name) ? change.apply(animation) : animation);
    }
}
