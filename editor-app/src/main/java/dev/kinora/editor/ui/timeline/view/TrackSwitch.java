package dev.kinora.editor.ui.timeline.view;

import dev.kinora.editor.state.Preview;
import java.util.List;

/** Mute and solo, for several tracks as one. */
public enum TrackSwitch {
    MUTE,
    SOLO;

    public boolean isOn(Preview preview, List<Long> tracks) {
        return !tracks.isEmpty() && tracks.stream().allMatch(this == MUTE ? preview::isMuted : preview::isSoloed);
    }

    public void toggle(Preview preview, List<Long> tracks) {
        if (this == MUTE) {
            preview.setMuted(tracks, !isOn(preview, tracks));
        } else {
            preview.setSoloed(tracks, !isOn(preview, tracks));
        }
    }
}
