package dev.kinora.editor.formats;

import dev.kinora.editor.code.CodePrinter;
import dev.kinora.editor.code.Dialect;
import dev.kinora.editor.code.Dialects;
import dev.kinora.editor.code.Listing;
import dev.kinora.editor.code.Margins;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.internal.spec.Field;
import java.io.IOException;
import java.util.List;

/** Source code that builds the engine's own actions. */
public record CodeFormat(String id, String title, String extension, Dialect dialect) implements Format {
    public static final Field<Boolean> NODES = Field.flag("nodes").byDefault(false);

    public static final CodeFormat CPP = new CodeFormat("cpp", "C++ (cocos2d-x)", ".h", Dialects.CPP);
    public static final CodeFormat AXMOL = new CodeFormat("axmol", "C++ (Axmol)", ".h", Dialects.AXMOL);
    public static final CodeFormat LUA = new CodeFormat("lua", "Lua (cocos2d-x)", ".lua", Dialects.LUA);
    public static final CodeFormat JS = new CodeFormat("js", "JavaScript (Cocos2d-JS)", ".js", Dialects.JS);

    @Override
    public boolean isText() {
        return true;
    }

    @Override
    public boolean takesEveryAnimation() {
        return true;
    }

    @Override
    public List<Field<?>> options() {
        return List.of(NODES);
    }

    @Override
    public List<ExportNote> notes(ExportRequest request) {
        return request.get(NODES) && request.document().targets() != null
                ? List.of(ExportNote.of(ExportNote.Weight.REFUSAL, "no-nodes"))
                : notesOf(listing(request, Margins.USUAL));
    }

    @Override
    public void write(ExportRequest request, ExportOutput output) throws BadFileException, IOException {
        output.text(request.file(), listing(request, Margins.USUAL).text());
    }

    public Listing listing(ExportRequest request, Margins margins) {
        return CodePrinter.print(
                dialect, request.document(), request.animations(), request.stem(), request.get(NODES), margins);
    }

    public static List<ExportNote> notesOf(Listing listing) {
        return listing.caveats().stream()
                .map(caveat -> new ExportNote(
                        ExportNote.Weight.LOSS, caveat.code(), List.of(caveat.detail()), caveat.block(), caveat.node()))
                .toList();
    }
}
