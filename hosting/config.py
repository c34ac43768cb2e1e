"""Every setting that a host can change, read from the environment and .env and checked at start-up."""

import hashlib
import os
from functools import cache
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, ValidationError, ValidationInfo, field_validator
from pydantic_core import PydanticCustomError
from pydantic_settings import BaseSettings, SettingsConfigDict

CODE_DIR = Path(__file__).resolve().parent.parent
# A wheel carries the templates, static files and fixtures inside this package. A checkout has them at its top.
IS_INSTALLED = (CODE_DIR / "ecoecho_site" / "fixtures").is_dir()
ASSETS_DIR = CODE_DIR / "ecoecho_site" if IS_INSTALLED else CODE_DIR
# What the reader of a message would type.
PROGRAM = "ecoecho" if IS_INSTALLED else "./run"

# The embedded PostgreSQL. Its port only names its socket.
POSTGRES_ROLE = POSTGRES_DATABASE = "ecoecho"
POSTGRES_PORT = 5432

# "openai" has no default address, which would send a key meant for another server to OpenAI.
CHAT_NEEDS = {"anthropic": ("chat_model", "chat_api_key"), "openai": ("chat_model", "chat_url")}


def listed(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _readable_url(url: str) -> str:
    try:
        urlsplit(url).port  # noqa: B018
    except ValueError:
        # Python's own message quotes what it took for the port, which is usually part of a password.
        advice = "Not a valid address. Check the port, and percent-encode any / ? # [ or ] in a password"
        raise PydanticCustomError("url", advice) from None
    return url


def _networks(text: str) -> str:
    return ",".join(str(ip_network(network, strict=False)) for network in listed(text))


Url = Annotated[str, AfterValidator(_readable_url)]
Folder = Annotated[Path, AfterValidator(lambda path: path.expanduser().resolve())]
WebAddress = Annotated[
    str, Field(pattern=r"^https?://\S+$"), AfterValidator(_readable_url), AfterValidator(lambda url: url.rstrip("/"))
]


def is_root() -> bool:
    return os.geteuid() == 0


# Root's home is closed to the unprivileged user that PostgreSQL runs as, so root keeps its files under /var.
def default_data_dir() -> Path:
    if is_root():
        return Path("/var/lib/ecoecho")
    return Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share") / "ecoecho"


def cache_dir() -> Path:
    if is_root():
        return Path("/var/cache/ecoecho")
    return Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache").expanduser() / "ecoecho"


class Config(BaseSettings):
    """.env.example explains each of these, and a test keeps the two in step."""

    model_config = SettingsConfigDict(
        env_prefix="ECOECHO_", env_ignore_empty=True, extra="ignore", env_file_encoding="utf-8-sig", frozen=True
    )

    data_dir: Folder = Field(default_factory=default_data_dir)
    test_dir: Folder = Field(default_factory=lambda: cache_dir() / "test")
    database_url: Url = Field("", validation_alias="DATABASE_URL", pattern=r"^(postgres(ql)?://.*)?$", repr=False)
    redis_url: Url = Field("", validation_alias="REDIS_URL", pattern=r"^((rediss?|unix)://.+)?$", repr=False)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    allowed_hosts: str = "localhost,127.0.0.1,[::1]"
    secret_key: str = Field("", repr=False)
    debug: bool = False
    web_workers: int = Field(2, ge=1)
    visitor_searches_per_hour: int = Field(10, ge=0)
    rate_limit_factor: float = Field(1, gt=0, le=1_000_000)

    site_url: WebAddress | None = None
    trusted_proxies: Annotated[str, AfterValidator(_networks)] = ""
    hsts_seconds: int = Field(365 * 24 * 3600, ge=0)
    hsts_scope: Literal["host", "subdomains", "preload"] = "host"

    smtp_host: str = ""
    smtp_port: int = Field(587, ge=1, le=65535)
    smtp_user: str = ""
    smtp_password: str = Field("", repr=False)
    smtp_security: Literal["starttls", "ssl", "none"] = "starttls"
    from_email: str = "EcoEcho <ecoecho@localhost>"
    email_verification: Literal["optional", "mandatory"] | None = None

    encoder: str = "sentence-transformers/all-MiniLM-L6-v2"
    encoder_threads: int = Field(1, ge=1)

    offline: bool = False
    open_meteo_forecast_url: WebAddress = "https://api.open-meteo.com"
    open_meteo_archive_url: WebAddress = "https://archive-api.open-meteo.com"
    open_meteo_api_key: str = Field("", repr=False)
    open_meteo_archive_budget: int = Field(4000, ge=0)
    zones_url: WebAddress = "https://prism.oregonstate.edu/phzm/data/2023"

    chat_provider: Literal["anthropic", "openai"] | None = None
    chat_model: str = ""
    # It goes in a header.
    chat_api_key: str = Field("", pattern=r"^[!-~]*$", repr=False)
    chat_url: WebAddress | None = None
    chat_timeout_seconds: float = Field(60, gt=0, le=600)
    chat_call_tokens: int | None = Field(None, ge=4000)
    chat_calls_per_day: int = Field(30, ge=0)

    @field_validator("chat_model", "chat_api_key", "chat_url")
    @classmethod
    def _given_if_the_provider_needs_it(cls, value: str | None, info: ValidationInfo) -> str | None:
        provider = info.data.get("chat_provider")
        if provider and not value and info.field_name in CHAT_NEEDS[provider]:
            raise PydanticCustomError("needed", "Needed when ECOECHO_CHAT_PROVIDER is {name}", {"name": provider})
        return value

    @property
    def is_https(self) -> bool:
        """The one switch for a site on the internet."""
        return (self.site_url or "").startswith("https://")

    @property
    def secret_key_file(self) -> Path:
        return self.data_dir / "secret-key"

    @property
    def socket_dir(self) -> Path:
        """Outside the data folder, because a socket's path may not pass about 100 bytes."""
        return Path("/tmp") / f"ecoecho-{os.geteuid()}-{hashlib.sha256(bytes(self.data_dir)).hexdigest()[:12]}"

    @property
    def postgres_socket_dir(self) -> Path:
        return self.socket_dir / "postgres"

    @property
    def valkey_socket(self) -> Path:
        return self.socket_dir / "valkey.sock"


def variable_name(field: str) -> str:
    known = Config.model_fields.get(field)
    return str(known.validation_alias or f"ECOECHO_{field.upper()}") if known else field


def env_file() -> Path:
    """Never the current folder's: an installed command runs anywhere, and a stranger's file could redirect it."""
    if named := os.environ.get("ECOECHO_ENV_FILE"):
        path = Path(named).expanduser().absolute()
        if not path.exists() or path.is_dir():
            raise SystemExit(f"ECOECHO_ENV_FILE names {path}, and there is no such file.")
        return path
    if not IS_INSTALLED:
        return CODE_DIR / ".env"
    home = "/etc" if is_root() else os.environ.get("XDG_CONFIG_HOME") or "~/.config"
    return Path(home).expanduser() / "ecoecho" / ".env"


@cache
def load_config() -> Config:
    try:
        return Config(_env_file=env_file())
    except OSError as error:
        raise SystemExit(f"Cannot read the settings in {error.filename}: {error.strerror}.") from None
    except UnicodeError:
        raise SystemExit(f"Save {env_file()} as UTF-8.") from None
    except ValidationError as error:
        faults = [f"{variable_name(str(fault['loc'][0]))}: {fault['msg']}" for fault in error.errors()]
        raise SystemExit("Check these settings:\n  " + "\n  ".join(faults)) from None
