# The classic game, with the figures of the US board.
format: 1
name: Classic
description: The game that everyone knows. Collect colour sets, bid, trade and build.

rules:
  minPlayers: 2
  maxPlayers: 8
  cash: 1500
  salary: 200
  dice: 2
  doubles: true
  building: sets
  shortage: true
  houses: 32
  hotels: 12
  selling: false # Buildings sell for half, but deeds can only be mortgaged or traded.
  mortgages: true
  auctions: true
  trades: true
  business: anyTime
  resigning: true
  estate: creditor
  jailFine: 50
  ending: lastStanding

# A street's rents are for none to four houses, and then a hotel. A group that is named for a colour takes that colour.
spaces:
  - {name: Go}
  - {name: Mediterranean Avenue, short: Medit., group: brown, price: 60, rent: [2, 10, 30, 90, 160, 250], housePrice: 50}
  - {name: Community Chest, short: Chest, draw: Community Chest}
  - {name: Baltic Avenue, short: Baltic, group: brown, price: 60, rent: [4, 20, 60, 180, 320, 450], housePrice: 50}
  - {name: Income Tax, short: Tax, pay: 200}
  - {name: Reading Railroad, short: Reading RR, group: railroad, price: 200, rent: [25, 50, 100, 200], rentBy: owned}
  - {name: Oriental Avenue, short: Oriental, group: light blue, price: 100, rent: [6, 30, 90, 270, 400, 550], housePrice: 50}
  - {name: Chance, draw: Chance}
  - {name: Vermont Avenue, short: Vermont, group: light blue, price: 100, rent: [6, 30, 90, 270, 400, 550], housePrice: 50}
  - {name: Connecticut Avenue, short: Connecticut, group: light blue, price: 120, rent: [8, 40, 100, 300, 450, 600], housePrice: 50}
  - {name: Jail, jail: true}
  - {name: St. Charles Place, short: Charles, group: pink, price: 140, rent: [10, 50, 150, 450, 625, 750], housePrice: 100}
  - {name: Electric Company, short: Electric, group: utility, price: 150, rent: [4, 10], rentBy: dice}
  - {name: States Avenue, short: States, group: pink, price: 140, rent: [10, 50, 150, 450, 625, 750], housePrice: 100}
  - {name: Virginia Avenue, short: Virginia, group: pink, price: 160, rent: [12, 60, 180, 500, 700, 900], housePrice: 100}
  - {name: Pennsylvania Railroad, short: Penn RR, group: railroad, price: 200, rent: [25, 50, 100, 200], rentBy: owned}
  - {name: St. James Place, short: James, group: orange, price: 180, rent: [14, 70, 200, 550, 750, 950], housePrice: 100}
  - {name: Community Chest, short: Chest, draw: Community Chest}
  - {name: Tennessee Avenue, short: Tennessee, group: orange, price: 180, rent: [14, 70, 200, 550, 750, 950], housePrice: 100}
  - {name: New York Avenue, short: New York, group: orange, price: 200, rent: [16, 80, 220, 600, 800, 1000], housePrice: 100}
  - {name: Free Parking, short: Parking, jackpot: true} # It pays only under the jackpot house rule.
  - {name: Kentucky Avenue, short: Kentucky, group: red, price: 220, rent: [18, 90, 250, 700, 875, 1050], housePrice: 150}
  - {name: Chance, draw: Chance}
  - {name: Indiana Avenue, short: Indiana, group: red, price: 220, rent: [18, 90, 250, 700, 875, 1050], housePrice: 150}
  - {name: Illinois Avenue, short: Illinois, group: red, price: 240, rent: [20, 100, 300, 750, 925, 1100], housePrice: 150}
  - {name: B&O Railroad, short: B&O RR, group: railroad, price: 200, rent: [25, 50, 100, 200], rentBy: owned}
  - {name: Atlantic Avenue, short: Atlantic, group: yellow, price: 260, rent: [22, 110, 330, 800, 975, 1150], housePrice: 150}
  - {name: Ventnor Avenue, short: Ventnor, group: yellow, price: 260, rent: [22, 110, 330, 800, 975, 1150], housePrice: 150}
  - {name: Water Works, short: Water, group: utility, price: 150, rent: [4, 10], rentBy: dice}
  - {name: Marvin Gardens, short: Marvin, group: yellow, price: 280, rent: [24, 120, 360, 850, 1025, 1200], housePrice: 150}
  - {name: Go to Jail, short: To Jail, goToJail: true}
  - {name: Pacific Avenue, short: Pacific, group: green, price: 300, rent: [26, 130, 390, 900, 1100, 1275], housePrice: 200}
  - {name: North Carolina Avenue, short: Carolina, group: green, price: 300, rent: [26, 130, 390, 900, 1100, 1275], housePrice: 200}
  - {name: Community Chest, short: Chest, draw: Community Chest}
  - {name: Pennsylvania Avenue, short: Penn Ave, group: green, price: 320, rent: [28, 150, 450, 1000, 1200, 1400], housePrice: 200}
  - {name: Short Line, group: railroad, price: 200, rent: [25, 50, 100, 200], rentBy: owned}
  - {name: Chance, draw: Chance}
  - {name: Park Place, short: Park Pl, group: dark blue, price: 350, rent: [35, 175, 500, 1100, 1300, 1500], housePrice: 200}
  - {name: Luxury Tax, short: Luxury, pay: 100}
  - {name: Boardwalk, group: dark blue, price: 400, rent: [50, 200, 600, 1400, 1700, 2000], housePrice: 200}

decks:
  - name: Chance
    cards:
      - {text: "Every light is green. Drive straight to {target}.", advance: Go}
      - {text: "You have a train to catch at {target}.", advance: Reading Railroad}
      - {text: "Friends expect you for dinner on {target}.", advance: St. Charles Place}
      - {text: "Business calls you to {target}.", advance: Illinois Avenue}
      - {text: "The sea air beckons. Stroll to {target}.", advance: Boardwalk}
      - text: Board the next {group}. If it is owned, the fare is double.
        advance: &railroads [Reading Railroad, Pennsylvania Railroad, B&O Railroad, Short Line]
        rentTimes: 2
      - {text: "You travel first class from the next {group}, at twice the rent.", advance: *railroads, rentTimes: 2}
      - text: Report to the next {group}. If it is owned, roll again and pay ten times the dice.
        advance: [Electric Company, Water Works]
        diceTimes: 10
      - {text: You left your umbrella behind. Go back three spaces., move: -3}
      - {text: "You are caught red-handed. Off to jail, with no salary.", goToJail: true}
      - {text: A judge owes you a favour. Keep this card to leave jail., release: true}
      - {text: "Your shares have had a good year. Collect {amount}.", collect: 50}
      - {text: "An old savings bond comes due. Collect {amount}.", collect: 150}
      - {text: "Your parking meter ran out. Pay {amount}.", pay: 15}
      - {text: "The drinks are on you. Pay each player {amount}.", payEach: 50}
      - {text: "A storm lifts your roofs. Pay {house} a house and {hotel} a hotel.", repairs: {house: 25, hotel: 100}}

  - name: Community Chest
    cards:
      - {text: "A neighbour gives you a lift to {target}.", advance: Go}
      - {text: "The auditors find your second ledger. Off to jail, with no salary.", goToJail: true}
      - {text: Your lawyer knows a loophole. Keep this card to leave jail., release: true}
      - {text: "A forgotten account turns up. Collect {amount}.", collect: 200}
      - {text: "The painting in your attic sells. Collect {amount}.", collect: 100}
      - {text: "Your deposit is returned at last. Collect {amount}.", collect: 100}
      - {text: "A distant aunt remembers you. Collect {amount}.", collect: 100}
      - {text: "Your yard sale goes well. Collect {amount}.", collect: 50}
      - {text: "You return a lost dog. Collect {amount}.", collect: 25}
      - {text: "You find {amount} in last winter's coat.", collect: 20}
      - {text: "Your marrow wins a ribbon. Collect {amount}.", collect: 10}
      - {text: "You pass the hat round. Collect {amount} from each player.", collectEach: 10}
      - {text: "Your boiler gives out. Pay {amount}.", pay: 100}
      - {text: "The dentist finds a cavity. Pay {amount}.", pay: 50}
      - {text: "Your evening class is not free after all. Pay {amount}.", pay: 50}
      - {text: "The council relays the drains. Pay {house} a house and {hotel} a hotel.", repairs: {house: 40, hotel: 115}}
