package dev.kinora.editor.formats.code;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.RealPaths;
import dev.kinora.editor.formats.ExportOutput;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.FileContents;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.RelativeArt;
import dev.kinora.editor.formats.TargetEngine;
import dev.kinora.editor.formats.code.cocos.CppDialect;
import dev.kinora.editor.formats.code.cocos.JsDialect;
import dev.kinora.editor.formats.code.cocos.LuaDialect;
import dev.kinora.editor.formats.code.creator.CreatorDialect;
import dev.kinora.editor.formats.code.gdx.GdxDialect;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.Listing;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.editor.formats.conversion.EngineConversion;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Values;
import dev.kinora.internal.text.Message;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Source code that plays the animations in an engine. */
public record CodeFormat(String id, String title, String extension, Dialect dialect, List<Field<?>> options)
        implements Format {
    public static final Field<Boolean> NODES = Field.flag("nodes").byDefault(false);
    public static final Field<String> NAMESPACE = Field.text("namespace").byDefault("");
    public static final Field<String> PACKAGE = Field.text("package").byDefault("");

    public static final CodeFormat CPP =
            new CodeFormat("cpp", "C++ (cocos2d-x)", ".h", new CppDialect(EngineProfile.DEFAULT));
    public static final CodeFormat AXMOL =
            new CodeFormat("axmol", "C++ (Axmol)", ".h", new CppDialect(EngineProfile.AXMOL));
    public static final CodeFormat LUA = new CodeFormat("lua", "Lua (cocos2d-x)", ".lua", new LuaDialect());
    public static final CodeFormat JS =
            new CodeFormat("js", "JavaScript (Cocos2d-JS)", ".js", new JsDialect(), List.of(NODES, NAMESPACE));
    public static final CodeFormat CREATOR =
            new CodeFormat("creator", "TypeScript (Cocos Creator)", ".ts", new CreatorDialect(), List.of(NAMESPACE));
    public static final CodeFormat LIBGDX =
            new CodeFormat("libgdx", "Java (libGDX)", ".java", new GdxDialect("", ""), List.of(NAMESPACE, PACKAGE));

    /** The engines that do not load PVR sheets everywhere, by their formats' ids. */
    private static final Map<String, String> WITHOUT_PVR =
            Map.of(JS.id, "Cocos2d-JS", CREATOR.id, "Cocos Creator", LIBGDX.id, "libGDX");

    private static final Pattern BELOW_JAVA_ROOT = Pattern.compile("(?:^|.*/)src/main/java/(.+)/[^/]*");

    private CodeFormat(String id, String title, String extension, Dialect dialect) {
        this(id, title, extension, dialect, List.of(TargetEngine.OPTION, NODES, NAMESPACE));
    }

    /** A Java file is named as its class. */
    @Override
    public String fileNameFor(String stem) {
        return fileNameFor(stem, Values.NONE);
    }

    @Override
    public String fileNameFor(String stem, Values values) {
        ModuleName module = moduleOf(stem, values);
        return (options.contains(PACKAGE) && module.refusal(dialect).isEmpty() ? module.text() : stem) + extension;
    }

    private static ModuleName moduleOf(String stem, Values values) {
        return values.byField().get(NAMESPACE) instanceof String name && !name.isEmpty()
                ? new ModuleName(name, true)
                : ModuleName.after(stem);
    }

    @Override
    public boolean recognises(Path file) throws IOException {
        return FileContents.isExportedCode(file);
    }

    @Override
    public List<Message> notes(ExportRequest request) {
        if (!request.get(PACKAGE).isEmpty() && !SourceVersion.isName(request.get(PACKAGE))) {
            return List.of(Exports.TEXT.error("bad-package", request.get(PACKAGE)));
        }
        if (TargetEngine.named(request)
                .filter(named -> named != engineOf(request))
                .isPresent()) {
            return List.of(Exports.TEXT.error("not-for-engine", request.get(TargetEngine.OPTION)));
        }
        ModuleName module = moduleOf(request.stem(), request.options());
        Optional<Message> refusal = module.refusal(dialect);
        if (refusal.isPresent()) {
            return List.of(refusal.get());
        }
        if (module.chosen()
                && options.contains(PACKAGE)
                && request.file().toString().endsWith(extension)
                && !module.text().equals(request.stem())) {
            return List.of(Exports.TEXT.error("class-not-file", module.text()));
        }
        return request.get(NODES) && request.document().targets() != null
                ? List.of(Exports.TEXT.error("no-nodes"))
                : Stream.of(
                                listing(request, Margins.USUAL).caveats(),
                                RelativeArt.notes(request, request.get(NODES)),
                                unloadableSheets(request))
                        .flatMap(List::stream)
                        .toList();
    }

    private List<Message> unloadableSheets(ExportRequest request) {
        String engine = WITHOUT_PVR.get(id);
        return engine == null
                ? List.of()
                : RelativeArt.pvrSheets(request, request.get(NODES)).entrySet().stream()
                        .map(sheet -> Exports.TEXT
                                .warning(id.equals(JS.id) ? "pvr-sheet.browser" : "pvr-sheet", sheet.getKey(), engine)
                                .coded("pvr-sheet")
                                .at(sheet.getValue()))
                        .toList();
    }

    @Override
    public void write(ExportRequest request, ExportOutput output) throws BadFileException, IOException {
        output.text(
                request.file(),
                print(request, conversion(request).target(), Margins.USUAL).text());
    }

    public Listing listing(ExportRequest request, Margins margins) {
        EngineConversion conversion = conversion(request);
        Listing listing = print(request, conversion.target(), margins);
        return listing.withCaveats(conversion.warnings());
    }

    /** A format without the option brings its own actions, which follow cocos2d-x 3.17. */
    private EngineProfile engineOf(ExportRequest request) {
        if (id.equals(AXMOL.id)) {
            return EngineProfile.AXMOL;
        }
        return options.contains(TargetEngine.OPTION) ? TargetEngine.of(request) : EngineProfile.COCOS2D_X_3_17;
    }

    private EngineConversion conversion(ExportRequest request) {
        return EngineConversion.of(RelativeArt.documentOf(request), engineOf(request), true);
    }

    private Listing print(ExportRequest request, Document document, Margins margins) {
        ModuleName module = moduleOf(request.stem(), request.options());
        return CodePrinter.print(
                dialect.forEngine(document.engine())
                        .inFile(module.chosen() ? module.text() : request.stem(), packageOf(request)),
                document,
                module,
                request.source(),
                request.get(NODES),
                margins);
    }

    /** The package that was given, or else the one that the file's folders imply. */
    private static String packageOf(ExportRequest request) {
        String path = RealPaths.normalized(request.file()).toString().replace(File.separatorChar, '/');
        Matcher folders = BELOW_JAVA_ROOT.matcher(path);
        String name = request.has(PACKAGE) || !folders.matches()
                ? request.get(PACKAGE)
                : folders.group(1).replace('/', '.');
        return SourceVersion.isName(name) ? name : "";
    }
}
