"""IPython's additions to Python, translated without moving any line."""

import re
from typing import NamedTuple

# Cell magics that run their body in the notebook's namespace. %%timeit runs it in a function.
_BODY_MAGICS = r"[ \t]*%%(?:time|capture|prun|memit|debug)\b(?!\?)[^\n]*"
_BLANK_LINE = r"[ \t]*(?:#[^\n]*)?"
_BODY_MAGIC_HEADER = re.compile(rf"(?:(?:{_BLANK_LINE}\n)*+{_BODY_MAGICS}\n)*+")
_CELL_MAGIC = re.compile(
    rf"(?:(?:{_BODY_MAGICS}|{_BLANK_LINE})(?:\n|\Z))*+[ \t]*%%(\w++)(?!\?)([^\n]*)\n?"
)

_BRACKETED = r"""(?:[^()\[\]'"\n]|'[^'\n]*+'|"[^"\n]*+")*+"""
_TARGET = rf"(?:[\w .,:*]|\[{_BRACKETED}\]|\({_BRACKETED}\))++=[ \t]*+"
_COMMAND = re.compile(
    rf"(\s*+)({_TARGET})?(?:%{{1,2}}[A-Za-z]|!(?!=))"
    r"|(\s*+)(?:\?|[\w.*\[\]-]++\?{1,2}\s*$)"
    r"|()(?:pip3?|conda) +(?:install|list)\b"
)
# Line magics that run the rest of the line. Only %time gives its value.
_STATEMENT_MAGIC = re.compile(
    r"(\s*+)%(?:time(?: +--no-raise-error)?|prun(?: +-[rq]+| +-[DlsT] *\S+)*+|memit(?! +-))"
    r"[ \t]++(?=[^#])"
)
_EXPRESSION_MAGIC = re.compile(rf"(\s*+{_TARGET})%time[ \t]++(?=[^#%!])")
_COMPOUND_KEYWORD = re.compile(r"(?:for|while|if|with|def|class)\b")
_RUN_MAGIC = re.compile(
    r"%run +(?:-\w+ +)*[\"']?(?:[^\s\"']*/|(?<=[\"'])[^\"']*/)?"
    r"([^\W\d]\w*)(?:\.\w+)?[\"']?(?:\s|$)"
)
_AUTOCALL = re.compile(r"([/,;])([^\W\d][\w.]*+)(?: (.*))?$")
_CONTINUED_COMMAND = re.compile(
    rf"^[ \t]*+(?:{_TARGET})?(?:!(?!=)|%(?!time\b|prun\b)[A-Za-z])(?:.*\\\n)++.*", re.MULTILINE
)
# IPython accepts a line magic without its % in a cell of one line.
_AUTOMAGIC = re.compile(
    r"\A(\s*+)(?=(?:time|timeit|prun|run|pylab|matplotlib|load_ext|cd|ls|mkdir)"
    r" ++[\w\"'./~-](?!=).*+\s*+\Z)"
)

_PYTHON_PROMPT = re.compile(r"[ \t]*+(>>>|\.\.\.)[ \t]?")
_IPYTHON_PROMPT = re.compile(r"^(?:(?:\[nav\]|\[ins\])? ?In \[\d+\]: |[ \t]*+\.{3,}+: ?)", re.M)
_TRIPLE_QUOTE = re.compile(r"(?<!\\)(?:\"\"\"|''')")
_COLAB_CELL = re.compile(
    r"^(# Commented out IPython magic[^\n]*\n)# (%%\w+[^\n]*\n)((?:#(?: [^\n]*)?(?:\n|\Z))*+)", re.M
)


def convert_magic_line(line: str) -> str:
    """Python for a `line` that begins a statement. A command becomes a call that does nothing."""
    if magic := _EXPRESSION_MAGIC.match(line):
        return magic[1].ljust(magic.end()) + line[magic.end() :]
    if magic := _STATEMENT_MAGIC.match(line):
        indent, statement = magic[1], line[magic.end() :]
        if statement.startswith(("%", "!")):
            return _translate_command(indent + statement)
        # The padding keeps every expression in the columns where the student wrote it.
        if keyword := _COMPOUND_KEYWORD.match(statement):
            padded = (indent + keyword[0]).ljust(magic.end() + keyword.end())
            return padded + statement[keyword.end() :]
        return f"{indent}0;".ljust(magic.end()) + statement
    return _translate_command(line)


def _translate_command(line: str) -> str:
    if line.startswith("%pylab"):
        return "from numpy import *; import numpy; import numpy as np"
    if run := _RUN_MAGIC.match(line):
        return f"from {run[1]} import *"
    if call := _AUTOCALL.match(line):
        escape, function, text = call.groups("")
        arguments = {"/": text.split(), ",": map(repr, text.split()), ";": [repr(text)]}[escape]
        return f"{function}({', '.join(arguments)})"
    if command := _COMMAND.match(line):
        # Neither a cell's own magic nor installing the grader is worth a note.
        is_unreported = not command[2] and ("%%" in line or "grader" in line)
        return "".join(command.groups("")) + ("pass" if is_unreported else "get_ipython()")
    return line


def runs_as_python(cell: str) -> bool:
    """Whether the code in `cell` runs in the notebook's namespace."""
    return _CELL_MAGIC.match(cell) is None


class FileWrite(NamedTuple):
    name: str  # without its directory
    appends: bool
    content: str


def parse_writefile(cell: str) -> FileWrite | None:
    """What `cell` writes, if it is a `%%writefile` cell."""
    magic = _CELL_MAGIC.match(cell)
    if magic is None or magic[1] not in ("writefile", "file"):
        return None
    arguments = magic[2].split()
    path = [argument for argument in arguments if argument not in ("-a", "--append")]
    name = " ".join(path).strip("\"'").rpartition("/")[2]
    return FileWrite(name, len(path) < len(arguments), cell[magic.end() :]) if name else None


def clean_cell(cell: str) -> str:
    """`cell` without pasted prompts or a common indent, and with each command on one line."""
    cell = _dedent(_strip_prompts(cell))
    header = _BODY_MAGIC_HEADER.match(cell)
    assert header
    if not runs_as_python(cell):
        return cell
    body = _AUTOMAGIC.sub(r"\1%", _dedent(cell[header.end() :]), count=1)
    return header[0] + (_CONTINUED_COMMAND.sub(_join_lines, body) if "\\\n" in body else body)


def _join_lines(command: re.Match[str]) -> str:
    return command[0].replace("\\\n", " ") + "\n" * command[0].count("\n")


def _dedent(cell: str) -> str:
    """Remove the indent of the first line of code from every line that has it."""
    first = re.match(rf"(?:{_BLANK_LINE}\n)*+([ \t]+)[^\s#]", cell)
    if first is None:
        return cell
    return "\n".join(line.removeprefix(first[1]) for line in cell.split("\n"))


def _strip_prompts(cell: str) -> str:
    if ">>>" in cell:
        cell = _strip_python_prompts(cell)
    first_lines = cell.lstrip("\n").split("\n", 2)[:2]
    return _IPYTHON_PROMPT.sub("", cell) if any(map(_IPYTHON_PROMPT.match, first_lines)) else cell


def _strip_python_prompts(cell: str) -> str:
    """A doctest in a string keeps its prompts, and `...` is a prompt only beside a `>>>`."""
    lines, prompts = [], set()
    open_quote, is_literal = "", False
    for line in cell.split("\n"):
        prompt = None if is_literal else _PYTHON_PROMPT.match(line)
        lines.append(line[prompt.end() :] if prompt else line)
        prompts.add(prompt and prompt[1])
        for quote in _TRIPLE_QUOTE.findall(line):
            if not open_quote:
                open_quote, is_literal = quote, prompt is None
            elif quote == open_quote:
                open_quote, is_literal = "", False
    return "\n".join(lines) if ">>>" in prompts else cell


def restore_colab_cells(text: str) -> str:
    """Colab's export comments out the whole of a cell that begins with `%%time`."""

    def restore(cell: re.Match[str]) -> str:
        body = re.sub(r"(?m)^# ?", "", cell[3])
        write = parse_writefile(cell[2])
        if not runs_as_python(cell[2] + body) and not (write and write.name.endswith(".py")):
            return cell[0]
        return f"{cell[1]}# {cell[2]}{body}"

    return _COLAB_CELL.sub(restore, text) if "IPython magic" in text else text
