"""A secret deck of shaped pieces is compared along its cut."""

import pytest
from support import codes, write


@pytest.mark.parametrize(
    ("layer", "found"),
    [
        ("{x: 0, y: 0, width: 8mm, height: 5mm}", []),  # in a corner that is cut away
        ("{x: 3mm, y: 3mm, width: 18mm, height: 9mm}", ["secret-edge"]),  # on the cut, and clear of the box's edge
    ],
)
def test_the_edge_is_the_outline(layer, found):
    write("t.yaml", f"background: navy\nlayers: [{{<<: {layer}, if: odd, fill: white}}]")
    cards = "[{id: a, copies: 2}, {id: b, odd: 1}]"
    deck = f"tokens: {{t: {{cut: diamond, size: 30x30mm, secret: true, template: t.yaml, cards: {cards}}}}}"
    assert codes(write("deck.yaml", deck)) == found
