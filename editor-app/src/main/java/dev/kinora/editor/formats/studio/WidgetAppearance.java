package dev.kinora.editor.formats.studio;

import dev.kinora.editor.formats.studio.source.ProjectFiles;
import dev.kinora.editor.formats.studio.source.StudioElement;
import dev.kinora.editor.formats.studio.source.StudioNotes;
import dev.kinora.editor.formats.studio.source.StudioResource;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.PropertyValue;
import dev.kinora.internal.spec.Quad;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Widgets as they look when they are loaded, made of plain sprites, rects and labels. */
record WidgetAppearance(ProjectFiles project, NodeMaker maker, StudioNotes notes, TextAppearance texts) {

    /** The widget with one of its pictures stretched to its size, or a plain node if it names none. */
    NodeSpec stretched(StudioNode widget, String picture) {
        return widget.file(picture)
                .map(data -> sliced(withPicture(widget.as(NodeKind.SPRITE), widget, data), widget))
                .orElseGet(() -> widget.as(NodeKind.NODE));
    }

    NodeSpec button(StudioNode button) {
        String shown = inState(button, "NormalFileData", "DisabledFileData");
        noteOtherStates(button, List.of(shown), "NormalFileData", "PressedFileData", "DisabledFileData");
        return stretched(button, shown)
                .withChildren(texts.title(button).stream().toList());
    }

    NodeSpec checkBox(StudioNode box) {
        String back = inState(box, "NormalBackFileData", "DisableBackFileData");
        String mark = inState(box, "NodeNormalFileData", "NodeDisableFileData");
        noteOtherStates(
                box,
                List.of(back, mark),
                "NormalBackFileData",
                "PressedBackFileData",
                "DisableBackFileData",
                "NodeNormalFileData",
                "NodeDisableFileData");
        return stretched(box, back)
                .withChildren(box
                        .file(mark)
                        .map(data -> part(box, "mark", data)
                                .with(NodeFields.SIZE, box.size())
                                .with(NodeFields.VISIBLE, box.source().flag("CheckedState", false)))
                        .stream()
                        .toList());
    }

    /**
     * A progress node neither inherits nor passes on colour and opacity, so it is used only for a bar that is never
     * tinted or faded.
     */
    NodeSpec loadingBar(StudioNode bar, boolean tinted) {
        Optional<StudioElement> picture = bar.file("ImageFileData");
        float percent = percent(bar.source().number("ProgressInfo", 80));
        boolean fromRight = bar.source().text("ProgressType").equals("Right_To_Left");
        if (picture.isEmpty() || tinted || isSliced(bar)) {
            return bar.as(NodeKind.NODE)
                    .withChildren(picture.map(data -> filling(bar, data, percent, fromRight)).stream()
                            .toList());
        }
        return withPicture(bar.as(NodeKind.PROGRESS), bar, picture.get())
                .with(NodeFields.FILL, "bar")
                .with(NodeFields.MIDPOINT, new Vec2(fromRight ? 1 : 0, 0.5f))
                .with(NodeFields.PERCENT, percent);
    }

    NodeSpec slider(StudioNode slider) {
        float percent = percent(slider.source().number("PercentInfo", 0));
        String ball = inState(slider, "BallNormalData", "BallDisabledData");
        noteOtherStates(slider, List.of(ball), "BallNormalData", "BallPressedData", "BallDisabledData");
        NodeSpec track = stretched(slider, "BackGroundData");
        List<NodeSpec> parts = new ArrayList<>();
        slider.file("ProgressBarData").ifPresent(data -> parts.add(filling(slider, data, percent, false)));
        Vec2 place = new Vec2(slider.size().x() * percent / 100, slider.middle().y());
        slider.file(ball).ifPresent(data -> parts.add(part(slider, "ball", data).with(NodeFields.POSITION, place)));
        return track.withChildren(parts);
    }

    /** The filled share of a bar. A nine-slice picture shrinks to it, and any other is cut off. */
    private NodeSpec filling(StudioNode bar, StudioElement picture, float percent, boolean fromRight) {
        Vec2 filled = new Vec2(bar.size().x() * percent / 100, bar.size().y());
        Vec2 corner = new Vec2(fromRight ? bar.size().x() - filled.x() : 0, 0);
        NodeSpec sprite = part(bar, "bar", picture).with(NodeFields.ANCHOR, Vec2.ZERO);
        if (isSliced(bar) || percent == 100) {
            return sliced(sprite, bar).with(NodeFields.POSITION, corner).with(NodeFields.SIZE, filled);
        }
        return maker.clipBox(bar.id(), "filled", corner, filled)
                .withChildren(List.of(
                        sprite.with(NodeFields.POSITION, corner.negated()).with(NodeFields.SIZE, bar.size())));
    }

    /** The backdrop is a part, since its colour and opacity must not reach the panel's children. */
    NodeSpec panel(StudioNode panel) {
        List<NodeSpec> parts = new ArrayList<>();
        backColor(panel)
                .ifPresent(color -> parts.add(maker.part(panel.id(), "color", NodeKind.RECT)
                        .with(NodeFields.POSITION, panel.middle())
                        .with(NodeFields.SIZE, panel.size())
                        .with(NodeFields.COLOR, color)
                        .with(NodeFields.OPACITY, panel.source().channel("BackColorAlpha", 255))));
        panel.file("FileData").ifPresent(data -> {
            // Unlike other widgets, a panel stretches its picture only if it is nine-slice.
            NodeSpec picture = part(panel, "picture", data);
            boolean fills = isSliced(panel) || !project.canShow(picture.get(NodeFields.IMAGE));
            parts.add(fills ? sliced(picture, panel).with(NodeFields.SIZE, panel.size()) : picture);
        });
        return panel.as(NodeKind.NODE)
                .with(NodeFields.CLIP, panel.source().flag("ClipAble", false))
                .withChildren(parts);
    }

    private Optional<Rgb> backColor(StudioNode panel) {
        StudioElement source = panel.source();
        int mode = source.integer("ComboBoxIndex", 0);
        if (mode != 2) {
            return mode == 1 ? Optional.of(source.child("SingleColor").color(255)) : Optional.empty();
        }
        Rgb first = source.child("FirstColor").color(255);
        Rgb last = source.child("EndColor").color(255);
        if (!first.equals(last)) {
            notes.add(panel.id(), source, "gradient");
        }
        return Optional.of(PropertyValue.of(first)
                .towards(PropertyValue.of(last), 0.5)
                .asBytes()
                .color());
    }

    /** Names the element of the picture that shows: the second if the widget is disabled and has one. */
    private static String inState(StudioNode widget, String normal, String disabled) {
        boolean enabled = widget.source().flag("DisplayState", true);
        return enabled || widget.file(disabled).isEmpty() ? normal : disabled;
    }

    private void noteOtherStates(StudioNode widget, List<String> shown, String... states) {
        Set<String> unused = new LinkedHashSet<>();
        Arrays.stream(states)
                .map(state -> StudioResource.of(widget.source().child(state)))
                .filter(picture -> !picture.isEmpty() && !picture.isStudiosOwn())
                .forEach(picture -> unused.add(picture.path()));
        shown.forEach(state ->
                unused.remove(StudioResource.of(widget.source().child(state)).path()));
        if (!unused.isEmpty()) {
            notes.add(widget.id(), widget.source(), "other-states", String.join(", ", unused));
        }
    }

    private NodeSpec part(StudioNode widget, String role, StudioElement picture) {
        return withPicture(maker.part(widget.id(), role, NodeKind.SPRITE), widget, picture)
                .with(NodeFields.POSITION, widget.middle());
    }

    private NodeSpec withPicture(NodeSpec node, StudioNode widget, StudioElement picture) {
        return node.with(NodeFields.IMAGE, project.picture(widget.id(), picture, StudioResource.of(picture)));
    }

    private static boolean isSliced(StudioNode widget) {
        return widget.source().flag("Scale9Enable", false);
    }

    private static NodeSpec sliced(NodeSpec sprite, StudioNode widget) {
        if (!isSliced(widget)) {
            return sprite;
        }
        StudioElement source = widget.source();
        Vec2 origin = source.pair("Scale9Origin", 0);
        return sprite.with(
                NodeFields.SLICE,
                new Quad(origin.x(), origin.y(), source.number("Scale9Width", 0), source.number("Scale9Height", 0)));
    }

    private static float percent(float value) {
        return Math.max(0, Math.min(100, value));
    }
}
