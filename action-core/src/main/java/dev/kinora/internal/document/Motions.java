package dev.kinora.internal.document;

import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Instances;
import dev.kinora.internal.spec.SharedLists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The motions of a document, and how they use each other. One that lies in a circle or is past a limit cannot be played,
 * and nor can those that use it. That is found without expanding any.
 */
public final class Motions {
    /** The most actions, points and pictures in the expansions of all motions and instances of a document. */
    public static final int MAX_SIZE = 250_000;

    /** The most levels of actions in an expansion. */
    public static final int MAX_DEPTH = 200;

    public static final Motions NONE = new Motions(List.of(), Map.of());

    private final List<MotionSpec> all;
    private final Map<String, MotionSpec> byName = new LinkedHashMap<>();
    private final Map<String, Set<String>> uses = new HashMap<>();
    private final Map<String, LinkedMotion> linked = new LinkedHashMap<>();
    private final Set<String> tooLarge = new HashSet<>();
    private final Set<String> tooDeep = new HashSet<>();

    /** Those that lie in a circle or use one. */
    private final Set<String> unordered = new LinkedHashSet<>();

    private long size;

    private Motions(List<MotionSpec> motions, Map<String, LinkedMotion> earlier) {
        all = SharedLists.map(List.copyOf(motions), Motions::onNoNode);
        all.stream()
                .filter(motion -> motion.has(Fields.NAME))
                .forEach(motion -> byName.putIfAbsent(motion.name(), motion));
        Map<String, List<String>> users = new HashMap<>();
        Map<String, Integer> waiting = new HashMap<>();
        Deque<String> ready = new ArrayDeque<>();
        byName.forEach((name, motion) -> {
            Set<String> used = namedIn(motion.action());
            used.retainAll(byName.keySet());
            used.forEach(inner ->
                    users.computeIfAbsent(inner, unused -> new ArrayList<>()).add(name));
            uses.put(name, used);
            waiting.put(name, used.size());
            if (used.isEmpty()) {
                ready.add(name);
            }
        });
        unordered.addAll(byName.keySet());
        while (!ready.isEmpty()) {
            String name = ready.remove();
            unordered.remove(name);
            link(Objects.requireNonNull(byName.get(name)), earlier.get(name));
            for (String user : users.getOrDefault(name, List.of())) {
                if (waiting.merge(user, -1, Integer::sum) == 0) {
                    ready.add(user);
                }
            }
        }
    }

    /** Takes out what an action has kept of the place where it was edited, so that equal files give equal motions. */
    private static MotionSpec onNoNode(MotionSpec motion) {
        return motion.mapAction(action -> ActionInputs.withArguments(
                DerivedValues.withoutNodes(StageSpec.DEFAULT.size()).resolve(action, MotionSpec.OWN_NODE),
                motion.parameters()));
    }

    @SuppressWarnings("ReferenceEquality")
    private void link(MotionSpec motion, @Nullable LinkedMotion earlier) {
        if (!motion.has(Fields.ACTION) || !linked.keySet().containsAll(usedBy(motion.name()))) {
            return;
        }
        Map<String, LinkedMotion> used = new HashMap<>();
        usedBy(motion.name()).forEach(name -> used.put(name, linked.get(name)));
        LinkedMotion made = earlier != null && earlier.spec == motion && earlier.used.equals(used)
                ? earlier
                : new LinkedMotion(motion, used);
        if (made.depth > MAX_DEPTH) {
            tooDeep.add(motion.name());
        } else if (size + made.size > MAX_SIZE) {
            tooLarge.add(motion.name());
        } else {
            size += made.size;
            linked.put(motion.name(), made);
        }
    }

    /** The names of the motions whose instances are written in an action. */
    public static Set<String> namedIn(ActionSpec action) {
        Set<String> names = new LinkedHashSet<>();
        Instances.forEachIn(action, instance -> names.add(instance.get(Fields.NAME)));
        return names;
    }

    /** Other motions. The instances of those that have not changed will keep their expansions. */
    @SuppressWarnings("ReferenceEquality")
    public Motions with(List<MotionSpec> changed) {
        return changed == all ? this : new Motions(changed, linked);
    }

    public Motions map(UnaryOperator<MotionSpec> change) {
        return with(SharedLists.map(all, change));
    }

    /** In the order of the file. */
    public List<MotionSpec> all() {
        return all;
    }

    public boolean isEmpty() {
        return all.isEmpty();
    }

    public List<String> names() {
        return List.copyOf(byName.keySet());
    }

    /** The first motion of that name. */
    public Optional<MotionSpec> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** Those that can be played, each after all that it uses. */
    public List<MotionSpec> innermostFirst() {
        return linked.values().stream().map(motion -> motion.spec).toList();
    }

    /** The motions of these names with all that they use, however indirectly, in the order of the file. */
    public List<MotionSpec> neededFor(Collection<String> names) {
        Set<String> needed = new HashSet<>(names);
        Deque<String> waiting = new ArrayDeque<>(needed);
        while (!waiting.isEmpty()) {
            usedBy(waiting.remove()).stream().filter(needed::add).forEach(waiting::add);
        }
        return all.stream().filter(motion -> needed.contains(motion.name())).toList();
    }

    /** The motions that some animations play, however indirectly, in the order of the file. */
    public List<MotionSpec> playedIn(List<AnimationSpec> animations) {
        Set<String> names = new HashSet<>();
        animations.forEach(animation -> animation.tracks().forEach(track -> names.addAll(namedIn(track.action()))));
        return neededFor(names);
    }

    private Set<String> usedBy(String name) {
        return uses.getOrDefault(name, Set.of());
    }

    /** Circles that share no motion, each as the names of motions that use the next. The last uses the first. */
    public List<List<String>> circles() {
        List<List<String>> circles = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (String start : unordered) {
            List<String> path = new ArrayList<>();
            String name = start;
            while (seen.add(name)) {
                path.add(name);
                name = usedBy(name).stream()
                        .filter(unordered::contains)
                        .findFirst()
                        .orElseThrow();
            }
            if (path.contains(name)) {
                circles.add(path.subList(path.indexOf(name), path.size()));
            }
        }
        return circles;
    }

    /** Whether this is a motion that takes the sum past {@link #MAX_SIZE}. */
    public boolean isTooLarge(String name) {
        return tooLarge.contains(name);
    }

    /** Whether this is a motion that passes {@link #MAX_DEPTH}, though those that it uses do not. */
    public boolean isTooDeep(String name) {
        return tooDeep.contains(name);
    }

    /** Whether any motion is too large or too deep. */
    public boolean arePastLimits() {
        return !tooLarge.isEmpty() || !tooDeep.isEmpty();
    }

    /** The instance that takes the sum past {@link #MAX_SIZE}, if one does. None is expanded then. */
    public Optional<ActionSpec> firstPastLimit(List<AnimationSpec> animations) {
        if (linked.isEmpty()) {
            return Optional.empty();
        }
        List<ActionSpec> instances = new ArrayList<>();
        animations.forEach(
                animation -> animation.tracks().forEach(track -> Instances.forEachIn(track.action(), instances::add)));
        long sum = size;
        for (ActionSpec instance : instances) {
            LinkedMotion motion = linked(instance.get(Fields.NAME));
            sum += motion == null ? 0 : motion.size;
            if (sum > MAX_SIZE) {
                return Optional.of(instance);
            }
        }
        return Optional.empty();
    }

    @Nullable
    LinkedMotion linked(String name) {
        return linked.get(name);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Motions that && all.equals(that.all);
    }

    @Override
    public int hashCode() {
        return all.hashCode();
    }

    @Override
    public String toString() {
        return all.toString();
    }
}
