package dev.kinora.bench.start;

import dev.kinora.bench.BenchmarkWork;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The seconds from starting the editor until its first frame is on the screen, which Xvfb keeps in a file. */
final class WindowOpening implements BenchmarkWork {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final int TITLE_BAR = 60;
    private static final int STEP = 20;
    private static final int POLL_MILLIS = 10;
    private static final int PATIENCE_SECONDS = 120;

    /** An empty window shows a few colours, and a painted one far more than this. */
    private static final int PAINTED_COLORS = 30;

    private final Program program;
    private final String display;
    private final ByteBuffer screen;

    WindowOpening(Program program) throws IOException {
        this.program = program;
        Runtime.getRuntime()
                .addShutdownHook(
                        new Thread(() -> ProcessHandle.current().children().forEach(ProcessHandle::destroy)));
        Path folder = program.home();
        String size = WIDTH + "x" + HEIGHT + "x24";
        Process server = new ProcessBuilder(
                        "Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", size, "-fbdir", folder.toString())
                .start();
        display = ":" + server.inputReader(StandardCharsets.UTF_8).readLine();
        onDisplay(new ProcessBuilder("openbox")).start();
        try (FileChannel file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
            long bytes = (long) WIDTH * HEIGHT * Integer.BYTES;
            screen = file.map(FileChannel.MapMode.READ_ONLY, file.size() - bytes, bytes);
        }
    }

    @Override
    public double measure() throws IOException, InterruptedException {
        while (colors() > 1) {
            Thread.sleep(POLL_MILLIS);
        }
        ProcessBuilder call = onDisplay(program.call(List.of()));
        call.environment().put("JDK_JAVA_OPTIONS", "\"-Duser.home=" + program.home() + "\"");
        long start = System.nanoTime();
        Process editor = call.start();
        try {
            while (colors() < PAINTED_COLORS) {
                if (!editor.isAlive() || secondsSince(start) > PATIENCE_SECONDS) {
                    throw new IOException("no window opened: see err.txt in " + program.home());
                }
                Thread.sleep(POLL_MILLIS);
            }
            return secondsSince(start);
        } finally {
            editor.destroyForcibly().waitFor();
        }
    }

    /** This start also unpacks JavaFX and the sample, which a user waits for only once. */
    @Override
    public double[] sampleValues() throws IOException, InterruptedException {
        measure();
        return new double[] {1};
    }

    private static double secondsSince(long start) {
        return (System.nanoTime() - start) / 1e9;
    }

    private ProcessBuilder onDisplay(ProcessBuilder call) {
        call.environment().remove("WAYLAND_DISPLAY");
        call.environment().put("DISPLAY", display);
        return call;
    }

    private int colors() {
        Set<Integer> colors = new HashSet<>();
        for (int y = TITLE_BAR; y < HEIGHT; y += STEP) {
            for (int x = STEP / 2; x < WIDTH; x += STEP) {
                colors.add(screen.getInt((y * WIDTH + x) * Integer.BYTES) >>> Byte.SIZE);
            }
        }
        return colors.size();
    }
}
