"""What a format may add to the director. There are three kinds of policy: `Pool`, `Bounties` and `Days`."""

from fullring.game import Answer, Command, PlayerId, Step
from fullring.tournament.settlement import Cancellation
from fullring.tournament.views import Progress


class Policy:
    @property
    def locks_field(self) -> bool:
        """Whether it has counted on the field as it is, so that nobody may be added or refunded."""
        return False

    def vet(self, command: Command, sender: PlayerId | None) -> None:
        """Raises `Refusal` for a command that the director would take, but that does not fit the format."""

    def take(self, command: Command, step: Step) -> bool:
        """Returns whether the command was its own."""
        return False

    def hear(self, answer: Answer, step: Step) -> bool:
        """Returns whether the request was its own."""
        return False

    def tend(self, step: Step) -> None:
        """After every command, while the tournament is running."""

    def postpone(self, ms: int) -> None:
        """After a restart, move the deadlines that players have."""

    def describe(self, progress: Progress) -> None:
        """Fill in its own fields."""

    def settle_as(self, case: Cancellation) -> Cancellation:
        return case
