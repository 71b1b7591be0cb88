package dev.kinora.internal.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlendJsonTest {
    @ParameterizedTest
    @ValueSource(strings = {"\"add\"", "[1, 1]", "[770, 1]", "[0, 776]"})
    void aBlendIsWrittenAsItWasRead(String text) throws Exception {
        JsonNode json = new ObjectMapper().readTree(text);

        assertThat(BlendJson.write(BlendJson.read(json))).isEqualTo(json);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"\"\"", "770", "[770]", "[770, 2]", "[770.5, 1]", "[4294967297, 1]", "[\"1\", 1]", "[1, 1, 1]"})
    void whatIsNoPairOfFactorsIsRefused(String text) throws Exception {
        JsonNode json = new ObjectMapper().readTree(text);

        assertThatThrownBy(() -> BlendJson.read(json)).isInstanceOf(BadValueException.class);
    }
}
