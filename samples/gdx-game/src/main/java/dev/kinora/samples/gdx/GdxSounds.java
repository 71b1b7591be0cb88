package dev.kinora.samples.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.kinora.SoundListener;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Plays a document's sounds with libGDX. */
final class GdxSounds implements SoundListener {
    private final FileHandle folder;
    private final Map<String, Sound> sounds = new HashMap<>();

    GdxSounds(FileHandle folder) {
        this.folder = folder;
    }

    /** Loads sounds beforehand, so that none is late. One that cannot be loaded is logged, and stays silent. */
    void load(Set<String> paths) {
        for (String path : paths) {
            try {
                sounds.computeIfAbsent(path, name -> Gdx.audio.newSound(folder.child(name)));
            } catch (GdxRuntimeException e) {
                Gdx.app.error(path, e.getMessage());
            }
        }
    }

    @Override
    public void onSound(String path, float volume) {
        Sound sound = sounds.get(path);
        if (sound != null) {
            sound.play(volume);
        }
    }

    void dispose() {
        sounds.values().forEach(Sound::dispose);
    }
}
