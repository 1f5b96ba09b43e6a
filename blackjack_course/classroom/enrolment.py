"""Who is in the class, and whose work is whose: the download, matched with the roster."""

import os
import re
from collections import Counter
from dataclasses import dataclass, replace

from ..text import listed
from .people import Person, bare_id, described, plain, same_name
from .platforms import moodle
from .platforms.download import Download, Platform, Submission
from .roster import Member, Roster

OWN_NUMBERS = (Platform.CANVAS, Platform.MOODLE, Platform.BRIGHTSPACE)  # not the school's ids


@dataclass(eq=False)
class Student:
    """A row of the gradebook."""

    person: Person
    submission: int | None = None  # its place in the download
    member: Member | None = None
    submitter: Person | None = None  # as the download names them, or their group
    doubt: str = ""  # about whose work this is
    is_group: bool = False  # whose members are unknown

    @property
    def ids(self) -> list[str]:
        ids = [self.person.sid, self.person.email]
        ids += [self.submitter.sid, self.submitter.email] if self.submitter else []
        return list(filter(None, [*ids, *(self.member.other_ids if self.member else ())]))

    @property
    def keys(self) -> list[str]:
        """What finds them again in the next run, with a roster or without."""
        people = {"listed": self.person} if self.member else {}
        if self.submitter and not (self.member and self.member.group):
            people["sent"] = self.submitter
        return [f"{how} {bare_id(p.sid or p.email or p.name)}" for how, p in people.items()]


def enrol(download: Download, roster: Roster | None, notices: list[str]) -> list[Student]:
    """Return the submitters, then the rest of the roster."""
    students = []
    matcher = Matcher(download, roster) if roster else None
    for number, submission in enumerate(download.submissions):
        for person in submission.people:
            members = matcher.members(person, submission, notices) if matcher else []
            students += [Student(_as_listed(person, m), number, m, person) for m in members]
            if members:
                continue
            is_group = download.platform is Platform.MOODLE and submission.group == person.name
            person = replace(person, sid="") if is_group else person
            students.append(Student(person, number, None, person, is_group=is_group))
    counts = Counter(student.member.row.number for student in students if student.member)
    for student in students:
        if student.member and counts[student.member.row.number] > 1:
            student.doubt = "The download has more than one submission of theirs. Remove one."
    absent = [m for m in (roster.members if roster else []) if m.row.number not in counts]
    return students + [Student(member.person, None, member) for member in absent]


def _as_listed(submitter: Person, member: Member) -> Person:
    """As the roster has them, with the leading zeros that it may have lost."""
    person = replace(member.person, email=member.person.email or submitter.email)
    if bare_id(submitter.sid) == bare_id(person.sid) and len(submitter.sid) > len(person.sid):
        return replace(person, sid=submitter.sid)
    return person


class Matcher:
    def __init__(self, download: Download, roster: Roster) -> None:
        self.platform, self.roster = download.platform, roster
        names = [submission.people[0].name for submission in download.submissions]
        shared = re.match(r".*[-_ ]", os.path.commonprefix(names))
        self.shared_start = shared[0] if shared else ""  # such as GitHub Classroom's "lab4-"
        if shared and any(same_name(name, m.person.name) for name in names for m in roster.members):
            self.shared_start = ""  # it is part of their names
        self.ids = {m.row.number: self._school_ids(m) for m in roster.members}

    def members(self, person: Person, submission: Submission, notices: list[str]) -> list[Member]:
        """Return the person on the roster, or else the members of a group of that name."""
        found = self._by_number(person, submission) or self._by_school_id(person)
        if not found and (group := self._group(person)):
            submission.group, submission.submitted_at = person.name, group[0].submitted_at
            return group
        found = found or self._by_name(person)
        if len(found) == 1:
            submission.submitted_at = submission.submitted_at or found[0].submitted_at
            return found
        if self.platform is self.roster.platform is Platform.MOODLE and not submission.group:
            if any(member.person.sid == person.sid for member in self.roster.members):
                submission.group = person.name  # the number is somebody else's, so a group's
        who = f"The group {person.name}" if submission.group else described(person)
        if found:
            choices = listed((described(member.person) for member in found), "or")
            notices.append(f"{who} could be {choices}, so is left out of the upload.")
        elif not submission.group or self.platform is not Platform.MOODLE:
            notices.append(f"{who} is not on the roster, so is left out of the upload.")
        return []

    def _school_ids(self, member: Member) -> set[str]:
        ids = [*member.other_ids, member.person.email, member.person.email.partition("@")[0]]
        if self.roster.platform not in OWN_NUMBERS:
            ids.append(member.person.sid)
        return {bare_id(each) for each in ids if each}

    def _by_number(self, person: Person, submission: Submission) -> list[Member]:
        """By the platform's own number. Moodle numbers its groups too, so the name must agree."""
        number = moodle.number_of(person) if self.platform is Platform.MOODLE else person.sid
        is_comparable = self.roster.platform in (self.platform, Platform.PLAIN)
        if self.platform not in OWN_NUMBERS or not number or not is_comparable:
            return []
        found = [m for m in self.roster.members if bare_id(m.person.sid) == bare_id(number)]
        if agreeing := [member for member in found if _is_named(member, person.name)]:
            if submission.group == person.name and self.platform is Platform.MOODLE:
                submission.group = ""
            return agreeing
        if self.platform is not Platform.CANVAS or not found:
            return []
        if self.roster.platform is Platform.PLAIN and self._by_name(person):
            return []
        if person.name == "anon":  # whose number is not a user's
            return []
        submission.group = person.name  # Canvas files a group's work under one member's number
        return found

    def _by_school_id(self, person: Person) -> list[Member]:
        ids = [person.email]
        if self.platform not in OWN_NUMBERS:
            ids += [person.sid, *_endings(person.prefix)]
        if not person.sid and not person.prefix:  # a folder, which may be named by an id
            ids += [person.name, person.name.removeprefix(self.shared_start)]
        if self.platform is Platform.BRIGHTSPACE:  # where some sites add the username
            ids += person.name.split(" - ")
        for each in filter(None, ids):
            found = [m for m in self.roster.members if bare_id(each) in self.ids[m.row.number]]
            if found:
                return [member for member in found if member.person.sid == each] or found
        return []

    def _group(self, person: Person) -> list[Member]:
        if self.platform is not Platform.MOODLE and (person.sid or person.email):
            return []
        name = plain(person.name.replace("_", " "))
        return [m for m in self.roster.members if plain(m.group.replace("_", " ")) == name]

    def _by_name(self, person: Person) -> list[Member]:
        """Only where no id says that this is a namesake."""
        if person.sid and self.platform is self.roster.platform:
            return []
        names = [*person.name.split(" - "), person.name.removeprefix(self.shared_start)]
        found = [m for m in self.roster.members if any(same_name(n, m.person.name) for n in names)]
        if self.platform is Platform.GRADESCOPE and self.roster.platform is Platform.PLAIN:
            return [member for member in found if not (person.sid and member.person.sid)]
        return found


def _is_named(member: Member, name: str) -> bool:
    """In blind marking the name is "Participant", and older groups put theirs in front."""
    if same_name(f"{name} {member.person.sid}", member.row.get(0)):
        return True
    parts = name.split("-")
    return any(same_name("-".join(parts[n:]), member.person.name) for n in range(len(parts)))


def _endings(prefix: str) -> list[str]:
    """Blackboard joins the assignment's name to the username, and both may hold underscores."""
    parts = prefix.split("_")
    return ["_".join(parts[n:]) for n in range(1, len(parts))]
