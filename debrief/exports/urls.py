from django.urls import path

from debrief.exports import views
from debrief.review.views import overview

urlpatterns = [
    # The overview ends with the exports, which the review knows nothing of.
    path("sessions/<int:session_id>/review/", overview, {"formats": views.FORMATS}, name="review"),
    path("sessions/<int:session_id>/export/", views.export, name="export"),
    path("sessions/<int:session_id>/export/names/", views.check_names, name="export_names"),
]
