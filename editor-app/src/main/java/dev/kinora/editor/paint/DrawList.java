package dev.kinora.editor.paint;

import dev.kinora.draw.DrawItem;
import dev.kinora.draw.Surface;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.engine.Vec2;
import java.util.ArrayList;
import java.util.List;

/** A surface that only lists what is drawn on it. Each item carries its own clip. */
public record DrawList(List<DrawItem<Picture>> items) implements Surface<Picture> {
    public DrawList() {
        this(new ArrayList<>());
    }

    @Override
    public void draw(DrawItem<Picture> item) {
        items.add(item);
    }

    @Override
    public void drawAll(List<DrawItem<Picture>> more) {
        items.addAll(more);
    }

    @Override
    public void clip(List<Vec2> polygon) {}

    @Override
    public void unclip() {}
}
