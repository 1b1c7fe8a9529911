"""The jobs of columns whose headers are not the usual ones, told by other languages' words and by their values."""

from collections import Counter

from pnp.source.tables import content
from pnp.source.tables.assignment import Assignment, tagged
from pnp.source.tables.spellings import guessed_meaning, is_bookkeeping, language_beside, mentions, near_meaning


def guess_columns(columns: Assignment) -> None:
    _flash_cards(columns)
    for key in ("name", "text"):
        _translations(columns, key)
    for key in ("art", "cost", "type", "flavour"):
        if (found := _headed(columns, key)) and not columns.has(key):
            columns.take_checked(found[0], key)
    for key, guess in (("art", _art), ("name", _name), ("text", _text)):
        if not columns.has(key):
            guess(columns)


def _headed(columns: Assignment, key: str) -> list[int]:
    return [c for c, header in columns.free.items() if guessed_meaning(header) == key and c in columns.filled]


def _candidates(columns: Assignment) -> list[int]:
    """The columns that nothing else has a claim on. `Option 1` and `Option 2` are equals, so neither is singled out."""
    stems = {column: header.rstrip("0123456789") for column, header in columns.free.items()}
    uses = Counter(stems.values())
    return [
        c
        for c, header in columns.free.items()
        if c in columns.filled and not is_bookkeeping(header) and uses[stems[c]] == 1
    ]


def _flash_cards(columns: Assignment) -> None:
    """`Front,Back` and `Question,Answer`, in words or in pictures."""
    fronts, backs = _headed(columns, "front"), _headed(columns, "back")
    for column in fronts[:1] if backs or columns.table.guessed else ():
        values = columns.values(column)
        if content.mostly(content.is_picture_name, values):
            if not columns.has("art"):
                columns.take_checked(column, "art")
        elif not columns.has("name") and not content.mostly(content.is_sentence, values, 0.2):
            columns.take(column, "name")
        elif not columns.has("text"):
            columns.take(column, "text")
    for column in backs[:1] if fronts else ():
        key = "back" if content.mostly(content.is_picture_name, columns.values(column)) else "back_text"
        if not columns.has(key):
            columns.take(column, key)


def _translations(columns: Assignment, key: str) -> None:
    """`name_en` beside `name_fr`. Alone, such a column is simply the name."""
    near = {c: language_beside(header) for c, header in columns.free.items() if near_meaning(header) == key}
    languages = {language: column for column, language in reversed(near.items()) if language}
    if not columns.has(key) and not _headed(columns, key):
        for language, column in languages.items():
            columns.take(column, tagged(key, language if len(languages) > 1 else ""))


def _art(columns: Assignment) -> None:
    for column in _candidates(columns):
        values = columns.values(column)
        # A few pictures that many cards share are more likely icons.
        if len(set(values)) <= len(columns.rows) / 2:
            continue
        are_files = content.mostly(content.is_picture_name, values)
        folder = content.picture_folder(values, columns.grid.path.parent) if are_files else None
        if folder is not None or all(map(content.is_emoji, values)):
            columns.take_pictures(column, folder or "")
            return


def _name(columns: Assignment) -> None:
    candidates = _candidates(columns)
    found = [c for c in _headed(columns, "name") if not content.mostly(content.is_number, columns.values(c))]
    mentioning = [column for column in candidates if mentions(columns.free[column], "name")]
    found += [column for column in mentioning if content.mostly(content.is_words, columns.values(column))]
    is_quiz = any(guessed_meaning(columns.headers.get(c, "")) == "front" for c in columns.columns_of("text"))
    if not found and not is_quiz and (columns.table.guessed or not columns.has("art") or columns.has("text")):
        others = [
            c for c in candidates if not guessed_meaning(columns.free[c]) and not mentions(columns.free[c], "text")
        ]
        first = [column for column in columns.unheaded() if column < min(columns.headers)]
        found = [column for column in first + others if content.are_names(columns.values(column), len(columns.rows))]
    if found:
        columns.take(found[0], "name")


def _text(columns: Assignment) -> None:
    if columns.texts:
        return
    worded = [c for c in _candidates(columns) if content.mostly(content.is_words, columns.values(c), 0.5)]
    found = [column for column in _headed(columns, "text") if column in worded] or [
        c for c in worded if mentions(columns.free[c], "text") or content.are_prose(columns.values(c))
    ]
    if len(found) > 1:
        columns.keep_as_texts(found)
    elif found:
        columns.take(found[0], "text")
