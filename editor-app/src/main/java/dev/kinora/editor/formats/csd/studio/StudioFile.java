package dev.kinora.editor.formats.csd.studio;

import dev.kinora.editor.files.Causes;
import dev.kinora.editor.files.Diagnostic;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One {@code .csd} as it was read. A file that is nested many times is read once.
 *
 * @param type Scene, Layer, Node or Skeleton
 * @param animation the element that holds the timelines
 * @param keysByTag the keys of each node, by its {@code ActionTag}
 */
public record StudioFile(
        String type,
        XmlElement root,
        XmlElement animation,
        int duration,
        List<FrameRange> ranges,
        Map<Integer, NodeKeys> keysByTag) {
    public static StudioFile read(Path path, ImportLimits budget) {
        if (String.valueOf(path.getFileName()).matches("(?i).*\\.csb")) {
            throw new StudioRefusal(path, Diagnostic.NO_LINE, "published-file", Causes.of("studio.binary"));
        }
        XmlElement top = XmlReader.read(path, budget);
        XmlElement content = top.child("Content").child("Content");
        XmlElement root = content.find("ObjectData").orElseThrow(() -> notAScene(top));
        XmlElement animation = content.child("Animation");
        Map<Integer, NodeKeys> keysByTag = new LinkedHashMap<>();
        for (XmlElement timeline : animation.children()) {
            if (!timeline.children().isEmpty()) {
                keysByTag
                        .computeIfAbsent(timeline.integer("ActionTag", 0), tag -> new NodeKeys(timeline))
                        .read(timeline);
            }
        }
        budget.spend(
                ImportLimits.Item.RANGES,
                content.child("AnimationList").children().size());
        List<FrameRange> ranges = content.child("AnimationList").children().stream()
                .map(info -> new FrameRange(info.text("Name"), info.frame("StartIndex"), info.frame("EndIndex"), info))
                .toList();
        return new StudioFile(
                top.child("PropertyGroup").text("Type"),
                root,
                animation,
                Math.max(0, animation.frame("Duration")),
                ranges,
                keysByTag);
    }

    private static StudioRefusal notAScene(XmlElement top) {
        return top.refusal(
                "not-studio",
                switch (top.name()) {
                    case "Solution" -> Causes.of("studio.project");
                    case "PlistInfoProjectFile" -> Causes.of("studio.sheet");
                    case "CsoundSynthesizer" -> Causes.of("studio.csound");
                    case "GameFile", "GameProjectFile" -> Causes.of("studio.no-nodes");
                    default -> Causes.of("studio.other-xml", top.name());
                });
    }
}
