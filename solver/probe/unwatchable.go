package probe

import "github.com/tiletree/tiletree/trace/phrase"

// A Cause is a reason why a program cannot be watched.
type Cause string

// The causes. A probe that refuses a program sends one of their texts.
const (
	OtherLanguage   Cause = "language"
	OldPython       Cause = "python"
	NoGDB           Cause = "gdb"
	OnMacOS         Cause = "macos"
	noDebugInfo     Cause = "debug-info"
	noPtrace        Cause = "ptrace"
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

func (u *Unwatchable) Error() string { return u.Unwrap().Error() }

// Unwrap returns the message as an error that can be translated.
func (u *Unwatchable) Unwrap() error {
	name := u.Command[0]
	switch u.Cause {
	case OtherLanguage:
		return phrase.Errorf("cannot watch %s: give a Python, C, C++ or Java source file, python3 FILE.py, java CLASS, or the path of a "+
			"compiled program, as in ./mine; a program in any other language can print its own trace, one line a node (see docs/recording.md)", name)
	case OldPython:
		return phrase.Errorf("cannot watch a program under %s: it takes Python 3.8 or later", name)
	case NoGDB:
		return phrase.Errorf("watching a C or C++ program takes gdb, built with Python: on Debian, Ubuntu or WSL run sudo apt install gdb")
	case OnMacOS:
		return phrase.Errorf("watching a C or C++ program takes gdb, which cannot debug programs on Apple silicon: " +
			"on a Mac, run tiletree in a Linux container or virtual machine")
	case noDebugInfo:
		return phrase.Errorf("%s has no debugging information for C or C++: give its source file in its place, or compile it again with -g -O0", name)
	case noPtrace:
		return phrase.Errorf("gdb cannot start the program: in a container, allow it with docker run --cap-add=SYS_PTRACE")
	case NoJDK:
		return phrase.Errorf("building or watching a Java program takes a JDK, version 11 or later: " +
			"on Debian, Ubuntu or WSL run sudo apt install default-jdk-headless, and on macOS brew install --cask temurin")
	case NoJavaDebugInfo:
		return phrase.Errorf("the classes have no debugging information: give the source file in place of the command, or compile them again with javac -g")
	}
	return phrase.Errorf("%s ended before the program could be watched: %s", name, u.Output)
}
