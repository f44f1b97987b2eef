package launch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/solver/probe/child"
	"github.com/tiletree/tiletree/solver/probe/internal/jvm"
)

var (
	javaName        = regexp.MustCompile(`(?i)^java(\.exe)?$`)
	classPathOption = regexp.MustCompile(`^(-cp|-classpath|--class-path)$`)
	takesValue      = regexp.MustCompile(`^(-cp|-classpath|--class-path|-p|--module-path|--add-[a-z]+|--source)$`)
)

// sourceOption carries the path of the file that classes were built from. Java takes it for a property, and ignores it.
const sourceOption = "-Dtiletree.source="

// noCounters keeps Java from making a file that is named after its process. A kill would leave that behind,
// and where containers share the folder, a clash prints a warning on standard output.
const noCounters = "-XX:-UsePerfData"

func runsJava(command []string, _ string) bool {
	return javaName.MatchString(filepath.Base(command[0]))
}

// buildJava builds for both purposes alike, since Java optimises only as it runs.
func buildJava(ctx context.Context, source, folder string, _ Purpose) ([]string, error) {
	if _, err := exec.LookPath("java"); err != nil {
		return nil, &probe.Unwatchable{Cause: probe.NoJDK, Command: []string{source}}
	}
	if err := unpackProbes(folder); err != nil {
		return nil, err
	}
	return compileJava(ctx, child.Command{Args: []string{"java", source}}, folder)
}

// compileJava turns a command that names a source file into one that names a class, and returns any other as it is.
// The probes' sources must be in folder.
func compileJava(ctx context.Context, program child.Command, folder string) ([]string, error) {
	args, at := program.Args, mainIndex(program.Args)
	if at >= len(args) || !strings.EqualFold(filepath.Ext(args[at]), ".java") && !slices.Contains(args[:at], "--source") {
		return args, nil
	}
	source := inFolder(program.Dir, args[at])
	if _, err := os.Stat(source); err != nil {
		return nil, missingFile(args[at])
	}
	classes, classPath, options := filepath.Join(folder, "classes"), classPathOf(program), slices.Clone(args[:at])
	// The compiler is short-lived, so it ends sooner unoptimised. Without a UTF-8 locale it cannot open a path in Hangul.
	build := child.Command{Dir: program.Dir, Env: []string{"LC_ALL=C.UTF-8"}, Args: []string{
		args[0], "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", noCounters,
		filepath.Join(folder, "Build.java"), args[at], "-d", classes, "-cp", classPath,
	}}
	if version := slices.Index(options, "--source"); version >= 0 {
		build.Args = append(build.Args, "--release", options[version+1])
		options = slices.Delete(options, version, version+2)
	}
	if slices.Contains(options, "--enable-preview") && slices.Contains(build.Args, "--release") {
		build.Args = append(build.Args, "--enable-preview")
	}
	mainClass, err := compile(ctx, args[at], build)
	if err != nil && (strings.Contains(err.Error(), "jdk.compiler") || strings.Contains(err.Error(), "Build.java")) {
		err = &probe.Unwatchable{Cause: probe.NoJDK, Command: args}
	}
	built := []string{sourceOption + source, "-cp", classes + string(os.PathListSeparator) + classPath, strings.TrimSpace(mainClass)}
	return slices.Concat(options, built, args[at+1:]), err
}

// mainIndex returns the index of the first word after java's options.
func mainIndex(args []string) int {
	at := 1
	for ; at < len(args) && strings.HasPrefix(args[at], "-"); at++ {
		if takesValue.MatchString(args[at]) {
			at++
		}
	}
	return min(at, len(args))
}

func classPathOf(program child.Command) string {
	classPath := os.Getenv("CLASSPATH")
	for _, setting := range program.Env {
		if value, found := strings.CutPrefix(setting, "CLASSPATH="); found {
			classPath = value
		}
	}
	for i := 1; i < mainIndex(program.Args); i++ {
		if classPathOption.MatchString(program.Args[i-1]) {
			classPath = program.Args[i]
		}
	}
	return cmp.Or(classPath, ".")
}

// underJava has the machine wait for a debugger, which the package jvm then is.
func underJava(ctx context.Context, s *setup) ([]string, error) {
	args, err := compileJava(ctx, s.program, s.folder)
	if err != nil {
		return nil, err
	}
	built := s.program
	built.Args = args
	s.converse = func(from io.Reader, to io.Writer, session *probe.Session) error {
		err := jvm.Follow(from, to, session, sourceFinder(built))
		if errors.Is(err, jvm.ErrNotJava) {
			return errStranger
		}
		return err
	}
	agent := fmt.Sprintf("-agentlib:jdwp=transport=dt_socket,suspend=y,address=127.0.0.1:%d", s.port)
	return slices.Concat(args[:1], []string{agent, noCounters}, args[1:]), nil
}

// sourceFinder returns the function that finds a class's source. A class knows its file's name and package, but not its folder.
func sourceFinder(program child.Command) func(relative string) string {
	var folders []string
	if at := slices.IndexFunc(program.Args, func(word string) bool { return strings.HasPrefix(word, sourceOption) }); at >= 0 {
		for folder := strings.TrimPrefix(program.Args[at], sourceOption); folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
			folders = append(folders, filepath.Dir(folder))
		}
	}
	for _, entry := range append(filepath.SplitList(classPathOf(program)), ".") {
		for _, near := range []string{"", "..", "src", "../src", "src/main/java"} {
			folders = append(folders, inFolder(program.Dir, filepath.Join(strings.TrimSuffix(entry, "*"), near)))
		}
	}
	return func(relative string) string {
		for _, folder := range folders {
			for _, name := range []string{relative, filepath.Base(relative)} {
				if file, err := os.Stat(filepath.Join(folder, name)); err == nil && file.Mode().IsRegular() {
					return filepath.Join(folder, name)
				}
			}
		}
		return filepath.Base(relative)
	}
}

func javaLacks(stderr string) probe.Cause {
	if strings.Contains(stderr, "agent library jdwp") {
		return probe.NoJDK
	}
	return ""
}
