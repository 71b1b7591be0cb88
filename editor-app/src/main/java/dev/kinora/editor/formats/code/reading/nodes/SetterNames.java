package dev.kinora.editor.formats.code.reading.nodes;

import dev.kinora.editor.formats.code.reading.library.Synonyms;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The setters of a node: what each one sets, and how JavaScript's properties and quick-cocos2d-x spell it. */
public final class SetterNames {
    /** The setters that an action can stand for. Each takes the arguments of that action, less the duration. */
    private static final Map<String, ActionType> ACTIONS = Map.ofEntries(
            Map.entry("setPosition", Catalog.PLACE),
            Map.entry("setRotation", Catalog.ROTATE_TO),
            Map.entry("setRotationSkew", Catalog.ROTATE_TO),
            Map.entry("setScale", Catalog.SCALE_TO),
            Map.entry("setSkew", Catalog.SKEW_TO),
            Map.entry("setContentSize", Catalog.RESIZE_TO),
            Map.entry("setOpacity", Catalog.FADE_TO),
            Map.entry("setColor", Catalog.TINT_TO),
            Map.entry("setVisible", Catalog.SHOW),
            Map.entry("setLocalZOrder", Catalog.SET_Z),
            Map.entry("setZOrder", Catalog.SET_Z),
            Map.entry("setFlippedX", Catalog.FLIP_X),
            Map.entry("setFlippedY", Catalog.FLIP_Y),
            Map.entry("setFlipX", Catalog.FLIP_X),
            Map.entry("setFlipY", Catalog.FLIP_Y),
            Map.entry("setPercentage", Catalog.PROGRESS_TO),
            Map.entry("setString", Catalog.SET_TEXT),
            Map.entry("setSpriteFrame", Catalog.ANIMATE),
            Map.entry("setDisplayFrame", Catalog.ANIMATE),
            Map.entry("setTexture", Catalog.ANIMATE));

    /** The setters that also come with an X or a Y at the end, for one part of their pair. */
    private static final Set<String> IN_PARTS =
            Set.of("setPosition", "setRotation", "setRotationSkew", "setScale", "setSkew");

    /** The setters of fields that no action changes, which apply to a placeholder node too. */
    private static final Map<String, Field<?>> FIXED_FIELDS = Map.of(
            "setAnchorPoint",
            NodeFields.ANCHOR,
            "setType",
            NodeFields.FILL,
            "setMidpoint",
            NodeFields.MIDPOINT,
            "setBarChangeRate",
            NodeFields.BAR_RATE,
            "setReverseDirection",
            NodeFields.REVERSE,
            "setCascadeOpacityEnabled",
            NodeFields.CASCADE_OPACITY,
            "setCascadeColorEnabled",
            NodeFields.CASCADE_COLOR);

    /** Those that count only where an export makes its nodes. */
    private static final Map<String, Field<?>> EXPORTED_FIELDS = Map.of(
            "setName",
            NodeFields.NAME,
            "setBlendFunc",
            NodeFields.BLEND,
            "setPositionType",
            NodeFields.POSITION_TYPE,
            "setTextColor",
            NodeFields.TEXT_COLOR,
            "setFontFillColor",
            NodeFields.TEXT_COLOR,
            "setAlignment",
            NodeFields.ALIGN,
            "setHorizontalAlignment",
            NodeFields.ALIGN,
            "setVerticalAlignment",
            NodeFields.VERTICAL_ALIGN);

    /** After a dot is a property of JavaScript, and after a colon a method of quick-cocos2d-x. */
    private static final Map<String, String> SPELLINGS = Synonyms.of(
            "setPosition .position :pos :move",
            "setPositionX .x",
            "setPositionY .y",
            "setScale .scale :scale",
            "setScaleX .scaleX",
            "setScaleY .scaleY",
            "setRotation .rotation .angle :rotation :rotate",
            "setRotationX .rotationX",
            "setRotationY .rotationY",
            "setSkewX .skewX",
            "setSkewY .skewY",
            "setContentSize :size",
            "setOpacity .opacity :opacity",
            "setColor .color",
            "setVisible .visible .active :show :hide",
            "setLocalZOrder .zIndex :zorder",
            "setFlippedX .flippedX :flipX",
            "setFlippedY .flippedY :flipY",
            "setPercentage .percentage",
            "setString .string",
            "setAnchorPointX .anchorX",
            "setAnchorPointY .anchorY",
            "setCascadeOpacityEnabled .cascadeOpacity",
            "setCascadeColorEnabled .cascadeColor");

    /** The methods of quick-cocos2d-x that set or stop something, but stand for no one setter. */
    private static final Set<String> OTHER_SHORTCUTS = Set.of("center", "align", "stop");

    private SetterNames() {}

    public static Optional<ActionType> actionOf(String method) {
        return Optional.ofNullable(ACTIONS.get(axisOf(method) < 0 ? method : method.substring(0, method.length() - 1)));
    }

    /** Which part of a pair a setter sets, or -1 if it sets a whole value. */
    static int axisOf(String method) {
        return !method.isEmpty() && IN_PARTS.contains(method.substring(0, method.length() - 1))
                ? "XY".indexOf(method.charAt(method.length() - 1))
                : -1;
    }

    /** The field that a setter sets wholly: one that no action changes, or any where an export makes its nodes. */
    static Optional<Field<?>> fieldOf(String method, boolean exported) {
        ActionType action = ACTIONS.get(method);
        Field<?> other = action == null
                ? EXPORTED_FIELDS.get(method)
                : action.writes().orElseThrow().field();
        return Optional.ofNullable(FIXED_FIELDS.getOrDefault(method, exported ? other : null));
    }

    public static Optional<String> ofProperty(String name) {
        return Optional.ofNullable(SPELLINGS.get("." + name));
    }

    /** The call that an assignment stands for, which is given as a call of its property. */
    public static Optional<EvaluatedCall> ofProperty(EvaluatedCall assignment) {
        Value value = assignment.argument(0);
        // Creator's angle turns anticlockwise.
        Value given = assignment.name().equals("angle")
                ? Arithmetic.apply("-", Num.of(0), value, () -> "-" + GeometryValues.describe(value))
                : value;
        return ofProperty(assignment.name()).map(setter -> assignment.asCallOf(assignment.owner(), setter, given));
    }

    /** Whether a method of quick-cocos2d-x has that name, and sets a node's value or stops its actions. */
    public static boolean isShortcut(String method) {
        return SPELLINGS.containsKey(":" + method) || OTHER_SHORTCUTS.contains(method);
    }

    /** The call that a shortcut stands for. With other arguments it is a method of the game's own. */
    public static Optional<EvaluatedCall> ofShortcut(EvaluatedCall call) {
        int count = call.arguments().size();
        boolean shows = call.name().equals("show");
        boolean switches = shows || call.name().equals("hide");
        return Optional.ofNullable(SPELLINGS.get(":" + call.name()))
                .filter(setter -> switches ? count == 0 : count == 1 || count == 2)
                .map(setter -> call.asCallOf(call.owner(), setter)
                        .withArguments(switches ? List.of(new Value.Flag(shows)) : call.arguments()));
    }
}
