from django.urls import include, path

from facilitation.scenarios import views

of_a_scenario = [
    path("", views.edit, name="edit_scenario"),
    path("download/", views.download, name="download_scenario"),
    path("rules/", views.game_page, {"page": "rules"}, name="scenario_rules"),
    path("kit/", views.game_page, {"page": "kit"}, name="scenario_kit"),
    path("delete/", views.delete, name="delete_scenario"),
]
of_a_game = [
    path("", views.shelf, name="scenarios"),
    path("new/", views.edit, name="new_scenario"),
    path("download/", views.download, name="download_standard_scenario"),
]
urlpatterns = [
    path("games/<slug:game_id>/scenarios/", include(of_a_game)),
    path("games/<slug:game_id>/scenarios/<int:scenario_id>/", include(of_a_scenario)),
]
