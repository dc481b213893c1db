"""The real settings, kept away from any real data, with quick passwords and computer players."""

import atexit
import gc
import os
import shutil
import tempfile

# The default spends 6% of a test on looking for garbage.
gc.set_threshold(50_000)

for name in list(os.environ):
    if name.startswith("PEACETABLE_") or name in ("DATABASE_URL", "REDIS_URL"):
        del os.environ[name]
os.environ["PEACETABLE_DATA_DIR"] = tempfile.mkdtemp(prefix="peacetable-tests-")
os.environ["PEACETABLE_COMPUTER_PACE"] = "0"
os.environ["PEACETABLE_MESSAGE_RATE"] = "1000"
atexit.register(shutil.rmtree, os.environ["PEACETABLE_DATA_DIR"], ignore_errors=True)

from facilitation.site.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = [
    "django.contrib.auth.hashers.MD5PasswordHasher",
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",
]
