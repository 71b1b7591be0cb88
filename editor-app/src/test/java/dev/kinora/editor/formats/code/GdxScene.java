package dev.kinora.editor.formats.code;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.ProgressBar;
import com.badlogic.gdx.scenes.scene2d.utils.BaseDrawable;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import com.badlogic.gdx.utils.Scaling;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.kinora.editor.assets.Assets;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.RestValues;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A document's nodes as real scene2d actors, set up as the manual tells a game to, and read back as trace columns. */
final class GdxScene {
    static final int LETTER_WIDTH = 10;

    final Group root = new Group();

    /** The path and volume of each sound that was played. */
    final List<String> sounded = new ArrayList<>();

    final Set<String> missingSounds = new HashSet<>();

    private final Assets assets;
    private final Map<String, Actor> actors = new HashMap<>();
    private final IdentityHashMap<Actor, Actor> faces = new IdentityHashMap<>();
    private final IdentityHashMap<Actor, String> events = new IdentityHashMap<>();
    private final IdentityHashMap<Actor, Float> values = new IdentityHashMap<>();
    private final List<String> heard = new ArrayList<>();
    private final Set<String> valueNames;
    private final Set<String> changingTexts;
    private final Set<String> changingOrder;

    /** {@code name} is that of a group round the document's nodes, or empty for none. */
    GdxScene(Document document, Assets assets, String name) {
        this.assets = assets;
        changingTexts = RestValues.nodesThatChange(document, Property.TEXT);
        changingOrder = RestValues.nodesThatChange(document, Property.Z);
        Group parent = root;
        if (!name.isEmpty()) {
            parent = new Group();
            parent.setName(name);
            root.addActor(parent);
        }
        for (NodeSpec node : inDrawingOrder(document.nodes().roots())) {
            parent.addActor(actorFor(node));
        }
        valueNames = document.animations().stream()
                .flatMap(animation -> CombinedCases.actionsOf(animation).stream())
                .filter(action -> action.is(Catalog.ACTION_FLOAT))
                .map(action -> action.get(Fields.NAME))
                .collect(Collectors.toSet());
    }

    /** Calls an exported function, with {@code parameters} for those arguments that are not the scene's to give. */
    Object play(Method function, Object... parameters) throws ReflectiveOperationException {
        Iterator<Object> given = List.of(parameters).iterator();
        Object[] arguments = Stream.of(function.getParameterTypes())
                .map(type -> switch (type.getSimpleName()) {
                    case "Group" -> root;
                    case "Pictures" -> implement(type, (proxy, method, call) -> picture((String) call[0]));
                    case "Sounds" -> implement(type, (proxy, method, call) -> sound((String) call[0]));
                    case "OnEvent" ->
                        implement(
                                type,
                                (proxy, method, call) -> hear((String) call[0], (Actor) call[1], (Float) call[2]));
                    default -> given.next();
                })
                .toArray();
        return function.invoke(null, arguments);
    }

    /** Puts the root on a stage whose viewport shows that area. Nothing is drawn, so there is no need of a window. */
    void putOnStage(float x, float y, float width, float height) {
        Viewport viewport = new Viewport() {
            @Override
            public void update(int screenWidth, int screenHeight, boolean centerCamera) {}
        };
        viewport.setWorldSize(width, height);
        viewport.setCamera(new OrthographicCamera());
        viewport.getCamera().position.set(x + width / 2, y + height / 2, 0);
        Gdx.graphics = (Graphics) implement(Graphics.class, (proxy, method, call) -> 1);
        try {
            Stage stage = new Stage(viewport, (Batch) implement(Batch.class, (proxy, method, call) -> null));
            stage.setActionsRequestRendering(false);
            stage.addActor(root);
        } finally {
            Gdx.graphics = null;
        }
    }

    void tick(float seconds) {
        events.clear();
        root.act(seconds);
    }

    /** Every event so far, in order, and the pose. */
    List<Object> outcome() {
        List<Object> outcome = new ArrayList<>(heard);
        events.clear();
        actors.keySet().forEach(id -> outcome.add(columns(id)));
        return outcome;
    }

    Actor actor(String id) {
        return actors.get(id);
    }

    /** The columns of a trace that an actor has: numbers in the document's units, and text. */
    Map<String, Object> columns(String id) {
        Actor actor = actors.get(id);
        Actor face = faces.get(actor);
        Vector2 world = actor.localToAscendantCoordinates(null, new Vector2(10, 20));
        Map<String, Object> columns = new HashMap<>(Map.of(
                "x",
                actor.getX() + actor.getOriginX(),
                "y",
                actor.getY() + actor.getOriginY(),
                "rotationX",
                -actor.getRotation(),
                "scaleX",
                actor.getScaleX(),
                "scaleY",
                actor.getScaleY(),
                "width",
                actor.getWidth(),
                "height",
                actor.getHeight(),
                "worldX",
                world.x,
                "worldY",
                world.y));
        columns.putAll(Map.of(
                "opacity",
                actor.getColor().a * 255,
                "r",
                face.getColor().r * 255,
                "g",
                face.getColor().g * 255,
                "b",
                face.getColor().b * 255,
                "visible",
                flag(actor.isVisible()),
                "attached",
                flag(actor.hasParent()),
                "events",
                events.getOrDefault(actor, ""),
                "value",
                face instanceof ProgressBar bar
                        ? (Object) (bar.getPercent() * 100)
                        : values.containsKey(actor) ? values.get(actor) : ""));
        if (face instanceof Label) {
            // These go by the game's font.
            columns.keySet().removeAll(List.of("width", "height", "worldX", "worldY"));
        }
        if (face instanceof Image image && image.getDrawable() != null) {
            image.validate();
            columns.put("image", ((BaseDrawable) image.getDrawable()).getName());
            if (image.getWidth() > 0 && image.getHeight() > 0) {
                columns.put("flipX", flag(image.getImageWidth() < 0));
                columns.put("flipY", flag(image.getImageHeight() < 0));
            }
        }
        return columns;
    }

    private static String flag(boolean value) {
        return value ? "1" : "0";
    }

    private Object hear(String name, Actor actor, float value) {
        heard.add(name + " " + actor.getName() + " " + value);
        return valueNames.contains(name)
                ? values.put(actor, value)
                : events.merge(actor, name, (first, second) -> first + "|" + second);
    }

    private Object sound(String path) {
        return missingSounds.contains(path)
                ? null
                : implement(Sound.class, (proxy, method, call) -> {
                    sounded.add(path + " " + call[0]);
                    return 0L;
                });
    }

    /** Siblings keep the document's order unless an animation changes it, so that scene2d steps them as the traces expect. */
    private List<NodeSpec> inDrawingOrder(List<NodeSpec> siblings) {
        return siblings.stream().noneMatch(node -> changingOrder.contains(node.id()))
                ? siblings
                : siblings.stream()
                        .sorted(Comparator.comparing(node -> node.get(NodeFields.Z)))
                        .toList();
    }

    /** Its letters are all alike and have no picture. */
    private static Label label(String text) {
        BitmapFont font = new BitmapFont(new BitmapFont.BitmapFontData(), new TextureRegion(), false);
        font.getData().missingGlyph = new BitmapFont.Glyph();
        font.getData().missingGlyph.width = LETTER_WIDTH;
        font.getData().missingGlyph.xadvance = LETTER_WIDTH;
        return new Label(text, new Label.LabelStyle(font, null));
    }

    static Object implement(Class<?> type, InvocationHandler handler) {
        return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler);
    }

    Drawable picture(String image) {
        return picture(image, assets.size(image));
    }

    private static Drawable picture(String image, Vec2 size) {
        BaseDrawable picture = new BaseDrawable();
        picture.setName(image);
        picture.setMinSize(size.x(), size.y());
        return picture;
    }

    private Actor actorFor(NodeSpec node) {
        Vec2 size = node.has(NodeFields.SIZE) ? node.get(NodeFields.SIZE) : assets.ownSize(node);
        Actor face = faceFor(node, size);
        face.setSize(size.x(), size.y());
        Rgb color = node.get(NodeFields.COLOR);
        face.setColor(new Color(color.red() / 255f, color.green() / 255f, color.blue() / 255f, 1));
        Actor actor = face;
        if (!node.children().isEmpty()) {
            Group group = face instanceof Group plain ? plain : new Group();
            if (!(face instanceof Group)) {
                group.addActor(face);
            }
            inDrawingOrder(node.children()).forEach(child -> group.addActor(actorFor(child)));
            actor = group;
        }
        Vec2 anchor = node.get(NodeFields.ANCHOR);
        Vec2 position = node.get(NodeFields.POSITION);
        actor.setName(node.name());
        actor.setSize(size.x(), size.y());
        actor.setOrigin(anchor.x() * size.x(), anchor.y() * size.y());
        actor.setPosition(position.x() - actor.getOriginX(), position.y() - actor.getOriginY());
        actor.setRotation(-node.get(NodeFields.ROTATION).x());
        actor.setScale(
                node.get(NodeFields.SCALE).x(), node.get(NodeFields.SCALE).y());
        actor.getColor().a = node.get(NodeFields.OPACITY) / 255f;
        actor.setVisible(node.get(NodeFields.VISIBLE));
        actors.put(node.id(), actor);
        faces.put(actor, face);
        return actor;
    }

    private Actor faceFor(NodeSpec node, Vec2 size) {
        String image = node.get(NodeFields.IMAGE);
        return switch (node.kind()) {
            case NODE, PARTICLES -> new Group();
            case LABEL -> changingTexts.contains(node.id()) ? label(node.get(NodeFields.TEXT)) : new Group();
            case RECT, ELLIPSE, SPRITE ->
                new Image(image.isEmpty() ? picture("", size) : picture(image), new Scaling() {
                    @Override
                    public Vector2 apply(float ownWidth, float ownHeight, float width, float height) {
                        return new Vector2(
                                node.get(NodeFields.FLIP_X) ? -width : width,
                                node.get(NodeFields.FLIP_Y) ? -height : height);
                    }
                });
            case PROGRESS -> {
                ProgressBar bar = new ProgressBar(0, 1, 1e-6f, false, new ProgressBar.ProgressBarStyle());
                bar.setValue(node.get(NodeFields.PERCENT) / 100);
                yield bar;
            }
        };
    }
}
