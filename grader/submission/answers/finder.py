"""Assigns a submission's cells to manual parts.

A cell belongs to the part that its label or its metadata names. Any other cell continues the
answer or the question above it, unless it was handed out or defines an autograded part.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from grader.assignment.records import Exercise, ManualPart
from grader.errors import find_nearest
from grader.results import AnswerBlock
from grader.submission import limits
from grader.submission.answers import markers
from grader.submission.answers.attachments import Attachments
from grader.submission.answers.blocks import create_blocks, has_image_output, limit_blocks
from grader.submission.answers.cells import Cell, read_notebook_cells, read_script_cells
from grader.submission.files import filenames
from grader.submission.files.documents import decode_source, is_json_object
from grader.submission.records import File, Upload

_MIN_QUESTION_SHARE = 0.6  # of a question's text that a cell with an answer in it still holds
_QUESTION_PREFIX_LENGTH = 20
_MAX_COMPARED_LENGTH = 150


class _Question(NamedTuple):
    part_name: str
    lines: tuple[str, ...]  # normalised

    @property
    def is_distinctive(self) -> bool:
        """Whether it is too long to occur in another cell by chance."""
        return sum(map(len, self.lines)) >= _QUESTION_PREFIX_LENGTH

    def is_opened_by(self, line: str) -> bool:
        return line.startswith(self.lines[0][:_QUESTION_PREFIX_LENGTH])

    def compute_share(self, text: str) -> float:
        """The share of the question that is in the normalised `text`."""
        return sum(len(line) for line in self.lines if line in text) / sum(map(len, self.lines))

    def remove_from(self, text: str) -> str:
        """The lines of `text` that are not the question's, however those are wrapped."""
        remaining, answer_lines = list(self.lines), []
        for line in text.split("\n"):
            normalised = markers.normalise_line(line)
            matches = (i for i, own in enumerate(remaining) if own == normalised)
            if normalised and remaining and remaining[0].startswith(normalised):
                remaining[:1] = filter(None, [remaining[0].removeprefix(normalised)])
            elif (index := next(matches, None)) is not None:
                del remaining[: index + 1]
            else:
                answer_lines.append(line)
        return "\n".join(answer_lines)


class _AssignedCell(NamedTuple):
    cell: Cell
    part_name: str
    section: str | None  # the part of the question above it, if no handed-out cell intervenes


class AnswerFinder:
    def __init__(self, exercise: Exercise) -> None:
        self._parts = {part.name: part for part in exercise.manual_parts}
        self._course_files = {path.rpartition("/")[2] for path in exercise.files}
        self._fingerprints: Counter[str] = Counter()
        for part in exercise.manual_parts:
            self._fingerprints |= Counter(part.cell_fingerprints)
        self._questions = [
            _Question(part.name, tuple(lines))
            for part in exercise.manual_parts
            for lines in map(markers.normalise_lines, part.questions)
            if lines
        ]
        names = "|".join(re.escape(part.name) for part in exercise.parts) or "(?!)"
        self._autograded_code = re.compile(
            rf"^(?:(?:def|class) +(?:{names})\b|(?:{names}) *=(?!=)|grader\.\w+\(|if __name__\b)",
            re.MULTILINE,
        )

    def find_answers(
        self, upload: Upload, *, include_documents: bool
    ) -> dict[str, tuple[AnswerBlock, ...]]:
        """Where files hold different answers, each is kept, below its file's name."""
        files = {file.name.rpartition("/")[2]: file.data for file in upload.files}
        versions: dict[str, dict[tuple[AnswerBlock, ...], str]] = defaultdict(dict)
        for file in upload.files:
            for name, cells in self._group_cells(self._mark_given(self._read_cells(file))).items():
                groups = (tuple(create_blocks(cell, files)) for cell in cells)
                blocks = tuple(block for group in dict.fromkeys(groups) for block in group)
                versions[name].setdefault(blocks, file.name)
        attachments, answers = Attachments(upload, self._course_files), {}
        for name in self._parts:
            answer = list(_join_versions(versions[name]))
            answer += attachments.find_referenced(name, answer)
            if not answer and include_documents:
                answer = attachments.list_documents()
            if answer:
                answers[name] = limit_blocks(answer)
        return answers

    def _read_cells(self, file: File) -> list[Cell]:
        if is_json_object(file.data):
            try:
                return read_notebook_cells(file.data)
            except ValueError:
                return []  # the loader reports it
        is_script = filenames.is_code(file.name) and len(file.data) <= limits.MAX_SOURCE_BYTES
        if not is_script or file.name.rpartition("/")[2] in self._course_files:
            return []
        return list(read_script_cells(decode_source(file.data), self._is_given, self._is_question))

    def _is_given(self, lines: list[str]) -> bool:
        return bool(lines) and markers.compute_fingerprint(lines) in self._fingerprints

    def _mark_given(self, cells: list[Cell]) -> list[Cell]:
        """Set `is_given` in `cells`. Each handed-out cell accounts for one text with its opening.

        Any further text that opens alike, as with the same imports, is the student's.
        """
        remaining, given_texts = self._fingerprints.copy(), set()
        for cell in sorted(cells, key=lambda cell: not cell.has_given_id):
            lines = markers.normalise_lines(cell.text)
            if cell.is_enclosed or not self._is_given(lines):
                continue
            fingerprint, text = markers.compute_fingerprint(lines), "".join(lines)
            if text not in given_texts and remaining[fingerprint]:
                remaining[fingerprint] -= 1
                given_texts.add(text)
            cell.is_given = text in given_texts
        return cells

    def _is_question(self, line: str) -> bool:
        return any(question.is_opened_by(line) for question in self._questions)

    def _group_cells(self, cells: list[Cell]) -> dict[str, list[Cell]]:
        """The cells of each part that is filled in."""
        assigned = list(self._assign_cells(cells))
        groups: dict[tuple[str, str | None], list[Cell]] = defaultdict(list)
        for cell, part_name, section in assigned:
            groups[part_name, section].append(cell)
        filled = {key for key, group in groups.items() if _is_filled(self._parts[key[0]], group)}
        filled_names = {name for name, _ in filled}
        answers: dict[str, list[Cell]] = defaultdict(list)
        for (name, section), group in groups.items():
            # Another part's answer cell was copied below this question, and typed over.
            is_reused = section not in filled_names and (name, name) in filled
            if (name, section) in filled:
                answers[section if section and is_reused else name] += group
        return answers

    def _assign_cells(self, cells: list[Cell]) -> Iterator[_AssignedCell]:
        """Yield each cell of an answer, without its label, placeholders and question."""
        current = section = otter_section = None
        asked: set[_Question] = set()
        for cell in cells:
            lines, (name, text) = markers.normalise_lines(cell.text), self._read_label(cell)
            end_marker = markers.END_MARKER.match(text)
            if end_marker and current:  # an answer may have been typed directly below the marker
                overflow = replace(cell, text=text[end_marker.end() :].partition("\n\n")[0])
                if not self._is_autograded_code(overflow):
                    yield _AssignedCell(overflow, current, section)
            if end_marker or markers.OTTER_END in text:
                current = section = otter_section = None
            if question := self._match_question(lines, name, asked):
                asked.add(question)
                current = section = otter_section = question.part_name
                text = question.remove_from(text)
            elif markers.OTTER_BEGIN in text and not name:
                current = section = otter_section = self._match_reworded_question(lines)
                text = ""
            elif name or (cell.is_otter_answer and otter_section):
                current = name or otter_section
            elif self._ends_answer(cell):
                current = section = None
            if current:
                cleaned = replace(cell, text=markers.remove_placeholders(text))
                yield _AssignedCell(cleaned, current, section)

    def _ends_answer(self, cell: Cell) -> bool:
        if cell.has_given_id or cell.is_given or cell.is_otter_answer:
            return True
        return self._is_autograded_code(cell) and not (cell.is_enclosed or has_image_output(cell))

    def _is_autograded_code(self, cell: Cell) -> bool:
        return bool(cell.is_code and self._autograded_code.search(cell.text))

    def _read_label(self, cell: Cell) -> tuple[str | None, str]:
        """The part that `cell` names, and its text without the label. The text outranks a tag."""
        text = cell.text.lstrip("\n")
        if label := markers.LABEL.match(text):
            written = (label["marked"] or label["labelled"]).casefold()
            if name := next((name for name in self._parts if name.casefold() == written), None):
                return name, text[label.end() :].lstrip(" ")
            if label["marked"] or label["points"]:  # of a part that has been renamed since
                text = text[label.end() :].lstrip(" ")
        return next((name for name in cell.names if name in self._parts), None), text

    def _match_question(
        self, lines: list[str], name: str | None, asked: set[_Question]
    ) -> _Question | None:
        """The question that the cell of `lines` holds. Of equal ones, the first not yet `asked`.

        `name` is the part that the cell's label or metadata names, if any.
        """
        text, is_given = "".join(lines), self._is_given(lines)
        shares = {
            question: question.compute_share(text)
            for question in self._questions
            if name in (None, question.part_name)
            if question.is_opened_by(text) or (question.is_distinctive and not is_given)
        }
        min_share = 1 if is_given else _MIN_QUESTION_SHARE
        candidates = [question for question, share in shares.items() if share >= min_share]
        return max(candidates, key=lambda q: (shares[q], q not in asked), default=None)

    def _match_reworded_question(self, lines: list[str]) -> str | None:
        """The part of the question most like `lines`, which may have been edited since release."""
        names = {"".join(q.lines)[:_MAX_COMPARED_LENGTH]: q.part_name for q in self._questions}
        nearest = find_nearest("".join(lines)[:_MAX_COMPARED_LENGTH], names, cutoff=0.85)
        return names[nearest] if nearest and not self._is_given(lines) else None


def _is_filled(part: ManualPart, cells: list[Cell]) -> bool:
    """Whether `cells` hold more than copies of what was handed out."""
    text = "".join(line for cell in cells for line in markers.normalise_lines(cell.text))
    templates = ("".join(markers.normalise_lines(template)) for template in part.templates)
    for template in sorted(templates, key=len, reverse=True):
        text = text.replace(template, "")
    return bool(text)


def _join_versions(versions: dict[tuple[AnswerBlock, ...], str]) -> Iterator[AnswerBlock]:
    for blocks, file_name in versions.items():
        if len(versions) > 1:
            yield AnswerBlock("text/plain", f"In {file_name}:")
        yield from blocks
