--: setZ
-- First it numbers the siblings as they are drawn, so that a reset can put equals back in that order.
local siblingsSeen = 0
local function setZ(z)
    return cc.CallFunc:create(function(node)
        local parent = node:getParent()
        if parent and not node.placeAtRest then
            parent:sortAllChildren()
            for _, child in ipairs(parent:getChildren()) do
                siblingsSeen = siblingsSeen + 1
                child.placeAtRest = child.placeAtRest or siblingsSeen
            end
        end
        node:setLocalZOrder(z)
    end)
end

--: restoreZ
-- The engine alone would leave the node in front of all its siblings of that z.
local function restoreZ(node, z)
    node:setLocalZOrder(z)
    local parent, equals = node:getParent(), {}
    if not (parent and node.placeAtRest) then return end
    parent:sortAllChildren()
    for index, child in ipairs(parent:getChildren()) do
        if child:getLocalZOrder() == z then table.insert(equals, {node = child, place = child.placeAtRest or 1e9 + index}) end
    end
    table.sort(equals, function(one, other) return one.place < other.place end)
    for _, equal in ipairs(equals) do parent:reorderChild(equal.node, z) end
end
