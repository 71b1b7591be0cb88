// What a game can do with the export of handle.kinora.json. It follows the engine and that export.
const Animations = HandleAnimations;
let layer, panel, star, camera, heard, logged;
console.error = (line) => logged.push(line);

function add(parent, Kind, name, x) {
    const node = new Kind();
    node.setName(name);
    node.setPosition(x, 0);
    parent.addChild(node);
    return node;
}

function tick(frames) {
    for (let frame = 0; frame < frames; frame++) game.tick();
}

const hear = (name) => heard.push(name);
const ended = () => hear("end");
const events = () => heard.join(" ");

function same(got, wanted) {
    const isNear = typeof wanted === "number" && Math.abs(got - wanted) < 0.01;
    if (!isNear && got !== wanted) throw new Error(`expected ${wanted} but got ${got}`);
}

// Plays "show", and makes the calls on hearing the event.
function showAndAt(event, calls) {
    const play = Animations.playShow(layer, (name) => {
        hear(name);
        if (name === event) calls(play);
    });
    return play.onEnd(ended);
}

function check(name, body) {
    const updates = game.countUpdates();
    layer = add(game.scene, cc.Node, "anything", 300);
    panel = add(layer, cc.Node, "panel", 100);
    camera = add(layer, cc.Node, "camera", 0);
    star = add(add(panel, cc.Node, "stars", 0), cc.Sprite, "star", 10);
    [heard, logged] = [[], []];
    body();
    layer.removeFromParent();
    tick(2);
    same(game.countUpdates(), updates);
    console.log("ok " + name);
}

check("start values show at the call, and onEnd comes in the last frame", () => {
    const play = Animations.playShow(layer, hear).onEnd(ended);
    same(panel.getScaleX(), 0);
    same(star.isVisible(), false);
    tick(43);
    same(play.isRunning(), true);
    same(events(), "first second grown");
    tick(1);
    same(play.isRunning(), false);
    same(events(), "first second grown moved end");
    play.finish();
    play.onEnd(ended);
    same(events(), "first second grown moved end end");
});

check("a dropped handle plays on", () => {
    Animations.playShow(layer);
    tick(50);
    same(star.getPositionX(), 70);
    same(Animations.Events.GROWN, "grown");
});

check("stop leaves the pose and the game's actions", () => {
    panel.runAction(cc.moveBy(0.5, cc.p(50, 0)));
    const play = Animations.playShow(layer, hear).onEnd(ended);
    tick(5);
    const scale = panel.getScaleX();
    play.stop();
    play.finish();
    play.onEnd(ended);
    tick(50);
    same(panel.getScaleX(), scale);
    same(panel.getPositionX(), 150);
    same(play.isRunning(), false);
    same(events(), "");
});

check("a paused play writes nothing and loses no time", () => {
    const play = Animations.playShow(layer, hear).onEnd(ended);
    tick(5);
    play.pause();
    panel.setScale(9);
    panel.runAction(cc.moveBy(0.5, cc.p(50, 0)));
    tick(60);
    same(panel.getScaleX(), 9);
    same(panel.getPositionX(), 150);
    same(play.isPaused() && play.isRunning(), true);
    play.resume();
    tick(38);
    same(play.isRunning(), true);
    tick(1);
    same(events(), "first second grown moved end");
});

check("an instant and a Follow can be paused", () => {
    const instant = Animations.playInstant(layer, hear).onEnd(ended);
    const follow = Animations.playFollow(layer);
    instant.pause();
    follow.pause();
    tick(3);
    same(events(), "");
    same(camera.getPositionX(), 0);
    instant.resume();
    follow.resume();
    tick(1);
    same(events(), "now end");
    same(camera.getPositionX(), 380);
    follow.finish();
    same(follow.isRunning(), false);
});

check("speed multiplies the document's own", () => {
    const play = Animations.playFast(layer);
    play.setSpeed(0.5);
    tick(31);
    same(panel.getPositionX(), 130);
    for (const speed of [-1, NaN]) {
        play.setSpeed(speed);
        same(play.getSpeed(), 0);
    }
    tick(5);
    same(panel.getPositionX(), 130);
    play.finish();
    same(panel.getPositionX(), 220);
});

check("finish fires the rest in order, even if paused", () => {
    const play = Animations.playShow(layer, hear).onEnd(ended);
    play.pause();
    play.finish();
    same(events(), "first second grown moved end");
    same(panel.getScaleX(), 2);
    same(star.getPositionX(), 70);
    same(panel.getNumberOfRunningActions() + star.getNumberOfRunningActions(), 0);
});

check("finish ends loops, what they start, and long actions", () => {
    Animations.playIdle(layer).onEnd(ended).finish();
    same(star.getPositionX(), 40);
    same(star.getNumberOfRunningActions(), 0);
    Animations.playLong(layer).onEnd(ended).finish();
    same(panel.getPositionX(), 194);
    same(events(), "end end");
});

check("finish reports the last value", () => {
    let last;
    Animations.playCount(layer, (name, node, value) => { last = value; }).finish();
    same(last, 50);
});

check("finish plays nothing on nodes that it removes", () => {
    Animations.playLeave(layer, hear).onEnd(ended).finish();
    same(events(), "end");
});

check("finish may remove the node", () => {
    Animations.playVanish(layer).onEnd(ended).finish();
    same(events(), "end");
});

check("stop in an event silences the rest of that frame", () => {
    showAndAt("first", (play) => play.stop());
    tick(60);
    same(events(), "first");
});

check("finish in an event ends in that frame", () => {
    showAndAt("first", (play) => play.finish());
    tick(14);
    same(events(), "first second grown moved end");
    same(star.getPositionX(), 70);
});

check("calls in an event of finish are safe", () => {
    showAndAt("second", (play) => { play.finish(); play.pause(); play.setSpeed(0); }).finish();
    showAndAt("first", (play) => play.stop()).finish();
    same(events(), "first second grown moved end first");
});

check("pause in the last event repeats nothing", () => {
    const play = showAndAt("moved", (play) => play.pause());
    tick(50);
    play.resume();
    tick(2);
    same(events(), "first second grown moved end");
});

check("onEnd may play another animation", () => {
    Animations.playInstant(layer, hear).onEnd(() => Animations.playInstant(layer, hear).onEnd(ended));
    tick(2);
    same(events(), "now now end");
});

check("what RunAction starts belongs to the handle", () => {
    let play = Animations.playRelay(layer, hear).onEnd(ended);
    tick(12);
    same(panel.getActionByTag(3) !== null && play.isRunning(), true);
    play.finish();
    same(star.getPositionX(), 50);
    play = Animations.playRelay(layer, () => play.stop());
    tick(40);
    same(star.getPositionX(), 50);
    same(events(), "before after end");
});

check("the game's own stopping and pausing work", () => {
    let play = Animations.playShow(layer, hear).onEnd(ended);
    panel.stopActionByTag(7);
    star.pause();
    tick(60);
    same(play.isRunning(), true);
    star.stopAllActions();
    tick(1);
    same(events(), "");
    play = Animations.playFast(layer);
    panel.stopAllActions();
    same(play.isRunning(), false);
    play.finish();
    same(panel.getPositionX(), 100);
});

check("a handle outlives its nodes", () => {
    const play = Animations.playShow(layer, hear).onEnd(ended);
    tick(2);
    play.pause();
    layer.removeFromParent();
    tick(2);
    for (const call of ["resume", "pause", "setSpeed", "finish", "stop"]) play[call](2);
    same(events(), "");
});

check("no onEnd follows a removal in the last frame", () => {
    showAndAt("moved", () => layer.removeFromParent());
    tick(50);
    same(events(), "first second grown moved");
});

check("its own StopAction and RemoveSelf end a play", () => {
    Animations.playHalt(layer, hear).onEnd(ended);
    tick(40);
    Animations.playVanish(layer).onEnd(ended);
    tick(10);
    same(events(), "round end end");
});

check("finish plays a loop that ends itself", () => {
    Animations.playHalt(layer, hear).onEnd(ended).finish();
    same(events(), "round end");
});

check("reset stops this file's plays and puts back Rest, but leaves the root where it is", () => {
    Animations.playSlide(layer).finish();
    const play = Animations.playShow(layer, hear).onEnd(ended);
    tick(5);
    const own = panel.runAction(cc.delayTime(9));
    own.setTag(1);
    star.setPosition(77, 0);
    Animations.reset(layer);
    tick(60);
    same(play.isRunning(), false);
    same(events(), "");
    same(panel.getActionByTag(1), own);
    same(panel.getScaleX() * layer.getScaleX(), 1);
    same(star.isVisible() && star.getPositionX(), 10);
    same(layer.getPositionX(), 350);
});

check("reset passes over a node that is gone", () => {
    panel.setScale(5);
    star.removeFromParent();
    Animations.reset(layer);
    same(panel.getScaleX(), 1);
    same(logged[0], 'Kinora: cannot find the node "panel/stars/star"');
});

check("a game hands over its nodes", () => {
    panel.setName("other");
    const given = { panel };
    Animations.playShow(given).finish();
    same(star.getPositionX(), 70);
    same(given.star, undefined);
});

check("a missing node starts nothing", () => {
    star.setName("other");
    const play = Animations.playShow(layer, hear).onEnd(ended);
    play.finish();
    same(panel.getNumberOfRunningActions(), 0);
    same(panel.getScaleX(), 1);
    same(play.isRunning(), false);
    same(logged[0], 'Kinora: cannot find the node "panel/stars/star"');
    Animations.playSlide(null);
    same(logged[1], "Kinora: cannot find the root node");
    tick(2);
    same(events(), "");
});

check("pictures come from the cache, and a missing one starts nothing", () => {
    const first = game.cacheFrame("cached.png");
    same(Animations.playFlip(layer).isRunning(), false);
    same(logged[0], 'Kinora: the picture "loose.png" has not been preloaded');
    same(panel.getPositionX(), 100);
    const second = game.cacheFrame("loose.png");
    same(Animations.playFlip({ root: layer, star: camera }).isRunning(), false);
    same(logged[1], 'Kinora: the node "panel/stars/star" is of the wrong class for its actions');
    const play = Animations.playFlip(layer);
    tick(2);
    same(star.getTexture(), first);
    play.finish();
    same(star.getTexture(), second);
});
