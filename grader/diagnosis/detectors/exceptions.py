"""Explains common exceptions, timeouts and crashes."""

import re
from collections.abc import Iterator

from grader.assignment.records import Assignment, Part
from grader.diagnosis.detectors.base import Detector
from grader.diagnosis.detectors.result_context import ResultContext
from grader.diagnosis.diagnostics import SIGNATURE, Diagnostic, DiagnosticKind
from grader.sandbox.protocol import CallResult
from grader.scoring.failure import MAX_ERROR_MESSAGE_LENGTH, MAX_ERROR_NAME_LENGTH
from grader.submission.records import Program

NOT_STARTED = DiagnosticKind(
    "not_started", 0, location_priority=0, role="complete", is_own_fault=True
)
PACKAGE = DiagnosticKind("package", 10, location_priority=1, role="complete", is_own_fault=True)
LEFT_OUT_GLOBAL = DiagnosticKind("left_out_global", 30, location_priority=3, is_own_fault=True)
TIMEOUT = DiagnosticKind("timeout", 120)
OUT_OF_MEMORY = DiagnosticKind("out_of_memory", 125)
CRASHED = DiagnosticKind("crashed", 130)
EXCEPTION = DiagnosticKind("exception", 140, is_symptom=True)
NAME_ERROR = DiagnosticKind("exception", 140)  # the line that raises it is the cause

# (pattern on "Class: message", cause, explanation, next step)
_EXPLANATIONS = [
    (
        r"operands could not be broadcast|non-broadcastable output",
        "combines shapes that do not fit",
        "An entry-by-entry operation met two shapes that do not fit together.",
        "Print the shape of each array on this line.",
    ),
    (
        r"matmul: Input operand|not aligned",
        "multiplies matrices that do not fit",
        "A matrix product needs as many columns on its left as there are rows on its right.",
        "Write the shapes down side by side, and see which sizes have to meet.",
    ),
    (
        r"could not broadcast input array|shape mismatch: value array",
        "stores an array in a slot of another shape",
        "The value on the right does not have the shape of the place it is stored in.",
        "Compare the shapes on the two sides of the assignment.",
    ),
    (
        r"cannot reshape array of size",
        "reshapes to the wrong size",
        "Reshaping keeps every entry, so the new sizes must multiply to the number of entries.",
        "Check where each size comes from: it should be read from the inputs.",
    ),
    (
        r"must have same number of dimensions|dimensions.* must match exactly",
        "joins arrays that do not fit",
        "Arrays can be joined only if their shapes agree on every axis but the one being joined.",
        "Print the shape of each piece.",
    ),
    (
        r"too many indices for array|invalid index to scalar|AxisError|tuple index out of range",
        "uses an axis that is not there",
        "The code asks for an axis that the value does not have. A rank-1 array has only axis 0.",
        "Print the value's shape just before this line.",
    ),
    (
        r"out of bounds for axis|index out of range",
        "indexes past the end",
        "An index ran past the end. Indices start at 0, so the last is one less than the size.",
        "Check the range that the index runs over, and the size of the array.",
    ),
    (
        r"only integers, slices|indices must be integers|cannot be interpreted as an integer"
        r"|arrays used as indices must be",
        "uses a float as an index or size",
        "Indices and sizes must be integers, and this one is not.",
        "Follow that value back. Note that / gives a float, even for whole numbers.",
    ),
    (
        r"can be converted to (a )?Python scalar|can only convert an array of size 1",
        "gives an array where one number is needed",
        "Something that takes one number was given an array. Functions from math, and float(), "
        "take one number; NumPy's functions take whole arrays.",
        "Find which value on this line is an array, and whether it should be.",
    ),
    (
        r"setting an array element with a sequence",
        "stores several values where one number is needed",
        "Each entry of an array is one number, and one here would be a whole array or tuple.",
        "Print what is being stored. A function with several results returns them as a tuple.",
    ),
    (
        r"truth value of an array",
        "tests a whole array with if",
        "if, and, or and max need one True or False, but comparing an array gives one per entry.",
        "Look up np.where, np.all and np.any.",
    ),
    (
        r"Cannot cast ufunc|Integers to negative integer powers",
        "does fractional arithmetic in an integer array",
        "An integer array cannot hold fractions, and arithmetic in place keeps an array's type.",
        "Check the dtype of the array on this line.",
    ),
    (
        r"'x0' must only have one dimension",
        "starts the optimiser from a column",
        "SciPy's optimisers need a rank-1 starting point. Older versions accepted a column.",
        "Check the shape of the starting point that you pass.",
    ),
    (
        r"objective function must return a scalar",
        "gives the optimiser more than one number",
        "The optimiser expected one number from the function that it minimises, and got more.",
        "Read what scipy.optimize.minimize says about jac, and check what your function returns.",
    ),
    (
        r"Singular matrix",
        "inverts a singular matrix",
        "The matrix has no inverse: some of its rows or columns repeat what the others say.",
        "Check how that matrix is put together.",
    ),
    (
        r"Cannot interpret .* as a data type",
        "passes a shape without its parentheses",
        "NumPy read a size as a dtype. A shape is one argument, in parentheses of its own.",
        "Look up the first two arguments of the function on this line.",
    ),
    (
        r"ufunc 'bitwise_xor'|for \^",
        "uses ^ as a power",
        "In Python, ^ is not a power.",
        "Look up Python's power operator.",
    ),
    (
        r"numpy boolean (subtract|negative)",
        "does arithmetic on booleans",
        "NumPy does not negate or subtract arrays of True and False.",
        "Turn the comparison's result into numbers first.",
    ),
    (
        r"'NoneType'",
        "uses None as a value",
        "A value here is None. That is what a function gives when it has no return statement, "
        "and what methods that work in place give.",
        "Follow that value back to where it was made.",
    ),
    (
        r"object is not callable",
        "calls something that is not a function",
        "A value was called as if it were a function. Parentheses straight after a value call it, "
        "and an optimiser calls what it is given to minimise.",
        "Look for a missing * or [ ], or for a function's result in the place of the function.",
    ),
    (
        r"values to unpack|cannot unpack",
        "unpacks the wrong number of values",
        "The number of names on the left differs from the number of values on the right.",
        "Print the right-hand side, or its shape.",
    ),
    (
        r"module 'numpy[\w.]*' has no attribute|removed in the NumPy",
        "uses a name that NumPy does not have",
        "This version of NumPy has no such name. It is misspelt, or from an older version.",
        "Look the name up in NumPy's documentation.",
    ),
    (
        r"'(int|float)' object (has no attribute|is not (iterable|subscriptable))|has no len"
        r"|len\(\) of unsized|iteration over a 0-d",
        "treats a number as an array",
        "The code treats a plain number as if it were an array.",
        "Check what this line does when the value is a single number.",
    ),
    (
        r"'numpy.ndarray' object has no attribute '(values|iloc|loc|columns|to_numpy)'",
        "expects a pandas object",
        "That attribute belongs to pandas objects, and this value is a NumPy array.",
        "Use the array as it is.",
    ),
    (
        r"'numpy.ndarray' object has no attribute '(A|A1|I|getA1?|getI|getT)'",
        "expects an np.matrix",
        "That attribute belongs to np.matrix, and this value is a plain array. For arrays, * "
        "multiplies entry by entry.",
        "Look up how plain arrays are multiplied and inverted as matrices.",
    ),
    (
        r"^UnboundLocalError",
        "reads a variable before setting it",
        "The variable is read before any line has given it a value.",
        "Check the order of the lines, and their indentation.",
    ),
    (
        r"name '(xrange|unicode|long|raw_input|reduce)' is not|attribute '(has_key|iteritems)'",
        "is written in Python 2",
        "That name is from Python 2, and this exercise is in Python 3.",
        "Look up what took its place in Python 3.",
    ),
    (
        r"^NameError.*'(np|numpy|scipy|math|opt|optimize|minimize)'",
        "lacks an import",
        "A library has to be imported before it is used, in the file that you hand in.",
        "Put the import at the top of the file, as the stub has it.",
    ),
    (
        r"^NameError",
        "uses a name that is not defined",
        "No argument, variable or import has that name.",
        "Compare its spelling with the function's parameters and your imports.",
    ),
    (
        r"^ZeroDivisionError",
        "divides by zero",
        "Something was divided by zero.",
        "Print the divisor for the input shown.",
    ),
    (
        r"^RecursionError",
        "calls itself without end",
        "A function kept calling itself, and never reached a case that returns.",
        "Check whether this call was meant for another function.",
    ),
    (
        r"^SystemExit",
        "exits Python",
        "The code tries to exit Python, so no result comes back.",
        "Hand the result back with return.",
    ),
    (
        r"^InputRequested",
        "asks for keyboard input",
        "The code calls input(), but nobody is at the keyboard while it is checked.",
        "Take everything that the function needs from its arguments.",
    ),
]


def _explain_termination(outcome: CallResult) -> Diagnostic:
    if outcome.status == "out_of_memory":
        text = "It asked for far more memory than these small inputs need."
        step = "Check the sizes of the arrays that it makes, and any list that grows in a loop."
        return Diagnostic(OUT_OF_MEMORY, text, step, "runs out of memory")
    if outcome.status == "crashed":
        text = "That takes something like os._exit, ctypes or a fault in compiled code."
        return Diagnostic(
            CRASHED, text, "Use plain Python and NumPy, and return.", "crashes Python"
        )
    if outcome.message == "waiting":
        step = "Take out any call that sleeps or waits."
        return Diagnostic(
            TIMEOUT, "Nothing in this exercise needs to wait.", step, "sleeps or waits"
        )
    text = "It also printed a great deal." if outcome.printed.endswith("(shortened)") else ""
    step = "Look for a loop that never ends, or that runs far more often than it needs to."
    return Diagnostic(TIMEOUT, text, step, "takes too long")


def _explain_driver_error(error: str, message: str) -> Diagnostic | None:
    """An exception outside the student's code: a driver could not use what that code defines."""
    missing = re.search(
        r"(?:'(\w+)'(?: object)? has no attribute '|does not define )(\w+)", message
    )
    if error == "AttributeError" and missing and missing[1] != "NoneType":
        owner, name = missing.groups()
        text = (
            f"{owner} has no method or attribute named {name}."
            if owner
            else f"{name} is not defined."
        )
        step = f"Define {name} as the handout names it. Check its spelling and its indentation."
        return Diagnostic(SIGNATURE, f"{text} The check needs it.", step, f"lacks {name}")
    if error == "TypeError" and re.search(r"\(\) (takes|got|missing)", message):
        text = f"It cannot be called as the exercise calls it: {message}."
        step = "Give it the parameters that the stub has. A method's first parameter is self."
        return Diagnostic(SIGNATURE, text, step, "has the wrong parameters")
    return None


def _explain_environment_error(
    assignment: Assignment, program: Program, part: Part, outcome: CallResult
) -> Diagnostic | None:
    """Errors that come from how the function was handed in or called, not from its maths."""
    error, message = outcome.errors[0], outcome.message
    if error == "NotImplementedError":
        example = f" For example, {part.example}." if part.example else ""
        step = f"Replace this line with your code and return the result.{example}"
        return Diagnostic(NOT_STARTED, f"{part.name} is not finished yet.", step, "is not started")
    if error == "PackageNotAllowed":
        allowed = ", ".join(assignment.exercise.packages)
        text = f"{part.name} needs the package {message}, which this exercise does not allow."
        step = (
            f"Use only {allowed} and the standard library in the functions that are graded. "
            f"If {message}.py is a file of your own, hand it in too."
        )
        return Diagnostic(PACKAGE, text, step, f"needs the package {message}")
    if not part.is_plain_function and not outcome.frames:
        return _explain_driver_error(error, message)
    if error == "TypeError" and not outcome.frames:
        text = f"{part.name} cannot be called as the exercise calls it: {message}."
        step = f"Give it these parameters, in this order: {', '.join(part.parameters)}."
        return Diagnostic(SIGNATURE, text, step, "has the wrong parameters")
    undefined = re.match(r"(?:name|module '.+' has no attribute) '(\w+)'", message)
    if undefined and (left_out := program.excluded.get(undefined[1])):
        text = (
            f"It reads the global {undefined[1]}, which is set at {left_out.location}. "
            f"That code was left out because {left_out.reason}."
        )
        step = "Take everything that the function needs from its arguments."
        return Diagnostic(LEFT_OUT_GLOBAL, text, step, "reads a global in place of an argument")
    return None


def explain_outcome(
    assignment: Assignment, program: Program, part: Part, outcome: CallResult
) -> Diagnostic:
    if outcome.is_fatal:
        diagnostic = _explain_termination(outcome)
    elif outcome.errors and (
        environment_error := _explain_environment_error(assignment, program, part, outcome)
    ):
        diagnostic = environment_error
    else:
        error = outcome.errors[0][:MAX_ERROR_NAME_LENGTH] if outcome.errors else "an error"
        description = f"{error}: {outcome.message[:MAX_ERROR_MESSAGE_LENGTH]}"
        explanations = (rest for pattern, *rest in _EXPLANATIONS if re.search(pattern, description))
        cause, text, step = next(explanations, (f"raises {error}", "", ""))
        diagnostic = Diagnostic(
            NAME_ERROR if error == "NameError" else EXCEPTION, text, step, cause
        )
    # Where a busy loop happens to be interrupted differs from run to run.
    is_location_stable = outcome.frames and outcome.message not in ("computing", "memory")
    return Diagnostic(
        diagnostic.kind,
        diagnostic.text,
        diagnostic.next_step,
        diagnostic.cause,
        outcome.frames[-1] if is_location_stable else None,
    )


class ExceptionDetector(Detector[ResultContext]):
    def detect_faults(self, context: ResultContext) -> Iterator[Diagnostic]:
        outcome = context.first_failure.outcome
        if outcome.status != "returned":
            yield explain_outcome(context.assignment, context.program, context.run.part, outcome)
