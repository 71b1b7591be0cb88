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
    if (!frame) {
        logMissingArt(image);
        return new cc.Sprite();
    }
    var sprite = new ccui.Scale9Sprite(frame, middle);
    if (sprite._renderCmd) {
        sprite.setContentSize(frame.getOriginalSize());
        sliceAsOnStage(sprite, middle);
    }
    return sprite;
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
    var scale = cc.director.getContentScaleFactor(), pixels = cc.size(size.width * scale, size.height * scale);
    var sprite = cc.sys.isNative ? new cc.Sprite() : new cc.Sprite(paintedTexture(pixels, false, function (pen) {
        pen.fillRect(0, 0, pixels.width + 1, pixels.height + 1);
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
    var font = cc.sys.isNative ? file : file.replace(/^.*\/|\.[^.]*$/g, "");
    return textLabel(text, font, size, true);
}

//: bitmapLabel
// A system font stands in for a file that is not found.
function bitmapLabel(file, text) {
    if (cc.sys.isNative && jsb.fileUtils.isFileExist(file)) return new cc.LabelBMFont(text, file);
    if (!cc.sys.isNative && cc.loader.getRes(file)) return takingChildren(setAsOnStage(new cc.LabelBMFont(text, file)));
    logMissingArt(file);
    var made = textLabel(text, "Arial", 24);
    made.setAlignment = made.setHorizontalAlignment;
    return made;
}

//: systemLabel
function systemLabel(text, fontName, size) {
    return textLabel(text, fontName, size);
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
// Makes a sprite, label or progress timer clip its children, but not itself.
function clipping(node) {
    var clips = [clippingNode(), clippingNode()];
    function fit(size) {
        clips.forEach(function (clip) { clip.setContentSize(size); });
    }
    clips.forEach(function (clip) {
        clip.setCascadeOpacityEnabled(true);
        clip.setCascadeColorEnabled(true);
    });
    holdChildren(node, clips);
    var resize = node.setContentSize, adopt = node.addChild;
    node.setContentSize = function () {
        resize.apply(node, arguments);
        // A label sets its size from within its own getter.
        fit(cc.Node.prototype.getContentSize.call(node));
    };
    node.addChild = function () {
        fit(node.getContentSize()); // A label's size follows its text.
        adopt.apply(node, arguments);
    };
    return node;
}

//: forDrawnParts
// In a browser, each letter of a bitmap font draws itself, and another text may bring more letters.
function forDrawnParts(node, apply) {
    var hasLetters = node instanceof cc.LabelBMFont && !cc.sys.isNative, write = node.setString;
    function applyToAll() {
        [node].concat(hasLetters ? node.children : []).forEach(function (part) {
            if (part.setBlendFunc) apply(part);
        });
    }
    applyToAll();
    if (hasLetters) node.setString = function () {
        write.apply(node, arguments);
        applyToAll();
    };
}

//: blendWith
// Takes OpenGL's numbers for the factors. A browser would change them to suit each picture, and dim a fading JPEG first.
function blendWith(node, source, destination) {
    forDrawnParts(node, function (part) {
        function suitPicture() {
            var texture = part._spriteFrame ? part._spriteFrame.getTexture() : part._texture;
            if (texture && texture.url) part.setOpacityModifyRGB(!/\.jpe?g$/i.test(texture.url));
        }
        part.setBlendFunc(new cc.BlendFunc(source, destination));
        // A nine-slice sprite takes a factor of 0 for none.
        part._blendFunc = new cc.BlendFunc(source, destination);
        (part._updateBlendFunc ? part : part._renderCmd || {})._updateBlendFunc = suitPicture;
        suitPicture();
    });
}

//: addLight
// Adds colour times alpha, once. The source factor that the engine chose already suits the picture, premultiplied or not.
function addLight(node) {
    var source = node.getBlendFunc().src;
    forDrawnParts(node, function (part) { part.setBlendFunc(new cc.BlendFunc(source, cc.ONE)); });
}
