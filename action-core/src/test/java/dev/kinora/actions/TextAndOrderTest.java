package dev.kinora.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kinora.engine.Action;
import dev.kinora.engine.Label;
import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextAndOrderTest {
    private final Label label = new Label("rest");

    private static void show(Action action, Node node, float t) {
        action.startWithTarget(node);
        action.update(t);
    }

    @Test
    void aCountShowsTheTextOfEachCase() throws IOException {
        JsonNode cases = new ObjectMapper().readTree(getClass().getResourceAsStream("/count-text-cases.json"));
        assertThat(cases).hasSizeGreaterThan(20);
        for (JsonNode each : cases) {
            CountText.Style style = new CountText.Style(
                    each.get("prefix").asText(),
                    each.get("suffix").asText(),
                    each.get("decimals").asInt(),
                    each.get("separator").asText());
            show(
                    new CountText(
                            1, each.get("from").floatValue(), each.get("to").floatValue(), style),
                    label,
                    each.get("t").floatValue());
            assertThat(label.getText())
                    .as(each.toString())
                    .isEqualTo(each.get("text").asText());
        }
    }

    @Test
    void aCountMakesANewTextOnlyForANewNumber() {
        CountText count = new CountText(1, 0, 10);
        show(count, label, 0.5f);
        String five = label.getText();
        label.setText("other");
        count.update(0.51f);
        assertThat(label.getText()).isSameAs(five);
    }

    @Test
    void aReversedCountRunsBackInItsStyle() {
        show(new CountText(1, 0, 4000, new CountText.Style("$", "", 0, ",")).reverse(), label, 0.25f);
        assertThat(label.getText()).isEqualTo("$3,000");
    }

    @Test
    void tooManyDecimalsAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new CountText.Style("", "", 7, ""))
                .withMessageContaining("0 to 6");
    }

    @Test
    void theSizeFollowsTheText() {
        label.setMeasure(text -> new Vec2(10 * text.length(), 12));
        show(new SetText("longer"), label, 1);
        assertThat(label.getWidth()).isEqualTo(60);
    }

    @Test
    void aNodeWhoseZChangesComesInFrontOfItsEquals() {
        Node parent = new Node();
        Node a = new Node();
        Node b = new Node();
        Node c = new Node();
        List.of(a, b).forEach(parent::addChild);
        show(new SetZ(0), a, 1);
        assertThat(parent.getChildrenInDrawOrder()).containsExactly(a, b);
        show(new SetZ(-1), a, 1);
        show(new SetZ(0), a, 1);
        parent.addChild(c);
        assertThat(parent.getChildrenInDrawOrder()).containsExactly(b, a, c);
        a.setLocalZOrder(0);
        assertThat(parent.getChildrenInDrawOrder()).containsExactly(a, b, c);
    }
}
