"""Real browsers on a bad network. Every screen ends up right, and nothing typed is lost."""

import pytest
from playwright.sync_api import expect

from tests.browser import PHONE, Classroom, look, settled
from tests.faults.kit import chat_of, database_of
from tests.faults.network import Network, block_websockets, dropping_first
from tests.lessons.steps import first_answer, go_on, press, reflect, war_turn
from tests.lessons.test_war_game import propose
from tests.server import Server

RECONNECTING = "Reconnecting… What you typed is kept."


@pytest.fixture(scope="module")
def shared_room(browser):
    with Server() as server:
        room = Classroom(browser, server)
        yield room
        room.close()
        assert " ERROR " not in (log := server.log.read_text()), log


@pytest.fixture
def room(shared_room):
    shared_room.teach("war_game")
    yield shared_room
    for context in shared_room.contexts[1:]:
        context.close()


def start_war(room, *pages):
    room.teacher.goto(room.wall)
    press(room.teacher, "Start War Game")
    for page in pages:
        expect(page.locator(".war-mixes")).to_be_visible()
        settled(page)


@pytest.fixture
def pair(room):
    """Ada, her network, and Ben."""
    network = Network(room.device(PHONE))
    ada, ben = room.join("Ada", page=network.page), room.join("Ben")
    start_war(room, ada, ben)
    return ada, network, ben


def type_in(page, text):
    """On a phone the chat is in a drawer."""
    if not page.locator("#chat-text").is_visible():
        page.locator("#drawer > summary").click()
    page.locator("#chat-text").fill(text)


def say(page, text):
    type_in(page, text)
    page.locator("#chat-text").press("Enter")


def assert_said_once(room, text, *pages):
    for page in pages:
        settled(page)
        expect(page.locator(".feed").get_by_text(text)).to_have_count(1)
    assert chat_of(room.server).count(text) == 1


def moves_at(room, page):
    table = page.locator("[data-table]").first.get_attribute("data-table")
    rows = room.server.query(
        f"SELECT id FROM facilitation_entry WHERE kind = 'move' AND table_id = {table}"
    )
    return len(rows)


def test_dropped_duplicated_and_delayed_messages_arrive_once(room, pair):
    ada, network, ben = pair
    network.up, network.down = dropping_first("chat"), dropping_first("ack", "screen")
    say(ada, "Dropped on both ways")
    assert_said_once(room, "Dropped on both ways", ada, ben)
    assert len([one for one in network.sent if one["type"] == "chat"]) >= 3
    expect(ada.locator("#chat-text")).to_have_value("")

    network.up = network.down = lambda frame: 2
    say(ada, "Doubled on both ways")
    assert_said_once(room, "Doubled on both ways", ada, ben)

    network.up = network.down = lambda frame: 1
    network.holding = True
    for number in range(3):
        say(ben, f"Overtaken {number}")
        settled(ben)
        network.wait_until(
            lambda n=number: any(f"Overtaken {n}" in text for _, text in network.held)
        )
    network.release_backwards()
    for number in range(3):
        assert_said_once(room, f"Overtaken {number}", ada, ben)
    assert ada.locator(".feed").text_content() == ben.locator(".feed").text_content()


def test_a_socket_that_is_dead_but_looks_open_is_replaced(room, pair):
    ada, network, ben = pair
    network.go_dead()
    say(ada, "Into the void")
    say(ben, "Are you there?")
    assert_said_once(room, "Into the void", ada, ben)
    assert_said_once(room, "Are you there?", ada, ben)
    assert network.opened > network.dead_up_to


def test_a_tablet_that_wakes_catches_up_and_has_kept_what_was_typed(room, pair):
    ada, network, ben = pair
    type_in(ada, "Half a thou")
    tablet = ada.context.new_cdp_session(ada)
    network.go_dead()
    tablet.send("Page.setWebLifecycleState", {"state": "frozen"})
    say(ben, "While you slept")
    settled(ben)
    tablet.send("Page.setWebLifecycleState", {"state": "active"})
    assert_said_once(room, "While you slept", ada)
    expect(ada.locator("#chat-text")).to_have_value("Half a thou")


def test_a_double_tap_and_two_teammates_at_once_make_one_move(room):
    networks = [Network(room.device()) for _ in range(3)]
    pages = [room.join(f"Student {n}", page=one.page) for n, one in enumerate(networks)]
    start_war(room, *pages)
    team = [one for one in networks if one.page.locator(".war-table[data-seat=green]").count()]
    [blue] = [one for one in networks if one not in team]

    for network in team:
        network.holding = True
    for network, choice in zip(team, (0, 1), strict=True):
        network.page.locator(".war-mixes button").nth(choice).click()
    for network in team:
        network.wait_until(lambda network=network: network.held)
        network.release_backwards()
        settled(network.page)
    expect(team[1].page.locator("#toast")).to_contain_text("The table has moved on")
    assert moves_at(room, blue.page) == 1

    blue.page.locator(".war-mixes button").first.evaluate(
        "(button) => { button.click(); button.click(); }"
    )
    settled(blue.page)
    assert len({one["id"] for one in blue.sent if one["type"] == "act"}) == 1
    assert moves_at(room, blue.page) == 2
    expect(blue.page.locator("#toast")).to_be_empty()
    for page in pages:
        expect(page.locator(".feed")).to_have_text(blue.page.locator(".feed").text_content())


def test_a_browser_waits_calmly_for_a_killed_server_and_returns_by_itself(room):
    ada, ben = room.join("Ada", PHONE), room.join("Ben")
    start_war(room, ada, ben)
    room.server.kill()
    try:
        expect(ada.locator("#reconnecting")).to_have_text(RECONNECTING)
        say(ada, "Sent in the dark")
        ben.locator("#chat-text").fill("Not yet sent")
        look(ada, "reconnecting")
    finally:
        room.server.start()
    assert_said_once(room, "Sent in the dark", ada, ben)
    expect(ada.locator("#reconnecting")).to_be_empty()
    expect(ada.locator("#chat-text")).to_have_value("")
    ben.reload()
    expect(ben.locator("#chat-text")).to_have_value("Not yet sent")


@pytest.mark.parametrize("transport", ["websocket", "http"])
def test_a_locked_database_is_explained_and_the_words_stay_in_their_field(room, transport):
    page = room.device(PHONE)
    ada = room.join("Ada", page=block_websockets(page) if transport == "http" else page)
    start_war(room, ada)
    with database_of(room.server) as database:
        database.execute("BEGIN IMMEDIATE")
        say(ada, f"Locked out by {transport}")
        expect(ada.locator("#toast")).to_contain_text("That could not be saved")
    expect(ada.locator("#chat-text")).to_have_value(f"Locked out by {transport}")
    press(ada, "Send")
    assert_said_once(room, f"Locked out by {transport}", ada)


def test_an_answer_typed_offline_is_kept_on_the_device_and_saved_later(room):
    ada = room.join("Ada")
    start_war(room, ada)
    token = {"X-CSRFToken": room.teacher.evaluate("document.body.dataset.csrf")}
    close = "([url, headers]) => fetch(url, {method: 'POST', headers}).then(() => {})"
    room.teacher.evaluate(close, [f"{room.wall}round/close/", token])
    ada.get_by_role("link", name="Go on to the debrief").click()
    go_on(ada)
    box, status = (
        ada.locator(".task textarea").first,
        ada.locator(".task:has(textarea) [data-saved]").first,
    )

    def saved():
        return room.server.query("SELECT text FROM debrief_answer WHERE text != ''")

    ada.context.set_offline(True)
    box.fill("Typed offline")
    expect(status).to_have_text("Kept on this device until the network is back.")
    ada.locator("#next").click()
    expect(ada.locator("#toast")).not_to_be_empty()
    expect(box).to_have_value("Typed offline")
    ada.context.set_offline(False)
    expect(status).to_have_text("Saved.")
    assert saved() == [("Typed offline",)]

    ada.context.set_offline(True)
    box.fill("Typed offline, and the tab closed")
    address, context = ada.url, ada.context
    ada.close()
    context.set_offline(False)
    again = context.new_page()
    again.goto(address)
    expect(again.locator(".task textarea").first).to_have_value("Typed offline, and the tab closed")
    expect(again.locator(".task:has(textarea) [data-saved]").first).to_have_text("Saved.")
    assert saved() == [("Typed offline, and the tab closed",)]


@pytest.mark.parametrize("transport", ["websocket", "http", "none"])
def test_the_connection_check_says_what_gets_through(room, transport):
    page = room.device(PHONE)
    if transport != "websocket":
        block_websockets(page)
    if transport == "none":
        page.route("**/healthz", lambda route: route.abort())
    page.goto("/check/")
    expect(page.locator("[data-verdict]:visible")).to_have_attribute("data-verdict", transport)
    look(page, f"check-{transport}")


def test_the_connection_check_tells_an_old_browser_from_a_lost_script(room):
    page = room.device(PHONE)
    for verdict, htmx in (
        ("none", lambda route: route.abort()),
        # A browser that cannot read a script runs none of it.
        ("old", lambda route: route.fulfill(body="", content_type="text/javascript")),
    ):
        page.route("**/htmx*.js", htmx)
        page.goto("/check/")
        expect(page.locator("[data-verdict]:visible")).to_have_attribute("data-verdict", verdict)
    page.unroute("**/htmx*.js")
    page.add_init_script("CSS.supports = (style) => !style.includes('aspect-ratio')")
    page.reload()
    expect(page.locator("[data-verdict]:visible")).to_contain_text("needs iOS 15 or later")
    look(page, "check-old")


def test_a_whole_lesson_works_with_websockets_blocked(classroom):
    teacher = block_websockets(classroom.teacher)
    classroom.teach("war_game")
    pages = [
        classroom.join(name, page=block_websockets(classroom.device())) for name in ("Ada", "Ben")
    ]
    ada, ben = pages
    expect(teacher.locator(".member")).to_have_text(["Ada", "Ben"])
    start_war(classroom, ada, ben)
    for page in (teacher, ada, ben):
        expect(page.locator("#live")).to_have_attribute("data-transport", "http")
    say(ada, "By plain requests")
    assert_said_once(classroom, "By plain requests", ada, ben)

    for _ in range(400):
        if ada.locator("#who-answer").count():
            break
        if not any(war_turn(page, attack=False) for page in pages):
            ada.wait_for_timeout(100)
    first_answer(ada, "won", "lost", "We hold more land")
    first_answer(ben, "lost", "lost", "Look at the lake")
    propose(ada, "Propose a verdict", "lost", "Nobody came home")
    press(ben, "Accept")
    press(ben, "Sign it")
    expect(ada.locator(".who-statement.final")).to_contain_text("Nobody came home")
    press(teacher, "Go on to the debrief")
    for page in pages:
        reflect(page, "It worked all the same")
    expect(teacher.locator("#reflection-progress")).to_contain_text("Finished: 2")
