package dev.kinora;

import dev.kinora.engine.Director;
import dev.kinora.engine.Node;
import java.util.ArrayList;
import java.util.List;

/** A game's director and log, and files typed with single quotes standing for double ones. */
abstract class GameFixture {
    static final String MOVE = "{'type': 'MoveBy', 'duration': 0.5, 'delta': [100, 0]}";
    static final String SPIN = "{'type': 'RepeatForever', 'action': {'type': 'RotateBy', 'duration': 1, 'angle': 90}}";

    final Director director = new Director();
    final Node scene = director.getScene();
    final List<String> log = new ArrayList<>();

    static ActionFile parse(String text) throws ActionFileException {
        return ActionFile.parse(text.replace('\'', '"'));
    }

    /** Action JSON for a hero and his hat, with one animation named main. */
    static ActionFile file(String parameters, String... tracks) throws ActionFileException {
        return parse("{'kinora': 1, 'targets': {'hero': ['Hero'], 'hat': ['Hero', 'Hat']}, 'animations': [{'name':"
                + " 'main', 'parameters': {" + parameters + "}, 'tracks': [" + String.join(", ", tracks) + "]}]}");
    }

    static String track(String target, String action) {
        return "{'target': '" + target + "', 'action': " + action + "}";
    }

    static String sequence(String... actions) {
        return "{'type': 'Sequence', 'actions': [" + String.join(", ", actions) + "]}";
    }

    static String call(String name) {
        return "{'type': 'CallFunc', 'name': '" + name + "'}";
    }

    static Node child(Node parent, String name) {
        Node node = new Node();
        node.setName(name);
        parent.addChild(node);
        return node;
    }

    /** Ticks a quarter of a second at a time. The first tick of an action counts no time. */
    final void tick(int times) {
        for (int i = 0; i < times; i++) {
            director.tick(0.25f);
        }
    }
}
