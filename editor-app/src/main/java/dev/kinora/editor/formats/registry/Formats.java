package dev.kinora.editor.formats.registry;

import dev.kinora.editor.formats.ActionJsonFormat;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.code.CodeFormat;
import dev.kinora.editor.formats.lottie.LottieFormat;
import dev.kinora.editor.formats.pictures.GifFormat;
import dev.kinora.editor.formats.pictures.PngFormat;
import dev.kinora.editor.formats.pictures.SheetFormat;
import java.util.List;
import java.util.Optional;

/** The one list of export formats, which feeds the menus and the command line. */
public final class Formats {
    public static final Format JSON = new ActionJsonFormat();
    public static final Format GIF = new GifFormat();
    public static final Format PNG = new PngFormat();

    public static final List<Format> ALL = List.of(
            JSON,
            CodeFormat.CPP,
            CodeFormat.AXMOL,
            CodeFormat.LUA,
            CodeFormat.JS,
            CodeFormat.CREATOR,
            CodeFormat.LIBGDX,
            new LottieFormat(),
            GIF,
            PNG,
            new SheetFormat());

    private Formats() {}

    public static Optional<Format> named(String id) {
        return ALL.stream().filter(format -> format.id().equalsIgnoreCase(id)).findFirst();
    }
}
