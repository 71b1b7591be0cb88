package dev.kinora.editor.formats.pictures;

import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.playback.chain.Schedule;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Message;
import java.util.List;
import java.util.stream.Stream;

/** A format that holds pictures, so that its preview plays them. */
public interface VisualFormat extends Format {
    /** The pictures that the export shows. */
    FrameSequence frameSequence(ExportRequest request);

    @Override
    default boolean takesEveryAnimation() {
        return false;
    }

    /** A warning with that code for each action of those types, whose reports no picture can make. */
    static List<Message> silentActions(ExportRequest request, String code, ActionType... types) {
        return actionsOf(request)
                .map(resolved -> resolved.spec)
                .filter(action -> List.of(types).contains(action.type()))
                .map(action ->
                        Exports.TEXT.warning(code, action.get(Fields.NAME)).onBlock(action.id()))
                .toList();
    }

    private static Stream<ResolvedAction> actionsOf(ExportRequest request) {
        return request.schedule().plays().stream()
                .map(Schedule.Play::animation)
                .distinct()
                .flatMap(animation -> ResolvedAction.allOf(animation).stream());
    }

    /** A warning on each block that plays a sound. */
    static List<Message> lostSounds(ExportRequest request) {
        return actionsOf(request)
                .map(resolved -> resolved.spec)
                .filter(action -> action.is(Catalog.PLAY_SOUND))
                .map(action -> Exports.TEXT
                        .warning("sound-lost", action.get(Fields.SOUND))
                        .onBlock(action.id()))
                .toList();
    }
}
