package dev.kinora.internal.check;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.Members;
import dev.kinora.internal.json.Numbers;
import dev.kinora.internal.json.Wanted;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.spec.Trait;
import dev.kinora.internal.spec.Workload;
import java.util.List;
import java.util.Locale;

/** Finds the actions of one animation that the engine could not compile, build or finish playing. */
final class ActionErrors {
    private final Document document;
    private final AnimationSpec animation;
    private final ProblemCollector collector;
    private Workload load = Workload.NONE;

    ActionErrors(Document document, AnimationSpec animation, ProblemCollector collector) {
        this.document = document;
        this.animation = animation;
        this.collector = collector;
    }

    void check(ResolvedAction block) {
        if (block.source != null) {
            checkDerived(block.source, collector.writtenSiteOf(block), true);
        }
        if (block.instance != null) {
            checkDerived(block.spec, collector.siteOf(block), false);
        }
        checkValues(block);
        checkDuration(block);
        checkHolder(block);
        checkNode(block);
        if (block.parent == null) {
            checkLoad(block);
        }
    }

    /** The names in an expansion are checked where they are written. */
    private void checkDerived(ActionSpec action, ProblemSite site, boolean written) {
        if (!action.values().derivations().isEmpty()) {
            for (Field<?> field : action.fields()) {
                action.derivation(field)
                        .filter(derivation -> !written || checkSource(derivation, site.of(field)))
                        .ifPresent(derivation -> checkResult(field, derivation, site.of(field)));
            }
        }
    }

    /** Returns whether the source is known. */
    private boolean checkSource(Derivation derivation, ProblemSite site) {
        String name = derivation.name();
        boolean isParameter = derivation.parameter().isPresent();
        if (derivation.source() == Derivation.Source.UNKNOWN) {
            List<String> known = Derivation.Source.FROM.stream()
                    .map(Derivation.Source::fileName)
                    .toList();
            collector.addUnknown(
                    Rule.UNKNOWN_CHOICE, site.at("from"), () -> known, name, "from", String.join(", ", known));
        } else if (isParameter && !animation.parameters().containsKey(name)) {
            // If the declarations cannot be read, that is reported, and not each use of them.
            if (!animation.extras().containsKey(Members.PARAMETERS)) {
                collector.addUnknown(
                        Rule.UNDECLARED_PARAMETER, site.at("parameter"), animation.parameters()::keySet, name);
            }
        } else {
            return true;
        }
        return false;
    }

    private void checkResult(Field<?> field, Derivation derivation, ProblemSite site) {
        if (derivation.input() != null && derivation.valueFor(field, Vec2.ZERO).isEmpty()) {
            ParameterValue value = derivation.resultFor(field, Vec2.ZERO).orElseThrow();
            String x = Numbers.shortest(value.x());
            collector.add(
                    derivation.parameter().isPresent() && derivation.isPlain()
                            ? Rule.BAD_PARAMETER
                            : Rule.BAD_DERIVED_VALUE,
                    site,
                    derivation.name(),
                    value.pair() ? "[" + x + ", " + Numbers.shortest(value.y()) + "]" : x,
                    field.name(),
                    Wanted.forParameter(field));
        }
    }

    private void checkValues(ResolvedAction block) {
        ActionSpec spec = block.spec;
        if (spec.hasEmptyList()) {
            Field<?> list = block.spec.isGroup() ? Fields.ACTIONS : Fields.POINTS;
            collector.addAt(Rule.EMPTY_LIST, block, list.name(), block.typeName(), list.name());
        }
        if (spec.stopsByNoTag()) {
            collector.addAt(Rule.RESERVED_TAG, block, Fields.TAG.name());
        }
        if (spec.hasFoldedCurve()) {
            Quad points = spec.get(Fields.CURVE_POINTS);
            collector.addAt(Rule.FOLDED_CURVE, block, Fields.CURVE_POINTS.name(), points.a(), points.c());
        }
        if (block.is(Catalog.ANIMATE) && spec.isComplete()) {
            if (spec.get(Fields.FRAMES).stream().allMatch(frame -> frame.units() == 0)) {
                collector.addAt(Rule.EMPTY_ANIMATE, block, Fields.FRAMES.name(), Fields.FRAMES.name());
            } else if (spec.get(Fields.DELAY) == 0) {
                collector.addAt(Rule.EMPTY_ANIMATE, block, Fields.DELAY.name(), Fields.DELAY.name());
            }
        }
    }

    private void checkDuration(ResolvedAction block) {
        Field<Float> field = block.is(Catalog.ANIMATE) ? Fields.DELAY : Fields.DURATION;
        if (block.spec.get(field) < 0) {
            collector.addAt(Rule.NEGATIVE_DURATION, block, field.name(), field.name(), block.spec.get(field));
        }
        if (!Float.isFinite(block.spec.duration())
                && block.children.stream().allMatch(child -> Float.isFinite(child.spec.duration()))) {
            collector.add(Rule.INFINITE_DURATION, block, block.typeName());
        }
    }

    private void checkHolder(ResolvedAction block) {
        ResolvedAction holder = block.parent;
        if (holder == null || block.isTop()) {
            return;
        }
        if (block.spec.type().base() == ActionType.Base.UNTIMED) {
            collector.add(Rule.ROOT_ONLY, block, block.typeName(), holder.typeName());
        } else if (block.spec.isInstant() && holder.spec.is(Trait.HOLDS_INTERVAL_ONLY)) {
            collector.add(Rule.NEEDS_INTERVAL, holder, holder.typeName(), block.typeName());
        }
    }

    private void checkNode(ResolvedAction block) {
        ActionType.Needs needs = block.spec.type().needs();
        if (needs == ActionType.Needs.ANY_NODE) {
            return;
        }
        document.nodes()
                .find(block.node)
                .filter(node ->
                        !node.descriptor().meets(needs) && !node.extras().containsKey(NodeFields.KIND.name()))
                .ifPresent(node -> collector.add(
                        Rule.WRONG_KIND,
                        block,
                        block.typeName(),
                        needs.name().toLowerCase(Locale.ROOT),
                        node.id(),
                        node.kind().fileName()));
    }

    /** All the tracks of an animation share each tick, so the one that takes the sum past a limit is named. */
    private void checkLoad(ResolvedAction root) {
        Workload sum = load.plus(Workload.of(root.spec));
        sum.exceeded()
                .ifPresentOrElse(
                        limit -> collector.add(Rule.RUNAWAY, root, limit.argument(0), limit.key()), () -> load = sum);
    }
}
