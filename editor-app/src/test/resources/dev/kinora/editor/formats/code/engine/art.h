// Files and pictures. A picture is known by its path, and exists unless that holds the word "missing".
#pragma once

#include "manager.h"

namespace cocos2d {

#define SETTER(name, ...) void name(__VA_ARGS__) {}

inline bool isMissing(Text path) { return path.find("missing") != std::string::npos; }

struct FileUtils {
    static FileUtils* getInstance() { static FileUtils files; return &files; }
    bool isFileExist(Text path) const { return !isMissing(path); }
    std::string fullPathForFilename(Text path) const { return isMissing(path) ? "" : path; }
    // Any plist is an effect, unless its name says that it is damaged or lacks its texture.
    ValueMap getValueMapFromFile(Text path) const {
        if (path.find("damaged") != std::string::npos) return ValueMap();
        Value texture{path.find("untextured") == std::string::npos ? "dot.png" : "missing.png"};
        return {{"maxParticles", Value{"9"}}, {"textureFileName", texture}, {"textureImageData", Value()}};
    }
    std::string getStringFromFile(Text path) const {
        std::string text;
        if (auto file = std::fopen(path.c_str(), "rb")) {
            for (int c; (c = std::fgetc(file)) != EOF;) text += char(c);
            std::fclose(file);
        }
        return text;
    }
};

struct SpriteFrame : Ref {
    std::string image;
    static SpriteFrame* of(Text image) { auto frame = pooled(new SpriteFrame); frame->image = image; return frame; }
};
// It keeps only what the game adds. An atlas answers the one request that follows its loading.
struct SpriteFrameCache {
    std::map<std::string, RefPtr<SpriteFrame>> added;
    std::string atlas;
    static SpriteFrameCache* getInstance() { static SpriteFrameCache cache; return &cache; }
    void addSpriteFrame(SpriteFrame* frame, Text name) { added[name] = frame; }
    void addSpriteFramesWithFile(Text file) { atlas = file; }
    SpriteFrame* getSpriteFrameByName(Text name) {
        std::string loaded;
        loaded.swap(atlas);
        if (added.count(name)) return added[name];
        return loaded.empty() || isMissing(loaded + name) ? nullptr : SpriteFrame::of(loaded + "#" + name);
    }
};
struct Image : Ref {
    std::vector<unsigned char> pixels;
    Vec2 size;
    void initWithRawData(const unsigned char* bytes, long count, int width, int height, int, bool) {
        pixels.assign(bytes, bytes + count);
        size = Vec2(width, height);
    }
};
struct Texture2D : Ref {
    Image shown;
    void initWithImage(Image* image) { shown = *image; }
    Size getContentSize() const { return Size(shown.size); }
};
struct TextureCache {
    Texture2D texture;
    Texture2D* getTextureForKey(Text) { return &texture; }
    Texture2D* addImage(Image*, Text) { return &texture; }
};
inline TextureCache* Director::getTextureCache() { static TextureCache cache; return &cache; }

struct AnimationFrame : Ref {
    std::string image;
    float units;
    static AnimationFrame* create(SpriteFrame* shown, float units, const ValueMap&) {
        auto frame = pooled(new AnimationFrame);
        frame->image = shown->image;
        frame->units = units;
        return frame;
    }
};
struct Animation : Ref {
    std::string fields;
    std::vector<std::string> images;
    float duration = 0;
    bool restore = false;
    static Animation* create(const Vector<AnimationFrame*>& frames, float delay, unsigned loops) {
        auto animation = pooled(new Animation);
        std::vector<std::string> items;
        for (auto frame : frames) {
            items.push_back(list({quote(frame->image), num(frame->units)}));
            animation->images.push_back(frame->image);
            animation->duration += frame->units * delay * loops;
        }
        animation->fields = field("frames", list(items)) + field("delay", num(delay)) + field("loops", num(loops));
        return animation;
    }
    void setRestoreOriginalFrame(bool on) { restore = on; }
};

} // namespace cocos2d
