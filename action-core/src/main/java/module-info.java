/** Plays cocos2d-x actions, frame for frame as cocos2d-x 3.17.2 does. */
module dev.kinora {
    // Not transitive, or a game on the module path could not compile without these annotations.
    requires static org.jspecify;
    requires java.xml;
    requires com.fasterxml.jackson.databind;

    exports dev.kinora;
    exports dev.kinora.actions;
    exports dev.kinora.draw;
    exports dev.kinora.easing;
    exports dev.kinora.engine;
    exports dev.kinora.particles;
    exports dev.kinora.scene;
}
