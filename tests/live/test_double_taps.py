"""A second tap on a slow line, which reaches the server while the first is at work or before its answer is back."""

from concurrent.futures import ThreadPoolExecutor

import requests
from playwright.sync_api import expect

from tests.support.pages import form_values


def tap_twice(page, name):
    """The first tap's answer never reaches the browser, as when the second cancels it."""

    def lose_the_answer(route):
        route.fetch(max_redirects=0)
        route.fulfill(status=204)

    page.route(page.url, lose_the_answer, times=1)
    with page.expect_response(lambda response: response.status == 204):
        page.get_by_role("button", name=name).click(no_wait_after=True)
    page.get_by_role("button", name=name).click()


def test_second_tap_makes_one_garden_deletes_it_once_and_shows_a_tokens_secret(new_gardener):
    page = new_gardener("twice@example.org")
    page.goto("/gardens/new/")
    page.get_by_label("Name", exact=True).fill("Roof")
    page.get_by_label("Where?", exact=True).fill("Pune")
    tap_twice(page, "Save garden")
    expect(page.get_by_role("heading", name="Roof")).to_be_visible()
    page.goto(f"{page.url}delete/")
    tap_twice(page, "Delete it")
    expect(page.get_by_text("The garden was deleted.")).to_be_visible()
    expect(page.get_by_text("Roof", exact=True)).to_have_count(0)

    page.get_by_role("link", name="Account").click()
    page.get_by_role("link", name="API tokens").click()
    page.get_by_label("What is it for?").fill("Stock list")
    tap_twice(page, "Make a token")
    expect(page.locator("#secret")).to_contain_text("ecoecho_")


def test_taps_that_arrive_together_lead_to_one_garden(new_gardener):
    page = new_gardener("together@example.org")
    page.goto("/gardens/new/")
    url, fields = page.url, form_values(page.content()) | {"name": "Roof", "place": "Pune"}
    cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    with ThreadPoolExecutor() as pool:
        taps = [pool.submit(requests.post, url, fields, cookies=cookies, allow_redirects=False) for _ in range(5)]
    assert len({tap.result().headers["Location"] for tap in taps}) == 1
    page.goto("/gardens/")
    expect(page.get_by_role("link", name="Roof")).to_have_count(1)
