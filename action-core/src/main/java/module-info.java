/** Plays cocos2d-x actions, frame for frame as cocos2d-x 3.17.2 does. */
module dev.kinora {
    requires static transitive org.jspecify;
    requires com.fasterxml.jackson.databind;

    exports dev.kinora.actions;
    exports dev.kinora.easing;
    exports dev.kinora.engine;
}
