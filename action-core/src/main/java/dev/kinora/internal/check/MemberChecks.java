package dev.kinora.internal.check;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.json.Members;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Extra;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Spec;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Checks the members of any object of a file: what is missing, unreadable or unknown, and what they refer to. */
final class MemberChecks {
    private final Document document;
    private final PictureCheck pictures;
    private final ProblemCollector collector;
    private final Map<String, Optional<Message>> pictureFaults = new HashMap<>();
    private final Map<String, Optional<Message>> fontFaults = new HashMap<>();
    private final Set<String> searchedForFlaws = new HashSet<>();
    private final Set<Message> reportedFlaws = new HashSet<>();

    MemberChecks(Document document, PictureCheck pictures, ProblemCollector collector) {
        this.document = document;
        this.pictures = pictures;
        this.collector = collector;
    }

    void checkTop() {
        List<String> absent = absentMembers(document.settings());
        if (document.stage().equals(StageSpec.DEFAULT)) {
            absent.add(Members.STAGE);
        }
        if (document.nodes().size() == 0 && document.targets() == null) {
            absent.addAll(List.of(Members.NODES, Members.TARGETS));
        }
        if (document.animations().isEmpty()) {
            absent.add(Members.ANIMATIONS);
        }
        if (document.motions().isEmpty()) {
            absent.add(Members.MOTIONS);
        }
        ProblemSite top = collector.site(() -> Location.ROOT);
        Map<String, Extra> extras = new LinkedHashMap<>(document.extras());
        takeUnknownChoices(document.settings(), extras, top);
        checkExtras(extras, top, () -> absent);
        check(document.stage(), collector.site(() -> Location.ROOT.at(Members.STAGE)));
    }

    void check(Spec<?> spec, ProblemSite site) {
        if (spec instanceof ActionSpec action && !action.type().isKnown()) {
            checkUnknownType(action, site);
            return;
        }
        for (Field<?> field : spec.fields()) {
            if (field.isRequired() && !spec.mentions(field)) {
                collector.addAt(Rule.MISSING_FIELD, site, field.name(), field.name(), nameOf(spec));
            } else if (spec.has(field)) {
                checkReference(spec, field, site);
            }
        }
        if (!spec.extras().isEmpty()) {
            checkExtras(spec, site);
        }
        if (spec instanceof NodeSpec node && node.descriptor().uses(NodeFields.TEXT)) {
            checkLabel(node, site);
        } else if (spec instanceof ActionSpec action && action.writes(Property.TEXT)) {
            List.of(Fields.TEXT, Fields.PREFIX, Fields.SUFFIX, Fields.SEPARATOR)
                    .forEach(field -> checkLength(action, field, site));
        }
    }

    private void checkLabel(NodeSpec label, ProblemSite site) {
        if (checkLength(label, NodeFields.TEXT, site) && label.has(NodeFields.FONT)) {
            checkFont(label, site.at(NodeFields.FONT.name()));
        }
    }

    /** Returns whether a text is within the limit of a label. */
    private boolean checkLength(Spec<?> spec, Field<String> text, ProblemSite site) {
        boolean fits = spec.get(text).length() <= NodeFields.MAX_TEXT;
        if (!fits) {
            collector.addAt(
                    Rule.BAD_VALUE,
                    site,
                    text.name(),
                    text.name(),
                    Rule.TEXT.remark("text-too-long", NodeFields.MAX_TEXT));
        }
        return fits;
    }

    private void checkFont(NodeSpec label, ProblemSite site) {
        String font = label.get(NodeFields.FONT);
        fontFaults
                .computeIfAbsent(font, pictures::fontFault)
                .ifPresentOrElse(
                        fault -> addUnusable(Rule.MISSING_FONT, site, font, fault),
                        () -> pictures.fontCaveat(font, label.get(NodeFields.TEXT))
                                .ifPresent(caveat -> collector.add(Rule.FONT_DIFFERS, site, caveat)));
        checkFlaws(font, site);
    }

    private void checkPicture(String image, ProblemSite site) {
        pictureFaults
                .computeIfAbsent(image, pictures::fault)
                .ifPresent(fault -> addUnusable(Rule.MISSING_PICTURE, site, image, fault));
        checkFlaws(image, site);
    }

    private void checkSound(String path, ProblemSite site) {
        pictures.soundFault(path).ifPresent(fault -> {
            Optional<Message> wayOut = pictures.soundWayOut(path);
            collector.add(Rule.MISSING_SOUND, site, path, fault, wayOut.isPresent() ? wayOut.get() : "");
        });
    }

    private void addUnusable(Rule rule, ProblemSite site, String path, Message fault) {
        Optional<Message> wayOut = pictures.wayOut(path);
        collector.add(rule, site, path, fault, wayOut.isPresent() ? wayOut.get() : "");
    }

    /** The frames of an atlas share its flaws, and each is reported once. */
    private void checkFlaws(String path, ProblemSite site) {
        if (searchedForFlaws.add(path)) {
            pictures.flaws(path).stream()
                    .filter(reportedFlaws::add)
                    .forEach(flaw -> collector.add(Rule.FLAWED_ART, site, flaw));
        }
    }

    /** The other members are not checked, since an unknown type does not say which it should have. */
    private void checkUnknownType(ActionSpec action, ProblemSite site) {
        String type = action.type().name();
        String curve = type.replace("Ease", "").replace("Action", "");
        Extra unreadable = action.extras().get(Members.TYPE);
        if (unreadable != null && unreadable.fault() != null) {
            collector.addAt(Rule.BAD_VALUE, site, Members.TYPE, Members.TYPE, unreadable.fault());
        } else if (type.isEmpty()) {
            collector.addAt(Rule.MISSING_FIELD, site, Members.TYPE, Members.TYPE, Rule.TEXT.remark("object.action"));
            collector
                    .nearName(Members.TYPE, action.extras().keySet())
                    .ifPresent(typed -> collector.addUnknown(
                            Rule.UNKNOWN_FIELD, site.at(typed), () -> List.of(Members.TYPE), typed));
        } else if (CurveType.named(curve).isPresent()) {
            collector.addAt(Rule.CURVE_AS_TYPE, site, Members.TYPE, type, curve);
        } else {
            collector.addUnknown(
                    Rule.UNKNOWN_TYPE,
                    site.at(Members.TYPE),
                    () -> Catalog.IN_FILES.stream().map(ActionType::name).toList(),
                    type);
        }
    }

    /** An action's type, or a message that says what else the object is. */
    private static Object nameOf(Spec<?> spec) {
        if (spec instanceof ActionSpec action) {
            return action.type().name();
        }
        if (spec instanceof MotionSpec) {
            return Rule.TEXT.remark("object.motion");
        }
        return Rule.TEXT.remark(
                spec instanceof NodeSpec ? "object.node" : spec instanceof Track ? "object.track" : "object.animation");
    }

    private void checkReference(Spec<?> spec, Field<?> field, ProblemSite site) {
        FieldKind kind = field.kind();
        if (kind == FieldKind.FRAMES) {
            checkFrames(spec.get(Fields.FRAMES), site.at(field.name()));
        } else if (spec.get(field) instanceof String name) {
            if (kind == FieldKind.IMAGE) {
                checkPicture(name, site.at(field.name()));
            } else if (kind == FieldKind.SOUND && spec.has(field)) {
                checkSound(name, site.at(field.name()));
            } else if (kind == FieldKind.NODE && !document.hasTarget(name)) {
                collector.addUnknown(Rule.MISSING_TARGET, site.at(field.name()), this::targets, name);
            } else if (kind == FieldKind.CURVE && CurveType.named(name).isEmpty()) {
                collector.addUnknown(Rule.UNKNOWN_CURVE, site.at(field.name()), MemberChecks::curves, name);
            }
        }
    }

    private static Collection<String> curves() {
        return CurveType.ALL.stream().map(CurveType::name).toList();
    }

    private Collection<String> targets() {
        Map<String, List<String>> targets = document.targets();
        return targets != null
                ? targets.keySet()
                : document.nodes().all().stream().map(NodeSpec::id).toList();
    }

    private void checkFrames(List<FrameSpec> frames, ProblemSite list) {
        Set<String> checked = new HashSet<>();
        for (int index = 0; index < frames.size(); index++) {
            FrameSpec frame = frames.get(index);
            ProblemSite site = list.at(index);
            if (checked.add(frame.image())) {
                checkPicture(frame.image(), site);
            }
            checkExtras(frame.extras(), site, () -> frame.units() == 1 ? List.of("units") : List.of());
        }
    }

    /** Reports each name that is none of its field's choices, and takes it out of {@code extras}. */
    private void takeUnknownChoices(Spec<?> spec, Map<String, Extra> extras, ProblemSite site) {
        for (Field<?> field : spec.fields()) {
            Extra extra = extras.get(field.name());
            if (extra != null && !field.choices().isEmpty() && extra.json().startsWith("\"")) {
                extras.remove(field.name());
                collector.addUnknown(
                        field.equals(NodeFields.KIND) ? Rule.UNKNOWN_KIND : Rule.UNKNOWN_CHOICE,
                        site.at(field.name()),
                        field::choices,
                        extra.json().substring(1, extra.json().length() - 1),
                        field.name(),
                        String.join(", ", field.choices()));
            }
        }
    }

    private void checkExtras(Spec<?> spec, ProblemSite site) {
        Map<String, Extra> extras = new LinkedHashMap<>(spec.extras());
        takeUnknownChoices(spec, extras, site);
        if (spec.has(Fields.CURVE) && CurveType.named(spec.get(Fields.CURVE)).isEmpty()) {
            // The fields of curves are not reported, since they may belong to the curve that was meant.
            CurveType.ALL.forEach(curve -> curve.fields().forEach(field -> extras.remove(field.name())));
        }
        checkExtras(extras, site, () -> absentMembers(spec));
    }

    /** The names that an unknown one could stand for. */
    private static List<String> absentMembers(Spec<?> spec) {
        List<String> absent = new ArrayList<>();
        spec.fields().stream().filter(field -> !spec.mentions(field)).forEach(field -> absent.add(field.name()));
        if (spec instanceof NodeSpec node && node.children().isEmpty()) {
            absent.add(Members.CHILDREN);
        }
        if (spec instanceof ActionSpec action && action.is(Catalog.MOTION)) {
            absent.add(Members.ARGUMENTS);
        }
        if (spec instanceof MotionSpec motion && motion.parameters().isEmpty()) {
            absent.add(Members.PARAMETERS);
        }
        if (spec instanceof AnimationSpec animation) {
            if (animation.tracks().isEmpty()) {
                absent.add(Members.TRACKS);
            }
            if (animation.parameters().isEmpty()) {
                absent.add(Members.PARAMETERS);
            }
        }
        return absent;
    }

    private void checkExtras(Map<String, Extra> extras, ProblemSite site, Supplier<List<String>> absent) {
        extras.forEach((name, extra) -> {
            if (extra.fault() != null) {
                collector.addAt(Rule.BAD_VALUE, site, name, name, extra.fault());
            } else if (!Extra.FREE.contains(name)) {
                collector.addUnknown(
                        Rule.UNKNOWN_FIELD,
                        site.at(name),
                        () -> absent.get().stream()
                                .filter(member -> !extras.containsKey(member))
                                .toList(),
                        name);
            }
        });
    }
}
