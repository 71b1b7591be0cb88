package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.internal.document.NodeSpec;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportEncodingTest extends CodeImportTestBase {
    private static final String SHOW = "->runAction(Show::create());";

    /** The second bytes of ソ, 表 and 乗 are a backslash, of ー a bracket, of ボ and マ braces, and of チ a backquote. */
    @ParameterizedTest
    @CsvSource({
        "GBK, 按钮",
        "GBK, 乗",
        "GBK, 乕乚亄亇",
        "Shift_JIS, ソード",
        "Shift_JIS, 表",
        "Shift_JIS, 使用可能",
        "Shift_JIS, ボマチ",
        "Big5, 成功",
        "windows-1252, épée"
    })
    void aNameThatIsUsedIsRefusedAtItsLineUntilItsEncodingIsNamed(String encoding, String name) throws Exception {
        String[][] sources = {
            {"a.cpp", "void A::f() {\n log(\"NAME\", \"NAME\");\n getChildByName(\"NAME\")" + SHOW + "\n}"},
            {"a.lua", "function f()\n print('NAME')\n self:getChildByName('NAME'):runAction(cc.Show:create())\nend"},
            {"a.js", "function f() {\n log('NAME');\n NAME.runAction(cc.show());\n}"},
        };
        for (String[] each : sources) {
            Path source = write(each[0], each[1].replace("NAME", name), Charset.forName(encoding));
            Call refused = importing(source);
            assertThat(refused.status()).as(each[0]).isEqualTo(1);
            assertThat(refused.err())
                    .containsPattern(each[0] + (each[0].endsWith("js") ? ":[23]" : ":3") + ": error wrong-encoding: ")
                    .contains("not UTF-8", "import --encoding NAME");
            assertThat(imported(source, "--encoding", encoding).nodes().all())
                    .extracting(NodeSpec::name)
                    .containsExactly(name);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.cpp | auto s = Sprite::create(\"岩.png\"); s->runAction(Show::create());",
                "a.cpp | void A::跳() { n->runAction(Show::create()); }",
                "a.js | n.runAction(cc.animate(new cc.Animation([cache.getSpriteFrame('走1.png')], 1)))",
                "a.js | ccui.helper.seekWidgetByName(root, '按钮').runAction(cc.show())",
                "a.lua | n:runAction(cc.FadeIn:create(times['速度']))"
            })
    void soAreOtherUses(String file, String code) throws Exception {
        assertThat(importing(write(file, "\n" + code, Charset.forName("GBK"))).err())
                .contains(file + ":2: error wrong-encoding");
        assertThat(output()).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"GBK, 中文乗", "GBK, 中文乚", "Shift_JIS, 使用可能", "Shift_JIS, ボゾ", "Big5, 成功", "UTF-8, 表\\"})
    void commentsAndUnusedStringsAreHarmless(String encoding, String words) throws Exception {
        String text = encoding.equals("UTF-8") ? "表" : words;
        String cpp = "/* W */ // W\r\nlog(\"T\", \"T\"); other->setName(\"T\"); // W\r\nn" + SHOW;
        String lua = "--[[ W]] -- W\nprint('T', [[T]])\nn:runAction(cc.Show:create())";
        for (String[] each : new String[][] {{"a.cpp", cpp}, {"a.lua", lua}}) {
            Path source = write(each[0], each[1].replace("W", words).replace("T", text), Charset.forName(encoding));
            assertThat(imported(source).animations().get(0).tracks()).hasSize(1);
        }
    }

    @Test
    void aCommentInAnotherEncodingThanTheNamedOneIsHarmlessToo() throws Exception {
        Path source = write("a.cpp", "// 中\n/* 中*/ n" + SHOW);
        assertThat(imported(source, "--encoding", "GBK").animations()).hasSize(1);
    }

    @Test
    void aFaultOfTheCodeItselfKeepsItsCause() throws Exception {
        Path source = write("a.cpp", "log(\"中文\"); // 乗\nn->runAction(Show::create();", Charset.forName("GBK"));
        assertThat(importing(source).err()).contains("a.cpp:2: error unclosed-bracket");
    }

    @Test
    void aReplacementCharacterThatTheFileReallyHoldsIsText() throws Exception {
        assertThat(imported(write("a.cpp", "getChildByName(\"a\uFFFD\")" + SHOW))
                        .nodes()
                        .all())
                .extracting(NodeSpec::name)
                .containsExactly("a\uFFFD");
    }

    @Test
    void utf16IsReadOnlyIfItIsNamed() throws Exception {
        Path source = write("a.cpp", "n" + SHOW, StandardCharsets.UTF_16);
        assertThat(importing(source).err()).contains("not-text", "--encoding UTF-16");
        assertThat(imported(source, "--encoding", "utf-16").animations()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"klingon", "'a b'", "''"})
    void anUnknownEncodingIsAWrongCall(String name) throws Exception {
        Call call = importing(write("a.cpp", "n" + SHOW), "--encoding", name);
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains("is not an encoding").doesNotContain("Exception");
    }
}
