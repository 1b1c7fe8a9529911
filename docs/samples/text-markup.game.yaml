template: text-markup.yaml
size: 63x44mm
back: none
keywords:
  armoured: "**Armoured** *(Ignore {armour} damage.)*"
replace: {"%n": "\n"}
cards:
  - id: crab
    armour: 2
    text: >-
      {armoured}%n<u>Under</u>, <s>struck</s>, 10<sup>2</sup>, H<sub>2</sub>O &amp; <small>small</small>.%n<span
      style="color: crimson">Red, and <span style="font-size: 18pt">large</span>.</span>%nGain 🦀, 🌊 or 🐚.
