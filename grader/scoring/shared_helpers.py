"""Charges a fault once when it is in a private helper that several parts share.

Such a helper has no reference version, so a worker searches for a replacement: a mutant of it,
or a fragment of the reference solution. If one replacement raises the scores of several parts,
the part that gains most keeps its own score, and the others are scored with the replacement.
"""

import ast
import itertools
from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from grader.assignment.records import Assignment, Case, Part
from grader.results import PartResult
from grader.sandbox.compilation import get_required_statements
from grader.scoring.orientation import Orientation
from grader.scoring.program_versions import ScoredVersion, Scorer
from grader.scoring.reachability import find_definition, walk_reached_nodes
from grader.scoring.reference_fragments import generate_replacements
from grader.scoring.scorer import PartRun, PartScore
from grader.submission.parsing import compile_quietly
from grader.submission.records import Program, Statement

MAX_RESCORING_COUNT = 3
_MAX_FRAGMENT_COUNT = 2000


class Replacement(Struct, frozen=True, tag=True):
    statement_index: int  # into HelperRepairRequest.statements
    code: str


class HelperRepairRequest(Struct, frozen=True):
    statements: tuple[Statement, ...]
    shared_indices: tuple[int, ...]  # into `statements`
    part: Part
    judges: str
    orientation: Orientation
    check_index: int
    cases: tuple[Case, ...]  # a replacement must pass all of these
    candidates: tuple[Replacement, ...] = ()  # if empty, the worker tries mutants


HelperRepairer = Callable[[HelperRepairRequest], Iterable[Replacement]]


def find_shared_statements(program: Program, part_names: list[str]) -> dict[Statement, list[str]]:
    """The helpers and constants that several of `part_names` reach directly, with those parts."""
    # A question is scored on its own tests alone, as in the tool that it may have come from.
    questions = {name for name, part in program.bound_parts.items() if part.kind == "question"}
    part_names = [name for name in part_names if name not in questions]
    if len(part_names) < 2:
        return {}
    definitions = [find_definition(program, name) for name in program.entries]
    users: dict[Statement, list[str]] = {
        statement: []
        for statement in get_required_statements(program, part_names)
        if statement not in definitions and not statement.code.startswith(("import ", "from "))
    }
    for name in part_names if users else ():
        reached = walk_reached_nodes(program, name, program.entries.keys() - {name})
        for statement in users.keys() & {s for s, node in reached if isinstance(node, ast.stmt)}:
            users[statement].append(name)
    return {statement: names for statement, names in users.items() if len(names) > 1}


def get_helper_name(statement: Statement) -> str:
    match compile_quietly(statement.code, ast.PyCF_ONLY_AST).body:
        case [ast.FunctionDef(name) | ast.ClassDef(name) | ast.Assign([ast.Name(name)]), *_]:
            return str(name)
    return "helper"


def _build_request(
    assignment: Assignment, run: PartRun, statements: tuple[Statement, ...], shared: list[Statement]
) -> HelperRepairRequest:
    check_index, _ = run.get_failures()[0]
    return HelperRepairRequest(
        statements=statements,
        shared_indices=tuple(map(statements.index, shared)),
        part=run.part,
        judges=assignment.judges,
        orientation=run.orientation,
        check_index=check_index,
        cases=tuple(
            replace(case_result.case, mistakes={}) for case_result in run.public[check_index]
        ),
    )


def _find_replacements(
    request: HelperRepairRequest, solution: str, repair_helper: HelperRepairer
) -> Iterator[Replacement]:
    # A worker can forge its reply. That gains it nothing while it has seen only its own code.
    for mutant in itertools.islice(repair_helper(request), MAX_RESCORING_COUNT):
        if mutant.statement_index in request.shared_indices and _compiles(mutant.code):
            yield mutant
    fragments = (
        Replacement(index, code)
        for index in request.shared_indices
        for code in generate_replacements(request.statements[index].code, solution)
    )
    if candidates := tuple(itertools.islice(fragments, _MAX_FRAGMENT_COUNT)):
        accepted = repair_helper(replace(request, candidates=candidates))
        yield from filter(candidates.__contains__, itertools.islice(accepted, MAX_RESCORING_COUNT))


def _compiles(code: str) -> bool:
    try:
        compile_quietly(code)
    except SyntaxError:
        return False
    return True


def waive_repeated_losses(
    before: dict[str, PartScore], after: dict[str, PartScore], helper_name: str
) -> dict[str, PartScore]:
    """The scores of the parts that are better in `after`, less the one that gains most."""
    gains = {name: after[name].final.score - before[name].final.score for name in before}
    charged_part = max(gains, key=gains.__getitem__)
    return {
        name: replace(
            before[name],
            final=after[name].final,
            replaced_helpers=(helper_name,),
        )
        for name, gain in gains.items()
        if gain > 0 and name != charged_part
    }


def charge_shared_fault_once(
    assignment: Assignment,
    version: ScoredVersion,
    score_program: Scorer,
    repair_helper: HelperRepairer,
) -> dict[str, PartScore]:
    """The scores of `version`, with a fault in a shared helper charged to one part only."""
    assert assignment.solution is not None
    program, scores = version.program, version.scores
    failed = [name for name, score in scores.items() if score.final.get_failures()]
    shared = find_shared_statements(program, failed)
    runs = [
        scores[name].unaided for name in failed if any(name in users for users in shared.values())
    ]
    # A replacement must repair two parts, so the slowest one need not be searched.
    runs = sorted(runs, key=lambda run: (bool(run.part.minimises), len(run.part.uses)))[:-1]
    statements = tuple(get_required_statements(program, scores))
    for run in (run for run in runs if run.get_failures()):
        reached = [statement for statement, users in shared.items() if run.part.name in users]
        request = _build_request(assignment, run, statements, reached)
        for replacement in _find_replacements(request, assignment.solution, repair_helper):
            helper = statements[replacement.statement_index]
            patched = (
                replace(s, code=replacement.code) if s == helper else s for s in program.statements
            )
            rescored = score_program(replace(program, statements=tuple(patched)))
            if waived := waive_repeated_losses(scores, rescored.scores, get_helper_name(helper)):
                return scores | waived
    return scores


def flag_shared_faults(program: Program, results: list[PartResult]) -> list[PartResult]:
    """In a self-check, which cannot rescore: note the shared helper in `blocked_by`."""
    by_name = {result.name: result for result in results}
    unblocked = (result for result in results if result.findings and not result.blocked_by)
    failed = [result.name for result in unblocked if result.verdict in ("wrong", "raised")]
    for statement, users in find_shared_statements(program, failed).items():
        suspects = [name for name in users if _may_be_caused_by(by_name[name], program, statement)]
        for name in suspects[1:]:
            by_name[name] = replace(by_name[name], blocked_by=(get_helper_name(statement),))
    return list(by_name.values())


def _may_be_caused_by(result: PartResult, program: Program, statement: Statement) -> bool:
    finding, source = result.findings[0], program.sources[statement.source]
    lines = range(statement.line, statement.line + statement.code.count("\n") + 1)
    is_inside = (finding.file, finding.cell) == (source.file, source.cell) and finding.line in lines
    return is_inside or finding.line is None
