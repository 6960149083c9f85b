import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Calls main, or feeds stdin to solution(m, n, board), in whichever class has it. */
public final class JudgeDriver {
    private JudgeDriver() {}

    /** Takes the name of the method to call, and that of the class to look in first. */
    public static void main(String[] args) throws Throwable {
        try {
            if (args[0].equals("main")) {
                find(args, String[].class).invoke(null, (Object) new String[0]);
            } else {
                callSolution(find(args, int.class, int.class, String[].class));
            }
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    private static void callSolution(Method solution) throws Exception {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        String[] size = input.readLine().split(" ");
        String[] board = new String[Integer.parseInt(size[0])];
        for (int row = 0; row < board.length; row++) {
            board[row] = input.readLine();
        }
        Constructor<?> constructor = solution.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        int cols = Integer.parseInt(size[1]);
        Object answer = solution.invoke(constructor.newInstance(), board.length, cols, board);
        System.out.println("RETURN_MARK".concat(String.valueOf(answer)));
    }

    private static Method find(String[] args, Class<?>... parameters) throws Exception {
        List<String> names = new ArrayList<>();
        addClasses(new File("classes"), "", args[1], names);
        names.remove("JudgeDriver");
        for (String name : names) {
            Class<?> candidate = Class.forName(name, false, JudgeDriver.class.getClassLoader());
            for (Method method : candidate.getDeclaredMethods()) {
                if (method.getName().equals(args[0])
                        && Arrays.equals(method.getParameterTypes(), parameters)) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        throw new NoSuchMethodException("no class has " + args[0] + Arrays.toString(parameters));
    }

    private static void addClasses(File folder, String prefix, String first, List<String> names) {
        File[] files = folder.listFiles();
        Arrays.sort(files);
        for (File file : files) {
            String name = file.getName().replace(".class", "");
            if (file.isDirectory()) {
                addClasses(file, prefix.concat(name).concat("."), first, names);
            } else {
                names.add(name.equals(first) ? 0 : names.size(), prefix.concat(name));
            }
        }
    }
}
