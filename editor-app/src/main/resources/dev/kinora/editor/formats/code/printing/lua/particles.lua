--: asParticles
local function asParticles(node)
    return asClass(node, "ParticleSystemQuad", "resetSystem")
end

--: startParticles
local function startParticles()
    return cc.CallFunc:create(function(node) node:resetSystem() end)
end

--: stopParticles
local function stopParticles()
    return cc.CallFunc:create(function(node) node:stopSystem() end)
end

--: resetParticles
-- Leaves an emitter without particles, as when it was new.
local function resetParticles(emitter, emitting)
    emitter:resetSystem()
    emitter:stopSystem()
    -- Particles whose life has been ended are drawn until the next update.
    if emitter:getParticleCount() > 0 and not emitter:isAutoRemoveOnFinish() then emitter:updateWithNoTime() end
    if emitting then emitter:resetSystem() end
end

--: particleSystem
-- The engine asserts or crashes where an effect or its texture is missing. This logs that instead, and then emits
-- nothing, or white squares.
local function particleSystem(path)
    local files = cc.FileUtils:getInstance()
    local effect = files:isFileExist(path) and files:getValueMapFromFile(path) or {}
    local folder, texture = path:match("^.*/"), tostring(effect.textureFileName or "")
    if folder and texture ~= "" then texture = folder .. texture:match("[^/]*$") end
    local made
    if not effect.maxParticles then
        logMissingArt(path)
    elseif (tonumber(effect.maxParticles) or 0) >= 1 then
        local wouldAssert = effect.textureImageData == "" and (texture == "" or not files:isFileExist(texture))
        effect.textureFileName, effect.textureImageData = nil, nil
        made = cc.ParticleSystemQuad:create(wouldAssert and effect or path)
        if not (made and made:getTexture()) then print('Kinora: cannot load the texture of "' .. path .. '"') end
    end
    made = made or cc.ParticleSystemQuad:create()
    if not made:getTexture() then made:setTexture(cc.Sprite:create():getTexture()) end
    -- An effect suggests a place of its own.
    made:setPosition(cc.p(0, 0))
    made:setAnchorPoint(cc.p(0.5, 0.5))
    return made
end
