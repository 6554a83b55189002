# Seattle University's campus, after the board of its CPSC 1420 course.
format: 1
name: Seattle
description: A lap of Seattle University. The game ends when anyone runs out of money, and the most cash wins.

rules:
  minPlayers: 2
  maxPlayers: 6
  cash: 1500
  salary: 200
  dice: 2
  building: none
  selling: false
  outAtZero: true # Even a purchase that leaves exactly $0 ends the game.
  ending: firstOut
  winner: cash # Property does not count. With netWorth it does.

# Play runs down this list. A space with only a name is a rest.
spaces:
  - {name: Go}
  - {name: Connolly Center, short: Connolly, price: 300, rent: 30}
  - {name: Administration Building, short: Admin, price: 150, rent: 15}
  - {name: Engineering Building, short: Engineering, price: 300, rent: 30}
  - {name: Office of Dean Quinn, short: Dean Quinn}
  - {name: Arrupe Jesuit Residence, short: Arrupe, price: 350, rent: 35}
  - {name: James Tower, short: James, price: 500, rent: 50}
  - {name: Campion Residence Hall, short: Campion, price: 400, rent: 40}
  - {name: Fee, pay: 400}
  - {name: Student Center, short: Student, price: 300, rent: 30}
  - {name: Bannan Engineering Building, short: Bannan Eng, price: 300, rent: 30}
  - {name: Casey Building, short: Casey, price: 400, rent: 40}
  - {name: Xavier Residence Hall, short: Xavier, price: 300, rent: 30}
  - {name: Fine Arts Building, short: Arts, price: 200, rent: 20}
  - {name: Broadway Building, short: Broadway, price: 100, rent: 10}
  - &chance
    name: Chance
    roll:
      - {faces: [1, 2, 3], collect: 50}
      # A jump takes the shortest way round to the closer of the two, and pays no salary.
      - {faces: [4, 5, 6], jump: [Chapel of St. Ignatius, Office of Dean Quinn]}
  - {name: Vi Hilbert Residence Hall, short: Hilbert, price: 500, rent: 45}
  - {name: Teilhard de Chardin Hall, short: Chardin, price: 300, rent: 10}
  - {name: Hunthausen Hall, short: Hunthausen, price: 200, rent: 20}
  - {name: Garrand Building, short: Garrand, price: 150, rent: 15}
  - {name: Lynn Building, short: Lynn, price: 150, rent: 15}
  - *chance
  - {name: Pigott Building, short: Pigott, price: 200, rent: 20}
  - {name: Lemieux Library, short: Lemieux, price: 500, rent: 50}
  - {name: Chapel of St. Ignatius, short: Chapel}
  - {name: New Science Building, short: Science, price: 900, rent: 150}
  - {name: Loyola Hall, short: Loyola, price: 250, rent: 25}
  - {name: Rianna Building, short: Rianna, price: 300, rent: 30}
  - {name: Bellarmine Residence Hall, short: Bellarmine, price: 200, rent: 20}
  - {name: Sullivan Hall, short: Sullivan, price: 400, rent: 40}
  - {name: Income Tax, short: Tax, pay: 200}
  - {name: Columbia Building, short: Columbia, price: 200, rent: 10}
  - {name: Archbishop Murphy Apartments, short: Murphy, price: 400, rent: 20}
  - {name: Bannan Science Building, short: Bannan Sci, price: 400, rent: 30}
  - {name: Logan Field, short: Logan, price: 250, rent: 25}
  - {name: Championship Field, short: Champions, price: 300, rent: 30}
  - {name: Eisiminger Fitness Center, short: Fitness, price: 350, rent: 35}
  - {name: Lee Center for the Arts, short: Lee Center, price: 300, rent: 30}
  - {name: Douglas Apartments, short: Douglas, price: 400, rent: 40}
  - *chance
  - {name: Yobi Apartments, short: Yobi, price: 200, rent: 20}
  - {name: Pigott Pavilion, short: Pavilion, price: 350, rent: 35}
  - {name: Centennial Fountain, short: Fountain, price: 100, rent: 10}
  - {name: Union Green, short: Union, price: 150, rent: 15}
  - {name: Kolvenbach Homes, short: Kolvenbach, price: 800, rent: 100}
