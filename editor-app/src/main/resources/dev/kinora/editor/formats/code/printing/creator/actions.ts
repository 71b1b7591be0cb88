//: fireEvent
function fireEvent(name: string, onEvent?: OnEvent): Motion {
    return instant((node) => onEvent?.(name, node));
}

//: reportValue
function reportValue(duration: number, name: string, from: number, to: number, onEvent?: OnEvent): Motion {
    return over(duration, (node) => (t) => onEvent?.(name, node, from + (to - from) * t));
}

//: runAction
function runAction(make: () => Motion, tag?: number): Motion {
    return instant((node, track) => {
        const motion = make();
        // Or finish() would wait for ever on what a loop keeps starting.
        if (track.playback.finishing && track.motion.endless) motion.endless = true;
        track.playback.run(node, motion, tag);
    });
}

//: stopTweens
/** Stops another node's tracks singly, as emptying it at once makes Creator skip a node's frame. */
function stopTweens(node: Node, by: Track, tag?: number): void {
    const plays = Play.on(node);
    const wasRunning = by.playback.isRunning();
    for (const play of node === by.node ? [] : plays) {
        for (const track of play.tracks) {
            if (track.node === node && (tag ?? track.tag) === track.tag) track.clock.stop();
        }
    }
    if (tag !== undefined) Tween.stopAllByTag(tag, node);
    else if (Tween.getRunningCount(node) > 0) Tween.stopAllByTarget(node);
    if (wasRunning) by.playback.complete = !by.playback.isRunning();
    plays.forEach((play) => play.settle());
}

//: stopActions
function stopActions(tag?: number): Motion {
    return instant((node, track) => stopTweens(node, track, tag));
}

//: removeSelf
function removeSelf(): Motion {
    return instant((node, track) => {
        if (node.parent) track.playback.removed.add(node);
        node.removeFromParent();
    });
}

//: removeAndStop
function removeAndStop(): Motion {
    return instant((node, track) => {
        if (!node.parent) return;
        node.removeFromParent();
        node.walk((each) => stopTweens(each, track));
    });
}

//: shortWay
function shortWay(degrees: number): number {
    return degrees > 180 ? degrees - 360 : degrees < -180 ? degrees + 360 : degrees;
}

//: rotateBy
function rotateBy(duration: number, angle: number): Motion {
    return over(duration, (node) => {
        const from = node.angle;
        return (t) => (node.angle = from + angle * t);
    });
}

//: rotateTo
/** Turns the short way, as to() does not. */
function rotateTo(duration: number, angle: number): Motion {
    return over(duration, (node) => {
        const from = node.angle % 360;
        return (t) => (node.angle = from + shortWay(angle - from) * t);
    });
}

//: scaling
function scaling(node: Node, x: number, y: number): Update {
    const from = node.scale.clone();
    return (t) => node.setScale(from.x + (x - from.x) * t, from.y + (y - from.y) * t, from.z);
}

//: scaleBy
/** Multiplies, where by() adds. */
function scaleBy(duration: number, x: number, y: number): Motion {
    return over(duration, (node) => scaling(node, node.scale.x * x, node.scale.y * y));
}

//: scaleTo
function scaleTo(duration: number, x: number, y: number): Motion {
    return over(duration, (node) => scaling(node, x, y));
}

//: skewOf
/** Needs Creator 3.8.6. */
function skewOf(node: Node): UISkew {
    return node.getComponent(UISkew) ?? node.addComponent(UISkew);
}

//: skewBy
function skewBy(duration: number, angles: Vec2): Motion {
    return over(duration, (node) => {
        const skew = skewOf(node);
        const from = v2(skew.x % 180, skew.y % 360);
        return (t) => skew.setSkew(from.x + angles.x * t, from.y + angles.y * t);
    });
}

//: skewTo
function skewTo(duration: number, angles: Vec2): Motion {
    return over(duration, (node) => {
        const skew = skewOf(node);
        const from = v2(skew.x % 180, skew.y % 360);
        const by = v2(shortWay(angles.x - from.x), shortWay(angles.y - from.y));
        return (t) => skew.setSkew(from.x + by.x * t, from.y + by.y * t);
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
function resizeBy(duration: number, delta: Vec2): Motion {
    return over(duration, (node) => {
        const { width, height } = boxOf(node);
        return (t) => resize(node, width + delta.x * t, height + delta.y * t);
    });
}

//: resizeTo
function resizeTo(duration: number, size: Vec2): Motion {
    return over(duration, (node) => {
        const { width, height } = boxOf(node);
        return (t) => resize(node, width + (size.x - width) * t, height + (size.y - height) * t);
    });
}

//: truncated
/** The whole part of value * times + plus + origin, rounded at each step to 32 bits as in the preview. */
function truncated(value: number, times = 1, plus = 0, origin = 0): number {
    const float = Math.fround;
    return Math.trunc(float(float(float(float(value) * float(times)) + float(plus)) + origin));
}
