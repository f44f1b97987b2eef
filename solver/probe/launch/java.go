package launch

import (
	"context"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
)

var javaName = regexp.MustCompile(`(?i)^java(\.exe)?$`)

func buildJava(ctx context.Context, source, folder string, purpose Purpose) ([]string, error) {
	if _, err := exec.LookPath("java"); err != nil {
		return nil, &probe.Unwatchable{Cause: probe.NoJDK, Command: []string{source}}
	}
	if purpose == ForWatching {
		return []string{"java", source}, nil // the probe compiles it
	}
	if err := unpackProbes(folder); err != nil {
		return nil, err
	}
	mainClass, err := compile(ctx, source, launcher("java", folder, "build", source)...)
	if err != nil && javaLacks(err.Error()) != "" {
		err = &probe.Unwatchable{Cause: probe.NoJDK, Command: []string{source}}
	}
	return []string{"java", "-cp", filepath.Join(folder, "program"), strings.TrimSpace(mainClass)}, err
}

func runsJava(command []string, _ string) bool {
	return javaName.MatchString(filepath.Base(command[0]))
}

func underJava(command []string, _, folder string) ([]string, error) {
	return launcher(command[0], folder, "watch", command[1:]...), nil
}

// launcher returns the command that has Launcher.java do a job. It is short-lived, so it ends sooner without the optimising compiler.
func launcher(java, folder, job string, arguments ...string) []string {
	return slices.Concat([]string{java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", filepath.Join(folder, "Launcher.java"), job, folder}, arguments)
}

func javaLacks(stderr string) probe.Cause {
	if strings.Contains(stderr, "jdk.") || strings.Contains(stderr, "Launcher.java") {
		return probe.NoJDK
	}
	return ""
}
