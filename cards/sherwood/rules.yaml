players: 3-10

# What the published box holds. An extension is not held to these.
box:
  roles:
    rule: The box holds Alwin, Gisborne and 8 Guards on the lord’s side, and Robin, Marian, Tuck and 2 Villagers on Robin’s.
    cards: {deck: role}
    by: [role, side]
    counts:
      alwin: {lord: 1}
      gisborne: {lord: 1}
      guard: {lord: 8}
      robin: {robin: 1}
      marian: {robin: 1}
      tuck: {robin: 1}
      villager: {robin: 2}
  items:
    rule: The box holds 45 items, 17 with no corner number and 4 for each number from 4 to 10.
    cards: {deck: item}
    by: [id, min_players]
    counts:
      gunpowder: {none: 1}
      muster_order: {none: 1}
      tax_chest: {none: 1}
      helmet: {none: 1, 7: 1}
      armour: {none: 1, 9: 1}
      shield: {none: 1, 5: 1}
      decree: {none: 1, 8: 1}
      lantern: {none: 3, 4: 1, 6: 1, 8: 1, 10: 1}
      longbow: {none: 2, 4: 1, 7: 1, 9: 1}
      purse: {none: 1, 4: 1, 5: 1, 7: 1, 9: 1}
      cloak: {none: 2, 7: 1, 10: 1}
      hound: {none: 1, 5: 1, 8: 1, 10: 1}
      ale: {none: 1, 5: 1, 10: 1}
      watchword: {4: 1, 6: 1, 9: 1}
      abbey_wine: {6: 1}
      ribbon: {6: 1}
      signet_ring: {8: 1}
  role_marks:
    rule: Gisborne, Marian, Tuck and the Villagers carry their own marks.
    cards: {deck: role}
    where: mark and mark != role
    count: 0
  item_marks:
    rule: Only the Watchword, Abbey Wine, Ribbon and Signet Ring carry marks, those of the Villager, Tuck, Marian and Gisborne.
    cards: {deck: item}
    where: mark
    by: [id, mark]
    counts:
      watchword: {villager: 3}
      abbey_wine: {tuck: 1}
      ribbon: {marian: 1}
      signet_ring: {gisborne: 1}
  targets:
    rule: The three targets are Gunpowder, the Muster Order and the Tax Chest.
    cards: {deck: target}
    by: [item]
    counts: {gunpowder: 1, muster_order: 1, tax_chest: 1}

# What play needs, in every set-up.
play:
  one_robin:
    rule: There is exactly one Robin Hood, and he is on his own side.
    cards: {deck: role, role: robin}
    by: [side]
    counts: {robin: 1}
  one_alwin:
    rule: There is exactly one Alwin, and he is on the lord’s side.
    cards: {deck: role, role: alwin}
    by: [side]
    counts: {lord: 1}
  followers:
    rule: Gisborne and the Guards are on the lord’s side, and Marian, Tuck and the Villagers on Robin’s.
    cards: {deck: role, role: [gisborne, guard, marian, tuck, villager]}
    where: (side == 'lord') != (role in ['gisborne', 'guard'])
    count: 0
  targets:
    rule: Each target’s item is in play exactly once, at every player count.
    each: {deck: target}
    cards: {deck: item}
    where: id == each.item and (min_players or 0) <= players
    count: 1
  faction_checks:
    rule: A faction check needs two cards in each side’s colour.
    cards: {deck: faction_check}
    by: [side]
    counts: {lord: 2, robin: 2}

setups:
  three:
    name: {en: Three players, zh-TW: 三人局}
    players: 3
    options: {villagers: [0], companion: [none]}
  basic:
    name: {en: Basic, zh-TW: 基本局}
    players: 4-6, 9-10
    options: {villagers: [0, 1, 2], companion: [none]}
  companions:
    name: {en: Companions, zh-TW: 夥伴局}
    players: 6-10
    options: {villagers: [0, 1, 2], companion: [marian, tuck]}

piles:
  roles:
    rule: Each player is dealt one role.
    count: players
    take:
      - {cards: {deck: role, role: robin}, count: 1, rule: Robin Hood is in every game.}
      - {cards: {deck: role, role: alwin}, count: 1, if: players > 3, rule: Alwin is in every game of four or more.}
      - {cards: {deck: role, role: gisborne}, count: 1, if: setup == 'companions', rule: The companions set-up has Gisborne.}
      - cards: {deck: role, role: [marian, tuck]}
        where: role == companion
        count: 1
        if: setup == 'companions'
        rule: The companions set-up has Marian or Tuck, never both.
      - {cards: {deck: role, role: villager}, count: villagers, rule: One or two Guards may be replaced by Villagers.}
      - cards: {deck: role, role: guard}
        count: "players - villagers - {'three': 1, 'basic': 2, 'companions': 4}[setup]"
        rule: Guards fill the remaining seats.
  spare_guards:
    rule: Each Villager has a Guard waiting by the table, in case they are conscripted.
    take:
      - {cards: {deck: role, role: guard}, count: villagers}
  opening_deal:
    rule: Gunpowder, the Muster Order and random items are dealt, one to each player.
    count: players
    take:
      - {cards: {deck: item, id: gunpowder}, where: &in_play (min_players or 0) <= players, count: 1}
      - {cards: {deck: item, id: muster_order}, where: *in_play, count: 1}
      - {cards: {deck: item}, where: *in_play, count: players - 2}
  item_deck:
    rule: The items left after the deal give every player at least one turn.
    at_least: players
    take:
      - {cards: {deck: item}, where: *in_play}
  target:
    rule: One target is drawn, after the deal.
    take:
      - {cards: {deck: target}, count: 1}
  faction_checks:
    rule: The four faction check cards are used from four players.
    take:
      - {cards: {deck: faction_check}, count: 4, if: players > 3}
