package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/solver/check"
)

// Starting Python or Java for each of check's boards would take minutes. So all of a language's solutions go into
// one server, which reads "NUMBER/N/row/row...", runs that solution afresh, and prints its answer and its calls of dfs.
type solutionServer struct {
	file    string
	member  func(number int, source string) string
	frame   string // takes the members
	compile []string
	run     []string
}

var dfsStart = regexp.MustCompile(`(?m)(def|void) dfs\(.*$`)

var solutionServers = map[string]solutionServer{
	"python": {
		file: "server.py",
		member: func(_ int, source string) string {
			quoted, _ := json.Marshal(dfsStart.ReplaceAllString(source, "$0\n    calls.append(0)"))
			return string(quoted) + ","
		},
		frame: `import sys
solutions = [%s]
for request in sys.stdin:
    number, *lines = request.split("/")
    calls = []
    exec(solutions[int(number)], {"calls": calls, "input": iter(lines).__next__})
    print(len(calls), flush=True)`,
		run: []string{"python3", "server.py"},
	},
	"cpp": {
		file: "server.cpp",
		member: func(number int, source string) string {
			reset := "best = 0;"
			if strings.Contains(source, "> seen;") {
				reset += "seen.clear();"
			}
			includes, body, _ := strings.Cut(dfsStart.ReplaceAllString(source, "$0 calls++;"), "using namespace")
			return fmt.Sprintf("%snamespace s%d { using namespace%s\nbool added = add([] { %s main(); }); }\n",
				includes, number, strings.Replace(body, "int main", "void main", 1), reset)
		},
		frame: `#include <iostream>
#include <sstream>
long calls; int known; void (*solutions[99])();
bool add(void (*run)()) { solutions[known++] = run; return true; }
%s
int main() {
    for (std::string request; getline(std::cin, request); calls = 0) {
        for (char& c : request) if (c == '/') c = ' ';
        std::istringstream input(request);
        auto* requests = std::cin.rdbuf(input.rdbuf());
        int number; std::cin >> number;
        solutions[number]();
        std::cout << calls << std::endl;
        std::cin.rdbuf(requests);
    }
}`,
		compile: []string{"g++", "-std=c++11", "-Wall", "-Wextra", "-Werror", "-o", "server", "server.cpp"},
		run:     []string{"./server"},
	},
	"java": {
		file: "Server.java",
		member: func(number int, source string) string {
			reset := "best = 0;"
			if strings.Contains(source, "> seen =") {
				reset += "seen.clear();"
			}
			_, body, _ := strings.Cut(dfsStart.ReplaceAllString(source, "$0 calls++;"), "public class Main {")
			return fmt.Sprintf("static class S%d { static void run() { %s main(null); } %s\nstatic { solutions.add(S%[1]d::run); }\n", number, reset, body)
		},
		frame: `import java.util.*;
public class Server {
    static long calls;
    static List<Runnable> solutions = new ArrayList<>();
    %s
    public static void main(String[] args) {
        for (Scanner requests = new Scanner(System.in); requests.hasNextLine(); calls = 0) {
            String[] request = requests.nextLine().split("/", 2);
            System.setIn(new java.io.ByteArrayInputStream(request[1].replace('/', ' ').getBytes()));
            solutions.get(Integer.parseInt(request[0])).run();
            System.out.println(calls);
        }
    }
}`,
		compile: []string{"javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-Xlint:all", "-Werror", "Server.java"},
		run:     []string{"java", "-XX:TieredStopAtLevel=1", "-cp", ".", "Server"},
	},
}

// start returns a function that runs a solution on a board in the judge's format.
func (s solutionServer) start(t *testing.T, sources []string) func(number int, input string) (answer string, calls int64) {
	dir, members := t.TempDir(), ""
	command := func(words []string) *exec.Cmd {
		if _, err := exec.LookPath(words[0]); err != nil && !strings.HasPrefix(words[0], ".") && os.Getenv("CI") == "" {
			t.Skipf("this test needs %s", words[0])
		}
		cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
		cmd.Dir, cmd.Stderr = dir, t.Output()
		return cmd
	}
	succeed := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	for i, source := range sources {
		members += s.member(i, source)
	}
	succeed(os.WriteFile(filepath.Join(dir, s.file), fmt.Appendf(nil, s.frame, members), 0o666))
	if s.compile != nil {
		succeed(command(s.compile).Run())
	}
	server := command(s.run)
	requests, err := server.StdinPipe()
	succeed(err)
	output, err := server.StdoutPipe()
	succeed(err)
	succeed(server.Start())
	t.Cleanup(func() { _ = server.Wait() }) // the test's context has killed it
	replies := bufio.NewReader(output)
	return func(number int, input string) (answer string, calls int64) {
		fmt.Fprintf(requests, "%d/%s\n", number, strings.ReplaceAll(input, "\n", "/"))
		if _, err := fmt.Fscan(replies, &answer, &calls); err != nil {
			t.Errorf("solution %d on %q: %v", number, input, err)
		}
		return answer, calls
	}
}

func TestAPostsSolutionIsRightAndMakesTheCallsThatStatsCounts(t *testing.T) {
	boards := []string{"4\n0 16 0 0\n8 0 2 16\n16 0 0 2\n0 16 0 0\n", "3\n2 0 2\n4 4 0\n0 8 2\n", "1\n2\n"}
	var searches [][]string
	for _, rules := range []string{"all", "axis", "none"} {
		searches = append(searches,
			[]string{"--depth", "4", "--prune", rules, "--order", "LURD"},
			[]string{"--depth", "4", "--prune", rules, "--style", "rotate", "--lang", "ko"})
	}
	for language, server := range solutionServers {
		t.Run(language, func(t *testing.T) {
			var sources []string
			for _, search := range searches {
				post := printed(t, boards[0], slices.Concat([]string{"report", "--post", "--sections", "code", "--code", language}, search)...)
				_, source, _ := strings.Cut(post, "```"+language+"\n")
				sources = append(sources, strings.TrimSuffix(source, "```\n"))
			}
			solve := server.start(t, sources)
			for i, search := range searches {
				for _, input := range boards {
					answer, calls := solve(i, input)
					stats := printed(t, input, slices.Concat([]string{"stats", "--json"}, search)...)
					var want struct{ Answer, Visited int64 }
					if err := json.Unmarshal([]byte(stats), &want); err != nil || answer != fmt.Sprint(want.Answer) || calls != want.Visited {
						t.Errorf("%q on %q: %s in %d calls, want %+v (%v)", search, input, answer, calls, want, err)
					}
				}
			}
			passesCheck(t, solve, 0) // it has all rules, where a slip is likeliest
		})
	}
}

func passesCheck(t *testing.T, solve func(int, string) (string, int64), number int) {
	result, err := check.Run(t.Context(), func(_ context.Context, input string) (check.Output, error) {
		answer, _ := solve(number, input)
		return check.Output{Stdout: answer + "\n"}, nil
	}, check.Options{Depth: 4, Jobs: 1})
	if err != nil || !result.OK {
		t.Errorf("solution %d fails the check: %+v (%v)", number, result.Failure, err)
	}
}
