import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The connection to tiletree. The messages are described in solver/probe/wire.go. */
final class Channel {
    /** What tiletree wants to know of one function. */
    static final class Watch {
        int function;
        List<String> lines;
        List<String> loopVariables;
        boolean effects;
    }

    // The JDK has no reader of JSON, and this is the only shape that tiletree sends.
    private static final Pattern WATCH =
        Pattern.compile("\"function\":(\\d+),\"lines\":\\[(.*?)],\"loopVariables\":\\[(.*?)],\"effects\":(\\w+)");

    private static final Pattern STEPS = Pattern.compile("\"steps\":\\[(.*?)]");

    /** The counts of calls and returns at which steps start or stop. */
    final List<Integer> steps = new ArrayList<>();
    private final Socket socket;
    private final BufferedReader replies;
    private final Map<String, String> lastValues = new HashMap<>();
    private StringJoiner variables = new StringJoiner(",");

    Channel(String portAndPassword) throws IOException {
        String[] words = portAndPassword.split(" ");
        socket = new Socket("127.0.0.1", Integer.parseInt(words[0]));
        socket.setTcpNoDelay(true);
        replies = new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
        write(words[1]);
    }

    /** Adds a variable to the next message. */
    void add(String scope, String name, String value) {
        String key = "{\"scope\":\"" + scope + "\",\"name\":" + quote(name);
        variables.add(value.equals(lastValues.put(key, value)) ? key + "}" : key + ",\"value\":" + value + "}");
    }

    /** Sends a message whose fields are names, each followed by its value as JSON. */
    void send(String kind, Object... fields) throws IOException {
        write("{\"kind\":\"" + kind + "\",\"variables\":[" + variables + "]," + object(fields).substring(1));
        variables = new StringJoiner(",");
    }

    /** Describes a class's methods, and waits to be told which of all so far to watch. */
    List<Watch> announce(String path, List<String> functions) throws IOException {
        send("source", "path", quote(path), "functions", functions);
        List<Watch> watches = new ArrayList<>();
        String reply = String.valueOf(replies.readLine());
        Matcher counts = STEPS.matcher(reply);
        if (steps.isEmpty() && counts.find()) {
            items(counts.group(1)).forEach(count -> steps.add(Integer.valueOf(count)));
        }
        for (Matcher found = WATCH.matcher(reply); found.find();) {
            Watch watch = new Watch();
            watch.function = Integer.parseInt(found.group(1));
            watch.lines = items(found.group(2));
            watch.loopVariables = items(found.group(3));
            watch.effects = Boolean.parseBoolean(found.group(4));
            watches.add(watch);
        }
        return watches;
    }

    private static List<String> items(String list) {
        return list.isEmpty() ? List.of() : List.of(list.replace("\"", "").split(","));
    }

    private void write(String line) throws IOException {
        socket.getOutputStream().write((line + "\n").getBytes(StandardCharsets.UTF_8));
    }

    static String object(Object... fields) {
        StringJoiner members = new StringJoiner(",", "{", "}");
        for (int i = 0; i < fields.length; i += 2) {
            members.add("\"" + fields[i] + "\":" + fields[i + 1]);
        }
        return members.toString();
    }

    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            quoted.append(c < ' ' ? String.format("\\u%04x", (int) c) : c == '"' || c == '\\' ? "\\" + c : c);
        }
        return quoted.append('"').toString();
    }
}
