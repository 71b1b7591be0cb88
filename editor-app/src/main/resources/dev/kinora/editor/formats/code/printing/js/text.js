//: asLabel
// False for another class. Any node that shows a string will do, such as a ccui.Text.
function asLabel(node) {
    return node && Boolean(node.setString) && node;
}

//: setText
function setText(text) {
    return cc.callFunc(function (node) {
        node.setString(text);
    });
}

//: countedNumber
// Rounds half away from zero, whatever the locale.
function countedNumber(value, decimals, separator) {
    var places = Math.max(0, Math.min(6, decimals | 0));
    var units = Math.min(Math.floor(Math.abs(value || 0) * Number("1e" + places) + 0.5), 1e15 - 1), digits = String(units);
    while (digits.length <= places) digits = "0" + digits;
    var point = digits.length - places, whole = digits.slice(0, point).split(/(?=(?:\d{3})+$)/).join(separator);
    return (value < 0 && units > 0 ? "-" : "") + whole + (places > 0 ? "." + digits.slice(point) : "");
}

//: countText
function countText(duration, from, to, prefix, suffix, decimals, separator) {
    return new EveryTick(duration, null, function (node, time) {
        var value = single(from) + (single(to) - single(from)) * single(time);
        var text = (prefix || "") + countedNumber(value, decimals, separator || "") + (suffix || "");
        if (node.getString() !== text) node.setString(text);
    });
}
