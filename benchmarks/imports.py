"""Compares the scores of imported assignments with those of nbgrader and otter-grader.

    python benchmarks/imports.py CORPUS --tools VENV/bin --cache DIRECTORY [NAME ...]

Each subdirectory of CORPUS holds one source notebook and its files. The submissions are the
original tool's released notebook: solved, untouched, and with a fault in every other answer.
"""

import argparse
import copy
import json
import os
import re
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import grader
from grader.assignment.course import load_for_grading
from grader.pipeline import grade_submission
from grader.sandbox.pool import WorkerPool
from grader.submission.files.upload import read_path

FAULTS = (
    (r"(?<=[\w)\]]) ?\+ ?(?=[\w(])", " - "),
    (r"(?<=[\w)\]]) ?\* ?(?=[\w(])", " + "),
    (r"(?<![\w.])\d+\b", lambda match: str(int(match[0]) + 1)),
    (r"return (.*)", "return None"),
)
SCORES_QUERY = """
    SELECT submitted_assignment.student_id, base_cell.name, grade.auto_score FROM grade
    JOIN base_cell ON base_cell.id = grade.cell_id
    JOIN submitted_notebook ON submitted_notebook.id = grade.notebook_id
    JOIN submitted_assignment ON submitted_assignment.id = submitted_notebook.assignment_id"""


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


def insert_fault(text):
    """`text` with one edit in the last line of its solution that allows one."""
    lines = text.split("\n")
    for index in reversed(range(len(lines))):
        is_marked = "# SOLUTION" in lines[index]
        if is_marked or "END SOLUTION" in "".join(lines[index:]) or "SOLUTION" not in text:
            code = lines[index].partition("#")[0]
            for pattern, replacement in FAULTS if "print" not in code else ():
                if (edited := re.sub(pattern, replacement, code, count=1)) != code:
                    return "\n".join([*lines[:index], edited, *lines[index + 1 :]])
    return text


def create_submissions(released, solved, is_answer):
    submissions = {"correct": solved, "empty": released}
    for offset in (0, 1):
        submissions[f"wrong_{offset}"] = notebook = copy.deepcopy(solved)
        answers = [c for c in notebook["cells"] if c["cell_type"] == "code" and is_answer(c)]
        for cell in answers[offset::2]:
            cell["source"] = insert_fault("".join(cell["source"]))
    return submissions


def run_tool(tools, directory, *arguments):
    environment = os.environ | {"PATH": f"{tools}{os.pathsep}{os.environ['PATH']}"}
    process = subprocess.run(
        [tools / arguments[0], *arguments[1:]],
        cwd=directory,
        env=environment,
        capture_output=True,
        text=True,
        check=False,
    )
    if process.returncode:
        raise RuntimeError(f"{' '.join(map(str, arguments))} failed:\n{process.stderr[-800:]}")


def get_flags(cell):
    return cell["metadata"].get("nbgrader", {})


def run_nbgrader(notebook, tools, directory):
    """The submissions, and the scores of each by test cell."""
    shutil.copytree(notebook.parent, directory / "source" / "a")
    source_path = directory / "source" / "a" / notebook.name
    source = read_json(source_path)
    source["metadata"]["kernelspec"] = {"name": "python3", "display_name": "Python 3"}
    source_path.write_text(json.dumps(source), encoding="utf-8")
    if any(
        get_flags(cell).get("schema_version") != 3 for cell in source["cells"] if get_flags(cell)
    ):
        run_tool(tools, directory, "nbgrader", "update", "source")
    run_tool(tools, directory, "nbgrader", "generate_assignment", "a")
    released = read_json(directory / "release" / "a" / notebook.name)
    solved = copy.deepcopy(released)
    for cell, original in zip(solved["cells"], source["cells"], strict=True):
        if get_flags(cell).get("solution"):
            cell["source"] = original["source"]
    submissions = create_submissions(released, solved, lambda c: get_flags(c).get("solution"))
    for name, submission in submissions.items():
        path = directory / "submitted" / name / "a" / notebook.name
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(submission), encoding="utf-8")
    run_tool(tools, directory, "nbgrader", "autograde", "a")
    scores = {name: {} for name in submissions}
    with closing(sqlite3.connect(directory / "gradebook.db")) as database:
        for name, cell_id, score in database.execute(SCORES_QUERY):
            scores[name][cell_id] = score
    return submissions, scores


def run_otter(notebook, tools, directory):
    """The submissions, and the scores of each by question."""
    shutil.copytree(notebook.parent, directory, dirs_exist_ok=True)
    run_tool(
        tools, directory, "otter", "assign", "--no-run-tests", "--no-pdfs", notebook.name, "out"
    )
    released, solved = (
        read_json(directory / "out" / d / notebook.name) for d in ("student", "autograder")
    )
    submissions = create_submissions(released, solved, lambda c: "SOLUTION" in "".join(c["source"]))
    [autograder], scores = directory.glob("out/autograder/*.zip"), {}
    for name, submission in submissions.items():
        (directory / f"{name}.ipynb").write_text(json.dumps(submission), encoding="utf-8")
        run_tool(tools, directory, "otter", "run", "-a", autograder, f"{name}.ipynb")
        tests = read_json(directory / "results.json")["tests"]
        scores[name] = {test["name"]: test.get("score") for test in tests}
    return submissions, scores


def load_original_scores(notebook, tool, arguments):
    """The real tools are slow, so their results are cached."""
    path = arguments.cache / f"{notebook.parent.name}.json"
    if not path.is_file():
        with tempfile.TemporaryDirectory() as directory:
            run = run_nbgrader if tool == "nbgrader" else run_otter
            results = run(notebook, arguments.tools.absolute(), Path(directory))
        path.write_text(json.dumps(results), encoding="utf-8")
    return read_json(path)


def count_located_faults(result, submission, correct):
    """Of the lines that findings name: how many hold an inserted fault, and how many there are."""
    texts = [["".join(cell["source"]) for cell in n["cells"]] for n in (submission, correct)]
    matches = [
        len({cells[f.cell - 1].split("\n")[f.line - 1] for cells in texts}) > 1
        for part in result.parts
        for f in part.findings[:1]
        if f.line and f.cell
    ]
    return sum(matches), len(matches)


def compare_notebook(notebook, arguments, course):
    """Print each score that differs. Return the converted and all autograded points, and counts."""
    name = notebook.parent.name
    report = grader.import_notebook(notebook, name, course)
    submissions, scores = load_original_scores(notebook, report.tool, arguments)
    grader.build(name, course)
    assignment, agreed_count, compared_count, totals = load_for_grading(course, name), 0, 0, []
    with WorkerPool(assignment.exercise.preload, protect=[course]) as worker_pool:
        for label, submission in submissions.items():
            path = course / f"{label}.ipynb"
            path.write_text(json.dumps(submission), encoding="utf-8")
            record = grade_submission(assignment, read_path(path), worker_pool, id=label)
            results = {part.name: part for part in record.result.parts}
            totals.append(f"{label}={sum(part.score for part in results.values()):g}")
            if label.startswith("wrong"):
                located = count_located_faults(record.result, submission, submissions["correct"])
                totals[-1] += " [{} of {} lines right]".format(*located)
            if record.traceback:
                print(f"  {label}: {record.traceback[-400:]}")
            for part in assignment.exercise.questions:
                actual, expected = results[part.name].score, scores[label].get(part.cell_id)
                is_agreed = expected is not None and abs(actual - expected) < 0.011
                compared_count += part.points > 0
                agreed_count += part.points > 0 and is_agreed
                if not is_agreed:
                    print(f"  {label}, {part.name}: ours={actual:g}, {report.tool}={expected}")
    points = report.converted_points + report.unconverted_points
    print(
        f"{name}: {report.converted_points:g} of {points:g} points convert, "
        f"{agreed_count} of {compared_count} scores agree ({', '.join(totals)})"
    )
    return report.converted_points, points, agreed_count, compared_count


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("corpus", type=Path)
    parser.add_argument("names", nargs="*", help="subdirectories of the corpus; all by default")
    parser.add_argument("--tools", type=Path, required=True, help="has nbgrader and otter")
    parser.add_argument("--cache", type=Path, required=True)
    arguments = parser.parse_intermixed_args()
    arguments.cache.mkdir(parents=True, exist_ok=True)
    rows = [(0, 0, 0, 0)]
    for notebook in sorted(arguments.corpus.glob("*/*.ipynb")):
        if notebook.parent.name in (arguments.names or [notebook.parent.name]):
            with tempfile.TemporaryDirectory() as course:
                try:
                    rows.append(compare_notebook(notebook, arguments, Path(course)))
                except (grader.UsageError, RuntimeError) as error:
                    print(f"{notebook.parent.name}: {error}")
    totals = map(sum, zip(*rows, strict=True))
    print("Total: {:g} of {:g} points convert, {} of {} scores agree".format(*totals))


if __name__ == "__main__":
    main()
