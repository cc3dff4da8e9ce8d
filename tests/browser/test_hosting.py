"""The site as one of several at an origin."""

import threading

import pytest

from build import open_server

FILL = """(contents) => Promise.all(Object.entries(contents).flatMap(([name, urls]) =>
  urls.map(async (url) => (await caches.open(name)).put(url, new Response("")))))"""
CONTENTS = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(async (name) =>
  [name, (await (await caches.open(name)).keys()).map(({ url }) => url)])))"""
ACTIVATE = """async () => {
  const { installing: worker } = await navigator.serviceWorker.register("./sw.js");
  while (!["activated", "redundant"].includes(worker.state))
    await new Promise((resolve) => { worker.onstatechange = resolve });
  return worker.state;
}"""


@pytest.fixture
def root():
    with open_server(0) as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_a_new_build_clears_its_own_old_files_and_no_others(browser, root):
    ours = f"workbox-precache-v2-{root}"  # as every release has named it
    old_file = f"{root}assets/old.js"
    neighbours = {
        f"workbox-precache-v2-{root}notes/": [f"{root}notes/index.html"],
        f"shop-precache-v2-{root}": [f"{root}shop.js"],
        "pictures": [f"{root}cat.png"],
    }
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{root}notices.txt")
        page.evaluate(FILL, {ours: [old_file], **neighbours})
        assert page.evaluate(ACTIVATE) == "activated"
        caches = page.evaluate(CONTENTS)
    our_files = caches.pop(ours)
    assert caches == neighbours
    assert our_files and old_file not in our_files
