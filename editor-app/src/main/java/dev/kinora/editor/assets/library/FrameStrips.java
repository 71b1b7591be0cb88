package dev.kinora.editor.assets.library;

import dev.kinora.editor.assets.Assets;
import dev.kinora.internal.spec.FrameSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the runs of pictures that make an animation. */
public final class FrameStrips {
    /** How long a picture is shown when its atlas does not say. */
    private static final float USUAL_DELAY = 1 / 12f;

    /** An extension, and a mark of density such as {@code @2x}, whose digit counts nothing. */
    private static final Pattern ENDING = Pattern.compile("(@\\d{1,2}x)?(\\.\\p{Alpha}\\p{Alnum}{0,9})?$");

    private static final Pattern LAST_NUMBER = Pattern.compile("(?<!\\d)\\d++(?=\\D*+$)");
    private static final String PUNCTUATION = "[-_./:#()\\[\\]\\s]";

    /** What the pictures of one strip share: all but their number. */
    private record Family(String before, String after, String ending) {}

    private FrameStrips() {}

    /** The strips of pictures whose names differ only in their last number. One of bare numbers is called {@code home}. */
    public static List<Asset.Strip> numbered(List<Asset.Still> pictures, String home, Assets assets) {
        Map<Family, List<Asset.Still>> families = new LinkedHashMap<>();
        for (Asset.Still picture : NaturalOrder.sorted(pictures, Asset::name)) {
            String stem = ENDING.matcher(picture.name()).replaceFirst("");
            Matcher number = LAST_NUMBER.matcher(stem);
            if (number.find()) {
                Family family = new Family(
                        stem.substring(0, number.start()),
                        stem.substring(number.end()),
                        picture.name().substring(stem.length()));
                families.computeIfAbsent(family, key -> new ArrayList<>()).add(picture);
            }
        }
        return families.entrySet().stream()
                .filter(family -> family.getValue().size() > 1)
                .map(family -> of(nameOf(family.getKey(), home), family.getValue(), assets))
                .toList();
    }

    private static String nameOf(Family family, String home) {
        String name = Stream.of(family.before(), family.after())
                .map(part -> part.replaceAll("^" + PUNCTUATION + "++|" + PUNCTUATION + "{1,4}$", ""))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("_"));
        return name.isEmpty() ? home : name;
    }

    /** A strip that keeps its pictures' own durations, as multiples of the shortest. */
    static Asset.Strip of(String name, List<Asset.Still> run, Assets assets) {
        List<Float> seconds = run.stream()
                .map(picture -> assets.hints(picture.path()).seconds())
                .map(stated -> stated > 0 ? stated : USUAL_DELAY)
                .toList();
        float shortest = Collections.min(seconds);
        List<FrameSpec> frames = IntStream.range(0, run.size())
                .mapToObj(i -> new FrameSpec(run.get(i).path(), Math.round(seconds.get(i) / shortest * 1e4) / 1e4f))
                .toList();
        return new Asset.Strip(name, run.stream().distinct().toList(), frames, shortest);
    }
}
