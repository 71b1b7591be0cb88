package dev.kinora.editor.ui.inspector;

import dev.kinora.editor.edit.timeline.lanes.FrameClock;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.fields.Editor;
import dev.kinora.editor.ui.kit.fields.FieldBinding;
import dev.kinora.editor.ui.kit.fields.Form;
import dev.kinora.editor.ui.kit.fields.NumberFormat;
import dev.kinora.internal.text.Texts;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleEffect;
import java.util.Arrays;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;

/** The values of effects, in sections that fold. */
record EffectSections(WindowServices window, EffectRows rows) {
    private static final Texts TEXT = Texts.of(EffectSections.class);
    private static final NumberFormat POINTS = NumberFormat.decimal(1);
    private static final NumberFormat DEGREES = POINTS.withUnit("°");

    void addTo(Form form) {
        NumberFormat seconds =
                NumberFormat.time(FrameClock.of(window.state().editing().document()));
        EffectLook look = new EffectLook(window, rows);
        form.add(section(
                "emission",
                rows.number(EffectKey.MAX_PARTICLES, NumberFormat.integer(1)),
                rows.number(EffectKey.LIFESPAN, seconds),
                rows.unsettable(EffectKey.DURATION, seconds, effect -> 1f),
                rate(),
                rows.pair(EffectKey.SOURCE_VARIANCE_X, EffectKey.SOURCE_VARIANCE_Y, POINTS)));
        form.add(motion());
        form.add(section(
                "size",
                rows.number(EffectKey.START_SIZE, POINTS),
                rows.unsettable(EffectKey.FINISH_SIZE, POINTS, effect -> effect.get(EffectKey.START_SIZE))));
        form.add(section(
                "rotation",
                rows.number(EffectKey.START_ROTATION, DEGREES),
                rows.number(EffectKey.FINISH_ROTATION, DEGREES),
                inMode(EffectKey.Mode.GRAVITY, rows.flag(EffectKey.ROTATION_IS_DIRECTION, 0, 1))));
        form.add(section(
                "colors",
                rows.color(EffectKey.START_RED, EffectKey.START_GREEN, EffectKey.START_BLUE, EffectKey.START_ALPHA),
                rows.color(
                        EffectKey.FINISH_RED, EffectKey.FINISH_GREEN, EffectKey.FINISH_BLUE, EffectKey.FINISH_ALPHA)));
        form.add(section("look", look.texture(), look.blend()));
    }

    private Editor motion() {
        FieldBinding<EffectKey.Mode> mode = rows.effects().part(EffectSections::modeOf, EffectSections::withMode);
        Editor choice = rows.editors()
                .choice(
                        EffectRows.idOf(EffectKey.EMITTER_TYPE),
                        mode,
                        () -> List.of(EffectKey.Mode.GRAVITY, EffectKey.Mode.RADIUS),
                        each -> TEXT.get("effect.mode." + each));
        return section(
                "motion",
                EffectRows.titled("mode", choice),
                rows.number(EffectKey.ANGLE, DEGREES),
                inMode(
                        EffectKey.Mode.GRAVITY,
                        rows.number(EffectKey.SPEED, POINTS),
                        rows.pair(EffectKey.GRAVITY_X, EffectKey.GRAVITY_Y, NumberFormat.decimal(2)),
                        rows.number(EffectKey.RADIAL_ACCELERATION, POINTS),
                        rows.number(EffectKey.TANGENTIAL_ACCELERATION, POINTS)),
                inMode(
                        EffectKey.Mode.RADIUS,
                        rows.number(EffectKey.START_RADIUS, POINTS),
                        rows.unsettable(EffectKey.END_RADIUS, POINTS, effect -> 0f),
                        rows.number(EffectKey.ROTATE_PER_SECOND, DEGREES)),
                rows.flag(EffectKey.Y_FLIPPED, 1, -1));
    }

    private static EffectKey.Mode modeOf(ParticleEffect effect) {
        return effect.getWhole(EffectKey.EMITTER_TYPE) == 1 ? EffectKey.Mode.RADIUS : EffectKey.Mode.GRAVITY;
    }

    /** A mode that has never been set up would leave every particle on the emitter, so it starts with some motion. */
    private static ParticleEffect withMode(ParticleEffect effect, EffectKey.Mode mode) {
        boolean radius = mode == EffectKey.Mode.RADIUS;
        ParticleEffect changed = effect.with(EffectKey.EMITTER_TYPE, radius ? 1 : 0);
        if (modeOf(effect) == mode
                || Arrays.stream(EffectKey.values()).anyMatch(key -> key.getMode() == mode && effect.get(key) != 0)) {
            return changed;
        }
        return radius
                ? changed.with(EffectKey.START_RADIUS, 100).with(EffectKey.ROTATE_PER_SECOND, 180)
                : changed.with(EffectKey.SPEED, 100);
    }

    private Editor inMode(EffectKey.Mode mode, Editor... parts) {
        return Editor.column(parts)
                .shownIf(() -> rows.effects().values().stream().anyMatch(effect -> modeOf(effect) == mode));
    }

    /** The engine has no rate of its own, which surprises those who raise the life and get fewer particles. */
    private Editor rate() {
        Label note = Styled.note("");
        note.setId("effect-rate");
        return new Editor(
                note,
                () -> note.setText(
                        rows.effects().common().map(EffectSections::rateOf).orElse("")));
    }

    private static String rateOf(ParticleEffect effect) {
        float life = effect.get(EffectKey.LIFESPAN);
        if (life <= 0) {
            return TEXT.get("effect.rate.full");
        }
        float rate = effect.getCapacity() / life;
        return effect.isEndless()
                ? TEXT.get("effect.rate", NumberText.format(Math.round(rate * 10.0) / 10.0))
                : TEXT.get(
                        "effect.rate.total",
                        Math.round(rate),
                        Math.round(rate * Math.max(0, effect.get(EffectKey.DURATION))));
    }

    private Editor section(String name, Editor... parts) {
        String key = "inspector.effect." + name;
        ToggleButton heading = Styled.as(new ToggleButton(TEXT.get("effect.section." + name)), "fold-heading");
        heading.setId("effect-section-" + name);
        heading.setMaxWidth(Double.MAX_VALUE);
        heading.setSelected(window.settings().flag(key, true));
        heading.selectedProperty().subscribe(open -> {
            heading.setGraphic(Icons.of(open ? "mdi2c-chevron-down" : "mdi2c-chevron-right"));
            window.settings().set(key, open);
        });
        Editor body = Editor.column(parts);
        body.control().visibleProperty().bind(heading.selectedProperty());
        body.control().managedProperty().bind(heading.selectedProperty());
        return Editor.column(new Editor(heading, () -> {}), body);
    }
}
