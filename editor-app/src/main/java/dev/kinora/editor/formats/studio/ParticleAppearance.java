package dev.kinora.editor.formats.studio;

import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.assets.starters.StartingEffect;
import dev.kinora.editor.edit.document.UnsavedEffect;
import dev.kinora.editor.edit.document.UnsavedEffects;
import dev.kinora.editor.edit.effects.EffectEdits;
import dev.kinora.editor.formats.studio.source.BlendFactors;
import dev.kinora.editor.formats.studio.source.ProjectFiles;
import dev.kinora.editor.formats.studio.source.StudioElement;
import dev.kinora.editor.formats.studio.source.StudioNotes;
import dev.kinora.editor.formats.studio.source.StudioResource;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleEffect;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes emitters as the engine's loader does: grouped, and with the Studio file's blend in place of the effect's. */
final class ParticleAppearance {
    /** Studio's own default effect is not Kinora's to ship. */
    private static final StartingEffect DEFAULT_STAND_IN = StartingEffect.FIRE;

    private record Blended(String effect, BlendFactors blend) {}

    private final ProjectFiles project;
    private final StudioNotes notes;
    private final Map<Blended, String> copies = new HashMap<>();

    /** Holds only the effects that need new files. */
    private Document effects = Document.EMPTY;

    private @Nullable String standIn;

    ParticleAppearance(ProjectFiles project, StudioNotes notes) {
        this.project = project;
        this.notes = notes;
    }

    NodeSpec of(StudioNode node) {
        return node.as(NodeKind.PARTICLES)
                .with(NodeFields.EFFECT, effectOf(node))
                .with(NodeFields.POSITION_TYPE, "grouped");
    }

    /** The document with the effects that its first save is to write. */
    Document addEffectsTo(Document document) {
        Document result = document;
        for (UnsavedEffect effect : UnsavedEffects.of(effects)) {
            result = UnsavedEffects.with(result, effect.asImported());
        }
        return result;
    }

    private String effectOf(StudioNode node) {
        StudioResource file = StudioResource.of(node.source().child("FileData"));
        if (file.isEmpty() || (file.isStudiosOwn() && project.find(file.path()).isEmpty())) {
            if (standIn == null) {
                standIn = EffectEdits.freePath(effects, project.assets.folder(), DEFAULT_STAND_IN.stem());
                effects = UnsavedEffects.with(effects, UnsavedEffect.starting(standIn, DEFAULT_STAND_IN));
            }
            notes.add(node.id(), node.source(), "studio-effect");
            return standIn;
        }
        String path = project.effect(file);
        try {
            return blended(node, path, project.assets.readEffect(path));
        } catch (AssetException e) {
            notes.add(
                    node.id(),
                    node.source(),
                    "missing-effect",
                    file.path(),
                    e.message().text());
            return path;
        }
    }

    private String blended(StudioNode node, String path, ParticleEffect effect) {
        BlendFactors blend = BlendFactors.of(node.source().child("BlendFunc"));
        if (node.source().flag(StudioElement.KEEPS_EFFECT_BLEND, false)
                || blend.equals(new BlendFactors(
                        effect.getWhole(EffectKey.BLEND_SOURCE), effect.getWhole(EffectKey.BLEND_DESTINATION)))) {
            return path;
        }
        String copy = copies.computeIfAbsent(new Blended(path, blend), unused -> {
            String name = path.replaceFirst("(?i)\\.plist$", "") + "-" + blend.source() + "-" + blend.destination()
                    + "-blend.plist";
            ParticleEffect changed = effect.with(EffectKey.BLEND_SOURCE, blend.source())
                    .with(EffectKey.BLEND_DESTINATION, blend.destination());
            effects = UnsavedEffects.with(
                    effects, UnsavedEffect.unchanged(path).copiedTo(name).leading(effect, changed));
            return name;
        });
        notes.add(
                node.id(),
                node.source(),
                "effect-blend",
                blend.source(),
                blend.destination(),
                AssetPath.of(copy).fileName());
        return copy;
    }
}
