"""The apps, middleware, templates and static files."""

from hosting.config import ASSETS_DIR, load_config

config = load_config()

DATA_DIR = config.data_dir
FIXTURES_DIR = ASSETS_DIR / "fixtures"
SECRET_KEY = config.secret_key or (config.secret_key_file.read_text() if config.secret_key_file.exists() else "")
DEBUG = config.debug

INSTALLED_APPS = [
    "ecoecho_site",
    "tools",
    "hosting",
    "advisor",
    "planner",
    "recommendations",
    "gardens",
    "species",
    "climate",
    "accounts",
    "common",
    "allauth",
    "allauth.account",
    "csp",
    "django_htmx",
    "ninja",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.postgres",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "hosting.probes.HealthMiddleware",
    "ecoecho_site.web.proxies.ProxyMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "common.repeats.RepeatMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "common.refusals.RefusalMiddleware",
]

ROOT_URLCONF = "ecoecho_site.urls"
WSGI_APPLICATION = "ecoecho_site.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.preferences.context",
            ],
            "builtins": ["django.templatetags.i18n", "common.templatetags.wording"],
        },
    },
]

STATIC_URL = "static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
# Set-up collects them.
STATIC_ROOT = DATA_DIR / "static"
# For the modules that a script imports, whose addresses carry no digest.
WHITENOISE_MAX_AGE = 0
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"},
}

LANGUAGE_CODE = "en-gb"
LANGUAGES = [(LANGUAGE_CODE, "English")]
# With one language there is nothing to look up.
USE_I18N = len(LANGUAGES) > 1
LOCALE_PATHS = [ASSETS_DIR / "locale"]
TIME_ZONE = "UTC"
USE_TZ = True
