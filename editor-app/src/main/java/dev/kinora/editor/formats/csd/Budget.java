package dev.kinora.editor.formats.csd;

import dev.kinora.editor.files.Diagnostic;
import java.nio.file.Path;
import java.util.Locale;

/** The limits of one import. Nesting and loops multiply, so a small file can ask for any amount of work. */
final class Budget {
    /** Each level of nodes takes two of the levels of brackets that a document may have. */
    static final int MAX_DEPTH = 100;

    static final int MAX_FRAME = 100_000;
    static final int MAX_SECONDS = 3600;

    /** What is counted over the file and all that it nests. */
    enum Item {
        BYTES(16 << 20, "bytes of XML"),
        ELEMENTS(500_000, "XML elements"),
        ATTRIBUTES(750_000, "XML attributes"),
        COPIED_BYTES(128 << 20, "bytes of XML, with nested files copied in"),
        RANGES(10_000, "ranges"),
        FILES(20_000, "files and atlas frames"),
        NODES(10_000, "nodes, with nested files copied in"),
        BLOCKS(100_000, "blocks, with nested loops unrolled"),
        KEYS(2_000_000, "keys, over all ranges, nested files and loops"),
        TEXT(8_000_000, "characters of names, paths and text");

        private final int limit;
        private final String words;

        Item(int limit, String words) {
            this.limit = limit;
            this.words = words;
        }
    }

    private final Path file;
    private final long[] spent = new long[Item.values().length];

    Budget(Path file) {
        this.file = file;
    }

    @SuppressWarnings("EnumOrdinal")
    void spend(Item item, long amount) {
        spent[item.ordinal()] += amount;
        if (spent[item.ordinal()] > item.limit) {
            throw new Refusal(
                    file,
                    Diagnostic.NO_LINE,
                    "too-large",
                    String.format(Locale.ROOT, "the import passes the limit of %,d %s", item.limit, item.words));
        }
    }

    /** Counts a string that the document or the report will hold. */
    String counted(String text) {
        spend(Item.TEXT, text.length());
        return text;
    }
}
