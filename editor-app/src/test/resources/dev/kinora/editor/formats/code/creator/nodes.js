// Stands in for the nodes, components and values of Cocos Creator 3.8 that exported code uses.
class Vec {
    constructor(x = 0, y = 0, z = 0) { this.set(x, y, z); }
    set(x, y, z = 0) { return Object.assign(this, typeof x === "object" ? x : { x, y, z }); }
    clone() { return new Vec(this.x, this.y, this.z); }
    add3f(x, y, z) { return this.set(this.x + x, this.y + y, this.z + z); }
    subtract3f(x, y, z) { return this.add3f(-x, -y, -z); }
    add(other) { return this.add3f(other.x, other.y, other.z); }
    subtract(other) { return this.subtract3f(other.x, other.y, other.z); }
    strictEquals(other) { return this.x === other.x && this.y === other.y && this.z === other.z; }
}

class Color {
    constructor(r = 255, g = 255, b = 255, a = 255) { Object.assign(this, { r, g, b, a }); }
    clone() { return new Color(this.r, this.g, this.b, this.a); }
}

class SpriteFrame {
    flipUVX = false;
    flipUVY = false;
    constructor(name, width, height) { Object.assign(this, { name, originalSize: { width, height } }); }
    clone() { return Object.assign(new SpriteFrame(), this); }
}

class Renderer { enabled = true; }
class UIRenderer extends Renderer { color = new Color(); }
class Sprite extends UIRenderer {
    static SizeMode = { CUSTOM: 0 };
    spriteFrame = null;
    fillRange = 0;
}
class Label extends UIRenderer { string = ""; }
class AudioSource {
    static sounded = [];
    playOneShot(clip, volume) { AudioSource.sounded.push(`${clip.path} ${volume}`); }
}
class UIOpacity { opacity = 255; }
class UISkew {
    x = 0;
    y = 0;
    setSkew(x, y) { Object.assign(this, { x, y }); }
}
class UITransform {
    width = 0;
    height = 0;
    anchorX = 0;
    anchorY = 0;
    setContentSize(width, height) { Object.assign(this, { width, height }); }
}

const NodeEventType = { ACTIVE_CHANGED: "active-changed", NODE_DESTROYED: "node-destroyed" };

class Node {
    parent = null;
    children = [];
    position = new Vec();
    scale = new Vec(1, 1, 1);
    angle = 0;
    isValid = true;
    activeInHierarchy = true;
    #components = [];
    #listeners = new Map();

    constructor(name) { this.name = name; }
    setPosition(...point) { this.position.set(...point); }
    setScale(...scale) { this.scale.set(...scale); }
    getChildByName(name) { return this.children.find((child) => child.name === name) ?? null; }
    getComponent(type) { return this.#components.find((component) => component instanceof type) ?? null; }
    addComponent(Type) { return this.#components[this.#components.push(new Type()) - 1]; }
    on(type, listener, owner) { this.#listeners.set(type, listener.bind(owner)); }
    off(type) { this.#listeners.delete(type); }

    getComponentsInChildren(type) {
        const own = this.#components.filter((component) => component instanceof type);
        return own.concat(this.children.flatMap((child) => child.getComponentsInChildren(type)));
    }

    walk(visit) {
        visit(this);
        this.children.forEach((child) => child.walk(visit));
    }

    addChild(child) {
        child.parent = this;
        this.children.push(child);
    }

    setSiblingIndex(index) {
        this.parent.children.splice(this.parent.children.indexOf(this), 1);
        this.parent.children.splice(index, 0, this);
    }

    removeFromParent() {
        if (!this.parent) return;
        this.parent.children = this.parent.children.filter((child) => child !== this);
        this.parent = null;
        this.walk((node) => {
            node.activeInHierarchy = false;
            node.#listeners.get(NodeEventType.ACTIVE_CHANGED)?.(node, false);
        });
    }

    /** Like the engine's, a destroyed node has lost its fields, so that using one throws. */
    destroy() {
        this.removeFromParent();
        this.children.forEach((child) => child.destroy());
        this.#listeners.get(NodeEventType.NODE_DESTROYED)?.(this);
        Object.assign(this, { isValid: false, children: null, position: null, scale: null });
    }
}

const vector = (...parts) => new Vec(...parts);
const view = { getVisibleSize: () => ({ ...view.size }), getVisibleOrigin: () => view.origin.clone(), size: {}, origin: new Vec() };

module.exports = {
    AudioSource, Color, Label, Node, NodeEventType, Renderer, Sprite, SpriteFrame, UIOpacity, UIRenderer, UISkew, UITransform, view,
    Vec2: Vec, Vec3: Vec, v2: vector, v3: vector,
};
