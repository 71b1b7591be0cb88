// The stage is 64 x 64, at 60 fps.
// Exported by Kinora for cocos2d-x 3.17 or 4.0.
#ifndef AANIMATIONS_H
#define AANIMATIONS_H

#include "cocos2d.h"

namespace AAnimations {

using namespace cocos2d;

// Plays "go".
inline void playGo(Node* root)
{
    auto c = root->getChildByName("c");

    c->runAction(MoveBy::create(0.1f, Vec2(10, 0)));
}

} // namespace AAnimations

#endif
