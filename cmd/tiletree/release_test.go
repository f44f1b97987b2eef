package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
)

var pin = flag.String("pin", "", "record today's interface as that of the release with this `name`")

// Each file in testdata/releases lists the commands, flags and JSON fields of one release. All of them must still exist.
// The runnable examples do the same for Go names.
func TestReleasedInterfaceStillExists(t *testing.T) {
	today := slices.Concat(commandPins(), jsonPins(t), tagPins("tags check $", reflect.TypeFor[facts.Check]()),
		tagPins("tags verify $", reflect.TypeFor[facts.Diagnosis]()), tagPins("tags diff $", reflect.TypeFor[trace.Diff]()))
	slices.Sort(today)
	today = slices.Compact(today)
	if *pin != "" {
		if err := os.WriteFile(filepath.Join("testdata/releases", *pin+".txt"), []byte(strings.Join(today, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	releases, err := filepath.Glob("testdata/releases/*.txt")
	if err != nil || len(releases) == 0 {
		t.Fatalf("found %d releases, error %v", len(releases), err)
	}
	for _, release := range releases {
		pins, err := os.ReadFile(release)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(pins)) {
			if _, holds := slices.BinarySearch(today, strings.TrimSpace(line)); !holds {
				t.Errorf("gone or changed since %s: %s", filepath.Base(release), line)
			}
		}
	}
}

// flagUsage matches a flag in the help: its letter, its name, and the word for its value if it takes one.
var flagUsage = regexp.MustCompile(`(?m)^ +(?:(-\w), )?--([\w-]+)( \S)?`)

// commandPins lists the commands, their flags, and the values that the shell offers for a flag.
func commandPins() (pins []string) {
	for _, cmd := range newRootCommand(newApp(nil, io.Discard, io.Discard)).Commands() {
		command := "command " + cmd.Name()
		pins = append(pins, command)
		for _, match := range flagUsage.FindAllStringSubmatch(cmd.LocalFlags().FlagUsages()+cmd.InheritedFlags().FlagUsages(), -1) {
			letter, name, takesValue := match[1], match[2], match[3] != ""
			flag := command + " --" + name
			if takesValue {
				pins = append(pins, flag+" VALUE")
			} else {
				pins = append(pins, flag)
			}
			if letter != "" {
				pins = append(pins, flag+" is "+letter)
			}
			if complete, found := cmd.GetFlagCompletionFunc(name); found {
				choices, _ := complete(cmd, nil, "")
				for _, choice := range choices {
					choice, _, _ = strings.Cut(choice, "\t") // a description may follow
					pins = append(pins, flag+" "+choice)
				}
			}
		}
	}
	return pins
}

// jsonSamples are runs whose output is JSON. An earlier one's output is a later one's input under the name before the colon.
var jsonSamples = []string{
	"right: trace --example prunes",
	"rotated: trace --example sample --depth 2 --style rotate",
	"wrong: trace --example sample --depth 2 --mistake no-restore",
	"solve: solve --json --example sample",
	"examples: examples --json",
	"example: examples greedy --json",
	"find: find --json --seed 1",
	"explain: explain --json --example five-moves --path RDULL",
	"stats: stats --json --example prunes",
	"mistakes: mistakes --json",
	"verify: verify --json right",
	"verify-wrong: verify --json wrong",
	"diff: diff --json rotated wrong",
	"puzzle: trace --puzzle knapsack",
	"puzzle-solve: solve --json --puzzle queens",
	"puzzle-stats: stats --json --puzzle knapsack",
	"puzzle-verify: verify --json puzzle",
}

// jsonPins lists the path and the type of every value in the samples' output.
func jsonPins(t *testing.T) (pins []string) {
	t.Helper()
	dir, saved := t.TempDir(), map[string]bool{}
	for _, sample := range jsonSamples {
		name, command, _ := strings.Cut(sample, ": ")
		args := strings.Fields(command)
		for i := 1; i < len(args); i++ {
			if saved[args[i]] {
				args[i] = filepath.Join(dir, args[i])
			}
		}
		var out bytes.Buffer
		if status := run(args, nil, &out, t.Output()); status == exitError {
			t.Fatalf("%s failed", command)
		}
		if err := os.WriteFile(filepath.Join(dir, name), out.Bytes(), 0o666); err != nil {
			t.Fatal(err)
		}
		saved[name] = true
		for values := json.NewDecoder(&out); values.More(); {
			var value any
			if err := values.Decode(&value); err != nil {
				t.Fatalf("%s: %v", command, err)
			}
			pins = appendFields(pins, "json "+name+" $", value)
		}
	}
	return pins
}

func appendFields(pins []string, path string, value any) []string {
	switch value := value.(type) {
	case map[string]any:
		if record, found := value["type"].(string); found {
			path += "(" + record + ")"
		}
		for key, field := range value {
			pins = appendFields(append(pins, path+"."+key), path+"."+key, field)
		}
	case []any:
		for _, element := range value {
			pins = appendFields(pins, path+"[]", element)
		}
	case nil:
	default:
		pins = append(pins, fmt.Sprintf("%s %T", path, value))
	}
	return pins
}

// tagPins lists the paths in a type's JSON, for output whose fields no few samples would all show.
func tagPins(path string, t reflect.Type) (pins []string) {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array:
		return tagPins(path, t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			switch key, _, _ := strings.Cut(field.Tag.Get("json"), ","); {
			case key == "" && field.Anonymous:
				pins = append(pins, tagPins(path, field.Type)...)
			case key != "" && key != "-":
				pins = append(append(pins, path+"."+key), tagPins(path+"."+key, field.Type)...)
			}
		}
	}
	return pins
}
