package dev.kinora.editor.cli;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.playback.FiredEvent;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.json.Numbers;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.particles.ParticleBatch;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes poses as the rows of a trace. Scripts rely on the columns and their order. */
final class TraceWriter {
    private static final String HEADER =
            "frame,node,x,y,rotationX,rotationY,scaleX,scaleY,skewX,skewY,width,height,opacity,r,g,b,"
                    + "visible,flipX,flipY,image,value,attached,running,events,worldX,worldY,shownOpacity";

    private static final String PARTICLES_HEADER = "frame,node,index,worldX,worldY,size,rotation,r,g,b,a\n";

    /** The point whose place on the stage is printed. Off the origin, it shows rotation, scale and skew too. */
    private static final Vec2 PROBE = new Vec2(10, 20);

    /** Also as a counter shows it, such as {@code +1,000} or {@code -5%}. */
    private static final Pattern NUMBER = Pattern.compile("[-+]\\.?\\d[\\d.,]*([eE][-+]?\\d+)?%?");

    /** A column that is printed on request, after the usual ones. */
    enum Extra {
        TEXT,
        Z;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Writer out;
    private final List<Extra> extras;
    private final Assets assets;
    private final boolean particles;
    private final StringBuilder row = new StringBuilder();

    /** {@code particles} gives a row to each particle, in place of one to each node. */
    TraceWriter(Writer out, Assets assets, boolean particles, List<Extra> extras) {
        this.assets = assets;
        this.particles = particles;
        this.extras = extras;
        this.out = out;
    }

    void header() throws IOException {
        out.write(
                particles
                        ? PARTICLES_HEADER
                        : extras.stream().map(extra -> "," + extra).collect(Collectors.joining("", HEADER, "\n")));
    }

    void rows(Pose pose) throws IOException {
        if (particles) {
            particleRows(pose);
        } else {
            nodeRows(pose);
        }
    }

    private void particleRows(Pose pose) throws IOException {
        for (int node = 0; node < pose.nodes().size(); node++) {
            ParticleBatch batch = pose.particles(node);
            boolean premultiplied = batch.getCount() > 0
                    && assets.texture(pose.nodes().get(node).get(NodeFields.EFFECT))
                            .premultiplied();
            for (int index = 0; index < batch.getCount(); index++) {
                row.setLength(0);
                row.append(pose.frame());
                text(pose.nodes().get(node).id());
                whole(index);
                pair(new Vec2(batch.getWorldX(index), batch.getWorldY(index)));
                pair(new Vec2(batch.getSize(index), batch.getRotation(index)));
                int color = batch.getColor(index, premultiplied);
                whole(color >> 16 & 0xff);
                whole(color >> 8 & 0xff);
                whole(color & 0xff);
                whole(color >>> 24);
                out.append(row.append('\n'));
            }
        }
    }

    private void nodeRows(Pose pose) throws IOException {
        Map<Integer, String> events = pose.events().stream()
                .collect(Collectors.groupingBy(
                        FiredEvent::node, Collectors.mapping(FiredEvent::name, Collectors.joining("|"))));
        for (int node = 0; node < pose.nodes().size(); node++) {
            row.setLength(0);
            row.append(pose.frame());
            text(pose.nodes().get(node).id());
            pair(pose.position(node));
            pair(pose.rotation(node));
            pair(pose.scale(node));
            pair(pose.skew(node));
            pair(pose.size(node));
            whole(pose.reportedOpacity(node));
            whole(pose.color(node).red());
            whole(pose.color(node).green());
            whole(pose.color(node).blue());
            flag(pose.isVisible(node));
            flag(pose.isFlippedX(node));
            flag(pose.isFlippedY(node));
            text(pose.image(node));
            row.append(',').append(pose.hasValue(node) ? Numbers.shortest(pose.value(node)) : "");
            flag(pose.isAttached(node));
            whole(pose.running(node));
            text(events.getOrDefault(node, ""));
            pair(pose.world(node).apply(PROBE));
            whole(pose.shownOpacity(node));
            for (Extra extra : extras) {
                switch (extra) {
                    case TEXT -> text(pose.text(node));
                    case Z -> whole(pose.z(node));
                }
            }
            out.append(row.append('\n'));
        }
    }

    private void pair(Vec2 pair) {
        row.append(',').append(Numbers.shortest(pair.x())).append(',').append(Numbers.shortest(pair.y()));
    }

    private void whole(int number) {
        row.append(',').append(number);
    }

    private void flag(boolean on) {
        whole(on ? 1 : 0);
    }

    /** A spreadsheet would run a cell that starts like a formula, unless an apostrophe marks it as text. */
    private void text(String given) {
        boolean formula = !given.isEmpty()
                && "=+-@".indexOf(given.charAt(0)) >= 0
                && !NUMBER.matcher(given).matches();
        String text = formula ? "'" + given : given;
        boolean plain =
                text.indexOf(',') < 0 && text.indexOf('"') < 0 && text.indexOf('\n') < 0 && text.indexOf('\r') < 0;
        row.append(',').append(plain ? text : '"' + text.replace("\"", "\"\"") + '"');
    }
}
