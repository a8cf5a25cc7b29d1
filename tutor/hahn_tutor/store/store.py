"""Everything that the tutor keeps, as one object."""

from itertools import count
from pathlib import PurePath

from hahn_tutor.store.folder import Folder
from hahn_tutor.store.progress import Progress, parse_progress, progress_text
from hahn_tutor.store.saved_evening import evening_text, parse_evening
from hahn_tutor.store.saved_match import match_log, match_scenario, match_text, parse_match
from hahn_tutor.store.settings import Settings, parse_settings_file, settings_text
from hahn_tutor.store.shared import SharedFile, Trouble
from hahn_tutor.store.shelf import Shelf
from hahn_tutor.teaching.game import Game


class Store:
    """The store reaches its files through the `Folder` alone, and no trouble stops the tutor."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.troubles: list[Trouble] = []  # that the learner has yet to be told of
        self._reported: set[tuple[str, str]] = set()
        report = self._report
        self.progress = SharedFile(
            folder, "progress.yaml", Progress(), parse_progress, progress_text, report
        )
        self.settings = SharedFile(
            folder, "settings.yaml", Settings(), parse_settings_file, settings_text, report
        )
        self.evenings = Shelf(
            folder, "table.yaml", "tables/table-{}.yaml", parse_evening, evening_text, report
        )
        self.matches: Shelf[Game] = Shelf(
            folder,
            "match.yaml",
            "matches/match-{}.yaml",
            parse_match,
            match_text,
            report,
            is_spent=lambda game: game.is_over,
        )

    @property
    def unsaved(self) -> list[Trouble]:
        """These troubles last until the sheet or the match is saved."""
        sheets = [Trouble("sheet-unsaved", error) for error in self.evenings.unsaved.values()]
        return sheets + [Trouble("match-unsaved", error) for error in self.matches.unsaved.values()]

    def save_again(self) -> None:
        """Tries once more whatever could not be saved."""
        self.progress.save()
        self.settings.save()
        self.evenings.save_again()
        self.matches.save_again()

    def export(self, game: Game) -> tuple[str, str]:
        """Writes the match as a scenario and as a log, both new, and returns their places."""
        folder = self.folder
        with folder.locked():
            pairs = ((f"scenarios/match-{n}.yaml", f"logs/match-{n}.jsonl") for n in count(1))
            scenario, log = next(pair for pair in pairs if not any(map(folder.has, pair)))
            folder.write(scenario, match_scenario(game, PurePath(scenario).stem))
            folder.write(log, match_log(game))
        return folder.place(scenario), folder.place(log)

    def _report(self, trouble: Trouble) -> None:
        if (key := (trouble.kind, str(trouble.error))) not in self._reported:
            self._reported.add(key)
            self.troubles.append(trouble)
