import type {Language} from './language.ts';

export const ENGLISH: Language = {
	kinds: {
		go: 'go, start',
		street: 'street, streets, property, properties, road, roads, avenue, site, land, lot, estate, real estate, city',
		station:
			'station, stations, railroad, railroads, railway, railways, rail, train, trains, train station, train stations, railway station, railway stations, transport, airport, airports, rr',
		utility: 'utility, utilities, util, company, companies, service, services',
		tax: 'tax, taxes, fee, income tax, luxury tax, super tax',
		chance: 'chance',
		chest: 'chest, community chest, community',
		card: 'card, cards, draw, draw card, deck',
		jail: 'jail, prison, gaol, visiting jail, just visiting, visiting, in jail',
		goToJail: 'go to jail, to jail, go jail, go to prison, police',
		parking: 'parking, free parking',
		rest: 'rest, free, blank, empty',
		wait: 'punish, wait',
		fortune: 'fortune',
	},
	names: {
		go: 'go, start',
		station: '* station, * railroad, * railway, * rr, * airport, short line',
		utility: 'electric company, electric co, electricity company, water works, water company, water board',
		tax: 'tax, * tax, taxes',
		chance: 'chance, chance card',
		chest: 'community chest, chest, community chest card',
		jail: 'jail, gaol, prison, in jail, just visiting, visiting jail, jail just visiting, in jail just visiting, just visiting jail, just visiting in jail, jail visiting',
		goToJail: 'go to jail, go to gaol, go to prison, go directly to jail, to jail',
		parking: 'free parking',
	},
	colors: {
		brown: 'brown',
		'light blue': 'light blue, sky, sky blue, pale blue, baby blue, cyan, l blue',
		pink: 'pink, magenta, fuchsia',
		orange: 'orange',
		red: 'red',
		yellow: 'yellow',
		green: 'green, dark green',
		'dark blue': 'dark blue, deep blue, navy, navy blue, royal blue, indigo, d blue',
		blue: 'blue',
		purple: 'purple, violet, dark purple',
		teal: 'teal, turquoise, light green',
		grey: 'grey, gray, silver',
	},
	headings: {
		position:
			'position, pos, board position, index, order, tile, square, number, no, nr, num, #, id, space number, tile id, space id',
		name: 'name, space name, property name, street name, tile name, names, space/property, title, label, street, streets, location, building, place, property, deed, space',
		kind: 'type, kind, space type, tile type, property type, category, class, function, action',
		set: 'group, colour set, color set, colour group, color group, set, series, suit, monopoly',
		color: 'color, colour',
		price: 'price, cost, deed cost, deed price, purchase price, purchase cost, buy price, property price, prices',
		rent: 'rent, base rent, rent base, unimproved rent, rent unimproved, site rent, site only, rent or fee, rent fee, rent 0, rent with 0 houses, 0 houses, rent no houses, rents, fee',
		houses:
			'rent with N house, rent with N houses, with N house, with N houses, rent N, N house, N houses, house N, houses N, rent build N, rent N house, rent N houses, rent house N, N house rent, house N rent, house rent N, rent Nh, Nh',
		hotel:
			'rent with hotel, rent with a hotel, rent hotel, hotel rent, with hotel, hotel, 1 hotel, rent 1 hotel, hotel 1',
		rents: 'rent levels, multiplied rent, multplied rent, house rents, rent with houses',
		housePrice:
			'house price, house cost, price build, build price, build cost, building cost, cost of house, cost per house, price per house, cost house, price house, houses cost',
		amount: 'amount, tax, tax amount',
		owner: 'owner',
		short: 'short, short name',
		unused:
			'mortgage, mortgage value, mortgage price, unmortgage, hotel cost, hotel price, rent with set, rent with colour set, rent with color set, full set, monopoly rent, note, notes, comment, comments, description, image, probability',
	},
	nothing: 'none, n/a, na, null, nil, nan, no colour, no color, see notes, special, other',
};
