// Plays each case of cases.json, and prints the first value that is not its trace's on the same frame.
// It also compares finish() with playing to the end.
const cc = require("cc");
const { Scene } = require("./scene.js");
const { volumes, cases } = require("./cases.json");

const TOLERANCE = 0.01;
const functions = Object.assign({}, ...volumes.map((file) => require("./" + file)));

function start(test, scene, onEvent) {
    cc.Tween.stopAll();
    const pictures = test.hasFrames ? [scene.pictures] : [];
    const sounds = test.hasSounds ? [(path) => ({ path })] : [];
    return functions["play" + test.key](scene.root, ...pictures, ...sounds, ...Array(test.parameters), onEvent);
}

/** The events and the pose after a play, or nothing if it goes on. */
function outcome(test, drive) {
    const scene = new Scene(test);
    const events = [];
    const play = start(test, scene, (name, node, value) => events.push([name, node.name, value]));
    drive(play);
    return !play.isRunning() && JSON.stringify([events, test.nodes.map(({ id }) => scene.columns(id))]);
}

function finishingFault(test) {
    const played = outcome(test, (play) => {
        for (let frame = 0; frame < 400 && play.isRunning(); frame++) cc.tick(1 / 60);
    });
    return played && played !== outcome(test, (play) => play.finish()) && "finishing ends otherwise than playing";
}

function difference(test) {
    const scene = new Scene(test);
    start(test, scene, scene.hear);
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
    const found = difference(test) || finishingFault(test);
    if (found) console.log(`${test.name}: ${found}`);
}
console.log(`${cases.length} played`);
