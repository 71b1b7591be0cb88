// Checks of the helpers that mend how Cocos2d-JS draws. Each makes the few parts of the engine that its helper touches.
"use strict";
const assert = require("assert");

class Node {
    width = 0; height = 0; children = []; _visible = true; _renderCmd = {};
    getContentSize() { return { width: this.width, height: this.height }; }
    setContentSize(size) { Object.assign(this, size); }
    addChild(child, z, tag) { this.children.push(Object.assign(child, { parent: this, z, tag })); }
    getChildren() { return this.children; }
    getChildByTag(tag) { return this.children.find((child) => child.tag === tag); }
    getLocalZOrder() { return 0; }
    getVertexZ() { return 0; }
    setPosition(x, y) { Object.assign(this, { x, y }); }
    setVisible(visible) { this._visible = visible; }
    setCascadeOpacityEnabled(isOn) { this.cascades = isOn; }
    setNodeDirty() {}
}
// A picture of 20 x 10, trimmed to 10 x 10 at its left.
class Sprite extends Node {
    width = 20; height = 10; flipped = false;
    _rect = { width: 10, height: 10 };
    _offsetPosition = { x: 0, y: 0 };
    _unflippedOffsetPositionFromCenter = { x: -5, y: 0 };
    _renderCmd = { transform: () => [this.drawn = [this._offsetPosition.x, this._rect.width, this._rect.height]] };
    draw() { this._renderCmd.transform(); return this.drawn; }
    setSpriteFrame(size) { this.setContentSize(size); }
    isFlippedX() { return this.flipped; }
    isFlippedY() { return false; }
    setBlendFunc(blend) { this._blendFunc = blend; }
    setOpacityModifyRGB(isOn) { this.dims = isOn; }
}
// It is turned by a quarter, and fills one corner of its shape when asked.
class ProgressTimer extends Node {
    static TYPE_RADIAL = 0;
    type = 0; _midPoint = { x: 0.25, y: 0.5 }; corner = {};
    constructor(sprite) {
        super();
        const timer = Object.assign(this, { sprite, ...sprite.getContentSize() });
        this._renderCmd = {
            _worldTransform: { a: 0, b: 1, c: -1, d: 0, tx: 0, ty: 0 },
            _displayedColor: { r: 255 },
            _vertexFromAlphaPoint() {}, _updateProgress() {},
            _updateColor() { this._displayedColor.r = 0; },
            _updateProgressData() { this._vertexFromAlphaPoint(timer.corner, timer._midPoint.x, 1); },
            transform() { this._updateProgressData(); },
            rendering() { timer.isDrawnReversed = timer._reverseDirection; },
        };
    }
    getSprite() { return this.sprite; }
    getType() { return this.type; }
    draw() { this._renderCmd.transform(); this._renderCmd.rendering(); return [this.corner.x, this.corner.y]; }
}
// Its letters are 8 x 6 and advance by 10, in lines of 20.
class LabelBMFont extends Node {
    _alignment = 0;
    _config = { commonHeight: 20, kerningDict: { [66 << 16 | 65]: -3 }, fontDefDictionary: {} };
    constructor(text) {
        super();
        this.text = text;
        for (const code of [32, 65, 66]) this._config.fontDefDictionary[code] = { xOffset: 0, yOffset: 0, xAdvance: 10, rect: { width: 8, height: 6 } };
    }
    getString() { return this.text; }
    _setString(text) { this.shown = text; this.children.forEach((child) => child.setVisible(false)); this.createFontChars(); }
    createFontChars() { [...this.shown].forEach((_, tag) => this.getChildByTag(tag) ?? this.addChild(new Sprite(), 0, tag)); }
    addChild(child, ...rest) { assert(child instanceof Sprite); super.addChild(child, ...rest); }
}
class LabelTTF extends Sprite {
    constructor(text, font, size) {
        super();
        Object.assign(this, { getFontName: () => font, getFontSize: () => size, getVerticalAlignment: () => 0 });
        this._renderCmd = { _fontStyleStr: size + "px", _measure: (line) => 10 * line.length, drawLabels: (pen, x, heights) => { this.heights = heights; } };
    }
    enableStroke() {}
}
// The font rises 0.91 of its size and falls 0.21. Its em box begins at 0.8.
const document = { createElement: () => ({ getContext: () => ({
    measureText() {
        const size = parseFloat(this.font);
        return { fontBoundingBoxAscent: size * (this.textBaseline === "top" ? 11 : 91) / 100, fontBoundingBoxDescent: size * 0.21 };
    },
}) }) };
const apply = (p, t) => ({ x: t.a * p.x + t.c * p.y + t.tx, y: t.b * p.x + t.d * p.y + t.ty });
const cc = {
    Node, Sprite, ProgressTimer, LabelBMFont, LabelTTF,
    ActionInterval: { extend: () => function (duration, onStart, onUpdate) { return { onStart, onUpdate }; } },
    BlendFunc: function (src, dst) { return { src, dst }; },
    _renderType: 1, game: { RENDER_TYPE_CANVAS: 0 }, sys: {},
    director: { getContentScaleFactor: () => 1 },
    view: { getDevicePixelRatio: () => 1 },
    p: (x, y) => ({ x, y }),
    size: (width, height) => ({ width, height }),
    rect: (x, y, width, height) => ({ x, y, width, height }),
    color: (r) => ({ r }),
    pointApplyAffineTransform: apply,
    // The checks leave the second at rest.
    affineTransformConcat: (first) => first,
    defineGetterSetter: (object, name, get, set) => Object.defineProperty(object, name, { get, set }),
};
const same = assert.deepEqual;

function check(name, work) {
    work();
    console.log("ok " + name);
}

check("a sized sprite is drawn stretched, flipped or not, until it gets another picture", () => {
    const sprite = new Sprite();
    stretch(sprite, cc.size(60, 20));
    same(sprite.draw(), [0, 30, 20]);
    sprite.flipped = true;
    same(sprite.draw(), [30, 30, 20]);
    sprite.setSpriteFrame(cc.size(20, 10));
    same(sprite.draw(), [10, 10, 10]);
});

check("a resize stretches the game's own sprite, once however often it plays", () => {
    const sprite = new Sprite();
    for (const action of [resizeTo(1, cc.size(40, 10)), resizeTo(1, cc.size(60, 20))]) {
        action.onStart(sprite);
        action.onUpdate(sprite, 1);
    }
    same(sprite.draw(), [0, 30, 20]);
});

check("a progress timer turns, reverses and resizes, and keeps its tint to itself", () => {
    const timer = progressTimer(new Sprite());
    same(timer.draw(), [-10, 2.5]);
    timer._reverseDirection = true;
    same([timer.draw(), timer.isDrawnReversed, timer._reverseDirection], [[-10, 2.5], false, true]);
    const action = resizeTo(1, cc.size(40, 30));
    action.onStart(timer);
    action.onUpdate(timer, 1);
    same(timer.draw(), [-30, 5]);
    timer._renderCmd._updateColor();
    same(timer._renderCmd._displayedColor.r, 255);
});

check("nine slices keep their borders, share a small size equally, count what is trimmed, and flip", () => {
    const frame = { getOriginalSize: () => cc.size(30, 30), getRect: () => cc.size(26, 30), getOffset: () => cc.p(2, 0) };
    const sprite = Object.assign(new Node(), { width: 100, height: 12, _spriteFrame: frame, _vertices: [], _rebuildQuads() {} });
    sliceAsOnStage(sprite, cc.rect(10, 5, 15, 5));
    const edges = (...indices) => (sprite._rebuildQuads(), indices.map((index) => sprite._vertices[index]));
    same([edges(0, 2, 4, 6), edges(1, 9, 17, 25)], [[4, 10, 95, 100], [0, 6, 6, 12]]);
    same([sprite._insetLeft, sprite._insetRight, sprite._insetTop, sprite._insetBottom], [6, 5, 5, 20]);
    sprite.flippedX = true;
    same(edges(0, 2, 4, 6), [96, 90, 5, 0]);
});

check("a bitmap label kerns, wraps and aligns in its box", () => {
    const label = setAsOnStage(new LabelBMFont("ABA AB"));
    same([label.width, label.getChildByTag(1).x], [57, 11]);
    label._alignment = 2;
    label.setVerticalAlignment(2);
    label.setDimensions(40, 100);
    same([label.shown, label.height, label.getChildByTag(4).x, label.getChildByTag(4).y], ["ABA\nAB", 100, 24, 17]);
});

check("a bitmap label has children, which outlast a new text and fade only when asked", () => {
    const label = takingChildren(setAsOnStage(new LabelBMFont("A"))), child = new Node();
    label.addChild(child);
    label.text = "AB";
    label.updateLabel();
    same([label.getChildren().length, child.parent._visible, label.getChildByTag(1).x, child.parent.cascades], [1, true, 14, undefined]);
    label.setCascadeOpacityEnabled(true);
    assert(child.parent.cascades);
});

check("a font file's lines stand on the stage's baseline, and wrap after spaces", () => {
    const label = ttfLabel("", "title.ttf", 100), command = label._renderCmd, lines = ["ab cd efghij"];
    command.drawLabels({}, 0, [0]);
    same([label.getFontName(), command._fontClientHeight, label.heights], ["title", 112, [11]]);
    label.enableStroke({}, 3);
    command.drawLabels({}, 0, [0]);
    same([command._fontClientHeight, label.heights], [118, [14]]);
    command._checkWarp(lines, 0, 50);
    same(lines, ["ab cd", "efghi", "j"]);
});

check("a pair of factors outlasts a new picture, and a JPEG is not dimmed before it", () => {
    const sprite = Object.assign(new Sprite(), { _texture: { url: "a.jpg" } });
    blendWith(sprite, 770, 771);
    assert(!sprite.dims);
    sprite._texture = { url: "a.png" };
    sprite._renderCmd._updateBlendFunc();
    same([sprite.dims, sprite._blendFunc], [true, { src: 770, dst: 771 }]);
});
