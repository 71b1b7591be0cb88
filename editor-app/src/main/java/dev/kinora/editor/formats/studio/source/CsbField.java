package dev.kinora.editor.formats.studio.source;

import java.nio.ByteBuffer;
import java.util.List;

/** Copies a field of a published table to the attribute or child that holds the same in a {@code .csd}. */
@FunctionalInterface
interface CsbField {
    void copy(CsbTable from, StudioElement to, CsbSource source);

    static CsbField all(CsbField... fields) {
        return (from, to, source) -> {
            for (CsbField field : fields) {
                field.copy(from, to, source);
            }
        };
    }

    /** Fields of the table in a slot, which must be there. */
    static CsbField within(int slot, CsbField fields) {
        return (from, to, source) -> fields.copy(from.required(slot, "csb.properties"), to, source);
    }

    /** Fields that go to a new child, if the slot is filled. */
    static CsbField child(int slot, String name, CsbField fields) {
        return (from, to, source) -> {
            if (from.has(slot)) {
                fields.copy(from, source.addTo(to, name), source);
            }
        };
    }

    static CsbField text(int slot, String attribute) {
        return (from, to, source) -> {
            String text = from.text(slot);
            if (!text.isEmpty()) {
                to.set(attribute, text);
            }
        };
    }

    static CsbField unusedTexts(int... slots) {
        return (from, to, source) -> from.checkTexts(slots);
    }

    /** A writer leaves out a number that has the layout's default, which is not always that of a {@code .csd}. */
    static CsbField integer(int slot, String attribute, int absent) {
        return (from, to, source) -> to.set(attribute, from.integer(slot, absent));
    }

    static CsbField opacity(int slot, String attribute) {
        return (from, to, source) -> to.set(attribute, from.unsignedByte(slot, 255));
    }

    static CsbField flag(int slot, String attribute, boolean absent) {
        return (from, to, source) -> to.set(attribute, from.flag(slot, absent));
    }

    /** A number that stands for one of these words, from 0. */
    static CsbField choice(int slot, String attribute, String... words) {
        return (from, to, source) -> {
            int index = from.integer(slot, 0);
            if (index < 0 || index >= words.length) {
                throw source.damage("csb.bad-choice", attribute, index, words.length - 1);
            }
            to.set(attribute, words[index]);
        };
    }

    /** A struct of floats, with an attribute for each. */
    static CsbField floats(int slot, String... attributes) {
        return (from, to, source) -> from.struct(slot, attributes.length * Float.BYTES)
                .ifPresent(struct -> List.of(attributes).forEach(attribute -> to.set(attribute, struct.getFloat())));
    }

    static CsbField pair(int slot, String child, String x, String y) {
        return child(slot, child, floats(slot, x, y));
    }

    static CsbField color(int slot, String child) {
        List<String> channels = List.of("A", "R", "G", "B");
        return child(slot, child, (from, to, source) -> {
            ByteBuffer struct = from.struct(slot, channels.size()).orElseThrow();
            channels.forEach(channel -> to.set(channel, Byte.toUnsignedInt(struct.get())));
        });
    }

    static CsbField blend(int slot) {
        return (from, to, source) -> from.struct(slot, 2 * Integer.BYTES).ifPresent(struct -> {
            to.set("Src", struct.getInt());
            to.set("Dst", struct.getInt());
        });
    }

    /** A table of a path, an atlas, and whether the path is a frame of that atlas. */
    static CsbField resource(int slot, String child) {
        return (from, to, source) -> from.table(slot).ifPresent(resource -> {
            String path = resource.text(0);
            String atlas = resource.text(1);
            if (!path.isEmpty()) {
                StudioElement file = source.addTo(to, child);
                boolean packed = resource.integer(2, 0) == 1;
                // Publishing keeps no mark of Studio's own art but its folder.
                String loose = path.startsWith("Default/") ? "Default" : "Normal";
                file.set("Type", packed ? StudioResource.PUBLISHED_FRAME : loose);
                file.set("Path", path);
                file.set("Plist", packed ? atlas : "");
            }
        });
    }
}
