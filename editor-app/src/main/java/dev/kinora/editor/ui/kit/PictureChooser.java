package dev.kinora.editor.ui.kit;

import dev.kinora.editor.edit.document.PicturePaths;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.FileChooser;

/** Asks for a picture file, and names it as the open document must. */
public final class PictureChooser {
    private static final Texts TEXT = Texts.of(PictureChooser.class);

    private PictureChooser() {}

    public static Optional<String> choose(Shell shell) {
        Path folder = shell.state().origin().get().folder();
        FileChooser.ExtensionFilter pictures = new FileChooser.ExtensionFilter(
                TEXT.get("picture.filter"), "*.png", "*.jpg", "*.jpeg", "*.PNG", "*.JPG");
        return shell.fileDialogs()
                .open(TEXT.get("picture.choose"), folder, pictures)
                .map(file -> PicturePaths.relative(folder, file));
    }
}
