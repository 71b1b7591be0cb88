package dev.kinora.editor.formats.code.printing;

import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.RestValues;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Property;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What the engines outside the cocos2d-x family share: helpers stand in for its setters, and some properties are missing. */
public abstract class PortedPlaySyntax extends PlaySyntax {

    private final Set<Property> lacking;

    protected PortedPlaySyntax(PrintContext context, Set<Property> lacking) {
        super(context);
        this.lacking = lacking;
    }

    /** The statement that gives the node of that name a property's Rest value. */
    protected abstract CodeFragment setter(String name, NodeSpec rest, Property property);

    @Override
    public final CodeFragment findChild(CodeFragment parent, List<CodeFragment> names) {
        return call("findChild", parent, names);
    }

    @Override
    public final void restore(CodeWriter out, NodesMember field, RestValues rest) {
        for (Property property : rest.properties()) {
            if (!lacking.contains(property)) {
                CodeFragment setter = setter(field.access(), rest.node(), property);
                ActionType.Needs needs = needsOf(property);
                out.statement(
                        needs == ActionType.Needs.ANY_NODE
                                ? setter
                                : onlyIf(isFound(field, needs).text(), setter));
            }
        }
    }

    /** A call of a helper that takes a node first. */
    protected final CodeFragment call(String helper, CodeFragment node, List<CodeFragment> values) {
        return call(helper, node, values, List.of());
    }

    protected final CodeFragment call(
            String helper, CodeFragment node, List<CodeFragment> values, List<CodeFragment> more) {
        return context.call(
                helper,
                Stream.of(List.of(node), values, more).flatMap(List::stream).toList());
    }
}
