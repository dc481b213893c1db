#!/usr/bin/env python
"""Django's management commands, for work in a checkout."""

import os

from django.core.management import execute_from_command_line

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "facilitation.site.settings"
    execute_from_command_line()
