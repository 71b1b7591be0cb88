package dev.kinora.editor.ui;

import dev.kinora.editor.state.Command;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.LoopRange;
import dev.kinora.editor.state.Playhead;
import dev.kinora.internal.text.Texts;
import java.util.Optional;
import java.util.function.IntConsumer;

/** The commands that move the playhead. */
final class PlayCommands {
    static final String PLAY = "play.play";
    static final String LOOP = "play.loop";
    static final String REST = "play.rest";
    static final String START = "play.start";
    static final String END = "play.end";
    static final String BACK = "play.back";
    static final String FORWARD = "play.forward";
    static final String RECORD = "play.record";
    static final String KEEP = "play.keep";

    private static final Texts TEXT = Texts.of(PlayCommands.class);
    private static final int LONG_STEP = 10;

    private PlayCommands() {}

    static void addTo(EditorState state) {
        Commands commands = state.commands();
        Playhead playhead = state.playhead();
        add(commands, PLAY, 10)
                .keys("Space")
                .icon("mdi2p-play")
                .label(() -> TEXT.get(playhead.playing().get() ? "play.pause" : PLAY))
                .does(() -> {
                    if (playhead.playing().get()) {
                        playhead.pause();
                    } else {
                        playhead.play();
                    }
                });
        add(commands, LOOP, 10).keys("L").icon("mdi2r-repeat").toggles(playhead.looping());
        add(commands, BACK, 20).keys("Left").icon("mdi2c-chevron-left").does(() -> playhead.step(-1));
        add(commands, FORWARD, 20).keys("Right").icon("mdi2c-chevron-right").does(() -> playhead.step(1));
        add(commands, "play.backFar", 20)
                .keys("Shift+Left")
                .does(() -> playhead.seek(Math.max(playhead.frame() - LONG_STEP, Math.min(playhead.frame(), 0))));
        add(commands, "play.forwardFar", 20)
                .keys("Shift+Right")
                .does(() -> playhead.seek(Math.max(playhead.frame(), 0) + LONG_STEP));
        add(commands, REST, 30).keys("Shift+Home").icon("mdi2h-home-outline").does(() -> playhead.seek(Playhead.REST));
        add(commands, START, 30).keys("Home").icon("mdi2s-skip-previous").does(() -> playhead.seek(0));
        add(commands, END, 30).keys("End").icon("mdi2s-skip-next").does(() -> playhead.withLastFrame(playhead::seek));
        add(commands, "play.loopIn", 50).keys("I").does(() -> {
            int first = playhead.frame();
            IntConsumer loopTo = last -> playhead.setLoopRange(new LoopRange(first, last));
            playhead.loopRange()
                    .map(LoopRange::last)
                    .ifPresentOrElse(loopTo::accept, () -> playhead.withLastFrame(loopTo));
        });
        add(commands, "play.loopOut", 50).keys("O").does(() -> {
            int first = playhead.loopRange().map(LoopRange::first).orElse(0);
            playhead.setLoopRange(new LoopRange(Math.min(first, playhead.frame()), playhead.frame()));
        });
        add(commands, "play.loopClear", 50)
                .keys("Alt+L")
                .does(() -> playhead.loopRange().isPresent(), () -> playhead.setLoopRange(null));
        add(commands, RECORD, 60)
                .keys("A")
                .icon("mdi2r-record")
                .toggles(state.posing().recording());
        add(commands, KEEP, 60)
                .keys("K")
                .icon("mdi2k-key-plus")
                .does(state.posing()::hasTrial, () -> state.posing().keepTrial(TEXT.get(KEEP)))
                .explains(() -> Optional.of(TEXT.get("play.keep.none")));
    }

    private static Command add(Commands commands, String id, int group) {
        return commands.add(id, TEXT.get(id), CommandMenu.PLAY, group);
    }
}
