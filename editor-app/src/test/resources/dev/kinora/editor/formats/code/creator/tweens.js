// Stands in for the part of Creator's tween system that exported code uses. `tick` plays one frame.
const { Node, NodeEventType } = require("./nodes.js");

/** The running tweens of each target, in the order in which the targets got their first. */
const entries = new Map();

class Tween {
    #target;
    #tag = -1;
    #length;
    #callback;
    #elapsed;

    constructor(target) { this.#target = target; }
    get running() { return Tween.#of(this.#target).includes(this); }

    update(length, callback) {
        this.#length = length;
        this.#callback = callback;
        return this;
    }

    tag(tag) {
        this.#tag = tag;
        return this;
    }

    start() {
        const target = this.#target;
        if (!entries.has(target)) entries.set(target, { tweens: [], cursor: 0, paused: false });
        entries.get(target).tweens.push(this);
        if (target instanceof Node) {
            target.on(NodeEventType.ACTIVE_CHANGED, Tween.pauseAllByTarget);
            target.on(NodeEventType.NODE_DESTROYED, Tween.stopAllByTarget);
        }
        return this;
    }

    stop() {
        const index = Tween.#of(this.#target).indexOf(this);
        if (index < 0) return this;
        const entry = entries.get(this.#target);
        entry.tweens.splice(index, 1);
        if (entry.cursor >= index) entry.cursor--;
        return this;
    }

    static #of(target) { return entries.get(target)?.tweens ?? []; }
    static getRunningCount(target) { return Tween.#of(target).length; }
    static stopAll() { entries.clear(); }
    static stopAllByTarget(target) { Tween.#of(target).length = 0; }
    static stopAllByTag(tag, target) { Tween.#of(target).filter((one) => one.#tag === tag).forEach((one) => one.stop()); }
    static pauseAllByTarget(target) { if (entries.has(target)) entries.get(target).paused = true; }
    static resumeAllByTarget(target) { if (entries.has(target)) entries.get(target).paused = false; }

    static tick(seconds) {
        for (const [target, entry] of entries) {
            const paused = entry.paused;
            for (entry.cursor = 0; !paused && entry.cursor < entry.tweens.length; entry.cursor++) {
                const next = entry.tweens[entry.cursor];
                next.#elapsed = next.#elapsed === undefined ? 0 : next.#elapsed + seconds;
                next.#callback(target, next.#elapsed / next.#length);
            }
            if (entry.tweens.length === 0) entries.delete(target);
        }
    }
}

function bouncing(t) {
    const [top, floor] = t < 1 / 2.75 ? [0, 0] : t < 2 / 2.75 ? [1.5, 0.75] : t < 2.5 / 2.75 ? [2.25, 0.9375] : [2.625, 0.984375];
    return 7.5625 * (t - top / 2.75) ** 2 + floor;
}

const back = (swing) => (t) => t * t * ((swing + 1) * t - swing);
const halves = (curve) => (t) => (t < 0.5 ? curve(2 * t) / 2 : 1 - curve(2 - 2 * t) / 2);
const easing = {};
Object.entries({
    quad: (t) => t ** 2,
    cubic: (t) => t ** 3,
    quart: (t) => t ** 4,
    quint: (t) => t ** 5,
    sine: (t) => (t === 1 ? 1 : 1 - Math.cos((t * Math.PI) / 2)),
    expo: (t) => (t === 0 ? 0 : 1024 ** (t - 1)),
    circ: (t) => 1 - Math.sqrt(1 - t * t),
    back: back(1.70158),
    bounce: (t) => 1 - bouncing(1 - t),
}).forEach(([name, curve]) => {
    easing[name + "In"] = curve;
    easing[name + "Out"] = (t) => 1 - curve(1 - t);
    easing[name + "InOut"] = halves(name === "back" ? back(1.70158 * 1.525) : curve);
});

module.exports = { Tween, easing, tween: (target) => new Tween(target), tick: Tween.tick };
