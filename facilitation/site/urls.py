from django.urls import include, path

urlpatterns = [
    path("", include("facilitation.urls")),
    path("", include("debrief.urls")),
]
