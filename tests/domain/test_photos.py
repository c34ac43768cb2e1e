import io

import pytest
from PIL import Image

from reading.inputs import InputError
from species.domain.photos import reencode
from tests.support.pictures import picture


def test_photo_is_turned_upright_scaled_and_stripped():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "secret-camera"
    encoded = reencode(picture((2800, 1400), exif=exif, comment="secret-note") + b"<script>secret</script>")
    large = Image.open(io.BytesIO(encoded.large))
    assert (large.format, large.size, (encoded.width, encoded.height)) == ("JPEG", (700, 1400), (700, 1400))
    assert b"secret" not in encoded.large + encoded.small


@pytest.mark.parametrize(
    ("kind", "mode", "colour", "grey"),
    [
        ("PNG", "RGBA", (0, 0, 0, 0), 255),
        ("PNG", "I;16", 32768, 128),
        ("JPEG", "CMYK", (0, 0, 0, 255), 0),
        ("WEBP", "RGB", "white", 255),
    ],
)
def test_other_kinds_of_picture_keep_their_look(kind, mode, colour, grey):
    large = Image.open(io.BytesIO(reencode(picture(kind=kind, mode=mode, colour=colour)).large))
    assert large.getpixel((9, 9)) == pytest.approx((grey,) * 3, abs=3)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a JPEG"),
        (picture(kind="GIF"), "not a JPEG"),
        (picture()[:-400], "damaged"),
        (picture((50, 900)), "200 pixels"),
        (picture((9000, 9000), "PNG", "1", 0), "megapixels"),
        (b"\0" * (25 * 2**20 + 1), "25 MB"),
    ],
    ids=lambda value: len(value),
)
def test_bad_upload_names_its_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        reencode(content)
