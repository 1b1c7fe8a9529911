"""A game's rules: an extension's amendments to them, and reading those that are sound."""

from pnp.core.diagnostics import Report, did_you_mean, nearest
from pnp.core.messages import msg
from pnp.game.rules import Rules
from pnp.source.nodes import Node, Table, Text, where
from pnp.source.spec import key_name, read_as

_BOUNDS = {"count", "at_least", "at_most"}


def read_rules(table: Table, report: Report) -> Rules:
    """A rule with a fault in it is left out, since what is left of it would mean something else."""
    before = report.error_count
    rules = read_as(Rules, table, report)
    if report.error_count == before:
        return rules
    kept = Table(table.at)
    for key, section in rules.given.items():
        if key in ("box", "play", "piles") and isinstance(section, Table):
            sound = {name: node for name, node in section.items() if _is_sound(key, Table(node.at, {name: node}))}
            kept[key] = Table(section.at, sound)
        elif _is_sound(key, section):
            kept[key] = section
    # Without its players or its set-ups, only the rules of the box can still be checked.
    meant = {nearest(key, Rules.__struct_fields__) for key in table}
    if (meant & {"players", "setups"}) - kept.keys():
        kept = Table(table.at, {key: section for key, section in kept.items() if key == "box"})
    return read_as(Rules, kept, report)


def _is_sound(key: str, section: Node) -> bool:
    read_as(Rules, Table(section.at, {key: section}), trial := Report())
    return not trial.error_count


def amended(rules: Table, amendments: Table, report: Report) -> Table:
    """Each named rule, set-up or pile takes the new keys, or goes if it is `off`."""
    result = Table(rules.at, rules)
    for key, section in amendments.items():
        old = result.get(key_name(key), Table(section.at))
        if not (isinstance(old, Table) and isinstance(section, Table)):
            result[key_name(key)] = section
            continue
        result[key_name(key)] = merged = Table(old.at, old)
        for name, new in section.items():
            before = merged.get(name)
            if isinstance(new, Text) and new.lower() in ("off", "false"):
                # The box's rules are off in every extension.
                if merged.pop(name, None) is None and key_name(key) != "box":
                    message = msg("game.no_rule_off", name=name)
                    report.error("unknown-key", message, where(name), did_you_mean(name, old))
            elif isinstance(before, Table) and isinstance(new, Table):
                # A new bound replaces the old, whichever kind that was.
                dropped = _BOUNDS if _BOUNDS & new.keys() else ()
                merged[name] = Table(new.at, {**{k: v for k, v in before.items() if k not in dropped}, **new})
            elif key_name(key) != "setups" and isinstance(new, Table) and "rule" not in new and nearest(name, old):
                report.error("unknown-key", msg("game.no_rule_amend", name=name), where(name), did_you_mean(name, old))
            else:
                merged[name] = new
    return result
