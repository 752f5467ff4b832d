"""How drawing and layout, which know nothing of users' files, say that a thing cannot be done."""


class Impossible(Exception):
    """`hint` says what would work. Whoever knows the file and line turns this into a problem."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.hint = hint
