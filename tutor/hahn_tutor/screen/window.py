"""One dialogue in one window: what each key does, and what is to be seen."""

from collections import deque

from hahn_tutor.driver import Driver
from hahn_tutor.pages.page import Command, Page, Proceed, Reply
from hahn_tutor.screen.controls import Controls
from hahn_tutor.screen.layout import MAX_WIDTH, Layout, frame, lay_out
from hahn_tutor.screen.lines import Line, target
from hahn_tutor.typed import KEYS, TerminalVoice


class Window:
    def __init__(self, driver: Driver, voice: TerminalVoice, width: int, height: int) -> None:
        self.driver, self._voice = driver, voice
        self.width, self.height = width, height
        self._scroll = 0
        self._recent: deque[Controls] = deque(maxlen=4)
        self._turn_to(driver.page)

    @property
    def controls(self) -> Controls:
        return self._recent[-1]

    def lines(self) -> list[Line]:
        layout = self._layout()
        width, fit = min(self.width, MAX_WIDTH), self.controls.voice.fit
        margin = ("", " " * ((self.width - width) // 2))
        lines = frame(layout, self._scroll, self.controls, width)
        return [[margin, *((style, fit(text)) for style, text in line)] for line in lines]

    def press(self, key: str) -> None:
        """A character, or the name of another key."""
        controls = self.controls
        match key:
            case "enter":
                self._enter()
            case " " if isinstance(controls.page.ask, Proceed):
                self._enter()
            case "escape" if controls.typed or controls.complaint:
                controls.clear()
            case "escape":
                self._command(Command.BACK)
            case "backspace":
                controls.erase()
            case "left" | "right":
                self._sideways(1 if key == "right" else -1)
            case "up" | "down":
                self._upright(1 if key == "down" else -1)
            case "pageup" | "pagedown":
                self._scroll += self._layout().room * (1 if key == "pagedown" else -1)
            case _:
                cursor = controls.cursor
                self.reply(controls.press(key))
                if controls is self.controls and controls.cursor != cursor:
                    self._follow_cursor()

    def paste(self, text: str) -> None:
        self.controls.paste(text)
        self._follow_cursor()

    def click(self, x: int, y: int) -> None:
        lines = self.lines()
        match target(lines[y] if y < len(lines) else [], x):
            case int(place):
                self.reply(self.controls.click(place))
            case str(key) if commands := [c for c in self.controls.page.commands if KEYS[c] == key]:
                self.reply(Reply(commands[0]))
            case str(key):
                if key != "enter":  # or it would only add to what has been typed
                    self.controls.clear()
                self.press(key)

    def scroll(self, by: int) -> None:
        self._scroll += by

    def reply(self, reply: Reply | None) -> None:
        if reply and self.driver.is_open:
            if not reply.command:  # if the answer is wrong, the next try begins afresh
                for controls in self._recent:
                    controls.picked.clear()
            self.driver.send(reply)
            self._follow_driver()

    def work(self) -> bool:
        """Works for a moment, and returns whether that has turned the page."""
        self.driver.step()
        return self._follow_driver()

    def _follow_driver(self) -> bool:
        if has_turned := self.driver.page is not self.controls.page:
            self._turn_to(self.driver.page)
        return has_turned

    def _turn_to(self, page: Page) -> None:
        controls = Controls(page, self._voice.on(page))
        for earlier in self._recent:
            if earlier.page.ask.id == page.ask.id:  # asked again, as after a hint
                controls.cursor, controls.picked = earlier.cursor, set(earlier.picked)
        read = self.controls.page.notes if self._recent else []
        self._recent.append(controls)
        starts = zip(page.notes, self._layout().starts, strict=True)
        self._scroll = next((start for note, start in starts if note not in read), 0)
        if controls.cursor:
            self._follow_cursor()

    def _layout(self) -> Layout:
        layout = lay_out(self.controls, min(self.width, MAX_WIDTH), self.height)
        self._scroll = max(0, min(self._scroll, layout.most_scroll))
        return layout

    def _enter(self) -> None:
        layout, controls = self._layout(), self.controls
        if layout.reads_on(self._scroll, controls):
            self._scroll += layout.room
        else:
            self.reply(controls.enter())

    def _command(self, command: Command) -> None:
        if command in self.controls.page.commands:
            self.reply(Reply(command))

    def _sideways(self, by: int) -> None:
        if self.controls.places:
            self.controls.move(by)
            self._follow_cursor()
        elif Command.PREVIOUS in self.controls.page.commands:
            self.reply(Reply() if by > 0 else Reply(Command.PREVIOUS))

    def _upright(self, by: int) -> None:
        """Moves in a list that is in sight, and otherwise scrolls."""
        layout, controls = self._layout(), self.controls
        in_sight = layout.cursor is not None and layout.cursor < self._scroll + layout.room
        text_above = by < 0 and controls.cursor == 0 and self._scroll > 0
        if in_sight and not text_above:
            self._sideways(by)
        else:
            self._scroll += by

    def _follow_cursor(self) -> None:
        layout = self._layout()
        if layout.cursor is not None:
            self._scroll = max(layout.cursor - layout.room + 1, min(self._scroll, layout.cursor))
