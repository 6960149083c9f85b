
/** What an instrumented copy of a Java program calls. The log is that of judge_watch.py. */
final class JudgeWatch {
    private static final int MAX_STEPS = 19_000;
    private static final int MAX_BYTES = 8_000_000;
    private static final int MAX_ITEMS = 200;
    private static final String TASK = System.getenv("GRID_JUDGE_TRACE");
    private static final boolean BOARDS_ONLY = TASK.startsWith("watch b");
    /** An array may be far larger than the input's board. */
    private static final int SIDE = Integer.parseInt("0" + TASK.replaceAll("\\D", ""));
    private static final java.util.Map<String, String> LAST = new java.util.HashMap<>();
    private static final java.io.PrintStream LOG = open();
    private static java.util.StringJoiner variables = new java.util.StringJoiner(", ");
    private static Object[] lastRecord;
    private static int count;
    private static int bytes;

    private JudgeWatch() {}

    private static java.io.PrintStream open() {
        try {
            return new java.io.PrintStream(System.getenv("GRID_JUDGE_TRACE_FILE"), "UTF-8");
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    static void next() {
        variables = new java.util.StringJoiner(", ");
    }

    /** A variable that the line names, for the captions of the changes that follow. */
    static void mention(String name, Object value) {
        if (value instanceof java.lang.Number || value instanceof Character || value instanceof Boolean) {
            variables.add(name + "=" + value);
        }
    }

    /** Takes names and values in turn. The last record is logged as the program ends. */
    static boolean record(Object... arguments) {
        if (lastRecord == null) {
            Runtime.getRuntime().addShutdownHook(new Thread(JudgeWatch::logLastRecord));
        }
        lastRecord = arguments;
        return true;
    }

    private static void logLastRecord() {
        for (int index = 0; index < lastRecord.length; index += 2) {
            mention((String) lastRecord[index], lastRecord[index + 1]);
        }
        LOG.println("{\"crash\":" + quoted(variables.toString()) + "}");
    }

    static void look(int line, String name, Object value) {
        String rows = board(value);
        String text = rows == null && !BOARDS_ONLY ? written(value, 0) : "";
        if (rows == null && BOARDS_ONLY || text.equals("?") || (rows + text).equals(LAST.put(name, rows + text))) {
            return;
        }
        if (count == MAX_STEPS || bytes > MAX_BYTES) {
            LOG.println("{\"is_cut\":true}");
            System.exit(0);
        }
        String json = "{\"name\":" + quoted(name) + ",\"line\":" + line + ",\"variables\":" + quoted(variables.toString())
                + ",\"count\":" + ++count + ",\"board\":" + rows + ",\"text\":" + quoted(text) + "}";
        bytes += json.length();
        LOG.println(json);
    }

    /** Null unless it is rows of one length. Those that have yet to be made are left out. */
    private static String board(Object value) {
        java.util.StringJoiner rows = new java.util.StringJoiner(",", "[", "]");
        int width = 0;
        for (Object row : value instanceof Object[] ? items(value, SIDE) : java.util.Collections.emptyList()) {
            Object cells = row instanceof String ? ((String) row).toCharArray() : row;
            if (cells == null) {
                continue;
            }
            java.util.List<Object> own = cells.getClass().isArray() ? items(cells, SIDE) : java.util.Collections.emptyList();
            if (own.isEmpty() || width > 0 && own.size() != width || row instanceof String && own.size() < 2) {
                return null;
            }
            width = own.size();
            java.util.StringJoiner json = new java.util.StringJoiner(",", "[", "]");
            own.forEach(cell -> json.add(quoted(cell instanceof Boolean ? ((Boolean) cell ? "1" : "0") : written(cell, 1))));
            rows.add(json.toString());
        }
        return width == 0 ? null : rows.toString();
    }

    private static java.util.List<Object> items(Object array, int most) {
        java.util.List<Object> items = new java.util.ArrayList<>();
        for (int index = 0; index < Math.min(most, java.lang.reflect.Array.getLength(array)); index++) {
            items.add(java.lang.reflect.Array.get(array, index));
        }
        return items;
    }

    /** An object of the program's own has its fields, and a reader or a writer is just `?`. */
    private static String written(Object value, int depth) {
        if (value == null || value instanceof java.lang.Number || value instanceof CharSequence || value instanceof Boolean) {
            return String.valueOf(value);
        }
        if (value instanceof Character) {
            return value.equals('\0') ? "" : value.toString();
        }
        if (depth > 3) {
            return "...";
        }
        if (value instanceof java.util.Map.Entry) {
            java.util.Map.Entry<?, ?> entry = (java.util.Map.Entry<?, ?>) value;
            return written(entry.getKey(), depth) + ": " + written(entry.getValue(), depth);
        }
        Object whole = value instanceof java.util.Map ? ((java.util.Map<?, ?>) value).entrySet() : value;
        whole = whole instanceof java.util.Collection ? ((java.util.Collection<?>) whole).toArray() : whole;
        if (whole.getClass().isArray()) {
            java.util.StringJoiner text = new java.util.StringJoiner(", ", "[", "]");
            items(whole, MAX_ITEMS).forEach(item -> text.add(written(item, depth + 1)));
            return text.toString();
        }
        return value.getClass().getClassLoader() == null ? "?" : fields(value, depth);
    }

    private static String fields(Object value, int depth) {
        java.util.StringJoiner text = new java.util.StringJoiner(", ", value.getClass().getSimpleName() + "(", ")");
        for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
            if (!field.isSynthetic() && !java.lang.reflect.Modifier.isStatic(field.getModifiers())) {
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

    private static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replaceAll("\\p{Cntrl}", " ") + '"';
    }
}
