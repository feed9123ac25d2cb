"""Generates a part's robustness checks from what its spec declares."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from grader.assignment.records import Case, Check
from grader.authoring.case_generation import CaseGenerator, GeneratedCases, Reshape
from grader.authoring.domain import InputDomain
from grader.authoring.inputs import Inputs
from grader.authoring.spec import Sizes
from grader.errors import UsageError
from grader.scoring.orientation import Orientation, apply_orientation, list_orientations
from grader.text import format_list
from grader.values.comparison import compare_outputs, get_arrays

_ANY_SHAPE = {
    "a number": "",
    "a row": "1n",
    "a column": "n1",
    "a matrix": "mn",
    "a 3-D array": "kmn",
}


class _Edge(NamedTuple):
    title: str
    sizes: Sizes
    cases: GeneratedCases


def _create_check(title: str, **flags: Any) -> Check:
    return Check(title, "robustness", 0, **flags)


def generate_robustness_checks(
    domain: InputDomain, base: GeneratedCases, all_values: GeneratedCases
) -> list[tuple[Check, GeneratedCases]]:
    """They vary `base`, the cases of the part's most general check, within `domain`."""
    case_generator, input_generator = domain.case_generator, domain.input_generator
    spec, keys = case_generator.spec, case_generator.keys
    sample = base.public[0]
    takes_arrays = any(array.ndim for array in get_arrays(sample.inputs))
    if not takes_arrays and not any(array.ndim for array in get_arrays(sample.expected.value)):
        return []
    checks: list[tuple[Check, GeneratedCases]] = []

    for orientation in list_orientations(spec.vectors):
        title = _format_orientation_title(spec.vectors, orientation)
        cases = GeneratedCases(
            [_reorient_case(case_generator, case, orientation, title) for case in base.public],
            [_reorient_case(case_generator, base.hidden[0], orientation, title)],
        )
        check = _create_check(title, allows_any_orientation=False, exact_shapes=True)
        checks.append((check, cases))

    for description, axes in _ANY_SHAPE.items() if spec.any_shape else ():
        title = f"{format_list(list(spec.any_shape))} as {description}"
        cases = case_generator.generate_cases(
            input_generator, title, keys, 1, reshape=_create_reshaper(spec.any_shape, axes)
        )
        check = _create_check(title, allows_any_orientation=False, exact_shapes=True)
        checks.append((check, cases))

    edges = list(_draw_edge_cases(domain))
    for edge in edges:
        check = _create_check(edge.title, exact_shapes=True)
        checks.append((check, add_discriminating_cases(edge.cases, base)))

    if spec.integers:
        title = _format_integers_title(spec.integers)
        cases = case_generator.generate_cases(
            input_generator, title, keys, 1, reshape=_create_rounder(spec.integers)
        )
        checks.append((_create_check(title), add_discriminating_cases(cases, base)))

    if takes_arrays and not (spec.may_change_inputs or case_generator.changes_inputs):
        check = _create_check("Leaves its inputs unchanged", forbids_input_mutation=True)
        checks.append((check, all_values))
    # Other calls cost less than the extra request to the worker that a combined case needs.
    return _add_combined_cases(domain, checks, edges) if case_generator.part.minimises else checks


def _add_combined_cases(
    domain: InputDomain, checks: list[tuple[Check, GeneratedCases]], edges: list[_Edge]
) -> list[tuple[Check, GeneratedCases]]:
    """`checks`, with a public and a hidden case that have columns, integers and one of `edges`."""
    generator, spec = domain.case_generator, domain.case_generator.spec
    # A column of one entry broadcasts like a rank-1 array, which would mask a fault.
    edges = [
        edge
        for edge in edges
        if all(np.size(edge.cases.public[0].inputs[name]) > 1 for name in spec.vectors)
    ][:1]
    titles = [edge.title for edge in edges]
    titles += [_format_orientation_title(spec.vectors, spec.vectors)] if spec.vectors else []
    titles += [_format_integers_title(spec.integers)] if spec.integers else []
    if len(titles) < 2:
        return checks
    title = format_list(titles)
    try:
        drawn = generator.generate_cases(
            domain.input_generator,
            title,
            generator.keys,
            1,
            public_count=1,
            fixed=edges[0].sizes if edges else None,
            reshape=_create_rounder(spec.integers),
        )
        public, hidden = (
            replace(_reorient_case(generator, case, spec.vectors, title), is_combined=True)
            for case in drawn.public + drawn.hidden
        )
    except UsageError:  # the solution has no answer for this combination
        return checks
    return [
        (check, GeneratedCases([*cases.public, public], [*cases.hidden, hidden]))
        if check.title in titles
        else (check, cases)
        for check, cases in checks
    ]


def add_discriminating_cases(cases: GeneratedCases, base: GeneratedCases) -> GeneratedCases:
    """A lone label or exception can be hit by luck, so ordinary cases go with it."""
    results = [array for case in cases.public for array in get_arrays(case.expected.value)]
    if any((array != np.round(array)).any() for array in results if array.dtype.kind in "fc"):
        return cases
    return GeneratedCases(cases.public + base.public, cases.hidden + base.hidden)


def _format_orientation_title(vectors: tuple[str, ...], orientation: Orientation) -> str:
    forms = [f"{name} {'as a column' if name in orientation else 'rank-1'}" for name in vectors]
    return f"Exact shapes, with {format_list(forms)}" if forms else "Exact output shapes"


def _format_integers_title(names: tuple[str, ...]) -> str:
    return f"Integers in {format_list(list(names))}"


def _reorient_case(
    case_generator: CaseGenerator, case: Case, orientation: Orientation, title: str
) -> Case:
    if not orientation:
        return case
    part = case_generator.part
    changed = case_generator.create_case(
        apply_orientation(case.inputs, orientation), (*case_generator.keys, "vectors"), title
    )
    outputs = compare_outputs(
        changed.expected.value, case.expected.value, part.returns, part.tolerance, False
    )
    if not (part.judge or case_generator.is_noisy) and any(
        output.mismatch_kind for output in outputs
    ):
        message = f"{part.name} gives other values when {format_list(orientation)} is a column."
        raise case_generator.create_error(message)
    return case_generator.denoise_case(changed, case_generator.keys)


def _draw_edge_cases(domain: InputDomain) -> Iterator[_Edge]:
    """The author's `edges`, or else the default edges that are within `domain`."""
    case_generator, input_generator = domain.case_generator, domain.input_generator
    for title, sizes in (case_generator.spec.edges or {}).items():
        keys = (*case_generator.keys, "edges", title)
        case_generator.reference.require_names(
            sizes, input_generator.ranges, keys, f"a size of {case_generator.part.name}"
        )
        cases = case_generator.generate_cases(input_generator, title, keys, 1, fixed=sizes)
        yield _Edge(title, sizes, cases)
    # A driver's constants, such as k=3, and a statistic's tolerance assume the declared sizes.
    is_default = case_generator.spec.edges is None
    is_default &= not (case_generator.driver or case_generator.is_noisy)
    for title, fixed_sizes in _get_default_edges(domain) if is_default else ():
        with suppress(UsageError):  # the solution itself has no answer there
            cases = case_generator.generate_cases(
                input_generator, title, case_generator.keys, 1, fixed={**fixed_sizes}
            )
            if all(map(domain.contains, cases.public + cases.hidden)):
                yield _Edge(title, {**fixed_sizes}, cases)


def _get_default_edges(domain: InputDomain) -> list[tuple[str, dict[str, int]]]:
    minimums = {
        name: low for name, (low, high) in domain.input_generator.ranges.items() if low < high
    }
    edges = [(f"With {name} = 1", {name: 1}) for name in minimums]
    bounded_sizes = {smaller for smaller, _ in domain.size_order}
    equal_sizes = [name for name in minimums if name not in bounded_sizes]
    if len(equal_sizes) > 1:
        size = max(3, *minimums.values())
        edges.append((f"With {' = '.join(equal_sizes)}", dict.fromkeys(equal_sizes, size)))
    return [(title, sizes) for title, sizes in edges if domain.keeps_size_order(sizes)]


def _create_reshaper(names: tuple[str, ...], axes: str) -> Reshape:
    def reshape(inputs: Inputs, rng: np.random.Generator) -> Inputs:
        sizes = {"1": 1} | dict(zip("kmn", rng.permutation([2, 3, 4]).tolist(), strict=True))
        shape = [sizes[axis] for axis in axes]
        sampled = {name: rng.choice(np.ravel(inputs[name]), shape or 1) for name in names}
        return inputs | {name: value if shape else value.item() for name, value in sampled.items()}

    return reshape


def _create_rounder(names: tuple[str, ...]) -> Reshape:
    def round_inputs(inputs: Inputs, _: np.random.Generator) -> Inputs:
        rounded = {name: np.rint(inputs[name]).astype(np.int64) for name in names}
        return inputs | {
            name: array if array.ndim else int(array) for name, array in rounded.items()
        }

    return round_inputs
