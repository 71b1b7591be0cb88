package dev.kinora.editor.edit.chains;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.playback.chain.ChainLink;
import dev.kinora.editor.playback.chain.Chains;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.model.NodeProperty;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Trait;
import dev.kinora.internal.text.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Plays the chains of a document to find what a player would see go wrong. */
public final class ChainProblems {
    private ChainProblems() {}

    public static List<Message> of(Document document, Assets assets, Work work) {
        List<Message> problems = new ArrayList<>();
        for (ChainLink link : Chains.all(document)) {
            if (document.animation(link.animation()).isPresent()
                    && Chains.linkOf(document, link.animation()).equals(Optional.of(link))) {
                problems.addAll(of(new PlayedLink(document, link, assets, work)));
            }
        }
        return problems;
    }

    private static List<Message> of(PlayedLink played) {
        ChainLink link = played.link;
        if (link.mode() == ChainLink.Mode.AFTER
                && played.earlierAlone().actionsEnd().isEmpty()) {
            return List.of(ChainFault.NEVER_STARTS.between(link.previous(), link.animation()));
        } else if (link.mode() == ChainLink.Mode.OVER) {
            return OverlappingWrites.of(played);
        }
        Map<NodeProperty, Message> found = new LinkedHashMap<>();
        if (link.mode() == ChainLink.Mode.CUTS) {
            found.putAll(CutBlocks.of(played));
        }
        new LeftoverValues(played).find().forEach(found::putIfAbsent);
        return List.copyOf(found.values());
    }

    /** Whether an animation has a loop and nothing that could stop it. This does not play it. */
    public static boolean loopsForEver(AnimationSpec animation) {
        List<ResolvedAction> all = ResolvedAction.allOf(animation);
        return all.stream().anyMatch(ResolvedAction::isEndless)
                && all.stream().noneMatch(action -> action.spec.is(Trait.STOPPING));
    }
}
