package dev.kinora.editor.formats.code.cocos;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Prints the calls that give a variable those values of a node that are not the defaults, or all of them. */
record SetterPrinter(PrintContext context, CodeWriter out, NodeSpec node, String name, boolean withDefaults) {
    SetterPrinter(PrintContext context, CodeWriter out, NodeSpec node, String name) {
        this(context, out, node, name, false);
    }

    CodeFragment variable() {
        return CodeFragment.of(name);
    }

    void declare(CodeFragment value) {
        out.statement(context.declare(name, value));
    }

    void call(String method, CodeFragment... arguments) {
        out.statement(context.method(name, method, arguments));
    }

    /** Calls a helper that takes the node and one value. */
    void callHelper(String helper, CodeFragment value) {
        out.statement(context.call(helper, variable(), value));
    }

    <T> void ifGiven(Field<T> field, String method, Function<T, CodeFragment> argument) {
        if (withDefaults || node.has(field)) {
            call(method, argument.apply(node.get(field)));
        }
    }

    <T> void literal(Field<T> field, String method) {
        ifGiven(field, method, PrintContext::literal);
    }

    void point(Field<Vec2> field, String method) {
        ifGiven(field, method, context::point);
    }

    CodeFragment size() {
        return context.call("Size", context.numbers(node.get(NodeFields.SIZE)));
    }

    /** {@code constant} makes the C++ name of a choice from the choice in capitals. */
    void constant(Field<String> field, String method, UnaryOperator<String> constant) {
        ifGiven(
                field,
                method,
                choice -> CodeFragment.of(context.dialect.spell(constant.apply(choice.toUpperCase(Locale.ROOT)))));
    }

    /** Sets each part of a pair with a method of its own, whose name is {@code stem} and X or Y. */
    void two(Field<Vec2> field, String stem) {
        ifGiven(field, stem + "X", pair -> context.number(pair.x()));
        ifGiven(field, stem + "Y", pair -> context.number(pair.y()));
    }

    void oneOrTwo(Field<Vec2> field, String both, String stem) {
        if (node.get(field).x() == node.get(field).y()) {
            ifGiven(field, both, pair -> context.number(pair.x()));
        } else {
            two(field, stem);
        }
    }
}
