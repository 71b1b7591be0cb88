//: stretch
// In a browser a sprite's content size does not stretch its picture, so this has it drawn at that size.
function stretch(node, size) {
    var sprite = node.getSprite ? node.getSprite() : node;
    var own = sprite.getContentSize(), command = node._renderCmd;
    sprite.setContentSize(size);
    node.setContentSize(size);
    if (!command || command.stretches) return;
    command.stretches = true;
    var method = cc._renderType === cc.game.RENDER_TYPE_CANVAS ? "rendering" : "transform", draw = command[method];
    command[method] = function () {
        var rect = sprite._rect, offset = sprite._offsetPosition, shift = sprite._unflippedOffsetPositionFromCenter;
        var x = sprite.width / (own.width || 1), y = sprite.height / (own.height || 1);
        sprite._rect = cc.rect(rect.x, rect.y, rect.width * x, rect.height * y);
        sprite._offsetPosition = cc.p(
            ((own.width - rect.width) / 2 + (sprite.isFlippedX() ? -shift.x : shift.x)) * x,
            ((own.height - rect.height) / 2 + (sprite.isFlippedY() ? -shift.y : shift.y)) * y);
        draw.apply(command, arguments);
        sprite._rect = rect;
        sprite._offsetPosition = offset;
    };
    sprite.setSpriteFrame = function (frame) {
        cc.Sprite.prototype.setSpriteFrame.call(sprite, frame);
        own = sprite.getContentSize();
    };
    sprite.getSpriteFrame = function () {
        var frame = cc.Sprite.prototype.getSpriteFrame.call(sprite);
        frame.setOriginalSize(own);
        return frame;
    };
    if (node === sprite) return;
    var resize = node.setContentSize;
    node.setContentSize = function () {
        resize.apply(node, arguments);
        sprite.setContentSize(node.getContentSize());
        command._updateProgress();
    };
    command._updateProgress();
}

//: sliceEdges
// Along one side of a picture: where its three parts begin and end in what trimming kept, and where they are drawn.
function sliceEdges(start, middle, length, margin, kept, wanted) {
    function within(value, low, high) {
        return Math.max(low, Math.min(value, high));
    }
    var from = [0, within(start, 0, length), within(start + middle, 0, length), length];
    // Borders that do not fit get half the room each.
    var fits = from[1] + length - from[2] <= wanted;
    var to = [0, fits ? from[1] : wanted / 2, fits ? wanted - length + from[2] : wanted / 2, wanted];
    return from.map(function (edge, index) {
        var at = within(edge, margin, margin + kept), part = at <= from[1] ? 0 : at <= from[2] ? 1 : 2;
        var along = (at - from[part]) / (from[part + 1] - from[part] || 1);
        return {from: at - margin, to: at === edge ? to[index] : to[part] + along * (to[part + 1] - to[part])};
    });
}

//: sliceAsOnStage
// In a browser a nine-slice sprite cannot flip, forgets what was trimmed off, and shares a small size out otherwise.
function sliceAsOnStage(sprite, middle) {
    var command = sprite._renderCmd, build = sprite._rebuildQuads, draw = command.rendering, flips = {X: false, Y: false};
    var inCanvas = cc._renderType === cc.game.RENDER_TYPE_CANVAS;
    function flipped(transform) {
        return cc.affineTransformConcat({
            a: flips.X ? -1 : 1, b: 0, c: 0, d: flips.Y ? -1 : 1,
            tx: flips.X ? sprite.width : 0, ty: flips.Y ? sprite.height : 0
        }, transform);
    }
    ["X", "Y"].forEach(function (axis) {
        sprite["isFlipped" + axis] = function () { return flips[axis]; };
        sprite["setFlipped" + axis] = function (flip) {
            flips[axis] = flip;
            sprite.setNodeDirty();
        };
        cc.defineGetterSetter(sprite, "flipped" + axis, sprite["isFlipped" + axis], sprite["setFlipped" + axis]);
    });
    sprite.getSpriteFrame = function () { return sprite._spriteFrame; };
    sprite._rebuildQuads = function () {
        var frame = sprite._spriteFrame, box = frame.getOriginalSize(), kept = frame.getRect(), shift = frame.getOffset();
        var cut = middle.x || middle.y || middle.width || middle.height
            ? middle : cc.rect(box.width / 3, box.height / 3, box.width / 3, box.height / 3);
        var x = sliceEdges(cut.x, cut.width, box.width, (box.width - kept.width) / 2 + shift.x, kept.width, sprite.width);
        var y = sliceEdges(cut.y, cut.height, box.height, (box.height - kept.height) / 2 - shift.y, kept.height, sprite.height);
        sprite._insetLeft = x[1].from;
        sprite._insetRight = kept.width - x[2].from;
        sprite._insetTop = y[1].from;
        sprite._insetBottom = kept.height - y[2].from;
        build.call(sprite);
        for (var index = 0; index < 16; index++) {
            var corner = cc.p(x[index % 4].to, sprite.height - y[3 - (index >> 2)].to);
            if (!inCanvas) corner = cc.pointApplyAffineTransform(corner, flipped(command._worldTransform));
            sprite._vertices[2 * index] = corner.x;
            sprite._vertices[2 * index + 1] = corner.y;
        }
    };
    if (inCanvas) command.rendering = function () {
        var transform = command._worldTransform;
        command._worldTransform = flipped(transform);
        draw.apply(command, arguments);
        command._worldTransform = transform;
    };
}

//: progressTimer
// With WebGL the engine's own collapses when it turns, tints its children twice, and misplaces what is reversed.
function progressTimer(sprite) {
    var timer = new cc.ProgressTimer(sprite), command = timer._renderCmd;
    if (!command || !command._vertexFromAlphaPoint) return timer;
    var transform = command.transform, findTexture = command._textureCoordFromAlphaPoint;
    var box = cc.rect(0, 0, 0, 0), isMirrored = false;
    command.transform = function () {
        box = cc.rect(sprite._offsetPosition.x, sprite._offsetPosition.y, sprite._rect.width, sprite._rect.height);
        transform.apply(command, arguments);
    };
    command._vertexFromAlphaPoint = function (vertex, x, y) {
        var point = cc.p(box.x + (isMirrored ? 1 - x : x) * box.width, box.y + y * box.height);
        point = cc.pointApplyAffineTransform(point, command._worldTransform);
        vertex.x = point.x;
        vertex.y = point.y;
        vertex.z = timer.getVertexZ();
    };
    command._textureCoordFromAlphaPoint = function (coordinates, x, y) {
        findTexture.call(command, coordinates, isMirrored ? 1 - x : x, y);
    };
    // A reversed circle is drawn as the mirror image of one that is not, and a bar has no direction.
    ["_updateProgressData", "rendering"].forEach(function (method) {
        var work = command[method];
        command[method] = function () {
            var isReversed = timer._reverseDirection, middle = timer._midPoint;
            isMirrored = isReversed && timer.getType() === cc.ProgressTimer.TYPE_RADIAL;
            timer._reverseDirection = false;
            if (isMirrored) timer._midPoint = cc.p(1 - middle.x, middle.y);
            work.apply(command, arguments);
            timer._reverseDirection = isReversed;
            timer._midPoint = middle;
        };
    });
    // A flag that is left set keeps later changes from being drawn.
    var update = command.updateStatus, paint = command._updateColor;
    command.updateStatus = function () {
        update.call(command);
        command._dirtyFlag = 0;
    };
    command._updateColor = function () {
        var passedOn = command._displayedColor;
        command._displayedColor = cc.color(255, 255, 255, 255);
        paint.call(command);
        command._displayedColor = passedOn;
    };
    return timer;
}

//: holdChildren
// A node's children go into two holders, one behind it and one in front, and it answers for them as if they were its own.
function holdChildren(node, holders) {
    holders.forEach(function (holder, index) { node.addChild(holder, index - 1); });
    node.addChild = function (child, z) {
        var holder = holders[(z === undefined ? child.getLocalZOrder() : z) < 0 ? 0 : 1];
        holder.addChild.apply(holder, arguments);
        var reorder = child.setLocalZOrder;
        child.setLocalZOrder = function (newZ) {
            reorder.call(child, newZ);
            if (child.getParent() !== holders[newZ < 0 ? 1 : 0]) return;
            child.removeFromParent(false);
            holders[newZ < 0 ? 0 : 1].addChild(child);
        };
    };
    node.getChildByName = function (name) {
        return holders[0].getChildByName(name) || holders[1].getChildByName(name);
    };
    node.getChildren = function () {
        return holders[0].getChildren().concat(holders[1].getChildren());
    };
}
