// Exported by Kinora for Cocos Creator 3.8.4 or later.
import { Node, tween, v3 } from "cc";

// The stage is 64 x 64, at 60 fps.

// Plays "go".
export function playGo(root: Node): void {
    const c = root.getChildByName("c")!;

    tween(c).by(0.1, { position: v3(10, 0, 0) }).start();
}

