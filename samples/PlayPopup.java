// editor-app/target/kinora export samples/popup.kinora.json --to json -o popup.actions.json
// java -cp editor-app/target/kinora.jar samples/PlayPopup.java popup.actions.json

import dev.kinora.*;
import dev.kinora.engine.*;
import dev.kinora.particles.*;
import java.nio.file.Path;

public class PlayPopup {
    public static void main(String[] args) throws Exception {
        ActionFile file = ActionFile.read(Path.of(args.length > 0 ? args[0] : "popup.actions.json"));
        Director director = new Director();
        Animator animator = new Animator(file);
        file.getTargets().keySet().forEach(id -> animator.bind(id, addNode(director.getScene(), id)));
        animator.setSoundListener((path, volume) -> System.out.println("sound " + path));
        RunningAnimation show = animator.play("show");
        show.onAnyEvent((name, node) -> System.out.println(name + " on " + node.getName()));
        while (show.isRunning()) {
            director.tick(1f / 60);
            System.out.println("panel scale " + director.getScene().getChildByName("panel").getScaleX());
        }
    }

    /** Stands in for the game's own nodes. */
    static Node addNode(Node parent, String name) {
        boolean emits = name.startsWith("sparks") || name.startsWith("confetti");
        Node node = emits ? new ParticleSystem(ParticleEffect.NONE) : name.equals("score") ? new Label("") : new Node();
        node.setName(name);
        parent.addChild(node);
        return node;
    }
}
