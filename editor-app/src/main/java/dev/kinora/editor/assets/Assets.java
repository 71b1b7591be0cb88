package dev.kinora.editor.assets;

import dev.kinora.draw.LabelStyle;
import dev.kinora.draw.ParticleTexture;
import dev.kinora.draw.Pictures;
import dev.kinora.editor.assets.atlas.Atlas;
import dev.kinora.editor.assets.atlas.AtlasFrame;
import dev.kinora.editor.assets.atlas.FrameHints;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.editor.assets.files.ReadResult;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.drawing.ScaledPictures;
import dev.kinora.internal.text.Message;
import dev.kinora.particles.ParticleEffect;
import java.awt.GraphicsEnvironment;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The pictures, fonts and sounds of one document, read when first asked for. Safe on any thread. Nothing here throws for a bad
 * file: a picture that cannot be shown is a placeholder, and {@link #fault} says why.
 */
public final class Assets implements PictureCheck, Pictures<Picture> {
    private final Path folder;
    private final AssetObserver observer;
    private final float contentScale;

    /** Shared with the same art at other scales. */
    private final AtomicReference<LoadedAssets> loaded;

    /** Takes the folder that the document's paths start from, on any file system. */
    public Assets(Path folder) {
        this(folder, AssetObserver.NONE);
    }

    public Assets(Path folder, AssetObserver observer) {
        this(folder, observer, 1, new AtomicReference<>(new LoadedAssets(folder, observer, 0)));
    }

    private Assets(Path folder, AssetObserver observer, float contentScale, AtomicReference<LoadedAssets> loaded) {
        this.folder = folder;
        this.observer = observer;
        this.contentScale = contentScale;
        this.loaded = loaded;
    }

    /** The same art, in the points of a document's {@code contentScale}. Nothing is read again. */
    public Assets scaledFor(Document document) {
        float wanted = document.settings().contentScale();
        return wanted == contentScale ? this : new Assets(folder, observer, wanted, loaded);
    }

    public float contentScale() {
        return contentScale;
    }

    private LoadedAssets now() {
        return Objects.requireNonNull(loaded.get());
    }

    public AssetParts parts() {
        return new AssetParts(this, now());
    }

    public AssetFaults faults() {
        return new AssetFaults(now());
    }

    private ScaledPictures<Picture> inPoints() {
        return new ScaledPictures<>(now().inPixels, contentScale);
    }

    public Path folder() {
        return folder;
    }

    /** The file or folder that a path of the document stands for. */
    public Path resolve(String path) throws AssetException {
        return now().files.resolve(path);
    }

    public SoundStore sounds() {
        return now().sounds;
    }

    public AssetObserver observer() {
        return observer;
    }

    /** The picture that a path or {@code atlas.plist#frame} names, or the placeholder. */
    @Override
    public Picture picture(String image) {
        return inPoints().picture(image);
    }

    @Override
    public Vec2 sizeOf(Picture picture) {
        return inPoints().sizeOf(picture);
    }

    @Override
    public Matrix placement(Picture picture) {
        return picture.placement();
    }

    @Override
    public boolean isPremultiplied(String image) {
        return source(image).map(source -> source.file().premultiplied()).orElse(true);
    }

    @Override
    public Picture sliced(String image, Vec2 corner, Vec2 middle, Vec2 size) {
        return Objects.requireNonNull(inPoints().sliced(image, corner, middle, size));
    }

    /** What the picture's atlas suggests for a new sprite or animation. */
    public FrameHints hints(String image) {
        return source(image)
                .map(PictureFiles.Source::frame)
                .map(AtlasFrame::hints)
                .orElse(FrameHints.NONE);
    }

    private Optional<PictureFiles.Source> source(String image) {
        return Optional.ofNullable(now().pictures.source(image).value());
    }

    /** The particle effect that a path names, or one that emits nothing if it cannot be read. */
    @Override
    public ParticleEffect effect(String path) {
        return ReadResult.ifReadable(() -> readEffect(path)).orElse(ParticleEffect.NONE);
    }

    /** The particle effect that a path names: its {@linkplain #showEffect stand-in}, or else what its file holds. */
    public ParticleEffect readEffect(String path) throws AssetException {
        return now().effects.effect(path);
    }

    /** What an effect's file holds, whatever stands in for it. */
    public Optional<ParticleEffect> savedEffect(String path) {
        return ReadResult.ifReadable(() -> now().effects.saved(path));
    }

    /**
     * Lets an effect stand in for a file's, or ends that if it is null. It is cheap, and plays no action again. Frames
     * that are made afterwards follow it, so tell the preview that pictures have changed.
     */
    public void showEffect(String path, @Nullable ParticleEffect standIn) throws AssetException {
        now().effects.show(path, standIn);
    }

    @Override
    public Optional<ParticleEffect> knownEffect(String path) {
        return ReadResult.ifReadable(() -> readEffect(path));
    }

    @Override
    public Optional<Message> effectFault(String path) {
        return ReadResult.of(() -> readEffect(path)).fault().map(AssetException::message);
    }

    @Override
    public Optional<Message> effectWayOut(String path) {
        return ReadResult.of(() -> readEffect(path))
                .fault()
                .map(fault -> fault.remedy().advice());
    }

    @Override
    public Optional<Message> textureFault(String effectPath) {
        return readTexture(effectPath).fault().map(AssetException::message);
    }

    public PictureCheck forTracing() {
        return new TracingCheck(this);
    }

    /** The texture of an effect, with its pixels as the engine holds them, or the white square. */
    @Override
    public ParticleTexture<Picture> texture(String effectPath) {
        return Objects.requireNonNullElse(readTexture(effectPath).value(), ParticleTexture.whiteSquare());
    }

    private ReadResult<ParticleTexture<Picture>> readTexture(String effectPath) {
        return now().textures.texture(effectPath, effect(effectPath));
    }

    /** What an atlas file lists. */
    public Atlas atlas(String path) throws AssetException {
        return now().files.atlas(path);
    }

    /** The own size of a node that shows the picture. It decodes nothing. */
    @Override
    public Vec2 size(String image) {
        return inPoints().size(image);
    }

    /** The size that a node has when its document gives none. */
    public Vec2 ownSize(NodeSpec node) {
        return node.descriptor().ownSize(node, this);
    }

    @Override
    public Optional<Message> fault(String image) {
        return faults().pictureFailure(image).map(AssetException::message);
    }

    /** The system's own font stands in for one that cannot be read. */
    @Override
    public Optional<Message> fontFault(String font) {
        return AssetKind.isFontFile(font) ? faults().failure(font).map(AssetException::message) : Optional.empty();
    }

    @Override
    public Optional<Message> soundFault(String sound) {
        return sounds().fault(sound).map(AssetException::message);
    }

    @Override
    public Optional<Message> soundWayOut(String sound) {
        return sounds().fault(sound).map(fault -> fault.remedy().advice());
    }

    @Override
    public Optional<Message> wayOut(String path) {
        return Optional.of(faults().remedy(path).advice());
    }

    @Override
    public List<Message> flaws(String path) {
        return faults().flaws(path);
    }

    /** A sample text for a font: the one wanted, or digits if a bitmap font lacks its letters, as many do. */
    public String specimen(String font, String wanted) {
        return AssetKind.BITMAP_FONT.matches(font) && fontCaveat(font, wanted).isPresent() ? "123" : wanted;
    }

    /** The names of this machine's font families. */
    public static List<String> systemFonts() {
        return List.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames(Locale.ROOT));
    }

    @Override
    public Optional<Message> fontCaveat(String font, String text) {
        return now().typesetter.caveat(font, text);
    }

    @Override
    public Optional<Vec2> knownSize(String image) {
        return source(image).map(PictureFiles.Source::size).map(inPoints()::inPoints);
    }

    /** Like {@link #fault}, for those who need only sizes: it decodes nothing, so it misses damage past the header. */
    public Optional<Message> sizeFault(String image) {
        return now().pictures.source(image).fault().map(AssetException::message);
    }

    /** A label's own size. */
    @Override
    public Vec2 measure(LabelStyle style) {
        return inPoints().measure(style);
    }

    /** A label, dense enough to be sharp at {@code scale} pixels to a unit. */
    @Override
    public Picture label(LabelStyle style, double scale) {
        return inPoints().label(style, scale);
    }

    /** The picture multiplied by a colour, as the engine tints. */
    public Picture tinted(Picture picture, Rgb color) {
        return color.equals(Rgb.WHITE) ? picture : now().tints.recoloured(picture, color, false);
    }

    /** The picture in shades of one colour, for an onion skin. */
    public Picture ghost(Picture picture, Rgb color) {
        return now().tints.recoloured(picture, color, true);
    }

    /**
     * Forgets what was read, except the pixels of files that have not changed. Record the animation again afterwards:
     * sizes may differ.
     */
    public void invalidate(Predicate<Path> changed) {
        loaded.updateAndGet(earlier -> {
            LoadedAssets fresh = new LoadedAssets(folder, observer, earlier.version + 1);
            fresh.effects.inherit(earlier.effects);
            fresh.pictures.inherit(earlier.pictures, changed);
            fresh.sounds.inherit(earlier.sounds, changed);
            return fresh;
        });
    }

    /** Counts the calls of {@link #invalidate}. */
    public long version() {
        return now().version;
    }
}
