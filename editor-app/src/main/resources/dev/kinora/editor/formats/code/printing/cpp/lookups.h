//: findChild
inline Node* findChild(Node* node, std::initializer_list<const char*> names)
{
    for (auto name : names) node = node ? node->getChildByName(name) : nullptr;
    return node;
}

//: nthChild
// Finds one of several children that share a name, counting from 1.
inline Node* nthChild(Node* parent, const std::string& name, int number)
{
    if (!parent) return nullptr;
    for (auto child : parent->getChildren()) {
        if (child->getName() == name && --number == 0) return child;
    }
    return nullptr;
}

//: asSprite
inline Sprite* asSprite(Node* node) { return dynamic_cast<Sprite*>(node); }

//: LoadingBar
#include "ui/UILoadingBar.h"

//: asProgress
// The progress actions of 3.17 take either class. Later ones would crash on a LoadingBar.
inline Node* asProgress(Node* node)
{
#if defined(AX_VERSION) || COCOS2D_VERSION >= 0x00040000
    return dynamic_cast<ProgressTimer*>(node);
#else
    bool fills = dynamic_cast<ProgressTimer*>(node) || dynamic_cast<kinora::engine::ui::LoadingBar*>(node);
    return fills ? node : nullptr;
#endif
}

//: needProgress
inline RefPtr<Node> needProgress(const Playback& playback, Node* node, const std::string& path)
{
    if (!asProgress(node)) playback.need<ProgressTimer>(node, path);
    return node;
}

//: isFound
inline bool isFound(Node* node, const std::string& path)
{
    std::string name = path.empty() ? "the root node" : "the node \"" + path + "\"";
    if (!node) Playback::log("cannot reset " + name + ", which is missing or of the wrong class");
    return node != nullptr;
}

//: showPicture
inline void showPicture(Sprite* sprite, const std::string& image)
{
    if (auto frame = spriteFrame(image)) sprite->setSpriteFrame(frame);
    else Playback::log("cannot load the picture \"" + image + "\"");
}

//: restoreOrder
// A node whose z is set comes in front of its equals. This puts it back: the names are theirs, from back to front.
inline void restoreOrder(Node* node, const std::vector<std::string>& names)
{
    Node* parent = node->getParent();
    if (!parent) return;
    parent->sortAllChildren();
    std::vector<Node*> equals;
    for (auto child : parent->getChildren()) {
        if (child->getLocalZOrder() == node->getLocalZOrder()) equals.push_back(child);
    }
    auto backmost = equals.end();
    for (auto name = names.rbegin(); name != names.rend(); ++name) {
        auto at = std::find_if(equals.begin(), equals.end(), [&](Node* each) { return each->getName() == *name; });
        if (at == equals.end()) continue;
        if (at < backmost) backmost = at;
        else std::rotate(backmost, at, at + 1);
    }
    for (auto child : equals) parent->reorderChild(child, child->getLocalZOrder());
}
