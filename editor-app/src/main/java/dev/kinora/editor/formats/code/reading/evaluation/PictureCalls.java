package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.values.NodeClues;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the calls that name a node's picture, and those that load atlases. */
record PictureCalls(ReaderState state, NodeCalls nodes) {
    private static final Pattern PICTURE_CLASS =
            Pattern.compile("(?:new)?(?:\\w*Sprite|Button|ImageView|MenuItemImage)");
    private static final Set<String> WRAPPERS = Set.of("ProgressTimer", "newProgressTimer", "MenuItemSprite");
    private static final Set<String> INITIALISERS =
            Set.of("initWithFile", "initWithSpriteFrameName", "initWithSpriteFrame", "initWithTexture");
    private static final Set<String> SETTERS = Set.of(
            "setTexture", "setSpriteFrame", "setDisplayFrame", "loadTexture", "loadTextureNormal", "loadTextures");
    private static final Set<String> TEXTURE_FINDERS = Set.of("addImage", "getTextureForKey", "textureForKey");
    private static final Set<String> ATLAS_LOADERS =
            Set.of("addSpriteFramesWithFile", "addSpriteFrames", "loadSpriteFrames");

    Optional<Value> call(EvaluatedCall call) {
        if (state.comments.isExported()) {
            return Optional.empty();
        }
        String name = call.name();
        if (name.equals("getContentSize")) {
            return sizeOf(call);
        }
        if (WRAPPERS.contains(call.className()) && call.argument(0) instanceof NodeObject sprite) {
            return made(call, sprite.clues.picture);
        }
        if (!(call.argument(0) instanceof Value.Text text) || text.asImage().isEmpty()) {
            return Optional.empty();
        }
        String path = text.asImage().orElseThrow();
        if (TEXTURE_FINDERS.contains(name)) {
            return Optional.of(text);
        }
        if (ATLAS_LOADERS.contains(name)) {
            state.atlases.add(path);
            return Optional.empty();
        }
        boolean isFrame = name.contains("Frame") && !path.startsWith("#");
        NodeClues.Picture picture = new NodeClues.Picture(isFrame ? "#" + path : path, call.line(), showsPart(call));
        if (PICTURE_CLASS.matcher(call.className()).matches()) {
            return made(call, picture);
        }
        boolean initialises = INITIALISERS.contains(name);
        boolean isNew = call.owner() instanceof NodeObject node
                ? node.made
                : call.owner() instanceof UnknownValue owner
                        && owner.isSelf()
                        && state.animation.role == FunctionAnimation.Role.SET_UP;
        if (initialises || (SETTERS.contains(name) && isNew)) {
            // A subclass calls its base's initialiser by the base's name.
            boolean ofBase =
                    call.owner() instanceof UnknownValue base && base.source().endsWith("Sprite") && initialises;
            NodeClues clues = state.nodeObjects.of(ofBase ? Value.Nil.NIL : call.owner(), call.line()).clues;
            if (clues.picture == null) {
                clues.picture = picture;
                return Optional.of(state.unknown(call.syntax()));
            }
        }
        return Optional.empty();
    }

    /** A sprite is as large as its picture, until the code gives it another size. */
    private Optional<Value> sizeOf(EvaluatedCall call) {
        Value owner = call.isBare() ? UnknownValue.named(UnknownValue.SELF) : call.owner();
        return state.nodeObjects
                .find(owner instanceof UnknownValue named ? state.nodeObjects.inItsClass(named) : owner)
                .filter(node -> !state.nodeObjects.current(node).has(NodeFields.SIZE))
                .flatMap(state.art::sizeOf)
                .map(size -> new Value.Parts(List.of(Value.Num.of(size.x()), Value.Num.of(size.y()))));
    }

    private static boolean showsPart(EvaluatedCall call) {
        return call.arguments().size() > 1 && (call.className().equals("Sprite") || INITIALISERS.contains(call.name()));
    }

    private Optional<Value> made(EvaluatedCall call, NodeClues.@Nullable Picture picture) {
        Optional<Value> made = nodes.call(call);
        if (made.isPresent() && made.get() instanceof NodeObject node) {
            node.clues.picture = picture;
        }
        return made;
    }
}
