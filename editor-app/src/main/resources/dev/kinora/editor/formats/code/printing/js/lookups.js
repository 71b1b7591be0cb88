//: nodesOf
// A game gives the root node, or a table of nodes such as {root: layer, panel: mine}.
function nodesOf(given) {
    var nodes = Object.create(null);
    if (given instanceof cc.Node) nodes.root = given;
    else for (var name in given) nodes[name] = given[name];
    return nodes;
}

//: findChild
function findChild(parent, names) {
    return names.reduce(function (node, name) {
        return node && node.getChildByName(name);
    }, parent);
}

//: nthChild
// Finds one of several children that share a name, counting from 1.
function nthChild(parent, name, number) {
    return parent && parent.getChildren().filter(function (child) {
        return child.getName() === name;
    })[number - 1];
}

//: asSprite
// False for another class. A Scale9Sprite is no cc.Sprite here, but will do.
function asSprite(node) {
    return node && Boolean(node.setSpriteFrame) && node;
}

//: asProgress
// False for another class.
function asProgress(node) {
    return node && node instanceof cc.ProgressTimer && node;
}

//: showPicture
function showPicture(sprite, image) {
    var frame = spriteFrame(image);
    if (hasPicture(frame, image)) sprite.setSpriteFrame(frame);
}
