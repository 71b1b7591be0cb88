// Takes pairs of files, a document and its action JSON. Plays each animation on the document's nodes, with 1 added to
// every parameter, and reports what was built. With --checks it runs the checks of the folder "handle" instead.
#include "handle/control.h"
#include "handle/loading.h"
#include "handle/effects.h"
#include "handle/motions.h"

using kinora::detail::Json;
using kinora::detail::member;
using kinora::detail::textOf;

static Node* nodeOfKind(Text kind) {
    if (kind == "progress") return new ProgressTimer;
    if (kind == "label") return new Label;
    if (kind == "particles") return newEmitter();
    return kind.empty() ? new Node : new Sprite;
}

static void addNodes(Node* parent, const Json& nodes, kinora::Options& options) {
    for (rapidjson::SizeType at = 0; nodes.IsArray() && at < nodes.Size(); ++at) {
        const Json& spec = nodes[at];
        std::string id = textOf(member(spec, "id")), kind = textOf(member(spec, "kind"));
        std::string name = member(spec, "name").IsString() ? textOf(member(spec, "name")) : id;
        Node* node = nodeOfKind(kind);
        // A path of names cannot reach the second of two twins.
        if (parent->getChildByName(name)) options.nodes[id] = node;
        node->setName(name);
        parent->addChild(node);
        addNodes(node, member(spec, "children"), options);
    }
}

int main(int count, char** files) {
    if (count == 2) {
        for (auto& check : checks) check();
    }
    for (int next = 1; next + 1 < count; next += 2) {
        rapidjson::Document document;
        document.Parse<rapidjson::kParseFullPrecisionFlag>(FileUtils().getStringFromFile(files[next]).c_str());
        for (const Json& animation : member(document, "animations").GetArray()) {
            Node root;
            kinora::Options options;
            options.onEvent = hear;
            addNodes(&root, member(document, "nodes"), options);
            if (member(animation, "parameters").IsObject()) {
                for (const auto& declared : member(animation, "parameters").GetObject()) {
                    const Json& value = declared.value;
                    options.parameters[textOf(declared.name)] = value.IsArray()
                        ? kinora::Parameter(Vec2(value[0].GetFloat() + 1, value[1].GetFloat() + 1))
                        : kinora::Parameter(value.GetFloat() + 1);
                }
            }
            {
                kinora::Animations animations;
                if (!animations.loadFile(files[next + 1]) || !animations.play(textOf(member(animation, "name")), &root, options)) {
                    std::puts(animations.error().c_str());
                }
            }
            report();
        }
    }
}
