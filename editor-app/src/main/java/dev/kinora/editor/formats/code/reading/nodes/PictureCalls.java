package dev.kinora.editor.formats.code.reading.nodes;

import dev.kinora.editor.formats.code.reading.state.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.NodeDetails;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.internal.spec.NodeFields;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the calls that name a node's picture, and those that load atlases. */
public record PictureCalls(ReaderState state, NodeCalls nodes) {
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

    public Optional<Value> call(EvaluatedCall call) {
        if (state.comments.isExported()) {
            return Optional.empty();
        }
        String name = call.name();
        if (name.equals("getContentSize")) {
            return sizeOf(call);
        }
        if (WRAPPERS.contains(call.className()) && call.argument(0) instanceof NodeObject sprite) {
            return made(call, sprite.details.picture);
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
        NodeDetails.Picture picture =
                new NodeDetails.Picture(isFrame ? "#" + path : path, call.line(), showsPart(call));
        if (PICTURE_CLASS.matcher(call.className()).matches()) {
            return made(call, picture);
        }
        boolean initialises = INITIALISERS.contains(name);
        boolean isNew = call.owner() instanceof NodeObject node
                ? node.made
                : call.owner().isSelf() && state.animation.role == FunctionAnimation.Role.SET_UP;
        if (initialises || (SETTERS.contains(name) && isNew)) {
            // A subclass calls its base's initialiser by the base's name.
            boolean ofBase =
                    call.owner() instanceof UnknownValue base && base.source().endsWith("Sprite") && initialises;
            NodeDetails details = state.nodeObjects.of(ofBase ? Value.Nil.NIL : call.owner(), call.line()).details;
            if (details.picture == null) {
                details.picture = picture;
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
                .map(size -> Parts.of(size.x(), size.y()));
    }

    private static boolean showsPart(EvaluatedCall call) {
        return call.arguments().size() > 1 && (call.className().equals("Sprite") || INITIALISERS.contains(call.name()));
    }

    private Optional<Value> made(EvaluatedCall call, NodeDetails.@Nullable Picture picture) {
        Optional<Value> made = nodes.call(call);
        if (made.isPresent() && made.get() instanceof NodeObject node) {
            node.details.picture = picture;
        }
        return made;
    }
}
