// Values, counted references, the log, and the spelling of JSON.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace cocos2d {

using Text = const std::string&;
#ifdef AX_VERSION
using Name = std::string_view;
#else
using Name = Text;
#endif

struct Vec2 {
#ifdef AX_VERSION
    union { float x, width; };
    union { float y, height; };
#else
    float x, y;
#endif
    Vec2(float px = 0, float py = 0) : x(px), y(py) {}
    float length() const { return std::sqrt(x * x + y * y); }
    Vec2 operator+(const Vec2& other) const { return Vec2(x + other.x, y + other.y); }
    Vec2 operator-(const Vec2& other) const { return Vec2(x - other.x, y - other.y); }
    Vec2 operator*(float factor) const { return Vec2(x * factor, y * factor); }
};
#ifdef AX_VERSION
using Size = Vec2;
#else
struct Size {
    float width, height;
    Size(float w, float h) : width(w), height(h) {}
    explicit Size(const Vec2& both) : width(both.x), height(both.y) {}
    Size operator*(float factor) const { return Size(width * factor, height * factor); }
    operator Vec2() const { return Vec2(width, height); }
};
#endif
struct Rect {
    float x, y, width, height;
    Rect(float px, float py, float w, float h) : x(px), y(py), width(w), height(h) {}
    Rect(const Vec2& corner, const Size& size) : Rect(corner.x, corner.y, size.width, size.height) {}
    bool equals(const Rect& other) const { return width == other.width && height == other.height; }
    static const Rect ZERO;
};
const Rect Rect::ZERO(0, 0, 0, 0);
struct Color3B {
    unsigned char r, g, b;
    Color3B(unsigned char red, unsigned char green, unsigned char blue) : r(red), g(green), b(blue) {}
};
struct Color4B {
    unsigned char r, g, b;
    Color4B(unsigned char red, unsigned char green, unsigned char blue, unsigned char) : r(red), g(green), b(blue) {}
    static const Color4B WHITE;
};
const Color4B Color4B::WHITE(255, 255, 255, 255);
struct Value {
    std::string text;
    std::string asString() const { return text; }
};
using ValueMap = std::map<std::string, Value>;
inline float clampf(float value, float least, float most) { return std::fmin(most, std::fmax(least, value)); }

struct Ref {
    virtual ~Ref() {}
    void retain() { ++references; }
    void release() { if (--references == 0) delete this; }
    void autorelease() { pool().push_back(this); }
    unsigned getReferenceCount() const { return references; }
    static std::vector<Ref*>& pool() { static auto waiting = new std::vector<Ref*>; return *waiting; }
private:
    unsigned references = 1;
};
template <class T> T* pooled(T* fresh) { fresh->autorelease(); return fresh; }

template <class T> struct RefPtr {
    RefPtr(T* given = nullptr) : held(given) { if (held) held->retain(); }
    RefPtr(const RefPtr& other) : RefPtr(other.held) {}
    ~RefPtr() { if (held) held->release(); }
    RefPtr& operator=(RefPtr other) { std::swap(held, other.held); return *this; }
    operator T*() const { return held; }
    T* operator->() const { return held; }
    T* get() const { return held; }
private:
    T* held;
};
template <class T> struct Vector : std::vector<T> { void pushBack(T item) { this->push_back(item); } };

static std::vector<std::string> logged;
#ifdef AX_VERSION
inline void print(const char* format, ...) {
#else
inline void log(const char* format, ...) {
#endif
    char line[1000];
    va_list values;
    va_start(values, format);
    std::vsnprintf(line, sizeof line, format, values);
    va_end(values);
    logged.push_back(line);
}

inline std::string num(double value) { char text[40]; std::snprintf(text, sizeof text, "%.9g", value); return text; }
inline std::string list(const std::vector<std::string>& items) {
    std::string text;
    for (auto& item : items) text += (text.empty() ? "" : ",") + item;
    return "[" + text + "]";
}
inline std::string nums(std::initializer_list<float> values) {
    std::vector<std::string> items;
    for (float value : values) items.push_back(num(value));
    return list(items);
}
inline std::string pair(const Vec2& point) { return nums({point.x, point.y}); }
inline std::string flag(bool on) { return on ? "true" : "false"; }
inline std::string quote(Text text) {
    std::string quoted = "\"";
    for (unsigned char c : text) {
        char escape[8];
        std::snprintf(escape, sizeof escape, "\\u%04x", c);
        quoted += c < 32 || c == '"' || c == '\\' ? std::string(escape) : std::string(1, c);
    }
    return quoted + "\"";
}
inline std::string field(Text name, Text value) { return ",\"" + name + "\":" + value; }

} // namespace cocos2d
