package dev.kinora.editor.formats.studio;

import dev.kinora.editor.formats.studio.source.ImportLimits;
import dev.kinora.editor.formats.studio.source.ProjectFiles;
import dev.kinora.editor.formats.studio.source.StudioElement;
import dev.kinora.editor.formats.studio.source.StudioKey;
import dev.kinora.editor.formats.studio.source.StudioNotes;
import dev.kinora.editor.formats.studio.source.StudioResource;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.List;
import java.util.Optional;

/** What each of Studio's classes draws: a node's kind, size and picture, and the parts that a widget is made of. */
final class NodeAppearance {
    private final ProjectFiles project;
    private final StudioNotes notes;
    private final TextAppearance texts;
    private final WidgetAppearance widgets;
    final ParticleAppearance particles;

    NodeAppearance(ProjectFiles project, NodeMaker maker, StudioNotes notes, ImportLimits limits) {
        this.project = project;
        this.notes = notes;
        particles = new ParticleAppearance(project, notes);
        texts = new TextAppearance(project, maker, notes, limits);
        widgets = new WidgetAppearance(project, maker, notes, texts);
    }

    /** {@code tinted} says whether the node or one above it is ever other than white and opaque. */
    NodeSpec of(StudioNode node, List<StudioKey<String>> pictures, boolean tinted) {
        for (String attribute : List.of("CustomClassName", "CallBackName", "UserData")) {
            String data = node.source().text(attribute);
            if (!data.isEmpty()) {
                notes.add(node.id(), node.source(), "game-data", attribute, data);
            }
        }
        String file = StudioResource.of(node.source().child("FileData")).path();
        return switch (node.type()) {
            case "", "Node", "SingleNode", "GameNode", "GameLayer", "Layer", "ProjectNode", "SkeletonNode" ->
                node.as(NodeKind.NODE);
            case "Sprite" -> sprite(node, pictures);
            case "ImageView" -> widgets.stretched(node, "FileData");
            case "Button" -> widgets.button(node);
            case "CheckBox" -> widgets.checkBox(node);
            case "LoadingBar" -> widgets.loadingBar(node, tinted);
            case "Slider" -> widgets.slider(node);
            case "Panel", "ScrollView", "ListView", "PageView" -> widgets.panel(node);
            case "Text" -> texts.text(node);
            case "TextField" -> texts.field(node);
            case "TextBMFont" -> texts.bitmap(node);
            case "TextAtlas" -> texts.strip(node);
            case "Particle" -> particles.of(node);
            case "Particle3D" -> placeholder(node, "particles", file);
            case "BoneNode" -> placeholder(node, "bone", file);
            default -> placeholder(node, "other-class", node.type() + (file.isEmpty() ? "" : " (" + file + ")"));
        };
    }

    private NodeSpec placeholder(StudioNode node, String code, String what) {
        notes.add(node.id(), node.source(), code, what);
        return node.as(NodeKind.NODE);
    }

    /** A sprite has its picture's size. Studio's record of that size is used when the picture is missing. */
    private NodeSpec sprite(StudioNode node, List<StudioKey<String>> pictures) {
        Optional<String> image = node.file("FileData")
                .map(data -> project.picture(node.id(), data, StudioResource.of(data)))
                .or(() -> pictures.stream().findFirst().map(StudioKey::value));
        if (image.isEmpty()) {
            return node.as(NodeKind.NODE);
        }
        NodeSpec sprite = node.as(NodeKind.SPRITE)
                .with(NodeFields.IMAGE, image.get())
                .with(NodeFields.FLIP_X, node.source().flag("FlipX", false))
                .with(NodeFields.FLIP_Y, node.source().flag("FlipY", false));
        return project.canShow(image.get()) || node.size().equals(Vec2.ZERO) ? sprite.without(NodeFields.SIZE) : sprite;
    }

    /** How much taller than a view its children are. It starts scrolled to their top, so this much lies below it. */
    static float hiddenHeight(StudioNode view) {
        List<StudioElement> children = StudioNode.childrenOf(view.source());
        float height = switch (view.type()) {
            case "ScrollView" -> view.source().child("InnerNodeSize").number("Height", 0);
            case "ListView" ->
                (float) children.stream().mapToDouble(NodeAppearance::top).max().orElse(0);
            default -> view.size().y();
        };
        float hidden = height - view.size().y();
        return hidden < 1 || children.isEmpty() || height == 0 ? 0 : hidden;
    }

    private static double top(StudioElement item) {
        return item.child("Position").point().y()
                + item.child("Size").point().y()
                        * (1 - item.child("AnchorPoint").number("ScaleY", 0));
    }
}
