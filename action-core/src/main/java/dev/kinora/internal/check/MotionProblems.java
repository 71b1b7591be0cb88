package dev.kinora.internal.check;

import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Instances;
import dev.kinora.internal.text.Location;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reports a problem inside a motion once, where it can be mended. Each motion is first checked alone. What
 * an instance then shows again belongs to the motion's own block. Anything else comes of the instance's place or
 * arguments, and belongs to the instance.
 */
final class MotionProblems {
    /** A rule with the ids of the one or two blocks that break it. */
    private record Breach(Rule rule, long block, long other) {}

    private static final class Own {
        final ProblemCollector.Found found;
        final boolean needsNoInstance;

        @Nullable
        Location firstInstance;

        Own(ProblemCollector.Found found, boolean needsNoInstance) {
            this.found = found;
            this.needsNoInstance = needsNoInstance;
        }
    }

    private final Map<Breach, List<Own>> own = new LinkedHashMap<>();
    private final Set<Breach> toldAtInstances = new HashSet<>();

    /** Whether a problem has been noted already, for the motion or for this instance. */
    boolean isKnown(Rule rule, ResolvedAction action, @Nullable ResolvedAction other, Supplier<Location> place) {
        boolean inOneInstance = action.instance != null && (other == null || action.instance.equals(other.instance));
        List<Own> ofMotion = inOneInstance ? own.get(inMotion(rule, action, other)) : null;
        if (ofMotion != null) {
            for (Own problem : ofMotion) {
                if (problem.firstInstance == null && place.get().animation() != null) {
                    problem.firstInstance = place.get();
                }
            }
            return true;
        }
        return (action.instance != null || (other != null && other.instance != null))
                && !toldAtInstances.add(new Breach(rule, writtenId(action), writtenId(other)));
    }

    /** Notes a problem of a motion that is checked alone. A trap in one that is in use needs an instance to show it. */
    void addOwn(
            Rule rule,
            ResolvedAction action,
            @Nullable ResolvedAction other,
            ProblemCollector.Found found,
            boolean needsInstance) {
        own.computeIfAbsent(inMotion(rule, action, other), unused -> new ArrayList<>())
                .add(new Own(found, !needsInstance));
    }

    /** The motions' own problems. Each also leads to the first instance that shows it. */
    List<ProblemCollector.Found> found() {
        List<ProblemCollector.Found> told = new ArrayList<>();
        for (Own problem : own.values().stream().flatMap(List::stream).toList()) {
            Location instance = problem.firstInstance;
            if (instance != null) {
                Location at = problem.found.problem().place();
                Location both = instance.atPointer(at.pointer()).ofActions(at.action(), at.otherAction());
                told.add(new ProblemCollector.Found(
                        problem.found.order(), problem.found.problem().at(both)));
            } else if (problem.needsNoInstance) {
                told.add(problem.found);
            }
        }
        return told;
    }

    private static Breach inMotion(Rule rule, ResolvedAction action, @Nullable ResolvedAction other) {
        return new Breach(rule, idInMotion(action), other == null ? Location.NO_BLOCK : idInMotion(other));
    }

    private static long idInMotion(ResolvedAction action) {
        return action.spec.origin().map(Instances.Origin::block).orElse(action.spec.id());
    }

    private static long writtenId(@Nullable ResolvedAction action) {
        return action == null
                ? Location.NO_BLOCK
                : action.spec.origin().map(Instances.Origin::instance).orElse(action.spec.id());
    }
}
