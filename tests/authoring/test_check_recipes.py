"""A check's own recipe replaces only those inputs of its part that it returns."""

from grader.assignment.course import load_for_checking
from grader.authoring.build import build

SPEC = """
parts:
  f:
    points: 10
    inputs: {x: [n], w: [n], rate: 0.5, shift: 1}
    stress: []
    stress_cases: [{recipe: draw_ones, sizes: {n: 20}}]
    checks:
      - {title: Ones, recipe: draw_ones, inputs: {shift: 2}}
      - {title: Any}
"""
SOLUTION = "def f(x, w, shift, rate=1.0):\n    return rate * x * w + shift"
CASES = "def draw_ones(rng, n):\n    return {'x': rng.random(n) * 0 + 1}"


def test_a_recipe_keeps_the_other_inputs_of_the_part(write_reference):
    directory = build("demo", write_reference(SPEC, SOLUTION, cases=CASES))
    ones, general, *_ = load_for_checking(directory).public.parts["f"]
    for case, shift in [*((case, 2) for case in ones), (general[-1], 1)]:
        assert case.inputs["x"].tolist() == [1] * len(case.inputs["w"])
        assert (case.inputs["rate"], case.inputs["shift"]) == (0.5, shift)
    assert len(general[-1].inputs["w"]) == 20
