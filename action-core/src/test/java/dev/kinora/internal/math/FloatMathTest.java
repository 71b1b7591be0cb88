package dev.kinora.internal.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FloatMathTest {
    @Test
    void sineAndCosineRoundAsTheDoubleFunctionsDo() {
        IntStream spread = IntStream.iterate(
                Float.floatToIntBits(1e-5f), bits -> bits < Float.floatToIntBits(8), bits -> bits + 997);
        IntStream edges = Stream.of(0f, FloatMath.PI / 2, FloatMath.PI, Float.POSITIVE_INFINITY)
                .mapToInt(Float::floatToIntBits)
                .flatMap(bits -> IntStream.rangeClosed(bits - 2, bits + 2));
        assertThat(IntStream.concat(spread, edges)
                        .mapToObj(Float::intBitsToFloat)
                        .filter(x -> differs(x) || differs(-x)))
                .isEmpty();
    }

    private static boolean differs(float x) {
        return Float.compare(FloatMath.sin(x), (float) Math.sin(x)) != 0
                || Float.compare(FloatMath.cos(x), (float) Math.cos(x)) != 0;
    }
}
