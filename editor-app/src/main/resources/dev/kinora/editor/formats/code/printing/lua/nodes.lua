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
