package dev.kinora.editor.ui;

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
        Commands.Adder menu = state.commands().in(CommandMenu.PLAY, TEXT);
        Playhead playhead = state.playhead();
        menu.add(PLAY, 10)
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
        menu.add(LOOP, 10).keys("L").icon("mdi2r-repeat").toggles(playhead.looping());
        menu.add(BACK, 20).keys("Left").icon("mdi2c-chevron-left").does(() -> playhead.step(-1));
        menu.add(FORWARD, 20).keys("Right").icon("mdi2c-chevron-right").does(() -> playhead.step(1));
        menu.add("play.backFar", 20)
                .keys("Shift+Left")
                .does(() -> playhead.seek(Math.max(playhead.frame() - LONG_STEP, Math.min(playhead.frame(), 0))));
        menu.add("play.forwardFar", 20)
                .keys("Shift+Right")
                .does(() -> playhead.seek(Math.max(playhead.frame(), 0) + LONG_STEP));
        menu.add(REST, 30).keys("Shift+Home").icon("mdi2h-home-outline").does(() -> playhead.seek(Playhead.REST));
        menu.add(START, 30).keys("Home").icon("mdi2s-skip-previous").does(() -> playhead.seek(0));
        menu.add(END, 30).keys("End").icon("mdi2s-skip-next").does(() -> playhead.withLastFrame(playhead::seek));
        menu.add("play.loopIn", 50).keys("I").does(() -> {
            int first = playhead.frame();
            IntConsumer loopTo = last -> playhead.setLoopRange(new LoopRange(first, last));
            playhead.loopRange()
                    .map(LoopRange::last)
                    .ifPresentOrElse(loopTo::accept, () -> playhead.withLastFrame(loopTo));
        });
        menu.add("play.loopOut", 50).keys("O").does(() -> {
            int first = playhead.loopRange().map(LoopRange::first).orElse(0);
            playhead.setLoopRange(new LoopRange(Math.min(first, playhead.frame()), playhead.frame()));
        });
        menu.add("play.loopClear", 50)
                .keys("Alt+L")
                .does(() -> playhead.loopRange().isPresent(), () -> playhead.setLoopRange(null));
        menu.add(RECORD, 60)
                .keys("A")
                .icon("mdi2r-record")
                .toggles(state.posing().recording());
        menu.add(KEEP, 60)
                .keys("K")
                .icon("mdi2k-key-plus")
                .does(state.posing()::hasTrial, () -> state.posing().keepTrial(TEXT.get(KEEP)))
                .explains(() -> Optional.of(TEXT.get("play.keep.none")));
    }
}
