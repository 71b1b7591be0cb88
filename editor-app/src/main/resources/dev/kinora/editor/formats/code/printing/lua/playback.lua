--: showNow
-- Shows a start value at the call, a frame before its action runs.
local function showNow(node, action)
    action:startWithTarget(node)
    action:update(1)
    action:stop()
end

--: isFound
local function isFound(node, path)
    if not tolua.isnull(node) then return true end
    local name = path == "" and "the root node" or 'the node "' .. path .. '"'
    print("Kinora: " .. (node == false and name .. " is of the wrong class for its actions" or "cannot find " .. name))
    return false
end

--: hasPicture
local function hasPicture(frame, image)
    if not frame then print('Kinora: cannot load the picture "' .. image .. '"') end
    return frame ~= nil
end

--: Playback
-- One play of an animation. A game may drop it, or use it after its nodes are gone.
local Playback = {}
Playback.__index = Playback

-- The plays that are not over, and a node in no scene whose update looks after them.
local plays, watcher = {}, nil

-- The callbacks in the action that is being built, until it is run and so has a play.
local newCallbacks = {}

local function filter(list, keep)
    local kept = {}
    for _, item in ipairs(list) do
        if keep(item) then kept[#kept + 1] = item end
    end
    return kept
end

local function hasClass(object, name)
    return tolua.type(object):match("%w+$") == name
end

-- Whether the node still has the track. The engine answers that only for a tag.
local function isPlaying(track)
    if track.isForgotten or tolua.isnull(track.node) then return false end
    local tag, probe = track.action:getTag(), -20240229
    track.action:setTag(probe)
    local found = track.node:getActionByTag(probe)
    track.action:setTag(tag)
    return found ~= nil
end

local function isInScene(node)
    return not tolua.isnull(node) and node:isRunning()
end

-- Lets go of the tracks that are over, and notes whether the game cut them off, by stopping them or removing their nodes.
local function forgetEnded(self)
    local ended = filter(self.tracks, function(track) return not isPlaying(track) end)
    if not ended[1] then return end
    self.tracks, self.isCutOff = filter(self.tracks, isPlaying), false
    for _, track in ipairs(ended) do
        local isRemoved = (track.wasInScene or not self.finishing) and not isInScene(track.nearest)
        self.isCutOff = self.isCutOff or isRemoved or not (track.isEndedByPlay or track.action:isDone())
        track.isForgotten = true
        track.action:release()
    end
end

-- Axmol's manager crashes if it lets go of a node's last reference here.
local function removeAction(track)
    track.node:retain()
    track.node:stopAction(track.action)
    track.node:release()
end

local function stopTracks(tracks)
    for _, track in ipairs(tracks) do
        if isPlaying(track) then
            track.isEndedByPlay = true
            removeAction(track)
        end
    end
end

local function endIfDone(track)
    if not (isPlaying(track) and track.action:isDone()) then return end
    track.action:stop()
    removeAction(track)
end

-- A Speed of 0 would still write. So a paused action waits behind a long delay, and a Follow moves the watcher.
local function applyPace(self, track)
    local paused = self.paused and not self.finishing
    track.wasInScene = track.node:isRunning()
    if not track.inner then return track.action:setTarget(paused and watcher or track.node) end
    track.action:setSpeed(track.rate * (self.finishing and 1 or self.speed))
    if paused == track.paused then return end
    track.paused = paused
    if paused then
        local waiting = cc.Sequence:create(cc.DelayTime:create(1e30), track.inner)
        waiting:startWithTarget(track.node)
        track.action:setInnerAction(waiting)
    else
        track.inner:retain()
        track.action:setInnerAction(track.inner)
        track.inner:release()
        endIfDone(track)
    end
end

local function applyPaces(self)
    for _, track in ipairs(filter(self.tracks, isPlaying)) do applyPace(self, track) end
end

local function isEndless(track) return track.endless end
local function isAwaited(track) return track.mayStop or not (track.endless or track.startedByLoop) end

-- A round's last action may fire a few frames after its time.
local function awaitRound(track, time)
    local round = track.inner:getInnerAction()
    track.timeToWait = (track.timeToWait or (round:getDuration() - round:getElapsed()) / track.rate + 0.05) - time
    track.mayStop = track.timeToWait > 0
end

-- One pass of the action manager, over this play alone.
local function stepTracks(self, time)
    local stepped = {}
    for _, track in ipairs(self.tracks) do
        if isPlaying(track) and track.wasInScene and not track.node:isRunning() then stopTracks({track}) end
        if isPlaying(track) and not stepped[track] then
            if track.mayStop then awaitRound(track, time) end
            stepped[track], self.inLoop = true, not isAwaited(track)
            track.node:retain()
            track.action:step(time)
            endIfDone(track)
            track.node:release()
        end
    end
    forgetEnded(self)
end

local function reportEnd(self)
    if self.state ~= "playing" or self.inEvent or self.finishing or self:isRunning() then return end
    forgetEnded(self)
    if self.isCutOff then return self:stop() end
    self.state = "ended"
    while self.listeners[1] do table.remove(self.listeners, 1)() end
end

local function watch()
    for _, play in ipairs(plays) do
        play.inEvent = false
        forgetEnded(play)
        if play.mustFinish then play:finish() else reportEnd(play) end
    end
    plays = filter(plays, function(play) return play.state == "playing" or play.tracks[1] end)
    if not plays[1] then watcher:unscheduleUpdate() end
end

function Playback.new()
    if not watcher then
        watcher = cc.Node:create()
        watcher:retain()
    end
    watcher:scheduleUpdateWithPriorityLua(watch, 1000)
    watcher:resume()
    local self = {state = "playing", speed = 1, paused = false, nodes = {}, tracks = {}, listeners = {}}
    plays[#plays + 1] = setmetatable(self, Playback)
    return self
end

-- Leaves the nodes as they are. No event and no onEnd follows.
function Playback:stop()
    self.state, self.listeners = "stopped", {}
    stopTracks(self.tracks)
end

-- Plays the rest at once, with its events, and then stops what is endless.
function Playback:finish()
    if self.state ~= "playing" or self.finishing then return end
    -- An action cannot be stepped from inside its own step, so this waits for the end of the frame.
    self.mustFinish = self.inEvent
    if self.mustFinish then return end
    forgetEnded(self)
    self.finishing = true
    applyPaces(self)
    for frame = 1, 20060 do
        if not filter(self.tracks, isAwaited)[1] then stopTracks(filter(self.tracks, isEndless)) end
        if not self:isRunning() then break end
        stepTracks(self, 2 ^ math.max(0, frame - 20000) / 60)
    end
    stopTracks(self.tracks)
    forgetEnded(self)
    self.finishing, self.inEvent = false, false
    reportEnd(self)
end

function Playback:isRunning()
    for _, track in ipairs(self.tracks) do
        if isPlaying(track) then return true end
    end
    return false
end

function Playback:pause()
    self.paused = true
    applyPaces(self)
end

function Playback:resume()
    self.paused = false
    applyPaces(self)
end

function Playback:isPaused()
    return self.paused and self:isRunning()
end

function Playback:setSpeed(speed)
    self.speed = speed > 0 and speed or 0
    applyPaces(self)
end

function Playback:getSpeed()
    return self.speed
end

-- The callback is called once, when the play reaches its end. It is not if the game removes its nodes or actions.
function Playback:onEnd(callback)
    reportEnd(self)
    if self.state == "ended" then callback() end
    if self.state == "playing" then table.insert(self.listeners, callback) end
    return self
end

-- The rest is for the functions of this file.
function Playback:failed()
    return self.state == "stopped"
end

function Playback:need(node, path)
    if isFound(node, path) then self.nodes[node] = true else self:stop() end
    return node
end

function Playback:needPicture(frame, image)
    if not hasPicture(frame, image) then self:stop() end
end

function Playback:listener(onEvent)
    return function(...)
        if not onEvent or self.state ~= "playing" then return end
        self.inEvent = true
        onEvent(...)
        self.inEvent = false
    end
end

-- An instant that calls a function with its node and its play.
function Playback.callback(call)
    local callback = {}
    table.insert(newCallbacks, callback)
    return cc.CallFunc:create(function(node) call(node, callback.play) end)
end

-- An instant that stops actions or removes its node, and tells its play that this was not the game's doing.
function Playback.removal(remove)
    return Playback.callback(function(node, play)
        local tracks, parent = play.tracks, node:getParent()
        local playing = filter(tracks, isPlaying)
        local shown = filter(tracks, function(track) return isInScene(track.nearest) end)
        remove(node)
        for _, track in ipairs(playing) do track.isEndedByPlay = track.isEndedByPlay or not isPlaying(track) end
        for _, track in ipairs(shown) do
            if not isInScene(track.nearest) then track.isEndedByPlay, track.nearest = true, parent end
        end
    end)
end

function Playback:run(node, action, tag)
    while newCallbacks[1] do table.remove(newCallbacks).play = self end
    if self.state ~= "playing" then return end
    local track = {node = node, action = action, paused = false, endless = true, startedByLoop = self.inLoop}
    -- The node, or what it was removed from by the play.
    track.nearest = node
    if not hasClass(action, "Follow") then
        if not hasClass(action, "Speed") then
            track.action = cc.Speed:create(action.getElapsed and action or cc.Sequence:create(action), 1)
        end
        track.inner, track.rate = track.action:getInnerAction(), track.action:getSpeed()
        track.endless = track.rate <= 0 or hasClass(track.inner, "RepeatForever")
        track.mayStop = track.rate > 0 and action.mayStop
    end
    -- The engine steps all the actions of one node before those of the next.
    local place = #self.tracks + 1
    for index, other in ipairs(self.tracks) do
        if other.node == node then place = index + 1 end
    end
    table.insert(self.tracks, place, track)
    if tag then track.action:setTag(tag) end
    -- Kept until the play has seen how it ended.
    track.action:retain()
    node:runAction(track.action)
    applyPace(self, track)
end

function Playback.stopAllOn(node)
    for _, play in ipairs(plays) do
        if play.nodes[node] and play.state == "playing" then play:stop() end
    end
end
