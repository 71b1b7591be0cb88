package dev.kinora.editor.edit.timeline.draft;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Texts;
import java.util.HashSet;
import java.util.Set;

/** Hands out labels for groups that no action of an animation has yet. */
public final class GroupNames {
    /** The labels that edits give, in the editor's language. */
    public static final Texts TEXT = Texts.named(GroupNames.class.getPackageName() + ".labels");

    private final AnimationSpec animation;
    private final Set<String> taken = new HashSet<>();
    private int last;

    public GroupNames(AnimationSpec animation) {
        this.animation = animation;
    }

    /** The group with a label, which keeps it from being read as lanes. */
    public ActionSpec labelled(ActionSpec group) {
        if (group.has(Fields.LABEL)) {
            return group;
        }
        if (last == 0) {
            animation.tracks().forEach(track -> track.action().forEach(action -> taken.add(action.get(Fields.LABEL))));
        }
        String name;
        do {
            name = TEXT.get("group", String.valueOf(++last));
        } while (taken.contains(name));
        return group.with(Fields.LABEL, name);
    }
}
