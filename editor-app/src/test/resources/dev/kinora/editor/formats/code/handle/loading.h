// What kinora::Animations does besides building actions.
#include "checks.h"

static const std::string SHRINK = "{'type': 'ScaleTo', 'duration': 0, 'scale': 0}";
static const std::string SHRUNK = ", 'start': [" + track("a", SHRINK) + "]";

inline void save(Text text) {
    std::ofstream("saving.json") << text;
    std::rename("saving.json", "live.json");
}
inline std::string placing(int x) { return actions({track("a", "{'type': 'Place', 'position': [" + num(x) + ", 0]}")}); }

CHECK(showsStartValuesAtTheCall) {
    bool started = play({track("a", sequence({SHRINK, slide(1)})), track("top", slide(1))}, SHRUNK);
    EXPECT(started && near(a->scale, 0, 0) && root->getNumberOfRunningActions() == 1);
}

CHECK(logsAMissingNodeAndStartsNothing) {
    b->removeFromParent();
    Playback playback = play({track("a", SHRINK), track("b", slide(1))}, SHRUNK);
    tick(2);
    EXPECT(!playback && !playback.isRunning() && ends == 0 && near(a->scale, 1, 1) && wasLogged("\"a/b\""));
    EXPECT(!file.play("main", nullptr));
}

CHECK(logsAMissingPictureAndStartsNothing) {
    for (std::string image : {"missing.png", "missing.plist#a.png", "atlas.plist#missing.png"}) {
        logged.clear();
        EXPECT(!play({track("b", slide(1)), track("a", "{'type': 'Animate', 'delay': 1, 'frames': ['" + image + "']}")}));
        EXPECT(wasLogged(image) && b->getNumberOfRunningActions() == 0);
    }
}

CHECK(usesTheGamesFrames) {
    SpriteFrameCache::getInstance()->addSpriteFrame(SpriteFrame::of("cached"), "art/missing.png");
    for (std::string image : {"art/missing.png", "missing.plist#art/missing.png"}) {
        a->image = "";
        play({track("a", "{'type': 'Animate', 'delay': 1, 'frames': ['" + image + "']}")}).finish();
        EXPECT(a->image == "cached");
    }
}

CHECK(looksBelowANodeThatIsHandedOver) {
    Node* mine = add(add(root, Node::create(), "mine"), Node::create(), "b");
    options.nodes["a"] = mine->getParent();
    play({track("b", slide(1))}).finish();
    EXPECT(near(mine->position.x, 60) && b->position.x == 0);
}

CHECK(resetsWhatTheFileLists) {
    std::string rest = ", 'rest': {'top': {'position': [1, 1], 'opacity': 9}, 'bar': {'percent': 30}, 'b': {'position': [2, 2]},"
        " 'a': {'image': 'r.png', 'position': [1, 2], 'rotation': [3, 4], 'scale': [5, 6], 'skew': [7, 8], 'size': [9, 10],"
        " 'color': '#0b0c0d', 'visible': false, 'flipX': true, 'flipY': true}}";
    Playback playback = play({track("a", sequence({slide(1), SHRINK, "{'type': 'RotateBy', 'duration': 1, 'angle': 1}"})),
        track("bar", sequence({slide(1), holder("TargetedAction", "{'type': 'FadeIn', 'duration': 1}", ", 'target': 'top'")})),
        track("top", slide(0))}, "", rest);
    Scene other;
    Playback sameFile = file.play("main", other.root);
    root->setPosition(Vec2(60, 0));
    other.file.loadText(actions({track("b", slide(1))}));
    Playback otherFile = other.file.play("main", root);
    b->runAction(FadeOut::create(1));
    tick(11);

    EXPECT(file.reset(root));
    tick();
    EXPECT(!playback.isRunning() && ends == 0 && sameFile.isRunning() && b->getNumberOfRunningActions() == 2);
    EXPECT(near(root->position, 120, 0) && root->opacity == 9 && bar->percent == 30 && near(bar->position.x, 10));
    EXPECT(b->position.y == 0); // Listed only for a derived value to read.
    EXPECT(near(a->position, 1, 2) && near(a->rotation, 3, 4) && near(a->scale, 5, 6) && near(a->skew, 7, 8) && near(a->size, 9, 10));
    EXPECT(a->image == "r.png" && a->color.r == 11 && a->color.b == 13 && !a->visible && a->flipX && a->flipY);

    b->removeFromParent();
    a->visible = true;
    options.nodes["top"] = root;
    EXPECT(!file.reset(options) && wasLogged("\"a/b\"") && !a->visible);
}

CHECK(saysThatAnOldFileCannotReset) {
    Playback playback = play({track("a", slide(1))});
    EXPECT(!file.reset(root) && wasLogged("export it again") && !playback.isRunning());
}

CHECK(derivesValues) {
    Director::getInstance()->visibleSize = Size(800, 600);
    Director::getInstance()->visibleOrigin = Vec2(10, 20);
    options.parameters["n"] = 3;
    auto set = [this](Text type, Text name, Text value, Text target) {
        std::string leaf = "{'type': '" + type + "', 'duration': 0, '" + name + "': " + value + "}";
        Playback playback = play({track("bar", holder("TargetedAction", holder("RunAction", leaf), ", 'target': '" + target + "'"))},
            ", 'parameters': {'n': 1, 'p': [4, 5]}",
            ", 'rest': {'a': {'position': [6, 7], 'scale': [2, 3], 'rotation': 30, 'opacity': 101}, 'b': {'position': [8, 9]}}");
        playback.finish();
        return playback;
    };
    EXPECT(set("MoveTo", "position", "{'parameter': 'p', 'times': [2, 3], 'plus': 1}", "a") && near(a->position, 9, 16));
    EXPECT(set("MoveTo", "position", "{'parameter': 'n', 'times': [0, 2]}", "a") && near(a->position, 0, 6));
    EXPECT(set("MoveTo", "position", "{'from': 'screen', 'times': 0.5}", "a") && near(a->position, 400, 300));
    EXPECT(set("MoveTo", "position", "{'from': 'screen', 'times': 0.5, 'plus': [1, 2], 'origin': true}", "a") && near(a->position, 411, 322));
    EXPECT(set("MoveTo", "position", "{'from': 'position', 'plus': [0, 1]}", "b") && near(b->position, 8, 10));
    EXPECT(set("ScaleTo", "scale", "{'from': 'scale', 'times': 2}", "a") && near(a->scale, 4, 6));
    EXPECT(set("ScaleTo", "scale", "{'from': 'scale', 'axis': 'y'}", "a") && near(a->scale, 3, 3));
    EXPECT(set("MoveTo", "position", "{'from': 'screen', 'axis': 'y', 'times': [1, 0], 'origin': true}", "a") && near(a->position, 620, 20));
    EXPECT(set("RotateTo", "angle", "{'from': 'rotation', 'plus': 5}", "a") && near(a->rotation, 35, 35));
    EXPECT(set("FadeTo", "opacity", "{'from': 'opacity', 'times': 0.9}", "a") && a->opacity == 90);
    EXPECT(set("FadeTo", "opacity", "{'parameter': 'p'}", "a") && a->opacity == 4);
    EXPECT(set("FadeTo", "opacity", "{'from': 'screen', 'axis': 'y', 'times': 0.25, 'origin': true}", "a") && a->opacity == 170);
    EXPECT(logged.empty());
    EXPECT(!set("FadeTo", "opacity", "{'from': 'moon'}", "a") && wasLogged("\"opacity\""));
}

CHECK(reloadsASaveOfTheSameSize) {
    save(placing(1));
    EXPECT(file.loadFile("live.json"));
    int reloads = 0;
    file.watch([&] { ++reloads; again(); });
    tick(60);
    EXPECT(reloads == 0);
    save(placing(2));
    tick(30);
    EXPECT(reloads == 1 && a->position.x == 2);
    file.unwatch();
    save(placing(3));
    tick(60);
    EXPECT(reloads == 1);
}

CHECK(keepsTheOldAnimationsOfABrokenFile) {
    save(placing(1));
    file.loadFile("live.json");
    int reloads = 0;
    file.watch([&] { ++reloads; });
    for (Text broken : {placing(2).substr(0, 50), std::string(), actions({track("a", "{'type': 'Wobble'}")})}) {
        logged.clear();
        a->position.x = 0;
        save(broken);
        tick(120);
        again().finish();
        EXPECT(wasLogged("live.json") && reloads == 0 && a->position.x == 1);
    }
    save(actions({track("a", "{'type': 'Animate', 'delay': 1, 'frames': ['new.png']}")}));
    tick(30);
    again().finish();
    EXPECT(reloads == 1 && a->image == "new.png");
}

CHECK(playsOnAcrossAReloadAndResetsItsEarlierPlays) {
    save(actions({track("a", sequence({slide(1), holder("RunAction", slide(1))}))}));
    file.loadFile("live.json");
    file.watch();
    Playback playback = again();
    save(placing(1));
    tick(91);
    EXPECT(playback.isRunning() && near(a->position.x, 90));
    file.reset(root);
    EXPECT(!playback.isRunning());
}

CHECK(watchesUntilItsObjectGoes) {
    save(placing(1));
    file.loadFile("live.json");
    std::unique_ptr<kinora::Animations> owner;
    file.watch([&] { owner.reset(); });
    owner.reset(new kinora::Animations(std::move(file)));
    kinora::Animations copy = *owner;
    save(placing(2));
    tick(30);
    copy.play("main", root).finish();
    EXPECT(!owner && a->position.x == 1);
}
