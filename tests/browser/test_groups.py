import re

from playwright.sync_api import expect

from tests.browser.helpers import (
    PHONE,
    assert_accessible,
    button,
    concede,
    host_first,
    my_move,
    seats_on,
    share_device,
    verify_from_end_screen,
    visit_as,
)
from tests.support.server import two_people


def test_hot_seat_hides_each_hand_behind_a_hand_over(visit):
    page = share_device(visit, "Second")
    for turn, name in enumerate(("Host", "Second", "Host")):
        if turn:
            button(page, f"Pass to {name}").click()
        expect(page.get_by_role("heading", name=f"Pass the device to {name}")).to_be_visible()
        assert page.locator(".card, .log").count() == 0
        button(page, f"I am {name}").click()
        button(page, "End turn").click()
    page.reload()
    expect(button(page, "I am Second")).to_be_focused()
    assert_accessible(page)
    page.keyboard.press("Enter")
    concede(page)
    verify_from_end_screen(page)
    assert_accessible(page)


def test_chat_a_moved_seat_a_rematch_and_my_tables(visit):
    host = host_first(visit)
    link = host.get_by_label("Invite link").input_value()
    friend = visit(link)
    button(friend, "Take a seat").click()
    expect(host.get_by_label("Your message")).to_be_visible()
    assert_accessible(host)
    button(host, "Start the game").click()
    expect(host).to_have_title("Your turn · Call of the Cards · Four Crowns")
    button(friend, "Chat").click()
    friend.get_by_label("Your message").fill("<img src=x onerror=alert(1)>")
    friend.keyboard.press("Enter")
    button(host, "Chat , new").click()
    expect(host.get_by_label("Messages")).to_have_text("Guest <img src=x onerror=alert(1)>")

    friend.get_by_role("button", name="Table", exact=True).click()
    friend.get_by_text("Move my seat").click()
    phone = visit(f"{link}#code={friend.locator('.code').inner_text()}", PHONE)
    expect(phone.locator(".cc-hand")).to_be_visible()
    expect(friend.locator(".cc-hand")).to_have_count(0)
    assert_accessible(friend)

    concede(phone)
    host.get_by_text("Playtest: how was it?").click()
    host.get_by_label("4", exact=True).check()
    assert_accessible(host)
    button(host.get_by_role("dialog"), "Send").click()
    expect(host.get_by_text("Thank you")).to_be_visible()
    button(host, "Rematch").click()
    expect(host.get_by_text("Guest can still join the rematch")).to_be_visible()
    button(phone, "Join the rematch").click()
    expect(host.get_by_text("can still join")).to_have_count(0)
    button(host, "Start the game").click()
    assert my_move(host)
    host.goto("/")
    expect(host.get_by_label("My tables").get_by_role("link")).to_contain_text(
        ["Your turn", "Finished"]
    )
    assert_accessible(host)


def test_alone_one_can_pause_take_a_hint_and_replay(visit, tmp_path):
    page = host_first(visit)
    button(page, "Start with a bot").click()
    button(page, "Time left").click()
    expect(button(page, "Timer paused")).to_be_visible()
    button(page, "Hint").click()
    expect(page.locator(".prompt")).to_contain_text("Hint: ")
    button(page, "Play it").click()
    expect(button(page, "Play it")).to_have_count(0)
    concede(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Save the record").click()
    download.value.save_as(tmp_path / "game.json")

    checker = visit("/verify")
    record = (tmp_path / "game.json").read_text("utf-8")
    (tmp_path / "wide.json").write_text(record, "utf-16-le")
    checker.get_by_label("A game's record").set_input_files(tmp_path / "wide.json")
    expect(checker.get_by_text("This game checks out")).to_be_visible()

    reader = visit("/replay")
    reader.get_by_label("A game's record").set_input_files(tmp_path / "game.json")
    expect(reader.locator(".cc-hand")).to_be_visible()
    assert_accessible(reader)
    reader.get_by_label("Whose side").select_option("")
    expect(reader.locator(".cc-hand")).to_have_count(0)
    reader.get_by_label("Move", exact=True).press("End")
    expect(reader.get_by_label("Log", exact=True)).to_contain_text("won by concession")


def test_a_frozen_page_with_a_wrong_clock_shows_a_banner_and_catches_up(visit, server):
    host, _ = two_people(server, timer_seconds=60)
    page, cut_off = visit_as(visit, host), []

    def relay(socket):
        far_end = socket.connect_to_server()
        far_end.on_message(lambda message: cut_off or socket.send(message))

    page.route_web_socket(re.compile("/live$"), relay)
    page.clock.install(time="2001-01-01T00:00:00")
    page.reload()
    my_move(page)
    expect(page.locator(".countdown")).to_contain_text(":")
    assert page.locator(".countdown").inner_text().split()[-1] > "0:20"
    cut_off.append(True)  # the socket still looks open
    page.clock.pause_at("2001-01-01T00:10:00")
    page.clock.run_for(6000)
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    host.post("concede")
    cut_off.clear()
    page.clock.resume()
    expect(page.get_by_role("heading", name="Defeat")).to_be_visible()
    expect(page.get_by_text("Reconnecting")).to_have_count(0)


def test_a_slow_learner_alone_with_bots_is_offered_to_turn_the_timer_off(visit, server):
    page = host_first(visit)
    expect(page.get_by_text("Only this computer can reach the table").first).to_be_visible()
    button(page, "Start with a bot").click()
    my_move(page)
    expect(button(page, "Turn the timer off")).to_have_count(0)
    seats_on(page, server)[0].post("timer", seconds=20)
    button(page, "Rules").click()  # which cover the board on a phone
    button(page, "Turn the timer off").click()
    expect(page.locator(".countdown")).to_have_count(0)
    button(page, "Your turn: back to the game").click()
    expect(page.get_by_label("Rules panel")).to_be_hidden()


def open_with(page, pack):
    with page.expect_file_chooser() as chooser:
        page.get_by_label("A pack").click()
    chooser.value.set_files(pack)
    button(page, "Open the table").click()


def test_a_pack_file_is_played_and_a_faulty_one_is_named(visit, cli, tmp_path):
    pack = tmp_path / "mine.toml"
    cli("pack", "export", "call-of-the-cards", "--output", pack)
    text = pack.read_text().replace('name = "Captain"', 'name = "Capitán"')
    text = re.sub(r"(?m)^starting_hand = 5", "starting_hand = 7", text)
    page = visit("/new/call-of-the-cards")
    page.get_by_text("Play with your own cards").click()
    pack.write_text(text.replace("cost = 2", 'cost = "two"', 1))
    open_with(page, pack)
    expect(page.get_by_role("alert")).to_contain_text("cost: should be a whole number")
    pack.write_text(text, "cp1252")  # mended in an editor, while the form still holds the file
    button(page, "Open the table").click()
    expect(page.get_by_role("alert")).to_contain_text("mine.toml has changed")
    open_with(page, pack)
    button(page, "Start with a bot").click()
    button(page, "Rules").click()
    expect(page.get_by_label("Rules panel")).to_contain_text("Capitán")
    expect(page.get_by_label("Rules panel")).to_contain_text("begin with 7 of them")
