package dev.kinora.internal.document;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Instances;
import dev.kinora.internal.spec.ParameterValue;
import java.util.Map;

/**
 * All that an instance's expansion depends on, beside the instance's own fields. While it stays equal, the expansion is kept.
 *
 * @param origin the game's visible origin
 */
record MotionLink(LinkedMotion linked, Map<LinkedMotion.Input, ParameterValue> inputs, Vec2 origin)
        implements Instances.Link {
    @Override
    public String motion() {
        return linked.spec.name();
    }

    @Override
    public ActionSpec expand(ActionSpec instance) {
        return new MotionCall(this, linked, instance, MotionSpec.OWN_NODE).expand(instance.id(), instance.id());
    }

    @Override
    public ActionSpec writeOut(ActionSpec instance) {
        return new MotionCall(this, linked, instance, MotionSpec.OWN_NODE).writeOut();
    }
}
