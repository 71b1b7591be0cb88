//: frameSprite
function frameSprite(image) {
    return new cc.Sprite(spriteFrame(image));
}

//: slicedSprite
function slicedSprite(image, middle) {
    return new ccui.Scale9Sprite(spriteFrame(image), middle);
}

//: rectSprite
function rectSprite(size) {
    var sprite = new cc.Sprite();
    sprite.setTextureRect(cc.rect(0, 0, size.width, size.height));
    return sprite;
}

//: discSprite
// A white disc, to be stretched into an ellipse.
function discSprite() {
    var disc = new cc.DrawNode();
    disc.drawDot(cc.p(128, 128), 128, cc.color(255, 255, 255, 255));
    var canvas = new cc.RenderTexture(256, 256);
    canvas.beginWithClear(0, 0, 0, 0);
    disc.visit();
    canvas.end();
    return new cc.Sprite(canvas.getSprite().getTexture());
}

//: stretch
// In a browser a sprite's content size does not stretch its picture, so its scale must.
function stretch(node, size) {
    var own = node.getContentSize();
    node.setScaleX(node.getScaleX() * size.width / own.width);
    node.setScaleY(node.getScaleY() * size.height / own.height);
}

//: ttfLabel
// A browser knows a preloaded font by its file's name.
function ttfLabel(text, file, size) {
    var font = cc.sys.isNative ? file : cc.path.mainFileName(cc.path.basename(file));
    return new cc.LabelTTF(text, font, size);
}

//: bitmapLabel
function bitmapLabel(file, text) {
    return new cc.LabelBMFont(text, file);
}

//: clippingBox
function clippingBox(size) {
    var stencil = new cc.DrawNode();
    stencil.drawRect(cc.p(0, 0), cc.p(size.width, size.height), cc.color(255, 255, 255, 255), 0);
    return new cc.ClippingNode(stencil);
}

//: addLight
// Adds colour times alpha, once. The source factor that the engine chose already suits the picture, premultiplied or not.
function addLight(node) {
    node.setBlendFunc(new cc.BlendFunc(node.getBlendFunc().src, cc.ONE));
}

//: blendWith
// Takes OpenGL's numbers for the factors.
function blendWith(node, source, destination) {
    node.setBlendFunc(new cc.BlendFunc(source, destination));
}
