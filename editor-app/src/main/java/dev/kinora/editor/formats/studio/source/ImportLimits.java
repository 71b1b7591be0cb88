package dev.kinora.editor.formats.studio.source;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import dev.kinora.editor.formats.ImportRefusal;
import java.nio.file.Path;
import java.util.Locale;

/** The limits of one import. Nesting and loops multiply, so a small file can ask for any amount of work. */
public final class ImportLimits {
    /** Each level of nodes takes two of the levels of brackets that a document may have. */
    public static final int MAX_DEPTH = 100;

    static final int MAX_FRAME = 100_000;
    public static final int MAX_SECONDS = 3600;

    /** What is counted over the file and all that it nests. */
    public enum Item {
        BYTES(16 << 20),
        ELEMENTS(500_000),
        ATTRIBUTES(750_000),
        UNPACKED_TEXT(16 << 20),
        COPIED_BYTES(128 << 20),
        RANGES(10_000),
        FILES(20_000),
        NODES(10_000),
        BLOCKS(100_000),
        KEYS(2_000_000),
        TEXT(8_000_000);

        private final int limit;

        Item(int limit) {
            this.limit = limit;
        }
    }

    private final Path file;
    private final long[] spent = new long[Item.values().length];

    public ImportLimits(Path file) {
        this.file = file;
    }

    @SuppressWarnings("EnumOrdinal")
    public void spend(Item item, long amount) {
        spent[item.ordinal()] += amount;
        require(item, spent[item.ordinal()]);
    }

    /** Refuses an amount that passes its limit by itself, without counting it. */
    void require(Item item, long amount) {
        if (amount > item.limit) {
            throw new ImportRefusal(CAUSES.error(
                            "studio.past-limit",
                            String.format(Locale.ROOT, "%,d", item.limit),
                            CAUSES.remark("budget." + item))
                    .coded("too-large")
                    .in(file));
        }
    }

    /** Counts a string that the document or the report will hold. */
    public String counted(String text) {
        spend(Item.TEXT, text.length());
        return text;
    }

    public static ImportRefusal tooDeep(StudioElement at) {
        return at.refusal("too-large", CAUSES.error("studio.too-deep", MAX_DEPTH));
    }
}
