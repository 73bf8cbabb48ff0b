"""A budget of work. It counts steps, since seconds would give other results on other machines."""


class Spent(Exception):
    pass


class Effort:
    """A step is about one look at a fact or an action. Steps are also charged to `whole`."""

    def __init__(self, steps: int, whole: "Effort | None" = None) -> None:
        self.left = steps
        self._whole = whole

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self._whole:
            self._whole.spend(steps)
        if self.left < 0:
            raise Spent
