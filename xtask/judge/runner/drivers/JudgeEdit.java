
/** The switch that edits sit behind. It counts the passes, and logs their lines to a trace file. */
final class JudgeEdit {
    private static final String[] EDIT = setting("GRID_JUDGE_EDIT", "0 " + Long.MAX_VALUE).split(" ");
    private static final String TRACE = setting("GRID_JUDGE_TRACE_FILE", null);
    private static final java.util.BitSet HAS_RUN = new java.util.BitSet();
    private static final int FIRST_ROUND = 1024;
    private static long passes;
    static final int CHOSEN = Integer.parseInt(EDIT[0]);
    private static long passesLeft = Long.parseLong(EDIT[1]);

    private JudgeEdit() {}

    static int at(int line) {
        if (--passesLeft < 0) {
            throw new Error("#out of passes#", null, false, false) {
                private static final long serialVersionUID = 1;
            };
        }
        if (TRACE != null) {
            noteThePass(line);
        }
        return CHOSEN;
    }

    /** Logs each line once, and once more whenever the count of passes has doubled. */
    private static void noteThePass(int line) {
        passes++;
        if (passes >= FIRST_ROUND && Long.bitCount(passes) == 1) {
            HAS_RUN.clear();
            log("again");
        }
        if (!HAS_RUN.get(line)) {
            HAS_RUN.set(line);
            log((passes < FIRST_ROUND ? "" : "late ") + line);
        }
    }

    private static void log(String entry) {
        try (java.io.Writer log = new java.io.FileWriter(TRACE, true)) {
            log.write(entry + "\n");
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    private static String setting(String name, String otherwise) {
        String value = System.getProperty(name, System.getenv(name));
        return value == null || value.isEmpty() ? otherwise : value;
    }
}
