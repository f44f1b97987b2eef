package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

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
