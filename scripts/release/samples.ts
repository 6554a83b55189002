import {strToU8, zipSync} from 'fflate';
import iconv from 'iconv-lite';

const BLOCKS = `ID,Name,Type,Price,Rent,Rent with 1 House,Rent with 2 House,House Price,Group
0,İskele,start,0,0,0,0,0,
1,Çarşı,property,12000,800,3000,9000,6000,red
2,Gümrük,tax,0,1500,0,0,0,
3,Bağlar,property,16000,1000,4000,11000,7000,red
4,Fal,fortune,0,0,0,0,0,
5,Sis,punish,0,2,0,0,0,
6,Köşk,property,30000,2200,8000,20000,12000,blue
7,Park,rest,0,0,0,0,0,`;

const OWNERS = `name,owner,cost,rent
Porch,-1,0,0
Kitchen,0,220,45
Chance,-1,0,0
Attic,2,180,30
Leak,-1,0,120
Chapel,-1,0,0
Cellar,0,340,70`;

/** Has every key and every effect of the first native format. */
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

const TREES =
	'Alder Ash Beech Birch Box Cedar Cherry Elder Elm Fir Hazel Holly Larch Lime Maple Oak Pear Pine Plane Rowan Willow Yew';

function workbookOf(csv: string): Uint8Array {
	const relation = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
	const cell = (value: string, place: string): string =>
		/^\d+$/.test(value)
			? `<c r="${place}"><v>${value}</v></c>`
			: `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
	const rows = csv.split('\n').map((row, at) => {
		const cells = row.split(',').map((value, column) => cell(value, `${'ABCDEFGHI'[column]}${at + 1}`));
		return `<row r="${at + 1}">${cells.join('')}</row>`;
	});
	const files = {
		'xl/workbook.xml': `<workbook xmlns:r="${relation}"><sheets><sheet name="Board" sheetId="1" r:id="r1"/></sheets></workbook>`,
		'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="r1" Type="${relation}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
		'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`,
	};
	const parts = Object.entries(files).map(([name, xml]) => [name, strToU8(xml)] as const);
	return zipSync(Object.fromEntries(parts), {mtime: '2020-01-01'});
}

/** A user's own boards, in every format and encoding. */
export const SAMPLES: Readonly<Record<string, string | Uint8Array>> = {
	'island.yaml': ISLAND,
	'gifts.yaml': GIFTS,
	'tiny.json': JSON.stringify({
		format: 1,
		spaces: [
			{name: 'Go'},
			{name: 'Hut', price: 90, rent: 20},
			{name: 'Toll', pay: 50},
			{name: 'Barn', price: 200, rent: [30, 90], housePrice: 80},
		],
	}),
	'blocks.csv': BLOCKS,
	'blocks-turkish.csv': iconv.encode(
		`sep=;\r\n${BLOCKS.replaceAll(',', ';').replaceAll('\n', '\r\n')}`,
		'windows-1254',
	),
	'blocks-utf16.tsv': iconv.encode(`Our town\n\n${BLOCKS.replaceAll(',', '\t')}`, 'utf16'),
	'blocks.xlsx': workbookOf(BLOCKS),
	'owners.csv': OWNERS,
	'owners.dat': OWNERS.split(/[,\n]/).slice(4).join('\n'),
	'no-owners.csv': 'name,cost,rent\nGate,0,0\nStable,200,40\nVet,0,90\nPaddock,260,55\nLoft,300,60',
	'names.txt': TREES.replaceAll(' ', ' Road\n'),
	'landmarks.txt':
		'Go\nQuay\nChance\nCentral Station\nJail\nHigh Street\nFree Parking\nIncome Tax\nWater Works\nGo To Jail',
	'prices.txt': iconv.encode(
		'Our street\n\n- Café, £60\n- Crèche, £100\n- Garage\n- Château, £1,200\n- Depot, £240',
		'windows-1252',
	),
	'prices.csv': 'name,price\nShed,50\nMill,120\nInn,200\nHall,320',
	// A later release has a built-in board of this name.
	'london.txt': 'Soho\nCamden\nBrixton\nHackney',
};
