package dev.kinora.internal.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Changes to immutable lists that share what they leave alone. */
public final class SharedLists {
    private SharedLists() {}

    /** Returns {@code list} with each element changed, or the very same list if each came back as it was. */
    public static <T> List<T> map(List<T> list, UnaryOperator<T> change) {
        List<T> changed = null;
        for (int i = 0; i < list.size(); i++) {
            T result = change.apply(list.get(i));
            if (result != list.get(i)) {
                if (changed == null) {
                    changed = new ArrayList<>(list);
                }
                changed.set(i, result);
            }
        }
        return changed == null ? list : List.copyOf(changed);
    }
}
