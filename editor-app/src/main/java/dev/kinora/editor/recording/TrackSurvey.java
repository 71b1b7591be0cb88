package dev.kinora.editor.recording;

import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Workload;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What can be told of a track without playing it: the nodes that it touches, and how long it may go on. */
final class TrackSurvey {
    private final Track track;
    private final Workload load;
    private final Set<String> written = new HashSet<>();
    private final Set<String> followed = new HashSet<>();
    private final Set<String> removed = new HashSet<>();
    private final Set<String> tinted = new HashSet<>();
    private final List<Long> calls = new ArrayList<>();
    private boolean loops;
    private int actions;
    private int controls;
    private double finiteSeconds;
    private double controllingRoundSeconds;

    TrackSurvey(Track track) {
        this.track = track;
        load = Workload.of(track.action());
        written.add(track.target());
        surveyRun(track.action(), track.target(), 0);
    }

    Workload load() {
        return load;
    }

    /** Surveys an action that the manager steps, which starts no later than {@code start}. */
    private void surveyRun(ActionSpec action, String node, double start) {
        ActionSpec core = action;
        double pace = 1;
        boolean endless = false;
        while (core.is(Catalog.SPEED) || core.is(Catalog.REPEAT_FOREVER)) {
            endless |= core.is(Catalog.REPEAT_FOREVER);
            pace *= core.has(Fields.SPEED) ? core.get(Fields.SPEED) : 1;
            core = core.get(Fields.ACTION);
        }
        double length = pace > 0 ? core.duration() / pace : 0;
        int controlsBefore = controls;
        survey(core, node, start + length);
        if (endless || pace <= 0 || core.is(Catalog.FOLLOW)) {
            loops = true;
            controllingRoundSeconds += controls > controlsBefore ? length : 0;
        } else {
            finiteSeconds = Math.max(finiteSeconds, start + length);
        }
    }

    private void survey(ActionSpec action, String node, double end) {
        actions++;
        if (action.is(Catalog.RUN_ACTION)) {
            controls++;
            surveyRun(action.get(Fields.ACTION), node, end);
            return;
        }
        String actedOn = node;
        if (action.is(Catalog.TARGETED_ACTION)) {
            actedOn = action.get(Fields.TARGET);
            written.add(actedOn);
        } else if (action.is(Catalog.FOLLOW)) {
            followed.add(action.get(Fields.TARGET));
        } else if (action.is(Catalog.REMOVE_SELF)) {
            controls++;
            removed.add(node);
        } else if (action.is(Catalog.STOP_ACTION)) {
            controls++;
        } else if (action.is(Catalog.CALL_FUNC)) {
            calls.add(action.id());
        } else if (action.type()
                .writes()
                .filter(property -> property == Property.OPACITY || property == Property.COLOR)
                .isPresent()) {
            tinted.add(node);
        }
        for (ActionSpec child : action.children()) {
            survey(child, actedOn, end);
        }
    }

    Track track() {
        return track;
    }

    /** Whether another track ties the same nodes together in the same ways. */
    boolean couplesLike(TrackSurvey other) {
        return track.target().equals(other.track.target())
                && written.equals(other.written)
                && followed.equals(other.followed)
                && removed.equals(other.removed)
                && tinted.equals(other.tinted);
    }

    int actions() {
        return actions;
    }

    /** The ids of the nodes that it may change, its own included. */
    Set<String> written() {
        return written;
    }

    Set<String> followed() {
        return followed;
    }

    Set<String> removed() {
        return removed;
    }

    /** The ids of the nodes whose opacity or colour it may change. */
    Set<String> tinted() {
        return tinted;
    }

    List<Long> calls() {
        return calls;
    }

    /** Whether it runs anything that goes on until it is stopped. */
    boolean loops() {
        return loops;
    }

    /** How many of its actions start or stop others. */
    int controls() {
        return controls;
    }

    /** When all that ends by itself has ended, at the latest. */
    double finiteSeconds() {
        return finiteSeconds;
    }

    /** One round of each of its loops that starts or stops actions. */
    double controllingRoundSeconds() {
        return controllingRoundSeconds;
    }
}
