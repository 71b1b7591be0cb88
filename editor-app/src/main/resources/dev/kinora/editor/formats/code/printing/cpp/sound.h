//: AudioEngine
#ifdef AX_VERSION
#include "audio/AudioEngine.h"
#else
#include "audio/include/AudioEngine.h"
#endif

//: playSound
inline CallFuncN* playSound(const std::string& path, float volume = 1)
{
    return CallFuncN::create([=](Node*) {
        if (Playback::isSilent()) return;
        if (!FileUtils::getInstance()->isFileExist(path)) return Playback::log("cannot find the sound \"" + path + "\"");
#if defined(AX_VERSION) || COCOS2D_VERSION >= 0x00040000
        kinora::engine::AudioEngine::play2d(path, false, volume);
#else
        kinora::engine::experimental::AudioEngine::play2d(path, false, volume);
#endif
    });
}
