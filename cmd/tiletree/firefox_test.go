package main_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// tour goes through the explorer, and leaves for /done with what it saw, or with the first error.
const tour = `<script type="module">
	import "explorer/main.js";
	const done = (saw) => { location = "/done?saw=" + encodeURIComponent(saw) };
	addEventListener("error", (event) => done(event.message));
	const textOf = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent).join(" ");
	const until = async (test) => { while (!test()) await new Promise((resolve) => setTimeout(resolve, 20)) };
	await until(() => tree.ariaBusy === "false");
	const painted = tree.getContext("2d").getImageData(0, 0, tree.width, tree.height).data.some(Boolean);
	const opened = [painted, textOf("#node-title"), textOf("#board-start .lit")];
	document.querySelector("#rule-noop").click();
	document.querySelector("#restart").click();
	document.querySelector("#step").click();
	await until(() => location.hash.includes("node=U&"));
	done([...opened, textOf("#node-title"), textOf("#switches :checked + b"), textOf("#notice")]);
</script>`

func TestExplorerInFirefox(t *testing.T) {
	t.Parallel()
	firefox := findBrowser(t, "Firefox", "FIREFOX", "firefox-esr", "firefox")
	page, saw := tiletree(t, "explore", "--example", "five-moves", "-o", "-")+tour, make(chan string, 8)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.RequestURI {
		case "/":
			fmt.Fprint(w, page)
		case "/done?" + r.URL.RawQuery:
			saw <- r.URL.Query().Get("saw")
		default:
			http.NotFound(w, r)
		}
	}))
	defer server.Close()

	firefoxSees(t, firefox, server.URL, "/", saw, "true,Node #1157,16 16 16 16,Node #1,noop,")
}

// firefoxSees opens a page of a test's server, and waits for the report that the server passes on.
func firefoxSees(t *testing.T, firefox, server, path string, saw <-chan string, want string) {
	t.Helper()
	profile := offlineProfile(t, server)
	cmd := exec.Command(firefox, "--headless", "--no-remote", "--profile", profile, server+path)
	cmd.Env = append(os.Environ(), "HOME="+profile, "MOZ_CRASHREPORTER_DISABLE=1")
	check(t, cmd.Start())
	defer func() {
		check(t, cmd.Process.Kill())
		_ = cmd.Wait() // it reports the kill
	}()
	select {
	case got := <-saw:
		if got != want {
			t.Errorf("Firefox saw %q, want %q", got, want)
		}
	case <-time.After(4 * patience):
		t.Error("Firefox did not get through the page")
	}
}

// offlineProfile makes the test's own server Firefox's proxy, so that none of its requests leave the machine.
func offlineProfile(t *testing.T, serverURL string) string {
	server, err := url.Parse(serverURL)
	check(t, err)
	settings := `user_pref("network.proxy.type", 1); user_pref("network.proxy.failover_direct", false);
		user_pref("network.proxy.allow_bypass", false); user_pref("network.dns.disabled", true); user_pref("network.trr.mode", 5);
		user_pref("network.connectivity-service.enabled", false); user_pref("browser.aboutwelcome.enabled", false);`
	for _, scheme := range []string{"http", "ssl"} {
		settings += fmt.Sprintf(`user_pref("network.proxy.%[1]s", %[2]q); user_pref("network.proxy.%[1]s_port", %[3]s);`, scheme, server.Hostname(), server.Port())
	}
	// Not t.TempDir, whose removal must succeed although Firefox's other processes may still be writing.
	profile, err := os.MkdirTemp("", "tiletree-firefox")
	check(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(profile) })
	check(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(settings), 0o600))
	return profile
}
