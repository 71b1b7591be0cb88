// Tells a test which actions were built.
#pragma once

#include "nodes.h"

namespace cocos2d {

// The event callback by which a CallFunc or ActionFloat shows its name.
inline void hear(Text name, Node* node, float value) {
    effect = node->number < 0 ? "\"CallFunc\"" + field("name", quote(name))
        : field("name", quote(name)) + field("node", num(node->number)) + field("to", num(value));
}

// Prints the tracks started since the last report on one line, and removes them. No frame may have been played since.
inline void report() {
    std::vector<std::string> tracks;
    for (auto& track : std::vector<Run>(started)) tracks.push_back("{\"target\":" + num(track.node) + track.json() + "}");
    std::puts(list(tracks).c_str());
    Director::getInstance()->getActionManager()->removeAllActions();
    started.clear();
    namedNodes = 0;
}

} // namespace cocos2d
