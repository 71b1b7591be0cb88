package dev.kinora.editor.assets.image;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps the pictures used last, up to a number of bytes. The newest stays even if it alone is over. */
public final class PictureCache<K> {
    private static final int ENTRY_BYTES = 200;

    private final long limit;
    private final Map<K, Picture> pictures = new LinkedHashMap<>(16, 0.75f, true);
    private long bytes;

    public PictureCache(long limit) {
        this.limit = limit;
    }

    public synchronized @Nullable Picture find(K key) {
        return pictures.get(key);
    }

    /** Makes a missing picture outside the lock, so that a slow one holds up no other thread. */
    public Picture get(K key, Supplier<Picture> maker) {
        Picture known = find(key);
        return known == null ? keep(key, maker.get()) : known;
    }

    /** Returns the picture now held for the key, which is another thread's if that came first. */
    public synchronized Picture keep(K key, Picture picture) {
        Picture earlier = pictures.putIfAbsent(key, picture);
        if (earlier != null) {
            return earlier;
        }
        bytes += weight(picture);
        for (Iterator<Picture> oldest = pictures.values().iterator(); bytes > limit && pictures.size() > 1; ) {
            bytes -= weight(oldest.next());
            oldest.remove();
        }
        return picture;
    }

    public synchronized void forEach(BiConsumer<K, Picture> visitor) {
        pictures.forEach(visitor);
    }

    private static long weight(Picture picture) {
        return picture.pixels().bytes() + ENTRY_BYTES;
    }
}
