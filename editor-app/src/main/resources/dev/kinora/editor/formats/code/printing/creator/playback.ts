//: f32
/** The preview keeps time in 32-bit floats, whose rounding decides on which frame a step starts. */
const f32 = Math.fround;

//: Motion
const TINY = f32(1e-6);

/** An action that can be set to any share of its length, so no time is lost between steps. */
class Motion {
    duration: number;
    elapsed = 0;
    done = false;
    endless = false;
    protected node!: Node;
    protected track?: Track;
    private ticked = false;

    constructor(duration: number) {
        this.duration = Math.abs(f32(duration)) <= TINY ? TINY : f32(duration);
    }

    start(node: Node, track?: Track): void {
        this.node = node;
        this.track = track;
        this.ticked = this.done = false;
    }

    update(_t: number): void {}

    stop(): void {}

    /** The time before the first tick does not count. */
    step(delta: number): void {
        this.elapsed = this.ticked ? f32(this.elapsed + delta) : TINY;
        this.ticked = true;
        this.update(Math.max(0, Math.min(1, f32(this.elapsed / this.duration))));
        this.done = this.elapsed >= this.duration;
    }

    willEnd(): boolean {
        return !this.endless;
    }

    /** Whether an event has stopped the play part way through a step. */
    protected isCutOff(): boolean {
        return !!this.track?.playback.stopped;
    }
}

//: Playback
/** One play of an animation. It plays on if you drop this, and any call is safe at any time. */
export interface Playback {
    isRunning(): boolean;
    /** Leaves the nodes as they are. No event or end is reported afterwards. */
    stop(): void;
    /** Goes to the end pose, fires the events on the way, and stops what is endless. */
    finish(): void;
    pause(): void;
    resume(): void;
    isPaused(): boolean;
    setSpeed(speed: number): void;
    getSpeed(): number;
    /** Calls back once, when the play reaches its end. Not if the game destroys its nodes or stops its tweens. */
    onEnd(listener: () => void): Playback;
}

//: Play
/** A motion on a node, and the tween that steps it. */
type Track = { playback: Play; node: Node; motion: Motion; tag: number; clock: Tween };

const FINE_STEPS = 20000;
const playsOnNodes = new WeakMap<Node, Set<Play>>();

/** A tween that only passes on each frame's time. */
function clockFor(target: object, tick: (delta: number) => void): Tween {
    const length = 2 ** 30;
    let last = 0;
    return tween(target).update(length, (_, ratio) => {
        const delta = (ratio - last) * length;
        last = ratio;
        tick(f32(delta));
    });
}

class Play implements Playback {
    tracks: Track[] = [];
    removed = new WeakSet<Node>();
    stopped = false;
    finishing = false;
    /** Whether it came to its end by its own actions, or has had none. */
    complete = true;
    private listeners: (() => void)[] = [];
    private speed = 1;
    private paused = false;
    private stepping = false;

    static on(node: Node): Play[] {
        return Array.from(playsOnNodes.get(node) ?? []);
    }

    static stopAllOn(node: Node): void {
        for (const play of Play.on(node)) {
            if (play.tracks.some((track) => track.node === node && track.clock.running)) play.stop();
        }
    }

    isRunning(): boolean {
        return this.tracks.some((track) => track.clock.running);
    }

    stop(): void {
        this.stopped = true;
        this.listeners = [];
        this.tracks.forEach((track) => track.clock.stop());
        this.settle();
    }

    finish(): void {
        this.finishing = true;
        this.settle();
    }

    pause(): void {
        this.paused = true;
    }

    resume(): void {
        this.paused = false;
    }

    isPaused(): boolean {
        return this.paused;
    }

    setSpeed(speed: number): void {
        this.speed = speed > 0 ? speed : 0;
    }

    getSpeed(): number {
        return this.speed;
    }

    onEnd(listener: () => void): Playback {
        if (!this.stopped) this.listeners.push(listener);
        this.settle();
        return this;
    }

    need(node: Node | null | undefined, path: string, type?: new () => Component): Node {
        if (!isFound(node, path, type)) this.stopped = true;
        return node!;
    }

    needPicture(picture: unknown, image: string): void {
        if (!isLoaded(picture, image)) this.stopped = true;
    }

    failed(): boolean {
        return this.stopped;
    }

    run(node: Node, motion: Motion, tag = -1): void {
        const clock = clockFor(node, (delta) => {
            if (!this.paused) this.step(track, f32(delta * this.speed));
            if (this.finishing || !clock.running) this.settle();
        });
        const track: Track = { playback: this, node, motion, tag, clock: clock.tag(tag).start() };
        this.complete = false;
        // Creator steps node by node, and finish() must keep that order.
        const last = this.tracks.map((other) => other.node).lastIndexOf(node);
        this.tracks.splice(last < 0 ? this.tracks.length : last + 1, 0, track);
        Play.on(node).forEach((other) => other !== this && other.forgetEnded());
        playsOnNodes.set(node, (playsOnNodes.get(node) ?? new Set<Play>()).add(this));
        motion.start(node, track);
    }

    /** Does what must wait for the end of a step. */
    settle(): void {
        if (this.stepping) return;
        if (this.finishing) this.runToEnd();
        this.forgetEnded();
        if (this.tracks.length > 0) return;
        if (!this.complete) this.listeners = [];
        while (this.listeners.length > 0) this.listeners.shift()!();
    }

    private step({ motion, clock }: Track, delta: number): void {
        if (!clock.running) return;
        this.stepping = true;
        try {
            motion.step(delta);
        } finally {
            this.stepping = false;
        }
        if (!motion.done || !clock.running) return;
        motion.stop();
        this.end(clock);
    }

    private end(clock: Tween): void {
        clock.stop();
        this.complete = !this.isRunning();
    }

    private runToEnd(): void {
        for (let step = 0; step < FINE_STEPS + 64 && this.canEnd(); step++) {
            const delta = f32(1 / 60) * 2 ** Math.max(0, step - FINE_STEPS);
            for (let index = 0; index < this.tracks.length; index++) {
                const track = this.tracks[index];
                this.step(track, delta);
                index = this.tracks.indexOf(track, index);
            }
            this.forgetEnded();
        }
        this.tracks.forEach(({ clock }) => clock.running && this.end(clock));
    }

    /** Drops the tracks of the nodes that the play has removed, since they would never go on. */
    private canEnd(): boolean {
        const topOf = (node: Node): Node => (node.parent ? topOf(node.parent) : node);
        for (const { node, clock } of this.tracks) {
            if (clock.running && this.removed.has(topOf(node))) this.end(clock);
        }
        return this.tracks.some(({ motion, clock }) => clock.running && motion.willEnd());
    }

    private forgetEnded(): void {
        if (this.stepping || this.tracks.every((track) => track.clock.running)) return;
        this.tracks.forEach((track) => playsOnNodes.get(track.node)?.delete(this));
        this.tracks = this.tracks.filter((track) => track.clock.running);
        this.tracks.forEach((track) => playsOnNodes.get(track.node)?.add(this));
    }
}

//: showNow
/** Puts a node where a motion ends. */
function showNow(node: Node, motion: Motion): void {
    motion.start(node);
    motion.update(1);
    motion.stop();
}
