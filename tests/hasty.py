"""`manage.py` for the tests' servers, less the work that each of them would repeat."""

import gc
import os
from functools import partialmethod

gc.set_threshold(50_000)

from django.contrib.auth.hashers import PBKDF2PasswordHasher  # noqa: E402
from jinja2 import Environment, FileSystemBytecodeCache  # noqa: E402

from facilitation.site import assets  # noqa: E402
from facilitation.site.cli import main  # noqa: E402

if __name__ == "__main__":
    PBKDF2PasswordHasher.iterations = 1000
    assets._CACHING = "max-age=3600"
    compiled = FileSystemBytecodeCache(os.environ["COMPILED_TEMPLATES"])
    Environment.__init__ = partialmethod(Environment.__init__, bytecode_cache=compiled)
    main()
