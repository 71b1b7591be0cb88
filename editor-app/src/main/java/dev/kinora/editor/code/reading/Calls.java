package dev.kinora.editor.code.reading;

import dev.kinora.editor.code.reading.Syntax.Kind;
import dev.kinora.editor.code.reading.Value.Closure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds out what a call means, and takes down each {@code runAction}. */
final class Calls {
    private static final Set<String> UNPACKERS = Set.of("unpack", "table.unpack");
    private static final Pattern NAME = Pattern.compile("\\w{1,40}");
    private static final Pattern TIMELINE = Pattern.compile("(?i)timeline|ccs\\.load");

    final NodeCalls nodes;

    private final Reading reading;
    private final Flow flow;
    private final Evaluation evaluator;
    private final Actions actions;
    private final Makers makers;
    private final ActionMethods methods;
    private final Library library;

    Calls(Reading reading, Flow flow, Evaluation evaluator) {
        this.reading = reading;
        this.flow = flow;
        this.evaluator = evaluator;
        this.nodes = new NodeCalls(reading, flow);
        this.actions = new Actions(reading);
        this.makers = new Makers(reading, actions, new Callbacks(reading, flow.functions, actions, evaluator));
        this.methods = new ActionMethods(reading, actions);
        this.library = new Library(reading, flow);
    }

    Value call(Syntax syntax) {
        Syntax callee = syntax.part(0);
        boolean isMethod = callee.is(Kind.MEMBER);
        Value first = evaluator.valueOf(isMethod ? callee.part(0) : callee);
        List<String> path = new ArrayList<>();
        if (first instanceof Unknown unknown && unknown.isPath()) {
            path.addAll(List.of(unknown.source().split("\\.", -1)));
        }
        if (isMethod || path.isEmpty()) {
            path.add(callee.text());
        }
        List<Value> arguments = arguments(syntax);
        if (path.size() > 2 && callee.text().equals("apply") && Value.at(arguments, 1) instanceof Table list) {
            path.remove(path.size() - 1);
            arguments = list.items;
        }
        Call call = new Call(
                isMethod ? first : Value.Nil.NIL,
                path,
                arguments,
                syntax,
                reading.source.token(callee.to() - 1).line());
        if (call.name().equals("runAction")) {
            return run(call, call.owner());
        }
        if (call.name().equals("addAction") && call.argument(0) instanceof Built) {
            return run(call, call.argument(1));
        }
        if (call.owner() instanceof Built action) {
            return methods.call(action, call);
        }
        Optional<Closure> own =
                !isMethod && first instanceof Closure closure ? Optional.of(closure) : ownFunction(call);
        return own.flatMap(function -> flow.functions.call(function, call.arguments()))
                .or(() -> own.isPresent() && call.isBare() && !reading.remarks.isExported()
                        ? Optional.empty()
                        : makers.call(call))
                .or(() -> library.call(call))
                .or(() -> nodes.call(call))
                .orElseGet(() -> unknown(call));
    }

    private List<Value> arguments(Syntax call) {
        List<Value> arguments = new ArrayList<>();
        for (Syntax argument : call.parts().subList(1, call.parts().size())) {
            boolean unpacks = argument.is(Kind.CALL)
                    && argument.parts().size() > 1
                    && UNPACKERS.contains(argument.part(0).text());
            Value value = evaluator.valueOf(unpacks ? argument.part(1) : argument);
            List<Value> values = unpacks || argument.is(Kind.UNARY, "...") ? Table.itemsOf(value) : List.of(value);
            reading.limits.spend(values.size(), reading.source.line(argument));
            arguments.addAll(values);
        }
        return arguments;
    }

    /** The function of this very code that a call names, if it may be one. */
    private Optional<Closure> ownFunction(Call call) {
        if (call.owner() instanceof Table table && table.field(call.name()) instanceof Closure closure) {
            return Optional.of(closure);
        }
        boolean mayBeOwn = call.isBare()
                || call.owner() instanceof Table
                || (call.owner() instanceof Unknown owner && owner.isSelf());
        return mayBeOwn && !call.name().equals("create") ? flow.functions.named(call.name()) : Optional.empty();
    }

    private Value run(Call call, Value owner) {
        // What a called function runs is taken down when that function is read for itself.
        if (flow.functions.isCalling()) {
            return call.argument(0);
        }
        reading.runsSeen.set(call.syntax().part(0).to() - 1);
        // A game's own runAction may take the node first.
        boolean nodeFirst = !(call.argument(0) instanceof Built) && call.argument(1) instanceof Built;
        Value given = call.argument(nodeFirst ? 1 : 0);
        if (given instanceof Unknown unknown
                && TIMELINE.matcher(unknown.name() + " " + unknown.source()).find()) {
            reading.notes.add(call.line(), "studio-timeline");
            return given;
        }
        if (!(given instanceof Built || given instanceof Unknown || given instanceof Receiver)) {
            if (!call.arguments().isEmpty()) {
                reading.notes.add(call.line(), "not-read");
            }
            return given;
        }
        Built action =
                given instanceof Built built ? built : actions.made(actions.standIn(given, call.line()), call.line());
        action.used = true;
        flow.noteDoubt(call.line());
        reading.play.runs.add(new Play.Run(reading.cast.of(nodeFirst ? call.argument(0) : owner, call.line()), action));
        return action;
    }

    private static String withoutGet(String name) {
        boolean gets = name.length() > 3 && name.startsWith("get") && Character.isUpperCase(name.charAt(3));
        return gets ? Character.toLowerCase(name.charAt(3)) + name.substring(4) : name;
    }

    private Value unknown(Call call) {
        if (call.name().equals("tween") || call.name().equals("Tween")) {
            reading.notes.add(call.line(), "tween");
        } else if (call.nameBack(1).equals("transition") && Makers.isActionName(call.name())) {
            reading.notes.add(call.line(), "shortcut", "transition." + call.name());
        }
        Syntax callee = call.syntax().part(0);
        if (call.owner() instanceof Value.Parts && callee.part(0).is(Kind.NAME) && Library.changesPoint(call.name())) {
            String variable = callee.part(0).text();
            reading.variables.write(variable, Unknown.named(variable), callee.from());
        }
        String name = call.isFactory() && call.path().size() > 1 ? call.className() : call.name();
        Unknown result = reading.unknown(call.syntax()).called(withoutGet(name));
        // An action of another kind most likely takes its duration first, and a node is looked up by its name.
        if (call.isFactory() && call.argument(0) instanceof Value.Num first) {
            return result.guessing(first.value());
        }
        return call.arguments().stream()
                .filter(argument -> argument instanceof Value.Text text
                        && NAME.matcher(text.value()).matches())
                .findFirst()
                .map(text -> result.called(((Value.Text) text).value()))
                .orElse(result);
    }
}
