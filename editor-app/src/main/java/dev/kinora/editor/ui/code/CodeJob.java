package dev.kinora.editor.ui.code;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.code.CodeFormat;
import dev.kinora.editor.formats.code.printing.Listing;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.Values;
import dev.kinora.internal.text.Message;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The inputs of the Code tab's listing, so that any thread can print it. Empty {@code nodes} means all nodes. */
record CodeJob(
        Format format,
        Document document,
        AnimationSpec animation,
        Set<String> nodes,
        Assets assets,
        Path file,
        Values options,
        Margins margins) {
    /** The code, with what it cannot express. */
    record Result(Listing listing, List<Message> notes) {}

    /** Whether the other job gives the same listing. It compares identity, since equal actions may have different ids. */
    @SuppressWarnings("ReferenceEquality")
    boolean repeats(@Nullable CodeJob other) {
        return other != null
                && subject().equals(other.subject())
                && document == other.document
                && animation == other.animation
                && margins.equals(other.margins);
    }

    /** Which tracks are listed, and how. It stays equal while they are edited. */
    List<Object> subject() {
        return List.of(format, animation.name(), nodes, file, options);
    }

    Result run() {
        AnimationSpec shown = nodes.isEmpty()
                ? animation
                : animation.withTracks(animation.tracks().stream()
                        .filter(track -> nodes.contains(track.target()))
                        .toList());
        Document listed = document.withAnimations(List.of(shown));
        ExportRequest request = new ExportRequest(
                        listed.withMotions(listed.motions().playedIn(List.of(shown))), null, assets, file, options)
                .from(file);
        if (format instanceof CodeFormat code) {
            Listing listing = code.listing(request, margins);
            return new Result(listing, listing.caveats());
        }
        if (Checker.check(request.document(), PictureCheck.TRUSTING).stream().anyMatch(Message::isError)) {
            return new Result(plain(""), List.of(Exports.TEXT.error("has-errors")));
        }
        List<Message> notes = format.notes(request);
        boolean refused = notes.stream().anyMatch(Message::isError);
        return new Result(plain(refused ? "" : text(request)), notes);
    }

    private String text(ExportRequest request) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            Exports.toStream(format, request, Work.unlimited(), out);
            return out.toString(StandardCharsets.UTF_8);
        } catch (BadFileException | IOException e) {
            return String.valueOf(e.getMessage());
        }
    }

    private static Listing plain(String text) {
        return new Listing(text.lines().toList(), List.of(), 0, List.of());
    }
}
