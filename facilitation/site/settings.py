"""Settings come from the environment (docs/settings.md). Importing them writes nothing."""

import secrets
from typing import Any

import django_stubs_ext

from facilitation.site import environment, folders, plug_ins
from facilitation.site.environment import env

# Lets annotations such as ModelForm[Session] be evaluated.
django_stubs_ext.monkeypatch()

DATA_DIR = folders.data_dir()
LISTEN_HOST: str = env.str("PEACETABLE_HOST", "0.0.0.0")
PUBLIC_URL: str = env.str("PEACETABLE_PUBLIC_URL", "").strip().rstrip("/").lower()
LAUNCHER: str = env.str("PEACETABLE_LAUNCHER", "")
COMPUTER_PACE = environment.number("PEACETABLE_COMPUTER_PACE", 1.0)
MESSAGE_RATE = environment.number("PEACETABLE_MESSAGE_RATE", 10.0)
DATABASE_URL: str = env.str("DATABASE_URL", "")
REDIS_URL: str = env.str("REDIS_URL", "")
TIME_ZONE = environment.time_zone("PEACETABLE_TIME_ZONE")

DEBUG = False
# Starting the server stores a key first. Commands that sign nothing make do with a passing one.
SECRET_KEY = (
    env.str("PEACETABLE_SECRET_KEY", "") or folders.stored_secret_key() or secrets.token_urlsafe(50)
)
# A laptop is reached by whichever address today's network gave it.
ALLOWED_HOSTS = ["*"]
MAX_REQUEST_BYTES = DATA_UPLOAD_MAX_MEMORY_SIZE = 8 * 2**20
CSRF_FAILURE_VIEW = "facilitation.site.errors.stale_form"

# Peacetable speaks no TLS itself, so an https address means a proxy, whose headers are believed.
BEHIND_HTTPS_PROXY = PUBLIC_URL.startswith("https://")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = BEHIND_HTTPS_PROXY
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if BEHIND_HTTPS_PROXY else None
SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60 if BEHIND_HTTPS_PROXY else 0
# Over plain HTTP, browsers ignore this header and complain of it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if BEHIND_HTTPS_PROXY else None

INSTALLED_APPS = [
    "facilitation.site",
    "facilitation",
    "debrief",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
]

MIDDLEWARE = [
    "facilitation.site.assets.AssetMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "facilitation.site.security.GuardMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "facilitation.site.in_place.InPlaceMiddleware",
    "facilitation.site.once.OnceMiddleware",
    "facilitation.site.missing_game.MissingGameMiddleware",
]

ROOT_URLCONF = "facilitation.site.urls"
ASGI_APPLICATION = "facilitation.site.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [folders.ASSETS / "templates", *plug_ins.folders("templates")],
        "OPTIONS": {
            "environment": "facilitation.site.jinja.environment",
            "context_processors": [
                "django.contrib.messages.context_processors.messages",
                "facilitation.site.once.ticketed",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [folders.ASSETS / "static", *plug_ins.folders("static")]

database: dict[str, Any]
if DATABASE_URL:
    database = environment.postgresql(DATABASE_URL)
else:
    database = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / folders.DATABASE_FILE,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A deferred transaction that later writes fails at once, without waiting its turn.
            "transaction_mode": "IMMEDIATE",
            "timeout": 5,
            # Without secure_delete, what a teacher erases would stay readable in the file.
            # Without fullfsync, macOS leaves a commit in the drive's cache.
            "init_command": (
                "PRAGMA fullfsync=ON; PRAGMA checkpoint_fullfsync=ON; "
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON"
            ),
        },
    }
DATABASES = {"default": database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

layer: dict[str, Any]
if REDIS_URL:
    # RedisChannelLayer loses messages under load and closes idle connections.
    layer = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL], "prefix": "peacetable"},
    }
else:
    layer = {"BACKEND": "channels.layers.InMemoryChannelLayer"}
CHANNEL_LAYERS = {"default": layer}

AUTH_USER_MODEL = "facilitation.Teacher"
LOGIN_URL = "sign_in"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = "sign_in"
PASSWORD_RESET_TIMEOUT = 7 * 24 * 60 * 60
AUTH_PASSWORD_VALIDATORS = [
    {
        "NAME": "django.contrib.auth.password_validation.MinimumLengthValidator",
        "OPTIONS": {"min_length": 10},
    },
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

LANGUAGE_CODE = "en"
LANGUAGES = environment.languages()
TEACHERS_LANGUAGES = dict(environment.languages(for_teachers=True))
LOCALE_PATHS = [folders.STUDENTS_LOCALE, folders.LOCALE, *plug_ins.folders("locale")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {
            "class": "facilitation.site.logs.DiscreetFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        # Its reason is how a proxy that is set up wrongly gets found.
        "django.security.csrf": {"level": "WARNING"},
        # Its warnings quote whole addresses, codes included.
        "daphne": {"level": "ERROR"},
    },
}
