//: Color
import { Color } from "cc";

//: easing
import { easing } from "cc";

//: Node
import { Node } from "cc";

//: Renderer
import { Renderer } from "cc";

//: Sprite
import { Sprite } from "cc";

//: SpriteFrame
import { SpriteFrame } from "cc";

//: Tween
import { Tween } from "cc";

//: tween
import { tween } from "cc";

//: UIOpacity
import { UIOpacity } from "cc";

//: UIRenderer
import { UIRenderer } from "cc";

//: UISkew
import { UISkew } from "cc";

//: UITransform
import { UITransform } from "cc";

//: v2
import { v2 } from "cc";

//: v3
import { v3 } from "cc";

//: Vec2
import { Vec2 } from "cc";

//: Vec3
import { Vec3 } from "cc";

//: OnEvent
/** Hears an event: its name, its node, and the value if it reports one. */
export type OnEvent = (name: string, node: Node, value?: number) => void;

//: Pictures
/** Gives the loaded picture for a path or for "atlas.plist#frame.png". */
export type Pictures = (image: string) => SpriteFrame;

//: Curve
type Curve = (t: number) => number;

//: Update
type Update = (t: number) => void;

//: FOREVER
/** For repeat(), since repeatForever() drops the rest of a frame in each round and so drifts. */
const FOREVER = 1e8;

//: nthChild
function nthChild(parent: Node, name: string, number: number): Node {
    return parent.children.filter((child) => child.name === name)[number - 1];
}

//: over
/** A step that reads its node each time it starts. */
function over(
    node: Node,
    duration: number,
    curve: Curve | undefined,
    start: () => Update,
    end?: () => void,
): Tween<Node> {
    let update: Update;
    return tween(node).to(
        duration,
        {},
        {
            onStart: () => {
                update = start();
            },
            onUpdate: (_, ratio = 0) => {
                // The preview's clock starts at a millionth, where a curve may already be below 0.
                const t = duration > 1e-6 ? Math.max(ratio, 1e-6 / duration) : 1;
                update(curve ? curve(t) : t);
            },
            onComplete: end,
        },
    );
}

//: afresh
/** A parallel() remembers that it has ended, and would miss the first frames of each later round. */
function afresh(node: Node, group: Tween<Node>): Tween<Node> {
    type Part = { _actions?: Part[]; _one?: Part; _finished?: boolean };
    const reset = (part?: Part): void => {
        if (part?._finished) part._finished = false;
        if (part) reset(part._one ?? part._actions?.[0]);
    };
    return tween(node)
        .call(() => reset(group as unknown as Part))
        .then(group);
}

//: reportValue
function reportValue(
    node: Node,
    duration: number,
    name: string,
    from: number,
    to: number,
    onEvent?: OnEvent,
    curve?: Curve,
): Tween<Node> {
    return over(node, duration, curve, () => (t) => onEvent?.(name, node, from + (to - from) * t));
}

//: removeAndStop
function removeAndStop(node: Node): void {
    if (!node.parent) return;
    node.removeFromParent();
    node.walk((each) => Tween.stopAllByTarget(each));
}

//: at
/** Points are measured from the parent's corner, but Creator's positions from its anchor. */
function at(node: Node, point: Readonly<Vec2>): Vec3 {
    const box = node.parent?.getComponent(UITransform);
    const position = v3(point.x, point.y, node.position.z);
    return box
        ? position.subtract3f(box.anchorX * box.width, box.anchorY * box.height, 0)
        : position;
}

//: wayTo
function wayTo(node: Node, point: Readonly<Vec2>): Vec2 {
    const goal = at(node, point);
    return v2(goal.x - node.position.x, goal.y - node.position.y);
}

//: along
/** Keeps what else moves the node meanwhile, so that moves add up, as to() and by() do not. */
function along(node: Node, offset: (t: number, axis: "x" | "y") => number): Update {
    const done = v2();
    return (t) => {
        const x = offset(t, "x");
        const y = offset(t, "y");
        node.setPosition(
            node.position.x + x - done.x,
            node.position.y + y - done.y,
            node.position.z,
        );
        done.set(x, y);
    };
}

//: moveBy
function moveBy(node: Node, duration: number, delta: Vec2, curve?: Curve): Tween<Node> {
    return over(node, duration, curve, () => along(node, (t, axis) => delta[axis] * t));
}

//: moveTo
function moveTo(node: Node, duration: number, point: Vec2, curve?: Curve): Tween<Node> {
    return over(node, duration, curve, () => {
        const delta = wayTo(node, point);
        return along(node, (t, axis) => delta[axis] * t);
    });
}

//: hops
function hops(node: Node, delta: Vec2, height: number, jumps: number): Update {
    return along(node, (t, axis) => {
        const hop = (t * jumps) % 1;
        return delta[axis] * t + (axis === "y" ? height * 4 * hop * (1 - hop) : 0);
    });
}

//: jumpBy
function jumpBy(
    node: Node,
    duration: number,
    delta: Vec2,
    height: number,
    jumps: number,
    curve?: Curve,
): Tween<Node> {
    return over(node, duration, curve, () => hops(node, delta, height, jumps));
}

//: jumpTo
function jumpTo(
    node: Node,
    duration: number,
    point: Vec2,
    height: number,
    jumps: number,
    curve?: Curve,
): Tween<Node> {
    return over(node, duration, curve, () => hops(node, wayTo(node, point), height, jumps));
}

//: cubic
function cubic(a: number, b: number, c: number, d: number, t: number): number {
    const u = 1 - t;
    return u * u * u * a + 3 * t * u * u * b + 3 * t * t * u * c + t * t * t * d;
}

//: bezierBy
function bezierBy(
    node: Node,
    duration: number,
    control1: Vec2,
    control2: Vec2,
    end: Vec2,
    curve?: Curve,
): Tween<Node> {
    return over(node, duration, curve, () =>
        along(node, (t, axis) => cubic(0, control1[axis], control2[axis], end[axis], t)),
    );
}

//: bezierTo
function bezierTo(
    node: Node,
    duration: number,
    control1: Vec2,
    control2: Vec2,
    end: Vec2,
    curve?: Curve,
): Tween<Node> {
    return over(node, duration, curve, () => {
        const [b, c, d] = [control1, control2, end].map((point) => wayTo(node, point));
        return along(node, (t, axis) => cubic(0, b[axis], c[axis], d[axis], t));
    });
}

//: through
/** A cardinal spline through points that are measured from a base. */
function through(node: Node, base: Vec3, points: Vec2[], tension: number): Update {
    const last = node.position.clone();
    const pushed = v3();
    const end = points.length - 1;
    return (t) => {
        const index = Math.trunc(t * end);
        const u = t * end - index;
        const blend = u * u * (3 - 2 * u);
        const leaving = ((1 - tension) / 2) * u * (1 - u) * (1 - u);
        const arriving = ((1 - tension) / 2) * u * u * (1 - u);
        const wasPushed = !last.strictEquals(node.position);
        pushed.add(node.position).subtract(last);
        last.set(base);
        [-leaving, 1 - blend + arriving, blend + leaving, -arriving].forEach((weight, near) => {
            const point = points[Math.max(0, Math.min(end, index + near - 1))];
            last.add3f(point.x * weight, point.y * weight, 0);
        });
        node.setPosition(wasPushed ? last.add(pushed) : last);
        last.set(node.position);
    };
}

//: splineBy
function splineBy(
    node: Node,
    duration: number,
    points: Vec2[],
    tension: number,
    curve?: Curve,
): Tween<Node> {
    return over(node, duration, curve, () => through(node, node.position.clone(), points, tension));
}

//: splineTo
function splineTo(
    node: Node,
    duration: number,
    points: Vec2[],
    tension: number,
    curve?: Curve,
): Tween<Node> {
    return over(node, duration, curve, () => through(node, at(node, v2()), points, tension));
}

//: follow
/** Keeps the leader mid-view until it is removed. Bounds are x, y, width and height. */
function follow(node: Node, leader: Node, view: Vec2, bounds?: number[]): Tween<Node> {
    const limited = (offset: number, from: number, spare: number) =>
        (spare > 0 ? spare / 2 : Math.max(spare, Math.min(0, offset + from))) - from;
    let corner = at(leader, v2());
    return tween(node).updateUntil(() => {
        if (!leader.isValid) return true;
        if (leader.parent) corner = at(leader, v2());
        const point = v2(
            corner.x + view.x / 2 - leader.position.x,
            corner.y + view.y / 2 - leader.position.y,
        );
        if (bounds) {
            if (bounds[2] <= view.x && bounds[3] <= view.y) return !leader.activeInHierarchy;
            point.set(
                limited(point.x, bounds[0], view.x - bounds[2]),
                limited(point.y, bounds[1], view.y - bounds[3]),
            );
        }
        node.setPosition(at(node, point));
        return !leader.activeInHierarchy;
    });
}

//: shortWay
function shortWay(degrees: number): number {
    return degrees > 180 ? degrees - 360 : degrees < -180 ? degrees + 360 : degrees;
}

//: rotateBy
function rotateBy(node: Node, duration: number, angle: number, curve?: Curve): Tween<Node> {
    return over(node, duration, curve, () => {
        const from = node.angle;
        return (t) => {
            node.angle = from + angle * t;
        };
    });
}

//: rotateTo
/** Turns the short way, as to() does not. */
function rotateTo(node: Node, duration: number, angle: number, curve?: Curve): Tween<Node> {
    return over(node, duration, curve, () => {
        const from = node.angle % 360;
        return (t) => {
            node.angle = from + shortWay(angle - from) * t;
        };
    });
}

//: scaling
function scaling(node: Node, x: number, y: number): Update {
    const from = node.scale.clone();
    return (t) => node.setScale(from.x + (x - from.x) * t, from.y + (y - from.y) * t, from.z);
}

//: scaleBy
/** Multiplies, where by() adds. */
function scaleBy(node: Node, duration: number, x: number, y: number, curve?: Curve): Tween<Node> {
    return over(node, duration, curve, () => scaling(node, node.scale.x * x, node.scale.y * y));
}

//: scaleTo
function scaleTo(node: Node, duration: number, x: number, y: number, curve?: Curve): Tween<Node> {
    return over(node, duration, curve, () => scaling(node, x, y));
}

//: skewOf
/** Needs Creator 3.8.6. */
function skewOf(node: Node): UISkew {
    return node.getComponent(UISkew) ?? node.addComponent(UISkew);
}

//: skewBy
function skewBy(node: Node, duration: number, angles: Vec2, curve?: Curve): Tween<Node> {
    return over(node, duration, curve, () => {
        const skew = skewOf(node);
        const from = v2(skew.x % 180, skew.y % 360);
        return (t) => skew.setSkew(from.x + angles.x * t, from.y + angles.y * t);
    });
}

//: skewTo
function skewTo(node: Node, duration: number, angles: Vec2, curve?: Curve): Tween<Node> {
    return over(node, duration, curve, () => {
        const skew = skewOf(node);
        const from = v2(skew.x % 180, skew.y % 360);
        return (t) =>
            skew.setSkew(
                from.x + shortWay(angles.x - from.x) * t,
                from.y + shortWay(angles.y - from.y) * t,
            );
    });
}

//: boxOf
function boxOf(node: Node): UITransform {
    return node.getComponent(UITransform) ?? node.addComponent(UITransform);
}

//: resize
/** The children keep their distance from the bottom-left corner. */
function resize(node: Node, width: number, height: number): void {
    const box = boxOf(node);
    const shift = v3((box.width - width) * box.anchorX, (box.height - height) * box.anchorY, 0);
    node.children.forEach((child) => child.setPosition(child.position.clone().add(shift)));
    box.setContentSize(width, height);
}

//: resizeBy
function resizeBy(node: Node, duration: number, delta: Vec2, curve?: Curve): Tween<Node> {
    return over(node, duration, curve, () => {
        const { width, height } = boxOf(node);
        return (t) => resize(node, width + delta.x * t, height + delta.y * t);
    });
}

//: resizeTo
function resizeTo(node: Node, duration: number, size: Vec2, curve?: Curve): Tween<Node> {
    return over(node, duration, curve, () => {
        const { width, height } = boxOf(node);
        return (t) => resize(node, width + (size.x - width) * t, height + (size.y - height) * t);
    });
}

//: channel
/** A colour channel as the preview has it: a whole number, which wraps round past 255. */
function channel(from: number, change: number, t: number): number {
    return Math.fround(from + change * t) & 255;
}

//: fadeTo
function fadeTo(node: Node, duration: number, opacity: number, curve?: Curve): Tween<Node> {
    return over(node, duration, curve, () => {
        const fade = node.getComponent(UIOpacity) ?? node.addComponent(UIOpacity);
        const from = fade.opacity;
        return (t) => {
            fade.opacity = channel(from, opacity - from, t);
        };
    });
}

//: tinting
/** Leaves alpha alone. A node that draws nothing has no colour. */
function tinting(node: Node, changeOf: (from: Readonly<Color>) => number[]): Update {
    const renderer = node.getComponent(UIRenderer);
    if (!renderer) return () => {};
    const from = renderer.color.clone();
    const [red, green, blue] = changeOf(from);
    return (t) => {
        renderer.color = new Color(
            channel(from.r, red, t),
            channel(from.g, green, t),
            channel(from.b, blue, t),
            renderer.color.a,
        );
    };
}

//: tintBy
function tintBy(
    node: Node,
    duration: number,
    red: number,
    green: number,
    blue: number,
    curve?: Curve,
): Tween<Node> {
    return over(node, duration, curve, () => tinting(node, () => [red, green, blue]));
}

//: tintTo
function tintTo(
    node: Node,
    duration: number,
    red: number,
    green: number,
    blue: number,
    curve?: Curve,
): Tween<Node> {
    return over(node, duration, curve, () =>
        tinting(node, (from) => [red - from.r, green - from.g, blue - from.b]),
    );
}

//: isVisible
function isVisible(node: Node): boolean {
    return node.getComponentsInChildren(Renderer).some((renderer) => renderer.enabled);
}

//: setVisible
/** As show() and hide() do. Making the node inactive would pause its tweens. */
function setVisible(node: Node, visible: boolean): void {
    node.getComponentsInChildren(Renderer).forEach((renderer) => {
        renderer.enabled = visible;
    });
}

//: blink
function blink(node: Node, duration: number, times: number, curve?: Curve): Tween<Node> {
    let wasVisible = true;
    return over(
        node,
        duration,
        curve,
        () => {
            wasVisible = isVisible(node);
            return (t) => setVisible(node, (t * times) % 1 > 0.5);
        },
        () => setVisible(node, wasVisible),
    );
}

//: flipped
/** Other sprites may share a picture, so a copy is flipped. */
function flipped(picture: SpriteFrame, x: boolean, y: boolean): SpriteFrame {
    if (picture.flipUVX === x && picture.flipUVY === y) return picture;
    const copy = picture.clone();
    copy.flipUVX = x;
    copy.flipUVY = y;
    return copy;
}

//: flipX
function flipX(node: Node, flip: boolean): void {
    const sprite = node.getComponent(Sprite)!;
    if (sprite.spriteFrame)
        sprite.spriteFrame = flipped(sprite.spriteFrame, flip, sprite.spriteFrame.flipUVY);
}

//: flipY
function flipY(node: Node, flip: boolean): void {
    const sprite = node.getComponent(Sprite)!;
    if (sprite.spriteFrame)
        sprite.spriteFrame = flipped(sprite.spriteFrame, sprite.spriteFrame.flipUVX, flip);
}

//: animateFrames
/** Each frame is a picture, or a picture and for how many times the delay it is shown. */
function animateFrames(
    node: Node,
    frames: (SpriteFrame | [SpriteFrame, number])[],
    delay: number,
    loops = 1,
    restore = false,
    curve?: Curve,
): Tween<Node> {
    const sprite = node.getComponent(Sprite)!;
    const display = (picture: SpriteFrame) => {
        sprite.sizeMode = Sprite.SizeMode.CUSTOM;
        sprite.trim = false;
        sprite.spriteFrame = flipped(
            picture,
            !!sprite.spriteFrame?.flipUVX,
            !!sprite.spriteFrame?.flipUVY,
        );
        resize(node, picture.originalSize.width, picture.originalSize.height);
    };
    let units = 0;
    const steps = frames.map((frame) => {
        const [picture, length] = Array.isArray(frame) ? frame : [frame, 1];
        units += length;
        return { picture, start: units - length };
    });
    let original: SpriteFrame | null = null;
    return over(
        node,
        units * delay * loops,
        curve,
        () => {
            original = sprite.spriteFrame;
            let next = 0;
            let loop = 0;
            return (t) => {
                if (t < 1 && Math.trunc(t * loops) > loop) [next, loop] = [0, loop + 1];
                const share = t < 1 ? (t * loops) % 1 : t;
                while (next < steps.length && steps[next].start <= share * units)
                    display(steps[next++].picture);
            };
        },
        () => {
            if (restore && original) display(original);
        },
    );
}

//: filling
/** A radial fill runs clockwise if its range is negative. */
function filling(node: Node, clockwise: boolean, to: number, from?: number): Update {
    const sprite = node.getComponent(Sprite)!;
    const first = from ?? Math.abs(sprite.fillRange) * 100;
    return (t) => {
        sprite.fillRange =
            Math.max(0, Math.min(1, (first + (to - first) * t) / 100)) * (clockwise ? -1 : 1);
    };
}

//: progressTo
function progressTo(
    node: Node,
    duration: number,
    percent: number,
    clockwise: boolean,
    curve?: Curve,
): Tween<Node> {
    return over(node, duration, curve, () => filling(node, clockwise, percent));
}

//: progressFromTo
function progressFromTo(
    node: Node,
    duration: number,
    from: number,
    to: number,
    clockwise: boolean,
    curve?: Curve,
): Tween<Node> {
    return over(node, duration, curve, () => filling(node, clockwise, to, from));
}

//: compose
/** One curve after another. */
function compose(...curves: Curve[]): Curve {
    return (t) => curves.reduce((time, curve) => curve(time), t);
}

//: backwards
function backwards(t: number): number {
    return 1 - t;
}

//: exponentialIn
function exponentialIn(t: number): number {
    return t === 0 ? 0 : 2 ** (10 * (t - 1)) - 0.001;
}

//: wobble
/** Creator's own elastic curves have a fixed period. */
function wobble(x: number, period: number, decay: number): number {
    return 2 ** (decay * x) * Math.sin(((x - period / 4) * Math.PI * 2) / period);
}

//: elasticIn
function elasticIn(period: number): Curve {
    return (t) => (t === 0 || t === 1 ? t : -wobble(t - 1, period, 10));
}

//: elasticOut
function elasticOut(period: number): Curve {
    return (t) => (t === 0 || t === 1 ? t : wobble(t, period, -10) + 1);
}

//: elasticInOut
function elasticInOut(period: number): Curve {
    const length = period || 0.45;
    return (t) => {
        if (t === 0 || t === 1) return t;
        return t < 0.5
            ? -wobble(2 * t - 1, length, 10) / 2
            : wobble(2 * t - 1, length, -10) / 2 + 1;
    };
}

//: rateIn
function rateIn(rate: number): Curve {
    return (t) => t ** rate;
}

//: rateOut
function rateOut(rate: number): Curve {
    return (t) => t ** (1 / rate);
}

//: rateInOut
function rateInOut(rate: number): Curve {
    return (t) => (t < 0.5 ? (2 * t) ** rate / 2 : 1 - (2 - 2 * t) ** rate / 2);
}

//: bezier
/** Four heights, not two handles. */
function bezier(a: number, b: number, c: number, d: number): Curve {
    return (t) => cubic(a, b, c, d, t);
}

//: cubicBezier
/** As in CSS, and continued along its tangents beyond its ends. */
function cubicBezier(x1: number, y1: number, x2: number, y2: number): Curve {
    return (t) => {
        if (t <= 0) return t * (x1 > 0 ? y1 / x1 : x2 > 0 ? y2 / x2 : 0);
        if (t >= 1)
            return 1 + (t - 1) * (x2 < 1 ? (1 - y2) / (1 - x2) : x1 < 1 ? (1 - y1) / (1 - x1) : 0);
        let p = 0.5;
        for (let step = 0.25; step > 1e-9; step /= 2)
            p += cubic(0, x1, x2, 1, p) < t ? step : -step;
        return cubic(0, y1, y2, 1, p);
    };
}
