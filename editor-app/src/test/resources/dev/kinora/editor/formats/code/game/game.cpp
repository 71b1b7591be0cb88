// Uses two exports of shop.kinora.json as a game would, and prints what it sees as "subject: values".
#include "shop.h"
#include "other.h"

using namespace cocos2d;

static void say(Text subject, Text values) { std::printf("%s: %s\n", subject.c_str(), values.c_str()); }

static std::string takeLog() {
    std::string lines;
    for (auto& line : logged) lines += line + "; ";
    logged.clear();
    return lines;
}

static std::string pose(Node* node) {
    return pair(node->position) + pair(node->rotation) + pair(node->scale) + pair(node->skew) + pair(node->size)
        + nums({float(node->opacity), float(node->color.r), float(node->color.g), float(node->color.b), node->percent})
        + flag(node->visible) + flag(node->flipX) + flag(node->flipY) + node->image;
}

struct Game {
    RefPtr<Node> root = ShopAnimations::createNodes();
    ShopAnimations::Nodes nodes = ShopAnimations::findNodes(root);
    Node* panel = nodes.panel;

    ~Game() { root->leaveScene(true); }

    std::string poses() const { return pose(panel) + pose(nodes.second) + pose(nodes.coin) + pose(nodes.bar); }
    std::string actions() const { return num(panel->getNumberOfRunningActions() + nodes.second->getNumberOfRunningActions()); }
};

static void startValuesAndEvents() {
    Game game;
    std::string heard;
    auto playback = ShopAnimations::playShow(game.root, 40, 1, [&](Text name, Node*, float) { heard += name; });
    say("scale at the call", pair(game.panel->scale));
    tick(20);
    say("twins", num(game.panel->children[0]->children[0]->position.x) + " " + flag(game.nodes.second->position.x > 0));
    say("event", heard + " " + ShopAnimations::Events::DELETE_EVENT);
    playback.stop();
    say("actions after stop", game.actions());
}

static void handingOver() {
    Game game;
    RefPtr<Node> mine = Node::create(), bare = Node::create();
    ShopAnimations::Nodes nodes(game.root);
    nodes.second = mine;
    ShopAnimations::playShow(nodes).finish();
    say("handed over", num(mine->position.x) + " " + num(game.nodes.second->position.x));

    ShopAnimations::Nodes below;
    below.panel = game.panel;
    ShopAnimations::playShow(below).finish();
    say("found below a handed node", num(game.nodes.second->position.x));

    game.nodes.bar = ui::LoadingBar::create();
    game::ui::Nodes own(game.root);
    own.panel = bare;
    own.coin = game.nodes.coin;
    own.bar = game.nodes.bar;
    game::ui::playMessUp(own).finish();
    say("nodes of the game's own make", flag(bare->cascadeOpacity) + " " + num(own.bar->percent) + takeLog());
}

static void whatIsMissing() {
    Game game;
    auto playback = ShopAnimations::playLostArt(game.root);
    say("missing pictures", flag(playback.isRunning()) + " " + flag(game.nodes.second->visible) + " " + takeLog());

    for (auto name : {"missing.png", "a.png", "missing-b.png"}) {
        SpriteFrameCache::getInstance()->addSpriteFrame(SpriteFrame::of("cached"), name);
    }
    ShopAnimations::playLostArt(game.root).finish();
    say("cached pictures", game.nodes.coin->image + SpriteFrameCache::getInstance()->atlas + takeLog());

    ShopAnimations::Nodes wrong(game.root);
    wrong.coin = wrong.bar = game.nodes.second;
    playback = ShopAnimations::playMessUp(wrong);
    say("wrong classes", flag(playback.isRunning()) + " " + takeLog());

    game.nodes.second->setName("renamed");
    ShopAnimations::playShow(game.root);
    say("missing node", game.actions() + " " + pair(game.panel->scale) + " " + takeLog());
    game.panel->setScale(9);
    ShopAnimations::reset(game.root);
    say("reset of a missing node", pair(game.panel->scale) + " " + takeLog());

    playback = ShopAnimations::playMessUp(nullptr);
    say("no root", flag(playback.isRunning()) + " " + logged[0]);
    logged.clear();
}

static void resetting() {
    Game game;
    say("rest", game.poses());
    game.root->setPosition(70, 70);
    ShopAnimations::playMessUp(game.root).finish();
    say("messed up", game.poses());
    game.nodes.coin->setContentSize(Size(3, 3));
    ShopAnimations::reset(game.root);
    say("after reset", game.poses());
    say("root after reset", pair(game.root->position) + pair(game.root->scale));

    for (auto round : {"first play", "second play"}) {
        ShopAnimations::playShow(game.root);
        tick(20);
        say(round, game.poses());
        ShopAnimations::reset(game.root);
    }

    auto own = ShopAnimations::playShow(game.root);
    auto other = game::ui::playShow(game.root);
    ShopAnimations::reset(game.root);
    say("plays after reset", flag(own.isRunning()) + " " + flag(other.isRunning()));
}

// These were written when a function took a Node* and returned nothing.
static void earlierCalls() {
    Game game;
    Node* plain = game.root;
    Sprite* subclass = Sprite::create();
    RefPtr<Sprite> held = subclass;
    subclass->addChild(ShopAnimations::findNodes(ShopAnimations::createNodes()).panel);
    std::function<void(Node*)> stored = ShopAnimations::playMessUp;

    ShopAnimations::playShow(plain);
    ShopAnimations::playShow(subclass, 10);
    ShopAnimations::playShow(held, 10, 1, nullptr);
    stored(plain);
    tick(100);
    say("earlier calls", num(std::round(game.nodes.second->position.x)) + " "
        + num(std::round(ShopAnimations::findNodes(held).second->position.x)) + " " + num(game.nodes.bar->percent) + takeLog());
}

int main() {
    startValuesAndEvents();
    handingOver();
    whatIsMissing();
    resetting();
    earlierCalls();
}
