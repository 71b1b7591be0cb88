// An AudioEngine that lists what it is asked to play, in the namespace that each version has it in.
#pragma once

#include "../cocos2d.h"

#ifdef AX_VERSION
namespace ax {
#else
namespace cocos2d {
#endif

static std::vector<std::string> sounded;

#if !defined(AX_VERSION) && COCOS2D_VERSION < 0x00040000
namespace experimental {
#else
namespace {
#endif

struct AudioEngine {
    static int play2d(Name path, bool loop = false, float volume = 1) {
        effect = "\"PlaySound\"" + field("sound", quote(std::string(path))) + field("volume", num(volume));
        sounded.push_back(std::string(path) + (loop ? " looped at " : " at ") + num(volume));
        return 0;
    }
};

}
}
