"""Source notebooks for tests."""

import json
import textwrap

import nbformat

PIXEL = (
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJ"
    "AAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)


def create_code_cell(source, *tags, **fields):
    source = textwrap.dedent(source).strip("\n")
    return nbformat.v4.new_code_cell(source, metadata={"tags": list(tags)}, **fields)


def create_markdown_cell(source, *tags, **fields):
    source = textwrap.dedent(source).strip("\n")
    return nbformat.v4.new_markdown_cell(source, metadata={"tags": list(tags)}, **fields)


def create_stream(text):
    return nbformat.v4.new_output("stream", text=text)


def write_source(course, spec, cells, metadata=None, **files):
    """Write reference/demo/ in `course`. In the names of `files`, `__` stands for a dot."""
    directory = course / "reference/demo"
    directory.mkdir(parents=True, exist_ok=True)
    notebook = nbformat.v4.new_notebook(cells=cells, metadata=metadata or {})
    (directory / "solution.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
    head = "title: Demo\nseed: 0123456789abcdef\n"
    (directory / "assignment.yaml").write_text(head + textwrap.dedent(spec), encoding="utf-8")
    for name, text in files.items():
        (directory / name.replace("__", ".")).write_text(textwrap.dedent(text), encoding="utf-8")
    return course


SPEC = """\
files: [heights.csv]
parts:
  standardise: {points: 4, inputs: {x: [n]}, sizes: {n: [3, 6]}, edges: {}, stress: []}
  mean_height: {points: 2}
  why: {points: 3, manual: true, rubric: {Names the outlier: 2, Mentions the median: 1}}
  histogram: {points: 1, manual: true, prompt: Plot the heights.}
"""
MODEL_ANSWER = "One outlier pulls the mean up, whereas the median stays where it was."


def write_course(course):
    cells = [
        create_markdown_cell(
            "# Heights\n\nLet $z = (x - \\mu) / \\sigma$. ![curve](attachment:curve.png)",
            attachments={"curve.png": {"image/png": PIXEL}},
        ),
        create_code_cell("""
            %matplotlib inline
            !ls
            import numpy as np, matplotlib.pyplot as plt
            heights = np.loadtxt("heights.csv")
        """),
        create_code_cell("figure, axes = plt.subplots()\naxes.plot(heights)"),
        create_markdown_cell("## Question 1\n\nStandardise a vector."),
        create_code_cell('''
            # BEGIN SOLUTION
            def _subtract_mean(values):
                return values - values.sum() / len(values)
            # END SOLUTION

            def standardise(x):
                """The z-scores of x."""
                ### BEGIN SOLUTION
                return _subtract_mean(x) / np.sqrt(np.mean(_subtract_mean(x) ** 2))
                ### END SOLUTION
        '''),
        create_markdown_cell("## Question 2\n\nWhat is the mean height?"),
        create_code_cell("""
            %%time
            total_height = heights.sum() + 0 * heights.max()
            mean_height = total_height / len(heights)
            mean_height
        """),
        create_code_cell("print(mean_height)", outputs=[create_stream("187.4375\n")]),
        create_markdown_cell("## Question 3\n\nWhy is the mean above most of the heights?"),
        create_markdown_cell(
            f"{MODEL_ANSWER} ![sketch](attachment:sketch.png)",
            "answer:why",
            attachments={"sketch.png": {"image/png": "c2VjcmV0IHNrZXRjaA=="}},
        ),
        create_code_cell("plt.hist(heights, bins=17, density=True)", "answer:histogram"),
        create_markdown_cell("Staff: expect confusion about the median.", "private"),
        create_code_cell("raise RuntimeError('takes an hour')", "no-run"),
        create_markdown_cell("## The end\n\nThank you."),
    ]
    widgets = {"widgets": {"state": {"value": "187.4375"}}}
    return write_source(course, SPEC, cells, widgets, heights__csv="160.25\n170\n169.5\n250\n")
