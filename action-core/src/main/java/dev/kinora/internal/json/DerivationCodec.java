package dev.kinora.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.ParameterValue;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Turns a derived value into JSON and back. A source that is unknown or undeclared is left for the checker to name. */
final class DerivationCodec {
    static final String PARAMETER = "parameter";
    static final String FROM = "from";
    static final String TIMES = "times";
    static final String PLUS = "plus";
    static final String AXIS = "axis";
    static final String ORIGIN = "origin";

    private static final List<String> MEMBERS = List.of(PARAMETER, FROM, TIMES, PLUS, AXIS, ORIGIN);

    private DerivationCodec() {}

    /** Whether a value is meant as a derived one. */
    static boolean isDerived(JsonNode json) {
        return json.isObject() && MEMBERS.stream().anyMatch(json::has);
    }

    static Derivation read(JsonNode json) throws BadValueException {
        for (Map.Entry<String, JsonNode> member : json.properties()) {
            if (!MEMBERS.contains(member.getKey())) {
                throw new BadValueException(
                        Wanted.of("wanted.known-members", String.join(", ", MEMBERS)),
                        JsonNodeFactory.instance.textNode(member.getKey()));
            }
        }
        if (json.has(PARAMETER) == json.has(FROM)) {
            throw new BadValueException("wanted.one-source", json);
        }
        Derivation source =
                json.has(PARAMETER) ? Derivation.ofParameter(name(json, PARAMETER)) : Derivation.from(name(json, FROM));
        return source.withTimes(amount(json, TIMES, Derivation.ONE))
                .withPlus(amount(json, PLUS, Derivation.ZERO))
                .withAxis(axis(json))
                .withOrigin(origin(json, source.source()));
    }

    private static String name(JsonNode json, String member) throws BadValueException {
        if (!json.get(member).isTextual()) {
            throw fault(json, member, "wanted.text");
        }
        return json.get(member).textValue();
    }

    private static ParameterValue amount(JsonNode json, String member, ParameterValue absent) throws BadValueException {
        try {
            return json.has(member) ? FieldCodec.parameterValue(json.get(member)) : absent;
        } catch (BadValueException e) {
            throw fault(json, member, "wanted.finite-or-pair");
        }
    }

    private static Derivation.Component axis(JsonNode json) throws BadValueException {
        if (!json.has(AXIS)) {
            return Derivation.Component.BOTH;
        }
        return switch (json.get(AXIS).asText()) {
            case "x" -> Derivation.Component.X;
            case "y" -> Derivation.Component.Y;
            default -> throw fault(json, AXIS, "wanted.axis");
        };
    }

    private static boolean origin(JsonNode json, Derivation.Source source) throws BadValueException {
        if (json.has(ORIGIN) && !json.get(ORIGIN).isBoolean()) {
            throw fault(json, ORIGIN, "wanted.flag");
        }
        boolean origin = json.path(ORIGIN).booleanValue();
        if (origin && source != Derivation.Source.SCREEN && source != Derivation.Source.UNKNOWN) {
            throw new BadValueException("wanted.screen-origin", json);
        }
        return origin;
    }

    private static BadValueException fault(JsonNode json, String member, String expected) {
        return new BadValueException(Wanted.of("wanted.member", member, Wanted.of(expected)), json.get(member));
    }

    static JsonNode write(Derivation derivation) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.put(derivation.parameter().isPresent() ? PARAMETER : FROM, derivation.name());
        if (derivation.axis() != Derivation.Component.BOTH) {
            json.put(AXIS, derivation.axis().name().toLowerCase(Locale.ROOT));
        }
        if (!derivation.times().equals(Derivation.ONE)) {
            json.set(TIMES, FieldCodec.write(derivation.times()));
        }
        if (!derivation.plus().equals(Derivation.ZERO)) {
            json.set(PLUS, FieldCodec.write(derivation.plus()));
        }
        return derivation.origin() ? json.put(ORIGIN, true) : json;
    }
}
