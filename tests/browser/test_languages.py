"""The page in Chinese, in Spanish, and in a pseudo-language."""

import re

from playwright.sync_api import expect

from tests.browser.tour import tour
from tests.support.languages import in_pseudo, pseudo_catalogue, translator
from tests.support.puzzles import FIRST_DRIVE, GRID
from web.tools import catalogues

SMALL_PHONE = {"phone": True, "viewport": {"width": 320, "height": 568}}
# All that is read or heard, except for what the user typed, and the names of the languages.
WORDS = """() => {
  const words = [document.title];
  for (const element of document.body.querySelectorAll(":not(script, style, textarea, noscript)")) {
    if (element.closest("[lang]:not(html), [translate=no], .mirror")) continue;
    words.push(...[...element.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data));
    for (const name of ["aria-label", "title", "placeholder", "alt"])
      words.push(element.getAttribute(name) ?? "");
  }
  return words;
}"""
# Text that runs out of its control, out of a box that hides it, or off the screen.
CLIPPED = """() => [...document.body.querySelectorAll(":not(svg *, textarea, option, script)")]
  .filter((element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
  .filter((element) => element.checkVisibility() && element.getBoundingClientRect().width > 1)
  .filter((element) => !element.closest(".mirror, h1"))
  .filter((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    const text = range.getBoundingClientRect();
    for (let box = element; box; box = box.parentElement) {
      const { overflowX } = getComputedStyle(box);
      const { left, right, top, bottom, width } = box.getBoundingClientRect();
      if (width <= 1 || (overflowX === "auto" && !box.matches("dialog, nav"))) return false;
      const bounds = overflowX !== "visible" || ["BUTTON", "LABEL", "HTML"].includes(box.tagName);
      if (bounds && (text.left < left - 1 || text.right > right + 1)) return true;
      if (box.tagName === "BUTTON" && (text.top < top - 2 || text.bottom > bottom + 2)) return true;
    }
    return false;
  })
  .map((element) => element.textContent)"""
# Names, the sample of an exported notation, and what `Intl` writes for a thousand in the Spanish locale.
NOT_WORDS = re.compile(r"Slidewise|SlidingGame|solution-\w+\.txt|board\.png|English|Español|C down 1|\xa0mil")


def open_in(visit, site, tag, say, **options):
    app = visit(url=f"{site.url}notices.txt", ready=False, cold=True, locale=tag, **options)
    app.say = say
    return app


def test_in_a_pseudo_language_nothing_is_left_in_english_or_clipped(visit, site):
    app = open_in(visit, site, "es", in_pseudo, **SMALL_PHONE)
    body = catalogues.served({domain: pseudo_catalogue(domain) for domain in catalogues.DOMAINS})
    app.page.route("**/languages/*", lambda route: route.fulfill(body=body))
    app.page.goto(site.url)
    faults = []
    for view in tour(app.ready(), site):
        words = (NOT_WORDS.sub("", each) for each in app.page.evaluate(WORDS))
        faults += [(view, "English", each) for each in words if re.search("[a-z]{3}", each)]
        faults += [(view, "clipped", each) for each in app.page.evaluate(CLIPPED)]
    assert not faults, "\n".join(map(str, faults))


def test_a_huarong_dao_is_solved_with_reasons_in_chinese_and_its_moves_are_read_back(visit, site):
    app = open_in(visit, site, "zh-CN", translator("zh-Hans"), **SMALL_PHONE)
    app.page.goto(site.url)
    expect(app.ready().page.locator("html")).to_have_attribute("lang", "zh-Hans")
    app.press("Library")
    app.page.get_by_role("searchbox").fill("横刀立马")
    app.page.locator(".puzzle-card").first.tap()
    app.press("Solve")
    app.answer("optimal", "81 步")
    app.press("Why?")
    moves = app.moves().get_by_role("listitem")
    expect(moves).to_have_count(81)
    expect(app.main).to_contain_text(re.compile("曹操"))
    assert not re.search("[a-z]{3}", app.main.inner_text())
    assert app.page.evaluate(CLIPPED) == []

    shown = [re.search(r"[^\d\s.]\S*[上下左右]\d", text)[0] for text in moves.all_inner_texts()]
    app.press("Check")
    app.choose("A solution")
    app.main.get_by_role("textbox").fill("\n".join(shown))
    app.press("Check the moves")
    app.answer("solved", "81")


def test_an_illegal_move_is_explained_in_spanish_and_moves_are_read_back(visit, site):
    app = open_in(visit, site, "en", translator("es"))
    app.page.goto(f"{site.link(FIRST_DRIVE)}&lang=es")
    app.ready().press("Check")
    app.field("Examples").select_option(index=3)
    app.answer("illegal", "fila")
    app.choose("A solution")
    app.main.get_by_role("textbox").fill("E izquierda 1\nX derecha 4")
    app.press("Check the moves")
    app.answer("illegal", "fila 3, columna 4")


def test_changing_the_language_keeps_the_game_and_fetches_one_language(visit, site):
    app = visit(cold=True)
    fetched = []
    app.page.on("request", lambda request: "/languages/" in request.url and fetched.append(request.url))
    app.drag((0, 1), (0, 0))
    app.press("Solve", "Pause")
    app.keys("Home ArrowRight ArrowRight")
    corners = app.corners()
    assert fetched == []

    app.field("Language").select_option("es")
    expect(app.page.locator("html")).to_have_attribute("lang", "es")
    app.say = translator("es")
    app.ready().answer("optimal", "deslizamientos")
    assert app.corners() == corners
    assert fetched and all("/languages/es." in url for url in fetched)
    app.page.goto(site.url)
    expect(app.button("Library")).to_be_visible()


def test_the_embed_takes_its_language_from_its_link(visit, site):
    app = open_in(visit, site, "en", translator("zh-Hans"))
    app.page.goto(f"{site.link(GRID).replace('#', 'embed.html#')}&lang=zh")
    app.press("Solve")
    app.answer("optimal", "12")
    assert not re.search("[a-z]{3}", app.status.inner_text())
