package dev.kinora.internal.document;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Instances;
import dev.kinora.internal.spec.ParameterValue;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Fills one instance's arguments and time scale into its motion's blocks. A value that comes from a derived argument
 * is derived from that argument's source afterwards, so the result means the same outside the motion.
 */
final class MotionCall {
    private final MotionLink link;
    private final LinkedMotion motion;
    private final ActionSpec instance;

    /** The node that the instance acts on. */
    private final String home;

    MotionCall(MotionLink link, LinkedMotion motion, ActionSpec instance, String home) {
        this.link = link;
        this.motion = motion;
        this.instance = instance;
        this.home = home;
    }

    ActionSpec writeOut() {
        return writeOut(motion.spec.action(), home).withFreshIds();
    }

    private ActionSpec writeOut(ActionSpec block, String node) {
        ActionSpec filled = filled(block, node);
        LinkedMotion inner = motion.playedBy(block);
        // Time scales multiply. An instance whose product no file can hold is written out too, which keeps every bit.
        if (inner != null && !Instances.isTimeScale(filled.get(Fields.TIME_SCALE))) {
            return new MotionCall(link, inner, filled, node).writeOut();
        }
        return filled.mapChildren(child -> writeOut(child, block.nodeWithin(node)));
    }

    /** {@code call} tells this use of the motion from any other within the instance {@code outermost}. */
    ActionSpec expand(long outermost, long call) {
        return expand(motion.spec.action(), home, outermost, call);
    }

    private ActionSpec expand(ActionSpec block, String node, long outermost, long call) {
        long id = idOf(call, block.id());
        ActionSpec filled = filled(block, node);
        LinkedMotion inner = motion.playedBy(block);
        if (inner != null) {
            return new MotionCall(link, inner, filled, node).expand(outermost, id);
        }
        return filled.mapChildren(child -> expand(child, block.nodeWithin(node), outermost, call))
                .inExpansion(id, new Instances.Origin(outermost, motion.spec.name(), block.id()));
    }

    /** A hash of the two, so that no edit changes it. It is negative, unlike the id of any written block. */
    private static long idOf(long call, long block) {
        return scattered(scattered(call) + block) | Long.MIN_VALUE;
    }

    private static long scattered(long value) {
        long mixed = (value ^ (value >>> 32)) * 0x9e3779b97f4a7c15L;
        mixed = (mixed ^ (mixed >>> 29)) * 0xbf58476d1ce4e5b9L;
        return mixed ^ (mixed >>> 32);
    }

    private ActionSpec filled(ActionSpec block, String node) {
        ActionSpec filled = block;
        for (Field<?> field : block.fields()) {
            Optional<Derivation> own = block.derivation(field);
            if (own.isPresent()) {
                filled = derived(filled, field, own.get(), node);
            }
            if (field.equals(Fields.TIME_SCALE) || (field.kind() == FieldKind.SECONDS && filled.has(field))) {
                filled = stretched(filled, field, node);
            }
        }
        return filled;
    }

    /** A field that cannot hold its result keeps the derivation that failed, for the checker to find. */
    private <T> ActionSpec derived(ActionSpec block, Field<T> field, Derivation own, String node) {
        if (own.parameter().isEmpty()) {
            ParameterValue input = link.inputs().get(new LinkedMotion.Input(node, own.source()));
            return input == null ? block : block.withDerivation(field, own.withInput(input), link.origin());
        }
        ParameterValue declared = motion.spec.parameters().get(own.name());
        if (declared == null) {
            return block;
        }
        Field<Vec2> argument = Field.argument(own.name());
        Derivation given = own.withInput(Instances.valueOf(instance, argument, declared));
        Derivation fed = takesNumber(block, field) ? given.asNumber() : given;
        Optional<Derivation> outer =
                sourceOf(argument, node).map(source -> fed.readingFrom(declared.pair() ? source : source.asNumber()));
        return fed.valueFor(field, link.origin())
                .map(value -> set(block, field, value, outer.orElse(null)))
                .orElseGet(() -> block.withDerivation(field, given));
    }

    private boolean takesNumber(ActionSpec block, Field<?> field) {
        LinkedMotion inner = motion.playedBy(block);
        ParameterValue declared =
                inner != null && field.isArgument() ? inner.spec.parameters().get(field.parameterName()) : null;
        return declared == null ? !field.kind().isPair() : !declared.pair();
    }

    /** How a field of the instance is derived, if a block on that node can say so: it can name no other node's Rest. */
    private Optional<Derivation> sourceOf(Field<?> field, String node) {
        return instance.derivation(field)
                .filter(derivation -> derivation.input() != null)
                .filter(derivation ->
                        node.equals(home) || derivation.source().property().isEmpty());
    }

    private <T> ActionSpec stretched(ActionSpec block, Field<T> field, String node) {
        if (!instance.mentions(Fields.TIME_SCALE)) {
            return block;
        }
        float scale = instance.get(Fields.TIME_SCALE);
        float own = (Float) block.get(field);
        Optional<Derivation> derivation = block.derivation(field)
                .map(length -> length.multiplied(scale))
                .or(() -> sourceOf(Fields.TIME_SCALE, node)
                        .filter(source -> own != 0)
                        .map(source -> source.asNumber().multiplied(own)));
        return set(block, field, field.cast(own * scale), derivation.orElse(null));
    }

    /**
     * Two steps of arithmetic may round otherwise than one, so the derivation is corrected to give that very value. In the
     * rare case that no offset does, it is a last bit away, which shows only once the block is written out.
     */
    private <T> ActionSpec set(ActionSpec block, Field<T> field, T value, @Nullable Derivation derivation) {
        ActionSpec plain = block.with(field, value);
        if (derivation == null) {
            return plain;
        }
        Derivation nearest =
                derivation.givingExactly(field, value, link.origin()).orElse(derivation);
        return plain.withValues(plain.values().withDerivation(field, nearest));
    }
}
