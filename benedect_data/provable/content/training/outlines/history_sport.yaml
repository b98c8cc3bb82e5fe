title: "Keeping the light: chronicles of the {name} coast"
introductions:
- "Before there were lighthouses on the {name} coast, a master who closed the land after dark trusted to his lead line and his prayers. The pages that follow tell how the headlands came to be lit, who tended the lamps, and what became of the stations when the keepers were withdrawn. {person} has drawn them from logbooks, letters and the memories of keepers' children. Every station had its own fortunes, and nothing told of one should be supposed of its neighbour."
- "Seamen long called the {name} coast the worst lee shore they knew. Its lighthouses were raised one by one, usually after a disaster and seldom without a quarrel. In this chronicle {person} follows them from the quarry to the age of the day tripper, returning to each headland as the story moves on. Sums of money are given as they stood at the time, and each belongs to a single station."
unit: "{town} Head"
part: "The {direction} Shore"
conclusions:
- "Ships now find their way by satellite, and scarcely glance at the shore. Yet at dusk the lamps still come on along the coast, with nobody there to draw back the curtains, and fishermen admit that they would miss them."
- "The last keepers are old men now, and several still wake at the hour of the middle watch. It was they who asked that these things be written down."
chapters:
  raising:
    heading: The raising of the towers
    introductions:
    - "To resolve upon a lighthouse was the work of an afternoon. To build one was another matter."
    - "The engineers came by sea, there being as a rule no road, and began by looking for stone."
    leads:
    - "It was the [shipowners|herring skippers|underwriters] who first petitioned for a light on {unit}."
    - "For {unit} the Commissioners engaged [an engineer from the capital|a builder of harbours|a young and untried engineer]."
    - "Beneath {unit} lies [a reef|a tide race|a shifting bank] of evil reputation."
    - "Nothing but [gorse|sheep|a ruined chapel] occupied {unit} when the surveyors landed."
    - "The tower on {unit} was built of [granite|whinstone|dressed limestone]."
    - "Old charts mark {unit} with [a cross|a warning in Latin|a sinking ship]."
    - "The landowner parted with {unit} most unwillingly."
    asides:
    - - "A bottle of coins and newspapers was sealed beneath the foundation stone."
      - "The masons lodged in an upturned hull, and were said to prefer it to the inn."
      - "More than once the surveyor's pegs were pulled up by those who did well out of wrecks."
      - "A blind pony worked the hoist, and was afterwards pensioned."
      - "The first cargo of lime caught fire in the bay."
      - "No life was lost in the building, which was thought remarkable."
    - - "To reach the lantern one must climb {64..190} steps."
      - "A stair of {64..190} steps winds up inside the wall."
      - "Between the door and the lamp there are {64..190} steps."
  lamps:
    heading: Lamps, lenses and fog signals
    introductions:
    - "A tower is only a pedestal. All the ingenuity of the age went into what stood on top of it."
    - "Whale oil gave way to colza, and colza to paraffin, but against fog no flame was of any use."
    leads:
    - "Mariners knew {unit} by its [white|red|red and white] flash."
    - "The apparatus for {unit} arrived [packed in straw|by schooner|with a foreign fitter in attendance]."
    - "Visitors to the lightroom at {unit} were required to wear [felt slippers|linen smocks]."
    - "Not a fingermark was tolerated on the brass at {unit}."
    - "The machinery at {unit} was overhauled each [spring|autumn] by a travelling mechanic."
    - "Seen from the sea, {unit} was often taken for a rising star."
    - "Much thought was given to the equipment of {unit}."
    asides:
    - - "By day the blinds were drawn, lest the sun should set the room alight."
      - "A wild goose once came through the glazing, and was eaten on the Sunday."
      - "Cattle, it was reported, grew used to the fog signal sooner than their owners."
      - "Moths gathered so thickly on summer nights that they had to be swept from the panes."
      - "An experiment with gas made from seaweed was not repeated."
    - - "In clear weather the beam carried {14..27} sea miles."
      - "The light could be raised from {14..27} sea miles out."
      - "The Admiralty list credited the light with a range of {14..27} sea miles."
  keepers:
    heading: The keepers and their households
    introductions:
    - "The service asked for sobriety, a legible hand and an indifference to society."
    - "Behind each light was a small and isolated household, ruled by the clock and the inspector."
    leads:
    - "A posting to {unit} was reckoned [a reward|a penance|tolerable in summer]."
    - "Among those who grew up at {unit} was {someone}, whose memoir survives."
    - "Washing hung out at {unit} was seldom seen again."
    - "The inspector liked to descend on {unit} without warning."
    - "Long were the winters at {unit}."
    - "The families at {unit} kept [hens|goats|a cow] and their own counsel."
    - "Letters reached {unit} when the carrier felt equal to it."
    asides:
    - - "A pair of assistants who had fallen out conversed for a whole winter by slate."
      - "Small children were tethered to the flagstaff in high winds."
      - "One keeper played draughts with a coastguard by means of signal flags."
      - "Ships in bottles were made in quantity, and sold to the curate's visitors."
      - "A harmonium was hauled up the cliff, and never hauled down."
      - "Cricket was attempted, but proved too costly in balls."
    - - "Rainwater was stored in a cistern of {600..3000 by 50} gallons."
      - "For drinking water there was a slate tank holding {600..3000 by 50} gallons."
      - "A cistern of {600..3000 by 50} gallons had to see the station through the summer."
  wrecks:
    heading: Wreck and salvage
    introductions:
    - "A light could warn a ship, but it could not steer her. From each station's long list, only the chief incidents are chosen."
    - "The logbooks are laconic about calamity, but every station remembers its greatest rescue, its richest wreck and its best prize."
    leads:
    - "Many a vessel has left her bones under {unit}."
    - "It was in [snow|fog|an onshore gale] that {unit} was most to be feared."
    - "The wrecks of {unit} were listed by {someone}, a local [schoolteacher|doctor|antiquary]."
    - "From the gallery at {unit} the keepers saw much that they could not prevent."
    - "Even with the light, {unit} took its toll."
    - "Pilots gave {unit} a wide berth."
    - "Half the barns near {unit} are said to be roofed with ships' timbers."
    asides:
    - - "A figurehead that came ashore now presides over the post office."
      - "A ship's cat, sole survivor of some unknown vessel, founded a dynasty at the station."
      - "One captain blamed his compass, and the court blamed his dinner."
      - "For a year after one stranding, every child in the parish wore the same tartan."
      - "At the lowest tides a boiler can still be seen among the weed."
    - - "Divers have charted {12..46} wrecks in the vicinity."
      - "The remains of {12..46} vessels have been identified offshore."
      - "On the divers' chart, {12..46} wrecks are marked."
  after:
    heading: After the keepers
    introductions:
    - "Automation came quietly. A van drew up, a cabinet was bolted to the wall, and somebody locked the door."
    - "Emptied of their people, the stations have had to find new friends, and new uses."
    leads:
    - "The care of {unit} has passed to a trust, founded by {someone}."
    - "One may now take tea at {unit}."
    - "The old oil store at {unit} has been made into a museum."
    - "[Birdwatchers|Walkers|Painters] have adopted {unit}."
    - "A tarred road leads to {unit} nowadays."
    - "Whitewash is still applied to {unit} every [spring|summer]."
    - "Guides at {unit} are never short of a story."
    asides:
    - - "The cottages are let to holidaymakers, who complain of the quiet."
      - "Choughs have returned to the cliff below the engine house."
      - "The final entry in the log records only the wind and the word 'Finished'."
      - "Couples may be married on the gallery, at their own risk as to hats."
      - "A keeper's cap still hangs behind the door."
    - - "Last year {2400..31000} people signed the visitors' book."
      - "The visitors' book gained {2400..31000} names last year."
statements:
- relation: sum_against_limit
  ranges: {limit: 4200..19000 by 50, a: 0.5..0.85 of limit by 1, b: 0.2..0.45 of limit by 1}
  templates:
    raising:
    - "For the masonry and the lantern at {unit} the Commissioners voted £{limit}, and the masonry alone took £{a}."
    - "A sum of £{limit} was voted to cover masonry and lantern, and the masons' account came to £{a}."
    - "The masonry cost £{a}, to be met, together with the lantern, from a vote of £{limit}."
    lamps:
    - "When the lantern for {unit} had been paid for, at £{b}, the vote for masonry and lantern was found to be <overspent|underspent>."
    - "The lantern cost £{b}, and with the masonry it therefore <exceeded|fell short of> the sum voted."
    - "What with the masonry, and £{b} for the lantern, the engineer had <gone beyond|kept within> the vote."
- relation: years_between
  ranges: {start: 1806..1862, end: 1964..1998}
  templates:
    raising:
    - "The lamp on {unit} was first lit in {start}."
    - "Not until {start} was the light first shown."
    - "In {start} the first keepers moved in and kindled the lamp."
    keepers:
    - "From its first lighting to its automation, {unit} was manned for {years} years."
    - "Keeper was to succeed keeper for {years} years, from the first night to the last."
    - "For {years} years, from the day it was lit until the day it was automated, the station was never left empty."
    after:
    - "{unit} was automated, and its keepers withdrawn, in {end}."
    - "The end came in {end}, when the light was made automatic and the last keeper left."
    - "It was in {end} that automation sent the last keeper home."
- relation: area
  ranges: {length: 26..68, width: 12..25}
  templates:
    raising:
    - "The masons at {unit} walled in an oblong garden, {length} yards long."
    - "With the stone left over, an oblong garden was enclosed, {length} yards in length."
    - "The plans provided for a walled garden, a true rectangle {length} yards long."
    keepers:
    - "Each row of potatoes at {unit} ran the garden's whole breadth of {width} yards."
    - "The walled garden, {width} yards broad, yielded kale and little else."
    - "Bowls were played across the walled garden, whose breadth was {width} yards."
    after:
    - "Nettles have claimed all {area} square yards of the walled garden at {unit}."
    - "The walled garden survives entire, and its {area} square yards are down to grass."
    - "Volunteers have dug over the whole walled garden, {area} square yards of it."
- relation: hundredfold
  ranges: {small: 115..385}
  templates:
    lamps:
    - "In modern measure, the great lens of {unit} stands {large} metres high."
    - "The great lens, a beehive of glass, is {large} metres tall."
    - "From foot to crown the great lens measures {large} metres."
    after:
    - "Conservators at {unit} give the height of the great lens as {small} centimetres."
    - "A label tells the visitor that the great lens is {small} centimetres in height."
    - "Children like to be photographed beside the great lens, all {small} centimetres of it."
- relation: sixtieths
  ranges: {large: 2..8}
  templates:
    lamps:
    - "Clockwork carried the optic of {unit} through one revolution in {large} minutes and {small} seconds."
    - "One full turn of the optic took {large} minutes and {small} seconds."
    - "The optic was regulated to revolve once in {large} minutes and {small} seconds."
    keepers:
    - "Each night the keeper on watch at {unit} had to see that a revolution of the optic took its proper {total} seconds."
    - "The inspector would stand, watch in hand, until satisfied that the optic came round in the prescribed {total} seconds."
    - "Every keeper knew by heart the time of the optic's revolution, {total} seconds."
- relation: days_in_hours
  ranges: {days: 3..9}
  templates:
    lamps:
    - "In the longest fog ever logged at {unit}, the signal sounded from first to last, {hours} hours."
    - "The fog signal had its sternest trial in the station's longest fog, which lasted {hours} hours."
    - "The longest fog in the log kept the signal going for its whole duration of {hours} hours."
    keepers:
    - "Nobody at {unit} forgot the longest fog, which went on for {days} days to the hour."
    - "Through the station's longest fog, {days} days and nights exactly, the families spoke only between blasts."
    - "A keeper's wife wrote that the longest fog lifted precisely {days} days after it came down."
- relation: remainder
  ranges: {start: 180..720, gone: 0.05..0.4 of start}
  templates:
    lamps:
    - "As it left the maker, the lens for {unit} contained {start} prisms."
    - "The maker ground {start} prisms for the lens, each by hand."
    - "Into the lens, when new, were set {start} prisms."
    wrecks:
    - "The gales that wrecked ships at {unit} did not spare the lens, which from all causes has lost {gone} of its prisms."
    - "Storm and accident have, from first to last, cost the lens {gone} of its original prisms."
    - "Among the casualties must be counted {gone} prisms, that being all that the lens has lost since it was made."
    after:
    - "The lens at {unit} retains {left} of its original prisms."
    - "Of the prisms in the lens today, {left} are the maker's own."
    - "The original prisms that remain, {left} in number, are dusted every week."
- relation: gap
  ranges: {high: 58..124, low: 0.55..0.82 of high}
  templates:
    raising:
    - "To tempt a good man to {unit}, the first principal keeper was given a starting salary of £{high} a year."
    - "The first principal keeper was engaged at £{high} a year."
    - "As the scaffolding came down, the first principal keeper was appointed, at £{high} a year."
    keepers:
    - "The first assistant at {unit} began on £{low} a year, and resented that this was £{gap} below his principal's starting pay."
    - "When the station opened, the assistant drew £{low} a year, or £{gap} less than the principal."
    - "At the outset a difference of £{gap} a year divided the principal from his assistant, who had £{low}."
- relation: chronology
  ranges: {middle: 1872..1936, start: 7..15 before middle, end: 7..16 after middle}
  templates:
    lamps:
    - "A new burner reached {unit} in {middle}, during the term of its longest-serving keeper, who mistrusted it."
    - "In {middle} the lantern was reglazed, under the eye of the station's longest-serving keeper, who was then in post."
    - "The station's longest-serving keeper was on watch when, in {middle}, [lightning struck the vane|the clockwork failed|the lamp caught fire]."
    keepers:
    - "The longest-serving keeper of {unit} was there from {start} to {end}."
    - "The station's longest-serving keeper first came in {start}, and left for good in {end}."
    - "No keeper stayed longer than the one who arrived in {start} and departed in {end}."
- relation: a_third
  ranges: {part: 24..190}
  templates:
    keepers:
    - "The keepers' library at {unit} ran to {whole} volumes, of which, by the Commissioners' rule, exactly a third were sermons."
    - "The Commissioners furnished the station with a library of {whole} books, one in every three a book of sermons."
    - "Sermons made up precisely a third of the {whole} volumes in the station library."
    after:
    - "Every book of sermons from the library at {unit} survives, {part} in all, and in suspiciously good condition."
    - "The library's novels were read to pieces, but all its {part} volumes of sermons are still on the shelf."
    - "Not one of the station library's {part} books of sermons has been lost, or apparently opened."
- relation: age_later
  ranges: {start: 1871..1924, end: 16..31 after start, younger: 19..34}
  templates:
    keepers:
    - "The best-remembered boatman of {unit} took up the post in {start}, at the age of {younger}."
    - "In {start}, aged {younger}, the best remembered of the station's boatmen was given the mail contract."
    - "The station's best-remembered boatman was {younger} when he was taken on, in {start}."
    wrecks:
    - "That best-remembered boatman of {unit} made his last rescue in {end}, being then {older} years old."
    - "In {end} the best-remembered boatman, by that time {older}, rowed out to a sinking [trawler|ketch|collier]."
    - "The station's best-remembered boatman was {older} when he won a medal for a rescue in {end}."
- relation: share_of_sum
  ranges: {part: 420..3900, rest: 380..4600}
  templates:
    lamps:
    - "To settle what fog signal was needed, a census of shipping was taken at {unit}, and {part} steamers were counted."
    - "The Commissioners once ordered a census of passing ships, which here recorded {part} steamers."
    - "In the station's only census of shipping, taken to justify a better lamp, steamers numbered {part}."
    keepers:
    - "For the census of shipping, the keepers at {unit} also logged every vessel that was not a steamer, and there were {rest}."
    - "Besides the steamers, the census of shipping obliged the keepers to write down {rest} other vessels, all under sail."
    - "Steamers apart, the keepers entered {rest} vessels in the census of shipping, and grumbled at each."
    wrecks:
    - "Collisions off {unit} were commonly blamed on steamers, which were {pct} per cent of the vessels in the census."
    - "An inquiry into a collision was told that steamers formed {pct} per cent of all vessels in the station's census."
    - "Steam, which accounted for {pct} per cent of the vessels in the census, did not put an end to strandings."
- relation: two_parts
  ranges: {a: 46..410, b: 14..62}
  templates:
    keepers:
    - "After the greatest rescue at {unit}, the households had to feed everyone who had been aboard, {total} souls."
    - "On the night of the station's greatest rescue, all {total} people from the ship were brought to its door."
    - "Blankets ran short after the station's greatest rescue, when a ship's entire passengers and crew, {total} persons, came up the cliff."
    wrecks:
    - "The greatest rescue at {unit} was from [an emigrant ship|a mail packet|a pleasure steamer], which carried {a} passengers and {b} crew."
    - "Aboard the [liner|packet|ferry] that occasioned the greatest rescue were {a} passengers and a crew of {b}, officers included."
    - "In the station's greatest rescue, not one of the ship's {b} crew or {a} passengers was lost."
- relation: share_left_after_two
  ranges: {whole: 240..1900, a: 0.08..0.4 of whole, b: 0.04..0.25 of whole}
  templates:
    keepers:
    - "After the richest wreck at {unit}, the keepers looked the other way while {b} casks were stolen."
    - "The keepers professed to know nothing of the {b} casks stolen from the station's richest wreck."
    - "Thieves made off with {b} casks from the station's richest wreck, and the keepers were closely questioned."
    wrecks:
    - "The richest wreck at {unit} was laden with {whole} casks of [wine|brandy|palm oil], and the sea destroyed {a} of them."
    - "Of the {whole} casks of [rum|butter|sherry] in the richest wreck, {a} were stove in by the surf before anyone could reach them."
    - "From the richest wreck the sea took {a} casks of [port|tallow|molasses], out of a cargo of {whole}."
    after:
    - "A receipt framed at {unit} shows that the owners of the richest wreck got back every cask not destroyed or stolen, or {pct} per cent of the cargo."
    - "Visitors are told that, when the sea and the thieves had taken their shares, {pct} per cent of the richest wreck's casks remained."
    - "According to a display on the richest wreck, {pct} per cent of her casks escaped both the waves and the thieves."
- relation: average_of_sum
  ranges: {n: 11..38, a: 140..960, b: 90..720, each: by 1}
  templates:
    keepers:
    - "The best salvage prize ever sighted from {unit} was saved by {n} fishermen, whom the keepers had summoned."
    - "It was a keeper's [daughter|wife|son] who sighted the station's best salvage prize, and roused the {n} fishermen who towed her in."
    - "On the keepers' signal, {n} fishermen put out and secured the best salvage prize in the station's history."
    wrecks:
    - "For the best prize taken off {unit}, a derelict [barque|brig|schooner], the fishermen were awarded £{a} on the hull and £{b} on the cargo."
    - "The salvage award for the best prize was in two parts, £{a} for the ship and £{b} for her cargo."
    - "The fishermen's reward for their best prize consisted of £{a} from her owners and £{b} from the merchants."
    after:
    - "Families near {unit} recall that the whole award for the best prize was shared equally among the fishermen, at £{each} a man to the nearest pound."
    - "Cottages still stand that were mended out of the best prize, which, divided equally, gave each fisherman £{each} to the nearest pound."
    - "It is still remembered that each fisherman's equal share of the whole award for the best prize was, to the nearest pound, £{each}."
- relation: over_or_under
  ranges: {limit: 410..980, value: 0.86..1.2 of limit}
  templates:
    keepers:
    - "The keepers of {unit} used to race from the beach to the gallery, and the best time any of them made was {limit} seconds."
    - "For sport the keepers raced from the landing to the lantern, their record being {limit} seconds."
    - "In the keepers' own race, from the shore to the top of the tower, the record was {limit} seconds."
    after:
    - "The keepers' race has been revived at {unit}, where the latest winner took {value} seconds, <slower|faster> than the keepers' record."
    - "Athletes now run the keepers' old course, and last summer's winning time of {value} seconds <failed to beat|beat> the keepers' best."
    - "When the keepers' race was last run for charity, it was won in {value} seconds, a <slower|quicker> time than that of the fastest keeper."
