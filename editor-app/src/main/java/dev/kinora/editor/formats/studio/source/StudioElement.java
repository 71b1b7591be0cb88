package dev.kinora.editor.formats.studio.source;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import dev.kinora.editor.formats.ImportRefusal;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.text.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** One XML element. Studio leaves out what has its default, so a child that is absent reads as an empty one. */
public final class StudioElement {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    /** Far past any screen, yet sums and differences of such numbers are still finite floats. */
    private static final double LARGEST = 1e12;

    private final Path file;
    final int line;
    final String name;
    private final Map<String, String> attributes;
    private final List<StudioElement> children = new ArrayList<>(0);
    private Map<String, StudioElement> firstByName = Map.of();

    StudioElement(Path file, int line, String name, Map<String, String> attributes) {
        this.file = file;
        this.line = line;
        this.name = name;
        this.attributes = attributes;
    }

    public Path file() {
        return file;
    }

    void add(StudioElement child) {
        if (children.isEmpty()) {
            firstByName = new HashMap<>(4);
        }
        firstByName.putIfAbsent(child.name, child);
        children.add(child);
    }

    public List<StudioElement> children() {
        return children;
    }

    public Optional<StudioElement> find(String childName) {
        return Optional.ofNullable(firstByName.get(childName));
    }

    public StudioElement child(String childName) {
        return find(childName).orElseGet(() -> new StudioElement(file, line, childName, Map.of()));
    }

    public String text(String attribute) {
        return attributes.getOrDefault(attribute, "");
    }

    public float number(String attribute, float absent) {
        return (float) decimal(attribute, absent);
    }

    public double decimal(String attribute, double absent) {
        String text = text(attribute).strip();
        if (text.isEmpty()) {
            return absent;
        }
        if (!NUMBER.matcher(text).matches()) {
            throw badValue(attribute, text.contains(",") ? "wanted.point" : "wanted.number");
        }
        double value = Double.parseDouble(text);
        if (Math.abs(value) > LARGEST) {
            throw badValue(attribute, "wanted.short");
        }
        return value;
    }

    public int integer(String attribute, int absent) {
        double value = decimal(attribute, absent);
        if (value != (int) value) {
            throw badValue(attribute, "wanted.whole");
        }
        return (int) value;
    }

    /** A colour's channel or an opacity, truncated to a byte as in the engine. */
    public int channel(String attribute, int absent) {
        return integer(attribute, absent) & 0xff;
    }

    int frame(String attribute) {
        int frame = integer(attribute, 0);
        if (frame > ImportLimits.MAX_FRAME) {
            throw refusal("too-long", CAUSES.error("studio.late-frame", attribute, frame, ImportLimits.MAX_FRAME));
        }
        return frame;
    }

    public boolean flag(String attribute, boolean absent) {
        return switch (text(attribute).strip().toLowerCase(Locale.ROOT)) {
            case "" -> absent;
            case "true" -> true;
            case "false" -> false;
            default -> throw badValue(attribute, "wanted.flag");
        };
    }

    /** The attributes {@code X} and {@code Y}, each 0 when absent. */
    public Vec2 point() {
        return pair("", 0);
    }

    /** The attributes whose names are {@code stem} and then X or Y. */
    public Vec2 pair(String stem, float absent) {
        return new Vec2(number(stem + "X", absent), number(stem + "Y", absent));
    }

    public Rgb color(int absent) {
        return new Rgb(channel("R", absent), channel("G", absent), channel("B", absent));
    }

    public ImportRefusal refusal(String code, Message cause) {
        return new ImportRefusal(cause.coded(code).in(file, line));
    }

    private ImportRefusal badValue(String attribute, String wantedKey) {
        return refusal(
                "bad-value",
                CAUSES.error(
                        "studio.bad-value",
                        attribute,
                        "<" + name + ">",
                        StudioNotes.quote(text(attribute)),
                        CAUSES.remark(wantedKey)));
    }
}
