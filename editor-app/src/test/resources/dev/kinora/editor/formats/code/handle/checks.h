// Runs named checks, each on a fresh scene, and prints "name: ok" or what went wrong.
#pragma once

#include "../../../../../../../../../../samples/cocos2d-x/KinoraActions.h"

#include <fstream>

using namespace kinora::engine;
using kinora::Playback;

static std::string faults;
#define EXPECT(condition) if (!(condition)) faults += " line " + std::to_string(__LINE__) + " expects " #condition ";"

inline bool near(float got, float wanted) { return std::fabs(got - wanted) < 0.01f; }
inline bool near(Vec2 got, float x, float y) { return near(got.x, x) && near(got.y, y); }
inline bool wasLogged(Text part) { return logged.size() == 1 && logged[0].find(part) != std::string::npos; }

// The tests spell JSON with single quotes.
inline std::string json(std::string text) {
    std::replace(text.begin(), text.end(), '\'', '"');
    return text;
}
inline std::string track(Text target, Text action, Text more = "") { return "{'target': '" + target + "', 'action': " + action + more + "}"; }
inline std::string holder(Text type, Text action, Text more = "") { return "{'type': '" + type + "', 'action': " + action + more + "}"; }
inline std::string sequence(const std::vector<std::string>& steps) { return "{'type': 'Sequence', 'actions': " + list(steps) + "}"; }
inline std::string slide(float seconds) { return "{'type': 'MoveBy', 'duration': " + num(seconds) + ", 'delta': [60, 0]}"; }
inline std::string event(Text name) { return "{'type': 'CallFunc', 'name': '" + name + "'}"; }

// Action JSON for the scene below, with one animation called "main".
inline std::string actions(const std::vector<std::string>& tracks, Text inAnimation = "", Text inFile = "") {
    return json("{'kinora': 1, 'targets': {'top': [], 'a': ['a'], 'b': ['a', 'b'], 'bar': ['bar']}" + inFile
        + ", 'animations': [{'name': 'main', 'tracks': " + list(tracks) + inAnimation + "}]}");
}

struct Scene {
    RefPtr<Node> root = Node::create();
    Node* a = add(root, Sprite::create("a.png"), "a");
    Node* b = add(a, Node::create(), "b");
    Node* bar = add(root, ProgressTimer::create(nullptr), "bar");
    kinora::Animations file;
    kinora::Options options;
    std::string heard;
    std::function<void()> atEvent = [] {};
    int ends = 0;

    Scene() { options.onEvent = [this](Text name, Node*, float) { heard += name; atEvent(); }; }
    ~Scene() { if (root) root->leaveScene(true); }

    static Node* add(Node* parent, Node* child, Text name) {
        child->setName(name);
        parent->addChild(child);
        return child;
    }
    Playback again() { return file.play("main", root, options).onEnd([this] { ++ends; }); }
    Playback play(const std::vector<std::string>& tracks, Text inAnimation = "", Text inFile = "") {
        EXPECT(file.loadText(actions(tracks, inAnimation, inFile)));
        return again();
    }
};

static std::vector<std::function<void()>> checks;

template <class Check> bool registered(const char* name) {
    checks.push_back([=] {
        faults.clear();
        logged.clear();
        {
            Check check;
            check.run();
            check.root->leaveScene(true);
            tick();
        }
        tick();
        EXPECT(livingNodes == 0);
        EXPECT(Director::getInstance()->scheduler.timers.empty());
        std::printf("%s:%s\n", name, faults.empty() ? " ok" : faults.c_str());
        std::fflush(stdout);
    });
    return true;
}
#define CHECK(name) struct name : Scene { void run(); }; static bool name##Known = registered<name>(#name); void name::run()
