// Text, order, sound and particles in the export of finished.kinora.json. It follows the engine, the export with its
// helpers laid open, and `expected`. The game's volume for effects is 0.5.
const Animations = FinishedAnimations;
let root, logged;
console.error = (line) => logged.push(line);

const node = (name) => root.getChildByName(name);
const sounded = () => game.sounded.join(", ");

function tick(frames) {
    for (let frame = 0; frame < frames; frame++) game.tick();
}

function same(got, wanted) {
    if (got !== wanted) throw new Error(`expected ${wanted} but got ${got}`);
}

function order() {
    node("table").sortAllChildren();
    return node("table").getChildren().map((child) => child.getName()).join(" ");
}

function check(name, body) {
    logged = [];
    game.sounded.length = 0;
    root = Animations.createNodes();
    game.scene.addChild(root);
    body();
    root.removeFromParent();
    tick(2);
    console.log("ok " + name);
}

check("a count shows the preview's text on each frame", () => {
    Animations.playWin(root);
    same(node("title").getString(), "Go");
    for (const text of expected.scores) {
        tick(1);
        same(node("score").getString(), text);
    }
    same(node("title").getString(), '"完成"\n%s');
});

check("a count writes the cases of the table", () => {
    for (const count of expected.counts) {
        const action = Animations.countText(1, count.from, count.to, count.prefix, count.suffix, count.decimals, count.separator);
        action.startWithTarget(node("score"));
        action.update(count.t);
        same(node("score").getString(), count.text);
    }
});

check("z orders siblings, and reset puts equals back in their order", () => {
    Animations.playWin(root);
    same(order(), "back b top a");
    for (const [frames, names] of [[10, "back b a top"], [6, "a back b top"], [6, "back b a top"]]) {
        tick(frames);
        same(order(), names);
    }
    Animations.reset(root);
    same(order(), "back a b top");
    same(node("score").getString() + node("title").getString(), "0Ready");
});

check("z takes a child behind a node that clips it, and its track goes on", () => {
    const [card, heard] = [node("frame").getChildByName("card"), []];
    Animations.playWin(root, (name) => heard.push(name)).onEnd(() => heard.push("end"));
    tick(40);
    same(card.getParent().getLocalZOrder(), -1);
    same(heard.join(" "), "behind end");
    Animations.reset(root);
    same(card.getParent().getLocalZOrder(), 0);
});

check("emitters are built as the document has them", () => {
    same(node("burst").isActive(), false);
    same(node("burst").getPositionX(), 0);
    same(node("burst").getPositionType(), cc.ParticleSystem.TYPE_RELATIVE);
    same(node("smoke").isActive(), true);
    same(node("smoke").getPositionX(), 40);
    same(node("smoke").getPositionType(), cc.ParticleSystem.TYPE_GROUPED);
    same(logged.length, 0);
});

check("a missing key is 0, and each effect has its own texture", () => {
    same(node("burst").endSpin, 0);
    same(node("burst").getTexture(), cc.textureCache.getTextureForKey("fx/dot.png"));
    same(Animations.particleSystem("fx/glow.plist").getTexture() === node("smoke").getTexture(), false);
    same(logged.length, 0);
});

check("a hidden emitter plays on, and free particles stay where they were born", () => {
    const emitter = Animations.particleSystem("fx/glow.plist");
    root.addChild(emitter);
    emitter.setScale(2);
    emitter.setVisible(false);
    tick(10);
    Animations.resetParticles(emitter, false);
    same(emitter.getParticleCount(), 0);
    node("smoke").setVisible(false);
    tick(10);
    same(node("smoke").getParticleCount() > 0, true);
    const at = cc.p(-39, 0);
    emitter._renderCmd.updateParticlePosition({ pos: cc.p(1, 0), drawPos: {}, color: {} }, at);
    same(at.x, -19);
});

check("an effect's own blend is in force when it is drawn", () => {
    Animations.particleSystem("fx/glow.plist")._renderCmd.rendering();
    same(`${cc._blendingSource} ${cc._blendingDest}`, "1 771");
});

check("emitters start and stop, and reset clears them", () => {
    Animations.playWin(root);
    tick(7);
    same(node("burst").getParticleCount(), 0);
    same(node("smoke").isActive(), false);
    tick(10);
    same(node("burst").getParticleCount() > 0, true);
    Animations.reset(root);
    same(node("burst").getParticleCount(), 0);
    same(node("burst").isActive(), false);
    same(node("smoke").isActive(), true);
});

check("a missing effect or texture is logged", () => {
    Animations.particleSystem("fx/none.plist");
    same(Boolean(Animations.particleSystem("fx/bare.plist").getTexture()), true);
    same(logged.join(", "), 'Kinora: cannot find "fx/none.plist", Kinora: the effect "fx/bare.plist" has no texture');
});

check("sounds play in their frames", () => {
    Animations.playWin(root);
    tick(7);
    same(sounded(), "");
    tick(1);
    same(sounded(), "sfx/pop.wav 0.25");
    tick(30);
    same(sounded(), "sfx/pop.wav 0.25, sfx/chime.ogg 0.5");
});

check("finish plays no sound, and nor does a play that an event has just stopped", () => {
    Animations.playWin(root).finish();
    same(node("score").getString(), "$1,250%");
    same(sounded(), "");
    const play = Animations.playWin(root, () => play.stop());
    tick(30);
    same(sounded(), "sfx/pop.wav 0.25");
});

check("a missing sound is logged, and the rest plays", () => {
    Animations.playLost(root);
    tick(2);
    same(logged.join(), 'Kinora: the sound "sfx/lost.wav" has not been preloaded');
    same(node("title").getString(), "Lost");
});

check("a node of another class starts nothing, and any label will do", () => {
    same(Animations.playWin({ root, score: node("table"), smoke: node("title") }).isRunning(), false);
    same(logged[0], 'Kinora: the node "score" is of the wrong class for its actions');
    same(logged[1], 'Kinora: the node "smoke" is of the wrong class for its actions');
    const own = Object.assign(node("table"), { getString: () => own.shown, setString: (text) => (own.shown = text) });
    Animations.playQuiet({ score: own });
    tick(10);
    same(own.shown, "5");
});
