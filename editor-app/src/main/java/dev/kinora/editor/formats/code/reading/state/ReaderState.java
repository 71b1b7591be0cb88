package dev.kinora.editor.formats.code.reading.state;

import dev.kinora.editor.formats.code.reading.syntax.CodeNotes;
import dev.kinora.editor.formats.code.reading.syntax.CppClasses;
import dev.kinora.editor.formats.code.reading.syntax.ReaderLimits;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SourceTokens;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Variables;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the parts of the reader share while they read one text. */
public final class ReaderState {
    public final SourceTokens source;
    public final CodeNotes notes;
    public final ReaderLimits limits;
    public final ExportComments comments;

    /** The stage, which stands in for the game's screen. */
    public final StageSpec stage;

    public final CreatorVersion creator;
    public final Variables variables;
    public final DefinedFunctions functions;
    public final InferredParameters parameters;
    public final NodeObjects nodeObjects = new NodeObjects();
    public final ImpliedBlocks implied = new ImpliedBlocks();
    public final KnownArt art;
    private final CppClasses classes;
    public final List<FunctionAnimation> animations = new ArrayList<>();

    /** The motions that have been read, by name. Each stands after those that it uses. */
    public final Map<String, FunctionMotion> motions = new LinkedHashMap<>();

    /** The Rest values that the call for an instance states of its node, by the instance's id. */
    public final Map<Long, Map<Property, ParameterValue>> restsOfInstances = new HashMap<>();

    /** Where the calls of {@code runAction} that have been looked at are, among the tokens. */
    public final BitSet runsSeen = new BitSet();

    /** The paths of the atlases that the code loads. */
    public final Set<String> atlases = new LinkedHashSet<>();

    /** Where the actions that are being read go. */
    public FunctionAnimation animation;

    public ReaderState(
            SourceTokens source,
            String name,
            @Nullable Vec2 screen,
            KnownArt art,
            CodeNotes notes,
            ReaderLimits limits) {
        this.art = art;
        this.classes = new CppClasses(source);
        this.source = source;
        this.notes = notes;
        this.limits = limits;
        this.creator = CreatorVersion.of(source);
        this.comments = new ExportComments(source);
        this.stage = screen == null ? comments.stage() : comments.stage().withSize(screen);
        this.parameters = new InferredParameters(comments.isExported());
        this.variables = new Variables(source, parameters::function);
        this.functions = new DefinedFunctions(source, comments, variables);
        this.animation = new FunctionAnimation(name, 0);
        animations.add(animation);
    }

    public SourceLanguage language() {
        return source.language;
    }

    /** Whether positions count from the middle of the screen, as they do on a canvas of Creator. */
    public boolean countsFromCentre() {
        return creator != CreatorVersion.NONE && !comments.isExported();
    }

    /** A node as far as the code tells at the place that is being read. One that it has not placed is in the middle. */
    public NodeSpec guessedPose(NodeObject node) {
        NodeSpec pose = nodeObjects.current(node);
        return pose.has(NodeFields.POSITION)
                ? pose
                : pose.with(NodeFields.POSITION, stage.size().times(0.5f));
    }

    /** Lets the actions that follow go to a new animation. */
    public FunctionAnimation begin(String name, int place) {
        nodeObjects.otherClass = classes.otherAt(place).orElse("");
        animation = new FunctionAnimation(name, place);
        animations.add(animation);
        return animation;
    }

    /** The same for another path through a function. */
    public FunctionAnimation beginAnotherPath(FunctionAnimation first) {
        animation = first.anotherPath();
        animations.add(animation);
        return animation;
    }

    /** Forgets a path that has added nothing to the others. */
    public void dropLatest(FunctionAnimation path) {
        path.paths.remove(path);
        animations.remove(animations.lastIndexOf(path));
    }

    public UnknownValue unknown(SyntaxNode syntax) {
        return UnknownValue.of(source.excerpt(syntax));
    }

    /** In C++, {@code this->speed} is {@code speed}, and {@code Config::SPEED} may be a constant of the file. */
    public boolean isOwnMember(UnknownValue owner, SyntaxNode member) {
        return language() == SourceLanguage.CPP
                && (owner.isSelf()
                        || (source.token(member.to() - 2).is("::") && variables.scope.find(member.text()) != null));
    }

    public UnknownValue asUnknown(Value value, SyntaxNode syntax) {
        if (value instanceof NodeObject nodeObject) {
            return nodeObject.asUnknown();
        }
        return value instanceof UnknownValue unknown ? unknown : unknown(syntax);
    }

    /** The position from 0 that an index means in this language. */
    public int place(Value.Num index) {
        return (int) index.value() - (language() == SourceLanguage.LUA ? 1 : 0);
    }
}
