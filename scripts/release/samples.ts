const ISLAND = `format: 1
name: The Island
description: A bit of everything.
currency: kr
playerNames: [Gull, Seal]
rulesFrom: classic
rules: {maxPlayers: 4, cash: 600, salary: 60, jackpot: true, houses: 8, hotels: 2}
spaces:
  - {name: Jetty}
  - {name: Net Loft, short: Loft, group: brown, price: 60, rent: [4, 20, 60, 180, 320, 450], housePrice: 50}
  - {name: Bottle, draw: Tides}
  - {name: Smokehouse, group: brown, price: 80, rent: [6, 30, 90, 270, 400, 550], housePrice: 50}
  - {name: Brig, jail: true}
  - {name: East Ferry, group: ferries, color: "#336699", price: 150, rent: [25, 75], rentBy: owned, owner: 2}
  - {name: Mooring Fee, pay: 40}
  - {name: Windmill, group: power, color: teal, price: 120, rent: [4], rentBy: dice}
  - {name: Wreck, jackpot: true}
  - {name: Whirlpool, roll: [{faces: [1, 2, 3], wait: 1}, {faces: [4, 5, 6], collect: 30}]}
  - {name: Coastguard, goToJail: true}
  - {name: West Ferry, group: ferries, price: 150, rent: [25, 75], rentBy: owned}
  - {name: Lighthouse, price: 300, rent: 45}
decks:
  - name: Tides
    reshuffle: true
    cards:
      - {text: "A note says {sic}: pay up.", payEach: 10}
      - {collectEach: 15}
      - {text: Gales., repairs: {house: 10, hotel: 40}}
      - {text: Driftwood., freeHouse: true}
      - {text: A current., move: 2}
      - {text: All aboard., advance: [East Ferry, West Ferry], rentTimes: 2}
      - {text: A fresh wind., advance: Windmill, diceTimes: 10}
      - {text: A light., jump: Lighthouse}
      - {text: A spare key., release: true}
`;

const GIFTS = `format: 1
rules: {dice: 1}
spaces:
  - {name: Go}
  - {name: Builder, freeHouse: true}
  - {name: Locksmith, draw: Keys}
  - {name: Sheriff, goToJail: true}
  - {name: Cabin, price: 100, rent: [10, 40], housePrice: 50, owner: 1}
  - {name: Cell, jail: true}
decks: [{name: Keys, cards: [{release: true}, {release: true}]}]
`;

/** A user's own boards. */
export const SAMPLES: Readonly<Record<string, string>> = {
	'island.yaml': ISLAND,
	'gifts.yaml': GIFTS,
	'edition.yaml': 'format: 1\nlike: classic\nname: Harbour\nstreets: [Quay, Slipway]\n',
};
