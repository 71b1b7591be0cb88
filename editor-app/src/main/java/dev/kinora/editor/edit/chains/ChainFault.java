package dev.kinora.editor.edit.chains;

import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.model.NodeProperty;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/**
 * The kinds of problem of a chain. A message's arguments are the earlier animation, the later one, the node, the name of
 * a property's field, its value as the player finds it, and the three numbers of the value that it should have.
 */
public enum ChainFault {
    LEFT_UNSEEN,
    LEFT_REMOVED,
    LEFT_ELSEWHERE,
    FIGHT,
    HALF_DONE,
    NEVER_STARTS;

    private static final Texts TEXT = Texts.of(ChainFault.class);

    public static Optional<ChainFault> of(Message problem) {
        return Arrays.stream(values())
                .filter(fault -> fault.code().equals(problem.code()))
                .findFirst();
    }

    private String code() {
        return "chain-" + key();
    }

    private String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    Message between(String earlier, String later) {
        return placed(TEXT.warning(key(), earlier, later), later);
    }

    Message on(String earlier, String later, NodeProperty written, Object found, PropertyValue goal) {
        String field = written.property().field().name();
        return placed(
                        TEXT.warning(
                                this == LEFT_UNSEEN ? "left-unseen." + field : key(),
                                earlier,
                                later,
                                written.node(),
                                field,
                                shown(found),
                                goal.x(),
                                goal.y(),
                                goal.z()),
                        later)
                .onNode(written.node());
    }

    private Message placed(Message message, String later) {
        return message.coded(code()).advising(TEXT.remark(key() + ".advice")).at(Location.ROOT.inAnimation(later));
    }

    private static String shown(Object value) {
        if (value instanceof Vec2 pair) {
            return pair.x() == pair.y() ? shown(pair.x()) : shown(pair.x()) + ", " + shown(pair.y());
        } else if (value instanceof Rgb color) {
            return String.format(Locale.ROOT, "#%02x%02x%02x", color.red(), color.green(), color.blue());
        }
        return value instanceof Float number && Float.isFinite(number)
                ? BigDecimal.valueOf(number)
                        .setScale(2, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString()
                : value.toString();
    }

    public static Property propertyOf(Message problem) {
        return Arrays.stream(Property.values())
                .filter(property -> property.field().name().equals(problem.argument(3)))
                .findFirst()
                .orElseThrow();
    }

    public static PropertyValue goalOf(Message problem) {
        return new PropertyValue(
                Double.parseDouble(problem.argument(5)),
                Double.parseDouble(problem.argument(6)),
                Double.parseDouble(problem.argument(7)));
    }
}
