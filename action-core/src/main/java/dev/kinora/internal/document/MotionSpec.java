package dev.kinora.internal.document;

import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Instances;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.Spec;
import dev.kinora.internal.spec.Values;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A named action for reuse on any node, with the parameters that it uses. */
public final class MotionSpec extends Spec<MotionSpec> {
    public static final List<Field<?>> FIELDS = List.of(Fields.NAME, Fields.ACTION);

    /** Stands for the id of whichever node a motion is played on. */
    public static final String OWN_NODE = "(own node)";

    private final Map<String, ParameterValue> parameters;

    public MotionSpec(Values values, Map<String, ParameterValue> parameters) {
        super(FIELDS, values);
        this.parameters = Collections.unmodifiableMap(new LinkedHashMap<>(parameters));
    }

    public static MotionSpec of(String name, Map<String, ParameterValue> parameters, ActionSpec action) {
        return new MotionSpec(Values.NONE.with(Fields.NAME, name).with(Fields.ACTION, action), parameters);
    }

    public String name() {
        return get(Fields.NAME);
    }

    /** The declared parameters, in the order of the file. */
    public Map<String, ParameterValue> parameters() {
        return parameters;
    }

    /** The action as it is written. It stands on no node, so its instances are not linked and take no time. */
    public ActionSpec action() {
        return get(Fields.ACTION);
    }

    /** This motion with its action changed. A faulty one that has none stays as it is. */
    public MotionSpec mapAction(UnaryOperator<ActionSpec> change) {
        return has(Fields.ACTION) ? with(Fields.ACTION, change.apply(action())) : this;
    }

    public MotionSpec withParameters(Map<String, ParameterValue> declared) {
        return new MotionSpec(values(), declared);
    }

    /** A new instance, for a place that has parameters of the same names and gives them as the arguments. */
    public ActionSpec passingOnParameters() {
        ActionSpec instance = Instances.of(name());
        for (Map.Entry<String, ParameterValue> parameter : parameters.entrySet()) {
            instance = instance.withDerivation(
                    Field.argument(parameter.getKey()),
                    Derivation.ofParameter(parameter.getKey()).withInput(parameter.getValue()));
        }
        return instance;
    }

    /** An animation of this name and these parameters, whose one track runs the motion's own blocks on a node. */
    public AnimationSpec asAnimationOn(String node) {
        List<Track> tracks = has(Fields.ACTION) ? List.of(Track.of(node, action())) : List.of();
        return new AnimationSpec(Values.NONE.with(Fields.NAME, name()), parameters, tracks);
    }

    @Override
    public MotionSpec withValues(Values changed) {
        return new MotionSpec(changed, parameters);
    }

    @Override
    protected Object structure() {
        return parameters;
    }

    @Override
    public String toString() {
        return name() + parameters + ": " + action();
    }
}
