import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Loads a program's classes anew, so that every static field starts over. */
final class JudgeLoader extends ClassLoader {
    private static final Map<String, byte[]> FILES = new ConcurrentHashMap<>();
    /** The size of a constant by its tag. Text, tag 1, says its own. */
    private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private final List<String> own;

    JudgeLoader(List<String> own) {
        super(JudgeLoader.class.getClassLoader());
        this.own = own;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        // Kotlin's `readLine` keeps a buffer in a static field.
        if (!own.contains(name) && !name.startsWith("kotlin.io.")) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        if (!FILES.containsKey(name)) {
            try (InputStream file = getResourceAsStream(name.replace('.', '/') + ".class")) {
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                byte[] buffer = new byte[8192];
                for (int count; (count = file.read(buffer)) > 0; ) {
                    bytes.write(buffer, 0, count);
                }
                FILES.put(name, withOurExit(bytes.toByteArray()));
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
        }
        byte[] bytes = FILES.get(name);
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** Points each call of `System.exit` at `JudgeWarm.exit`, by way of two more constants. */
    private static byte[] withOurExit(byte[] file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int count = bytes.getChar(8);
        int[] starts = new int[count];
        List<Integer> methods = new ArrayList<>();
        int end = 10;
        for (int index = 1; index < count; index++) {
            int tag = file[end];
            starts[index] = ++end;
            if (tag == 10) {
                methods.add(end);
            }
            end += tag == 1 ? 2 + bytes.getChar(end) : SIZES[tag];
            // A long or a double takes two numbers.
            index += tag == 5 || tag == 6 ? 1 : 0;
        }
        for (int method : methods) {
            boolean isSystem = nameAt(bytes, starts, method).equals("java/lang/System");
            if (isSystem && nameAt(bytes, starts, method + 2).equals("exit")) {
                bytes.putChar(method, (char) (count + 1));
            }
        }
        bytes.putChar(8, (char) (count + 2));

        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(file, 0, end);
        out.write(1);
        out.writeUTF("JudgeWarm");
        out.write(7);
        out.writeShort(count);
        out.write(file, end, file.length - end);
        return patched.toByteArray();
    }

    /** The name of the class or member whose number stands at `place`. */
    private static String nameAt(ByteBuffer bytes, int[] starts, int place) {
        int text = starts[bytes.getChar(starts[bytes.getChar(place)])];
        return new String(bytes.array(), text + 2, bytes.getChar(text), StandardCharsets.UTF_8);
    }
}
