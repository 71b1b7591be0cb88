//: channel
/** A colour channel as the preview has it: a whole number, which wraps round past 255. */
function channel(from: number, change: number, t: number): number {
    return f32(from + f32(change * t)) & 255;
}

//: fadeOf
function fadeOf(node: Node): UIOpacity {
    return node.getComponent(UIOpacity) ?? node.addComponent(UIOpacity);
}

//: fadeTo
function fadeTo(duration: number, opacity: number): Motion {
    return over(duration, (node) => {
        const fade = fadeOf(node);
        const from = fade.opacity;
        return (t) => (fade.opacity = channel(from, opacity - from, t));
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

//: setTint
function setTint(node: Node, red: number, green: number, blue: number): void {
    const renderer = node.getComponent(UIRenderer);
    if (renderer) renderer.color = new Color(red, green, blue, renderer.color.a);
}

//: tintBy
function tintBy(duration: number, red: number, green: number, blue: number): Motion {
    return over(duration, (node) => tinting(node, () => [red, green, blue]));
}

//: tintTo
function tintTo(duration: number, red: number, green: number, blue: number): Motion {
    return over(duration, (node) =>
        tinting(node, (from) => [red - from.r, green - from.g, blue - from.b]),
    );
}

//: isVisible
function isVisible(node: Node): boolean {
    return node.getComponentsInChildren(Renderer).some((renderer) => renderer.enabled);
}

//: setVisible
/** As a tween's show() and hide() do. Making the node inactive would pause its tweens. */
function setVisible(node: Node, visible: boolean): void {
    node.getComponentsInChildren(Renderer).forEach((renderer) => {
        renderer.enabled = visible;
    });
}

//: show
function show(): Motion {
    return instant((node) => setVisible(node, true));
}

//: hide
function hide(): Motion {
    return instant((node) => setVisible(node, false));
}

//: toggleVisibility
function toggleVisibility(): Motion {
    return instant((node) => setVisible(node, !isVisible(node)));
}

//: blink
function blink(duration: number, times: number): Motion {
    const slice = f32(1 / times);
    let wasVisible = true;
    return over(
        duration,
        (node) => {
            wasVisible = isVisible(node);
            return (t) => setVisible(node, t % slice > slice / 2);
        },
        (node) => setVisible(node, wasVisible),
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

//: mirror
function mirror(node: Node, x?: boolean, y?: boolean): void {
    const sprite = node.getComponent(Sprite)!;
    const picture = sprite.spriteFrame;
    if (picture) sprite.spriteFrame = flipped(picture, x ?? picture.flipUVX, y ?? picture.flipUVY);
}

//: flipX
function flipX(flip: boolean): Motion {
    return instant((node) => mirror(node, flip));
}

//: flipY
function flipY(flip: boolean): Motion {
    return instant((node) => mirror(node, undefined, flip));
}

//: display
/** Shows a picture at its own size. */
function display(node: Node, picture: SpriteFrame, pixelsPerPoint: number): void {
    const sprite = node.getComponent(Sprite)!;
    const old = sprite.spriteFrame;
    sprite.sizeMode = Sprite.SizeMode.CUSTOM;
    sprite.trim = false;
    sprite.spriteFrame = flipped(picture, !!old?.flipUVX, !!old?.flipUVY);
    const { width, height } = picture.originalSize;
    resize(node, width / pixelsPerPoint, height / pixelsPerPoint);
}

//: showPicture
function showPicture(node: Node, pictures: Pictures, image: string, pixelsPerPoint = 1): void {
    const picture = pictures(image);
    if (isLoaded(picture, image)) display(node, picture, pixelsPerPoint);
}

//: animateFrames
/** Each frame is a picture, or a picture and for how many units of time it is shown. */
function animateFrames(
    frames: (SpriteFrame | [SpriteFrame, number])[],
    unit: number,
    loops = 1,
    restore = false,
    pixelsPerPoint = 1,
): Motion {
    let units = 0;
    const steps = frames.map((frame) => {
        const [picture, share] = Array.isArray(frame) ? frame : [frame, 1];
        const step = { picture, start: units };
        units = f32(units + f32(share));
        return step;
    });
    const length = f32(units * f32(unit));
    steps.forEach((step) => (step.start = f32(f32(step.start * f32(length / units)) / length)));
    let original: SpriteFrame | null = null;
    return over(
        length * loops,
        (node) => {
            original = node.getComponent(Sprite)!.spriteFrame;
            let next = 0;
            let loop = 0;
            return (t) => {
                const played = f32(t * loops);
                if (t < 1 && Math.trunc(played) > loop) [next, loop] = [0, loop + 1];
                while (next < steps.length && steps[next].start <= (t < 1 ? played % 1 : t)) {
                    display(node, steps[next++].picture, pixelsPerPoint);
                }
            };
        },
        (node) => {
            if (restore && original) display(node, original, pixelsPerPoint);
        },
    );
}

//: setPercent
/** A radial fill runs clockwise if its range is negative. */
function setPercent(node: Node, percent: number, clockwise: boolean): void {
    const share = Math.max(0, Math.min(1, percent / 100));
    node.getComponent(Sprite)!.fillRange = clockwise ? -share : share;
}

//: progressTo
function progressTo(duration: number, percent: number, clockwise: boolean): Motion {
    return over(duration, (node) => {
        const from = Math.abs(node.getComponent(Sprite)!.fillRange) * 100;
        return (t) => setPercent(node, from + (percent - from) * t, clockwise);
    });
}

//: progressFromTo
function progressFromTo(duration: number, from: number, to: number, clockwise: boolean): Motion {
    return over(duration, (node) => (t) => setPercent(node, from + (to - from) * t, clockwise));
}
