package dev.kinora.editor.formats.studio;

import dev.kinora.editor.formats.studio.source.StudioElement;
import dev.kinora.editor.formats.studio.source.StudioResource;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A node of a Studio file, with the id that it has in the document. */
record StudioNode(String id, StudioElement source) {
    private static final Set<String> WIDGETS = Set.of(
            "ImageView",
            "Button",
            "CheckBox",
            "LoadingBar",
            "Slider",
            "Text",
            "TextField",
            "TextBMFont",
            "TextAtlas",
            "Panel",
            "ScrollView",
            "ListView",
            "PageView",
            "TabControl");

    static List<StudioElement> childrenOf(StudioElement source) {
        return source.child("Children").children();
    }

    /** Studio's class, such as {@code Sprite}, or empty for a plain node. */
    String type() {
        return source.text("ctype").replace("ObjectData", "");
    }

    Vec2 size() {
        return source.child("Size").point();
    }

    Vec2 middle() {
        return size().times(0.5f);
    }

    /** What the scale is multiplied by: a widget flips by negating it, so its children mirror too. */
    Vec2 mirror() {
        boolean widget = WIDGETS.contains(type());
        return new Vec2(widget && source.flag("FlipX", false) ? -1 : 1, widget && source.flag("FlipY", false) ? -1 : 1);
    }

    /** The element that names a file, unless it is absent or names none. */
    Optional<StudioElement> file(String element) {
        return source.find(element).filter(data -> !StudioResource.of(data).isEmpty());
    }

    /** A node of this one's id and size. */
    NodeSpec as(NodeKind kind) {
        return NodeMaker.node(id, kind).with(NodeFields.SIZE, size());
    }
}
