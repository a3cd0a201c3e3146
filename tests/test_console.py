"""The console in headless Chromium. With UNDERSTUDY_SCREENSHOT=docs/console.png the picture in the docs is redrawn."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from harness import admin, chat, tools

pytestmark = pytest.mark.once
expect.set_options(timeout=60_000)

PHONE = "+7 916 204 11 87"
RULES = [{"match": "crm_*", "restore": ["NAME", "PHONE", "EMAIL"]}]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=tools.program("chromium"))


@pytest.fixture
def page(browser):
    """A script error, or anything that the page's content security policy blocks, fails the test."""
    page = browser.new_page(viewport={"width": 1200, "height": 800})
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: "Failed to load resource" in line.text or faults.append(line.text))
    yield page
    page.close()
    assert not faults


def sign_in(page, gateway, token=admin.TOKEN):
    page.goto(f"{gateway.url}/_understudy")
    page.get_by_label("Admin token").fill(token)
    page.keyboard.press("Enter")


def open_console(page, gateway):
    sign_in(page, gateway)
    expect(page.locator("#verdict")).to_contain_text("exactly")


def test_a_wrong_token_opens_nothing(gateway, page):
    sign_in(page, gateway(**admin.SETTINGS), "wrong")
    expect(page.get_by_role("alert")).to_contain_text("not the admin token")
    expect(page.get_by_role("switch")).to_be_hidden()


def test_the_switch_turns_masking_off_and_on(gateway, provider, page):
    guarded = gateway(fresh=True, **admin.SETTINGS)
    open_console(page, guarded)
    page.on("dialog", lambda dialog: dialog.accept())
    for state in ("OFF", "ON"):
        page.get_by_role("switch").click()
        expect(page.get_by_role("switch")).to_have_text(state)
        guarded.post(chat.PATH, chat.request(PHONE))
        assert (PHONE in provider.last.text) == (state == "OFF")
    expect(page.locator("#warning")).to_contain_text("already seen")
    page.get_by_text("Run self-test").click()
    expect(page.locator("#checks")).to_contain_text("✓ PHONE comes back")


def test_the_switch_is_locked_without_the_permission(gateway, page):
    open_console(page, gateway(admin_token=admin.TOKEN))
    expect(page.get_by_role("switch")).to_be_disabled()


def test_pasted_markup_is_shown_as_text(gateway, page):
    guarded = gateway(**admin.SETTINGS)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    open_console(page, guarded)
    before, after = "😀 <img src=x onerror=alert(1)><b>Тел.</b> ", " </div><script>alert(2)</script> &amp;"
    page.get_by_label("You write").fill(before + PHONE + after)
    expect(page.locator("#tool-gets")).to_have_text(before + PHONE + after)
    shown = page.locator("#model-sees mark").text_content()
    assert shown != PHONE and page.locator("#model-sees").text_content() == before + shown + after
    assert page.locator(".pane :not(mark)").count() == 0
    assert {url.removeprefix(f"{guarded.url}/_understudy") for url in fetched} == {"", "/", "/status", "/try"}


def test_the_page_shows_the_counters_and_what_a_tool_may_get(gateway, provider, page):
    guarded = gateway(fresh=True, tools=RULES, **admin.SETTINGS)
    provider.answer(lambda seen: chat.reply(seen, calls=[("crm_find", {"query": chat.said(seen)})]))
    texts = [PHONE] * 9 + ["My name is Margaret Thompson"] * 7 + ["m.t@fernhill.org"] * 4 + ["4539 1488 0343 6467"] * 2
    for number, text in enumerate(texts):
        guarded.post(chat.PATH, chat.request(text), conversation=str(number))
    open_console(page, guarded)
    for tile, count in {"exchanges": 22, "hidden": 22, "restored": 20, "refused": 2}.items():
        expect(page.locator(f"#{tile}")).to_have_text(str(count))
    expect(page.locator("#labels tr").first.locator("th, td")).to_have_text(["PHONE", "", "9", "9"])

    page.get_by_label("Tool name").fill("crm_find")
    expect(page.locator("#verdict")).to_contain_text("crm_find may not receive CARD")
    expect(page.locator("#tool-gets")).not_to_contain_text("0343 6467")
    if path := os.environ.get("UNDERSTUDY_SCREENSHOT"):
        page.get_by_label("Tool name").blur()
        page.screenshot(path=path, full_page=True)

    page.get_by_label("Tool name").clear()
    for sample, found in {"Русский": "NAME, PHONE, ADDRESS", "中文": "NAME, PHONE", ".env": "PASSWORD"}.items():
        page.get_by_role("button", name=sample).click()
        expect(page.locator("#verdict")).to_contain_text(f"hidden: {found}. Restoring gave the text back exactly.")

    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(17, 17, 24)")
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.locator("body").bounding_box()["width"] == 360
    assert all(pane.bounding_box()["width"] < 360 for pane in page.locator(".pane, .card:visible").all())
