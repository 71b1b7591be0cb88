package dev.kinora.internal.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kinora.internal.Examples;
import org.junit.jupiter.api.Test;

class ActionSpecTest {
    private final ActionSpec tree = Examples.of(Catalog.SEQUENCE);

    @Test
    void aChangeToNothingReturnsTheSameObject() {
        ActionSpec jump = tree.children().get(0);
        assertThat(jump.with(Fields.HEIGHT, jump.get(Fields.HEIGHT))).isSameAs(jump);
        assertThat(tree.mapAll(part -> part)).isSameAs(tree);
    }

    @Test
    void anEditKeepsIdentitiesAndSharesWhatItLeavesAlone() {
        ActionSpec edited = tree.mapAll(part -> part.is(Catalog.JUMP_BY) ? part.with(Fields.DURATION, 9f) : part);
        assertThat(edited.id()).isEqualTo(tree.id());
        assertThat(edited.children().get(0).id())
                .isEqualTo(tree.children().get(0).id());
        assertThat(edited.children().get(1)).isSameAs(tree.children().get(1));
        assertThat(edited.duration()).isGreaterThan(9);
    }

    @Test
    void identitiesTakeNoPartInEquality() {
        ActionSpec pasted = tree.withFreshIds();
        assertThat(pasted).isEqualTo(tree).hasSameHashCodeAs(tree);
        assertThat(pasted.id()).isNotEqualTo(tree.id());
    }

    @Test
    void anotherTypeOrCurveKeepsOnlyTheFieldsThatItHas() {
        ActionSpec move = Examples.of(Catalog.JUMP_BY).withType(Catalog.MOVE_BY);
        assertThat(move.values().byField()).containsOnlyKeys(Fields.DURATION, Fields.DELTA, Fields.LABEL);
        ActionSpec ease = Examples.of(Catalog.EASE).withCurve("In").with(Fields.RATE, 2f);
        assertThat(ease.withCurve("Out").has(Fields.RATE)).isTrue();
        assertThat(ease.withCurve("BackOut").has(Fields.RATE)).isFalse();
    }

    @Test
    void aFieldOfAnotherTypeIsRefused() {
        assertThatThrownBy(() -> tree.with(Fields.HEIGHT, 1f)).hasMessageContaining("has no field height");
    }
}
