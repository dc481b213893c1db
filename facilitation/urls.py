from django.urls import include, path

from facilitation.live import polling
from facilitation.live.routes import routes

urlpatterns = [
    path("", include("facilitation.classroom.student_urls")),
    path("", include("facilitation.classroom.teacher_urls")),
    path("", include("facilitation.classes.urls")),
    path("", include("facilitation.scenarios.urls")),
    *routes(polling.live),
]
