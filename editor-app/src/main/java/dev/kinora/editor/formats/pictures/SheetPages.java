package dev.kinora.editor.formats.pictures;

import dev.kinora.editor.files.BadFileException;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Packs trimmed pictures onto pages, equal ones once. A full page is written and forgotten, so memory holds only one.
 */
final class SheetPages {
    /** The largest texture that phones can be relied on to load. */
    static final int SIDE = 4096;

    /** Takes a finished page, numbered from 0. */
    @FunctionalInterface
    interface Writer {
        void write(int page, BufferedImage picture) throws BadFileException, IOException;
    }

    record Place(int page, Rectangle area) {}

    private final Writer writer;
    private final Map<String, Place> places = new HashMap<>();
    private final Map<String, BufferedImage> waiting = new LinkedHashMap<>();
    final List<Dimension> pageSizes = new ArrayList<>();

    SheetPages(Writer writer) {
        this.writer = writer;
    }

    void add(TrimmedPicture trimmed) throws BadFileException, IOException {
        if (places.containsKey(trimmed.digest()) || waiting.containsKey(trimmed.digest())) {
            return;
        }
        List<Dimension> sizes = waitingSizes();
        sizes.add(sizeOf(trimmed.pixels()));
        if (ShelfPacker.ofWidth(sizes, SIDE).height() > SIDE) {
            finishPage();
        }
        waiting.put(trimmed.digest(), trimmed.pixels());
    }

    /** Writes the page that is being filled. */
    void finishPage() throws BadFileException, IOException {
        ShelfPacker packing = ShelfPacker.pack(waitingSizes(), SIDE).orElseThrow();
        BufferedImage page = new BufferedImage(packing.width(), packing.height(), BufferedImage.TYPE_INT_ARGB_PRE);
        Iterator<Rectangle> areas = packing.places().iterator();
        waiting.forEach((digest, pixels) -> {
            Rectangle area = areas.next();
            page.getRaster().setDataElements(area.x, area.y, pixels.getRaster());
            places.put(digest, new Place(pageSizes.size(), area));
        });
        waiting.clear();
        writer.write(pageSizes.size(), page);
        pageSizes.add(sizeOf(page));
    }

    /** Where a picture went, once its page is written. */
    Place placeOf(String digest) {
        return Objects.requireNonNull(places.get(digest));
    }

    private List<Dimension> waitingSizes() {
        return waiting.values().stream().map(SheetPages::sizeOf).collect(Collectors.toCollection(ArrayList::new));
    }

    private static Dimension sizeOf(BufferedImage picture) {
        return new Dimension(picture.getWidth(), picture.getHeight());
    }
}
