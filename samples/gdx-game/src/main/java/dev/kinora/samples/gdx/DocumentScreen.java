package dev.kinora.samples.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.kinora.RunningAnimation;
import dev.kinora.engine.Director;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.scene.DocumentScene;
import dev.kinora.scene.SceneFile;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays a document's animations, and follows the document when it is saved. */
final class DocumentScreen extends ScreenAdapter {
    private static final String KEYS = "Enter: next    Space: pause    Left, Right: seek    End: finish";
    private static final float LONGEST_TICK = 0.25f;
    private static final float SEEK_STEP = 0.1f;

    private final Director director = new Director();
    private final SpriteBatch batch = new SpriteBatch();
    private final Viewport viewport;
    private final GdxArt art;
    private final GdxSounds sounds;
    private final BatchSurface surface;
    private final DocumentScene<GdxPicture> scene;
    private @Nullable RunningAnimation playing;
    private int chosen;

    DocumentScreen(Path path, SceneFile file) {
        viewport = new FitViewport(file.getStageSize().x(), file.getStageSize().y());
        art = new GdxArt(Gdx.files.absolute(path.toString()).parent());
        sounds = new GdxSounds(Gdx.files.absolute(path.toString()).parent());
        surface = new BatchSurface(batch, Gdx.gl, art.square, art.disc);
        scene = new DocumentScene<>(file, art);
        director.getScene().addChild(scene.getRoot());
        scene.getAnimator().setSoundListener(sounds);
        scene.watch(path, director, this::replay);
        replay();
    }

    private void replay() {
        List<String> names = scene.getFile().getActions().getAnimationNames();
        scene.getAnimator().reset();
        sounds.load(scene.getFile().getActions().getSoundNames());
        if (!names.isEmpty()) {
            String name = names.get(chosen % names.size());
            playing = scene.getAnimator().play(name).onAnyEvent((event, node) -> Gdx.app.log(name, event));
            Gdx.graphics.setTitle(name + "    " + KEYS);
        }
    }

    @Override
    public void render(float seconds) {
        if (playing != null) {
            obeyKeys(playing);
        }
        director.tick(Math.min(seconds, LONGEST_TICK));

        Rgb background = scene.getFile().getBackground();
        ScreenUtils.clear(background.red() / 255f, background.green() / 255f, background.blue() / 255f, 1);
        batch.setProjectionMatrix(viewport.getCamera().combined);
        batch.begin();
        scene.paint(surface, Matrix.IDENTITY);
        batch.end();
        art.trim();
    }

    private void obeyKeys(RunningAnimation play) {
        if (Gdx.input.isKeyJustPressed(Keys.ENTER)) {
            chosen++;
            replay();
        } else if (Gdx.input.isKeyJustPressed(Keys.SPACE)) {
            if (play.isPaused()) {
                play.resume();
            } else {
                play.pause();
            }
        } else if (Gdx.input.isKeyJustPressed(Keys.LEFT)) {
            seekBy(play, -SEEK_STEP);
        } else if (Gdx.input.isKeyJustPressed(Keys.RIGHT)) {
            seekBy(play, SEEK_STEP);
        } else if (Gdx.input.isKeyJustPressed(Keys.END)) {
            play.finish();
        }
    }

    private static void seekBy(RunningAnimation play, float seconds) {
        play.pause();
        play.seek(Math.min(play.getTime() + seconds, RunningAnimation.FARTHEST_SEEK));
    }

    @Override
    public void resize(int width, int height) {
        viewport.update(width, height, true);
        surface.setPixelScale(viewport.getScreenWidth() / viewport.getWorldWidth() * Gdx.graphics.getBackBufferScale());
    }

    @Override
    public void dispose() {
        batch.dispose();
        art.dispose();
        sounds.dispose();
    }
}
