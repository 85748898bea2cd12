"""This machine's addresses on the networks around it, for `serve --share`."""

from ipaddress import IPv4Address

import ifaddr

# Adapters for containers, virtual machines and VPNs, which no phone in the room is on.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "hyper-v")
TUNNELS = ("tun", "utun", "tap", "wg", "tailscale", "zt")


def local_addresses() -> list[str]:
    """The likeliest first: a real adapter, and on it the numbers that routers give out."""
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL + TUNNELS), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    found.sort(key=lambda pair: (pair[0], not pair[1].is_private))
    return [str(number) for _, number in found if not (number.is_loopback or number.is_link_local)]
