package dev.kinora.internal.document;

import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What putting one node back to Rest sets: only what the file's animations change, since the game may have placed the
 * node itself.
 *
 * @param properties in the order of setting them. A picture or text brings its own size, so it comes first
 * @param read those that derived values read, which a reset leaves alone unless they are among the others
 */
public record RestValues(NodeSpec node, List<Property> properties, Set<Property> read) {
    /** The values of each animated node whose Rest is known, by id, in the order of first use. */
    public static Map<String, RestValues> of(Document document) {
        Map<String, Set<Property>> written = new LinkedHashMap<>();
        Map<String, Set<Property>> read = new LinkedHashMap<>();
        for (AnimationSpec animation : document.playable()) {
            animation.tracks().forEach(track -> collect(track.action(), track.target(), written, read));
        }
        Map<String, RestValues> values = new LinkedHashMap<>();
        written.forEach((id, properties) -> document.rest(id).ifPresent(node -> {
            if (document.isRoot(id)) {
                properties.remove(Property.POSITION);
            }
            values.put(id, new RestValues(node, settable(node, properties), read.getOrDefault(id, Set.of())));
        }));
        return values;
    }

    /** The ids of the nodes on which an animation writes the property. */
    public static Set<String> nodesThatChange(Document document, Property property) {
        Map<String, Set<Property>> written = new LinkedHashMap<>();
        for (AnimationSpec animation : document.playable()) {
            animation
                    .tracks()
                    .forEach(track -> collect(track.action(), track.target(), written, new LinkedHashMap<>()));
        }
        written.values().removeIf(properties -> !properties.contains(property));
        return written.keySet();
    }

    private static void collect(
            ActionSpec action, String node, Map<String, Set<Property>> written, Map<String, Set<Property>> read) {
        Set<Property> properties = written.computeIfAbsent(node, id -> EnumSet.noneOf(Property.class));
        action.type().writes().ifPresent(properties::add);
        action.values().derivations().values().forEach(derivation -> noteRead(derivation.source(), node, read));
        action.children().forEach(child -> collect(child, action.nodeWithin(node), written, read));
        if (action.link().orElse(null) instanceof MotionLink link) {
            // An expansion does not show every input, as when an argument carries one node's Rest to another node.
            for (LinkedMotion.Input input : link.inputs().keySet()) {
                String owner = input.node().equals(MotionSpec.OWN_NODE) ? node : input.node();
                noteRead(input.source(), owner, read);
            }
            collect(action.played(), node, written, read);
        }
    }

    private static void noteRead(Derivation.Source source, String node, Map<String, Set<Property>> read) {
        source.property()
                .ifPresent(property -> read.computeIfAbsent(node, id -> EnumSet.noneOf(Property.class))
                        .add(property));
    }

    private static List<Property> settable(NodeSpec node, Set<Property> written) {
        boolean ownSize = node.descriptor().sizesItself() && !node.has(NodeFields.SIZE);
        boolean picture = node.descriptor().meets(ActionType.Needs.SPRITE)
                && node.has(NodeFields.IMAGE)
                && (written.contains(Property.PICTURE) || (ownSize && written.contains(Property.SIZE)));
        Set<Property> others = EnumSet.noneOf(Property.class);
        others.addAll(written);
        others.remove(Property.PICTURE);
        boolean text = others.remove(Property.TEXT);
        if (ownSize) {
            others.remove(Property.SIZE);
        } else if (picture) {
            others.add(Property.SIZE);
        }
        List<Property> properties = new ArrayList<>(picture ? List.of(Property.PICTURE) : List.of());
        if (text) {
            properties.add(Property.TEXT);
        }
        properties.addAll(others);
        return List.copyOf(properties);
    }

    /** The fields that action JSON keeps of the node. */
    public List<Field<?>> fields() {
        return Stream.concat(properties.stream(), read.stream())
                .distinct()
                .<Field<?>>map(Property::field)
                .toList();
    }

    /** The node with nothing but those fields. */
    NodeSpec trimmed() {
        NodeSpec trimmed = NodeSpec.of(node.id(), node.kind());
        for (Field<?> field : fields()) {
            trimmed = copy(field, trimmed);
        }
        return trimmed;
    }

    private <T> NodeSpec copy(Field<T> field, NodeSpec into) {
        return into.with(field, node.get(field));
    }
}
