package dev.kinora.editor.ui.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.text.Text;

/** Colours a line of any of the exported languages. Exports have no string that spans lines. */
final class Highlighter {
    private static final List<String> KINDS = List.of("comment", "string", "number", "keyword", "type", "call");
    private static final Pattern TOKEN = Pattern.compile("(?<comment>//.*|--(?= |$).*|^\\s*/?\\*.*)"
            + "|(?<string>\"(?:[^\"\\\\]++|\\\\.)*+\"?)"
            + "|(?<number>\\b\\d[\\d.]*+(?:[eE]-?\\d+)?f?)"
            + "|(?<keyword>#\\w+|\\b(?:auto|bool|class|const|do|double|else|end|export|false|final|float|for"
            + "|function|if|import|inline|int|let|local|namespace|new|nil|null|nullptr|or|private|public|return"
            + "|static|struct|(?<!\\.)then|this|true|undefined|using|var|void|while"
            + "|abstract|boolean|extends|from(?= \")|instanceof|interface|number(?=[,)]| =)|package|protected|super"
            + "|throw|type(?= [A-Z]))\\b)"
            + "|(?<type>\\b[A-Z]\\w*+)"
            + "|(?<call>\\b(?!create\\b)[a-z]\\w*+(?=\\())");

    /** Longer lines are cut here, since they would be slow to lay out. */
    static final int LONGEST = 400;

    private Highlighter() {}

    private static Text piece(String text, String kind) {
        return Styled.as(new Text(text), "code-" + kind);
    }

    static List<Text> piecesOf(String whole) {
        String line = whole.length() > LONGEST ? whole.substring(0, LONGEST) + "…" : whole;
        List<Text> pieces = new ArrayList<>();
        Matcher token = TOKEN.matcher(line);
        int done = 0;
        while (token.find()) {
            pieces.add(piece(line.substring(done, token.start()), "plain"));
            String kind = KINDS.stream()
                    .filter(group -> token.group(group) != null)
                    .findFirst()
                    .orElseThrow();
            pieces.add(piece(token.group(), kind));
            done = token.end();
        }
        pieces.add(piece(line.substring(done), "plain"));
        pieces.removeIf(piece -> piece.getText().isEmpty());
        return pieces;
    }
}
