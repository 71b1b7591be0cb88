package dev.kinora.editor.formats;

import java.util.List;
import java.util.Optional;

/** The one list of export formats, which feeds the menus and the command line. */
public final class Formats {
    public static final Format JSON = new ActionJsonFormat();

    public static final List<Format> ALL =
            List.of(JSON, CodeFormat.CPP, CodeFormat.AXMOL, CodeFormat.LUA, CodeFormat.JS);

    private Formats() {}

    public static Optional<Format> named(String id) {
        return ALL.stream().filter(format -> format.id().equalsIgnoreCase(id)).findFirst();
    }
}
