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
function nthChild(parent: Node | null | undefined, name: string, number: number): Node | undefined {
    if (!parent?.isValid) return undefined;
    return parent.children.filter((child) => child.name === name)[number - 1];
}

//: isFound
function isFound(node: Node | null | undefined, path: string, type?: new () => Component): node is Node {
    const lacks = "lacks the component that its actions need";
    const fault = !node?.isValid ? "is missing" : type && !node.getComponent(type) ? lacks : "";
    if (fault) console.error(`Kinora: the node ${path} ${fault}`);
    return !fault;
}

//: isLoaded
function isLoaded<Picture>(picture: Picture | null | undefined, image: string): picture is Picture {
    if (!picture) console.error(`Kinora: the picture ${image} is missing`);
    return !!picture;
}
