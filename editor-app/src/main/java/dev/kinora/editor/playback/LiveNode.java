package dev.kinora.editor.playback;

import dev.kinora.editor.assets.Assets;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Node;
import dev.kinora.engine.ProgressTimer;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.kinds.KindDescriptor;
import dev.kinora.internal.kinds.NodeChannels;
import dev.kinora.internal.math.ColorMath;
import dev.kinora.particles.ParticleEffect;
import dev.kinora.particles.ParticleSystem;

/** A document's node alive in the engine. */
final class LiveNode {
    private final KindDescriptor kind;
    private final NodeChannels channels;
    private final Node node;

    /** The node whose shown tint is the one that cascades from here. One that keeps its tint to itself gets a child. */
    private final Node tintProbe;

    /** The flags that no action changes. */
    private final int fixedFlags;

    private boolean reported;
    private float value;
    private int starts;
    private int stops;
    private int cueFlags;

    LiveNode(NodeSpec spec, Assets assets, EngineProfile engine) {
        kind = spec.descriptor();
        channels = kind.channels();
        node = kind.build(spec, assets, engine);
        if (node instanceof ParticleSystem emitter) {
            // Here an emitter only takes its cues. Its particles are played apart, so that a changed effect replays no
            // action.
            emitter.setEffect(ParticleEffect.NONE);
        }
        fixedFlags = bit(node.isCascadeOpacityEnabled(), PoseLayout.CASCADES_OPACITY)
                | bit(node.isCascadeColorEnabled(), PoseLayout.CASCADES_COLOR)
                | bit(kind.keepsTintToItself() && !kind.keepsOpacityToItself(engine), PoseLayout.REPEATS_OPACITY)
                | bit(!channels.numbers().isEmpty(), PoseLayout.HAS_VALUE);
        if (kind.keepsTintToItself()) {
            tintProbe = new Node();
            node.addChild(tintProbe);
        } else {
            tintProbe = node;
        }
    }

    private static int bit(boolean on, int bit) {
        return on ? bit : 0;
    }

    Node node() {
        return node;
    }

    void report(float reportedValue) {
        reported = true;
        value = reportedValue;
    }

    boolean isBusy() {
        return kind.isBusy(node);
    }

    /**
     * Whether an ancestor can still change the row of this node when it is idle: a removal cleans up paused actions, and
     * a fade replaces the opacity that was taken from an Axmol progress node's picture.
     */
    boolean awaitsAncestors() {
        return node.getNumberOfRunningActions() > 0 || inheritsFromPicture();
    }

    private int cueFlags() {
        if (node instanceof ParticleSystem emitter) {
            cueFlags ^= bit(emitter.getStartCount() != starts, PoseLayout.STARTS)
                    | bit(emitter.getStopCount() != stops, PoseLayout.STOPS);
            starts = emitter.getStartCount();
            stops = emitter.getStopCount();
        }
        return cueFlags;
    }

    /** The text of one of the row's text slots, which is empty for one that the kind does not use. */
    String text(int index) {
        return index < channels.texts().size()
                ? channels.texts().get(index).reader().apply(node)
                : "";
    }

    /** Writes every slot but those of the texts, starting at {@code at}. */
    void capture(int[] row, int at) {
        PoseLayout.putPair(row, at + PoseLayout.POSITION, node.getPositionX(), node.getPositionY());
        PoseLayout.putPair(row, at + PoseLayout.ROTATION, node.getRotationX(), node.getRotationY());
        PoseLayout.putPair(row, at + PoseLayout.SCALE, node.getScaleX(), node.getScaleY());
        PoseLayout.putPair(row, at + PoseLayout.SKEW, node.getSkewX(), node.getSkewY());
        PoseLayout.putPair(row, at + PoseLayout.SIZE, node.getWidth(), node.getHeight());
        boolean attached = node.getParent() != null;
        int flags = fixedFlags
                | cueFlags()
                | bit(node.isVisible(), PoseLayout.VISIBLE)
                | bit(attached, PoseLayout.ATTACHED)
                | bit(inheritsFromPicture(), PoseLayout.INHERITS_FROM_PICTURE)
                | bit(reported, PoseLayout.HAS_VALUE);
        for (int flag = 0; flag < channels.flags().size(); flag++) {
            flags |= bit(channels.flags().get(flag).reader().apply(node), PoseLayout.FIRST_OWN_FLAG << flag);
        }
        row[at + PoseLayout.FLAGS] = flags;
        row[at + PoseLayout.NUMBERS] = Float.floatToIntBits(value);
        for (int number = 0; number < channels.numbers().size(); number++) {
            row[at + PoseLayout.NUMBERS + number] =
                    Float.floatToIntBits(channels.numbers().get(number).reader().apply(node));
        }
        row[at + PoseLayout.OPACITY] = node.getOwnOpacity();
        row[at + PoseLayout.COLOR] = node.getPackedColor();
        row[at + PoseLayout.Z] = node.getLocalZOrder();
        row[at + PoseLayout.ARRIVAL] = node.getOrderOfArrival();
        row[at + PoseLayout.RUNNING] = node.getNumberOfRunningActions();
        row[at + PoseLayout.KEPT_TINT] = attached ? 0 : cascadedOpacity() << 24 | tintProbe.getPackedDisplayedColor();
    }

    private boolean inheritsFromPicture() {
        return node.getParent() instanceof ProgressTimer parent
                && parent.getEngine().cascadesProgressOpacity()
                && parent.isCascadeOpacityEnabled()
                && cascadedOpacity() != ColorMath.multiplyChannel(node.getOwnOpacity(), parent.getOpacity());
    }

    private int cascadedOpacity() {
        return (fixedFlags & PoseLayout.REPEATS_OPACITY) != 0 ? node.getOpacity() : tintProbe.getDisplayedOpacity();
    }
}
