package dev.kinora.editor.formats.code.reading.values;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A list, table, object or struct. A cocos {@code Animation} is one too: its frames, with the rest as fields. */
public final class TableValue implements Value {
    public final List<Value> items = new ArrayList<>();
    public final Map<String, Value> fields = new HashMap<>();

    /** Whether it is an object of the engine's, which C++ holds by pointer and which has methods in Lua. */
    public boolean isEngines;

    /** The number of the function that first gave it a name, or -1. */
    int function = -1;

    /** The number of the function that last assigned to each field. */
    final Map<String, Integer> assignedIn = new HashMap<>();

    /** The fields that have had more than one value. */
    final Set<String> reassigned = new HashSet<>();

    private boolean sure = true;
    private boolean used;

    /** By line, the reports of changes that were not followed. They wait, since most lists have no part in any action. */
    private final Map<Integer, Runnable> doubts = new HashMap<>();

    public static TableValue of(List<Value> items) {
        TableValue table = new TableValue();
        table.items.addAll(items);
        return table;
    }

    /** The items of a list, or else the one value that stands in its place, for use in an action. */
    public static List<Value> itemsOf(Value value) {
        if (!(value instanceof TableValue table)) {
            return List.of(value);
        }
        table.used = true;
        table.doubts.values().forEach(Runnable::run);
        table.doubts.clear();
        return table.items;
    }

    public Value field(String name) {
        return fields.getOrDefault(name, Nil.NIL);
    }

    /** Another table with the same items and fields. */
    public TableValue copy() {
        TableValue copy = of(items);
        copy.fields.putAll(fields);
        copy.isEngines = isEngines;
        copy.inheritDoubts(this);
        return copy;
    }

    /** Whether the game's list has just these items. */
    public boolean isSure() {
        return sure;
    }

    /** Whether an action has been made of its items. */
    public boolean isUsed() {
        return used;
    }

    /** Forgets all doubts, for a list that the function with that number has just emptied. */
    public void startAnew(int emptiedIn) {
        function = emptiedIn;
        sure = true;
        used = false;
        doubts.clear();
    }

    public void doubt() {
        sure = false;
    }

    public void doubt(int line, Runnable report) {
        sure = false;
        doubts.putIfAbsent(line, report);
    }

    public void inheritDoubts(TableValue other) {
        sure &= other.sure;
        other.doubts.forEach(doubts::putIfAbsent);
    }
}
