package dev.kinora.editor.formats.code.reading.scene;

import dev.kinora.editor.formats.code.reading.values.NodeDetails;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.text.Message;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the code alone tells, before its art is looked for or it meets a scene.
 *
 * @param document its paths are the game's own
 * @param nodes all that the code mentions, of which the document has those that matter to its actions
 * @param atlases the paths of those that the code loads
 */
public record CodeReading(Document document, List<Message> notes, List<NodeObject> nodes, List<String> atlases) {
    /** The nodes that the document has. */
    List<NodeObject> shown() {
        return nodes.stream()
                .filter(node -> document.nodes().contains(node.details.documentId))
                .toList();
    }

    /** All the names and strings that the import uses. */
    public String allText() {
        return Stream.concat(
                        Stream.of(DocumentWriter.write(document)),
                        shown().stream()
                                .flatMap(node -> Stream.ofNullable(node.details.picture))
                                .map(NodeDetails.Picture::name))
                .collect(Collectors.joining("\n"));
    }
}
