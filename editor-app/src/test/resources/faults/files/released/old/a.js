// The stage is 64 x 64, at 60 fps.
// Exported by Kinora for Cocos2d-JS 3.17.
var AAnimations = (function () {
    "use strict";

    // Plays "go".
    function playGo(root) {
        var c = root.getChildByName("c");

        c.runAction(cc.moveBy(0.1, cc.p(10, 0)));
    }

    return {
        playGo: playGo
    };
})();
