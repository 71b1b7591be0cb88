package dev.kinora.editor.formats.code.reading.nodes;

import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.NodeDetails;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.internal.spec.NodeFields;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the calls that load a scene file, and those that search it by name, path or tag. */
public record SceneLookups(ReaderState state) {
    private static final Set<String> LOADERS =
            Set.of("CSLoader.createNode", "CSLoader.createNodeWithVisibleSize", "csLoader.createNode", "uiloader.load");
    private static final Set<String> LOADERS_OF_ANY_OWNER =
            Set.of("createNodeWithFlatBuffersFile", "widgetFromJsonFile", "widgetFromBinaryFile", "getResourceNode");

    /** The engines' helpers, and the copies that games keep of them. */
    private static final Pattern BY_NAME =
            Pattern.compile("(?:seek|find)(?:Widget|Node|Child)(?:ByName)?|get(?:Widget|Node)ByName");

    private static final Pattern BY_PATH = Pattern.compile("(?:seek|find|get)(?:Widget|Node|Child)ByPath");
    private static final Pattern BY_TAG = Pattern.compile("(?:seek|find|get)(?:Widget|Node|Child)ByTag");

    public Optional<Value> call(EvaluatedCall call) {
        String name = call.name();
        String qualified = call.nameBack(1) + "." + name;
        if (LOADERS.contains(qualified) || LOADERS_OF_ANY_OWNER.contains(name)) {
            return Optional.of(loaded(call));
        }
        if (qualified.equals("ccs.load") || qualified.equals("ccs.loadWithVisibleSize")) {
            TableValue file = new TableValue();
            file.fields.put("node", loaded(call));
            file.fields.put("action", state.unknown(call.syntax()).called("timeline"));
            return Optional.of(file);
        }
        if (qualified.equals("cc.find") && call.argument(0) instanceof Value.Text path) {
            return Optional.of(along(node(call.argument(1), call), path.value(), call.line()));
        }
        if (name.equals("addChild") || name.equals("setTag")) {
            notePlace(call);
            return Optional.empty();
        }
        // A helper takes the node to start from first, and a method is that node's own.
        boolean helper = call.arguments().size() > 1 && !(call.argument(0) instanceof Value.Text);
        Value from = helper ? call.argument(0) : call.owner();
        Value wanted = call.argument(helper ? 1 : 0);
        if (wanted instanceof Value.Text text && !text.value().isEmpty()) {
            if (BY_PATH.matcher(name).matches()) {
                return Optional.of(along(node(from, call), text.value(), call.line()));
            }
            if (name.equals("getChildByName") && !helper) {
                return Optional.of(state.nodeObjects.child(node(from, call), text.value(), 1, call.line()));
            }
            if (BY_NAME.matcher(name).matches()) {
                return Optional.of(named(node(from, call), text.value(), call.line()));
            }
        }
        return BY_TAG.matcher(name).matches()
                ? spelling(wanted).map(tag -> tagged(node(from, call), wanted, tag, call))
                : Optional.empty();
    }

    private NodeObject node(Value value, EvaluatedCall call) {
        return state.nodeObjects.of(value, call.line());
    }

    /** A node that no other is, which takes the name of the first variable to hold it. */
    private NodeObject fresh(String id, int line) {
        NodeObject node = state.nodeObjects.of(
                UnknownValue.of("#" + state.nodeObjects.all().size()).called(id), line);
        node.named = false;
        return node;
    }

    private NodeObject loaded(EvaluatedCall call) {
        NodeObject root = call.arguments().isEmpty() ? node(UnknownValue.named("resourceNode"), call) : loadedBy(call);
        root.details.loaded = true;
        return root;
    }

    /** One call loads one node, on every path through its function. */
    private NodeObject loadedBy(EvaluatedCall call) {
        UnknownValue file = UnknownValue.of(
                        "#" + call.syntax().from() + " " + GeometryValues.describe(call.argument(0)))
                .called("rootNode");
        NodeObject root = node(file, call);
        root.named &= root.details.loaded;
        return root;
    }

    private NodeObject along(NodeObject from, String path, int line) {
        NodeObject node = from;
        for (String name : path.split("/", -1)) {
            state.limits.spend(1, line);
            node = name.isEmpty() ? node : state.nodeObjects.child(node, name, 1, line);
        }
        return node;
    }

    private NodeObject named(NodeObject from, String name, int line) {
        return from.details.found.computeIfAbsent("name " + name, unused -> {
            NodeObject node = fresh(name, line);
            node.id = name;
            node.spec = node.spec.with(NodeFields.NAME, name);
            node.details.lookup = new NodeDetails.ByName(from, name, 1, true);
            return node;
        });
    }

    private NodeObject tagged(NodeObject from, Value given, String tag, EvaluatedCall call) {
        return from.details.found.computeIfAbsent("tag " + tag, unused -> {
            // A constant says more than its number does.
            String written = state.source.excerpt(call.syntax().last());
            NodeObject node = fresh(written.matches("[A-Za-z_][\\w.:]*") ? written : "tag " + tag, call.line());
            if (given instanceof Value.Num number) {
                node.details.lookup = new NodeDetails.ByTag(
                        from, (int) number.value(), !call.name().equals("getChildByTag"));
            }
            return node;
        });
    }

    /** A number, or the name of a constant that another file defines. */
    private static Optional<String> spelling(Value tag) {
        if (tag instanceof UnknownValue unknown) {
            return Optional.of(unknown.source())
                    .filter(source ->
                            unknown.isPath() && source.matches("(?:.*\\.)?(?:k?[A-Z]|[a-z]*[tT]ag[A-Z_])\\w+"));
        }
        return tag instanceof Value.Num ? Arithmetic.spelled(tag) : Optional.empty();
    }

    /** A node that the code adds with a tag is the one that a search for that tag finds. */
    private void notePlace(EvaluatedCall call) {
        boolean adds = call.name().equals("addChild");
        if (!((adds ? call.argument(0) : call.owner()) instanceof NodeObject child)) {
            return;
        }
        spelling(call.argument(adds ? 2 : 0)).ifPresent(tag -> child.details.tag = tag);
        if (adds) {
            child.details.addedTo = node(call.owner(), call);
            child.details.z = call.argument(1) instanceof Value.Num z ? (int) z.value() : 0;
        }
        if (child.details.addedTo != null && child.details.tag != null) {
            child.details.addedTo.details.found.putIfAbsent("tag " + child.details.tag, child);
        }
    }
}
