-- A stand-in for the Lua bindings that plays a few actions. Objects are counted and freed as the engine's are,
-- and a freed one cannot be used.
local states, pool, entries, updates, frames = {}, {}, {}, {}, {}
local EPSILON = 1e-6

local function class(name, base) return setmetatable({className = name}, {__index = base}) end

local Ref = class("Ref")
local function new(methods, fields)
    -- Lua 5.4 cannot make a userdata.
    local object = newproxy and newproxy(true) or setmetatable({}, {})
    states[object] = setmetatable(fields or {}, {__index = methods})
    states[object].references, states[object].held = 1, {}
    getmetatable(object).__index = function(_, key) return assert(states[object], "the object was freed")[key] end
    getmetatable(object).__newindex = function(_, key, value) states[object][key] = value end
    pool[#pool + 1] = object
    return object
end
function Ref:retain() self.references = self.references + 1 end
function Ref:release()
    self.references = self.references - 1
    if self.references > 0 then return end
    local held = self.held
    states[self] = nil
    for _, other in ipairs(held) do other:release() end
end
function Ref:hold(other)
    other:retain()
    table.insert(self.held, other)
    return other
end
local function remove(list, item)
    for index, other in ipairs(list) do
        if other == item then return table.remove(list, index) end
    end
end
function Ref:drop(other)
    if remove(self.held, other) then other:release() end
end

tolua = {
    isnull = function(object) return states[object] == nil end,
    type = function(object) return "cc." .. object.className end,
}
cc = {p = function(x, y) return {x = x, y = y} end, size = function(w, h) return {width = w, height = h} end}

-- Nodes, which also keep their entry of the action manager.
local Node = class("Node", Ref)
cc.Node, cc.Sprite = Node, class("Sprite", Node)
function Node:create(image)
    return new(self, {x = 0, y = 0, scale = 1, visible = true, running = false, children = {}, actions = {}, frame = image})
end
function Node:getDescription() return "<" .. self.className end
function Node:setName(name) self.name = name end
function Node:getName() return self.name end
function Node:getParent() return self.parent end
function Node:getChildren() return self.children end
function Node:getChildByName(name)
    for _, child in ipairs(self.children) do
        if child.name == name then return child end
    end
end
function Node:setPosition(x, y) self.x, self.y = y and x or x.x, y or x.y end
function Node:getPositionX() return self.x end
function Node:setScale(scale) self.scale = scale end
function Node:getScaleX() return self.scale end
function Node:setVisible(visible) self.visible = visible end
function Node:isVisible() return self.visible end
function Node:setContentSize() end
function cc.Sprite:setTextureRect() end
function cc.Sprite:setSpriteFrame(frame) self.frame = frame end
function cc.Sprite:getSpriteFrame() return self.frame end
function Node:isRunning() return self.running end
function Node:pause() self.paused = true end
function Node:resume() self.paused = false end
function Node:eachNode(visit)
    visit(self)
    for _, child in ipairs(self.children) do child:eachNode(visit) end
end
function Node:setRunning(running)
    self:eachNode(function(node) node.running, node.paused = running, not running end)
end
function Node:addChild(child)
    table.insert(self.children, self:hold(child))
    child.parent = self
    child:setRunning(self.running)
end
function Node:removeFromParent(cleanup)
    if not self.parent then return end
    self:setRunning(false)
    if cleanup ~= false then self:eachNode(Node.stopAllActions) end
    local parent = self.parent
    self.parent = false
    remove(parent.children, self)
    parent:drop(self)
end
function Node:runAction(action)
    if not self.hasEntry then
        self.hasEntry, self.paused = true, not self.running
        self:retain()
        table.insert(entries, self)
    end
    table.insert(self.actions, self:hold(action))
    action:startWithTarget(self)
    return action
end
function Node:stopAction(action)
    assert(self.isStepped or self.references > 1, "Axmol would free the node twice")
    if remove(self.actions, action) then self:drop(action) end
end
function Node:stopAllActions()
    while self.actions[1] do self:stopAction(self.actions[1]) end
end
function Node:getActionByTag(tag)
    for _, action in ipairs(self.actions) do
        if action.tag == tag then return action end
    end
end
function Node:stopActionByTag(tag) self:stopAction(self:getActionByTag(tag)) end
function Node:getNumberOfRunningActions() return #self.actions end
function Node:scheduleUpdateWithPriorityLua(update) updates[self], self.paused = update, not self.running end
function Node:unscheduleUpdate() updates[self] = nil end

local Action = class("Action", Ref)
Action.tag = -1
function Action:setTag(tag) self.tag = tag end
function Action:getTag() return self.tag end
function Action:setTarget(node) self.target = node end
function Action:startWithTarget(node)
    self.target, self.done, self.elapsed = node, false, false
    self:start(node)
end
function Action:start() end
function Action:stop() self.target = false end
function Action:isDone() return self.done end

local Finite = class("FiniteTimeAction", Action)
Finite.duration = 0
function Finite:getDuration() return self.duration end
function Finite:setDuration(duration) self.duration = duration end

local Instant = class("ActionInstant", Finite)
function Instant:step() self:update(1) end
function Instant:update()
    self.done = true
    self:apply(self.target)
end

local Interval = class("ActionInterval", Finite)
function Interval:getElapsed() return self.elapsed or 0 end
function Interval:update() end
function Interval:step(dt)
    assert(not self.isStepping, "stepped from inside its own step")
    self.elapsed, self.isStepping = self.elapsed and self.elapsed + dt or EPSILON, true
    self:update(math.min(1, self.elapsed / self.duration))
    self.done, self.isStepping = self.elapsed >= self.duration, false
end

-- Defines a class. Its `init` gets the arguments of `create`, and returns the duration of an interval.
local function define(name, base, methods)
    local made = class(name, base)
    for key, method in pairs(methods) do made[key] = method end
    cc[name] = {create = function(_, ...)
        local action = new(made)
        local duration = made.init and made.init(action, ...)
        if duration then action.duration = math.max(duration, EPSILON) end
        return action
    end}
end
local function keep(self, value) self.value = value end
local function timed(self, duration, value)
    self.value = value
    return duration
end
local function interval(action) return assert(action.getElapsed and action, "needs an interval") end

define("Show", Instant, {apply = function(_, node) node.visible = true end})
define("Hide", Instant, {apply = function(_, node) node.visible = false end})
define("Place", Instant, {init = keep, apply = function(self, node) node:setPosition(self.value) end})
define("CallFunc", Instant, {init = keep, apply = function(self, node) self.value(node) end})
define("RemoveSelf", Instant, {init = keep, apply = function(self, node) node:removeFromParent(self.value) end})
define("DelayTime", Interval, {init = timed})
define("MoveBy", Interval, {
    init = timed,
    start = function(self) self.time = 0 end,
    update = function(self, time)
        self.target.x, self.time = self.target.x + self.value.x * (time - self.time), time
    end,
})
define("ScaleTo", Interval, {
    init = timed,
    start = function(self, node) self.from = node.scale end,
    update = function(self, time) self.target.scale = self.from + (self.value - self.from) * time end,
})
define("Animate", Interval, {
    init = function(self, animation) return timed(self, #animation.frames * animation.delay, animation.frames) end,
    update = function(self, time) self.target:setSpriteFrame(self.value[math.max(1, math.ceil(time * #self.value))]) end,
})
define("Follow", Action, {
    init = function(self, node) self.followed = self:hold(node) end,
    step = function(self) self.target.x = 480 - self.followed.x end,
    isDone = function(self) return not self.followed.running end,
})
define("TargetedAction", Interval, {
    init = function(self, node, action)
        self.node, self.inner = self:hold(node), self:hold(action)
        return action.duration
    end,
    start = function(self) self.inner:startWithTarget(self.node) end,
    update = function(self, time) self.inner:update(time) end,
})
define("RepeatForever", Interval, {
    init = function(self, action) self.inner = self:hold(interval(action)) end,
    start = function(self, node) self.inner:startWithTarget(node) end,
    getInnerAction = function(self) return self.inner end,
    step = function(self, dt)
        self.inner:step(dt)
        if not self.inner:isDone() then return end
        local rest = self.inner.elapsed % self.inner.duration
        self.inner:startWithTarget(self.target)
        self.inner:step(0)
        self.inner:step(rest)
    end,
})
define("Speed", Action, {
    init = function(self, action, speed) self.inner, self.speed = self:hold(interval(action)), speed end,
    start = function(self, node) self.inner:startWithTarget(node) end,
    step = function(self, dt) self.inner:step(dt * self.speed) end,
    isDone = function(self) return self.inner:isDone() end,
    getSpeed = function(self) return self.speed end,
    setSpeed = function(self, speed) self.speed = speed end,
    getInnerAction = function(self) return self.inner end,
    setInnerAction = function(self, action)
        self:drop(self.inner)
        self.inner = self:hold(interval(action))
    end,
})

local function group(combine)
    return function(self, ...)
        local duration = 0
        for _, action in ipairs({...}) do duration = combine(duration, self:hold(action).duration) end
        return duration
    end
end
define("Spawn", Interval, {
    init = group(math.max),
    start = function(self, node)
        for _, action in ipairs(self.held) do action:startWithTarget(node) end
    end,
    update = function(self, time)
        for _, action in ipairs(self.held) do action:update(math.min(1, time * self.duration / action.duration)) end
    end,
})
define("Sequence", Interval, {
    init = group(function(a, b) return a + b end),
    start = function(self) self.index, self.started, self.spent = 1, 0, 0 end,
    update = function(self, time)
        -- In the engine, some groups crash at this.
        assert(self.held[self.index], "updated after its end")
        while self.held[self.index] do
            local action, past = self.held[self.index], time * self.duration - self.spent
            if self.started < self.index then action:startWithTarget(self.target) end
            self.started = self.index
            if time < 1 and past < action.duration then return action:update(past / action.duration) end
            action:update(1)
            self.index, self.spent = self.index + 1, self.spent + action.duration
        end
    end,
})

local function singleton(methods)
    return {getInstance = function() return methods end}
end
cc.FileUtils = singleton({isFileExist = function() return false end})
cc.SpriteFrameCache = singleton({getSpriteFrame = function(_, name) return frames[name] end})
cc.AnimationFrame = {create = function(_, frame) return assert(frame) end}
cc.Animation = {create = function(_, pictures, delay)
    return {frames = pictures, delay = delay, setRestoreOriginalFrame = function() end}
end}

local function stepActionsOf(node)
    local stepped, index = {}, 1
    while node.actions[index] do
        local action = node.actions[index]
        index = stepped[action] and index + 1 or 1
        if not stepped[action] then
            stepped[action] = true
            action:retain()
            action:step(1 / 60)
            if action:isDone() then node:stopAction(action) end
            action:release()
        end
    end
end

-- What the checks need of a game.
game = {scene = Node:create()}
game.scene:retain()
game.scene:setRunning(true)

function game.tick()
    for _, node in ipairs(entries) do
        node.isStepped = true
        if not node.paused then stepActionsOf(node) end
        node.isStepped = false
    end
    for index = #entries, 1, -1 do
        if not entries[index].actions[1] then
            entries[index].hasEntry = false
            table.remove(entries, index):release()
        end
    end
    for node, update in pairs(updates) do
        if not node.paused then update() end
    end
    while pool[1] do table.remove(pool):release() end
end

function game.cacheFrame(name)
    frames[name] = {}
    return frames[name]
end

function game.countObjects()
    local count = 0
    for _ in pairs(states) do count = count + 1 end
    return count
end
