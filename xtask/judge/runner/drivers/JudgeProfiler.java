import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Runs a program, and logs where it is every few milliseconds, as judge_trace.py does. */
public final class JudgeProfiler {
    private static final int INTERVAL_MS = 5;

    private JudgeProfiler() {}

    /** Takes the arguments of `JudgeDriver`. */
    public static void main(String[] args) throws Throwable {
        List<String> classes = JudgeDriver.classNames(new java.io.File(args[2]), args[1]);
        Thread sampler = new Thread(() -> sample(classes));
        sampler.setDaemon(true);
        sampler.start();
        JudgeDriver.main(args);
    }

    private static void sample(List<String> classes) {
        try (OutputStream log = new FileOutputStream(System.getenv("GRID_JUDGE_TRACE_FILE"))) {
            while (true) {
                Thread.sleep(INTERVAL_MS);
                for (Map.Entry<Thread, StackTraceElement[]> thread : Thread.getAllStackTraces().entrySet()) {
                    String lines = ownLines(thread.getValue(), classes);
                    if (!lines.isEmpty() && thread.getKey().getState() != Thread.State.WAITING) {
                        log.write((lines + "\n").getBytes(StandardCharsets.UTF_8));
                    }
                }
            }
        } catch (IOException | InterruptedException stopped) {
            // The profile is then as long as it got.
        }
    }

    /** The innermost first. */
    private static String ownLines(StackTraceElement[] frames, List<String> classes) {
        StringJoiner lines = new StringJoiner(" ");
        for (StackTraceElement frame : frames) {
            if (frame.getLineNumber() > 0 && classes.contains(frame.getClassName())) {
                lines.add(String.valueOf(frame.getLineNumber()));
            }
        }
        return lines.toString();
    }
}
