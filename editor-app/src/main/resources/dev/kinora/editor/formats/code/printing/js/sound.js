//: playSound
// Silent in finish(), which would play all that are left at once. It follows the game's volume for effects.
function playSound(path, volume) {
    var gain = volume === undefined ? 1 : Math.max(0, Math.min(1, volume));
    return cc.callFunc(function () {
        if (Playback.isSkipping()) return;
        if (!cc.audioEngine) return console.error('Kinora: cannot play "' + path + '" without the audio module');
        // A browser keeps an empty entry for a sound that it could not load.
        var isThere = cc.sys.isNative ? jsb.fileUtils.isFileExist(path) : (cc.loader.getRes(path) || {})._element;
        if (!isThere) return console.error('Kinora: the sound "' + path + '" has not been preloaded');
        var playing = cc.audioEngine.playEffect(path, false, 1, 0, gain);
        if (playing && playing.setVolume) playing.setVolume(gain * cc.audioEngine.getEffectsVolume());
    });
}
