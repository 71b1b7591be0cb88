//: nthChild
// Finds one of several children that share a name, counting from 1.
function nthChild(parent, name, number) {
    return parent.getChildren().filter(function (child) {
        return child.getName() === name;
    })[number - 1];
}
