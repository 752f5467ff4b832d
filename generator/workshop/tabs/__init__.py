"""The server's side of each tab of the page."""
