package dev.kinora.editor.formats.code.cocos;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.HelperFunctions;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.Syntax;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Trait;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** ECMAScript 5 for Cocos2d-JS, as one global object. */
public final class JsDialect extends CocosDialect {
    public JsDialect() {
        super(
                Syntax.JS,
                new HelperFunctions(
                        "js/clock.js",
                        "js/playback.js",
                        "js/drawing.js",
                        "js/labels.js",
                        "js/actions.js",
                        "js/lookups.js",
                        "js/nodes.js",
                        "js/text.js",
                        "js/order.js",
                        "js/sound.js",
                        "js/particles.js",
                        "js/motions.js"),
                Map.ofEntries(
                        Map.entry("Vec2", "cc.p"),
                        Map.entry("Director::getInstance()", "cc.director"),
                        Map.entry("Size", "cc.size"),
                        Map.entry("Rect", "cc.rect"),
                        Map.entry("Color3B", "cc.color"),
                        Map.entry("Color4B", "cc.color"),
                        Map.entry("Label::createWithSystemFont", "systemLabel"),
                        Map.entry("Label::createWithTTF", "ttfLabel"),
                        Map.entry("Label::createWithBMFont", "bitmapLabel"),
                        Map.entry("TextHAlignment::CENTER", "cc.TEXT_ALIGNMENT_CENTER"),
                        Map.entry("TextHAlignment::RIGHT", "cc.TEXT_ALIGNMENT_RIGHT"),
                        Map.entry("TextVAlignment::CENTER", "cc.VERTICAL_TEXT_ALIGNMENT_CENTER"),
                        Map.entry("TextVAlignment::BOTTOM", "cc.VERTICAL_TEXT_ALIGNMENT_BOTTOM"),
                        Map.entry("ParticleSystem::PositionType::RELATIVE", "cc.ParticleSystem.TYPE_RELATIVE"),
                        Map.entry("ParticleSystem::PositionType::GROUPED", "cc.ParticleSystem.TYPE_GROUPED"),
                        Map.entry("ProgressTimer::Type::BAR", "cc.ProgressTimer.TYPE_BAR"),
                        Map.entry("getRotationSkewX", "getRotationX"),
                        Map.entry("getRotationSkewY", "getRotationY"),
                        Map.entry("setRotationSkewX", "setRotationX"),
                        Map.entry("setRotationSkewY", "setRotationY"),
                        Map.entry("setTextColor", "setFontFillColor"),
                        Map.entry("enableOutline", "enableStroke")));
    }

    @Override
    public String quote(String text) {
        // Either would break a script that is pasted into a page.
        return super.quote(text).replaceAll("<(?=[/!])", "\\\\u003c");
    }

    @Override
    String factory(String className) {
        return "new cc." + className;
    }

    @Override
    String actionFactory(String className) {
        return className.startsWith("Ease") ? factory(className) : "cc." + Identifiers.lowerFirst(className);
    }

    @Override
    CodeFragment callback(CodeFragment statement) {
        return CodeFragment.call("cc.callFunc(function (" + Identifiers.TARGET + ") {", List.of(statement), "})");
    }

    @Override
    Optional<CodeFragment> specialCase(ResolvedAction resolved, ActionPrinter printer) {
        ActionSpec action = resolved.spec;
        ActionSpec child = action.get(Fields.ACTION);
        if (action.is(Catalog.ROTATE_BY)) {
            List<CodeFragment> arguments = printer.arguments(resolved);
            boolean mayBeZero = action.get(Fields.ANGLE).y() == 0
                    || action.derivation(Fields.ANGLE).isPresent();
            if (arguments.size() == 3 && mayBeZero) {
                return Optional.of(printer.context.call("rotateByPair", arguments));
            }
        }
        if (action.is(Catalog.SEQUENCE) && action.children().size() == 1 && !isInstant(action)) {
            return Optional.of(printer.context.call("sequenceOfOne", printer.arguments(resolved)));
        }
        if (action.is(Trait.HOLDS_INTERVAL_ONLY) && isInstant(child)) {
            return Optional.of(printer.standard(resolved, inner -> printer.context.call("asInterval", inner)));
        }
        if (action.is(Catalog.EASE) && takesEasing(child) && hasExactFactory(action)) {
            List<CodeFragment> arguments = printer.arguments(resolved);
            CodeFragment curve = CodeFragment.call(
                    "cc." + Identifiers.lowerFirst(ActionPrinter.className(action)),
                    arguments.subList(1, arguments.size()));
            return Optional.of(arguments.get(0).within("", ".easing(" + curve.text() + ")"));
        }
        return Optional.empty();
    }

    /** Whether {@code easing()} can be given this very curve. Its factories take a period of 0 for 0.3. */
    private boolean hasExactFactory(ActionSpec ease) {
        boolean mayHaveNoPeriod = ease.has(Fields.PERIOD)
                && (ease.get(Fields.PERIOD) == 0
                        || ease.derivation(Fields.PERIOD).isPresent());
        return !mayHaveNoPeriod && !helpers().has(ActionPrinter.helperName(ease));
    }

    /** In this engine, a group of one action is that action itself. */
    private static boolean isInstant(ActionSpec action) {
        return action.get(Fields.ACTIONS).size() == 1
                ? isInstant(action.children().get(0))
                : action.isInstant();
    }

    /** Other actions ignore {@code easing()}, or would lose the curve that they have. */
    private boolean takesEasing(ActionSpec action) {
        boolean plainLeaf = action.has(Fields.DURATION)
                && action.type().needs() != ActionType.Needs.PROGRESS
                && !helpers().has(ActionPrinter.helperName(action));
        return plainLeaf || action.get(Fields.ACTIONS).size() > 1;
    }

    @Override
    boolean drawsInBrowser() {
        return true;
    }

    @Override
    public int openModule(CodeWriter out, String module) {
        out.comment("Exported by Kinora for Cocos2d-JS 3.17.");
        out.open("var " + module + " = (function () {");
        out.line("\"use strict\";");
        return 1;
    }

    @Override
    public void closeModule(CodeWriter out, String module, List<String> functions) {
        List<CodeFragment> members = functions.stream()
                .map(name -> CodeFragment.of(name + ": " + name))
                .toList();
        out.statement(CodeFragment.call("return {", members, "}").shaped(CodeFragment.Shape.BODY));
        out.close("})();");
    }

    @Override
    public void openFunction(CodeWriter out, String module, String result, String name, List<Argument> arguments) {
        out.open(CodeFragment.call(
                "function " + name + "(",
                arguments.stream().map(Argument::name).map(CodeFragment::of).toList(),
                ") {"));
        for (Argument argument : arguments) {
            argument.parameterValue()
                    .ifPresent(value -> out.line(
                            "if (" + argument.name() + " === undefined) " + argument.name() + " = " + value + ";"));
        }
    }
}
