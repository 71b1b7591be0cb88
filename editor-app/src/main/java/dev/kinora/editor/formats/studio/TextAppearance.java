package dev.kinora.editor.formats.studio;

import dev.kinora.editor.formats.studio.source.ImportLimits;
import dev.kinora.editor.formats.studio.source.ProjectFiles;
import dev.kinora.editor.formats.studio.source.StudioElement;
import dev.kinora.editor.formats.studio.source.StudioNotes;
import dev.kinora.editor.formats.studio.source.StudioResource;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The widgets that show text, and a button's title. */
record TextAppearance(ProjectFiles project, NodeMaker maker, StudioNotes notes, ImportLimits limits) {
    private static final Rgb HINT_GREY = Rgb.of(0x7f7f7f);
    private static final Map<String, String> ALIGNMENTS = Map.of("HT_Center", "center", "HT_Right", "right");
    private static final Map<String, String> VERTICAL_ALIGNMENTS = Map.of("VT_Center", "center", "VT_Bottom", "bottom");

    NodeSpec text(StudioNode text) {
        return withAlignment(
                withText(text.as(NodeKind.LABEL), text, text.source().text("LabelText"), 20), text.source());
    }

    /** A text field shows its text, as stars if that is a password, or else its hint. */
    NodeSpec field(StudioNode field) {
        StudioElement source = field.source();
        String typed = source.text("LabelText");
        String shown = source.flag("PasswordEnable", false) ? "*".repeat(typed.length()) : typed;
        NodeSpec label =
                withText(field.as(NodeKind.LABEL), field, typed.isEmpty() ? source.text("PlaceHolderText") : shown, 20);
        return withAlignment(typed.isEmpty() ? label.with(NodeFields.TEXT_COLOR, HINT_GREY) : label, source);
    }

    Optional<NodeSpec> title(StudioNode button) {
        String text = button.source().text("ButtonText");
        if (text.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(withText(maker.part(button.id(), "title", NodeKind.LABEL), button, text, 14)
                .with(NodeFields.POSITION, button.middle())
                .with(NodeFields.ALIGN, "center")
                .with(NodeFields.TEXT_COLOR, button.source().child("TextColor").color(255)));
    }

    NodeSpec bitmap(StudioNode text) {
        NodeSpec label = text.as(NodeKind.LABEL)
                .with(NodeFields.TEXT, limits.counted(text.source().text("LabelText")));
        return text.file("LabelBMFontFile_CNB")
                .map(font -> label.with(NodeFields.FONT, project.font(text.id(), font)))
                .orElse(label);
    }

    /** Text cut from a grid of equal glyphs: for each character, a box that clips the picture. */
    NodeSpec strip(StudioNode text) {
        StudioElement source = text.source();
        Vec2 cell = new Vec2(source.number("CharWidth", 0), source.number("CharHeight", 0));
        Optional<StudioElement> picture = text.file("LabelAtlasFileImage_CNB");
        if (picture.isEmpty()) {
            return text.as(NodeKind.NODE);
        }
        String image = project.picture(text.id(), picture.get(), StudioResource.of(picture.get()));
        if (!project.canShow(image) || cell.x() < 1) {
            return text.as(NodeKind.SPRITE).with(NodeFields.IMAGE, image);
        }
        int columns = Math.max(1, (int) (project.assets.size(image).x() / cell.x()));
        int start = source.text("StartChar").chars().findFirst().orElse('0');
        String characters = source.text("LabelText");
        List<NodeSpec> glyphs = new ArrayList<>();
        for (int i = 0; i < characters.length(); i++) {
            int index = characters.charAt(i) - start;
            int row = Math.floorDiv(index, columns);
            NodeSpec clipBox = maker.clipBox(text.id(), "glyph" + (i + 1), new Vec2(i * cell.x(), 0), cell);
            glyphs.add(clipBox.withChildren(List.of(maker.part(clipBox.id(), "strip", NodeKind.SPRITE)
                    .with(NodeFields.IMAGE, limits.counted(image))
                    .with(NodeFields.ANCHOR, new Vec2(0, 1))
                    .with(
                            NodeFields.POSITION,
                            new Vec2(-Math.floorMod(index, columns) * cell.x(), (row + 1) * cell.y())))));
        }
        return text.as(NodeKind.NODE).withChildren(glyphs);
    }

    private NodeSpec withText(NodeSpec plain, StudioNode owner, String text, float usualSize) {
        StudioElement source = owner.source();
        String font = owner.file("FontResource")
                .map(data -> project.font(owner.id(), data))
                .orElseGet(() -> limits.counted(source.text("FontName")));
        NodeSpec label = plain.with(NodeFields.TEXT, limits.counted(text))
                .with(NodeFields.FONT, font)
                .with(NodeFields.FONT_SIZE, Math.max(1, Math.min(1000, source.number("FontSize", usualSize))));
        if (source.flag("ShadowEnabled", false)) {
            notes.add(owner.id(), source, "shadow");
        }
        if (!source.flag("OutlineEnabled", false)) {
            return label;
        }
        return label.with(NodeFields.OUTLINE, Math.max(0, Math.min(100, source.number("OutlineSize", 1))))
                .with(NodeFields.OUTLINE_COLOR, source.child("OutlineColor").color(0));
    }

    private static NodeSpec withAlignment(NodeSpec label, StudioElement source) {
        String across = ALIGNMENTS.getOrDefault(source.text("HorizontalAlignmentType"), "left");
        String down = VERTICAL_ALIGNMENTS.getOrDefault(source.text("VerticalAlignmentType"), "top");
        NodeSpec aligned = label.with(NodeFields.ALIGN, across);
        return source.flag("IsCustomSize", false)
                ? aligned.with(NodeFields.WRAP, true).with(NodeFields.VERTICAL_ALIGN, down)
                : aligned;
    }
}
