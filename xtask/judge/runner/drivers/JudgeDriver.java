import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Calls main, or solution with each line of stdin, in whichever class has it. */
public final class JudgeDriver {
    private JudgeDriver() {}

    /** Takes the method, the class to look in first, the folder or jar, and the program's arguments. */
    public static void main(String[] args) throws Throwable {
        Method entry = find(args[0], classNames(new File(args[2]), args[1]), JudgeDriver.class.getClassLoader());
        run(entry, Arrays.copyOfRange(args, 3, args.length));
    }

    static void run(Method entry, String[] args) throws Throwable {
        try {
            if (entry.getName().equals("main")) {
                Object instance = Modifier.isStatic(entry.getModifiers()) ? null : create(entry.getDeclaringClass());
                entry.invoke(instance, entry.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
            } else {
                callEach(entry);
            }
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    private static void callEach(Method solution) throws Exception {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream out = System.out;
        for (String line; (line = input.readLine()) != null; ) {
            Object[] arguments = JudgeValues.arguments(line, solution.getGenericParameterTypes());
            boolean isStatic = Modifier.isStatic(solution.getModifiers());
            Object result = solution.invoke(isStatic ? null : create(solution.getDeclaringClass()), arguments);
            out.println("#returned#" + JudgeValues.written(result));
        }
    }

    /** An inner class needs an instance of the class around it. */
    private static Object create(Class<?> type) throws Exception {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(create(outer)) : constructor.newInstance();
    }

    static Method find(String name, List<String> classes, ClassLoader loader) throws Exception {
        for (String candidate : classes) {
            Method best = null;
            for (Method method : Class.forName(candidate, false, loader).getDeclaredMethods()) {
                boolean fits = method.getName().equals(name) && (canStart(method) || !name.equals("main"));
                if (fits && (best == null || rank(method) < rank(best))) {
                    best = method;
                }
            }
            if (best != null) {
                best.setAccessible(true);
                return best;
            }
        }
        throw new NoSuchMethodException("no class has a method " + name);
    }

    /** From Java 25 on, `main` need not be static or take arguments. */
    private static boolean canStart(Method main) {
        boolean takesArguments = Arrays.equals(main.getParameterTypes(), new Class<?>[] {String[].class});
        if (Double.parseDouble(System.getProperty("java.specification.version")) < 25) {
            return takesArguments && Modifier.isStatic(main.getModifiers());
        }
        return (takesArguments || main.getParameterCount() == 0) && !Modifier.isPrivate(main.getModifiers());
    }

    /** A helper of the same name is hidden, or takes more parameters. A `main` with arguments comes first. */
    private static int rank(Method method) {
        if (method.getName().equals("main")) {
            return -method.getParameterCount();
        }
        return (Modifier.isPublic(method.getModifiers()) ? 0 : 1000) + method.getParameterCount();
    }

    static List<String> classNames(File root, String first) throws IOException {
        List<String> paths = new ArrayList<>();
        if (root.isDirectory()) {
            addFiles(root, "", paths);
        } else {
            try (ZipFile jar = new ZipFile(root)) {
                for (ZipEntry entry : Collections.list(jar.entries())) {
                    paths.add(entry.getName());
                }
            }
        }
        List<String> names = new ArrayList<>();
        for (String path : paths) {
            if (path.endsWith(".class") && !path.startsWith("kotlin/") && !path.startsWith("META-INF/")) {
                String name = path.substring(0, path.length() - ".class".length()).replace('/', '.');
                names.add(name.equals(first) || name.endsWith("." + first) ? 0 : names.size(), name);
            }
        }
        return names;
    }

    private static void addFiles(File folder, String prefix, List<String> paths) {
        File[] files = folder.listFiles();
        Arrays.sort(files);
        for (File file : files) {
            if (file.isDirectory()) {
                addFiles(file, prefix + file.getName() + "/", paths);
            } else {
                paths.add(prefix + file.getName());
            }
        }
    }
}
