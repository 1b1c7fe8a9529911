"""The steps of a scoring in words, for those who sit at the table."""

from pnp.core.phrases import phrase

_STEPS = {
    "blank": ("{} has no `effect`, and is played as a blank.", "{}沒有 `effect`，視為空白牌。"),
    "main": ("{} (main quest): {}", "{}（主要任務）：{}"),
    "main_empty": ("{} (main quest): no card", "{}（主要任務）：沒有牌"),
    "other": ("{}: {}", "{}：{}"),
    "merge": ("  {} makes them one quest, worth {} swords.", "  {}：合併為一個任務，價值 {} 把劍。"),
    "remove": ("  {} removes the {} of {}.", "  {0}：移除{2}的 {1}。"),
    "absent": ("  No card is left, so the quest is not present.", "  沒有剩下任何牌，此任務不計。"),
    "unknown": ("  Each ? is worth {}, the number of ? cards.", "  每張「?」算 {} 點，也就是「?」的張數。"),
    "unknown_worth": ("  {} makes each ? worth {}.", "  {}：每張「?」算 {} 點。"),
    "sum": ("  {} = {}.", "  {} = {}。"),
    "add": ("  {} adds {}, which makes {}.", "  {}：加 {}，總和變為 {}。"),
    "success_cards": (
        "  {}: with exactly {} cards it succeeds, whatever its total: {} white.",
        "  {}：剛好 {} 張牌，不論總和都算成功，得到 {} 把白劍。",
    ),
    "success_only": ("  {} lets it succeed only on {}.", "  {}：總和必須是 {} 才成功。"),
    "success": ("  A total of {} succeeds: {} white.", "  總和 {}，任務成功：{} 把白劍。"),
    "failure": ("  A total of {} fails: {} black.", "  總和 {}，任務失敗：{} 把黑劍。"),
    "overrun": ("  A total of {} is too much: {} black.", "  總和 {}，超過上限：{} 把黑劍。"),
    "nothing": ("  A total of {} brings nothing.", "  總和 {}，沒有影響。"),
    "fatal": ("  {}: at {} or more, the traitors win at once.", "  {}：總和達到 {} 以上，叛徒立即獲勝。"),
    "more_white": ("  {} brings {} more white.", "  {}：再加 {} 把白劍。"),
    "more_black": ("  {} brings {} more black.", "  {}：再加 {} 把黑劍。"),
    "in_all": ("Swords in all: {} white, {} black.", "合計：白劍 {} 把，黑劍 {} 把。"),
    "traitors_win": ("The traitors win at once.", "叛徒立即獲勝。"),
}


class Steps:
    """Writes each step as a line. A list is set with commas, and a tuple of names with `and`."""

    def __init__(self, lines: list[str], lang: str = "en", indent: str = "") -> None:
        self.lines, self.lang, self.indent = lines, lang, indent

    def __call__(self, step: str, *values: object) -> None:
        self.lines.append(self.indent + phrase(self.lang, *_STEPS[step]).format(*map(self._spelt, values)))

    def _spelt(self, value: object) -> object:
        if isinstance(value, tuple):
            return phrase(self.lang, " and ", "與").join(value)
        return phrase(self.lang, ", ", "、").join(map(str, value)) if isinstance(value, list) else value
