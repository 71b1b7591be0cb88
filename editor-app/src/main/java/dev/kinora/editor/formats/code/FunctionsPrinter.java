package dev.kinora.editor.formats.code;

import dev.kinora.editor.formats.code.cocos.CocosDialect;
import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.EventConstants;
import dev.kinora.editor.formats.code.printing.HelperFunctions;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.editor.formats.code.printing.NodesMember;
import dev.kinora.editor.formats.code.printing.PlaySyntax;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.editor.formats.code.printing.RestOrder;
import dev.kinora.editor.formats.code.printing.Syntax;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.RestValues;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.text.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Prints what a game calls: the event constants, {@code findNodes}, a function for each animation and motion, and {@code reset}. */
final class FunctionsPrinter {
    private final PrintContext context;
    private final PlaySyntax syntax;
    private final List<AnimationSpec> animations;

    /** Those of the animations, and then of the motions. */
    private final List<AnimationNeeds> needs;

    private final NodeLookups lookups;
    private final Map<String, Integer> restOrder;

    FunctionsPrinter(PrintContext context, List<AnimationSpec> animations) {
        this.context = context;
        this.syntax = context.dialect.playSyntax(context);
        this.animations = animations;
        boolean setsCascades = context.dialect instanceof CocosDialect;
        this.needs = Stream.concat(
                        animations.stream().map(animation -> new AnimationNeeds(context, animation, setsCascades)),
                        context.document.motions().innermostFirst().stream()
                                .map(motion -> AnimationNeeds.ofMotion(context, motion, setsCascades)))
                .toList();
        Set<String> ids = new LinkedHashSet<>();
        for (AnimationNeeds each : needs) {
            ids.addAll(each.targets);
            ids.addAll(each.cascades.keySet());
        }
        this.restOrder = context.dialect.helpers().has("noteRestZ") ? RestOrder.of(context.document) : Map.of();
        ids.addAll(restOrder.keySet());
        ids.remove(MotionSpec.OWN_NODE);
        this.lookups = new NodeLookups(context, ids);
    }

    /** Returns the names that the module makes public. */
    List<String> print(CodeWriter out, String module) {
        List<String> members = new ArrayList<>();
        Map<String, String> events =
                EventConstants.of(needs.stream().map(each -> each.animation).toList());
        if (!events.isEmpty()) {
            members.add(PlaySyntax.EVENTS);
            syntax.declareEvents(out, module, events);
            out.blankLine();
        }
        lookups.print(out, syntax, module, restOrder);
        out.blankLine();
        out.unmarked(() -> printBuilders(out));
        noteCaveatsOfInstances();
        // Only a file that calls the helper playSound must keep that name from an animation called "sound".
        boolean hasSounds = needs.stream().anyMatch(each -> each.hasSounds);
        Identifiers names = new Identifiers(hasSounds ? context.dialect.helpers() : new HelperFunctions());
        context.motionNames.forEach(names::reserve);
        Identifiers motionNames = context.localNames();
        for (AnimationNeeds each : needs) {
            String name = Identifiers.capitalized(each.animation.name());
            String function = each.runsMotion()
                    ? motionNames.claim("run" + name, "motion")
                    : names.claim("play" + name, "animation");
            members.add(function);
            if (each.runsMotion()) {
                printRunner(out, module, function, each);
            } else {
                new AnimationPrinter(context, syntax, each, lookups).print(out, module, function);
            }
            out.blankLine();
        }
        members.add(PlaySyntax.RESET);
        printReset(out, module);
        out.blankLine();
        return members;
    }

    /** Each stands above those that call it. */
    private void printBuilders(CodeWriter out) {
        List<MotionSpec> motions = context.document.motions().innermostFirst();
        Identifiers names = context.localNames();
        lookups.names().forEach(names::reserve);
        // A Lua file can have only 200 local names, and a function reach only 60 of them.
        Optional<String> table = motions.isEmpty() || !context.dialect.syntax.equals(Syntax.LUA)
                ? Optional.empty()
                : Optional.of(names.claim("motions", "table"));
        table.ifPresent(name -> {
            context.motionNames.add(name);
            out.statement(context.declare(name, CodeFragment.of("{}")));
            out.blankLine();
        });
        for (MotionSpec motion : motions) {
            String name = names.claim(motion.name() + " motion", "motion");
            context.motionNames.add(name);
            context.motions.put(
                    motion.name(), new MotionBuilderPrinter(context, syntax, motion, lookups).print(out, table, name));
            out.blankLine();
        }
    }

    /** Its caveats have been told with the motion's own function. */
    private void printRunner(CodeWriter out, String module, String function, AnimationNeeds motion) {
        Set<Message> told = Set.copyOf(context.caveats);
        out.unmarked(() -> new AnimationPrinter(context, syntax, motion, lookups).print(out, module, function));
        context.caveats.retainAll(told);
    }

    /** What an engine loses depends on the node and the place, so the instances are printed in place once, for this alone. */
    private void noteCaveatsOfInstances() {
        if (context.motionsInUse.isEmpty()) {
            return;
        }
        PrintContext inPlace = new PrintContext(context.dialect, context.document.played());
        new FunctionsPrinter(inPlace, inPlace.document.animations())
                .print(new CodeWriter(context.dialect, Margins.USUAL, 0), "");
        context.caveats.addAll(inPlace.caveats);
    }

    private void printReset(CodeWriter out, String module) {
        Map<String, RestValues> rests = RestValues.of(context.document.withAnimations(animations));
        Set<String> actedOn = new HashSet<>();
        needs.forEach(each -> actedOn.addAll(each.classes.keySet()));
        List<NodesMember> fields = lookups.fieldsOf(actedOn);
        List<Dialect.Argument> arguments = syntax.firstArguments(
                rests.values().stream().anyMatch(rest -> rest.properties().contains(Property.PICTURE)));
        arguments.forEach(argument -> context.use(argument.type()));
        out.comment("Stops this file's animations on these nodes, and puts what they change back to Rest.");
        context.dialect.openFunction(out, module, "void", PlaySyntax.RESET, arguments);
        if (fields.isEmpty()) {
            syntax.ignore(Identifiers.GIVEN).ifPresent(out::statement);
        } else {
            out.statement(syntax.declareNodes());
        }
        syntax.forEachNode(out, fields, field -> {
            syntax.openIfFound(out, field, ActionType.Needs.ANY_NODE);
            out.statement(syntax.stopAllOn(field));
            RestValues rest = rests.get(field.id());
            if (rest != null) {
                syntax.restore(out, field, rest);
            }
            out.close(context.dialect.syntax.blockEnd());
        });
        out.close(context.dialect.syntax.blockEnd());
    }
}
