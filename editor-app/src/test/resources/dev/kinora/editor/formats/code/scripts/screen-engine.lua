-- Adds to engine.lua what a finished screen needs: z, labels, clips, emitters, files and audio.
local Node = cc.Node
local function class(name)
    cc[name] = setmetatable({className = name}, {__index = Node})
    return cc[name]
end
local function ignore() end

local arrivals, addChild = 0, Node.addChild
Node.z, Node.size = 0, cc.size(0, 0)
Node.setAnchorPoint, Node.setCascadeOpacityEnabled, Node.setCascadeColorEnabled = ignore, ignore, ignore
function Node:getContentSize() return self.size end
function Node:setContentSize(size) self.size = size end
function Node:getLocalZOrder() return self.z end
function Node:reorderChild(child, z)
    arrivals = arrivals + 1
    child.z, child.arrival = z, arrivals
end
function Node:setLocalZOrder(z)
    if z ~= self.z then self:reorderChild(self, z) end
end
function Node:addChild(child, z)
    addChild(self, child)
    self:reorderChild(child, z or child.z)
end
function Node:sortAllChildren()
    table.sort(self.children, function(a, b) return a.z < b.z or a.z == b.z and a.arrival < b.arrival end)
end
function cc.Sprite:getTexture() return "white" end
class("LayerColor")
class("ClippingNode")
cc.rect, cc.c4b = ignore, ignore

local Label = class("Label")
function Label:createWithSystemFont(text)
    local label = self:create()
    label.text = text
    return label
end
function Label:setString(text) self.text = text end
function Label:getString() return self.text end

local files = {
    ["fx/burst.plist"] = {maxParticles = 20, textureFileName = "elsewhere/dot.png", textureImageData = ""},
    ["fx/smoke.plist"] = {maxParticles = 20, textureFileName = "gone.png", textureImageData = "H4sI"},
    ["fx/bare.plist"] = {maxParticles = 20, textureFileName = "gone.png", textureImageData = ""},
    ["fx/dot.png"] = {}, ["sfx/pop.wav"] = {}, ["sfx/chime.ogg"] = {},
}
local fileUtils = cc.FileUtils:getInstance()
function fileUtils:isFileExist(path) return files[path] ~= nil end
function fileUtils:getValueMapFromFile(path)
    local copy = {}
    for key, value in pairs(files[path]) do copy[key] = value end
    return copy
end

cc.POSITION_TYPE_RELATIVE, cc.POSITION_TYPE_GROUPED = 1, 2
local Emitter = class("ParticleSystemQuad")
Emitter.active, Emitter.count, Emitter.positionType = true, 0, 0
-- As in the engine, a file that is missing is fatal, and so is an empty texture.
function Emitter:create(given)
    local emitter, effect = Node.create(self), type(given) == "string" and assert(files[given]) or given
    if not effect then return emitter end
    local file = effect.textureFileName and files["fx/" .. effect.textureFileName:match("[^/]*$")]
    emitter.texture = file or effect.textureImageData and assert(effect.textureImageData ~= "")
    emitter:setPosition(160, 240)
    return emitter
end
function Emitter:updateWithNoTime() self.count, self.dying = (self.dying and 0 or self.count) + (self.active and 1 or 0), false end
function Emitter:resetSystem() self.active, self.dying = true, true end
function Emitter:stopSystem() self.active = false end
function Emitter:isActive() return self.active end
function Emitter:isAutoRemoveOnFinish() return false end
function Emitter:getParticleCount() return self.count end
function Emitter:setPositionType(kind) self.positionType = kind end
function Emitter:getPositionType() return self.positionType end
function Emitter:setTexture(texture) self.texture = texture end
function Emitter:getTexture() return self.texture end

local tick = game.tick
function game.tick()
    tick()
    game.scene:eachNode(function(node)
        if node.updateWithNoTime then node:updateWithNoTime() end
    end)
end

game.sounded = {}
local audio = {play2d = function(_, path, loops, volume)
    assert(loops == false)
    table.insert(game.sounded, ("%s %g"):format(path, volume))
end}
if ax or cc.backendBlendFactor then cc.AudioEngine = audio else ccexp = {AudioEngine = audio} end
