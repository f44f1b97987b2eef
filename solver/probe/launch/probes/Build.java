import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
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
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;

/**
 * Compiles a source file as java would to run it, and prints the name of its main class.
 * Usage: java Build.java FILE JAVAC-OPTIONS...
 *
 * <p>java itself leaves out the names of variables, and javac wants a public class to be named after its file.
 */
final class Build {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();

    public static void main(String[] args) throws IOException {
        Path path = Path.of(args[0]);
        List<JavaFileObject> program = List.of(source(path));
        List<String> options = new ArrayList<>(List.of(args).subList(1, args.length));
        options.addAll(List.of("-g", "-proc:none", "-nowarn", "-encoding", "UTF-8"));
        CompilationUnitTree file = task(Writer.nullWriter(), options, program, "").parse().iterator().next();
        String inPackage = file.getPackageName() == null ? "" : file.getPackageName() + ".";

        // From 22 on, java looks among the file's siblings. Before that, one of them must not hide a class of the library.
        boolean done = Runtime.version().feature() < 22 && task(Writer.nullWriter(), options, program, "").call();
        StringWriter errors = new StringWriter();
        if (!done && !task(errors, options, program, rootOf(path, inPackage).toString()).call()) {
            System.err.print(errors);
            System.exit(1);
        }
        System.out.println(inPackage + mainClass(file, path.getFileName().toString().replaceFirst("[.][^.]*$", "")));
    }

    private static JavacTask task(Writer errors, List<String> options, List<JavaFileObject> program, String siblings) {
        List<String> all = new ArrayList<>(options);
        all.addAll(List.of("-sourcepath", siblings));
        return (JavacTask) COMPILER.getTask(errors, null, null, all, null, program);
    }

    /** Returns the folder that holds the folders of a file's package, or the file's own if it lies elsewhere. */
    private static Path rootOf(Path file, String inPackage) {
        Path folder = file.toAbsolutePath().normalize().getParent();
        Path packages = Path.of("", inPackage.split("[.]"));
        return !inPackage.isEmpty() && folder.endsWith(packages)
            ? folder.resolve("../".repeat(packages.getNameCount())).normalize() : folder;
    }

    /** Returns the first class if it has a main method, else the one named after the file, else any that has one. */
    private static String mainClass(CompilationUnitTree file, String fileName) {
        List<String> all = new ArrayList<>();
        List<String> runnable = new ArrayList<>();
        for (Tree declared : file.getTypeDecls()) {
            if (declared instanceof ClassTree) {
                ClassTree type = (ClassTree) declared;
                all.add(type.getSimpleName().toString());
                if (type.getMembers().stream().anyMatch(m -> m instanceof MethodTree && ((MethodTree) m).getName().contentEquals("main"))) {
                    runnable.add(type.getSimpleName().toString());
                }
            }
        }
        if (runnable.isEmpty()) {
            return all.isEmpty() || all.contains(fileName) ? fileName : all.get(0); // it may inherit one
        }
        return runnable.contains(fileName) && !runnable.contains(all.get(0)) ? fileName : runnable.get(0);
    }

    private static JavaFileObject source(Path path) throws IOException {
        String text = new String(Files.readAllBytes(path), StandardCharsets.UTF_8).replaceFirst("^\uFEFF", "");
        return new SimpleJavaFileObject(path.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) {
                return text;
            }

            @Override
            public String getName() {
                return path.toString();
            }

            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
    }
}
