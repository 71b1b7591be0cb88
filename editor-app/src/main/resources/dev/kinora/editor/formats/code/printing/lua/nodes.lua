--: frameSprite
local function frameSprite(image)
    return cc.Sprite:createWithSpriteFrame(spriteFrame(image))
end

--: slicedSprite
-- An empty middle stands for the middle third.
local function slicedSprite(image, middle)
    local sprite = frameSprite(image)
    if cc.rectEqualToRect(middle, cc.rect(0, 0, 0, 0)) then
        sprite:setCenterRectNormalized(cc.rect(1 / 3, 1 / 3, 1 / 3, 1 / 3))
    else
        sprite:setCenterRect(middle)
    end
    return sprite
end

--: rectSprite
local function rectSprite(size)
    local sprite = cc.Sprite:create()
    sprite:setTextureRect(cc.rect(0, 0, size.width, size.height))
    return sprite
end

--: discSprite
-- A white disc, which its content size stretches into an ellipse.
local function discSprite()
    local disc = cc.DrawNode:create()
    disc:drawDot(cc.p(128, 128), 128, cc.c4f(1, 1, 1, 1))
    local canvas = cc.RenderTexture:create(256, 256)
    canvas:beginWithClear(0, 0, 0, 0)
    disc:visit()
    canvas:endToLua()
    return cc.Sprite:createWithTexture(canvas:getSprite():getTexture())
end

--: clippingBox
local function clippingBox(size)
    local stencil = cc.LayerColor:create(cc.c4b(255, 255, 255, 255), size.width, size.height)
    return cc.ClippingNode:create(stencil)
end

--: addLight
-- Adds colour times alpha, once. The source factor that the engine chose already suits the picture, premultiplied or not.
local function addLight(node)
    local ONE = 1
    node:getContentSize() -- A label resets its blend when it is first laid out.
    node:setBlendFunc({ src = node:getBlendFunc().src, dst = ONE })
end

--: blendWith
-- Takes OpenGL's numbers for the factors. Version 4 and Axmol have numbers of their own.
local function blendWith(node, source, destination)
    local names = { [0] = "ZERO", "ONE", [768] = "SRC_COLOR", [769] = "ONE_MINUS_SRC_COLOR", [770] = "SRC_ALPHA",
        [771] = "ONE_MINUS_SRC_ALPHA", [772] = "DST_ALPHA", [773] = "ONE_MINUS_DST_ALPHA", [774] = "DST_COLOR",
        [775] = "ONE_MINUS_DST_COLOR", [776] = "SRC_ALPHA_SATURATE" }
    local backend = rawget(_G, "ccb") or rawget(_G, "axb") or {}
    local factors = backend.BlendFactor or {}
    node:getContentSize() -- A label resets its blend when it is first laid out.
    node:setBlendFunc({ src = factors[names[source]] or source, dst = factors[names[destination]] or destination })
end
