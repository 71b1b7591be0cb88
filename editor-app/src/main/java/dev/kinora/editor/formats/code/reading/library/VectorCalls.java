package dev.kinora.editor.formats.code.reading.library;

import dev.kinora.editor.formats.code.reading.state.CreatorVersion;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The methods and functions of points, in each engine's spelling. {@link VectorMath} has what they work out. */
public final class VectorCalls {
    private static final Map<String, String> METHODS = Synonyms.of(
            "add add2f add3f",
            "sub subtract subtract2f subtract3f",
            "mul scale multiply multiplyScalar multiply2f multiply3f",
            "div divide",
            "neg negate negative",
            "clone copy",
            "set setPoint setSize",
            "zero setZero",
            "lerp",
            "midpoint getMidpoint",
            "normalize getNormalized",
            "perp getPerp",
            "rperp getRPerp",
            "length getLength mag len",
            "lengthSquared getLengthSq magSqr lengthSqr",
            "distance getDistance",
            "dot",
            "cross",
            "angle getAngle",
            "other rotate rotateByAngle clamp clampf smooth transformMat4 transformQuat");

    /** What follows {@code ccp} or {@code cc.p}. With {@code In} after it, a function changes its first argument. */
    private static final Map<String, String> FUNCTIONS = Synonyms.of(
            "add Add",
            "sub Sub",
            "mul Mul Mult CompMult",
            "neg Neg",
            "clone FromSize",
            "zero Zero",
            "lerp Lerp",
            "midpoint Midpoint",
            "normalize Normalize",
            "perp Perp",
            "rperp RPerp",
            "other Rotate RotateByAngle ForAngle",
            "length Length GetLength",
            "lengthSquared LengthSQ",
            "distance Distance GetDistance",
            "dot Dot",
            "cross Cross",
            "angle ToAngle ToAngleSelf");

    private static final Pattern FUNCTION = Pattern.compile("(?:cc)?p([A-Z]\\w*?)(In)?");

    // The methods that change their own point. Creator 2 also has one that ends in Self for most of the others.
    private static final Set<String> CHANGE_IN_CPP = Set.of(
            "add",
            "subtract",
            "scale",
            "negate",
            "normalize",
            "set",
            "setPoint",
            "setSize",
            "setZero",
            "clamp",
            "smooth");
    private static final Set<String> CHANGE_IN_CREATOR_2 =
            Set.of("set", "subtract", "multiply", "multiplyScalar", "divide", "negate", "clampf");
    private static final Set<String> KEEP_IN_CREATOR_3 =
            Set.of("clone", "length", "lengthSquared", "distance", "dot", "angle");

    /** The methods that only points have, and so show that something unknown is one. */
    private static final Pattern OF_POINTS_ONLY =
            Pattern.compile("mul|neg|mag|multiplyScalar|getNormalized|normalize|\\w+(?:Self|[23]f)");

    private static final Set<String> CLASSES = Set.of("Vec2", "Vec3", "Point");
    private static final String SELF = "Self";

    private final ReaderState state;
    private final AssignmentTargets targets;
    private final boolean isCreator3;

    public VectorCalls(ReaderState state, AssignmentTargets targets) {
        this.state = state;
        this.targets = targets;
        this.isCreator3 = state.creator == CreatorVersion.THREE;
    }

    static boolean mayChange(String method) {
        return method.endsWith(SELF) || CHANGE_IN_CPP.contains(method) || CHANGE_IN_CREATOR_2.contains(method);
    }

    public Optional<Value> call(EvaluatedCall call) {
        VectorMath math = new VectorMath(() -> state.source.excerpt(call.syntax()));

        Matcher function = FUNCTION.matcher(call.name());
        String named = function.matches() ? FUNCTIONS.get(function.group(1)) : null;
        if (named != null && !call.arguments().isEmpty()) {
            Value result = math.apply(named, pointOf(call.argument(0), call), operands(call, 1));
            return Optional.of(function.group(2) == null ? result : intoArgument(call, 0, result));
        }
        boolean self = call.name().endsWith(SELF);
        String operation = METHODS.get(call.name().substring(0, call.name().length() - (self ? SELF.length() : 0)));
        if (operation == null || !call.syntax().part(0).is(Kind.MEMBER)) {
            return Optional.empty();
        }
        if (CLASSES.contains(call.nameBack(1))) {
            return call.arguments().isEmpty() ? Optional.empty() : Optional.of(ofClass(operation, call, math));
        }
        return isOnPoint(call) ? Optional.of(method(operation, call, math)) : Optional.empty();
    }

    private boolean isOnPoint(EvaluatedCall call) {
        if (GeometryValues.isPoint(call.owner())) {
            return true;
        }
        boolean joins =
                Set.of("add", "sub", "subtract", "lerp").contains(call.name()) && call.argument(0) instanceof Parts;
        boolean changes = state.language() == SourceLanguage.CPP
                && CHANGE_IN_CPP.contains(call.name())
                && call.arguments().stream().allMatch(argument -> argument instanceof Num || argument instanceof Parts);
        return call.owner() instanceof UnknownValue owner
                && !owner.isSelf()
                && !call.name().equals("removeSelf")
                && state.source.token(call.syntax().part(0).to() - 2).is(".")
                && state.language() != SourceLanguage.LUA
                && (joins || changes || OF_POINTS_ONLY.matcher(call.name()).matches());
    }

    private Value method(String operation, EvaluatedCall call, VectorMath math) {
        boolean cpp = state.language() == SourceLanguage.CPP;
        boolean turnsAbout =
                cpp && call.name().equals("rotate") && call.arguments().size() == 2;
        boolean changes = cpp
                ? turnsAbout || CHANGE_IN_CPP.contains(call.name())
                : isCreator3
                        ? !KEEP_IN_CREATOR_3.contains(operation)
                        : call.name().endsWith(SELF) || CHANGE_IN_CREATOR_2.contains(call.name());
        // In Creator 2 a last argument may take the result.
        int own = operation.equals("lerp") ? 2 : operation.equals("neg") || operation.equals("normalize") ? 0 : 1;
        boolean hasOut = !cpp && !changes && GeometryValues.isPoint(call.argument(own));
        List<Value> operands = operands(call, 0);
        Value result = math.apply(operation, pointOf(call.owner(), call), hasOut ? operands.subList(0, own) : operands);
        if (changes && result instanceof Parts changed) {
            return into(call.syntax().part(0).part(0), call.owner(), changed);
        }
        return hasOut ? intoArgument(call, own, result) : result;
    }

    /** Creator's functions take the point for the result first, and those of C++ take it last, by its address. */
    private Value ofClass(String operation, EvaluatedCall call, VectorMath math) {
        if (state.language() == SourceLanguage.CPP || KEEP_IN_CREATOR_3.contains(operation)) {
            Value result = math.apply(
                    operation,
                    pointOf(call.argument(0), call),
                    operands(call, 1).stream().limit(1).toList());
            SyntaxNode last = call.syntax().last();
            if (last.is(Kind.UNARY, "&") && AssignmentTargets.isAssignable(last.part(0))) {
                targets.store(last.part(0), result);
            }
            return result;
        }
        int first = operation.equals("set") ? 0 : 1;
        return intoArgument(
                call, 0, math.apply(operation, pointOf(call.argument(first), call), operands(call, first + 1)));
    }

    private Value intoArgument(EvaluatedCall call, int index, Value result) {
        return result instanceof Parts changed
                        && index + 1 < call.syntax().parts().size()
                ? into(call.syntax().part(index + 1), call.argument(index), changed)
                : result;
    }

    private Value into(SyntaxNode holder, Value point, Parts changed) {
        targets.change(holder, point, changed);
        return point instanceof UnknownValue || state.language() == SourceLanguage.CPP ? changed : point;
    }

    private Parts pointOf(Value value, EvaluatedCall call) {
        int count = value instanceof Parts parts ? Math.max(2, parts.values().size()) : 2;
        return state.variables.pointOf(value, count, call.syntax().from());
    }

    private static List<Value> operands(EvaluatedCall call, int first) {
        return call.arguments().stream().skip(first).toList();
    }
}
