// The other class on which the engine's progress actions work.
#pragma once

#include "../cocos2d.h"

namespace cocos2d {
namespace ui {

struct LoadingBar : Node { static LoadingBar* create() { return pooled(new LoadingBar); } };

} // namespace ui
} // namespace cocos2d
