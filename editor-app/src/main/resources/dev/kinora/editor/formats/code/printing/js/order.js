//: setZ
// First it numbers the siblings as they are drawn, so that a reset can put equals back in that order.
var siblingsSeen = 0;
function setZ(z) {
    return cc.callFunc(function (node) {
        var parent = node.getParent();
        if (parent && !node.placeAtRest) {
            parent.sortAllChildren();
            parent.getChildren().forEach(function (child) {
                child.placeAtRest = child.placeAtRest || ++siblingsSeen;
            });
        }
        node.setLocalZOrder(z);
    });
}

//: restoreZ
// The engine alone would leave the node in front of all its siblings of that z.
function restoreZ(node, z) {
    node.setLocalZOrder(z);
    var parent = node.getParent();
    if (!parent || !node.placeAtRest) return;
    parent.sortAllChildren();
    parent.getChildren().map(function (child, index) {
        return {node: child, place: child.placeAtRest || 1e9 + index};
    }).sort(function (one, other) {
        return one.place - other.place;
    }).forEach(function (sibling) {
        if (sibling.node.getLocalZOrder() === z) parent.reorderChild(sibling.node, z);
    });
}
