package dev.kinora.editor.ui.inspector;

import dev.kinora.editor.assets.library.Asset;
import dev.kinora.editor.edit.timeline.lanes.FrameClock;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.AssetChoice;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.editor.ui.kit.PixelImages;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.fields.Editor;
import dev.kinora.editor.ui.kit.fields.Editors;
import dev.kinora.editor.ui.kit.fields.FieldBinding;
import dev.kinora.editor.ui.kit.fields.Form;
import dev.kinora.editor.ui.kit.fields.ListEditor;
import dev.kinora.editor.ui.kit.fields.NumberFormat;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.spec.RgbDelta;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;

/** Chooses the editor for a field by its kind. The editor's id is the prefix, a dash and the field's name. */
final class FieldEditors {
    private static final Texts TEXT = Texts.of(FieldEditors.class);
    private static final Set<Field<?>> LABEL_TEXTS = Set.of(NodeFields.TEXT, Fields.TEXT, Fields.PREFIX, Fields.SUFFIX);
    private static final Set<String> FINE =
            Set.of("scale", "timeScale", "anchor", "tension", "volume", "speed", "midpoint", "barRate");
    private static final Set<String> DEGREES = Set.of("rotation", "angle", "skew");

    private static final double THUMBNAIL = 22;

    private final PixelImages thumbnails = new PixelImages();
    private final WindowServices window;
    private final Editors editors;
    private final String prefix;

    FieldEditors(WindowServices window, Editors editors, String prefix) {
        this.window = window;
        this.editors = editors;
        this.prefix = prefix;
    }

    <T> Editor of(Field<T> field, FieldBinding<T> binding) {
        String id = prefix + "-" + field.name();
        return switch (field.kind()) {
            case SECONDS -> editors.number(id, as(field, binding), NumberFormat.time(FrameClock.of(document())));
            case NUMBER -> editors.number(id, as(field, binding), decimals(field));
            case INTEGER -> editors.integer(id, as(field, binding), integers(field));
            case BOOLEAN -> editors.flag(id, as(field, binding), "");
            case TEXT, CURVE -> text(id, as(field, binding), field);
            case CHOICE -> editors.choice(id, as(field, binding), field::choices, choice -> choiceTitle(field, choice));
            case NODE -> editors.choice(id, as(field, binding), this::nodeIds, node -> node);
            case PAIR ->
                field.name().equals("size")
                        ? editors.pair(id, as(field, binding), decimals(field), "W", "H")
                        : editors.pair(id, as(field, binding), decimals(field), "X", "Y");
            case NUMBER_OR_PAIR -> editors.numberOrPair(id, as(field, binding), decimals(field));
            case COLOR -> editors.color(id, as(field, binding), window.overlay());
            case COLOR_DELTA -> colorDelta(id, as(field, binding));
            case BLEND -> BlendEditor.of(editors, id, as(field, binding));
            case QUAD -> quad(id, as(field, binding), field);
            case IMAGE -> asset(id, as(field, binding), AssetChoice.PICTURE);
            case SOUND -> asset(id, as(field, binding), AssetChoice.SOUND);
            case POINTS -> points(id, as(field, binding));
            case FRAMES -> frames(id, as(field, binding));
            case ACTION, ACTIONS -> throw new IllegalArgumentException("the timeline edits " + field);
        };
    }

    /** Whether a field's editor needs the whole width of a form. */
    static boolean isWide(Field<?> field) {
        return field.kind() == FieldKind.POINTS || field.kind() == FieldKind.FRAMES;
    }

    /** The field's kind says what its values are, as it does for {@link Field#cast}. */
    @SuppressWarnings("unchecked")
    private static <T, V> FieldBinding<V> as(Field<T> field, FieldBinding<T> binding) {
        return binding.part(value -> (V) value, (old, value) -> field.cast(value));
    }

    private List<String> nodeIds() {
        return document().nodes().all().stream().map(NodeSpec::id).toList();
    }

    private Document document() {
        return window.state().editing().document();
    }

    /** What a pixel of drag adds to a number of a field. */
    static double stepOf(Field<?> field) {
        return field.kind() == FieldKind.SECONDS || FINE.contains(field.name()) ? 0.01 : 1;
    }

    private static NumberFormat integers(Field<?> field) {
        return NumberFormat.integer(field.max() == 255 ? 1 : 0.1).between(field.min(), field.max());
    }

    private static NumberFormat decimals(Field<?> field) {
        return NumberFormat.decimal(stepOf(field))
                .between(field.min(), field.max())
                .withUnit(DEGREES.contains(field.name()) ? "°" : "");
    }

    private static String choiceTitle(Field<?> field, String choice) {
        if (field.equals(NodeFields.KIND)) {
            return ActionStyle.title(NodeKind.valueOf(choice.toUpperCase(Locale.ROOT)));
        }
        return TEXT.has("choice." + choice) ? TEXT.get("choice." + choice) : choice;
    }

    private Editor text(String id, FieldBinding<String> binding, Field<?> field) {
        if (field.equals(NodeFields.FONT)) {
            return asset(id, binding, AssetChoice.FONT);
        }
        // A field of one line would drop a label's line breaks.
        FieldBinding<String> lines =
                binding.part(text -> text.replace("\n", "\\n"), (old, typed) -> typed.replace("\\n", "\n"));
        return editors.text(id, LABEL_TEXTS.contains(field) ? lines : binding, "");
    }

    private Editor colorDelta(String id, FieldBinding<RgbDelta> binding) {
        NumberFormat format = NumberFormat.integer(1).between(Fields.COLOR_DELTA.min(), Fields.COLOR_DELTA.max());
        FieldBinding<Float> red =
                binding.part(by -> (float) by.red(), (by, r) -> new RgbDelta(r.intValue(), by.green(), by.blue()));
        FieldBinding<Float> green =
                binding.part(by -> (float) by.green(), (by, g) -> new RgbDelta(by.red(), g.intValue(), by.blue()));
        FieldBinding<Float> blue =
                binding.part(by -> (float) by.blue(), (by, b) -> new RgbDelta(by.red(), by.green(), b.intValue()));
        return Editor.row(
                editors.part(id, "R", red, format),
                editors.part(id, "G", green, format),
                editors.part(id, "B", blue, format));
    }

    private Editor quad(String id, FieldBinding<Quad> binding, Field<?> field) {
        boolean curve = field.equals(Fields.CURVE_POINTS);
        NumberFormat format = NumberFormat.decimal(curve ? 0.01 : 1).between(field.min(), field.max());
        String key = "parts." + field.name();
        List<String> letters =
                List.of(TEXT.get(TEXT.has(key) ? key : "parts.box").split(" "));
        FieldBinding<Vec2> first =
                binding.part(q -> new Vec2(q.a(), q.b()), (q, v) -> new Quad(v.x(), v.y(), q.c(), q.d()));
        FieldBinding<Vec2> second =
                binding.part(q -> new Vec2(q.c(), q.d()), (q, v) -> new Quad(q.a(), q.b(), v.x(), v.y()));
        return Editor.column(
                editors.pair(id, first, format, letters.get(0), letters.get(1)),
                editors.pair(id, second, format, letters.get(2), letters.get(3)));
    }

    private Editor asset(String id, FieldBinding<String> binding, AssetChoice choice) {
        String keyPrefix = choice == AssetChoice.SOUND ? "sound" : choice == AssetChoice.FONT ? "font" : "picture";
        Button browse = Editors.toolButton(
                id + "-choose",
                choice == AssetChoice.SOUND
                        ? "mdi2m-music-note"
                        : choice == AssetChoice.FONT ? "mdi2f-format-font" : "mdi2i-image-search-outline",
                TEXT.get(keyPrefix + ".choose"),
                () -> window.pickAsset(choice, asset -> binding.set(asset.path())));
        FieldBinding<String> typed =
                binding.part(path -> path, (old, path) -> path.strip().replace('\\', '/'));
        return editors.text(id, typed, TEXT.get(keyPrefix + ".none")).with(browse);
    }

    private Editor points(String id, FieldBinding<List<Vec2>> binding) {
        ListEditor<Vec2> list = new ListEditor<>(id, binding, (cell, point) -> cell.setText(NumberText.format(point)));
        return list.editor(editors.pair(id, list.entry(), NumberFormat.decimal(1), "X", "Y"), (before, insert) -> {
            Vec2 next =
                    before.isEmpty() ? Vec2.ZERO : before.get(before.size() - 1).plus(new Vec2(60, 0));
            insert.accept(List.of(next));
        });
    }

    private Editor frames(String id, FieldBinding<List<FrameSpec>> binding) {
        ListEditor<FrameSpec> list = new ListEditor<>(id, binding, this::describe);
        FieldBinding<FrameSpec> frame = list.entry();
        Editor image = asset(
                id + "-image",
                frame.part(FrameSpec::image, (old, path) -> new FrameSpec(path, old.units(), old.extras())),
                AssetChoice.PICTURE);
        Editor units = editors.number(
                id + "-units",
                frame.part(FrameSpec::units, (old, count) -> new FrameSpec(old.image(), count, old.extras())),
                NumberFormat.decimal(0.05).between(0, Fields.MAX_COUNT).withUnit("×"));
        Editor detail = Editor.column(
                Form.titled(ActionStyle.title(NodeFields.IMAGE), "", image),
                Form.titled(TEXT.get("units"), TEXT.get("units.tip"), units));
        Function<Asset, List<FrameSpec>> framesOf =
                asset -> asset instanceof Asset.Strip strip ? strip.frames() : List.of(new FrameSpec(asset.path(), 1));
        return list.editor(detail, (before, insert) -> {
            window.pickAsset(AssetChoice.PICTURE_OR_STRIP, asset -> insert.accept(framesOf.apply(asset)));
        });
    }

    private void describe(Labeled cell, FrameSpec frame) {
        ImageView thumbnail = new ImageView(thumbnails.of(
                window.state().preview().assets().picture(frame.image()).pixels()));
        thumbnail.setPreserveRatio(true);
        thumbnail.setFitWidth(THUMBNAIL);
        thumbnail.setFitHeight(THUMBNAIL);
        StackPane box = new StackPane(thumbnail);
        box.setMinWidth(THUMBNAIL);
        cell.setGraphic(box);
        cell.setText(frame.image().replaceAll(".*[/#]", "")
                + (frame.units() == 1 ? "" : "  ×" + NumberText.format(frame.units())));
    }
}
