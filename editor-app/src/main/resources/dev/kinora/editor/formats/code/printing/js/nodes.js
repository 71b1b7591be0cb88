//: logMissingArt
function logMissingArt(path) {
    cc.log('Kinora: cannot find "' + path + '"');
}

//: frameSprite
// The sprite is empty if its picture is not found.
function frameSprite(image) {
    var frame = spriteFrame(image);
    if (!frame) logMissingArt(image);
    return frame ? new cc.Sprite(frame) : new cc.Sprite();
}

//: slicedSprite
function slicedSprite(image, middle) {
    var frame = spriteFrame(image);
    if (!frame) logMissingArt(image);
    return frame ? new ccui.Scale9Sprite(frame, middle) : new cc.Sprite();
}

//: stretch
// In a browser a sprite's content size does not stretch its picture, so this has it drawn at that size.
function stretch(node, size) {
    var sprite = node.getSprite ? node.getSprite() : node;
    var own = sprite.getContentSize(), command = node._renderCmd;
    sprite.setContentSize(size);
    node.setContentSize(size);
    if (!command) return;
    var method = cc._renderType === cc.game.RENDER_TYPE_CANVAS ? "rendering" : "transform", draw = command[method];
    command[method] = function () {
        var rect = sprite._rect, offset = sprite._offsetPosition, shift = sprite._unflippedOffsetPositionFromCenter;
        var x = sprite.width / (own.width || 1), y = sprite.height / (own.height || 1);
        sprite._rect = cc.rect(rect.x, rect.y, rect.width * x, rect.height * y);
        sprite._offsetPosition = cc.p(
            ((own.width - rect.width) / 2 + (sprite.isFlippedX() ? -shift.x : shift.x)) * x,
            ((own.height - rect.height) / 2 + (sprite.isFlippedY() ? -shift.y : shift.y)) * y);
        draw.apply(command, arguments);
        sprite._rect = rect;
        sprite._offsetPosition = offset;
    };
    sprite.setSpriteFrame = function (frame) {
        cc.Sprite.prototype.setSpriteFrame.call(sprite, frame);
        own = sprite.getContentSize();
    };
    sprite.getSpriteFrame = function () {
        var frame = cc.Sprite.prototype.getSpriteFrame.call(sprite);
        frame.setOriginalSize(own);
        return frame;
    };
    if (node !== sprite) command._updateProgress();
}

//: paintedTexture
// In a browser, a white picture of what a function fills.
function paintedTexture(size, premultiplied, paint) {
    var canvas = document.createElement("canvas");
    canvas.width = Math.max(1, Math.ceil(size.width));
    canvas.height = Math.max(1, Math.ceil(size.height));
    var pen = canvas.getContext("2d");
    pen.fillStyle = "white";
    paint(pen);
    var texture = new cc.Texture2D();
    texture.initWithElement(canvas);
    texture.handleLoadedTexture(premultiplied);
    return texture;
}

//: rectSprite
// With WebGL, a sprite that has no texture draws nothing.
function rectSprite(size) {
    var sprite = cc.sys.isNative ? new cc.Sprite() : new cc.Sprite(paintedTexture(size, false, function (pen) {
        pen.fillRect(0, 0, size.width + 1, size.height + 1);
    }));
    sprite.setTextureRect(cc.rect(0, 0, size.width, size.height));
    stretch(sprite, size);
    return sprite;
}

//: premultiply
// Blends a sprite as premultiplied, whatever its present texture says. A frame animation keeps a sprite's blend.
function premultiply(sprite) {
    sprite.setBlendFunc(new cc.BlendFunc(cc.ONE, cc.ONE_MINUS_SRC_ALPHA));
    sprite.setOpacityModifyRGB(true);
}

//: discSprite
// A white disc, to be stretched into an ellipse.
var discTexture;
function discSprite() {
    if (!discTexture && cc.sys.isNative) {
        var disc = new cc.DrawNode();
        disc.drawDot(cc.p(128, 128), 128, cc.color(255, 255, 255, 255));
        var canvas = new cc.RenderTexture(256, 256);
        // The engine draws later, and both must still be there.
        disc.retain();
        canvas.retain();
        canvas.beginWithClear(0, 0, 0, 0);
        disc.visit();
        canvas.end();
        discTexture = canvas.getSprite().getTexture();
    }
    discTexture = discTexture || paintedTexture(cc.size(256, 256), true, function (pen) {
        pen.arc(128, 128, 128, 0, 2 * Math.PI);
        pen.fill();
    });
    var sprite = new cc.Sprite(discTexture);
    premultiply(sprite);
    return sprite;
}

//: ttfLabel
// A browser knows a preloaded font by its file's name.
function ttfLabel(text, file, size) {
    if (cc.sys.isNative && !jsb.fileUtils.isFileExist(file)) logMissingArt(file);
    var font = cc.sys.isNative ? file : cc.path.mainFileName(cc.path.basename(file));
    return new cc.LabelTTF(text, font, size);
}

//: bitmapLabel
// A system font stands in for a file that is not found.
function bitmapLabel(file, text) {
    if (cc.sys.isNative ? jsb.fileUtils.isFileExist(file) : cc.loader.getRes(file)) return new cc.LabelBMFont(text, file);
    logMissingArt(file);
    var made = new cc.LabelTTF(text, "Arial", 24);
    made.setAlignment = made.setHorizontalAlignment;
    made.setBoundingWidth = function (width) { made.setDimensions(width, 0); };
    return made;
}

//: systemLabel
function systemLabel(text, fontName, size) {
    return new cc.LabelTTF(text, fontName, size);
}

//: clippingNode
// Shows its children only within its content size, as that changes too.
function clippingNode() {
    // There is one stencil for good, since WebGL has room for only so many.
    var stencil = new cc.DrawNode();
    var made = new cc.ClippingNode(stencil);
    var resize = made.setContentSize;
    made.setContentSize = function () {
        resize.apply(made, arguments);
        var size = made.getContentSize();
        stencil.clear();
        // Only its shape counts, and without WebGL its colour would show.
        stencil.drawRect(cc.p(0, 0), cc.p(size.width, size.height), cc.color(0, 0, 0, 0), 0, cc.color(0, 0, 0, 0));
    };
    return made;
}

//: clipping
// Makes a sprite, label or progress timer clip its children, but not itself. They go into two clipping nodes, one on each
// side of it, and it answers for them as if they were its own.
function clipping(node) {
    var clips = [clippingNode(), clippingNode()];
    var resize = node.setContentSize, adopt = node.addChild;
    function fit(size) {
        clips.forEach(function (clip) { clip.setContentSize(size); });
    }
    clips.forEach(function (clip, index) {
        clip.setCascadeOpacityEnabled(true);
        clip.setCascadeColorEnabled(true);
        adopt.call(node, clip, index - 1);
    });
    node.setContentSize = function () {
        resize.apply(node, arguments);
        // A label sets its size from within its own getter.
        fit(cc.Node.prototype.getContentSize.call(node));
    };
    node.addChild = function (child, z) {
        var clip = clips[(z === undefined ? child.getLocalZOrder() : z) < 0 ? 0 : 1];
        fit(node.getContentSize()); // A label's size follows its text.
        clip.addChild.apply(clip, arguments);
    };
    node.getChildByName = function (name) {
        return clips[0].getChildByName(name) || clips[1].getChildByName(name);
    };
    node.getChildren = function () {
        return clips[0].getChildren().concat(clips[1].getChildren());
    };
    return node;
}

//: blendWith
// Takes OpenGL's numbers for the factors. In a browser, each letter of a bitmap font draws itself.
function blendWith(node, source, destination) {
    [node].concat(node instanceof cc.LabelBMFont && !cc.sys.isNative ? node.children : []).forEach(function (drawn) {
        if (drawn.setBlendFunc) drawn.setBlendFunc(new cc.BlendFunc(source, destination));
    });
}

//: addLight
// Adds colour times alpha, once. The source factor that the engine chose already suits the picture, premultiplied or not.
function addLight(node) {
    blendWith(node, node.getBlendFunc().src, cc.ONE);
}
