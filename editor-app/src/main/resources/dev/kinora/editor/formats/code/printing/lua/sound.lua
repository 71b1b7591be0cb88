--: playSound
-- Silent in finish(), which would play all that are left at once. In 3.17 the engine is in ccexp.
local function playSound(path, volume)
    return Playback.callback(function(_, play)
        if play.finishing or play.state ~= "playing" then return end
        local engine = cc.AudioEngine or (rawget(_G, "ccexp") or {}).AudioEngine
        if not engine then
            print('Kinora: cannot play "' .. path .. '" without the audioengine module')
        elseif not cc.FileUtils:getInstance():isFileExist(path) then
            print('Kinora: cannot find the sound "' .. path .. '"')
        else
            engine:play2d(path, false, math.max(0, math.min(1, volume or 1)))
        end
    end)
end
