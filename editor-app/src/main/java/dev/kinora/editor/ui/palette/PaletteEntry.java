package dev.kinora.editor.ui.palette;

import dev.kinora.editor.edit.document.BuiltInMotions;
import dev.kinora.editor.edit.document.MotionUses;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Locale;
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

    /** A motion that comes with the editor. */
    record BuiltIn(MotionSpec motion) implements PaletteEntry {
        static final List<BuiltIn> ALL =
                BuiltInMotions.ALL.stream().map(BuiltIn::new).toList();

        private static final Texts TEXT = Texts.of(PaletteEntry.class);

        String title() {
            return TEXT.get("builtIn." + motion.name());
        }

        String about() {
            return TEXT.get("builtIn." + motion.name() + ".about");
        }

        @Override
        public List<String> searchNames() {
            return List.of(title(), motion.name());
        }

        /** Other words that it goes by, in the editor's language and in English. */
        List<String> otherWords() {
            String key = "builtIn." + motion.name() + ".words";
            return List.of(TEXT.get(key), TEXT.in(Locale.ENGLISH).get(key));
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
