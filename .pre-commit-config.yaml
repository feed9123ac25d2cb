# The tools come from .venv, so that a commit is checked as .ci/run checks it.
repos:
  - repo: local
    hooks:
      - {id: ruff, name: ruff, entry: .venv/bin/ruff check --force-exclude, language: system, types: [python]}
      - {id: format, name: ruff format, entry: .venv/bin/ruff format --force-exclude, language: system, types: [python]}
      - {id: mypy, name: mypy, entry: .venv/bin/mypy, language: system, files: ^grader/, pass_filenames: false}
      - {id: imports, name: import-linter, entry: .venv/bin/lint-imports --no-cache, language: system, files: ^grader/, pass_filenames: false}
