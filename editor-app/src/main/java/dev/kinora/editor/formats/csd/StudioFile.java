package dev.kinora.editor.formats.csd;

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
record StudioFile(
        String type,
        Element root,
        Element animation,
        int duration,
        List<Range> ranges,
        Map<Integer, NodeKeys> keysByTag) {
    static StudioFile read(Path path, Budget budget) {
        if (String.valueOf(path.getFileName()).matches("(?i).*\\.csb")) {
            throw new Refusal(
                    path,
                    Diagnostic.NO_LINE,
                    "published-file",
                    "a .csb is the binary that Cocos Studio publishes; import the .csd that it was made from,"
                            + " which is in the project's cocosstudio folder");
        }
        Element top = XmlReader.read(path, budget);
        Element content = top.child("Content").child("Content");
        Element root = content.find("ObjectData").orElseThrow(() -> notAScene(top));
        Element animation = content.child("Animation");
        Map<Integer, NodeKeys> keysByTag = new LinkedHashMap<>();
        for (Element timeline : animation.children()) {
            if (!timeline.children().isEmpty()) {
                keysByTag
                        .computeIfAbsent(timeline.integer("ActionTag", 0), tag -> new NodeKeys(timeline))
                        .read(timeline);
            }
        }
        budget.spend(
                Budget.Item.RANGES, content.child("AnimationList").children().size());
        List<Range> ranges = content.child("AnimationList").children().stream()
                .map(info -> new Range(info.text("Name"), info.frame("StartIndex"), info.frame("EndIndex"), info))
                .toList();
        return new StudioFile(
                top.child("PropertyGroup").text("Type"),
                root,
                animation,
                Math.max(0, animation.frame("Duration")),
                ranges,
                keysByTag);
    }

    private static Refusal notAScene(Element top) {
        return top.refusal(
                "not-studio",
                switch (top.name()) {
                    case "Solution" ->
                        "this is a Cocos Studio project; import the .csd files in the cocosstudio folder beside it";
                    case "PlistInfoProjectFile" -> "this is a Cocos Studio sprite sheet, which holds no nodes";
                    case "CsoundSynthesizer" -> "this is a Csound piece, which only shares the extension .csd";
                    case "GameFile", "GameProjectFile" ->
                        "the file holds no nodes: Content/Content/ObjectData is missing";
                    default -> "this is not a Cocos Studio file: it starts with <" + top.name() + ">, not <GameFile>";
                });
    }
}
