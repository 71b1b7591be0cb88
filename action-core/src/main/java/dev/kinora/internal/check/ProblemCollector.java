package dev.kinora.internal.check;

import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.json.Numbers;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Collects the problems of one check. */
final class ProblemCollector {
    /** The most errors, and the most warnings, that are listed. Nobody reads more, and placing each takes time. */
    static final int MAX_LISTED = 1000;

    record Found(long order, Message problem) {}

    /** What the actions that are being checked belong to. */
    enum Subject {
        ANIMATION,
        MOTION_IN_USE,
        UNUSED_MOTION
    }

    private final List<Found> found = new ArrayList<>();
    private final SimilarNames nearNames = new SimilarNames();
    private final List<ProblemSite> tracks = new ArrayList<>();
    private final MotionProblems motions = new MotionProblems();
    private Subject subject = Subject.ANIMATION;
    private long sites;
    private int errors;
    private int warnings;

    /** Makes the site for the next part of the file. */
    ProblemSite site(Supplier<Location> place) {
        // The low half of the order is left for the actions of a track.
        return new ProblemSite(sites++ << Integer.SIZE, place, null);
    }

    /** Makes the site for the next track. Index 0 starts a new animation, to which later actions then belong. */
    ProblemSite trackSite(int index, Supplier<Location> place) {
        subject = Subject.ANIMATION;
        tracks.subList(index, tracks.size()).clear();
        tracks.add(site(place));
        return tracks.get(index);
    }

    /** Makes later actions those of a motion that is checked alone, until the next animation starts. */
    void startMotion(ProblemSite motion, boolean used) {
        tracks.clear();
        tracks.add(motion);
        subject = used ? Subject.MOTION_IN_USE : Subject.UNUSED_MOTION;
    }

    /** The site of the block that is written in an action's place, which for the top of an expansion is the instance. */
    ProblemSite writtenSiteOf(ResolvedAction action) {
        ProblemSite site = siteOf(action);
        ActionSpec source = action.source;
        return action.instance == null || source == null
                ? site
                : new ProblemSite(site.order(), () -> site.location().ofActions(source.id(), Location.NO_BLOCK), null);
    }

    ProblemSite siteOf(ResolvedAction action) {
        ProblemSite track = tracks.get(action.trackIndex);
        return new ProblemSite(
                track.order() + action.order,
                () -> track.location()
                        .below(action.pointer())
                        .onNode(action.node.equals(MotionSpec.OWN_NODE) ? null : action.node)
                        .onBlock(action.drawnId())
                        .ofActions(action.spec.id(), Location.NO_BLOCK),
                action);
    }

    void add(Rule rule, ResolvedAction action, Object... details) {
        add(rule, siteOf(action), details);
    }

    void addAt(Rule rule, ResolvedAction action, String member, Object... details) {
        addAt(rule, siteOf(action), member, details);
    }

    void add(Rule rule, ProblemSite site, Object... details) {
        list(rule, site, null, () -> rule.problem(spell(details), ""));
    }

    /** Adds a problem in the words of another key than its code, as one engine needs. */
    void addWorded(Rule rule, String key, ResolvedAction action, Object... details) {
        list(rule, siteOf(action), null, () -> rule.problem(key, spell(details), ""));
    }

    /** Adds a problem that two actions cause together. */
    void addPair(Rule rule, ResolvedAction action, ResolvedAction other, Object... details) {
        list(rule, siteOf(action), other, () -> rule.problem(spell(details), ""));
    }

    /** Adds a problem of one member of an object. */
    void addAt(Rule rule, ProblemSite site, String member, Object... details) {
        add(rule, site.at(member), details);
    }

    /** Adds a problem about an unknown name, which is the first detail, and suggests a known name that is like it. */
    void addUnknown(Rule rule, ProblemSite site, Supplier<Collection<String>> known, String... details) {
        list(rule, site, null, () -> rule.problem(List.of(details), nearNames.nearest(details[0], known)));
    }

    /** The one of some names that is nearest to a name, if any is near. */
    Optional<String> nearName(String name, Collection<String> among) {
        return Optional.of(nearNames.nearest(name, () -> among)).filter(near -> !near.isEmpty());
    }

    private boolean admits(Rule rule) {
        return (rule.isError() ? ++errors : ++warnings) <= MAX_LISTED;
    }

    private void list(Rule rule, ProblemSite site, @Nullable ResolvedAction other, Supplier<Message> words) {
        ResolvedAction action = site.action();
        if ((action != null && motions.isKnown(rule, action, other, site.place())) || !admits(rule)) {
            return;
        }
        Location place = site.location();
        long otherId = other == null ? Location.NO_BLOCK : other.spec.id();
        Found problem = new Found(site.order(), words.get().at(place.ofActions(place.action(), otherId)));
        if (action == null || subject == Subject.ANIMATION) {
            found.add(problem);
        } else {
            motions.addOwn(rule, action, other, problem, subject == Subject.MOTION_IN_USE && rule.isTrap());
        }
    }

    private static List<Object> spell(Object... details) {
        return Arrays.stream(details)
                .map(detail -> detail instanceof Float || detail instanceof Double
                        ? Numbers.shortest(((Number) detail).floatValue())
                        : detail instanceof Message ? detail : detail.toString())
                .toList();
    }

    List<Message> problems() {
        found.addAll(motions.found());
        int unlisted = Math.max(0, errors - MAX_LISTED) + Math.max(0, warnings - MAX_LISTED);
        if (unlisted > 0) {
            found.add(new Found(Long.MAX_VALUE, Rule.MORE_PROBLEMS.problem(List.of(unlisted, MAX_LISTED), "")));
        }
        found.sort(Comparator.comparingLong(Found::order));
        return found.stream().map(Found::problem).toList();
    }
}
