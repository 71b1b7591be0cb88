// Adds to engine.js what a finished screen needs: z, labels, clips, emitters, files and audio.
(() => {
    const ignore = () => {};
    const { addChild } = cc.Node.prototype;
    let arrivals = 0;
    Object.assign(cc.Node.prototype, {
        z: 0,
        setAnchorPoint: ignore, setCascadeOpacityEnabled: ignore, setCascadeColorEnabled: ignore, getVertexZ: ignore,
        getContentSize: () => cc.size(0, 0),
        getLocalZOrder() { return this.z; },
        reorderChild: (child, z) => Object.assign(child, { z, arrival: ++arrivals }),
        setLocalZOrder(z) { if (z !== this.z) this.reorderChild(this, z); },
        addChild(child, z = child.z) { addChild.call(this, this.reorderChild(child, z)); },
        sortAllChildren() { this.children.sort((a, b) => a.z - b.z || a.arrival - b.arrival); },
        getScaleY() { return this.scale; },
    });

    const files = {
        "fx/burst.plist": { maxParticles: 20, textureFileName: "elsewhere/dot.png", textureImageData: "" },
        "fx/smoke.plist": { maxParticles: 20, textureFileName: "", textureImageData: btoa("\x1f\x8bgzip") },
        "fx/glow.plist": { maxParticles: 20, blendFuncSource: 1, blendFuncDestination: 771, textureFileName: "", textureImageData: " " + btoa("\x78\x9czlib") + "\n" },
        "fx/bare.plist": { maxParticles: 20 },
        "sfx/pop.wav": { _element: {} }, "sfx/chime.ogg": { _element: {} }, "sfx/lost.wav": { _element: null },
    };
    class Texture2D { initWithElement() {} handleLoadedTexture() {} }
    const textures = { "fx/dot.png": new Texture2D() };

    // It has the engine's faults: see the helpers that mend them.
    class ParticleSystem extends cc.Node {
        static TYPE_FREE = 0; static TYPE_RELATIVE = 1; static TYPE_GROUPED = 2; static MODE_RADIUS = 1;
        active = true; count = 0; positionType = 0; _visible = true;
        _renderCmd = { updateParticlePosition(particle, at) { particle.drawPos = { ...at }; }, rendering: ignore };
        _valueForKey(key, effect) { return effect[key] ?? ""; }
        initWithDictionary(effect) {
            const value = (key) => this._valueForKey(key, effect);
            const file = cc.path.changeBasename(this._plistFile, value("textureFileName"));
            const packed = value("textureImageData");
            if (packed && !/^(\x1f\x8b|\x78\xda)/.test(atob(packed))) throw new TypeError("cannot unpack");
            this.texture = textures[file] ??= value("textureImageData") ? new Texture2D() : undefined;
            this.endSpin = parseFloat(value("rotationEnd"));
            this.setPosition(160, 240);
            return true;
        }
        update() { if (this._visible) [this.count, this.dying] = [(this.dying ? 0 : this.count) + this.active, false]; }
        updateWithNoTime() { this.update(0); }
        getWorldToNodeTransform() { return { a: 1 / this.scale, b: 0, c: 0, d: 1 / this.scale }; }
        setVisible(visible) { this._visible = visible; }
        resetSystem() { this.active = this.dying = true; }
        stopSystem() { this.active = false; }
        isActive() { return this.active; }
        isAutoRemoveOnFinish() { return false; }
        getParticleCount() { return this.count; }
        setPositionType(type) { this.positionType = type; }
        getPositionType() { return this.positionType; }
        getTexture() { return this.texture; }
        getEmitterMode() { return 0; }
        setBlendFunc(blend) { this.blend = blend; }
        getBlendFunc() { return this.blend; }
    }

    Object.assign(cc, {
        ParticleSystem, Texture2D,
        LabelTTF: class extends cc.Node {
            constructor(text) { super(); this.text = text; }
            setString(text) { this.text = text; }
            getString() { return this.text; }
        },
        ClippingNode: class extends cc.Node {},
        DrawNode: class { clear() {} drawRect() {} },
        BlendFunc: class { constructor(src, dst) { Object.assign(this, { src, dst }); } },
        game: { RENDER_TYPE_WEBGL: 1 },
        _renderType: 1,
        glBlendFunc(source, destination) { [cc._blendingSource, cc._blendingDest] = [source, destination]; },
        rect: ignore,
        sys: {},
        log: (line) => console.error(line),
        loader: { getRes: (path) => files[path] },
        path: { basename: (path) => path.replace(/.*\//, ""), changeBasename: (path, name) => path.replace(/[^/]*$/, name) },
        textureCache: { getTextureForKey: (path) => textures[path], cacheImage: (path, texture) => (textures[path] = texture) },
        audioEngine: {
            getEffectsVolume: () => 0.5,
            playEffect: (path) => ({ setVolume: (volume) => game.sounded.push(`${path} ${volume}`) }),
        },
    });
    cc.director.getContentScaleFactor = () => 1;
    globalThis.document = { createElement: () => ({ getContext: () => ({ fillRect: ignore }) }) };

    const { tick } = game;
    game.sounded = [];
    game.tick = () => {
        tick();
        game.scene.subtree().forEach((node) => node.update?.(1 / 60));
    };
})();
