"""Answer the parent's requests, one line of JSON each way."""

import builtins
import gc
import json
import os
import signal
import sys
from typing import Any

from . import computer, limits, loader, machine, steps
from .chance import Chance
from .console import Console, call_site
from .decks import Decks
from .disk import Disk
from .hands import Hands
from .remote import Objects, describe_deck
from .tracing import Tracer

Message = dict[str, Any]

encode = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode
decode = json.JSONDecoder().raw_decode


class Server:
    def __init__(self, folder: str, grader: str, system_limits: bool) -> None:
        self.requests = os.fdopen(os.dup(0), "rb")
        self.replies = os.fdopen(os.dup(1), "wb")
        for descriptor in (0, 1, 2):
            os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
        self.exit = os._exit
        self.system_limits = system_limits
        self.request: Message = {}
        self.objects = Objects()
        self.decks = Decks()
        self.hands = Hands(self.decks, lambda: len(self.console.printed))
        self.run: Message = {}  # the request that started the program
        self.answers = 0
        self.unsent: list[Any] = []  # each reply that was answered ahead, with that answer
        self.chance = Chance(self.hands)
        self.console = Console(self.ask, self.hands.look)
        self.tracer = Tracer(self.console, self.decks, self.chance)
        vars(builtins).update(self.hands.hooks())
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # from outside, it is no crash of theirs
        self.protections = limits.confine(folder, grader, system_limits)
        self.fault = ""  # of the computer, which spoils all that follows
        self.disk = Disk(folder)
        self.chance.install()
        self.console.install()
        computer.install(folder, self.disk.sources)
        loader.install(folder, self.disk.sources)
        self.disk.install()

    def serve(self) -> None:
        gc.freeze()  # collections need only look at the student's objects
        gc.set_threshold(2000)  # while the garbage of the last runs is still in the cache
        self.exchange({"value": self.protections})
        while True:
            steps.restart()
            try:
                outcome = {"end": "finished", "value": self.perform(self.request)}
            except SystemExit:
                outcome = {"end": "finished"}
            except BaseException as error:
                if steps.stopped == "replaced":  # as most runs end
                    continue
                if not isinstance(error, steps.Stop):
                    self.hands.look_back(error.__traceback__)
                    self.fault = self.fault or machine.fault_behind(error, self.disk.folder)
                outcome = {"end": "crash", **_describe(error)}
            if steps.stopped != "replaced":
                outcome["end"] = steps.stopped or outcome["end"]
                if steps.stopped == "hang" and steps.long_loop:
                    outcome["is_long_loop"] = True
                steps.restart()
                self.exchange({**outcome, **self.observations()})

    def perform(self, request: Message) -> object:
        steps.called.clear()
        match request["do"]:
            case "run":
                self.reset(request)
                loader.run(request["file"], "__main__")
                return None
            case "load":
                self.reset(request)
                partly, whole = request["partly"], request.get("whole", [])
                modules = [
                    loader.run(f, f[:-3], partly and f not in whole) for f in request["modules"]
                ]
                return [self.objects.describe(module) for module in modules]
            case "use":
                return self.objects.use(request["ref"], request["name"], request["args"])
            case "members":
                return self.objects.members(request["ref"])
            case "refill":
                self.objects.refill(request["ref"], request["cards"])
                return None
            case "classes":
                return self.objects.classes(request["ref"])
            case "family":
                return self.objects.family(request["ref"], request["name"])
            case "readings":
                return self.objects.readings(request["ref"])
            case "game's deck":
                self.decks.settle()
                return describe_deck(self.decks.first)
            case "trace":
                return self.tracer.stop()
            case "borrow":
                return self.objects.borrow(self.decks.first)
            case _:
                return self.objects.cards(request["ref"], request["faces"])

    def reset(self, request: Message) -> None:
        seed, stack = request.get("seed", 0), request.get("stack")
        self.objects.forget()
        loader.forget()
        loader.edit(request)
        if had_written := bool(self.disk.changed):
            gc.collect()  # a file that was left open must not be flushed into the next run
        self.disk.reset(request.get("files", {}))
        if had_written:
            self.fault = self.fault or machine.disk_fault(self.disk.folder)
        self.decks.reset(stack, request.get("cards", "deck"), request.get("anew", False))
        self.decks.has_one_suit = request.get("one suit", False)
        self.hands.reset(request.get("tallied", False))
        self.run, self.answers = request, 0
        self.chance.reset(seed, request.get("draws", []), request.get("spread", False))
        self.console.reset(seed)

    def ask(self, prompt: str) -> str:
        """Unless it was answered ahead, report a prompt and wait. A new request ends the run."""
        if self.request.get("do") == "load":
            steps.stop("asked")
        reply = {"prompt": prompt[-1000:], "site": call_site(), **self.observations()}
        if steps.is_unread:
            reply["is_unread"] = True
        if ahead := self.request.get("ahead", {}).get(str(reply["site"])):
            answer = ahead.pop(0)
            self.unsent.append([reply, answer])
        else:
            self.exchange(reply)
            if (answer := self.request.get("answer")) is None:
                steps.stop("replaced")
        if seed := self.run.get("seeds", {}).get(str(self.answers)):
            self.chance.seeded.seed(seed)  # other luck from here on, with a kept deck too
            self.chance.spread = False
            for stock in self.hands.stocks:
                if isinstance(stock, list):
                    self.chance.seeded.shuffle(stock)
        self.answers += 1
        self.tracer.typed(str(answer))
        steps.restart()
        return str(answer)

    def observations(self) -> Message:
        seen = self.hands.report(self.run.get("held", False)) if self.decks.cards else {}
        seen.update(printed=self.console.take_printed(), draws=len(self.chance.sizes))
        if self.run.get("watch"):
            seen.update(opened=sorted(self.disk.opened), sizes=self.chance.sizes[:16])
            seen.update(called=list(steps.called), loaded=list(loader.modules))
        return seen

    def exchange(self, reply: Message) -> None:
        if self.disk.changed:
            self.fault = self.fault or machine.disk_fault(self.disk.folder)
        if self.fault:
            reply = {"fault": self.fault}
        try:
            if self.unsent:
                reply["earlier"], self.unsent = self.unsent, []
            self.replies.write(encode(reply).encode() + b"\n")
            self.replies.flush()
            self.request = decode(self.requests.readline().decode())[0]
        except (OSError, ValueError):  # the parent has gone
            self.exit(0)
        if self.system_limits:
            limits.restart_timer()
        if self.request.get("trace"):
            self.tracer.start()


def _describe(error: BaseException) -> Message:
    """Say what went wrong, and on which of the student's own lines."""
    frames = [(f.f_code.co_filename, n) for f, n in loader.walk(error.__traceback__)]
    try:
        message = str(error)
    except BaseException:
        message = ""
    if isinstance(error, SyntaxError):
        frames.append((error.filename or "", error.lineno or 0))
        message = error.msg
    own = [(loader.files[path], line) for path, line in frames if path in loader.files]
    file, line = own[-1] if own else ("", 0)
    missing = error.name if isinstance(error, ModuleNotFoundError) else None
    if isinstance(error, ImportError) and (error.path or "").endswith((".so", ".pyd")):
        missing = None if message.startswith("cannot import name") else error.name
    return {
        "error": f"{type(error).__name__}: {message[:300]}".replace(os.getcwd() + os.sep, ""),
        "file": file,
        "line": line,
        "calls": own[-8:],
        "missing": missing or "",
        "source": (error.text or "")[:300] if isinstance(error, SyntaxError) else "",
    }


def main() -> None:
    grader = sys.path.pop(0)  # the folder that holds this package may hold our solutions too
    Server(sys.argv[1], grader, system_limits=sys.argv[2] == "True").serve()
