// Motions in action JSON.
#include "checks.h"

inline std::string motion(Text name, Text action, Text more = "") { return "{'name': '" + name + "', 'action': " + action + more + "}"; }
inline std::string instance(Text name, Text more = "") { return "{'type': 'Motion', 'name': '" + name + "'" + more + "}"; }
inline std::string withMotions(const std::vector<std::string>& motions) { return ", 'motions': " + list(motions); }
inline bool mentions(Text text, Text part) { return text.find(part) != std::string::npos; }

static const std::string HALVE = "{'type': 'ScaleTo', 'duration': 0, 'scale': {'from': 'scale', 'times': 0.5}}";
static const std::string GROW = motion("grow",
    sequence({HALVE, "{'type': 'ScaleTo', 'duration': 0.5, 'scale': {'from': 'scale', 'times': 2}}",
        "{'type': 'MoveBy', 'duration': 0, 'delta': {'parameter': 'by'}}", event("grown")}),
    ", 'parameters': {'by': [1, 0]}, 'start': [" + track("(own node)", HALVE) + "]");

CHECK(playsAMotionOnAnyNode) {
    Node* mine = add(root, Node::create(), "mine");
    mine->scale = Vec2(3, 4);
    EXPECT(file.loadText(actions({}, "", withMotions({GROW}))));
    options.timeScale = 2;
    options.parameters["by"] = Vec2(5, 6);
    Playback playback = file.playMotion("grow", mine, options).onEnd([this] { ++ends; });
    EXPECT(near(mine->scale, 1.5f, 2));
    tick(55);
    EXPECT(playback.isRunning() && heard.empty());
    tick(10);
    EXPECT(near(mine->scale, 6, 8) && near(mine->position, 5, 6) && heard == "grown" && ends == 1);
}

CHECK(findsTheOtherNodesOfAMotion) {
    EXPECT(file.loadText(actions({}, "", withMotions({motion("push", holder("TargetedAction", slide(1), ", 'target': 'b'"))}))));
    EXPECT(!file.playMotion("push", bar) && wasLogged("\"a/b\""));
    options.root = root;
    file.playMotion("push", bar, options).finish();
    EXPECT(near(b->position.x, 60));
}

CHECK(refusesAWrongCallOfAMotion) {
    EXPECT(!file.playMotion("grow", a));
    EXPECT(file.loadText(actions({track("a", instance("grow", ", 'arguments': {'to': 1}"))}, "", withMotions({GROW}))));
    EXPECT(!again() && mentions(file.error(), "the motion \"grow\": it has no parameter \"to\""));
    EXPECT(!file.playMotion("shrink", a) && mentions(file.error(), "no motion named \"shrink\""));
    EXPECT(!file.playMotion("grow", nullptr));
    options.timeScale = 0;
    EXPECT(!file.playMotion("grow", a, options) && mentions(file.error(), "time scale"));
}

CHECK(refusesMotionsThatCannotBeExpanded) {
    auto faultOf = [this](const std::vector<std::string>& motions) {
        return file.loadText(actions({track("a", instance("m0"))}, "", withMotions(motions))) ? "" : file.error();
    };
    auto chain = [](int length, int uses) {
        std::vector<std::string> motions = {motion("m" + std::to_string(length), slide(1))};
        for (int at = 0; at < length; ++at) {
            std::vector<std::string> steps(uses, instance("m" + std::to_string(at + 1)));
            motions.push_back(motion("m" + std::to_string(at), sequence(steps)));
        }
        return motions;
    };
    EXPECT(faultOf(chain(10, 2)).empty());
    EXPECT(faultOf({}) == "no motion named \"m0\"");
    EXPECT(mentions(faultOf({motion("m0", instance("m1")), motion("m1", instance("m0"))}), "m0 > m1 > m0"));
    EXPECT(mentions(faultOf(chain(70, 2)), "more than 250000 actions"));
    EXPECT(mentions(faultOf(chain(300, 1)), "more than 200 levels"));
}

CHECK(resetsWhatAMotionChanged) {
    play({track("a", instance("grow"))}, "", withMotions({GROW}) + ", 'rest': {'a': {'scale': 3, 'position': [0, 0]}}").finish();
    EXPECT(near(a->scale, 6, 6));
    EXPECT(file.reset(root) && near(a->scale, 3, 3) && near(a->position, 0, 0));
}
