"""Builds a part's checks, with their cases and their points."""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from grader.assignment.records import Case, Check, Part
from grader.authoring.case_generation import CaseGenerator, GeneratedCases
from grader.authoring.domain import InputDomain
from grader.authoring.inputs import InputGenerator
from grader.authoring.robustness import add_discriminating_cases, generate_robustness_checks
from grader.authoring.spec import CheckSpec
from grader.authoring.stress import StressGenerator
from grader.authoring.yaml_reader import Keys
from grader.values.comparison import compare_outputs
from grader.values.tolerance import Tolerance

VALUES_SHARE = 0.8


class _DeclaredCheck(NamedTuple):
    """A check of the YAML, with the cases that it draws."""

    spec: CheckSpec
    keys: Keys
    case_generator: CaseGenerator
    input_generator: InputGenerator | None
    drawn: GeneratedCases
    is_hidden: bool


def build_checks(case_generators: list[CaseGenerator]) -> list[tuple[Check, GeneratedCases]]:
    """`case_generators` has one entry for each check that the YAML declares."""
    declared = [_draw_cases(generator, index) for index, generator in enumerate(case_generators)]
    general = _select_general_check(declared)
    _validate_input_names(declared, general)
    cases = {c.spec.title: _add_examples(c, index, general) for index, c in enumerate(declared)}
    base = general.drawn if general.drawn.public else cases[general.spec.title]
    for check in (check for check in declared if check.spec.raises and not check.is_hidden):
        cases[check.spec.title] = add_discriminating_cases(cases[check.spec.title], base)

    value_checks = [c for c in declared if not (c.spec.raises or c.spec.void or c.is_hidden)]
    value_checks = value_checks or [general]
    generator = general.case_generator
    _reject_near_zero_results(
        generator, [c for v in value_checks for c in cases[v.spec.title].public]
    )
    unchanged_cases = [
        case
        for check in value_checks
        for case in cases[check.spec.title].public
        if not check.case_generator.changes_inputs
    ]
    robustness: list[tuple[Check, GeneratedCases]] = []
    if (
        general.input_generator
        and general.drawn.public
        and generator.parameters
        and generator.part.kind != "variable"
    ):
        domain = InputDomain(generator, general.input_generator, base.public)
        all_values = GeneratedCases(unchanged_cases, base.hidden)
        robustness += generate_robustness_checks(domain, base, all_values)
        cases[general.spec.title].public.extend(StressGenerator(domain).generate_cases())

    checks, weights = [], []
    # The first check has public cases, which show whether the part is started.
    for check in sorted(declared, key=lambda check: check.is_hidden):
        record = Check(
            title=check.spec.title,
            group="values",
            points=0,
            is_waived=check.spec.void,
            allows_any_orientation=not generator.spec.exact_shapes,
            exact_shapes=generator.spec.exact_shapes,
            is_hidden=check.is_hidden,
        )
        records = _split_check_by_result(generator.part, record, check.spec.raises)
        checks += [(record, cases[check.spec.title]) for record in records]
        weights += [check.spec.weight / len(records)] * len(records)
    return _allocate_points(generator, checks + robustness, weights)


def _draw_cases(generator: CaseGenerator, index: int) -> _DeclaredCheck:
    part_spec, keys = generator.spec, (*generator.keys, "checks", index)
    spec, fail = part_spec.checks[index], generator.reference.document.fail
    if spec.title in (other.title for other in part_spec.checks[:index]):
        fail(keys, f'Two checks have the title "{spec.title}".')
    input_generator = generator.create_check_generator(index)
    if not (input_generator or spec.examples):
        fail(keys, "This check has no cases. Add an example.")
    is_hidden = spec.hidden or bool(generator.driver and generator.driver.is_hidden)
    public_count, hidden_count = part_spec.draws, part_spec.twins
    if not generator.parameters:  # every case is the same
        public_count = hidden_count = 1
    is_hidden |= not (public_count or spec.examples)
    drawn = GeneratedCases([], [])
    if input_generator:
        drawn = generator.generate_cases(
            input_generator,
            spec.title,
            keys,
            hidden_count,
            public_count=0 if is_hidden else public_count,
            raises=spec.raises,
        )
    return _DeclaredCheck(spec, keys, generator, input_generator, drawn, is_hidden)


def _select_general_check(declared: list[_DeclaredCheck]) -> _DeclaredCheck:
    """The last public check that draws values. The generated checks vary its cases."""
    candidates = [check for check in declared if not (check.spec.raises or check.is_hidden)]
    if not candidates:
        message = "A part needs a check that expects a value and is not hidden."
        generator = declared[0].case_generator
        generator.reference.document.fail((*generator.keys, "checks"), message)
    return max(
        reversed(candidates),
        key=lambda check: (not check.spec.void, any(case.inputs for case in check.drawn.public)),
    )


def _validate_input_names(declared: list[_DeclaredCheck], general: _DeclaredCheck) -> None:
    generator, description = general.case_generator, "a size that an input has"
    require_names, size_names = generator.reference.require_names, list[str]()
    for check in declared:
        ranges = check.input_generator.ranges if check.input_generator else {}
        require_names(check.spec.sizes, ranges, (*check.keys, "sizes"), description)
        size_names += ranges
    require_names(generator.spec.sizes, size_names, (*generator.keys, "sizes"), description)
    input_names = general.drawn.public[0].inputs if general.drawn.public else generator.parameters
    for key in ("vectors", "any_shape", "integers"):
        require_names(getattr(generator.spec, key), input_names, (*generator.keys, key), "an input")


def _add_examples(check: _DeclaredCheck, index: int, general: _DeclaredCheck) -> GeneratedCases:
    """The examples of `check`, which is declared at `index`, followed by its drawn cases."""
    generator, (public, hidden) = check.case_generator, check.drawn
    samples = public or hidden or general.drawn.public or general.drawn.hidden
    examples = generator.create_examples(index, samples[0].inputs if samples else {})
    if check.is_hidden:
        return GeneratedCases([], examples + hidden)
    if len(examples + public) < 2 and public and public[0].inputs and not check.spec.raises:
        message = "This check has too few public cases. Add an example, or set draws to 2."
        generator.reference.document.fail(check.keys, message)
    return GeneratedCases(examples + public, hidden)


def _reject_near_zero_results(case_generator: CaseGenerator, cases: list[Case]) -> None:
    part, largest = case_generator.part, dict[str, float]()
    if part.judge or part.tolerance != Tolerance():
        return  # the author has said what counts as close
    for value in (case.expected.value for case in cases):
        for output in compare_outputs(value, value, part.returns):
            if isinstance(output.expected, np.ndarray) and output.expected.size:
                size = float(abs(output.expected * 1.0).max())
                largest[output.name] = max(size, largest.get(output.name, 0))
    for name, size in largest.items():
        if 0 < size <= part.tolerance.absolute:
            message = (
                f"{part.name}'s {name} is at most {size:.1g}, so 0 would pass for it. "
                "Give this part a tolerance of its own, such as {absolute: 0}."
            )
            case_generator.reference.document.fail(case_generator.keys, message)


def _allocate_points(
    case_generator: CaseGenerator, checks: list[tuple[Check, GeneratedCases]], weights: list[float]
) -> list[tuple[Check, GeneratedCases]]:
    """`weights` are those of the checks of values, which come first."""
    spec, robustness = case_generator.spec, len(checks) - len(weights)
    titles = [check.title for check, _ in checks]
    case_generator.reference.require_names(
        spec.void, titles, (*case_generator.keys, "void"), "the title of a check"
    )
    cents = round(spec.points * 100)
    for_values = round(cents * VALUES_SHARE) if robustness else cents
    shares = apportion_cents(for_values, weights) + apportion_cents(
        cents - for_values, [1.0] * robustness
    )
    return [
        (
            replace(
                check, points=share / 100, is_waived=check.is_waived or check.title in spec.void
            ),
            cases,
        )
        for (check, cases), share in zip(checks, shares, strict=True)
    ]


def _split_check_by_result(part: Part, check: Check, raises: str | None) -> list[Check]:
    """A right gradient earns its points beside a wrong cost."""
    if len(part.returns) < 2 or raises or part.judge:
        return [check]
    return [replace(check, title=f"{check.title}: {name}", output=name) for name in part.returns]


def apportion_cents(cents: int, weights: list[float]) -> list[int]:
    """Whole hundredths that add up exactly, so that scores need no rounding later."""
    weights = weights if any(weights) else [1.0] * len(weights)
    ends = [round(cents * sum(weights[: n + 1]) / sum(weights)) for n in range(len(weights))]
    return [end - start for start, end in zip([0, *ends], ends, strict=False)]
