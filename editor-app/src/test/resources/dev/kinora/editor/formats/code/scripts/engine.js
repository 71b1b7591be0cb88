// A stand-in for Cocos2d-JS that plays a few actions. As the engine does, it counts time in doubles from 0, and it has
// the private fields that an export reads.
"use strict";

const { cc, game } = (() => {
    // The nodes that have actions, in the action manager's order.
    const entries = new Set();
    const updates = new Set();
    const frames = new Map();

    class Node {
        x = 0; scale = 1; opacity = 255; color = { r: 255, g: 255, b: 255 }; visible = true; running = false; children = []; actions = [];
        setName(name) { this.name = name; }
        getName() { return this.name; }
        getParent() { return this.parent; }
        getChildren() { return this.children; }
        getChildByName(name) { return this.children.find((child) => child.name === name) ?? null; }
        setPosition(x) { this.x = x.x ?? x; }
        getPositionX() { return this.x; }
        setScale(scale) { this.scale = scale; }
        getScaleX() { return this.scale; }
        setVisible(visible) { this.visible = visible; }
        isVisible() { return this.visible; }
        setOpacity(opacity) { this.opacity = opacity; }
        setColor(color) { this.color = color; }
        setContentSize() {}
        isRunning() { return this.running; }
        pause() { this.paused = true; }
        subtree() { return [this, ...this.children.flatMap((child) => child.subtree())]; }
        setRunning(running) { this.subtree().forEach((node) => Object.assign(node, { running, paused: !running })); }
        addChild(child) { this.children.push(child); child.parent = this; child.setRunning(this.running); }
        removeFromParent(cleanup = true) {
            if (!this.parent) return;
            this.setRunning(false);
            if (cleanup) this.subtree().forEach((node) => node.stopAllActions());
            this.parent.children = this.parent.children.filter((child) => child !== this);
            this.parent = null;
        }
        runAction(action) { entries.add(this); this.actions.push(action); action.startWithTarget(this); return action; }
        stopAction(action) { this.actions = this.actions.filter((other) => other !== action); }
        stopAllActions() { this.actions = []; }
        getActionByTag(tag) { return this.actions.find((action) => action.tag === tag) ?? null; }
        stopActionByTag(tag) { this.stopAction(this.getActionByTag(tag)); }
        getNumberOfRunningActions() { return this.actions.length; }
    }
    class Sprite extends Node {
        setTextureRect() {}
        setSpriteFrame(frame) { this.frame = frame; }
        getTexture() { return this.frame; }
    }

    class Action {
        tag = -1; _duration = 0;
        setTag(tag) { this.tag = tag; }
        getTag() { return this.tag; }
        getTarget() { return this.target; }
        getDuration() { return this._duration; }
        startWithTarget(node) { this.target = node; this.start?.(node); }
        stop() { this.target = null; }
    }
    class Instant extends Action {
        step() { this.update(1); }
        // As in the engine, even before it has run.
        isDone() { return true; }
    }
    class ActionInterval extends Action {
        ctor(duration) { this._duration = duration || 1e-7; }
        startWithTarget(node) { this._elapsed = 0; this._firstTick = true; super.startWithTarget(node); }
        _computeEaseTime(time) { return time; }
        getElapsed() { return this._elapsed; }
        isDone() { return this._elapsed >= this._duration; }
        step(dt) {
            if (this.isStepping) throw new Error("stepped from inside its own step");
            this._elapsed += this._firstTick ? 0 : dt;
            [this._firstTick, this.isStepping] = [false, true];
            this.update(Math.min(1, this._elapsed / this._duration));
            this.isStepping = false;
        }
    }
    function extend(members) {
        const Class = class extends this {
            constructor(...given) { super(); this.ctor?.(...given); }
        };
        Object.assign(Class.prototype, members);
        return Class;
    }
    const Class = Object.assign(class {}, { extend });
    ActionInterval.extend = extend;
    class RepeatForever extends ActionInterval {
        isDone() { return false; }
    }
    class Speed extends Action {}
    class Follow extends Action {}
    const [DelayTime, Blink, FadeTo, TintTo, TintBy, Repeat] = Array.from({ length: 6 }, () => class extends ActionInterval {});

    const make = (Kind, members) => Object.assign(new Kind(), members);
    const instant = (apply) => make(Instant, { update() { apply(this.target); } });
    const interval = (duration, members, Kind = ActionInterval) => make(Kind, { _duration: duration || 1e-7, update() {}, ...members });
    const pair = (first, second) => interval(first._duration + second._duration, {
        _actions: [first, second],
        start() { this._last = -1; },
        update(time) {
            const split = first._duration / this._duration;
            const half = time < split ? 0 : 1;
            if (this._last < 0) first.startWithTarget(this.target);
            if (half > Math.max(0, this._last)) [first.update(1), first.stop(), second.startWithTarget(this.target)];
            else if (half === this._last && this._actions[half].isDone()) return;
            this._actions[half].update(half ? (split === 1 ? 1 : (time - split) / (1 - split)) : time / split);
            this._last = half;
        },
    });
    const padded = (action, other) =>
        (action._duration < other._duration ? pair(action, cc.delayTime(other._duration - action._duration)) : action);
    const together = (one, two) => interval(Math.max(one._duration, two._duration), {
        _one: padded(one, two),
        _two: padded(two, one),
        start(node) { [this._one, this._two].forEach((half) => half.startWithTarget(node)); },
        update(time) { [this._one, this._two].forEach((half) => half.update(time)); },
    });

    const cc = {
        Class, Node, Sprite, ActionInterval, RepeatForever, Speed, Follow, DelayTime, Blink, FadeTo, TintTo, TintBy, Repeat,
        LabelTTF: class {}, ProgressTimer: class {},
        color: (r, g, b) => ({ r, g, b }),
        p: (x, y) => ({ x, y }),
        size: (width, height) => ({ width, height }),
        director: {
            getScheduler: () => ({
                scheduleUpdate: (target) => updates.add(target),
                unscheduleUpdate: (target) => updates.delete(target),
            }),
        },
        spriteFrameCache: { getSpriteFrame: (name) => frames.get(name), addSpriteFrames() {} },
        textureCache: { getTextureForKey() {} },
        AnimationFrame: function (frame) { return frame; },
        Animation: function (pictures, delay, loops) { return { pictures, delay, loops, setRestoreOriginalFrame() {} }; },

        show: () => instant((node) => node.setVisible(true)),
        hide: () => instant((node) => node.setVisible(false)),
        place: (position) => instant((node) => node.setPosition(position)),
        removeSelf: (cleanup) => instant((node) => node.removeFromParent(cleanup)),
        callFunc: instant,
        delayTime: (duration) => interval(duration, {}, DelayTime),
        // The export says what these four show.
        blink: (duration, _times) => interval(duration, {
            _times,
            start(node) { this.wasVisible = node.visible; },
            stop() { this.target.visible = this.wasVisible; },
        }, Blink),
        fadeTo: (duration, _toOpacity) => interval(duration, { _toOpacity, start(node) { this._fromOpacity = node.opacity; } }, FadeTo),
        tintTo: (duration, r, g, b) => interval(duration, { _to: { r, g, b }, start(node) { this._from = node.color; } }, TintTo),
        tintBy: (duration, _deltaR, _deltaG, _deltaB) => interval(duration, {
            _deltaR, _deltaG, _deltaB,
            start(node) { ({ r: this._fromR, g: this._fromG, b: this._fromB } = node.color); },
        }, TintBy),
        moveBy: (duration, delta) => interval(duration, {
            start() { this.time = 0; },
            update(time) { if (this.target) this.target.x += delta.x * (time - this.time); this.time = time; },
        }),
        scaleTo: (duration, scale) => interval(duration, {
            start(node) { this.from = node.scale; },
            update(time) { this.target.scale = this.from + (scale - this.from) * time; },
        }),
        animate: ({ pictures, delay, loops }) => interval(pictures.length * delay * loops, {
            _splitTimes: pictures.map((_, index) => index / pictures.length),
            update(time) {
                const inRound = time < 1 ? (time * loops) % 1 : 1;
                this.target.setSpriteFrame(pictures[this._splitTimes.filter((split) => split <= inRound).length - 1]);
            },
        }),
        targetedAction: (node, action) => interval(action._duration, {
            _action: action,
            start: () => action.startWithTarget(node),
            update: (time) => action.update(time),
        }),
        reverseTime: (action) => interval(action._duration, {
            _other: action,
            start: (node) => action.startWithTarget(node),
            update: (time) => action.update(1 - time),
        }),
        sequence: (...actions) => actions.reduce((first, second) => pair(first, second)),
        spawn: (...actions) => actions.reduce((one, two) => together(one, two)),
        repeat: (action, _times) => interval(action._duration * _times, {
            _innerAction: action, _times, start: (node) => action.startWithTarget(node),
        }, Repeat),
        repeatForever: (action) => make(RepeatForever, {
            _innerAction: action,
            start: (node) => action.startWithTarget(node),
            getInnerAction: () => action,
        }),
        speed: (action, speed) => make(Speed, {
            _innerAction: action,
            start: (node) => action.startWithTarget(node),
            step: (dt) => action.step(dt * speed),
            isDone: () => action.isDone(),
            getSpeed: () => speed,
            setSpeed(given) { speed = given; },
            getInnerAction: () => action,
        }),
        follow: (node) => make(Follow, {
            step() { this.target.x = 480 - node.x; },
            isDone: () => !node.running,
        }),
    };

    function stepActionsOf(node) {
        const stepped = new Set();
        for (let action; (action = node.actions.find((other) => !stepped.has(other)));) {
            stepped.add(action);
            action.step(1 / 60);
            if (!action.isDone()) continue;
            action.stop();
            node.stopAction(action);
        }
    }

    // What the checks need of a game.
    const game = {
        scene: make(Node, { running: true }),
        tick() {
            for (const node of entries) {
                if (!node.paused) stepActionsOf(node);
                if (!node.actions.length) entries.delete(node);
            }
            [...updates].forEach((target) => target.update());
        },
        // Returns what a sprite that shows the frame has as its texture.
        cacheFrame: (name) => frames.set(name, {}).get(name),
        countUpdates: () => updates.size,
    };
    return { cc, game };
})();
