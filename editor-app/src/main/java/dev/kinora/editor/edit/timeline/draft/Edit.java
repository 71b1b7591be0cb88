package dev.kinora.editor.edit.timeline.draft;

import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.function.BiFunction;

/** What comes of an edit of the timeline. */
public sealed interface Edit {
    /**
     * An edit that can be made. If it changes nothing, the animation is the very one that it was given.
     *
     * @param selection the ids of the items or tracks to select afterwards
     */
    record Done(AnimationSpec animation, List<Long> selection) implements Edit {
        public Done {
            selection = List.copyOf(selection);
        }
    }

    /** An edit that cannot be made. */
    record Refused(Message reason) implements Edit {
        private static final Texts TEXT = Texts.named(Edit.class.getPackageName() + ".refusals");

        public static Refused because(String key, Object... arguments) {
            return new Refused(TEXT.error(key, arguments));
        }

        public static Refused nothingSelected() {
            return because("nothing-selected");
        }
    }

    /** This edit followed by another, which starts from its result. A refusal of either refuses both. */
    default Edit then(Timeline before, BiFunction<Timeline, List<Long>, Edit> next) {
        return this instanceof Done done ? next.apply(before.next(done.animation()), done.selection()) : this;
    }
}
