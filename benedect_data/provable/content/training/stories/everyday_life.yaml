hens:
  introductions:
  - "Time for another dispatch from the hen run at the bottom of our garden in {town}."
  - "Readers keep asking whether backyard hens are worth the bother, so here is what keeping ours has been like."
  statements:
  - relation: twelvefold
    ranges: {large: 3..48}
    templates:
    - "The neighbours have had {large} dozen eggs off us so far, and I doubt they paid for one of the {small}."
    - "My tally of eggs given away has reached {small}, which comes out at a tidy {large} dozen."
  - relation: within_range
    ranges: {mid: 48..70, low: 0.8..0.96 of mid, high: 1.04..1.2 of mid}
    templates:
    - "I put last week's eggs on the kitchen scales: lightest {low} g, heaviest {high} g, average {mid} g."
    - "Our average egg this spring weighed {mid} grams, the tiniest being {low} grams and the whopper {high}."
  - relation: three_parts
    ranges: {a: 120..640, b: 0.2..0.7 of a, c: 0.04..0.1 of a}
    templates:
    - "Setting up meant buying just three things, a coop (£{a}), fencing (£{b}) and a feeder (£{c}), so we were £{total} down before the first egg."
    - "Fox-proofing swallowed £{total}. Wire accounted for £{a} of that, posts for £{b} and a stout bolt for the last £{c}."
  - relation: area
    ranges: {length: 7..22, width: 3..6}
    templates:
    - "The girls have {area} square metres to scratch in, a plain oblong with sides of {length} and {width} metres."
    - "We fenced off a rectangle {width} metres deep and {length} across, and all {area} square metres of it are now bare earth."
  - relation: days_across_months
    templates:
    - "One of them stopped laying on {start} September and kept us waiting {days} days for her next egg, which turned up on {end} October."
    - "I ordered a new perch on {start} April; come {end} May, {days} days on, a van finally brought it."
  - relation: share_remaining
    ranges: {whole: 24..90, gone: 0.1..0.45 of whole, pct: by 1}
    templates:
    - "A friend borrowed our incubator for {whole} eggs, and as all but {gone} hatched she can claim a success rate of {pct}%."
    - "They once got in among my {whole} lettuces and finished off {gone}, so only {pct}% of the crop survived."
  - templates:
    - "The boss of the flock is a speckled bully who is now {3..7} years old."
    - "Nobody warns you how much time you will spend simply standing there, watching them."
  conclusions:
  - "Next time: red mite, and why I no longer sleep."
  - "Would I do it again? In a heartbeat."

yard_sale:
  introductions:
  - "Our block in {town} held its big yard sale last weekend, and I promised everybody a recap."
  - "Well, neighbors, the {name} Street yard sale is behind us, and here's how it went."
  statements:
  - relation: hours_across_twelve
    ranges: {start: 6..10, end: 2..6}
    templates:
    - "I was on my feet {hours} hours straight, having started at {start} a.m. and first sat down at {end} p.m."
    - "Our first customer showed at {start} a.m. and our last at {end} p.m., a good {hours} hours apart."
  - relation: two_products
    ranges: {m: 14..160, a: 2..4, n: 8..70, b: 5..9}
    templates:
    - "The book table moved {m} paperbacks at ${a} apiece plus {n} hardcovers at ${b} apiece, for a haul of ${total}."
    - "Clothes brought in ${total}, all of it from ${a} shirts (we sold {m}) and ${b} jackets (we sold {n})."
  - relation: net_of_sales
    ranges: {n: 40..220, each: 2..5, a: 0.3..0.9 of n, b: 6..25}
    templates:
    - "The kids poured {n} lemonades at ${each} a cup; once they had paid me back ${a} for lemons and ${b} for sugar, they got to keep ${net}."
    - "The grill cleared ${net}. That's {n} hot dogs at ${each} a pop, minus ${a} for groceries and ${b} for charcoal."
  - relation: three_quarters
    ranges: {whole: 24..240 by 4}
    templates:
    - "{given} hauled out {whole} old records and unloaded exactly three-quarters of them, {part}, on a single collector."
    - "One dealer took {part} of {given}'s {whole} comic books, which is three-fourths on the nose."
  - relation: over_or_under
    ranges: {limit: 40..400 by 5, value: 0.6..1.4 of limit by 1}
    templates:
    - "I'd told myself I wanted ${limit} for the canoe, and I did <better|worse> than that: it went for ${value}."
    - "Grandpa's workbench fetched ${value}, so we came out <ahead of|behind> the ${limit} he predicted."
  - relation: rounded_figure
    ranges: {exact: 130..2600000}
    templates:
    - "Somebody filmed our cat asleep in the bargain bin, and the counter under the video says {exact} plays. Call it roughly {rough}."
    - "I've been telling people that about {rough} strangers saw our post of the ugliest lamp, and I just checked: {exact}."
  - templates:
    - "If you left {2..6} folding chairs on my lawn, please come get them."
    - "Whoever bought the waffle iron, I found the cord."
  conclusions:
  - "Leftovers go to the thrift store on {weekday}."
  - "Same time next year, folks."

aquarium:
  words: {fish: [guppies, platies, mollies]}
  introductions:
  - "Hello all, long-time lurker here, hoping for advice on my freshwater aquariums."
  - "First post on this forum, so apologies if my fish tank troubles have been covered before."
  statements:
  - relation: hundredfold
    ranges: {small: 105..245 by 5}
    templates:
    - "The main tank is {small} cm from end to end, so it takes up {large} m of the living room wall."
    - "My biggest tank was sold as {large} m long, and the tape measure agrees at {small} cm."
  - relation: running_balance
    ranges: {start: 22..95, added: 0.2..0.6 of start, gone: 0.1..0.4 of start}
    templates:
    - "I began the year with {start} {fish}, gained {added} babies and lost or rehomed {gone} fish, so the head count today is {end}."
    - "I'm now at {end} shrimp: the original {start}, plus {added} from a friend, minus {gone} that didn't make it."
  - relation: percent_of
    ranges: {whole: 120..600 by 20, pct: 10..50 by 5}
    templates:
    - "Every Sunday I swap {pct}% of the water, which on a system holding {whole} litres means lugging {part} litres."
    - "A water change for me is {part} litres out of {whole}, so {pct}%."
  - relation: doubling
    ranges: {start: 3..24, n: 3..6}
    templates:
    - "The snails double every month, I swear: I counted {start}, and after {n} months of doubling I counted {end}."
    - "Duckweed is the other menace. It has doubled {n} times over, turning {start} little plants into {end}."
  - relation: rise_or_fall
    ranges: {old: 12..60, new: 0.5..1.7 of old}
    templates:
    - "Nitrate tested at {old} ppm before I changed the filter and has <climbed|dropped> to {new} ppm since."
    - "Today's nitrate reading, {new} ppm, is <higher|lower> than the {old} ppm I got last time."
  - relation: days_between
    templates:
    - "I dosed for white spot on {start} March and repeated it on {end} March, leaving {days} days between doses."
    - "The new catfish went into quarantine on {start} May and came out after {days} days, on the evening of {end} May."
  - templates:
    - "The lights are on a timer, {6..10} hours a day."
    - "The glass keeps going green however often I scrape it."
  conclusions:
  - "Am I doing something obviously daft?"
  - "Thanks in advance, and photos to follow."

lost_luggage:
  introductions:
  - "Dear Customer Relations, I am writing about the suitcase that your airline mislaid on my flight to {town}."
  - "Dear Sir or Madam, this letter concerns my checked bag, which failed to arrive with me at {town} airport."
  statements:
  - relation: kilograms_in_pounds
    ranges: {kilograms: 12..31}
    templates:
    - "The case is dark green and weighed {kilograms} kg at check-in, or about {pounds} lb if your system prefers."
    - "Your form asks for its weight in pounds, which is roughly {pounds}; the tag says {kilograms} kilograms."
  - relation: days_between
    templates:
    - "I reported the loss on {start} June and heard nothing for {days} days, your first reply being dated {end} June."
    - "Your acknowledgement of {end} October came fully {days} days after my report of {start} October."
  - relation: four_parts
    ranges: {a: 60..290, b: 0.4..0.9 of a, c: 0.15..0.4 of a, d: 0.08..0.2 of a}
    templates:
    - "I enclose four receipts, for clothing (€{a}), shoes (€{b}), toiletries (€{c}) and a charger (€{d}), and ask you to refund their sum of €{total}."
    - "My claim for emergency purchases is €{total} and breaks down as follows: jacket, €{a}; trousers, €{b}; shirts, €{c}; razor, €{d}."
  - relation: sum_against_limit
    ranges: {limit: 600..1800 by 50, a: by 5, b: by 5}
    templates:
    - "Inside were a camera worth €{a} and a lens worth €{b}, so those two items alone <exceed|stay within> the €{limit} ceiling in your terms."
    - "You cap valuables at €{limit}. Mine, a watch at €{a} and a ring at €{b}, are jointly <over|under> the cap."
  - relation: average
    ranges: {n: 4..16, total: 14..55 of n}
    templates:
    - "My phone shows {n} calls to your helpline lasting {total} minutes between them, so the average call took {each} minutes of my life."
    - "I have been kept on hold an average of {each} minutes per call; across {n} calls, that is {total} minutes."
  - relation: surcharge
    ranges: {net: 20..90 by 5, pct: 10..60 by 10}
    templates:
    - "To add insult, the usual bag fee of €{net} was raised by {pct}% because I paid at the desk, so I was charged €{paid} to have it lost."
    - "I paid €{paid} to check the bag, your base fee of €{net} having attracted a peak supplement of {pct}%."
  - templates:
    - "I have flown with you for {5..25} years without once complaining."
    - "Your tracking page continues to tell me that my journey matters to you."
  conclusions:
  - "I look forward to a prompt reply. Yours faithfully, {person}."
  - "Failing a proper answer, I shall take the matter to the ombudsman."

homeowners:
  introductions:
  - "Minutes of the {name} Court Homeowners Association, which met {weekday} evening in the clubhouse."
  - "The {name} Court Homeowners Association was called to order by its president, {person}, and took up the following business."
  statements:
  - relation: majority
    ranges: {whole: 35..240}
    templates:
    - "Paint colors: the motion needed more than half of the {whole} ballots returned, drew {part}, and therefore <carried|failed>."
    - "A proposal to allow sheds <won|did not win> a majority, with yes marked on {part} of the {whole} ballots."
  - relation: fee_and_rate
    ranges: {fee: 75..400 by 25, n: 4..38, each: 45..190 by 5}
    templates:
    - "Trees: the arborist quotes ${fee} to bring the truck plus ${each} per tree, making ${total} for our {n} maples."
    - "Members approved ${total} for gutter cleaning, being {n} buildings at ${each} per building and a one-time setup charge of ${fee}."
  - relation: remainder
    ranges: {start: 4000..190000, gone: 0.1..0.7 of start}
    templates:
    - "Paving: ${start} was set aside and ${gone} has been paid out, so the treasurer shows ${left} unspent."
    - "The roof fund is down to ${left} after a single withdrawal of ${gone} from its balance of ${start}."
  - relation: a_third
    ranges: {part: 12..70}
    templates:
    - "Parking: one space in three is to be marked for guests, meaning {part} of the lot's {whole}."
    - "The secretary noted that {part} porch lights are out, precisely one-third of the {whole} we maintain."
  - relation: two_spells
    ranges: {start: 1978..1999, a: 6..14, b: 4..11}
    templates:
    - "The pool's first pump, installed in {start}, ran {a} years, and its immediate replacement ran {b} more before dying in {end}."
    - "For the record, the first management firm served {a} years beginning in {start}, and the second took over for the next {b}, until {end}."
  - relation: days_in_hours
    ranges: {days: 2..14}
    templates:
    - "Owners were reminded that a trailer may sit at the curb for {hours} hours, in other words {days} days, and no longer."
    - "The resealed tennis court must cure for {days} full days ({hours} hours) before anyone walks on it."
  - templates:
    - "Discussion of the geese was tabled after {15..50} minutes."
    - "The previous minutes were approved as read."
  conclusions:
  - "There being no further business, the meeting adjourned."
  - "The board meets again in {month}."

choir:
  introductions:
  - "Dear singers, here is the latest news from the committee of the {town} Community Choir."
  - "Welcome to this term's newsletter for everyone who sings with the {town} Community Choir."
  statements:
  - relation: four_parts
    ranges: {a: 18..48, b: 0.6..1.2 of a, c: 0.2..0.5 of a, d: 0.3..0.6 of a}
    templates:
    - "Between our {a} sopranos, {b} altos, {c} tenors and {d} basses, we are now {total} strong."
    - "The register lists {total} voices. By section, that is sopranos {a}, altos {b}, tenors {c} and basses {d}."
  - relation: sixtieths
    ranges: {large: 3..9}
    templates:
    - "Our new anthem lasts {large} minutes {small} seconds, and the conductor wants you watching for every one of those {total} seconds."
    - "The practice track shows as {total} seconds on some phones, but it is the same {large} minutes and {small} seconds of music."
  - relation: product_against_limit
    ranges: {n: 9..24, each: 10..18, limit: 130..330 by 5}
    templates:
    - "For the concert the church can give us {n} rows of {each} chairs, which is <more than enough|too few> for the {limit} guests who have booked."
    - "We need {limit} programmes, and the printer's {n} bundles of {each} will leave us <with some over|short>."
  - relation: net_of_sales
    ranges: {n: 90..600, each: 2..6, a: 0.3..0.8 of n by 5, b: 0.08..0.2 of n}
    templates:
    - "Thank you for buying {n} raffle tickets at £{each}: take off £{a} for the hamper and £{b} for printing, and we are £{net} better off."
    - "Our Christmas cards made a profit of £{net}, as {n} packs went at £{each} and we spent nothing beyond £{a} on card and £{b} on envelopes."
  - relation: years_less_two_breaks
    ranges: {start: 1974..1994, end: 2016..2025, a: 2..7, b: 2..5}
    templates:
    - "Flowers went to {person}, our accompanist from {start} to {end}. Take away {a} years abroad and, later, {b} off with a bad wrist, and {he} played for us for {years} years."
    - "{person} clocked up {years} years of singing with us between joining in {start} and leaving in {end}, having sat out only twice, once for {a} years and once for {b}."
  - relation: share_of_sum
    ranges: {part: 22..44, rest: 6..24, pct: by 1}
    templates:
    - "Asked to pick a colour for our scarves, {part} of you said blue and {rest} said red, giving blue {pct}% of the answers."
    - "Our poll on an earlier start got {part} ayes and {rest} noes, so the ayes have it with {pct}%."
  - templates:
    - "Please bring a pencil, and try to be seated {5..15} minutes early."
    - "The tea rota is looking thin again."
  conclusions:
  - "See you all on {weekday}."
  - "Keep humming!"

freezer:
  introductions:
  - "Thank you for choosing the {name} upright freezer. Please read this leaflet before plugging it in."
  - "This guide will help you get the best from your new {name} freezer."
  statements:
  - relation: two_parts
    ranges: {a: 110..290, b: 0.1..0.4 of a}
    templates:
    - "Its capacity of {total} litres is divided between the drawers ({a} litres) and the top shelf ({b} litres)."
    - "Add the {b}-litre quick-freeze tray to the {a}-litre main compartment and you have {total} litres to fill."
  - relation: days_in_hours
    ranges: {days: 2..9}
    templates:
    - "Holiday mode switches itself off after {days} days, which the display counts down as {hours} hours."
    - "The temperature log covers the past {hours} hours, so you can look back {days} days."
  - relation: percent_change
    ranges: {old: 210..380, new: 0.6..0.95 of old, pct: by 1}
    templates:
    - "Yearly electricity use is {new} kWh, against {old} kWh for the model it replaces, so it draws {pct}% <more|less>."
    - "We have <raised|trimmed> annual consumption by {pct}%: the previous design used {old} kWh and this one uses {new} kWh."
  - relation: ranking
    ranges: {second: 34..44, first: 2..7 after second, third: 2..7 before second}
    templates:
    - "From loudest to quietest, the settings are Boost ({first} dB), Normal ({second} dB) and Night ({third} dB)."
    - "At {second} dB, Normal mode is quieter than Boost, at {first} dB, though louder than Night, at {third} dB."
  - relation: times_as_many
    ranges: {small: 18..40, large: 1.4..3.5 of small}
    templates:
    - "The walls hold {large} mm of insulation, making them {times} times as thick as the {small} mm walls of our camping model."
    - "Between them the shelves will bear {large} kg of food, or {times} times the {small} kg that our compact model can take."
  - relation: hours_across_twelve
    ranges: {start: 8..11, end: 4..8}
    templates:
    - "To use cheap overnight power, set Boost to come on at {start} p.m. and run for {hours} hours, so that it stops at {end} a.m."
    - "The panel dims from {start} p.m. through to {end} a.m.; during those {hours} hours, touch any key to wake it."
  - templates:
    - "Leave a gap of {5..12} cm behind the cabinet so that air can circulate."
    - "Never use a knife to remove ice."
  conclusions:
  - "Keep your receipt, as you will need it for any warranty claim."
  - "Spare parts can be ordered from your retailer."

photos:
  introductions:
  - "I finally sat down to organize our digital clutter, starting with the photos scattered over every device in the house."
  - "After a scare with a dying laptop, I decided this was the year to sort out and back up our pictures and files."
  statements:
  - relation: rounded_figure
    ranges: {exact: 210..3800000}
    templates:
    - "The cleanup tool found {exact} temporary files on the desktop computer. Yes, around {rough} pieces of pure junk."
    - "One forgotten drive held some {rough} files; the scan put it at precisely {exact}."
  - relation: share_left_after_two
    ranges: {whole: 300..48000, a: 0.1..0.4 of whole, b: 0.05..0.25 of whole, pct: by 1}
    templates:
    - "My phone had {whole} pictures on it. I deleted {a} duplicates, then {b} blurry shots, and kept the rest, or {pct}%."
    - "Only {pct}% of our {whole} vacation shots made the cut, since I tossed {a} on the first pass and {b} on the second."
  - relation: product_in_thousands
    ranges: {n: 20..480 by 10, each: 20..90 by 2}
    templates:
    - "Scanning {n} slides at {each} megabytes per slide ate up {large} gigabytes, counting a thousand megabytes to the gigabyte."
    - "The negatives need {large} gigabytes (of a thousand megabytes each), because there are {n} of them and every scan is {each} megabytes."
  - relation: chronology
    ranges: {middle: 2005..2016, start: 2..6 before middle, end: 2..7 after middle}
    templates:
    - "I can date everything by camera: we got our first in {start}, our second in {middle} and our third in {end}."
    - "The albums run in order, from the oldest ({start}) through the middle one ({middle}) to the newest ({end})."
  - relation: fee_and_rate
    ranges: {fee: 10..45, n: 4..40, each: 8..24}
    templates:
    - "A shop converted our {n} videotapes for ${each} a tape, and with ${fee} for shipping I paid ${total}."
    - "Photo books for the relatives ran ${total}, figuring ${each} a copy for {n} copies and a flat ${fee} for layout."
  - relation: age_later
    ranges: {start: 1988..2004, end: 2012..2024, younger: 4..16}
    templates:
    - "My favorite find is a pair of birthday portraits of my cousin, turning {younger} in {start} and turning {older} in {end}."
    - "There's my brother blowing out {younger} candles in {start}, and there he is again in {end}, one candle per year as always, facing {older}."
  - relation: running_balance
    ranges: {start: 120..600000, added: 0.05..0.3 of start, gone: 0.3..0.8 of start}
    templates:
    - "Email got the same treatment: I had {start} messages, deleted {gone} while {added} new ones arrived, and ended up with {end}."
    - "My documents folder went from {start} files to {end}, as I moved {added} in and threw {gone} out."
  - templates:
    - "I also own {14..60} nearly identical pictures of the same sunset."
    - "Half the folders were named some version of \"new folder.\""
  conclusions:
  - "Learn from me and label things as you go."
  - "Next up is the drawer full of cables."

newborn:
  words: {baby: [Matilda, Poppy, Iris, Noor, Elsie], sexes: [women]}
  introductions:
  - "Dear Auntie {given}, forgive the long silence, but baby {baby} has been keeping us busy."
  - "Dear {given}, you asked for news of little {baby}, and she is asleep at last, so here it is."
  statements:
  - relation: thousandfold
    ranges: {small: 2600..4600 by 10}
    templates:
    - "The midwife wrote her birth weight down as {small} grams, so you can tell everyone {large} kilos."
    - "She arrived weighing {large} kg, or {small} g as it says on her wristband."
  - relation: hours_across_twelve
    ranges: {start: 7..11, end: 2..7}
    templates:
    - "Last night she dropped off at {start} in the evening and did not stir before {end} in the morning, which is {hours} whole hours!"
    - "Her record sleep is {hours} hours: down at {start} p.m., up at {end} a.m."
  - relation: product
    ranges: {n: 3..14, each: 22..72 by 2}
    templates:
    - "My colleagues clubbed together for {n} packs of nappies, {each} to a pack, so there are {total} stacked in the hall."
    - "We have got through {total} wipes already, that being {n} full packets of {each}."
  - relation: gap
    ranges: {high: 320..980 by 5, low: 0.15..0.6 of high}
    templates:
    - "The pram would have been £{high} new, but we found one for £{low} and feel very smug about the £{gap} saved."
    - "We saved £{gap} on the cot by paying a neighbour £{low} rather than the shop £{high}."
  - relation: majority
    ranges: {whole: 15..61}
    templates:
    - "She has been given {whole} outfits, and <most|fewer than half> of them ({part}) are yellow."
    - "We have {whole} thank-you cards to write and have managed {part}, so we are <past|not yet at> the halfway mark."
  - relation: a_third
    ranges: {part: 4..12}
    templates:
    - "There are {whole} babies in our clinic group, and {part} of them, one in three exactly, share her birth month."
    - "Her socks vanish so fast that just {part} of the original {whole} remain, a third to the very sock."
  - templates:
    - "She has your chin, and a stare that can last {2..9} minutes."
    - "The cat has not forgiven us."
  conclusions:
  - "Do come and stay as soon as you can. Much love from us all."
  - "There she goes again, so I must stop."

campsite:
  introductions:
  - "We have just come back from Camping {name}, beside the River {river}, and this is our honest review."
  - "Four stars from us for Camping {name}, where we took the tent and the children this year."
  statements:
  - relation: days_across_months
    ranges: {start: 18..28, end: 2..14}
    templates:
    - "We checked in on {start} June and out on {end} July, so this is based on {days} nights."
    - "Ours was a stay of {days} nights, arriving {start} April and leaving {end} May."
  - relation: area
    ranges: {length: 10..18, width: 6..9}
    templates:
    - "Pitches are hedged rectangles, {length} m one way and {width} m the other, and {area} square metres was plenty for us."
    - "Our oblong plot really was the advertised {area} square metres; I paced out {length} metres by {width}."
  - relation: miles_in_kilometres
    ranges: {miles: 6..48}
    templates:
    - "Stock up first, as the big supermarket is {miles} miles off (about {km} km, for local readers)."
    - "Our longest outing on the hire bikes was {miles} miles, which is roughly {km} in kilometres."
  - relation: surcharge
    ranges: {net: 40..180 by 10, pct: 5..30 by 5}
    templates:
    - "Watch the small print on canoe hire, where €{net} becomes €{paid} once {pct}% is added for insurance."
    - "Dinner at the site restaurant was €{paid}, because they put {pct}% for service on top of our €{net}."
  - relation: remainder
    ranges: {start: 14..48, gone: 0.1..0.5 of start}
    templates:
    - "With {gone} of the {start} showers out of order, everyone queued for the {left} that worked."
    - "The site owns {start} bikes, but {gone} had flat tyres, so there were just {left} to go round."
  - relation: within_range
    ranges: {mid: 19..30, low: 2..5 before mid, high: 2..5 after mid}
    templates:
    - "The pool never got colder than {low} degrees or warmer than {high} while we were there, and was {mid} on our last day."
    - "It was {mid} degrees in the pool when we first jumped in, and over the whole stay it kept between {low} and {high}."
  - templates:
    - "The bread van calls daily and sells out within {10..40} minutes."
    - "Bring earplugs, because the frogs do not observe quiet hours."
  conclusions:
  - "We would happily go back."
  - "Ask for a spot away from the bins."

learner_driver:
  introductions:
  - "I got my driver's license this year, embarrassingly late in life, and a few of you wanted the details."
  - "It's official: the state now trusts me to drive. Here's what it took to get my license as an adult."
  statements:
  - relation: fee_and_rate
    ranges: {fee: 30..150 by 5, n: 6..42, each: 45..95}
    templates:
    - "Driving school was ${fee} to enroll and ${each} a lesson, and since I needed {n} lessons, it set me back ${total}."
    - "My instructor got ${total} out of me: {n} sessions, ${each} per session, and ${fee} for the use of her car on test day."
  - relation: percentage
    ranges: {whole: 30..80 by 5, part: 0.8..0.98 of whole by 1, pct: by 1}
    templates:
    - "The written exam had {whole} questions, and my {part} right answers earned me {pct}%."
    - "I scored {pct}% on the written part by getting {part} right out of {whole}."
  - relation: two_parts
    ranges: {a: 32..120, b: 0.15..0.5 of a}
    templates:
    - "My practice log shows {a} hours by daylight and {b} after dark, for {total} behind the wheel."
    - "My saintly roommate rode along for {total} hours, {b} of them at night and {a} in the daytime."
  - relation: sixtieths
    ranges: {large: 2..4}
    templates:
    - "The line at the licensing office took {large} hours {small} minutes, and I felt each of those {total} minutes."
    - "I sat in the waiting room for {total} minutes. Put another way, {large} hours and {small} minutes."
  - relation: ranking
    ranges: {second: 900..2600, first: 1.02..1.5 of second, third: 0.6..0.98 of second}
    templates:
    - "I got three insurance quotes: the priciest was ${first} a year, the middle one ${second} and the cheapest ${third}."
    - "Insurance shopping paid off, with each quote lower than the last: ${first}, then ${second}, then ${third}."
  - relation: years_between
    ranges: {start: 1994..2014, end: 2019..2025}
    templates:
    - "I quit after one terrifying lesson in {start} and let {years} years go by before trying again in {end}."
    - "My first learner's permit is dated {start} and my second {end}, so you could say I took {years} years to think it over."
  - relation: gap
    ranges: {high: 24000..160000, low: 0.6..0.95 of high}
    templates:
    - "I practiced in a borrowed hatchback whose owner got it at {low} miles and had added {gap} by the day I took the wheel, when it showed {high}."
    - "The used car I have my eye on shows {high} miles, which is {gap} more than its twin on the lot, at {low}."
  - templates:
    - "I flattened {3..14} cones learning to parallel park."
    - "The examiner sighed only once, which I'm told is high praise."
  conclusions:
  - "If I can do it, so can you."
  - "Merging still scares me."

jigsaws:
  introductions:
  - "The {town} Jigsaw Circle, which meets above the chemist's, has had a busy year."
  - "Here is the annual round-up from the {town} Jigsaw Circle, for those who could not get to our meetings."
  statements:
  - relation: product
    ranges: {n: 18..90, each: 24..120}
    templates:
    - "Our centrepiece was a harbour scene cut into {n} rows of {each} pieces, and not one of the {total} went missing."
    - "The map of the world has {total} pieces, laid out {each} across and {n} down."
  - relation: running_balance
    ranges: {start: 80..900, added: 0.1..0.4 of start, gone: 0.03..0.2 of start}
    templates:
    - "The lending shelf opened the year on {start} boxes, took in {added}, shed {gone} and closed on {end}."
    - "Donations of {added} puzzles and the disposal of {gone} tatty ones have changed our stock from {start} to {end}."
  - relation: one_in_so_many
    ranges: {n: 4..40}
    templates:
    - "We reckon that one second-hand box in {n} is a piece short, so the risk of heartbreak is {pct}%."
    - "Loans come back late {pct}% of the time, which is to say once in {n}."
  - relation: ranking
    ranges: {second: 48..140, first: 1.03..1.4 of second, third: 0.7..0.97 of second}
    templates:
    - "In the speed contest the winners needed {third} minutes, the runners-up {second} and the pair in third place {first}."
    - "{given} was quickest in the solo race, on {third} minutes, ahead of {given2} on {second}, who in turn beat {given3} on {first}."
  - relation: times_as_many
    ranges: {small: 150..600000, large: 1.3..8 of small}
    templates:
    - "Our time-lapse of a finished puzzle being dropped has {large} likes. The one of it being built has {small}, so disaster is {times} times as popular."
    - "Online, {small} people liked our tips on sorting edges, and {times} times that number, {large}, liked a picture of a dog eating a piece."
  - relation: days_between
    templates:
    - "The all-white puzzle was tipped out on {start} February and defied us until {end} February, when it gave in after {days} days."
    - "It was {days} days from losing a corner piece, on {start} November, to finding it in a turn-up, on {end} November."
  - relation: remainder
    ranges: {start: 2000..42000 by 1000, gone: 0.2..0.9 of start by 1}
    templates:
    - "On the giant puzzle in the back room we have placed {gone} of the {start} pieces, so a mere {left} remain."
    - "Our long-term project still has {left} pieces loose, with {gone} fitted out of {start}."
  - templates:
    - "Members are asked to keep mugs at least {20..50} cm from the table."
    - "Looking at the lid remains a matter of conscience."
  conclusions:
  - "Newcomers are always welcome."
  - "Subscriptions fall due in {month}."

snow:
  introductions:
  - "Greetings from {town}, where we have spent the whole winter shoveling."
  - "You wanted to know how our first winter up here in {town} went. In a word: snow."
  statements:
  - relation: twelvefold
    ranges: {large: 2..9 by 0.5 trim}
    templates:
    - "The drift against the garage topped out at {small} inches, and {large} feet of snow is a lot to look at over breakfast."
    - "The plow left a bank {large} feet high by the mailbox. The kids prefer to say {small} inches."
  - relation: average_of_sum
    ranges: {n: 6..24, a: 20..70 of n, b: 8..30 of n}
    templates:
    - "Over {n} storms I logged {a} minutes clearing the driveway and {b} clearing the walk, so each storm cost me {each} minutes on average."
    - "Digging out averaged {each} minutes a storm, if you add my {a} minutes to {given}'s {b} and spread them across all {n} storms."
  - relation: sum_against_limit
    ranges: {limit: 400..2400 by 50, a: by 1, b: by 1}
    templates:
    - "We budgeted ${limit} for winter gear, then spent ${a} on a snowblower and ${b} on tires, which put us <over|under> budget."
    - "Firewood (${a}) plus propane (${b}) added up to <more|less> than the ${limit} I had guessed for the two."
  - relation: gap
    ranges: {high: 34..58, low: 3..26}
    templates:
    - "One day the thermometer slid from {high} degrees at noon to {low} by bedtime, a plunge of {gap} degrees."
    - "We once had a swing of {gap} degrees in a day, with a low of {low} and a high of {high}."
  - relation: share_of_sum
    ranges: {part: 4..22, rest: 40..75, pct: by 1}
    templates:
    - "The school bus was late on {part} mornings and on time the other {rest}, so that's late {pct}% of the time."
    - "I worked from home {pct}% of my workdays: {part} at the kitchen table versus {rest} at the office."
  - relation: days_across_months
    templates:
    - "Our garden gnome disappeared under the snow on November {start}, and we next saw his hat on December {end}, after {days} days."
    - "I ordered a roof rake on November {start}, waited {days} days, and got it on December {end}."
  - templates:
    - "We are down {3..9} mittens, no two from the same pair."
    - "The locals keep telling us this was a mild one."
  conclusions:
  - "Come visit, but maybe wait for July."
  - "Send sunshine."

leaving_speech:
  introductions:
  - "Friends, we are here to see off {person}, who is retiring from our post room, and I have been told to keep it short."
  - "Could I have a bit of hush, please, for a few words about {person}, who locks up our post room for the last time today?"
  statements:
  - relation: age_later
    ranges: {start: 1980..1996, end: 2004..2020, younger: 18..30}
    templates:
    - "{given} walked in here in {start} as a shy {younger}-year-old, and was a far from shy {older} when we put {him} in charge in {end}."
    - "The staff pass from {start} shows {given} aged {younger}; the one from {end} shows {him} at {older}, in the same cardigan."
  - relation: millions
    ranges: {full: 1200000..9800000}
    templates:
    - "The franking machine says {he} has put {full} letters through it, and I think we may call that {millions} million."
    - "We say {he} has handled {millions} million envelopes, though {he} will tell you it is {full}."
  - relation: product
    ranges: {n: 180..235, each: 3..9}
    templates:
    - "At {each} cups of tea a day over {n} working days, {he} drank {total} cups last year alone."
    - "Last year {he} did {total} rounds of the building, {each} on every one of {his} {n} days at work."
  - relation: two_parts
    ranges: {a: 120..1900, b: 0.2..0.9 of a}
    templates:
    - "The whip-round raised £{a} upstairs and £{b} downstairs, so there is £{total} in this envelope."
    - "Your present cost £{total}, {given}; we found £{a} of it and shamed the directors into the other £{b}."
  - relation: chronology
    ranges: {middle: 2002..2014, start: 2..5 before middle, end: 2..8 after middle}
    templates:
    - "{He} saw us through the burst pipe of {start}, after that the office move of {middle}, and after that the wasps of {end}."
    - "{He} won the staff quiz for the first time in {start}, for the second in {middle} and for the third in {end}."
  - relation: percentage
    ranges: {whole: 60..420, part: 0.7..0.98 of whole, pct: by 1}
    templates:
    - "This firm employs {whole} people and {part} have signed the card; I have never known {pct}% of us agree on anything."
    - "The card has been signed by {pct}% of the staff, that is by {part} of us out of {whole}."
  - templates:
    - "{He} has outlasted {4..9} managing directors."
    - "Nobody else knows where the string is kept."
  conclusions:
  - "So please raise your glasses to {given}."
  - "We shall miss you, and we shall certainly miss our post."

cider:
  introductions:
  - "Every autumn {person} turns the apples from {his} lane into cider, in a shed outside {town}."
  - "{person} makes cider in a garage in {town}, strictly for friends, and was happy to talk us through it."
  statements:
  - relation: sum_in_thousands
    ranges: {a: 600..2400 by 10, b: 0.4..0.9 of a}
    templates:
    - "Over the years {he} has pressed {a} kg of sharp apples and {b} kg of sweet ones, which to one decimal place is {large} tonnes of fruit."
    - "{His} lifetime total rounds to {large} tonnes of apples: {a} kilos picked and {b} kilos gathered as windfalls."
  - relation: percentages_of_a_whole
    ranges: {a: 35..62, b: 15..34}
    templates:
    - "The house blend uses only three apples, with russets making up {a}%, cookers {b}% and crab apples {c}%."
    - "In {his} favourite recipe {a}% of the juice is bittersweet and {b}% is sharp, and pear supplies the last {c}%."
  - relation: three_quarters
    ranges: {whole: 48..360 by 4}
    templates:
    - "{He} gives away three bottles in every four, so {part} of the latest {whole} have left the premises."
    - "Exactly three quarters of {his} bottles are scrounged from a pub: {part}, in a collection of {whole}."
  - relation: average
    ranges: {n: 4..22, total: 18..70 of n}
    templates:
    - "The {n} trees {he} picked last time gave {total} kilos between them, or {each} kilos to the average tree."
    - "A tree yields {him} {each} kilos on average, to judge by last season's {total} kilos from {n} trees."
  - relation: over_or_under
    ranges: {limit: 5.0..7.5, value: 0.75..1.3 of limit}
    templates:
    - "{He} was aiming for {limit}% alcohol, and the last batch came out <stronger|weaker>, at {value}%."
    - "At {value}% alcohol, the current brew is <stronger|milder> than the {limit}% {he} intended."
  - relation: years_between
    ranges: {start: 1921..1968, end: 1998..2016}
    templates:
    - "The press has {start} cast into its frame, the year it was made, so it had seen {years} years when {surname} rescued it in {end}."
    - "{surname} bought the press in {end} from a farm that had owned it since {start}, a matter of {years} years."
  - templates:
    - "Only {2..7} bottles have ever exploded."
    - "\"Wash everything, then wash it again,\" is {his} whole philosophy."
  conclusions:
  - "We left on foot, which seemed wise."
  - "Perry is the next ambition."
