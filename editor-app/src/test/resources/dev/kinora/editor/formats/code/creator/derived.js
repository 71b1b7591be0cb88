// Plays the export of derived.kinora.json on another screen and with other arguments, and compares its end with Java's.
const assert = require("node:assert/strict");
const cc = require("cc");
const { Scene } = require("./scene.js");
const { layout, ends } = require("./derived-case.json");

const scene = new Scene(layout);
cc.view.size = { width: 1136, height: 700 };
cc.view.origin = cc.v2(8, 12);
require("./DerivedValues.js").playMain(scene.nodes, 11, cc.v2(31, 41), 3);
for (let frame = 0; frame < 300; frame++) scene.tick(1 / 60);
for (const [id, wanted] of Object.entries(ends)) {
    ["x", "y", "rotationX", "scaleX", "scaleY", "opacity"].forEach((column, index) => {
        const found = scene.columns(id)[column];
        assert.ok(Math.abs(found - wanted[index]) < 0.01, `${id}'s ${column} is ${found}, not ${wanted[index]}`);
    });
}
console.log("checked");
