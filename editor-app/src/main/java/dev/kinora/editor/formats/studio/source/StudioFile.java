package dev.kinora.editor.formats.studio.source;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import dev.kinora.editor.formats.ImportRefusal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One {@code .csd} or {@code .csb} as it was read. A file that is nested many times is read once.
 *
 * @param type Scene, Layer, Node or Skeleton
 * @param animation the element that holds the timelines
 * @param keysByTag the keys of each node, by its {@code ActionTag}
 */
public record StudioFile(
        String type,
        StudioElement root,
        StudioElement animation,
        int duration,
        List<FrameRange> ranges,
        Map<Integer, NodeKeys> keysByTag) {
    public static StudioFile read(Path path, ImportLimits limits) {
        boolean published = String.valueOf(path.getFileName()).matches("(?i).*\\.csb");
        StudioElement top = published ? CsbReader.read(path, limits) : CsdReader.read(path, limits);
        StudioElement content = top.child("Content").child("Content");
        StudioElement root = content.find("ObjectData").orElseThrow(() -> notAScene(top));
        StudioElement animation = content.child("Animation");
        Map<Integer, NodeKeys> keysByTag = new LinkedHashMap<>();
        for (StudioElement timeline : animation.children()) {
            if (!timeline.children().isEmpty()) {
                keysByTag
                        .computeIfAbsent(timeline.integer("ActionTag", 0), tag -> new NodeKeys(timeline))
                        .read(timeline);
            }
        }
        List<StudioElement> listed = content.child("AnimationList").children();
        limits.spend(ImportLimits.Item.RANGES, listed.size());
        List<FrameRange> ranges = listed.stream()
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

    private static ImportRefusal notAScene(StudioElement top) {
        return top.refusal(
                "not-studio",
                switch (top.name) {
                    case "Solution" -> CAUSES.error("studio.project");
                    case "PlistInfoProjectFile" -> CAUSES.error("studio.sheet");
                    case "CsoundSynthesizer" -> CAUSES.error("studio.csound");
                    case "GameFile", "GameProjectFile" -> CAUSES.error("studio.no-nodes");
                    default -> CAUSES.error("studio.other-xml", "<" + top.name + ">", "<GameFile>");
                });
    }
}
