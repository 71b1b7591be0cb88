package dev.kinora.editor.edit.document;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.Motions;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Instances;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Adds, changes, renames and deletes the motions of a document, keeping their instances valid. */
public final class MotionEdits {
    private MotionEdits() {}

    /** That name, or the next in its series that no motion has. */
    public static String unusedName(Document document, String wanted) {
        return UnusedNames.unique(wanted, name -> document.motions().find(name).isPresent());
    }

    /** Adds a motion whose name is free. */
    public static Document add(Document document, MotionSpec motion) {
        return document.withMotions(Stream.concat(document.motions().all().stream(), Stream.of(motion))
                .toList());
    }

    /** A new instance for a node. It is linked, so it has its length before it is in the document. */
    public static ActionSpec instance(Document document, String motion, String node) {
        return document.derivedValues().resolve(Instances.of(motion), node);
    }

    /** Whether an instance of {@code used} inside {@code host} would make a circle. */
    public static boolean makesCircle(Document document, String host, String used) {
        return document.motions().neededFor(List.of(used)).stream()
                .anyMatch(motion -> motion.name().equals(host));
    }

    /** Gives a motion another action. All its instances follow, and what comes after one in its lane moves with its end. */
    public static Document replaceAction(Document document, String name, ActionSpec action) {
        return update(document, name, motion -> motion.with(Fields.ACTION, action));
    }

    /**
     * Gives a motion the tracks and parameters of an animation, such as one from {@link MotionSpec#asAnimationOn} that
     * has since been edited. The tracks of other nodes than {@code node} name those nodes. Arguments for parameters that
     * are gone are dropped.
     */
    public static Document replace(Document document, String name, AnimationSpec edited, String node) {
        ActionSpec action = actionOf(edited.tracks(), node);
        Document replaced = update(
                document, name, motion -> motion.with(Fields.ACTION, action).withParameters(edited.parameters()));
        Set<String> had = document.motions()
                .find(name)
                .map(motion -> motion.parameters().keySet())
                .orElse(Set.of());
        return mapInstances(replaced, name, instance -> {
            ActionSpec kept = instance;
            for (String parameter : had) {
                kept = edited.parameters().containsKey(parameter) ? kept : kept.without(Field.argument(parameter));
            }
            return kept;
        });
    }

    private static ActionSpec actionOf(List<Track> tracks, String node) {
        if (tracks.isEmpty()) {
            return ActionSpec.delay(0);
        }
        return ActionSpec.together(tracks.stream()
                .map(track -> {
                    boolean own = track.target().equals(node);
                    boolean runsApart =
                            track.has(Fields.TAG) || (track.action().needsRoot() && (!own || tracks.size() > 1));
                    ActionSpec action = runsApart ? startedApart(track) : track.action();
                    return own ? action : ActionSpec.targeted(track.target(), action);
                })
                .toList());
    }

    private static ActionSpec startedApart(Track track) {
        ActionSpec run = ActionSpec.of(Catalog.RUN_ACTION).with(Fields.ACTION, track.action());
        return track.has(Fields.TAG) ? run.with(Fields.TAG, track.get(Fields.TAG)) : run;
    }

    /** Gives a motion a name that is free, wherever the old one is used. */
    public static Document rename(Document document, String name, String newName) {
        return mapInstances(
                update(document, name, motion -> motion.with(Fields.NAME, newName)),
                name,
                instance -> instance.with(Fields.NAME, newName));
    }

    /** Gives a motion's parameter a name that is free, in the arguments of its instances too. */
    public static Document renameParameter(Document document, String name, String parameter, String newName) {
        Document renamed = update(document, name, motion -> {
            AnimationSpec edited = ParameterEdits.rename(motion.asAnimationOn(MotionSpec.OWN_NODE), parameter, newName);
            return motion.mapAction(old -> edited.tracks().get(0).action()).withParameters(edited.parameters());
        });
        Field<Vec2> old = Field.argument(parameter);
        Field<Vec2> next = Field.argument(newName);
        return mapInstances(
                renamed,
                name,
                instance -> instance.mentions(old)
                        ? instance.without(old).with(next, instance.get(old)).derivedBy(next, instance.derivation(old))
                        : instance);
    }

    /** Removes a motion. Its instances are unlinked, so everything plays as before. */
    public static Document delete(Document document, String name) {
        UnaryOperator<ActionSpec> unlink = action -> isInstance(action, name) ? unlinked(action) : action;
        List<MotionSpec> others = document.motions().all().stream()
                .filter(motion -> !motion.name().equals(name))
                .map(motion -> Motions.namedIn(motion.action()).contains(name)
                        ? motion.mapAction(action -> document.derivedValues()
                                .resolve(action, MotionSpec.OWN_NODE)
                                .mapAll(unlink))
                        : motion)
                .toList();
        return document.mapAnimations(animation -> animation.mapActions(unlink)).withMotions(others);
    }

    /**
     * Blocks of their own that play as an instance does. Several become a group with the instance's label, or else the
     * motion's name. An instance whose motion is missing or faulty stays.
     */
    public static ActionSpec unlinked(ActionSpec instance) {
        return instance.link()
                .map(link -> labelled(link.writeOut(instance), instance))
                .orElse(instance);
    }

    /** What an instance plays, with the label that keeps it one block on the timeline. */
    public static ActionSpec labelled(ActionSpec action, ActionSpec instance) {
        if (action.has(Fields.ACTION)) {
            return action.mapChildren(child -> labelled(child, instance));
        }
        if (instance.has(Fields.LABEL)) {
            return action.with(Fields.LABEL, instance.get(Fields.LABEL));
        }
        boolean needsLabel = (action.isGroup() || action.is(Catalog.DELAY_TIME)) && !action.has(Fields.LABEL);
        return needsLabel ? action.with(Fields.LABEL, instance.get(Fields.NAME)) : action;
    }

    private static Document update(Document document, String name, UnaryOperator<MotionSpec> change) {
        return document.withMotions(
                document.motions().map(motion -> motion.name().equals(name) ? change.apply(motion) : motion));
    }

    private static Document mapInstances(Document document, String name, UnaryOperator<ActionSpec> change) {
        return document.mapActions(action -> isInstance(action, name) ? change.apply(action) : action);
    }

    private static boolean isInstance(ActionSpec action, String name) {
        return action.is(Catalog.MOTION) && action.get(Fields.NAME).equals(name);
    }
}
