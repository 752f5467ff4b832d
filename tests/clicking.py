"""Using the workshop's page as a person does."""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def go_to(page, tab):
    page.get_by_role("link", name=tab, exact=True).first.click()


def drop(page, target, *files):
    """As from the desktop, through the browser's own handling of a drag."""
    target.scroll_into_view_if_needed()
    box, session = target.bounding_box(), page.context.new_cdp_session(page)
    dragged = {"items": [], "files": list(map(str, files)), "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": box["x"] + 9, "y": box["y"] + 9, "data": dragged})
