# A present: Classic with a family's own places, money and tokens.
format: 1
name: Forty Years Together
description: Every place that we have loved, and one or two that we have not.
like: classic
currency: 1,500 hugs
tokens: [🐶, 🎂, 🚲, 🎸, 🌻, 🐢]
streets:
  - The Bus Stop
  - Our First Flat
  - The Launderette
  - The Chip Shop
  - The Old School
  - The Allotment
  - Swimming Baths
  - The Library
  - Granny's Kitchen
  - Granny's Garden
  - Grandad's Shed
  - The Campsite
  - Rainy Beach
  - The Pier
  - The Village Hall
  - The Red Lion
  - Bluebell Wood
  - Lisbon
  - The Lake House
  - Snowdon
  - The Little Church
  - Home
stations: [The Night Train, The Ferry, The Old Van, The Tandem]
utilities: [The Kettle, The Boiler]
