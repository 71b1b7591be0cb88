package dev.kinora.editor.edit.chains;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.playback.chain.ChainLink;
import dev.kinora.editor.playback.chain.Chains;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.model.NodeProperty;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.text.Location;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One link of a chain, played as a game would play it. */
final class PlayedLink {
    final ChainLink link;
    final NodeTree nodes;
    final Timeline earlier;
    final Timeline later;
    final Work work;

    /** Whether the chain comes round to the later animation again, as closing and opening do. */
    final boolean isRoundTrip;

    final AnimationFrames chained;
    final AnimationFrames laterAlone;

    private final Document document;
    private final Assets assets;
    private final List<AnimationSpec> leads;

    PlayedLink(Document document, ChainLink link, Assets assets, Work work) {
        this.document = document;
        this.link = link;
        this.assets = assets;
        this.work = work;
        nodes = document.nodes();
        AnimationSpec animation = document.animation(link.animation()).orElseThrow();
        leads = new ArrayList<>(Chains.leadingTo(document, link.animation()));
        isRoundTrip = Chains.linkOf(document, leads.get(0).name())
                .filter(first -> first.previous().equals(link.animation()))
                .isPresent();
        if (isRoundTrip) {
            leads.add(0, animation);
        }
        earlier = timelineOf(leads.get(leads.size() - 1));
        later = timelineOf(animation);
        chained = new FrameCache(assets).framesAfter(document, leads, animation).within(work);
        laterAlone = new FrameCache(assets).framesOf(document, animation).within(work);
    }

    /** Motions are written out, since their blocks are what meets the other animation. */
    private Timeline timelineOf(AnimationSpec animation) {
        return Timeline.of(document, animation.mapTracks(track -> track.mapAction(ActionSpec::played)));
    }

    /** The id of the block that the timeline draws for an action of the later animation. */
    long drawnId(long action) {
        return ResolvedAction.allOf(laterAlone.animation()).stream()
                .filter(each -> each.spec.id() == action)
                .findFirst()
                .map(ResolvedAction::drawnId)
                .orElse(Location.NO_BLOCK);
    }

    AnimationFrames earlierAlone() {
        return new FrameCache(assets).framesOf(document, earlier.animation()).within(work);
    }

    /** The earlier animation in its own time, as it would have gone on. */
    AnimationFrames earlierUncut() {
        return new FrameCache(assets)
                .framesAfter(document, leads.subList(0, leads.size() - 1), earlier.animation())
                .within(work);
    }

    /** The last action before the later animation that passes a test, with the name of its animation. */
    Optional<Map.Entry<String, ResolvedAction>> lastBefore(Predicate<ResolvedAction> test) {
        return leads.stream()
                .flatMap(lead -> ResolvedAction.allOf(lead).stream()
                        .filter(test)
                        .sorted(Comparator.comparingDouble(action -> action.startInTop() + action.length()))
                        .map(action -> Map.entry(lead.name(), action)))
                .reduce((first, second) -> second);
    }

    List<Item> laterWriters(NodeProperty written) {
        return later.writers(written.node(), written.property());
    }

    /** Whether an item is under way at a time, in any of its passes. */
    static boolean runsAt(Item item, double time) {
        double own = item.inFirstPass(time);
        return Times.before(item.start(), own)
                && (item.core().is(Catalog.FOLLOW)
                        || Times.before(own, item.span().passEnd()));
    }

    /** The seconds after which the last pass of an item is over, which may be infinite. */
    static double reachOf(Item item) {
        double reach = item.span().reach();
        for (Optional<Container> holder = Optional.of(item.container());
                holder.isPresent();
                holder = holder.get().group().map(Item::container)) {
            reach = holder.get().span().repeats()
                    ? Math.max(reach, holder.get().span().reach())
                    : reach;
        }
        return reach;
    }

    /** Whether a node or anything below it can be seen. */
    boolean showsAny(Pose pose, int node) {
        return IntStream.range(node, nodes.subtreeEnd(node)).anyMatch(each -> shows(pose, each));
    }

    /** Whether a node draws anything that lies on the screen. */
    boolean shows(Pose pose, int node) {
        for (int above = node; above != NodeTree.NONE; above = nodes.parentOf(above)) {
            if (!pose.isVisible(above) || !pose.isAttached(above) || isFlat(pose, above)) {
                return false;
            }
        }
        NodeSpec spec = nodes.get(node);
        return spec.descriptor().draws()
                && (spec.descriptor().emits() || (pose.shownOpacity(node) > 0 && isOnScreen(pose, node)));
    }

    static boolean isFlat(Pose pose, int node) {
        return Math.min(
                        Math.abs(pose.scale(node).x()),
                        Math.abs(pose.scale(node).y()))
                < 1e-3;
    }

    private boolean isOnScreen(Pose pose, int node) {
        Vec2 size = pose.size(node);
        List<Vec2> corners = Stream.of(Vec2.ZERO, size, new Vec2(size.x(), 0), new Vec2(0, size.y()))
                .map(pose.world(node)::apply)
                .toList();
        Vec2 screen = document.stage().screen();
        return corners.stream().anyMatch(corner -> corner.x() > 0)
                && corners.stream().anyMatch(corner -> corner.y() > 0)
                && corners.stream().anyMatch(corner -> corner.x() < screen.x())
                && corners.stream().anyMatch(corner -> corner.y() < screen.y());
    }
}
