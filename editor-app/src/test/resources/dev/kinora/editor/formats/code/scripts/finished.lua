-- Text, order, sound and particles in the export of finished.kinora.json. The arguments are the files of the rest of the
-- engine, of the export with its helpers laid open, and of what it must show.
dofile(arg[1])
local Animations, expected = dofile(arg[2]), dofile(arg[3])

local say, logged, root = print, nil, nil
function print(line) table.insert(logged, line) end

local function node(name) return root:getChildByName(name) end
local function tick(frames)
    for _ = 1, frames do game.tick() end
end
local function same(got, wanted)
    if got ~= wanted then error(("expected %s but got %s"):format(tostring(wanted), tostring(got)), 2) end
end
local function order()
    local names = {}
    node("table"):sortAllChildren()
    for index, child in ipairs(node("table"):getChildren()) do names[index] = child:getName() end
    return table.concat(names, " ")
end
local function sounded() return table.concat(game.sounded, ", ") end

local function check(name, body)
    logged, game.sounded = {}, {}
    root = Animations.createNodes()
    game.scene:addChild(root)
    body()
    root:removeFromParent()
    tick(2)
    say("ok " .. name)
end

check("a count shows the preview's text on each frame", function()
    Animations.playWin(root)
    same(node("title"):getString(), "Go")
    for _, text in ipairs(expected.scores) do
        tick(1)
        same(node("score"):getString(), text)
    end
    same(node("title"):getString(), '"完成"\n%s')
end)

check("a count writes the cases of the table", function()
    for _, count in ipairs(expected.counts) do
        if count.t >= 0 and count.t <= 1 then
            local action = Animations.countText(1, count.from, count.to, count.prefix, count.suffix, count.decimals, count.separator)
            action:startWithTarget(node("score"))
            action:update(count.t)
            same(node("score"):getString(), count.text)
        end
    end
end)

check("z orders siblings, and reset puts equals back in their order", function()
    Animations.playWin(root)
    same(order(), "back b top a")
    for _, step in ipairs({{10, "back b a top"}, {6, "a back b top"}, {6, "back b a top"}}) do
        tick(step[1])
        same(order(), step[2])
    end
    Animations.reset(root)
    same(order(), "back a b top")
    same(node("score"):getString() .. node("title"):getString(), "0Ready")
end)

check("z takes a child behind a node that clips it, and its track goes on", function()
    local card, heard = node("frame"):getChildByName("card"), ""
    Animations.playWin(root, function(name) heard = name end):onEnd(function() heard = heard .. " end" end)
    tick(40)
    same(card:getParent():getLocalZOrder(), -1)
    same(heard, "behind end")
    Animations.reset(root)
    same(card:getParent():getLocalZOrder(), 0)
end)

check("emitters are built as the document has them", function()
    same(node("burst"):isActive(), false)
    same(node("burst"):getPositionX(), 0)
    same(node("burst"):getPositionType(), cc.POSITION_TYPE_RELATIVE)
    same(node("smoke"):isActive(), true)
    same(node("smoke"):getPositionX(), 40)
    same(node("smoke"):getPositionType(), cc.POSITION_TYPE_GROUPED)
    same(#logged, 0)
end)

check("emitters start and stop, and reset clears them", function()
    Animations.playWin(root)
    tick(7)
    same(node("burst"):getParticleCount(), 0)
    same(node("smoke"):isActive(), false)
    tick(10)
    same(node("burst"):getParticleCount() > 0, true)
    Animations.reset(root)
    same(node("burst"):getParticleCount(), 0)
    same(node("burst"):isActive(), false)
    same(node("smoke"):isActive(), true)
end)

check("a missing effect or texture is logged, and can be drawn", function()
    for _, path in ipairs({"fx/none.plist", "fx/bare.plist"}) do assert(Animations.particleSystem(path):getTexture()) end
    same(table.concat(logged, ", "), 'Kinora: cannot find "fx/none.plist", Kinora: cannot load the texture of "fx/bare.plist"')
end)

check("sounds play in their frames", function()
    Animations.playWin(root)
    tick(7)
    same(sounded(), "")
    tick(1)
    same(sounded(), "sfx/pop.wav 0.5")
    tick(30)
    same(sounded(), "sfx/pop.wav 0.5, sfx/chime.ogg 1")
end)

check("finish plays no sound, and nor does a play that an event has just stopped", function()
    Animations.playWin(root):finish()
    same(node("score"):getString(), "$1,250%")
    same(sounded(), "")
    local play
    play = Animations.playWin(root, function() play:stop() end)
    tick(30)
    same(sounded(), "sfx/pop.wav 0.5")
end)

check("a missing sound is logged, and the rest plays", function()
    Animations.playLost(root)
    tick(2)
    same(table.concat(logged), 'Kinora: cannot find the sound "sfx/lost.wav"')
    same(node("title"):getString(), "Lost")
end)

check("a node of another class starts nothing, and any label will do", function()
    same(Animations.playWin({root = root, score = node("table"), smoke = node("title")}):isRunning(), false)
    same(logged[1], 'Kinora: the node "score" is of the wrong class for its actions')
    same(logged[2], 'Kinora: the node "smoke" is of the wrong class for its actions')
    local own, shown = node("table"), nil
    function own:setString(text) shown = text end
    Animations.playQuiet({score = own})
    tick(10)
    same(shown, "5")
end)
