package dev.kinora.editor.edit.timeline.draft;

import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.internal.document.AnimationSpec;
import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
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

    /**
     * An edit that cannot be made.
     *
     * @param key names the reason in the bundle {@code refusals}
     */
    record Refused(String key, List<String> arguments) implements Edit {
        public static Refused because(String key, String... arguments) {
            return new Refused(key, List.of(arguments));
        }

        public static Refused nothingSelected() {
            return because("nothing-selected");
        }

        /** The reason, in words for the user. */
        public String message(Locale locale) {
            String pattern = ResourceBundle.getBundle(Edit.class.getPackageName() + ".refusals", locale)
                    .getString(key);
            return new MessageFormat(pattern, locale).format(arguments.toArray());
        }
    }

    /** This edit followed by another, which starts from its result. A refusal of either refuses both. */
    default Edit then(Timeline before, BiFunction<Timeline, List<Long>, Edit> next) {
        return this instanceof Done done ? next.apply(before.next(done.animation()), done.selection()) : this;
    }
}
