package probe

import (
	"fmt"
	"path/filepath"
	"strings"
)

// A Cause is a reason why a program cannot be watched.
type Cause string

// The causes.
const (
	OtherLanguage   Cause = "language"
	OldPython       Cause = "python"
	NoGDB           Cause = "gdb"
	NoDebugInfo     Cause = "debug-info"
	NoPtrace        Cause = "ptrace"
	NoJDK           Cause = "jdk"
	NoJavaDebugInfo Cause = "java-debug-info"
	NotStarted      Cause = "start"
)

// An Unwatchable is the error for a program that no probe can watch. Its text gives the remedy.
type Unwatchable struct {
	Cause   Cause
	Command []string
	Output  string // with NotStarted, what was printed
}

func (u *Unwatchable) Error() string {
	name := u.Command[0]
	switch u.Cause {
	case OtherLanguage:
		return fmt.Sprintf("cannot watch %s: give python3 FILE.py, java CLASS, or the path of a compiled C or C++ program, as in ./mine; "+
			"a program in any other language can print its own trace, one line a node (see docs/recording.md)", name)
	case OldPython:
		return fmt.Sprintf("cannot watch a program under %s: it takes Python 3.8 or later", name)
	case NoGDB:
		return "watching a C or C++ program takes gdb, built with Python: on Debian, Ubuntu or WSL run sudo apt install gdb"
	case NoDebugInfo:
		return fmt.Sprintf("%s has no debugging information for C or C++: compile it again, as in g++ -g -O0 %s.cpp -o %[1]s (gcc for C)",
			name, strings.TrimSuffix(filepath.Base(name), ".exe"))
	case NoPtrace:
		return fmt.Sprintf("gdb cannot start %s: in a container, allow it with docker run --cap-add=SYS_PTRACE", name)
	case NoJDK:
		return "watching a Java program takes a JDK, version 11 or later: on Debian, Ubuntu or WSL run sudo apt install default-jdk-headless"
	case NoJavaDebugInfo:
		return "the classes have no debugging information: compile them again, as in javac -g Main.java, or give java Main.java"
	}
	return fmt.Sprintf("%s ended before the program could be watched: %s", name, u.Output)
}
