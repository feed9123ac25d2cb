"""Builds the pictures that an assignment declares: their data, and the reference's curves."""

import ast

import numpy as np

from grader.assignment.course import SOLUTION_FILE
from grader.assignment.records import PictureData, PicturePlan
from grader.authoring.reference import CASES_SOURCE, Reference
from grader.feedback.visualisation import compute_panel, evaluate_plan
from grader.values.codec import decode_any, encode, restore_objects


def build_picture(reference: Reference, index: int) -> tuple[PicturePlan, PictureData]:
    spec, keys = reference.spec.pictures[index], ("pictures", index)
    expressions = list(spec.run.values())
    for number, panel in enumerate(spec.show):
        if sum(kind is not None for kind in (panel.percent, panel.curve, panel.images)) != 1:
            message = "A panel has exactly one of percent, curve and images."
            reference.document.fail((*keys, "show", number), message)
        expressions += filter(None, (panel.percent, panel.curve, panel.images, panel.captions))
    recipe = reference.get_function(CASES_SOURCE, spec.data, (*keys, "data"))
    try:
        nodes = [node for text in expressions for node in ast.walk(ast.parse(text, mode="eval"))]
    except SyntaxError as error:
        reference.document.fail(keys, f"{error.text!r} is not a Python expression: {error.msg}.")
    named = {node.id for node in nodes if isinstance(node, ast.Name)}
    calls = tuple(name for name in reference.spec.autograded_parts if name in named)
    plan = PicturePlan(spec.title, spec.caption, calls, spec.even_if_wrong, spec.run, spec.show)
    with reference.translate_errors(keys):
        data = decode_any(encode(recipe(np.random.default_rng(0))))
        solution = {name: reference.get_globals(SOLUTION_FILE)[name] for name in calls}
        names = evaluate_plan(plan, restore_objects(data), solution)
        panels = [compute_panel(panel, names, None) for panel in plan.show]
    return plan, PictureData(data, tuple(getattr(panel, "yours", None) for panel in panels))
