siege:
  words: &long_ago
    sexes: [men]
    men: [Albert, Anton, Conrad, Edmund, Elias, Henry, Hugo, Jasper, Jonas, Martin, Samuel, Thomas]
  introductions:
  - "The siege of {town} was the last great operation of the war between the dukes of {name} and the river towns."
  - "In the spring of {1588..1676 year} the Duke of {name} laid siege to {town}, whose citizens had refused to pay his new salt tax."
  statements:
  - relation: three_parts
    ranges: {a: 2400..26000 by 50, b: 0.15..0.5 of a, c: 0.02..0.09 of a by 10}
    templates:
    - "The besieging army numbered {total} men, made up of {a} infantry, {b} cavalry and {c} gunners."
    - "The muster rolls of the ducal army list {a} foot soldiers, {b} horsemen and {c} sappers, {total} men in all."
  - relation: rise_or_fall
    ranges: {old: 14..60, new: 0.4..1.9 of old}
    templates:
    - "The town had {new} cannon on its walls, <more|fewer> than the {old} that were brought against it."
    - "The defenders had <more|fewer> guns, with {new} to the attackers' {old}."
  - relation: days_across_months
    templates:
    - "The bombardment opened on {start} April, and {days} days later, on {end} May, part of the east wall collapsed."
    - "A first assault on {start} June was thrown back, and so was a second, made {days} days later on {end} July."
  - relation: product
    ranges: {n: 4..60, each: 40..400 by 10}
    templates:
    - "The town's bakers were ordered to supply {each} loaves a day from each of their {n} ovens, {total} loaves in all."
    - "Bread was strictly rationed: each of the {n} wards received {each} loaves a day, or {total} between them."
  - relation: percentage
    ranges: {whole: 420..1900, part: 0.12..0.55 of whole, pct: by 1}
    templates:
    - "By the end, {part} of the town's {whole} houses, or {pct}%, had been burned or battered down."
    - "A survey made afterwards found {pct}% of the houses in ruins, {part} out of {whole}."
  - relation: weeks_in_days
    ranges: {weeks: 26..38}
    templates:
    - "The town held out for {weeks} weeks, and a chronicler inside the walls made an entry on every one of those {days} days."
    - "The gates stayed shut for {days} days, exactly {weeks} weeks."
  - templates:
    - "The defence was led by {person}, a cloth merchant who had never been under fire."
    - "Fever killed more on both sides than the fighting did."
  conclusions:
  - "The town surrendered on terms, and kept its charter."
  - "The approach of winter finally forced the duke to withdraw."

composer:
  words:
    women: [Ada, Alice, Beatrice, Clara, Edith, Esther, Frances, Helen, Louisa, Margaret]
    men: [Albert, Anton, Arthur, Edmund, Felix, Henry, Hugo, Joseph, Samuel, Walter]
  introductions:
  - "{person} was a composer and organist who spent most of {his} working life in the cathedral city of {town}."
  - "Few people now remember {person}, but {he} was once the most performed composer in {town}."
  statements:
  - relation: age
    introduces: true
    ranges: {born: 1808..1826, year: 1882..1909}
    templates:
    - "The composer {person} was born in {town} in {born} and died there in {year}, at the age of {age}."
    - "{person}, the organist and composer, died at {town} in {year}, aged {age}. {He} had been born in the same street in {born}."
  - relation: chronology
    ranges: {middle: 1851..1868, start: 2..9 before middle, end: 2..11 after middle}
    templates:
    - "{surname}'s first symphony appeared in {start}, the second in {middle} and the third in {end}."
    - "{surname} began {his} only opera in {start}, finished it in {middle} and did not see it staged until {end}."
  - relation: three_parts
    ranges: {a: 30..260, b: 0.2..0.8 of a, c: 0.06..0.3 of a}
    templates:
    - "The catalogue of {his} works runs to {total} items: {a} songs, {b} keyboard pieces and {c} works for larger forces."
    - "{surname} left {total} compositions, of which {a} are sacred, {b} secular and the other {c} unfinished sketches."
  - relation: product
    ranges: {n: 6..34, each: 4..25}
    templates:
    - "Teaching paid the rent. In one year {he} had {n} pupils at {each} crowns apiece, which brought in {total} crowns."
    - "A publisher once paid {him} {total} crowns for a set of {n} hymn tunes, at {each} crowns a tune."
  - relation: sixtieths
    ranges: {large: 2..3}
    templates:
    - "{His} oratorio lasts {large} hours and {small} minutes, or {total} minutes, and one critic complained that he had felt every one of them."
    - "The only recording of {his} oratorio runs for {total} minutes, or {large} hours and {small} minutes."
  - relation: percentage
    ranges: {whole: 140..900, part: 0.1..0.6 of whole, pct: by 1}
    templates:
    - "Of the {whole} letters by {surname} that survive, {part} ({pct}%) are addressed to {his} sister."
    - "Money is the subject of {pct}% of {his} surviving letters, {part} out of {whole}."
  - templates:
    - "{surname} was known for a quick temper and for walking {6..15} miles every Sunday."
    - "{He} never travelled abroad, and distrusted those who did."
  conclusions:
  - "A plaque marks the house where {he} lived."
  - "{His} manuscripts are kept in the cathedral library."

canal:
  words: *long_ago
  introductions:
  - "The {town} Canal was dug to carry coal from the hills to the port of {town2}."
  - "Before the railway came, almost everything that {town} made or burned travelled on the canal to {town2}."
  statements:
  - relation: years_between
    ranges: {start: 1768..1796, end: 4..24 after start}
    templates:
    - "Digging began in {start}, but money ran short, and it was {years} years before the first boat passed through, in {end}."
    - "Authorised in {start}, the waterway was finished in {end}, {years} years later."
  - relation: miles_in_kilometres
    ranges: {miles: 14..96}
    templates:
    - "The main line was {miles} miles long, or about {km} kilometres."
    - "From end to end the canal measured {miles} miles (roughly {km} km)."
  - relation: two_parts
    ranges: {a: 8..52, b: 0.4..1.3 of a}
    templates:
    - "Boats climbed through {a} locks to the summit and descended through {b} on the far side, {total} in all."
    - "Of the canal's {total} locks, {a} were built of stone and the other {b} of brick."
  - relation: times_as_many
    ranges: {small: 28000..160000 by 500, large: 1.3..4 of small}
    templates:
    - "The engineer, {person}, had estimated the cost at £{small}; the final bill of £{large} was {times} times as much."
    - "Construction cost £{large}, or {times} times the £{small} that the shareholders had been told to expect."
  - relation: product
    ranges: {n: 300..9000 by 5, each: 18..45}
    templates:
    - "In its best year the company recorded {n} boatloads of {each} tons each, or {total} tons of cargo."
    - "One colliery alone shipped {total} tons over the years, in {n} standard loads of {each} tons."
  - relation: chronology
    ranges: {middle: 1905..1950, start: 6..45 before middle, end: 5..40 after middle}
    templates:
    - "A railway company bought the canal in {start}, closed it in {middle} and left it derelict until volunteers began clearing it in {end}."
    - "The last dividend was paid in {start}. The last cargo followed in {middle}, and later still, in {end}, the basin was filled in."
  - relation: feet_and_inches
    ranges: {feet: 6..14}
    templates:
    - "The locks were {feet} feet {inches} inches wide, or {total} inches, and boats were built to fit them closely."
    - "The lowest bridge left just {total} inches of headroom ({feet} ft {inches} in)."
  - templates:
    - "Boatmen pushed their craft through the tunnel with their feet, lying on their backs in the dark."
    - "While it was being dug, {400..1900 by 100} labourers were camped along the line."
  conclusions:
  - "The towpath is a popular walk today."
  - "Several of the warehouses still stand, converted into flats."

expedition:
  words: *long_ago
  introductions:
  - "The {name} expedition sailed from {town} in {1872..1908 year} to chart an unknown stretch of the polar coast."
  - "Captain {person}'s attempt to map the far northern coast was paid for by the merchants of {town}, and very nearly ended in disaster."
  statements:
  - relation: three_parts
    ranges: {a: 16..58, b: 0.15..0.4 of a, c: 0.08..0.25 of a}
    templates:
    - "There were {total} people on board: {a} seamen, {b} officers and {c} scientists."
    - "The ship's company of {total} consisted of {b} officers, {c} naturalists and {a} hands."
  - relation: twelvefold
    ranges: {large: 2..5 by 0.5 trim}
    templates:
    - "The ship was provisioned for {small} months, or {large} years, and nobody expected to be away so long."
    - "The hold contained food for {large} years, or {small} months."
  - relation: days_across_months
    templates:
    - "The ice closed round the ship on {start} September, and {days} days later, on {end} October, the rudder was crushed."
    - "A fire gutted the galley on {start} November. On {end} December, {days} days later, the hull began to leak."
  - relation: speed
    ranges: {time: 18..75 count, distance: 4..14 of time}
    templates:
    - "A sledge party covered {distance} miles in {time} days, an average of {speed} miles a day."
    - "Hauling their own sledges, the surveyors managed {speed} miles a day, and took {time} days over a journey of {distance} miles."
  - relation: share_remaining
    ranges: {whole: 24..90, gone: 0.2..0.8 of whole, pct: by 1}
    templates:
    - "Of the {whole} dogs taken north, {gone} died, and the other {pct}% came home."
    - "Disease killed {gone} of the {whole} sledge dogs during the first winter, and the other {pct}% survived it."
  - relation: over_or_under
    ranges: {limit: 76.0..84.0, value: 0.94..1.05 of limit}
    templates:
    - "The farthest camp was at latitude {value} degrees north, <beyond|short of> the {limit} degrees reached by a rival expedition."
    - "They had hoped to pass latitude {limit} degrees north, and turned back <beyond|short of> it, at {value} degrees."
  - templates:
    - "To keep up morale the crew put on plays and printed a weekly newspaper."
    - "The ship's doctor collected {120..900} specimens of moss and lichen, several of them new to science."
  conclusions:
  - "The survivors were picked up by a whaler."
  - "The charts that they brought back stayed in use for half a century."

mill_town:
  introductions:
  - "{town} was a village of weavers until the {name} family built a cotton mill beside the River {river}."
  - "The history of {town} is largely the history of {name}'s Mill, whose chimney still dominates the valley."
  statements:
  - relation: percent_change
    ranges: {old: 7000..34000, new: 0.7..1.9 of old, pct: by 1}
    templates:
    - "Between two successive censuses the population <grew|fell> from {old} to {new}, a change of {pct}%."
    - "The town's fortunes followed the price of cloth: in a single decade its population went <up|down> by {pct}%, from {old} to {new}."
  - relation: three_parts
    ranges: {a: 180..1400, b: 0.4..0.9 of a, c: 0.15..0.5 of a}
    templates:
    - "A factory inspector counted {total} hands at the mill: {a} women, {b} men and {c} children."
    - "At its peak the mill employed {a} women, {b} men and {c} children, a workforce of {total}."
  - relation: hours_across_twelve
    ranges: {start: 5..7, end: 5..8}
    templates:
    - "The gates opened at {start} in the morning and closed at {end} in the evening, {hours} hours later."
    - "The engine ran for {hours} hours a day without stopping, from {start} a.m. to {end} p.m."
  - relation: product
    ranges: {n: 12..140, each: 240..900 by 20}
    templates:
    - "The spinning rooms held {n} frames of {each} spindles each, or {total} spindles."
    - "An insurance inventory lists {total} spindles, on {n} identical machines with {each} apiece."
  - relation: majority
    ranges: {whole: 60..480}
    templates:
    - "Of the {whole} people who married at the parish church in one decade, {part} could sign their names, <more|fewer> than half."
    - "A <majority|minority> of the {whole} families in the lower town, {part} of them, rented from the mill owner."
  - relation: years_between
    ranges: {start: 1790..1846, end: 1931..1982}
    templates:
    - "Spinning began in {start} and ended {years} years later, in {end}."
    - "The mill closed in {end}, {years} years after it was founded in {start}."
  - relation: discount
    ranges: {full: 16..40, pct: 5..25 by 5}
    templates:
    - "When the overlookers' weekly wage was cut by {pct}%, from {full} shillings to {paid}, the whole mill came out on strike."
    - "In one slump the owners reduced the engineman's pay from {full} to {paid} shillings a week, a cut of {pct}%."
  - templates:
    - "The family also built a school, a chapel and a bath house, but would not allow a pub."
    - "The chimney, {140..260 by 5} feet high, could be seen from the next county."
  conclusions:
  - "The building is used for workshops and a small museum today."
  - "Former workers still hold a reunion every summer."

abbey:
  introductions:
  - "{town} Abbey stands in a bend of the River {river}, and was once among the richest monasteries in the region."
  - "Only the tower and part of the church remain of {town} Abbey, but its account books have survived almost complete."
  statements:
  - relation: two_spells
    ranges: {start: 1120..1240, a: 14..48, b: 9..40}
    templates:
    - "Work on the church began in {start}. The choir took {a} years and the nave a further {b}, so that it was complete in {end}."
    - "The first abbot, elected in {start}, ruled for {a} years, and his immediate successor for {b}, until {end}."
  - relation: miles_in_kilometres
    ranges: {miles: 12..70}
    templates:
    - "The stone was brought by barge from a quarry {miles} miles (about {km} km) upstream."
    - "The abbey's most distant farm lay {miles} miles away, or some {km} kilometres."
  - relation: two_parts
    ranges: {a: 18..75, b: 1.1..3 of a}
    templates:
    - "At its largest the community numbered {total}, of whom {a} were monks and the other {b} lay brothers."
    - "A visiting bishop found {a} monks and {b} lay brothers in residence, {total} men in all."
  - relation: average
    ranges: {n: 6..28, total: 180..700 of n, each: by 1}
    templates:
    - "The abbey's wealth came from wool. It kept {total} sheep on {n} farms, an average of {each} to a farm."
    - "The monks' {n} outlying farms carried {each} sheep each on average, {total} altogether."
  - relation: a_third
    ranges: {part: 40..420}
    templates:
    - "Of an annual income of {whole} marks, exactly a third, {part} marks, went on hospitality and alms."
    - "One year the king demanded {part} marks, precisely a third of the {whole} in the treasury."
  - relation: nested_groups
    ranges: {middle: 30..240, outer: 1.3..5 of middle, inner: 0.1..0.7 of middle}
    templates:
    - "The library once held {outer} books. Of these, {middle} are known to survive, including {inner} in their original bindings."
    - "Scholars have traced {middle} of the abbey's {outer} manuscripts, and {inner} of those traced were copied on the spot."
  - relation: years_less_two_breaks
    ranges: {start: 1350..1420, end: 22..70 after start, a: 2..12, b: 3..14, years: 12..60}
    templates:
    - "The tower was begun in {start} and finished in {end}, but work stopped twice, for {a} years and for {b}, so the masons were busy for only {years} years."
    - "Between {start} and {end} the monks spent {years} years building the cloister; the rest of the time was lost to two pauses, of {a} and {b} years."
  - templates:
    - "The monks were more than once rebuked for keeping hunting dogs."
    - "Pilgrims came to see a bone said to be the finger of the founder."
  conclusions:
  - "After the abbey was dissolved, its walls served the town as a quarry."
  - "The ruins are open to visitors in summer."

football:
  words: {club: [Town, United, Rovers, Athletic, Wanderers], sexes: [women, men]}
  introductions:
  - "The season just ended was an eventful one for {town} {club}, their first under the management of {person}."
  - "{town} {club} have published their review of the season, {person}'s first as manager."
  statements:
  - relation: points
    ranges: {wins: 8..27, draws: 3..15}
    templates:
    - "With three points for a win and one for a draw, their {wins} wins and {draws} draws gave them {points} points."
    - "They finished on {points} points, from {wins} victories, worth three points each, and {draws} draws, worth one."
  - relation: two_parts
    ranges: {a: 27..58, b: 0.5..0.95 of a}
    templates:
    - "The team scored {total} league goals, {a} at home and {b} away."
    - "Of their {total} goals in the league, {a} came after half-time and {b} before it."
  - relation: within_range
    ranges: {mid: 1400..15000, low: 0.5..0.92 of mid, high: 1.08..1.7 of mid}
    templates:
    - "Home crowds averaged {mid}, with a high of {high} for the derby and a low of {low} on a wet night in February."
    - "Attendances ranged from {low} to {high}, and the average was {mid}."
  - relation: percentage
    ranges: {whole: 120..230, part: 0.62..0.8 of whole}
    templates:
    - "The goalkeeper, {person2}, saved {part} of the {whole} shots on target that {he2} faced, or {pct}%."
    - "In goal, {person2} stopped {pct}% of shots on target ({part} of {whole})."
  - relation: minutes_between
    ranges: {start: 3..22, end: 24..44, minutes: 6..40}
    templates:
    - "In the cup tie at {town2} they went behind after {start} minutes and equalised {minutes} minutes later, with {end} on the clock."
    - "On the last day they scored after {start} minutes, but the lead lasted only {minutes} minutes, as {town2} equalised with {end} minutes played."
  - relation: product
    ranges: {n: 240..880, each: 140..420 by 5}
    templates:
    - "Off the pitch, the sale of {n} season tickets at £{each} each raised £{total}."
    - "A supporters' bond brought in £{total}, with {n} fans each lending the club £{each}."
  - templates:
    - "\"We were brave, and sometimes we were even good,\" {surname} said."
    - "Injuries forced {surname} to use {28..39} different players."
  conclusions:
  - "Pre-season training begins in July."
  - "The board has offered the manager a new contract."

marathon:
  introductions:
  - "{person} won the {town} Marathon on Sunday, on a cool morning with hardly any wind."
  - "This year's {town} Marathon went to {person}, a [postal worker|dentist|maths teacher] who runs for {town2} Harriers."
  statements:
  - relation: sixtieths
    ranges: {large: 2..2, small: 21..49}
    templates:
    - "{surname} finished in {large} hours and {small} minutes, or {total} minutes, and said afterwards that {he} had enjoyed very few of them."
    - "{His} time was {large} hours {small} minutes, or {total} minutes."
  - relation: ranking
    ranges: {second: 400..4000 by 50, first: 1.2..2.5 of second, third: 0.3..0.8 of second}
    templates:
    - "The winner took home £{first}, with smaller prizes of £{second} for the runner-up and, smaller still, £{third} for third place."
    - "Prize money fell with each place, from £{first} for first to £{second} for second and £{third} for third."
  - relation: remainder
    ranges: {start: 600..32000, gone: 0.02..0.12 of start}
    templates:
    - "Of the {start} runners who started, {left} finished and {gone} dropped out."
    - "All but {gone} of the {start} starters completed the course, which made {left} finishers."
  - relation: share_of_sum
    ranges: {part: 40..220, rest: 0.5..1.5 of part}
    templates:
    - "The course was marshalled by {part} women and {rest} men, so that women made up {pct}% of the volunteers."
    - "In the children's mile, {part} girls and {rest} boys took part, making the field {pct}% female."
  - relation: age_later
    ranges: {start: 1984..2004, end: 2016..2024, younger: 22..38, older: 45..79}
    templates:
    - "The starting gun was fired by {person2}, who first ran the race in {start}, aged {younger}, and last did so in {end}, aged {older}."
    - "Among the spectators was {person2}, who was {younger} when {he2} won the race in {start} and {older} when {he2} ran it for the last time in {end}."
  - relation: percent_change
    ranges: {old: 9000..700000 by 100, new: 0.7..1.6 of old, pct: by 1}
    templates:
    - "Runners raised £{new} for charity, {pct}% <more|less> than last year's £{old}."
    - "Sponsorship for the local hospice <rose|fell> by {pct}%, from £{old} to £{new}."
  - templates:
    - "{surname} broke clear on the hill after {17..23} miles and was not challenged again."
    - "\"I kept waiting for someone to come past, and nobody did,\" {surname} said."
  conclusions:
  - "Entries for next year's race open in the autumn."
  - "The roads had all reopened by teatime."

basketball:
  words: {team: [Herons, Foxes, Comets, Pilots], rivals: [Giants, Owls, Miners, Sparks], sexes: [women, men]}
  introductions:
  - "The {town} {team} met the {town2} {rivals} on {weekday} night in the first game of the basketball play-offs."
  - "A noisy home crowd saw the {town} {team} open their basketball season against the {town2} {rivals}."
  statements:
  - relation: rise_or_fall
    ranges: {old: 78..112, new: 0.85..1.2 of old}
    templates:
    - "The {team} <won|lost>, scoring {new} points to the visitors' {old}."
    - "It ended in <victory|defeat> for the home side, who had {new} points at the buzzer against {old} for the {rivals}."
  - relation: four_parts
    ranges: {a: 3..12, b: 2..11, c: 2..10, d: 4..13, total: 21..44}
    templates:
    - "{person} led the home scoring with {total} points, getting {a}, {b}, {c} and {d} in the four quarters."
    - "Quarter by quarter, the visitors' captain, {person}, scored {a}, {b}, {c} and {d}, for {total} points on the night."
  - relation: percentage
    ranges: {whole: 14..32, part: 0.55..0.92 of whole}
    templates:
    - "The {team} made {part} of their {whole} free throws, or {pct}%."
    - "From the free-throw line the {rivals} shot {pct}%, sinking {part} of {whole}."
  - relation: feet_and_inches
    ranges: {feet: 6..6, inches: 3..9}
    templates:
    - "The new centre, {person2}, stands {feet} feet {inches} inches, or {total} inches, and blocked a shot late in the game."
    - "{person2}, listed at {total} inches ({feet} feet {inches}), was the tallest player on the court."
  - relation: average
    ranges: {n: 22..44, total: 3.5..13 of n}
    templates:
    - "The visitors missed {person3}, whose {total} rebounds in {n} games last season came to {each} a game."
    - "Last season the injured {person3} averaged {each} assists, with {total} in {n} games."
  - relation: years_between
    ranges: {start: 1972..2004, end: 2016..2024}
    templates:
    - "At half-time the club honoured its long-serving announcer, who took the microphone in {start} and retired in {end}, {years} years later."
    - "The {team} have won the title twice, in {start} and again {years} years later in {end}."
  - relation: higher_rate
    ranges: {m: 18..42, a: 0.2..0.5 of m, n: 0.6..1.5 of m, b: 0.2..0.5 of n}
    templates:
    - "The {team} were the <more|less> accurate side from long range, hitting {a} of {m} attempts against the visitors' {b} of {n}."
    - "From three-point range the home side made {a} of {m}, a <better|worse> rate than the {b} of {n} managed by the {rivals}."
  - templates:
    - "The lead changed hands {5..19} times."
    - "Play was held up in the third quarter while a leak in the roof was mopped up."
  conclusions:
  - "The teams meet again in {town2} next week."
  - "Both coaches said that there was plenty to work on."

cricket:
  introductions:
  - "{person}, the {town} all-rounder, has announced {his} retirement from cricket."
  - "After a career spent entirely at {town} Cricket Club, {person} has played {his} last match."
  statements:
  - relation: years_between
    ranges: {start: 1998..2012, end: 2021..2025}
    templates:
    - "{surname} made {his} debut in {start} and took {his} final wicket {years} years later, in {end}."
    - "{His} first hundred came in {start} and {his} last in {end}, {years} years apart."
  - relation: average
    ranges: {n: 110..340, total: 24..47 of n, each: by 0.01}
    templates:
    - "{surname} scored {total} runs and was dismissed {n} times, for an average of {each} runs per dismissal."
    - "With the ball {he} took {n} wickets and conceded {total} runs, or {each} runs per wicket."
  - relation: ranking
    ranges: {second: 112..196, first: 4..60 after second, third: 3..11 before second}
    templates:
    - "{His} highest score was {first}, {his} next best {second} and {his} third best {third}."
    - "{surname}'s three biggest innings, in descending order, were {first}, {second} and {third}."
  - relation: three_parts
    ranges: {a: 14..48, b: 0.5..1.1 of a, c: 0.2..0.7 of a}
    templates:
    - "As captain for {total} matches, {surname} won {a}, lost {b} and drew the other {c}."
    - "{He} led the side {total} times, with {a} wins, {b} defeats and {c} draws."
  - relation: sixtieths
    ranges: {large: 4..9}
    templates:
    - "{surname} once batted for {total} minutes, or {large} hours and {small} minutes, to save a match at {town2}."
    - "Supporters still talk of the day {he} defied {town2} for {large} hours and {small} minutes, {total} minutes in all, with a broken finger."
  - relation: percent_of
    ranges: {whole: 8000..90000 by 100, pct: 10..60 by 5}
    templates:
    - "A testimonial year raised £{whole}, and {surname} has given {pct}% of it, £{part}, to the junior section."
    - "{He} is donating £{part} towards new nets, which is {pct}% of the £{whole} raised by {his} benefit match."
  - templates:
    - "\"My knees made the decision, and I have agreed to go along with it,\" {surname} said."
    - "The club's chair, {person2}, called {him} the best slip fielder the ground had ever seen."
  conclusions:
  - "{He} will stay on as a coach."
  - "The pavilion bar is to be named after {him}."

cycling:
  words: {sexes: [women, men]}
  introductions:
  - "{person} won {weekday}'s stage of the Tour of {name}, attacking alone on the final climb above {town}."
  - "The hardest stage of this year's Tour of {name} finished in {town}, where {person} rode in alone."
  statements:
  - relation: speed
    ranges: {time: 3.2..5.8, distance: 33..42 of time by 1, speed: by 1}
    templates:
    - "{surname} covered the {distance} kilometres in {time} hours, an average of {speed} kilometres an hour."
    - "Despite the hills, the winner averaged {speed} kilometres an hour, taking {time} hours for the {distance} kilometres."
  - relation: gap
    ranges: {high: 900..2400 by 5, low: 0.2..0.6 of high}
    templates:
    - "The last ascent gains {gap} metres, from a bridge at {low} metres above sea level to a summit at {high}."
    - "From the valley floor, at an altitude of {low} metres, the road rises {gap} metres to a pass at {high}."
  - relation: sixtieths
    ranges: {large: 2..7}
    templates:
    - "{surname}'s overall lead is {large} minutes and {small} seconds, or {total} seconds, with the time trial still to come."
    - "The former leader, {person2}, lost {total} seconds, or {large} minutes and {small} seconds."
  - relation: share_remaining
    ranges: {whole: 112..184, gone: 0.06..0.35 of whole}
    templates:
    - "Of the {whole} starters, {gone} have dropped out, so {pct}% of the field is still in the race."
    - "Only {pct}% of the original {whole} riders remain, after {gone} withdrawals."
  - relation: ranking
    ranges: {second: 24..96, first: 3..40 after second, third: 3..18 before second}
    templates:
    - "In the mountains competition {person3} leads with {first} points, ahead of {surname} on {second} and {person4}, third, on {third}."
    - "The top three in the sprinters' standings have, in order, {first}, {second} and {third} points."
  - relation: years_between
    ranges: {start: 1951..1998, end: 2009..2023}
    templates:
    - "The race had been to {town} only twice before, in {start} and, {years} years later, in {end}."
    - "After a landslide in {start}, the race avoided this road for {years} years, returning only in {end}."
  - templates:
    - "\"I looked back once, saw nobody, and decided not to look again,\" said {surname}, who is {22..35}."
    - "An early break of {5..14} riders was caught at the foot of the climb."
  conclusions:
  - "Tomorrow's stage is flat, and should suit the sprinters."
  - "The race ends on Sunday in {town2}."

games:
  words: *long_ago
  introductions:
  - "The first {town} Games were held in {1920..1936 year}, and are remembered as much for their mishaps as for their sport."
  - "When {town} hosted the Provincial Games in {1920..1936 year}, it had never organised anything larger than a cattle show."
  statements:
  - relation: days_between
    ranges: {start: 2..12, end: 13..26}
    templates:
    - "The opening parade took place on {start} July and the closing banquet {days} days later, on {end} July."
    - "The running track was finished on {start} August, only {days} days before the first race on {end} August."
  - relation: area
    ranges: {length: 25..100 by 5, width: 10..24}
    templates:
    - "The swimmers raced in a roped-off rectangle of the harbour, {length} metres by {width}, and shared its {area} square metres with a good deal of seaweed."
    - "The gymnasts performed on a rectangular floor {length} metres long and {width} wide, all {area} square metres of it borrowed from a dance hall."
  - relation: three_parts
    ranges: {a: 4..34, b: 0.5..1.6 of a, c: 0.5..1.8 of a}
    templates:
    - "The home team won {a} gold, {b} silver and {c} bronze medals, {total} in all."
    - "{town2} went home with {total} medals: {a} gold, {b} silver and {c} bronze."
  - relation: ranking
    ranges: {second: 6.20..7.30, first: 0.04..0.45 after second, third: 0.04..0.4 before second}
    templates:
    - "{person} won the long jump with {first} metres; silver went to a leap of {second} and bronze to one of {third}."
    - "In the long jump, the first three cleared {first}, {second} and {third} metres respectively."
  - relation: kilograms_in_pounds
    ranges: {kilograms: 82..135}
    templates:
    - "The weightlifting was won by a blacksmith, who raised {kilograms} kilograms (about {pounds} pounds) above his head."
    - "The champion wrestler weighed {kilograms} kilograms, or roughly {pounds} pounds, and broke the podium."
  - relation: percentage
    ranges: {whole: 260..1400, part: 0.03..0.18 of whole}
    templates:
    - "Only {part} of the {whole} competitors, or {pct}%, were women."
    - "Women made up {pct}% of the entry, {part} athletes out of {whole}."
  - relation: remainder
    ranges: {start: 4000..240000 by 100, gone: 0.3..0.85 of start by 1}
    templates:
    - "The organisers printed {start} tickets and sold {gone}; the other {left} were found years later in a cellar."
    - "Of {start} souvenir programmes, {gone} were sold and the remaining {left} pulped."
  - relation: two_products
    ranges: {m: 140..900 by 10, a: 4..9, n: 1200..6000 by 50, b: 2..3}
    templates:
    - "At the closing gala, {m} people paid {a} crowns for a seat and {n} paid {b} crowns to stand, so the gate came to {total} crowns."
    - "A boxing night took {total} crowns, all of it from {m} ringside tickets at {a} crowns and {n} ordinary ones at {b}."
  - templates:
    - "The cross-country runners were sent the wrong way by a policeman, and the race had to be run again."
    - "Visiting teams slept in the grammar school, {8..24} to a classroom."
  conclusions:
  - "The town has not applied to hold the event since."
  - "The wooden grandstand survives, and is a listed building."

queen:
  words:
    queen: [Aldith, Berenna, Isaude, Maheut, Ottilie]
  introductions:
  - "Queen {queen} of {name} came to the throne of a small and nearly bankrupt kingdom, and left it a good deal stronger."
  - "The chroniclers disagree about almost everything in the life of Queen {queen} of {name}, except that she was not to be trifled with."
  statements:
  - relation: age_later
    ranges: {start: 1402..1420, end: 1450..1475, younger: 14..29, older: 48..84}
    templates:
    - "She was crowned in {start}, at the age of {younger}, and died in {end}, aged {older}."
    - "The queen was {younger} at her accession in {start} and {older} at her death in {end}."
  - relation: two_spells
    ranges: {start: 1421..1426, a: 2..9, b: 3..11}
    templates:
    - "War with {name2} broke out in {start} and lasted {a} years; the truce that ended it held for {b} more, until {end}."
    - "From {start} she spent {a} years subduing the northern barons and the next {b} rebuilding their castles, finishing in {end}."
  - relation: two_products
    ranges: {m: 40..320 by 5, a: 6..18, n: 400..3600 by 50, b: 2..5}
    templates:
    - "One campaign's wage bill survives: {m} knights at {a} marks each and {n} archers at {b} marks, or {total} marks in all."
    - "Her garrisons cost {total} marks a year, being {m} horsemen at {a} marks and {n} foot soldiers at {b}."
  - relation: percent_of
    ranges: {whole: 2000..400000 by 100, pct: 5..25 by 5}
    templates:
    - "She took {pct}% of the value of all wool exports, which in a year when they were worth {whole} marks gave her {part}."
    - "Her bankers charged {part} marks for arranging a loan of {whole}, a fee of {pct}%."
  - relation: rise_or_fall
    ranges: {old: 14..70, new: 0.5..2.2 of old}
    templates:
    - "The royal fleet <grew|dwindled> in her time from {old} ships to {new}."
    - "She left her heir {new} castles, <more|fewer> than the {old} that she had inherited."
  - relation: twelvefold
    ranges: {large: 3..40}
    templates:
    - "For her coronation feast the kitchens roasted {large} dozen geese, {small} birds in all."
    - "An inventory of her wardrobe lists {small} pairs of gloves, tied up in {large} bundles of a dozen."
  - templates:
    - "She spoke {3..6} languages and is said to have sworn fluently in all of them."
    - "She never married, though she kept several princes hoping for years."
  conclusions:
  - "Her tomb in {town} Cathedral shows her with a dog at her feet."
  - "The kingdom did not long outlast her."

emigrants:
  words: *long_ago
  introductions:
  - "The emigrant ship {name} sailed from {town} in {1848..1884 year}, and her surgeon's journal gives an unusually full account of the voyage."
  - "Among the vessels that carried settlers overseas from {town}, the {name} is the best documented, thanks to a diary kept by a passenger."
  statements:
  - relation: running_balance
    ranges: {start: 240..640, added: 3..14 by 1, gone: 6..48 by 1}
    templates:
    - "She left with {start} passengers and, after {gone} deaths and {added} births, landed {end}."
    - "There were {added} births and {gone} deaths at sea, so that the {start} who embarked had become {end} on arrival."
  - relation: weeks_in_days
    ranges: {weeks: 11..22}
    templates:
    - "The passage took {days} days, or {weeks} weeks to the day."
    - "For exactly {weeks} weeks, {days} days in all, nobody on board set foot on land."
  - relation: two_products
    ranges: {m: 6..28, a: 35..70 by 5, n: 60..170, b: 12..21}
    templates:
    - "Those who paid their own way brought the owners £{total}: {m} cabin fares at £{a} and {n} steerage fares at £{b}."
    - "The agent's book shows {m} cabin berths sold at £{a} each and {n} in steerage at £{b}, making £{total}."
  - relation: days_across_months
    ranges: {days: 8..30}
    templates:
    - "The wind died on {start} September and did not return until {end} October, {days} days later."
    - "Measles appeared on {start} November, and the last case was recorded {days} days afterwards, on {end} December."
  - relation: within_range
    ranges: {mid: 95..170, low: 0.1..0.6 of mid, high: 1.3..1.9 of mid}
    templates:
    - "The best day's run was {high} miles and the worst {low}, with an average of {mid}."
    - "The ship averaged {mid} miles a day, never doing more than {high} or less than {low}."
  - relation: share_remaining
    ranges: {whole: 60..240, gone: 0.1..0.45 of whole, pct: by 1}
    templates:
    - "When {gone} of the {whole} water casks turned out to be foul, the remaining {pct}% had to be strictly rationed."
    - "Rats spoiled {gone} of the {whole} barrels of biscuit, and the other {pct}% were fit to eat."
  - templates:
    - "A school was held on deck whenever the weather allowed."
    - "The captain, {person}, read prayers on Sundays and was otherwise rarely seen."
  conclusions:
  - "Descendants of the passengers still mark the anniversary of the landing."
  - "The ship was later sold, and ended her days as a coal hulk."

tennis:
  words: {sexes: [women, men]}
  introductions:
  - "{person} beat {person2} in the final of the {town} Open on Sunday, to win {his} first title of the season."
  - "The {town} Open tennis title has gone to {person}, who came from a set down against {person2}."
  statements:
  - relation: sixtieths
    ranges: {large: 2..3}
    templates:
    - "The match lasted {large} hours and {small} minutes, and at {total} minutes was the longest of the week."
    - "They were on court for {total} minutes, or {large} hours and {small} minutes."
  - relation: higher_rate
    ranges: {m: 70..130, a: 0.5..0.78 of m, n: 0.8..1.25 of m, b: 0.5..0.78 of n}
    templates:
    - "{surname} got {a} of {m} first serves in, a <higher|lower> proportion than {surname2}, who managed {b} of {n}."
    - "The winner's first serve was the <more|less> reliable, landing {a} times in {m} against {surname2}'s {b} in {n}."
  - relation: miles_in_kilometres
    ranges: {miles: 104..128}
    templates:
    - "The fastest serve of the day was timed at {miles} miles an hour, or about {km} kilometres an hour."
    - "{surname} finished with an ace at {miles} mph (roughly {km} km/h)."
  - relation: gap
    ranges: {high: 44..190, low: 0.35..0.85 of high}
    templates:
    - "The win lifts {surname} {gap} places in the rankings, from number {high} to number {low}."
    - "Ranked number {high} last week, {surname} climbs to number {low}, a rise of {gap} places."
  - relation: times_as_many
    ranges: {small: 3000..400000 by 500, large: 1.4..2.1 of small}
    templates:
    - "The champion's cheque for {$}{large} was {times} times the runner-up's {$}{small}."
    - "{surname2} collects {$}{small}, and {surname} {times} times as much, {$}{large}."
  - relation: average_of_sum
    ranges: {n: 4..6, a: 3..9 of n, b: 12..30 of n}
    templates:
    - "Over {n} matches {surname} hit {a} aces and {b} other winners, together {each} a match."
    - "{surname2}'s week included {a} double faults and {b} other unforced errors in {n} matches, or {each} mistakes a match."
  - relation: age
    ranges: {born: 1996..2003, year: 2012..2022, age: 14..21}
    templates:
    - "Born in {born}, {surname} turned professional in {year}, at {age}."
    - "{surname}, who was born in {born}, first played here in {year}, aged {age}."
  - templates:
    - "\"I stopped thinking about winning and started thinking about the ball,\" {surname} said."
    - "Rain interrupted the second set for {20..55 by 5} minutes."
  conclusions:
  - "Both players go on to {town2} next week."
  - "{surname2} was generous in defeat, and promised to be back."
