//: wrapLines
// Breaks a paragraph after spaces and ideographs, and inside a word only if that is too long for a line.
function wrapLines(paragraph, room, reachOf) {
    function trimmed(text) {
        return text.replace(/\s+$/, "");
    }
    function fits(text) {
        return reachOf(trimmed(text)) <= room;
    }
    if (room === Infinity) return [paragraph];
    var lines = [""];
    (paragraph.match(/([\u3000-\u9fff\uac00-\ud7af]|[^\s\u3000-\u9fff\uac00-\ud7af]+)\s*|\s+/g) || []).forEach(function (word) {
        (fits(word) ? [word] : word.split("")).forEach(function (piece) {
            var line = lines[lines.length - 1];
            if (line && trimmed(piece) && !fits(line + piece)) lines.push(piece);
            else lines[lines.length - 1] += piece;
        });
    });
    return lines.map(trimmed);
}

//: textLabel
// A browser sets lines by the em box, and the stage by the font's ascent and descent. A file's outline parts them too.
function textLabel(text, font, size, isFile) {
    var label = new cc.LabelTTF(text, font, size), command = label._renderCmd;
    if (!command) return label;
    var ruler = document.createElement("canvas").getContext("2d"), draw = command.drawLabels;
    function measure(style, baseline) {
        ruler.font = style;
        ruler.textBaseline = baseline;
        return ruler.measureText("");
    }
    // At the label's own size the browser would round these.
    var large = measure("1000px '" + font + "'", "alphabetic");
    if (!large.fontBoundingBoxAscent) return label;
    var ascent = Math.ceil(large.fontBoundingBoxAscent * size / 1000);
    var height = command._fontClientHeight = ascent + Math.ceil(large.fontBoundingBoxDescent * size / 1000);
    if (isFile) {
        label.enableStroke = function (color, width) {
            command._fontClientHeight = height + 2 * width;
            cc.LabelTTF.prototype.enableStroke.call(label, color, width);
        };
        command._checkWarp = function (lines, index, room) {
            lines.splice.apply(lines, [index, 1].concat(wrapLines(lines[index], room, command._measure.bind(command))));
        };
    }
    command.drawLabels = function (pen, x, heights) {
        if (label.getFontSize() !== size || label.getFontName() !== font) return draw.call(command, pen, x, heights);
        var align = label.getVerticalAlignment(), style = command._fontStyleStr;
        var baseline = measure(style, "alphabetic").fontBoundingBoxAscent
            - measure(style, ["top", "middle", "bottom"][align]).fontBoundingBoxAscent;
        var outline = (command._fontClientHeight - height) / 2, fromAnchor = ascent + outline - (height / 2 + outline) * align;
        var down = fromAnchor * cc.view.getDevicePixelRatio() - baseline;
        draw.call(command, pen, x, heights.map(function (y) { return y + down; }));
    };
    return label;
}

//: letterPlaces
// Where each letter of a line of a bitmap font begins, where the pen ends, and how far the last letter reaches.
function letterPlaces(font, line) {
    var places = {lefts: [], width: 0, reach: 0};
    for (var index = 0; index < line.length; index++) {
        var letter = font.fontDefDictionary[line.charCodeAt(index)];
        // As in cocos2d-x, a pair's kerning comes before the pair.
        var pair = line.charCodeAt(index + 1) << 16 | line.charCodeAt(index + 2);
        if (letter) {
            places.lefts[index] = places.width + letter.xOffset;
            places.reach = places.lefts[index] + letter.rect.width;
            places.width += letter.xAdvance + (font.kerningDict[pair] || 0);
        }
    }
    return places;
}

//: setAsOnStage
// In a browser a bitmap label has no box, and measures, wraps and aligns its lines in its own way.
function setAsOnStage(label) {
    var box = cc.size(0, 0), verticalAlignment = 0;
    label.setDimensions = function (width, height) {
        box = cc.size(width, height);
        label.updateLabel();
    };
    label.setBoundingWidth = function (width) {
        label.setDimensions(width, box.height);
    };
    label.setVerticalAlignment = function (alignment) {
        verticalAlignment = alignment;
        label.updateLabel();
    };
    label.updateLabel = function () {
        var font = label._config, scale = cc.director.getContentScaleFactor(), lines = [];
        label.getString().split("\n").forEach(function (paragraph) {
            lines = lines.concat(wrapLines(paragraph, box.width * scale || Infinity, function (text) {
                return letterPlaces(font, text).reach;
            }));
        });
        label._setString(lines.join("\n"), false);
        var places = lines.map(function (line) { return letterPlaces(font, line); });
        var width = box.width * scale || Math.max.apply(null, places.map(function (line) { return line.width; }));
        var textHeight = lines.length * font.commonHeight, height = box.height * scale || textHeight, first = 0;
        lines.forEach(function (line, row) {
            var left = (width - places[row].width) * label._alignment / 2;
            var top = height - (height - textHeight) * verticalAlignment / 2 - row * font.commonHeight;
            places[row].lefts.forEach(function (x, index) {
                var shape = font.fontDefDictionary[line.charCodeAt(index)], letter = label.getChildByTag(first + index);
                var y = top - shape.yOffset - shape.rect.height / 2;
                if (!letter) return;
                letter.setPosition((left + x + shape.rect.width / 2) / scale, y / scale);
                letter.setVisible(textHeight <= height || (y > 0 && y < height));
            });
            first += line.length + 1;
        });
        label.setContentSize(cc.size(width / scale, height / scale));
    };
    label.updateLabel();
    return label;
}

//: takingChildren
// In a browser a bitmap label takes all its children for letters: it refuses other nodes, hides them and fades them.
function takingChildren(label) {
    var holders = [new cc.Node(), new cc.Node()], layOut = label.createFontChars;
    holders.forEach(function (holder) {
        cc.defineGetterSetter(holder, "_visible", function () { return true; }, function () {});
    });
    label.addChild = cc.Node.prototype.addChild;
    holdChildren(label, holders);
    label.createFontChars = function () {
        var adopt = label.addChild;
        delete label.addChild;
        layOut.call(label);
        label.addChild = adopt;
    };
    ["setCascadeOpacityEnabled", "setCascadeColorEnabled"].forEach(function (setter) {
        label[setter] = function (isOn) {
            holders.forEach(function (holder) { holder[setter](isOn); });
        };
    });
    return label;
}
