package dev.kinora.editor.formats.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.formats.registry.Importers;
import dev.kinora.editor.playback.FiredEvent;
import dev.kinora.editor.playback.Playback;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.DocumentWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.w3c.dom.Element;

/** Plays an import, after saving and reading it, beside the {@code .csd} itself, and lists where they differ. */
final class StudioComparison {
    static final List<String> PROPERTIES =
            List.of("Position", "Scale", "RotationSkew", "Alpha", "CColor", "VisibleForFrame", "FileData");

    final List<String> differences = new ArrayList<>();
    final Set<Element> keysMet = new HashSet<>();
    final StudioPlayer player;
    private final double clockError;

    /**
     * Compares every whole frame of every animation.
     *
     * @param clockError the seconds by which a tween may be early or late. Steps and events must be on their frame
     */
    StudioComparison(Path file, Path root, double clockError) throws Exception {
        this(file, root, clockError, EngineProfile.DEFAULT);
    }

    StudioComparison(Path file, Path root, double clockError, EngineProfile engine) throws Exception {
        this.clockError = clockError;
        Document document = DocumentReader.read(
                DocumentWriter.write(Importers.read(file, root).document().withEngine(engine))
                        .getBytes(StandardCharsets.UTF_8));
        player = new StudioPlayer(file, root, document.nodes().get(0));
        Map<String, int[]> ranges = player.ranges();
        assertThat(document.animations().stream().map(AnimationSpec::name).filter(name -> !name.equals("timeline")))
                .containsExactlyElementsOf(ranges.keySet());
        Assets assets = new Assets(root);
        for (AnimationSpec animation : document.animations()) {
            int[] range = ranges.getOrDefault(animation.name(), new int[] {0, player.duration()});
            Playback playback = new Playback(document, animation, assets);
            player.play(range[0], range[1], false, true);
            for (int frame = range[0]; frame <= range[1]; frame++) {
                compare(animation.name() + " frame " + frame, playback.tick((float) (1 / (60 * player.speed()))));
                player.advance();
            }
        }
    }

    private void compare(String when, Pose pose) {
        for (StudioPlayer.Shown shown : player.shown(clockError)) {
            int node = pose.nodes().indexOf(shown.node());
            Object got = switch (shown.property()) {
                case "Position" -> pose.position(node);
                case "Scale" -> pose.scale(node);
                case "RotationSkew" -> pose.rotation(node);
                case "Alpha" -> pose.opacity(node);
                case "CColor" -> pose.color(node);
                case "VisibleForFrame" -> pose.isVisible(node);
                case "FileData" -> pose.image(node);
                case "FrameEvent" ->
                    pose.events().stream()
                            .filter(event -> event.node() == node)
                            .map(FiredEvent::name)
                            .collect(Collectors.joining("|"));
                default -> null;
            };
            if (got != null && !agrees(shown, got)) {
                differences.add(when + ", " + shown.node() + " " + shown.property() + ": " + got + " for "
                        + Arrays.toString(shown.numbers()) + shown.text());
            } else if (shown.key() != null) {
                keysMet.add(shown.key());
            }
        }
    }

    private boolean agrees(StudioPlayer.Shown shown, Object got) {
        double[] wanted = shown.numbers();
        double slack = shown.slack();
        if (got instanceof Vec2 pair) {
            boolean turns = shown.property().equals("RotationSkew");
            double period = turns ? 360 : Double.POSITIVE_INFINITY;
            // Turns are relative, so their rounding adds up along a lane.
            double rounding = turns ? 0.01 : 0.002;
            return Math.abs(Math.IEEEremainder(pair.x() - wanted[0], period)) <= rounding + slack
                    && Math.abs(Math.IEEEremainder(pair.y() - wanted[1], period)) <= rounding + slack;
        }
        if (got instanceof Rgb color) {
            return isByte(color.red(), wanted[0], slack)
                    && isByte(color.green(), wanted[1], slack)
                    && isByte(color.blue(), wanted[2], slack);
        }
        if (got instanceof Integer opacity) {
            return isByte(opacity, wanted[0], slack);
        }
        if (got instanceof Boolean visible) {
            return visible != shown.text().equals("False");
        }
        return got.equals(shown.text())
                || (shown.property().equals("FileData") && got.toString().endsWith("#" + shown.text()));
    }

    /** Cutting to a byte can turn the least rounding into 1. */
    private static boolean isByte(int got, double wanted, double slack) {
        return Math.abs(Math.IEEEremainder(got - (int) wanted, 256)) <= 1 + slack;
    }
}
