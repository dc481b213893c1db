from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from facilitation.models import Teacher


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    """For monitors and start scripts: this worker runs and can read its database."""
    try:
        Teacher.objects.exists()
    except Error:
        return HttpResponse("database unavailable\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")
