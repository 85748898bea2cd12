"""Looks into what the service worker has stored."""

import pytest

STORED = """async () => {
    const found = {};
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        found[name] = {};
        for (const request of await cache.keys()) {
            found[name][request.url] = (await cache.match(request)).headers.get("Cache-Control");
        }
    }
    return found;
}"""


def until(page, test):
    for _ in range(300):
        if test(page.evaluate(STORED)):
            return
        page.wait_for_timeout(100)
    sizes = {name: len(urls) for name, urls in page.evaluate(STORED).items()}
    pytest.fail(f"the stored copy never came to be as expected: {sizes}")


def has_whole_copy(stored):
    return any(url.endswith("contents.json") for urls in stored.values() for url in urls)
