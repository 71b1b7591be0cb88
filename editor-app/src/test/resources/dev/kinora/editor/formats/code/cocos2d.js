// A stand-in for Cocos2d-JS. It plays nothing: each action can say, as JSON, how it was made.
"use strict";

let started = [];
let namedNodes = 0;
// What the callback under test has done.
let effects = [];

function effectsOf(work) {
    const [outer, own] = [effects, []];
    effects = own;
    work();
    effects = outer;
    return own;
}

const pair = (point) => [point.x, point.y];
const withSetters = (Class, names) => names.split(" ").forEach((name) => { Class.prototype[name] = () => {}; });
const asRun = (action) => ({ action: action.json(), tag: action.tag });

class Node {
    children = [];
    size = { width: 0, height: 0 };
    setName(name) { this.name = name; this.number = namedNodes++; }
    getName() { return this.name; }
    addChild(child, z) { this.children.push(Object.assign(child, { parent: this, z })); }
    getLocalZOrder() { return this.z ?? 0; }
    getParent() { return this.parent; }
    isRunning() { return false; }
    getNumberOfRunningActions() { return 1; }
    getChildren() { return this.children; }
    getChildByName(name) { return this.children.find((child) => child.name === name); }
    getContentSize() { return this.size; }
    setContentSize(size) { this.size = size; }
    getBlendFunc() { return this.blend || { src: 1, dst: 771 }; }
    setBlendFunc(blend) { this.blend = blend; }
    getScaleX() { return 1; }
    getScaleY() { return 1; }
    runAction(action) {
        if (this.number === undefined) effects.push(() => ({ type: "RunAction", ...asRun(action) }));
        else started.push([this.number, action]);
        return action;
    }
    stopAllActions() { effects.push(() => ({ type: "StopAction" })); }
    getString() {}
    setString(text) { effects.push(() => ({ type: "SetText", text })); }
    setLocalZOrder(z) { effects.push(() => ({ type: "SetZ", z })); }
    resetSystem() { effects.push(() => ({ type: "StartParticles" })); }
    stopSystem() { effects.push(() => ({ type: "StopParticles" })); }
    // Two actions have every tag, and only stopping both counts.
    tagged = 2;
    getActionByTag() { return this.tagged > 0; }
    stopActionByTag(tag) { if (--this.tagged === 0) effects.push(() => ({ type: "StopAction", tag })); }
}
withSetters(Node, "setPosition setAnchorPoint setRotation setRotationX setRotationY setScale setScaleX setScaleY setSkewX " +
    "setSkewY setColor setOpacity setVisible setCascadeOpacityEnabled setCascadeColorEnabled visit");
class Sprite extends Node {
    constructor(image) { super(); this.image = image; }
    getSpriteFrame() { return { image: this.image }; }
    // A rectangle's texture is not premultiplied.
    setTextureRect() { this.blend = { src: 770, dst: 771 }; }
}
withSetters(Sprite, "setSpriteFrame setOpacityModifyRGB setFlippedX setFlippedY getTexture");
function nodeClass(setters) {
    const Class = class extends Node {};
    withSetters(Class, setters);
    return Class;
}

class Action {
    setTag(tag) { this.tag = tag; }
    getTag() { return this.tag; }
    json() { return this.fields; }
}
withSetters(Action, "startWithTarget update stop");
class Instant extends Action {}
class ActionInterval extends Action {
    ctor(duration) { this.duration = duration; }
    getDuration() { return this.duration; }
    startWithTarget(node) { this.node = node; }
    getTarget() { return this.node; }
    update(time) { this.time = time; }
    // As in the engine, a second curve replaces the first, and some actions ignore theirs.
    easing(curve) {
        this.plain = this.plain || this.json.bind(this);
        if (this.takesEasing) this.json = () => ({ type: "Ease", ...curve, action: this.plain() });
        return this;
    }
    // An action of the game's own is known by what it does.
    static extend(members) {
        const Class = class extends ActionInterval {
            constructor(...given) { super(); this.ctor(...given); }
            json() { return { duration: this.duration, ...observe(this) }; }
        };
        Object.assign(Class.prototype, members);
        return Class;
    }
}
function observe(action) {
    const sizeAfter = (time, side) => {
        const probe = new Node();
        probe.size = { width: side, height: side };
        action.startWithTarget(probe);
        action.update(time);
        return [probe.size.width, probe.size.height];
    };
    let start, end;
    const heard = effectsOf(() => { [start, end] = [sizeAfter(0, 100), sizeAfter(1, 0)]; });
    if (heard[0]?.().type === "SetText") {
        const textAt = (tenth) => effectsOf(() => action.update(tenth / 10))[0]().text;
        return { type: "CountText", texts: Array.from({ length: 15 }, (_, index) => textAt(index - 2)) };
    }
    if (heard.length) {
        const [first, last] = heard.map((effect) => effect());
        return { type: "ActionFloat", name: last.name, node: last.node, from: first.value, to: last.value };
    }
    const relative = sizeAfter(1, 100)[0] !== end[0];
    return start[0] !== 100 ? {} : relative ? { type: "ResizeBy", delta: end } : { type: "ResizeTo", size: end };
}
function made(Class, fields, takesEasing = true) {
    return Object.assign(new Class(), { fields, takesEasing });
}
function interval(action) {
    if (!(action instanceof ActionInterval)) throw new Error("needs an interval: " + JSON.stringify(action.json()));
    return action;
}
class ActionEase extends ActionInterval {
    constructor(action) { super(); this.inner = interval(action); }
    json() {
        if (this.fields) return { type: "Ease", ...this.fields, action: this.inner.json() };
        const [action, heights] = [this.inner.json(), []];
        this.inner.update = (height) => heights.push(height);
        for (let tenth = -2; tenth <= 12; tenth++) this.update(tenth / 10);
        return { type: "Ease", heights, action };
    }
}

const cc = {
    Node, Sprite, ActionInterval, ActionEase,
    LabelTTF: nodeClass("setFontFillColor enableStroke setHorizontalAlignment setVerticalAlignment setDimensions"),
    LabelBMFont: class extends nodeClass("setAlignment _setString") {
        _config = { fontDefDictionary: {}, commonHeight: 1 };
        getString() { return ""; }
    },
    defineGetterSetter() {},
    ProgressTimer: nodeClass("setType setMidpoint setBarChangeRate setReverseDirection setPercentage"),
    DrawNode: class extends nodeClass("clear") {
        drawRect(from, to) { this.size = { width: to.x - from.x, height: to.y - from.y }; }
    },
    ClippingNode: class extends Node { constructor(stencil) { super(); this.stencil = stencil; } },
    ...Object.fromEntries(["Blink", "FadeTo", "TintTo", "TintBy", "Speed", "RepeatForever"].map((name) => [name, class {}])),
    Texture2D: class { initWithElement() {} handleLoadedTexture() {} },
    ONE: 1,
    ONE_MINUS_SRC_ALPHA: 771,
    log: console.log,
    loader: { getRes: (path) => !path.includes("missing") && { _element: {}, maxParticles: 1, textureFileName: "dot.png" } },
    path: { changeBasename: (_, name) => name },
    ParticleSystem: class extends nodeClass("setPositionType") {
        static MODE_RADIUS = 1;
        _renderCmd = {};
        initWithDictionary() { return true; }
        getTexture() { return {}; }
        getEmitterMode() { return 0; }
    },
    audioEngine: {
        getEffectsVolume: () => 1,
        playEffect: (sound) => ({ setVolume: (volume) => effects.push(() => ({ type: "PlaySound", sound, volume })) }),
    },
    BlendFunc: class { constructor(src, dst) { Object.assign(this, { src, dst }); } },
    sys: {},
    p: (x, y) => ({ x, y }),
    size: (width, height) => ({ width, height }),
    rect: (...sides) => sides,
    color: () => ({}),
    spriteFrameCache: {
        addSpriteFrames(atlas) { this.atlas = atlas; },
        // It forgets at once, so that each frame shows which atlas it was loaded from.
        getSpriteFrame(name) {
            const atlas = this.atlas;
            this.atlas = undefined;
            return atlas && { image: atlas + "#" + name };
        },
    },
    textureCache: { getTextureForKey: (path) => (path.includes("missing") ? null : {}) },
    director: {
        getScheduler: () => ({ scheduleUpdate() {} }),
        getContentScaleFactor: () => 1,
        getVisibleSize: () => ({ width: 1136, height: 700 }),
        getVisibleOrigin: () => ({ x: 8, y: 12 }),
    },
    Class: { extend: () => class {} },
    AnimationFrame: function (frame, units) { return [frame.image, units]; },
    Animation: class {
        constructor(frames, delay, loops) { Object.assign(this, { frames, delay, loops }); }
        setRestoreOriginalFrame(restore) { this.restore = restore; }
    },
    animate: (animation) => made(ActionInterval, { type: "Animate", ...animation }),
    // A repeat is known by the rounds that it plays.
    repeat: (action, count) => Object.assign(new cc.Repeat(), {
        duration: count,
        json() {
            const held = action.json();
            let times = 0;
            Object.assign(action, { startWithTarget() {}, update(time) { times += time === 1; }, getDuration: () => 1 });
            this.startWithTarget(new Node());
            this.step(0);
            [0, 0.4, 1].forEach((time) => this.update(time));
            return { type: "Repeat", action: held, times: this.isDone() ? times : -1 };
        },
    }),
    Repeat: class extends ActionInterval { step() {} },
    repeatForever: (action) => made(ActionInterval, { type: "RepeatForever", action: interval(action).json() }, false),
    reverseTime: (action) => made(ActionInterval, { type: "ReverseTime", action: action.json() }),
    speed: (action, speed) => made(Action, { type: "Speed", action: interval(action).json(), speed }),
    targetedAction: (node, action) => made(ActionInterval, { type: "TargetedAction", target: node.number, action: action.json() }),
    follow: (node, bounds = [0, 0, 0, 0]) => made(Action, { type: "Follow", target: node.number, bounds }),
    callFunc: (call) => Object.assign(new Instant(), {
        json: () => effectsOf(() => call(new Node()))[0]?.(),
    }),
    EaseBezierAction: class extends ActionEase {
        setBezierParamer(...points) { this.fields = { curve: "Bezier", points }; }
    },
};
const lowerFirst = (word) => word[0].toLowerCase() + word.slice(1);

for (const type of ["Sequence", "Spawn"]) {
    cc[lowerFirst(type)] = (...actions) => {
        const fields = { type, actions: actions.map((action) => action.json()).filter(Boolean) };
        // A group of one is that one: it gains nothing that the one lacks.
        const kind = actions.length > 1 || actions[0] instanceof ActionInterval ? ActionInterval : Instant;
        return made(kind, fields, actions.length > 1);
    };
}

const path = ([control1, control2, end]) => ({ control1: pair(control1), control2: pair(control2), end: pair(end) });
const spline = (points, tension) => ({ points: points.map(pair), tension });
Object.entries({
    MoveBy: (p) => ({ delta: pair(p) }),
    MoveTo: (p) => ({ position: pair(p) }),
    JumpBy: (p, height, jumps) => ({ delta: pair(p), height, jumps }),
    JumpTo: (p, height, jumps) => ({ position: pair(p), height, jumps }),
    BezierBy: path, BezierTo: path,
    CardinalSplineBy: spline, CardinalSplineTo: spline, CatmullRomBy: spline, CatmullRomTo: spline,
    // The engine takes a second angle of 0 for none.
    RotateBy: (x, y) => ({ angle: [x, y || x] }),
    RotateTo: (x, y = x) => ({ angle: [x, y] }),
    ScaleBy: (x, y = x) => ({ scale: [x, y] }),
    ScaleTo: (x, y = x) => ({ scale: [x, y] }),
    SkewBy: (...skew) => ({ skew }),
    SkewTo: (...skew) => ({ skew }),
    FadeIn: () => ({}), FadeOut: () => ({}), DelayTime: () => ({}),
    FadeTo: (opacity) => ({ opacity }),
    TintBy: (...delta) => ({ delta }),
    TintTo: (...color) => ({ color }),
    Blink: (times) => ({ times }),
    ProgressTo: (to) => ({ to }),
    ProgressFromTo: (from, to) => ({ from, to }),
}).forEach(([type, fields]) => {
    cc[lowerFirst(type)] = (duration, ...rest) =>
        made(ActionInterval, { type, duration, ...fields(...rest) }, !type.startsWith("Progress"));
});
Object.entries({
    Place: (p) => ({ position: pair(p) }),
    Show: () => ({}), Hide: () => ({}), ToggleVisibility: () => ({}),
    FlipX: (flip) => ({ flip }), FlipY: (flip) => ({ flip }),
    RemoveSelf: (cleanup = true) => ({ cleanup }),
}).forEach(([type, fields]) => { cc[lowerFirst(type)] = (...given) => made(Instant, { type, ...fields(...given) }); });

for (const family of ["", "Sine", "Exponential", "Back", "Bounce", "Elastic", "QuadraticAction", "CubicAction",
    "QuarticAction", "QuinticAction", "CircleAction"]) {
    for (const direction of ["In", "Out", "InOut"]) {
        const curve = (value) => ({
            curve: family.replace("Action", "") + direction,
            ...(family === "" ? { rate: value } : family === "Elastic" ? { period: value ?? 0.3 } : {}),
        });
        cc["ease" + family + direction] = curve;
        cc["Ease" + family + direction] = function (action, value) {
            return Object.assign(new ActionEase(action), { fields: curve(value) });
        };
    }
}

Object.assign(globalThis, {
    cc,
    document: { createElement: () => ({ getContext: () => ({ fillRect() {}, arc() {}, fill() {} }) }) },
    ccui: { Scale9Sprite: class extends nodeClass("setFlippedX setFlippedY") {} },
    hear(name, node, value) {
        effects.push(() => (node.number === undefined ? { type: "CallFunc", name } : { name, node: node.number, value }));
    },
    // Prints the tracks started since the last report, on one line.
    report() {
        console.log(JSON.stringify(started.map(([target, action]) => ({ target, ...asRun(action) }))));
        started = [];
        namedNodes = 0;
    },
});
