package dev.kinora.editor.formats.code.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The forms of Creator's tweens that no trace shows, and the TypeScript round them. */
class TweenFormsTest {
    static final String COMPONENT = """
            import { _decorator, Component, Node, tween, Tween, UIOpacity, v3, Vec3 } from 'cc'
            import type { Skin } from './skins';
            const { ccclass, property } = _decorator;
            export const enum Pace { Still, Slow = 2, Slower }
            type Done<T = void> = (result: T) => void | Promise<{ ok: boolean }>
            interface Shown { show(at?: Vec3): void; readonly tags: Array<string> }

            @ccclass('Popup')
            export default abstract class Popup<T extends { id: number }> extends Component implements Shown {
                @property({ type: Node, tooltip: `the ${'box'}` }) private panel: Node | null = null
                @property(Label) protected title!: Label;
                @property public readonly time = 0.25
                private static readonly LIFT: number = 2 ** 3;
                private fade?: UIOpacity
                private seen: Map<string, Array<() => void>> = new Map<string, Array<() => void>>();
                abstract skin(): Skin;
                get size(): { w: number } { return { w: 1 }; }
                protected onLoad(): void { this.fade = this.panel!.getComponent(UIOpacity)!; }
                private pop<N extends Node>(by: number): Tween<N> { return tween<N>().by(this.time, { y: by }); }
                public async show(done?: Done, options: Record<string, number> = {}): Promise<void> {
                    const scale = <Vec3>v3(2, 2, 1), { x, y: top } = { x: 1, y: Popup.LIFT };
                    tween(this.panel as unknown as Node).to(Pace.Slower, { scale }).then(this.pop(top! / x)).start();
                    tween(this.fade!).to(this.time, { opacity: 0 }).start()
                    done?.();
                }
                hide = async (): Promise<void> => {
                    new Tween<Node>(this.title?.node).hide().start();
                    await this.wait(1);
                    tween(this.title.node).show().start();
                }
            }
            """;

    @Test
    void aTypeScriptComponentIsRead() {
        Snippet read = Snippet.of(COMPONENT, SourceLanguage.JS);

        assertThat(read.animations())
                .containsExactly(
                        "show: panel Sequence(ScaleTo(3, [2, 2]), MoveBy(0.25, [0, 8])), panel FadeTo(0.25, 0)",
                        "hide: title Hide",
                        "hide2: title Show");
        assertThat(read.codes()).isEmpty();
    }

    @Test
    void thePropertiesOfCreator2AreValues() {
        Snippet read = Snippet.of("""
                cc.Class({
                    extends: cc.Component,
                    properties: { hero: cc.Node, height: 40, time: { default: 0.5, type: cc.Float }, coin: { default: null } },
                    jump() { const up = cc.tween().by(this.time, { y: this.height }); return cc.tween().repeatForever(up); },
                    async start() { cc.tween(this.hero).then(this.jump()).start(); cc.tween(this.coin).blink(1, 2).start(); },
                });
                """);

        assertThat(read.animations())
                .containsExactly("start: hero RepeatForever(MoveBy(0.5, [0, 40])), coin Blink(1, 2)");
        assertThat(read.codes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        tween(n).show().delay(1).call(this.done.bind(this)).hide().removeSelf().tag(3).start()  ==> n#3 Sequence(Show, DelayTime(1), CallFunc(done), Hide, RemoveSelf)  ==>
        tween(n).to(1, {angle: 9}, {onStart: this.begin, onComplete: end}).start()  ==> n Sequence(CallFunc(begin), RotateTo(1, [-9, -9]), CallFunc(end))  ==>
        cc.tween(n).to(1, {angle: 9}, {onComplete: end}).start()  ==> n RotateTo(1, [-9, -9])  ==> idle-option
        tween(n).delay(1).by(1, {angle: 9}).repeatForever().hide().tag(2).start()  ==> n#2 Sequence(DelayTime(1), RunAction(2, RepeatForever(RotateBy(1, [-9, -9]))))  ==>
        tween(n).by(1, {x: 1}).repeat(Infinity).start()  ==> n RepeatForever(MoveBy(1, [1, 0]))  ==>
        tween(n).by(1, {x: 1}).repeat(count).start()  ==> n Repeat(count=3, MoveBy(1, [1, 0]))  ==> parameter
        tween(n).to(1, {position: home}).start()  ==> n MoveTo(1, home=[720, 440])  ==> parameter
        tween(n).to(1, {scale: Vec3.ONE}).to(1, {position: Vec3.ZERO}).start()  ==> n Sequence(ScaleTo(1, [1, 1]), MoveTo(1, [0, 0]))  ==>
        const t = tween(n); for (let i = 1; i < 3; i++) t.by(1, {x: i}); t.start()  ==> n Sequence(MoveBy(1, [1, 0]), MoveBy(1, [2, 0]))  ==>
        tween(bar.getComponent(ProgressBar)).set({progress: 0}).to(1, {progress: 0.5}).by(1, {progress: 0.25}).start()  ==> bar Sequence(ProgressTo(0, 0), ProgressTo(1, 50), ProgressTo(1, 75))  ==>
        tween(this.ring).to(1, {fillRange: -1}).start()  ==> ring ProgressTo(1, 100)  ==>
        tween(this.getComponent(Sprite)).to(1, {color: new Color(9, 8, 7, 255)}).to(1, {color: color(9, 8, 7, 0)}).start()  ==> node Sequence(TintTo(1, [9, 8, 7]), Spawn(FadeTo(1, 0), TintTo(1, [9, 8, 7])))  ==>
        cc.tween(n).set({active: false, zIndex: 2}).to(1, {width: 5, height: 6}).start()  ==> n Sequence(Hide, SetZ(2), ResizeTo(1, [5, 6]))  ==>
        const score = {shown: 5}; tween(score).to(1, {shown: 9}).by(1, {shown: 1}).start()  ==> node Sequence(ActionFloat(1, shown, 5, 9), ActionFloat(1, shown, 9, 10))  ==>
        tween(a).parallel(tween(b).hide(), tween().show()).start()  ==> a Spawn(TargetedAction(b, Hide), Show)  ==>
        tween(n).to(1, {volume: 0}).hide().start()  ==> n Sequence(DelayTime(1), Hide)  ==> tween-property
        tween(n).to(1, {rotation: turned}).start()  ==> n DelayTime(1)  ==> tween-property
        tween(n.color).to(1, {r: 5}).start()  ==> color DelayTime(1)  ==> tween-property
        tween(n.position).by(1, {x: 5}).start()  ==> n MoveBy(1, [5, 0])  ==> tween-vector
        tween(this.n.scale).to(1, v3(2, 3, 1), {onUpdate: apply}).start()  ==> n ScaleTo(1, [2, 3])  ==> tween-option
        tween(n).by(1, {eulerAngles: v3(0, 90, 5)}).start()  ==> n RotateBy(1, [-5, -5])  ==> three-dimensions
        tween(n).by(1, {x: 1}, {onUpdate: draw}).start()  ==> n MoveBy(1, [1, 0])  ==> tween-option
        tween(n).by(1, {x: 1}, {easing: 'easeOut'}).start()  ==> n MoveBy(1, [1, 0])  ==> no-such-easing
        tween(n).by(1, {x: 1}, {easing: t => t * t}).start()  ==> n MoveBy(1, [1, 0])  ==> own-easing
        tween(n).by(1, {x: 1}).timeScale(2).start()  ==> n Speed(2, MoveBy(1, [1, 0]))  ==>
        tween(n).then(tween().by(1, {x: 1}).timeScale(2)).start()  ==> n MoveBy(1, [1, 0])  ==> not-followed
        tween(n).by(1, {x: 1}, {easing: 'sineIn'}).delay(2).by(3, {angle: 4}).reverse().start()  ==> n Sequence(RotateBy(3, [4, 4]), DelayTime(2), Ease(SineIn, MoveBy(1, [-1, 0])))  ==>
        const out = tween().by(1, {y: 2}); tween(n).then(out).reverse(out).start()  ==> n Sequence(MoveBy(1, [0, 2]), MoveBy(1, [0, -2]))  ==>
        tween(n).to(1, {angle: 4}).reverse().start()  ==> n RotateTo(1, [-4, -4])  ==> not-followed
        tween(n).to(1, {opacity: 0}, {easing: 'backOut'}).start()  ==> n Ease(CubicBezier, [0.29, 0.99, 0.08, 1], FadeTo(1, 0))  ==> cut-off-easing
        tween(n).to(1, {opacity: 128}, {easing: 'backOut'}).start()  ==> n Ease(BackOut, FadeTo(1, 128))  ==>
        cc.tween(n).to(1, {scaleX: 2, scaleY: {value: 3, easing: 'sineIn'}}).start()  ==> n ScaleTo(1, [2, 3])  ==> tween-one-part
        cc.tween(n).by(1, {scale: 1}).repeatForever().start()  ==> n Sequence(ScaleTo(1, [2, 2]), ScaleTo(1, [3, 3]), RunAction(RepeatForever(ScaleTo(1, [4, 4]))))  ==> tween-rounds
        cc.tween(n).to(1, {y: n.y + 80}).start()  ==> n MoveTo(1, [480, 400])  ==>
        cc.tween(n).to(1, {y: top}).start()  ==> n Spawn(MoveBy(1, top=[0, 100]), MoveBy(1, [0, -320]))  ==> parameter
        tween(n).to(1, {worldPosition: v3(1, 2, 0)}).start()  ==> n MoveTo(1, [1, 2])  ==> tween-world
        tween(n).by(1, {x: 1}).repeat(-1).hide().start()  ==> n Hide  ==> out-of-range
        function popIn(n) { n.scale = 0; return cc.tween(n).to(1, {scale: 1}); }  ==> n Sequence(ScaleTo(0, [0, 0]), ScaleTo(1, [1, 1]))  ==> not-run
        function outer() { return 1; function inner() { tween(n).hide().start(); } }  ==> n Hide  ==>
        const later = tween(n).hide()  ==> n Hide  ==> not-run
        """)
    void aChainBecomesBlocksOrIsReported(String code, String tracks, String note) {
        Snippet read = Snippet.of(code, SourceLanguage.JS);

        assertThat(read.tracks()).isEqualTo(tracks);
        assertThat(read.codes()).isEqualTo(note == null ? List.of() : List.of("1 " + note));
    }

    @Test
    void whatATweenLeavesAloneFollowsTheNodesRest() {
        Document read = Snippet.of("cc.tween(n).to(1, {x: 5}).by(1, {scale: 1}).to(1, {angle: 360}).start()")
                .document();
        Document posed = read.withNodes(read.nodes()
                .update(
                        "n",
                        node -> node.with(NodeFields.POSITION, new Vec2(1, 2))
                                .with(NodeFields.SCALE, new Vec2(3, 4))
                                .with(NodeFields.ROTATION, new Vec2(10, 10))));

        assertThat(Snippet.tracksOf(posed.animations().get(0)))
                .isEqualTo("n Sequence(MoveTo(1, [5, 2]), ScaleTo(1, [4, 5]), RotateBy(1, [-370, -370]))");
    }
}
