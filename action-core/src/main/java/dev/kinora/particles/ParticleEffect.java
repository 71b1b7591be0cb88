package dev.kinora.particles;

import dev.kinora.particles.EffectException.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The contents of a particle {@code .plist}, read as loosely as the engine reads it. It is immutable, and keeps every
 * entry of the file in its order, so a copy with one value changed can be written again.
 */
@SuppressWarnings("EnumOrdinal") // Births look numbers up by key, which an array does without boxing.
public final class ParticleEffect {
    /** The most particles that one effect may have. */
    public static final int MAX_PARTICLES = 20_000;

    /** The most particles that the emitters of one document may have together. */
    public static final int MAX_PARTICLES_IN_DOCUMENT = 200_000;

    /** The size of the largest file that is read. */
    public static final int MAX_BYTES = 16 << 20;

    private static final Set<EffectKey> WHOLE_IF_NAMED =
            EnumSet.of(EffectKey.START_RADIUS, EffectKey.END_RADIUS, EffectKey.ROTATE_PER_SECOND);

    /** The effect with no keys, which emits nothing. */
    public static final ParticleEffect NONE = new ParticleEffect(List.of());

    private final List<PlistEntry> entries;

    /** Of repeated keys, the last. */
    private final Map<String, PlistEntry> byKey = new HashMap<>();

    private final double[] numbers;

    private ParticleEffect(List<PlistEntry> entries) {
        this.entries = entries;
        entries.forEach(entry -> byKey.put(entry.key(), entry));
        numbers = Arrays.stream(EffectKey.values()).mapToDouble(this::numberOf).toArray();
    }

    private double numberOf(EffectKey key) {
        PlistEntry entry = byKey.get(key.getPlistName());
        if (entry == null) {
            return key == EffectKey.Y_FLIPPED ? 1 : 0;
        }
        boolean truncated =
                WHOLE_IF_NAMED.contains(key) && !getText(EffectKey.CONFIG_NAME).isEmpty();
        return switch (key.getKind()) {
            case NUMBER -> truncated ? (float) entry.asWhole() : (float) entry.asNumber();
            case WHOLE -> entry.asWhole();
            case FLAG -> entry.asFlag() ? 1 : 0;
            case TEXT -> 0;
        };
    }

    /**
     * Reads a file.
     *
     * @throws EffectException if it is damaged or no effect
     */
    public static ParticleEffect read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        }
    }

    /** Same as {@link #read(Path)}, for a stream, which it leaves open. Messages call the file {@code name}. */
    public static ParticleEffect read(InputStream in, String name) throws IOException {
        return read(in.readNBytes(MAX_BYTES + 1), name);
    }

    /** Same as {@link #read(Path)}, for a file's bytes. It never fetches a DTD or an entity. */
    public static ParticleEffect read(byte[] plist, String name) throws EffectException {
        if (plist.length > MAX_BYTES) {
            throw new EffectException(Reason.TOO_LARGE, name, 0, String.valueOf(MAX_BYTES >> 20));
        }
        ParticleEffect effect = new ParticleEffect(PlistReader.read(plist, name));
        if (Arrays.stream(EffectKey.values()).noneMatch(effect::has)) {
            throw new EffectException(Reason.NO_EFFECT, name, 0, "");
        }
        return effect;
    }

    /** Returns the bytes of a plist with every entry, known or not, in its order. */
    public byte[] toPlist() {
        String head = """
                <?xml version="1.0" encoding="UTF-8"?>
                <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
                <plist version="1.0">
                <dict>
                """;
        return entries.stream()
                .map(PlistEntry::toXml)
                .collect(Collectors.joining("", head, "</dict>\n</plist>\n"))
                .getBytes(StandardCharsets.UTF_8);
    }

    /** Returns whether the file has a key. */
    public boolean has(EffectKey key) {
        return byKey.containsKey(key.getPlistName());
    }

    /** Returns the number that the engine reads for a key: 0 or 1 for a flag, and 0 if it is missing or a text. */
    public float get(EffectKey key) {
        return (float) numbers[key.ordinal()];
    }

    /** Relies on each variance following its key in {@link EffectKey}. */
    float varianceOf(EffectKey key) {
        return (float) numbers[key.ordinal() + 1];
    }

    /** Same as {@link #get}, for a key that holds a whole number. */
    public int getWhole(EffectKey key) {
        return (int) numbers[key.ordinal()];
    }

    /** Same as {@link #get}, for a key that holds a flag. */
    public boolean getFlag(EffectKey key) {
        return numbers[key.ordinal()] != 0;
    }

    /** Returns a key's text, which is empty if it is missing. */
    public String getText(EffectKey key) {
        return getText(key.getPlistName());
    }

    /** Returns the text of any key, known or not, which is empty if it is missing. */
    public String getText(String key) {
        PlistEntry entry = byKey.get(key);
        return entry == null ? "" : entry.asText();
    }

    /** Returns the file's keys, known or not, in their order. */
    public List<String> getKeys() {
        return entries.stream().map(PlistEntry::key).toList();
    }

    /**
     * Returns a copy with another number, or with a flag that is true unless it is 0. A new key goes last.
     *
     * @throws IllegalArgumentException if the key holds a text, or the number is not finite
     */
    public ParticleEffect with(EffectKey key, float value) {
        String name = key.getPlistName();
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException(name + " cannot be " + value);
        }
        return with(
                switch (key.getKind()) {
                    case NUMBER -> new PlistEntry(name, "real", plain(value));
                    case WHOLE -> new PlistEntry(name, "integer", String.valueOf((int) value));
                    case FLAG -> new PlistEntry(name, String.valueOf(value != 0), "");
                    case TEXT -> throw new IllegalArgumentException(name + " holds a text");
                });
    }

    private static String plain(float value) {
        return new BigDecimal(Float.toString(value)).stripTrailingZeros().toPlainString();
    }

    /** Returns a copy with another text. */
    public ParticleEffect withText(EffectKey key, String text) {
        return withText(key.getPlistName(), text);
    }

    /** Returns a copy with another text for any key, known or not. Characters that XML cannot hold are left out. */
    public ParticleEffect withText(String key, String text) {
        return with(new PlistEntry(key, "string", text.replaceAll("[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f]", "")));
    }

    /** Returns a copy that lacks a key. */
    public ParticleEffect without(EffectKey key) {
        return new ParticleEffect(entries.stream()
                .filter(entry -> !entry.key().equals(key.getPlistName()))
                .toList());
    }

    private ParticleEffect with(PlistEntry entry) {
        List<PlistEntry> changed = new ArrayList<>(entries);
        int place = getKeys().lastIndexOf(entry.key());
        if (place < 0) {
            changed.add(entry);
        } else {
            changed.set(place, entry);
        }
        return new ParticleEffect(changed);
    }

    /**
     * Returns a key whose value breaks the engine or is past a limit: an unknown emitter type, a negative lifespan, or
     * a count of particles below 0 or above {@link #MAX_PARTICLES}. Such an effect emits nothing.
     */
    public Optional<EffectKey> getBrokenKey() {
        return EnumSet.of(EffectKey.MAX_PARTICLES, EffectKey.LIFESPAN, EffectKey.EMITTER_TYPE).stream()
                .filter(key -> get(key) < key.getMin() || get(key) > key.getMax())
                .findFirst();
    }

    /** Returns how many particles can be alive at once, which is 0 if the effect is {@linkplain #getBrokenKey broken}. */
    public int getCapacity() {
        return getBrokenKey().isPresent() ? 0 : getWhole(EffectKey.MAX_PARTICLES);
    }

    /** Returns whether the effect, once started, emits until it is stopped. */
    public boolean isEndless() {
        return get(EffectKey.DURATION) == -1 && getCapacity() > 0;
    }

    /** Returns the seconds that no particle outlives. */
    public float getLongestLife() {
        return Math.max(0, get(EffectKey.LIFESPAN) + Math.abs(get(EffectKey.LIFESPAN_VARIANCE)));
    }

    /** Two effects are equal if they would be written alike. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ParticleEffect that && (this == that || entries.equals(that.entries));
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(numbers);
    }
}
