--: fireEvent
-- onEvent hears an event: its name, its node, and the value if it reports one.
local function fireEvent(name, onEvent)
    return cc.CallFunc:create(function(node)
        if onEvent then onEvent(name, node) end
    end)
end

--: everyTick
-- Lua cannot define an action. Here a hidden node's scale keeps the time, and a callback that is
-- as long as its neighbour in a Spawn runs on every tick.
local function everyTick(duration, start, update)
    local clock = cc.Node:create()
    local timer = cc.TargetedAction:create(clock, cc.ScaleTo:create(duration, 1))
    local tick = cc.CallFunc:create(function(node) update(node, clock:getScaleX()) end)
    tick:setDuration(timer:getDuration())
    local rewind = cc.CallFunc:create(function(node)
        clock:setScale(0)
        if start then start(node) end
    end)
    return cc.Sequence:create(rewind, cc.Spawn:create(timer, tick))
end

--: reportValue
local function reportValue(duration, name, from, to, node, onEvent)
    return everyTick(duration, nil, function(_, time)
        if onEvent then onEvent(name, node, from + (to - from) * time) end
    end)
end

--: resize
local function resize(duration, size, isRelative)
    local from
    return everyTick(duration, function(node) from = node:getContentSize() end, function(node, time)
        local kept = isRelative and 1 or 1 - time
        node:setContentSize(cc.size(
            from.width * kept + size.width * time,
            from.height * kept + size.height * time))
    end)
end

--: resizeBy
local function resizeBy(duration, size)
    return cc.ResizeBy and cc.ResizeBy:create(duration, size) or resize(duration, size, true)
end

--: resizeTo
local function resizeTo(duration, size)
    return cc.ResizeTo and cc.ResizeTo:create(duration, size) or resize(duration, size, false)
end

--: stopActions
-- Stops the node's actions that have the tag, or all of them.
local function stopActions(tag)
    return Playback.removal(function(node)
        if tag then node:stopAllActionsByTag(tag) else node:stopAllActions() end
    end)
end

--: removeSelf
local function removeSelf(cleanup)
    return Playback.removal(function(node) node:removeFromParent(cleanup ~= false) end)
end

--: mayStop
-- A loop that may stop itself, so that finish() waits for the end of its round.
local function mayStop(loop)
    loop.mayStop = true
    return loop
end

--: cardinalSplineTo
-- Older bindings have only the By form, which from the origin is the same.
local function cardinalSplineTo(duration, points, tension)
    if cc.CardinalSplineTo and cc.CardinalSplineTo.create then
        return cc.CardinalSplineTo:create(duration, points, tension)
    end
    return cc.Sequence:create(
        cc.Place:create(cc.p(0, 0)),
        cc.CardinalSplineBy:create(duration, points, tension))
end

--: easeBezier
local function easeBezier(action, p0, p1, p2, p3)
    local ease = cc.EaseBezierAction:create(action)
    ease:setBezierParamer(p0, p1, p2, p3)
    return ease
end

--: reverseTime
-- The bindings lack ReverseTime, but this curve is the straight line from 1 to 0.
-- An ease takes no instant, hence the Sequence.
local function reverseTime(action)
    if action:getDuration() == 0 then action = cc.Sequence:create(action) end
    return easeBezier(action, 1, 2 / 3, 1 / 3, 0)
end

--: cubicBezier
-- The cubic-bezier() of CSS. Past its ends the curve goes straight on.
local function cubicBezier(time, x1, y1, x2, y2)
    local function along(a, b, p) return 3 * p * (1 - p) * ((1 - p) * a + p * b) + p * p * p end
    if time <= 0 then return time * (x1 > 0 and y1 / x1 or x2 > 0 and y2 / x2 or 0) end
    if time >= 1 then return 1 - cubicBezier(1 - time, 1 - x2, 1 - y2, 1 - x1, 1 - y1) end
    local p = 0.5
    for power = 2, 40 do
        p = p + (along(x1, x2, p) < time and 1 or -1) / 2 ^ power
    end
    return along(y1, y2, p)
end

--: easeFormula
-- An ease along a curve that the engine lacks.
-- In a Sequence, a RepeatForever holds and starts its action, but takes no time and never plays it.
local function easeFormula(action, curve)
    return cc.Sequence:create(
        cc.RepeatForever:create(action),
        everyTick(action:getDuration(), nil, function(_, time)
            action:update(curve(time))
        end))
end

--: easeCubicBezier
local function easeCubicBezier(action, x1, y1, x2, y2)
    return easeFormula(action, function(t) return cubicBezier(t, x1, y1, x2, y2) end)
end

--: backCurve
local function backCurve(t, overshoot) return t * t * (t + overshoot * (t - 1)) end

--: easeBackInBy
local function easeBackInBy(action, overshoot)
    return easeFormula(action, function(t)
        return backCurve(t, overshoot)
    end)
end

--: easeBackOutBy
local function easeBackOutBy(action, overshoot)
    return easeFormula(action, function(t)
        return 1 - backCurve(1 - t, overshoot)
    end)
end

--: easeBackInOutBy
local function easeBackInOutBy(action, overshoot)
    return easeFormula(action, function(t)
        if t < 0.5 then return backCurve(2 * t, overshoot * 1.525) / 2 end
        return 1 - backCurve(2 - 2 * t, overshoot * 1.525) / 2
    end)
end

--: springStretch
-- The share of its way that a spring has still to go.
local function springStretch(t, swings, damping)
    if t <= 0 or t >= 1 then return t <= 0 and 1 or 0 end
    local speed = math.max(2 * math.pi * swings, 1e-6)
    return (1 - t) ^ damping * (math.cos(speed * t) + damping / speed * math.sin(speed * t))
end

--: easeSpringIn
local function easeSpringIn(action, swings, damping)
    return easeFormula(action, function(t)
        return springStretch(1 - t, swings, damping)
    end)
end

--: easeSpringOut
local function easeSpringOut(action, swings, damping)
    return easeFormula(action, function(t)
        return 1 - springStretch(t, swings, damping)
    end)
end

--: spriteFrame
-- The image is a picture's path, or "atlas.plist#frame.png". It is loaded only if the game's cache lacks it.
local function spriteFrame(image)
    local atlas, name = image:match("^(.-%.plist)#(.*)$")
    local cache = cc.SpriteFrameCache:getInstance()
    local frame = cache:getSpriteFrame(name or image)
    if frame or not cc.FileUtils:getInstance():isFileExist(atlas or image) then return frame end
    if atlas then
        cache:addSpriteFrames(atlas)
        return cache:getSpriteFrame(name)
    end
    local sprite = cc.Sprite:create(image)
    return sprite and sprite:getSpriteFrame()
end

--: animateFrames
-- Each picture is an image, or an image and how many times the delay it is shown for.
local function animateFrames(pictures, delay, loops, restore)
    local frames = {}
    for index, picture in ipairs(pictures) do
        if type(picture) == "string" then picture = {picture, 1} end
        frames[index] = cc.AnimationFrame:create(spriteFrame(picture[1]), picture[2], {})
    end
    local animation = cc.Animation:create(frames, delay, loops or 1)
    animation:setRestoreOriginalFrame(restore or false)
    return cc.Animate:create(animation)
end

--: toFloat
-- Rounds to 32 bits, in which the preview keeps its numbers.
local function toFloat(number)
    local fraction, exponent = math.frexp(number)
    local scaled = fraction * 2 ^ 24
    local rounded = math.floor(scaled + 0.5)
    if rounded - scaled == 0.5 and rounded % 2 == 1 then rounded = rounded - 1 end
    return math.ldexp(rounded, exponent - 24)
end

--: truncated
-- The whole part of value * times + plus + origin, rounded at each step as in the preview.
local function truncated(value, times, plus, origin)
    local product = toFloat(toFloat(value) * toFloat(times or 1))
    return (math.modf(toFloat(toFloat(product + toFloat(plus or 0)) + (origin or 0))))
end
