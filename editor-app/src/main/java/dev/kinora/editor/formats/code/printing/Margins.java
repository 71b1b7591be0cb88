package dev.kinora.editor.formats.code.printing;

/** How many characters a line should keep within, and how many spaces make one step of indentation. */
public record Margins(int width, int indent) {
    /** For files and the clipboard. */
    public static final Margins USUAL = new Margins(100, 4);
}
