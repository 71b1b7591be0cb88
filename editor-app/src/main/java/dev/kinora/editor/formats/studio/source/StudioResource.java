package dev.kinora.editor.formats.studio.source;

/**
 * A file as Studio names it, from the project's {@code cocosstudio} folder.
 *
 * @param type Normal, Default, PlistSubImage, MarkedSubImage or {@link #PUBLISHED_FRAME}
 * @param atlas the plist that holds the picture, or that it is packed into on publishing
 */
public record StudioResource(String type, String path, String atlas) {
    /** A frame of an atlas in a published file, which does not say whether it was a loose picture before. */
    static final String PUBLISHED_FRAME = "PublishedFrame";

    public static StudioResource of(StudioElement element) {
        return new StudioResource(
                element.text("Type"),
                element.text("Path").replace('\\', '/'),
                element.text("Plist").replace('\\', '/'));
    }

    public boolean isEmpty() {
        return path.isEmpty();
    }

    /** Whether this is the art that Studio gives a new node, which lies in Studio and not in the project. */
    public boolean isStudiosOwn() {
        return type.equals("Default");
    }
}
