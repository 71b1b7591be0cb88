package dev.kinora.editor.edit.document;

import dev.kinora.editor.playback.chain.ChainLink;
import dev.kinora.editor.playback.chain.Chains;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.List;

/** Adds, copies and removes whole animations. */
public final class AnimationEdits {
    private AnimationEdits() {}

    /** Adds an animation at the end, under a free name. */
    public static Document add(Document document, AnimationSpec animation) {
        String name = UnusedNames.unique(
                animation.name(), taken -> document.animation(taken).isPresent());
        List<AnimationSpec> animations = new ArrayList<>(document.animations());
        animations.add(animation.with(Fields.NAME, name));
        return document.withAnimations(animations);
    }

    /** Adds an animation, of a free name, that starts from another's end. If that one starts from the end of a third, the chain goes on. */
    public static Document addSequel(Document document, AnimationSpec original, AnimationSpec sequel) {
        Document added = add(document, sequel);
        return Chains.linkOf(document, original.name())
                                .filter(link -> link.mode() != ChainLink.Mode.OVER)
                                .isEmpty()
                        || ResolvedAction.allOf(original).stream().anyMatch(ResolvedAction::isEndless)
                ? added
                : Chains.with(added, new ChainLink(sequel.name(), ChainLink.Mode.AFTER, original.name(), 0));
    }

    public static Document duplicate(Document document, AnimationSpec animation) {
        Document added = add(document, animation.mapTracks(Track::withFreshIds));
        return Chains.copied(
                added,
                animation.name(),
                added.animations().get(document.animations().size()).name());
    }

    public static Document delete(Document document, int index) {
        List<AnimationSpec> animations = new ArrayList<>(document.animations());
        String name = animations.remove(index).name();
        return Chains.forgetting(document.withAnimations(animations), name);
    }
}
