--: nthChild
-- Finds one of several children that share a name, counting from 1.
local function nthChild(parent, name, number)
    for _, child in ipairs(parent:getChildren()) do
        if child:getName() == name then number = number - 1 end
        if number == 0 then return child end
    end
end
