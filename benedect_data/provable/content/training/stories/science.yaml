bees:
  introductions:
  - "Background: Honey bee colonies are failing more often, and the reasons are disputed. Here, commercial apiaries near {town} were monitored through one year."
  - "What kills honey bee colonies? To find out, entomologists kept watch on hives in the orchards of {town}."
  statements:
  - relation: share_left_after_two
    ranges: {whole: 120..2600, a: 0.05..0.18 of whole, b: 0.1..0.3 of whole}
    templates:
    - "From {whole} colonies enrolled, {a} died in summer and {b} in winter, so annual survival was {pct}%."
    - "Just {pct}% of the {whole} marked queens were still in place at the end, {a} having died and another {b} having left with swarms."
  - relation: doubling
    ranges: {start: 12..190, n: 2..6}
    templates:
    - "In one untreated hive the mite count doubled monthly, so that {start} mites had become {end} after {n} months."
    - "A model in which mites double once per brood cycle takes {start} founders to {end} in {n} cycles."
  - relation: within_range
    ranges: {mid: 14.0..42.0, low: 0.4..0.95 of mid, high: 1.05..1.7 of mid}
    templates:
    - "Honey yield per hive spanned {low} to {high} kg (median, {mid} kg)."
    - "The mean harvest was {mid} kg; the poorest hive gave {low} kg and the richest {high} kg."
  - relation: thousandfold
    ranges: {small: 1200..9400 by 10}
    templates:
    - "Decoded dances pointed to flowers as far off as {small} m, implying a one-way flight of {large} km."
    - "One tagged forager was recovered {large} km from home, at the {small} m mark of the transect."
  - relation: three_parts
    ranges: {a: 200..90000, b: 0.2..0.8 of a, c: 0.05..0.4 of a}
    templates:
    - "Pollen grains (n = {total}) were classed as fruit tree ({a}), clover ({b}) or other ({c})."
    - "Entrance cameras logged {a} bees returning with nectar alone, {b} with pollen and {c} with neither, for {total} arrivals."
  - relation: days_between
    templates:
    - "Treatment strips were inserted on {start} August and withdrawn on {end} August, after an exposure of {days} days."
    - "An interval of {days} days separated the spraying of the trees ({start} May) from the sampling of wax ({end} May)."
  - templates:
    - "Residues of {6..24} pesticides were detected."
    - "Beekeepers were not told which group their hives were in."
  conclusions:
  - "Conclusion: Mite control deserves priority."
  - "Longer monitoring is warranted."

coral:
  introductions:
  - "Field diary, {name} Reef: we are back on the boat after another day of counting coral."
  - "Greetings from the research station on {name} Reef, where our coral survey is in full swing."
  statements:
  - relation: area
    ranges: {length: 15..60 by 5, width: 2..9}
    templates:
    - "Each survey strip is {length} meters long and {width} wide, and searching {area} square meters nose-down takes most of a tank."
    - "Today's plot, a rectangle of {area} square meters, ran {length} meters along the slope and {width} down it."
  - relation: percentage
    ranges: {whole: 140..3800, part: 0.1..0.7 of whole}
    templates:
    - "So far we've scored {whole} colonies, and {part} are bleached. That's {pct}%, and it's hard to look at."
    - "Bleaching stands at {pct}%, going by {part} white colonies among the {whole} on our slates."
  - relation: rounded_figure
    ranges: {exact: 250..6000000}
    templates:
    - "On spawning night we netted about {rough} eggs, or {exact} if you believe the particle counter."
    - "The imaging software counted {exact} larvae in our tanks, so we are now parents to roughly {rough}."
  - relation: over_or_under
    ranges: {limit: 28.5..30.5, value: 0.92..1.08 of limit}
    templates:
    - "Corals here get stressed above {limit} °C, and this morning's {value} °C was on the <wrong|safe> side of that line."
    - "Our logger read {value} °C, <warmer|cooler> than the bleaching threshold of {limit} °C."
  - relation: running_balance
    ranges: {start: 200..5000, added: 0.1..0.5 of start, gone: 0.1..0.6 of start}
    templates:
    - "The nursery had {start} fragments when we came; we've hung {added} new ones and moved {gone} out to the reef, so it holds {end}."
    - "Nursery inventory is {end}, from {start} last season, with {gone} fragments lost or planted out and {added} added."
  - relation: hours_across_twelve
    ranges: {start: 6..10, end: 2..6}
    templates:
    - "I drew the night watch on the tanks, {start} p.m. to {end} a.m., and spent {hours} hours talking to polyps."
    - "Our oxygen chambers were sealed at {start} a.m. and opened at {end} p.m., for an incubation of {hours} hours."
  - templates:
    - "A remora followed me for {10..45} minutes, apparently in hope."
    - "Everything I own is damp."
  conclusions:
  - "More when the satellite link allows."
  - "Tomorrow we try the windward side."

concrete:
  words: {waste: [crushed glass, rice husk ash, ground oyster shell, brick dust]}
  introductions:
  - "This technical report describes laboratory tests on concrete made with {waste}."
  - "The feasibility of using {waste} in structural concrete was assessed at the {town} materials laboratory."
  statements:
  - relation: four_parts
    ranges: {a: 900..1150, b: 620..820, c: 280..420, d: 140..200}
    templates:
    - "A batch of {total} kg consisted of gravel ({a} kg), sand ({b} kg), binder ({c} kg) and water ({d} kg)."
    - "Coarse aggregate at {a} kg, fines at {b} kg, binder at {c} kg and water at {d} kg gave a batch mass of {total} kg."
  - relation: percent_change
    ranges: {old: 28.0..62.0, new: 0.75..1.3 of old}
    templates:
    - "Compressive strength reached {new} MPa, a <gain|loss> of {pct}% relative to the control mix ({old} MPa)."
    - "Control cubes failed at {old} MPa and modified cubes at {new} MPa, making the latter {pct}% <stronger|weaker>."
  - relation: days_in_hours
    ranges: {days: 3..56}
    templates:
    - "Prisms were immersed in brine for {days} days ({hours} h)."
    - "The creep rig was left under load for {hours} h, equivalent to {days} days."
  - relation: share_remaining
    ranges: {whole: 36..240, gone: 0.04..0.3 of whole}
    templates:
    - "Freeze-thaw cycling cracked {gone} of {whole} specimens; the pass rate was therefore {pct}%."
    - "With {gone} rejects among {whole} castings, {pct}% were fit for testing."
  - relation: ranking
    ranges: {second: 60..150 by 5, first: 1.05..1.5 of second, third: 0.5..0.95 of second}
    templates:
    - "Slump decreased with each increase in dosage, from {first} mm through {second} mm to {third} mm."
    - "The medium dosage gave a slump of {second} mm, intermediate between the high ({third} mm) and the more fluid low dosage ({first} mm)."
  - relation: days_across_months
    templates:
    - "The trial slab was poured on {start} June and cored on {end} July, at an age of {days} days."
    - "Beams cast on {start} September had cured for {days} days when they were broken on {end} October."
  - templates:
    - "The curing room was held at {18..23} °C."
    - "All gauges were calibrated before use."
  conclusions:
  - "Field trials are recommended before any change to the specification."
  - "Long-term durability was outside the scope of this work."

tree_rings:
  introductions:
  - "The old pines of the {name} Mountains have been keeping a diary of the weather, and {person} has learnt to read it."
  - "For {person}, who studies tree rings in the {name} Mountains, every trunk is an archive."
  statements:
  - relation: years_between
    ranges: {start: 1310..1690, end: 1820..1990}
    templates:
    - "{His} favourite specimen sprouted in {start} and was felled in {end}, at the age of {years}."
    - "One tree carries fire scars from {start} and {end}, an interval of {years} years."
  - relation: hundredfold
    ranges: {small: 105..320}
    templates:
    - "The stoutest trunk {he} has bored is {large} metres through, and {his} drill was no match for {small} centimetres."
    - "A slice {small} centimetres across leans against {his} office wall, all {large} metres of it sanded smooth."
  - relation: average
    ranges: {n: 60..480, total: 0.5..2.6 of n, each: by 0.01}
    templates:
    - "In one core, {n} rings are packed into {total} millimetres, so the tree put on {each} millimetres in an average year."
    - "Growth is slow up here, averaging {each} millimetres a ring in a sample where {n} rings span {total} millimetres."
  - relation: times_as_many
    ranges: {small: 0.20..0.90, large: 2..9 of small}
    templates:
    - "A wet year can leave a ring of {large} millimetres, {times} times the width of a drought year's {small}."
    - "{He} shows me two neighbouring rings, of {small} and {large} millimetres, the second {times} times as wide as the first."
  - relation: chronology
    ranges: {middle: 1560..1780, start: 4..40 before middle, end: 4..40 after middle}
    templates:
    - "The rings reveal a long dry age that set in during {start}, was at its worst in {middle} and lifted in {end}."
    - "Reading outwards from the heart of one beam, {he} points to frosts in {start}, then {middle}, then {end}."
  - relation: two_parts
    ranges: {a: 120..4200, b: 0.2..0.9 of a}
    templates:
    - "{His} collection runs to {total} samples, {a} taken from living trees and {b} from dead wood."
    - "Living pines have given {him} {a} cores and old barns {b}, and {he} has measured all {total}."
  - templates:
    - "Coring does the tree no harm, {he} says, and takes {10..30} minutes."
    - "The laboratory smells like a pencil case."
  conclusions:
  - "\"Trees don't exaggerate,\" {he} says."
  - "Next summer {he} will go higher still."

detector:
  introductions:
  - "The {name} Collaboration today presented first results from its underground particle detector."
  - "Physicists running the {name} detector, deep in a former salt mine, have opened their first batch of data."
  statements:
  - relation: millions
    ranges: {full: 1100000..96000000}
    templates:
    - "The electronics fired {full} times, producing a data set of {millions} million triggers when rounded."
    - "Behind the headline figure of {millions} million recorded flashes lies an exact tally of {full}."
  - relation: remainder
    ranges: {start: 150..800000, gone: 0.6..0.95 of start}
    templates:
    - "Software flagged {start} events for study, and vetoing {gone} as cosmic rays left {left}."
    - "Only {left} candidates survive once {gone} known background events are subtracted from the {start} selected."
  - relation: product
    ranges: {n: 12..96, each: 16..64 by 4}
    templates:
    - "The tank is watched by {total} light sensors, hung on {n} strings of {each}."
    - "Each of {n} circuit boards reads out {each} channels, so {total} signals are digitized at once."
  - relation: over_or_under
    ranges: {limit: 12.0..48.0, value: 0.6..1.5 of limit}
    templates:
    - "Radon in the cavern measured {value} becquerels per cubic meter, <missing|meeting> the design goal of no more than {limit}."
    - "The noise rate, {value} hertz per sensor, is <higher|lower> than the {limit} hertz that simulations predicted."
  - relation: share_remaining
    ranges: {whole: 200..720, gone: 0.03..0.25 of whole}
    templates:
    - "Calibration and repairs used {gone} days of the {whole}-day run, and data were taken for the other {pct}% of the time."
    - "The detector was live {pct}% of the time, being down for {gone} days in {whole}."
  - relation: two_spells
    ranges: {start: 2002..2011, a: 3..7, b: 2..6}
    templates:
    - "Approved in {start}, the project needed {a} years of excavation and then {b} of assembly, and was completed in {end}."
    - "The detector was finished in {end}, capping {a} years of design that began in {start} and {b} subsequent years of construction."
  - templates:
    - "The collaboration spans {14..60} institutions."
    - "\"Seeing nothing, very precisely, is progress,\" said spokesperson {person}."
  conclusions:
  - "A paper has been submitted for publication."
  - "A larger successor is on the drawing board."

balloon:
  introductions:
  - "Lab report: our physics class at {town} High School sent a weather balloon into the stratosphere."
  - "The purpose of this experiment was to measure the upper atmosphere with a balloon launched from our school field."
  statements:
  - relation: sum_in_thousands
    ranges: {a: 900..2400, b: 0.3..0.9 of a}
    templates:
    - "The instrument box had a mass of {a} g and the parachute and line {b} g, so we rounded the load to {large} kg."
    - "We lifted {large} kg (to the nearest tenth), since the payload was {a} g and the rigging was {b} g."
  - relation: sixtieths
    ranges: {large: 2..4}
    templates:
    - "The flight lasted {large} hours {small} minutes, which we converted to {total} minutes for our graphs."
    - "Our logger saved {total} minutes of data, so it ran for {large} hours and {small} minutes."
  - relation: over_or_under
    ranges: {limit: 26000..33000 by 500, value: 0.82..1.15 of limit by 1}
    templates:
    - "Our hypothesis was that it would burst above {limit} m. It burst at {value} m, so we were <right|wrong>."
    - "The highest altitude was {value} m, which <beat|did not beat> last year's class ({limit} m)."
  - relation: times_as_many
    ranges: {small: 1.4..2.2, large: 3..5.5 of small}
    templates:
    - "The balloon's diameter grew by a factor of {times}, from {small} m on the ground to {large} m at the top."
    - "Dividing the final width ({large} m) by the starting width ({small} m) shows that it got {times} times as wide."
  - relation: net_of_sales
    ranges: {n: 90..260, each: 4..8, a: 140..260, b: 40..95}
    templates:
    - "We paid for it by selling {n} stickers at ${each}, and after buying helium (${a}) and the balloon (${b}) we had ${net} left."
    - "Our budget ended with ${net} to spare, because {n} people gave ${each} each and we only spent ${a} on gas and ${b} on parts."
  - relation: gap
    ranges: {high: 1800..2400, low: 0.1..0.6 of high}
    templates:
    - "Filling the balloon lowered the pressure in our tank by {gap} psi, starting at {high} psi and ending at {low} psi."
    - "Subtracting the gas tank's final reading, {low} psi, from its first, {high} psi, shows a drop of {gap} psi."
  - relation: days_between
    templates:
    - "It landed in a tree on May {start}, and the farmer got it down for us on May {end}, so we waited {days} days for our data."
    - "Wind made us move the launch from October {start}, our first choice, to October {end}, a delay of {days} days."
  - templates:
    - "We also sent up {3..12} marshmallows, which came back wrinkled."
    - "One source of error is that the thermometer was in the sun."
  conclusions:
  - "Next time we would use more tape."
  - "In conclusion, the atmosphere gets thinner as you go up."

dinosaur:
  introductions:
  - "Meet a brand-new dinosaur! Its bones were dug out of a quarry near {town}."
  - "Calling all dinosaur fans: scientists have found a new plant-eater in the cliffs at {town}."
  statements:
  - relation: three_parts
    ranges: {a: 4.0..9.0, b: 0.5..0.9 of a, c: 0.9..1.5 of a}
    templates:
    - "Its head and neck stretched {a} metres, its body {b} metres and its tail {c} metres. That makes {total} metres from nose to tip!"
    - "It was {total} metres long, if you add {a} metres of head and neck, {b} of body and {c} of tail."
  - relation: percentage
    ranges: {whole: 260..350, part: 0.2..0.8 of whole, pct: by 1}
    templates:
    - "A whole skeleton would have {whole} bones. The team has {part}, so the puzzle is {pct}% done."
    - "Diggers found {pct}% of its bones, which means {part} out of a full set of {whole}."
  - relation: kilograms_in_pounds
    ranges: {kilograms: 90..620}
    templates:
    - "Just one fossil thigh bone weighs {kilograms} kilograms. That's about {pounds} pounds, so don't drop it on your toe!"
    - "It took a crane to lift the hip, which weighs around {pounds} pounds ({kilograms} kilograms)."
  - relation: product
    ranges: {n: 20..64 by 2, each: 3..8}
    templates:
    - "It had {n} slots for teeth, with {each} teeth stacked in every slot. Imagine brushing all {total}!"
    - "Nearby were {n} nests with {each} eggs in each one. Can you work out the total? It's {total}!"
  - relation: age_later
    ranges: {start: 1996..2008, end: 2016..2024, younger: 7..13}
    templates:
    - "{person} spotted the first bone in {start}, when {he} was only {younger}. {He} came back to lead the dig in {end}, aged {older}."
    - "Team leader {person} was {older} when digging began in {end}, but has loved fossils since {start}, when {he} was {younger}."
  - relation: ranking
    ranges: {second: 55..90, first: 1.05..1.4 of second, third: 0.5..0.95 of second}
    templates:
    - "There were footprints too: big ones ({first} cm), middle-sized ones ({second} cm) and little ones ({third} cm)."
    - "Three of them left tracks. The biggest had feet {first} cm long, the next biggest {second} cm and the smallest {third} cm."
  - templates:
    - "It lived {140..165} million years ago."
    - "It swallowed its food without chewing. Don't try that at home!"
  conclusions:
  - "What would you call it?"
  - "Turn the page to colour it in."

dialect:
  introductions:
  - "In this chapter I turn to my survey of the dialect spoken in and around {town}."
  - "The present chapter reports on fieldwork among speakers of the {town} dialect."
  statements:
  - relation: two_products
    ranges: {m: 14..60, a: 80..200 by 10, n: 10..48, b: 30..70 by 5}
    templates:
    - "The {m} adults each read {a} words and the {n} children each read {b}, yielding {total} tokens."
    - "I elicited {total} responses, by putting a long list of {a} questions to {m} informants and a short list of {b} to another {n}."
  - relation: share_of_sum
    ranges: {part: 90..4000, rest: 0.3..3 of part}
    templates:
    - "In free conversation the older vowel occurs {part} times and its modern rival {rest} times, so the former retains {pct}% of cases."
    - "The final consonant is dropped at a rate of {pct}% ({part} tokens without it, {rest} with)."
  - relation: majority
    ranges: {whole: 35..240}
    templates:
    - "The local word for an alley was known to {part} of {whole} teenagers polled, that is, to <a majority|a minority>."
    - "In a postal questionnaire, <more|fewer> than half of respondents ({part} of {whole}) claimed to have no accent."
  - relation: rounded_figure
    ranges: {exact: 410..4200000}
    templates:
    - "For comparison I draw on a sample of local writing of some {rough} words (more exactly, {exact})."
    - "A supplementary sample of online posts contains {exact} words, a figure I shall treat as roughly {rough}."
  - relation: years_between
    ranges: {start: 1932..1974, end: 2009..2023}
    templates:
    - "Since the only earlier survey dates from {start} and mine from {end}, change can be traced over {years} years."
    - "I was able to set a recording from {start} beside one made in the same street {years} years afterwards, in {end}."
  - relation: average_of_sum
    ranges: {n: 12..44, a: 25..55 of n, b: 8..22 of n}
    templates:
    - "My {n} home visits produced {a} minutes of talk and {b} minutes of reading, so the mean visit gave {each} minutes of speech."
    - "A session lasted {each} minutes on average, the {n} sessions comprising {a} minutes of interview and {b} of picture naming."
  - templates:
    - "My oldest informant was {84..99}."
    - "All names used below are pseudonyms."
  conclusions:
  - "I return to these patterns in the next chapter."
  - "Reports of the dialect's death are, I suggest, premature."

meteorite:
  introductions:
  - "Bulletin entry: {town}, a stony meteorite, fell over farmland after a bright fireball."
  - "A shower of stones from a witnessed fireball has been approved as a new meteorite under the name {town}."
  statements:
  - relation: sum_in_thousands
    ranges: {a: 1200..88000, b: 0.15..0.9 of a}
    templates:
    - "Mass: one main stone of {a} g and fragments totaling {b} g; rounded sum, {large} kg."
    - "The known mass is given as {large} kg, rounded from {a} g in museums plus {b} g in private hands."
  - relation: percentages_of_a_whole
    ranges: {a: 38..58, b: 22..36}
    templates:
    - "By volume the section is {a}% olivine and {b}% pyroxene, with all other phases making {c}%."
    - "Point counting gives chondrules {a}%, matrix {b}% and metal, the only other component, {c}%."
  - relation: miles_in_kilometres
    ranges: {miles: 40..380}
    templates:
    - "The most distant witness was {miles} miles (about {km} km) from the end point."
    - "Cameras tracked the fireball for roughly {km} km, reported locally as {miles} miles."
  - relation: within_range
    ranges: {mid: 0.40..1.20, low: 0.3..0.9 of mid, high: 1.1..2.2 of mid}
    templates:
    - "Chondrule diameters: minimum {low} mm, mean {mid} mm, maximum {high} mm."
    - "Fusion crust averages {mid} mm in thickness and is nowhere thinner than {low} mm or thicker than {high} mm."
  - relation: days_across_months
    templates:
    - "The fall occurred on {start} April and the first stone was picked up on {end} May, after {days} days on the ground."
    - "One piece lay in a gutter for {days} days, from the fall on {start} November to its discovery on {end} December."
  - relation: area
    ranges: {length: 6..24, width: 2..5}
    templates:
    - "Volunteers searched a rectangle of {length} km by {width} km, i.e., {area} square kilometers."
    - "All finds lie in a box of {area} square kilometers, {width} km across the track and {length} km along it."
  - relation: a_third
    ranges: {part: 8..140}
    templates:
    - "Exactly one-third of the recovered stones ({part} of {whole}) are fully crusted."
    - "Under an agreement giving landowners one stone in three, they kept {part} of the {whole} found."
  - templates:
    - "Sonic booms were heard for {8..40} seconds."
    - "Broken surfaces are pale gray, with specks of rust."
  conclusions:
  - "Classification was by {person}."
  - "The type specimen is on deposit at the state university."

turtles:
  introductions:
  - "Dear supporter, thanks to you our biologists have completed another season with the sea turtles of {name} Beach."
  - "Dear friend of the turtles, here is what your gift helped us learn on {name} Beach this nesting season."
  statements:
  - relation: average
    ranges: {n: 30..1900, total: 85..125 of n, each: by 1}
    templates:
    - "We counted {total} eggs in {n} nests, so the average mother left {each} at a time."
    - "A clutch held {each} eggs on average, with {n} clutches adding up to {total}."
  - relation: rise_or_fall
    ranges: {old: 48.0..86.0, new: 0.78..1.15 of old}
    templates:
    - "Hatching success was {new}%, <a welcome step up|a worrying step down> from last season's {old}%."
    - "Last year {old}% of eggs hatched, and this year we did <better|worse>, with {new}%."
  - relation: miles_in_kilometres
    ranges: {miles: 180..3400}
    templates:
    - "One female wearing your satellite tag has since swum {miles} miles. That is about {km} kilometers, without a map!"
    - "Our star traveler has logged some {km} kilometers ({miles} miles) since she left us."
  - relation: years_between
    ranges: {start: 1979..2000, end: 2012..2022, years: 18..43}
    templates:
    - "We also met an old friend, tagged in {start} and then unseen for {years} years until she began returning in {end}."
    - "Patience pays: a hatchling marked in {start} first came back to nest in {end}, at {years} years old."
  - relation: remainder
    ranges: {start: 40..320, gone: 0.5..0.9 of start}
    templates:
    - "Our clinic took in {start} injured turtles and has sent {gone} back to sea; all {left} others are still recovering with us."
    - "We still have {left} patients in our tanks, out of {start} rescued, and the {gone} others have swum home."
  - relation: three_quarters
    ranges: {whole: 8000..240000 by 400}
    templates:
    - "Readers like you covered three-quarters of our ${whole} field budget by giving ${part}."
    - "Three of every four dollars go straight to the beach, which this year meant ${part} out of ${whole}."
  - templates:
    - "Our patrols wore out {12..60} pairs of sandals."
    - "Hotels along the shore dimmed their lights for us again."
  conclusions:
  - "Will you stand with us for another season?"
  - "With gratitude, {person}, Science Director."

peer_review:
  introductions:
  - "Referee report. The manuscript describes a four-legged robot that learns to walk over rubble."
  - "Comments to the authors: I enjoyed this submission on a walking robot for collapsed buildings, but I have some questions."
  statements:
  - relation: share_of_sum
    ranges: {part: 40..900, rest: 0.05..0.5 of part}
    templates:
    - "The reported {part} successful crossings and {rest} falls give a success rate of {pct}%, which needs a confidence interval."
    - "A completion rate of {pct}% on stairs ({part} runs finished, {rest} not) is respectable, though hardly a breakthrough."
  - relation: product_against_limit
    ranges: {n: 8..16 by 4, each: 25..90, limit: 350..1000 by 50}
    templates:
    - "I note that {n} motors drawing {each} W apiece would <exceed|stay under> the battery's {limit} W rating; the text should say so."
    - "With a supply of {limit} W, running all {n} actuators at their {each} W peak is <impossible|possible>, and this deserves a sentence."
  - relation: doubling
    ranges: {start: 16..96 by 8, n: 3..6}
    templates:
    - "The batch size starts at {start} and is doubled {n} times, ending at {end}. Why this schedule?"
    - "Was it necessary to double the network's width {n} times, from {start} units to {end}?"
  - relation: days_in_hours
    ranges: {days: 2..30}
    templates:
    - "Training takes {hours} hours, and the abstract should admit that this is {days} days."
    - "Few laboratories can spare a cluster for {days} days ({hours} hours) per run."
  - relation: two_parts
    ranges: {a: 11.0..42.0, b: 0.1..0.4 of a}
    templates:
    - "The stated mass of {total} kg includes the {b} kg battery, so comparisons should use the remaining {a} kg."
    - "Adding the {b} kg sensor mast to the {a} kg chassis gives {total} kg, which seems heavy for one rescuer to carry."
  - relation: years_between
    ranges: {start: 1984..2006, end: 2015..2022}
    templates:
    - "The gait credited to a paper of {end} was in fact described {years} years earlier, in {start}."
    - "The related work jumps from {start} to {end}, as though nothing had happened for {years} years."
  - relation: running_balance
    ranges: {start: 150..800000, added: 0.1..0.6 of start, gone: 0.05..0.3 of start}
    templates:
    - "If I follow, the authors began with {start} simulated episodes, discarded {gone} and generated {added} more, so that {end} were used."
    - "The final set of {end} camera images is the original {start} with {gone} removed and {added} added; the criteria for removal are not given."
  - templates:
    - "The labels in Figure {2..9} are too small to read."
    - "The supplementary video is charming."
  conclusions:
  - "I recommend acceptance after minor revision."
  - "I would be glad to see a revised version."

camera_traps:
  introductions:
  - "Thank you to everyone who has helped to label camera-trap pictures for the {name} Forest mammal project."
  - "Volunteers, the results of the {name} Forest camera-trap project are in, and they are your doing."
  statements:
  - relation: times_as_many
    ranges: {small: 120..700000, large: 1.5..11 of small}
    templates:
    - "In one batch you marked {large} frames as empty and {small} as containing an animal, so waving grass was {times} times as common as wildlife."
    - "In one batch, night-time pictures ({large}) were {times} times as numerous as daytime ones ({small})."
  - relation: four_parts
    ranges: {a: 30..110, b: 0.4..0.9 of a, c: 0.2..0.6 of a, d: 0.08..0.3 of a}
    templates:
    - "Our {total} cameras stood in four habitats: oak wood ({a}), conifers ({b}), heath ({c}) and marsh ({d})."
    - "We placed {a} cameras in the north of the forest, {b} in the south, {c} in the east and {d} in the west, and got all {total} back."
  - relation: one_in_so_many
    ranges: {n: 12..50}
    templates:
    - "Experts overruled you on only one picture in {n}, an error rate of {pct}%."
    - "Your labels needed correcting {pct}% of the time, or once for every {n} we checked."
  - relation: hours_across_twelve
    ranges: {start: 7..11, end: 2..6}
    templates:
    - "Badgers kept to a shift of {hours} hours, emerging at {start} p.m. and turning in at {end} a.m."
    - "One deer lay down in front of a lens at {start} p.m. and stayed until {end} a.m., giving us {hours} hours of ear."
  - relation: percent_change
    ranges: {old: 40..900, new: 0.45..1.8 of old, pct: by 1}
    templates:
    - "Pine marten sightings are <up|down> by {pct}% on the previous survey, with {new} this time and {old} then."
    - "Hedgehogs appeared {old} times in the previous survey and {new} times in this one, {pct}% <more|fewer>."
  - relation: within_range
    ranges: {mid: 60..190, low: 0.3..0.92 of mid, high: 1.08..1.8 of mid}
    templates:
    - "A set of batteries lasted {mid} days on average, {low} at worst and {high} at best."
    - "No camera was out for fewer than {low} days or more than {high}, and the one by the ford did {mid}."
  - relation: two_parts
    ranges: {a: 2000..90000, b: 0.2..0.9 of a}
    templates:
    - "On the discussion board you wrote {total} messages, {a} about animals and {b} about everything else."
    - "You gave us {a} minutes of your time on the final Saturday and {b} on the Sunday, a weekend's work of {total} minutes."
  - templates:
    - "There were also {3..17} pictures of the same lost spaniel."
    - "Several of you have asked, and no, that was not a panther."
  conclusions:
  - "A fresh batch goes online in {month}."
  - "Every volunteer will be thanked in the paper."

hearing:
  introductions:
  - "Plain-language summary: researchers in {town} looked at how playing in an orchestra affects hearing."
  - "You took part in our study of hearing in professional musicians, and we promised to tell you what we found."
  statements:
  - relation: percent_of
    ranges: {whole: 200..1800 by 50, pct: 12..48 by 2}
    templates:
    - "Ringing in the ears troubled {pct}% of the {whole} players who filled in the form. That means {part} people."
    - "In the questionnaire, {part} musicians said they wear earplugs, which is {pct}% of the {whole} who answered."
  - relation: ranking
    ranges: {second: 80..94, first: 2..5 after second, third: 2..5 before second}
    templates:
    - "Brass players got the most noise ({first} decibels), woodwind players less ({second}) and string players the least ({third})."
    - "Rehearsals, at {second} decibels, were louder than home practice ({third}) but not as loud as concerts ({first})."
  - relation: running_balance
    ranges: {start: 90..190, added: 0.1..0.3 of start, gone: 0.05..0.25 of start}
    templates:
    - "The group having yearly ear tests began with {start} people. Later {added} joined and {gone} dropped out, so it ended with {end}."
    - "We finished with {end} people in the clinic group, because {gone} of the first {start} left and {added} new ones came in."
  - relation: sixtieths
    ranges: {large: 3..7}
    templates:
    - "The typical working day included {total} minutes of playing. This is the same as {large} hours and {small} minutes."
    - "Sound badges were worn for an average of {large} hours and {small} minutes ({total} minutes) a day."
  - relation: fee_and_rate
    ranges: {fee: 80..300 by 10, n: 30..110, each: 60..180 by 5}
    templates:
    - "Protection is affordable. Fitted plugs cost €{each} a pair, so with €{fee} for the fitter's visit, an orchestra of {n} would pay €{total}."
    - "One orchestra spent €{total} on earplugs. This paid for {n} pairs at €{each} and one training talk at €{fee}."
  - relation: years_less_two_breaks
    ranges: {start: 1972..1990, end: 2014..2023, a: 2..6, b: 2..5}
    templates:
    - "We counted only time spent playing. For example, a career from {start} to {end} with breaks of {a} and {b} years counted as {years} years."
    - "One cellist had {years} years of exposure: she started in {start}, stopped in {end}, and took off {a} years at one point and {b} at another."
  - templates:
    - "Each hearing test took {15..40} minutes."
    - "The left ear was usually worse in violinists."
  conclusions:
  - "If you are worried about your hearing, please talk to your doctor."
  - "This kind of study cannot prove what causes what."

cave:
  introductions:
  - "We request funding to continue our study of the bats and climate of {name} Cave."
  - "This proposal seeks renewed support for research in {name} Cave, an important winter roost for bats."
  statements:
  - relation: rounded_figure
    ranges: {exact: 330..2800000}
    templates:
    - "Our thermal cameras counted {exact} bats last winter, confirming a colony of about {rough}."
    - "The roost shelters roughly {rough} animals (most recent automated count: {exact})."
  - relation: percent_change
    ranges: {old: 6.0..12.0, new: 0.7..1.3 of old}
    templates:
    - "Mean body mass in spring has <increased|decreased> {pct}% since our first season, from {old} g to {new} g."
    - "Bats now leave hibernation {pct}% <heavier|lighter> than when we began, at {new} g rather than {old} g."
  - relation: two_products
    ranges: {m: 12..90, a: 45..160 by 5, n: 3..14, b: 600..1400 by 25}
    templates:
    - "The equipment line of ${total} buys {m} humidity loggers at ${a} and {n} acoustic recorders at ${b}."
    - "We budget {m} field days at ${a} and {n} laboratory assays at ${b}, for direct costs of ${total}."
  - relation: sum_against_limit
    ranges: {limit: 8000..40000 by 1000, a: by 50, b: by 50}
    templates:
    - "Travel (${a}) and lodging (${b}) together lie <above|below> the ${limit} threshold for prior approval."
    - "Our university has pledged ${a} and the state ${b}, so matching funds <already surpass|are still short of> the suggested ${limit}."
  - relation: share_left_after_two
    ranges: {whole: 40..180, a: 0.2..0.45 of whole, b: 0.1..0.3 of whole, pct: by 1}
    templates:
    - "The cave has {whole} known chambers; we instrumented {a} in the first phase and {b} others in the second, so {pct}% remain unstudied."
    - "Only {pct}% of our {whole} original sensors still work, floods having destroyed {a} and corrosion {b} more."
  - relation: two_spells
    ranges: {start: 1958..1984, a: 9..22, b: 6..17}
    templates:
    - "The record is unusually long: cavers counted the bats for {a} years from {start}, then rangers for {b}, until we took over in {end}."
    - "Opened to tourists in {start}, the cave had {a} years of unrestricted visits and {b} of guided ones before it was gated in {end}."
  - templates:
    - "The project will train {2..6} graduate students."
    - "All gear is disinfected between visits."
  conclusions:
  - "Data will be made public within a year of collection."
  - "Without renewal, the series will be broken."

solar_panels:
  introductions:
  - "Thanks for coming, everyone. My talk is about what dust does to solar panels at our desert test site near {town}."
  - "Good morning. I'm going to show you some measurements of dirty solar panels from the {town} field station."
  statements:
  - relation: product_in_thousands
    ranges: {n: 20..900 by 10, each: 320..560 by 5}
    templates:
    - "This is the array: {n} panels, {each} watts apiece, so {large} kilowatts on paper."
    - "We've got {large} kilowatts installed, and that's {n} modules at {each} watts."
  - relation: percentages_of_a_whole
    ranges: {a: 40..64, b: 14..30}
    templates:
    - "If you look at the pie chart, the dust is {a} percent quartz, {b} percent clay, and {c} percent everything else."
    - "We blame {a} percent of the lost energy on dust and {b} percent on heat, and the other {c} percent we honestly can't explain."
  - relation: rise_or_fall
    ranges: {old: 15.0..21.0, new: 0.85..1.15 of old}
    templates:
    - "After a light shower, efficiency actually goes <up|down>, from {old} percent to {new}."
    - "The coated glass gives us {new} percent efficiency, so it's <better|worse> than plain glass at {old}."
  - relation: times_as_many
    ranges: {small: 0.4..2.5, large: 1.6..7 of small}
    templates:
    - "Flat panels collect {large} grams per square meter and steep ones {small}, so that's a factor of {times}."
    - "Next to the road we see {times} times the dust, {large} grams per square meter instead of {small}."
  - relation: average_of_sum
    ranges: {n: 6..40, a: 300..900 of n, b: 80..300 of n, each: by 1}
    templates:
    - "Over {n} cleanings we used {a} liters for washing and {b} for rinsing, so call it {each} liters a cleaning."
    - "Water's the catch. It's {each} liters per visit on average, when you pool {a} liters of wash and {b} of rinse from {n} visits."
  - relation: days_across_months
    templates:
    - "This row was wiped on June {start}, and here it is on July {end}, with {days} days of grime."
    - "We had a sandstorm on April {start}, and then no rain for {days} days, not until May {end}."
  - templates:
    - "I'll skip the next {2..7} slides in the interest of time."
    - "And yes, that white streak is from a pigeon."
  conclusions:
  - "With that, I'm happy to take questions."
  - "So the take-home message is: wash your panels."
