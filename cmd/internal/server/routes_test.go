package server

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
)

// Programs rely on these replies: a field may be added, but none may change or go.
func TestRoutesKeepTheirReplies(t *testing.T) {
	h := New(testConfig(t))
	for _, c := range []struct{ question, want string }{
		{`{"ask":"summary"}`, `{"start":"0 2/2 4","size":2,"depth":2,"levels":3,"style":"copy","order":"UDLR","rules":["noop"],` +
			`"fixed":false,"mistake":"","answer":4,"winner":"","full":21,"total":{"visited":13,"unchanged":4,"cuts":2,"saved":8},` +
			`"savings":{"noop":{"cuts":2,"saved":8}},"rises":[{"id":0,"best":4}]}`},
		{`{"ask":"nodes","lines":["D"]}`, `[{"line":"D","board":"AAICAw==","slides":"AAAAAA==","stride":2,"turns":0,"changed":false,` +
			`"merges":0,"max":4,"reach":4,"options":{"D":4,"L":4,"R":4,"U":4},"children":"UDLR","visit":{"id":6,"below":0,"best":4,` +
			`"cut":{"rule":"noop","saved":4},"soFar":{"visited":7,"unchanged":2,"cuts":1,"saved":4}}}]`},
		{`{"ask":"line","id":4}`, `"UL"`},
		{`{"ask":"next","id":0,"mark":"cut"}`, `"D"`},
		{`{"ask":"overview"}`, `{"rows":[[{"id":0,"max":4}],[{"id":1,"max":4},{"id":6,"max":4},{"id":7,"max":4},{"id":12,"max":4}],` +
			`[{"id":2,"max":4},{"id":3,"max":4},{"id":4,"max":4},{"id":5,"max":4},null,null,null,null,` +
			`{"id":8,"max":4},{"id":9,"max":4},{"id":10,"max":4},{"id":11,"max":4},null,null,null,null]],"marked":0}`},
	} {
		got := call(t.Context(), h, "POST /ask", fmt.Sprintf(`{"rules":["noop"],"question":%s}`, c.question)).Body.String()
		var gotValue, wantValue any
		if json.Unmarshal([]byte(got), &gotValue) != nil || json.Unmarshal([]byte(c.want), &wantValue) != nil || !holds(gotValue, wantValue) {
			t.Errorf("%s gives\n%s\nwant\n%s", c.question, got, c.want)
		}
	}
}

// holds reports whether two JSON values are equal, but for further fields in the first one's objects.
func holds(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		fields, isObject := got.(map[string]any)
		for name, value := range want {
			isObject = isObject && holds(fields[name], value)
		}
		return isObject
	case []any:
		items, isList := got.([]any)
		return isList && slices.EqualFunc(items, want, holds)
	}
	return got == want
}
