package main_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// The examples with a 4×4 and a 20×20 board.
var explorerExamples = []string{"five-moves", "large"}

func newAnimatedTab(b *testing.B) tab {
	p := newTab(b)
	p.preferMotion("no-preference")
	return p
}

func BenchmarkExplorerFileSize(b *testing.B) {
	for _, example := range explorerExamples {
		b.Run(example, func(b *testing.B) {
			var html string
			for b.Loop() {
				html = tiletree(b, "explore", "--example", example, "-o", "-")
			}
			b.ReportMetric(float64(len(html))/1000, "KB")
		})
	}
}

// timeFirstPicture gives each page firstPicture: its own time from the start of loading to the frame after the tree is painted.
func (p tab) timeFirstPicture() {
	const stopwatch = `window.firstPicture = new Promise((resolve) => new MutationObserver(() =>
		requestAnimationFrame(() => resolve(performance.now()))).observe(document, {subtree: true, attributeFilter: ["aria-busy"]}))`
	_, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: stopwatch})
	check(p, err)
}

func BenchmarkExplorerFirstPicture(b *testing.B) {
	for _, example := range explorerExamples {
		b.Run(example, func(b *testing.B) {
			p := newAnimatedTab(b)
			address := written(b, "explore", "--example", example)
			p.timeFirstPicture()
			var times []float64
			for b.Loop() {
				p.open(address)
				times = append(times, evaluate[float64](p, "firstPicture"))
			}
			reportTimes(b, times)
		})
	}
}

// BenchmarkExplorerPanning takes the time from frame to frame while all 1,365 nodes are unfolded; 16.7 ms is 60 a second.
func BenchmarkExplorerPanning(b *testing.B) {
	const panForASecond = `import("explorer/stage-controls.js").then(async ({pan}) => {
		const frame = () => new Promise(requestAnimationFrame), times = [];
		for (let i = 0, last = await frame(); i < 60; i++) {
			pan({x: 0, y: i < 30 ? 0.05 : -0.05});
			const now = await frame();
			times.push(now - last);
			last = now;
		}
		return times;
	})`
	for _, example := range explorerExamples {
		for view, keys := range map[string]string{"whole": "", "near": "++++++++++"} {
			b.Run(example+"/"+view, func(b *testing.B) {
				p := newAnimatedTab(b)
				p.open(written(b, "explore", "--example", example))
				p.press("a")
				p.until(`location.hash.includes("open=")`, "true")
				p.press(keys)
				p.settle()
				var times []float64
				for b.Loop() {
					times = append(times, evaluate[[]float64](p, panForASecond)...)
				}
				reportTimes(b, times)
			})
		}
	}
}

// unfold is a script that takes the time from going to a node that the page has not seen, and unfolding it, to the next frame.
const unfold = `import("explorer/actions.js").then(async ({goTo, toggle}) => {
	await new Promise((resolve) => setTimeout(resolve, 700));
	const start = performance.now();
	await goTo(%q).then(() => toggle());
	await new Promise(requestAnimationFrame);
	return performance.now() - start;
})`

func benchmarkOpening(b *testing.B, nodes []string, input ...string) {
	p := newAnimatedTab(b)
	address := served(b, append([]string{"explore"}, input...)...)
	var times []float64
	for b.Loop() {
		p.open(address + "#node=")
		for _, node := range nodes {
			times = append(times, evaluate[float64](p, fmt.Sprintf(unfold, node)))
		}
	}
	reportTimes(b, times)
}

func BenchmarkExplorerServedDepth10(b *testing.B) {
	for _, example := range explorerExamples {
		for _, rules := range []string{"none", "all"} {
			b.Run(example+"/prune="+rules, func(b *testing.B) {
				benchmarkOpening(b, []string{"U", "DL", "RULD", "LDRULDRUL"}, "--example", example, "--depth", "10", "--prune", rules)
			})
		}
	}
}

// BenchmarkExplorerServedMillion opens nodes of two traces: ten children to a node, and all under one root.
func BenchmarkExplorerServedMillion(b *testing.B) {
	for name, shape := range map[string]struct{ depth, fan int }{"bushy": {6, 10}, "flat": {1, 1_000_000}} {
		b.Run(name, func(b *testing.B) {
			var records []string
			var visit func(depth int)
			visit = func(depth int) {
				id := len(records)
				records = append(records, fmt.Sprintf(`{"type":"node","depth":%d,"label":"take %d","state":[%[1]d,%[3]d]}`, depth, id%10, id))
				for i := 0; depth < shape.depth && i < shape.fan; i++ {
					visit(depth + 1)
				}
			}
			visit(0)
			benchmarkOpening(b, []string{"111113", "555559", "777782", "999999"}, searchTrace(b, "", append(records, `{"type":"summary"}`)...))
		})
	}
}

func reportTimes(b *testing.B, milliseconds []float64) {
	slices.Sort(milliseconds)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds[len(milliseconds)/2], "median-ms")
	b.ReportMetric(milliseconds[len(milliseconds)*95/100], "p95-ms")
}
