import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import com.sun.jdi.ArrayReference;
import com.sun.jdi.CharValue;
import com.sun.jdi.Field;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.PrimitiveValue;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StringReference;
import com.sun.jdi.Value;

/** Copies one Java value as JSON. It only reads fields, and never calls a method of the program. */
final class Values {
    // The same limits as in channel.py.
    private static final String MORE = "\"\u2026\"";
    private static final int MAX_CELLS = 5000;
    private static final int MAX_FLAT = 1000;
    private static final int MAX_ITEMS = 64;
    private static final int MAX_NESTING = 6;
    private static final int MAX_TEXT = 200;

    // Each read is a round trip to the program, so what cannot change is remembered.
    private static final Map<ReferenceType, List<Field>> FIELDS = new HashMap<>();
    private static final Map<ObjectReference, String> IMMUTABLE = new HashMap<>();

    private final Deque<ObjectReference> inside = new ArrayDeque<>();
    private int cells = MAX_CELLS;

    static String encode(Value value) {
        return new Values().copy(value);
    }

    static Map<String, Value> fieldsOf(ObjectReference object) {
        List<Field> fields = FIELDS.computeIfAbsent(object.referenceType(), type -> {
            List<Field> own = new ArrayList<>(type.allFields());
            own.removeIf(field -> field.isStatic() || field.name().startsWith("this$"));
            return own;
        });
        Map<Field, Value> values = object.getValues(fields);
        Map<String, Value> named = new LinkedHashMap<>();
        fields.forEach(field -> named.putIfAbsent(field.name().replace("val$", ""), values.get(field)));
        return named;
    }

    private String copy(Value value) {
        cells--;
        if (value instanceof CharValue) {
            char letter = ((CharValue) value).value();
            return letter == 0 ? "0" : text(String.valueOf(letter));
        }
        if (!(value instanceof ObjectReference)) {
            String plain = String.valueOf(value);
            return plain.equals("NaN") ? "\"nan\"" : plain.endsWith("Infinity") ? text(plain.replace("Infinity", "inf")) : plain;
        }
        ObjectReference object = (ObjectReference) value;
        if (object instanceof StringReference) {
            return text(((StringReference) object).value());
        }
        if (IMMUTABLE.containsKey(object)) {
            return IMMUTABLE.get(object);
        }
        if (inside.size() == MAX_NESTING || inside.contains(object)) {
            return MORE;
        }
        inside.push(object);
        String copied = object instanceof ArrayReference ? list(slice(object, 0, Integer.MAX_VALUE)) : copyObject(object);
        inside.pop();
        return copied;
    }

    private String copyObject(ObjectReference object) {
        String type = object.referenceType().name();
        if (type.matches("java\\.(io|util\\.Scanner|util\\.Random|util\\.StringTokenizer).*|.*\\$\\$Lambda.*")) {
            return text("<" + type.replaceAll(".*[.$]|/.*", "") + ">");
        }
        Map<String, Value> fields = fieldsOf(object);
        if (type.matches("java\\.lang\\.(Integer|Long|Short|Byte|Character|Boolean|Double|Float)") || fields.containsKey("ordinal")) {
            IMMUTABLE.put(object, copy(fields.get(fields.containsKey("ordinal") ? "name" : "value")));
            return IMMUTABLE.get(object);
        }
        if (type.startsWith("java.")) {
            return copyStandard(type.replaceAll(".*\\.", ""), fields);
        }
        StringJoiner members = new StringJoiner(",", "{", "}");
        fields.forEach((name, field) -> members.add(Channel.quote(name) + ":" + (cells > 0 ? copy(field) : MORE)));
        return members.toString();
    }

    private String copyStandard(String type, Map<String, Value> fields) {
        switch (type) {
            case "ArrayList": case "Vector": case "Stack":
                return list(slice(fields.get("elementData"), 0, number(fields.getOrDefault("size", fields.get("elementCount")))));
            case "PriorityQueue":
                return list(slice(fields.get("queue"), 0, number(fields.get("size"))));
            case "Arrays$ArrayList": case "ImmutableCollections$ListN":
                return list(slice(fields.getOrDefault("a", fields.get("elements")), 0, Integer.MAX_VALUE));
            case "ArrayDeque":
                int head = number(fields.get("head"));
                int tail = number(fields.get("tail"));
                List<Value> items = slice(fields.get("elements"), head, head <= tail ? tail : Integer.MAX_VALUE);
                items.addAll(slice(fields.get("elements"), 0, head <= tail ? 0 : tail));
                return list(items);
            case "LinkedList":
                return list(column(follow(fields.get("first"), "next", new ArrayList<>()), "item"));
            case "HashSet": case "LinkedHashSet": case "TreeSet":
                return list(column(entries(fieldsOf((ObjectReference) fields.getOrDefault("map", fields.get("m")))), "key"));
            case "HashMap": case "LinkedHashMap": case "TreeMap":
                return map(entries(fields));
            case "StringBuilder": case "StringBuffer":
                return builtText(fields);
            default:
                return text("<" + type + ">");
        }
    }

    private String list(List<Value> items) {
        boolean flat = inside.size() == 1 && !items.isEmpty() && items.get(0) instanceof PrimitiveValue;
        StringJoiner copied = new StringJoiner(",", "[", "]");
        for (int i = 0; i < items.size(); i++) {
            if (i == (flat ? MAX_FLAT : MAX_ITEMS) || cells <= 0) {
                return copied.add(MORE).toString();
            }
            copied.add(copy(items.get(i)));
        }
        return copied.toString();
    }

    private String map(List<Map<String, Value>> entries) {
        StringJoiner members = new StringJoiner(",", "{", "}");
        for (int i = 0; i < entries.size(); i++) {
            if (i == MAX_ITEMS || cells <= 0) {
                return members.add(MORE + ":" + MORE).toString();
            }
            String key = copy(entries.get(i).get("key"));
            members.add((key.startsWith("\"") ? key : Channel.quote(key)) + ":" + copy(entries.get(i).get("value")));
        }
        return members.toString();
    }

    /** Gives the fields of a map's entries, in the map's own order. */
    private static List<Map<String, Value>> entries(Map<String, Value> map) {
        List<Map<String, Value>> entries = new ArrayList<>();
        if (map.containsKey("head")) {
            return follow(map.get("head"), "after", entries);
        }
        slice(map.get("table"), 0, Integer.MAX_VALUE).forEach(bucket -> follow(bucket, "next", entries));
        inOrder(map.get("root"), entries);
        return entries;
    }

    private static List<Map<String, Value>> follow(Value first, String link, List<Map<String, Value>> nodes) {
        for (Value node = first; node != null && nodes.size() <= MAX_ITEMS; node = nodes.get(nodes.size() - 1).get(link)) {
            nodes.add(fieldsOf((ObjectReference) node));
        }
        return nodes;
    }

    private static void inOrder(Value root, List<Map<String, Value>> entries) {
        if (root != null && entries.size() <= MAX_ITEMS) {
            Map<String, Value> entry = fieldsOf((ObjectReference) root);
            inOrder(entry.get("left"), entries);
            entries.add(entry);
            inOrder(entry.get("right"), entries);
        }
    }

    private static List<Value> column(List<Map<String, Value>> nodes, String name) {
        List<Value> values = new ArrayList<>();
        nodes.forEach(node -> values.add(node.get(name)));
        return values;
    }

    private static List<Value> slice(Value array, int from, int to) {
        int count = array == null ? 0 : Math.min(Math.min(to, ((ArrayReference) array).length()) - from, MAX_FLAT + 1);
        return new ArrayList<>(count > 0 ? ((ArrayReference) array).getValues(from, count) : List.of());
    }

    private static String builtText(Map<String, Value> builder) {
        int coder = number(builder.get("coder")); // 0 for one byte a character, 1 for two
        List<Value> units = slice(builder.get("value"), 0, Math.min(number(builder.get("count")), MAX_TEXT + 1) << coder);
        byte[] bytes = new byte[units.size()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) number(units.get(i));
        }
        return text(new String(bytes, coder == 0 ? StandardCharsets.ISO_8859_1 : StandardCharsets.UTF_16LE));
    }

    private static int number(Value value) {
        return ((PrimitiveValue) value).intValue();
    }

    static String text(String text) {
        return Channel.quote(text.length() <= MAX_TEXT ? text : text.substring(0, MAX_TEXT) + "\u2026");
    }
}
