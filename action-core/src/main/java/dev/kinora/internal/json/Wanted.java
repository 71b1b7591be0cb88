package dev.kinora.internal.json;

import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.text.Message;

/** What a value must be, as a phrase for a message: {@code a whole number from 0 to 255}. */
public final class Wanted {
    private Wanted() {}

    static Message of(String key, Object... details) {
        return UnreadableFileException.TEXT.remark(key, details);
    }

    /** What a parameter must be to stand for a field. */
    public static Message forParameter(Field<?> field) {
        if (field.kind() == FieldKind.PAIR) {
            return of("wanted.any-pair");
        }
        Message number = of(field.kind() == FieldKind.INTEGER ? "wanted.whole" : "wanted.number");
        if (Double.isFinite(field.max())) {
            return of("wanted.number-between", number, spell(field.min()), spell(field.max()));
        }
        return Double.isFinite(field.min()) ? of("wanted.number-at-least", number, spell(field.min())) : number;
    }

    static Message rangeOf(Field<?> field) {
        return Double.isFinite(field.max())
                ? of("wanted.between", spell(field.min()), spell(field.max()))
                : of("wanted.at-least", spell(field.min()));
    }

    private static String spell(double bound) {
        return Numbers.shortest((float) bound);
    }
}
