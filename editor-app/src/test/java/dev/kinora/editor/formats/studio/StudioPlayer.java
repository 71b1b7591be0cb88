package dev.kinora.editor.formats.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.easing.Curve;
import dev.kinora.easing.Curves;
import dev.kinora.internal.document.NodeSpec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Attr;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/**
 * Plays a {@code .csd} a frame at a time, as the engine does. It shares no code with the importer, so that it can judge
 * it. Nested files must run at the speed of the file around them.
 */
final class StudioPlayer {
    private static final List<Curve> CURVES = List.of(
            t -> t,
            Curves.SINE_IN,
            Curves.SINE_OUT,
            Curves.SINE_IN_OUT,
            Curves.QUADRATIC_IN,
            Curves.QUADRATIC_OUT,
            Curves.QUADRATIC_IN_OUT,
            Curves.CUBIC_IN,
            Curves.CUBIC_OUT,
            Curves.CUBIC_IN_OUT,
            Curves.QUARTIC_IN,
            Curves.QUARTIC_OUT,
            Curves.QUARTIC_IN_OUT,
            Curves.QUINTIC_IN,
            Curves.QUINTIC_OUT,
            Curves.QUINTIC_IN_OUT,
            Curves.EXPONENTIAL_IN,
            Curves.EXPONENTIAL_OUT,
            Curves.EXPONENTIAL_IN_OUT,
            Curves.CIRCLE_IN,
            Curves.CIRCLE_OUT,
            Curves.CIRCLE_IN_OUT,
            Curves.elasticIn(0.3f),
            Curves.elasticOut(0.3f),
            Curves.elasticInOut(0.3f),
            Curves.BACK_IN,
            Curves.BACK_OUT,
            Curves.BACK_IN_OUT,
            Curves.BOUNCE_IN,
            Curves.BOUNCE_OUT,
            Curves.BOUNCE_IN_OUT);

    /**
     * What one timeline gives its node on the present frame.
     *
     * @param numbers the value of a property that tweens, before it is cut to a byte
     * @param slack how far a tween moves that value in the time by which a float clock can be off
     * @param text the value of any other property
     * @param key the key that lies on this very frame, or null
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Shown(String node, String property, double[] numbers, double slack, String text, Element key) {}

    /** Each frame reads the same few numbers again. */
    private static final Map<String, Double> PARSED = new HashMap<>();

    private record Line(String node, String property, List<Element> keys) {}

    private final Path root;
    private final Element content;
    private final List<Line> lines = new ArrayList<>();
    private final Map<String, StudioPlayer> nested = new LinkedHashMap<>();
    private final Map<String, Element> entered = new HashMap<>();
    private int frame;
    private int first;
    private int last;
    private boolean loops;
    private boolean arrived;

    /** Pairs the file's nodes, by their place in the tree, with those that the import made. */
    StudioPlayer(Path file, Path root, NodeSpec imported) throws Exception {
        this.root = root;
        Element top = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(file.toFile())
                .getDocumentElement();
        content = child(child(top, "Content"), "Content");
        Map<String, String> ids = new HashMap<>();
        pair(child(content, "ObjectData"), imported, ids);
        for (Element timeline : children(child(content, "Animation"))) {
            List<Element> keys = children(timeline).stream()
                    .filter(key -> frameOf(key) >= 0)
                    .sorted(Comparator.comparingInt(StudioPlayer::frameOf))
                    .toList();
            String node = ids.get(timeline.getAttribute("ActionTag"));
            for (String property : propertiesOf(timeline)) {
                if (node != null && !keys.isEmpty()) {
                    lines.add(new Line(node, property, keys));
                }
            }
        }
    }

    private static List<String> propertiesOf(Element timeline) {
        if (timeline.hasAttribute("Property")) {
            return List.of(timeline.getAttribute("Property"));
        }
        return switch (timeline.getAttribute("FrameType")) {
            case "ColorFrame" -> List.of("CColor", "Alpha");
            case "VisibleFrame" -> List.of("VisibleForFrame");
            case "EventFrame" -> List.of("FrameEvent");
            default -> List.of(timeline.getAttribute("FrameType").replace("Frame", ""));
        };
    }

    private void pair(Element parent, NodeSpec imported, Map<String, String> ids) throws Exception {
        List<Element> own = children(child(parent, "Children"));
        int parts = imported.children().size() - own.size();
        for (int i = 0; i < own.size(); i++) {
            Element node = own.get(i);
            NodeSpec twin = imported.children().get(parts + i);
            assertThat(twin.name()).isEqualTo(node.getAttribute("Name"));
            ids.put(node.getAttribute("ActionTag"), twin.id());
            if (node.getAttribute("ctype").equals("ProjectNodeObjectData")) {
                nested.put(
                        twin.id(),
                        new StudioPlayer(root.resolve(child(node, "FileData").getAttribute("Path")), root, twin));
            }
            pair(node, twin, ids);
        }
    }

    double speed() {
        return number(child(content, "Animation"), "Speed");
    }

    int duration() {
        return (int) number(child(content, "Animation"), "Duration");
    }

    /** The first and last frame of each named range. */
    Map<String, int[]> ranges() {
        Map<String, int[]> ranges = new LinkedHashMap<>();
        for (Element info : children(child(content, "AnimationList"))) {
            ranges.put(
                    info.getAttribute("Name"),
                    new int[] {(int) number(info, "StartIndex"), (int) number(info, "EndIndex")});
        }
        return ranges;
    }

    /** The keys of this file's own timelines of a property, by node. */
    Map<String, List<Element>> keys(String property) {
        return lines.stream()
                .filter(line -> line.property().equals(property))
                .collect(Collectors.toMap(Line::node, Line::keys));
    }

    void play(int from, int to, boolean looping, boolean firing) {
        first = from;
        last = to;
        frame = from;
        loops = looping && to > from;
        arrived = firing;
        entered.clear();
        nested.keySet().forEach(this::drive);
    }

    void advance() {
        if (frame == last && loops) {
            play(first, last, true, true);
            return;
        }
        arrived = frame < last;
        frame = Math.min(last, frame + 1);
        nested.keySet().forEach(this::drive);
    }

    private void drive(String host) {
        StudioPlayer inner = nested.get(host);
        List<Element> keys = keys("ActionValue").get(host);
        Element key = keys == null ? content : keys.get(indexAt(keys));
        if (key.equals(entered.put(host, key))) {
            inner.advance();
        } else if (keys == null || key.getAttribute("InnerActionType").equals("SingleFrame")) {
            int still = (int) number(key, "SingleFrameIndex");
            inner.play(still, still, false, false);
        } else {
            int[] range = inner.ranges()
                    .getOrDefault(key.getAttribute("CurrentAniamtionName"), new int[] {0, inner.duration()});
            int overrun = Math.max(0, frameOf(key) + range[1] - range[0] - duration());
            inner.play(
                    range[0],
                    Math.max(range[0], range[1] - overrun),
                    key.getAttribute("InnerActionType").equals("LoopAction"),
                    true);
        }
    }

    /** What all timelines, those of nested files too, show on the present frame. */
    List<Shown> shown(double clockError) {
        List<Shown> shown = new ArrayList<>();
        for (Line line : lines) {
            int index = indexAt(line.keys());
            Element key = line.keys().get(index);
            Element next = line.keys().get(Math.min(index + 1, line.keys().size() - 1));
            double[] value = numbers(line.property(), key);
            double[] goal = numbers(line.property(), next);
            boolean tweens = frame > frameOf(key)
                    && frame < frameOf(next)
                    && !key.getAttribute("Tween").equals("False");
            double share = tweens ? eased(key, (frame - frameOf(key)) / (double) (frameOf(next) - frameOf(key))) : 0;
            double frames = clockError * 60 * speed();
            double slack = Math.max(motionNear(line, index - 1, frames), motionNear(line, index, frames));
            for (int i = 0; i < value.length; i++) {
                value[i] += (goal[i] - value[i]) * share;
            }
            boolean onKey = frame == frameOf(key);
            String text = switch (line.property()) {
                case "FileData" -> child(key, "TextureFile").getAttribute("Path");
                case "FrameEvent" -> onKey && arrived ? key.getAttribute("Value") : "";
                default -> key.getAttribute("Value");
            };
            shown.add(new Shown(line.node(), line.property(), value, slack, text, onKey ? key : null));
        }
        nested.values().forEach(inner -> shown.addAll(inner.shown(clockError)));
        return shown;
    }

    /** How far the tween from a key moves within so many frames either side of the present one. */
    private double motionNear(Line line, int index, double frames) {
        if (index < 0 || index + 1 >= line.keys().size()) {
            return 0;
        }
        Element key = line.keys().get(index);
        Element next = line.keys().get(index + 1);
        double length = frameOf(next) - frameOf(key);
        if (length == 0 || key.getAttribute("Tween").equals("False")) {
            return 0;
        }
        DoubleSummaryStatistics shares = DoubleStream.of(-frames, -frames / 100, 0, frames / 100, frames)
                .map(off -> eased(key, Math.max(0, Math.min(1, (frame + off - frameOf(key)) / length))))
                .summaryStatistics();
        double[] from = numbers(line.property(), key);
        double[] to = numbers(line.property(), next);
        return (shares.getMax() - shares.getMin())
                * IntStream.range(0, from.length)
                        .mapToDouble(i -> Math.abs(to[i] - from[i]))
                        .max()
                        .orElse(0);
    }

    private int indexAt(List<Element> keys) {
        int index = 0;
        while (index + 1 < keys.size() && frameOf(keys.get(index + 1)) <= frame) {
            index++;
        }
        return index;
    }

    static double[] numbers(String property, Element key) {
        Element color = child(key, "Color");
        return switch (property) {
            case "Alpha" -> new double[] {number(key, color == null ? "Value" : "Alpha")};
            case "CColor" -> new double[] {number(color, "R"), number(color, "G"), number(color, "B")};
            default -> new double[] {number(key, "X"), number(key, "Y")};
        };
    }

    private static double eased(Element key, double t) {
        Element data = child(key, "EasingData");
        int type = data == null ? 0 : (int) number(data, "Type");
        if (type >= 0) {
            return CURVES.get(type).apply((float) t);
        }
        double[] y = children(child(data, "Points")).stream()
                .mapToDouble(point -> number(point, "Y"))
                .toArray();
        double u = 1 - t;
        return y[0] * u * u * u + 3 * y[1] * t * u * u + 3 * y[2] * t * t * u + y[3] * t * t * t;
    }

    static int frameOf(Element key) {
        return (int) number(key, "FrameIndex");
    }

    private static double number(Element element, String attribute) {
        Attr given = element.getAttributeNode(attribute);
        return given == null ? 0 : PARSED.computeIfAbsent(given.getValue(), Double::valueOf);
    }

    private static Element child(Element parent, String name) {
        for (Element child : children(parent)) {
            if (child.getTagName().equals(name)) {
                return child;
            }
        }
        return null;
    }

    private static List<Element> children(Element parent) {
        List<Element> children = new ArrayList<>();
        NodeList all = parent == null ? null : parent.getChildNodes();
        for (int i = 0; all != null && i < all.getLength(); i++) {
            if (all.item(i) instanceof Element child) {
                children.add(child);
            }
        }
        return children;
    }
}
