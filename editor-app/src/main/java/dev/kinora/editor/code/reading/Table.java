package dev.kinora.editor.code.reading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A list, table, object or struct. A cocos {@code Animation} is one too: its frames, with the rest as fields. */
final class Table implements Value {
    final List<Value> items = new ArrayList<>();
    final Map<String, Value> fields = new HashMap<>();

    static Table of(List<Value> items) {
        Table table = new Table();
        table.items.addAll(items);
        return table;
    }

    /** The items of a list, or else the one value that stands in its place. */
    static List<Value> itemsOf(Value value) {
        return value instanceof Table table ? table.items : List.of(value);
    }

    Value field(String name) {
        return fields.getOrDefault(name, Nil.NIL);
    }
}
