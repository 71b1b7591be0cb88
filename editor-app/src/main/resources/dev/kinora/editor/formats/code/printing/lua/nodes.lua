--: logMissingArt
local function logMissingArt(path)
    print('Kinora: cannot find "' .. path .. '"')
end

--: frameSprite
-- The sprite is empty if its picture is not found.
local function frameSprite(image)
    local frame = spriteFrame(image)
    if not frame then logMissingArt(image) end
    local sprite = frame and cc.Sprite:createWithSpriteFrame(frame) or cc.Sprite:create()
    sprite:setAnchorPoint(cc.p(0.5, 0.5)) -- An atlas may suggest another.
    return sprite
end

--: ttfLabel
-- A system font stands in for a file that is not found.
local function ttfLabel(text, file, size)
    local made = cc.Label:createWithTTF(text, file, size)
    if not made then logMissingArt(file) end
    return made or cc.Label:createWithSystemFont(text, "Arial", size)
end

--: bitmapLabel
-- A system font stands in for a file that is not found.
local function bitmapLabel(file, text)
    local made = cc.FileUtils:getInstance():isFileExist(file) and cc.Label:createWithBMFont(file, text)
    if not made then logMissingArt(file) end
    return made or cc.Label:createWithSystemFont(text, "Arial", 24)
end

--: systemLabel
local function systemLabel(text, fontName, size)
    return cc.Label:createWithSystemFont(text, fontName, size)
end

--: slicedSprite
-- An empty middle stands for the middle third.
local function slicedSprite(image, middle)
    local sprite = frameSprite(image)
    if middle.x == 0 and middle.y == 0 and middle.width == 0 and middle.height == 0 then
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

--: blendWith
-- Takes OpenGL's numbers for the factors. Version 4 and Axmol have numbers of their own.
local function blendWith(node, source, destination)
    local names = { [0] = "ZERO", "ONE", [768] = "SRC_COLOR", [769] = "ONE_MINUS_SRC_COLOR", [770] = "SRC_ALPHA",
        [771] = "ONE_MINUS_SRC_ALPHA", [772] = "DST_ALPHA", [773] = "ONE_MINUS_DST_ALPHA", [774] = "DST_COLOR",
        [775] = "ONE_MINUS_DST_COLOR", [776] = "SRC_ALPHA_SATURATE" }
    local backend = rawget(_G, "ccb") or rawget(_G, "axb") or {}
    local factors = backend.BlendFactor or cc.backendBlendFactor or {}
    node:getContentSize() -- A label resets its blend when it is first laid out.
    node:setBlendFunc({ src = factors[names[source]] or source, dst = factors[names[destination]] or destination })
end

--: blendPremultiplied
-- Blends a sprite as premultiplied, whatever its present texture says.
local function blendPremultiplied(sprite)
    local ONE, ONE_MINUS_SRC_ALPHA = 1, 771
    blendWith(sprite, ONE, ONE_MINUS_SRC_ALPHA)
    sprite:setOpacityModifyRGB(true)
end

--: premultiply
-- A frame animation keeps a sprite's blend, but each JPEG frame stops its colours from fading. This suits all pictures.
local function premultiply(sprite)
    blendPremultiplied(sprite)
    sprite:scheduleUpdateWithPriorityLua(function() sprite:setOpacityModifyRGB(true) end, 0)
end

--: discSprite
-- A white disc, which its content size stretches into an ellipse.
local discCanvas
local function discSprite()
    if not discCanvas then
        local disc = cc.DrawNode:create()
        disc:drawDot(cc.p(128, 128), 128, cc.c4f(1, 1, 1, 1))
        discCanvas = cc.RenderTexture:create(256, 256)
        -- The engine draws later, and both must still be there.
        disc:retain()
        discCanvas:retain()
        discCanvas:beginWithClear(0, 0, 0, 0)
        disc:visit()
        discCanvas:endToLua()
    end
    local sprite = cc.Sprite:createWithTexture(discCanvas:getSprite():getTexture())
    blendPremultiplied(sprite)
    return sprite
end

--: clippingNode
-- Shows its children only within its content size, as that changes too.
local function clippingNode()
    local stencil = cc.LayerColor:create(cc.c4b(255, 255, 255, 255), 0, 0)
    local made = cc.ClippingNode:create(stencil)
    local resize = made.setContentSize
    function made:setContentSize(...)
        resize(self, ...)
        stencil:setContentSize(self:getContentSize())
    end
    return made
end

--: clipping
-- Makes a sprite, label or progress timer clip its children, but not itself. They go into two clipping nodes, one on each
-- side of it, and it answers for them as if they were its own.
local function clipping(node)
    local clips = { clippingNode(), clippingNode() }
    for index, clip in ipairs(clips) do
        clip:setContentSize(node:getContentSize())
        clip:setCascadeOpacityEnabled(true)
        clip:setCascadeColorEnabled(true)
        node:addChild(clip, index - 2)
    end
    local resize = node.setContentSize
    function node:setContentSize(...)
        resize(self, ...)
        for _, clip in ipairs(clips) do clip:setContentSize(self:getContentSize()) end
    end
    local write = node.setString
    node.setString = write and function(self, text)
        write(self, text)
        self:setContentSize(self:getContentSize())
    end
    function node:addChild(child, ...)
        self:setContentSize(self:getContentSize()) -- A label's size follows its text.
        clips[((...) or child:getLocalZOrder()) < 0 and 1 or 2]:addChild(child, ...)
        local reorder = child.setLocalZOrder
        function child:setLocalZOrder(z)
            reorder(self, z)
            if self:getParent() ~= clips[z < 0 and 2 or 1] then return end
            self:retain()
            self:removeFromParent(false)
            clips[z < 0 and 1 or 2]:addChild(self)
            self:release()
        end
    end
    function node:getChildByName(name)
        return clips[1]:getChildByName(name) or clips[2]:getChildByName(name)
    end
    function node:getChildren()
        local all = {}
        for _, clip in ipairs(clips) do
            for _, child in ipairs(clip:getChildren()) do all[#all + 1] = child end
        end
        return all
    end
    return node
end

--: addLight
-- Adds colour times alpha, once. The source factor that the engine chose already suits the picture, premultiplied or not.
local function addLight(node)
    local ONE = 1
    node:getContentSize() -- A label resets its blend when it is first laid out.
    node:setBlendFunc({ src = node:getBlendFunc().src, dst = ONE })
end
