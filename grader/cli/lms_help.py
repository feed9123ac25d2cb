"""Help text that lists the registered LMSs, whose adapters are imported only when it is shown."""

import click


class LmsCommand(click.Command):
    """A command whose docstring may hold `{download_lms_names}` and `{gradebook_lms_names}`."""

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from grader.lms.registry import ADAPTERS, list_gradebook_names

        self.help = (self.help or "").format(
            download_lms_names=", ".join(sorted(name.title() for name in ADAPTERS)),
            gradebook_lms_names=", ".join(list_gradebook_names()),
        )
        super().format_help_text(ctx, formatter)
