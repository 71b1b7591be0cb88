package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.NodeObjects;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Text;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Reads the calls that make, find and set up nodes. */
record NodeCalls(ReaderState state, ControlFlow flow) {
    private static final Pattern NODE_CLASS = Pattern.compile(
            "(?:new)?(?:\\w*Sprite|Node|Layer\\w*|Label\\w*|Menu\\w*|ProgressTimer|Button|ImageView|Text|Layout)");
    private static final Set<String> PROPERTIES =
            Set.of("x", "y", "position", "scale", "scaleX", "scaleY", "rotation", "opacity");

    Optional<Value> call(EvaluatedCall call) {
        NodeObjects nodeObjects = state.nodeObjects;
        Optional<Value> made = state.comments.isExported()
                ? new ExportedNodes(nodeObjects, state.comments, call).make()
                : Optional.empty();
        if (made.isPresent()) {
            return made;
        }
        if (NODE_CLASS.matcher(call.className()).matches()) {
            return Optional.of(nodeObjects.make(NodeKind.RECT, call.line()));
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
            case "addChild" -> addChild(call);
            case "getPosition", "getPositionX", "getPositionY" -> {
                return Optional.of(position(call));
            }
            case "attr" -> {
                if (first instanceof TableValue table) {
                    table.fields.forEach((name, value) -> setProperty(call.owner(), name, value, line));
                }
            }
            default -> {
                return set(call.owner(), call.name(), call.arguments(), line)
                        ? Optional.of(call.owner())
                        : Optional.empty();
            }
        }
        return Optional.empty();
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
    void setProperty(Value owner, String name, Value value, int line) {
        if (PROPERTIES.contains(name) && state.language() == SourceLanguage.JS) {
            String stem = name.length() == 1 ? "setPosition" : "set";
            set(owner, stem + Character.toUpperCase(name.charAt(0)) + name.substring(1), List.of(value), line);
        }
    }

    private boolean set(Value owner, String method, List<Value> arguments, int line) {
        Optional<UnaryOperator<NodeSpec>> change = NodeSetters.change(method, arguments, state.comments.isExported());
        if (change.isPresent() && !flow.isUncertain()) {
            state.nodeObjects.change(state.nodeObjects.of(owner, line), change.get());
        }
        return change.isPresent();
    }
}
