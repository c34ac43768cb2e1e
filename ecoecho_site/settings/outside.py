"""The encoder, the weather service, the zone map and the chat model."""

from hosting.config import load_config

config = load_config()

ENCODER = config.encoder
ENCODER_THREADS = config.encoder_threads

OFFLINE = config.offline
OPEN_METEO_FORECAST_URL = config.open_meteo_forecast_url
OPEN_METEO_ARCHIVE_URL = config.open_meteo_archive_url
OPEN_METEO_API_KEY = config.open_meteo_api_key
OPEN_METEO_ARCHIVE_BUDGET = config.open_meteo_archive_budget
ZONES_URL = config.zones_url

CHAT_PROVIDER = config.chat_provider or ""
CHAT_MODEL = config.chat_model
CHAT_API_KEY = config.chat_api_key
CHAT_URL = config.chat_url or ""
CHAT_TIMEOUT_SECONDS = config.chat_timeout_seconds
CHAT_CALL_TOKENS = config.chat_call_tokens
CHAT_CALLS_PER_DAY = config.chat_calls_per_day
