"""Checks an uploaded photograph and encodes it afresh. Only its pixels survive: no location, script or trailer."""

import contextlib
import io
from dataclasses import dataclass

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from reading.inputs import InputError, refusal
from wording.messages import marked

MAX_MEGABYTES = 25
MAX_MEGAPIXELS = 64
MIN_SIDE = 200
LARGE_SIDE, SMALL_SIDE = 1400, 360
FORMATS = ("JPEG", "PNG", "WEBP")
QUALITY = 82


@dataclass(frozen=True)
class Encoded:
    large: bytes
    small: bytes
    width: int
    height: int


def reencode(content: bytes) -> Encoded:
    if len(content) > MAX_MEGABYTES * 2**20:
        raise refusal("photo.size", "The photograph is over the limit of {most} MB.", most=MAX_MEGABYTES)
    image = _in_srgb(_decode(content))
    small = ImageOps.fit(image, (SMALL_SIDE, SMALL_SIDE))
    return Encoded(_jpeg(image), _jpeg(small), *image.size)


def _decode(content: bytes) -> Image.Image:
    template = marked("The photograph is over the limit of {most} megapixels. Scale it down first.")
    too_large = refusal("photo.pixels", template, most=MAX_MEGAPIXELS)
    try:
        image = Image.open(io.BytesIO(content), formats=FORMATS)
        if image.width * image.height > MAX_MEGAPIXELS * 10**6:
            raise too_large
        if min(image.size) < MIN_SIDE:
            template = marked("The photograph is {width} × {height}. Each side needs {least} pixels.")
            raise refusal("photo.small", template, width=str(image.width), height=str(image.height), least=MIN_SIDE)
        upright = ImageOps.exif_transpose(image)
        if upright.mode.startswith("I"):
            # 16-bit grey, which conversion would clip to white.
            upright = upright.point(lambda value: value / 256).convert("L")
        upright.thumbnail((LARGE_SIDE, LARGE_SIDE))
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise refusal("photo.format", "This is not a JPEG, PNG or WebP picture. Save it as one of those.") from None
    except (OSError, SyntaxError, ValueError):
        raise refusal("photo.damaged", "The picture is damaged or cut short. Save it again.") from None
    return upright


def _in_srgb(image: Image.Image) -> Image.Image:
    if image.mode in ("RGB", "CMYK") and (profile := image.info.get("icc_profile")):
        # Phones shoot in a wider gamut, and flowers would look dull with the profile simply dropped.
        with contextlib.suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB") or image
    clean = Image.new("RGB", image.size, "white")
    with_alpha = image.convert("RGBA")
    clean.paste(with_alpha, mask=with_alpha)
    return clean


def _jpeg(image: Image.Image) -> bytes:
    output = io.BytesIO()
    image.save(output, "JPEG", quality=QUALITY, optimize=True, progressive=True)
    return output.getvalue()
