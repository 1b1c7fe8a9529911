"""pnp's own words on sheets and in summaries, in the deck's language."""

from collections.abc import Iterable

from pnp.core.diagnostics import Diagnostic, cards_of


def is_chinese(lang: str) -> bool:
    return lang.partition("-")[0] == "zh"


def phrase(lang: str, english: str, chinese: str) -> str:
    return chinese if is_chinese(lang) else english


def counted(count: int, noun: str) -> str:
    """`1 card`, `2 cards`."""
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def drafts_lines(diagnostics: Iterable[Diagnostic], lang: str) -> list[str]:
    """One line, if --draft has let any card through."""
    ids = sorted(cards_of(each for each in diagnostics if each.forgiven))
    return [phrase(lang, f"Marked as drafts: {', '.join(ids)}.", f"標示為草稿：{'、'.join(ids)}。")] if ids else []
