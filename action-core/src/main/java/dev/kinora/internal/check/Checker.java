package dev.kinora.internal.check;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import java.util.ArrayList;
import java.util.List;

/** The way in: all the problems of a document, in the order of its file. */
public final class Checker {
    private Checker() {}

    public static List<Problem> check(Document document, PictureCheck pictures) {
        List<Problem> problems = new ArrayList<>();
        for (int a = 0; a < document.animations().size(); a++) {
            AnimationSpec animation = document.animations().get(a);
            for (int t = 0; t < animation.tracks().size(); t++) {
                Track track = animation.tracks().get(t);
                Location at = Location.ROOT
                        .at("animations")
                        .at(a)
                        .inAnimation(animation.name())
                        .at("tracks")
                        .at(t)
                        .onBlock(track.id());
                if (!document.hasTarget(track.target())) {
                    problems.add(
                            Problem.of(Rule.MISSING_TARGET, at.at("target").onNode(track.target()), track.target()));
                }
            }
        }
        return problems;
    }
}
