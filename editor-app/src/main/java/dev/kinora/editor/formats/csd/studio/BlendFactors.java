package dev.kinora.editor.formats.csd.studio;

/** A pair of OpenGL blend factors. */
public record BlendFactors(int source, int destination) {
    private static final int ONE = 1;
    private static final int SOURCE_ALPHA = 770;
    private static final int ONE_MINUS_SOURCE_ALPHA = 771;

    public static BlendFactors of(XmlElement element) {
        return new BlendFactors(element.integer("Src", ONE), element.integer("Dst", ONE_MINUS_SOURCE_ALPHA));
    }

    /** The nearest of a document's blends. */
    public String nearest() {
        return destination == ONE ? "add" : "normal";
    }

    /** The two plain sources differ only in whether the picture was premultiplied. */
    public boolean isExact() {
        return (source == ONE || source == SOURCE_ALPHA)
                && (destination == ONE || destination == ONE_MINUS_SOURCE_ALPHA);
    }
}
