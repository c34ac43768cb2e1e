import re
from functools import partial

from django.template.loader import render_to_string
from playwright.sync_api import expect

from tests.support.browsing import PHONE, sign_up
from tests.support.server import wait_for

QUESTION = "a flowering tree for a small compound"


def ask(page, place, question=QUESTION):
    page.get_by_label("What would you like to grow?").fill(question)
    page.get_by_label("Where?").fill(place)
    page.get_by_label("Where?").press("Enter")


def test_gardener_signs_up_searches_opens_the_panel_and_finds_it_in_history(new_page, server):
    page = new_page()
    page.get_by_role("link", name="Sign up").click()
    sign_up(page, "first@example.org")
    wait_for(lambda: "To: first@example.org" in server.log.read_text(), "the mail on the console")

    ask(page, "Jodhpur")
    expect(page.get_by_role("article")).to_have_count(5)
    expect(page.get_by_role("heading", name=QUESTION)).to_be_focused()
    augmented = page.get_by_text(re.compile(f"{QUESTION}. A dry, low-rainfall site"))
    expect(augmented).to_be_hidden()
    page.get_by_text("How these were chosen").click()
    expect(augmented).to_be_visible()
    expect(page.get_by_role("row", name="Rohida")).to_be_visible()

    page.get_by_role("button", name="Star").click()
    expect(page.get_by_role("button", name="Star", pressed=True)).to_be_focused()
    page.get_by_role("link", name="History").click()
    page.get_by_role("link", name=QUESTION).click()
    expect(page.get_by_role("heading", name="Rohida")).to_be_visible()


def test_visitor_on_a_phone_keeps_their_result_on_signing_up(new_page):
    page = new_page(**PHONE)
    ask(page, "Kochi")
    expect(page.get_by_role("heading", name="Gorbale")).to_be_visible()
    page.get_by_text("How these were chosen").click()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.get_by_role("link", name="Sign up to keep this search").click()
    sign_up(page, "second@example.org")
    expect(page.get_by_role("heading", name="Gorbale")).to_be_visible()
    expect(page.get_by_role("button", name="Run again")).to_be_visible()

    page.get_by_role("link", name="Make a garden to save it in").first.click()
    expect(page.get_by_label("Where?")).to_have_value("Kochi")
    page.get_by_role("button", name="Save garden").click()
    expect(page.get_by_role("article").first.get_by_text("Save to a garden")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_suggestion_is_picked_by_keyboard(new_page):
    page = new_page()
    place = page.get_by_label("Where?")
    place.fill("Bombay")
    expect(page.get_by_role("listbox")).to_contain_text("Mumbai")
    place.press("ArrowDown")
    place.press("Enter")
    expect(place).to_have_value("Mumbai, Maharashtra")
    expect(page.get_by_role("listbox")).to_be_hidden()


def test_namesake_is_chosen_and_the_back_button_returns_to_the_earlier_search(new_page):
    page = new_page()
    ask(page, "Aurangabad")
    expect(page.get_by_label("Where?")).to_be_focused()
    page.get_by_role("button", name="Bihar").click()
    expect(page.get_by_text("Aurangābād, Bihar · searched")).to_be_visible()
    ask(page, "Pune")
    expect(page.get_by_text("Pune, Maharashtra · searched")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("Aurangābād, Bihar · searched")).to_be_visible()


def test_browsers_location_fills_the_place(new_page):
    page = new_page(geolocation={"latitude": 12.97164, "longitude": 77.59456}, permissions=["geolocation"])
    page.get_by_role("button", name="Use my location").click()
    expect(page.get_by_label("Where?")).to_have_value("12.972, 77.595")


def test_form_works_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    ask(page, "342001")
    expect(page.get_by_role("heading", name="Rohida")).to_be_visible()


def test_refusal_that_replaces_nothing_gives_its_cause(new_page):
    page = new_page()
    notice = '<p class="notice notice-error" role="alert">That is too large. The limit is 1 MB.</p>'
    for status, body, cause in [
        (413, notice, "The limit is 1 MB."),
        (429, notice.replace("That is too large", "Too many"), "Too many."),
        (413, "<h1>A proxy's own page</h1>", "too large to send"),
        (503, render_to_string("503.html"), "what you have saved is unharmed"),
    ]:
        answer = {"status": status, "body": body, "headers": {"HX-Reswap": "afterbegin"}}
        page.route("/", partial(lambda answer, route: route.fulfill(**answer), answer), times=1)
        ask(page, "Pune")
        expect(page.locator(".toast")).to_contain_text(cause)
        expect(page.get_by_label("What would you like to grow?")).to_have_value(QUESTION)
        page.get_by_role("button", name="Close").click()
        expect(page.locator(".toast")).to_be_hidden()


def test_failed_request_is_announced_and_loses_nothing(new_page):
    page = new_page()
    page.context.set_offline(True)
    ask(page, "Pune")
    expect(page.get_by_text("That did not go through")).to_be_visible()
    expect(page.get_by_label("What would you like to grow?")).to_have_value(QUESTION)
