--: nodesOf
-- A game gives the root node, or a table of nodes such as {root = layer, panel = mine}.
local function nodesOf(given)
    if not tolua.isnull(given) then return {root = given} end
    return setmetatable({}, {__index = type(given) == "table" and given or nil})
end

--: findChild
local function findChild(node, names)
    for _, name in ipairs(names) do
        if tolua.isnull(node) then return nil end
        node = node:getChildByName(name)
    end
    return node
end

--: nthChild
-- Finds one of several children that share a name, counting from 1.
local function nthChild(parent, name, number)
    if tolua.isnull(parent) then return nil end
    for _, child in ipairs(parent:getChildren()) do
        if child:getName() == name then number = number - 1 end
        if number == 0 then return child end
    end
end

--: asClass
-- False if it lacks the method. A C++ subclass without bindings comes as a plain node, but describes itself as its base.
local function asClass(node, name, method)
    if tolua.isnull(node) then return nil end
    if node[method] then return node end
    return node:getDescription():find("^<" .. name .. " ") ~= nil and tolua.cast(node, (tolua.type(node):gsub("%w+$", name)))
end

--: asSprite
local function asSprite(node)
    return asClass(node, "Sprite", "setSpriteFrame")
end

--: asProgress
-- False unless it is a ProgressTimer or, in 3.17, a LoadingBar. The progress actions of later engines would crash on one.
local function asProgress(node)
    if tolua.isnull(node) then return nil end
    local isVersion3 = not (rawget(_G, "ccb") or cc.backendBlendFactor)
    return (node.setPercentage or isVersion3 and node.setPercent and node.setDirection) and node or false
end

--: showPicture
local function showPicture(sprite, image)
    local frame = spriteFrame(image)
    if hasPicture(frame, image) then sprite:setSpriteFrame(frame) end
end
