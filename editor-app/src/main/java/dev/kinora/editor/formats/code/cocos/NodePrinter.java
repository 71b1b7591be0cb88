package dev.kinora.editor.formats.code.cocos;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.engine.Rgb;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.kinds.LabelKind;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.BlendSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Prints the function that builds a document's nodes under one root. */
public final class NodePrinter {
    public static final String FUNCTION = "createNodes";

    private final PrintContext context;
    private final CocosDialect dialect;
    private final CodeWriter out;
    private final Identifiers names;
    private final boolean inBlocks;

    /** The nodes that an action gives pictures, and those that it gives a JPEG, which the engine does not premultiply. */
    private final Set<String> givenPictures = new HashSet<>();

    private final Set<String> givenJpegs = new HashSet<>();

    public NodePrinter(CocosDialect dialect, PrintContext context, CodeWriter out) {
        this.context = context;
        this.dialect = dialect;
        this.out = out;
        this.names = new Identifiers(dialect.helpers());
        this.inBlocks = context.document.nodes().size() > dialect.maxVariables();
        context.document.animations().stream()
                .flatMap(animation -> ResolvedAction.allOf(animation).stream())
                .filter(action -> action.is(Catalog.ANIMATE))
                .forEach(action -> {
                    givenPictures.add(action.node);
                    if (action.spec.get(Fields.FRAMES).stream().anyMatch(frame -> isJpeg(frame.image()))) {
                        givenJpegs.add(action.node);
                    }
                });
    }

    public void print(String module) {
        out.comment("Builds the nodes. Add the result to a scene, and play the animations on it.");
        dialect.openFunction(out, module, "Node*", FUNCTION, List.of());
        Optional<NodeSpec> rootNode = context.document.nodes().rootNode();
        String root = rootNode.map(this::printNode).orElse(Identifiers.ROOT);
        if (rootNode.isEmpty()) {
            out.statement(context.declare(root, make("Node")));
        }
        rootNode.map(NodeSpec::children)
                .orElse(context.document.nodes().roots())
                .forEach(node -> print(node, root));
        out.blankLine();
        out.statement(CodeFragment.of("return " + root));
        out.close(dialect.syntax.blockEnd());
    }

    private void print(NodeSpec node, String parent) {
        out.blankLine();
        if (inBlocks) {
            out.open(dialect.syntax.blockStart());
        }
        String variable = printNode(node);
        CodeFragment z = PrintContext.literal(node.get(NodeFields.Z));
        out.statement(
                node.has(NodeFields.Z)
                        ? context.method(parent, "addChild", CodeFragment.of(variable), z)
                        : context.method(parent, "addChild", CodeFragment.of(variable)));
        node.children().forEach(child -> print(child, variable));
        if (inBlocks) {
            out.close(dialect.syntax.blockEnd());
        }
    }

    /** Makes a node without its children, and returns its variable. */
    private String printNode(NodeSpec node) {
        String variable = names.claim(node.id(), "node");
        if (node.kind() != NodeKind.PROGRESS) {
            context.standsFor(variable, node.id()).ifPresent(out::comment);
        }
        SetterPrinter set = new SetterPrinter(context, out, node, variable);
        switch (node.kind()) {
            case NODE -> {
                set.declare(node.get(NodeFields.CLIP) ? context.call("clippingNode") : make("Node"));
                set.ifGiven(NodeFields.SIZE, "setContentSize", size -> set.size());
            }
            case RECT, ELLIPSE, SPRITE -> sprite(node, set);
            case LABEL -> {
                label(node, set);
                blend(set);
            }
            case PROGRESS -> progress(node, variable, set);
            case PARTICLES -> emitter(node, set);
        }
        common(node, set);
        return variable;
    }

    private void common(NodeSpec node, SetterPrinter set) {
        set.call("setName", context.text(node.name()));
        set.point(NodeFields.POSITION, "setPosition");
        set.point(NodeFields.ANCHOR, "setAnchorPoint");
        set.oneOrTwo(NodeFields.ROTATION, "setRotation", "setRotationSkew");
        set.oneOrTwo(NodeFields.SCALE, "setScale", "setScale");
        set.two(NodeFields.SKEW, "setSkew");
        if (isStretchedByHelper(node)) {
            out.statement(context.call("stretch", set.variable(), set.size()));
        }
        set.ifGiven(NodeFields.COLOR, "setColor", color -> context.call("Color3B", PrintContext.channels(color)));
        set.literal(NodeFields.OPACITY, "setOpacity");
        set.literal(NodeFields.VISIBLE, "setVisible");
        cascades(set);
    }

    private static void cascades(SetterPrinter set) {
        set.literal(NodeFields.CASCADE_OPACITY, "setCascadeOpacityEnabled");
        set.literal(NodeFields.CASCADE_COLOR, "setCascadeColorEnabled");
    }

    private boolean isStretchedByHelper(NodeSpec node) {
        return dialect.drawsInBrowser() && node.has(NodeFields.SIZE) && isDrawnFromPicture(node) && !isSliced(node);
    }

    private static boolean isDrawnFromPicture(NodeSpec node) {
        return switch (node.kind()) {
            case ELLIPSE -> true;
            case SPRITE, PROGRESS -> node.has(NodeFields.IMAGE);
            case NODE, RECT, LABEL, PARTICLES -> false;
        };
    }

    private static boolean isSliced(NodeSpec node) {
        return node.descriptor().uses(NodeFields.SLICE) && node.has(NodeFields.SLICE);
    }

    private void sprite(NodeSpec node, SetterPrinter set) {
        CodeFragment image = context.text(node.get(NodeFields.IMAGE));
        CodeFragment made;
        if (!isDrawnFromPicture(node)) {
            made = context.call("rectSprite", set.size());
        } else if (node.kind() == NodeKind.ELLIPSE) {
            made = context.call("discSprite");
        } else if (isSliced(node)) {
            made = context.call(
                    "slicedSprite", image, context.call("Rect", context.numbers(node.get(NodeFields.SLICE))));
        } else {
            made = context.call("frameSprite", image);
        }
        declare(set, made);
        if (isDrawnFromPicture(node)
                && !isStretchedByHelper(node)
                && (node.has(NodeFields.SIZE) || !node.descriptor().sizesItself())) {
            set.call("setContentSize", set.size());
        }
        set.literal(NodeFields.FLIP_X, "setFlippedX");
        set.literal(NodeFields.FLIP_Y, "setFlippedY");
        boolean startsOpaque = node.kind() == NodeKind.RECT || isJpeg(node.get(NodeFields.IMAGE));
        boolean mayMix = startsOpaque ? givenPictures.contains(node.id()) : givenJpegs.contains(node.id());
        if (mayMix && !node.get(NodeFields.BLEND).isPair()) {
            out.statement(context.call("premultiply", set.variable()));
        }
        blend(set);
    }

    private static boolean isJpeg(String image) {
        return image.matches("(?is).*\\.jpe?g");
    }

    private void blend(SetterPrinter set) {
        BlendSpec blend = set.node().get(NodeFields.BLEND);
        if (blend.isPair()) {
            out.statement(context.call(
                    "blendWith",
                    set.variable(),
                    PrintContext.literal(blend.source().gl()),
                    PrintContext.literal(blend.destination().gl())));
        } else if (blend.equals(BlendSpec.ADD)) {
            out.statement(context.call("addLight", set.variable()));
        }
    }

    private void progress(NodeSpec node, String variable, SetterPrinter set) {
        String sprite = names.claim(variable + "Sprite", "node");
        sprite(node, new SetterPrinter(context, out, node.without(NodeFields.CLIP), sprite));
        context.standsFor(variable, node.id()).ifPresent(out::comment);
        CodeFragment shown = CodeFragment.of(sprite);
        declare(set, dialect.drawsInBrowser() ? context.call("progressTimer", shown) : make("ProgressTimer", shown));
        set.constant(NodeFields.FILL, "setType", fill -> "ProgressTimer::Type::" + fill);
        set.point(NodeFields.MIDPOINT, "setMidpoint");
        if (node.has(NodeFields.FILL)) {
            set.call("setBarChangeRate", context.point(node.get(NodeFields.BAR_RATE)));
        }
        set.literal(NodeFields.REVERSE, "setReverseDirection");
        set.ifGiven(NodeFields.PERCENT, "setPercentage", context::number);
    }

    private void emitter(NodeSpec node, SetterPrinter set) {
        if (node.has(NodeFields.SEED)) {
            out.comment("The preview's seed is " + node.get(NodeFields.SEED) + ". A game draws other random numbers.");
        }
        declare(set, context.call("particleSystem", context.text(node.get(NodeFields.EFFECT))));
        set.constant(NodeFields.POSITION_TYPE, "setPositionType", type -> "ParticleSystem::PositionType::" + type);
        if (!node.get(NodeFields.EMITTING)) {
            set.call("stopSystem");
        }
        set.ifGiven(NodeFields.SIZE, "setContentSize", size -> set.size());
    }

    private void label(NodeSpec node, SetterPrinter set) {
        String font = node.get(NodeFields.FONT);
        CodeFragment text = context.text(node.get(NodeFields.TEXT));
        if (font.toLowerCase(Locale.ROOT).endsWith(".fnt")) {
            declare(set, context.call("bitmapLabel", context.text(font), text));
            if (node.has(NodeFields.TEXT_COLOR)) {
                context.addCaveat(node, "bitmap-label");
            }
            set.constant(NodeFields.ALIGN, "setAlignment", align -> "TextHAlignment::" + align);
            wrapBox(node, set);
            return;
        }
        boolean isPlain = !node.has(NodeFields.TEXT_COLOR) && !node.has(NodeFields.OUTLINE);
        String system = isPlain ? "Label::createWithSystemFont" : "systemLabel";
        declare(
                set,
                context.call(
                        LabelKind.isTrueType(font) ? "ttfLabel" : system,
                        text,
                        context.text(font.isEmpty() ? LabelKind.DEFAULT_FONT : font),
                        context.number(node.get(NodeFields.FONT_SIZE))));
        set.ifGiven(NodeFields.TEXT_COLOR, "setTextColor", this::opaque);
        if (node.has(NodeFields.OUTLINE)) {
            set.call(
                    "enableOutline",
                    opaque(node.get(NodeFields.OUTLINE_COLOR)),
                    PrintContext.literal(LabelKind.outlineOf(node)));
        }
        set.constant(NodeFields.ALIGN, "setHorizontalAlignment", align -> "TextHAlignment::" + align);
        wrapBox(node, set);
    }

    private void wrapBox(NodeSpec node, SetterPrinter set) {
        if (node.get(NodeFields.WRAP)) {
            set.call("setDimensions", context.numbers(node.get(NodeFields.SIZE)).toArray(CodeFragment[]::new));
            set.constant(NodeFields.VERTICAL_ALIGN, "setVerticalAlignment", align -> "TextVAlignment::" + align);
        }
    }

    /** Declares a node that draws, which may clip too. */
    private void declare(SetterPrinter set, CodeFragment made) {
        set.declare(set.node().get(NodeFields.CLIP) ? context.call("clipping", made) : made);
    }

    private CodeFragment opaque(Rgb color) {
        List<CodeFragment> channels = new ArrayList<>(PrintContext.channels(color));
        channels.add(PrintContext.literal(255));
        return context.call("Color4B", channels);
    }

    private CodeFragment make(String className, CodeFragment... arguments) {
        return CodeFragment.call(dialect.factory(className), arguments);
    }
}
