package dev.kinora.editor.assets;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the values used last, up to a number of bytes. The newest always stays, even if it alone is over. Caffeine
 * promises neither: it may refuse a new entry, and an atlas's sheet would then be decoded again for each of its frames.
 */
public final class LruCache<K, V> {
    private final long limit;
    private final ToLongFunction<V> bytesOf;
    private final Map<K, V> values = new LinkedHashMap<>(16, 0.75f, true);
    private long bytes;

    public LruCache(long limit, ToLongFunction<V> bytesOf) {
        this.limit = limit;
        this.bytesOf = bytesOf;
    }

    public synchronized @Nullable V find(K key) {
        return values.get(key);
    }

    /** Makes a missing value outside the lock, so that a slow one holds up no other thread. */
    public V get(K key, Supplier<V> maker) {
        V known = find(key);
        return known == null ? keep(key, maker.get()) : known;
    }

    /** Returns the value now held for the key, which is another thread's if that came first. */
    public synchronized V keep(K key, V value) {
        V earlier = values.putIfAbsent(key, value);
        if (earlier != null) {
            return earlier;
        }
        bytes += bytesOf.applyAsLong(value);
        for (Iterator<V> oldest = values.values().iterator(); bytes > limit && values.size() > 1; ) {
            bytes -= bytesOf.applyAsLong(oldest.next());
            oldest.remove();
        }
        return value;
    }

    synchronized void forEach(BiConsumer<K, V> visitor) {
        values.forEach(visitor);
    }
}
