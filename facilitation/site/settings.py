"""Settings come from the environment (docs/settings.md). Importing them writes nothing."""

import secrets
from typing import Any

import django_stubs_ext
import environ

from facilitation.site import folders

# Lets annotations such as ModelForm[Session] be evaluated.
django_stubs_ext.monkeypatch()

env = environ.Env()

DATA_DIR = folders.data_dir()
LISTEN_HOST: str = env.str("PEACETABLE_HOST", "0.0.0.0")
PUBLIC_URL: str = env.str("PEACETABLE_PUBLIC_URL", "").rstrip("/")
COMPUTER_PACE: float = env.float("PEACETABLE_COMPUTER_PACE", 1.0)
DATABASE_URL: str = env.str("DATABASE_URL", "")
REDIS_URL: str = env.str("REDIS_URL", "")

DEBUG = False
# Starting the server stores a key first. Commands that sign nothing make do with a passing one.
SECRET_KEY = (
    env.str("PEACETABLE_SECRET_KEY", "") or folders.stored_secret_key() or secrets.token_urlsafe(50)
)
# A laptop is reached by whichever address today's network gave it.
ALLOWED_HOSTS = ["*"]

INSTALLED_APPS = [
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
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]

ROOT_URLCONF = "facilitation.site.urls"
ASGI_APPLICATION = "facilitation.site.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [folders.ASSETS / "templates"],
        "OPTIONS": {
            "environment": "facilitation.site.jinja.environment",
            "context_processors": ["django.contrib.messages.context_processors.messages"],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [folders.ASSETS / "static"]

database: dict[str, Any]
if DATABASE_URL:
    database = env.db_url_config(DATABASE_URL)
    database["CONN_HEALTH_CHECKS"] = True
    database.setdefault("OPTIONS", {})["pool"] = {"min_size": 2, "max_size": 10, "timeout": 5}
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
            "init_command": (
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

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "Deutsch")]
LOCALE_PATHS = [folders.PACKAGE / "locale"]
TIME_ZONE = "UTC"
