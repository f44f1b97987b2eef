package server

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/tiletree/tiletree/trace/phrase"
)

// DefaultAddr asks for any free port.
const DefaultAddr = "127.0.0.1:0"

// Listen opens a loopback address. An address with no host, such as ":8080", means 127.0.0.1.
func Listen(addr string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(addr)
	if err != nil {
		return nil, phrase.Errorf("found the address %q, expected a host and port such as 127.0.0.1:8080", addr)
	}
	host = cmp.Or(host, "127.0.0.1")
	if !isLoopback(host) {
		return nil, phrase.Errorf("%s is not a loopback address: the explorer serves only this machine; to share it, write a file with -o", host)
	}
	return net.Listen("tcp", net.JoinHostPort(host, port))
}

// Serve answers requests until ctx ends, which also ends their searches.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	s := &http.Server{
		Handler:           handler,
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
	}
	stop := context.AfterFunc(ctx, func() { _ = s.Close() }) // Serve reports how the listener ended
	defer stop()
	if err := s.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// guard keeps other web sites out. One that points its own name at this machine sends
// a foreign Host, and one that calls the server from its own page a foreign Origin.
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		origin := r.Header.Get("Origin")
		switch {
		case !isLoopback((&url.URL{Host: r.Host}).Hostname()):
			http.Error(w, "the explorer answers only to localhost and loopback addresses", http.StatusForbidden)
		case origin != "" && origin != "http://"+r.Host:
			http.Error(w, "the explorer answers only its own page", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func isLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}
