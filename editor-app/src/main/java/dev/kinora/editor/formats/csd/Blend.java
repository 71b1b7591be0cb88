package dev.kinora.editor.formats.csd;

/** A pair of OpenGL blend factors. */
record Blend(int source, int destination) {
    private static final int ONE = 1;
    private static final int SOURCE_ALPHA = 770;
    private static final int ONE_MINUS_SOURCE_ALPHA = 771;

    static Blend of(Element element) {
        return new Blend(element.integer("Src", ONE), element.integer("Dst", ONE_MINUS_SOURCE_ALPHA));
    }

    /** The nearest of a document's blends. */
    String nearest() {
        return destination == ONE ? "add" : "normal";
    }

    /** The two plain sources differ only in whether the picture was premultiplied. */
    boolean isExact() {
        return (source == ONE || source == SOURCE_ALPHA)
                && (destination == ONE || destination == ONE_MINUS_SOURCE_ALPHA);
    }
}
