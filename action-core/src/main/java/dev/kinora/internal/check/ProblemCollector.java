package dev.kinora.internal.check;

import dev.kinora.internal.json.Numbers;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Collects the problems of one check. */
final class ProblemCollector {
    /** The most errors, and the most warnings, that are listed. Nobody reads more, and placing each takes time. */
    static final int MAX_LISTED = 1000;

    private record Found(long order, Message problem) {}

    private final List<Found> found = new ArrayList<>();
    private final SimilarNames nearNames = new SimilarNames();
    private final List<ProblemSite> tracks = new ArrayList<>();
    private long sites;
    private int errors;
    private int warnings;

    /** Makes the site for the next part of the file. */
    ProblemSite site(Supplier<Location> place) {
        // The low half of the order is left for the actions of a track.
        return new ProblemSite(sites++ << Integer.SIZE, place);
    }

    /** Makes the site for the next track. Index 0 starts a new animation, to which later actions then belong. */
    ProblemSite trackSite(int index, Supplier<Location> place) {
        tracks.subList(index, tracks.size()).clear();
        tracks.add(site(place));
        return tracks.get(index);
    }

    ProblemSite siteOf(ResolvedAction action) {
        ProblemSite track = tracks.get(action.trackIndex);
        return new ProblemSite(
                track.order() + action.order,
                () -> track.location()
                        .below(action.pointer())
                        .onNode(action.node)
                        .onBlock(action.drawnId())
                        .ofActions(action.spec.id(), Location.NO_BLOCK));
    }

    void add(Rule rule, ResolvedAction action, Object... details) {
        add(rule, siteOf(action), details);
    }

    void addAt(Rule rule, ResolvedAction action, String member, Object... details) {
        addAt(rule, siteOf(action), member, details);
    }

    void add(Rule rule, ProblemSite site, Object... details) {
        if (admits(rule)) {
            list(rule, site, spell(details), "", Location.NO_BLOCK);
        }
    }

    /** Adds a problem in the words of another key than its code, as one engine needs. */
    void addWorded(Rule rule, String key, ResolvedAction action, Object... details) {
        if (admits(rule)) {
            ProblemSite site = siteOf(action);
            Message problem = rule.problem(key, spell(details), "");
            found.add(new Found(site.order(), problem.at(site.location())));
        }
    }

    /** Adds a problem that two actions cause together. */
    void addPair(Rule rule, ResolvedAction action, ResolvedAction other, Object... details) {
        if (admits(rule)) {
            list(rule, siteOf(action), spell(details), "", other.spec.id());
        }
    }

    /** Adds a problem of one member of an object. */
    void addAt(Rule rule, ProblemSite site, String member, Object... details) {
        add(rule, site.at(member), details);
    }

    /** Adds a problem about an unknown name, which is the first detail, and suggests a known name that is like it. */
    void addUnknown(Rule rule, ProblemSite site, Supplier<Collection<String>> known, String... details) {
        if (admits(rule)) {
            list(rule, site, List.of(details), nearNames.nearest(details[0], known), Location.NO_BLOCK);
        }
    }

    /** The one of some names that is nearest to a name, if any is near. */
    Optional<String> nearName(String name, Collection<String> among) {
        return Optional.of(nearNames.nearest(name, () -> among)).filter(near -> !near.isEmpty());
    }

    private boolean admits(Rule rule) {
        return (rule.isError() ? ++errors : ++warnings) <= MAX_LISTED;
    }

    private void list(Rule rule, ProblemSite site, List<?> details, String nearName, long other) {
        Location place = site.location();
        Message problem = rule.problem(details, nearName).at(place.ofActions(place.action(), other));
        found.add(new Found(site.order(), problem));
    }

    private static List<Object> spell(Object... details) {
        return Arrays.stream(details)
                .map(detail -> detail instanceof Float || detail instanceof Double
                        ? Numbers.shortest(((Number) detail).floatValue())
                        : detail instanceof Message ? detail : detail.toString())
                .toList();
    }

    List<Message> problems() {

        int unlisted = Math.max(0, errors - MAX_LISTED) + Math.max(0, warnings - MAX_LISTED);
        if (unlisted > 0) {
            found.add(new Found(Long.MAX_VALUE, Rule.MORE_PROBLEMS.problem(List.of(unlisted, MAX_LISTED), "")));
        }
        found.sort(Comparator.comparingLong(Found::order));
        return found.stream().map(Found::problem).toList();
    }
}
