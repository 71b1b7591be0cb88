// Plays each case of cases.json, and prints the first value that is not its trace's on the same frame.
const cc = require("cc");
const { Scene } = require("./scene.js");
const { volumes, cases } = require("./cases.json");

const TOLERANCE = 0.01;
const functions = Object.assign({}, ...volumes.map((file) => require("./" + file)));

function difference(test) {
    const scene = new Scene(test);
    const pictures = test.hasFrames ? [scene.pictures] : [];
    functions["play" + test.key](scene.root, ...pictures, ...Array(test.parameters), scene.hear);
    const [header, ...rows] = test.trace;
    const drawn = {};
    for (const [index, row] of rows.entries()) {
        const frame = Math.trunc(index / test.nodes.length);
        if (index % test.nodes.length === 0) scene.tick(test.ticks[frame % test.ticks.length]);
        const { id, parent } = test.nodes[index % test.nodes.length];
        // Creator has no flag of a node's own, so what is compared is whether the node is drawn.
        drawn[id] = row[header.indexOf("visible")] === "1" && drawn[parent] !== false;
        for (const [column, value] of Object.entries(scene.columns(id))) {
            const wanted = column === "visible" ? +drawn[id] : row[header.indexOf(column)];
            if (column === "visible" && test.sharesVisibility) continue;
            const agrees = typeof value === "number" && wanted !== "" ? Math.abs(value - wanted) <= TOLERANCE : value === wanted;
            if (!agrees) return `frame ${frame}, node ${id}: ${column} is ${value}, not ${wanted}`;
        }
    }
}

for (const test of cases) {
    const found = difference(test);
    if (found) console.log(`${test.name}: ${found}`);
    cc.Tween.stopAll();
}
console.log(`${cases.length} played`);
