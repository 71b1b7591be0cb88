//: TextBMFont
#include "ui/UIText.h"
#include "ui/UITextAtlas.h"
#include "ui/UITextBMFont.h"

//: asLabel
// The widgets that show a text share no class with the engine's labels.
inline Node* asLabel(Node* node)
{
    bool shows = dynamic_cast<LabelProtocol*>(node) || dynamic_cast<kinora::engine::ui::Text*>(node)
        || dynamic_cast<kinora::engine::ui::TextBMFont*>(node) || dynamic_cast<kinora::engine::ui::TextAtlas*>(node);
    return shows ? node : nullptr;
}

//: needLabel
inline RefPtr<Node> needLabel(const Playback& playback, Node* node, const std::string& path)
{
    if (!asLabel(node)) playback.need<Label>(node, path);
    return node;
}

//: showText
inline void showText(Node* node, const std::string& text)
{
    if (auto label = dynamic_cast<LabelProtocol*>(node)) label->setString(text);
    else if (auto plain = dynamic_cast<kinora::engine::ui::Text*>(node)) plain->setString(text);
    else if (auto bitmap = dynamic_cast<kinora::engine::ui::TextBMFont*>(node)) bitmap->setString(text);
    else if (auto atlas = dynamic_cast<kinora::engine::ui::TextAtlas*>(node)) atlas->setString(text);
}

//: setText
inline CallFuncN* setText(const std::string& text)
{
    return CallFuncN::create([=](Node* node) { showText(node, text); });
}

//: countText
// Makes a label count. The number is rounded half away from zero, and written alike in every locale.
class CountText : public ActionInterval
{
public:
    struct Style
    {
        std::string prefix, suffix;
        int decimals;
        std::string separator;
    };

    static CountText* create(float duration, float from, float to, const Style& style)
    {
        auto count = new CountText();
        count->_from = from;
        count->_to = to;
        count->_style = style;
        count->initWithDuration(duration);
        count->autorelease();
        return count;
    }

    CountText* clone() const override { return create(getDuration(), _from, _to, _style); }
    CountText* reverse() const override { return create(getDuration(), _to, _from, _style); }

    void update(float time) override
    {
        // Volatile, or a compiler for ARM would fuse each product with its sum and round otherwise.
        volatile double change = (double(_to) - _from) * time;
        const double value = _from + change;
        const int decimals = _style.decimals < 0 ? 0 : _style.decimals > 6 ? 6 : _style.decimals;
        const double scales[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
        volatile double scaled = std::isnan(value) ? 0 : std::fabs(value) * scales[decimals];
        auto units = static_cast<long long>(std::fmin(std::floor(scaled + 0.5), 999999999999999.0));
        const char* sign = value < 0 && units > 0 ? "-" : "";
        std::string digits;
        for (int place = -decimals; units > 0 || place <= 0; ++place, units /= 10) {
            if (place == 0 && decimals > 0) digits.insert(0, ".");
            if (place > 0 && place % 3 == 0) digits.insert(0, _style.separator);
            digits.insert(0, 1, char('0' + units % 10));
        }
        showText(_target, _style.prefix + sign + digits + _style.suffix);
    }

private:
    float _from = 0, _to = 0;
    Style _style;
};

inline ActionInterval* countText(float duration, float from, float to, const std::string& prefix = "",
    const std::string& suffix = "", int decimals = 0, const std::string& separator = "")
{
    return CountText::create(duration, from, to, {prefix, suffix, decimals, separator});
}
