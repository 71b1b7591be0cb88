//: setZ
function setZ(z) {
    return cc.callFunc(function (node) {
        node.setLocalZOrder(z);
    });
}

//: restoreOrder
// A node whose z is set comes in front of its equals. This puts it back: the names are theirs, from back to front.
function restoreOrder(node, names) {
    var parent = node.getParent(), z = node.getLocalZOrder();
    if (!parent) return;
    names.forEach(function (name) {
        parent.getChildren().forEach(function (child) {
            if (child.getName() === name && child.getLocalZOrder() === z) parent.reorderChild(child, z);
        });
    });
}
