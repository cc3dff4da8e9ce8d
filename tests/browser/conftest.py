import pytest
from playwright.sync_api import expect

from tests.browser.driver import DESKTOP, PATIENCE_MS, PHONE, Driver
from tests.browser.warm import STAND_IN, Relay, hold_worker
from tests.support.site import chromium, launched, serving

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    # Optimising Pyodide's WebAssembly would cost each short test a third of its time.
    # An emulated graphics card would cost more than drawing without one.
    with chromium("--js-flags=--expose-gc --liftoff-only", "--disable-gpu") as browser:
        yield browser


@pytest.fixture
def site():
    with serving(handler=Relay) as site:
        yield site


@pytest.fixture(scope="session")
def warm_worker(browser):
    # In a browser of its own, which does optimise: this one runs for long enough.
    with serving(handler=Relay) as site, launched(browser.browser_type, "--disable-gpu") as holder:
        hold_worker(holder.new_page(), site)
        yield


@pytest.fixture
def visit(browser, site, request):
    """Opens the site in a fresh profile. The page may not raise, break its policy or leave its origin.

    It uses the warm worker, unless the test is about the page's own, and so `cold`.
    """
    contexts, faults = [], []

    def watch(page):
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on(
            "console",
            lambda message: "Content Security Policy" in message.text and faults.append(message.text),
        )

    def visit(puzzle=None, *, url=None, phone=False, ready=True, cold=False, script=None, **options):
        context = browser.new_context(
            **{"service_workers": "block", **(PHONE if phone else DESKTOP), **options}
        )
        context.set_default_timeout(PATIENCE_MS)
        context.on("page", watch)
        context.on(
            "request", lambda sent: sent.url.startswith((site.url, "blob:")) or faults.append(sent.url)
        )
        if not (cold or site.missing):
            request.getfixturevalue("warm_worker")
            context.add_init_script(STAND_IN)
        if script:
            context.add_init_script(script)
        contexts.append(context)
        driver = Driver(context.new_page())
        driver.page.goto(url or (site.link(puzzle) if puzzle else site.url))
        return driver.ready() if ready else driver

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
