"""The cursor, the marks and the half-typed line: an answer while it is being made."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from hahn_ref.game import Card
from hahn_ref.words.spelling import key_of
from hahn_tutor.pages.page import Choose, Command, Names, Page, PickCards, Proceed, Reply, Wait
from hahn_tutor.typed import (
    KEYS,
    MAX_LINE,
    NotUnderstood,
    TerminalVoice,
    Worded,
    may_begin_answer,
    understand,
)


def is_text(char: str) -> bool:
    """Persian and Indian names are written with the two joiners, which print nothing."""
    return char.isprintable() or char in "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"


@dataclass(slots=True)
class Controls:
    """The places are the cards of the hand and then the pass, or else the options."""

    page: Page
    voice: TerminalVoice
    cursor: int = 0
    cursor_before_typing: int = 0
    picked: set[int] = field(default_factory=set)
    typed: str = ""
    complaint: str = ""
    last_key: str = ""
    is_pasted: bool = False  # some of what is typed

    def __post_init__(self) -> None:
        if isinstance(self.page.ask, Choose):
            self.cursor = self.page.ask.suggested or 0

    @property
    def numbered(self) -> int:
        ask = self.page.ask
        if isinstance(ask, PickCards):
            return len(ask.hand)
        return len(ask.options) if isinstance(ask, Choose) else 0

    @property
    def places(self) -> int:
        return self.numbered + self.page.offers_pass

    @property
    def has_picture(self) -> bool:
        return bool(self.page.table or self.page.sheet)

    @property
    def many(self) -> bool:
        return isinstance(self.page.ask, PickCards | Choose) and self.page.ask.many

    @property
    def on_pass(self) -> bool:
        return isinstance(self.page.ask, PickCards) and self.cursor == len(self.page.ask.hand)

    def move(self, by: int) -> None:
        self.clear()
        self.cursor = (self.cursor + by) % (self.places or 1)

    def clear(self) -> None:
        self.typed = self.complaint = self.last_key = ""

    def erase(self) -> None:
        self._retype(self.typed[:-1])

    def press(self, key: str) -> Reply | None:
        """A key that bears a character. Those of the commands act at once, except among words."""
        last_key, self.last_key, self.complaint = self.last_key, key, ""
        is_place = key in map(str, range(1, self.numbered + 1))
        if not self.typed and (command := self._command(key.lower())):
            return Reply(command)
        if isinstance(self.page.ask, Proceed | Wait):
            return None
        if key in (" ", ",") and not self.typed:
            if key == " " and not last_key.isdigit():  # else it only parts numbers, as in "1 2"
                self._toggle()
        elif self.many and is_place and not self.typed:
            self.cursor = int(key) - 1
            self._toggle()
        elif self.many and (last_key, key) == ("1", "0") and not self.typed:
            self._toggle()  # that 1 was the beginning of a ten
            self._retype("10")
        elif is_place and self.typed.isdigit() and not self._meaning(self.typed + key):
            self._retype(key)  # a change of mind
        else:
            self._retype(self.typed + key)
        return None

    def paste(self, text: str) -> None:
        """The text is added to the line, and none of it counts as a key."""
        if not isinstance(self.page.ask, Proceed | Wait):
            text = text.strip("\r\n")
            if isinstance(self.page.ask, Names):  # a cell or a line holds one name
                text = re.sub(r"[\t\r\n]+", ", ", text)
            spaced = re.sub(r"\s+", " ", text)
            self._retype(self.typed + "".join(filter(is_text, spaced)))
            self.is_pasted = True

    @property
    def typed_command(self) -> Command | None:
        """This is the command that Enter would give."""
        reply = self._meaning(self.typed)
        return reply.command if reply else None

    def click(self, place: int) -> Reply | None:
        """It marks one of several, and otherwise answers."""
        self.clear()
        self.cursor = place
        if self.many and not self.on_pass:
            self._toggle()
            return None
        return self._pointed_at()

    def enter(self) -> Reply | None:
        ask = self.page.ask
        if isinstance(ask, Wait):
            return None
        line, self.typed, self.last_key = self.typed.strip(), "", ""
        try:
            if not line and self.places:
                return self._pointed_at()
            reply = understand(line, self.page, self.voice, is_pasted=self.is_pasted)
        except NotUnderstood as error:
            self.complaint = str(error)
            return None
        return self._with_picked(reply) if self.many and (reply.cards or reply.chosen) else reply

    @property
    def _takes_words(self) -> bool:
        """What is typed here may begin with any letter, so a command's key waits for Enter."""
        if isinstance(self.page.ask, Choose):
            return self.page.ask.has_names or bool(self.page.sheet)
        return isinstance(self.page.ask, Worded)

    def _command(self, key: str) -> Command | None:
        if self._takes_words or may_begin_answer(key, self.page, self.voice):
            return None
        could_be_queen = self.page.table is not None
        commands = (*self.page.commands, *([] if could_be_queen else [Command.QUIT]))
        return next((command for command in commands if KEYS[command] == key_of(key)), None)

    def _toggle(self) -> None:
        if self.many and not self.on_pass:
            self.picked ^= {self.cursor}

    def _retype(self, line: str) -> None:
        """The cursor follows what is typed, and comes back from the pass when P becomes Pik."""
        if not self.typed:
            self.cursor_before_typing, self.is_pasted = self.cursor, False
        self.cursor = self.cursor_before_typing
        self.typed, self.complaint = line[:MAX_LINE], ""
        reply, ask = self._meaning(line), self.page.ask
        if reply and reply.chosen:
            self.cursor = reply.chosen[-1]
        elif reply and isinstance(ask, PickCards):
            if reply.passes and self.page.offers_pass:
                self.cursor = len(ask.hand)
            elif reply.cards and reply.cards[-1] in ask.hand:
                self.cursor = ask.hand.index(reply.cards[-1])

    def _meaning(self, line: str) -> Reply | None:
        with suppress(NotUnderstood):
            return (
                understand(line, self.page, self.voice, is_pasted=self.is_pasted) if line else None
            )
        return None

    def _pointed_at(self) -> Reply:
        ask = self.page.ask
        if self.on_pass:
            return Reply(passes=True)
        if not self.many:
            if isinstance(ask, PickCards):
                return Reply(cards=(ask.hand[self.cursor],))
            return Reply(chosen=(self.cursor,))
        if not self.picked:
            exchanges = isinstance(ask, PickCards) and ask.is_move
            raise NotUnderstood(self.voice("typed.discards" if exchanges else "typed.mark-first"))
        return self._with_picked(Reply())

    def _with_picked(self, reply: Reply) -> Reply:
        ask = self.page.ask
        if isinstance(ask, PickCards):
            picked: list[Card] = [ask.hand[place] for place in sorted(self.picked)]
            return replace(reply, cards=tuple(dict.fromkeys([*picked, *reply.cards])))
        return Reply(chosen=tuple(sorted({*self.picked, *reply.chosen})))
