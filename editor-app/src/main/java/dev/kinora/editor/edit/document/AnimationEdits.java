package dev.kinora.editor.edit.document;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.List;

/** Adds, copies and removes whole animations. */
public final class AnimationEdits {
    private AnimationEdits() {}

    /** Adds an animation at the end, under a free name. */
    public static Document add(Document document, AnimationSpec animation) {
        String name = UnusedNames.unique(
                animation.name(), taken -> document.animation(taken).isPresent());
        List<AnimationSpec> animations = new ArrayList<>(document.animations());
        animations.add(animation.with(Fields.NAME, name));
        return document.withAnimations(animations);
    }

    public static Document duplicate(Document document, AnimationSpec animation) {
        return add(document, animation.mapTracks(Track::withFreshIds));
    }

    public static Document delete(Document document, int index) {
        List<AnimationSpec> animations = new ArrayList<>(document.animations());
        animations.remove(index);
        return document.withAnimations(animations);
    }
}
