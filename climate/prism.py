"""The PRISM adapter: fetches the USDA zones by ZIP code that Oregon State University publishes."""

import requests
from django.conf import settings

from common.deadlines import within

FILES = tuple(f"phzm_{region}_zipcode_2023.csv" for region in ("us", "ak", "hi", "pr"))
# The largest is about 1 MB.
MAX_MEGABYTES = 20


class DownloadError(Exception):
    pass


def download(seconds: float) -> dict[str, bytes]:
    """Every file by its name, or none. `seconds` covers them all."""
    if settings.OFFLINE:
        raise DownloadError("ECOECHO_OFFLINE is set.")
    address = settings.ZONES_URL
    try:
        return within(seconds, lambda: {name: _get(address, name, seconds) for name in FILES})
    except (TimeoutError, requests.Timeout):
        raise DownloadError(f"The download took more than {seconds:g} seconds.") from None
    except (OSError, ValueError) as error:
        raise DownloadError(f"The connection failed ({type(error).__name__}).") from None


def _get(address: str, name: str, seconds: float) -> bytes:
    with requests.get(f"{address}/{name}", timeout=seconds, stream=True) as response:
        if response.status_code != requests.codes.ok:
            raise DownloadError(f"The server answered {response.status_code} for {name}.")
        content = bytearray()
        for chunk in response.iter_content(2**16):
            content += chunk
            if len(content) > MAX_MEGABYTES * 2**20:
                raise DownloadError(f"{name} is over the limit of {MAX_MEGABYTES} MB.")
        return bytes(content)
