"""The state of the whole class, computed from the summary tables."""

import statistics
from collections import Counter

from msgspec import Struct

from grader.classroom.models import RunRecord, StudentRow
from grader.classroom.store import Store
from grader.lms.records import FileStatus

BIN_COUNT = 10
EXAMPLE_COUNT = 3
MAX_LISTED_COUNT = 20


class Example(Struct, frozen=True):
    id: str
    name: str
    file_stem: str
    part_number: int


class MistakeGroup(Struct, frozen=True):
    """Students who make the same mistake, or give the same wrong outputs."""

    key: str
    title: str
    explanation: str
    code: str  # the faulty line of the first example
    parts: list[str]
    student_count: int
    points_lost: float  # in `parts`, as graded, summed over the students
    examples: list[Example]


class WorkOverview(Struct, frozen=True):
    """What follows from the graded work alone, and so is unchanged by most decisions."""

    groups: list[MistakeGroup]  # the most common first
    pass_percentages: dict[str, list[tuple[str, int]]]  # each check's, with its title, by part


class ClassOverview(WorkOverview, frozen=True):
    student_count: int
    scored_count: int  # with a final score
    pending_count: int
    review_count: int
    late_count: int
    # If so, the fields from here to `bins` cover everyone's autograded parts. The final scores
    # so far would be a biased sample, and the scores so far would count pending parts as 0.
    is_provisional: bool
    max_score: float
    mean: float | None
    median: float | None
    full_score_count: int
    bins: list[tuple[float, float, int]]
    review_rows: list[StudentRow]
    late_rows: list[StudentRow]
    skipped_files: list[FileStatus]  # that belong to no student


def build_work_overview(store: Store, run: RunRecord) -> WorkOverview:
    part_indices = {name: index for index, name in enumerate(run.points)}
    groups = [
        MistakeGroup(
            key=row.key,
            title=row.title,
            explanation=row.explanation,
            code=row.code,
            parts=sorted(row.parts, key=lambda name: part_indices.get(name, 0)),
            student_count=row.student_count,
            points_lost=row.points_lost,
            examples=[Example(*fields) for fields in row.examples],
        )
        for row in store.summaries.list_groups(EXAMPLE_COUNT)
    ]
    groups.sort(key=lambda group: (-group.student_count, -group.points_lost))
    return WorkOverview(groups, _compute_pass_percentages(store))


def _compute_pass_percentages(store: Store) -> dict[str, list[tuple[str, int]]]:
    pass_counts: Counter[tuple[str, str]] = Counter()
    run_counts: Counter[tuple[str, str]] = Counter()
    outcome_counts = store.summaries.count_check_outcomes()
    outcome_counts.sort(key=lambda item: -len(item[0]))  # the most complete gives the order
    for outcomes, student_count in outcome_counts:
        for part, title, is_earned in outcomes:
            pass_counts[part, title] += student_count * is_earned
            run_counts[part, title] += student_count
    percentages: dict[str, list[tuple[str, int]]] = {}
    for (part, title), pass_count in pass_counts.items():
        percent = 100 * pass_count // run_counts[part, title]
        percentages.setdefault(part, []).append((title, percent))
    return percentages


def build_overview(store: Store, run: RunRecord, work: WorkOverview) -> ClassOverview:
    summaries = store.summaries
    student_count, pending_count, review_count, late_count = summaries.count_rows()
    scores, max_score = summaries.list_scores("score"), run.max_score
    scored_count = len(scores)
    autograded_points = round(max_score - sum(part.points for part in run.manual_parts), 2)
    if is_provisional := bool(pending_count and autograded_points):
        scores, max_score = summaries.list_scores("autograded_score"), autograded_points

    def list_first_rows(subset: str, sort: str) -> list[StudentRow]:
        return summaries.search_rows(
            "", subset, sort=sort, descending=False, offset=0, limit=MAX_LISTED_COUNT
        )[0]

    return ClassOverview(
        groups=work.groups,
        pass_percentages=work.pass_percentages,
        student_count=student_count,
        scored_count=scored_count,
        pending_count=pending_count,
        review_count=review_count,
        late_count=late_count,
        is_provisional=is_provisional,
        max_score=max_score,
        mean=statistics.fmean(scores) if scores else None,
        median=statistics.median(scores) if scores else None,
        full_score_count=sum(score >= max_score for score in scores),
        bins=_count_bins(scores, max_score),
        review_rows=list_first_rows("review", "errors_first") if review_count else [],
        late_rows=list_first_rows("late", "id") if late_count else [],
        skipped_files=[file for file in store.list_unmatched_files() if file.status == "skipped"],
    )


def _count_bins(scores: list[float], max_score: float) -> list[tuple[float, float, int]]:
    width = max_score / BIN_COUNT
    counts = [0] * BIN_COUNT
    for score, count in Counter(scores).items():
        counts[min(BIN_COUNT - 1, int(score / width + 1e-9)) if width else 0] += count
    return [(index * width, (index + 1) * width, count) for index, count in enumerate(counts)]
