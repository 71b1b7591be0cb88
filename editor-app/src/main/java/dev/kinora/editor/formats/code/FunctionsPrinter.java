package dev.kinora.editor.formats.code;

import dev.kinora.editor.formats.code.cocos.CocosDialect;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.EventConstants;
import dev.kinora.editor.formats.code.printing.HelperFunctions;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.NodeField;
import dev.kinora.editor.formats.code.printing.PlaySyntax;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.editor.formats.code.printing.RestOrder;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.RestValues;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Prints what a game calls: the event constants, {@code findNodes}, a function for each animation, and {@code reset}. */
final class FunctionsPrinter {
    private final PrintContext context;
    private final PlaySyntax syntax;
    private final List<AnimationSpec> animations;
    private final List<AnimationNeeds> needs;
    private final NodeLookups lookups;
    private final Map<String, Integer> restOrder;

    FunctionsPrinter(PrintContext context, List<AnimationSpec> animations) {
        this.context = context;
        this.syntax = context.dialect.playSyntax(context);
        this.animations = animations;
        boolean setsCascades = context.dialect instanceof CocosDialect;
        this.needs = animations.stream()
                .map(animation -> new AnimationNeeds(context, animation, setsCascades))
                .toList();
        Set<String> ids = new LinkedHashSet<>();
        for (AnimationNeeds each : needs) {
            ids.addAll(each.targets);
            ids.addAll(each.cascades.keySet());
        }
        this.restOrder = context.dialect.helpers().has("noteRestZ") ? RestOrder.of(context.document) : Map.of();
        ids.addAll(restOrder.keySet());
        this.lookups = new NodeLookups(context, ids);
    }

    /** Returns the names that the module makes public. */
    List<String> print(CodeWriter out, String module) {
        List<String> members = new ArrayList<>();
        Map<String, String> events = EventConstants.of(animations);
        if (!events.isEmpty()) {
            members.add(PlaySyntax.EVENTS);
            syntax.declareEvents(out, module, events);
            out.blankLine();
        }
        lookups.print(out, syntax, module, restOrder);
        out.blankLine();
        // Only a file that calls the helper playSound must keep that name from an animation called "sound".
        boolean hasSounds = needs.stream().anyMatch(each -> each.hasSounds);
        Identifiers names = new Identifiers(hasSounds ? context.dialect.helpers() : new HelperFunctions());
        for (AnimationNeeds each : needs) {
            String function = names.claim("play" + Identifiers.capitalized(each.animation.name()), "animation");
            members.add(function);
            new AnimationPrinter(context, syntax, each, lookups).print(out, module, function);
            out.blankLine();
        }
        members.add(PlaySyntax.RESET);
        printReset(out, module);
        out.blankLine();
        return members;
    }

    private void printReset(CodeWriter out, String module) {
        Map<String, RestValues> rests = RestValues.of(context.document.withAnimations(animations));
        Set<String> actedOn = new HashSet<>();
        needs.forEach(each -> actedOn.addAll(each.classes.keySet()));
        List<NodeField> fields = lookups.fieldsOf(actedOn);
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
