import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.Field;
import com.sun.jdi.Location;
import com.sun.jdi.Method;
import com.sun.jdi.ReferenceType;

/** The user's classes that have loaded so far, with their methods and source files. */
final class Classes {
    final List<Method> methods = new ArrayList<>();
    final Map<ReferenceType, List<Field>> statics = new LinkedHashMap<>();
    private final Map<ReferenceType, String> paths = new HashMap<>();
    private final List<Path> folders = new ArrayList<>();
    private final String sourceFile;

    /** sourceFile is the one that java was given, or empty. */
    Classes(String classPath, String sourceFile) {
        this.sourceFile = sourceFile;
        for (String entry : (classPath + File.pathSeparator + ".").split(File.pathSeparator)) {
            for (String near : List.of("", "..", "src", "../src", "src/main/java")) {
                folders.add(Path.of(entry.replace("*", ""), near));
            }
        }
    }

    List<Channel.Watch> announce(ReferenceType type, Channel channel) throws IOException, AbsentInformationException {
        paths.put(type, find(type));
        List<Field> fields = new ArrayList<>(type.fields());
        fields.removeIf(field -> !field.isStatic() || field.isSynthetic() || field.isEnumConstant());
        statics.put(type, fields);
        List<String> functions = new ArrayList<>();
        for (Method method : type.methods()) {
            if (!method.isAbstract() && !method.isNative() && !method.isBridge() && !method.name().startsWith("<")) {
                IntSummaryStatistics lines = method.allLineLocations().stream().mapToInt(Location::lineNumber).summaryStatistics();
                functions.add(Channel.object("name", Channel.quote(method.name()), "first", lines.getMin(), "last", lines.getMax()));
                methods.add(method);
            }
        }
        return channel.announce(paths.get(type), functions);
    }

    /** A class knows its file's name and package, but not its folder. */
    private String find(ReferenceType type) throws AbsentInformationException {
        String name = type.sourceName();
        if (!sourceFile.isEmpty() && Path.of(sourceFile).endsWith(name)) {
            return sourceFile;
        }
        for (String relative : List.of(type.sourcePaths(null).get(0), name)) {
            for (Path folder : folders) {
                if (Files.isRegularFile(folder.resolve(relative))) {
                    return folder.resolve(relative).normalize().toString();
                }
            }
        }
        return name;
    }

    boolean holds(Location place) {
        return paths.containsKey(place.declaringType());
    }

    String site(Location place) {
        return Channel.object("path", Channel.quote(paths.get(place.declaringType())),
            "function", Channel.quote(place.method().name()), "line", Math.max(0, place.lineNumber()));
    }
}
