package address

import (
	"net"
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheLikeliestAddressComesFirst(t *testing.T) {
	for name, c := range map[string]struct{ listening, networks, want string }{
		"Linux with containers and a VPN": {
			"0.0.0.0", "lo=127.0.0.1 docker0=172.17.0.1 tailscale0=100.101.1.2 wlan0=fe80::1 wlan0=2001:db8::5 wlan0=192.168.1.20",
			"192.168.1.20 172.17.0.1 100.101.1.2",
		},
		"Windows with virtual machines": {
			"::", "vEthernet(WSL)=192.168.80.1 Ethernet2=192.168.56.1 WLAN=2001:db8::5 WLAN=10.0.0.7 Ethernet=169.254.3.3",
			"10.0.0.7 192.168.56.1 2001:db8::5 192.168.80.1",
		},
		"told where to listen": {"10.8.0.2", "en0=192.168.1.20 utun3=10.8.0.2", "10.8.0.2"},
		"told to stay at home": {"127.0.0.1", "en0=192.168.1.20", "127.0.0.1"},
		"on no network":        {"::", "lo=127.0.0.1", "127.0.0.1"},
	} {
		var all []Address
		for pair := range strings.FieldsSeq(c.networks) {
			network, ip, _ := strings.Cut(pair, "=")
			all = append(all, classify(netip.MustParseAddr(ip), net.Interface{Name: network}))
		}
		var got []string
		for _, a := range among(netip.MustParseAddr(c.listening), all) {
			got = append(got, a.IP.String())
			assert.Equal(t, a.IP.IsLoopback(), a.Kind == ThisComputer, name)
		}
		assert.Equal(t, c.want, strings.Join(got, " "), name)
	}
}
