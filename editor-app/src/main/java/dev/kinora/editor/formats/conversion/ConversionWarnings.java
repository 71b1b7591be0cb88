package dev.kinora.editor.formats.conversion;

import dev.kinora.editor.playback.trial.RepeatCrashes;
import dev.kinora.editor.playback.trial.Trial;
import dev.kinora.editor.playback.trial.TrialComparison;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.check.Rule;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.model.NodeProperty;
import dev.kinora.internal.model.PlayTimes;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Trait;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Plays a document beside its rewrite, and words what differs by more than a frame's shift. */
record ConversionWarnings(Document source, Document target) {
    private static final Texts TEXT = Texts.of(ConversionWarnings.class);

    private static final Set<Rule> NODE_ORDER =
            EnumSet.of(Rule.ORDER_FOLLOW, Rule.ORDER_WRITES, Rule.ORDER_ENDS, Rule.ORDER_RUN);

    List<Message> find() {
        List<Message> warnings = new ArrayList<>();
        for (int index = 0; index < source.animations().size(); index++) {
            warnings.addAll(
                    find(source.animations().get(index), target.animations().get(index)));
        }
        if (!target.engine().stepsNodesInOrder()) {
            // No playing shows these, since Kinora always steps nodes in order.
            Checker.check(source.withEngine(target.engine()), PictureCheck.TRUSTING).stream()
                    .filter(problem -> NODE_ORDER.contains(Rule.of(problem)))
                    .forEach(problem -> warnings.add(
                            problem.at(Location.ROOT.onBlock(problem.place().action()))));
        }
        return warnings;
    }

    private List<Message> find(AnimationSpec animation, AnimationSpec rewritten) {
        List<ResolvedAction> blocks = ResolvedAction.allOf(animation);
        TrialComparison comparison = new TrialComparison(source, animation, target, rewritten);
        Set<Long> crashing = RepeatCrashes.in(target, rewritten, Trial.framesFor(source, animation));
        List<Message> warnings = new ArrayList<>();
        Set<String> runningOn = new HashSet<>();
        for (ResolvedAction block : blocks) {
            if (crashing.contains(block.spec.id())) {
                warnings.add(about(block, "engine-crash"));
            }
            if (block.spec.is(Trait.REFIRING) && comparison.firesOtherwise(block.spec.id())) {
                warnings.add(about(block, "engine-fires"));
            }
            if (block.isTop() && comparison.runsOn(block.node) && runningOn.add(block.node)) {
                warnings.add(about(block, "engine-runs-on"));
            }
        }
        comparison.differingProperties().forEach((property, frame) -> warnings.add(differs(property, frame, blocks)));
        return warnings;
    }

    private Message differs(NodeProperty property, int frame, List<ResolvedAction> blocks) {
        String key = isAffectedByProgress(property) ? "engine-progress" : "engine-differs";
        return blamed(property, frame, blocks)
                .map(block -> TEXT.warning(
                                key,
                                block.typeName(),
                                property.node(),
                                target.engine().title(),
                                source.engine().title(),
                                property.property().field().name(),
                                frame)
                        .onBlock(block.spec.id()))
                .orElseGet(() -> TEXT.warning(
                                "engine-progress.rest",
                                property.node(),
                                target.engine().title(),
                                source.engine().title())
                        .coded("engine-progress")
                        .onNode(property.node()))
                .advising(TEXT.remark("advice", target.engine().title()));
    }

    private boolean isAffectedByProgress(NodeProperty property) {
        NodeTree nodes = source.nodes();
        return property.property() == Property.OPACITY
                && source.engine().cascadesProgressOpacity() != target.engine().cascadesProgressOpacity()
                && nodes.contains(property.node())
                && nodes.pathTo(nodes.indexOf(property.node())).stream()
                        .anyMatch(node -> node.descriptor().keepsTintToItself());
    }

    /** Of the blocks that change a property, the last to have started by that frame, or else the first. */
    private Optional<ResolvedAction> blamed(NodeProperty property, int frame, List<ResolvedAction> blocks) {
        Set<String> nodes = new HashSet<>(List.of(property.node()));
        if (property.property() == Property.OPACITY && source.nodes().contains(property.node())) {
            source.nodes()
                    .fadingAncestorsOf(source.nodes().indexOf(property.node()))
                    .forEach(above -> nodes.add(above.id()));
        }
        List<ResolvedAction> writers = blocks.stream()
                .filter(block -> nodes.contains(block.node))
                .filter(block -> block.spec.writes(property.property())
                        || (block.is(Catalog.REMOVE_SELF) && property.property() == Property.VISIBILITY))
                .toList();
        double time = (frame + 1) * (double) source.stage().tick();
        return writers.stream()
                .filter(block -> PlayTimes.firstStart(block) <= time)
                .max(Comparator.comparingDouble(PlayTimes::firstStart))
                .or(() -> writers.stream().findFirst());
    }

    private Message about(ResolvedAction block, String key) {
        return TEXT.warning(
                        key,
                        block.typeName(),
                        block.node,
                        target.engine().title(),
                        source.engine().title())
                .onBlock(block.spec.id())
                .advising(TEXT.remark("advice", target.engine().title()));
    }
}
