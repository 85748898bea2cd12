"""`serve --share`, up to the point at which it would listen."""

import io
from contextlib import redirect_stdout

import ifaddr
import pytest
import segno
from click.testing import CliRunner

from webapp import serve
from webapp.cli import main
from webapp.local_network import local_addresses

WIFI = "192.168.77.2"


@pytest.fixture
def share(monkeypatch, tmp_path):
    """Gives the command's result, and what it would have served."""

    def run(addresses, **variables):
        served = []
        monkeypatch.setattr(serve, "local_addresses", lambda: addresses)
        monkeypatch.setattr(serve, "_free_address", lambda host, port: host)
        monkeypatch.setattr(serve, "_run_server", lambda *how: served.extend(how))
        env = {"CAIRTEAN_DATA_DIR": str(tmp_path), "PORT": "8400", **variables}
        return CliRunner().invoke(main, ["serve", "--share"], env=env), served

    return run


@pytest.mark.slow
@pytest.mark.parametrize("named", ["", "http://laptop.local:8400"])
def test_it_prints_where_phones_reach_it_and_the_site_is_told_the_same(share, named):
    site = named or f"http://{WIFI}:8400"
    with redirect_stdout(io.StringIO()) as code:
        segno.make_qr(f"{site}/").terminal(compact=True, border=2)
    result, (address, port, _, overrides) = share([WIFI], CAIRTEAN_SITE=named)
    assert f"open {site}/ " in result.output and code.getvalue() in result.output
    assert (address, port, overrides["SITE"]) == ("0.0.0.0", 8400, site)


def test_with_no_network_it_says_so(share):
    result, served = share([], CAIRTEAN_SITE="")
    assert (
        result.exit_code == 1 and "This computer is on no network" in result.stderr and not served
    )


@pytest.mark.parametrize("flag", ["--behind-proxy", "--host=::1"])
def test_it_goes_with_no_other_way_of_listening(flag):
    result = CliRunner().invoke(main, ["serve", "--share", flag])
    assert result.exit_code == 2 and "--share cannot go with" in result.stderr


def test_the_wifi_comes_before_containers_and_tunnels(monkeypatch):
    held = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "Hyper-V Virtual Ethernet Adapter": "172.29.0.1",
        "utun3": "10.8.0.6",
        "eth0": "169.254.3.3",
        "eth1": ("fe80::1", 0, 2),
        "wlan0": WIFI,
    }
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in held.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert local_addresses() == [WIFI, "172.17.0.1", "172.29.0.1", "10.8.0.6"]
