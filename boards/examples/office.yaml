# yaml-language-server: $schema=../board.schema.json
format: 1
name: The Office
description: Annex desks and meeting rooms until your colleagues are broke.
currency: €
rulesFrom: istanbul
playerNames: [Mug, Stapler]

rules:
  maxPlayers: 4
  cash: 1000
  salary: 100

spaces:
  - {name: Reception}
  - {name: Hot Desks, price: 120, rent: [12, 40, 90, 200], housePrice: 60, color: sky}
  - {name: Print Room, price: 160, rent: [16, 50, 120, 260], housePrice: 80, color: sky}
  - {name: Leaving Gift, short: Gift, pay: 40}
  - {name: Kitchen, price: 220, rent: [22, 70, 160, 340], housePrice: 110, color: orange}
  - {name: All-Hands Meeting, short: Meeting, wait: 1}
  - {name: Server Room, price: 260, rent: [26, 80, 190, 400], housePrice: 130, color: orange}
  - name: Lift
    roll:
      - {faces: [1, 2], move: -3}
      - {faces: [3, 4, 5], collect: 30}
      - {faces: [6], advance: Roof Terrace}
  - {name: Boardroom, price: 340, rent: [34, 100, 240, 500], housePrice: 170, color: green}
  - {name: Fire Drill, jump: Reception}
  - {name: Corner Office, price: 400, rent: [40, 120, 280, 600], housePrice: 200, color: green}
  - {name: Roof Terrace, price: 450, rent: [45, 140, 320, 680], housePrice: 220, color: "#8866dd"}
