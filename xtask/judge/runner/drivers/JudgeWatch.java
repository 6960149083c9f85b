package judge;

import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;

/** What an instrumented copy of a Java program calls. judge_watch.py says how, and gives the log. */
public final class JudgeWatch {
    private static final int HANDED = 0;
    private static final int STORED = 2;
    private static final int MAX_CHANGES = 20_000;
    private static final int MAX_ITEMS = 200;
    private static final int MAX_CAPTION_ITEMS = 8;
    private static final int MAX_CAPTION_WIDTH = 40;
    private static final Object[] NO_CELLS = {};
    private static final String TASK = System.getenv("GRID_JUDGE_TRACE");
    private static final PrintStream LOG = open();
    private static final Map<String, Variable> VARIABLES = new LinkedHashMap<>();
    private static JudgeWatch lastReached;
    private static int reached;

    private final int line;
    private final Object[] mentioned;

    /** One that has been looked at, in one shape, as it was last seen. */
    private static final class Variable {
        String key;
        String shape;
        Object value;
        String text;
        final List<Object> rows = new ArrayList<>();
        int changes;
    }

    private JudgeWatch(int line, Object[] mentioned) {
        this.line = line;
        this.mentioned = mentioned;
    }

    private static PrintStream open() {
        Runtime.getRuntime().addShutdownHook(new Thread(JudgeWatch::finish));
        try {
            return new PrintStream(System.getenv("GRID_JUDGE_TRACE_FILE"), "UTF-8");
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** Takes the line, and then names and values in turn. */
    public static JudgeWatch at(int line, Object... mentioned) {
        return new JudgeWatch(line, mentioned);
    }

    public static boolean after(boolean value, JudgeWatch report) { return value; }
    public static byte after(byte value, JudgeWatch report) { return value; }
    public static short after(short value, JudgeWatch report) { return value; }
    public static char after(char value, JudgeWatch report) { return value; }
    public static int after(int value, JudgeWatch report) { return value; }
    public static long after(long value, JudgeWatch report) { return value; }
    public static float after(float value, JudgeWatch report) { return value; }
    public static double after(double value, JudgeWatch report) { return value; }
    public static <T> T after(T value, JudgeWatch report) { return value; }

    public boolean reach() {
        if (TASK.equals("crash")) {
            lastReached = this;
        } else if (++reached <= MAX_CHANGES) {
            log("");
        }
        return true;
    }

    public JudgeWatch look(String key, Object value, int effect, Object... indices) {
        String shape = shapeOf(value);
        if (value == null || !shape.equals("board") && TASK.equals("watch boards")) {
            return this;
        }
        Variable variable = VARIABLES.computeIfAbsent(key + shape, unused -> new Variable());
        variable.key = key;
        variable.shape = shape;
        String change = shape.equals("text") ? changeOfText(variable, value, effect) : changeOfCells(variable, value, effect, indices);
        if (change != null && ++variable.changes <= MAX_CHANGES) {
            log(variable, change);
        }
        return this;
    }

    /** An array may have been changed under another name since it was last looked at. */
    private static void finish() {
        if (lastReached != null) {
            lastReached.log("");
        }
        for (Variable variable : new ArrayList<>(VARIABLES.values())) {
            at(0).look(variable.key, variable.value, HANDED);
            if (variable.changes > MAX_CHANGES) {
                variable.rows.clear();
                variable.text = null;
                boolean isText = variable.shape.equals("text");
                String last = isText ? changeOfText(variable, variable.value, STORED) : changeOfCells(variable, variable.value, STORED);
                at(0).log(variable, last + ",\"skipped\":" + (variable.changes - MAX_CHANGES - 1));
            }
        }
    }

    private static String shapeOf(Object value) {
        if (value == null || !value.getClass().isArray()) {
            return "text";
        }
        Class<?> item = value.getClass().getComponentType();
        if (item.isArray()) {
            return "board";
        }
        boolean hasWords = item == String.class && Array.getLength(value) > 0 && String.valueOf(Array.get(value, 0)).length() > 1;
        return hasWords && Array.get(value, 0) != null ? "board" : item.isPrimitive() ? "row" : "text";
    }

    private static String changeOfText(Variable variable, Object value, int effect) {
        if (effect == HANDED && variable.text != null && isScalar(value)) {
            return null;
        }
        String before = variable.text;
        variable.value = value;
        variable.text = written(value, 0);
        boolean isNews = effect == STORED || !variable.text.equals(before);
        return isNews && !variable.text.equals("?") ? ",\"text\":" + quoted(variable.text) : null;
    }

    private static String changeOfCells(Variable variable, Object value, int effect, Object... indices) {
        boolean isBoard = variable.shape.equals("board");
        Object[] rows = isBoard ? (Object[]) value : new Object[] {value};
        int row = isBoard ? indexInto(rows, indices, 0) : 0;
        int col = row < 0 ? -1 : indexInto(rows[row], indices, isBoard ? 1 : 0);
        StringJoiner runs = new StringJoiner(",");
        if (row >= 0 && value == variable.value && rows.length == variable.rows.size()) {
            update(variable.rows, row, rows[row], col, runs);
        } else {
            for (int each = 0; each < Math.max(rows.length, variable.rows.size()); each++) {
                update(variable.rows, each, each < rows.length ? rows[each] : null, -1, runs);
            }
            variable.rows.subList(rows.length, variable.rows.size()).clear();
        }
        variable.value = value;
        if (effect == STORED && col >= 0) {
            String all = runs.length() > 0 ? runs.toString() : run(row, col, 1, Array.get(variable.rows.get(row), col));
            return ",\"runs\":[" + all + "],\"at\":[" + row + "," + col + "]";
        }
        return runs.length() > 0 || effect == STORED ? ",\"runs\":[" + runs + "]" : null;
    }

    /** -1 if it is not known. */
    private static int indexInto(Object array, Object[] indices, int nth) {
        Object given = nth < indices.length ? indices[nth] : null;
        int index = given instanceof Number ? ((Number) given).intValue() : given instanceof Character ? (Character) given : -1;
        return array != null && array.getClass().isArray() && index >= 0 && index < Array.getLength(array) ? index : -1;
    }

    /** Brings the copy of a row up to date, or only its cell `col` if that is not negative. */
    private static void update(List<Object> copies, int number, Object row, int col, StringJoiner runs) {
        if (number == copies.size()) {
            copies.add(NO_CELLS);
        }
        Object old = copies.get(number);
        int had = Array.getLength(old);
        if (col >= 0 && had == Array.getLength(row)) {
            Object cell = cellOf(Array.get(row, col));
            if (!cell.equals(Array.get(old, col))) {
                Array.set(old, col, cell);
                runs.add(run(number, col, 1, cell));
            }
        } else if (!Objects.deepEquals(row, old)) {
            copies.set(number, copyOf(row));
            addRuns(number, old, copies.get(number), runs);
        }
    }

    /** From the first cell of a row that differs to the last. */
    private static void addRuns(int number, Object old, Object now, StringJoiner runs) {
        int had = Array.getLength(old);
        int start = 0;
        int end = Array.getLength(now);
        if (had > end) {
            runs.add(run(number, end, had - end, ""));
        }
        while (start < Math.min(had, end) && Array.get(old, start).equals(Array.get(now, start))) {
            start++;
        }
        while (start < end && end <= had && Array.get(old, end - 1).equals(Array.get(now, end - 1))) {
            end--;
        }
        for (int next = start; start < end; start = next) {
            Object cell = Array.get(now, start);
            while (next < end && cell.equals(Array.get(now, next))) {
                next++;
            }
            runs.add(run(number, start, next - start, cell));
        }
    }

    private static String run(int row, int col, int count, Object cell) {
        String value = cell instanceof Boolean ? ((Boolean) cell ? "1" : "0") : written(cell, 0);
        return "[" + row + "," + col + "," + count + "," + quoted(value) + "]";
    }

    /** One that later changes cannot reach. */
    private static Object copyOf(Object row) {
        if (row == null || row instanceof String) {
            return row == null ? NO_CELLS : ((String) row).toCharArray();
        }
        int length = Array.getLength(row);
        if (row instanceof Object[]) {
            Object[] cells = new Object[length];
            for (int col = 0; col < length; col++) {
                cells[col] = cellOf(((Object[]) row)[col]);
            }
            return cells;
        }
        Object cells = Array.newInstance(row.getClass().getComponentType(), length);
        System.arraycopy(row, 0, cells, 0, length);
        return cells;
    }

    private static Object cellOf(Object cell) {
        return cell == null ? "" : isScalar(cell) ? cell : written(cell, 1);
    }

    private static boolean isScalar(Object value) {
        return value instanceof Number || value instanceof String || value instanceof Boolean || value instanceof Character;
    }

    /** Null unless it is an array, a collection or a map. */
    private static Collection<?> itemsOf(Object value) {
        if (!value.getClass().isArray()) {
            return value instanceof Map ? ((Map<?, ?>) value).entrySet() : value instanceof Collection ? (Collection<?>) value : null;
        }
        List<Object> items = new ArrayList<>();
        for (int index = 0; index < Math.min(MAX_ITEMS + 1, Array.getLength(value)); index++) {
            items.add(Array.get(value, index));
        }
        return items;
    }

    /** An object of the program's own has its fields, and a reader or a writer is just `?`. */
    private static String written(Object value, int depth) {
        if (value == null || isScalar(value) || value instanceof CharSequence || value instanceof Enum) {
            return Objects.equals(value, '\0') ? "" : String.valueOf(value);
        }
        if (depth > 3) {
            return "...";
        }
        if (value instanceof Map.Entry) {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) value;
            return written(entry.getKey(), depth) + ": " + written(entry.getValue(), depth);
        }
        Collection<?> items = itemsOf(value);
        if (items == null) {
            boolean isOwn = value.getClass().getClassLoader() == JudgeWatch.class.getClassLoader();
            return isOwn || value.getClass().getName().equals("java.awt.Point") ? fields(value, depth) : "?";
        }
        StringJoiner text = new StringJoiner(", ", "[", items.size() > MAX_ITEMS ? ", ...]" : "]");
        items.stream().limit(MAX_ITEMS).forEach(item -> text.add(written(item, depth + 1)));
        return text.toString();
    }

    private static String fields(Object value, int depth) {
        StringJoiner text = new StringJoiner(", ", value.getClass().getSimpleName() + "(", ")");
        for (Field field : value.getClass().getDeclaredFields()) {
            if (!field.isSynthetic() && !Modifier.isStatic(field.getModifiers())) {
                try {
                    field.setAccessible(true);
                    text.add(field.getName() + "=" + written(field.get(value), depth + 1));
                } catch (IllegalAccessException hidden) {
                    text.add(field.getName() + "=?");
                }
            }
        }
        return text.toString();
    }

    private String caption() {
        StringJoiner caption = new StringJoiner(", ");
        for (int index = 0; index < mentioned.length; index += 2) {
            Object value = mentioned[index + 1];
            Collection<?> items = value == null ? null : itemsOf(value);
            String text = items != null && items.size() > MAX_CAPTION_ITEMS ? "?" : written(value, 0);
            if (!text.equals("?") && text.length() <= MAX_CAPTION_WIDTH) {
                caption.add(mentioned[index] + "=" + text);
            }
        }
        return caption.toString();
    }

    private void log(Variable variable, String change) {
        log(",\"key\":" + quoted(variable.key) + ",\"shape\":" + quoted(variable.shape) + change);
    }

    private void log(String more) {
        LOG.println("{\"line\":" + line + ",\"caption\":" + quoted(caption()) + more + "}");
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            json.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter < ' ' ? ' ' : letter);
        }
        return json.append('"').toString();
    }
}
