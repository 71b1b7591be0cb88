package dev.kinora.editor.formats.studio.source;

import static dev.kinora.editor.formats.studio.source.CsbField.all;
import static dev.kinora.editor.formats.studio.source.CsbField.blend;
import static dev.kinora.editor.formats.studio.source.CsbField.choice;
import static dev.kinora.editor.formats.studio.source.CsbField.color;
import static dev.kinora.editor.formats.studio.source.CsbField.flag;
import static dev.kinora.editor.formats.studio.source.CsbField.floats;
import static dev.kinora.editor.formats.studio.source.CsbField.integer;
import static dev.kinora.editor.formats.studio.source.CsbField.resource;
import static dev.kinora.editor.formats.studio.source.CsbField.text;
import static java.util.Map.entry;

import java.nio.ByteBuffer;
import java.util.Map;

/** Reads the keys of a published timeline. A key is a table with a slot for each kind of value, of which one is filled. */
final class CsbTimelines {
    private static final int LINEAR = 0;
    private static final int CUSTOM = -1;
    private static final int POINT_BYTES = 2 * Float.BYTES;

    private static final CsbField POINT = floats(2, "X", "Y");
    private static final CsbField WHOLE = integer(2, "Value", 0);
    private static final CsbField EVENT = text(2, "Value");
    private static final CsbField COLOR = color(2, "Color");
    private static final CsbField PICTURE = resource(2, "TextureFile");
    private static final CsbField EASING = easing(3);
    private static final CsbField INNER_ACTION = all(
            choice(2, "InnerActionType", "LoopAction", "NoLoopAction", "SingleFrame"),
            text(3, "CurrentAniamtionName"),
            integer(4, "SingleFrameIndex", 0),
            easing(5));

    /** Studio 2.0 keeps opacity in a colour key. */
    private static final CsbField COLOR_AND_OPACITY =
            all(COLOR, (from, to, source) -> to.set("Alpha", to.child("Color").channel("A", 0)));

    private record KeyLayout(int slot, CsbField value) {}

    private static final Map<String, KeyLayout> BY_PROPERTY = Map.ofEntries(
            entry("Position", new KeyLayout(0, all(POINT, EASING))),
            entry("Scale", new KeyLayout(1, all(POINT, EASING))),
            entry("RotationSkew", new KeyLayout(1, all(POINT, EASING))),
            entry("AnchorPoint", new KeyLayout(1, all(POINT, EASING))),
            entry("CColor", new KeyLayout(2, all(COLOR, EASING))),
            entry("FileData", new KeyLayout(3, all(PICTURE, EASING))),
            entry("FrameEvent", new KeyLayout(4, all(EVENT, EASING))),
            entry("Alpha", new KeyLayout(5, all(WHOLE, EASING))),
            entry("ZOrder", new KeyLayout(5, all(WHOLE, EASING))),
            entry("VisibleForFrame", new KeyLayout(6, all(flag(2, "Value", true), EASING))),
            entry("ActionValue", new KeyLayout(7, INNER_ACTION)),
            entry("BlendFunc", new KeyLayout(8, all(blend(2), EASING))));

    /** Studio 2.0 has other names, other slots and no easing. */
    private static final Map<String, KeyLayout> BY_FRAME_TYPE = Map.of(
            "VisibleFrame", new KeyLayout(0, flag(2, "Value", false)),
            "ZOrderFrame", new KeyLayout(1, WHOLE),
            "RotationSkewFrame", new KeyLayout(2, POINT),
            "EventFrame", new KeyLayout(3, EVENT),
            "AnchorPointFrame", new KeyLayout(4, POINT),
            "PositionFrame", new KeyLayout(5, POINT),
            "ScaleFrame", new KeyLayout(6, POINT),
            "ColorFrame", new KeyLayout(7, COLOR_AND_OPACITY),
            "TextureFrame", new KeyLayout(8, PICTURE));

    private static final CsbField TIMING = all(integer(0, "FrameIndex", 0), flag(1, "Tween", true));

    private CsbTimelines() {}

    static StudioElement read(CsbTable table, CsbSource source) {
        StudioElement timeline = source.element("Timeline");
        String name = table.text(0);
        boolean old = BY_FRAME_TYPE.containsKey(name);
        timeline.set(old ? "FrameType" : "Property", name);
        timeline.set("ActionTag", actionTag(table));
        KeyLayout layout = (old ? BY_FRAME_TYPE : BY_PROPERTY).get(name);
        if (layout == null) {
            // A publisher that does not know a property writes keys that lead nowhere. One empty key gets them
            // reported.
            if (table.structs(2, Integer.BYTES).hasRemaining()) {
                source.addTo(timeline, "Frame");
            }
            return timeline;
        }
        table.forEachTable(2, kinds -> {
            CsbTable value = kinds.required(layout.slot(), "csb.key-value");
            StudioElement key = source.addTo(timeline, "Frame");
            TIMING.copy(value, key, source);
            layout.value().copy(value, key, source);
        });
        return timeline;
    }

    static int actionTag(CsbTable timeline) {
        return timeline.integer(1, 0);
    }

    private static CsbField easing(int slot) {
        return (from, key, source) -> from.table(slot).ifPresent(easing -> {
            int type = easing.integer(0, CUSTOM);
            ByteBuffer points = easing.structs(1, POINT_BYTES);
            // The engine's publisher gives some colour keys a custom curve without points, which plays as a line.
            if (type == LINEAR || (type == CUSTOM && !points.hasRemaining())) {
                return;
            }
            StudioElement data = source.addTo(key, "EasingData");
            data.set("Type", type);
            if (type == CUSTOM) {
                StudioElement list = source.addTo(data, "Points");
                while (points.hasRemaining()) {
                    StudioElement point = source.addTo(list, "PointF");
                    point.set("X", points.getFloat());
                    point.set("Y", points.getFloat());
                }
            }
        });
    }
}
