package dev.kinora.editor.formats.code.reading.assembly;

import dev.kinora.editor.formats.code.reading.state.NodeSetting;
import dev.kinora.internal.spec.Field;

/** One field of the node with a key. */
record NodeValue(String node, Field<?> field) {
    static NodeValue of(NodeSetting setting) {
        return new NodeValue(setting.node().key, setting.field());
    }

    static NodeValue of(ReadTrack.Leaf writer) {
        return new NodeValue(
                writer.node(), writer.action().type().writes().orElseThrow().field());
    }
}
