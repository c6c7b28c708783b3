// A copy of what the log has said about a variable or a part of one, to find what a write changed.
package judge_watch;

import java.lang.reflect.*;
import java.util.*;

final class Shadow {
    static final int NOTHING = 0, NUMBER = 1, CELLS = 2, ITEMS = 3, ENTRIES = 4, OBJECT = 5;
    /** How far each index is watched, by the number of indices. */
    static final int[] WINDOW = {0, 1000, 110, 32, 16};
    /** Where each object is shown, so that a write through any alias reaches its variables. */
    static final IdentityHashMap<Object, ArrayList<Shadow>> places = new IdentityHashMap<>();
    static final HashMap<Class<?>, Field[]> fields = new HashMap<>();

    final Series series;
    final Shadow parent, variable;
    final long[] index;
    Object object;
    int kind, size = -1;
    long number;
    long[] cells = {};
    Shadow[] parts = {};
    HashMap<List<Long>, Shadow> entries;
    /** Of a local: its call, whether that is over, and whether a write has been missed since. */
    Object frame;
    boolean asleep, stale;

    Shadow(String name) {
        series = new Series(name, null, true);
        parent = null;
        variable = this;
        index = new long[0];
    }

    Shadow(Shadow parent, Series series, long... more) {
        this.series = series;
        this.parent = parent;
        variable = parent.variable;
        index = Arrays.copyOf(parent.index, parent.index.length + more.length);
        System.arraycopy(more, 0, index, parent.index.length, more.length);
    }

    static void refresh(Object object) {
        ArrayList<Shadow> shown = places.get(object);
        if (shown == null) return;
        for (Object each : shown.toArray()) {
            Shadow shadow = (Shadow) each;
            if (shadow.variable.asleep) shadow.variable.stale = true;
            else if (shadow.object == object) shadow.show(object, false);
        }
    }

    /** Logs the differences. Unless it is `deep`, a part that is the same object is not entered. */
    void show(Object now, boolean deep) {
        if (!series.spend(8)) return;
        int was = kind, is = now == object && !(now instanceof Set) ? kind : kindOf(now);
        if (was != NOTHING && (is != was || is == OBJECT && now.getClass() != object.getClass())) {
            series.gone(index, -1);
            forget();
        }
        if (now != object) {
            unlist();
            if (is > NUMBER) {
                ArrayList<Shadow> shown = places.get(now);
                if (shown == null) places.put(now, shown = new ArrayList<>(2));
                shown.add(this);
                series.holds(now);
            }
        }
        object = now;
        kind = is;
        if (is == NUMBER) {
            long value = numberOf(now);
            if (was != NUMBER || value != number) series.put(number = value, index, -1);
        } else if (is == CELLS) showCells(now);
        else if (is == ENTRIES) showEntries(now, deep);
        else if (is == OBJECT) showFields(now, deep);
        else if (is == ITEMS && now instanceof Object[]) showItems((Object[]) now, true, deep);
        else if (is == ITEMS) {
            Object[] items = ((Collection<?>) now).toArray();
            showSize(items.length);
            showItems(items, false, deep);
        }
    }

    void showCells(Object now) {
        boolean text = now instanceof CharSequence;
        int count = Math.min(text ? ((CharSequence) now).length() : Array.getLength(now), window(now));
        int known = cells.length;
        Series cell = series.part("[]", !text);
        series.spend(count);
        for (int i = count; i < known; i++) cell.gone(index, i);
        if (count != known) cells = Arrays.copyOf(cells, count);
        for (int i = 0; i < count; i++) {
            long value = now instanceof int[] ? ((int[]) now)[i]
                : now instanceof boolean[] ? ((boolean[]) now)[i] ? 1 : 0
                : now instanceof char[] ? ((char[]) now)[i]
                : text ? ((CharSequence) now).charAt(i) : Array.getLong(now, i);
            if (value != cells[i] || i >= known && !cell.fixed) cell.put(cells[i] = value, index, i);
        }
    }

    void showItems(Object[] items, boolean fixed, boolean deep) {
        int count = Math.min(items.length, window(object));
        Series item = series.part("[]", fixed);
        series.spend(fixed ? count : items.length);
        for (int i = count; i < parts.length; i++) if (parts[i] != null) parts[i].show(null, false);
        if (count != parts.length) parts = Arrays.copyOf(parts, count);
        for (int i = 0; i < count; i++) {
            if (parts[i] == null && items[i] != null) parts[i] = new Shadow(this, item, i);
            if (parts[i] != null && (deep || parts[i].object != items[i])) parts[i].show(items[i], deep);
        }
    }

    void showEntries(Object now, boolean deep) {
        HashMap<List<Long>, Shadow> before = entries == null ? new HashMap<>() : entries;
        entries = new HashMap<>();
        boolean isMap = now instanceof Map;
        Collection<?> all = isMap ? ((Map<?, ?>) now).entrySet() : (Set<?>) now;
        showSize(all.size());
        for (Object each : all) {
            List<Long> key = keyOf(isMap ? ((Map.Entry<?, ?>) each).getKey() : each);
            if (!series.spend(16) || key.isEmpty() || index.length + key.size() >= WINDOW.length) continue;
            Shadow entry = before.remove(key);
            if (entry == null) {
                long[] more = new long[key.size()];
                for (int i = 0; i < more.length; i++) more[i] = key.get(i);
                entry = new Shadow(this, series.part("[][][][]".substring(0, 2 * more.length), false), more);
            }
            Shadow twin = entries.put(key, entry);
            if (twin != null) twin.forget();
            Object value = isMap ? ((Map.Entry<?, ?>) each).getValue() : Boolean.TRUE;
            if (deep || entry.object != value) entry.show(value, deep);
        }
        for (Shadow entry : before.values()) entry.show(null, false);
    }

    void showFields(Object now, boolean deep) {
        Field[] all = fieldsOf(now.getClass());
        if (parts.length != all.length) parts = new Shadow[all.length];
        for (int i = 0; i < all.length; i++) {
            if (parts[i] == null) parts[i] = new Shadow(this, series.field(all[i].getName()));
            Object value = read(all[i], now);
            if (deep || parts[i].object != value) parts[i].show(value, deep);
        }
    }

    void showSize(int now) {
        Series length = series.part(".#", true);
        boolean implied = size < 0 && now == 0 && length.fixed && index.length > 0;
        if (now != size && !implied) length.put(now, index, -1);
        size = now;
    }

    void forget() {
        unlist();
        for (Shadow part : parts) if (part != null) part.forget();
        if (entries != null) for (Shadow entry : entries.values()) entry.forget();
        object = entries = null;
        kind = NOTHING;
        size = -1;
        cells = new long[0];
        parts = new Shadow[0];
    }

    void unlist() {
        if (kind <= NUMBER) return;
        ArrayList<Shadow> shown = places.get(object);
        series.spend(shown.size());
        shown.remove(this);
        if (shown.isEmpty()) places.remove(object);
    }

    int window(Object container) {
        int rank = Math.max(1, container.getClass().getName().lastIndexOf('[') + 1);
        return WINDOW[Math.min(index.length + rank, WINDOW.length - 1)];
    }

    int kindOf(Object now) {
        if (now == null) return NOTHING;
        if (isNumber(now)) return NUMBER;
        Class<?> type = now.getClass();
        if (type.getClassLoader() != null && !type.isArray()) {
            // Its own methods are never called, and links to its own kind are not followed.
            for (Shadow up = parent; up != null; up = up.parent) if (up.object.getClass() == type) return NOTHING;
            return series.depth < 7 && !type.isSynthetic() ? OBJECT : NOTHING;
        }
        if (type.getName().equals("java.awt.Point")) return OBJECT;
        if (now instanceof String && index.length > 0 && ((String) now).length() == 1) return NUMBER;
        if (index.length == WINDOW.length - 1 || now instanceof double[] || now instanceof float[]) return NOTHING;
        if (now instanceof Object[]) return ITEMS;
        if (type.isArray()) return CELLS;
        if (now instanceof CharSequence) return index.length > 0 ? CELLS : NOTHING;
        if (now instanceof Set && !((Set<?>) now).isEmpty()) { // Of numbers or places, or else of agents.
            int numbers = keyOf(((Set<?>) now).iterator().next()).size();
            if (numbers == 1 || numbers == 2) return ENTRIES;
        }
        return now instanceof Map ? ENTRIES : now instanceof Collection ? ITEMS : NOTHING;
    }

    static boolean isNumber(Object value) {
        if (value instanceof Integer || value instanceof Boolean || value instanceof Character) return true;
        if (value instanceof Double) return (Double) value == ((Double) value).longValue();
        return value instanceof Long || value instanceof Short || value instanceof Byte || value instanceof Enum;
    }

    static long numberOf(Object value) {
        if (value instanceof Number) return ((Number) value).longValue();
        if (value instanceof Boolean) return (Boolean) value ? 1 : 0;
        if (value instanceof Enum) return ((Enum<?>) value).ordinal();
        return value instanceof Character ? (Character) value : ((String) value).charAt(0);
    }

    /** A number, or the numbers in a list, an array or an object. Empty for any other key. */
    static List<Long> keyOf(Object key) {
        List<Object> values = new ArrayList<>();
        if (key == null || isNumber(key)) values.add(key);
        else if (key instanceof int[]) for (int each : (int[]) key) values.add(each);
        else if (key instanceof List && key.getClass().getClassLoader() == null) values.addAll((List<?>) key);
        else for (Field field : fieldsOf(key.getClass())) values.add(read(field, key));
        List<Long> numbers = new ArrayList<>();
        for (Object value : values) if (isNumber(value)) numbers.add(numberOf(value));
        if (numbers.size() < values.size()) numbers.clear();
        return numbers;
    }

    static Field[] fieldsOf(Class<?> type) {
        Field[] known = fields.get(type);
        if (known != null) return known;
        List<Field> found = new ArrayList<>();
        for (Class<?> up = type; up != null; up = up.getSuperclass()) {
            boolean own = up.getClassLoader() != null;
            if (own || up.getName().equals("java.awt.Point")) for (Field field : up.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
                if (own) field.setAccessible(true);
                found.add(field);
            }
        }
        fields.put(type, known = found.toArray(new Field[0]));
        return known;
    }

    static Object read(Field field, Object object) {
        try {
            return field.get(object);
        } catch (IllegalAccessException refused) {
            return null;
        }
    }
}
