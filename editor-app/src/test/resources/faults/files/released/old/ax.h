// The stage is 64 x 64, at 60 fps.
// Exported by Kinora for Axmol 2.
#ifndef AX_ANIMATIONS_H
#define AX_ANIMATIONS_H

#include "axmol.h"

namespace AxAnimations {

using namespace ax;

// Plays "go".
inline void playGo(Node* root)
{
    auto c = root->getChildByName("c");

    c->runAction(MoveBy::create(0.1f, Vec2(10, 0)));
}

} // namespace AxAnimations

#endif
