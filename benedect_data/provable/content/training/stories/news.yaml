data_breach:
  introductions:
  - "Hackers broke into the customer database of {name} Outfitters, the retailer disclosed {weekday}."
  - "{name} Outfitters is notifying shoppers that intruders got into its computer systems."
  statements:
  - relation: rounded_figure
    ranges: {exact: 270..9000000}
    templates:
    - "A filing with regulators lists {exact} affected accounts, in line with the company's earlier estimate of about {rough}."
    - "Roughly {rough} email addresses were exposed; the state attorney general was given a count of {exact}."
  - relation: days_across_months
    templates:
    - "The break-in occurred June {start}, but went unnoticed for {days} days, until July {end}."
    - "A warning reached the company on September {start}; it acted on October {end}, after letting {days} days pass."
  - relation: product
    ranges: {n: 120..24000, each: 180..650 by 5}
    templates:
    - "Outside investigators have billed {n} hours at ${each} an hour, costing the company ${total}."
    - "The company is spending ${total} to replace {n} card readers, at ${each} a reader."
  - relation: share_remaining
    ranges: {whole: 80..1400, gone: 0.1..0.6 of whole, pct: by 1}
    templates:
    - "Investigators found {gone} of its {whole} servers unpatched, meaning only {pct}% were up to date."
    - "In a later drill, {gone} of {whole} employees fell for a fake email, while {pct}% did not."
  - relation: rise_or_fall
    ranges: {old: 14.00..88.00, new: 0.85..1.12 of old}
    templates:
    - "Its stock closed at ${new}, <up|down> from ${old} the day before."
    - "Shares <gained|lost> ground on the news, moving from ${old} to ${new}."
  - relation: remainder
    ranges: {start: 60..720, gone: 0.3..0.9 of start}
    templates:
    - "Registers are working again at {gone} of the chain's {start} stores, and {left} are still cash-only."
    - "Technicians have {left} stores left to visit, having been to {gone} out of {start}."
  - templates:
    - "The password to one system had not been changed in {4..12} years."
    - "A spokesperson said the company takes privacy seriously."
  conclusions:
  - "No arrests have been made."
  - "Customers are urged to review their card statements."

recall:
  words: {item: [space heaters, toasters, hair dryers, desk fans]}
  introductions:
  - "Safety notice: {name} Appliances is recalling certain {item} because they can overheat."
  - "{name} Appliances, in cooperation with safety regulators, has announced a voluntary recall of its {item}."
  statements:
  - relation: two_parts
    ranges: {a: 3000..900000 by 10, b: 0.05..0.6 of a}
    templates:
    - "The action covers {a} units sold domestically and {b} sold abroad, or {total} worldwide."
    - "Two models are involved, the white ({a} units) and the black ({b} units), for a combined {total}."
  - relation: chronology
    ranges: {middle: 2014..2021, start: 2..6 before middle, end: 2..4 after middle}
    templates:
    - "The product was made from {start} to {end}; the faulty switch was introduced during that run, in {middle}."
    - "Sales began in {start}, the first complaint followed in {middle}, and production was halted later still, in {end}."
  - relation: percentage
    ranges: {whole: 150..2400, part: 0.02..0.18 of whole}
    templates:
    - "Engineers ran {whole} units to exhaustion and saw scorching in {part}, a failure rate of {pct}%."
    - "The defect appeared in {pct}% of the units tested ({part} of {whole})."
  - relation: surcharge
    ranges: {net: 20..120 by 10, pct: 10..50 by 10}
    templates:
    - "Owners may take ${net} in cash or, with a bonus of {pct}%, ${paid} in store credit."
    - "A voucher for ${paid} is offered, equal to the ${net} list price and {pct}% extra for the inconvenience."
  - relation: hours_across_twelve
    ranges: {start: 6..10, end: 4..9}
    templates:
    - "The hotline is staffed {hours} hours a day, {start} a.m. through {end} p.m."
    - "Agents answer calls from {start} a.m. and stay on for {hours} hours, closing at {end} p.m."
  - relation: hundredfold
    ranges: {small: 110..290 by 5}
    templates:
    - "Affected units have a gray cord measuring {large} meters ({small} cm)."
    - "To identify yours, check for a cord {small} centimeters long, marked \"{large} m\" near the plug."
  - relation: average
    ranges: {n: 6..70, total: 200..4000 of n, each: by 1}
    templates:
    - "Property damage of ${total} has been reported in {n} incidents, or ${each} per incident on average."
    - "The firm has settled {n} damage claims for an average of ${each}, paying ${total} overall."
  - templates:
    - "Allow {3..8} weeks for processing."
    - "No injuries have been reported."
  conclusions:
  - "Consumers should unplug the product immediately."
  - "It is illegal to resell a recalled product."

zoo:
  words: {calf: [Tamu, Bibi, Kesi, Zuri]}
  introductions:
  - "And finally, {town} Zoo has been showing off its baby elephant, {calf}."
  - "Some happier news now: {calf}, the elephant calf born at {town} Zoo, has met her public."
  statements:
  - relation: kilograms_in_pounds
    ranges: {kilograms: 84..135}
    templates:
    - "She came into the world at {kilograms} kilos, and for those who like their babies in pounds, that's about {pounds}."
    - "Her birth weight? A dainty {kilograms} kilograms, or some {pounds} pounds."
  - relation: times_as_many
    ranges: {small: 180..800000, large: 1.5..12 of small}
    templates:
    - "The elephant webcam had {large} viewers last week against its usual {small}, so {times} times the normal audience."
    - "A poll to name her drew {large} votes. That's {times} times the {small} cast for the baby giraffe."
  - relation: over_or_under
    ranges: {limit: 4000..16000, value: 0.75..1.3 of limit}
    templates:
    - "Her first day on show brought {value} people through the gates, <breaking|not quite matching> the zoo's record of {limit}."
    - "The zoo's best day until now was {limit} visitors, and with {value} she <has|has not> topped it."
  - relation: product
    ranges: {n: 5..14, each: 60..140 by 5}
    templates:
    - "Her mother is putting away {n} barrows of hay and greens a week, at {each} kilos a barrow, so {total} kilos."
    - "Well-wishers have sent {total} apples, in {n} crates of {each}."
  - relation: years_between
    ranges: {start: 1968..2004, end: 2011..2020}
    templates:
    - "Births here are rare: the previous two were in {start} and {end}, fully {years} years apart."
    - "Her grandmother lived at the zoo for {years} years, arriving in {start} and dying in {end}."
  - relation: running_balance
    ranges: {start: 600..4800, added: 0.05..0.2 of start, gone: 0.04..0.18 of start}
    templates:
    - "She'll count in the next stocktake. The last one found {end} animals, after {added} arrivals and {gone} departures or deaths from the previous {start}."
    - "Last year the zoo started with {start} animals, welcomed {added}, said goodbye to {gone} and finished with {end}."
  - templates:
    - "She was on her feet within {12..50} minutes."
    - "Keepers say she has not yet worked out what her trunk is for."
  conclusions:
  - "And that's all from us tonight."
  - "Now here's the weather."

heat_wave:
  introductions:
  - "A punishing heat wave kept its grip on {town} on {weekday}, straining the power grid and emptying the streets."
  - "Officials in {town} extended a heat emergency {weekday} as the city sweltered for yet another day."
  statements:
  - relation: over_or_under
    ranges: {limit: 101..112, value: 0.93..1.07 of limit}
    templates:
    - "The airport hit {value} degrees, so the all-time mark of {limit} <has fallen|still stands>."
    - "Forecasters had called for {limit} degrees, and the afternoon high came in <hotter|cooler>, at {value}."
  - relation: days_in_hours
    ranges: {days: 3..12}
    templates:
    - "One library has kept its doors open as a refuge for {hours} consecutive hours, or {days} days."
    - "Tenants of one high-rise have gone {days} days without air conditioning. \"That's {hours} hours, and I've counted,\" one said."
  - relation: percent_change
    ranges: {old: 240..1600, new: 0.8..1.6 of old, pct: by 1}
    templates:
    - "Paramedics ran {new} calls in a day, {pct}% <above|below> their usual {old}."
    - "Ambulance calls <jumped|eased> {pct}% in a day, to {new} from {old}."
  - relation: share_left_after_two
    ranges: {whole: 3000..90000, a: 0.4..0.65 of whole, b: 0.1..0.28 of whole, pct: by 1}
    templates:
    - "An outage cut off {whole} customers; crews restored {a} by noon and {b} more by evening, leaving {pct}% in the dark."
    - "The city still has {pct}% of its {whole} donated water bottles, after giving out {a} downtown and {b} everywhere else."
  - relation: two_products
    ranges: {m: 40..900, a: 15..35, n: 10..200, b: 140..320 by 5}
    templates:
    - "A charity bought {m} fans at ${a} and {n} window units at ${b} for older residents, an outlay of ${total}."
    - "The county rushed through a purchase of ${total}, for {m} cots priced at ${a} and {n} coolers priced at ${b}."
  - relation: hours_across_twelve
    ranges: {start: 9..11, end: 4..8}
    templates:
    - "Outdoor work is barred for {hours} hours each day, between {start} a.m. and {end} p.m."
    - "Public pools will be free from {start} a.m. to {end} p.m., giving families {hours} hours to cool off."
  - templates:
    - "\"It's like opening an oven,\" said {person}, a mail carrier of {5..28} years."
    - "A drawbridge swelled and would not close."
  conclusions:
  - "Relief is not expected before next week."
  - "Residents are asked to check on their neighbors."

museum_theft:
  introductions:
  - "Police are hunting a gang who raided the coin room of the {town} Museum during the night."
  - "Detectives have appealed for witnesses to a burglary that stripped the {town} Museum of rare coins."
  statements:
  - relation: remainder
    ranges: {start: 140..5200, gone: 0.2..0.85 of start}
    templates:
    - "The cabinet held {start} coins; the raiders scooped up {gone} and abandoned {left}."
    - "Curators have just {left} pieces left from a hoard of {start}, the thieves having made off with {gone}."
  - relation: sixtieths
    ranges: {large: 3..9}
    templates:
    - "Cameras show them inside for {large} minutes and {small} seconds, and the alarm was silent for the entire {total} seconds."
    - "From smashed skylight to getaway took {total} seconds, or {large} minutes {small} seconds on the security tape."
  - relation: percent_of
    ranges: {whole: 40000..4000000 by 10000, pct: 2..12}
    templates:
    - "Insurers are offering €{part} for information, having set the reward at {pct}% of the haul's €{whole} value."
    - "The loss is put at €{whole}, of which the museum must bear the first {pct}%, or €{part}, itself."
  - relation: age_later
    ranges: {start: 1958..1979, end: 1996..2018, younger: 11..30}
    templates:
    - "The collector {person} bought {his} first coin in {start}, aged {younger}, and was {older} on giving the lot to the town in {end}."
    - "The coins were the gift of {person}, who dug up the first of them at {younger}, in {start}, and donated them at {older}, in {end}."
  - relation: sum_against_limit
    ranges: {limit: 20000..160000 by 1000, a: by 100, b: by 100}
    templates:
    - "Mending the roof will cost €{a} and replacing the cases €{b}, which jointly is <beyond|within> the museum's €{limit} reserve."
    - "The council has promised €{limit} for security. New locks at €{a} and cameras at €{b} would use <more|less> than that between them."
  - relation: average_of_sum
    ranges: {n: 3..14, a: 6..22 of n, b: 3..12 of n}
    templates:
    - "A team of {n} officers has taken {a} statements from neighbours and {b} from staff, averaging {each} statements per officer."
    - "Each of the {n} detectives has, on average, {each} tips to chase, since {a} have been phoned in and {b} emailed."
  - templates:
    - "A stolen van was found burnt out {4..30} kilometres away."
    - "Experts fear that the gold will be melted down."
  conclusions:
  - "Dealers have been told to be on their guard."
  - "The rest of the museum is open as usual."

seizure:
  introductions:
  - "Customs officers at {town} have intercepted a large shipment of smuggled tobacco, the border agency said in a statement."
  - "The border agency today released details of an operation against tobacco smuggling through {town}."
  statements:
  - relation: product_in_thousands
    ranges: {n: 40..900 by 10, each: 12..45}
    templates:
    - "Behind a false wall were {n} sacks of loose leaf, each of {each} kilograms, amounting to {large} tonnes."
    - "Officers unloaded {large} tonnes of rolling tobacco, packed as {n} cartons weighing {each} kg each."
  - relation: gap
    ranges: {high: 9.00..17.00 by 0.05, low: 0.3..0.6 of high}
    templates:
    - "A smuggled packet sells for €{low} and a legal one for €{high}, so buyers are tempted by a saving of €{gap}."
    - "At €{low} a packet, the gang undercut the shop price of €{high} by €{gap}."
  - relation: share_of_sum
    ranges: {part: 14..240, rest: 4..20 of part}
    templates:
    - "Last year the port's scanner found contraband in {part} lorries and nothing in {rest}, a hit rate of {pct}%."
    - "Searches pay off {pct}% of the time, according to agency figures of {part} with a find and {rest} without."
  - relation: days_between
    templates:
    - "The trailer was put under watch on {start} February and opened on {end} February, when {days} days had passed without anyone claiming it."
    - "A tip received on {start} May led, {days} days later, to the raid of {end} May."
  - relation: ranking
    ranges: {second: 300..1400, first: 1.03..1.9 of second, third: 0.4..0.97 of second}
    templates:
    - "Tobacco heads the port's list of seizures, with {first} cases last year, followed by alcohol with {second} and then fake goods with {third}."
    - "The port made {second} seizures last year, placing it below {town2} ({first}) and above {town3} ({third})."
  - relation: doubling
    ranges: {start: 250..4000 by 250, n: 3..5}
    templates:
    - "A haulier's fine starts at €{start} and doubles with each repeat, so after {n} repeats it is €{end}."
    - "The penalty for carriers, once €{start}, has been doubled {n} times and is now €{end}."
  - templates:
    - "The paperwork described the load as {12..26} pallets of garden ornaments."
    - "Credit for the find goes to a spaniel."
  conclusions:
  - "The goods will be shredded and burned."
  - "Inquiries are continuing in several countries."

broadband:
  introductions:
  - "To the Editor: Your upbeat story on rural internet service does not match life out here in {name} County."
  - "To the Editor: I read that high-speed internet has come to {name} County, and I would like to know where."
  statements:
  - relation: percentage
    ranges: {whole: 900..24000, part: 0.08..0.45 of whole, pct: by 1}
    templates:
    - "We were promised {whole} hookups and have gotten {part}. Where I went to school, {pct} percent was a failing grade."
    - "The company has delivered on {pct} percent of its pledge, connecting {part} homes when it promised {whole}."
  - relation: millions
    ranges: {full: 1400000..74000000}
    templates:
    - "Taxpayers handed over ${full} for this, a sum your reporter breezily rounds to ${millions} million."
    - "The grant you describe as ${millions} million was ${full}, and I would like to see the receipts."
  - relation: fee_and_rate
    ranges: {fee: 100..900 by 25, n: 150..2600 by 10, each: 3..14}
    templates:
    - "I was quoted ${total} to be connected to fiber: ${fee} for the visit, and ${each} a foot for {n} feet of trench."
    - "My neighbor's driveway is {n} feet long, and at ${each} a foot, plus ${fee} for installation, they want ${total} from her."
  - relation: over_or_under
    ranges: {limit: 10..50 by 5, value: 0.3..1.6 of limit by 1}
    templates:
    - "My satellite plan advertises {limit} megabits, and this morning I measured {value}, which is <for once more|as usual less> than I pay for."
    - "The school's line tests at {value} megabits, <above|below> the state minimum of {limit}."
  - relation: two_spells
    ranges: {start: 2004..2012, a: 2..6, b: 2..7}
    templates:
    - "Starting in {start}, we had {a} years of studies and then {b} years of lawsuits, so no shovel touched dirt until {end}."
    - "I joined the waiting list for fiber in {start}. After {a} years they lost it, and {b} years after that, in {end}, they asked me to reapply."
  - relation: two_parts
    ranges: {a: 14..160, b: 0.2..0.9 of a}
    templates:
    - "Last month my service was out for {total} hours, {a} of them blamed on weather and the other {b} on squirrels."
    - "I have logged {a} outages by day and {b} by night, and not one of the {total} earned me a refund."
  - templates:
    - "My granddaughter does her homework in a parking lot {6..19} miles from home."
    - "I am mailing this letter, as it will get there sooner."
  conclusions:
  - "Please send a reporter, but tell them to bring a map. {person}, {town}"
  - "Our commissioners should remember that we vote."

prison:
  introductions:
  - "The state of {town} Prison ought to trouble even those with no sympathy for its inmates."
  - "Ministers would prefer you not to read the watchdog's findings on {town} Prison, which is a good reason to do so."
  statements:
  - relation: gap
    ranges: {high: 700..1700, low: 0.55..0.92 of high}
    templates:
    - "A jail meant for {low} men is holding {high}, which is {gap} too many."
    - "It has {gap} more prisoners than places, with {high} of the former and {low} of the latter."
  - relation: hours_across_twelve
    ranges: {start: 6..8, end: 7..9}
    templates:
    - "Cells are locked at {start} p.m. and stay locked till {end} a.m., and {hours} hours is a long time to share a lavatory."
    - "For {hours} hours every night, from {start} p.m. round to {end} a.m., a single nurse is on duty."
  - relation: one_in_so_many
    ranges: {n: 3..14}
    templates:
    - "One officer in {n} resigned last year, and no employer can shrug off losing {pct}% of its people."
    - "A mere {pct}% leave with a job to go to. That is one man in {n}."
  - relation: average
    ranges: {n: 40..260, total: 900..4200 of n, each: by 1}
    templates:
    - "The bakery course cost £{total} and trained {n} men, so it was axed to save £{each} a head."
    - "Reading classes for {n} men cost £{total}; at £{each} a pupil, it is hard to think of a better bargain."
  - relation: three_quarters
    ranges: {whole: 80..480 by 4}
    templates:
    - "Inspectors looked into {whole} cells and found damp in {part}, precisely three out of four."
    - "Exactly three quarters of repair requests, {part} of the {whole} lodged, went unanswered."
  - relation: rise_or_fall
    ranges: {old: 90..640, new: 0.65..1.5 of old}
    templates:
    - "Assaults, at {new}, are <up on|admittedly down on> the previous year's {old}."
    - "Drug finds have <gone up|at least declined>, from {old} a year to {new}."
  - templates:
    - "The place has had {4..8} governors in a decade."
    - "Almost everyone inside will one day be somebody's neighbour."
  conclusions:
  - "Another review is not what is needed."
  - "A government that wants more prisoners must pay for them."

bike_share:
  introductions:
  - "Love them or trip over them, the orange rental bikes of {town} have just finished their first year."
  - "The city of {town} has put out first-year data on its bike-share program, and we dug through it so you don't have to."
  statements:
  - relation: running_balance
    ranges: {start: 900..4000 by 10, added: 0.1..0.6 of start by 1, gone: 0.03..0.2 of start by 1}
    templates:
    - "The fleet launched at {start} bikes; {gone} were wrecked or stolen, {added} were bought, and {end} are rolling today."
    - "There are now {end} bikes, since the starting lineup of {start} lost {gone} and gained {added}."
  - relation: miles_in_kilometres
    ranges: {miles: 400..6000}
    templates:
    - "The hardest-working bike covered {miles} miles, or around {km} kilometers for our metric friends."
    - "One devoted member pedaled roughly {km} kilometers, which the app shows as {miles} miles."
  - relation: fee_and_rate
    ranges: {fee: 1.25..3.00 by 0.25, n: 8..55, each: 0.10..0.35 by 0.01}
    templates:
    - "It's ${fee} to unlock and ${each} a minute, so our test ride of {n} minutes cost ${total}."
    - "We paid ${total} to cross town: {n} minutes at ${each} a minute, plus the ${fee} unlock fee."
  - relation: within_range
    ranges: {mid: 600..5000, low: 0.2..0.9 of mid, high: 1.1..2 of mid}
    templates:
    - "Daily trips bottomed out at {low} and peaked at {high}, with the average day seeing {mid}."
    - "Marathon day saw {mid} trips, somewhere between the year's worst day ({low}) and its best ({high})."
  - relation: a_third
    ranges: {part: 14..95}
    templates:
    - "Downtown hogs exactly one-third of the docks, with {part} stations out of {whole}."
    - "One station in three runs on solar power, so that's {part} of {whole}."
  - relation: days_between
    templates:
    - "A bike checked out on August {start}, apparently for a vacation, came back on August {end}, {days} days later."
    - "The app crashed on March {start}, and it took {days} days to ship the fix, which arrived March {end}."
  - templates:
    - "Divers have pulled {3..19} of them out of the river."
    - "To nobody's surprise, people ride downhill and take the bus back."
  conclusions:
  - "Electric models are coming in {month}."
  - "Got a bike-share story? Drop us a line."

theatre:
  introductions:
  - "The curtain is to rise again at the {town} Playhouse, whose restoration is finally complete."
  - "The scaffolding is down at the {town} Playhouse, and on {weekday} the press was allowed a look inside."
  statements:
  - relation: three_parts
    ranges: {a: 280..720, b: 0.3..0.7 of a, c: 0.15..0.4 of a}
    templates:
    - "The house now takes {total}, with {a} in the stalls, {b} in the circle and {c} up in the gallery."
    - "Stalls for {a}, a circle for {b} and a balcony for {c} give the box office {total} tickets to sell each night."
  - relation: area
    ranges: {length: 11..22, width: 6..10}
    templates:
    - "The painted safety curtain, {length} metres wide and {width} high, presented restorers with {area} square metres of cherubs."
    - "All {area} square metres of the oblong stage have been relaid, {length} metres from wing to wing and {width} from front to back."
  - relation: years_less_two_breaks
    ranges: {start: 1888..1926, end: 1996..2015, a: 3..9, b: 6..24}
    templates:
    - "Between its first night in {start} and its closure in {end} it staged plays for {years} years, the exceptions being {a} years as a store and {b} as a bingo hall."
    - "It opened in {start} and shut in {end}. Leave out two dark periods in between, of {a} years and {b}, and it entertained the town for {years} years."
  - relation: product_against_limit
    ranges: {n: 120..270, each: 100..400 by 25, limit: 20000..80000 by 1000}
    templates:
    - "A scheme in which {n} patrons gave £{each} each to name a seat <outdid|fell short of> its goal of £{limit}."
    - "The chandelier cost £{limit}, so the {n} gifts of £{each} made towards it were <more than enough|not enough>."
  - relation: rounded_figure
    ranges: {exact: 340..1900000}
    templates:
    - "The foyer mosaic has about {rough} tiles; a volunteer who counted makes it {exact}."
    - "Embroiderers put {exact} stitches into the royal box, though the guidebook is content with \"some {rough}\"."
  - relation: surcharge
    ranges: {net: 14.00..48.00 by 0.50, pct: 4..12 by 2}
    templates:
    - "Tickets carry a restoration levy of {pct}%, which turns £{net} into £{paid}."
    - "The best seats are £{paid}, once a levy of {pct}% for upkeep is put on the face value of £{net}."
  - templates:
    - "Decorators scraped through {7..18} layers of paint."
    - "The resident ghost is said to approve."
  conclusions:
  - "The season opens with a farce."
  - "Tours run every {weekday}."

water_main:
  introductions:
  - "{town} Water apologises to customers for the disruption caused by the burst main in {name} Road."
  - "This is an update from {town} Water for households affected by the burst pipe under {name} Road."
  statements:
  - relation: share_left_after_two
    ranges: {whole: 600..42000, a: 0.4..0.7 of whole, b: 0.1..0.25 of whole, pct: by 1}
    templates:
    - "Supply was lost at {whole} addresses. We reconnected {a} overnight and {b} this morning, and are working on the final {pct}%."
    - "We know {pct}% of the {whole} affected homes are still dry, now that {a} are back on the mains and {b} others are fed by tanker."
  - relation: sum_in_thousands
    ranges: {a: 8000..190000 by 100, b: 0.2..0.8 of a}
    templates:
    - "We have brought in {a} litres by tanker and {b} litres in bottles, which together round to {large} cubic metres."
    - "Our pumps have removed {large} cubic metres of water, rounded: {a} litres from the road and {b} litres from cellars."
  - relation: fee_and_rate
    ranges: {fee: 20..75 by 5, n: 2..9, each: 10..45 by 5}
    templates:
    - "You will be credited £{fee} automatically and a further £{each} for each day without water, so {n} days would mean £{total}."
    - "Compensation is a flat £{fee} plus £{each} a day; someone cut off for {n} days gets £{total}."
  - relation: years_between
    ranges: {start: 1884..1938, end: 1998..2022}
    templates:
    - "The pipe dates from {start} and was already {years} years old at its last inspection, in {end}."
    - "This iron main served {years} years without a leak, from being laid in {start} to its first repair in {end}."
  - relation: rise_or_fall
    ranges: {old: 1.4..3.8, new: 0.6..1.6 of old}
    templates:
    - "Pressure in neighbouring streets has <recovered|slipped> to {new} bar from {old} bar earlier today."
    - "At the top of the hill, pressure was {old} bar at dawn and is now <higher|lower>, at {new} bar."
  - relation: two_parts
    ranges: {a: 12..85, b: 0.2..0.8 of a}
    templates:
    - "We have {total} people on site, {a} of our own and {b} from contractors."
    - "Our {a} engineers have been joined by {b} from a neighbouring company, making a team of {total}."
  - templates:
    - "If your water looks cloudy, run the cold tap for {5..20} minutes."
    - "Please look in on anyone who may need help carrying bottles."
  conclusions:
  - "We will post again as soon as we know more."
  - "Thank you for bearing with us."

census:
  introductions:
  - "New census results paint a picture of a changing {town}."
  - "Who lives in {town} these days? The latest census has some answers."
  statements:
  - relation: percent_change
    ranges: {old: 24000..900000, new: 0.82..1.3 of old}
    templates:
    - "The head count is {new}, compared with {old} a decade ago, for <growth|a decline> of {pct} percent."
    - "Population <expanded|contracted> {pct} percent between counts, starting at {old} and ending at {new}."
  - relation: percentages_of_a_whole
    ranges: {a: 16..29, b: 52..66, c: 10..26}
    templates:
    - "Children are {a} percent of residents, working-age adults {b} percent and seniors {c} percent."
    - "Every resident falls into one of three groups: born abroad ({a} percent), born in the state ({b} percent) or born in another state ({c} percent)."
  - relation: ranking
    ranges: {second: 38000..84000 by 100, first: 1.02..1.6 of second, third: 0.55..0.98 of second}
    templates:
    - "Median income is highest on the north side (${first}), lowest on the south side (${third}) and in between downtown (${second})."
    - "Homeowners, with a median income of ${first}, outearn renters, at ${second}, who outearn retirees, at ${third}."
  - relation: one_in_so_many
    ranges: {n: 4..33}
    templates:
    - "Out of every {n} homes, one sits empty, a vacancy rate of {pct} percent."
    - "Walking is how {pct} percent get to work, or one commuter out of every {n}."
  - relation: times_as_many
    ranges: {small: 60..900, large: 1.5..6 of small}
    templates:
    - "The warehouse district now has {large} residents, {times} times its previous {small}."
    - "Widows outnumber widowers in the old town by {large} to {small}, or {times} to one."
  - relation: days_across_months
    templates:
    - "Census takers knocked on their first door on April {start}, and on their last {days} days later, on May {end}."
    - "Forms went out June {start}, with a deadline of July {end}, giving households {days} days from the mailing."
  - relation: share_remaining
    ranges: {whole: 600..9000, gone: 0.12..0.4 of whole}
    templates:
    - "In one sample of {whole} addresses, {gone} never sent back a form, putting the response rate at {pct} percent."
    - "A follow-up check of {whole} forms found mistakes on {gone} and none on the other {pct} percent."
  - templates:
    - "Residents reported speaking {14..70} languages at home."
    - "\"The averages hide a lot,\" said {person}, a demographer."
  conclusions:
  - "The figures will be used to redraw council districts."
  - "More detailed tables are due in {month}."

film_shoot:
  introductions:
  - "Hollywood has been and gone in {town}, where a costume drama has just finished filming."
  - "The crinolines have been packed away and {town} has its streets back, after playing host to a film crew."
  statements:
  - relation: two_products
    ranges: {m: 60..600, a: 90..140 by 5, n: 4..30, b: 200..450 by 10}
    templates:
    - "For the crowd scene {m} locals were paid £{a} each, and {n} who brought horses were paid £{b} each, a wage bill of £{total}."
    - "Producers paid out £{total} for the disruption, at £{a} to each of {m} households and £{b} to each of {n} shops."
  - relation: days_between
    templates:
    - "The lorries rolled in on {start} September and rolled out on {end} September, {days} nights later."
    - "The leading man took the best room at the inn for {days} nights, from {start} May to the morning of {end} May."
  - relation: thousandfold
    ranges: {small: 2000..60000 by 100}
    templates:
    - "Hiding the tarmac took {large} tonnes of earth, and someone has since had to sweep up all {small} kilograms."
    - "The crew spread {small} kg of paper snow, which is {large} tonnes of winter."
  - relation: majority
    ranges: {whole: 25..140}
    templates:
    - "We asked {whole} traders if they would have the cameras back, and the {part} who said yes were <in the majority|outnumbered by the rest>."
    - "Takings were up at {part} of the {whole} businesses we rang, so <most did well|most saw no gain>."
  - relation: net_of_sales
    ranges: {n: 200..1400, each: 3..7, a: 0.5..1.1 of n, b: 0.15..0.35 of n}
    templates:
    - "The Scouts sold the crew {n} bacon rolls at £{each}, and after laying out £{a} on bacon and £{b} on bread have banked £{net}."
    - "The church made £{net} by parking {n} sightseers' cars at £{each} a time, net of £{a} for stewards and £{b} for signs."
  - relation: share_of_sum
    ranges: {part: 60..400, rest: 1..5 of part, pct: by 1}
    templates:
    - "At the audition for children {part} were picked and {rest} sent home, so {pct}% got lucky."
    - "The director expects to use {pct}% of the shots taken here, keeping {part} and discarding {rest}."
  - relation: running_balance
    ranges: {start: 130..700000, added: 0.2..0.9 of start, gone: 0.02..0.15 of start}
    templates:
    - "The film's fan page began the shoot with {start} followers, attracted {added}, lost {gone} and now has {end}."
    - "A spaniel who strayed into shot has {end} followers online, having had {start} before {added} signed up and {gone} drifted away."
  - templates:
    - "One walk across the square needed {14..41} takes."
    - "The butcher was asked to hide his satellite dish behind a pheasant."
  conclusions:
  - "The film is due in cinemas next {month}."
  - "The tourist office is already planning a trail."

wind_farm:
  introductions:
  - "Explainer: what we know about the wind farm being built off {town}."
  - "A wind farm is going up in the sea off {town}. Here are the key facts."
  statements:
  - relation: product_in_thousands
    ranges: {n: 70..240 by 10, each: 8..18}
    templates:
    - "How big is it? There will be {n} turbines of {each} megawatts, for a capacity of {large} gigawatts."
    - "Its {large} gigawatts will come from {n} identical turbines, rated at {each} megawatts each."
  - relation: two_parts
    ranges: {a: 110..165, b: 80..125}
    templates:
    - "How tall are they? The hub is {a} metres up and a blade reaches {b} metres beyond it, so the tip passes {total} metres above the waves."
    - "The power will travel {total} kilometres to the grid, first {a} under the sea and then {b} over land."
  - relation: percent_of
    ranges: {whole: 400..4800 by 100, pct: 15..65}
    templates:
    - "Who gets the work? Local people are promised {pct}% of the {whole} construction jobs, meaning {part}."
    - "The developer must fill {part} of its {whole} construction jobs locally to meet a quota of {pct}%."
  - relation: simple_interest
    ranges: {principal: 500..20000 by 500, pct: 3..8, years: 4..15}
    templates:
    - "Can residents invest? Yes: lend €{principal} at {pct}% a year, paid out annually, and you receive €{interest} of interest over {years} years."
    - "A community bond pays simple interest of {pct}% a year for {years} years, or €{interest} on a stake of €{principal}."
  - relation: over_or_under
    ranges: {limit: 48..96, value: 0.7..1.35 of limit}
    templates:
    - "Is it good value? Its contract price of €{value} a megawatt-hour is <above|below> last year's market average of €{limit}."
    - "Its power will be <dearer|cheaper> than that from gas, at €{value} a megawatt-hour versus €{limit}."
  - relation: years_between
    ranges: {start: 2027..2032, end: 2050..2068}
    templates:
    - "How long will it last? The operating licence starts in {start} and expires {years} years on, in {end}."
    - "Switch-on is planned for {start} and dismantling for {end}, implying a life of {years} years."
  - templates:
    - "Piling will pause for {6..14} weeks a year while herring spawn."
    - "Fishing groups remain opposed."
  conclusions:
  - "This article will be updated as the project proceeds."
  - "A visitor centre is planned on the quay."

jackpot:
  introductions:
  - "A group of cafeteria workers in {town} stepped forward {weekday} to claim a state lottery prize."
  - "The mystery of the winning lottery ticket sold in {town} is solved: it belongs to an office pool of cafeteria workers."
  statements:
  - relation: product
    ranges: {n: 4..26, each: 900..2400000 by 50}
    templates:
    - "Split {n} ways, the ${total} payout comes to ${each} a person."
    - "Each of the {n} members takes home ${each}, an equal slice of ${total}."
  - relation: twelvefold
    ranges: {large: 4..28}
    templates:
    - "They had played once a month for {large} years, so this was try number {small}."
    - "The pool has bought a ticket every month for {small} months, a streak of {large} years."
  - relation: days_across_months
    templates:
    - "The drawing was held November {start}, but the ticket sat in an apron for {days} days before anyone checked it on December {end}."
    - "They learned of the win on April {start}, and kept it secret until May {end}, an agonizing {days} days."
  - relation: remainder
    ranges: {start: 60000..240000 by 100, gone: 0.3..0.85 of start}
    templates:
    - "One winner, {person}, has paid off ${gone} of the ${start} principal on a home loan, and has ${left} to go."
    - "{person}, who runs the pool, still owes ${left} on {his} house, having borrowed ${start} and repaid ${gone} of the principal."
  - relation: sum_against_limit
    ranges: {limit: 300..2000 by 50, a: by 1, b: by 1}
    templates:
    - "Their previous two wins, of ${a} and ${b}, totaled <more|less> than the ${limit} they spent on their last holiday party."
    - "They allowed themselves ${limit} to celebrate, and with ${a} for dinner and ${b} for a limousine they went <over|under>."
  - relation: share_of_sum
    ranges: {part: 120..900, rest: 1.8..3.5 of part, pct: by 1}
    templates:
    - "Last year the lottery sent ${part} million of its revenue to schools and spent the other ${rest} million on prizes and costs, so education got {pct}%."
    - "Schools receive {pct}% of lottery revenue, most recently ${part} million, while ${rest} million went to everything else."
  - templates:
    - "All of them were back at work by {5..7} the next morning."
    - "The numbers were picked from a soup can label."
  conclusions:
  - "Lunch will be served as usual."
  - "They plan to keep playing."
