
/** The switch that edits sit behind. With a trace file, its argument is a line to log instead. */
final class JudgeEdit {
    private static final int CHOSEN = Integer.parseInt(setting("GRID_JUDGE_EDIT", "0"));
    private static final String TRACE = setting("GRID_JUDGE_TRACE_FILE", null);
    private static final long NANOS = (long) (1e9 * Double.parseDouble(setting("GRID_JUDGE_SECONDS", "1e6")));
    private static final java.lang.management.ThreadMXBean CLOCK = java.lang.management.ManagementFactory.getThreadMXBean();
    private static final java.util.BitSet HAS_RUN = new java.util.BitSet();
    private static final long START = CLOCK.getCurrentThreadCpuTime();
    private static int calls;

    private JudgeEdit() {}

    static boolean is(int number) {
        // Ending an endless loop here spares the start of another JVM.
        if (++calls % 1024 == 0 && CLOCK.getCurrentThreadCpuTime() - START > NANOS) {
            throw new Error("the edit is out of time");
        }
        if (TRACE != null && !HAS_RUN.get(number)) {
            HAS_RUN.set(number);
            try (java.io.Writer log = new java.io.FileWriter(TRACE, true)) {
                log.write(number + "\n");
            } catch (java.io.IOException error) {
                throw new java.io.UncheckedIOException(error);
            }
        }
        return number == CHOSEN;
    }

    private static String setting(String name, String otherwise) {
        String variable = System.getenv(name);
        return System.getProperty(name, variable == null ? otherwise : variable);
    }
}
