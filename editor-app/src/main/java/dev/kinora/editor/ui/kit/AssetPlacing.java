package dev.kinora.editor.ui.kit;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.SoundStore;
import dev.kinora.editor.assets.library.Asset;
import dev.kinora.editor.edit.document.NewNodes;
import dev.kinora.editor.edit.document.TreePosition;
import dev.kinora.editor.edit.document.UnsavedEffects;
import dev.kinora.editor.edit.effects.EffectEdits;
import dev.kinora.editor.edit.effects.EmitterPlacing;
import dev.kinora.editor.edit.timeline.SoundInsertion;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.state.Snapshot;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Makes nodes of assets: a sprite of a picture, a sprite with an {@code Animate} of a strip, a label of a font, an emitter of an effect.
 * A sound needs no node of its own, and goes to the timeline. */
public final class AssetPlacing {
    private static final Texts TEXT = Texts.of(AssetPlacing.class);

    /** How far each further node lies from the last, so that none hides another. */
    private static final Vec2 OFFSET = new Vec2(24, -24);

    private AssetPlacing() {}

    /** Adds the nodes as one undo step and selects them. An asset that cannot be shown is skipped with a notice. */
    public static void place(EditorState state, List<? extends Asset> assets, Vec2 onStage) {
        state.editing().cancelDraft();
        Snapshot result = state.editing().snapshot();
        List<String> nodes = new ArrayList<>();
        Set<Long> blocks = new LinkedHashSet<>();
        Assets art = state.preview().assets();
        List<String> sounds = new ArrayList<>();
        for (Asset asset : assets) {
            Optional<String> fault = asset instanceof Asset.Starter
                    ? Optional.empty()
                    : art.faults().reason(asset.path());
            if (fault.isPresent()) {
                state.notice(TEXT.get("asset.refused", asset.name(), fault.get()));
                continue;
            }
            if (asset instanceof Asset.SoundFile) {
                sounds.add(asset.path());
                continue;
            }
            NodeSpec node = nodeOf(asset, result.document().nodes(), art);
            int frame = state.playhead().frame();
            boolean waits = asset.particles()
                    .filter(effect -> EmitterPlacing.waitsForStart(effect, frame))
                    .isPresent();
            if (asset.particles().isPresent()) {
                Optional<EffectEdits.WithEffect> provided = provide(state, result.document(), asset);
                if (provided.isEmpty()) {
                    continue;
                }
                result = result.withDocument(provided.get().document());
                // Emitters of one effect with one seed would play alike.
                int seed = node.get(NodeFields.SEED)
                        + UnsavedEffects.users(result.document(), provided.get().path())
                                .size();
                node = node.with(NodeFields.SEED, seed)
                        .with(NodeFields.EFFECT, provided.get().path())
                        .with(NodeFields.EMITTING, !waits);
            }
            Vec2 at = onStage.plus(OFFSET.times(nodes.size()));
            Pose rest = state.preview().frames().rest();
            result = result.withDocument(NewNodes.add(result.document(), node, TreePosition.LAST_ROOT, at, rest));
            nodes.add(node.id());
            if (waits
                    && EmitterPlacing.start(Timeline.of(result.document(), result.animation()), node.id(), frame)
                            instanceof Edit.Done done) {
                result = result.withAnimation(done.animation());
            }
            if (asset instanceof Asset.Strip strip) {
                Track track = Track.of(node.id(), strip.animate());
                result = result.withAnimation(result.animation()
                        .withTracks(Stream.concat(result.animation().tracks().stream(), Stream.of(track))
                                .toList()));
                blocks.add(track.action().id());
            }
        }
        if (!nodes.isEmpty()) {
            Snapshot placed = result.withSelection(new Selection(new LinkedHashSet<>(nodes), blocks));
            state.editing().edit(TEXT.get("asset.step", nodes.size()), before -> placed);
        }
        if (!sounds.isEmpty()) {
            addSounds(state, sounds);
        }
    }

    /** The path by which a document can name an effect. If a starting effect cannot be written, a notice says why. */
    public static Optional<EffectEdits.WithEffect> provide(EditorState state, Document document, Asset effect) {
        try {
            return Optional.of(
                    effect instanceof Asset.Starter starter
                            ? EffectEdits.start(document, state.origin().get(), starter.effect())
                            : new EffectEdits.WithEffect(document, effect.path()));
        } catch (BadFileException e) {
            state.notice(TEXT.get("asset.refused", effect.name(), e.message().toString()));
            return Optional.empty();
        }
    }

    /** Adds sounds at the playhead: to the selected node, or else to one that suits. */
    public static void addSounds(EditorState state, List<String> paths) {
        Timeline timeline = state.editing().timeline();
        double time = timeline.clock().timeOf(Math.max(0, state.playhead().frame()));
        addSounds(state, paths, state.editing().selection().nodes().stream().findFirst(), time);
    }

    /** Adds sounds as one undo step and selects them. */
    public static void addSounds(EditorState state, List<String> paths, Optional<String> node, double time) {
        SoundStore sounds = state.preview().assets().sounds();
        state.editTimeline(
                TEXT.get("asset.step.sound", paths.size()),
                timeline -> node.or(() -> SoundInsertion.defaultNode(timeline))
                        .map(id -> SoundInsertion.at(timeline, id, paths, time, sounds))
                        .orElseGet(() -> new Edit.Refused(TEXT.error("asset.sound.noNode"))));
    }

    /** A node with a free id, at the stage's origin. */
    public static NodeSpec nodeOf(Asset asset, NodeTree nodes, Assets assets) {
        String name = asset.name().replaceAll(".*/", "");
        String stem = asset instanceof Asset.Strip ? name : name.replaceFirst("(\\.pvr)?\\.\\p{Alpha}\\p{Alnum}*$", "");
        if (asset.particles().isPresent()) {
            String id =
                    asset instanceof Asset.Starter starter ? starter.effect().stem() : stem;
            return NewNodes.of(NodeKind.PARTICLES, id.isBlank() ? NodeKind.PARTICLES.fileName() : id, nodes)
                    .with(NodeFields.EFFECT, asset.path());
        }
        if (asset instanceof Asset.Typeface) {
            NodeSpec label = NewNodes.of(NodeKind.LABEL, NodeKind.LABEL.fileName(), nodes)
                    .with(NodeFields.FONT, asset.path())
                    .with(NodeFields.TEXT, assets.specimen(asset.path(), TEXT.get("asset.text")));
            return NewNodes.measured(label, assets);
        }
        return NewNodes.sprite(stem.isBlank() ? NodeKind.SPRITE.fileName() : stem, asset.path(), nodes, assets);
    }
}
