moving:
  introductions:
  - "{given} and {given2} moved house last year, from a flat in {town} to a cottage outside {town2}."
  - "After years of talking about it, {given} and {given2} have finally left their flat in {town} for a house with a garden."
  statements:
  - relation: three_parts
    ranges: {a: 8..46, b: 0.3..0.9 of a, c: 0.4..1.5 of a}
    templates:
    - "They packed {total} boxes: {a} of books, {b} of kitchen things and {c} of everything else."
    - "There were {a} boxes for upstairs, {b} for downstairs and {c} for the shed, which made {total} to carry."
  - relation: fee_and_rate
    ranges: {fee: 40..160 by 5, n: 3..11, each: 28..85}
    templates:
    - "The removal firm charged {$}{fee} for the van plus {$}{each} an hour, so {n} hours came to {$}{total}."
    - "The movers' bill was {$}{total}, made up of a flat fee of {$}{fee} and {n} hours at {$}{each} an hour."
  - relation: over_or_under
    ranges: {limit: 68..92, value: 0.75..1.3 of limit}
    templates:
    - "The sofa is {value} centimetres across at its narrowest and the front door is {limit}, so the sofa is the <wider|narrower> of the two."
    - "The piano, {value} centimetres deep, measured <more|less> than the {limit}-centimetre width of the doorway."
  - relation: discount
    ranges: {full: 240..900 by 10, pct: 10..45 by 5}
    templates:
    - "They bought a washing machine in a sale, paying {$}{paid} after {pct}% had been taken off the usual {$}{full}."
    - "The new fridge should have cost {$}{full}, but a dent in the side got them {pct}% off and they paid {$}{paid}."
  - relation: days_across_months
    templates:
    - "They got the keys on {start} September, but the internet was not connected until {end} October, {days} days later."
    - "The boiler, which they first lit on {start} November, broke down {days} days later, on {end} December."
  - relation: hundredfold
    ranges: {small: 188..235}
    templates:
    - "The bedroom ceiling is only {large} metres high, and {given} has learned to respect every one of those {small} centimetres."
    - "The living-room window, which still has no curtains, is {large} metres ({small} centimetres) wide."
  - templates:
    - "The cat spent the first {2..5} days under the bath."
    - "A neighbour came round with a cake before they had found the plates."
  conclusions:
  - "They have still not found the box with the kettle in it."
  - "Both say that they are never moving again."

baking:
  words: {cake: [lemon cake, gingerbread, apple cake, carrot cake]}
  introductions:
  - "{given} promised to run the cake stall at the {town} school fair, and then remembered how much baking that meant."
  - "Every year {given} bakes for the summer fair at {his} daughter's school in {town}."
  statements:
  - relation: thousandfold
    ranges: {small: 1250..7750 by 50}
    templates:
    - "Scaled up, {his} recipe for {cake} called for {small} grams of flour, or {large} kilograms, which {he} had to mix in the washing-up bowl."
    - "{He} got through {large} kilograms of butter, which is {small} grams."
  - relation: twelvefold
    ranges: {large: 2..9}
    templates:
    - "The farm shop let {him} have {large} dozen eggs, and {he} cracked all {small} of them."
    - "{given} bought {large} dozen paper plates, {small} in all."
  - relation: hours_across_twelve
    ranges: {start: 6..11, end: 2..8}
    templates:
    - "The day before, the oven was on from {start} a.m. until {end} p.m., {hours} hours without a rest."
    - "{given} put on an apron at {start} a.m. and did not take it off until {end} p.m., {hours} hours later."
  - relation: product
    ranges: {n: 3..14, each: 8..24}
    templates:
    - "{He} made {n} trays of {cake} and cut each into {each} pieces, which gave {him} {total} to sell."
    - "There were {total} biscuits as well, baked in {n} batches of {each}."
  - relation: remainder
    ranges: {start: 30..140, gone: 0.55..0.93 of start}
    templates:
    - "Of the {start} scones, {gone} were sold and the other {left} went to the staff room."
    - "{given} set out {start} jam tarts and sold {gone}, so {left} came home again."
  - relation: rise_or_fall
    ranges: {old: 280..640, new: 0.65..1.5 of old}
    templates:
    - "The stall took £{new}, <beating|falling short of> last year's £{old}."
    - "Takings were <up|down> on last year, at £{new} against £{old}."
  - relation: three_quarters
    ranges: {whole: 24..96 by 4}
    templates:
    - "Exactly three quarters of the {whole} cupcakes, {part} of them, were chocolate, because {given} knows {his} customers."
    - "{He} iced {part} of the {whole} buns, exactly three quarters, before the icing sugar ran out."
  - templates:
    - "The dog was shut in the garden after an incident with the cooling rack."
    - "{His} daughter, who is {6..10}, was in charge of sprinkles."
  conclusions:
  - "Next year {he} intends to volunteer for the tombola."
  - "The money will go towards new playground equipment."

road_trip:
  introductions:
  - "Last summer {given} drove {his} parents to the coast at {town} for a week's holiday."
  - "{given} had not had a holiday in ages, so {he} borrowed a camper van and took {his} parents to {town}."
  statements:
  - relation: hours_across_twelve
    ranges: {start: 6..11, end: 2..8}
    templates:
    - "They left at {start} a.m. and, what with roadworks and a long lunch, arrived {hours} hours later, at {end} p.m."
    - "The journey down took {hours} hours including stops, from {start} a.m. to {end} p.m."
  - relation: gap
    ranges: {high: 21000..148000, low: 380..1400 before high}
    templates:
    - "The odometer read {low} when they set off and {high} when they got home, so they had driven {gap} miles."
    - "They covered {gap} miles in the week, taking the mileage on the clock from {low} to {high}."
  - relation: product
    ranges: {n: 22..68, each: 1.32..1.94}
    templates:
    - "Filling the tank took {n} litres at £{each} a litre, which came to £{total}."
    - "{His} father insisted on paying the £{total} for fuel, which was the price of {n} litres at £{each} a litre."
  - relation: miles_in_kilometres
    ranges: {miles: 4.0..12.5, km: by 0.1}
    templates:
    - "One day they walked {miles} miles along the cliffs, which is about {km} kilometres."
    - "The lighthouse was {miles} miles from where they stayed, or about {km} kilometres, and they walked there twice."
  - relation: sum_against_limit
    ranges: {limit: 200..600 by 50, a: by 1, b: by 1}
    templates:
    - "They had allowed £{limit} for meals and outings, and with £{a} spent on meals and £{b} on outings they <went over|stayed within> that sum."
    - "Eating out cost £{a} and boat trips £{b}, which together was <more|less> than the £{limit} in the kitty."
  - relation: surcharge
    ranges: {net: 48.00..140.00 by 0.50, pct: 10..20}
    templates:
    - "On the last night dinner came to £{net}, or £{paid} once they had added a tip of {pct}%."
    - "They paid £{paid} for a fish supper on the pier, the menu price of £{net} plus {pct}% for service."
  - templates:
    - "It rained on {2..5} of the days, and they played a great deal of rummy."
    - "{His} mother navigated from a road atlas older than {given}."
  conclusions:
  - "They are already arguing about where to go next year."
  - "There is still sand in the glove box."

allotment:
  introductions:
  - "{person} rents an allotment behind the railway line in {town}, and writes everything down in a green notebook."
  - "The tidiest plot on the {town} allotments belongs to {person}, a retired [nurse|train driver|tax inspector]."
  statements:
  - relation: years_between
    ranges: {start: 1998..2012, end: 3..11 after start}
    templates:
    - "{given} joined the waiting list in {start} and was given the key {years} years later, in {end}."
    - "The pear tree that {he} planted in {start} bore nothing for {years} years, and then in {end} broke a branch with the weight."
  - relation: area
    ranges: {length: 14..32, width: 5..12}
    templates:
    - "The plot is {length} metres long and {width} wide, which makes {area} square metres to weed."
    - "{He} digs all {area} square metres by hand, a rectangle {width} metres wide and {length} long."
  - relation: product
    ranges: {n: 3..12, each: 9..36}
    templates:
    - "This spring {he} put in {n} rows of onions with {each} to a row, {total} in all."
    - "The {total} leeks stand in {n} perfectly straight rows of {each}."
  - relation: percentage
    ranges: {whole: 30..120, part: 0.4..0.92 of whole, pct: by 1}
    templates:
    - "Of the {whole} bean seeds that {given} sowed, {part} came up, a success rate of {pct}%."
    - "Slugs ate {part} of {his} {whole} lettuces, a loss of {pct}% that {he} takes personally."
  - relation: three_parts
    ranges: {a: 24..95, b: 0.2..0.7 of a, c: 0.1..0.4 of a}
    templates:
    - "Last year's root crops weighed {total} kilograms: {a} of potatoes, {b} of carrots and {c} of beetroot."
    - "{He} lifted {a} kilograms of potatoes from the first bed, {b} from the second and {c} from the third, {total} kilograms altogether."
  - relation: kilograms_in_pounds
    ranges: {kilograms: 8..44}
    templates:
    - "{His} best pumpkin weighed {kilograms} kilograms, or about {pounds} pounds, and had to be taken to the show in a wheelbarrow."
    - "The plum tree gave {kilograms} kilograms of fruit, which is roughly {pounds} pounds in the units of {his} jam recipe."
  - relation: rise_or_fall
    ranges: {old: 168..310, new: 0.75..1.3 of old}
    templates:
    - "{His} tallest sunflower reached {new} centimetres and <beat|lost to> {his} neighbour's, which measured {old}."
    - "In the contest for the tallest sunflower {given} finished <ahead of|behind> {his} old rival {given2}, with {new} centimetres to {old}."
  - templates:
    - "The shed contains a kettle, a radio and {11..40} kinds of string."
    - "A robin follows {him} up and down the rows."
  conclusions:
  - "Most of the courgettes are left on other people's doorsteps."
  - "{He} says that it would be cheaper to go to the greengrocer, but that this is not the point."

wedding:
  introductions:
  - "{given} and {given2} were married in a barn near {town} in {month}, and did most of the organising themselves."
  - "{given} and {given2} had wanted a small wedding, but both of them come from large families."
  statements:
  - relation: nested_groups
    ranges: {middle: 96..190, outer: 1.06..1.5 of middle, inner: 0.3..0.8 of middle}
    templates:
    - "They invited {outer} people, of whom {middle} came, and {inner} of those were still there at midnight."
    - "Of the {outer} people invited, {middle} accepted, including {inner} who needed somewhere to stay."
  - relation: product
    ranges: {n: 8..24, each: 14..65}
    templates:
    - "Flowers for the {n} tables cost {$}{each} a table, or {$}{total} altogether."
    - "They spent {$}{total} on hiring {n} strings of lanterns at {$}{each} each."
  - relation: percent_of
    ranges: {whole: 1200..6500 by 50, pct: 10..50 by 5}
    templates:
    - "The venue cost {$}{whole}, and the owner wanted {pct}% of that, {$}{part}, as a deposit."
    - "An aunt gave them {$}{part}, which covered {pct}% of the caterer's bill of {$}{whole}."
  - relation: two_parts
    ranges: {a: 120..2400, b: 0.2..1.4 of a}
    templates:
    - "The photographer took {a} pictures and the guests sent in another {b}, which makes {total} to sort through."
    - "Their shared album has {total} photographs, {a} from before the dancing started and {b} from after."
  - relation: sixtieths
    ranges: {large: 4..24}
    templates:
    - "An uncle timed the best man's speech at {large} minutes and {small} seconds, or {total} seconds, and says that he would like them back."
    - "The video of the vows lasts {total} seconds, which is {large} minutes and {small} seconds, and someone is sneezing for most of it."
  - relation: hours_across_twelve
    ranges: {start: 6..10, end: 2..4}
    templates:
    - "The dancing began at {start} in the evening and went on for {hours} hours, until {end} in the morning."
    - "The band played for a full {hours} hours, from {start} p.m. until {end} a.m."
  - relation: two_products
    ranges: {m: 12..48, a: 7..16, n: 6..30, b: 14..38}
    templates:
    - "The drinks order was {m} bottles of wine at {$}{a} and {n} of champagne at {$}{b}, which came to {$}{total}."
    - "They spent {$}{total} on transport, for {m} places on a coach at {$}{a} each and {n} taxi rides at {$}{b} each."
  - templates:
    - "{given}'s grandmother, who is {84..97}, was the last to leave the dance floor."
    - "The rings were carried in by a spaniel, with only one detour."
  conclusions:
  - "The thank-you letters are still being written."
  - "Everyone agreed that it had been worth the trouble."

saving:
  words: {thing: [bicycle, guitar, telescope, camera]}
  introductions:
  - "{given}, who is {13..16}, spent most of last year saving up for a {thing}."
  - "When {given} asked for a new {thing}, {his} parents said that {he} could have one as soon as {he} could pay for it."
  statements:
  - relation: product
    ranges: {n: 6..30, each: 4..12}
    templates:
    - "{He} washed {n} cars at {$}{each} each, which earned {him} {$}{total}."
    - "Walking a neighbour's dog brought in {$}{total}, at {$}{each} a time for {n} walks."
  - relation: running_balance
    ranges: {start: 24..140, added: 0.3..1.2 of start, gone: 0.08..0.4 of start}
    templates:
    - "{He} began the summer with {$}{start} in a jar, added {$}{added}, took out only the {$}{gone} that {he} spent at the cinema and so ended it with {$}{end}."
    - "In one month the jar went from {$}{start} to {$}{end}, with {$}{added} going in and {$}{gone} coming out in all."
  - relation: weeks_in_days
    ranges: {weeks: 6..26}
    templates:
    - "{given} gave up sweets for {weeks} weeks, and crossed off each of the {days} days on the kitchen calendar."
    - "For {days} days in a row, {weeks} whole weeks, {he} got up early to deliver newspapers."
  - relation: discount
    ranges: {full: 380..780 by 10, pct: 10..35 by 5}
    templates:
    - "The {thing} that {he} wanted was priced at {$}{full}, but in the January sale it was reduced by {pct}%, to {$}{paid}."
    - "In the end {he} paid {$}{paid}, having talked the shopkeeper into taking {pct}% off the {$}{full} on the ticket."
  - relation: over_or_under
    ranges: {limit: 15..60 by 5, value: 0.5..1.8 of limit by 1}
    templates:
    - "{His} old games fetched {$}{value} at a jumble sale, <more|less> than the {$}{limit} that {he} had been counting on."
    - "{He} hoped to get {$}{limit} for {his} old skateboard and was offered <more|less> than that, {$}{value}."
  - relation: days_between
    templates:
    - "The order went in on {start} January, and the parcel came {days} long days later, on {end} January."
    - "The shop promised the {thing} for {start} February but did not have it ready until {end} February, {days} days late."
  - templates:
    - "A chart on the bedroom door showed how far there was to go."
    - "{His} little brother offered a loan, on terms that {given} thought outrageous."
  conclusions:
  - "Nobody else in the family is allowed to touch the {thing}."
  - "{He} has already started saving for something else."

decorating:
  words: {colour: [pale green, warm grey, primrose, deep blue]}
  introductions:
  - "{given} thought that redecorating the back bedroom would take a weekend."
  - "With a baby on the way, {given} and {given2} decided that the back bedroom could not stay brown any longer."
  statements:
  - relation: area
    ranges: {length: 3.0..5.5 by 0.5 trim, width: 2.2..3.8, area: by 0.01 trim}
    templates:
    - "The room is a rectangle of {length} metres by {width}, which makes {area} square metres, all of it under old carpet."
    - "The floor, a plain rectangle {length} metres long and {width} wide, has an area of {area} square metres."
  - relation: hundredfold
    ranges: {small: 115..245 by 5}
    templates:
    - "The alcove, where the shelves are to go, is {small} centimetres wide, or {large} metres."
    - "The window, which needed a new blind, is {large} metres ({small} centimetres) across."
  - relation: two_products
    ranges: {m: 2..5, a: 14..42, n: 3..9, b: 8..34}
    templates:
    - "At the shop, {m} tins of paint at {$}{a} each and {n} rolls of lining paper at {$}{b} each came to {$}{total}."
    - "The first receipt was for {$}{total}: {m} tins of {colour} at {$}{a} apiece and {n} lengths of skirting at {$}{b}."
  - relation: hours_across_twelve
    ranges: {start: 7..11, end: 2..9}
    templates:
    - "Stripping the wallpaper took {hours} hours, from {start} a.m. until {end} p.m. on the Saturday."
    - "{given} started sanding at {start} a.m. and switched off the machine {hours} hours later, at {end} p.m., to the relief of the street."
  - relation: rise_or_fall
    ranges: {old: 120..460 by 5, new: 0.6..1.6 of old}
    templates:
    - "One plasterer quoted {$}{old} for the ceiling, and a second was <dearer|cheaper>, at {$}{new}."
    - "The electrician's bill was {$}{new}, <above|below> his estimate of {$}{old}."
  - relation: percentage
    ranges: {whole: 24..64, part: 0.1..0.45 of whole, pct: by 1}
    templates:
    - "The wardrobe came with {whole} screws, of which {part}, a worrying {pct}%, were left over at the end."
    - "Of the {whole} floorboards, {part} turned out to have woodworm, which is {pct}% of them."
  - templates:
    - "Under the top layer of wallpaper there were {3..6} more."
    - "The colour looked quite different on the wall from the way it had looked on the card."
  conclusions:
  - "The window frame has been left for another day."
  - "The hall, which looks shabby by comparison, is next."

puppy:
  words: {dog: [Biscuit, Pepper, Mabel, Juno, Pickle]}
  introductions:
  - "{given} went to the animal shelter in {town} just to look, and came home with a puppy called {dog}."
  - "{dog} is a mongrel with one ear up and one down, and she has been running {given}'s household since the spring."
  statements:
  - relation: weeks_in_days
    ranges: {weeks: 8..19}
    templates:
    - "The puppy was {weeks} weeks old when she arrived, and in those {days} days of life had learned nothing about stairs."
    - "According to her papers she was {days} days old on the day she came home, exactly {weeks} weeks."
  - relation: times_as_many
    ranges: {small: 2.4..6.5, large: 1.6..5 of small}
    templates:
    - "{dog} weighed {small} kilograms at her first check-up and weighs {large} today, {times} times as much."
    - "At {large} kilograms {dog} is {times} times as heavy as the {small}-kilogram scrap that {given} carried home."
  - relation: three_parts
    ranges: {a: 45..140, b: 0.2..0.6 of a, c: 0.1..0.5 of a}
    templates:
    - "The first visit to the vet cost {$}{total}: {$}{a} for injections, {$}{b} for a microchip and {$}{c} for worming tablets."
    - "{given} spent {$}{a} on a bed, {$}{b} on a harness and {$}{c} on toys, {$}{total} in all, and {dog} prefers the box that they came in."
  - relation: product
    ranges: {n: 2..4, each: 45..160 by 5}
    templates:
    - "{dog} gets {n} meals a day of {each} grams each, and regards the daily total of {total} grams as an insult."
    - "The puppy's ration is {total} grams a day, served as {n} meals of {each} grams."
  - relation: rise_or_fall
    ranges: {old: 90..900000, new: 0.3..3 of old}
    templates:
    - "A video of {dog} meeting a hedgehog has had {new} views, <more|fewer> than the {old} for the one of her in the bath."
    - "{given} has posted two clips of {dog} online. The first got {old} views and the second did <better|worse>, with {new}."
  - relation: days_across_months
    ranges: {days: 14..50}
    templates:
    - "Training classes began on {start} June, and on {end} July, {days} days later, {dog} sat when asked for the first time."
    - "{given} bought new slippers on {start} September; they lasted {days} days, until {end} October."
  - templates:
    - "So far the puppy has eaten {3..9} socks and part of a passport."
    - "{dog} is not allowed on the sofa, where she sleeps."
  conclusions:
  - "{given} cannot remember what {he} used to do with {his} evenings."
  - "The cat has not yet said what it thinks."

commute:
  introductions:
  - "{given} lives in {town} and works in {town2}, and has lately been wondering whether the journey is worth it."
  - "Since {his} office moved to {town2}, {given} has been taking the train in from {town}."
  statements:
  - relation: minutes_between
    ranges: {start: 2..25, end: 28..58, minutes: 14..55}
    templates:
    - "The train leaves at {start} minutes past eight and is due in at {end} minutes past eight, so the journey should take {minutes} minutes."
    - "{His} usual train is timetabled to take {minutes} minutes, leaving at {start} minutes past seven and arriving at {end} minutes past seven."
  - relation: product_against_limit
    ranges: {n: 14..22, each: 7.20..16.80 by 0.10, limit: 140..290}
    templates:
    - "A monthly pass costs £{limit}, so paying £{each} a day for {n} days works out <dearer|cheaper>."
    - "Last month {he} bought {n} tickets at £{each} each, which came to <more|less> than the £{limit} that a pass would have cost."
  - relation: percentage
    ranges: {whole: 60..380, part: 0.1..0.5 of whole, pct: by 1}
    templates:
    - "{given} keeps a tally, and {part} of {his} last {whole} trains, or {pct}%, have been late."
    - "By {his} own count {he} has had to stand on {pct}% of journeys, {part} out of {whole}."
  - relation: thousandfold
    ranges: {small: 1100..3400 by 50}
    templates:
    - "The walk to the station is {large} kilometres, and every one of the {small} metres seems to be uphill."
    - "From the platform to {his} desk is {small} metres, or {large} kilometres, which {he} counts as exercise."
  - relation: average
    ranges: {n: 8..34, total: 220..440 of n, each: by 1}
    templates:
    - "On the bright side, {he} has read {n} novels on the train, {total} pages in all, or {each} pages a book."
    - "The {n} books that {he} has finished on the way come to {total} pages, an average of {each} pages a book."
  - relation: remainder
    ranges: {start: 140..60000, gone: 0.2..0.85 of start}
    templates:
    - "{He} has used the time to attack {his} inbox, deleting {gone} of {start} old emails, which leaves {left}."
    - "During one long delay {he} cleared {gone} of the {start} photos from {his} phone, and kept the other {left}."
  - templates:
    - "{He} has sat opposite the same man for {7..20} months, and they have not yet spoken."
    - "The coffee at the station is bad, but {he} has grown attached to it."
  conclusions:
  - "{His} manager has hinted that Fridays at home might be possible."
  - "For the moment, {he} has bought better headphones."

family_tree:
  introductions:
  - "{given} has been tracing the family tree, starting from a biscuit tin of papers left by {his} grandmother, Nell."
  - "When {his} grandmother Nell died, {given} inherited her letters and photographs, and set about putting them in order."
  statements:
  - relation: age
    ranges: {born: 1912..1928, year: 19..34 after born}
    templates:
    - "Nell was born in {born} and married in {year}, just after she turned {age}."
    - "A ticket shows that Nell, who was born in {born}, was {age} when she first went abroad in {year}."
  - relation: two_spells
    ranges: {start: 1962..1970, a: 4..18, b: 5..21}
    templates:
    - "Nell moved to {town} in {start}, stayed {a} years, and then spent {b} years in {town2} before returning to her home village in {end}."
    - "From {start} Nell ran a sweet shop for {a} years and, straight afterwards, a post office for {b}, retiring in {end}."
  - relation: remainder
    ranges: {start: 60..900, gone: 0.3..0.85 of start}
    templates:
    - "Of the {start} photographs, {gone} have names on the back, and the other {left} are a mystery."
    - "{given} has so far typed up {gone} of the {start} letters, and has {left} to go."
  - relation: chronology
    ranges: {middle: 1858..1880, start: 19..34 before middle, end: 12..48 after middle}
    templates:
    - "The earliest ancestor so far is a shepherd who was born in {start}, married in {middle} and buried in {end}."
    - "One forebear, a ship's cook, was baptised in {start}, went to sea in {middle} and died in {end}."
  - relation: feet_and_inches
    ranges: {feet: 5..6, total: 62..76}
    templates:
    - "Nell's father was {total} inches tall, or {feet} feet {inches} inches, according to an army form."
    - "Nell's brother, who is at the back of every picture, was {feet} feet {inches} inches tall, or {total} inches."
  - relation: product
    ranges: {n: 4..26, each: 7.00..14.00 by 0.50}
    templates:
    - "Copies of certificates cost £{each} each, and the {n} that {given} has ordered have come to £{total}."
    - "{given} has spent £{total} on a records website, at £{each} a month for {n} months."
  - relation: percentage
    ranges: {whole: 48..340, part: 0.08..0.3 of whole, pct: by 1}
    templates:
    - "To add to the confusion, {part} of the {whole} people on the tree, or {pct}%, are called either John or Mary."
    - "Farm labourers make up {pct}% of the tree so far, {part} names out of {whole}."
  - templates:
    - "The family legend about a stolen racehorse has turned out to be true."
    - "A second cousin in {town3}, aged {78..94}, has been a great help."
  conclusions:
  - "{He} hopes to have a booklet ready for the family by Christmas."
  - "There is another tin in the attic, which {he} has not dared to open."

bills:
  introductions:
  - "{given} shares a house in {town} with some friends, and has somehow become the one who deals with the bills."
  - "On the first Sunday of the month, {given} sits down at the kitchen table to do the accounts for {his} shared house."
  statements:
  - relation: average
    ranges: {n: 3..6, total: 340..720 of n by 10, each: by 0.01}
    templates:
    - "The rent is £{total}, split equally among {n} people, which makes £{each} each."
    - "The rent of £{total} is shared equally by the {n} housemates, who pay £{each} each."
  - relation: gap
    ranges: {high: 4200..88000, low: 180..640 before high}
    templates:
    - "The electricity meter has gone from {low} to {high} since the last reading, so they have used {gap} units."
    - "They got through {gap} units of electricity last month, the meter having stood at {low} at the start and {high} at the end."
  - relation: percent_change
    ranges: {old: 22.00..48.00 by 0.50, new: 0.7..1.45 of old, pct: by 1}
    templates:
    - "The broadband has gone <up|down> from £{old} to £{new} a month, a change of {pct}%."
    - "A letter says that the monthly water charge will <rise|fall> by {pct}%, from £{old} to £{new}."
  - relation: a_third
    ranges: {part: 22..140}
    templates:
    - "The landlord has agreed to pay exactly a third of the plumber's £{whole} bill, which is £{part}."
    - "{given2} still owes £{part} for the sofa, exactly a third of the £{whole} that it cost."
  - relation: twelvefold
    ranges: {large: 2..5 by 0.5 trim}
    templates:
    - "They are tied to the gas company for {small} months, or {large} years, because nobody read the contract."
    - "The washing machine is being paid off over {large} years, that is, {small} months."
  - relation: over_or_under
    ranges: {limit: 80..260 by 10, value: 0.65..1.45 of limit by 0.01}
    templates:
    - "The shared shopping came to £{value}, <over|under> the agreed limit of £{limit}."
    - "There was £{limit} in the food kitty, and the receipts come to <more|less> than that, at £{value}."
  - relation: days_between
    templates:
    - "The council's bill was due on {start} {month} and got paid {days} days late, on {end} {month}."
    - "{He} reported the broken boiler on {start} {month}, and someone came {days} days later, on {end} {month}."
  - templates:
    - "Somebody has been taking very long showers, and {given} has a suspect."
    - "The spreadsheet has {5..14} tabs, and nobody else has ever opened it."
  conclusions:
  - "{He} pins the totals to the fridge, where they are ignored."
  - "Next year, {he} says, it will be someone else's turn."

fitness:
  introductions:
  - "{given} took up exercise in {month}, after getting out of breath on the stairs at work."
  - "On {his} doctor's advice, {given} has joined the leisure centre in {town} and bought a watch that counts everything."
  statements:
  - relation: product_in_thousands
    ranges: {n: 42..96 by 2, each: 25..50 by 25}
    templates:
    - "On Sundays {he} swims {n} lengths of the {each}-metre pool, which is {large} kilometres."
    - "{His} longest swim so far is {large} kilometres, or {n} lengths of {each} metres."
  - relation: mean_of_three
    ranges: {a: 4200..14000, b: 0.6..1.5 of a, c: 0.6..1.5 of a, mean: by 1}
    templates:
    - "Over the last three days the watch has counted {a}, {b} and {c} steps, an average of {mean}."
    - "{He} averaged {mean} steps a day over a long weekend, with {a} on Saturday, {b} on Sunday and {c} on Monday."
  - relation: product
    ranges: {n: 3..6, each: 8..25}
    templates:
    - "Every morning {given} does {n} sets of {each} sit-ups, {total} in all, while the kettle boils."
    - "The trainer has {him} doing {total} squats a session, in {n} sets of {each}."
  - relation: rise_or_fall
    ranges: {old: 62..88, new: 0.8..1.2 of old}
    templates:
    - "{His} resting pulse has gone <up|down> from {old} to {new}, which {he} puts down to the coffee {he} has <started|stopped> drinking."
    - "This week {he} weighed {new} kilograms, <more|less> than the {old} that {he} started at."
  - relation: discount
    ranges: {full: 28.00..64.00 by 1.00, pct: 10..40 by 5}
    templates:
    - "Membership is normally {$}{full} a month, but {his} employer's scheme takes off {pct}%, so {he} pays {$}{paid}."
    - "By going only at quiet times {he} pays {$}{paid} a month, {pct}% less than the full {$}{full}."
  - relation: hours_across_twelve
    ranges: {start: 9..11, end: 5..8}
    templates:
    - "{He} is sleeping better, and last night managed {hours} unbroken hours, from {start} p.m. to {end} a.m."
    - "After the first circuit class {he} fell asleep at {start} in the evening and woke {hours} hours later, at {end}, unable to lift {his} arms."
  - templates:
    - "{He} has been overtaken in the slow lane by a woman of {78..91}."
    - "The watch congratulates {him} for standing up, which {he} finds patronising."
  conclusions:
  - "There is talk of a charity run in the autumn."
  - "The stairs at work are no longer a problem."

school_trip:
  introductions:
  - "{given} teaches at the primary school in {town}, and last week took the older children to the science museum."
  - "It was {given}'s turn to organise the school trip this year, and {he} chose the castle at {town}."
  statements:
  - relation: product_against_limit
    ranges: {n: 4..6, each: 12..18, limit: 58..96}
    templates:
    - "{He} had booked {n} minibuses with {each} passenger seats each, which made <more|fewer> seats than the party of {limit} needed."
    - "The party numbered {limit}, so the {n} minibuses, each taking {each} passengers, had <seats to spare|too few seats>."
  - relation: fee_and_rate
    ranges: {fee: 40..160 by 5, n: 18..44, each: 3..9}
    templates:
    - "A workshop for one class cost £{fee} for the room plus £{each} a head, which for {n} children made £{total}."
    - "The guided tour for {his} own class came to £{total}: £{fee} for the guide and £{each} for each of {n} pupils."
  - relation: minutes_between
    ranges: {start: 5..20 by 5, end: 30..55 by 5, minutes: 15..50}
    templates:
    - "The first packed lunch was opened at {start} minutes past nine, and the first child felt sick {minutes} minutes later, at {end} minutes past nine."
    - "They were meant to leave at {start} minutes past nine, but it was {end} minutes past nine when they got away, {minutes} minutes late."
  - relation: share_left_after_two
    ranges: {whole: 30..50, a: 0.3..0.6 of whole, b: 0.1..0.3 of whole, pct: by 1}
    templates:
    - "Of the {whole} pencils that {given} handed out, {a} came back and another {b} turned up on the floor, which leaves {pct}% still at large."
    - "{He} gave out {whole} worksheets, and got {a} back complete and {b} half done; the other {pct}% have vanished."
  - relation: mean_of_three
    ranges: {a: 2.20..6.80 by 0.05, b: 0.4..1.6 of a, c: 0.4..1.6 of a, mean: by 0.01}
    templates:
    - "In the gift shop three friends spent £{a}, £{b} and £{c}, and were made to work out on the way home that the average was £{mean}."
    - "Three of the boys averaged £{mean} each in the gift shop, having spent £{a}, £{b} and £{c} on rubber spiders."
  - relation: hundredfold
    ranges: {small: 105..135 by 5}
    templates:
    - "One exhibit was only for children over {large} metres ({small} centimetres) tall, and there was much standing on tiptoe."
    - "The children liked the tunnel best, because it is only {small} centimetres ({large} metres) high and no teacher can stand up in it."
  - templates:
    - "{given} counted heads {11..30} times and got the same answer nearly every time."
    - "Asked afterwards what they had liked most, several said the journey."
  conclusions:
  - "Everyone came back, which is the main thing."
  - "{given} went to bed straight after supper."

knitting:
  words: {garment: [cardigan, fisherman's jumper, blanket]}
  introductions:
  - "{given} has been knitting a {garment} for {his} sister, and had hoped to finish it for her birthday."
  - "Having mastered scarves, {given} felt ready to knit a {garment}."
  statements:
  - relation: product_in_thousands
    ranges: {n: 11..24, each: 50..100 by 50}
    templates:
    - "The pattern calls for {n} balls of wool at {each} grams each, which is {large} kilograms of wool."
    - "{He} carried home {large} kilograms of wool, in {n} balls of {each} grams."
  - relation: discount
    ranges: {full: 60.00..180.00 by 1.00, pct: 10..40 by 5}
    templates:
    - "The wool should have cost {$}{full}, but the shop was closing down and took off {pct}%, so {he} paid {$}{paid}."
    - "A voucher took {pct}% off the bill at the wool shop, bringing it down from {$}{full} to {$}{paid}."
  - relation: product
    ranges: {n: 12..90, each: 80..260 by 2}
    templates:
    - "After spotting a mistake {he} had to undo {n} rows of {each} stitches, and {he} mourned all {total} of them."
    - "The border alone is {total} stitches: {n} rows with {each} in each."
  - relation: over_or_under
    ranges: {limit: 18..28, value: 0.7..1.35 of limit}
    templates:
    - "{His} test square came out at {value} stitches across where the pattern wanted {limit}, so {he} had too <many|few>."
    - "The pattern expects {limit} stitches across a test square, and {given}, with {value}, got <more|fewer>."
  - relation: running_balance
    ranges: {start: 60..180 by 2, added: 0.1..0.4 of start, gone: 0.05..0.3 of start}
    templates:
    - "One section starts with {start} stitches, gains {added}, then loses {gone}, and should end with {end}."
    - "{He} cast on {start} stitches, increased by {added}, cast off {gone} and was relieved to count {end}."
  - relation: days_across_months
    ranges: {days: 12..52}
    templates:
    - "{He} put the work aside in a temper on {start} September and did not pick it up until {end} October, {days} days later."
    - "The first piece, begun on {start} November, came off the needles {days} days later, on {end} December."
  - templates:
    - "The cat regards the whole project as being for its benefit."
    - "{given} has watched the same instructional video {6..25} times."
  conclusions:
  - "It should be ready by the time the weather is too warm for it."
  - "{He} is already looking at patterns for socks."

car:
  introductions:
  - "When {given}'s old car failed its inspection, {he} went to look at a second-hand one in {town}."
  - "{given} knows nothing about cars, so {he} took {his} cousin {given2} along when {he} went to buy one."
  statements:
  - relation: sum_against_limit
    ranges: {limit: 600..2400 by 100, a: by 5, b: by 5}
    templates:
    - "The garage had wanted {$}{a} to fix the old car's gearbox and {$}{b} for its brakes, together <more|less> than the {$}{limit} that it was worth."
    - "{He} had put by {$}{limit} for insurance and servicing, which at {$}{a} and {$}{b} together came to <more|less> than that."
  - relation: average
    ranges: {n: 4..12, total: 5000..14000 of n by 100, each: by 1}
    templates:
    - "The car on offer had done {total} miles in {n} years, which is {each} a year."
    - "The car's one previous owner had averaged {each} miles a year, for a total of {total} in {n} years."
  - relation: fee_and_rate
    ranges: {fee: 500..2500 by 100, n: 24..48 by 6, each: 110..290}
    templates:
    - "On the dealer's plan {he} would pay {$}{fee} down and {$}{each} a month for {n} months, {$}{total} in all."
    - "Buying on credit would come to {$}{total}, made up of a deposit of {$}{fee} and {n} payments of {$}{each}."
  - relation: years_between
    ranges: {start: 2001..2013, end: 2021..2025}
    templates:
    - "{given} had bought {his} old car in {start}, and parted with it in {end} after {years} years and a surprising number of tears."
    - "The old car, which {he} got in {start}, lasted {years} years and went for scrap in {end}."
  - relation: kilograms_in_pounds
    ranges: {kilograms: 450..1500 by 50}
    templates:
    - "The salesman said that the car could tow {kilograms} kilograms, or about {pounds} pounds, although {given} has nothing to tow."
    - "{given} asked whether the car would pull {his} father's trailer, which weighs {kilograms} kilograms (roughly {pounds} pounds)."
  - relation: share_of_sum
    ranges: {part: 4..19, rest: 1.2..5 of part, pct: by 1}
    templates:
    - "Of the dealer's online reviews, {part} were bad and the other {rest} good, and {given} could not decide whether {pct}% bad was a lot."
    - "There were {part} electric cars on the forecourt and {rest} others, so {pct}% of the cars there were electric."
  - templates:
    - "{given} kicked a tyre, because it seemed to be expected."
    - "The test drive lasted {10..35 by 5} minutes, most of them in a traffic jam."
  conclusions:
  - "In the end {he} chose the blue one, because it was blue."
  - "{He} has said that {he} will think about it."
