package dev.kinora.editor.edit.timing;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.keying.StartKeys;
import dev.kinora.editor.edit.timeline.AnimationMirror;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.playback.chain.ChainLink;
import dev.kinora.editor.playback.chain.Chains;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.model.NodeProperty;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Trait;
import java.util.List;

/** Makes an animation that plays another backwards, from its end pose to its start. */
public final class ReversedCopy {
    private ReversedCopy() {}

    /** The copy has that name, and start values wherever the original does not end at Rest. */
    public static Edit of(Timeline original, String name, Assets assets, Work work) {
        // What an animation plays over is no part of its own motion.
        Document document = Chains.linkOf(
                        original.document(), original.animation().name())
                .filter(link -> link.mode() == ChainLink.Mode.OVER)
                .map(link -> Chains.unlinked(original.document(), link.animation()))
                .orElse(original.document());
        AnimationMirror mirror = new AnimationMirror(original.next(document, original.animation()), assets, work);
        Edit mirrored = mirror.mirrored();
        if (!(mirrored instanceof Edit.Done done)) {
            return mirrored;
        }
        AnimationSpec finite = mirror.finitePart();
        AnimationFrames played =
                new FrameCache(assets).previewOf(document, finite).within(work);
        Pose end = played.poseWithoutParticles(played.lastFrame());
        Timeline copy = Timeline.of(original.document(), done.animation().with(Fields.NAME, name));
        copy = EarlierPictures.addedTo(copy, original.next(document, finite), played, mirror.length());
        List<NodeProperty> written = ResolvedAction.allOf(finite).stream()
                .flatMap(action -> action.written().stream())
                .filter(each ->
                        each.property() != Property.EMITTING && end.nodes().contains(each.node()))
                .distinct()
                .toList();
        for (NodeProperty each : written) {
            work.stopIfCancelled();
            int node = end.nodes().indexOf(each.node());
            Object value = end.get(node, each.property().field());
            Object atRest = played.rest().get(node, each.property().field());
            if (!each.property().isSame(value, atRest) && !setsItself(copy, each)) {
                copy = StartKeys.set(copy, each.node(), each.property(), value);
            }
        }
        return new Edit.Done(copy.animation(), List.of());
    }

    /** Whether the first block gives the property a value at time 0 that does not depend on the one before. */
    private static boolean setsItself(Timeline timeline, NodeProperty written) {
        return timeline.writers(written.node(), written.property()).stream()
                .limit(1)
                .filter(item -> Times.same(item.start(), 0))
                .map(Item::core)
                .anyMatch(first -> first.has(Fields.FROM)
                        || first.is(Catalog.ANIMATE)
                        || (first.isInstant() && !first.is(Trait.REFIRING)));
    }
}
