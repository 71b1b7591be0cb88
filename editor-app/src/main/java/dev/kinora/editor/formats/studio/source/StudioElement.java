package dev.kinora.editor.formats.studio.source;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import dev.kinora.editor.formats.ImportRefusal;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.json.Numbers;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One element of a {@code .csd}, or the same part of a published file. Studio leaves out what has its default, so a child
 * that is absent reads as an empty one.
 */
public final class StudioElement {
    /** The one attribute that no {@code .csd} has: whether a particle node leaves its effect's blend as it is. */
    public static final String KEEPS_EFFECT_BLEND = "KeepsEffectBlend";

    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    /** Far past any screen, yet sums and differences of such numbers are still finite floats. */
    private static final double LARGEST = 1e12;

    private final Path file;
    private final int line;

    /** The names down to the node that this belongs to, in a file that has no lines. */
    private final String nodePath;

    final String name;

    /** Text from XML, and text, numbers and flags from a published file. */
    private final Map<String, Object> attributes;

    private final List<StudioElement> children = new ArrayList<>(0);
    private Map<String, StudioElement> firstByName = Map.of();

    StudioElement(Path file, int line, String nodePath, String name, Map<String, Object> attributes) {
        this.file = file;
        this.line = line;
        this.nodePath = nodePath;
        this.name = name;
        this.attributes = attributes;
    }

    public Path file() {
        return file;
    }

    void set(String attribute, Object value) {
        attributes.put(attribute, value);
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
        return find(childName).orElseGet(() -> new StudioElement(file, line, nodePath, childName, Map.of()));
    }

    public String text(String attribute) {
        Object value = attributes.getOrDefault(attribute, "");
        return value instanceof Float number && Float.isFinite(number) ? Numbers.shortest(number) : value.toString();
    }

    public float number(String attribute, float absent) {
        return attributes.get(attribute) instanceof Float value && Math.abs(value) <= LARGEST
                ? value
                : (float) decimal(attribute, absent);
    }

    /** A published float counts as the shortest decimal that gives it, which is what Studio had. */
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
        if (attributes.get(attribute) instanceof Integer whole) {
            return whole;
        }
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
        if (attributes.get(attribute) instanceof Boolean flag) {
            return flag;
        }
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
        return new ImportRefusal(cause.coded(code).at(place()));
    }

    Location place() {
        return Location.ROOT.onLine(file.toString(), line).atPointer(nodePath);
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
