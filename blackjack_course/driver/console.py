"""Sit at a running program's keyboard."""

import copy
import re
from typing import Any

from ..judging.records import Reply
from ..sandbox.process import Sandbox
from ..text import ESCAPE_SEQUENCE
from .prompts import Prompt

Ahead = dict[int, list[str]]  # the answers that are likely to come, by the site of their prompt

# The frames of an animation, of which only the last stays on the screen.
OVERWRITTEN = re.compile(r"^(?:[^\r\n]*\r){3,}(?=[^\r\n]*\w)", re.MULTILINE)
DASH = re.compile(r":-(?=\$?\d)")


class Console:
    """One request to the child, with the prompts that follow from it.

    Runs repeat exactly, so a console can be forked, and can go on after another was used.
    Answers may be sent `ahead`, which saves a fifth of the time. A wrong guess costs a repeat,
    so after one no more are made: a long game would repeat itself in every round.
    """

    def __init__(self, sandbox: Sandbox, ahead: Ahead | None = None, **request: Any) -> None:
        self.sandbox = sandbox
        self.request = request
        self.replies: list[Reply] = []
        self.typed: list[str] = []
        self.asked_about_ace = False
        self.is_foreign = False
        self.ahead = ahead or {}
        self.has_guessed_wrong = False
        self.foreseen: list[tuple[str, Reply]] = []  # those answers, and what came of each
        self._send(request)

    def answer(self, text: str) -> None:
        """Type a line, if the program is waiting for one."""
        if not self.prompt:
            return
        if self.foreseen and self.foreseen[0][0] == text:
            self._receive(self.foreseen.pop(0)[1])
        else:
            self.has_guessed_wrong |= bool(self.foreseen)
            if self.foreseen or self.sandbox.requests != self.requests:
                self.sandbox.request(**self.request)
                for earlier in self.typed:
                    self.sandbox.request(answer=earlier)
            self._send({"answer": text})
        self.typed.append(text)

    def fork(self, *answers: str) -> "Console":
        """Return what this run would be after these answers."""
        other = self.rewound(len(self.typed))
        for answer in answers:
            other.answer(answer)
        return other

    def again(self, **more: Any) -> "Console":
        """Return the same run, with more asked of the child."""
        return Console(self.sandbox, **{**self.request, **more}).fork(*self.typed)

    def as_foreign(self) -> "Console":
        """Return this run with prompts whose words suggest nothing, as in another language."""
        other = copy.copy(self)
        other.is_foreign = True
        return other.fork()

    def rewound(self, count: int) -> "Console":
        """Return this run as it was after so many answers."""
        other = copy.copy(self)
        other.typed, other.replies = self.typed[:count], self.replies[:count]
        other._receive(self.replies[count])
        other.run_again()
        return other

    def run_again(self) -> None:
        """Have the run repeated from its start before it goes on."""
        self.requests, self.foreseen, self.ahead = -1, [], {}

    def may_not_have_read(self, answer: str) -> bool:
        """Whether the crash may have come of this answer. Decimal() does not say which it was."""
        error = self.reply.error
        return repr(answer) in error or ("ConversionSyntax" in error and not answer[:1].isdigit())

    @property
    def text(self) -> str:
        """What was printed since the last answer."""
        return text_of(self.replies[-1:])

    @property
    def transcript(self) -> str:
        answers = [answer + "\n" for answer in self.typed]
        pairs = zip(self.replies, [*answers, ""], strict=True)
        return "".join(text_of([reply]) + answer for reply, answer in pairs)

    def _send(self, message: dict[str, Any]) -> None:
        last = self.sandbox.request(**message, ahead={} if self.has_guessed_wrong else self.ahead)
        self.requests, self.ahead = self.sandbox.requests, {}
        first, *rest = [*(Reply(**fields) for fields, _ in last.earlier), last]
        self.foreseen = list(zip([answer for _, answer in last.earlier], rest, strict=True))
        last.earlier = []
        self._receive(first)

    def _receive(self, reply: Reply) -> None:
        if self.request.get("dashes"):  # a space keeps each from being read as a minus
            reply.printed = [(site, DASH.sub(":- ", text)) for site, text in reply.printed]
        self.reply = reply
        self.replies.append(reply)
        self.prompt = None
        if not reply.end:
            self.prompt = Prompt(reply.site, plain(reply.prompt or ""), reply, self.is_foreign)


def text_of(replies: list[Reply]) -> str:
    text = plain("\n".join(reply.text for reply in replies))
    return OVERWRITTEN.sub("", text) if "\r" in text else text


def plain(text: str) -> str:
    return ESCAPE_SEQUENCE.sub("", text)
