package judge;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** What an instrumented copy of a Java program calls. judge_watch.py says how, and gives the log. */
public final class JudgeWatch {
    private static final int MAX_STEPS = 60_000;
    private static final long FIRST_NANOS = 1_000_000_000;
    private static final long NANOS_EACH = 20_000;
    private static final long MAX_NANOS = 3_000_000_000L;
    private static final int MAX_ITEMS = 200;
    private static final int MAX_CAPTION_ITEMS = 8;
    private static final int MAX_CAPTION_WIDTH = 40;
    private static final String UNWRITABLE = "<?>";
    private static final Object[] NO_CELLS = {};
    private static final boolean IS_FOR_A_CRASH = System.getenv("GRID_JUDGE_TRACE").equals("crash");
    private static final PrintStream LOG = open();
    private static final Map<String, HeldArray> ARRAYS = new LinkedHashMap<>();
    private static final Map<String, HeldText> TEXTS = new LinkedHashMap<>();
    private static final Deque<Store> STORES = new ArrayDeque<>();
    private static JudgeWatch lastReached;
    private static Long pausedCall;
    private static long calls;
    private static long looks;
    private static long steps;
    private static long reached;
    private static boolean hasChanges;

    private final int line;
    private final long call;
    private final Object[] mentioned;

    /** One whose statement has not ended. */
    private static final class Store {
        long call;
        Object row;
        Integer col;
    }

    /** What a declaration refers to, and the copy of that which the log has. */
    private abstract static class Held {
        String key;
        Object value;
        long nanos;
        boolean isLate;

        abstract void compare();

        void compareIfThereIsTime() {
            if (nanos <= Math.min(FIRST_NANOS + looks * NANOS_EACH, MAX_NANOS)) {
                long start = System.nanoTime();
                compare();
                nanos += System.nanoTime() - start;
            } else if (!isLate) {
                isLate = true;
                log("late", key);
            }
        }
    }

    private static final class HeldText extends Held {
        long owner;
        String copy;

        @Override
        void compare() {
            if (!isScalar(value)) {
                update(owner, false);
            }
        }

        void update(long call, boolean isAssigned) {
            String text = written(value, 0);
            boolean isNews = isAssigned || call != owner || !text.equals(copy);
            owner = call;
            copy = text;
            if (isNews && steps < MAX_STEPS) {
                log(isAssigned ? "assigned" : "text", key, owner, copy);
                hasChanges = true;
            }
        }
    }

    private static final class HeldArray extends Held {
        final List<Object> copy = new ArrayList<>();

        /** An array's type tells even while its rows are null. Otherwise its first item does. */
        boolean isBoard() {
            Object first = cellOf(value instanceof List ? ((List<?>) value).stream().limit(1).toArray() : value, 0);
            boolean isRow = isArray(first) || first instanceof Collection || first instanceof String && ((String) first).length() > 1;
            return isRow || value instanceof Object[][] || value instanceof Collection<?>[];
        }

        List<Object> rows() {
            return Arrays.asList(isBoard() ? (Object[]) cellsOf(value) : new Object[] {value});
        }

        int rowNumber(Object row) {
            List<Object> rows = rows();
            return IntStream.range(0, rows.size()).filter(number -> rows.get(number) == row).findFirst().orElse(-1);
        }

        void logCells(String kind, int row, int col, int count, Object cell) {
            String text = cell instanceof Boolean ? ((Boolean) cell ? "1" : "0") : written(cell, 0);
            log(kind, key, isBoard() ? "board" : "row", row, col, count, text);
            hasChanges = true;
        }

        void noteStore(Object row, int col) {
            int number = rowNumber(row);
            if (number >= 0 && number < copy.size() && col >= 0 && col < Array.getLength(copy.get(number))) {
                Array.set(copy.get(number), col, frozen(cellOf(row, col)));
                logCells("stored", number, col, 1, cellOf(row, col));
            }
        }

        @Override
        void compare() {
            compare("cells");
        }

        void compare(String kind) {
            List<Object> rows = rows();
            copy.addAll(Collections.nCopies(Math.max(0, rows.size() - copy.size()), NO_CELLS));
            for (int number = 0; number < copy.size(); number++) {
                Object cells = cellsOf(number < rows.size() ? rows.get(number) : null);
                if (!Objects.deepEquals(copy.get(number), cells)) {
                    Object old = copy.set(number, frozen(cells));
                    logDifferences(kind, number, old, copy.get(number));
                }
            }
        }

        void logDifferences(String kind, int number, Object old, Object now) {
            int end = Math.max(Array.getLength(old), Array.getLength(now));
            for (int col = 0, next = 1; col < end; col = next++) {
                Object cell = cellOf(now, col);
                if (!Objects.deepEquals(cellOf(old, col), cell)) {
                    while (next < end && Objects.deepEquals(cell, cellOf(now, next))) {
                        next++;
                    }
                    logCells(kind, number, col, next - col, cell);
                }
            }
        }
    }

    private JudgeWatch(int line, long call, Object[] mentioned) {
        this.line = line;
        this.call = call;
        this.mentioned = mentioned;
    }

    private static PrintStream open() {
        Runtime.getRuntime().addShutdownHook(new Thread(JudgeWatch::finish));
        try {
            return new PrintStream(new BufferedOutputStream(new FileOutputStream(System.getenv("GRID_JUDGE_TRACE_FILE"))), false, "UTF-8");
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    public static long enter() {
        return ++calls;
    }

    public static void pause(long call) {
        if (pausedCall == null) {
            pausedCall = call;
        }
    }

    public static <T> T into(long call, T row) {
        Store store = new Store();
        store.call = call;
        store.row = row;
        STORES.push(store);
        return row;
    }

    public static int index(int col) {
        STORES.stream().filter(store -> store.col == null).findFirst().ifPresent(store -> store.col = col);
        return col;
    }

    /** Takes the line, the call, and then names and values in turn. */
    public static JudgeWatch at(int line, long call, Object... mentioned) {
        return new JudgeWatch(line, call, mentioned);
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
        if (IS_FOR_A_CRASH) {
            lastReached = this;
        } else if (++reached <= MAX_STEPS && steps < MAX_STEPS) {
            logStep(0);
        }
        return true;
    }

    public JudgeWatch hold(String key, Object value) {
        HeldArray array = ARRAYS.get(key);
        if (!isArray(value) || array != null && array.value == value) {
            return this;
        }
        if (array == null && ARRAYS.values().stream().anyMatch(own -> own.value == value || own.rowNumber(value) >= 0)) {
            return this;
        }
        array = ARRAYS.computeIfAbsent(key, unused -> new HeldArray());
        array.key = key;
        array.value = value;
        TEXTS.remove(key);
        if (steps < MAX_STEPS) {
            array.compare("made");
        }
        return this;
    }

    public JudgeWatch see(String key, Object value, long owner, int assigned) {
        if (isArray(value)) {
            return hold(key, value);
        }
        ARRAYS.remove(key);
        HeldText text = TEXTS.computeIfAbsent(key, unused -> new HeldText());
        text.key = key;
        text.value = value;
        text.update(owner, assigned == 1);
        return this;
    }

    public JudgeWatch end(int reads) {
        while (!STORES.isEmpty() && STORES.peek().call >= call && STORES.peek().col != null) {
            Store store = STORES.pop();
            if (steps < MAX_STEPS && store.row != null) {
                ARRAYS.values().forEach(array -> array.noteStore(store.row, store.col));
            }
        }
        if (Objects.equals(pausedCall, call)) {
            pausedCall = null;
        }
        if (steps < MAX_STEPS && pausedCall == null) {
            looks++;
            ARRAYS.values().forEach(Held::compareIfThereIsTime);
            TEXTS.values().forEach(Held::compareIfThereIsTime);
        }
        if (hasChanges) {
            logStep(reads);
            steps++;
        }
        return this;
    }

    private static void finish() {
        if (steps >= MAX_STEPS) {
            log("stopped");
        }
        TEXTS.forEach((key, text) -> log("text", key, text.owner, written(text.value, 0)));
        ARRAYS.values().forEach(Held::compare);
        (lastReached != null ? lastReached : at(0, 0)).logStep(0);
    }

    private static boolean isArray(Object value) {
        return value instanceof ArrayList || value != null && value.getClass().isArray();
    }

    /** As an array. */
    private static Object cellsOf(Object row) {
        if (row instanceof Collection) {
            return ((Collection<?>) row).toArray();
        }
        if (row instanceof String) {
            return ((String) row).toCharArray();
        }
        return row == null ? NO_CELLS : isArray(row) ? row : new Object[] {row};
    }

    private static Object cellOf(Object array, int col) {
        return col < Array.getLength(array) ? Array.get(array, col) : "";
    }

    /** A copy that later changes cannot reach. That of an object is its text. */
    private static Object frozen(Object value) {
        if (value == null || isScalar(value)) {
            return value;
        }
        if (value instanceof Object[]) {
            return Arrays.stream((Object[]) value).map(JudgeWatch::frozen).toArray();
        }
        if (!value.getClass().isArray()) {
            return written(value, 1);
        }
        int length = Array.getLength(value);
        Object cells = Array.newInstance(value.getClass().getComponentType(), length);
        System.arraycopy(value, 0, cells, 0, length);
        return cells;
    }

    private static boolean isScalar(Object value) {
        return value instanceof Number || value instanceof String || value instanceof Boolean || value instanceof Character;
    }

    /** Null unless it is an array, a collection or a map. */
    private static Collection<?> itemsOf(Object value) {
        if (!value.getClass().isArray()) {
            return value instanceof Map ? ((Map<?, ?>) value).entrySet() : value instanceof Collection ? (Collection<?>) value : null;
        }
        int count = Math.min(MAX_ITEMS + 1, Array.getLength(value));
        return Arrays.asList(IntStream.range(0, count).mapToObj(index -> Array.get(value, index)).toArray());
    }

    /** An object of the program's own has its fields, and a reader or a writer cannot be written out. */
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
            boolean isOwn = value.getClass().getClassLoader() == JudgeWatch.class.getClassLoader() && !value.getClass().isSynthetic();
            return isOwn || value.getClass().getName().equals("java.awt.Point") ? fields(value, depth) : UNWRITABLE;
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
                    text.add(field.getName() + "=" + UNWRITABLE);
                }
            }
        }
        return text.toString();
    }

    private void logStep(int reads) {
        StringJoiner caption = new StringJoiner(", ");
        for (int index = 0; index < mentioned.length; index += 2) {
            Object value = mentioned[index + 1];
            Collection<?> items = value == null ? null : itemsOf(value);
            String text = items != null && items.size() > MAX_CAPTION_ITEMS ? UNWRITABLE : written(value, 0);
            if (!text.contains(UNWRITABLE) && text.length() <= MAX_CAPTION_WIDTH) {
                caption.add(mentioned[index] + "=" + text);
            }
        }
        log("step", line, call, reads, caption);
        LOG.flush();
        hasChanges = false;
    }

    private static void log(Object... fields) {
        LOG.println(String.join("\t", Arrays.stream(fields).map(JudgeWatch::oneField).toArray(String[]::new)));
    }

    private static String oneField(Object value) {
        return value.toString().replace('\t', ' ').replace('\n', ' ');
    }
}
