//: asParticles
inline ParticleSystem* asParticles(Node* node) { return dynamic_cast<ParticleSystem*>(node); }

//: needParticles
inline RefPtr<Node> needParticles(const Playback& playback, Node* node, const std::string& path)
{
    auto emitter = playback.need<ParticleSystem>(node, path);
    if (emitter.get() && !emitter->getTexture()) playback.fail("the emitter \"" + path + "\" has no effect or no texture");
    return node;
}

//: startParticles
inline CallFuncN* startParticles()
{
    return CallFuncN::create([](Node* node) {
        if (auto emitter = asParticles(node)) emitter->resetSystem();
    });
}

//: stopParticles
inline CallFuncN* stopParticles()
{
    return CallFuncN::create([](Node* node) {
        if (auto emitter = asParticles(node)) emitter->stopSystem();
    });
}

//: resetParticles
// Leaves an emitter without particles, as when it was new.
inline void resetParticles(ParticleSystem* emitter, bool emitting)
{
    emitter->resetSystem();
    emitter->stopSystem();
    // Particles whose life has been ended are drawn until the next update.
    if (emitter->getParticleCount() > 0 && !emitter->isAutoRemoveOnFinish()) emitter->update(0);
    if (emitting) emitter->resetSystem();
}

//: particleSystem
// The engine asserts or crashes where an effect or its texture is missing. This emitter logs that instead.
class EffectEmitter : public ParticleSystemQuad
{
public:
    // Without its effect it emits nothing. Without a texture its particles are white squares.
    void loadEffect(const std::string& path)
    {
        _effectPath = path;
        auto files = FileUtils::getInstance();
        _plistFile = files->isFileExist(path) ? files->fullPathForFilename(path) : "";
        ValueMap effect = _plistFile.empty() ? ValueMap() : files->getValueMapFromFile(_plistFile);
        const bool isEffect = effect.count("maxParticles") > 0;
        if (effect["textureImageData"].asString().empty()) effect.erase("textureImageData");
        if (!isEffect || !initWithDictionary(effect, path.substr(0, path.rfind('/') + 1))) {
            Playback::log("cannot load the effect \"" + path + "\"");
            initWithTotalParticles(1);
            setEmissionRate(0);
        } else if (!getTexture()) {
            Playback::log("cannot load the texture of \"" + path + "\"");
            const unsigned char white[] = {255, 255, 255, 255};
            auto image = new Image();
            image->initWithRawData(white, sizeof white, 1, 1, 8, false);
            setTexture(Director::getInstance()->getTextureCache()->addImage(image, "/kinora-white"));
            image->release();
        }
        setPosition(Vec2(0, 0));  // An effect suggests a place of its own.
        setAnchorPoint(Vec2(0.5f, 0.5f));
    }

#ifdef AX_VERSION
    // Axmol alone lets a hidden emitter stand still.
    void update(float dt) override
    {
        const bool shown = _visible;
        _visible = true;
        ParticleSystemQuad::update(dt);
        _visible = shown;
    }
#endif

    const std::string& getEffectPath() const { return _effectPath; }

private:
    std::string _effectPath;
};

inline EffectEmitter* particleSystem(const std::string& path)
{
    auto made = new EffectEmitter();
    made->autorelease();
    made->loadEffect(path);
    return made;
}
