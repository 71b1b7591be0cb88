package dev.kinora.editor.formats.code.reading.nodes;

import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.state.UnfollowedUse;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SourceTokens;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.NodeDetails;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Text;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Reads the calls that make, find and set up nodes. */
public record NodeCalls(ReaderState state, NodeActions nodeActions) {
    private static final Pattern NODE_CLASS = Pattern.compile(
            "(?:new)?(?:\\w*Sprite|Node|Layer\\w*|Label\\w*|Menu\\w*|ProgressTimer|Button|ImageView|Text|Layout)");

    private static final Pattern CONTAINER_CLASS = Pattern.compile("(?:new)?(?:Node|Layer|Menu)");

    /** The properties that change nothing of a motion. A parent is as {@code addChild}. */
    private static final Set<String> HARMLESS_PROPERTIES =
            Set.of("name", "tag", "userData", "userObject", "parent", "group", "layer", "string");

    /** Tests whether some code may set a value of a node or stop an action. */
    public static Predicate<SyntaxNode> settingOrStopping(SourceTokens source) {
        Set<String> nodeNames = NodeGetters.nodeNamesIn(source);
        return source.holding(at -> {
            String word = source.token(at).text();
            return source.token(at + 1).is("(")
                    ? word.equals("attr")
                            || StopCalls.isStop(word)
                            || SetterNames.actionOf(word).isPresent()
                            || (source.language == SourceLanguage.LUA
                                    && source.token(at - 1).is(":")
                                    && SetterNames.isShortcut(word))
                    : source.language == SourceLanguage.JS
                            && source.token(at - 1).is(".")
                            && source.token(at - 2).isIn(nodeNames)
                            && source.token(at + 1).is("=")
                            && SetterNames.ofProperty(word).isPresent();
        });
    }

    public Optional<Value> call(EvaluatedCall call) {
        if (NODE_CLASS.matcher(call.className()).matches()) {
            return Optional.of(make(call));
        }
        StopCalls stops = new StopCalls(state, nodeActions);
        if (call.name().equals("getActionByTag")) {
            return stops.tagged(call);
        }
        if (call.name().equals("attr") && call.argument(0) instanceof TableValue table) {
            // In the order of their names, scale comes before scaleX.
            new TreeMap<>(table.fields).forEach((name, value) -> setProperty(call.owner(), name, value, call.syntax()));
            return Optional.of(call.owner());
        }
        return set(call) || stops.follow(call) ? Optional.of(call.owner()) : Optional.empty();
    }

    private NodeObject make(EvaluatedCall call) {
        NodeObject node = state.nodeObjects.make(NodeKind.RECT, call.line());
        if (CONTAINER_CLASS.matcher(call.className()).matches()) {
            node.details.family = NodeDetails.Family.CONTAINER;
        } else if (call.className().startsWith("Label") || call.className().equals("Text")) {
            node.details.family = NodeDetails.Family.LABEL;
            // The text comes first, but for a bitmap font or a TTFConfig.
            boolean isSecond = call.name().endsWith("BMFont")
                    || (call.name().endsWith("TTF")
                            && !(call.argument(2) instanceof Num)
                            && call.argument(1) instanceof Text);
            if (call.argument(isSecond ? 1 : 0) instanceof Text text
                    && text.value().length() <= NodeFields.MAX_TEXT) {
                node.details.text = text.value();
            }
            if (!isSecond
                    && !call.className().endsWith("Atlas")
                    && !call.className().endsWith("BMFont")
                    && call.argument(2) instanceof Num) {
                node.details.fontSize = NodeSetters.with(node.spec, NodeFields.FONT_SIZE, List.of(call.argument(2)))
                        .get(NodeFields.FONT_SIZE);
            }
        }
        return node;
    }

    /** JavaScript's {@code node.opacity = 0}. */
    public void setProperty(Value owner, String name, Value value, SyntaxNode syntax) {
        if (state.language() != SourceLanguage.JS) {
            return;
        }
        int line = state.source.line(syntax);
        Optional<EvaluatedCall> setter =
                SetterNames.ofProperty(new EvaluatedCall(owner, List.of(name), List.of(value), syntax, line));
        if (setter.isPresent() && set(setter.get())) {
            return;
        }
        boolean isOwnData = setter.isEmpty() && owner.isSelf();
        if (!isOwnData && !state.comments.isExported() && !HARMLESS_PROPERTIES.contains(name)) {
            state.animation.unfollowed.add(new UnfollowedUse(syntax, line, "", owner, name));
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
