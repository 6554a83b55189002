format: 1
name: The Village
description: The classic game on twelve spaces.
currency: £
rulesFrom: classic
rules: {maxPlayers: 4, cash: 700, salary: 40, houses: 12, hotels: 3}

spaces:
  - {name: Village Green}
  - {name: Mill Lane, group: sky, price: 100, rent: [6, 30, 90, 270, 400, 550], housePrice: 50}
  - {name: Noticeboard, draw: Gossip}
  - {name: Duck Pond, group: sky, price: 120, rent: [8, 40, 100, 300, 450, 600], housePrice: 50}
  - {name: Lock-up, jail: true}
  - {name: North Halt, group: halts, price: 150, rent: [30, 90], rentBy: owned}
  - {name: Bakery, group: orange, price: 180, rent: [14, 70, 200, 550, 750, 950], housePrice: 100}
  - {name: Forge, group: orange, price: 200, rent: [16, 80, 220, 600, 800, 1000], housePrice: 100}
  - {name: Constable, goToJail: true}
  - {name: Vicarage, group: green, price: 300, rent: [26, 130, 390, 900, 1100, 1275], housePrice: 200}
  - {name: South Halt, group: halts, price: 150, rent: [30, 90], rentBy: owned}
  - {name: Manor House, group: green, price: 320, rent: [28, 150, 450, 1000, 1200, 1400], housePrice: 200}

decks:
  - name: Gossip
    cards:
      - {text: Your jam takes first prize., collectEach: 20}
      - {text: The squire asks you to tea., advance: Manor House}
      - {text: The thatcher calls., repairs: {house: 20, hotel: 80}}
      - {text: You know where the key is kept., release: true}
