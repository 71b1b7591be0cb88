//: OnEvent
// Hears an event: its name, its node, and the value if it reports one.
using OnEvent = std::function<void(const std::string& name, Node* node, float value)>;

//: fireEvent
inline CallFuncN* fireEvent(const std::string& name, const OnEvent& onEvent)
{
    return CallFuncN::create([=](Node* node) { kinora::Playback::tell(onEvent, name, node, 0); });
}

//: reportValue
inline ActionFloat* reportValue(
    float duration, const std::string& name, float from, float to, Node* node, const OnEvent& onEvent)
{
    return ActionFloat::create(duration, from, to, [=](float value) {
        kinora::Playback::tell(onEvent, name, node, value);
    });
}

//: stopActions
// Stops the node's actions that have the tag, or all of them.
inline CallFuncN* stopActions(int tag = Action::INVALID_TAG)
{
    return CallFuncN::create([=](Node* node) {
        if (tag == Action::INVALID_TAG) node->stopAllActions();
        else node->stopAllActionsByTag(tag);
    });
}

//: setZ
inline CallFuncN* setZ(int z)
{
    return CallFuncN::create([=](Node* node) {
        if (node) node->setLocalZOrder(z);
    });
}

//: mayStop
// A loop that may stop itself, so that finish() waits for the end of its round.
inline Action* mayStop(Action* loop)
{
    loop->setFlags(kinora::Playback::MAY_STOP);
    return loop;
}

//: bezierPath
inline ccBezierConfig bezierPath(const Vec2& control1, const Vec2& control2, const Vec2& end)
{
    ccBezierConfig path;
    path.controlPoint_1 = control1;
    path.controlPoint_2 = control2;
    path.endPosition = end;
    return path;
}

//: pointArray
inline PointArray* pointArray(std::initializer_list<Vec2> points)
{
    auto array = PointArray::create(points.size());
    for (const auto& point : points) array->addControlPoint(point);
    return array;
}

//: easeBezier
inline EaseBezierAction* easeBezier(ActionInterval* action, float p0, float p1, float p2, float p3)
{
    auto ease = EaseBezierAction::create(action);
    ease->setBezierParamer(p0, p1, p2, p3);
    return ease;
}

//: easeCubicBezier
// The cubic-bezier() of CSS. Past its ends the curve goes straight on.
class EaseCubicBezier : public ActionEase
{
public:
    static EaseCubicBezier* create(ActionInterval* action, const Vec2& first, const Vec2& second)
    {
        auto ease = new EaseCubicBezier();
        ease->_first = first;
        ease->_second = second;
        ease->initWithAction(action);
        ease->autorelease();
        return ease;
    }

    EaseCubicBezier* clone() const override { return create(_inner->clone(), _first, _second); }

    EaseCubicBezier* reverse() const override
    {
        return create(_inner->reverse(), opposite(_second), opposite(_first));
    }

    void update(float time) override { _inner->update(heightAt(time)); }

private:
    static Vec2 opposite(const Vec2& handle) { return Vec2(1 - handle.x, 1 - handle.y); }

    static double slope(const Vec2& own, const Vec2& other)
    {
        return own.x > 0 ? own.y / own.x : other.x > 0 ? other.y / other.x : 0;
    }

    static double along(double a, double b, double p)
    {
        return 3 * p * (1 - p) * ((1 - p) * a + p * b) + p * p * p;
    }

    float heightAt(float time) const
    {
        if (time <= 0) return float(time * slope(_first, _second));
        if (time >= 1) return float(1 + (time - 1) * slope(opposite(_second), opposite(_first)));
        double p = 0.5;
        for (double step = 0.25; step > 1e-12; step /= 2) {
            p += along(_first.x, _second.x, p) < time ? step : -step;
        }
        return float(along(_first.y, _second.y, p));
    }

    Vec2 _first;
    Vec2 _second;
};

inline ActionEase* easeCubicBezier(ActionInterval* action, float x1, float y1, float x2, float y2)
{
    return EaseCubicBezier::create(action, Vec2(x1, y1), Vec2(x2, y2));
}

//: EaseFormula
// An ease along a curve that the engine lacks.
class EaseFormula : public ActionEase
{
public:
    static EaseFormula* create(ActionInterval* action, const std::function<double(double)>& curve)
    {
        auto ease = new EaseFormula();
        ease->_curve = curve;
        ease->initWithAction(action);
        ease->autorelease();
        return ease;
    }

    EaseFormula* clone() const override { return create(_inner->clone(), _curve); }

    EaseFormula* reverse() const override
    {
        auto curve = _curve;
        return create(_inner->reverse(), [curve](double t) { return 1 - curve(1 - t); });
    }

    void update(float time) override { _inner->update(float(_curve(time))); }

private:
    std::function<double(double)> _curve;
};

//: backCurve
inline double backCurve(double t, double overshoot) { return t * t * (t + overshoot * (t - 1)); }

//: easeBackInBy
inline ActionEase* easeBackInBy(ActionInterval* action, float overshoot)
{
    return EaseFormula::create(action, [=](double t) -> double {
        return backCurve(t, overshoot);
    });
}

//: easeBackOutBy
inline ActionEase* easeBackOutBy(ActionInterval* action, float overshoot)
{
    return EaseFormula::create(action, [=](double t) -> double {
        return 1 - backCurve(1 - t, overshoot);
    });
}

//: easeBackInOutBy
inline ActionEase* easeBackInOutBy(ActionInterval* action, float overshoot)
{
    return EaseFormula::create(action, [=](double t) -> double {
        if (t < 0.5) return backCurve(2 * t, overshoot * 1.525) / 2;
        return 1 - backCurve(2 - 2 * t, overshoot * 1.525) / 2;
    });
}

//: springStretch
// The share of its way that a spring has still to go.
inline double springStretch(double t, double swings, double damping)
{
    if (t <= 0 || t >= 1) return t <= 0 ? 1 : 0;
    double speed = std::fmax(6.283185307179586 * swings, 1e-6);
    return std::pow(1 - t, damping) * (std::cos(speed * t) + damping / speed * std::sin(speed * t));
}

//: easeSpringIn
inline ActionEase* easeSpringIn(ActionInterval* action, float swings, float damping)
{
    return EaseFormula::create(action, [=](double t) -> double {
        return springStretch(1 - t, swings, damping);
    });
}

//: easeSpringOut
inline ActionEase* easeSpringOut(ActionInterval* action, float swings, float damping)
{
    return EaseFormula::create(action, [=](double t) -> double {
        return 1 - springStretch(t, swings, damping);
    });
}

//: spriteFrame
// The image is a picture's path, or "atlas.plist#frame.png". Null if it is neither in the cache nor in a file.
inline SpriteFrame* spriteFrame(const std::string& image)
{
    auto mark = image.find(".plist#");
    auto name = mark == std::string::npos ? image : image.substr(mark + 7);
    auto cache = SpriteFrameCache::getInstance();
    if (auto frame = cache->getSpriteFrameByName(name)) return frame;
    if (mark != std::string::npos) {
        cache->addSpriteFramesWithFile(image.substr(0, mark + 6));
        return cache->getSpriteFrameByName(name);
    }
    auto sprite = Sprite::create(image);
    return sprite ? sprite->getSpriteFrame() : nullptr;
}

//: animateFrames
// A picture, shown for so many times the delay.
struct TimedPicture
{
    TimedPicture(const char* path, float length = 1) : image(path), units(length) {}

    const char* image;
    float units;
};

inline Animate* animateFrames(
    std::initializer_list<TimedPicture> pictures, float delay, unsigned loops = 1, bool restore = false)
{
    Vector<AnimationFrame*> frames;
    for (const auto& picture : pictures) {
        frames.pushBack(AnimationFrame::create(spriteFrame(picture.image), picture.units, ValueMap()));
    }
    auto animation = Animation::create(frames, delay, loops);
    animation->setRestoreOriginalFrame(restore);
    return Animate::create(animation);
}
