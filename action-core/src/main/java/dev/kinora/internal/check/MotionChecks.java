package dev.kinora.internal.check;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.Motions;
import dev.kinora.internal.json.Members;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Instances;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.text.Location;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks that motions can be expanded, and that instances fit them. */
final class MotionChecks {
    private final Document document;
    private final Motions motions;
    private final ProblemCollector collector;
    private final Set<String> names = new HashSet<>();
    private final Map<String, List<String>> circlesByFirst = new HashMap<>();
    private final long firstPastLimit;

    MotionChecks(Document document, ProblemCollector collector) {
        this.document = document;
        this.motions = document.motions();
        this.collector = collector;
        motions.circles().forEach(circle -> circlesByFirst.put(circle.get(0), circle));
        firstPastLimit = motions.firstPastLimit(document.animations())
                .map(ActionSpec::id)
                .orElse(Location.NO_BLOCK);
    }

    /** Takes the motions in the order of the file. */
    void check(MotionSpec motion, ProblemSite site) {
        if (!motion.has(Fields.NAME)) {
            return;
        }
        String name = motion.name();
        List<String> circle = circlesByFirst.get(name);
        if (!names.add(name)) {
            collector.addAt(Rule.TWIN_MOTION, site, Fields.NAME.name(), name);
        } else if (circle != null) {
            String path = Stream.concat(circle.stream(), Stream.of(name)).collect(Collectors.joining(" → "));
            collector.add(Rule.MOTION_CIRCLE, site, name, path);
        } else if (motions.isTooLarge(name)) {
            collector.add(Rule.MOTIONS_TOO_LARGE, site, name, Motions.MAX_SIZE);
        } else if (motions.isTooDeep(name)) {
            collector.add(Rule.MOTION_TOO_DEEP, site, name, Motions.MAX_DEPTH);
        }
    }

    void checkInstance(ActionSpec instance, ProblemSite site) {
        String name = instance.get(Fields.NAME);
        MotionSpec motion = motions.find(name).orElse(null);
        if (motion != null) {
            checkArguments(instance, motion, site);
        } else if (instance.has(Fields.NAME) && !document.extras().containsKey(Members.MOTIONS)) {
            collector.addUnknown(Rule.MISSING_MOTION, site.at(Fields.NAME.name()), motions::names, name);
        }
        if (instance.id() == firstPastLimit) {
            collector.add(Rule.MOTIONS_TOO_LARGE, site, name, Motions.MAX_SIZE);
        }
    }

    private void checkArguments(ActionSpec instance, MotionSpec motion, ProblemSite site) {
        for (Field<Vec2> argument : Instances.arguments(instance)) {
            String name = argument.parameterName();
            ParameterValue declared = motion.parameters().get(name);
            if (declared == null) {
                // If the declarations cannot be read, that is reported, and not each use of them.
                if (!motion.extras().containsKey(Members.PARAMETERS)) {
                    collector.addUnknown(
                            Rule.UNKNOWN_ARGUMENT, site.of(argument), motion.parameters()::keySet, name, motion.name());
                }
            } else if (!declared.pair()
                    && instance.derivation(argument).isEmpty()
                    && instance.asParameter(argument).pair()) {
                collector.add(Rule.BAD_ARGUMENT, site.of(argument), name, motion.name());
            }
        }
    }
}
