package dev.kinora.editor.formats.code.reading;

import dev.kinora.editor.edit.document.ParameterEdits;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.edit.document.ResourceFolder;
import dev.kinora.editor.edit.document.UnusedNames;
import dev.kinora.editor.edit.timeline.Insertion;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.formats.ImportOptions;
import dev.kinora.editor.formats.Imported;
import dev.kinora.editor.formats.code.reading.scene.CodeArt;
import dev.kinora.editor.formats.code.reading.scene.CodeReading;
import dev.kinora.editor.formats.code.reading.scene.NodeMatcher;
import dev.kinora.editor.formats.code.reading.state.KnownArt;
import dev.kinora.editor.formats.code.reading.syntax.CodeNotes;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.text.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Source code from the clipboard, which can be put on a document's nodes as tracks. */
public final class CodePaste {
    private static final Pattern JSON = Pattern.compile("\\A[\\s\\uFEFF\\[]*+\\{\\s*+[\"}]|\"(?:type|kinora)\"\\s*+:");

    /** The steps that it takes to copy an action to a node and lay it out. */
    private static final int ACTION_STEPS = 40;

    /** What a search of the disk counts as, which is too much for the UI thread. */
    private static final int SEARCH_STEPS = 1_000_000;

    /** The edit, and the notes of the code and of fitting it to the document. */
    public record Result(Edit edit, List<Message> notes) {}

    private final Work work;
    private final SourceLanguage language;
    private final CodeReading code;

    /** The code's document. The one that is pasted into may have other motions of the same names, so it has none. */
    private Imported read;

    /** Reads the code in the language that it looks like, or throws an {@link ImportRefusal}. */
    public CodePaste(String text, Work work) {
        this.work = work;
        language = SourceLanguage.of(text);
        code = CodeReader.read(text, language, "code", ImportOptions.DEFAULT, KnownArt.none(), work);
        read = new Imported(code.document().played(), code.notes());
        if (read.document().animations().isEmpty()) {
            throw CodeNotes.refusal(1, "no-action");
        }
    }

    /** Points the code's pictures and sounds at the resources of a document that lies in a folder. */
    public void findArt(Document document, Path folder) {
        if (PicturePaths.all(code.document()).isEmpty()) {
            return;
        }
        work.spend(SEARCH_STEPS);
        ImportOptions options = ImportOptions.DEFAULT.withResources(ResourceFolder.of(document, folder));
        CodeNotes notes = new CodeNotes();
        notes.addAll(code.notes());
        Document placed = new CodeArt(code, folder, options, node -> false).placedIn(folder, notes);
        read = new Imported(placed.played(), notes.list());
    }

    /** Whether a text is to be read as code, rather than as JSON. */
    public static boolean isCode(String text) {
        return text.contains("runAction(") || !JSON.matcher(text).find();
    }

    public SourceLanguage language() {
        return language;
    }

    /** Adds the tracks of the code's first animation, to start at a time in seconds, and declares its parameters. */
    public Result into(Timeline timeline, List<String> selected, double time) {
        CodeNotes notes = new CodeNotes();
        notes.addAll(read.notes());
        List<AnimationSpec> animations = read.document().animations();
        animations.stream().skip(1).forEach(other -> notes.add(0, "not-pasted", other.name()));
        AnimationSpec pasted = animations.get(0);
        Map<String, ParameterValue> declared =
                new LinkedHashMap<>(timeline.animation().parameters());
        for (Map.Entry<String, ParameterValue> parameter :
                animations.get(0).parameters().entrySet()) {
            String wanted = parameter.getKey();
            ParameterValue value = parameter.getValue();
            Set<String> own = pasted.parameters().keySet();
            String name = value.equals(declared.getOrDefault(wanted, value))
                    ? wanted
                    : UnusedNames.unique(wanted, other -> declared.containsKey(other) || own.contains(other));
            if (!name.equals(wanted)) {
                pasted = ParameterEdits.rename(pasted, wanted, name);
                notes.add(0, "renamed-parameter", wanted, name);
            }
            declared.put(name, value);
        }
        List<Track> tracks = tracks(pasted, timeline.document(), selected, notes);
        Edit edit = tracks.isEmpty()
                ? Edit.Refused.because(pasted.tracks().isEmpty() ? "paste-not-action" : "paste-needs-node")
                : Insertion.tracks(timeline.next(timeline.animation().withParameters(declared)), tracks, time);
        return new Result(edit, notes.list());
    }

    /**
     * Assigns the code's nodes to the document's: to the same number of selected nodes, one each, or else to the nodes
     * that have their names. Failing that, and always for code with one node, each selected node gets all the tracks.
     */
    private List<Track> tracks(AnimationSpec pasted, Document document, List<String> selected, CodeNotes notes) {
        List<String> own =
                pasted.tracks().stream().map(Track::target).distinct().toList();
        NodeMatcher matcher = new NodeMatcher(code, document.nodes());
        // Action JSON has targets in place of nodes.
        Function<String, Optional<String>> named =
                id -> matcher.idOf(id).or(() -> Optional.of(id).filter(document::hasTarget));
        boolean allNamed = own.stream().allMatch(id -> named.apply(id).isPresent());
        Map<String, String> targets = new HashMap<>();
        if (allNamed
                && (selected.isEmpty()
                        || (own.size() > 1 && own.size() != selected.size())
                        || selected.containsAll(own))) {
            own.forEach(id -> targets.put(id, named.apply(id).orElseThrow()));
        } else if (own.size() == selected.size()) {
            IntStream.range(0, own.size()).forEach(index -> targets.put(own.get(index), selected.get(index)));
        }
        if (!targets.isEmpty() && (own.size() > 1 || selected.size() < 2)) {
            return moved(pasted, targets, named, notes);
        }
        if (own.size() > 1) {
            notes.add(0, "nodes-merged", own.size());
        }
        List<Track> tracks = new ArrayList<>();
        for (String node : selected) {
            own.forEach(id -> targets.put(id, node));
            tracks.addAll(moved(pasted, targets, named, notes));
        }
        return tracks;
    }

    private List<Track> moved(
            AnimationSpec pasted,
            Map<String, String> targets,
            Function<String, Optional<String>> named,
            CodeNotes notes) {
        List<Track> tracks = new ArrayList<>();
        for (Track track : pasted.tracks()) {
            String target = Objects.requireNonNull(targets.get(track.target()));
            ActionSpec moved = track.action().mapAll(action -> {
                work.spend(ACTION_STEPS);
                if (!action.has(Fields.TARGET)) {
                    return action;
                }
                String other = action.get(Fields.TARGET);
                Optional<String> found = Optional.ofNullable(targets.get(other)).or(() -> named.apply(other));
                if (found.isEmpty()) {
                    notes.add(0, "unknown-node", other, target);
                }
                return action.with(Fields.TARGET, found.orElse(target));
            });
            tracks.add(
                    track.with(Fields.TARGET, target).with(Fields.ACTION, moved).withFreshIds());
        }
        return tracks;
    }
}
