// Uses the export of controlled.kinora.json as a game would, and prints each check that fails.
const assert = require("node:assert/strict");
const cc = require("cc");
const { Scene } = require("./scene.js");
const Popup = require("./Popup.js");
const layout = require("./popup.json");

let scene, root, panel, star, heard, logged;
const hear = (name) => heard.push(name);
const ended = () => heard.push("end");
const ticks = (count) => Array.from({ length: count }, () => scene.tick(1 / 60));
const near = (value, wanted) => assert.ok(Math.abs(value - wanted) < 0.01, `${value} is not ${wanted}`);
const x = () => scene.columns("panel").x;
const pose = () => Object.keys(scene.nodes).map((id) => scene.columns(id));
const gameTween = (node) => cc.tween(node).update(100, () => {}).start();

function setUp() {
    cc.Tween.stopAll();
    scene = new Scene(layout);
    ({ popup: root, panel, star } = scene.nodes);
    [heard, logged] = [[], []];
    console.error = (message) => logged.push(message);
}

const checks = {
    "onEnd comes once, in the last frame, and at once after it"() {
        const play = Popup.playSlide(root, hear).onEnd(ended);
        while (play.isRunning()) ticks(1);
        assert.deepEqual(heard, [Popup.Events.HALF_WAY, "turned", "done", "end"]);
        ticks(5);
        play.finish();
        play.onEnd(ended);
        assert.deepEqual(heard.slice(3), ["end", "end"]);
    },
    "onEnd may play again"() {
        Popup.playSlide(root).onEnd(() => Popup.playSlide(root));
        ticks(130);
        near(x(), 340);
    },
    "stop removes this play alone"() {
        const own = gameTween(panel);
        const other = Popup.playOpen(root);
        const play = Popup.playSlide(root, hear).onEnd(ended);
        ticks(11);
        play.stop();
        assert.deepEqual([play.isRunning(), other.isRunning(), own.running], [false, true, true]);
        play.finish();
        play.onEnd(ended);
        ticks(90);
        near(x(), 120);
        assert.deepEqual(heard, []);
    },
    "stop in an event cuts off the rest of the step"() {
        const play = Popup.playBurst(root, (name) => (hear(name), play.stop()));
        ticks(30);
        assert.deepEqual([heard, scene.columns("panel").visible, x()], [["first"], 1, 100]);
    },
    "pause and speed act on this play alone"() {
        const play = Popup.playSlide(root);
        Popup.playOpen(root);
        ticks(11);
        play.pause();
        panel.setPosition(0, 0, 0);
        ticks(20);
        assert.deepEqual([play.isPaused(), play.isRunning(), x()], [true, true, 0]);
        near(panel.scale.x, 0.5);
        play.resume();
        play.setSpeed(2);
        ticks(5);
        near(x(), 20);
        for (const speed of [-1, NaN]) {
            play.setSpeed(speed);
            ticks(5);
            assert.equal(play.getSpeed(), 0);
            near(x(), 20);
        }
    },
    "finish gives the pose and events of playing, even when paused"() {
        Popup.playSlide(root, hear).onEnd(ended);
        ticks(70);
        const played = [pose(), heard];
        setUp();
        const play = Popup.playSlide(root, hear).onEnd(ended);
        play.pause();
        play.finish();
        assert.deepEqual([pose(), heard], played);
        assert.equal(cc.Tween.getRunningCount(panel), 0);
    },
    "finish in an event fires the rest once"() {
        const play = Popup.playSlide(root, (name) => (hear(name), play.finish())).onEnd(ended);
        ticks(32);
        assert.deepEqual(heard, ["half way", "turned", "done", "end"]);
        near(x(), 220);
    },
    "finish ends what is endless or very long"() {
        for (const start of [Popup.playSpin, Popup.playBreed, Popup.playAge]) {
            setUp();
            const play = start(root).onEnd(ended);
            play.finish();
            near(x(), 160);
            assert.deepEqual([heard, play.isRunning(), cc.Tween.getRunningCount(star)], [["end"], false, 0]);
        }
    },
    "a loop that stops itself ends, and finish plays it to there"() {
        Popup.playHalt(root, hear).onEnd(ended);
        ticks(40);
        Popup.playHalt(root, hear).onEnd(ended).finish();
        assert.deepEqual(heard, ["done", "end", "done", "end"]);
    },
    "Follow centres on the game's screen"() {
        cc.view.size = { width: 1136, height: 700 };
        Popup.playTrack(root);
        ticks(1);
        near(x(), 1136 / 2 - 7);
    },
    "what RunAction starts belongs to the play"() {
        const play = Popup.playRelay(root, hear).onEnd(ended);
        ticks(11);
        assert.deepEqual([heard, play.isRunning()], [[], true]);
        play.stop();
        ticks(60);
        near(x(), 110);
    },
    "the game's own ways to stop and pause still work"() {
        const play = Popup.playSlide(root).onEnd(ended);
        ticks(11);
        cc.Tween.pauseAllByTarget(panel);
        ticks(5);
        cc.Tween.stopAllByTag(7, star);
        const angle = star.angle;
        cc.Tween.resumeAllByTarget(panel);
        ticks(5);
        assert.equal(star.angle, angle);
        cc.Tween.stopAllByTarget(panel);
        assert.equal(play.isRunning(), false);
        ticks(1);
        near(x(), 130);
        play.onEnd(ended);
        assert.deepEqual(heard, []);
    },
    "a removal ends the play in its frame"() {
        Popup.playLeave(root).onEnd(ended);
        while (panel.parent) ticks(1);
        assert.deepEqual(heard, ["end"]);
    },
    "the handle outlives its nodes"() {
        const play = Popup.playSlide(root, hear).onEnd(ended);
        ticks(3);
        root.destroy();
        ticks(1);
        play.finish();
        assert.deepEqual([heard, play.isRunning()], [[], false]);
        assert.equal(Popup.playSlide(root).isRunning(), false);
    },
    "an endless loop turns steadily"() {
        Popup.playSpin(root);
        ticks(1);
        for (let frame = 0; frame < 200; frame++) {
            const before = star.angle;
            ticks(1);
            near(before - star.angle, 360 / 0.49 / 60);
        }
    },
    "start values show from the call"() {
        Popup.playOpen(root);
        assert.equal(panel.scale.x, 0);
    },
    "reset restores every property, but leaves the root where it is"() {
        const rest = pose();
        Popup.playChange(root, scene.pictures).finish();
        const own = gameTween(panel);
        const play = Popup.playSlide(root).onEnd(ended);
        ticks(5);
        Popup.reset(root, scene.pictures);
        ticks(5);
        rest[0].x += 60;
        pose().forEach((columns, index) => Object.entries(columns).forEach(([name, value]) =>
            typeof value === "number" ? near(value, rest[index][name]) : assert.equal(value, rest[index][name])));
        assert.deepEqual([play.isRunning(), own.running, heard, logged], [false, true, [], []]);
    },
    "nodes can be handed over"() {
        panel.name = "mine";
        const given = { panel };
        Popup.playSlide(given).finish();
        near(star.angle, -90);
        assert.deepEqual([logged, Object.keys(given)], [[], ["panel"]]);
    },
    "a missing node is logged, and nothing starts"() {
        star.name = "other";
        const play = Popup.playSlide(root).onEnd(ended);
        play.finish();
        ticks(5);
        assert.deepEqual([x(), heard, logged], [100, [], ["Kinora: the node panel/star is missing"]]);
        Popup.reset(root, scene.pictures);
        assert.equal(logged.length, 2);
    },
    "so is a missing picture or sprite"() {
        assert.equal(Popup.playChange(root, () => undefined).isRunning(), false);
        assert.equal(Popup.playChange({ root, hero: new cc.Node("") }, scene.pictures).isRunning(), false);
        assert.deepEqual(logged, ["Kinora: the picture b.png is missing", "Kinora: the node hero lacks the component that its actions need"]);
    },
    "reset passes over what a node of the wrong class lacks"() {
        const plain = new cc.Node("");
        Popup.reset({ root, hero: plain, bar: plain }, scene.pictures);
        assert.equal(plain.angle, -15);
        assert.deepEqual([...new Set(logged)], ["hero", "bar"].map((name) => `Kinora: the node ${name} lacks the component that its actions need`));
    },
    "pictures are sized in points"() {
        Popup.playChange(root, scene.pictures).finish();
        assert.equal(scene.columns("hero").width, layout.pictures["b.png"][0] / 2);
    },
};

for (const [name, check] of Object.entries(checks)) {
    setUp();
    try {
        check();
    } catch (fault) {
        console.log(`${name}: ${fault.stack}`);
    }
}
console.log("checked");
