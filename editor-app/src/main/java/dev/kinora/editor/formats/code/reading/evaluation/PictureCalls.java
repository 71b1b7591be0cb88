package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.values.NodeClues;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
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
    private static final Set<String> ATLAS_LOADERS =
            Set.of("addSpriteFramesWithFile", "addSpriteFrames", "loadSpriteFrames");

    Optional<Value> call(EvaluatedCall call) {
        if (state.comments.isExported()) {
            return Optional.empty();
        }
        String name = call.name();
        if (WRAPPERS.contains(call.className()) && call.argument(0) instanceof NodeObject sprite) {
            return made(call, sprite.clues.picture);
        }
        if (!(call.argument(0) instanceof Value.Text text) || text.asImage().isEmpty()) {
            return Optional.empty();
        }
        String path = text.asImage().orElseThrow();
        if (name.equals("addImage")) {
            return Optional.of(text);
        }
        if (ATLAS_LOADERS.contains(name)) {
            state.atlases.add(path);
            return Optional.empty();
        }
        boolean isFrame = name.contains("Frame") && !path.startsWith("#");
        NodeClues.Picture picture = new NodeClues.Picture(isFrame ? "#" + path : path, call.line());
        if (PICTURE_CLASS.matcher(call.className()).matches()) {
            return showsPart(call) ? Optional.empty() : made(call, picture);
        }
        boolean initialises = INITIALISERS.contains(name) && !showsPart(call);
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

    /** Whether a sprite is given a rectangle of its picture, which a document cannot say. */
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
