"""The service layer under the review app. `workspace.py` is its entry point."""
