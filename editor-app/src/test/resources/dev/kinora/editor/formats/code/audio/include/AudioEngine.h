#ifdef AX_VERSION
#error Only cocos2d-x has the header here.
#endif
#include "../recording.h"
