// The other class on which the engine's progress actions work.
#pragma once

#include "../cocos2d.h"

#ifdef AX_VERSION
namespace ax {
#else
namespace cocos2d {
#endif
namespace ui {

struct LoadingBar : Node { static LoadingBar* create() { return pooled(new LoadingBar); } };

} // namespace ui
}
