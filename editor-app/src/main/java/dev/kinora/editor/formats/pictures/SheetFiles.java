package dev.kinora.editor.formats.pictures;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.internal.document.Document;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names of a sheet's files, and which of those on disk an earlier export of it wrote. */
record SheetFiles(Path named) {
    private static final String DOCUMENT = ".sheet.kinora.json";
    private static final Pattern PAGE = Pattern.compile("(?s)(.*)\\.(png|plist)");
    private static final Pattern FURTHER_PAGE = Pattern.compile("(?s)(.*)-[1-9]\\d*");

    /** What the names of all the files start with. */
    String base() {
        return String.valueOf(named.getFileName()).replaceFirst("(?i)\\.(plist|png)\\z", "");
    }

    String pageName(int page) {
        return page == 0 ? base() : base() + "-" + (page + 1);
    }

    Path picture(int page) {
        return named.resolveSibling(pageName(page) + ".png");
    }

    Path plist(int page) {
        return named.resolveSibling(pageName(page) + ".plist");
    }

    Path document() {
        return named.resolveSibling(base() + DOCUMENT);
    }

    String frameName(int picture) {
        return String.format(Locale.ROOT, "%s_%04d.png", base(), picture);
    }

    /** Whether a file is a page of an exported sheet, or its document with nothing added. */
    static boolean isExported(Path file) {
        String name = String.valueOf(file.getFileName());
        if (name.endsWith(DOCUMENT)) {
            return read(file).filter(SheetDocument::isAsExported).isPresent();
        }
        Matcher page = PAGE.matcher(name);
        if (!page.matches()) {
            return false;
        }
        Matcher further = FURTHER_PAGE.matcher(page.group(1));
        return isPage(file, page.group(1), page.group(1))
                || (further.matches() && isPage(file, page.group(1), further.group(1)));
    }

    /** The plist decides, since the document does not name the pages that an earlier, longer export has left. */
    private static boolean isPage(Path file, String page, String base) {
        Optional<Document> document = read(file.resolveSibling(base + DOCUMENT));
        if (document.isEmpty()) {
            return false;
        }
        String plist = page + ".plist";
        try {
            List<String> frames =
                    new Assets(file.resolveSibling(".")).atlas(plist).names();
            return frames.stream()
                    .allMatch(Pattern.compile(Pattern.quote(base) + "_\\d{4,}\\.png")
                            .asMatchPredicate());
        } catch (AssetException missingOrBroken) {
            return PicturePaths.files(document.get()).contains(plist);
        }
    }

    private static Optional<Document> read(Path file) {
        try {
            return Files.isRegularFile(file)
                    ? Optional.of(DocumentFile.read(file).document())
                    : Optional.empty();
        } catch (BadFileException e) {
            return Optional.empty();
        }
    }
}
