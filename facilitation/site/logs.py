"""Keeps codes, one-time links and what students typed out of the log."""

import logging
import re

# PostgreSQL quotes the offending row or value on such lines.
QUOTED_DATA = re.compile(r"^(DETAIL|CONTEXT|LINE \d+):.*$", re.MULTILINE)


class DiscreetFormatter(logging.Formatter):
    """Names a request by its route, such as /welcome/<int:teacher_id>/<token>/, not by its path."""

    def format(self, record: logging.LogRecord) -> str:
        text = QUOTED_DATA.sub(r"\1: (left out)", super().format(record))
        request = getattr(record, "request", None)
        path = getattr(request, "path", "/")
        if path == "/":
            return text
        match = getattr(request, "resolver_match", None)
        route = f"/{match.route}" if match else "(unknown page)"
        # Django logs the path with its escapes spelt out.
        return text.replace(path.encode("unicode_escape").decode(), route)
