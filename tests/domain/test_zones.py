from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from climate.domain.normals import Climate, Normals, estimate_frost
from climate.domain.zones import ZONES, zone_of
from climate.zone_files import read_zones
from reading.inputs import InputError

TABLE = "zipcode,zone,trange\n00777,5a,-20 to -15\n04040,10b,35 to 40\n55555,3b,-35 to -30\n"
READ = {"00777": "5a", "04040": "10b", "55555": "3b"}


def read(text, encoding="utf-8"):
    return read_zones({"zones.csv": text.encode(encoding)})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        TABLE.replace("\n00", "\n").replace("\n0", "\n").replace(",", ";").replace("\n", "\r\n"),
        'Zones\n\nZone\tZIP Code\n5A\t777.0\n10 b\t4,040\n\n3b\t="55555"\n3b\t55555\n',
    ],
)
def test_table_is_read_as_a_spreadsheet_saves_it(text, encoding):
    assert read(text, encoding) == READ


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("zipcode,zone\n", "no rows"),
        ("zipcode,city\n55555,Anytown\n", "not PRISM's table"),
        ("zipcode,zone,zone\n55555,3b,4a\n", "not PRISM's table"),
        (TABLE + "411001,11a", "Row 5: “411001” is not a ZIP code"),
        (TABLE + "101,7a", "not a ZIP code"),
        (TABLE + "55556,3", "Row 5: “3” is not a zone"),
        (TABLE + "55556", "is not a zone"),
        (TABLE + "55555,4a", "Row 5 puts 55555 in zone 4a, and an earlier row in 3b"),
    ],
)
def test_wrong_file_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=f"zones.csv: .*{message}"):
        read(text)


@given(st.dictionaries(st.integers(501, 99999), st.sampled_from(ZONES), min_size=1), st.sampled_from(",;\t"))
def test_any_table_survives_losing_its_zeros(zones, separator):
    text = "\n".join(f"{code}{separator}{zone}" for code, zone in {"zipcode": "zone", **zones}.items())
    assert read(text) == {f"{code:05}": zone for code, zone in zones.items()}


def frost_free_days(frost):
    return (frost.first - frost.last).days % 365 if frost else 365


@given(st.floats(-15, 22), st.floats(3, 25), st.sampled_from(["US", "IN"]), st.floats(-50, 60))
def test_our_own_zone_moves_no_frost_and_a_colder_one_never_lengthens_summer(january_c, depth_c, country, lat):
    mean = tuple(january_c + (28 - january_c) * (1 - abs(month - 6) / 6) for month in range(12))
    normals, climate = (
        Normals(lat, 100, (70,) * 12, mean, 100, 0, 0),
        Climate((70,) * 12, mean, january_c - depth_c, 33),
    )
    frosts = {zone: estimate_frost(normals, climate, country, zone) for zone in ZONES}
    assert frosts[zone_of(climate.winter_low_c)] == estimate_frost(normals, climate, country)
    assert all(colder <= warmer for colder, warmer in pairwise(map(frost_free_days, frosts.values())))
    assert (frosts["9b"] is None, frosts["10b"] is None) == (False, True)


def test_southern_frosts_move_within_the_southern_winter():
    mean = (26, 25, 23, 20, 17, 14, 13, 15, 18, 21, 23, 25)
    normals = Normals(-30, 100, (70,) * 12, mean, 100, 0, 0)
    frost = estimate_frost(normals, Climate((70,) * 12, mean, 4, 31), "AU", "7a")
    assert (frost.first.month, frost.last.month) == (4, 10)
