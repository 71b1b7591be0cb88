package dev.kinora.internal.check;

import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.json.Members;
import dev.kinora.internal.model.NodeProperty;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Finds all the problems of a document, in the order of its file. */
public final class Checker {
    /** How many passes of loops one check follows, over all its blocks. */
    private static final int PASS_BUDGET = 100_000;

    private final Document document;
    private final PictureCheck pictures;
    private final ProblemCollector collector = new ProblemCollector();
    private final MemberChecks members;
    private final MotionChecks motions;
    private final TickTimes ticks;
    private final EaseTraps eases;

    private Checker(Document document, PictureCheck pictures) {
        this.document = document;
        this.pictures = pictures;
        members = new MemberChecks(document, pictures, collector);
        motions = new MotionChecks(document, collector);
        ticks = new TickTimes(document.engine(), document.stage().tick());
        eases = new EaseTraps(ticks, collector);
    }

    /** The errors and warnings. */
    public static List<Message> check(Document document, PictureCheck pictures) {
        return new Checker(document, pictures).problems(true);
    }

    /** Only the errors, which are much quicker to find. */
    public static List<Message> errors(Document document) {
        return new Checker(document, PictureCheck.TRUSTING)
                .problems(false).stream().filter(Message::isError).toList();
    }

    private List<Message> problems(boolean withWarnings) {
        members.checkTop();
        checkNodes(document.nodes());
        checkMotions(withWarnings);
        Set<String> names = new HashSet<>();
        for (int index = 0; index < document.animations().size(); index++) {
            AnimationSpec animation = document.animations().get(index);
            Location at = Location.ROOT.at(Members.ANIMATIONS).at(index).inAnimation(animation.name());
            ProblemSite site = collector.site(() -> at);
            if (animation.has(Fields.NAME) && !names.add(animation.name())) {
                collector.addAt(Rule.TWIN_ANIMATION, site, Fields.NAME.name(), animation.name());
            }
            members.check(animation, site);
            checkTracks(animation, at);
            checkActions(animation, withWarnings);
        }
        return collector.problems();
    }

    /** Checks each motion alone, after those that it uses, so that a problem is first found where it is written. */
    private void checkMotions(boolean withWarnings) {
        IdentityHashMap<MotionSpec, ProblemSite> sites = new IdentityHashMap<>();
        List<MotionSpec> all = document.motions().all();
        for (int index = 0; index < all.size(); index++) {
            Location at = Location.ROOT.at(Members.MOTIONS).at(index);
            ProblemSite site = collector.site(() -> at);
            sites.put(all.get(index), site);
            motions.check(all.get(index), site);
            members.check(all.get(index), site);
        }
        Set<MotionSpec> used = new HashSet<>(document.motions().playedIn(document.animations()));
        // A file that is past a limit is refused quickly, without a look into the largest motions that still fit.
        List<MotionSpec> expanded = document.motions().arePastLimits()
                ? List.of()
                : document.motions().innermostFirst();
        for (MotionSpec motion : expanded) {
            collector.startMotion(Objects.requireNonNull(sites.remove(motion)), used.contains(motion));
            checkActions(withFaultsOf(motion, document.alone(motion)), withWarnings);
        }
        // Of those that are not expanded, only the errors are sought.
        for (MotionSpec motion : all) {
            ProblemSite site = sites.remove(motion);
            if (site != null) {
                collector.startMotion(site, false);
                checkActions(withFaultsOf(motion, motion.asAnimationOn(MotionSpec.OWN_NODE)), false);
            }
        }
    }

    private static AnimationSpec withFaultsOf(MotionSpec motion, AnimationSpec alone) {
        return alone.withValues(motion.without(Fields.ACTION).values());
    }

    private void checkNodes(NodeTree nodes) {
        EmitterChecks emitters = new EmitterChecks(pictures, collector);
        int[] places = new int[nodes.size()];
        int[] childrenSeen = new int[nodes.size() + 1];
        for (int index = 0; index < nodes.size(); index++) {
            int node = index;
            NodeSpec spec = nodes.get(node);
            places[node] = childrenSeen[nodes.parentOf(node) + 1]++;
            ProblemSite site = collector.site(() -> locate(nodes, node, places).onNode(spec.id()));
            if (spec.has(NodeFields.ID) && nodes.indexOf(spec.id()) != node) {
                collector.addAt(Rule.TWIN_ID, site, NodeFields.ID.name(), spec.id());
            }
            if (spec.get(NodeFields.ROOT) && (node > 0 || nodes.rootNode().isEmpty())) {
                collector.addAt(Rule.MISPLACED_ROOT, site, NodeFields.ROOT.name(), spec.id());
            }
            members.check(spec, site);
            if (spec.descriptor().emits()) {
                emitters.check(spec, site);
            }
        }
    }

    private static Location locate(NodeTree nodes, int node, int[] places) {
        int parent = nodes.parentOf(node);
        return (parent == NodeTree.NONE
                        ? Location.ROOT.at(Members.NODES)
                        : locate(nodes, parent, places).at(Members.CHILDREN))
                .at(places[node]);
    }

    private void checkTracks(AnimationSpec animation, Location at) {
        for (int index = 0; index < animation.tracks().size(); index++) {
            int place = index;
            Track track = animation.tracks().get(place);
            ProblemSite site = collector.trackSite(
                    place,
                    () -> at.at(Members.TRACKS).at(place).onNode(track.target()).onBlock(track.id()));
            members.check(track, site);
        }
    }

    private void checkActions(AnimationSpec animation, boolean withWarnings) {
        ActionErrors errors = new ActionErrors(document, animation, collector);
        List<ResolvedAction> blocks = ResolvedAction.allOf(animation);
        for (ResolvedAction block : blocks) {
            if (block.source != null) {
                members.check(block.source, collector.writtenSiteOf(block));
                if (block.source.is(Catalog.MOTION)) {
                    motions.checkInstance(block.source, collector.writtenSiteOf(block));
                }
            }
            errors.check(block);
        }
        // Of the traps, only those of eases can be errors.
        blocks.stream().filter(block -> block.parent == null).forEach(eases::check);
        if (withWarnings) {
            checkTiming(animation.played(), blocks);
        }
    }

    /** Finds where the engine would surprise the author. It plays nothing, so it is quick enough for each edit. */
    private void checkTiming(AnimationSpec animation, List<ResolvedAction> blocks) {
        float tick = document.stage().tick();
        EngineProfile engine = document.engine();
        TickOrder order = new TickOrder(animation, engine);
        EarlyEnds endings = new EarlyEnds(document.nodes(), blocks);
        NestingTraps nesting = new NestingTraps(ticks, new ZeroLengthLoops(engine, collector), collector);
        EndingTraps endingTraps = new EndingTraps(engine, endings, order, collector);
        Map<NodeProperty, List<ResolvedAction>> writers = new LinkedHashMap<>();
        for (ResolvedAction block : blocks) {
            nesting.check(block);
            endingTraps.check(block);
            block.written()
                    .filter(written -> block.spec.isComplete())
                    .ifPresent(written -> writers.computeIfAbsent(written, key -> new ArrayList<>())
                            .add(block));
        }
        OverlapTraps overlaps = new OverlapTraps(tick, order, collector);
        Map<NodeProperty, PropertyWriters> channels = new LinkedHashMap<>();
        ProgressTraps progress = new ProgressTraps(document.nodes(), engine, channels, collector);
        ValueTraps values = new ValueTraps(document.nodes(), eases, progress, collector);
        SceneTraps scene = new SceneTraps(document.nodes(), engine, writers, order, pictures, collector);
        TextTraps texts = new TextTraps(document.nodes(), pictures, collector);
        int parts = document.animations().size() + document.motions().all().size();
        int passes = PASS_BUDGET / parts / Math.max(1, blocks.size());
        writers.forEach((key, writing) -> channels.put(key, new PropertyWriters(key, writing, endings, passes)));
        for (PropertyWriters channel : channels.values()) {
            overlaps.check(channel);
            values.check(channel);
            scene.check(channel);
            texts.check(channel);
            progress.check(channel);
        }
        if (!engine.stepsNodesInOrder()) {
            BusyTimes times = new BusyTimes(engine, tick, endings, passes);
            new NodeOrderTraps(document, times, collector).check(blocks);
        }
    }
}
