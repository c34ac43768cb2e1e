import pytest
from playwright.sync_api import expect

from tests.support.server import manage

EMAIL, PASSWORD = "importer@example.org", "monsoon-mango-7"
JOIN = f"""
from django.contrib.auth.models import Group
from accounts.models import User
User.objects.create_user({EMAIL!r}, {PASSWORD!r}).groups.add(Group.objects.get(name="Curators"))
"""
LIST = "Our nursery's list\n\nLatin name;Height;Price\nMelia azadirachta;40-70;90\nFrutex novus;3;40\nMimosa;1;10\n"


@pytest.fixture
def page(new_page, environment):
    assert manage(environment, "shell", "--command", JOIN).returncode == 0
    page = new_page()
    page.goto("/admin/")
    page.get_by_label("Email").fill(EMAIL)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign In").click()
    page.locator(".model-species").get_by_role("link", name="Change", exact=True).click()
    return page


def test_curator_imports_a_file_edits_an_entry_and_reverts_it(page, new_page):
    page.get_by_role("link", name="Import").click()
    page.get_by_label("File").set_input_files(
        {"name": "list.csv", "mimeType": "text/csv", "buffer": LIST.encode("utf-16")}
    )
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("button", name="Import", exact=True)).to_have_count(0)
    page.get_by_label("What unit is “Height” in?").select_option(label="height in ft")
    page.get_by_role("button", name="Update the preview").click()
    expect(page.get_by_text("1 new, 1 changed, 0 unchanged, 1 rejected.")).to_be_visible()
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_text("Imported list.csv")).to_be_visible()

    page.goto("/admin/species/species/?q=vembu")
    page.get_by_role("link", name="Azadirachta indica").first.click()
    expect(page.get_by_label("Height to (m)")).to_have_value("21.34")
    description = page.get_by_role("textbox", name="Description")
    description.fill(f"A meeting place for chess players. {description.input_value()}")
    page.get_by_text("Try a query").click()
    page.get_by_label("Question").fill("a meeting place for chess players")
    page.get_by_label("Place", exact=True).fill("Jodhpur")
    page.get_by_role("button", name="Try it").click()
    expect(page.get_by_role("heading", name="Published with your changes: number")).to_be_visible()
    page.get_by_role("button", name="Save and continue editing").first.click()

    gardener = new_page()
    gardener.get_by_role("link", name="Plants").click()
    gardener.get_by_label("Name", exact=True).fill("नीम")
    gardener.keyboard.press("Enter")
    gardener.get_by_role("link", name="Neem", exact=True).click()
    expect(gardener.get_by_text("A meeting place for chess players.")).to_be_visible()

    page.get_by_role("link", name="History", exact=True).click()
    page.get_by_role("link", name="Revert").nth(1).click()
    page.get_by_role("button", name="Undo this and all later changes").click()
    expect(page.get_by_text(f"Reverted by {EMAIL}")).to_be_visible()

    gardener.reload()
    expect(gardener.get_by_text("A meeting place for chess players.")).to_have_count(0)
    expect(gardener.get_by_text("12–20 m")).to_be_visible()
    gardener.get_by_label("Where?").fill("Jodhpur")
    gardener.get_by_role("button", name="Check my place").click()
    expect(gardener.get_by_role("heading", name="Yes, and it belongs there")).to_be_focused()
