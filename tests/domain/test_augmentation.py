import datetime

import pytest

from climate.domain.ground import Soil, Sun
from recommendations.domain.augmentation import augmented_query, condition_text, site_text
from species.domain.conditions import Condition
from tests.support.builders import forecast, site

APRIL = datetime.date(2027, 4, 15)


@pytest.mark.parametrize(
    ("phrase", "without", "within"),
    [
        ("dry, low-rainfall site", site(rain=750), site(rain=749)),
        ("wet site", site(rain=2000), site(rain=2001)),
        ("very hot", site(summer_high_c=37.9), site(summer_high_c=38)),
        ("cold", site(winter_low_c=5), site(winter_low_c=4.9)),
        (
            "irrigation",
            site(date=APRIL, forecast=forecast(rain_30d=25)),
            site(date=APRIL, forecast=forecast(rain_30d=24.9)),
        ),
        ("irrigation", site(forecast=forecast(rain_30d=0)), site(date=APRIL, forecast=forecast(rain_30d=0))),
        ("irrigation", site(date=APRIL), site(date=APRIL, forecast=forecast(rain_30d=0))),
        ("Part shade, clay soil, in pots", site(), site(sun=Sun.PART_SHADE, soil=Soil.CLAY, in_pots=True)),
    ],
)
def test_phrase_starts_at_its_threshold(phrase, without, within):
    assert phrase not in site_text(without)
    assert phrase in site_text(within)


def test_gardeners_words_come_first_and_the_numbers_follow():
    text = augmented_query("a shade tree", site(rain=1250))
    assert text.startswith("a shade tree. ")
    assert all(number in text for number in ("1,250 mm", "36 °C", "10 °C"))


def test_april_and_july_give_different_text():
    assert "April, in the summer season" in site_text(site(date=APRIL))
    assert "July, in the monsoon season" in site_text(site())


@pytest.mark.parametrize(
    ("condition", "text"),
    [
        (Condition("sun", ("part_shade", "shade")), "grows in part shade or shade"),
        (Condition("use", ("hedge", "ground_cover", "sacred")), "for a hedge, ground cover or sacred use"),
        (Condition("flowering", ("monsoon", "may")), "flowers in the monsoon or in may"),
        (Condition("pots", ("no",)), "in the ground"),
        (Condition("like_plant", ("azadirachta-indica",), name="Neem"), "like neem"),
        (Condition("thorns", ("no",)), ""),
        (Condition("not_form", ("palm",)), ""),
        (Condition("max_height_m", amount=3), ""),
    ],
)
def test_added_condition_is_put_in_the_encoders_own_words(condition, text):
    assert condition_text(condition) == text
