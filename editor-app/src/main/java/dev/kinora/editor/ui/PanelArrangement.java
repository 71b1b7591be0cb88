package dev.kinora.editor.ui;

import dev.kinora.editor.state.Settings;
import dev.kinora.editor.state.Signal;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which panels are folded away, and which one is maximised. At least one always shows. It is kept in the settings. */
final class PanelArrangement {
    private static final String FOLDED = "window.folded.";
    private static final String MAXIMISED = "window.maximisedPanel";

    private final Settings settings;
    private final Set<PanelArea> folded = EnumSet.noneOf(PanelArea.class);
    private final Signal changed = new Signal();
    private @Nullable PanelArea maximised;

    PanelArrangement(Settings settings) {
        this.settings = settings;
        for (PanelArea area : PanelArea.values()) {
            if (settings.flag(FOLDED + area.key(), false) && canFold()) {
                folded.add(area);
            }
            if (settings.text(MAXIMISED).equals(Optional.of(area.key()))) {
                maximised = area;
            }
        }
    }

    Signal changed() {
        return changed;
    }

    boolean shows(PanelArea area) {
        return maximised == null ? !folded.contains(area) : area == maximised;
    }

    boolean isMaximised() {
        return maximised != null;
    }

    private boolean canFold() {
        return folded.size() < PanelArea.values().length - 1;
    }

    /** Folds a panel away, unless it is the last. */
    void fold(PanelArea area) {
        if (canFold()) {
            folded.add(area);
        }
        maximised = null;
        publish();
    }

    void show(PanelArea area) {
        if (!shows(area)) {
            folded.remove(area);
            maximised = null;
            publish();
        }
    }

    /** Gives a panel the whole window, or if one has that, brings the others back as they were. */
    void toggleMaximised(PanelArea area) {
        maximised = maximised == null ? area : null;
        publish();
    }

    void reset() {
        folded.clear();
        maximised = null;
        publish();
    }

    private void publish() {
        for (PanelArea area : PanelArea.values()) {
            settings.set(FOLDED + area.key(), folded.contains(area));
        }
        settings.set(MAXIMISED, maximised == null ? "" : maximised.key());
        changed.fire();
    }
}
