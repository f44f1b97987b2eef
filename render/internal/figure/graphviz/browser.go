//go:build js

package graphviz

import (
	"errors"
	"syscall/js"
)

// hostFunction is the global function that the page's worker supplies, since go-graphviz does not compile for js.
// It takes DOT, and returns SVG or a promise of it, so that Graphviz can be fetched when first needed:
//
//	globalThis.tiletreeGraphviz = async (dot) => (await instance()).renderString(dot, { format: "svg" }); // @viz-js/viz
const hostFunction = "tiletreeGraphviz"

// layOut returns the graph as SVG. It waits for JavaScript's event loop, so it must not run inside a [js.Func].
func layOut(g Graph) (svg []byte, err error) {
	host := js.Global().Get(hostFunction)
	if host.Type() != js.TypeFunction {
		return nil, errors.New("the page supplies no " + hostFunction)
	}
	settled := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, result []js.Value) any {
		svg = []byte(result[0].String())
		close(settled)
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, reason []js.Value) any {
		err = errors.New(js.Global().Call("String", reason[0]).String())
		close(settled)
		return nil
	})
	defer reject.Release()
	// Called through a promise, what the host throws is a rejection too.
	js.Global().Get("Promise").Call("resolve", string(g.source())).Call("then", host).Call("then", resolve, reject)
	<-settled
	return svg, err
}
