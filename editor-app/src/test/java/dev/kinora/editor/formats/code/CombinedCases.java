package dev.kinora.editor.formats.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.SampleFiles;
import dev.kinora.editor.Traces;
import dev.kinora.editor.cli.Main;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The samples and the conformance cases as a few large documents, since a compiler takes far longer over a thousand
 * small files. Each case has a root node of its own, and an animation named after it.
 */
final class CombinedCases {
    /**
     * @param key what the case's root node and function are named after
     * @param trace the rows that it should play, under their header
     */
    record Entry(
            String name,
            String key,
            Path file,
            Document document,
            AnimationSpec animation,
            List<Float> ticks,
            Callable<List<String>> trace) {
        float tick(int frame) {
            return ticks.isEmpty() ? document.stage().tick() : ticks.get(frame % ticks.size());
        }

        @Override
        public String toString() {
            return name;
        }
    }

    private static final String SAMPLE_FRAMES = "400";

    /** The time that TypeScript takes over {@code reset} grows with the square of the nodes. */
    private static final int CASES_PER_VOLUME = 40;

    private final List<Entry> entries = new ArrayList<>();

    CombinedCases() throws IOException, BadFileException {
        List<Path> files = new ArrayList<>(SampleFiles.all());
        files.add(ExportCases.CURVES);
        files.add(ExportCases.FAULTS.resolve("engines/creator-loop-hitch.kinora.json"));
        files.add(Toolchain.STAND_INS.resolve("motions.kinora.json"));
        for (Path file : files) {
            Document document = DocumentFile.read(file).document();
            for (AnimationSpec animation : document.animations()) {
                String name = "sample-" + file.getFileName() + "-" + animation.name();
                entries.add(new Entry(
                        name,
                        "Case" + entries.size(),
                        file,
                        document,
                        animation,
                        List.of(),
                        () -> traceOf(file, animation)));
            }
        }
        for (Conformance.TraceCase trace : Conformance.traces()) {
            Document document = DocumentFile.read(trace.document()).document();
            AnimationSpec animation = document.animation(trace.animation())
                    .orElse(document.animations().get(0));
            List<Float> ticks = trace.ticks().stream().map(Float::valueOf).toList();
            entries.add(new Entry(
                    trace.name(),
                    "Case" + entries.size(),
                    trace.document(),
                    document,
                    animation,
                    ticks,
                    () -> Traces.expected(trace)));
        }
    }

    private static List<String> traceOf(Path file, AnimationSpec animation) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int status = Main.run(
                out, System.err, "trace", file.toString(), "--animation", animation.name(), "--frames", SAMPLE_FRAMES);
        assertThat(status).isZero();
        return out.toString(StandardCharsets.UTF_8).lines().toList();
    }

    List<Entry> entries() {
        return entries;
    }

    /** The cases of one document have the same size of stage, which {@code Follow} reads. */
    List<Document> volumes() {
        return entries.stream()
                .collect(Collectors.groupingBy(
                        entry -> entry.document().stage().size(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(CombinedCases::inPortions)
                .map(alike -> Document.EMPTY
                        .withStage(alike.get(0).document().stage())
                        .withNodes(new NodeTree(
                                alike.stream().map(CombinedCases::rootOf).toList()))
                        .withMotions(
                                alike.stream().flatMap(CombinedCases::motionsOf).toList())
                        .withAnimations(
                                alike.stream().map(CombinedCases::animationOf).toList()))
                .toList();
    }

    private static Stream<List<Entry>> inPortions(List<Entry> all) {
        return IntStream.iterate(0, first -> first < all.size(), first -> first + CASES_PER_VOLUME)
                .mapToObj(first -> all.subList(first, Math.min(all.size(), first + CASES_PER_VOLUME)));
    }

    /** A document for each type of action and each curve, with the smallest case that has it. */
    List<Document> smallestUses() {
        Map<String, Document> smallest = new TreeMap<>();
        Comparator<Document> bySize = Comparator.comparingInt(
                document -> actionsOf(document.animations().get(0)).size());
        for (Entry entry : entries) {
            Document alone = entry.document().withAnimations(List.of(entry.animation()));
            for (ActionSpec action : actionsOf(entry.animation())) {
                String kind = action.type().name()
                        + action.get(Fields.CURVE)
                        + action.mentions(Fields.OVERSHOOT)
                        + action.has(Fields.TAG)
                        + action.has(Fields.CLEANUP);
                smallest.merge(kind, alone, BinaryOperator.minBy(bySize));
            }
        }
        return smallest.values().stream().distinct().toList();
    }

    static List<ActionSpec> actionsOf(AnimationSpec animation) {
        List<ActionSpec> actions = new ArrayList<>();
        animation.tracks().forEach(track -> track.action().played().forEach(actions::add));
        return actions;
    }

    private static NodeSpec rootOf(Entry entry) {
        return NodeSpec.of(entry.key(), NodeKind.NODE)
                .withChildren(entry.document().nodes().roots().stream()
                        .map(root -> root.mapAll(node ->
                                node.with(NodeFields.ID, idIn(entry, node.id())).with(NodeFields.NAME, node.name())))
                        .toList());
    }

    private static AnimationSpec animationOf(Entry entry) {
        return entry.animation()
                .with(Fields.NAME, entry.key())
                .mapTracks(track ->
                        track.with(Fields.TARGET, idIn(entry, track.target())).mapAction(top -> renamed(entry, top)));
    }

    private static Stream<MotionSpec> motionsOf(Entry entry) {
        return entry.document().motions().playedIn(List.of(entry.animation())).stream()
                .map(motion ->
                        motion.with(Fields.NAME, idIn(entry, motion.name())).mapAction(top -> renamed(entry, top)));
    }

    private static ActionSpec renamed(Entry entry, ActionSpec top) {
        return top.mapAll(action -> {
            Field<String> name = action.is(Catalog.MOTION) ? Fields.NAME : Fields.TARGET;
            return action.has(name) ? action.with(name, idIn(entry, action.get(name))) : action;
        });
    }

    private static String idIn(Entry entry, String id) {
        return id + entry.key();
    }
}
