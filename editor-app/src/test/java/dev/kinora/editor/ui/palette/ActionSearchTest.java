package dev.kinora.editor.ui.palette;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import org.junit.jupiter.api.Test;

class ActionSearchTest {
    @Test
    void everyTypeIsFoundFirstByItsTitleAndByTheEnginesName() {
        for (ActionType type : Catalog.ALL) {
            assertThat(ActionList.matching(ActionStyle.title(type))).first().isEqualTo(type);
            assertThat(ActionList.matching(type.name())).first().isEqualTo(type);
        }
    }

    @Test
    void aTypeIsAlsoFoundByWhatItDoes() {
        assertThat(ActionList.matching("mirror")).containsExactly(Catalog.FLIP_X, Catalog.FLIP_Y);
    }
}
