package dev.kinora.editor.ui.export;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.OptionValues;
import dev.kinora.editor.formats.TargetEngine;
import dev.kinora.editor.formats.code.CodeFormat;
import dev.kinora.editor.formats.pictures.FrameSequence;
import dev.kinora.editor.formats.registry.Formats;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Settings;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Values;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** What is chosen in the dialog. The format and its options are kept between runs; the rest, while the document is open. */
final class ExportChoices {
    private static final String FORMAT = "export.format";

    /** These options are not saved, since a range of frames fits only one animation, and a namespace or engine one document. */
    private static final List<Field<?>> UNSAVED =
            List.of(FrameSequence.FIRST, FrameSequence.LAST, CodeFormat.NAMESPACE, TargetEngine.OPTION);

    private final EditorState state;
    private final Settings settings;
    private final Supplier<Path> chooserFolder;
    private final Map<Format, Path> lastFiles = new HashMap<>();
    private final Map<Format, Values> options = new HashMap<>();
    private Runnable onChange = () -> {};
    private boolean everyAnimation = true;
    private String animation = "";
    private String animationInEditor = "";

    ExportChoices(EditorState state, Settings settings, Supplier<Path> chooserFolder) {
        this.state = state;
        this.settings = settings;
        this.chooserFolder = chooserFolder;
        state.opened().listen(() -> {
            lastFiles.clear();
            everyAnimation = true;
            animationInEditor = "";
            options.clear();
        });
    }

    /** Call when the dialog opens. If the editor has moved to another animation since, that one is chosen. */
    void begin(Runnable changed) {
        String open = state.editing().snapshot().chosenAnimation().name();
        if (!open.equals(animationInEditor) || !animationNames().contains(animation)) {
            animationInEditor = open;
            animation = open;
            options.clear();
        }
        onChange = changed;
    }

    Format format() {
        return settings.text(FORMAT).flatMap(Formats::named).orElse(Formats.JSON);
    }

    void setFormat(Format format) {
        settings.set(FORMAT, format.id());
        onChange.run();
    }

    List<String> animationNames() {
        return state.editing().committed().animations().stream()
                .map(AnimationSpec::name)
                .toList();
    }

    /** The chosen animation, or empty for all of them. */
    Optional<String> animation() {
        return (everyAnimation && format().takesEveryAnimation())
                        || animationNames().isEmpty()
                ? Optional.empty()
                : Optional.of(animation);
    }

    void setAnimation(Optional<String> name) {
        if (format().takesEveryAnimation()) {
            everyAnimation = name.isEmpty();
        }
        if (name.isPresent() && !name.get().equals(animation)) {
            animation = name.get();
            options.clear();
        }
        onChange.run();
    }

    Values options() {
        return options.computeIfAbsent(format(), this::remembered);
    }

    private Values remembered(Format format) {
        Values values = Values.NONE;
        for (Field<?> option : format.options()) {
            String text = settings.text(keyOf(format, option)).orElse("");
            values = text.isEmpty()
                    ? values
                    : OptionValues.with(values, option, text).orElse(values);
        }
        return values;
    }

    void setOptions(Values values) {
        options.put(format(), values);
        for (Field<?> option : format().options()) {
            Object value = UNSAVED.contains(option) ? null : values.byField().get(option);
            settings.set(keyOf(format(), option), value == null ? "" : OptionValues.text(value));
        }
        onChange.run();
    }

    private static String keyOf(Format format, Field<?> option) {
        return "export." + format.id() + "." + option.name();
    }

    /** Where the format's last export went, or else a name after the document's. A name that an option demands wins. */
    Path suggestedFile() {
        String stem = state.origin().get().name().replaceFirst("(\\.kinora)?\\.json$", "");
        String name = format().fileNameFor(stem, options());
        Path last = lastFiles.getOrDefault(format(), chooserFolder.get().resolve(name));
        return name.equals(format().fileNameFor(stem)) ? last : last.resolveSibling(name);
    }

    void rememberFile(Format format, Path file) {
        lastFiles.put(format, file);
    }

    ExportRequest request(Path file) {
        Document document = state.editing().committed();
        Assets assets = state.preview().assets();
        return new ExportRequest(document, animation().orElse(null), assets, file, options())
                .from(state.origin().get().file());
    }
}
