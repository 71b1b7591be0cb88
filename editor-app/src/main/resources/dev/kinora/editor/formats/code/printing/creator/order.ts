//: depthOf
/** A node's z, which Creator does not keep. Of equals, the later arrival is in front. */
type Depth = { restZ: number; added: number; moved?: { z: number; arrival: number } };

const depths = new WeakMap<Node, Depth>();
let arrivals = 0;

/** Siblings that are new here arrive in their present order, with a z of 0. */
function depthOf(node: Node): Depth {
    for (const each of node.parent?.children ?? [node]) {
        if (!depths.has(each)) depths.set(each, { restZ: 0, added: ++arrivals });
    }
    return depths.get(node)!;
}

//: noteRestZ
function noteRestZ(node: Node | null | undefined, z: number): void {
    if (node?.isValid) depthOf(node).restZ = z;
}

//: placeByZ
/** Puts a node just in front of the last sibling that belongs behind it. */
function placeByZ(node: Node, moved?: Depth["moved"]): void {
    const rankOf = (depth: Depth) => depth.moved ?? { z: depth.restZ, arrival: depth.added };
    const own = rankOf(Object.assign(depthOf(node), { moved }));
    const behind = node.parent?.children
        .filter((other) => other !== node)
        .map((other) => rankOf(depths.get(other)!))
        .map(({ z, arrival }) => (z === own.z ? arrival < own.arrival : z < own.z));
    if (behind) node.setSiblingIndex(behind.lastIndexOf(true) + 1);
}

//: setZ
function setZ(z: number): Motion {
    return instant((node) => {
        const depth = depthOf(node);
        if ((depth.moved?.z ?? depth.restZ) !== z) placeByZ(node, { z, arrival: ++arrivals });
    });
}

//: restoreZ
function restoreZ(node: Node): void {
    if (depthOf(node).moved) placeByZ(node);
}
