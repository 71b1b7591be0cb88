package dev.kinora.editor.ui.palette;

import dev.kinora.editor.edit.document.MotionUses;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.ActionType;
import java.util.List;
import java.util.Map;

/** Something that the palette offers. */
sealed interface PaletteEntry {
    /** The names under which a search finds it. */
    List<String> searchNames();

    /** A type of action. */
    record OfType(ActionType type) implements PaletteEntry {
        @Override
        public List<String> searchNames() {
            return ActionStyle.searchNames(type);
        }
    }

    /** One of the document's motions, with the number of its instances. */
    record OfMotion(String name, int uses) implements PaletteEntry {
        @Override
        public List<String> searchNames() {
            return List.of(name);
        }

        static List<PaletteEntry> allIn(Document document) {
            Map<String, Integer> uses = MotionUses.in(document);
            return document.motions().names().stream()
                    .<PaletteEntry>map(name -> new OfMotion(name, uses.getOrDefault(name, 0)))
                    .toList();
        }
    }
}
