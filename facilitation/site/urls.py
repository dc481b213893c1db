from django.urls import include, path

from facilitation.site import errors, health

urlpatterns = [
    path("healthz", health.healthz, name="healthz"),
    path("", include("facilitation.accounts.urls")),
    path("", include("facilitation.urls")),
    path("", include("debrief.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
