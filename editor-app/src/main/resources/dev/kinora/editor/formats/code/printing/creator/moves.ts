//: at
/** Points are measured from the parent's corner, but Creator's positions from its anchor. */
function at(node: Node, point: Readonly<Vec2>): Vec3 {
    const box = node.parent?.getComponent(UITransform);
    const position = v3(point.x, point.y, node.position.z);
    return box
        ? position.subtract3f(box.anchorX * box.width, box.anchorY * box.height, 0)
        : position;
}

//: wayTo
function wayTo(node: Node, point: Readonly<Vec2>): Vec2 {
    const goal = at(node, point);
    return v2(goal.x - node.position.x, goal.y - node.position.y);
}

//: along
/** Keeps what else moves the node meanwhile, so that moves add up, as to() and by() do not. */
function along(node: Node, offset: (t: number, axis: "x" | "y") => number): Update {
    const done = v2();
    return (t) => {
        const x = offset(t, "x");
        const y = offset(t, "y");
        node.setPosition(
            node.position.x + x - done.x,
            node.position.y + y - done.y,
            node.position.z,
        );
        done.set(x, y);
    };
}

//: place
function place(point: Vec2): Motion {
    return instant((node) => node.setPosition(at(node, point)));
}

//: moveBy
function moveBy(duration: number, delta: Vec2): Motion {
    return over(duration, (node) => along(node, (t, axis) => delta[axis] * t));
}

//: moveTo
function moveTo(duration: number, point: Vec2): Motion {
    return over(duration, (node) => {
        const delta = wayTo(node, point);
        return along(node, (t, axis) => delta[axis] * t);
    });
}

//: hops
function hops(node: Node, delta: Vec2, height: number, jumps: number): Update {
    return along(node, (t, axis) => {
        const hop = (t * jumps) % 1;
        return delta[axis] * t + (axis === "y" ? height * 4 * hop * (1 - hop) : 0);
    });
}

//: jumpBy
function jumpBy(duration: number, delta: Vec2, height: number, jumps: number): Motion {
    return over(duration, (node) => hops(node, delta, height, jumps));
}

//: jumpTo
function jumpTo(duration: number, point: Vec2, height: number, jumps: number): Motion {
    return over(duration, (node) => hops(node, wayTo(node, point), height, jumps));
}

//: bezierBy
function bezierBy(duration: number, control1: Vec2, control2: Vec2, end: Vec2): Motion {
    return over(duration, (node) =>
        along(node, (t, axis) => cubic(0, control1[axis], control2[axis], end[axis], t)),
    );
}

//: bezierTo
function bezierTo(duration: number, control1: Vec2, control2: Vec2, end: Vec2): Motion {
    return over(duration, (node) => {
        const [b, c, d] = [control1, control2, end].map((point) => wayTo(node, point));
        return along(node, (t, axis) => cubic(0, b[axis], c[axis], d[axis], t));
    });
}

//: through
/** A cardinal spline through points that are measured from a base. */
function through(node: Node, base: Vec3, points: Vec2[], tension: number): Update {
    const last = node.position.clone();
    const pushed = v3();
    const end = points.length - 1;
    return (t) => {
        const index = Math.trunc(t * end);
        const u = t * end - index;
        const blend = u * u * (3 - 2 * u);
        const leaving = ((1 - tension) / 2) * u * (1 - u) * (1 - u);
        const arriving = ((1 - tension) / 2) * u * u * (1 - u);
        const wasPushed = !last.strictEquals(node.position);
        pushed.add(node.position).subtract(last);
        last.set(base);
        [-leaving, 1 - blend + arriving, blend + leaving, -arriving].forEach((weight, near) => {
            const point = points[Math.max(0, Math.min(end, index + near - 1))];
            last.add3f(point.x * weight, point.y * weight, 0);
        });
        node.setPosition(wasPushed ? last.add(pushed) : last);
        last.set(node.position);
    };
}

//: splineBy
function splineBy(duration: number, points: Vec2[], tension: number): Motion {
    return over(duration, (node) => through(node, node.position.clone(), points, tension));
}

//: splineTo
function splineTo(duration: number, points: Vec2[], tension: number): Motion {
    return over(duration, (node) => through(node, at(node, v2()), points, tension));
}

//: follow
/** Keeps the leader mid-view until it is removed. Bounds are x, y, width and height. */
function follow(leader: Node, bounds?: number[]): Motion {
    const limited = (offset: number, from: number, spare: number) =>
        (spare > 0 ? spare / 2 : Math.max(spare, Math.min(0, offset + from))) - from;
    let corner = at(leader, v2());
    const following = over(0, (node) => () => {
        const { width, height } = gameView.getVisibleSize();
        const view = v2(width, height);
        if (leader.parent) corner = at(leader, v2());
        const point = v2(
            corner.x + view.x / 2 - leader.position.x,
            corner.y + view.y / 2 - leader.position.y,
        );
        if (bounds) {
            if (bounds[2] <= view.x && bounds[3] <= view.y) return;
            point.set(
                limited(point.x, bounds[0], view.x - bounds[2]),
                limited(point.y, bounds[1], view.y - bounds[3]),
            );
        }
        node.setPosition(at(node, point));
    });
    following.willEnd = () => !leader.isValid || !leader.activeInHierarchy;
    following.step = () => {
        if (leader.isValid) following.update(1);
        following.done = following.willEnd();
    };
    return following;
}
