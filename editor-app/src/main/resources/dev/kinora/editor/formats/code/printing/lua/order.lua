--: setZ
local function setZ(z)
    return cc.CallFunc:create(function(node) node:setLocalZOrder(z) end)
end

--: restoreOrder
-- A node whose z is set comes in front of its equals. This puts it back: the names are theirs, from back to front.
local function restoreOrder(node, names)
    local parent, z = node:getParent(), node:getLocalZOrder()
    if not parent then return end
    for _, name in ipairs(names) do
        for _, child in ipairs(parent:getChildren()) do
            if child:getName() == name and child:getLocalZOrder() == z then parent:reorderChild(child, z) end
        end
    end
end
