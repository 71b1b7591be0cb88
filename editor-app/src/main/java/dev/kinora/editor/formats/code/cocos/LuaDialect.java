package dev.kinora.editor.formats.code.cocos;

import dev.kinora.easing.Curve;
import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.EngineHeader;
import dev.kinora.editor.formats.code.printing.HelperFunctions;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.Syntax;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.Property;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Lua 5.1, as a module for the bindings of cocos2d-x. */
public final class LuaDialect extends CocosDialect {
    /** A function has 250 registers, for its variables and for the arguments of all the calls under way. */
    private static final int REGISTERS = 250;

    /** For {@code given}, {@code onEvent}, {@code nodes} and {@code playback}, and the call of {@code run} on a node. */
    private static final int PLAY_REGISTERS = 7;

    private static final int MOST_VARIABLES = 50;
    private static final int MOST_ARGUMENTS = 30;

    /** A table's elements leave the registers in batches of this many. */
    private static final int BATCH = 50;

    private final EngineProfile engine;

    public LuaDialect() {
        this(EngineProfile.DEFAULT);
    }

    private LuaDialect(EngineProfile engine) {
        super(
                Syntax.LUA,
                new HelperFunctions(
                        "lua/playback.lua",
                        "lua/actions.lua",
                        "lua/lookups.lua",
                        "lua/nodes.lua",
                        "lua/text.lua",
                        "lua/order.lua",
                        "lua/sound.lua",
                        "lua/particles.lua",
                        "lua/motions.lua"),
                Map.ofEntries(
                        Map.entry("Vec2", "cc.p"),
                        Map.entry("Director::getInstance()", "cc.Director:getInstance()"),
                        Map.entry("Size", "cc.size"),
                        Map.entry("Rect", "cc.rect"),
                        Map.entry("Color3B", "cc.c3b"),
                        Map.entry("Color4B", "cc.c4b"),
                        Map.entry("Label::createWithSystemFont", "cc.Label:createWithSystemFont"),
                        Map.entry("Label::createWithTTF", "cc.Label:createWithTTF"),
                        Map.entry("Label::createWithBMFont", "cc.Label:createWithBMFont"),
                        Map.entry("TextHAlignment::CENTER", "cc.TEXT_ALIGNMENT_CENTER"),
                        Map.entry("TextHAlignment::RIGHT", "cc.TEXT_ALIGNMENT_RIGHT"),
                        Map.entry("TextVAlignment::CENTER", "cc.VERTICAL_TEXT_ALIGNMENT_CENTER"),
                        Map.entry("TextVAlignment::BOTTOM", "cc.VERTICAL_TEXT_ALIGNMENT_BOTTOM"),
                        Map.entry("ParticleSystem::PositionType::RELATIVE", "cc.POSITION_TYPE_RELATIVE"),
                        Map.entry("ParticleSystem::PositionType::GROUPED", "cc.POSITION_TYPE_GROUPED"),
                        Map.entry("ProgressTimer::Type::BAR", "cc.PROGRESS_TIMER_TYPE_BAR")));
        this.engine = engine;
    }

    @Override
    public Dialect forEngine(EngineProfile other) {
        return other == engine ? this : new LuaDialect(other);
    }

    @Override
    public String escape(String character) {
        return escapeBytes(character, "\\%03d");
    }

    @Override
    String factory(String className) {
        return "cc." + className + ":create";
    }

    @Override
    List<CodeFragment> members(List<CodeFragment> actions) {
        return actions.size() > MOST_ARGUMENTS ? List.of(array(actions).shaped(CodeFragment.Shape.LIST)) : actions;
    }

    @Override
    CodeFragment callback(CodeFragment statement) {
        return CodeFragment.call("cc.CallFunc:create(function(" + Identifiers.TARGET + ")", List.of(statement), "end)");
    }

    @Override
    Optional<String> caveat(ActionSpec action, NodeKind kind) {
        if (!action.is(Catalog.EASE)) {
            return Optional.empty();
        }
        ActionSpec held = action.get(Fields.ACTION);
        if (CurveType.isBeyondEngine(action)
                && held.anyMatch(inner -> inner.is(Catalog.BLINK) || inner.get(Fields.RESTORE))) {
            return Optional.of("lua-restore");
        }
        return undershoots(CurveType.curveOf(action)) && held.anyMatch(LuaDialect::isDrivenByCallback)
                ? Optional.of("lua-undershoot")
                : Optional.empty();
    }

    private static boolean isDrivenByCallback(ActionSpec action) {
        return CurveType.isBeyondEngine(action)
                || action.is(Catalog.ACTION_FLOAT)
                || action.is(Catalog.COUNT_TEXT)
                || action.writes(Property.SIZE);
    }

    private static boolean undershoots(Curve curve) {
        return IntStream.range(0, 100).anyMatch(percent -> curve.apply(percent / 100f) < -0.001f);
    }

    @Override
    public int maxVariables() {
        return MOST_VARIABLES;
    }

    @Override
    boolean isTooComplex(CodeFragment statement) {
        return MOST_VARIABLES + PLAY_REGISTERS + registersFor(statement) >= REGISTERS;
    }

    private static int registersFor(CodeFragment fragment) {
        int own = fragment.shape() == CodeFragment.Shape.AFFIX ? 0 : 2;
        int most = own;
        for (int index = 0; index < fragment.parts().size(); index++) {
            most = Math.max(
                    most, own + index % BATCH + registersFor(fragment.parts().get(index)));
        }
        return most;
    }

    @Override
    public int openModule(CodeWriter out, String module) {
        out.comment(EngineHeader.of(engine));
        out.line("local " + module + " = {}");
        return 0;
    }

    @Override
    public void closeModule(CodeWriter out, String module, List<String> functions) {
        out.line("return " + module);
    }

    @Override
    public void openFunction(CodeWriter out, String module, String result, String name, List<Argument> arguments) {
        out.open(CodeFragment.call(
                "function " + module + "." + name,
                arguments.stream().map(Argument::name).map(CodeFragment::of).toList()));
        for (Argument argument : arguments) {
            argument.parameterValue()
                    .ifPresent(value -> out.line(argument.name() + " = " + argument.name() + " or " + value));
        }
    }
}
