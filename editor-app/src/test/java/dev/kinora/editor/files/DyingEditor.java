package dev.kinora.editor.files;

import dev.kinora.editor.state.Autosave;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.work.Background;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.NodeKind;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** An editor with unsaved work, stuck half-way through a save until it is killed. */
final class DyingEditor {
    private DyingEditor() {}

    public static void main(String[] arguments) throws Exception {
        Path file = Path.of(arguments[0]);
        EditorState state = new EditorState(Origin.of(file), System::currentTimeMillis, Background.NONE);
        Path copies = Path.of(arguments[1]);
        new Autosave(state, new RecoveryFolder(copies), System.err::println);
        state.editing()
                .editDocument(
                        "Add",
                        document -> document.withNodes(new NodeTree(List.of(NodeSpec.of("unsaved", NodeKind.RECT)))));
        AtomicFiles.write(file, out -> {
            out.write(new byte[100_000]);
            out.flush();
            while (!holdsACopy(copies)) {
                LockSupport.parkNanos(20_000_000);
            }
            System.out.println("saving");
            System.in.readAllBytes();
        });
    }

    private static boolean holdsACopy(Path copies) {
        File[] places = Objects.requireNonNullElse(copies.toFile().listFiles(), new File[0]);
        return Stream.of(places).anyMatch(place -> new File(place, "work.kinora.json").exists());
    }
}
