players: 1-7

# What the published box holds. An extension is not held to these.
box:
  identities:
    rule: The box holds 7 Loyal and 2 Traitor identities.
    cards: {deck: identity}
    by: [id, side]
    counts: {loyal: {loyal: 7}, traitor: {traitor: 2}}
  specials:
    rule: The box holds Mordred, Vivien, 10 Morgans (three of Morgan 4) and 7 Merlins (two of Merlin 4).
    cards: {deck: rumor}
    where: kind != 'ordinary'
    by: [kind, id]
    counts:
      mordred: {mordred: 1}
      vivien: {vivien: 1}
      morgan: {morgan_1: 1, morgan_2: 1, morgan_3: 1, morgan_4: 3, morgan_5: 1, morgan_6: 1, morgan_7: 1, morgan_8: 1}
      merlin: {merlin_1: 1, merlin_2: 1, merlin_3: 1, merlin_4: 2, merlin_5: 1, merlin_6: 1}
  morgan_4:
    rule: The three copies of Morgan 4 add 1, 1 and 2.
    cards: {deck: rumor, id: morgan_4}
    by: [bonus]
    counts: {1: 2, 2: 1}
  knights:
    rule: The box holds 3 Arthurs, 2 Tristans, 2 Gawains, Galahad and Percival.
    cards: {deck: knight}
    by: [id]
    counts: {arthur: 3, tristan: 2, gawain: 2, galahad: 1, percival: 1}
  quest_tokens:
    rule: The box holds 2 tokens for each quest.
    cards: {deck: quest_token}
    by: [quest]
    counts: {picts: 2, saxons: 2, dragon: 2, excalibur: 2, grail: 2}
  swords:
    rule: The box holds 16 swords.
    cards: {deck: sword}
    count: 16

# What play needs, in every set-up.
play:
  traitors:
    rule: There are exactly two Traitors.
    cards: {deck: identity, side: traitor}
    count: 2
  morgans:
    rule: There are at least six Morgans, since six are drawn for each game.
    cards: {deck: rumor, kind: morgan}
    at_least: 6
  quests:
    rule: Each quest has the nine values ?, ?, ?, ?, 2, 3, 4, 4 and 5. Picts and Saxons bring 1 sword, Dragon and Excalibur 2, and the Grail 3.
    cards: {deck: rumor, kind: ordinary}
    by: [quest, swords, value]
    counts:
      picts: {1: &nine {"?": 4, 2: 1, 3: 1, 4: 2, 5: 1}}
      saxons: {1: *nine}
      dragon: {2: *nine}
      excalibur: {2: *nine}
      grail: {3: *nine}

setups:
  solo:
    name: {en: Solo, zh-TW: 單人}
    players: 1
    options: {variant: [none, A, B, AB]}
  table:
    name: {en: Standard, zh-TW: 標準}
    players: 2-7
    options: {variant: [none, A, B, AB]}

piles:
  identities:
    rule: Each player is dealt one identity, and two are left over.
    if: players > 1
    count: players + 2
    take:
      - cards: {deck: identity, side: loyal}
        count: 7 if players == 7 else players + 1
        rule: Up to six players use one Loyal more than there are players, and seven use 7.
      - cards: {deck: identity, side: traitor}
        count: 2 if players == 7 else 1
        rule: Up to six players use one Traitor, and seven use 2.
  rumor_deck:
    rule: Six Morgans and all the other rumours make a deck of 60.
    at_least: 60
    take:
      - {cards: {deck: rumor, kind: morgan}, count: 6, rule: Six Morgans are drawn at random.}
      - {cards: {deck: rumor}, where: kind != 'morgan'}
  spare_morgans:
    rule: In variant A the other Morgans wait by the table.
    if: "'A' in variant"
    take:
      - {cards: {deck: rumor, kind: morgan}}
  knights:
    rule: In variant B the knights make a deck of their own.
    if: "'B' in variant"
    at_least: 1
    take:
      - {cards: {deck: knight}}
  tokens:
    rule: The quest tokens and the swords lie within reach.
    take:
      - {cards: {deck: quest_token}}
      - {cards: {deck: sword}}
