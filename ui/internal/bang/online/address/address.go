// Package address finds the addresses at which a phone might reach this computer.
package address

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// Kind is what sort of network an address is on. The likelier kinds come first.
type Kind int

// The kinds.
const (
	// Local is Wi-Fi or a cable.
	Local Kind = iota
	// Virtual is a VPN, or the network of a container or a virtual machine.
	Virtual
	// ThisComputer can be reached from nowhere else.
	ThisComputer
)

// Address is one way to this computer.
type Address struct {
	IP netip.Addr
	// Network is the system's name for the connection, such as "wlan0", or "".
	Network string
	Kind    Kind
}

// Of returns the addresses that lead to a listener, the likeliest first. There is always one.
func Of(listening netip.Addr) []Address { return among(listening, ofThisComputer()) }

func among(listening netip.Addr, all []Address) []Address {
	if listening = listening.Unmap(); !listening.IsUnspecified() {
		if i := slices.IndexFunc(all, func(a Address) bool { return a.IP == listening }); i >= 0 {
			return all[i : i+1]
		}
		return []Address{classify(listening, net.Interface{})}
	}
	usable := slices.DeleteFunc(slices.Clone(all), func(a Address) bool {
		return !a.IP.IsGlobalUnicast() || a.IP.Is6() && listening.Is4()
	})
	slices.SortStableFunc(usable, func(a, b Address) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(homeRank(a.IP), homeRank(b.IP)))
	})
	if len(usable) == 0 {
		return []Address{{IP: netip.AddrFrom4([4]byte{127, 0, 0, 1}), Kind: ThisComputer}}
	}
	return usable
}

func ofThisComputer() (all []Address) {
	networks, _ := net.Interfaces() // with none, only this computer is offered
	for _, network := range networks {
		if network.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, _ := network.Addrs() // likewise
		for _, each := range addresses {
			if prefix, err := netip.ParsePrefix(each.String()); err == nil {
				all = append(all, classify(prefix.Addr(), network))
			}
		}
	}
	return all
}

// virtualNames are how the names of virtual networks begin, on Linux, macOS and Windows.
var virtualNames = strings.Fields("docker br- bridge veth virbr vmnet vmware vbox virtualbox lxc lxd podman cni " +
	"tun tap utun wg wireguard tailscale zt zerotier hamachi ppp ipsec nord proton openvpn")

// sharedRange is where VPNs such as Tailscale give out addresses.
var sharedRange = netip.MustParsePrefix("100.64.0.0/10")

func classify(ip netip.Addr, network net.Interface) Address {
	a, name := Address{IP: ip, Network: network.Name}, strings.ToLower(network.Name)
	named := slices.ContainsFunc(virtualNames, func(start string) bool { return strings.HasPrefix(name, start) })
	switch {
	case ip.IsLoopback():
		a.Kind = ThisComputer
	case named, network.Flags&net.FlagPointToPoint != 0, sharedRange.Contains(ip):
		a.Kind = Virtual
	}
	return a
}

// homeRanges are in the order of how often a home's Wi-Fi uses them. The first is VirtualBox's, which
// Windows gives an ordinary name, and so it goes last.
var homeRanges = []struct {
	netip.Prefix
	rank int
}{
	{netip.MustParsePrefix("192.168.56.0/24"), 4},
	{netip.MustParsePrefix("192.168.0.0/16"), 0},
	{netip.MustParsePrefix("10.0.0.0/8"), 1},
	{netip.MustParsePrefix("172.16.0.0/12"), 2},
	{netip.MustParsePrefix("0.0.0.0/0"), 3},
}

func homeRank(ip netip.Addr) int {
	for _, r := range homeRanges {
		if r.Contains(ip) {
			return r.rank
		}
	}
	return len(homeRanges) // IPv6, which is long to type
}
