"""grader verify"""

from pathlib import Path

import click

from grader.cli.options import course_option, resolve_assignment_names


@click.command("verify")
@click.argument("name", required=False)
@course_option
def command(name: str | None, course: Path) -> None:
    """Prove that an assignment's checks are fair and catch mistakes.

    Without NAME, it verifies every assignment of the course. It exits with 1 on a fault.
    """
    from grader.authoring.verify import verify

    all_passed = True
    for assignment_name in resolve_assignment_names(name, course):
        proofs = verify(assignment_name, course)
        click.echo(assignment_name)
        for proof in proofs:
            click.echo(f"  {'FAULT' if proof.faults else 'ok   '}  {proof.claim}")
            for line in (*proof.faults, *proof.remarks):
                click.echo(f"           {line}")
        all_passed &= not any(proof.faults for proof in proofs)
    raise SystemExit(0 if all_passed else 1)
