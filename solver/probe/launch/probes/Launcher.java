import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;

/**
 * Compiles the Java probe and starts it. Usage: java Launcher.java FOLDER JAVA-ARGUMENTS...
 *
 * <p>A program given as a source file is compiled here too, because java would leave out the names of its variables.
 */
final class Launcher {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();

    public static void main(String[] args) throws Exception {
        Path folder = Path.of(args[1]);
        if (args[0].equals("build")) {
            List<JavaFileObject> program = List.of(source(Path.of(args[2])));
            compile(program, "-d", Files.createDirectory(folder.resolve("program")).toString());
            System.out.println(firstClass(program));
            return;
        }
        List<JavaFileObject> probe = new ArrayList<>();
        for (String name : List.of("Probe", "Stepper", "Tracer", "Channel", "Classes", "Variables", "Values")) {
            probe.add(source(folder.resolve(name + ".java")));
        }
        // Joining strings inline spares a new JVM the generating of code for each join.
        compile(probe, "-XDstringConcat=inline", "-d", folder.toString());

        List<String> arguments = new ArrayList<>(List.of(args).subList(2, args.length));
        int main = 0;
        while (main < arguments.size() - 1 && arguments.get(main).startsWith("-")) {
            main += arguments.get(main).matches("-cp|-classpath|--class-path|-p|--module-path|--add-[a-z]+") ? 2 : 1;
        }
        String sourceFile = main < arguments.size() && arguments.get(main).endsWith(".java") ? arguments.get(main) : "";
        if (!sourceFile.isEmpty()) {
            if (!Files.isRegularFile(Path.of(sourceFile))) {
                System.err.println("there is no file " + sourceFile);
                System.exit(1);
            }
            String classes = Files.createDirectory(folder.resolve("program")).toString();
            List<JavaFileObject> program = List.of(source(Path.of(sourceFile)));
            compile(program, "-g", "-d", classes, "-cp", classPath(arguments.subList(0, main)));
            arguments.set(main, firstClass(program));
            arguments.addAll(main, List.of("-cp", classes + File.pathSeparator + classPath(arguments.subList(0, main))));
        }
        try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            Object status = loader.loadClass("Probe").getMethod("run", List.class, String.class, String.class)
                .invoke(null, arguments, classPath(arguments), sourceFile);
            System.exit((Integer) status);
        }
    }

    private static String classPath(List<String> arguments) {
        for (int i = arguments.size() - 2; i >= 0; i--) {
            if (arguments.get(i).matches("-cp|-classpath|--class-path")) {
                return arguments.get(i + 1);
            }
        }
        return System.getenv().getOrDefault("CLASSPATH", ".");
    }

    private static void compile(List<JavaFileObject> sources, String... options) {
        List<String> all = new ArrayList<>(List.of("-proc:none", "-implicit:none", "-nowarn"));
        all.addAll(List.of(options));
        if (!COMPILER.getTask(null, null, null, all, null, sources).call()) {
            System.exit(1);
        }
    }

    /** Gives the class that java runs from a source file. */
    private static String firstClass(List<JavaFileObject> program) throws IOException {
        JavacTask task = (JavacTask) COMPILER.getTask(null, null, null, null, null, program);
        CompilationUnitTree file = task.parse().iterator().next();
        String prefix = file.getPackageName() == null ? "" : file.getPackageName() + ".";
        return file.getTypeDecls().stream().filter(ClassTree.class::isInstance)
            .map(type -> prefix + ((ClassTree) type).getSimpleName()).findFirst().orElse("Main");
    }

    private static JavaFileObject source(Path path) throws IOException {
        byte[] bytes = Files.readAllBytes(path);
        String utf8 = new String(bytes, StandardCharsets.UTF_8);
        String text = utf8.contains("\uFFFD") ? new String(bytes, Charset.defaultCharset()) : utf8;
        return new SimpleJavaFileObject(path.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) {
                return text;
            }

            /** As under java, a public class need not be named after its file. */
            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
    }
}
