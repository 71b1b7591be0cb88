package dev.kinora.particles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.kinora.particles.EffectException.Reason;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ParticleEffectTest {
    private static ParticleEffect read(String text) throws EffectException {
        return ParticleEffect.read(text.getBytes(StandardCharsets.UTF_8), "fx.plist");
    }

    private static ParticleEffect ofEntries(String entries) throws EffectException {
        return read("<plist><dict>" + entries + "</dict></plist>");
    }

    @ParameterizedTest
    @CsvSource({
        "SPEED, <real>1.5e2</real>, 150",
        "SPEED, <integer>-35.9</integer>, -35",
        "SPEED, <string>95.12345678e2</string>, 95.1234567",
        "SPEED, <string>1.5e1px</string>, 15",
        "SPEED, <string>none</string>, 0",
        "SPEED, <true/>, 1",
        "SPEED, <array><real>3</real></array>, 0",
        "MAX_PARTICLES, <real>1.99e1</real>, 19",
        "MAX_PARTICLES, <string>1.99e1</string>, 1",
        "ROTATION_IS_DIRECTION, <string>no</string>, 1",
        "ROTATION_IS_DIRECTION, <string>false</string>, 0",
        "ROTATION_IS_DIRECTION, <real>0.5</real>, 1"
    })
    void aValueIsReadAsTheEngineReadsIt(EffectKey key, String value, float expected) throws EffectException {
        assertThat(ofEntries("<key>" + key.getPlistName() + "</key>" + value).get(key))
                .isEqualTo(expected);
    }

    @Test
    void aChangedEffectKeepsEveryOtherEntryInItsPlace() throws EffectException {
        ParticleEffect effect = ofEntries("<key>speed</key><real>1</real><key>a &amp; b</key><string>&lt;é&gt;</string>"
                + "<key>tool</key><dict><key>x&lt;</key><array><true/><data>AA==</data></array></dict>"
                + "<key>speed</key><real>2</real><key>textureImageData</key><string>H4sI\n AAAA</string>");

        ParticleEffect changed = effect.with(EffectKey.SPEED, 1e-8f).with(EffectKey.ANGLE, 90);

        assertThat(ParticleEffect.read(changed.toPlist(), "")).isEqualTo(changed);
        assertThat(changed.getKeys()).containsExactly("speed", "a & b", "tool", "speed", "textureImageData", "angle");
        assertThat(changed.get(EffectKey.SPEED)).isEqualTo(1e-8f);
        assertThat(changed.getText(EffectKey.TEXTURE_DATA)).isEqualTo("H4sI\n AAAA");
        assertThat(new String(changed.toPlist(), StandardCharsets.UTF_8))
                .contains("<dict><key>x&lt;</key><array><true/><data>AA==</data></array></dict>", "&lt;é&gt;");
        assertThat(effect.get(EffectKey.SPEED)).isEqualTo(2);
    }

    @Test
    void everyRecordedEffectSurvivesWriting() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/particles/art"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".plist")))
                    .hasSizeGreaterThan(20)
                    .allSatisfy(file -> assertThat(ParticleEffect.read(
                                    ParticleEffect.read(file).toPlist(), ""))
                            .isEqualTo(ParticleEffect.read(file)));
        }
    }

    @ParameterizedTest
    @EnumSource
    void birthsFindTheVarianceOfAKey(EffectKey key) {
        key.getVariance()
                .ifPresent(variance -> assertThat(
                                ParticleEffect.NONE.with(variance, 7).varianceOf(key))
                        .isEqualTo(7));
        assertThat(key.isVariance())
                .isEqualTo(Stream.of(EffectKey.values())
                        .anyMatch(other -> other.getVariance().orElse(null) == key));
    }

    @ParameterizedTest
    @CsvSource({
        "'<plist>|<dict><key>speed</key>|<real>1</dict>', BAD_XML, 3",
        "'<?xml version=\"1.0\"?>|<!DOCTYPE plist|/>|<plist><dict>|<key>a</key><key>b</key>', NO_VALUE, 5",
        "'<plist><dict><key>speed</key>|</dict></plist>', NO_VALUE, 2",
        "'<plist>|<array/></plist>', BAD_TAG, 2",
        "'<html/>', BAD_TAG, 1",
        "'', BAD_XML, 1",
        "'bplist00', BINARY, 0",
        "'<plist><dict><key>frames</key><dict/></dict></plist>', NO_EFFECT, 0"
    })
    void aDamagedFileIsRefusedWithItsCauseAndLine(String lines, Reason reason, int line) {
        assertThatExceptionOfType(EffectException.class)
                .isThrownBy(() -> read(lines.replace('|', '\n')))
                .withMessageStartingWith(line > 0 ? "fx.plist:" + line + ": " : "fx.plist: ")
                .satisfies(fault -> assertThat(fault.getReason()).isEqualTo(reason));
    }

    @Test
    void neitherADtdNorAnEntityIsRead(@TempDir Path folder) throws IOException {
        Path dtd = Files.writeString(folder.resolve("a.dtd"), "<!ENTITY fast '9'>");
        String body = "<plist><dict><key>speed</key><real>&fast;</real></dict></plist>";
        for (String doctype : new String[] {"SYSTEM '" + dtd.toUri() + "'", "[<!ENTITY fast '9'>]"}) {
            assertThatExceptionOfType(EffectException.class)
                    .isThrownBy(() -> read("<!-- > --><!DOCTYPE plist " + doctype + ">" + body));
        }
    }

    @Test
    void aFileOrACountPastItsLimitTakesNoMemory() {
        assertThatExceptionOfType(EffectException.class)
                .isThrownBy(() -> ParticleEffect.read(new byte[ParticleEffect.MAX_BYTES + 1], "fx.plist"))
                .withMessageContaining("16 MB");
        Emission emission = new Emission(ParticleEffect.NONE.with(EffectKey.MAX_PARTICLES, 2e9f), 1);
        emission.update(1, 0, 0);
        assertThat(emission.isOver()).isTrue();
        assertThat(emission.getBytes()).isLessThan(1000);
    }
}
