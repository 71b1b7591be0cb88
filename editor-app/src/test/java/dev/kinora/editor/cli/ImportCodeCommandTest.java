package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportCodeCommandTest {
    @TempDir
    Path folder;

    private Call importing(String name, String code) throws IOException {
        Path source = Files.writeString(folder.resolve(name), code);
        return Call.of("import", source, "-o", folder.resolve("out.kinora.json"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Hud.cpp | coin->runAction(MoveTo::create(gap, Vec2(7, 9)));",
                "Hud.H | coin->runAction(CCMoveTo::create(gap, ccp(7, 9)));",
                "gold coin.lua | coin:runAction(cc.MoveTo:create(gap, cc.p(7, 9)))",
                "hud.js | coin.runAction(cc.moveTo(gap, 7, 9))"
            })
    void aSourceFileBecomesADocumentThatPlays(String name, String code) throws IOException {
        Call call = importing(name, "\uFEFF\r\n" + code + "\r\n");

        assertThat(call.status()).isZero();
        assertThat(call.err()).contains(name + ":2: warning parameter: gap");
        assertThat(Call.of("trace", folder.resolve("out.kinora.json"), "--seek", 31)
                        .result())
                .contains("31,coin,7,9,");
    }

    @Test
    void codeThatIsRefusedWritesNothing() throws IOException {
        Call call = importing("a.lua", "\nn:runAction(cc.Show:create()");

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains("a.lua:2: error unclosed-bracket: the \"(\" on this line is never closed");
        assertThat(folder.resolve("out.kinora.json")).doesNotExist();
    }
}
