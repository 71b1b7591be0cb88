package dev.kinora.editor.formats.code.reading.state;

import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.internal.spec.ParameterValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one function makes, runs and sets on one path through its branches, which becomes an animation. */
public final class FunctionAnimation {
    /** One call of {@code runAction}, with the number of such calls before it. */
    public record Run(NodeObject nodeObject, ActionObject action, int number, StatementConditions conditions) {}

    /** What a function is for, as far as that decides whether its setters give Rest values. */
    public enum Role {
        /** Its name says that it sets a scene up, or it is the code outside any function. */
        SET_UP,
        ORDINARY,
        /** The engine calls it in the course of the game. */
        CALLBACK,
        /** It only sets or stops things, and is read where it is called. */
        INLINED
    }

    public final String name;

    /** Where the function starts among the tokens, which orders the animations. */
    public final int place;

    /** All the paths through the function, this one among them. */
    public final List<FunctionAnimation> paths;

    /** Those that have not been stopped. */
    public final List<Run> runs = new ArrayList<>();

    /** How many there have been, stopped or not. */
    public int runCount;

    private final Set<StatementConditions> ofRuns = new HashSet<>();

    public final List<NodeSetting> settings = new ArrayList<>();

    /** Every action that it makes, run or not. */
    public final List<ActionObject> made = new ArrayList<>();

    public final Set<NodeObject> madeNodes = new HashSet<>();

    /** The labels of the branches that the path takes, by their places. */
    public final Map<Integer, String> takenBranches = new LinkedHashMap<>();

    /** The places of those that it comes to but does not take. */
    public final Set<Integer> refusedBranches = new HashSet<>();

    public final List<SyntaxNode> innerFunctions = new ArrayList<>();

    /** On the first path: the places of the branches that are reported as taken to hold. */
    public final Set<Integer> notedBranches = new HashSet<>();

    public final List<ReadStatement> statements = new ArrayList<>();

    /** What it does that is not followed. */
    public final List<UnfollowedUse> unfollowed = new ArrayList<>();

    /** Its calls of the code's other functions, which are read for themselves. */
    public final List<UnfollowedUse> ownCalls = new ArrayList<>();

    /** Its stops, which are left out if it ends with nothing running. */
    public final List<UnfollowedUse> stops = new ArrayList<>();

    /** Statements other than runs and setters that change its actions. */
    public final List<StatementConditions> changes = new ArrayList<>();

    /** In Kinora's own code, each argument's name as a parameter, and its declared value. */
    public final Map<String, String> parameterNames = new HashMap<>();

    public final Map<String, ParameterValue> declared = new LinkedHashMap<>();

    /** Whether a loop whose rounds only the game knows has been read. */
    public boolean hasGuessedRounds;

    public Role role = Role.SET_UP;

    /** Whether Kinora's own code says that this is an animation, though it may run nothing. */
    public boolean exported;

    /** Whether that code says that this builds a motion instead. */
    public boolean buildsMotion;

    public FunctionAnimation(String name, int place) {
        this(name, place, new ArrayList<>());
    }

    private FunctionAnimation(String name, int place, List<FunctionAnimation> paths) {
        this.name = name;
        this.place = place;
        this.paths = paths;
        paths.add(this);
    }

    public FunctionAnimation anotherPath() {
        FunctionAnimation other = new FunctionAnimation(name, place, paths);
        other.role = role;
        other.exported = exported;
        other.buildsMotion = buildsMotion;
        return other;
    }

    /** Whether the function runs an action on any path. */
    public boolean functionRuns() {
        return paths.stream().anyMatch(path -> path.runCount > 0);
    }

    public void addRun(NodeObject node, ActionObject action, StatementConditions conditions) {
        runs.add(new Run(node, action, runCount++, conditions));
        ofRuns.add(conditions.anywhere());
    }

    /** Whether it has run an action in the same branches and loops as some statement. */
    public boolean hasRunUnder(StatementConditions statement) {
        return ofRuns.contains(statement.anywhere());
    }
}
