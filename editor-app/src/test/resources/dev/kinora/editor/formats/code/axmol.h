// Axmol has the same classes in another namespace.
#include "cocos2d.h"

namespace ax = cocos2d;
