package dev.kinora.editor.formats.code.reading.scene;

import dev.kinora.editor.formats.code.reading.values.NodeDetails;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.json.EditorNotes;
import dev.kinora.internal.spec.NodeFields;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the nodes of a scene that the nodes of some code stand for: as the code looks them up, or else by variable. */
public final class NodeMatcher {
    /** What marks a variable as a member or a pointer: {@code _panel}, {@code m_pPanel}, {@code mPanel}. */
    private static final Pattern VARIABLE_PREFIX = Pattern.compile("^_*(?:m_|m(?=[A-Z]))?(?:[pP](?=[A-Z]))?");

    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]");

    private final CodeReading code;
    private final NodeTree scene;
    private final Map<String, List<NodeSpec>> byName;
    private final Map<String, List<NodeSpec>> byLooseName;
    private final Map<NodeObject, NodeSpec> matches = new HashMap<>();
    private final Map<String, String> ids = new HashMap<>();
    private final Set<NodeObject> guessed = new HashSet<>();

    /** The other scene files that the code loads, and all that it looks up in them. */
    private final Set<NodeObject> foreign = new HashSet<>();

    public NodeMatcher(CodeReading code, NodeTree scene) {
        this.code = code;
        this.scene = scene;
        byName = scene.all().stream().collect(Collectors.groupingBy(NodeSpec::name));
        byLooseName = scene.all().stream().collect(Collectors.groupingBy(node -> loose(node.name())));
        findForeignFiles();
        // A node is mentioned after the one that it is looked up from.
        for (NodeObject node : code.nodes()) {
            NodeDetails.Lookup lookup = node.details.lookup;
            if (lookup != null && foreign.contains(lookup.from())) {
                foreign.add(node);
            }
            if (!foreign.contains(node)) {
                match(node).ifPresent(found -> {
                    matches.put(node, found);
                    ids.put(node.details.documentId, found.id());
                });
            }
        }
    }

    /** The id in the scene for an id of the code's document. */
    public Optional<String> idOf(String codeId) {
        return Optional.ofNullable(ids.get(codeId));
    }

    public Optional<String> idOf(NodeObject node) {
        return Optional.ofNullable(matches.get(node)).map(NodeSpec::id);
    }

    /** Whether only its variable matched, though the code looks it up by a name. */
    boolean isGuessed(NodeObject node) {
        return guessed.contains(node);
    }

    /** Of several files that the code loads, the scene is the one with the most of the names that are looked up in it. */
    private void findForeignFiles() {
        Map<NodeObject, NodeObject> fileOf = new HashMap<>();
        Map<NodeObject, Integer> counts = new LinkedHashMap<>();
        for (NodeObject node : code.nodes()) {
            NodeDetails.Lookup lookup = node.details.lookup;
            NodeObject file = node.details.loaded ? node : lookup == null ? null : fileOf.get(lookup.from());
            if (file != null) {
                fileOf.put(node, file);
                boolean known = lookup instanceof NodeDetails.ByName search && byName.containsKey(search.name());
                counts.merge(file, known ? 1 : 0, Integer::sum);
            }
        }
        int most = counts.values().stream().max(Integer::compare).orElse(0);
        foreign.addAll(counts.keySet());
        // With no name to go by, it is the first.
        counts.entrySet().stream()
                .filter(file -> file.getValue() == most)
                .limit(most == 0 ? 1 : counts.size())
                .forEach(file -> foreign.remove(file.getKey()));
    }

    private Optional<NodeSpec> match(NodeObject node) {
        if (node.details.loaded || code.document().isRoot(node.details.documentId)) {
            return scene.rootNode().or(() -> byVariable(node));
        }
        NodeDetails.Lookup lookup = node.details.lookup;
        Optional<NodeSpec> found = lookup == null ? Optional.empty() : lookUp(lookup);
        if (found.isPresent()) {
            return found;
        }
        Optional<NodeSpec> named = byVariable(node);
        if (named.isPresent() && lookup instanceof NodeDetails.ByName) {
            guessed.add(node);
        }
        return named;
    }

    private Optional<NodeSpec> lookUp(NodeDetails.Lookup lookup) {
        NodeSpec from = matches.get(lookup.from());
        if (lookup instanceof NodeDetails.ByTag search) {
            Predicate<NodeSpec> hasTag = node -> EditorNotes.tag(node).equals(OptionalInt.of(search.tag()));
            return candidates(from, search.deep())
                    .filter(hasTag)
                    .findFirst()
                    .or(() -> from != null
                            ? Optional.empty()
                            : only(scene.all().stream().filter(hasTag).toList()));
        }
        NodeDetails.ByName search = (NodeDetails.ByName) lookup;
        List<NodeSpec> named = byName.getOrDefault(search.name(), List.of());
        if (named.isEmpty()) {
            return Optional.empty();
        }
        // The code may start from a node that the scene lacks, or one that only the game knows.
        return candidates(from, search.deep())
                .filter(node -> node.name().equals(search.name()))
                .skip(Math.max(0, search.number() - 1))
                .findFirst()
                .or(() -> from == null || from.get(NodeFields.ROOT) ? only(named) : Optional.empty());
    }

    /** The nodes in the order in which the engine searches them, from a node or for null from the scene's root. */
    private Stream<NodeSpec> candidates(@Nullable NodeSpec from, boolean deep) {
        NodeSpec start = from == null ? scene.rootNode().orElse(null) : from;
        if (start == null) {
            return (deep ? scene.all() : scene.roots()).stream();
        }
        int index = scene.indexOf(start.id());
        return (deep ? scene.all().subList(index, scene.subtreeEnd(index)) : start.children()).stream();
    }

    private Optional<NodeSpec> byVariable(NodeObject node) {
        String variable = node.id;
        String name = node.spec.has(NodeFields.NAME) ? node.spec.name() : variable;
        boolean lookedUp = node.details.lookup != null;
        if (lookedUp && !node.named) {
            return Optional.empty();
        }
        return scene.find(variable)
                .or(() -> byName.getOrDefault(lookedUp ? variable : name, List.of()).stream()
                        .findFirst())
                .or(() -> loosely(variable))
                .or(() -> loosely(VARIABLE_PREFIX.matcher(variable).replaceFirst("")));
    }

    private Optional<NodeSpec> loosely(String name) {
        return loose(name).isEmpty() ? Optional.empty() : only(byLooseName.getOrDefault(loose(name), List.of()));
    }

    private static String loose(String name) {
        return PUNCTUATION.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
    }

    private static Optional<NodeSpec> only(List<NodeSpec> nodes) {
        return nodes.size() == 1 ? Optional.of(nodes.get(0)) : Optional.empty();
    }
}
