import importlib
import io
import os
import time

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.urls import reverse

from climate import prism, zone_map
from climate.domain.replies import site_reply
from climate.domain.request import SiteRequest
from climate.models import ZipZone
from climate.services import resolve_site
from gardens.services import site_of
from hosting.launcher import prepare
from recommendations import history
from recommendations.models import Search
from tests.support.pages import form_values

# Made-up zones, far enough from our estimates to tell the two apart.
ROWS = {"us": "43215,4b", "ak": "99501,2a", "hi": "96813,11a", "pr": "00901,12a"}
PUBLISHED = {f"phzm_{region}_zipcode_2023.csv": f"zipcode,zone\n{row}\n".encode() for region, row in ROWS.items()}
ALL_FOUR = dict(row.split(",") for row in ROWS.values())
CREDIT = ("PRISM Group, Oregon State University", "not the official USDA Plant Hardiness Zone Map")


@pytest.fixture
def publisher(prism_server, settings, tmp_path):
    settings.OFFLINE, settings.ZONES_URL, settings.DATA_DIR = False, prism_server.url, tmp_path
    prism_server.reset()
    prism_server.files = dict(PUBLISHED)
    yield prism_server
    prism_server.reset()


def run(*arguments):
    output = io.StringIO()
    call_command(*arguments, stdout=output)
    return " ".join(output.getvalue().split())


def held():
    return dict(ZipZone.objects.values_list("zip_code", "zone"))


def zone_at(place, **fields):
    site = site_reply(resolve_site(SiteRequest(place=place, **fields))).as_json()
    return site["hardiness_zone"], site["zone_source"]


def test_download_loads_four_regions_and_again_changes_nothing(publisher):
    assert "4 added, 0 changed, 0 unchanged" in run("load_zones")
    assert "0 added, 0 changed, 4 unchanged" in run("load_zones")
    assert held() == ALL_FOUR


def test_file_is_loaded_whole_or_not_at_all_and_leaves_other_regions(tmp_path):
    zone_map.store(ALL_FOUR)
    path = tmp_path / "hawaii.csv"
    path.write_text("zipcode,zone\n96813,12b\n96720,12a\n96740,hot\n")
    with pytest.raises(CommandError, match=r"hawaii.csv: Row 4: “hot” is not a zone.*Nothing was loaded"):
        run("load_zones", path)
    assert held() == ALL_FOUR
    path.write_text("zipcode,zone\n96813,12b\n96720,12a\n")
    assert "1 added, 1 changed" in run("load_zones", path)
    assert held() == ALL_FOUR | {"96813": "12b", "96720": "12a"}
    with pytest.raises(CommandError, match="Cannot read"):
        run("load_zones", tmp_path / "missing.csv")


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"files": {name: PUBLISHED[name] for name in prism.FILES[:3]}}, "404 for phzm_pr"),
        ({"files": PUBLISHED | {prism.FILES[3]: b"<html>Sign in to the wifi</html>"}}, "not PRISM's table"),
        ({"missing_bytes": 9}, "connection failed"),
    ],
)
def test_faulty_download_loads_nothing(publisher, fault, message):
    vars(publisher).update(fault)
    with pytest.raises(CommandError, match=message):
        run("load_zones")
    assert held() == {}


def test_offline_nothing_is_asked(publisher, settings):
    settings.OFFLINE = True
    prepare.try_zones()
    with pytest.raises(CommandError, match="ECOECHO_OFFLINE"):
        run("load_zones")
    assert (publisher.requests, list(settings.DATA_DIR.iterdir())) == ([], [])


def test_set_up_gives_up_on_a_slow_server_and_waits_a_week(publisher, settings, monkeypatch, capsys):
    publisher.drips, publisher.missing_bytes = True, 10_000
    with monkeypatch.context() as patch:
        patch.setattr(prepare, "ZONE_DOWNLOAD_SECONDS", 0.3)
        prepare.try_zones()
    assert "took more than 0.3 seconds" in capsys.readouterr().err
    publisher.reset()
    publisher.files = dict(PUBLISHED)
    prepare.try_zones()
    assert (publisher.requests, held()) == ([], {})

    os.utime(settings.DATA_DIR / "zones-tried", (0, time.time() - prepare.ZONE_RETRY_SECONDS - 1))
    prepare.try_zones()
    prepare.try_zones()
    assert (len(publisher.requests), held()) == (4, ALL_FOUR)


def test_zip_code_takes_the_usda_zone_and_the_gardener_beats_it():
    estimate = zone_at("43215")
    assert estimate[1] == "estimate"
    assert "(our estimate)" in run("site", "--place", "43215")
    zone_map.store(ALL_FOUR)
    assert [zone_at(code) for code in ALL_FOUR] == [(zone, "usda") for zone in ALL_FOUR.values()]
    assert zone_at("Columbus, OH 43215-1234") == ("4b", "usda")
    assert zone_at("43215", zone="7") == ("7a", "gardener")
    assert zone_at("Columbus, Ohio") == zone_at("43201") == estimate
    printed = run("site", "--place", "43215")
    assert all(words in printed for words in ("winter low -30.3 °C", "zone 4b (2023 USDA map)", *CREDIT))


def test_garden_page_says_whose_zone_it_shows(signed_in, make_garden):
    garden = make_garden(place="43215")
    page, edit = garden.get_absolute_url(), reverse("garden-edit", args=[garden.pk])

    def after_setting(zone):
        assert signed_in.post(edit, form_values(signed_in.get(edit).text) | {"zone": zone}).status_code == 302
        assert form_values(signed_in.get(edit).text)["zone"] in (zone, [zone])
        return signed_in.get(page).text

    assert "<dt>Estimated zone</dt>" in signed_in.get(page).text
    zone_map.store(ALL_FOUR)
    own = after_setting("8a")
    assert ("<dt>Zone (yours)</dt><dd>8a</dd>" in own, "PRISM" in own) == (True, False)
    usda = after_setting("")
    assert all(words in usda for words in ("<dt>2023 USDA zone</dt><dd>4b</dd>", *CREDIT))
    refused = signed_in.post(edit, form_values(signed_in.get(edit).text) | {"zone": "14a"})
    assert "runs from 1a to 13b" in refused.text


def test_finder_uses_the_zone_of_a_zip_code_or_a_garden(signed_in, gardener, make_garden):
    zone_map.store(ALL_FOUR)
    by_zip, by_hand = make_garden(place="43215"), make_garden(place="43215", zone="8a")
    for where, zone in (({"place": "43215"}, "4b"), ({"garden": by_zip.pk}, "4b"), ({"garden": by_hand.pk}, "8a")):
        page = signed_in.post(reverse("finder"), {"query": "a shade tree", **where}, follow=True).text
        assert (f"<dd>{zone}</dd>" in page, "PRISM" in page) == (True, zone == "4b")
        assert history.run_again(Search.objects.latest("created_at"), gardener).reply["site"]["hardiness_zone"] == zone


def test_garden_stored_without_its_zip_code_opens_and_is_given_it(signed_in, make_garden):
    zone_map.store(ALL_FOUR)
    gardens = [make_garden(place=place) for place in ("43215", "411001", "Columbus, Ohio")]
    for garden in gardens:
        del garden.location["zip_code"]
        garden.save()
    assert "Estimated zone" in signed_in.get(gardens[0].get_absolute_url()).text
    importlib.import_module("gardens.migrations.0002_zone").add_zip_codes(apps, None)
    for garden in gardens:
        garden.refresh_from_db()
    assert [site_of(garden).zone_source for garden in gardens] == ["usda", "estimate", "estimate"]


@pytest.mark.parametrize("place", ["Houston, Texas", "Miami, Florida", "Phoenix, Arizona", "Pune"])
def test_zone_6_in_a_mild_place_brings_the_frosts_of_zone_6(place):
    frost = resolve_site(SiteRequest(place=place, zone="6")).frost
    assert (frost.last.month in (4, 5), frost.first.month in (9, 10)) == (True, True)
