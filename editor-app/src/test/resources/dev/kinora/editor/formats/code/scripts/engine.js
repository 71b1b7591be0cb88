// A stand-in for Cocos2d-JS that plays a few actions.
"use strict";

const { cc, game } = (() => {
    // The nodes that have actions, in the action manager's order.
    const entries = new Set();
    const updates = new Set();
    const frames = new Map();

    class Node {
        x = 0; scale = 1; visible = true; running = false; children = []; actions = [];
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
        tag = -1; duration = 0;
        setTag(tag) { this.tag = tag; }
        getTag() { return this.tag; }
        getTarget() { return this.target; }
        getDuration() { return this.duration; }
        startWithTarget(node) { this.target = node; this.start?.(node); }
        stop() { this.target = null; }
    }
    class Instant extends Action {
        step() { this.update(1); }
        // As in the engine, even before it has run.
        isDone() { return true; }
    }
    class ActionInterval extends Action {
        ctor(duration) { this.duration = duration || 1e-7; }
        startWithTarget(node) { this.elapsed = 0; this.isFirst = true; super.startWithTarget(node); }
        getElapsed() { return this.elapsed; }
        isDone() { return this.elapsed >= this.duration; }
        step(dt) {
            if (this.isStepping) throw new Error("stepped from inside its own step");
            this.elapsed += this.isFirst ? 0 : dt;
            [this.isFirst, this.isStepping] = [false, true];
            this.update(Math.min(1, this.elapsed / this.duration));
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

    const make = (Kind, members) => Object.assign(new Kind(), members);
    const instant = (apply) => make(Instant, { update() { apply(this.target); } });
    const interval = (duration, members) => make(ActionInterval, { duration: duration || 1e-7, update() {}, ...members });

    const cc = {
        Class, Node, Sprite, ActionInterval, RepeatForever, Speed, Follow,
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
        Animation: function (pictures, delay) { return { pictures, delay, setRestoreOriginalFrame() {} }; },

        show: () => instant((node) => node.setVisible(true)),
        hide: () => instant((node) => node.setVisible(false)),
        place: (position) => instant((node) => node.setPosition(position)),
        removeSelf: (cleanup) => instant((node) => node.removeFromParent(cleanup)),
        callFunc: instant,
        delayTime: interval,
        moveBy: (duration, delta) => interval(duration, {
            start() { this.time = 0; },
            update(time) { this.target.x += delta.x * (time - this.time); this.time = time; },
        }),
        scaleTo: (duration, scale) => interval(duration, {
            start(node) { this.from = node.scale; },
            update(time) { this.target.scale = this.from + (scale - this.from) * time; },
        }),
        animate: ({ pictures, delay }) => interval(pictures.length * delay, {
            update(time) { this.target.setSpriteFrame(pictures[Math.max(0, Math.ceil(time * pictures.length) - 1)]); },
        }),
        targetedAction: (node, action) => interval(action.duration, {
            start: () => action.startWithTarget(node),
            update: (time) => action.update(time),
        }),
        sequence: (...actions) => interval(actions.reduce((sum, action) => sum + action.duration, 0), {
            start() { [this.index, this.started, this.spent] = [0, -1, 0]; },
            update(time) {
                for (; this.index < actions.length; this.spent += actions[this.index++].duration) {
                    const [action, past] = [actions[this.index], time * this.duration - this.spent];
                    if (this.started < this.index) action.startWithTarget(this.target);
                    this.started = this.index;
                    if (time < 1 && past < action.duration) return action.update(Math.max(0, past) / action.duration);
                    action.update(1);
                }
            },
        }),
        repeatForever: (action) => make(RepeatForever, {
            start: (node) => action.startWithTarget(node),
            getInnerAction: () => action,
        }),
        speed: (action, speed) => make(Speed, {
            start: (node) => action.startWithTarget(node),
            step: (dt) => action.step(dt * speed),
            isDone: () => action.isDone(),
            getSpeed: () => speed,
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
