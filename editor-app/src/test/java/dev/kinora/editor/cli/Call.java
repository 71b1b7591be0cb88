package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** One run of the command line, in this process. */
record Call(int status, String out, String err) {
    static Call of(Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status =
                Main.run(out, err, Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Call(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** The output of a call that must have succeeded. */
    String result() {
        assertThat(status).as(err).isZero();
        return out;
    }
}
