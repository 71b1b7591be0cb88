//: fireEvent
// onEvent hears an event: its name, its node, and the value if it reports one.
function fireEvent(name, onEvent) {
    return cc.callFunc(function (node) {
        if (onEvent) onEvent(name, node);
    });
}

//: EveryTick
// An action made of two functions, for those that Cocos2d-JS lacks.
var EveryTick = cc.ActionInterval.extend({
    ctor: function (duration, onStart, onUpdate) {
        cc.ActionInterval.prototype.ctor.call(this, duration);
        this.onStart = onStart;
        this.onUpdate = onUpdate;
    },
    clone: function () {
        return new EveryTick(this.getDuration(), this.onStart, this.onUpdate);
    },
    startWithTarget: function (node) {
        cc.ActionInterval.prototype.startWithTarget.call(this, node);
        if (this.onStart) this.onStart(node);
    },
    update: function (time) {
        if (this.getTarget()) this.onUpdate(this.getTarget(), time);
    }
});

//: reportValue
function reportValue(duration, name, from, to, node, onEvent) {
    return new EveryTick(duration, null, function (_, time) {
        if (onEvent) onEvent(name, node, from + (to - from) * time);
    });
}

//: resize
function resize(duration, size, isRelative) {
    var from;
    return new EveryTick(duration, function (node) {
        from = node.getContentSize();
        var isPicture = node instanceof cc.Sprite ? !(node instanceof cc.LabelTTF) : node instanceof cc.ProgressTimer;
        if (isPicture) stretch(node, from);
    }, function (node, time) {
        var kept = isRelative ? 1 : 1 - time;
        node.setContentSize(cc.size(
            from.width * kept + size.width * time,
            from.height * kept + size.height * time));
    });
}

//: resizeBy
function resizeBy(duration, size) {
    return resize(duration, size, true);
}

//: resizeTo
function resizeTo(duration, size) {
    return resize(duration, size, false);
}

//: rotateByPair
// cc.rotateBy takes a second angle of 0 for none, and then turns both axes.
function rotateByPair(duration, x, y) {
    return cc.rotateBy(duration, x, y || Number.MIN_VALUE);
}

//: stopActions
// Stops the node's actions that have the tag, or all of them.
function stopActions(tag) {
    return cc.callFunc(function (node) {
        if (tag === undefined) node.stopAllActions();
        else while (node.getActionByTag(tag)) node.stopActionByTag(tag);
    });
}

//: asInterval
// A group of one is that one itself, and an instant cannot be eased, looped or sped up.
function asInterval(instant) {
    return cc.sequence(instant, cc.delayTime(0));
}

//: sequenceOfOne
// cc.sequence would return the action itself, which then reads its node before other tracks have set it.
function sequenceOfOne(action) {
    return cc.sequence(action, cc.callFunc(function () {}));
}

//: repeat
// In a browser, cc.repeat may play a round too many and fires an instant once too few. This counts as cocos2d-x does.
function repeat(action, times) {
    var loop = cc.repeat(action, times);
    var rounds = 0;
    loop.startWithTarget = function (node) {
        rounds = 0;
        cc.Repeat.prototype.startWithTarget.call(this, node);
    };
    loop.update = function (time) {
        var share = single(action.getDuration() / loop.getDuration()), end = single(share * (rounds + 1));
        time = single(time);
        if (time < end) return action.update(single(time * times) % 1);
        for (; rounds < times && time >= end; end = single(share * (++rounds + 1))) {
            action.update(1);
            action.stop();
            if (this.getTarget()) action.startWithTarget(this.getTarget());
        }
        if (rounds < times && Math.abs(time - 1) < 1e-7) {
            action.update(1);
            rounds++;
        }
        if (!(action instanceof cc.ActionInterval)) return;
        if (rounds === times) action.stop();
        else action.update(single(time - single(end - share)));
    };
    loop.stop = function () {
        if (rounds < times) action.stop();
    };
    loop.isDone = function () {
        return rounds === times;
    };
    loop.clone = function () {
        return repeat(action.clone(), times);
    };
    return loop;
}

//: repeatForever
// In a browser, cc.repeatForever drops the rest of a frame in each round, and so falls behind.
function repeatForever(action) {
    var loop = cc.repeatForever(action);
    loop.step = function (dt) {
        action.step(dt);
        if (!action.isDone()) return;
        var round = action.getDuration(), rest = single(action.getElapsed() - round);
        action.startWithTarget(this.getTarget());
        action.step(0);
        action.step(rest > round ? rest % round : rest);
    };
    loop.clone = function () {
        return repeatForever(action.clone());
    };
    return loop;
}

//: easeExponentialIn
// In a browser this curve ends at 1, but in cocos2d-x and the preview at 0.999.
function easeExponentialIn(action) {
    var ease = new cc.EaseExponentialIn(action);
    ease.update = function (time) {
        action.update(time === 0 ? 0 : Math.pow(2, 10 * (time - 1)) - 0.001);
    };
    ease.clone = function () {
        return easeExponentialIn(action.clone());
    };
    return ease;
}

//: easeBezier
function easeBezier(action, p0, p1, p2, p3) {
    var ease = new cc.EaseBezierAction(action);
    ease.setBezierParamer(p0, p1, p2, p3);
    return ease;
}

//: cubicBezier
// The cubic-bezier() of CSS. Past its ends the curve goes straight on.
function cubicBezier(time, x1, y1, x2, y2) {
    function along(a, b, p) {
        return 3 * p * (1 - p) * ((1 - p) * a + p * b) + p * p * p;
    }
    if (time <= 0) return time * (x1 > 0 ? y1 / x1 : x2 > 0 ? y2 / x2 : 0);
    if (time >= 1) return 1 - cubicBezier(1 - time, 1 - x2, 1 - y2, 1 - x1, 1 - y1);
    var p = 0.5;
    for (var step = 0.25; step > 1e-12; step /= 2) {
        p += along(x1, x2, p) < time ? step : -step;
    }
    return along(y1, y2, p);
}

//: easeFormula
// An ease along a curve that the engine lacks.
function easeFormula(action, curve) {
    var ease = new cc.ActionEase(action);
    ease.update = function (time) {
        action.update(curve(time));
    };
    ease.clone = function () {
        return easeFormula(action.clone(), curve);
    };
    return ease;
}

//: easeCubicBezier
function easeCubicBezier(action, x1, y1, x2, y2) {
    return easeFormula(action, function (t) {
        return cubicBezier(t, x1, y1, x2, y2);
    });
}

//: backCurve
function backCurve(t, overshoot) {
    return t * t * (t + overshoot * (t - 1));
}

//: easeBackInBy
function easeBackInBy(action, overshoot) {
    return easeFormula(action, function (t) {
        return backCurve(t, overshoot);
    });
}

//: easeBackOutBy
function easeBackOutBy(action, overshoot) {
    return easeFormula(action, function (t) {
        return 1 - backCurve(1 - t, overshoot);
    });
}

//: easeBackInOutBy
function easeBackInOutBy(action, overshoot) {
    return easeFormula(action, function (t) {
        if (t < 0.5) return backCurve(2 * t, overshoot * 1.525) / 2;
        return 1 - backCurve(2 - 2 * t, overshoot * 1.525) / 2;
    });
}

//: springStretch
// The share of its way that a spring has still to go.
function springStretch(t, swings, damping) {
    if (t <= 0 || t >= 1) return t <= 0 ? 1 : 0;
    var speed = Math.max(2 * Math.PI * swings, 1e-6);
    return Math.pow(1 - t, damping) * (Math.cos(speed * t) + damping / speed * Math.sin(speed * t));
}

//: easeSpringIn
function easeSpringIn(action, swings, damping) {
    return easeFormula(action, function (t) {
        return springStretch(1 - t, swings, damping);
    });
}

//: easeSpringOut
function easeSpringOut(action, swings, damping) {
    return easeFormula(action, function (t) {
        return 1 - springStretch(t, swings, damping);
    });
}

//: spriteFrame
// The image is a picture's path, or "atlas.plist#frame.png". It must be in the game's cache, or preloaded.
function spriteFrame(image) {
    var mark = image.indexOf(".plist#");
    var name = mark < 0 ? image : image.slice(mark + 7);
    var frame = cc.spriteFrameCache.getSpriteFrame(name);
    if (frame) return frame;
    if (mark < 0) return cc.textureCache.getTextureForKey(image) && new cc.Sprite(image).getSpriteFrame();
    cc.spriteFrameCache.addSpriteFrames(image.slice(0, mark + 6));
    return cc.spriteFrameCache.getSpriteFrame(name);
}

//: animateFrames
// Each picture is an image, or an image and how many times the delay it is shown for.
function animateFrames(pictures, delay, loops, restore) {
    var units = 0, unitsBefore = [];
    var frames = pictures.map(function (picture) {
        if (typeof picture === "string") picture = [picture, 1];
        unitsBefore.push(units);
        units = single(units + single(picture[1]));
        return new cc.AnimationFrame(spriteFrame(picture[0]), picture[1]);
    });
    if (loops === undefined) loops = 1;
    var animation = new cc.Animation(frames, delay, loops);
    animation.setRestoreOriginalFrame(restore === true);
    // The engine's times are doubles, by which a picture may come a frame apart.
    var action = cc.animate(animation), round = single(units * single(delay));
    action._duration = single(round * loops);
    action._splitTimes = unitsBefore.map(function (before) {
        return single(single(before * single(round / units)) / round);
    });
    return action;
}

//: truncated
// The whole part of value * times + plus + origin, rounded at each step to 32 bits as in the preview.
function truncated(value, times, plus, origin) {
    var floats = new Float32Array([value, times === undefined ? 1 : times, plus || 0, origin || 0]);
    floats[0] *= floats[1];
    floats[0] += floats[2];
    floats[0] += floats[3];
    return floats[0] | 0;
}
