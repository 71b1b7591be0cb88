--: scaled
-- value * times + plus + origin, rounded at each step to 32 bits as in the preview.
local function scaled(value, times, plus, origin)
    local product = toFloat(toFloat(value) * toFloat(times))
    return toFloat(toFloat(product + toFloat(plus or 0)) + (origin or 0))
end
