package dev.kinora.editor.formats.code.reading.state;

import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import java.util.List;

/**
 * A statement that holds no others, as it was read on one path.
 *
 * @param acts whether it made or ran an action
 * @param settings the values that it gave to nodes
 */
public record ReadStatement(
        SyntaxNode syntax, StatementConditions conditions, boolean acts, List<NodeSetting> settings) {}
