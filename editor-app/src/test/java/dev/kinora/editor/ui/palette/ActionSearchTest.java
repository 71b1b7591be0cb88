package dev.kinora.editor.ui.palette;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import java.util.List;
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
    void everyBuiltInMotionIsFoundByItsTitleAndOnlyATypeOfThatTitleComesFirst() {
        for (PaletteEntry.BuiltIn motion : PaletteEntry.BuiltIn.ALL) {
            assertThat(ActionList.entries(motion.title(), List.of(), true))
                    .first()
                    .isEqualTo(motion);
            assertThat(ActionList.entries(motion.title(), List.of(), false).indexOf(motion))
                    .isBetween(0, 1);
        }
        assertThat(ActionList.entries("jelly", List.of(), false))
                .singleElement()
                .matches(entry -> entry.searchNames().contains("squash"));
        assertThat(ActionList.entries("", List.of(), true)).isEqualTo(PaletteEntry.BuiltIn.ALL);
    }

    @Test
    void aTypeIsAlsoFoundByWhatItDoes() {
        assertThat(ActionList.matching("mirror")).containsExactly(Catalog.FLIP_X, Catalog.FLIP_Y);
    }
}
