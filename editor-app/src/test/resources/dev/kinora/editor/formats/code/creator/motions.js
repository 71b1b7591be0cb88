// Runs the motions of motions.kinora.json as a game would, and compares each frame with an animation of the same instances.
const assert = require("node:assert/strict");
const cc = require("cc");
const { Scene } = require("./scene.js");
const layout = require("./motions-scene.json");
const shared = require("./Shared.js");

function framesOf(start) {
    const scene = new Scene(layout);
    start(scene.nodes, shared.findNodes(scene.nodes));
    return Array.from({ length: 100 }, () => {
        const shown = ["ok", "wide", "panel"].map((id) => scene.columns(id));
        scene.tick(1 / 60);
        return shown;
    });
}

const animated = framesOf((given) => shared.playAsTheGame(given));
const own = framesOf((given, nodes) => {
    shared.runSlideIn(nodes.ok, cc.v2(5, 6), 1, 1.7);
    shared.runHit(nodes.wide, given);
});
assert.notDeepEqual(own[0], own[99]);
assert.deepEqual(own, animated);
console.log("checked");
