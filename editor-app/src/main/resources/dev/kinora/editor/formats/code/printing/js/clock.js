//: single
// Rounds to 32 bits. The preview counts time in those, and in doubles a step would often start a frame later.
var single = Math.fround || function (value) {
    return new Float32Array([value])[0];
};

//: countTime
// Gives an action that is stepped the preview's clock, which starts at a millionth of a second.
function countTime(action) {
    action.step = function (dt) {
        action._elapsed = single(action._firstTick ? 1e-6 : action._elapsed + single(dt));
        action._firstTick = false;
        action.update(Math.max(0, Math.min(1, single(action._elapsed / action._duration))));
    };
}

//: splitTime
// Has the two halves of a sequence take over from each other when they do in the preview.
function splitTime(pair) {
    var halves = pair._actions;
    pair.update = function (given) {
        var time = single(pair._computeEaseTime(given)), split = single(halves[0]._duration / pair._duration);
        var half = time < split ? 0 : 1, last = pair._last;
        if (half === 1 && last === -1) halves[0].startWithTarget(pair.getTarget());
        if (last !== half && (half === 1 || last === 1)) {
            halves[1 - half].update(half);
            halves[1 - half].stop();
        }
        if (last !== half) halves[half].startWithTarget(pair.getTarget());
        else if (halves[half].isDone()) return;
        var share = half ? single(1 - split) : split;
        halves[half].update(share === 0 ? 1 : single(single(time - half * split) / share));
        pair._last = half;
    };
}

//: roundSteps
// A blink turns over in 32 bits. Opacity and colours are whole bytes, which wrap round.
function roundSteps(action) {
    function level(from, change, time) {
        return single(from + single(change * time)) & 255;
    }
    var show = action instanceof cc.Blink ? function (node, time) {
        var period = single(1 / action._times);
        node.setVisible(time % period > period / 2);
    } : action instanceof cc.FadeTo ? function (node, time) {
        node.setOpacity(level(action._fromOpacity, action._toOpacity - action._fromOpacity, time));
    } : action instanceof cc.TintTo ? function (node, time) {
        var from = action._from, to = action._to;
        node.setColor(cc.color(
            level(from.r, to.r - from.r, time), level(from.g, to.g - from.g, time), level(from.b, to.b - from.b, time)));
    } : action instanceof cc.TintBy ? function (node, time) {
        node.setColor(cc.color(
            level(action._fromR, action._deltaR, time),
            level(action._fromG, action._deltaG, time),
            level(action._fromB, action._deltaB, time)));
    } : null;
    if (show) action.update = function (time) {
        if (action.getTarget()) show(action.getTarget(), single(action._computeEaseTime(time)));
    };
}

//: keepTime
// Makes an action and all that it holds start and end on the preview's frames, and returns its duration.
function keepTime(action) {
    // The engine has made a spawn's shorter half wait, by a time in doubles.
    function unpadded(half, other) {
        var pair = half._actions;
        var waits = pair && pair[1] instanceof cc.DelayTime && pair[1]._duration === other._duration - pair[0]._duration;
        return waits ? pair[0] : half;
    }
    function padded(half, duration) {
        if (half._duration === duration) return half;
        var pair = cc.sequence(half, cc.delayTime(duration - half._duration));
        keepTime(pair);
        return pair;
    }
    if (action.keepsTime) return action._duration;
    action.keepsTime = true;
    var duration = action._duration, held = action._inner || action._innerAction || action._other || action._action;
    if (action._actions) {
        duration = keepTime(action._actions[0]) + keepTime(action._actions[1]);
        splitTime(action);
    } else if (action._one) {
        var one = unpadded(action._one, action._two), two = unpadded(action._two, action._one);
        duration = Math.max(keepTime(one), keepTime(two));
        action._one = padded(one, duration);
        action._two = padded(two, duration);
    } else if (held) {
        duration = keepTime(held) * (action._times || 1);
    } else {
        roundSteps(action);
    }
    if (action instanceof cc.Speed) action.setSpeed(single(action.getSpeed()));
    if (action instanceof cc.ActionInterval && !(action instanceof cc.RepeatForever)) {
        action._duration = single(Math.abs(duration) <= 1e-6 ? 1e-6 : duration);
        countTime(action);
    }
    return action._duration;
}
