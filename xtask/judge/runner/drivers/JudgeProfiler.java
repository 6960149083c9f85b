import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.StringJoiner;

/** Runs a program, and logs where it is every few milliseconds, as judge_trace.py does. */
public final class JudgeProfiler {
    private static final int INTERVAL_MS = 5;
    /** Walking all of an endless recursion's stack would take longer than the program has. */
    private static final int MAX_FRAMES = 100;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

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
                for (ThreadInfo thread : THREADS.getThreadInfo(THREADS.getAllThreadIds(), MAX_FRAMES)) {
                    // A thread may have ended meanwhile.
                    String lines = thread == null ? "" : ownLines(thread.getStackTrace(), classes);
                    if (!lines.isEmpty() && thread.getThreadState() != Thread.State.WAITING) {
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
