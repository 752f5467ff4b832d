"""What the page shows in read-only mode: the pieces and sheets of the job that `build` would make."""

from pathlib import Path

from starlette.routing import Route

from generator.files.reading import is_file
from generator.printing.checked_game import check_game
from generator.printing.options import JobOptions
from generator.printing.planning import plan_job
from generator.problems import InputError, Problem
from generator.workshop.tabs.print import job_view
from generator.workshop.web.gallery import Gallery
from generator.workshop.web.routes import Ask, notices, refusing_writes
from generator.workshop.workspace.follower import Follower


class PreviewedGame:
    """Raises `InputError` for a missing game or a faulty option. A fault in a file can be fixed while it runs."""

    def __init__(self, game: str, options: JobOptions) -> None:
        self.game, self.options = game, options
        self.follower = Follower(self._planned)
        if problems := self._problems_in_no_file():
            raise InputError(*problems)

    def _planned(self) -> tuple[Gallery, dict[str, object]]:
        job, gallery = plan_job(self.game, self.options), Gallery()
        plan = job_view(job, gallery) | {"problems": notices(job.warnings, reword=None)}
        return gallery, {
            "name": job.title,
            "problems": plan["problems"],
            "plan": plan,
            "components": [
                {"name": each.name, "title": each.title, "count": each.count, "pictures": gallery.pieces(each)}
                for each in job.components
            ],
            "counts": [
                {"title": name, "count": tally.found, "expected": tally.expected}
                for name, tally in job.checked.counts.components.items()
            ],
        }

    def _problems_in_no_file(self) -> list[Problem]:
        errors = [problem for problem in self.follower.latest().failure if problem.level == "error"]
        in_no_file = [problem for problem in errors if not is_file(Path(problem.place.file))]
        if in_no_file and any(map(is_file, self.follower.sources)):
            try:
                check_game(self.game, JobOptions(allow=self.options.allow))
            except InputError as error:
                return [problem for problem in in_no_file if problem not in error.problems]
        return in_no_file

    def routes(self) -> list[Route]:
        return [refusing_writes("the preview is read-only", "to edit the game here, run `tilepress workshop`")]

    def galleries(self) -> list[Gallery]:
        made = self.follower.latest().made
        return [made[0]] if made else []

    def shown(self, asked: Ask) -> dict[str, object]:
        """While the files have errors, these are shown with the last view that had none."""
        snapshot = self.follower.latest()
        shown = {"version": snapshot.version, "is_read_only": True, **(snapshot.made[1] if snapshot.made else {})}
        return shown | (
            {"is_unreadable": True, "problems": notices(snapshot.failure, reword=None)} if snapshot.failure else {}
        )

    def close(self) -> None:
        """Nothing runs in the background."""
