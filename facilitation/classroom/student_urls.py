"""The routes that need no teacher."""

from django.urls import path

from facilitation.classroom import (
    group_views,
    join_views,
    moderation,
    open_views,
    paper_views,
    practice_views,
)
from facilitation.classroom import student_views as views

urlpatterns = [
    path("", join_views.join, name="join"),
    path("j/<str:code>/", join_views.join, name="join_with"),
    path("play/", views.play, name="play"),
    path("play/rounds/<int:round_id>/how/", views.how_to_play, name="how_to_play"),
    path("play/tables/<int:table_id>/again/", views.rematch, name="rematch"),
    path("play/tables/<int:table_id>/flag/<int:seq>/", views.flag, name="flag"),
    path("play/tables/", paper_views.find_table, name="find_table"),
    path("play/tables/<int:table_id>/result/", paper_views.own_result, name="own_paper_result"),
    path("play/messages/", moderation.messages, name="flag_earlier"),
    path("play/help/", views.ask_for_help, name="ask_for_help"),
    path("play/language/", views.choose_language, name="student_language"),
    path("play/group/", group_views.group, name="group"),
    path("play/pass/", group_views.pass_device, name="pass_device"),
    path("play/not-me/", views.not_me, name="not_me"),
    # Not under play/, where a student counts as having arrived at their table.
    path("practice/<slug:game_id>/", practice_views.practise, name="practise"),
    path("practice/<slug:game_id>/<int:number>/", practice_views.beat, name="practice_beat"),
    path("games/<slug:game_id>/rules/", open_views.game_page, {"page": "rules"}, name="rules"),
    path("games/<slug:game_id>/kit/", open_views.game_page, {"page": "kit"}, name="kit"),
    path("projector/<slug:key>/", open_views.projector, name="projector"),
    path("check/", open_views.check, name="check"),
    path("privacy/", open_views.plain_page, {"page": "privacy"}, name="privacy"),
]
