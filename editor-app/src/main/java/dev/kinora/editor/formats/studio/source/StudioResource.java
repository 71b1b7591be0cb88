package dev.kinora.editor.formats.studio.source;

/**
 * A file as Studio names it, from the project's {@code cocosstudio} folder.
 *
 * @param type Normal, Default, PlistSubImage or MarkedSubImage
 * @param atlas the plist that holds the picture, or that it is packed into on publishing
 */
public record StudioResource(String type, String path, String atlas) {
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
