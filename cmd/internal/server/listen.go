package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"
)

// DefaultAddr asks for any free port.
const DefaultAddr = "127.0.0.1:0"

// Listen opens a loopback address. An address with no host, such as ":8080", means 127.0.0.1.
func Listen(addr string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(addr)
	if err != nil {
		return nil, fmt.Errorf("found the address %q, expected a host and port such as 127.0.0.1:8080", addr)
	}
	host = cmp.Or(host, "127.0.0.1")
	if !isLoopback(host) {
		return nil, fmt.Errorf("%s is not a loopback address: the explorer serves only this machine; to share it, write a file with -o", host)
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
