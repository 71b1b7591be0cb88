package dev.kinora.internal.check;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.json.Members;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The way in: all the problems of a document, in the order of its file. */
public final class Checker {
    private Checker() {}

    /** The errors and warnings. */
    public static List<Message> check(Document document, PictureCheck pictures) {
        return check(document, pictures, true);
    }

    /** Only the errors, which take far less finding. */
    public static List<Message> errors(Document document) {
        return check(document, PictureCheck.TRUSTING, false).stream()
                .filter(Message::isError)
                .toList();
    }

    private static List<Message> check(Document document, PictureCheck pictures, boolean thorough) {
        ProblemCollector collector = new ProblemCollector();
        MemberChecks members = new MemberChecks(document, pictures, collector);
        members.checkTop();
        members.checkStage();
        checkNodes(document.nodes(), members, collector);
        Traps traps = new Traps(document, pictures, collector);
        Set<String> names = new HashSet<>();
        for (int index = 0; index < document.animations().size(); index++) {
            AnimationSpec animation = document.animations().get(index);
            Location at = Location.ROOT.at(Members.ANIMATIONS).at(index).inAnimation(animation.name());
            ProblemSite site = collector.site(() -> at);
            if (animation.has(Fields.NAME) && !names.add(animation.name())) {
                collector.addAt(Rule.TWIN_ANIMATION, site, Fields.NAME.name(), animation.name());
            }
            members.check(animation, site);
            List<ResolvedAction> blocks = checkTracks(document, animation, at, members, collector);
            traps.checkEases(blocks);
            if (thorough) {
                traps.checkTiming(animation, blocks);
            }
        }
        return collector.problems();
    }

    private static void checkNodes(NodeTree nodes, MemberChecks members, ProblemCollector collector) {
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
            members.check(spec, site);
        }
    }

    private static Location locate(NodeTree nodes, int node, int[] places) {
        int parent = nodes.parentOf(node);
        return (parent == NodeTree.NONE
                        ? Location.ROOT.at(Members.NODES)
                        : locate(nodes, parent, places).at(Members.CHILDREN))
                .at(places[node]);
    }

    /** Returns the blocks of the tracks, in the order of the file. */
    private static List<ResolvedAction> checkTracks(
            Document document, AnimationSpec animation, Location at, MemberChecks members, ProblemCollector collector) {
        ActionErrors errors = new ActionErrors(document, animation, collector);

        for (int index = 0; index < animation.tracks().size(); index++) {
            int place = index;
            Track track = animation.tracks().get(place);
            ProblemSite site = collector.trackSite(
                    place,
                    () -> at.at(Members.TRACKS).at(place).onNode(track.target()).onBlock(track.id()));
            members.check(track, site);
        }
        List<ResolvedAction> blocks = ResolvedAction.allOf(animation);
        for (ResolvedAction block : blocks) {
            members.check(block.spec, collector.siteOf(block));
            errors.check(block);
        }
        return blocks;
    }
}
