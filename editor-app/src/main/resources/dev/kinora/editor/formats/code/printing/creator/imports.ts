//: AudioClip
import { AudioClip } from "cc";

//: AudioSource
import { AudioSource } from "cc";

//: Color
import { Color } from "cc";

//: Component
import { Component } from "cc";

//: easing
import { easing } from "cc";

//: Label
import { Label } from "cc";

//: Node
import { Node } from "cc";

//: Renderer
import { Renderer } from "cc";

//: Sprite
import { Sprite } from "cc";

//: SpriteFrame
import { SpriteFrame } from "cc";

//: Tween
import { Tween } from "cc";

//: tween
import { tween } from "cc";

//: UIOpacity
import { UIOpacity } from "cc";

//: UIRenderer
import { UIRenderer } from "cc";

//: UISkew
import { UISkew } from "cc";

//: UITransform
import { UITransform } from "cc";

//: v2
import { v2 } from "cc";

//: v3
import { v3 } from "cc";

//: Vec2
import { Vec2 } from "cc";

//: Vec3
import { Vec3 } from "cc";

//: gameView
import { view as gameView } from "cc";
