package dev.kinora.editor.formats.code.reading.values;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A list, table, object or struct. A cocos {@code Animation} is one too: its frames, with the rest as fields. */
public final class TableValue implements Value {
    public final List<Value> items = new ArrayList<>();
    public final Map<String, Value> fields = new HashMap<>();

    public static TableValue of(List<Value> items) {
        TableValue table = new TableValue();
        table.items.addAll(items);
        return table;
    }

    /** The items of a list, or else the one value that stands in its place. */
    public static List<Value> itemsOf(Value value) {
        return value instanceof TableValue table ? table.items : List.of(value);
    }

    public Value field(String name) {
        return fields.getOrDefault(name, Nil.NIL);
    }
}
