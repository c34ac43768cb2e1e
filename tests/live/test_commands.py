"""The commands as a script would run them, beside a running server."""

import json

import pytest

from hosting.config import load_config
from hosting.launcher.postgres import Postgres
from tests.live.conftest import DATABASE
from tests.support.server import manage

SITE_FIELDS = {"lat", "lon", "country", "region", "annual_rain_mm", "monthly_rain_mm", "winter_low_c"}
SITE_FIELDS |= {"summer_high_c", "hardiness_zone", "last_frost", "first_frost", "season", "degraded"}
RESULT_FIELDS = {"botanical_name", "common_name", "form", "height_m", "evergreen", "toxicity", "similarity"}
RESULT_FIELDS |= {"suitability", "score", "reasons", "cautions"}
VERDICT_FIELDS = {"species", "viable", "native", "suitability", "limiting_factor", "toxicity", "reasons", "cautions"}


@pytest.fixture
def run(server):
    return lambda *arguments, **options: manage({**server.environment, "ECOECHO_OFFLINE": "1"}, *arguments, **options)


def searches_kept():
    with Postgres(load_config()).connect(DATABASE) as connection:
        return connection.execute("SELECT count(*) FROM recommendations_search").fetchone()[0]


def test_batch_answers_each_line_in_order_and_stores_nothing(run):
    lines = [
        '{"site": {"place": "Jodhpur"}, "query": "a shade tree", "limit": 2}',
        '{"site": ',
        '{"site": {"place": "Jodhpur"}, "query": ""}',
        "[]",
        '{"site": {"lat": 9.94, "lon": 76.26}, "query": "छाया\\u2028tree"}',
    ]
    before = searches_kept()
    done = run("recommend", "--batch", "-", stdin="\n".join(lines))
    first, broken, empty, not_object, last = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, len(first["results"]), last["site"]["region"]) == (0, 2, "IN-KL")
    assert {"site", "augmented_query", "understood", "results"} <= first.keys()
    assert first["results"][0].keys() >= RESULT_FIELDS
    assert "not valid JSON" in broken["error"]
    assert "question is empty" in empty["error"]
    assert "JSON object" in not_object["error"]
    assert searches_kept() == before


def test_recommend_prints_a_table_with_reasons_and_cautions(run):
    output = run("recommend", "--place", "Jodhpur", "a flowering tree").stdout
    assert all(words in output for words in ("Tecomella undulata", "+ Native to Rajasthan", "! Toxicity", "forestry"))


def test_site_reads_a_batch_file_and_names_the_namesake_it_chose(run, tmp_path):
    (tmp_path / "sites.jsonl").write_text('{"site": {"place": "Columbus"}}\r\n', "utf-8-sig")
    reply = json.loads(run("site", "--batch", str(tmp_path / "sites.jsonl")).stdout)
    assert reply.keys() >= SITE_FIELDS
    assert (reply["place"], reply["degraded"]) == ("Columbus, Ohio", True)
    assert "Last frost about 04-" in run("site", "--lat", "39.96", "--lon", "-83").stdout


def test_command_fetches_its_own_forecast(server, stand_in):
    assert "Now 31.5 °C" in manage(server.environment, "site", "--place", "Surat").stdout


def test_verdict_as_json_and_in_words(run):
    reply = json.loads(run("verdict", "--place", "Jaisalmer", "--json", "kadamba").stdout)
    assert reply.keys() >= VERDICT_FIELDS
    assert (reply["viable"], reply["limiting_factor"]) == (False, "too_dry")
    assert "will not live here. Limiting factor: too dry." in run("verdict", "--place", "Jaisalmer", "kadamba").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--place", "15, 65"], "at sea"), (["--batch", "no-such-file"], "Cannot read no-such-file")],
)
def test_bad_argument_fails_with_its_cause_and_no_traceback(run, arguments, cause):
    done = run("site", *arguments)
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
