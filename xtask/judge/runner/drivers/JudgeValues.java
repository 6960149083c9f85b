import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** Reads JSON as the types that a method declares, and writes results as JSON. */
final class JudgeValues {
    private final String text;
    private int at = 1;

    private JudgeValues(String text) {
        this.text = text;
    }

    static Object[] arguments(String list, Type[] types) {
        JudgeValues reader = new JudgeValues(list);
        Object[] arguments = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            arguments[index] = reader.read(types[index]);
        }
        reader.need(reader.take(']'), "no more arguments");
        return arguments;
    }

    private Object read(Type type) {
        if (type instanceof WildcardType) {
            return read(((WildcardType) type).getUpperBounds()[0]);
        }
        if (type instanceof ParameterizedType) {
            return list(((ParameterizedType) type).getActualTypeArguments()[0]);
        }
        if (type instanceof GenericArrayType) {
            Type item = ((GenericArrayType) type).getGenericComponentType();
            return array(list(item), (Class<?>) ((ParameterizedType) item).getRawType());
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isArray()) {
            return array(list(plain.getComponentType()), plain.getComponentType());
        }
        switch (plain.getSimpleName()) {
            case "String": return string();
            case "char": case "Character": return string().charAt(0);
            case "boolean": case "Boolean": return Boolean.valueOf(word("tf", "true or false"));
            case "int": case "Integer": return Integer.valueOf(number());
            case "long": case "Long": return Long.valueOf(number());
            case "float": case "Float": return Float.valueOf(number());
            default: return Double.valueOf(number());
        }
    }

    private List<Object> list(Type item) {
        need(take('['), "a list");
        List<Object> items = new ArrayList<>();
        while (!take(']')) {
            items.add(read(item));
        }
        return items;
    }

    private static Object array(List<Object> items, Class<?> type) {
        Object array = Array.newInstance(type, items.size());
        for (int index = 0; index < items.size(); index++) {
            Array.set(array, index, items.get(index));
        }
        return array;
    }

    private String string() {
        need(take('"'), "a string");
        StringBuilder string = new StringBuilder();
        for (char next; (next = text.charAt(at++)) != '"'; string.append(next)) {
            if (next == '\\') {
                next = text.charAt(at++);
                if (next == 'u') {
                    next = (char) Integer.parseInt(text.substring(at, at += 4), 16);
                } else if ("nrtbf".indexOf(next) >= 0) {
                    next = "\n\r\t\b\f".charAt("nrtbf".indexOf(next));
                }
            }
        }
        return string.toString();
    }

    private String number() {
        return word("-0123456789", "a number");
    }

    private String word(String firsts, String what) {
        take('+');
        need(firsts.indexOf(text.charAt(at)) >= 0, what);
        int start = at;
        while (",]".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return text.substring(start, at);
    }

    private boolean take(char wanted) {
        while (text.charAt(at) == ' ' || text.charAt(at) == ',') {
            at++;
        }
        return text.charAt(at) == wanted && ++at > 0;
    }

    private void need(boolean isThere, String what) {
        if (!isThere) {
            String found = text.substring(at, Math.min(text.length(), at + 30));
            throw new IllegalArgumentException("the arguments do not fit solution: expected " + what + " at " + found);
        }
    }

    static String written(Object value) {
        if (value instanceof CharSequence || value instanceof Character) {
            return '"' + value.toString().replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
        }
        // A set is not a list.
        StringJoiner items = value instanceof Set ? new StringJoiner(", ", "{", "}") : new StringJoiner(", ", "[", "]");
        if (value instanceof Iterable) {
            for (Object item : (Iterable<?>) value) {
                items.add(written(item));
            }
        } else if (value != null && value.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(value); index++) {
                items.add(written(Array.get(value, index)));
            }
        } else {
            return String.valueOf(value);
        }
        return items.toString();
    }
}
