-- The stage is 64 x 64, at 60 fps.
-- Exported by Kinora for cocos2d-x 3.17.
local AAnimations = {}

-- Plays "go".
function AAnimations.playGo(root)
    local c = root:getChildByName("c")

    c:runAction(cc.MoveBy:create(0.1, cc.p(10, 0)))
end

return AAnimations
