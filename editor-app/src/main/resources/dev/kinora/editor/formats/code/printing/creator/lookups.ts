//: OnEvent
/** Hears an event: its name, its node, and the value if it reports one. */
export type OnEvent = (name: string, node: Node, value?: number) => void;

//: Pictures
/** Gives the loaded picture for a path or for "atlas.plist#frame.png". */
export type Pictures = (image: string) => SpriteFrame | null | undefined;

//: findChild
function findChild(parent: Node | null | undefined, ...path: string[]): Node | null | undefined {
    return path.reduce((node, name) => (node?.isValid ? node.getChildByName(name) : null), parent);
}

//: nthChild
function nthChild(parent: Node | null | undefined, name: string, number: number): Node {
    if (!parent?.isValid) return undefined!;
    return parent.children.filter((child) => child.name === name)[number - 1];
}

//: logMissing
function logMissing(what: string): void {
    console.error(`Kinora: cannot find ${what}`);
}
