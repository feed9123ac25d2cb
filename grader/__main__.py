"""The entry point of `grader` and of `python -m grader`."""

import sys


def run_command() -> None:
    if sys.argv[1:2] in (["check"], ["grade"]):  # these wait for the fork server's imports
        from grader.sandbox.interpreter import prestart_server_process

        prestart_server_process()
    from grader.cli.main import main

    main(prog_name="grader")


if __name__ == "__main__":
    run_command()
