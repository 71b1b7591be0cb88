-- A stand-in for the Lua bindings, less ReverseTime, ActionFloat and the Resize actions, which some builds lack.
-- It plays nothing: each action can say, as JSON, how it was made.
local started, namedNodes = {}, 0
-- What the callback under test has done.
local effect

local function json(value)
    if type(value) == "string" then
        return '"' .. value:gsub('[%c"\\]', function(c) return ("\\u%04x"):format(c:byte()) end) .. '"'
    end
    if type(value) ~= "table" then return tostring(value) end
    if value.describe then return json(value:describe()) end
    local items = {}
    if value[1] ~= nil or next(value) == nil then
        for index, item in ipairs(value) do items[index] = json(item) end
        return "[" .. table.concat(items, ",") .. "]"
    end
    for key, item in pairs(value) do items[#items + 1] = json(key) .. ":" .. json(item) end
    return "{" .. table.concat(items, ",") .. "}"
end

local function pair(point) return {point.x, point.y} end
local function pairsOf(points)
    local all = {}
    for index, point in ipairs(points) do all[index] = pair(point) end
    return all
end
local function class(base, setters)
    local methods = setmetatable({}, {__index = base})
    for name in (setters or ""):gmatch("%S+") do methods[name] = function(self) assert(type(self) == "table") end end
    return methods
end
local function new(methods, object) return setmetatable(object, {__index = methods}) end

local Node = class(nil, "setPosition setAnchorPoint setRotation setRotationSkewX setRotationSkewY setScaleX setScaleY " ..
    "setSkewX setSkewY setColor setOpacity setVisible setCascadeOpacityEnabled setCascadeColorEnabled visit " ..
    "retain resume isRunning getActionByTag scheduleUpdateWithPriorityLua")
function Node:create(image) return new(self, {children = {}, image = image, size = {width = 0, height = 0}}) end
function Node:setName(name)
    self.name = name
    self.number, namedNodes = namedNodes, namedNodes + 1
end
function Node:getName() return self.name end
function Node:addChild(child, z) self.children[#self.children + 1], child.parent, child.z = child, self, z end
function Node:getLocalZOrder() return self.z or 0 end
function Node:getChildren() return self.children end
function Node:getChildByName(name)
    for _, child in ipairs(self.children) do
        if child.name == name then return child end
    end
end
function Node:setScale(scale) self.scale = scale end
function Node:getScaleX() return self.scale end
function Node:setContentSize(size) self.size = size end
function Node:getContentSize() return self.size end
function Node:runAction(action)
    local inner = action
    while inner.wrapped do inner = inner.wrapped end
    inner.tag = action.tag
    if self.number then started[#started + 1] = {self.number, inner} else self.lastRun = inner end
    return action
end
function Node:getParent() return self.parent end
function Node:removeFromParent(cleanup) effect = {type = "RemoveSelf", cleanup = cleanup} end
function Node:stopAllActions() effect = {type = "StopAction"} end
function Node:stopAllActionsByTag(tag) effect = {type = "StopAction", tag = tag} end
function Node:setString(text) effect = {type = "SetText", text = text} end
function Node:setLocalZOrder(z) effect = {type = "SetZ", z = z} end
function Node:resetSystem() effect = {type = "StartParticles"} end
function Node:stopSystem() effect = {type = "StopParticles"} end

cc = {
    Node = Node,
    ParticleSystemQuad = class(Node, "setPositionType setTexture"),
    AudioEngine = {play2d = function(_, path, _, volume) effect = {type = "PlaySound", sound = path, volume = volume} end},
    Sprite = class(Node, "setSpriteFrame setOpacityModifyRGB " ..
        "setCenterRect setFlippedX setFlippedY getTexture"),
    Label = class(Node, "setTextColor enableOutline setAlignment setHorizontalAlignment setVerticalAlignment " ..
        "setDimensions setMaxLineWidth"),
    ProgressTimer = class(Node, "setType setMidpoint setBarChangeRate setReverseDirection setPercentage"),
    DrawNode = class(Node, "drawDot"),
    RenderTexture = class(Node, "beginWithClear endToLua"),
    LayerColor = class(Node),
    ClippingNode = class(Node),
    p = function(x, y) return {x = x, y = y} end,
    size = function(width, height) return {width = width, height = height} end,
    SpriteFrameCache = {
        getInstance = function(self) return self end,
        addSpriteFrames = function(self, atlas) self.atlas = atlas end,
        -- It forgets at once, so that each frame shows which atlas it was loaded from.
        getSpriteFrame = function(self, name)
            local atlas = self.atlas
            self.atlas = nil
            return atlas and atlas .. "#" .. name
        end,
    },
    FileUtils = {getInstance = function(self) return self end, isFileExist = function(_, path) return not path:find("missing") end},
    AnimationFrame = {create = function(_, frame, units, info) return assert(info) and {frame, units} end},
    Animation = {create = function(_, frames, delay, loops)
        return new({setRestoreOriginalFrame = function(self, restore) self.restore = restore end},
            {frames = frames, delay = delay, loops = loops})
    end},
}
function Node:getBlendFunc() return self.blend or {src = 1, dst = 771} end
function Node:setBlendFunc(blend) self.blend = blend end
for name in ("c3b c4b c4f"):gmatch("%S+") do cc[name] = function(...) return {...} end end
function cc.rect(x, y, width, height) return {x = x, y = y, width = width, height = height} end
function cc.rectEqualToRect(a, b) return json(a) == json(b) end
function cc.Sprite:setCenterRectNormalized(middle) self.middle = middle end
function cc.FileUtils:getValueMapFromFile() return {maxParticles = 1, textureFileName = "dot.png"} end
function cc.ParticleSystemQuad:getTexture() return self.image end
function cc.Sprite:getSpriteFrame() return self.image end
function cc.RenderTexture:getSprite() return cc.Sprite:create() end
cc.Sprite.createWithSpriteFrame, cc.Sprite.createWithTexture = Node.create, Node.create
cc.Label.createWithSystemFont, cc.Label.createWithBMFont = Node.create, Node.create
function cc.Label:createWithTTF(_, file) return cc.FileUtils:isFileExist(file) and self:create() or nil end
-- A rectangle's texture is not premultiplied.
function cc.Sprite:setTextureRect() self.blend = {src = 770, dst = 771} end
function cc.ClippingNode:create(stencil)
    local node = Node.create(self)
    node.stencil = stencil
    return node
end

tolua = {
    isnull = function(object) return not (object and (object.children or object.length)) end,
    type = function(action) return "cc." .. (action.fields and action.fields.type or "CallFunc") end,
}

-- The Speed and the Sequence that the handle puts round a track are not the document's.
local function isMadeByHandle() return debug.getinfo(3, "n").name == "run" end

local Action = class(nil, "startWithTarget stop setTarget setSpeed retain")
function Action:getInnerAction() return self.fields.action end
function Action:getSpeed() return self.fields.speed end
function Action:setTag(tag) self.tag = tag end
function Action:getTag() return self.tag end
function Action:describe() return self.fields end
function Action:getDuration() return self.length end
function Action:setDuration(length) self.length = length end
function Action:update(time) effect = {height = time} end
function Action:setBezierParamer(...)
    local reverses = json({...}) == json({1, 2 / 3, 1 / 3, 0})
    self.fields = reverses and {type = "ReverseTime", action = self.fields.action} or self.fields
    self.fields.points = not reverses and {...} or nil
end

local Interval = class(Action, "getElapsed")
local function interval(action) return assert(action.getElapsed, "needs an interval") and action end
-- A maker returns its fields and, unless it is an instant, its length.
local function define(name, maker, type)
    cc[name] = {create = function(self, ...)
        assert(self == cc[name], "create takes a colon")
        local fields, length = maker(...)
        fields.type = type or name
        return new(length and Interval or Action, {
            fields = fields,
            length = length and math.max(length, 1e-6) or 0,
            wrapped = isMadeByHandle() and fields.action,
        })
    end}
end

local function path(c) return {control1 = pair(c[1]), control2 = pair(c[2]), ["end"] = pair(c[3])} end
local function cardinal(points, tension) return {points = pairsOf(points), tension = assert(tension)} end
local function catmull(points) return {points = pairsOf(points)} end
local function angle(x, y) return {angle = {x, y or x}} end
local function scale(x, y) return {scale = {x, y or x}} end
local function skew(x, y) return {skew = {x, y}} end
local function none() return {} end
local function flip(on) return {flip = on} end
for name, maker in pairs({
    MoveBy = function(p) return {delta = pair(p)} end,
    MoveTo = function(p) return {position = pair(p)} end,
    JumpBy = function(p, height, jumps) return {delta = pair(p), height = height, jumps = jumps} end,
    JumpTo = function(p, height, jumps) return {position = pair(p), height = height, jumps = jumps} end,
    BezierBy = path, BezierTo = path,
    CardinalSplineBy = cardinal, CardinalSplineTo = cardinal, CatmullRomBy = catmull, CatmullRomTo = catmull,
    RotateBy = angle, RotateTo = angle, ScaleBy = scale, ScaleTo = scale, SkewBy = skew, SkewTo = skew,
    FadeIn = none, FadeOut = none, DelayTime = none,
    FadeTo = function(opacity) return {opacity = opacity} end,
    TintBy = function(...) return {delta = {...}} end,
    TintTo = function(...) return {color = {...}} end,
    Blink = function(times) return {times = times} end,
    ProgressTo = function(to) return {to = to} end,
    ProgressFromTo = function(from, to) return {from = from, to = to} end,
}) do
    define(name, function(duration, ...)
        local fields = maker(...)
        fields.duration = duration
        return fields, duration
    end)
end
for name, maker in pairs({
    Place = function(p) return {position = pair(p)} end,
    Show = none, Hide = none, ToggleVisibility = none, FlipX = flip, FlipY = flip,
    Animate = function(animation) return animation, animation.delay end,
    Repeat = function(action, times) return {action = action, times = times}, action.length * times end,
    RepeatForever = function(action) return {action = interval(action)}, 0 end,
    Speed = function(action, speed) return {action = interval(action), speed = speed} end,
    TargetedAction = function(node, action) return {target = node.number or node, action = action}, action.length end,
    Follow = function(node, bounds) return {target = node.number, bounds = bounds and {bounds.x, bounds.y, bounds.width, bounds.height} or {0, 0, 0, 0}} end,
}) do
    define(name, maker)
end
for family in (",Sine,Exponential,Back,Bounce,Elastic,QuadraticAction,CubicAction,QuarticAction,QuinticAction,CircleAction,"):gmatch("(%a*),") do
    for _, direction in ipairs({"In", "Out", "InOut"}) do
        define("Ease" .. family .. direction, function(action, value)
            return {
                curve = family:gsub("Action", "") .. direction,
                action = interval(action),
                rate = family == "" and value or nil,
                period = family == "Elastic" and (value or 0.3) or nil,
            }, action.length
        end, "Ease")
    end
end
define("EaseBezierAction", function(action) return {curve = "Bezier", action = interval(action)}, action.length end, "Ease")

-- A callback is known by what it does.
cc.CallFunc = {create = function(_, call)
    return new(Action, {call = call, length = 0, describe = function()
        local probe = Node:create()
        effect = nil
        call(probe)
        return probe.lastRun and {type = "RunAction", action = probe.lastRun, tag = probe.lastRun.tag} or effect
    end})
end}

-- Returns a function that plays a callback which is run on every tick, if the actions are those of one, and its duration.
local function tickerOf(actions)
    local both = #actions == 2 and actions[1].call and actions[2].fields and actions[2].fields.actions
    if not (both and both[2] and both[2].call and both[2].length > 0) then return end
    local timer = both[1].fields
    assert(actions[2].fields.type == "Spawn" and both[1].length == both[2].length, "the Spawn would pad the callback")
    return function(time, side)
        local probe = Node:create()
        probe.size, effect = cc.size(side, side), nil
        actions[1].call(probe)
        timer.target.scale = timer.target.scale + (timer.action.fields.scale[1] - timer.target.scale) * time
        both[2].call(probe)
        return effect or {probe.size.width, probe.size.height}
    end, timer.action.fields.duration
end

local function describeSequence(self)
    local actions = self.fields.actions
    local play, duration = tickerOf(actions)
    if play then
        local first, last = play(0, 100), play(1, 0)
        if last.name then
            return {type = "ActionFloat", duration = duration, name = last.name, node = last.node, from = first.value, to = last.value}
        end
        if last.text then
            local texts = {}
            for tenth = -2, 12 do texts[tenth + 3] = play(tenth / 10, 0).text end
            return {type = "CountText", duration = duration, texts = texts}
        end
        assert(first[1] == 100, "a resize starts from the node's size")
        return play(1, 100)[1] == last[1] and {type = "ResizeTo", duration = duration, size = last}
            or {type = "ResizeBy", duration = duration, delta = last}
    end
    local holder = #actions == 2 and actions[1].fields and actions[1].fields.type == "RepeatForever" and actions[1].fields
    if holder and actions[2].fields and actions[2].fields.actions then play, duration = tickerOf(actions[2].fields.actions) end
    if not (play and play(0, 0).height) then return self.fields end
    assert(duration == holder.action.length, "a curve lasts as long as its action")
    local heights = {}
    for tenth = -2, 12 do heights[tenth + 3] = play(tenth / 10, 0).height end
    return {type = "Ease", heights = heights, action = holder.action}
end

for _, name in ipairs({"Sequence", "Spawn"}) do
    cc[name] = {create = function(_, first, ...)
        local actions = first.length and {first, ...} or first
        local length = 1e-6
        for _, action in ipairs(actions) do length = length + action.length end
        return new(Interval, {
            fields = {type = name, actions = actions},
            wrapped = isMadeByHandle() and first,
            length = length,
            describe = name == "Sequence" and describeSequence or nil,
        })
    end}
end

function hear(name, node, value)
    effect = node.number and {name = name, node = node.number, value = value} or {type = "CallFunc", name = name}
end

-- Prints the tracks started since the last report, on one line.
function report()
    local tracks = {}
    for index, track in ipairs(started) do tracks[index] = {target = track[1], action = track[2], tag = track[2].tag} end
    print(json(tracks))
    started, namedNodes = {}, 0
end
