package web_test

import (
	"io"
	"net"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
)

// network carries a phone's connections to the server, and fails as a real one does.
type network struct {
	listener net.Listener
	// downloaded counts the bytes sent to the phone.
	downloaded atomic.Int64

	mu     sync.Mutex
	server string
	down   bool
	wires  []*wire
}

// wire is one connection. A stalled one stays open, and loses all that is sent.
type wire struct {
	phone, server net.Conn
	stalled       atomic.Bool
}

func newNetwork(t *testing.T, server string) *network {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	n := &network{listener: listener, server: server}
	t.Cleanup(func() {
		_ = listener.Close()
		n.cut()
	})
	go func() {
		for phone, err := listener.Accept(); err == nil; phone, err = listener.Accept() {
			n.connect(phone)
		}
	}()
	return n
}

// address is what a phone types to reach the server's front page.
func (n *network) address() string {
	_, port, _ := net.SplitHostPort(n.listener.Addr().String())
	return "http://" + phoneHost + ":" + port + "/"
}

func (n *network) connect(phone net.Conn) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.down {
		_ = phone.Close()
		return
	}
	server, err := net.Dial("tcp", n.server)
	if err != nil {
		_ = phone.Close()
		return
	}
	w := &wire{phone: phone, server: server}
	n.wires = append(n.wires, w)
	go w.carry(server, phone, new(atomic.Int64))
	go w.carry(phone, server, &n.downloaded)
}

func (w *wire) carry(to io.Writer, from io.Reader, count *atomic.Int64) {
	buffer := make([]byte, 32<<10)
	for size, err := from.Read(buffer); err == nil; size, err = from.Read(buffer) {
		if !w.stalled.Load() {
			count.Add(int64(size))
			_, _ = to.Write(buffer[:size]) // the other direction notices a closed connection
		}
	}
	if !w.stalled.Load() {
		w.close()
	}
}

func (w *wire) close() { _, _ = w.phone.Close(), w.server.Close() }

// cut closes every connection, and refuses new ones until mend.
func (n *network) cut() {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, w := range n.wires {
		w.close()
	}
	n.down, n.wires = true, nil
}

func (n *network) mend() {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.down = false
}

// lead sends new connections to another server.
func (n *network) lead(server string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.server = server
}

// stall silences the connections that are open, as sleep does to a phone's. New ones work.
func (n *network) stall() {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, w := range n.wires {
		w.stalled.Store(true)
	}
}
