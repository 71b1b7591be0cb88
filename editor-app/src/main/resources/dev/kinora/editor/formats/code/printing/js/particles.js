//: asParticles
// False for another class.
function asParticles(node) {
    return node && Boolean(node.resetSystem) && node;
}

//: startParticles
function startParticles() {
    return cc.callFunc(function (node) {
        node.resetSystem();
    });
}

//: stopParticles
function stopParticles() {
    return cc.callFunc(function (node) {
        node.stopSystem();
    });
}

//: resetParticles
// Leaves an emitter without particles, as when it was new.
function resetParticles(emitter, emitting) {
    emitter.resetSystem();
    emitter.stopSystem();
    // Particles whose life has been ended are drawn until the next update.
    if (emitter.getParticleCount() > 0 && !emitter.isAutoRemoveOnFinish()) emitter.updateWithNoTime();
    if (emitting) emitter.resetSystem();
}

//: unpackable
// In a browser the engine knows zlib data only by the header of its highest level.
function unpackable(base64) {
    var bytes = atob(base64.replace(/[^A-Za-z0-9+\/]/g, ""));
    return btoa(bytes.charAt(0) === "\x1f" ? bytes : "\x78\xda" + bytes.slice(2));
}

//: loadEffect
// In a browser a missing key is not 0, a texture's folder counts, and the embedded textures of a folder share one name.
function loadEffect(emitter, path, effect) {
    var name = String(effect.textureFileName || "").replace(/^.*\//, ""), file = cc.path.changeBasename(path, name);
    var isEmbedded = effect.textureImageData && !(name && cc.textureCache.getTextureForKey(file));
    var texture = isEmbedded || !name ? cc.path.basename(path) + ".png" : name;
    if (!isEmbedded && !name) {
        cc.log('Kinora: the effect "' + path + '" has no texture');
        cc.textureCache.cacheImage(cc.path.changeBasename(path, texture), paintedTexture(cc.size(2, 2), false, function (pen) {
            pen.fillRect(0, 0, 2, 2);
        }));
    }
    emitter._plistFile = path;
    emitter._valueForKey = function (key) {
        if (key === "textureImageData" && isEmbedded) return unpackable(effect[key]);
        return key === "textureFileName" ? texture : effect[key] || 0;
    };
    try {
        if (!emitter.initWithDictionary(effect, "")) return logMissingArt(path);
    } catch (error) {
        return cc.log('Kinora: cannot unpack the texture in "' + path + '": ' + error);
    }
    if (isEmbedded) emitter.getTexture().handleLoadedTexture(true);
    if (!emitter.getTexture()) logMissingArt(file);
    emitter.setBlendFunc(new cc.BlendFunc(Number(effect.blendFuncSource || 0), Number(effect.blendFuncDestination || 0)));
    if (emitter.getEmitterMode() === cc.ParticleSystem.MODE_RADIUS) emitter.setEndRadiusVar(Number(effect.minRadiusVariance || 0));
}

//: emitAsOnStage
// In a browser a hidden emitter's particles wait, and a turned or scaled one's free particles leave their birthplaces.
function emitAsOnStage(emitter) {
    var command = emitter._renderCmd, place = command.updateParticlePosition, toLocal;
    emitter.update = function (dt) {
        var visible = emitter._visible;
        toLocal = emitter.getPositionType() === cc.ParticleSystem.TYPE_FREE && emitter.getWorldToNodeTransform();
        emitter._visible = true;
        cc.ParticleSystem.prototype.update.call(emitter, dt);
        emitter._visible = visible;
    };
    command.updateParticlePosition = function (particle, at) {
        var x = at.x - particle.pos.x, y = at.y - particle.pos.y;
        if (toLocal) {
            at.x = particle.pos.x + toLocal.a * x + toLocal.c * y;
            at.y = particle.pos.y + toLocal.b * x + toLocal.d * y;
        }
        place.call(command, particle, at);
    };
}

//: blendAsOnStage
// With WebGL the engine puts SRC_ALPHA in place of the effect's source factor, unless that blend is already in force.
function blendAsOnStage(emitter) {
    var command = emitter._renderCmd, draw = command.rendering;
    command.rendering = function () {
        if (cc._renderType === cc.game.RENDER_TYPE_WEBGL) cc.glBlendFunc(emitter.getBlendFunc().src, emitter.getBlendFunc().dst);
        draw.apply(command, arguments);
    };
}

//: particleSystem
// It emits nothing if its effect is not found.
function particleSystem(path) {
    var effect = cc.sys.isNative ? jsb.fileUtils.isFileExist(path) : cc.loader.getRes(path);
    // A browser reads a file that is not well-formed XML as empty.
    if (effect && !cc.sys.isNative && effect.maxParticles === undefined) effect = null;
    var made = new cc.ParticleSystem(effect && cc.sys.isNative ? path : 1);
    if (!effect) logMissingArt(path);
    if (effect && !cc.sys.isNative) {
        loadEffect(made, path, effect);
        emitAsOnStage(made);
        blendAsOnStage(made);
    }
    // An effect suggests a place of its own.
    made.setPosition(cc.p(0, 0));
    made.setAnchorPoint(cc.p(0.5, 0.5));
    return made;
}
