package dev.kinora.internal.document;

import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.SharedLists;
import dev.kinora.internal.spec.Spec;
import dev.kinora.internal.spec.Values;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A named set of tracks that start together, with the parameters that they use. */
public final class AnimationSpec extends Spec<AnimationSpec> {
    public static final List<Field<?>> FIELDS = List.of(Fields.NAME);

    private final Map<String, ParameterValue> parameters;
    private final List<Track> tracks;

    public AnimationSpec(Values values, Map<String, ParameterValue> parameters, List<Track> tracks) {
        super(FIELDS, values);
        this.parameters = Collections.unmodifiableMap(new LinkedHashMap<>(parameters));
        this.tracks = List.copyOf(tracks);
    }

    public static AnimationSpec of(String name, List<Track> tracks) {
        return new AnimationSpec(Values.NONE.with(Fields.NAME, name), Map.of(), tracks);
    }

    public String name() {
        return get(Fields.NAME);
    }

    /** The declared parameters, in the order of the file. */
    public Map<String, ParameterValue> parameters() {
        return parameters;
    }

    public List<Track> tracks() {
        return tracks;
    }

    @SuppressWarnings("ReferenceEquality")
    public AnimationSpec withTracks(List<Track> changed) {
        return changed == tracks ? this : new AnimationSpec(values(), parameters, changed);
    }

    /** This animation with only the tracks that pass a test, or this very one if all do. */
    public AnimationSpec filterTracks(Predicate<Track> test) {
        List<Track> kept = tracks.stream().filter(test).toList();
        return kept.size() == tracks.size() ? this : withTracks(kept);
    }

    public AnimationSpec mapTracks(UnaryOperator<Track> change) {
        return withTracks(SharedLists.map(tracks, change));
    }

    /** This animation with each instance replaced by its expansion. */
    public AnimationSpec played() {
        return mapTracks(track -> track.mapAction(ActionSpec::played));
    }

    /** Visits the actions that are written in every track, parents first. An instance is one of them. */
    public void forEachAction(Consumer<ActionSpec> visitor) {
        tracks.forEach(track -> track.action().forEach(visitor));
    }

    /** This animation with every action changed, children before their parent. Unchanged parts are shared. */
    public AnimationSpec mapActions(UnaryOperator<ActionSpec> change) {
        return mapTracks(track -> track.mapAction(action -> action.mapAll(change)));
    }

    /** This animation with other parameters declared, and the fields that use them brought into step. */
    public AnimationSpec withParameters(Map<String, ParameterValue> declared) {
        return new AnimationSpec(values(), declared, tracks)
                .mapTracks(track -> track.mapAction(action -> ActionInputs.withArguments(action, declared)));
    }

    @Override
    public AnimationSpec withValues(Values changed) {
        return new AnimationSpec(changed, parameters, tracks);
    }

    @Override
    protected Object structure() {
        return List.of(parameters, tracks);
    }

    @Override
    public String toString() {
        return name() + tracks;
    }
}
