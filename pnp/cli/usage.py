"""`--help` and usage errors, from the catalogue `help`.

A command's text is under its name. An option's is under `<command>_<parameter>`, or else under `<parameter>`.
"""

from collections.abc import Iterator
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from pnp.cli.language import note_arguments, spoken, worded

Rows = list[tuple[str, str]]


class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(ctx, formatter, {})


class Group(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        commands = [(name, _help(name).partition("\n")[0]) for name in self.list_commands(ctx)]
        _write_help(ctx, formatter, {"heading_commands": commands})

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        note_arguments(args)
        return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except typer.TyperException as error:
            from pnp.cli import console

            console.say_lines(_usage_error(error, getattr(error, "ctx", None) or ctx), err=True)
            raise typer.Exit(error.exit_code) from None


def _help(*keys: str) -> str:
    from pnp.core.messages import msg, topic

    key = next((key for key in keys if key in topic("help", spoken())), keys[-1])
    return worded(msg(f"help.{key}"))


def _write_help(ctx: Any, formatter: Any, more: dict[str, Rows]) -> None:
    name = ctx.command.name if ctx.parent else "pnp"
    formatter.write(_usage(ctx) + "\n")
    formatter.write_paragraph()
    with formatter.indentation():
        formatter.write_text(_help(name))
    sections: dict[str, Rows] = {"heading_arguments": [], "heading_options": [], **more}
    for each in ctx.command.get_params(ctx):
        row = each.get_help_record(ctx)[0], _help(f"{name}_{each.name}", each.name)
        sections[f"heading_{each.param_type_name}s"].append(row)
    for heading, rows in sections.items():
        if rows:
            with formatter.section(_help(heading)):
                formatter.write_dl(rows)


def _usage(ctx: Any) -> str:
    return _help("heading_usage") + " ".join([ctx.command_path, *ctx.command.collect_usage_pieces(ctx)])


def _usage_error(error: typer.TyperException, ctx: Any) -> Iterator[str]:
    from pnp.core.diagnostics import nearest
    from pnp.core.messages import msg

    problem: str = error.format_message()
    if isinstance(error, typer.BadParameter):
        name = error.param_hint or (error.param and error.param.get_error_hint(ctx))
        key = "terminal.invalid_option" if name else "terminal.invalid"
        problem = msg(key if error.message else "terminal.missing_option", option=name, problem=error.message)
    elif hasattr(error, "possibilities"):  # an unknown option; Typer does not export its class
        option = vars(error)["option_name"]
        close = nearest(option, (name for each in ctx.command.get_params(ctx) for name in each.opts), 0.7)
        problem = msg("terminal.similar_option" if close else "terminal.unknown_option", option=option, close=close)
    yield _usage(ctx)
    yield msg("terminal.try_help", command=ctx.command_path)
    yield ""
    yield msg("terminal.usage_error", problem=problem)
