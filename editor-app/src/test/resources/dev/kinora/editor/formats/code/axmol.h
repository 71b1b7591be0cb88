// Axmol has the same classes in another namespace, and a few functions under other names.
#define AX_VERSION 0x020301
#include "cocos2d.h"

namespace ax = cocos2d;
