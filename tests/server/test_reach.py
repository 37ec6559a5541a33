import socket
from types import SimpleNamespace

import psutil
import pytest

from fullring.server.reach import Reach, clean_proxy, clean_public_url


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" HTTPS://Poker.Example.org:443/ ", "https://poker.example.org"),
        ("poker.example.org", "https://poker.example.org"),
        ("http://192.168.1.5:8000", "http://192.168.1.5:8000"),
        ("http://[fd00::1]:80", "http://[fd00::1]"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_a_public_url_is_spelt_as_browsers_spell_it(typed, url):
    assert clean_public_url(typed) == url


@pytest.mark.parametrize(
    "typed", ["", "https://", "ftp://a.example", "https://a.example/poker", "a.example:x", "a b", "u@a.example", "[x"]
)
def test_a_bad_public_url_gets_one_line(typed):
    with pytest.raises(ValueError, match=r"\A[^\n]*Give [^\n]*\Z"):
        clean_public_url(typed)


def test_a_proxy_is_an_address_or_a_network():
    assert clean_proxy(" 10.1.2.3/8") == "10.0.0.0/8"
    with pytest.raises(ValueError, match="not a proxy's address"):
        clean_proxy("nginx")


@pytest.mark.parametrize(
    ("reach", "url", "loopback_only"),
    [
        (Reach("127.0.0.1", 8000), "http://127.0.0.1:8000", True),
        (Reach("::1", 8000), "http://[::1]:8000", True),
        (Reach("127.0.0.1", 8000, "https://poker.example.org"), "https://poker.example.org", False),
        (Reach("0.0.0.0", 8000), "http://10.0.0.7:8000", False),
    ],
)
def test_the_base_of_links(monkeypatch, reach, url, loopback_only):
    adapters = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "192.168.0.2", "wlan0": "10.0.0.7"}
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in adapters.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "eth0") for n in adapters})
    assert (reach.url, reach.loopback_only) == (url, loopback_only)
