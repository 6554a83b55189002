# Classic with the streets of the British board. Copy this file to make an edition of your own.
format: 1
name: London
description: The classic game in pounds, from Old Kent Road to Mayfair.
like: classic
currency: £

# From the cheapest, with a line for each colour set.
streets: [
  Old Kent Road, Whitechapel Road,
  The Angel Islington, Euston Road, Pentonville Road,
  Pall Mall, Whitehall, Northumberland Avenue,
  Bow Street, Marlborough Street, Vine Street,
  Strand, Fleet Street, Trafalgar Square,
  Leicester Square, Coventry Street, Piccadilly,
  Regent Street, Oxford Street, Bond Street,
  Park Lane, Mayfair
  ]
stations: [King's Cross Station, Marylebone Station, Fenchurch Street Station, Liverpool Street Station]
rename: {Luxury Tax: Super Tax, railroad: station}
