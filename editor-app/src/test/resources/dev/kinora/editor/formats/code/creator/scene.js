// A document's nodes, set up as the manual tells a game to, and read back as the columns of a trace.
const cc = require("cc");

class Scene {
    root = new cc.Node("");
    nodes = {};
    events = new Map();
    values = new Map();

    constructor({ key, nodes, pictures, valueNames, stage }) {
        this.pictures = (name) => pictures[name] && new cc.SpriteFrame(name, ...pictures[name]);
        this.hear = (name, node, value) => {
            if (valueNames.includes(name)) this.values.set(node, value);
            else this.events.set(node, [...(this.events.get(node) ?? []), name]);
        };
        cc.view.size = { width: stage[0], height: stage[1] };
        const top = key ? new cc.Node(key) : this.root;
        if (key) this.root.addChild(top);
        nodes.forEach((spec) => this.#add(spec, this.nodes[spec.parent] ?? top));
    }

    #add(spec, parent) {
        const node = (this.nodes[spec.id] = new cc.Node(spec.name));
        parent.addChild(node);
        const box = node.addComponent(cc.UITransform);
        box.setContentSize(...spec.size);
        [box.anchorX, box.anchorY] = spec.anchor;
        const [left, bottom] = cornerOf(parent);
        node.setPosition(spec.position[0] + left, spec.position[1] + bottom, 0);
        node.setScale(...spec.scale, 1);
        node.angle = -spec.rotation[0];
        node.addComponent(cc.UISkew).setSkew(...spec.skew);
        node.addComponent(cc.UIOpacity).opacity = spec.opacity;
        const renderer = node.addComponent({ NODE: cc.UIRenderer, PARTICLES: cc.UIRenderer, LABEL: cc.Label }[spec.kind] ?? cc.Sprite);
        if (spec.kind === "LABEL") renderer.string = node.firstText = spec.text;
        renderer.color = new cc.Color(...spec.color);
        renderer.enabled = spec.visible && parent.getComponent(cc.Renderer)?.enabled !== false;
        node.fills = spec.kind === "PROGRESS";
        if (node.fills) {
            renderer.fillRange = Math.max(0, Math.min(1, spec.percent / 100));
        } else if (renderer instanceof cc.Sprite) {
            const picture = this.pictures(spec.image) ?? new cc.SpriteFrame("", ...spec.size);
            renderer.spriteFrame = Object.assign(picture, { flipUVX: spec.flipX, flipUVY: spec.flipY });
        }
    }

    tick(seconds) {
        this.events.clear();
        cc.tick(seconds);
    }

    columns(id) {
        const node = this.nodes[id];
        const renderer = node.getComponent(cc.UIRenderer);
        const { width, height } = node.getComponent(cc.UITransform);
        const skew = node.getComponent(cc.UISkew);
        const picture = renderer.spriteFrame;
        const [left, bottom] = cornerOf(node.parent);
        return {
            ...(node.parent && { x: node.position.x - left, y: node.position.y - bottom }),
            ...(picture && { image: picture.name, flipX: +picture.flipUVX, flipY: +picture.flipUVY }),
            rotationX: -node.angle,
            scaleX: node.scale.x,
            scaleY: node.scale.y,
            skewX: skew.x,
            skewY: skew.y,
            // The size of another text goes by the game's font.
            ...(renderer.string === node.firstText && { width, height }),
            opacity: node.getComponent(cc.UIOpacity).opacity,
            r: renderer.color.r,
            g: renderer.color.g,
            b: renderer.color.b,
            visible: +renderer.enabled,
            attached: +!!node.parent,
            events: (this.events.get(node) ?? []).join("|"),
            value: node.fills ? Math.abs(renderer.fillRange) * 100 : (this.values.get(node) ?? ""),
        };
    }
}

function cornerOf(node) {
    const box = node?.getComponent(cc.UITransform);
    return box ? [-box.anchorX * box.width, -box.anchorY * box.height] : [0, 0];
}

module.exports = { Scene };
