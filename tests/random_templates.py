"""Made-up trees of elements, for property tests. Each text has words of its own."""

import itertools

FLOWS = ("column", "row", "layers", "grid")


def random_layers(chance, flows=FLOWS, turns=True):
    numbers = itertools.count()

    def sometimes(odds, **choices):
        return {key: chance.choice(values) for key, values in choices.items() if chance.random() < odds}

    def element(depth, parent):
        own = {"id": f"e{next(numbers)}"} | sometimes(0.3, padding=[0.5, 1, "1 2"], fill=["#ffe9b0", "#cfe8ff"])
        own |= sometimes(0.25, align=["left", "centre", "right"], valign=["top", "middle", "bottom"])
        own |= sometimes(0.2, width=[12, 20, "auto", "60%", "1fr"], height=[5, 9, 16, "auto", "1fr", "2fr"])
        own |= sometimes(0.3, x=[0, 2, 8], y=[0, 3, 10], right=[0, 4], bottom=[0, 5]) if parent == "layers" else {}
        own |= sometimes(0.06, rotate=[90, 180, 270]) if turns else {}
        if depth and chance.random() < 0.65:
            flow = chance.choice(flows)
            return (
                own
                | sometimes(0.5, gap=[0.5, 2])
                | {flow: [element(depth - 1, flow) for _ in range(chance.randint(1, 3))]}
            )
        if chance.random() < 0.2:
            return own | {"fill": "#ffd0d0"} | sometimes(0.7, height=[2, 6], width=[5, 15])
        words = (f"{chance.choice(['Ax', 'Bog', 'Cyst'])}{own['id']}" for _ in range(chance.choice([1, 1, 2, 4])))
        return own | {"text": " ".join(words)} | sometimes(0.4, size=[8, 11, 14])

    flow = chance.choice(flows)
    return [{"x": 5, "y": 5, "right": 5, "bottom": 5, flow: [element(2, flow) for _ in range(chance.randint(1, 3))]}]
