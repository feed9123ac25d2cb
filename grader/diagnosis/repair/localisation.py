"""Ranks the plausible patches, and names a line only if one of them stands out."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from grader.diagnosis.diagnostics import Diagnostic, DiagnosticKind
from grader.diagnosis.repair.definitions import (
    changes_zero_initialiser,
    find_compensated_definition,
    find_negated_use,
    flows_into,
)
from grader.diagnosis.repair.progress import ValueMatcher
from grader.diagnosis.repair.search import (
    MAX_PATCH_COST,
    PlausiblePatch,
    SearchSpace,
    may_be_overfitting,
)
from grader.instrumentation.program import InstrumentedProgram, TestInput
from grader.instrumentation.trace import Trace
from grader.instrumentation.value_spectrum import ValueSpectrum
from grader.sandbox.protocol import StackFrame

_MISNAMED_COST, _LOST_VALUE_COST, _OVERFITTING_COST, _MAX_PENALTY = 0.5, 0.25, 0.5, 1.5
FAULTY_LINE = DiagnosticKind(
    "faulty_line", 200, location_priority=4, role="location", is_own_fault=True
)
COMPETING_PATCHES = DiagnosticKind(
    "wrong", 220, role="candidates", vetoes_location=True, is_own_fault=True
)
_PROVISIONAL_LINE = replace(FAULTY_LINE, priority=COMPETING_PATCHES.priority + 1)
_DEFAULT_HINT = "The marked code does not compute what the handout describes."
COMPETITOR_MARGIN = 0.52  # a patch on another line that costs this little more competes
_EQUAL_COST_MARGIN = 0.01
_SPECTRUM_STEPS = 5000  # only the first pass through each line counts


class _MatchingSpectrum(ValueSpectrum):
    """The spectrum of `program` on `test`, and its values that match in any orientation."""

    def __init__(self, program: InstrumentedProgram, test: TestInput) -> None:
        super().__init__()
        self.matcher = ValueMatcher(test.case)
        Trace(program, test, _SPECTRUM_STEPS, self)

    def record_value(self, value: Any) -> None:
        super().record_value(value)
        self.matcher.record_value(value)


def _select_cause(competitors: list[PlausiblePatch]) -> list[PlausiblePatch]:
    """Reduce `competitors` that lie on one definition-use chain to one patch.

    A patch that computes fewer reference values than another only cancels the fault. Of the rest,
    the one at the definition is the cause, unless a later one is the more common fault.
    """
    max_count = max(patch.match_count for patch in competitors)
    competitors = [patch for patch in competitors if patch.match_count == max_count]
    for patch in competitors:
        others = [other.mutations[0] for other in competitors if other is not patch]
        if all(flows_into(patch.mutations[0], other) for other in others):
            is_costlier = patch.cost > competitors[0].cost + _EQUAL_COST_MARGIN
            return competitors[:1] if is_costlier else [patch]
    return competitors


def rank_patches(trace: Trace, patches: list[PlausiblePatch]) -> list[PlausiblePatch]:
    """Return the best of the `patches` of `trace`, and after it those that are as likely."""
    if len(patches) < 2:
        return [patch for patch in patches if patch.is_credible]
    reference_hashes = set(trace.test.case.reference_value_hashes)
    before = _MatchingSpectrum(trace.program, trace.test)
    spectra = [
        _MatchingSpectrum(trace.program.copy_with_edits(patch.mutations), trace.test)
        for patch in patches
    ]
    penalties = [
        _MISNAMED_COST * after.count_misnamed_variables(reference_hashes)
        + _LOST_VALUE_COST * before.count_lost_values(after, reference_hashes)
        + _OVERFITTING_COST * any(map(may_be_overfitting, patch.mutations))
        + _OVERFITTING_COST * any(map(changes_zero_initialiser, patch.mutations))
        for patch, after in zip(patches, spectra, strict=True)
    ]
    patches = [
        patch._replace(
            cost=patch.cost + min(penalty - min(penalties), _MAX_PENALTY),
            match_count=len(after.matcher.matches),
        )
        for patch, penalty, after in zip(patches, penalties, spectra, strict=True)
    ]
    patches.sort(key=lambda patch: (patch.cost, len(patch.failing_checks)))
    best = patches[0]
    competitors = [
        patch
        for patch in patches
        if patch.cost <= best.cost + COMPETITOR_MARGIN
        and len(patch.failing_checks) <= len(best.failing_checks)
    ]
    return _select_cause(competitors) if best.is_credible else []


def _describe_patch(
    kind: DiagnosticKind, patch: PlausiblePatch, location: StackFrame
) -> Diagnostic:
    first, *repetitions = patch.mutations
    related = tuple(
        {
            mutation.location.line: mutation.location
            for mutation in repetitions
            if mutation.location.line != location.line
        }.values()
    )
    sentences = [first.hint or _DEFAULT_HINT]
    if related:
        sentences.append("The same code occurs on other lines, and is wrong there too.")
    step = "Compare the marked code with the handout."
    return Diagnostic(kind, " ".join(sentences), step, location=location, related=related)


def report_provisional_location(patch: PlausiblePatch) -> Iterator[Diagnostic]:
    """Report `patch` at once, in case a later mutant hangs. The final report outranks this."""
    if patch.cost <= MAX_PATCH_COST:
        yield _describe_patch(_PROVISIONAL_LINE, patch, patch.mutations[0].location)


def report_fault_location(
    space: SearchSpace, patches: list[PlausiblePatch]
) -> Iterator[Diagnostic]:
    """`patches` are those of `space` that `rank_patches` returned."""
    locations = [patch.mutations[0].location for patch in patches]
    if len(patches) == 1 and (use := find_negated_use(space, patches[0].mutations[0])):
        locations.append(use)
    if len(locations) > 1:
        text = "A change on any one of several lines would fix it, so the fault is on one of"
        related = tuple(sorted(locations, key=lambda location: location.line))
        yield Diagnostic(
            COMPETING_PATCHES, text, "Print what each of those lines computes.", related=related
        )
    elif patches:
        mutation = patches[0].mutations[0]
        if compensated := find_compensated_definition(space, mutation):
            name, definition = compensated
            text = f"{name} takes the wrong values: each use of it needs the same correction."
            yield Diagnostic(
                FAULTY_LINE, text, "Compare the marked code with the handout.", location=definition
            )
        else:
            yield _describe_patch(FAULTY_LINE, patches[0], mutation.location)
