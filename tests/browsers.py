"""Pages in Chromium and in Firefox as Debian ships them, through Selenium.

A test that takes `visit` is slow, and runs once in each browser. It fails on any script error, and
on any request but for the files of the visited folder. There is one tab, so a visit ends the last.

    page = visit(folder / "index.html", "?filter=8b", width=1440, scheme="dark", served=True)
    page.click("summary", "Every task")
    assert page.texts("tbody th") == ["org/best"]
"""

import os
import threading
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, quote, urlsplit

import pytest
from support import program

# The drivers turn off updates and telemetry. With no names to look up, nothing else gets out.
FIREFOX_PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0}
CHROMIUM_FLAGS = [
    *("--headless", "--disable-gpu", "--disable-dev-shm-usage", "--disable-component-update"),
    *("--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
    *["--no-sandbox"] * (os.geteuid() == 0),
]
# The pages' own policy stops a request before it is made, and that is a failure too.
REPORT_BLOCKED = """() => addEventListener("securitypolicyviolation", (event) => {
  console.error(`Blocked ${event.blockedURI}`);
})"""
SHOWN = """[...document.querySelectorAll(arguments[0])]
  .filter((e) => e.checkVisibility() && e.textContent.includes(arguments[1]))"""


def start(name):
    """Selenium is given each driver's path, so it looks for none and reports to no one."""
    from selenium import webdriver

    if name == "chromium":
        options = webdriver.ChromeOptions()
        options.binary_location, options.enable_bidi = program("chromium"), True
        options.arguments.extend(CHROMIUM_FLAGS)
        return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = program("firefox-esr"), True
    options.add_argument("--headless")
    options.preferences.update(FIREFOX_PREFERENCES)
    # Firefox's colour scheme is a preference, which only its own scripts may set.
    service = webdriver.FirefoxService(program("geckodriver"), 0, ["--allow-system-access"])
    return webdriver.Firefox(options, service)


class Page:
    """A browser's tab. Elements are Selenium's, and `driver` can do whatever is missing here."""

    def __init__(self, driver):
        self.driver, self.errors, self.requests = driver, [], []
        driver.script.add_javascript_error_handler(lambda entry: self.errors.append(entry.text))
        driver.script.add_console_message_handler(lambda entry: self.errors.append(entry.text))
        driver.script.add_preload_script(REPORT_BLOCKED)
        driver.network.add_event_handler(
            "before_request", lambda event: self.requests.append(event["request"]["url"])
        )
        self.back, self.forward, self.reload = driver.back, driver.forward, driver.refresh

    @property
    def query(self):
        return dict(parse_qsl(urlsplit(self.evaluate("location.href")).query))

    def evaluate(self, expression, *arguments):
        """Its value, or that of its promise. The others are its `arguments`."""
        return self.driver.execute_script(f"return ({expression});", *arguments)

    def all(self, selector, text=""):
        """The elements that match, hold the text, and are neither hidden nor folded away."""
        return self.evaluate(SHOWN, selector, text)

    def one(self, selector, text=""):
        found = self.all(selector, text)
        assert found, f"The page shows no {selector} {text}"
        return found[0]

    def texts(self, selector, text=""):
        return self.evaluate(f"{SHOWN}.map((e) => e.textContent.trim())", selector, text)

    def click(self, selector, text=""):
        """With the mouse. It returns once any page that this opens has loaded."""
        element = self.one(selector, text)
        # A driver would scroll it to an edge, where the row labels may cover it.
        self.evaluate("arguments[0].scrollIntoView({block: 'center', inline: 'end'})", element)
        element.click()

    def type(self, selector, keys):
        self.one(selector).send_keys(keys)

    def press(self, *names):
        """Keys as Selenium names them, such as TAB, ENTER and SPACE."""
        from selenium.webdriver import ActionChains, Keys

        ActionChains(self.driver).send_keys(*(getattr(Keys, name) for name in names)).perform()

    def select(self, selector, text):
        from selenium.webdriver.support.select import Select

        Select(self.one(selector)).select_by_visible_text(text)

    def until(self, condition):
        """For what comes a moment after its cause, such as a `toggle` event."""
        from selenium.webdriver.support.wait import WebDriverWait

        return WebDriverWait(self.driver, 20, 0.05).until(lambda _: condition())

    def resize(self, width, height=800):
        size = {"width": width, "height": height}
        self.driver.browsing_context.set_viewport(self.driver.current_window_handle, size)

    def prefer(self, scheme):
        if self.driver.name == "firefox":
            with self.driver.context("chrome"):
                name = "layout.css.prefers-color-scheme.content-override"
                value = ["dark", "light"].index(scheme)
                self.evaluate("Services.prefs.setIntPref(...arguments)", name, value)
        else:
            features = [{"name": "prefers-color-scheme", "value": scheme}]
            self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})

    def screenshot(self, path):
        """Of the window. To see more, `resize` it."""
        path.write_bytes(self.driver.get_screenshot_as_png())


@pytest.fixture(scope="session")
def tabs():
    """Starts each browser once, when it is first asked for."""
    with ExitStack() as stack:
        yield cache(lambda name: Page(stack.enter_context(start(name))))


@pytest.fixture(params=[pytest.param(n, marks=pytest.mark.slow) for n in ("chromium", "firefox")])
def visit(request, tabs):
    page, own = tabs(request.param), ["data:", "about:"]
    page.errors.clear()
    page.requests.clear()

    def visited(path, address="", *, width=390, scheme="light", served=False):
        folder = stack.enter_context(serving(path.parent)) if served else path.parent.as_uri()
        own.append(f"{folder}/")
        page.driver.get("about:blank")
        page.resize(width)
        page.prefer(scheme)
        page.driver.get(f"{folder}/{quote(path.name)}{address}")
        return page

    with ExitStack() as stack:
        yield visited
        page.driver.get("about:blank")
    # Firefox forgets the icon of a page in its back-forward cache, and the policy stops its guess.
    assert [error for error in page.errors if "/favicon.ico" not in error] == []
    assert [url for url in page.requests if not url.startswith(tuple(own))] == []


@contextmanager
def serving(folder):
    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
