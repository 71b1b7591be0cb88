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
 * a property's field, its value as the player finds it, and the value that it should have.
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

    /** {@code goal} is a {@link PropertyValue} or a text. */
    Message on(String earlier, String later, NodeProperty written, Object found, Object goal) {
        String field = written.property().field().name();
        String key = this == LEFT_UNSEEN ? "left-unseen." + field : key();
        Object kept =
                goal instanceof PropertyValue numbers ? numbers.x() + " " + numbers.y() + " " + numbers.z() : goal;
        return placed(TEXT.warning(key, earlier, later, written.node(), field, shown(found), kept), later)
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

    /** The value that would end a problem, as {@code StartKeys} takes it. */
    public static Object goalOf(Message problem) {
        Property property = propertyOf(problem);
        if (property.isStepped()) {
            return property == Property.TEXT ? problem.argument(5) : true;
        }
        double[] parts = Arrays.stream(problem.argument(5).split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        return new PropertyValue(parts[0], parts[1], parts[2]);
    }
}
