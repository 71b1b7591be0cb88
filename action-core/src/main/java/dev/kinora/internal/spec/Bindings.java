package dev.kinora.internal.spec;

import dev.kinora.engine.Action;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Node;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import org.jspecify.annotations.Nullable;

/** What running actions need from whoever plays them: a game, or the editor's simulation. */
public interface Bindings {
    /** The node that an id stands for, or null if there is none. */
    @Nullable
    Node node(String id);

    /** The picture that an {@code image} string names. */
    SpriteFrame frame(String image);

    Vec2 stageSize();

    /** The engine whose rules the actions follow. */
    default EngineProfile engine() {
        return EngineProfile.DEFAULT;
    }

    /** Hears a {@code CallFunc} fire on a node. */
    void event(Node node, ActionSpec call);

    /** Hears a {@code PlaySound} fire on a node. */
    default void sound(Node node, ActionSpec play) {}

    /** Hears an {@code ActionFloat} report a value on a node. */
    void value(Node node, ActionSpec source, float value);

    /** Sees each action that is made, before its container takes it. */
    default void built(ActionSpec spec, Action action) {}

    /** Sees the action that a {@code RunAction} is about to run, and returns the one that it does run. */
    default Action adopt(Action action) {
        return action;
    }
}
