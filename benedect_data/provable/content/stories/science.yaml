trial:
  words:
    illness: [migraine, eczema, chronic back pain, insomnia, asthma]
    drug: [velotrexin, ormazepide, tavrolimab, keldoprazin, sunaverine]
  introductions:
  - "We carried out a randomised, placebo-controlled trial of {drug} in adults with {illness} at clinics in and around {town}."
  - "The {town} study tested whether {drug}, added to usual care, relieves {illness} better than a placebo."
  statements:
  - relation: two_parts
    introduces: true
    ranges: {a: 40..1900, b: 0.93..1.07 of a}
    templates:
    - "In this trial, {total} adults with {illness} were randomly assigned to receive either {drug} (n = {a}) or placebo (n = {b})."
    - "We randomly assigned {a} patients with {illness} to {drug} and {b} to placebo, for a total of {total} participants."
  - relation: within_range
    ranges: {mid: 31..62, low: 4..22 before mid, high: 4..24 after mid}
    templates:
    - "Participants were between {low} and {high} years old, with a median age of {mid}."
    - "The median age at enrolment was {mid} years (range, {low} to {high})."
  - relation: weeks_in_days
    ranges: {weeks: 4..52}
    templates:
    - "Treatment continued for {weeks} weeks ({days} days), and the main outcome was assessed at the end of that time."
    - "Each participant kept a symptom diary for {days} days, that is, for the whole {weeks}-week treatment period."
  - relation: product
    ranges: {n: 2..6, each: 5..750 by 5}
    templates:
    - "The daily dose was {total} mg, taken as {n} tablets of {each} mg."
    - "Those in the active group took {n} capsules a day, each containing {each} mg, for a daily dose of {total} mg."
  - relation: percentage
    ranges: {whole: 22..58, part: 0.12..0.5 of whole}
    templates:
    - "In a substudy of {whole} participants who gave blood samples, {part} ({pct}%) had mildly raised liver enzymes."
    - "Of the {whole} participants interviewed at the end of the study, {pct}% (n = {part}) said that they had missed at least one dose."
  - relation: percent_change
    ranges: {old: 24.0..68.0, new: 0.45..0.9 of old, pct: by 1}
    templates:
    - "With {drug}, the mean symptom score <rose|fell> from {old} to {new}, a relative change of {pct}%."
    - "The mean score in the treated group was {new} at the last visit, {pct}% <higher|lower> than the baseline value of {old}."
  - templates:
    - "Neither the patients nor the assessors knew who had received which treatment."
    - "The protocol was approved by the ethics committees of all {3..14} participating centres."
  conclusions:
  - "A longer trial is needed to establish whether any benefit lasts."
  - "No serious adverse event was attributed to the drug."
  - "The manufacturer supplied the drug but had no part in the analysis."

seabirds:
  words: {bird: [puffins, kittiwakes, shags, terns]}
  introductions:
  - "We studied breeding {bird} on {name} Island, a granite stack off the coast near {town}."
  - "The colony of {bird} on {name} Island has been monitored by the {town} Bird Observatory every summer for decades."
  statements:
  - relation: percent_change
    ranges: {old: 600..90000, new: 0.45..1.5 of old}
    templates:
    - "The latest census found {new} occupied nests, <an increase|a decline> of {pct}% on the {old} found by the previous one."
    - "Between the last two censuses the colony <grew|shrank> by {pct}%, from {old} pairs to {new}."
  - relation: three_parts
    ranges: {a: 20..240, b: 0.6..1.2 of a, c: 0.2..0.9 of a}
    templates:
    - "We ringed {total} birds this season: {a} adult males, {b} adult females and {c} chicks."
    - "This year's ringing total of {total} was made up of {a} breeding adults, {b} non-breeding adults and {c} chicks."
  - relation: within_range
    ranges: {mid: 14..95, low: 0.3..0.88 of mid, high: 1.12..2.2 of mid}
    templates:
    - "Tagged adults flew between {low} and {high} km from the colony to feed, with a mean of {mid} km."
    - "Foraging trips averaged {mid} km; the shortest was {low} km and the longest {high} km."
  - relation: percentage
    ranges: {whole: 60..340, part: 0.3..0.85 of whole}
    templates:
    - "Chicks fledged from {part} of the {whole} nests in our study plots, a success rate of {pct}%."
    - "Breeding success was {pct}%, with {part} of {whole} monitored pairs raising a chick."
  - relation: days_across_months
    ranges: {start: 6..28, end: 2..26, days: 9..45}
    templates:
    - "The first egg was seen on {start} April, and laying peaked {days} days later, on {end} May."
    - "Hatching was at its height on {end} July, {days} days after the first chick appeared on {start} June."
  - relation: years_between
    ranges: {start: 1981..2006, end: 2015..2024}
    templates:
    - "The oldest bird that we have recaptured was ringed in {start} and caught again {years} years later, in {end}."
    - "One female, found alive in {end}, had been carrying her ring for {years} years, since {start}."
  - relation: sixtieths
    ranges: {large: 2..9}
    templates:
    - "The longest that any chick was left alone was {total} minutes ({large} h {small} min)."
    - "Each watch from the hide lasted {large} hours and {small} minutes, or {total} minutes."
  - relation: higher_rate
    ranges: {m: 30..140, a: 0.15..0.7 of m, n: 0.5..1.8 of m, b: 0.15..0.7 of n}
    templates:
    - "Gulls raided {a} of {m} watched nests on the open slope, a <higher|lower> proportion than under the cliff, where they raided {b} of {n}."
    - "Ticks were proportionally <more|less> common on young birds ({a} of {m} examined) than on old ones ({b} of {n})."
  - templates:
    - "Storms kept us off the island for {4..13} days in the middle of the season."
    - "All birds were handled under licence and released where they were caught."
  conclusions:
  - "Changes in the supply of sand eels remain the most likely influence on the colony."
  - "We thank the island's warden, {person}, for help in the field."

corpus:
  words:
    task: [sarcasm detection, stance detection, emotion recognition, claim detection]
    source: [product reviews, parliamentary debates, forum posts, local newspapers, customer emails]
  introductions:
  - "We introduce the {name} corpus, a new resource for {task} drawn from {source}."
  - "This paper describes {name}, a benchmark for {task} that we built from {source}."
  statements:
  - relation: three_parts
    ranges: {a: 900..4000000, b: 0.08..0.16 of a, c: 0.1..0.25 of a}
    templates:
    - "Its {total} examples are divided into {a} for training, {b} for development and {c} for testing."
    - "We use {a} examples for training, {b} for validation and the remaining {c} for testing, {total} in total."
  - relation: millions
    ranges: {full: 1200000..980000000}
    templates:
    - "An unlabelled companion set contains {millions} million tokens ({full}, to be precise)."
    - "For pretraining we add {full} tokens of raw text from the same source, or {millions} million in round figures."
  - relation: percentage
    ranges: {whole: 200..1000 by 50, part: 0.68..0.96 of whole by 1}
    templates:
    - "Two annotators independently labelled a sample of {whole} items and agreed on {part} of them ({pct}%)."
    - "Raw agreement between the annotators was {pct}%, or {part} of the {whole} items that both had seen."
  - relation: rise_or_fall
    ranges: {old: 48.0..82.0, new: 0.8..1.18 of old}
    templates:
    - "Adding the preceding sentence as context <raises|lowers> the baseline's F-score from {old} to {new}."
    - "Our model reaches an F-score of {new}, which is <better|worse> than the {old} of a bag-of-words baseline."
  - relation: product
    ranges: {n: 2..64, each: 3..96}
    templates:
    - "Training kept {n} GPUs busy for {each} hours, or {total} GPU-hours."
    - "The largest model needed {total} GPU-hours ({n} devices for {each} hours)."
  - relation: years_between
    ranges: {start: 1996..2014, end: 2017..2024}
    templates:
    - "The earliest texts date from {start} and the latest from {end}, {years} years later."
    - "Because {years} years separate the oldest documents ({start}) from the newest ({end}), the data can also be used to study language change."
  - relation: share_left_after_two
    ranges: {whole: 2000..90000, a: 0.04..0.25 of whole, b: 0.02..0.2 of whole}
    templates:
    - "From a pilot crawl of {whole} pages we removed {a} duplicates and then {b} pages in other languages, which left {pct}% of the crawl."
    - "Only two filters were applied to the {whole} documents of a pilot crawl: one dropped {a} as too short, the other a further {b} as spam, and {pct}% survived."
  - templates:
    - "All results are averaged over {3..10} random seeds."
    - "Names and other personal details were removed before annotation."
  conclusions:
  - "We release the data and code for research use."
  - "An error analysis shows that negation remains the main difficulty."

culture:
  words: {sample: [river sediment, raw milk, compost, hospital drains, seawater]}
  introductions:
  - "We isolated a previously undescribed bacterium from {sample} collected near {town} and examined its growth in the laboratory."
  - "A rod-shaped bacterium, provisionally called the {town} strain, was recovered from {sample} and grown in pure culture."
  statements:
  - relation: product
    ranges: {n: 5..250 by 5, each: 40..900000 by 10}
    templates:
    - "The enrichment culture held {each} viable cells per millilitre, or {total} in the whole {n} ml flask."
    - "Each survival test used {total} cells, added as {n} ml of a suspension containing {each} cells per millilitre."
  - relation: doubling
    ranges: {start: 20..90000 by 10, n: 3..8}
    templates:
    - "In a growth chamber, a founding population of {start} cells doubled exactly {n} times overnight to reach {end}."
    - "Our growth model, in which no cell dies, starts from {start} cells and predicts {end} after {n} doublings."
  - relation: within_range
    ranges: {mid: 18..42, low: 3..14 before mid, high: 3..11 after mid}
    templates:
    - "The strain grew at temperatures from {low} to {high} °C, and fastest at {mid} °C."
    - "Growth was best at {mid} °C, and none was seen below {low} °C or above {high} °C."
  - relation: days_in_hours
    ranges: {days: 2..14}
    templates:
    - "Plates for the antibiotic tests were incubated for {days} days and read at the end of that time, at {hours} hours."
    - "Biofilms were left to form for {hours} hours ({days} days) before staining."
  - relation: percentage
    ranges: {whole: 2400..6800, part: 0.12..0.4 of whole}
    templates:
    - "The genome contains {whole} predicted genes, of which {part} ({pct}%) have no known function."
    - "We could assign no function to {pct}% of the predicted genes ({part} of {whole})."
  - relation: remainder
    ranges: {start: 14..48, gone: 0.15..0.45 of start}
    templates:
    - "Of the {start} antibiotics tested, the strain resisted {gone} and was susceptible to the other {left}."
    - "The strain could use {left} of the {start} carbon sources that we offered, and failed to grow on the remaining {gone}."
  - relation: hours_across_twelve
    ranges: {start: 6..11, end: 2..9}
    templates:
    - "For the growth curves, flasks were inoculated at {start} a.m. and sampled until {end} p.m., {hours} hours later."
    - "Time-lapse imaging ran for {hours} hours, from {start} p.m. to {end} a.m."
  - templates:
    - "Colonies were round, smooth and pale yellow."
    - "Each experiment was repeated {3..6} times on separate days."
  conclusions:
  - "The strain has been deposited in a public culture collection."
  - "Whether it can cause disease is not yet known."

planet:
  introductions:
  - "Astronomers at the {name} Observatory have found a planet circling a faint red star, which they spotted by the dip it causes in the star's light."
  - "A team led by {person} of the University of {town} reports a new planet in orbit around a nearby dwarf star."
  statements:
  - relation: days_in_hours
    ranges: {days: 1.5..19.5 by 0.5 trim}
    templates:
    - "The planet completes an orbit every {days} days, which is only {hours} hours."
    - "One orbit takes {hours} hours, or {days} days."
  - relation: hours_across_twelve
    ranges: {start: 8..11, end: 2..6}
    templates:
    - "On the decisive night the telescope tracked the star from {start} p.m. until {end} a.m., an unbroken run of {hours} hours."
    - "The best data come from a single clear spell of {hours} hours, which began at {start} p.m. and ended at {end} a.m."
  - relation: within_range
    ranges: {mid: 2.4..19.0, low: 0.6..0.92 of mid, high: 1.08..1.45 of mid}
    templates:
    - "The planet's mass is put at {mid} times that of the Earth, within an uncertainty range of {low} to {high}."
    - "The planet weighs between {low} and {high} Earth masses, with {mid} the most likely value."
  - relation: percentage
    ranges: {whole: 400..900000, part: 0.01..0.09 of whole}
    templates:
    - "The survey has so far examined {whole} stars and flagged {part} of them, or {pct}%, for a second look."
    - "Only {pct}% of the stars in the survey ({part} of {whole}) vary in a way that could be due to a planet."
  - relation: product
    ranges: {n: 40..900, each: 15..300 by 5}
    templates:
    - "To rule out a companion star, the team stacked {n} exposures of {each} seconds each, {total} seconds in all."
    - "A deep image, built from {total} seconds of exposure ({n} frames of {each} seconds), shows no second star that could mimic the signal."
  - relation: remainder
    ranges: {start: 24..140, gone: 0.15..0.5 of start}
    templates:
    - "Cloud spoiled {gone} of the {start} nights allotted to the project, leaving the other {left} clear."
    - "The group was awarded {start} nights on the telescope and could use {left}; the other {gone} were lost to weather."
  - templates:
    - "The system lies {28..190} light years from the Sun."
    - "The planet probably keeps one face turned permanently towards its star."
  conclusions:
  - "The next step is to look for signs of an atmosphere."
  - "It is almost certainly too hot for liquid water."

crop:
  words: {crop: [barley, winter wheat, oats, rye]}
  introductions:
  - "A field experiment at the {town} research farm tested whether sowing clover beneath {crop} can replace some nitrogen fertiliser."
  - "We compared {crop} grown alone with {crop} grown over a living mulch of clover, on a clay soil near {town}."
  statements:
  - relation: product
    ranges: {n: 3..12, each: 4..16}
    templates:
    - "The design had {n} blocks of {each} plots each, giving {total} plots."
    - "The {total} plots were laid out in {n} blocks, with {each} plots to a block."
  - relation: area
    ranges: {length: 8..40, width: 2..7}
    templates:
    - "Each plot was {length} m long and {width} m wide, an area of {area} square metres."
    - "Yields were measured on a strip of {area} square metres ({length} m by {width} m) in the middle of each plot."
  - relation: days_across_months
    ranges: {start: 10..28, end: 2..16, days: 7..28}
    templates:
    - "The clover was sown on {start} April and had emerged {days} days later, on {end} May."
    - "We counted weeds on {end} May, {days} days after the plots were harrowed on {start} April."
  - relation: percentages_of_a_whole
    ranges: {a: 36..58, b: 18..38}
    templates:
    - "The mineral fraction of the topsoil is {a}% clay, {b}% silt and {c}% sand."
    - "By weight, the weeds were {a}% grasses and {b}% thistles, with other species making up the remaining {c}%."
  - relation: rise_or_fall
    ranges: {old: 4.2..9.4, new: 0.7..1.3 of old}
    templates:
    - "With clover, grain yield <rose|fell> from {old} to {new} tonnes per hectare."
    - "Plots with clover yielded {new} tonnes per hectare, <more|less> than the {old} tonnes of those without."
  - relation: times_as_many
    ranges: {small: 35..160, large: 1.3..4 of small}
    templates:
    - "Earthworms were {times} times as common under clover, at {large} per square metre against {small}."
    - "We found {large} earthworms per square metre under clover and {small} under the bare crop, a ratio of {times} to one."
  - relation: hundredfold
    ranges: {small: 62..135}
    templates:
    - "At harvest the crop stood {large} m tall ({small} cm) in both treatments."
    - "Soil cores were taken to a depth of {small} cm ({large} m), below which there are few roots."
  - templates:
    - "Rainfall over the season was {310..640} mm, close to the local average."
    - "No herbicide was applied at any stage."
  conclusions:
  - "The experiment will be repeated on a lighter soil next year."
  - "A single season is too short to support advice to farmers."

glacier:
  introductions:
  - "The {name} Glacier is one of the best-studied bodies of ice in its range, and a new survey has mapped it in more detail than ever."
  - "Glaciologists from the University of {town} have returned from a season of drilling and surveying on the {name} Glacier."
  statements:
  - relation: years_between
    ranges: {start: 1868..1955, end: 2012..2024}
    templates:
    - "The team's photographs, taken in {end}, repeat views that were first recorded {years} years earlier, in {start}."
    - "The first map of the ice dates from {start} and the latest from {end}, so the record spans {years} years."
  - relation: thousandfold
    ranges: {small: 1050..4800 by 10}
    templates:
    - "The snout has retreated {small} metres ({large} kilometres) from its outermost moraine, leaving bare rock and meltwater."
    - "A lake {large} kilometres long ({small} metres) has formed where the ice used to end."
  - relation: share_remaining
    ranges: {whole: 8.0..64.0, gone: 0.1..0.55 of whole, pct: by 1}
    templates:
    - "Of an original area of {whole} square kilometres, {gone} have melted away, so that {pct}% remains."
    - "The glacier has kept {pct}% of its former area, having lost {gone} of its {whole} square kilometres."
  - relation: speed
    ranges: {time: 20..90 count, distance: 0.15..0.9 of time by 0.1, speed: by 0.01}
    templates:
    - "A stake on the centre line moved {distance} metres in {time} days, or {speed} metres a day."
    - "A marker on the ice averaged {speed} metres a day, travelling {distance} metres in {time} days."
  - relation: three_parts
    ranges: {a: 45..190, b: 0.4..0.95 of a, c: 0.2..0.7 of a}
    templates:
    - "Three cores were drilled, of {a}, {b} and {c} metres, or {total} metres in all."
    - "The expedition brought home {total} metres of ice in three cores, which measured {a}, {b} and {c} metres."
  - relation: rise_or_fall
    ranges: {old: 140..420, new: 0.55..1.45 of old}
    templates:
    - "Last winter's snow lay {new} centimetres deep at the top station, <more|less> than the long-term mean of {old}."
    - "Snow depth at the highest stake was <above|below> normal this year, at {new} centimetres against the usual {old}."
  - templates:
    - "\"You can hear it running under your feet all night,\" said {person}, who led the fieldwork."
    - "The camp stood at {2100..3400 by 10} metres and was supplied by helicopter."
  conclusions:
  - "Villages downstream depend on the meltwater in late summer."
  - "The instruments have been left in place for the winter."

sleep:
  introductions:
  - "We asked whether a short afternoon nap improves memory, in an experiment with students at the University of {town}."
  - "Psychologists at the University of {town} have tested how a daytime nap affects the recall of newly learned words."
  statements:
  - relation: remainder
    ranges: {start: 48..420, gone: 0.05..0.22 of start}
    templates:
    - "Of the {start} volunteers recruited, {gone} were excluded for drinking coffee beforehand, which left {left} for analysis."
    - "The final sample comprised {left} people, after {gone} of the original {start} had been dropped because of faulty recordings."
  - relation: product
    ranges: {n: 3..12, each: 8..30}
    templates:
    - "Everyone first studied {n} lists of {each} word pairs, {total} pairs in all."
    - "The learning task consisted of {total} trials, in {n} blocks of {each}."
  - relation: within_range
    ranges: {mid: 18..58, low: 0.3..0.85 of mid, high: 1.15..1.8 of mid}
    templates:
    - "Those in the nap group slept for {mid} minutes on average (minimum {low}, maximum {high})."
    - "Naps lasted from {low} to {high} minutes, with a median of {mid}."
  - relation: hours_across_twelve
    ranges: {start: 8..11, end: 3..8}
    templates:
    - "Learning took place at {start} a.m. and the test at {end} p.m., a delay of {hours} hours."
    - "Recall was tested at {end} p.m., {hours} hours after the study session at {start} a.m."
  - relation: thousandfold
    ranges: {small: 1150..3900 by 50}
    templates:
    - "Correct answers took {small} milliseconds ({large} seconds) on average, with no difference between the groups."
    - "Each cue stayed on the screen for {large} seconds ({small} ms)."
  - relation: gap
    ranges: {high: 58.0..88.0, low: 0.7..0.95 of high}
    templates:
    - "Nappers recalled {high}% of the words and those who stayed awake {low}%, a difference of {gap} percentage points."
    - "The nap group did better by {gap} percentage points ({high}% correct against {low}%)."
  - relation: three_quarters
    ranges: {whole: 16..36 by 4}
    templates:
    - "Of {whole} participants who were interviewed afterwards, exactly three quarters ({part}) said that they rarely napped at home."
    - "In a pilot study, {part} of {whole} volunteers, or three in every four, had managed to fall asleep in the laboratory."
  - relation: two_products
    ranges: {m: 2..6, a: 4..15, n: 2..7, b: 2..9}
    templates:
    - "The final test lasted {total} minutes, being made up of {m} recall tasks of {a} minutes each and {n} attention tasks of {b} minutes each."
    - "Those who stayed awake watched {m} nature films of {a} minutes each and did {n} puzzles of {b} minutes each, {total} minutes of activity in all."
  - templates:
    - "Participants were paid {$}{10..40 by 5} for their time."
    - "Sleep was confirmed by electrodes on the scalp."
  conclusions:
  - "It remains to be seen whether older adults benefit in the same way."
  - "The analysis plan was registered before any data were collected."

battery:
  introductions:
  - "Engineers at the {town} Institute of Technology have built a sodium battery whose electrode is made from [waste wood|nut shells|seaweed]."
  - "We report a sodium-ion cell with a hard-carbon electrode derived from [sawdust|rice husks|coffee grounds]."
  statements:
  - relation: sixtieths
    ranges: {large: 2..11}
    templates:
    - "The raw material was baked under argon for {large} hours and {small} minutes ({total} minutes in all) and then ground to a powder."
    - "The furnace programme takes {total} minutes, that is, {large} hours and {small} minutes."
  - relation: percentages_of_a_whole
    ranges: {a: 70..88, b: 5..15}
    templates:
    - "By mass, the electrode is {a}% active carbon, {b}% conductive additive and {c}% binder."
    - "The coating contains only three ingredients: hard carbon ({a}%), carbon black ({b}%) and binder ({c}%)."
  - relation: percentage
    ranges: {whole: 210..380, part: 0.62..0.96 of whole}
    templates:
    - "After prolonged cycling the electrode still held {part} of its initial {whole} mAh per gram, a retention of {pct}%."
    - "Capacity fell from {whole} to {part} mAh per gram during the endurance test, so {pct}% was retained."
  - relation: average
    ranges: {n: 2.2..14.0, total: 85..165 of n by 1, each: by 1}
    templates:
    - "A prototype pack weighing {n} kg stores {total} watt-hours, or {each} watt-hours per kilogram."
    - "The complete pack stores {each} watt-hours per kilogram ({total} Wh from a mass of {n} kg)."
  - relation: over_or_under
    ranges: {limit: 45..80 by 5, value: 0.6..1.4 of limit by 1}
    templates:
    - "During fast charging the cell reached {value} °C, <above|below> the design limit of {limit} °C."
    - "The peak temperature under load, {value} °C, <exceeded|stayed within> the {limit} °C allowed by the test standard."
  - relation: days_between
    templates:
    - "Cells for the storage test were charged on {start} {month} and measured again {days} days later, on {end} {month}."
    - "A cell that was put on the shelf on {start} {month} had lost almost no charge by {end} {month}, {days} days later."
  - templates:
    - "The test cells were assembled by hand in a glove box, in batches of {6..24}."
    - "Under the electron microscope the carbon shows a maze of closed pores."
  conclusions:
  - "Such cells would suit home storage better than cars, where weight matters more."
  - "Scaling up the process is the main remaining obstacle."

dig:
  introductions:
  - "Excavations at {name} Farm, near {town}, have uncovered an Iron Age settlement on a terrace above the River {river}."
  - "This report describes the Iron Age village found during quarrying at {town} and excavated under the direction of {person}."
  statements:
  - relation: area
    ranges: {length: 18..85, width: 0.3..0.8 of length}
    templates:
    - "The main trench was a rectangle of {length} m by {width} m, an area of {area} square metres."
    - "An area of {area} square metres was stripped, in a rectangle {length} m long and {width} m wide."
  - relation: four_parts
    ranges: {a: 120..9000, b: 0.3..0.9 of a, c: 0.05..0.25 of a, d: 0.02..0.1 of a}
    templates:
    - "The {total} finds comprise {a} potsherds, {b} animal bones, {c} worked stones and {d} pieces of metal."
    - "In all, {total} objects were catalogued: {a} of pottery, {b} of bone, {c} of stone and {d} of metal."
  - relation: percentage
    ranges: {whole: 32..95, part: 0.2..0.7 of whole, pct: by 1}
    templates:
    - "Charred grain was present in {part} of the {whole} pits that were sampled ({pct}%)."
    - "Of {whole} soil samples, {pct}% ({part}) contained burnt barley."
  - relation: hundredfold
    ranges: {small: 110..340 by 5}
    templates:
    - "The enclosure ditch survived to a depth of {small} cm, or {large} m, and had steep sides."
    - "The deepest storage pit went down {large} m ({small} cm) into the gravel."
  - relation: within_range
    ranges: {mid: 6.0..12.5, low: 0.55..0.9 of mid, high: 1.1..1.45 of mid}
    templates:
    - "The roundhouses were between {low} and {high} m across, with a mean diameter of {mid} m."
    - "House diameters averaged {mid} m, the smallest being {low} m and the largest {high} m."
  - relation: years_between
    ranges: {start: 1946..1989, end: 2008..2023}
    templates:
    - "Crop marks were first photographed here in {start}, but digging did not begin until {end}, {years} years later."
    - "When work started in {end}, the site had been known from aerial photographs for {years} years, since {start}."
  - templates:
    - "Much of the digging was done by {14..60} local volunteers."
    - "A dog had been buried, apparently with care, beside one of the doorways."
  conclusions:
  - "The finds will go to the county museum."
  - "The settlement seems to have been abandoned peacefully."

water:
  introductions:
  - "We measured microplastics in the River {river} upstream and downstream of the sewage works at {town}."
  - "Plastic fibres are present along the whole length of the River {river}, according to a survey by chemists at the University of {town}."
  statements:
  - relation: product_in_thousands
    ranges: {n: 12..96 by 2, each: 250..750 by 50}
    templates:
    - "At each site the team filled {n} bottles of {each} ml, a total of {large} litres."
    - "Each sample of {large} litres exactly filled {n} glass bottles holding {each} ml apiece."
  - relation: times_as_many
    ranges: {small: 12..40000, large: 1.5..9 of small}
    templates:
    - "Sediment below the outfall held {large} particles per kilogram, {times} times the {small} found above it."
    - "Counts in the mud rose by a factor of {times} at the outfall, from {small} to {large} particles per kilogram."
  - relation: percentages_of_a_whole
    ranges: {a: 45..74, b: 14..34}
    templates:
    - "Fibres made up {a}% of the particles, fragments {b}% and beads the remaining {c}%."
    - "Every particle was one of three plastics: polyester ({a}%), polyethylene ({b}%) or nylon ({c}%)."
  - relation: majority
    ranges: {whole: 40..260}
    templates:
    - "Plastic was found in the gut of {part} of the {whole} fish examined, <more|fewer> than half."
    - "<Most|Fewer than half> of the fish had swallowed some: {part} out of {whole}."
  - relation: average
    ranges: {n: 8..40, total: 1.2..6 of n}
    templates:
    - "Contamination in the laboratory was slight, with {total} fibres on {n} blank filters, or {each} per filter."
    - "The {n} blank samples contained {each} fibres on average ({total} in total), and the counts were corrected accordingly."
  - relation: days_between
    templates:
    - "Sampling was repeated on {end} {month}, {days} days after the storm of {start} {month}."
    - "The first samples were taken on {start} {month} and the last {days} days later, on {end} {month}."
  - templates:
    - "Particles smaller than {20..90 by 5} micrometres passed through the filters and were not counted."
    - "Everyone in the laboratory wore cotton, to avoid shedding synthetic fibres into the samples."
  conclusions:
  - "Washing machines are the most likely source."
  - "The water company says that it is testing finer screens."

sequencing:
  words: {plant: [orchid, sedge, wild leek, mountain willow, marsh violet]}
  introductions:
  - "We surveyed the last known populations of the {name} {plant} to guide a programme for its recovery."
  - "The {name} {plant} survives only in a few valleys near {town}, where botanists have been studying its numbers and its genes."
  statements:
  - relation: percent_change
    ranges: {old: 140..9000, new: 0.4..1.6 of old, pct: by 1}
    templates:
    - "The number of flowering plants has <risen|fallen> by {pct}% since the previous survey, from {old} to {new}."
    - "This year's count of {new} plants is {pct}% <above|below> the {old} recorded a decade ago."
  - relation: remainder
    ranges: {start: 9000..90000000, gone: 0.04..0.3 of start}
    templates:
    - "Sequencing of leaf samples produced {start} reads, of which {gone} failed quality control and {left} were kept."
    - "After {gone} poor-quality reads had been discarded from a total of {start}, the genetic analysis used the remaining {left}."
  - relation: nested_groups
    ranges: {middle: 60..9000, outer: 1.15..3 of middle, inner: 0.3..0.88 of middle}
    templates:
    - "Of {outer} seeds sown in the nursery, {middle} germinated, and {inner} of those seedlings survived their first winter."
    - "The nursery raised {inner} young plants from the {middle} seeds that sprouted, out of {outer} sown."
  - relation: per_thousand
    ranges: {whole: 2000..60000, part: 0.002..0.012 of whole}
    templates:
    - "Two individuals from different valleys differed at {part} of {whole} bases compared, or {rate} per thousand."
    - "Genetic variation is modest, at {rate} variable sites per thousand bases ({part} in {whole})."
  - relation: years_between
    ranges: {start: 1871..1938, end: 1964..2009}
    templates:
    - "The species was described in {start} and then not seen again for {years} years, until a walker came upon it in {end}."
    - "The species was thought extinct until {end}, when it was rediscovered {years} years after the last specimen had been collected in {start}."
  - relation: one_in_so_many
    ranges: {n: 4..50}
    templates:
    - "In the wild only one flower in {n} sets seed, or {pct}%."
    - "Deer had browsed {pct}% of the stems, or one in {n}."
  - templates:
    - "All the known sites lie between {300..520 by 10} and {640..980 by 10} metres above sea level."
    - "The exact locations are withheld to deter collectors."
  conclusions:
  - "Fencing the largest site would be the cheapest way to protect it."
  - "Seed from every valley has been placed in cold storage."

screening:
  words: {condition: [coeliac disease, anaemia, kidney disease, hepatitis]}
  introductions:
  - "We evaluated a rapid test for {condition} in general practices around {town}."
  - "A cheap test for {condition}, developed at the University of {town}, has had its first trial outside the laboratory."
  statements:
  - relation: share_left_after_two
    ranges: {whole: 2400..48000, a: 0.15..0.4 of whole, b: 0.02..0.12 of whole}
    templates:
    - "Of {whole} people invited, {a} did not reply and a further {b} declined; the other {pct}% took part."
    - "Uptake was {pct}%: everyone among the {whole} invited was tested, except for {a} who refused and {b} who could not be traced."
  - relation: share_of_sum
    ranges: {part: 48..190, rest: 0.04..0.3 of part}
    templates:
    - "Among confirmed cases, the test detected {part} and missed {rest}, a sensitivity of {pct}%."
    - "The test picked up {pct}% of true cases, with {part} found and {rest} missed."
  - relation: sixtieths
    ranges: {large: 3..19}
    templates:
    - "The median time to a result was {total} seconds ({large} min {small} s)."
    - "A result took {large} minutes and {small} seconds on average, or {total} seconds."
  - relation: fee_and_rate
    ranges: {fee: 400..2800 by 50, n: 120..900 by 10, each: 3..14}
    templates:
    - "For a practice doing {n} tests, a reader at £{fee} and cartridges at £{each} each would cost £{total} in all."
    - "One clinic spent £{total}, comprising £{fee} for the device and £{each} for each of {n} tests."
  - relation: higher_rate
    ranges: {m: 150..600, a: 0.02..0.14 of m, n: 0.5..1.6 of m, b: 0.02..0.14 of n}
    templates:
    - "In an audit, tests done by nurses had to be repeated <more|less> often ({a} of {m}) than those done by doctors ({b} of {n})."
    - "The failure rate was <higher|lower> in the first batch of cartridges, at {a} in {m}, than in the second, at {b} in {n}."
  - relation: days_across_months
    ranges: {days: 12..50}
    templates:
    - "Staff training began on {start} September, and the first patient was tested {days} days later, on {end} October."
    - "The last sample was taken on {start} April and the database locked on {end} May, {days} days later."
  - templates:
    - "The reference diagnosis was made by specialists who did not know the test result."
    - "The study involved {9..34} practices."
  conclusions:
  - "Whether earlier diagnosis improves health will need a longer study."
  - "The authors hold no patent on the test."

volcano:
  introductions:
  - "Mount {name} erupted last year for the first time in a generation, watched by the most complete network of instruments ever placed on it."
  - "The {town} Volcano Observatory has published its account of the recent eruption of Mount {name}."
  statements:
  - relation: three_parts
    ranges: {a: 120..90000, b: 0.1..0.6 of a, c: 0.01..0.08 of a}
    templates:
    - "Seismometers recorded {total} earthquakes beforehand, of which {a} were shallow, {b} intermediate and {c} deep."
    - "The warning signs included {a} tremors under the summit, {b} under the north flank and {c} elsewhere, {total} in all."
  - relation: days_between
    templates:
    - "The alert was raised on {start} {month}, and lava appeared {days} days later, on {end} {month}."
    - "The first explosion, on {end} {month}, came {days} days after the ground began to swell on {start} {month}."
  - relation: thousandfold
    ranges: {small: 2100..14500 by 100}
    templates:
    - "The ash column rose {small} metres, or {large} kilometres, and aircraft were kept well clear of it."
    - "Radar put the height of the plume at {large} kilometres ({small} m)."
  - relation: speed
    ranges: {time: 14..96 count, distance: 20..160 of time by 10, speed: by 1}
    templates:
    - "The main lava flow advanced {distance} metres in {time} hours, an average of {speed} metres an hour."
    - "Averaging {speed} metres an hour, the lava took {time} hours to cover the {distance} metres to the coast road."
  - relation: within_range
    ranges: {mid: 1040..1160, low: 12..90 before mid, high: 8..60 after mid}
    templates:
    - "Lava temperatures ranged from {low} to {high} °C, with a mean of {mid} °C."
    - "The mean of the thermal camera's readings was {mid} °C (lowest {low}, highest {high})."
  - relation: times_as_many
    ranges: {small: 40..900 by 10, large: 3..40 of small, times: by 1}
    templates:
    - "Sulphur dioxide emissions peaked at {large} tonnes a day, {times} times the usual {small}."
    - "Gas output rose by a factor of {times}, from {small} tonnes a day to {large}."
  - relation: share_remaining
    ranges: {whole: 18..64, gone: 0.1..0.5 of whole, pct: by 1}
    templates:
    - "Ash and lava destroyed {gone} of the {whole} monitoring stations, but the other {pct}% kept transmitting."
    - "The network lost {gone} of its {whole} stations, and the other {pct}% stayed in working order."
  - templates:
    - "Villages within {4..12} kilometres of the crater were evacuated in time."
    - "\"It gave us every warning that a volcano can give,\" said the observatory's director, {person}."
  conclusions:
  - "The mountain has been quiet since, although it is still slowly swelling."
  - "The recordings have been made freely available."

software:
  words: {system: [key-value store, search index, message queue, file system]}
  introductions:
  - "We present {name}, a {system} designed for machines with little memory."
  - "This paper evaluates {name}, an open-source {system}, on workloads taken from a production service."
  statements:
  - relation: speed
    ranges: {time: 20..600 by 10 count, distance: 40..90000 of time by 100, speed: by 1}
    templates:
    - "In the main benchmark it served {distance} requests in {time} seconds, or {speed} per second."
    - "Throughput averaged {speed} operations per second ({distance} operations in {time} seconds)."
  - relation: within_range
    ranges: {mid: 1.2..48.0, low: 0.2..0.85 of mid, high: 1.3..9 of mid}
    templates:
    - "Median latency was {mid} ms, with a minimum of {low} ms and a maximum of {high} ms."
    - "Response times lay between {low} and {high} ms, and averaged {mid} ms."
  - relation: percent_change
    ranges: {old: 180..960, new: 0.35..1.4 of old, pct: by 1}
    templates:
    - "Turning on compression <raised|cut> peak memory use by {pct}%, from {old} MB to {new} MB."
    - "The new allocator needs {new} MB, {pct}% <more|less> than the old one's {old} MB."
  - relation: running_balance
    ranges: {start: 4000..240000, added: 0.05..0.4 of start, gone: 0.05..0.4 of start}
    templates:
    - "Our changes added {added} lines to the original {start} and removed {gone}, leaving a code base of {end} lines."
    - "The latest release has {end} lines of code, after {added} were added to the previous {start} and {gone} deleted."
  - relation: days_in_hours
    ranges: {days: 3..45}
    templates:
    - "A stress test ran for {hours} hours, or {days} days, without a crash."
    - "We replayed {days} days of traffic, or {hours} hours in all."
  - relation: share_left_after_two
    ranges: {whole: 40..400, a: 0.3..0.6 of whole, b: 0.08..0.3 of whole, pct: by 1}
    templates:
    - "Random testing exposed {whole} bugs; we fixed {a} and the maintainers fixed another {b}, so {pct}% remain open."
    - "Of {whole} reported faults, {a} have been repaired and {b} rejected as duplicates, which leaves {pct}% outstanding."
  - relation: years_between
    ranges: {start: 1998..2012, end: 2017..2024}
    templates:
    - "The baseline system was first released in {start}, and the version that we use came out {years} years later, in {end}."
    - "One fault that we found had been introduced in {start} and went unnoticed for {years} years, until {end}."
  - templates:
    - "All experiments ran on a cluster of {4..32} identical machines."
    - "Caches were emptied before every run."
  conclusions:
  - "Support for replication is left to future work."
  - "The source code and the traces are publicly available."
