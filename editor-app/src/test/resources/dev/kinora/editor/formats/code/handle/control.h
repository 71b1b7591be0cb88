// What kinora::Playback does. Exported code has the same text, so the loader serves to start the plays.
#include "checks.h"

CHECK(movesExactlyAsABareAction) {
    play({track("a", slide(0.7f))});
    b->runAction(MoveBy::create(0.7f, Vec2(60, 0)));
    for (int frame = 0; frame < 50; ++frame) {
        tick();
        EXPECT(a->position.x == b->position.x && a->getNumberOfRunningActions() == b->getNumberOfRunningActions());
    }
    EXPECT(a->position.x == 60);
}

CHECK(endsOnceInTheFrameOfItsLastAction) {
    Playback playback = play({track("a", slide(0.5f)), track("b", slide(1))});
    tick(60);
    EXPECT(playback.isRunning() && ends == 0);
    tick();
    EXPECT(!playback.isRunning() && ends == 1);
    playback.finish();
    playback.onEnd([this] { ends += 10; });
    tick(2);
    EXPECT(ends == 11);
}

CHECK(stopsOnlyItsOwnActions) {
    Playback playback = play({track("a", sequence({holder("RunAction", slide(1)), slide(1), event("late")}))});
    a->runAction(FadeOut::create(1));
    tick(31);
    float x = a->position.x;
    Playback(playback).stop();
    playback.finish();
    playback.onEnd([this] { ++ends; });
    tick(60);
    EXPECT(x > 0 && a->position.x == x && a->opacity == 0);
    EXPECT(!playback.isRunning() && heard == "" && ends == 0);
}

CHECK(staysSilentAfterAStopFromAnEvent) {
    Playback playback = play({track("a", sequence({event("1"), event("2"), holder("RunAction", slide(1)), slide(1)}))});
    atEvent = [&] { playback.stop(); };
    tick(5);
    EXPECT(heard == "1" && ends == 0 && a->getNumberOfRunningActions() == 0);
}

CHECK(pausesAndResumesAlone) {
    Playback playback = play({track("a", slide(1)), track("b", event("instant"))});
    playback.pause();
    a->runAction(FadeOut::create(0.1f));
    a->setPosition(Vec2(5, 5));
    tick(30);
    EXPECT(playback.isPaused() && playback.isRunning() && heard == "" && a->position.x == 5 && a->opacity == 0);
    playback.resume();
    tick(31);
    EXPECT(!playback.isPaused() && heard == "instant" && near(a->position.x, 35));
}

CHECK(firesOnceWhenPausedByItsLastEvent) {
    Playback playback = play({track("a", event("1"))});
    atEvent = [&] { playback.pause(); };
    tick(2);
    playback.resume();
    tick(2);
    EXPECT(heard == "1" && ends == 1);
}

CHECK(changesSpeed) {
    Playback playback = play({track("a", slide(1))});
    playback.setSpeed(2);
    tick(11);
    EXPECT(playback.getSpeed() == 2 && near(a->position.x, 20));
    for (float none : {-1.0f, NAN}) {
        playback.setSpeed(none);
        tick(5);
        EXPECT(playback.getSpeed() == 0 && near(a->position.x, 20));
    }
}

CHECK(finishesWithItsEventsInOrder) {
    std::string spin = holder("RepeatForever", "{'type': 'RotateBy', 'duration': 1, 'angle': 10}");
    Playback playback = play({track("a", sequence({slide(1), event("2"), holder("RunAction", sequence({slide(1), event("4")}))})),
        track("b", sequence({slide(0.5f), event("1"), slide(1), event("3")})), track("bar", spin),
        track("bar", holder("Speed", spin, ", 'speed': 2")), track("top", "{'type': 'Follow', 'target': 'a'}")});
    tick(3);
    playback.pause();
    playback.finish();
    EXPECT(heard == "1234" && ends == 1 && !playback.isRunning() && !playback.isPaused());
    EXPECT(near(a->position.x, 120) && near(b->position.x, 120));
    EXPECT(bar->getNumberOfRunningActions() == 0 && bar->rotation.x < 100);
    tick();
    EXPECT(ends == 1);
}

CHECK(finishesInTheManagersOrder) {
    play({track("a", slide(0.1f)), track("b", event("3")), track("a", holder("RunAction", event("2"))), track("a", event("1"))}).finish();
    EXPECT(heard == "123");
}

CHECK(finishesFromAnEventWithinThatFrame) {
    Playback playback = play({track("a", sequence({event("1"), slide(1), event("2"), "{'type': 'StopAction'}", slide(9)}))});
    atEvent = [&] { playback.finish(); };
    tick();
    EXPECT(heard == "12" && ends == 1 && a->position.x >= 60 && a->position.x < 61);
}

CHECK(finishesALoopThatKeepsStartingActions) {
    Playback playback = play({track("a", holder("RepeatForever", sequence({holder("RunAction", slide(2)), event("x"), "{'type': 'DelayTime', 'duration': 1}"})))});
    tick(70);
    playback.finish();
    EXPECT(heard == "xx" && ends == 1 && near(a->position.x, 120));
}

CHECK(finishesAVeryLongAction) {
    play({track("a", sequence({slide(100000), event("end")}))}).finish();
    EXPECT(heard == "end" && ends == 1 && near(a->position.x, 60));
}

CHECK(finishesNothingOnANodeThatRemovedItself) {
    RefPtr<Node> kept = a;
    play({track("a", sequence({slide(0.1f), "{'type': 'RemoveSelf', 'cleanup': false}", slide(1), event("never")}))}).finish();
    EXPECT(heard == "" && ends == 1 && !a->getParent());
}

CHECK(isCutOffWhenTheGameRemovesItsActions) {
    Playback playback = play({track("a", slide(1), ", 'tag': 7"), track("b", slide(1))});
    a->stopAllActionsByTag(7);
    a->pause();
    b->pause();
    tick(5);
    EXPECT(a->getNumberOfRunningActions() == 0 && b->position.x == 0 && playback.isRunning());
    b->stopAllActions();
    EXPECT(!playback.isRunning());
    tick();
    playback.finish();
    playback.onEnd([this] { ++ends; });
    EXPECT(ends == 0);
}

CHECK(callsNoOnEndOnceTheGameHasRemovedItsNodesLaterInTheLastFrame) {
    play({track("b", event("1"))});
    Director::getInstance()->getActionManager()->update(0);
    a->removeFromParent();
    tick(2);
    EXPECT(heard == "1" && ends == 0 && livingNodes == 2);
}

CHECK(callsNoOnEndAfterAStopLaterInTheLastFrame) {
    Playback playback = play({track("b", event("1"))});
    Director::getInstance()->getActionManager()->update(0);
    playback.stop();
    tick(2);
    EXPECT(heard == "1" && ends == 0);
}

CHECK(callsNoOnEndIfItsLastEventRemovesItsNodes) {
    atEvent = [&] { a->removeFromParent(); };
    for (int way = 0; way < 3; ++way) {
        Playback playback = play({track("b", sequence({way == 2 ? "{'type': 'RemoveSelf'}" : slide(0.1f), event("x")}))});
        if (way == 1) playback.finish();
        tick(10);
        b = add(a = add(root, Node::create(), "a"), Node::create(), "b");
    }
    EXPECT(heard == "xxx" && ends == 0);
}

CHECK(endsByItsOwnRemovalOrStop) {
    for (std::string last : {"{'type': 'RemoveSelf'}", "{'type': 'RemoveSelf', 'cleanup': false}", "{'type': 'StopAction'}"}) {
        play({track("a", sequence({slide(0.1f), last, slide(9)})), track("a", slide(9))});
        tick(10);
        if (!root->getChildByName("a")) b = add(a = add(root, Node::create(), "a"), Node::create(), "b");
    }
    EXPECT(ends == 3);
}

CHECK(finishesALoopThatEndsItself) {
    std::string loop = holder("RepeatForever", sequence({slide(1), event("x"), "{'type': 'StopAction'}"}));
    play({track("b", holder("Speed", loop, ", 'speed': 0.5"))}).finish();
    EXPECT(heard == "x" && ends == 1 && b->position.x >= 60 && b->position.x < 62);
    play({track("b", holder("RepeatForever", sequence({slide(1), "{'type': 'RemoveSelf'}"})))}).finish();
    EXPECT(ends == 2 && !a->getChildByName("b"));
}

CHECK(outlivesItsNodesAndKeepsNoneAlive) {
    for (bool cleanup : {true, false}) {
        Playback playback = play({track("a", sequence({slide(1), holder("RunAction", slide(1))})), track("b", slide(1))});
        tick(5);
        a->removeFromParentAndCleanup(cleanup);
        tick(2);
        EXPECT(livingNodes == 2 && !playback.isRunning());
        playback.pause();
        playback.finish();
        playback.stop();
        b = add(a = add(root, Node::create(), "a"), Node::create(), "b");
    }
    EXPECT(ends == 0);
}

CHECK(stopsOnANodeThatOnlyTheManagerStillHolds) {
    Playback playback = play({track("b", slide(1))});
    tick();
    b->removeFromParentAndCleanup(false);
    playback.stop();
    EXPECT(livingNodes == 3 && ends == 0);
}

CHECK(mayBeStoppedByTheNodeThatOwnsIt) {
    struct Popup : Node {
        Playback playback;
        ~Popup() override { playback.stop(); }
    };
    auto popup = pooled(new Popup);
    options.nodes["a"] = add(root, popup, "popup");
    popup->playback = play({track("a", sequence({slide(0.1f), "{'type': 'RemoveSelf'}"})), track("bar", slide(1))});
    tick();
    popup->playback.finish();
    EXPECT(livingNodes == 4 && ends == 0 && bar->getNumberOfRunningActions() == 0);
}

CHECK(playsAnotherFromOnEndAndLetsGoOfItsCallbacks) {
    auto token = std::make_shared<int>();
    {
        Playback playback = play({track("a", slide(0.1f))});
        playback.onEnd([this, playback, token] { playback.stop(); again(); });
    }
    tick(30);
    EXPECT(ends == 2 && near(a->position.x, 120) && token.use_count() == 1);
}

CHECK(isSafeWhenItHoldsNoPlay) {
    Playback none;
    none.pause();
    none.finish();
    none.stop();
    EXPECT(!none.isRunning() && !none.isPaused());
}
