// The same stand-in as Axmol 2 has it: in another namespace, with names as string_view, Size as Vec2, rapidjson at
// another path, and a few functions renamed. It rejects what only cocos2d-x accepts.
#pragma once

#define AX_VERSION 0x020301
#include <string_view>

#define cocos2d ax
#include "cocos2d.h"
#undef cocos2d
