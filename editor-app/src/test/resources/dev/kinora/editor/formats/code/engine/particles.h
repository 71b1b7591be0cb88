// An emitter that keeps only how many particles it has, and how many of them are alive.
#pragma once

#include "nodes.h"

namespace cocos2d {

struct ParticleSystem : Node {
    enum class PositionType { FREE, RELATIVE, GROUPED };
    PositionType positionType = PositionType::FREE;
    Texture2D* texture = nullptr;
    std::string folder;
    unsigned particles = 0, alive = 0, starts = 0;
    bool active = true, autoRemove = false;

    void resetSystem() { effect = "\"StartParticles\""; active = true; alive = 0; ++starts; }
    void stopSystem() { effect = "\"StopParticles\""; active = false; }
    virtual void update(float dt) {
        if (active && dt > 0) ++alive;
        particles = alive;
        if (particles == 0 && autoRemove) removeFromParent();
    }
    unsigned getParticleCount() const { return particles; }
    bool isAutoRemoveOnFinish() const { return autoRemove; }
    Texture2D* getTexture() const { return texture; }
    void setTexture(Texture2D* given) { texture = given; }
    void setPositionType(PositionType type) { positionType = type; }
    SETTER(setEmissionRate, float)
protected:
    std::string _plistFile;
    bool& _visible = visible;
    bool initWithTotalParticles(int) { return true; }
    // As in the engine, the effect places the node, and empty picture data asserts if the texture's file is missing.
    bool initWithDictionary(ValueMap& values, Name effectFolder) {
        static Texture2D loaded;
        folder = effectFolder;
        position = Vec2(160, 240);
        if (!isMissing(values["textureFileName"].asString())) texture = &loaded;
        else if (values.count("textureImageData")) std::abort();
        return true;
    }
};
struct ParticleSystemQuad : ParticleSystem {};

} // namespace cocos2d
