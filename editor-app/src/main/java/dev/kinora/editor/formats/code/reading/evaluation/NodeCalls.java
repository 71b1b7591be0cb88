package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.library.NodeGetters;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SourceTokens;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.NodeClues;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.NodeObjects;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.Touch;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Text;
import dev.kinora.editor.formats.code.reading.vocabularies.QuickSetters;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Reads the calls that make, find and set up nodes. */
record NodeCalls(ReaderState state, NodeActions nodeActions) {
    private static final Pattern NODE_CLASS = Pattern.compile(
            "(?:new)?(?:\\w*Sprite|Node|Layer\\w*|Label\\w*|Menu\\w*|ProgressTimer|Button|ImageView|Text|Layout)");

    private static final Pattern CONTAINER_CLASS = Pattern.compile("(?:new)?(?:Node|Layer|Menu)");

    /** The setter for each property of a node in JavaScript. */
    static final Map<String, String> PROPERTIES = Map.ofEntries(
            Map.entry("x", "setPositionX"),
            Map.entry("y", "setPositionY"),
            Map.entry("position", "setPosition"),
            Map.entry("scale", "setScale"),
            Map.entry("scaleX", "setScaleX"),
            Map.entry("scaleY", "setScaleY"),
            Map.entry("rotation", "setRotation"),
            Map.entry("rotationX", "setRotationX"),
            Map.entry("rotationY", "setRotationY"),
            Map.entry("angle", "setRotation"),
            Map.entry("skewX", "setSkewX"),
            Map.entry("skewY", "setSkewY"),
            Map.entry("opacity", "setOpacity"),
            Map.entry("color", "setColor"),
            Map.entry("visible", "setVisible"),
            Map.entry("active", "setVisible"),
            Map.entry("zIndex", "setLocalZOrder"),
            Map.entry("flippedX", "setFlippedX"),
            Map.entry("flippedY", "setFlippedY"),
            Map.entry("percentage", "setPercentage"),
            Map.entry("string", "setString"),
            Map.entry("anchorX", "setAnchorPointX"),
            Map.entry("anchorY", "setAnchorPointY"),
            Map.entry("cascadeOpacity", "setCascadeOpacityEnabled"),
            Map.entry("cascadeColor", "setCascadeColorEnabled"));

    /** The properties that change nothing of a motion. A parent is as {@code addChild}. */
    private static final Set<String> HARMLESS_PROPERTIES =
            Set.of("name", "tag", "userData", "userObject", "parent", "group", "layer", "string");

    /** Tests whether some code may set a value of a node or stop an action. */
    static Predicate<SyntaxNode> settingOrStopping(SourceTokens source) {
        Set<String> nodeNames = NodeGetters.nodeNamesIn(source);
        return source.holding(at -> {
            String word = source.token(at).text();
            return source.token(at + 1).is("(")
                    ? word.equals("attr")
                            || StopCalls.isStop(word)
                            || SetterActions.typeOf(word).isPresent()
                            || (source.language == SourceLanguage.LUA
                                    && source.token(at - 1).is(":")
                                    && QuickSetters.setsOrStops(word))
                    : source.language == SourceLanguage.JS
                            && source.token(at - 1).is(".")
                            && source.token(at - 2).isIn(nodeNames)
                            && source.token(at + 1).is("=")
                            && PROPERTIES.containsKey(word);
        });
    }

    Optional<Value> call(EvaluatedCall call) {
        NodeObjects nodeObjects = state.nodeObjects;
        Optional<Value> made = state.comments.isExported()
                ? new ExportedNodes(nodeObjects, state.comments, call).make()
                : Optional.empty();
        if (made.isPresent()) {
            return made;
        }
        if (NODE_CLASS.matcher(call.className()).matches()) {
            return Optional.of(make(call));
        }
        int line = call.line();
        Value first = call.argument(0);
        switch (call.name()) {
            case "getChildByName" -> {
                if (first instanceof Text name && !name.value().isEmpty()) {
                    return Optional.of(nodeObjects.child(nodeObjects.of(call.owner(), line), name.value(), 1, line));
                }
            }
            case "nthChild" -> {
                if (call.argument(1) instanceof Text name && call.argument(2) instanceof Num number) {
                    return Optional.of(
                            nodeObjects.child(nodeObjects.of(first, line), name.value(), (int) number.value(), line));
                }
            }
            case "getActionByTag" -> {
                return new StopCalls(state, nodeActions).tagged(call);
            }
            case "addChild" -> addChild(call);
            case "getPosition", "getPositionX", "getPositionY" -> {
                return Optional.of(position(call));
            }
            case "attr" -> {
                if (first instanceof TableValue table) {
                    // In the order of their names, scale comes before scaleX.
                    new TreeMap<>(table.fields)
                            .forEach((name, value) -> setProperty(call.owner(), name, value, call.syntax()));
                    return Optional.of(call.owner());
                }
            }
            default -> {
                return set(call) || new StopCalls(state, nodeActions).follow(call)
                        ? Optional.of(call.owner())
                        : Optional.empty();
            }
        }
        return Optional.empty();
    }

    private NodeObject make(EvaluatedCall call) {
        NodeObject node = state.nodeObjects.make(NodeKind.RECT, call.line());
        if (CONTAINER_CLASS.matcher(call.className()).matches()) {
            node.clues.family = NodeClues.Family.CONTAINER;
        } else if (call.className().startsWith("Label") || call.className().equals("Text")) {
            node.clues.family = NodeClues.Family.LABEL;
            // The text comes first, but for a bitmap font or a TTFConfig.
            boolean isSecond = call.name().endsWith("BMFont")
                    || (call.name().endsWith("TTF")
                            && !(call.argument(2) instanceof Num)
                            && call.argument(1) instanceof Text);
            if (call.argument(isSecond ? 1 : 0) instanceof Text text
                    && text.value().length() <= NodeFields.MAX_TEXT) {
                node.clues.text = text.value();
            }
            if (!isSecond
                    && !call.className().endsWith("Atlas")
                    && !call.className().endsWith("BMFont")
                    && call.argument(2) instanceof Num) {
                node.clues.fontSize = NodeSetters.with(node.spec, NodeFields.FONT_SIZE, List.of(call.argument(2)))
                        .get(NodeFields.FONT_SIZE);
            }
        }
        return node;
    }

    private void addChild(EvaluatedCall call) {
        if (state.comments.isExported()
                && call.owner() instanceof NodeObject parent
                && call.argument(0) instanceof NodeObject child
                && child.parent == null) {
            if (call.argument(1) instanceof Num z) {
                state.nodeObjects.change(child, node -> node.with(NodeFields.Z, (int) z.value()));
            }
            state.nodeObjects.adopt(parent, child);
        }
    }

    /** A node's position is only known at run time, so its start position is the guess. */
    private Value position(EvaluatedCall call) {
        NodeObject nodeObject = state.nodeObjects.of(call.owner(), call.line());
        NodeSpec node = state.nodeObjects.current(nodeObject);
        Vec2 at = node.has(NodeFields.POSITION)
                ? node.get(NodeFields.POSITION)
                : state.stage.size().times(0.5f);
        UnknownValue unknown =
                state.unknown(call.syntax()).called(nodeObject.asUnknown().name() + "Position");
        UnknownValue x = unknown.member("x").guessing(at.x());
        UnknownValue y = unknown.member("y").guessing(at.y());
        return switch (call.name()) {
            case "getPositionX" -> unknown.called(x.name()).guessing(at.x());
            case "getPositionY" -> unknown.called(y.name()).guessing(at.y());
            // In Lua it gives x and y.
            default -> state.language() == SourceLanguage.LUA ? unknown : new Value.Parts(List.of(x, y));
        };
    }

    /** JavaScript's {@code node.opacity = 0}. */
    void setProperty(Value owner, String name, Value value, SyntaxNode syntax) {
        if (state.language() != SourceLanguage.JS) {
            return;
        }
        int line = state.source.line(syntax);
        String setter = PROPERTIES.get(name);
        // Creator's angle turns anticlockwise.
        Value given = name.equals("angle")
                ? Arithmetic.apply("-", Num.of(0), value, () -> "-" + GeometryValues.describe(value))
                : value;
        if (setter != null && set(new EvaluatedCall(owner, List.of(setter), List.of(given), syntax, line))) {
            return;
        }
        boolean isOwnData = setter == null && owner instanceof UnknownValue unknown && unknown.isSelf();
        if (!isOwnData && !state.comments.isExported() && !HARMLESS_PROPERTIES.contains(name)) {
            state.animation.touches.add(new Touch(syntax, line, "", owner, name));
        }
    }

    private boolean set(EvaluatedCall call) {
        boolean describesNodes = state.comments.isExported() && !state.animation.exported;
        if (!describesNodes && nodeActions.set(call)) {
            return true;
        }
        Optional<UnaryOperator<NodeSpec>> change = NodeSetters.change(call.name(), call.arguments(), describesNodes);
        if (change.isEmpty()) {
            return false;
        }
        if (describesNodes) {
            state.nodeObjects.change(state.nodeObjects.of(call.owner(), call.line()), change.get());
            return true;
        }
        Optional<Field<?>> field = NodeSetters.fixedFieldOf(call);
        field.ifPresent(fixed -> nodeActions.setAtRest(call.owner(), fixed, change.get(), call.line()));
        return field.isPresent();
    }
}
