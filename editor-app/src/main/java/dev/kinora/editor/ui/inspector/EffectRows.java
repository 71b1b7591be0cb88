package dev.kinora.editor.ui.inspector;

import dev.kinora.editor.ui.kit.Overlay;
import dev.kinora.editor.ui.kit.fields.Editor;
import dev.kinora.editor.ui.kit.fields.Editors;
import dev.kinora.editor.ui.kit.fields.FieldBinding;
import dev.kinora.editor.ui.kit.fields.Form;
import dev.kinora.editor.ui.kit.fields.NumberFormat;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.text.Texts;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleEffect;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Makes the rows for the values of effects. An editor's id is {@code effect-} and the key of its value. */
record EffectRows(Editors editors, FieldBinding<ParticleEffect> effects, Overlay overlay) {
    private static final Texts TEXT = Texts.of(EffectRows.class);
    private static final float FULL = 255;

    /** A duration of -1 has no end, and an end size or radius of -1 is the one at the start. */
    static final float UNSET = -1;

    static String idOf(EffectKey key) {
        return "effect-" + key.getPlistName();
    }

    static Editor titled(String name, Editor editor) {
        return Form.titled(TEXT.get("effect.row." + name), TEXT.get("effect.tip." + name), editor);
    }

    FieldBinding<Float> value(EffectKey key) {
        return effects.part(effect -> effect.get(key), (effect, value) -> effect.with(key, value));
    }

    /** A number, with its variance if it has one. */
    Editor number(EffectKey key, NumberFormat format) {
        return titled(key.name(), numbers(key, this::value, format.between(key.getMin(), key.getMax()), format));
    }

    private Editor numbers(
            EffectKey key, Function<EffectKey, FieldBinding<Float>> values, NumberFormat format, NumberFormat spread) {
        Editor own = editors.number(idOf(key), values.apply(key), format);
        return key.getVariance()
                .map(variance -> Editor.row(
                        own, editors.variance(idOf(variance), values.apply(variance), spread.between(0, spread.max()))))
                .orElse(own);
    }

    /** A switch that makes a number {@link #UNSET}, and the number's row while it is not. */
    Editor unsettable(EffectKey key, NumberFormat format, Function<ParticleEffect, Float> whenSet) {
        FieldBinding<Boolean> unset = effects.part(
                effect -> effect.get(key) == UNSET,
                (effect, on) -> effect.with(key, on ? UNSET : whenSet.apply(effect)));
        Editor flag = editors.flag(idOf(key) + "-unset", unset, TEXT.get("effect.unset." + key.name()));
        Editor row = number(key, format.between(0, format.max()));
        return Editor.column(
                row.shownIf(() -> !unset.values().contains(true)), Form.titled("", "", Editor.column(flag)));
    }

    Editor pair(EffectKey x, EffectKey y, NumberFormat format) {
        FieldBinding<Vec2> both = effects.part(
                effect -> new Vec2(effect.get(x), effect.get(y)),
                (effect, pair) -> effect.with(x, pair.x()).with(y, pair.y()));
        return titled(x.name(), editors.pair(idOf(x).replaceFirst("x$", ""), both, format, "X", "Y"));
    }

    /** A switch between two values of a key. */
    Editor flag(EffectKey key, float off, float on) {
        FieldBinding<Boolean> flag = value(key).part(value -> value == on, (old, chosen) -> chosen ? on : off);
        Editor box = editors.flag(idOf(key), flag, TEXT.get("effect.flag." + key.name()));
        return Form.titled("", "", Editor.column(box));
    }

    /** A colour, how much each channel varies, and its opacity, all from 0 to 255 like a node's. */
    Editor color(EffectKey red, EffectKey green, EffectKey blue, EffectKey alpha) {
        NumberFormat bytes = NumberFormat.integer(1).between(0, FULL);
        FieldBinding<Rgb> color = effects.part(
                effect -> Rgb.of(byteOf(effect, red) << 16 | byteOf(effect, green) << 8 | byteOf(effect, blue)),
                (effect, rgb) ->
                        withByte(withByte(withByte(effect, red, rgb.red()), green, rgb.green()), blue, rgb.blue()));
        BiFunction<String, EffectKey, Editor> varies = (letter, key) -> editors.part(
                idOf(red) + "-varies", letter, channel(key.getVariance().orElseThrow()), bytes);
        return Editor.column(
                titled(red.name(), editors.color(idOf(red), color, overlay)),
                titled("varies", Editor.row(varies.apply("R", red), varies.apply("G", green), varies.apply("B", blue))),
                titled("opacity", numbers(alpha, this::channel, bytes, bytes)));
    }

    private FieldBinding<Float> channel(EffectKey key) {
        return effects.part(
                effect -> (float) byteOf(effect, key), (effect, value) -> withByte(effect, key, value.intValue()));
    }

    private static int byteOf(ParticleEffect effect, EffectKey key) {
        float share = key.isVariance() ? Math.abs(effect.get(key)) : effect.get(key);
        return Math.round(FULL * Math.max(0, Math.min(1, share)));
    }

    /** A channel that shows the same byte keeps the file's own number. */
    private static ParticleEffect withByte(ParticleEffect effect, EffectKey key, int value) {
        return byteOf(effect, key) == value ? effect : effect.with(key, Math.round(value / FULL * 1e4f) / 1e4f);
    }
}
