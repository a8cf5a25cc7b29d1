"""The tutor's side of one tab. worker.js calls it, and all that passes between them is JSON."""

import json
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from hahn_ref.text.errors import InputError, Place
from hahn_ref.text.files import MAX_FILE_BYTES, decode
from hahn_ref.words import Phrase, punctuated
from hahn_tutor.activities.tutor import Tutor
from hahn_tutor.driver import Driver, answers
from hahn_tutor.pages.page import Command, Note, Reply, Tone
from hahn_tutor.pages.portable import from_json, to_json
from hahn_tutor.store.loading import load
from hahn_tutor.store.store import Store
from hahn_tutor.voice import TutorVoice
from hahn_tutor.web.folder import BrowserFolder
from hahn_tutor.work import Worker


class Visit:
    """A turn is `begin`, one `handle`, and `end` once the browser has stored it or has refused."""

    def __init__(self, lang: str, address: str) -> None:
        self._folder = BrowserFolder()
        self._tutor = Tutor(TutorVoice(lang), Store(self._folder), Worker(), Random())
        self._tutor.address = lambda route: f"{address}#{route}"
        self._driver = Driver(self._tutor)
        self._lang = ""  # of the words that the page has
        self._answer: object = None
        self._has_page = False

    def begin(self, stored: str) -> None:
        for name, file in self._folder.refresh(json.loads(stored)).items():
            with suppress(InputError):  # an export can be made again
                load(self._tutor.store, file["text"], name)

    def handle(self, request: str) -> None:
        self._answer, self._has_page = None, False
        match json.loads(request):
            case {"kind": "open", "route": route}:
                self._open(route)
            case {"kind": "send", "reply": reply, "ask": ask}:
                self._send(reply, ask)
            case {"kind": "step"}:
                before = self._driver.page
                self._driver.step()
                self._has_page = self._driver.page is not before
            case {"kind": "files"}:
                files = sorted(self._folder.files.items())
                self._answer = [{"name": name, **file} for name, file in files]
            case {"kind": "load", "name": name, "bytes": data}:
                self._answer = self._load(name, data.encode("latin-1"))

    def unstored(self) -> str:
        return json.dumps(self._folder.unstored)

    def end(self, is_stored: bool) -> str:
        """Returns the message for the page."""
        if is_stored:
            self._folder.mark_stored()
        message: dict[str, Any] = {"answer": self._answer, "keeps": bool(self._folder.files)}
        if self._has_page:
            page = self._driver.page
            refused = Note(self._tutor.voice("files.refused"), Tone.WARNING, lasts=True)
            warning = [] if is_stored else [refused]
            commands: list[Command] = [each for each in page.commands if each != Command.QUIT]
            page = replace(page, notes=[*warning, *page.notes], commands=commands)
            message["asides"] = self._tutor.asides
            message["page"] = json.loads(to_json(page))
            if page.lang != self._lang:
                message["words"], self._lang = self._driver.words, page.lang
        return json.dumps(message)

    @property
    def is_due(self) -> bool:
        """The page was waiting for work that is now done."""
        return self._driver.is_open and bool((job := self._driver.draft.job) and job.is_done)

    def think(self) -> bool:
        """Works for a moment, if there is work. That needs no store, and so is no turn."""
        if has_work := self._driver.has_work:
            self._tutor.worker.step()
        return has_work

    def _open(self, route: str) -> None:
        self._driver.close()
        self._tutor.recall_settings()
        self._driver.open(route)
        self._has_page = True

    def _send(self, given: dict[str, object], ask: int) -> None:
        """A second tap must not answer a question that nobody has seen yet.

        A reply that does not fit gets the same page again.
        """
        self._has_page = "command" in given or ask == self._driver.page.ask.id
        if self._has_page:
            try:
                reply = from_json(Reply, json.dumps(given))
            except ValueError:  # such as a number too large to be whole
                return
            if answers(reply, self._driver.page):
                self._driver.send(reply)

    def _load(self, name: str, data: bytes) -> dict[str, object]:
        tutor = self._tutor
        try:
            if len(data) > MAX_FILE_BYTES:
                too_big = Phrase("error.too-big", mebibytes=MAX_FILE_BYTES >> 20)
                raise InputError(too_big, Place(name))
            done = load(tutor.store, decode(data, name, json.detect_encoding(data)), name)
        except InputError as error:
            return {"isLoaded": False, "text": punctuated(error.said(tutor.voice))}
        self._open(self._driver.page.route)
        return {"isLoaded": True, "text": tutor.voice.say(done)}
