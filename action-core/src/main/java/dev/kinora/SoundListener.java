package dev.kinora;

/** Plays the sounds of an {@link Animator}'s animations with the game's own audio. */
@FunctionalInterface
public interface SoundListener {
    /**
     * Called inside the tick in which a {@code PlaySound} fires.
     *
     * @param path the sound, as the file spells it
     * @param volume from 0, which is silence, to 1, which is as loud as it was recorded
     */
    void onSound(String path, float volume);
}
