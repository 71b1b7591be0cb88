// Text, order and sound in the export of finished.kinora.json.
const assert = require("node:assert/strict");
const cc = require("cc");
const { Scene } = require("./scene.js");
const { countText, playQuiet, playWin, reset } = require("./Finished.js");
const { layout, expected } = require("./finished-case.json");

const { sounded } = cc.AudioSource;
const logged = [];
let scene;
console.error = (line) => logged.push(line);

const sounds = (path) => ({ path });
const text = (id) => scene.nodes[id].getComponent(cc.Label).string;
const order = () => scene.nodes.table.children.map((child) => child.name).join(" ");

function tick(frames) {
    for (let frame = 0; frame < frames; frame++) scene.tick(1 / 60);
}

function check(_name, body) {
    cc.Tween.stopAll();
    scene = new Scene(layout);
    sounded.length = logged.length = 0;
    body();
}

check("a count shows the preview's text on each frame", () => {
    playWin(scene.root, sounds);
    assert.deepEqual(expected.scores.map(() => (tick(1), text("score"))), expected.scores);
    assert.equal(text("title"), '"完成"\n%s');
});

check("a count writes every case of the table", () => {
    for (const count of expected.counts) {
        const motion = countText(1, count.from, count.to, count.prefix, count.suffix, count.decimals, count.separator);
        motion.start(scene.nodes.score);
        motion.update(count.t);
        assert.equal(text("score"), count.text);
    }
});

check("z places a node among its siblings, and reset puts it back", () => {
    playWin(scene.root, sounds);
    assert.deepEqual([text("title"), order()], ["Go", "back b top a"]);
    assert.deepEqual([10, 6, 6].map((frames) => (tick(frames), order())), ["back b a top", "a back b top", "back b a top"]);
    reset(scene.root);
    assert.deepEqual([text("score"), text("title"), order()], ["0", "Ready", "back a b top"]);
});

check("a sibling may be missing, and the game's own counts as 0", () => {
    scene.nodes.back.destroy();
    const own = new cc.Node("own");
    scene.nodes.table.addChild(own);
    own.setSiblingIndex(2);
    playWin(scene.root, sounds);
    tick(30);
    assert.deepEqual([order(), logged], ["b own a top", []]);
});

check("sounds play in their frames, but not in finish", () => {
    playWin(scene.root, sounds);
    tick(7);
    assert.deepEqual(sounded, []);
    tick(1);
    assert.deepEqual(sounded, ["sfx/pop.wav 0.5"]);
    tick(30);
    playWin(scene.root, sounds).finish();
    assert.deepEqual([sounded, text("score")], [["sfx/pop.wav 0.5", "sfx/chime.ogg 1"], "$1,250%"]);
});

check("a missing sound is logged, and the rest plays", () => {
    playWin(scene.root, (path) => (path.endsWith(".wav") ? null : { path }));
    tick(40);
    assert.deepEqual([logged, sounded], [["Kinora: the sound sfx/pop.wav is missing"], ["sfx/chime.ogg 1"]]);
});

check("a node that is no label starts nothing", () => {
    assert.equal(playQuiet({ score: scene.nodes.a }).isRunning(), false);
    assert.deepEqual(logged, ["Kinora: the node score lacks the component that its actions need"]);
});

console.log("checked");
