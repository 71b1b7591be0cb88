package dev.kinora.editor.edit.document;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import java.util.function.UnaryOperator;

/** Derives fields from the screen or from Rest, and changes how they are derived. */
public final class DerivationEdits {
    /** A place on the screen is stated as the nearest multiple of this part of it, and an offset. */
    private static final float SCREEN_STEP = 0.5f;

    private DerivationEdits() {}

    /** Derives a field from a source in the way that is most likely meant, and so that it keeps its present value. */
    public static AnimationSpec derive(
            Document document, AnimationSpec animation, long actionId, Field<?> field, Derivation.Source source) {
        return ResolvedAction.allWrittenIn(animation).stream()
                .filter(action -> action.spec.id() == actionId
                        && action.spec
                                .derivation(field)
                                .filter(now -> now.source() == source)
                                .isEmpty())
                .findFirst()
                .map(action -> {
                    ActionSpec bare = action.spec.withDerivation(field, Derivation.from(source.fileName()));
                    Derivation resolved = document.derivedValues()
                            .resolve(bare, action.node)
                            .derivation(field)
                            .orElseThrow();
                    ActionSpec derived = action.spec.withDerivation(field, fitted(resolved, action.spec, field));
                    return ParameterEdits.unbind(animation, action.spec, field)
                            .mapActions(each -> each.id() == actionId ? derived : each);
                })
                .orElse(animation);
    }

    private static Derivation fitted(Derivation bare, ActionSpec action, Field<?> field) {
        ParameterValue value = action.asParameter(field);
        ParameterValue input = bare.input();
        if (input == null) {
            return bare;
        }
        Derivation fitted = bare;
        if (bare.source() == Derivation.Source.SCREEN) {
            Vec2 parts = new Vec2(nearestPart(value.x() / input.x()), nearestPart(value.y() / input.y()));
            boolean isPlace = field.kind() == FieldKind.PAIR
                    && action.writes(Property.POSITION)
                    && !action.type().isRelative();
            fitted = field.kind() == FieldKind.PAIR
                    ? bare.withTimes(ParameterValue.of(parts)).withOrigin(isPlace)
                    : bare.withAxis(field.equals(Fields.HEIGHT) ? Derivation.Component.Y : Derivation.Component.X);
            if (field.kind() != FieldKind.PAIR) {
                fitted = fitted.withTimes(factor(value, fitted.result(Vec2.ZERO).orElseThrow()));
            }
        } else if (bare.source() == Derivation.Source.SCALE && input.x() != 0 && input.y() != 0) {
            fitted = bare.withTimes(factor(value, field.kind().isPair() ? input : ParameterValue.of(input.x())));
        }
        return fitted.reaching(field, value);
    }

    private static float nearestPart(float part) {
        return Math.round(part / SCREEN_STEP) * SCREEN_STEP;
    }

    private static ParameterValue factor(ParameterValue value, ParameterValue source) {
        return ParameterValue.of(PropertyValue.of(value.asPair())
                .over(PropertyValue.of(source.asPair()))
                .orElse(PropertyValue.ONE)
                .roundedScale()
                .floats());
    }

    /** Changes how a field is derived. As with a parameter's value, what follows a block that changes its length moves. */
    public static AnimationSpec change(
            AnimationSpec animation, long actionId, Field<?> field, UnaryOperator<Derivation> change) {
        return animation.mapActions(action -> action.id() == actionId
                ? action.derivation(field)
                        .map(old -> action.withDerivation(field, change.apply(old)))
                        .orElse(action)
                : action);
    }
}
