"""Steps on screens that are made of buttons and dialogs."""

from playwright.sync_api import expect

from tests.browser.devices import check_accessibility


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def submit(page, name, **fields):
    dialog = page.get_by_role("dialog")
    for label, text in fields.items():
        dialog.get_by_label(label.replace("_", " "), exact=True).fill(text)
    check_accessibility(page)
    dialog.get_by_role("button", name=name, exact=True).click()


def shows(page, text):
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_text(text).first).to_be_visible()
    check_accessibility(page)


def player_id(page):
    return page.evaluate("fetch('/api/session').then((reply) => reply.json())")["me"]["id"]
