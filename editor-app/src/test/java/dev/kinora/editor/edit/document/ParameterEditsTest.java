package dev.kinora.editor.edit.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ParameterEditsTest {
    private final ActionSpec first = move(10);
    private final ActionSpec second = move(20);
    private final AnimationSpec shared = ParameterEdits.bind(
            ParameterEdits.bind(
                    AnimationSpec.of("a", List.of(Track.of("x", first), Track.of("y", second))),
                    first,
                    Fields.POSITION,
                    "hud"),
            second,
            Fields.POSITION,
            "hud");

    private static ActionSpec move(float x) {
        return ActionSpec.of(Catalog.MOVE_TO).with(Fields.DURATION, 1f).with(Fields.POSITION, new Vec2(x, 0));
    }

    private static List<ActionSpec> moves(AnimationSpec animation) {
        return animation.tracks().stream().map(Track::action).toList();
    }

    @Test
    void aSecondUseTakesTheDeclaredValue() {
        assertThat(moves(shared))
                .extracting(move -> move.get(Fields.POSITION).x())
                .containsExactly(10f, 10f);
    }

    @Test
    void editingOneUseChangesTheParameterAndSoTheOther() {
        AnimationSpec edited = ParameterEdits.keepingBindings(
                shared,
                shared.mapActions(
                        action -> action.id() == first.id() ? action.with(Fields.POSITION, new Vec2(7, 8)) : action));
        assertThat(edited).isEqualTo(ParameterEdits.setValue(shared, "hud", ParameterValue.of(new Vec2(7, 8))));
        assertThat(moves(edited).get(1).get(Fields.POSITION)).isEqualTo(new Vec2(7, 8));
    }

    @Test
    void renamingRewritesEveryUse() {
        AnimationSpec renamed = ParameterEdits.rename(shared, "hud", "goal");
        assertThat(renamed.parameters()).containsOnlyKeys("goal");
        assertThat(moves(renamed))
                .allMatch(move -> move.parameter(Fields.POSITION).equals(Optional.of("goal")));
    }

    @Test
    void aParameterGoesWithItsLastUse() {
        AnimationSpec one = ParameterEdits.unbind(shared, moves(shared).get(0), Fields.POSITION);
        assertThat(one.parameters()).containsOnlyKeys("hud");
        AnimationSpec none = ParameterEdits.unbind(one, moves(one).get(1), Fields.POSITION);
        assertThat(none).isEqualTo(ParameterEdits.delete(shared, "hud"));
        assertThat(moves(none)).containsExactly(move(10), move(10));
    }
}
