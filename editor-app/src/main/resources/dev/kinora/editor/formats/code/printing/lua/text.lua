--: asLabel
-- Any node that shows a string will do, such as a ccui.Text.
local function asLabel(node)
    return asClass(node, "Label", "setString")
end

--: setText
local function setText(text)
    return cc.CallFunc:create(function(node) node:setString(text) end)
end

--: countedNumber
-- Rounds half away from zero, whatever the locale.
local function countedNumber(value, decimals, separator)
    local places = math.floor(math.max(0, math.min(6, decimals)))
    local units = value == value and math.floor(math.min(math.abs(value) * 10 ^ places + 0.5, 1e15 - 1)) or 0
    local digits = ("%0" .. places + 1 .. ".0f"):format(units)
    local point = #digits - places
    if places > 0 then digits = digits:sub(1, point) .. "." .. digits:sub(point + 1) end
    for gap = point - 3, 1, -3 do
        digits = digits:sub(1, gap) .. separator .. digits:sub(gap + 1)
    end
    return (value < 0 and units > 0 and "-" or "") .. digits
end

--: countText
local function countText(duration, from, to, prefix, suffix, decimals, separator)
    from, to = toFloat(from), toFloat(to)
    return everyTick(duration, nil, function(node, time)
        local number = countedNumber(from + (to - from) * toFloat(time), decimals or 0, separator or "")
        node:setString((prefix or "") .. number .. (suffix or ""))
    end)
end
