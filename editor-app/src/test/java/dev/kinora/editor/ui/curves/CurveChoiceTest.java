package dev.kinora.editor.ui.curves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Fields;
import org.junit.jupiter.api.Test;

class CurveChoiceTest {
    @Test
    void everyCurveIsFoundByItsTitleAndByItsNameInFiles() {
        for (CurveChoice choice : CurveChoice.ALL) {
            assertThat(CurveChoice.matching(choice.title())).first().isEqualTo(choice);
        }
        for (CurveType curve : CurveType.ALL) {
            assertThat(CurveChoice.matching(curve.name())).first().isEqualTo(new CurveChoice(curve.name()));
            assertThat(new CurveChoice(curve.name())
                            .ease(CurveSettings.DEFAULT)
                            .orElseThrow()
                            .with(Fields.ACTION, ActionSpec.of(Catalog.HIDE))
                            .isComplete())
                    .isTrue();
        }
    }

    @Test
    void wordsMayComeInAnyOrder() {
        assertThat(CurveChoice.matching("out bounce")).first().isEqualTo(new CurveChoice("BounceOut"));
        assertThat(CurveChoice.matching("wobble")).isEmpty();
    }
}
