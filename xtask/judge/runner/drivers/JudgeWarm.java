import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Serves warm runs, each with a class loader, streams and threads of its own. */
public final class JudgeWarm {
    private static volatile int status;
    private static volatile boolean hasExited;
    private static volatile FileOutputStream stdout;

    private JudgeWarm() {}

    /** Takes the method, the class to look in first, the folder or jar, and the folder of the streams. */
    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream replies = System.out;
        List<String> classes = JudgeDriver.classNames(new File(args[2]), args[1]);
        ThreadGroup threads = new ThreadGroup("program");
        replies.println("#reply#0");
        for (String request; (request = requests.readLine()) != null; ) {
            Method entry = JudgeDriver.find(args[0], classes, new JudgeLoader(classes));
            String[] fields = request.split("\t", -1);
            System.setProperty("GRID_JUDGE_EDIT", fields[1]);
            play(entry, Arrays.copyOfRange(fields, 2, fields.length), args[3], threads);
            if (threads.activeCount() > 0) {
                // A thread that lives on would write into the next run.
                Runtime.getRuntime().halt(1);
            }
            replies.println("#reply#" + status);
        }
    }

    private static void play(Method entry, String[] args, String folder, ThreadGroup threads) throws Exception {
        try (InputStream in = new FileInputStream(new File(folder, "in"));
                FileOutputStream out = new FileOutputStream(new File(folder, "out"), true);
                FileOutputStream err = new FileOutputStream(new File(folder, "err"), true)) {
            status = 0;
            hasExited = false;
            stdout = out;
            System.setIn(new BufferedInputStream(in));
            // Buffered as the real one is, which loses what `write` leaves unflushed.
            System.setOut(new PrintStream(new BufferedOutputStream(out), true, "UTF-8"));
            System.setErr(new PrintStream(err, true, "UTF-8"));
            new Thread(threads, () -> run(entry, args), "main").start();
            // After `exit`, its thread needs a moment to unwind, and no other is waited for.
            for (Thread running; (running = anyButDaemons(threads)) != null; ) {
                boolean isLastWait = hasExited;
                running.join(500);
                if (isLastWait && running.isAlive()) {
                    break;
                }
            }
        }
    }

    private static void run(Method entry, String[] args) {
        try {
            JudgeDriver.run(entry, args);
        } catch (Throwable thrown) {
            if (!hasExited) {
                status = 1;
                thrown.printStackTrace();
            }
        }
    }

    private static Thread anyButDaemons(ThreadGroup group) {
        Thread[] threads = new Thread[group.activeCount() + 8];
        for (int index = group.enumerate(threads) - 1; index >= 0; index--) {
            if (!threads[index].isDaemon()) {
                return threads[index];
            }
        }
        return null;
    }

    /** Stands in for `System.exit`. Whatever a `catch` or `finally` prints after it is lost. */
    public static synchronized void exit(int code) throws IOException {
        if (!hasExited) {
            status = code;
            hasExited = true;
            stdout.close();
        }
        throw new Error("the program has exited");
    }
}
