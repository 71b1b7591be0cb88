//: Sounds
/** Gives the loaded sound for a path. */
export type Sounds = (path: string) => AudioClip | null | undefined;

//: playSound
/** It is in no scene, so a sound outlasts the node that played it. */
let soundSource: AudioSource | undefined;

/** Silent in finish(), which would play all that are left at once. */
function playSound(sounds: Sounds, path: string, volume = 1): Motion {
    return instant((_, track) => {
        if (track.playback.finishing) return;
        const clip = sounds(path);
        if (!clip) return console.error(`Kinora: the sound ${path} is missing`);
        soundSource ??= new Node().addComponent(AudioSource);
        soundSource.playOneShot(clip, Math.max(0, Math.min(1, volume)));
    });
}
