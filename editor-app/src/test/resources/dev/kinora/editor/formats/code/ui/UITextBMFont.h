// A widget that shows a text, but is no LabelProtocol.
#pragma once

#include "../cocos2d.h"

#ifdef AX_VERSION
namespace ax {
#else
namespace cocos2d {
#endif
namespace ui {

struct TextBMFont : Node {
    std::string shown;
    void setString(Name text) { shown = text; }
};

} // namespace ui
}
