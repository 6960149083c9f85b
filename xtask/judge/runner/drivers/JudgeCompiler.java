import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Runs javac for each line of stdin, which has a folder and javac's arguments between tabs. It
 * writes javac's words to compiler.log in that folder, and replies with its status.
 */
public final class JudgeCompiler {
    private JudgeCompiler() {}

    public static void main(String[] args) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String request; (request = requests.readLine()) != null; ) {
            String[] fields = request.split("\t");
            ByteArrayOutputStream said = new ByteArrayOutputStream();
            int status = javac.run(null, said, said, arguments(fields));
            String log = said.toString().replace(fields[0] + File.separator, "");
            Files.write(Paths.get(fields[0], "compiler.log"), log.getBytes(StandardCharsets.UTF_8));
            System.out.println("#reply#" + status);
        }
    }

    /** This JVM has started already, and cannot move into the folder. */
    private static String[] arguments(String[] fields) {
        List<String> arguments = new ArrayList<>();
        for (int index = 1; index < fields.length; index++) {
            String argument = fields[index];
            if (argument.equals(".") || argument.endsWith(".java")) {
                arguments.add(fields[0] + File.separator + argument);
            } else if (!argument.startsWith("-J")) {
                arguments.add(argument);
            }
        }
        return arguments.toArray(new String[0]);
    }
}
