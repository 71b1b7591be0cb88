//: nthChild
// Finds one of several children that share a name, counting from 1.
inline Node* nthChild(Node* parent, const std::string& name, int number)
{
    for (auto child : parent->getChildren()) {
        if (child->getName() == name && --number == 0) return child;
    }
    return nullptr;
}
