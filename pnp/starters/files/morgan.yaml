# Your own Morgans for Camelot. A line that starts with # is a note, which pnp skips.
#
#   pnp build THIS-FILE --only new     prints just your cards, to shuffle in with the others
#   pnp build THIS-FILE                prints the whole game with them
extends: camelot

add:
  # A Morgan in one language. Keep the quotes around the text, and the spaces at the start of each line.
  - like: morgan_5    # takes that card's deck, layout, figure and back, but not its emblem or its effect
    name: Morgan's Whisper
    text: "**When scoring:** the main quest succeeds on 11 or 13 only."

    # To add a picture, save it beside this file, and take the # off one of these lines.
    # emblem: my-picture.png    # in a roundel beside Morgan
    # art: my-picture.png       # in Morgan's place
    # art_focus: top            # the part of `art` to keep, when it is cropped to a circle

    # To let `pnp simulate` play the card, say what it does. This is never printed.
    # effect: {success: [11, 13]}

  # A Morgan in both languages. `--lang en` or `--lang zh-TW` picks one. Delete these lines if you need only one card.
  - like: morgan_5
    name:
      en: Morgan's Bargain
      zh-TW: 摩根的交易
    text:
      en: "**When scoring:** the Grail {grail} adds 2 to its total."
      zh-TW: "**結算時：**聖杯{grail}的總和加 2。"

# Icons for a text: {picts} {saxons} {dragon} {excalibur} {grail} {white_sword} {black_sword}

# You may also reword cards or take them out. `pnp list camelot` shows their ids. Six Morgans must remain.
# change:
#   vivien: {name: The Lady of the Lake}
# remove: [morgan_2]
