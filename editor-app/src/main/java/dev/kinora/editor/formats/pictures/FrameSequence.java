package dev.kinora.editor.formats.pictures;

import dev.kinora.draw.Blend;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.paint.FramePainter;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Pose;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.drawing.ParticleBlend;
import dev.kinora.internal.spec.BlendSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.text.Message;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** The pictures of one export: which frames of the animation they show, how large, and on what background. */
public final class FrameSequence {
    public static final Field<Float> SCALE =
            Field.number("scale").between(0.01, 16).byDefault(1f);
    public static final Field<Integer> FIRST =
            Field.integer("first").between(0, AnimationFrames.MAX_FRAME).byDefault(0);
    public static final Field<Integer> LAST =
            Field.integer("last").between(0, AnimationFrames.MAX_FRAME).optional();
    public static final Field<Boolean> TRANSPARENT = Field.flag("transparent").byDefault(false);

    static final Field<Float> FPS = Field.number("fps").between(1, 1000).optional();

    private static final int MAX_SQUARE_SIDE = 8192;
    private static final int MAX_SIDE = 16_384;
    private static final int MAX_PICTURES = 100_000;

    private final ExportRequest request;
    private final StageSpec stage;
    private final AnimationFrames frames;
    private final float fps;
    private final boolean transparent;

    /** The rate {@code fps} is capped at the stage's. */
    public FrameSequence(ExportRequest request, float fps, boolean transparent) {
        this.request = request;
        this.stage = request.document().stage();
        this.frames = new FrameCache(request.assets()).framesOf(request.document(), request.schedule());
        this.fps = Math.min(fps, stage.fps());
        this.transparent = transparent;
    }

    public int width() {
        return FramePainter.pixelsFor(stage.size().x(), request.get(SCALE));
    }

    public int height() {
        return FramePainter.pixelsFor(stage.size().y(), request.get(SCALE));
    }

    public float fps() {
        return fps;
    }

    public boolean isTransparent() {
        return transparent;
    }

    public int first() {
        return request.get(FIRST);
    }

    public int last() {
        return request.has(LAST) ? request.get(LAST) : frames.lastFrame();
    }

    /** Whether the animation is endless, and the user has not said where to stop. */
    public boolean isCut() {
        return !request.has(LAST) && frames.isEndless();
    }

    /** How many pictures there are. The last frame is always among them, so that the result ends in the final pose. */
    public int count() {
        return (int) Math.ceil((last() - first()) * ((double) fps / stage.fps())) + 1;
    }

    /** The frame that a picture shows: the one nearest to its time. */
    int frameOf(int picture) {
        return (int) Math.min(last(), first() + Math.round(picture * ((double) stage.fps() / fps)));
    }

    public Pose pose(int frame) {
        return frames.pose(frame);
    }

    /** How long the frames last on the stage. */
    public double seconds() {
        return (last() - first() + 1) / (double) stage.fps();
    }

    /** How long after the first frame the stage reaches that of a picture. */
    double secondsUntil(int picture) {
        return (frameOf(picture) - first()) / (double) stage.fps();
    }

    /** What paints the pictures, by number, at {@code zoom} times their size. It is safe on any thread. */
    public IntFunction<BufferedImage> painter(double zoom) {
        FramePainter painter = new FramePainter(stage, request.assets(), request.get(SCALE) * zoom, transparent);
        return picture -> painter.paint(frames.pose(frameOf(picture)));
    }

    /** The reason why the pictures cannot be made, or else what there is to say of them. */
    public List<Message> notes() {
        return notes(MAX_SIDE, MAX_PICTURES);
    }

    /** Like {@link #notes()}, for a format with lower limits of its own. */
    List<Message> notes(int longestSide, int mostPictures) {
        return refusal(longestSide, mostPictures).map(List::of).orElseGet(this::caveats);
    }

    private Optional<Message> refusal(int longestSide, int mostPictures) {
        if ((long) width() * height() > MAX_SQUARE_SIDE * MAX_SQUARE_SIDE) {
            return refuse("too-large", width(), height(), MAX_SQUARE_SIDE + " x " + MAX_SQUARE_SIDE);
        }
        if (Math.max(width(), height()) > longestSide) {
            return refuse("too-wide", width(), height(), longestSide);
        }
        if (last() < first()) {
            return refuse("empty-range", first(), last());
        }
        if (count() > mostPictures || (!request.has(LAST) && last() == AnimationFrames.MAX_FRAME)) {
            return refuse("too-long", mostPictures, AnimationFrames.MAX_FRAME);
        }
        return runaway();
    }

    /** A refusal, if the animation runs away within these frames. */
    public Optional<Message> runaway() {
        // A runaway is only found in ticks that have been played.
        frames.pose(last());
        return frames.runaway()
                .filter(runaway -> runaway.frame() <= last())
                .flatMap(runaway -> refuse("runaway", runaway.frame(), runaway.reason()));
    }

    public static Optional<Message> refuse(String code, Object... details) {
        return Optional.of(Exports.TEXT.error(code, details));
    }

    private List<Message> caveats() {
        List<Message> notes = new ArrayList<>();
        if (isCut()) {
            notes.add(Exports.TEXT.remark("endless-film", AnimationFrames.ENDLESS_SECONDS, first(), last()));
        }
        for (NodeSpec node : request.document().nodes().all()) {
            if (transparent && needsBackground(node)) {
                notes.add(Exports.TEXT.warning("additive-on-clear", node.id()).onNode(node.id()));
            }
        }
        return notes;
    }

    private boolean needsBackground(NodeSpec node) {
        if (!node.descriptor().emits()) {
            return node.get(NodeFields.BLEND).needsBackground();
        }
        Blend blend = ParticleBlend.of(request.assets().effect(node.get(NodeFields.EFFECT)), true);
        return BlendSpec.needsBackground(blend.source(), blend.destination());
    }
}
