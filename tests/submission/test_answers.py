"""Finding the answers to manual parts in what students hand in."""

import base64
import json

import pytest

import grader
from grader.assignment.course import read_exercise
from grader.submission import limits
from grader.submission.answers import find_answers
from grader.submission.records import File, Upload
from tests.authoring.notebooks import PIXEL, create_code_cell, create_markdown_cell, write_source

SPEC = """
parts:
  total: {points: 1}
  why: {points: 2, manual: true}
  how: {points: 2, manual: true}
  plot: {points: 1, manual: true, prompt: Plot the data.}
"""
WHY, HOW = "## Question 1\n\nWhy does it diverge?", "## Question 2\n\nHow would you fix it?"
PLACEHOLDER = "*Type your answer here.*"
IMPORTS = "import numpy as np\nimport matplotlib.pyplot as plt"
PLOT = "plt.figure()\n\n# BEGIN SOLUTION\nplt.plot([1])\n# END SOLUTION\nplt.show()"


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    cells = [
        create_markdown_cell("# Descent"),
        create_code_cell(IMPORTS),
        create_markdown_cell(WHY),
        create_markdown_cell("The step is too large.", "answer:why"),
        create_markdown_cell(HOW),
        create_markdown_cell("Halve it.", "answer:how"),
        create_markdown_cell("## Sums\n\nNow add up."),
        create_code_cell("total = 3"),
        create_markdown_cell("## Plots"),
        create_code_cell(PLOT, "answer:plot"),
        create_code_cell("print('a demo')\n\nprint('of two paragraphs')"),
    ]
    return grader.build("demo", write_source(tmp_path_factory.mktemp("course"), SPEC, cells))


@pytest.fixture
def cells(directory):
    cells = json.loads((directory / "demo.ipynb").read_bytes())["cells"]
    return [cell | {"source": "".join(cell["source"])} for cell in cells]


@pytest.fixture
def find_texts(directory):
    def find_texts(*documents):
        files = [
            File(f"{index}.py", document.encode())
            if isinstance(document, str)
            else File(f"{index}.ipynb", json.dumps({"cells": document}).encode())
            for index, document in enumerate(documents)
        ]
        answers = find_answers(Upload(tuple(files)), read_exercise(directory))
        return {name: [block.content for block in blocks] for name, blocks in answers.items()}

    return find_texts


def find_index(cells, name):
    return next(i for i, c in enumerate(cells) if c["metadata"].get("tags") == [f"answer:{name}"])


def fill_in(cells, name, text):
    cell = cells[find_index(cells, name)]
    cell["source"] = cell["source"].replace(PLACEHOLDER, text)
    return cell


def create_cell(source, cell_type="markdown", **fields):
    return {"cell_type": cell_type, "source": source, "metadata": {}} | fields


def remove_metadata(cells):
    return [create_cell(cell["source"], cell["cell_type"]) for cell in cells]


def export_as_jupyter(cells):
    return "\n".join(
        f"# In[ ]:\n\n\n{cell['source']}\n\n"
        if cell["cell_type"] == "code"
        else "".join(f"# {line}\n" for line in cell["source"].split("\n"))
        for cell in cells
    )


def export_as_colab(cells):
    blocks = [c["source"] if c["cell_type"] == "code" else f'"""{c["source"]}"""' for c in cells]
    return "\n\n".join(blocks).replace('"""\n\n"""', "\n\n")  # it joins adjacent text cells


FORMS = pytest.mark.parametrize("save", [list, remove_metadata, export_as_jupyter, export_as_colab])


@FORMS
def test_an_untouched_notebook_has_no_answers(cells, find_texts, save):
    assert find_texts(save(cells)) == {}


@FORMS
@pytest.mark.parametrize("text", ["Too large.", "∞", f"{PLACEHOLDER} Too large."])
def test_an_answer_is_found_in_each_form(cells, find_texts, save, text):
    fill_in(cells, "how", text)
    [answer] = find_texts(save(cells)).items()
    assert (answer[0], answer[1][0].strip()) == ("how", text.removeprefix(f"{PLACEHOLDER} "))


@FORMS
@pytest.mark.parametrize("cell_type", ["markdown", "code", "raw"])
def test_a_retyped_and_split_answer_is_whole(cells, find_texts, save, cell_type):
    index = find_index(cells, "how")
    cells[index : index + 1] = [create_cell("First.", cell_type), create_cell("Second.")]
    texts = find_texts(save(cells))
    assert (list(texts), " ".join(texts["how"]).split()) == (["how"], ["First.", "Second."])


@FORMS
def test_an_answer_in_the_cell_of_its_question(cells, find_texts, save):
    cells[find_index(cells, "why") - 1]["source"] += "\n\nIt overshoots."
    assert find_texts(save(cells)) == {"why": ["It overshoots."]}


def test_an_answer_above_its_question(cells, find_texts):
    question = cells[find_index(cells, "why") - 1]
    question["source"] = f"It overshoots.\n\n{question['source']}"
    assert find_texts(cells) == {"why": ["It overshoots."]}


@FORMS
def test_a_moved_answer_and_its_empty_copies(cells, find_texts, save):
    empty = dict(cells[find_index(cells, "why")])
    cells.insert(1, fill_in(cells, "why", "It overshoots."))
    assert find_texts(save([empty, *cells, empty])) == {"why": ["It overshoots."]}


def test_a_copy_of_another_answer_cell_below_a_question(cells, find_texts):
    original = fill_in(cells, "why", "It overshoots.")
    copy = original | {"source": original["source"].replace("It overshoots.", "Halve it.")}
    cells[find_index(cells, "how")] = copy
    assert find_texts(cells) == {"why": ["It overshoots."], "how": ["Halve it."]}


def test_outputs_and_images_belong_to_the_answer(cells, find_texts):
    cell = fill_in(cells, "why", "![a](attachment:a%201.png)![b](data:image/gif;base64,R0lG)")
    cell["attachments"] = {"a 1.png": {"image/png": PIXEL}}
    cell = cells[find_index(cells, "plot")]
    cell["source"] = "plt.plot([2])"
    cell["outputs"] = [
        {"output_type": "stream", "text": ["a\n", "b"]},
        {"output_type": "display_data", "data": {"text/plain": "F", "image/svg+xml": ["<svg/>"]}},
        {"output_type": "execute_result", "data": {"text/plain": "T", "text/html": "<table>"}},
    ]
    svg = base64.b64encode(b"<svg/>").decode()
    expected = {"why": [PIXEL, "R0lG"], "plot": ["plt.plot([2])", "a\nb", svg, "<table>"]}
    assert find_texts(cells) == expected


def test_an_oversized_output_leaves_the_rest(cells, find_texts):
    output = {"data": {"image/png": "A" * (limits.MAX_ANSWER_BYTES + 4)}}
    cells[find_index(cells, "plot")] |= {"source": "plt.plot([2])", "outputs": [output]}
    code, notice = find_texts(cells)["plot"]
    assert code == "plt.plot([2])" and "exceeds 4 MB" in notice


@pytest.mark.parametrize(
    "text", ["# Too large.", '"""Too large."""', "Too large.", "# END ANSWER\n# Too large."]
)
@pytest.mark.parametrize("end_marker", ["\n# END ANSWER", ""])
def test_the_script_form(directory, cells, find_texts, text, end_marker):
    script = (directory / "demo.py").read_text()
    assert find_texts(script) == {}
    script = script.replace(
        "how\n# Type your answer here.\n# END ANSWER", f"how\n{text}{end_marker}"
    )
    assert find_texts(cells, script) == {"how": ["Too large."]}


def test_different_answers_in_two_files_are_both_kept(directory, cells, find_texts):
    script = (directory / "demo.py").read_text().replace("Type your answer here.", "A.", 1)
    fill_in(cells, "why", "B.")
    assert find_texts(script, cells) == {"why": ["In 0.py:", "A.", "In 1.ipynb:", "B."]}


def test_a_notebook_that_nbgrader_released(find_texts):
    def create_graded_cell(source, cell_type, name):
        return create_cell(source, cell_type, metadata={"nbgrader": {"grade_id": name}})

    code = "plt.figure()\n\n# YOUR CODE HERE\nraise NotImplementedError()\nplt.show()"
    cells = [
        create_graded_cell("It overshoots.", "markdown", "why"),
        create_graded_cell("assert total", "code", "test"),
        create_graded_cell("YOUR ANSWER HERE", "markdown", "how"),
        create_graded_cell(code, "code", "plot"),
    ]
    assert find_texts(cells) == {"why": ["It overshoots."]}


def test_a_notebook_that_otter_released(find_texts):
    begin, end = "<!-- BEGIN QUESTION -->\n\n", "<!-- END QUESTION -->\n\n"
    metadata = {"tags": ["otter_answer_cell"]}
    cells = [
        create_cell(f"{begin}{WHY}\n\n_Points:_ 2"),
        create_cell("_Type your answer here, replacing this text._", metadata=metadata),
        create_cell(f"{end}{begin}{HOW.replace('fix', 'mend')}"),
        create_cell("Halve it.", metadata=metadata),
        create_cell(f"{end}{begin}## Plots"),
        create_cell("plt.figure()\n\n...\nplt.show()", "code", metadata=metadata),
        create_cell(end),
        create_cell("## Submission"),
    ]
    assert find_texts(cells) == {"how": ["Halve it."]}


@FORMS
def test_a_new_cell_may_open_like_a_given_cell(cells, find_texts, save):
    index = find_index(cells, "plot") + 1
    cells.insert(index, create_cell(IMPORTS, "code"))
    assert find_texts(save(cells)) == {}
    cells[index]["source"] += "\nplt.plot([2])"
    assert "plt.plot([2])" in "".join(find_texts(save(cells))["plot"])


def test_a_new_cell_with_a_plot_may_assign_a_part(cells, find_texts):
    cell = create_cell("total = 3\nplt.plot([total])", "code")
    cells.insert(find_index(cells, "plot") + 1, cell)
    assert find_texts(cells) == {}
    cell["outputs"] = [{"data": {"image/png": PIXEL}}]
    assert find_texts(cells)["plot"][-1] == PIXEL


@pytest.mark.parametrize("code", [IMPORTS, "total = 3", "if __name__ == '__main__':"])
def test_everything_between_the_markers_is_the_answer(directory, find_texts, code):
    script = (directory / "demo.py").read_text()
    script = script.replace("how\n# Type your answer here.", f"how\n# A plot:\n\n{code}\n  draw()")
    assert find_texts(script) == {"how": ["A plot:", f"{code}\n  draw()"]}


@FORMS
def test_the_label_of_a_renamed_part_is_no_answer(cells, find_texts, save):
    cell = cells[find_index(cells, "how")]
    cell |= {"source": cell["source"].replace("`how`", "`old`"), "metadata": {}}
    assert find_texts(save(cells)) == {}
    cell["source"] += "\n\nHalve it."
    assert find_texts(save(cells)) == {"how": ["Halve it."]}


def test_the_files_that_an_answer_names_belong_to_it(directory):
    def find_with_files(text, files):
        script = (directory / "demo.py").read_text().replace("Type your answer here.", text, 1)
        uploaded = [File(name, data) for name, data in files.items()]
        upload = Upload((File("demo.py", script.encode()), *uploaded))
        return find_answers(upload, read_exercise(directory))

    images = {"out/My fig.png": b"1", "ig.png": b"2", "Plot.JPG": b"3"}
    answers = find_with_files("See my fig.png.", images)
    assert [block.content for block in answers["why"]] == ["See my fig.png.", "MQ=="]
    assert [(block.media_type, block.content) for block in answers["plot"]] == [
        ("image/jpeg", "Mw==")
    ]
    assert len(find_with_files("![](plot.png)", {"plot.png": b"1"})["why"]) == 1
    first, second = (find_with_files("See a.pdf", {"a.pdf": data}) for data in (b"1", b"2"))
    assert first["why"][0] == second["why"][0] and first["why"][1] != second["why"][1]


def test_a_blank_part_refers_to_the_submitted_documents(directory):
    exercise = read_exercise(directory)
    script = (directory / "demo.py").read_text().replace("Type your answer here.", "A.", 1)
    files = (File("demo.py", script.encode()), File("README.md", b"1"), File("hw/a.PDF", b"2"))
    upload = Upload(files, skipped=(("scan.pdf", "it is too large"),))
    assert list(find_answers(upload, exercise)) == ["why"]
    answers = find_answers(upload, exercise, include_documents=True)
    assert [block.content for block in answers["why"]] == ["A."]
    first, second = (block.content for block in answers["how"])
    assert "a.PDF" in first and "scan.pdf" in second and "too large" in second
