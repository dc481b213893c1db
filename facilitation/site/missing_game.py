"""The page in place of any that needs a game which is no longer installed."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from facilitation.guards.access import PLAIN
from facilitation.site.in_place import is_in_place
from games.plug_ins import NotInstalledError


class MissingGameMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, NotInstalledError):
            return None
        title = _("The game “%(game)s” is not installed") % {"game": error.args[0]}
        if is_in_place(request):
            return HttpResponse(title, status=409, content_type=PLAIN)
        route = request.resolver_match.kwargs if request.resolver_match else {}
        context = {"title": title, "session_id": route.get("session_id")}
        status = 409 if request.method == "POST" else 200
        return render(request, "facilitation/missing_game.html", context, status=status)
