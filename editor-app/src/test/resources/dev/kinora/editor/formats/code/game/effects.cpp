// Plays the export of effects.kinora.json, and of the same with art that is missing. Prints "what: seen" for each check.
#include "effects.h"
#include "lacking.h"

using namespace cocos2d;

static void say(Text what, Text seen) { std::printf("%s: %s\n", what.c_str(), seen.c_str()); }

static std::string taken(std::vector<std::string>& lines) {
    std::string all = list(lines);
    lines.clear();
    return all;
}

struct Screen {
    RefPtr<Node> root;
    explicit Screen(Node* made = EffectsAnimations::createNodes()) : root(made) {}
    ~Screen() { root->leaveScene(true); }

    template <class Kind = Node> Kind* the(Text name) const { return dynamic_cast<Kind*>(root->getChildByName(name)); }
    std::string text(Text name) const { return quote(the<Label>(name)->_utf8Text); }
    std::string emitter(Text name) const {
        auto found = the<ParticleSystem>(name);
        return (found->active ? "emits " : "idle ") + num(found->particles);
    }
    std::string state() const { return text("score") + " " + num(the("card")->z) + " " + emitter("烟 花") + " " + emitter("smoke"); }
};

static std::string shownAt(float time, Action* count) {
    auto label = pooled(new Label);
    count->startWithTarget(label);
    count->update(time);
    return label->_utf8Text;
}

static void countsByTheTable() {
    using EffectsAnimations::countText;
    std::vector<std::string> texts;
#define ROW(time, ...) texts.push_back(quote(shownAt(time, countText(1, __VA_ARGS__))));
#include "table.h"
    say("table", list(texts));
    auto count = countText(2, 0, 4000, "$", "!", 1, ",");
    say("copies", shownAt(0.25f, count->clone()) + " " + shownAt(0.25f, count->reverse()) + " " + num(count->reverse()->getDuration()));
    say("beyond limits", shownAt(1, countText(1, 0, 1, "", "", 99)) + " " + shownAt(1, countText(1, 0, NAN, "", "", -1)));
}

static void playsAndResets() {
    Screen screen;
    say("rest", screen.state());
    EffectsAnimations::playWin(screen.root, 100, 0.5f);
    say("at the call", screen.state());
    std::string heard;
    for (int frame = 0; frame < 30; ++frame) {
        tick();
        if (!sounded.empty()) heard += num(frame) + taken(sounded);
    }
    say("sounds", heard);
    screen.the<ParticleSystem>("烟 花")->update(1);
    say("half way", screen.text("setText") + " " + num(screen.the("card")->z) + " " + screen.emitter("烟 花") + " " + screen.emitter("smoke"));
    EffectsAnimations::reset(screen.root);
    say("after reset", screen.state());
}

static void putsEqualsBackInOrder() {
    Screen screen;
    auto own = Node::create();
    own->setName("own");
    screen.root->addChild(own, -3);
    EffectsAnimations::playShuffle(screen.root).finish();
    EffectsAnimations::reset(screen.root);
    std::vector<std::string> names;
    for (auto child : screen.root->children) if (child->z == -3) names.push_back(child->name);
    say("order after reset", list(names));
}

static void keepsQuiet() {
    Screen screen;
    EffectsAnimations::playWin(screen.root).finish();
    say("finished", taken(sounded) + " " + screen.text("setText") + " " + num(screen.the("card")->z));
    kinora::Playback playback;
    playback = EffectsAnimations::playWin(screen.root, 1, 1, 1, 1, [&](Text, Node*, float) { playback.stop(); });
    tick(60);
    say("stopped by an event", taken(sounded));
}

template <class Widget> std::string countedOn() {
    Screen screen;
    EffectsAnimations::Nodes nodes(screen.root);
    RefPtr<Widget> widget = pooled(new Widget);
    nodes.setTextNode = widget;
    EffectsAnimations::playWin(nodes);
    tick(6);
    std::string shown = widget->shown;
    EffectsAnimations::reset(nodes);
    return shown + widget->shown;
}

static void refusesWrongClasses() {
    Screen screen;
    EffectsAnimations::Nodes nodes(screen.root);
    nodes.score = nodes.smoke = screen.the("card");
    bool plays = EffectsAnimations::playWin(nodes);
    say("wrong classes", flag(plays) + " " + num(screen.the("card")->z) + taken(logged));
}

static void lacksItsArt() {
    Screen screen(LackingAnimations::createNodes());
    say("missing effects", flag(screen.the<ParticleSystem>("dust")->getTexture()) + taken(logged));
    bool plays = LackingAnimations::playWin(screen.root);
    say("play without effects", flag(plays) + taken(logged));
    LackingAnimations::playSoundAnimation(screen.root);
    tick(3);
    say("missing sound", taken(sounded) + taken(logged));
}

int main() {
    countsByTheTable();
    playsAndResets();
    putsEqualsBackInOrder();
    keepsQuiet();
    say("widgets", list({countedOn<ui::Text>(), countedOn<ui::TextBMFont>(), countedOn<ui::TextAtlas>()}));
    refusesWrongClasses();
    lacksItsArt();
    Screen screen;
    std::vector<std::string> made;
    for (auto name : {"烟 花", "smoke", "dust"}) {
        auto emitter = screen.the<ParticleSystem>(name);
        made.push_back(emitter->folder + " " + num(int(emitter->positionType)) + " " + pair(emitter->position));
    }
    say("emitters", list(made));
}
