# Istanbul's districts, after the board of Gebze Technical University's CSE102 course.
format: 1
name: Istanbul
description: A duel across the Bosphorus. Build where you land, sell when you must, and bankrupt your rival.
playerNames: [Cap, Car]

rules:
  minPlayers: 2
  maxPlayers: 2
  cash: 100000
  salary: 10000
  dice: 1
  building: arrival # Up to three houses on buying, and then one on each later visit.
  selling: true # The bank pays half.
  outAtZero: false
  ending: lastStanding

# Play runs down this list. The rents are for no, one, two and three houses.
spaces:
  - {name: Start}
  - {name: Esenyurt, price: 16000, rent: [800, 4000, 9000, 25000], housePrice: 10000}
  - {name: Car Park, pay: 1500}
  - {name: Tuzla, price: 16500, rent: [850, 4250, 9500, 26000], housePrice: 12000}
  - {name: Arnavutköy, price: 17000, rent: [875, 4500, 10000, 28000], housePrice: 12000}
  - {name: Wait 2 Turn, short: Wait 2, wait: 2}
  - {name: Çatalca, price: 20000, rent: [1000, 5000, 12000, 30000], housePrice: 13000}
  - {name: Beykoz, price: 23000, rent: [1100, 5500, 12500, 33000], housePrice: 13000}
  - {name: Car Fix, pay: 1750}
  - {name: Maltepe, price: 30000, rent: [1350, 7000, 15000, 40000], housePrice: 15000}
  - {name: Bills, pay: 2000}
  - {name: Şişli, price: 33000, rent: [1500, 8000, 16000, 42000], housePrice: 16000}
  - {name: Oil, pay: 2250}
  - {name: Ataşehir, price: 35000, rent: [1600, 8500, 17000, 45000], housePrice: 17000}
  - {name: Sarıyer, price: 40000, rent: [1750, 9500, 19000, 48000], housePrice: 19000}
  - {name: Wait 1 Turn, short: Wait 1, wait: 1}
  - {name: Kadıköy, price: 43000, rent: [1900, 11000, 21500, 55000], housePrice: 23000}
  - {name: Beşiktaş, price: 60000, rent: [2500, 15000, 28000, 60000], housePrice: 30000}
  - {name: Vocation, pay: 5000} # The original spells it so.
  - {name: Bebek, price: 70000, rent: [3500, 20000, 35500, 65000], housePrice: 35000}
