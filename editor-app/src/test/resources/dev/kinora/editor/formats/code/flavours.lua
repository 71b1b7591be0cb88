-- What sets the engines' bindings apart. Each function changes a stand-in that has been loaded.
local flavours = {}

-- In 3.17 and Axmol this is false even for equal rectangles.
local function breakRectEquality()
    function cc.rectEqualToRect() return false end
end

-- From version 4 on, a blend factor is an index into this list and not OpenGL's number.
local function useBackendFactors()
    local names = "ZERO ONE SRC_COLOR ONE_MINUS_SRC_COLOR SRC_ALPHA ONE_MINUS_SRC_ALPHA DST_COLOR ONE_MINUS_DST_COLOR " ..
        "DST_ALPHA ONE_MINUS_DST_ALPHA CONSTANT_ALPHA SRC_ALPHA_SATURATE"
    local factors, count = {}, 0
    for name in names:gmatch("%S+") do factors[name], count = count, count + 1 end
    function cc.Node:getBlendFunc() return self.blend or {src = factors.ONE, dst = factors.ONE_MINUS_SRC_ALPHA} end
    function cc.Node:setBlendFunc(blend)
        assert(blend.src < count and blend.dst < count, "not a factor of the backend")
        self.blend = blend
    end
    function cc.Sprite:setTextureRect() self.blend = {src = factors.SRC_ALPHA, dst = factors.ONE_MINUS_SRC_ALPHA} end
    return factors
end

flavours.V3 = breakRectEquality

function flavours.V4()
    cc.backendBlendFactor = useBackendFactors()
end

-- The engine's own script makes cc and ccb other names for its tables. A size is a point.
function flavours.AXMOL()
    breakRectEquality()
    ax, axb = cc, {BlendFactor = useBackendFactors()}
    ccb = axb
    local typeOf = tolua.type
    function tolua.type(object) return (typeOf(object):gsub("^cc", "ax")) end
    function cc.p(x, y) return setmetatable({x = x, y = y}, {__index = {width = x, height = y}}) end
    cc.size = cc.p
end

return flavours
