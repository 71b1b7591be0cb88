package dev.kinora.editor.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.SampleFiles;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.RestValues;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Values;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RestSizesTest {
    private static final String STAR = "art/popup/star.png";
    private static final String GROW = "{'type': 'ResizeBy', 'duration': 1, 'delta': [5, 5]}";

    @Test
    void anExportResetsAResizedProgressNodeToTheSizeOfItsPicture() {
        Document document = TestDocuments.of(
                "{'id': 'bar', 'kind': 'progress', 'image': '" + STAR + "'},"
                        + "{'id': 'lost', 'kind': 'progress', 'image': 'missing.png'}",
                TestDocuments.track("bar", GROW),
                TestDocuments.track("lost", GROW));
        Assets assets = new Assets(SampleFiles.FOLDER);

        Map<String, RestValues> rests = RestValues.of(
                RelativeArt.documentOf(new ExportRequest(document, null, assets, Path.of("a.h"), Values.NONE)));

        assertThat(rests.get("bar").properties()).containsExactly(Property.SIZE);
        assertThat(rests.get("bar").node().get(NodeFields.SIZE))
                .isEqualTo(assets.knownSize(STAR).orElseThrow());
        assertThat(rests.get("lost").properties()).isEmpty();
    }
}
