flood:
  introductions:
  - "Residents of {town} began clearing mud from their homes on {weekday} after the River {river} burst its banks overnight."
  - "The River {river} has flooded the centre of {town} for the second time in living memory, leaving the lower town under a layer of silt."
  statements:
  - relation: over_or_under
    ranges: {limit: 2.40..5.80, value: 0.7..1.35 of limit}
    templates:
    - "The gauge at the old bridge peaked at {value} metres, <above|below> the record of {limit} metres set a generation ago."
    - "At its height the river stood at {value} metres, which <beats|falls short of> the previous highest reading of {limit} metres."
  - relation: hours_across_twelve
    ranges: {start: 6..11, end: 2..9}
    templates:
    - "Power to the lower town failed at {start} p.m. and did not come back until {end} a.m., a cut of {hours} hours."
    - "Fire crews worked for {hours} hours without a break, from {start} in the evening until {end} the next morning."
  - relation: two_parts
    ranges: {a: 24..900, b: 0.1..0.6 of a}
    templates:
    - "Water got into {total} properties in all, of which {a} were homes and the other {b} were businesses."
    - "The council has counted {a} flooded homes and {b} flooded shops and workshops, a total of {total} properties."
  - templates:
    - "\"It came up through the floor before it came in at the door,\" said {person}, {58..84}, who has lived by the river all {his} life."
    - "{person}, who has run the riverside bakery for {6..34} years, said {he} had lost every oven."
  - relation: product
    ranges: {n: 6..60, each: 40..120 by 5}
    templates:
    - "Volunteers stacked {total} sandbags around the health centre, the whole of a delivery of {n} pallets with {each} bags on each."
    - "The county sent {n} pallets of sandbags, with {each} bags on each, and all {total} were gone by dawn."
  - relation: percentage
    ranges: {whole: 90..700, part: 0.15..0.6 of whole}
    templates:
    - "A survey of {whole} riverside households last year found that {part} of them, or {pct}%, had no flood insurance."
    - "Many will struggle to pay for repairs: when {whole} local tenants were polled last spring, {pct}% ({part} people) said they had no insurance."
  - relation: hundredfold
    ranges: {small: 55..240 by 5}
    templates:
    - "In the cellar of the town museum the water was {small} centimetres ({large} metres) deep, and staff have marked the level on the wall."
    - "The rugby pitch lay under {large} metres of water ({small} centimetres), according to the groundsman's measuring pole."
  conclusions:
  - "Forecasters expect drier weather for the rest of the week."
  - "The council has asked people to stay away from the riverbank until it has been inspected."
  - "A public meeting on flood defences has been called for next month."

election:
  introductions:
  - "{person} has been elected mayor of {town} after a count that ran well into the night."
  - "Voters in {town} have chosen {person}, a former [head teacher|bus driver|pharmacist], as their next mayor."
  statements:
  - relation: gap
    introduces: true
    ranges: {high: 900..60000, low: 0.55..0.97 of high}
    templates:
    - "With {high} votes to {person2}'s {low}, {person} was elected mayor of {town} on {weekday} by a majority of {gap}."
    - "A margin of {gap} votes has made {person} the new mayor of {town}. {He} polled {high}, while {his} only rival, {person2}, polled {low}."
  - relation: percentage
    ranges: {whole: 400..1700, part: 0.22..0.6 of whole}
    templates:
    - "Turnout was weakest in the harbour ward, where {part} of the {whole} registered electors voted, or {pct}%."
    - "In the smallest ward, turnout was {pct}%, with {part} ballots cast from a register of {whole}."
  - relation: hours_across_twelve
    ranges: {start: 9..11, end: 2..8}
    templates:
    - "Counting began at {start} p.m. and ended {hours} hours later, at {end} a.m."
    - "The result came at {end} a.m., {hours} hours after the first ballot box was opened at {start} p.m."
  - templates:
    - "{surname}, {34..67}, told supporters that {his} first job would be to fix the buses."
    - "\"I knocked on a lot of doors, and I heard the same thing at most of them,\" {surname} said. \"People want the roads mended.\""
  - relation: majority
    ranges: {whole: 21..63}
    templates:
    - "{surname}'s allies hold {part} of the {whole} seats on the council, so they <have|lack> a majority."
    - "On the council, which has {whole} members, the new mayor can count on {part}, which is <more|less> than half."
  - relation: average
    ranges: {n: 60..480, total: 18..70 of n by 10, each: by 1}
    templates:
    - "{surname}'s campaign raised £{total} from {n} donors, an average of £{each} each."
    - "The winning campaign was a cheap one, paid for by {n} donors who gave £{each} on average, or £{total} between them."
  - relation: one_in_so_many
    ranges: {n: 3..25}
    templates:
    - "One ballot in {n}, or {pct}%, was cast by post."
    - "Postal votes made up {pct}% of the total, or one in every {n}."
  conclusions:
  - "The new mayor will be sworn in at the town hall next week."
  - "The outgoing mayor, who did not stand, wished {surname} well."

hospital:
  introductions:
  - "Inspectors have told {town} General Hospital that it must do more to cut waiting times in its emergency department."
  - "A report published on {weekday} describes the emergency department at {town} General Hospital as caring but badly overstretched."
  statements:
  - relation: percent_change
    ranges: {old: 2400..9000, new: 0.75..1.4 of old}
    templates:
    - "The department saw {new} patients in {month}, <up|down> {pct}% from {old} in the same month last year."
    - "Monthly attendances have <risen|fallen> by {pct}% since the last inspection, from {old} to {new}."
  - relation: sixtieths
    ranges: {large: 2..9}
    templates:
    - "On the day of the visit, one patient with a broken wrist waited {large} hours and {small} minutes, or {total} minutes in all, to see a doctor."
    - "The longest ambulance handover in the log took {total} minutes, that is, {large} hours and {small} minutes."
  - relation: remainder
    ranges: {start: 60..420, gone: 0.72..0.94 of start}
    templates:
    - "The hospital has funding for {start} nurses but employs only {gone}, leaving {left} posts unfilled."
    - "Of {start} nursing posts across the hospital, {gone} are filled and the remaining {left} are vacant."
  - relation: nested_groups
    ranges: {middle: 14..260, outer: 1.1..2.2 of middle, inner: 0.4..0.9 of middle}
    templates:
    - "Patients made {outer} complaints last year. Of those, {middle} were investigated, and {inner} of the investigations found fault."
    - "The report notes that {middle} of last year's {outer} complaints went to a formal review, and that {inner} of those reviewed were upheld."
  - relation: percentage
    ranges: {whole: 120..900, part: 0.3..0.85 of whole, pct: by 1}
    templates:
    - "In a staff survey, {part} of the {whole} people who replied ({pct}%) said they often worked through their breaks."
    - "Among patients, {pct}% of those questioned, {part} out of {whole}, rated their care as good or very good."
  - relation: years_between
    ranges: {start: 1948..1985, end: 2012..2024}
    templates:
    - "The department was built in {start} and had its first refit in {end}, {years} years later."
    - "The building went {years} years without major work, from its opening in {start} until the roof was replaced in {end}."
  - templates:
    - "The chief executive, {person}, accepted the findings and said that {12..40} extra beds would open before winter."
    - "\"Our staff are doing everything that can be asked of them,\" said {person}, the medical director."
  conclusions:
  - "The inspectors will return unannounced within the year."
  - "The hospital has until the end of next month to submit a plan."

bypass:
  introductions:
  - "The long-promised {town} bypass opened to traffic on {weekday}, taking heavy lorries out of the high street."
  - "A brass band and a line of vintage buses marked the opening of the {town} bypass at the weekend."
  statements:
  - relation: years_between
    introduces: true
    ranges: {start: 1958..1999, end: 2015..2024}
    templates:
    - "First proposed in {start}, the {town} bypass finally opened in {end}, after a wait of {years} years."
    - "It took {years} years for {town} to get its bypass, which was drawn up in {start} and did not carry a car until {end}."
  - relation: miles_in_kilometres
    ranges: {miles: 2.2..14.0, km: by 0.1}
    templates:
    - "The new road runs for {miles} miles (about {km} kilometres) through farmland east of the town."
    - "At {miles} miles, or roughly {km} kilometres, it is the longest road that the county has built in decades."
  - relation: three_parts
    ranges: {a: 14.0..95.0, b: 0.15..0.6 of a, c: 0.05..0.25 of a}
    templates:
    - "The £{total} million cost was split three ways: £{a} million from the government, £{b} million from the county and £{c} million from developers."
    - "The government paid £{a} million, the county £{b} million and local developers the last £{c} million of the £{total} million bill."
  - relation: over_or_under
    ranges: {limit: 18..48, value: 0.7..1.6 of limit}
    templates:
    - "Construction took {value} months, <longer|less> than the {limit} months allowed in the contract."
    - "The builders were given {limit} months and finished <late|early>, taking {value}."
  - relation: percent_of
    ranges: {whole: 6000..28000 by 100, pct: 25..70}
    templates:
    - "Planners expect it to draw off {pct}% of the {whole} vehicles that used to pass through the town each day, or {part} of them."
    - "Of the {whole} vehicles a day on the old route, {part} are forecast to switch, a share of {pct}%."
  - relation: product
    ranges: {n: 3..40, each: 3..12, total: 20..500}
    templates:
    - "For each of the {n} old oaks that had to be felled, the contractor has planted {each} new ones, {total} in all."
    - "Schoolchildren have planted {total} oak saplings along the verge, {each} for every one of the {n} veteran trees that were lost."
  - templates:
    - "\"I can hear myself think,\" said {person}, who has kept a shop on the high street for {8..35} years."
    - "Not everyone is pleased. {person}, who owns the filling station on the old road, fears for {his} passing trade."
  conclusions:
  - "Work to widen the pavements in the town centre is due to start in {month}."
  - "The old road will be given a lower speed limit and a cycle lane."

strike:
  words: {goods: [biscuit, tyre, furniture, glass, paper, boiler]}
  introductions:
  - "Workers at the {name} {goods} factory in {town} have voted to end their strike and accept a new pay offer."
  - "The strike at {name}'s {goods} works in {town} is over, after talks that both sides described as bruising."
  statements:
  - relation: days_across_months
    templates:
    - "The walkout began on {start} April, and the deal was signed {days} days later, on {end} May."
    - "Agreement came on {end} October, {days} days after the first pickets appeared on {start} September."
  - relation: share_of_sum
    ranges: {part: 120..900, rest: 0.1..0.8 of part}
    templates:
    - "In the ballot, {part} members backed the deal and {rest} opposed it, so it passed with {pct}% of the votes cast."
    - "The offer won {pct}% of the vote, with {part} in favour and {rest} against."
  - relation: percent_change
    ranges: {old: 11.00..19.00 by 0.05, new: 1.03..1.16 of old}
    templates:
    - "Basic pay on the line will <rise|fall> from £{old} to £{new} an hour, a change of {pct}%."
    - "The hourly rate <goes up|goes down> by {pct}%, to £{new} from £{old}."
  - relation: sum_against_limit
    ranges: {limit: 20000..180000 by 500}
    templates:
    - "The union spent £{a} on strike pay and £{b} on hardship grants, which together came to <more|less> than the £{limit} it had set aside."
    - "A fund of £{limit} was meant to cover strike pay and legal fees. With the first costing £{a} and the second £{b}, the two came to <more|less> than that."
  - relation: remainder
    ranges: {start: 200..90000 by 10, gone: 0.2..0.8 of start}
    templates:
    - "Managers kept one line running and sent out {gone} of the {start} orders that fell due during the dispute, leaving a backlog of {left}."
    - "Of the {start} orders that fell due while staff were out, the company filled {gone} and still has the other {left} to send."
  - relation: weeks_in_days
    ranges: {weeks: 8..39}
    templates:
    - "The deal also gives new parents paid leave of {weeks} weeks, which is {days} calendar days."
    - "Sick pay will run for up to {days} calendar days ({weeks} weeks)."
  - templates:
    - "\"Nobody wanted to be standing at that gate,\" said {person}, a shop steward with {9..31} years at the plant."
    - "The managing director, {person}, said {he} was relieved and wanted to draw a line under the dispute."
  conclusions:
  - "The first full shift returns on {weekday}."
  - "The two sides will meet again next year to discuss pensions."

school:
  introductions:
  - "Pupils at {town} Academy started term on {weekday} in a new building, after years of lessons in leaking huts."
  - "{town} Academy has moved into its new home on the edge of town, complete with laboratories, a theatre and a roof that does not leak."
  statements:
  - relation: running_balance
    ranges: {start: 420..1400, added: 0.15..0.3 of start, gone: 0.1..0.2 of start}
    templates:
    - "The school had {start} pupils last year. Since then {gone} have left and {added} have joined, bringing the roll to {end}."
    - "With {added} new arrivals and {gone} leavers, the roll has gone from {start} to {end}."
  - relation: area
    ranges: {length: 24..48, width: 14..23}
    templates:
    - "The rectangular sports hall measures {length} metres by {width}, giving {area} square metres of floor."
    - "The biggest room is a rectangular sports hall of {area} square metres, {length} metres long and {width} wide."
  - relation: millions
    ranges: {full: 8100000..46000000 by 1000}
    templates:
    - "The final bill was £{full}, or £{millions} million in round figures."
    - "The £{millions} million project (£{full}, to be exact) was paid for by selling the old site."
  - relation: times_as_many
    ranges: {small: 14..45, large: 1.5..6 of small}
    templates:
    - "Word has spread: {large} teachers applied for jobs this year, {times} times the {small} who applied the year before."
    - "The library has {large} study desks where the old one had {small}, or {times} times as many."
  - relation: chronology
    ranges: {middle: 2004..2015, start: 2..9 before middle, end: 2..7 after middle}
    templates:
    - "The huts were condemned in {start}. Money for a replacement was found only later, in {middle}, and it was {end} before the builders finally arrived."
    - "Parents began campaigning in {start}, went on to win planning permission in {middle} and then had to wait until {end} for work to start."
  - relation: age
    ranges: {born: 1918..1940, year: 1996..2021}
    templates:
    - "The bell in the entrance hall was given in {year} by a former pupil, {person2}, who was born in {born} and had just turned {age}."
    - "The theatre is named after {person2}, a caretaker who was born in {born} and died in {year}, shortly after turning {age}."
  - templates:
    - "\"The children keep stroking the walls,\" said the head teacher, {person}."
    - "{person}, a pupil aged {12..16}, said the best thing was that the radiators worked."
  conclusions:
  - "The public can look round at an open day later this term."
  - "The theatre and playing fields will be open to local clubs in the evenings."

library:
  introductions:
  - "Campaigners in {town} have handed in a petition against the county's plan to close the town library."
  - "A plan to shut {town} library and replace it with a weekly van has run into fierce opposition."
  statements:
  - relation: two_parts
    ranges: {a: 150..18000, b: 0.1..0.9 of a}
    templates:
    - "The petition to save it carries {total} names, {a} of them collected online and the other {b} on paper."
    - "Campaigners gathered {a} signatures online and {b} on paper, making {total} altogether."
  - relation: times_as_many
    ranges: {small: 200..900000, large: 1.4..9 of small}
    templates:
    - "A video of children reading on the library steps has been watched {large} times, {times} times as often as the campaign's earlier film, which has {small} views."
    - "The campaign's first film drew {small} views, and its second drew {large}, or {times} times as many."
  - relation: rise_or_fall
    ranges: {old: 14000..90000, new: 0.6..1.5 of old}
    templates:
    - "Loans <rose|fell> last year, from {old} to {new}, though the two sides disagree about why."
    - "The branch lent {new} books last year, <more|fewer> than the {old} of the year before."
  - relation: average
    ranges: {n: 9000..42000, total: 2.5..9 of n by 500, each: by 0.01}
    templates:
    - "The building costs £{total} a year to run, which works out at £{each} for each of the {n} visits made to it."
    - "Officials say that each visit costs taxpayers £{each}, dividing the annual budget of £{total} by last year's {n} visits."
  - relation: hours_across_twelve
    ranges: {start: 8..11, end: 2..8}
    templates:
    - "On Saturday, readers staged a sit-in that lasted {hours} hours, from {start} a.m. to {end} p.m."
    - "Local authors read aloud outside the door from {start} a.m. until {end} p.m. on Saturday, a protest of {hours} hours."
  - relation: one_in_so_many
    ranges: {n: 4..25}
    templates:
    - "For one household in {n} in the town ({pct}%), the library's computers are the only way to get online."
    - "A council study found that {pct}% of local children, one in {n}, have no books at home."
  - templates:
    - "\"This is the only warm place in town where nobody expects you to buy anything,\" said {person}, {61..88}."
    - "The councillor responsible, {person}, said that nobody had gone into politics to close libraries, but that the money had run out."
  conclusions:
  - "A final decision is expected in {month}."
  - "Councillors will debate the plan at their next meeting."

wildfire:
  introductions:
  - "A wildfire on the moors above {town} has been brought under control, the fire service said on {weekday}."
  - "Rain has helped firefighters to get the better of a blaze that had been burning on the hills north of {town}."
  statements:
  - relation: days_between
    templates:
    - "The fire was first reported on {start} August and was finally contained {days} days later, on {end} August."
    - "Crews got the fire surrounded on {end} July, {days} days after walkers raised the alarm on {start} July."
  - relation: three_parts
    ranges: {a: 30..4000, b: 0.2..0.8 of a, c: 0.08..0.4 of a}
    templates:
    - "The flames destroyed {a} hectares of heather, {b} of pine forest and {c} of pasture, {total} hectares in all."
    - "Of the {total} hectares burned, {a} were open moor, {b} were woodland and the remaining {c} were farmland."
  - relation: product
    ranges: {n: 12..240, each: 600..1500 by 50}
    templates:
    - "A helicopter made {n} runs from the reservoir, dropping {each} litres each time, or {total} litres in all."
    - "Some of the ground could be reached only from the air, and {total} litres of water were dropped on it in {n} loads of {each} litres."
  - relation: miles_in_kilometres
    ranges: {miles: 34..62}
    templates:
    - "The fire was driven by gusts of {miles} miles an hour, or about {km} kilometres an hour."
    - "Smoke could be smelled {miles} miles (roughly {km} kilometres) away on the coast."
  - relation: share_remaining
    ranges: {whole: 140..1900, gone: 0.04..0.3 of whole, pct: by 1}
    templates:
    - "One farmer, {person2}, lost {gone} of {his2} {whole} sheep but got the other {pct}% of the flock to safety."
    - "Shepherds saved {pct}% of the {whole} ewes that were grazing the hill; the other {gone} died."
  - relation: nested_groups
    ranges: {middle: 20..400, outer: 1.1..1.9 of middle, inner: 0.2..0.85 of middle}
    templates:
    - "Police advised {outer} people to leave their homes. Of those, {middle} did so, including {inner} who slept in the leisure centre."
    - "Of the {outer} residents in the fire's path, {middle} were evacuated, and {inner} of the evacuees have yet to return."
  - templates:
    - "The incident commander, {person}, said it was the hardest fire {he} had faced in {11..29} years of service."
    - "Investigators believe that the fire was started by a disposable barbecue."
  conclusions:
  - "Crews will stay on the hill for several days, because peat can smoulder underground."
  - "Footpaths in the area remain closed."

fraud:
  introductions:
  - "{person}, a former bookkeeper at {name} Haulage, was jailed at {town} Crown Court on {weekday} for stealing from the firm."
  - "A trusted bookkeeper who robbed {his} employer has been sent to prison. {person} had admitted defrauding {name} Haulage of {town}."
  statements:
  - relation: average
    ranges: {n: 14..190, total: 90..9000 of n, each: by 1}
    templates:
    - "The court heard that {surname} made {n} payments to {his} own account, averaging £{each} and totalling £{total}."
    - "{surname} took £{total} by means of {n} false invoices, which averaged £{each} apiece."
  - relation: years_between
    ranges: {start: 1986..2012, end: 2018..2024}
    templates:
    - "{surname} joined the firm in {start} and had been there for {years} years when {he} was dismissed in {end}."
    - "The thefts came to light in {end}, {years} years after {surname} was hired in {start}."
  - relation: twelvefold
    ranges: {large: 2..8 by 0.5 trim}
    templates:
    - "The judge passed a sentence of {small} months, or {large} years, of which half will be spent in custody."
    - "The judge said that the least sentence open to the court was one of {small} months, that is, {large} years."
  - relation: percentage
    ranges: {whole: 30..160, part: 0.08..0.35 of whole, pct: by 1}
    templates:
    - "To stay afloat the company had to lay off {part} of its {whole} drivers, or {pct}% of them."
    - "The firm has since sold {pct}% of its fleet, {part} lorries out of {whole}."
  - relation: two_parts
    ranges: {a: 9000..60000 by 100, b: 0.15..0.8 of a}
    templates:
    - "The owners have had to pay £{a} to auditors and £{b} to lawyers, or £{total} in all."
    - "Untangling the books cost the business another £{total}, made up of £{a} in accountants' fees and £{b} in legal bills."
  - relation: over_or_under
    ranges: {limit: 30..120 by 15, value: 0.5..2 of limit by 1}
    templates:
    - "The hearing, which was listed for {limit} minutes, <overran and lasted|finished early, after> {value} minutes."
    - "Sentencing took {value} minutes, <longer|less> than the {limit} that the court had set aside."
  - templates:
    - "The firm's founder, {person2}, {62..81}, said outside court that {he2} had treated {surname} as one of the family."
    - "{surname}'s barrister said that most of the money had gone on online gambling."
  conclusions:
  - "A confiscation hearing will be held in {month}."
  - "{surname} showed no emotion as {he} was led from the dock."

housing:
  words: {site: [brewery, gasworks, barracks, cattle market, railway yard]}
  introductions:
  - "Councillors in {town} have approved a plan by {name} Homes to build on the site of the old {site}."
  - "The derelict {site} in {town} is to become a housing estate, after {name} Homes won planning permission on {weekday}."
  statements:
  - relation: three_parts
    ranges: {a: 24..480, b: 0.3..0.9 of a, c: 0.08..0.3 of a}
    templates:
    - "The scheme consists of {a} houses, {b} flats and {c} bungalows, {total} homes in all."
    - "There will be {total} homes: {a} for sale, {b} for rent and the other {c} for shared ownership."
  - relation: majority
    ranges: {whole: 140..2400}
    templates:
    - "Of the {whole} residents who answered a consultation, {part} were in favour, <more|fewer> than half."
    - "A <majority|minority> of those who wrote to the council, {part} out of {whole}, supported the plan."
  - relation: discount
    ranges: {full: 160000..420000 by 5000, pct: 10..40 by 5}
    templates:
    - "Local first-time buyers will get {pct}% off, so that a home valued at £{full} will cost them £{paid}."
    - "A few homes will be sold to nurses and teachers for £{paid}, which is {pct}% below the market price of £{full}."
  - relation: percent_change
    ranges: {old: 620..1400 by 5, new: 0.85..1.45 of old, pct: by 1}
    templates:
    - "The average monthly rent in the town has <risen|fallen> by {pct}% in five years, from £{old} to £{new}."
    - "A typical flat in {town} rents for £{new} a month, {pct}% <more|less> than the £{old} it fetched five years ago."
  - relation: two_spells
    ranges: {start: 1966..1990, a: 5..18, b: 4..16}
    templates:
    - "After the {site} closed in {start}, the land was used as a car park for {a} years and then stood empty for {b}, until the developer bought it in {end}."
    - "The {site} shut in {start}. There followed {a} years as a scrapyard and {b} years of neglect before the site was sold in {end}."
  - relation: thousandfold
    ranges: {small: 350..2900 by 50}
    templates:
    - "The nearest primary school is {small} metres ({large} kilometres) away, which parents say is too far for small children to walk beside a main road."
    - "The developer must also lay {large} kilometres of cycle path ({small} metres) to link the estate to the station."
  - templates:
    - "\"Our children cannot afford to live where they grew up,\" said the committee's chair, {person}."
    - "{person}, who has lived opposite the site for {12..44} years, warned that the drains could not cope."
  conclusions:
  - "Work is expected to begin in {month}."
  - "The ground must be cleared of contamination before building can start."

ferry:
  introductions:
  - "A new ferry, the {name} Star, has entered service between {town} and the island of {name2}."
  - "Islanders on {name2} lined the pier on {weekday} to greet the new ferry from {town}."
  statements:
  - relation: speed
    ranges: {time: 1.5..4.5, distance: 22..38 of time by 1, speed: by 1}
    templates:
    - "She covers the {distance} kilometres in {time} hours, an average of {speed} kilometres an hour."
    - "Averaging {speed} kilometres an hour, the ship takes {time} hours over the {distance}-kilometre crossing."
  - relation: two_parts
    ranges: {a: 90..620 by 2, b: 0.2..0.7 of a}
    templates:
    - "There are seats for {total} passengers, {a} in the lounges and the other {b} on deck."
    - "The vessel has {a} seats inside and {b} outside, {total} in all."
  - relation: surcharge
    ranges: {net: 12.00..44.00 by 0.50, pct: 4..30}
    templates:
    - "Fares will go up by {pct}% to help pay for her, taking an adult return from {$}{net} to {$}{paid}."
    - "An adult return will cost {$}{paid}, which is the old fare of {$}{net} plus {pct}%."
  - relation: years_between
    ranges: {start: 1974..1998, end: 2021..2025}
    templates:
    - "The old boat, launched in {start}, was {years} years old when she made her last crossing in {end}."
    - "Her predecessor worked the route for {years} years, from {start} until {end}."
  - relation: higher_rate
    ranges: {m: 300..900, a: 0.03..0.2 of m, n: 0.5..1.6 of m, b: 0.03..0.2 of n}
    templates:
    - "Last winter {a} of the route's {m} sailings were cancelled, a <worse|better> rate than the winter before, when {b} out of {n} were lost."
    - "The share of sailings lost to breakdowns <rose|fell> last year, to {a} in {m}, from {b} in {n} the year before."
  - relation: rounded_figure
    ranges: {exact: 2100..480000}
    templates:
    - "The route carried about {rough} people last year, or {exact} to be exact."
    - "Roughly {rough} passengers made the crossing last year (the precise number was {exact})."
  - templates:
    - "Her master, Captain {person}, said that she handled beautifully in a cross wind."
    - "\"It is our road, our ambulance and our shop delivery,\" said {person}, who has run the island's post office for {7..33} years."
  conclusions:
  - "The summer timetable starts next month."
  - "The pier on the island is to be lengthened next year."

food_bank:
  introductions:
  - "The {town} food bank has thanked the public after a winter appeal refilled its empty shelves."
  - "Volunteers at the food bank in {town} say that an emergency appeal has saved it from closing its doors."
  statements:
  - relation: over_or_under
    ranges: {limit: 2000..250000 by 500, value: 0.55..1.9 of limit by 1}
    templates:
    - "Cash gifts came to £{value}, <beating|missing> the target of £{limit}."
    - "The charity had hoped for £{limit} and received <more|less> than that, £{value}."
  - relation: thousandfold
    ranges: {small: 1200..38000 by 100}
    templates:
    - "Shoppers gave {small} kilograms of tins and dry goods, all {large} tonnes of which had to be sorted by hand."
    - "Supermarket collections brought in {large} tonnes of food, or {small} kilograms."
  - relation: rounded_figure
    ranges: {exact: 310..9000000}
    templates:
    - "A clip of the charity's bare storeroom has been seen about {rough} times, or {exact} to be exact."
    - "A volunteer's video of the appeal has had some {rough} views online ({exact}, to be precise)."
  - relation: percentage
    ranges: {whole: 600..7000, part: 0.25..0.48 of whole, pct: by 1}
    templates:
    - "Children made up {part} of the {whole} people that the charity fed last year, or {pct}%."
    - "Last year the food bank helped {whole} people, and {pct}% of them ({part}) were from households in which someone had a job."
  - relation: product
    ranges: {n: 12..95, each: 3..9}
    templates:
    - "Each of the food bank's {n} volunteers gives {each} hours a week, which adds up to {total} hours of unpaid work."
    - "The charity runs on {total} hours of unpaid work a week, shared equally among {n} volunteers who do {each} hours each."
  - relation: days_between
    templates:
    - "The appeal was launched on {start} December, and {days} days later, on {end} December, the storeroom was full."
    - "By {end} January, just {days} days after the call went out on {start} January, there was no room left on the shelves."
  - relation: net_of_sales
    ranges: {n: 60..240, each: 8..25, a: 60..220 by 5, b: 40..260}
    templates:
    - "A charity supper sold {n} tickets at £{each} and, after its only costs of £{a} for the hall and £{b} for ingredients, handed over £{net}."
    - "A quiz night raised £{net}, which was what remained from {n} entry fees of £{each} once £{a} had gone on the room and £{b} on prizes."
  - templates:
    - "\"One little boy brought us his advent calendar,\" said the manager, {person}. \"We all had to go and stand in the yard for a minute.\""
    - "The manager, {person}, who started the charity in {his} garage {6..19} years ago, said {he} had hoped it would not be needed for long."
  conclusions:
  - "Donations can still be left at the church hall on {weekday} mornings."
  - "The charity is still short of nappies, coffee and long-life milk."

recycling:
  introductions:
  - "Households in {town} are throwing away less since the council changed the way that it collects the bins, new figures show."
  - "A year after {town} brought in its much-criticised new bin collections, the council has published the results."
  statements:
  - relation: share_of_sum
    ranges: {part: 4200..38000 by 10, rest: 0.6..1.7 of part}
    templates:
    - "Crews collected {part} tonnes for recycling and {rest} tonnes of other rubbish, so {pct}% of the total was recycled."
    - "The recycling rate was {pct}%, with {part} tonnes recycled and the remaining {rest} tonnes burned or buried."
  - relation: sum_in_thousands
    ranges: {a: 2400..64000 by 10, b: 0.2..0.9 of a}
    templates:
    - "New kerbside boxes brought in {a} kilograms of small appliances and {b} kilograms of batteries, {large} tonnes in all."
    - "Clothing banks received {large} tonnes of textiles, made up of {a} kilograms of clothes and {b} kilograms of shoes."
  - relation: higher_rate
    ranges: {m: 200..900, a: 0.05..0.3 of m, n: 0.5..1.7 of m, b: 0.05..0.3 of n}
    templates:
    - "Inspectors found the wrong things in {a} of {m} bins checked at flats, a <worse|better> rate than at houses, where {b} of {n} failed."
    - "The share of boxes failing spot checks has <risen|fallen>: {a} of {m} boxes were rejected this year, against {b} of {n} last year."
  - relation: two_products
    ranges: {m: 12..140, a: 200..600 by 50, n: 20..260, b: 60..150 by 5}
    templates:
    - "Wardens issued {m} fines of £{a} for dumping and {n} of £{b} for littering, worth £{total} altogether."
    - "Penalties came to £{total}, from {m} businesses fined £{a} each and {n} households fined £{b} each."
  - relation: average_of_sum
    ranges: {n: 12..48, a: 8..60 of n, b: 4..30 of n}
    templates:
    - "Over {n} weeks the council logged {a} complaints by phone and {b} online, an average of {each} a week."
    - "Over {n} weeks crews missed {a} black bins and {b} green ones, together an average of {each} a week."
  - relation: days_across_months
    ranges: {days: 15..48}
    templates:
    - "In one street, a bin put out on {start} June was not emptied until {end} July, {days} days later."
    - "A resident who ordered a new box on {start} April received it {days} days later, on {end} May."
  - templates:
    - "\"People grumbled, and then they got on with it,\" said {person}, the councillor in charge."
    - "{person}, who has {3..5} children, said that the smaller bin was still a struggle."
  conclusions:
  - "Food waste collections will be extended to the villages in {month}."
  - "Neighbouring councils are watching with interest."

festival:
  introductions:
  - "The {town} Folk Festival ended on Sunday night, after a weekend of sunshine and one spectacular thunderstorm."
  - "Organisers of the {town} Folk Festival have declared this year's event a success, despite the mud."
  statements:
  - relation: two_products
    ranges: {m: 900..7000 by 10, a: 70..180 by 5, n: 400..4000 by 10, b: 25..65}
    templates:
    - "The festival sold {m} weekend tickets at £{a} and {n} day tickets at £{b}, taking £{total}."
    - "The box office took £{total}, from {m} weekend passes at £{a} each and {n} day passes at £{b}."
  - relation: product_against_limit
    ranges: {n: 8..22, each: 45..72, limit: 500..1200 by 10}
    templates:
    - "The last shuttle service had {n} buses with {each} seats each, <more|fewer> places than were needed for the {limit} people in the queue."
    - "With {n} coaches of {each} seats laid on for {limit} people, there were <more|fewer> seats than passengers."
  - relation: hours_across_twelve
    ranges: {start: 6..11, end: 2..6}
    templates:
    - "One session in the beer tent began at {start} p.m. and was still going {hours} hours later, at {end} a.m."
    - "A fiddler played for charity from {start} a.m. until {end} p.m., {hours} hours without repeating a tune."
  - relation: share_left_after_two
    ranges: {whole: 60..480, a: 0.25..0.55 of whole, b: 0.08..0.3 of whole, pct: by 1}
    templates:
    - "Of {whole} items handed in as lost, {a} were claimed on site and another {b} have been posted home, which leaves {pct}% without an owner."
    - "Lost property still has {pct}% of the {whole} things that were handed in, having parted only with {a} claimed on Saturday and {b} on Sunday."
  - relation: rounded_figure
    ranges: {exact: 420..2400000}
    templates:
    - "About {rough} people watched the closing concert online ({exact}, to be exact)."
    - "A recording of the final song has been played {exact} times, or about {rough} in round figures."
  - relation: years_less_two_breaks
    ranges: {start: 1965..1988, end: 2012..2022, a: 2..9, b: 2..6}
    templates:
    - "The festival's founder, {person2}, took charge in {start} and retired in {end}; not counting {his2} two spells away, of {a} and {b} years, that makes {years} years at the helm."
    - "The sound engineer {person2} was thanked for {years} years of service between {start} and {end}, a span broken only by absences of {a} and {b} years."
  - templates:
    - "Police made {2..9} arrests and described the crowd as good-natured."
    - "\"We lost a marquee, but nobody was under it,\" said the director, {person}."
  conclusions:
  - "Volunteers expect to have the fields cleared by the end of the week."
  - "Early tickets for next year go on sale in {month}."

lifeboat:
  introductions:
  - "The volunteer crew of the {town} lifeboat have been honoured for rescuing the crew of a trawler in a winter gale."
  - "The {town} lifeboat station has received a bravery award for a night-time rescue off {name} Point."
  statements:
  - relation: hours_across_twelve
    ranges: {start: 6..11, end: 2..9}
    templates:
    - "The lifeboat launched at {start} p.m. and did not get back until {end} a.m., after {hours} hours at sea."
    - "The crew were out for {hours} hours, from {start} in the evening until {end} the next morning."
  - relation: feet_and_inches
    ranges: {feet: 3..6}
    templates:
    - "By the time they reached the trawler there were {feet} feet {inches} inches of water in her engine room, or {total} inches."
    - "The skipper measured {total} inches of water in the hold, or {feet} feet {inches}, before giving the order to abandon ship."
  - relation: four_parts
    ranges: {a: 14..60, b: 0.4..0.9 of a, c: 0.2..0.6 of a, d: 0.1..0.4 of a}
    templates:
    - "Last year the station answered {total} calls: {a} to yachts, {b} to fishing boats, {c} to swimmers and {d} false alarms."
    - "The boat was launched {a} times in summer, {b} in autumn, {c} in spring and {d} in winter last year, {total} times in all."
  - relation: sum_against_limit
    ranges: {limit: 30000..240000 by 1000, a: by 100, b: by 100}
    templates:
    - "An appeal for a new slipway has raised £{a} from the public and £{b} from businesses, which together is <more|less> than the £{limit} needed."
    - "Repairs to the hull cost £{a} and to the engines £{b}, together <more|less> than the insurer's payment of £{limit}."
  - relation: age_later
    ranges: {start: 1982..2002, end: 2008..2021, younger: 17..29, older: 32..56}
    templates:
    - "The coxswain, {person}, joined the crew in {start} at the age of {younger} and took command in {end}, aged {older}."
    - "{person}, who was at the wheel, was {younger} on {his} first rescue in {start} and {older} when {he} became coxswain in {end}."
  - relation: a_third
    ranges: {part: 6..14}
    templates:
    - "Women make up exactly a third of the station's {whole} volunteers, {part} of them."
    - "Of the station's {whole} volunteers, {part}, exactly a third, are themselves in the fishing trade."
  - templates:
    - "All {4..8} fishermen were brought ashore unhurt."
    - "\"We were too busy to be frightened,\" said the mechanic, {person2}."
  conclusions:
  - "The medals will be presented in {month}."
  - "The wreck has been marked with a buoy."
