"""The window on a real terminal."""

import asyncio
import signal
from contextlib import suppress
from typing import Any

from prompt_toolkit.application import Application
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import Layout, UIContent, UIControl
from prompt_toolkit.layout import Window as Pane
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style

from hahn_tutor.driver import Driver
from hahn_tutor.screen.controls import is_text
from hahn_tutor.screen.window import Window
from hahn_tutor.typed import TerminalVoice

_NAMED_KEYS = ("enter", "escape", "backspace", "left", "right", "up", "down", "pageup", "pagedown")
_ESCAPE_SECONDS = 0.1  # to tell the Escape key from the beginning of an arrow key
_PAUSE_SECONDS = 0.001  # between steps of work, in which keys are read and the page is drawn
_KEYPAD = {"M": "enter", **dict(zip("pqrstuvwxy", "0123456789", strict=True))}  # after Esc O
_WHEEL = {MouseEventType.SCROLL_UP: -1, MouseEventType.SCROLL_DOWN: 1}


class FullScreen(UIControl):
    def __init__(self, driver: Driver, voice: TerminalVoice, *, colour: bool) -> None:
        self._app: Application[None] = Application(
            layout=Layout(Pane(self, always_hide_cursor=True)),
            key_bindings=self._keys(),
            style=Style.from_dict(PALETTE),
            include_default_pygments_style=False,
            color_depth=None if colour else ColorDepth.MONOCHROME,
            full_screen=True,
            mouse_support=True,
        )
        self._app.ttimeoutlen = _ESCAPE_SECONDS
        self._app.timeoutlen = 0  # by then, the rest of a key has come or never will
        size = self._app.output.get_size()
        self._window = Window(driver, voice, size.columns, size.rows)
        self._driver, self._is_working = driver, False

    def run(self) -> None:
        with suppress(EOFError):  # the terminal has gone
            self._app.run(pre_run=self._begin, set_exception_handler=False)

    def create_content(self, width: int, height: int) -> UIContent:
        self._window.width, self._window.height = width, height
        # A click beyond the end of a line counts as one on its last character.
        lines = [[*line, ("", " ")] for line in self._window.lines()]
        return UIContent(
            lambda y: [("class:" + ",".join(style.split()), text) for style, text in lines[y]],
            line_count=len(lines),
            show_cursor=False,
        )

    def mouse_handler(self, mouse_event: MouseEvent) -> object:
        kind = mouse_event.event_type
        if kind in _WHEEL:
            self._window.scroll(_WHEEL[kind])
        elif kind is MouseEventType.MOUSE_DOWN and mouse_event.button is MouseButton.LEFT:
            self._window.click(*mouse_event.position)
            self._settle()
        else:
            return NotImplemented  # and so nothing is redrawn
        return None

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        def bind(key: str, *sent: str) -> None:
            keys.add(*sent)(lambda _: self._press(key))

        for key in _NAMED_KEYS:
            bind(key, key)
        for letter, key in _KEYPAD.items():
            bind(key, "escape", "O", letter)
        bind("enter", "c-j")
        for key in ("c-c", "c-d", Keys.SIGINT):
            keys.add(key)(lambda _: self._close())
        keys.add("c-l")(lambda event: event.app.renderer.clear())
        keys.add("c-z")(lambda event: event.app.suspend_to_background())

        @keys.add("escape", Keys.Any)
        @keys.add("escape", "O", Keys.Any)
        def _(event: KeyPressEvent) -> None:
            """Alt with a key, or a key that we do not know, only begins as Escape does."""
            event.key_processor.empty_queue()

        @keys.add(Keys.Any)
        def _(event: KeyPressEvent) -> None:
            if event.data.isspace() and event.data != " ":  # a tab or a no-break space
                self._window.paste(event.data)
            elif all(map(is_text, event.data)):
                self._press(event.data)

        keys.add(Keys.BracketedPaste)(lambda event: self._window.paste(event.data))
        return keys

    def _begin(self) -> None:
        asyncio.get_running_loop().set_exception_handler(self._end_with_the_fault)
        with suppress(NotImplementedError):  # on Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, self._close)
        self._settle()

    def _end_with_the_fault(self, _: object, context: dict[str, Any]) -> None:
        """prompt_toolkit would print a fault in a key handler over the page, and carry on."""
        if not self._app.is_done:
            self._app.exit(exception=context.get("exception") or RuntimeError(context["message"]))

    def _press(self, key: str) -> None:
        self._window.press(key)
        self._settle()

    def _settle(self) -> None:
        """Closes when the dialogue has ended, and otherwise sees to the work that there is."""
        if not self._driver.is_open:
            self._close()
        elif self._driver.has_work and not self._is_working:
            self._is_working = True
            self._app.create_background_task(self._work())

    async def _work(self) -> None:
        while self._driver.has_work:
            await asyncio.sleep(_PAUSE_SECONDS)
            if self._window.work():
                self._app.invalidate()
        self._is_working = False
        self._settle()

    def _close(self) -> None:
        self._driver.close()
        if not self._app.is_done:
            self._app.exit()


PALETTE = {
    "title": "bold reverse",
    "table": "bg:#005f00 #eeeeee",
    "sheet": "bg:#262626 #e4e4e4",
    "name": "bold",
    "trumps": "bold #ffd75f",
    "winning": "bold #ffd75f",
    "faint": "#a8a8a8",
    "empty": "#87af87",
    "card": "bg:#ffffff #000000 bold",
    "red-suit": "#d70000",
    "edge": "nobold",
    "card edge": "#9e9e9e",
    "chosen-edge": "bold",
    "card chosen-edge": "#005fd7",
    "empty chosen-edge": "#ffffff",
    "picked-card": "bg:#afd7ff",
    "refused-card": "bg:#bcbcbc",
    "binding-card": "bg:#ffffaf",
    "advised-card": "bg:#ffffaf",
    "discard-card": "bg:#afd7ff",
    "allowed-card": "bg:#d7ffd7",
    "trump-card": "bg:#d7ffd7",
    "tag": "#000000",
    "pointer": "bold #ffd75f",
    "cursor": "reverse",
    "red": "ansired",
    "term": "bold",
    "heading": "bold",
    "question": "bold",
    "quiet": "#808080",
    "key": "bold ansicyan",
    "more": "bold reverse",
    "meter": "ansigreen",
    "good-sign": "bold ansigreen",
    "bad-sign": "bold ansired",
    "hint-sign": "bold ansicyan",
    "warning-sign": "bold ansiyellow",
}
