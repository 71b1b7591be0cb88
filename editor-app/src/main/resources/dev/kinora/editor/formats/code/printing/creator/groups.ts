//: Update
type Update = (t: number) => void;

//: over
class Change extends Motion {
    private change!: Update;

    constructor(
        duration: number,
        private readonly begin: (node: Node) => Update,
        private readonly end?: (node: Node) => void,
    ) {
        super(duration);
    }

    start(node: Node, track?: Track): void {
        super.start(node, track);
        this.change = this.begin(node);
    }

    update(t: number): void {
        if (!this.isCutOff()) this.change(t);
    }

    stop(): void {
        if (!this.isCutOff()) this.end?.(this.node);
    }
}

/** A motion that reads its node each time it starts. */
function over(duration: number, begin: (node: Node) => Update, end?: (node: Node) => void): Motion {
    return new Change(duration, begin, end);
}

//: instant
class Instant extends Motion {
    constructor(private readonly effect: (node: Node, track: Track) => void) {
        super(0);
        this.duration = 0;
    }

    update(): void {
        this.done = true;
        if (!this.isCutOff()) this.effect(this.node, this.track!);
    }

    step(): void {
        this.update();
    }
}

function instant(effect: (node: Node, track: Track) => void): Motion {
    return new Instant(effect);
}

//: nothing
function nothing(): Motion {
    return instant(() => {});
}

//: delay
function delay(duration: number): Motion {
    return new Motion(duration);
}

//: sequence
class Pair extends Motion {
    private readonly split: number;
    private current?: Motion;

    constructor(
        private readonly first: Motion,
        private readonly second: Motion,
    ) {
        super(first.duration + second.duration);
        this.split = first.duration > 0 ? f32(first.duration / this.duration) : 0;
    }

    start(node: Node, track?: Track): void {
        super.start(node, track);
        this.current = undefined;
    }

    update(t: number): void {
        const { first, second, split } = this;
        const next = t < split ? first : second;
        if (next === this.current && next.done) return;
        if (next === second && !this.current) {
            this.current = first;
            first.start(this.node, this.track);
        }
        if (next !== this.current) {
            this.current?.update(this.current === first ? 1 : 0);
            this.current?.stop();
            next.start(this.node, this.track);
        }
        if (next === first) first.update(split === 0 ? 1 : f32(t / split));
        else second.update(split === 1 ? 1 : f32(f32(t - split) / f32(1 - split)));
        this.current = next;
    }

    stop(): void {
        this.current?.stop();
    }
}

function sequence(...steps: Motion[]): Motion {
    if (steps.length === 1) steps.push(nothing());
    return steps.reduce((all, step) => new Pair(all, step));
}

//: Group
/** Passes each call on to its parts. */
class Group extends Motion {
    constructor(
        duration: number,
        private readonly parts: Motion[],
        private readonly curve?: Curve,
        private readonly other?: Node,
    ) {
        super(duration);
    }

    start(node: Node, track?: Track): void {
        super.start(this.other ?? node, track);
        for (const part of this.parts) part.start(this.node, track);
    }

    update(t: number): void {
        for (const part of this.parts) part.update(this.curve ? f32(this.curve(t)) : t);
    }

    stop(): void {
        for (const part of this.parts) part.stop();
    }
}

//: parallel
function parallel(...parts: Motion[]): Motion {
    if (parts.length === 1) parts.push(nothing());
    return parts.reduce((all, part) => {
        const length = Math.max(all.duration, part.duration);
        const padded = (one: Motion) =>
            one.duration < length ? sequence(one, delay(length - one.duration)) : one;
        return new Group(length, [padded(all), padded(part)]);
    });
}

//: ease
function ease(curve: Curve, motion: Motion): Motion {
    return new Group(motion.duration, [motion], curve);
}

//: reverseTime
function reverseTime(motion: Motion): Motion {
    return ease((t) => 1 - t, motion);
}

//: targeting
function targeting(other: Node, motion: Motion): Motion {
    return new Group(motion.duration, [motion], undefined, other);
}

//: repeat
class Repeat extends Group {
    private rounds = 0;

    constructor(
        private readonly times: number,
        private readonly body: Motion,
    ) {
        super(body.duration * times, [body]);
    }

    start(node: Node, track?: Track): void {
        super.start(node, track);
        this.rounds = 0;
        this.done = this.times === 0;
    }

    update(t: number): void {
        const { body, times } = this;
        const round = f32(body.duration / this.duration);
        const next = () => f32(round * (this.rounds + 1));
        if (this.rounds > 0 && this.done) return;
        if (t < next()) return body.update(f32(t * times) % 1);
        for (; t >= next() && this.rounds < times; this.rounds++) {
            body.update(1);
            body.stop();
            body.start(this.node, this.track);
        }
        // Rounding can put the end of the last round just past 1.
        if (Math.abs(t - 1) < 2 ** -23 && this.rounds < times) {
            body.update(1);
            this.rounds++;
        }
        this.done = this.rounds === times;
        if (body.duration === 0) return;
        if (this.done) body.stop();
        else body.update(f32(t - f32(next() - round)));
    }
}

function repeat(times: number, body: Motion): Motion {
    return new Repeat(Math.trunc(times), body);
}

//: forever
/** Unlike repeatForever(), this gives the rest of a frame to the next round. */
function forever(body: Motion): Motion {
    const loop = new (class extends Group {
        step(delta: number): void {
            body.step(delta);
            if (!body.done) return;
            this.endless = true;
            const left = f32(body.elapsed - body.duration);
            body.start(this.node, this.track);
            body.step(0);
            body.step(left > body.duration ? left % body.duration : left);
        }
    })(body.duration, [body]);
    loop.endless = true;
    return loop;
}

//: mayStop
/** A loop that may stop itself, so that finish() waits for its first round. */
function mayStop(loop: Motion): Motion {
    loop.endless = false;
    return loop;
}

//: timeScale
function timeScale(speed: number, motion: Motion): Motion {
    const scaled = new Group(motion.duration, [motion]);
    scaled.endless = motion.endless || speed <= 0;
    scaled.step = (delta) => {
        motion.step(f32(delta * f32(speed)));
        scaled.done = motion.done;
        scaled.endless ||= motion.endless;
    };
    return scaled;
}
