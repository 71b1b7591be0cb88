//: scaled
/** value * times + plus + origin, rounded at each step to 32 bits as in the preview. */
function scaled(value: number, times: number, plus = 0, origin = 0): number {
    return f32(f32(f32(f32(value) * f32(times)) + f32(plus)) + origin);
}

//: pointOf
/** Where a node is, measured from its parent's corner. */
function pointOf(node: Node): Vec2 {
    const corner = at(node, v2());
    return v2(node.position.x - corner.x, node.position.y - corner.y);
}

//: fillsClockwise
function fillsClockwise(node: Node): boolean {
    const sprite = node.getComponent(Sprite)!;
    return sprite.fillType === Sprite.FillType.RADIAL && sprite.fillRange <= 0;
}
