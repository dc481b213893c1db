from django.urls import include, path

from facilitation.classroom import (
    board_views,
    control_views,
    device_views,
    member_views,
    paper_views,
    practice_views,
    roster_views,
    round_views,
    session_views,
    table_views,
)

of_a_session = [
    path("", session_views.wall, name="session"),
    path("settings/", session_views.configure, name="session_settings"),
    path("archive/", session_views.archive, name="archive_session"),
    path("delete/", session_views.delete, name="delete_session"),
    path("class-list/", roster_views.roster, name="roster"),
    path("device-codes/", member_views.device_codes, name="device_codes"),
    path("devices/free/", device_views.free_all, name="free_devices"),
    path("devices/shared/", device_views.share, name="share_devices"),
    path("mode/", round_views.choose_mode, name="choose_mode"),
    path("round/", round_views.set_up, name="set_up_round"),
    path("round/start/", round_views.start, name="start_round"),
    path("round/tables/", paper_views.set_count, name="paper_tables"),
    path("round/latecomers/", control_views.seat_latecomers, name="seat_latecomers"),
    path("round/debrief/", control_views.call_to_debrief, name="call_to_debrief"),
    path("round/close/", control_views.close_tables, name="close_tables"),
    path("how-to-play/", practice_views.show_slide, name="show_rules"),
    path("pause/", control_views.pause, name="pause"),
    path("switch/", control_views.switch, name="switch"),
    path("announce/", control_views.announce, name="announce"),
    path("clock/", control_views.set_clock, name="set_clock"),
    path("rehearse/", control_views.rehearse, name="rehearse"),
]
of_a_table = [
    path("", table_views.watch, name="watch"),
    path("as/<slug:seat>/", table_views.watch, name="act_for"),
    path("seats/<slug:seat>/", table_views.change_seat, name="change_seat"),
    path("board/", board_views.board, name="board"),
    path("board/<slug:seat>/<int:seq>/", board_views.board, name="board_for"),
    path("undo/<int:seq>/", board_views.take_back, name="take_back"),
    path("teams/", board_views.name_teams, name="name_teams"),
    path("result/", paper_views.result, name="paper_result"),
    path("message/", table_views.message, name="message_table"),
    path("stop/<int:step>/", table_views.stop, name="stop_table"),
    path("hide/<int:seq>/", table_views.hide, name="hide"),
]
of_a_student = [
    path("", member_views.member, name="member"),
    path("switch/", member_views.switch, name="switch_member"),
    path("device-code/", member_views.device_code, name="device_code"),
    path("device/free/", device_views.free_one, name="free_device"),
    path("device/reopen/", device_views.reopen, name="reopen_on_device"),
    path("device/claim/", device_views.answer_claim, name="answer_claim"),
    path("merge/", member_views.merge, name="merge_member"),
    path("erase/", member_views.erase, name="erase_member"),
]
urlpatterns = [
    path("sessions/", session_views.home, name="home"),
    path("sessions/new/", session_views.create, name="new_session"),
    path("sessions/retention/", session_views.retention, name="retention"),
    path("sessions/<int:session_id>/", include(of_a_session)),
    path("tables/<int:table_id>/", include(of_a_table)),
    path("students/<int:student_id>/", include(of_a_student)),
]
