lighthouse:
  words: &men_of_the_time
    sexes: [men]
    men: [Abel, Alfred, Amos, Cornelius, Ezra, Gilbert, Horace, Josiah, Matthias, Silas]
  introductions:
  - "Welcome to {name} Head Lighthouse. This panel tells the story of the tower and of those who kept it."
  - "Before you climb {name} Head Lighthouse, spare a moment for its past."
  statements:
  - relation: two_spells
    ranges: {start: 1822..1868, a: 18..44, b: 12..38}
    templates:
    - "First lit in {start}, the lamp burned whale oil for {a} years and paraffin for the following {b}, going over to gas in {end}."
    - "One family held the post from {start} to {end}, the father for {a} years and the son for the remaining {b}."
  - relation: product
    ranges: {n: 5..14, each: 13..24}
    templates:
    - "The way up is by {n} flights of {each} steps, and the keepers knew all {total} in the dark."
    - "You have {total} steps ahead of you, in {n} equal flights of {each}."
  - relation: miles_in_kilometres
    ranges: {miles: 11..29}
    templates:
    - "On a clear night the beam carries {miles} land miles, which is about {km} kilometres."
    - "Farmers some {km} km inland, or {miles} miles as they would have said, could see the flash."
  - relation: rise_or_fall
    ranges: {old: 14..70, new: 0.4..1.5 of old}
    templates:
    - "Strandings on this coast <actually increased|became rarer> once the foghorn was added: {old} in the decade before, {new} in the decade after."
    - "The log records {new} days of fog in its final year, <more|fewer> than the {old} in its first."
  - relation: three_parts
    ranges: {a: 3000..24000, b: 0.2..0.6 of a, c: 0.05..0.2 of a}
    templates:
    - "The builder's account for £{total} has just three lines: tower, £{a}; lantern, £{b}; cottages, £{c}."
    - "Shipowners subscribed £{a}, the Crown £{b} and the parish £{c}, and the whole £{total} was spent."
  - relation: share_remaining
    ranges: {whole: 180..1100, gone: 0.05..0.35 of whole, pct: by 1}
    templates:
    - "The great lens is {pct}% original, since only {gone} of its {whole} prisms have had to be replaced."
    - "A storm once smashed {gone} of the lens's {whole} prisms, yet the light shone on through the {pct}% that held."
  - templates:
    - "The clockwork had to be wound every {20..55} minutes."
    - "Keepers were forbidden to have a comfortable chair in the lamp room."
  conclusions:
  - "Please hold the handrail."
  - "The light is now worked from the mainland."

gold_rush:
  words: *men_of_the_time
  introductions:
  - "When a teamster named {person} found gold in {name} Gulch, a town sprang up almost overnight."
  - "Little is left of the mining camp at {name} Gulch, which grew up around a lucky strike by {person}."
  statements:
  - relation: doubling
    ranges: {start: 30..480, n: 3..6}
    templates:
    - "The camp's population doubled {n} times in quick succession, going from {start} souls to {end}."
    - "A corner lot first sold for ${start}, then changed hands {n} more times, always at double the last price, and ended at ${end}."
  - relation: sum_in_thousands
    ranges: {a: 1400..38000, b: 0.2..0.9 of a}
    templates:
    - "Geologists credit the district with {a} kilograms of gold from streambeds and {b} from shafts, a total that rounds to {large} metric tons."
    - "Silver was a sideline, with {a} kilograms from the north ridge and {b} from the south, or {large} metric tons in round terms."
  - relation: gap
    ranges: {high: 900..2400000, low: 0.02..0.4 of high by 5}
    templates:
    - "{surname} let one claim go for ${low}, and the buyer resold it for ${high}, pocketing ${gap}."
    - "A saloonkeeper made ${gap} on a single claim, which he bought for ${low} and sold for ${high}."
  - relation: a_third
    ranges: {part: 40..9000}
    templates:
    - "Three partners once split a week's take of ${whole} evenly and rode off with ${part} a man."
    - "A storekeeper who staked a prospector for a one-third share collected ${part} when the man dug out ${whole}."
  - relation: chronology
    ranges: {middle: 1866..1888, start: 2..8 before middle, end: 2..9 after middle}
    templates:
    - "The post office opened in {start}, moved to a brick building in {middle} and closed for good in {end}."
    - "The opera house, built in {start} and torn down in {end}, had its one sellout in {middle}."
  - relation: days_across_months
    templates:
    - "One wagon party set out on April {start}, and needed {days} days to reach the diggings, which it did on May {end}."
    - "A letter mailed from the camp on September {start}, full of boasts, was delivered back east {days} days afterward, on October {end}."
  - templates:
    - "At its rowdiest the place had {12..48} saloons and no church."
    - "The surest money was in selling shovels."
  conclusions:
  - "Today the main street belongs to the sagebrush."
  - "{surname} himself died broke."

printer:
  words: *men_of_the_time
  introductions:
  - "This article reconstructs the business of {person}, the first printer of {town}, from his surviving daybooks."
  - "The daybooks of {person}, printer at {town}, allow us to look inside an early provincial press."
  statements:
  - relation: years_between
    ranges: {start: 1692..1728, end: 1740..1768, years: 18..50}
    templates:
    - "The entries open in {start} and break off in {end}, giving a run of {years} years."
    - "{surname} set up shop in {start}; when he signed it over to a nephew in {end}, he had {years} years of trade behind him."
  - relation: product
    ranges: {n: 150..3000 by 50, each: 6..64}
    templates:
    - "An edition of {n} psalters, at {each} sheets to the copy, consumed {total} sheets before spoilage."
    - "He reckoned on {total} sheets for a county history, allowing {each} for each of {n} copies."
  - relation: percentage
    ranges: {whole: 90..840, part: 0.2..0.6 of whole}
    templates:
    - "Sermons dominate, accounting for {part} of {whole} known titles ({pct} per cent)."
    - "Among {whole} named customers I identify {part} women, a surprising {pct} per cent."
  - relation: twelvefold
    ranges: {large: 3..19}
    templates:
    - "At twelve pence to the shilling, his Bible, priced at {large} shillings, cost a labourer {small} pence."
    - "A journeyman's weekly wage is entered now as {small} pence and now as {large} shillings, the shilling being twelve pence."
  - relation: remainder
    ranges: {start: 300..5000 by 50, gone: 0.2..0.85 of start by 1}
    templates:
    - "Poetry was a poor risk: he printed {start} copies of one volume, disposed of {gone} and pulped the {left} that were left."
    - "One almanac left him with {left} copies on his hands, sales having reached only {gone} from an impression of {start}."
  - relation: ranking
    ranges: {second: 60..420, first: 1.03..1.8 of second, third: 0.4..0.97 of second}
    templates:
    - "His largest debt was to the papermaker (£{first}), his next largest to the typefounder (£{second}) and his smallest to the binder (£{third})."
    - "In descending order of value, his best clients were the bishop, at £{first}, the corporation, at £{second}, and the school, at £{third}."
  - templates:
    - "He took {4..13} apprentices, of whom several absconded."
    - "Like most of his trade, he also sold patent medicines."
  conclusions:
  - "Such evidence complicates the usual picture of a trade centred on the capital."
  - "A transcript is given in the appendix."

tramway:
  introductions:
  - "Older readers will remember the green trams of {town}, and our postbag suggests that many still miss them."
  - "This week's look back in time takes a ride on the old {town} Corporation Tramways."
  statements:
  - relation: millions
    ranges: {full: 2100000..38000000}
    templates:
    - "In the busiest year conductors punched {full} tickets, which the manager's report rounded to {millions} million."
    - "The peak was {millions} million journeys in a year, or {full} as the clerks faithfully recorded it."
  - relation: two_products
    ranges: {m: 24..90, a: 54..78 by 2, n: 6..40, b: 24..40 by 2}
    templates:
    - "With {m} double-deckers seating {a} and {n} single-deckers seating {b}, the fleet could sit {total} people down at once."
    - "The depot's upholsterer had {total} seats to look after, {a} in each of {m} big cars and {b} in each of {n} small ones."
  - relation: years_less_two_breaks
    ranges: {start: 1899..1912, end: 1940..1956, a: 2..5, b: 2..6}
    templates:
    - "The pier branch opened in {start} and shut in {end}, but two suspensions, lasting {a} and {b} years, cut its working life to {years} years."
    - "One driver put in {years} years between {start} and {end}; the rest of that time was {a} years in the army and {b} running a pub."
  - relation: percent_change
    ranges: {old: 500..1400, new: 0.5..1.6 of old, pct: by 1}
    templates:
    - "Under the last manager the staff <grew|dwindled> from {old} to {new}, that is by {pct} per cent."
    - "The payroll listed {new} names after the war, {pct} per cent <more|fewer> than the {old} before it."
  - relation: product_against_limit
    ranges: {n: 8..22, each: 80..110, limit: 800..2000 by 50}
    templates:
    - "On one cup day {n} specials, licensed for {each} passengers apiece, had room for <more|fewer> than the {limit} fans who were waiting."
    - "For the works outing, {limit} people were offered {n} cars holding {each} each, so places were <to spare|lacking>."
  - relation: three_quarters
    ranges: {whole: 60..160 by 4}
    templates:
    - "At one point in the war three conductors in four were women, {part} out of {whole}."
    - "The scrap man had {part} of the {whole} iron poles on the coast road, a neat three quarters."
  - templates:
    - "One reader, now {82..96}, recalls the smell of wet coats and hot sand."
    - "The rails still surface whenever the high street is dug up."
  conclusions:
  - "Do you have a photograph to share?"
  - "Next week we visit the old lido."

great_fire:
  introductions:
  - "Chapter review: the Great Fire of {town} began in a stable and changed the city for good."
  - "In this lesson we look at the Great Fire of {town} and at how the city recovered from it."
  statements:
  - relation: hours_across_twelve
    ranges: {start: 7..11, end: 3..9}
    templates:
    - "The alarm rang at {start} p.m., and when the wind finally dropped at {end} a.m. the flames had been spreading for {hours} hours."
    - "Bucket lines defended the courthouse from {start} at night to {end} the following morning, an effort of {hours} hours."
  - relation: share_left_after_two
    ranges: {whole: 4000..24000, a: 0.2..0.55 of whole, b: 0.02..0.1 of whole, pct: by 1}
    templates:
    - "The city had {whole} buildings. Fire took {a}, and soldiers blew up {b} more as a firebreak, leaving {pct} percent standing."
    - "Just {pct} percent of the library's {whole} books were saved, because {a} burned and {b} others were ruined by water."
  - relation: area
    ranges: {length: 8..34, width: 3..7}
    templates:
    - "On a map, the evacuated district is a rectangle {length} blocks long and {width} blocks wide, containing {area} blocks."
    - "Planners redrew {area} city blocks, in a grid measuring {width} blocks by {length}."
  - relation: sum_against_limit
    ranges: {limit: 200000..3000000 by 10000, a: by 1000, b: by 1000}
    templates:
    - "Donors sent ${a} and the state added ${b}, so relief funds <surpassed|never reached> the ${limit} that the mayor had requested."
    - "One insurer had ${limit} in assets; its claims, ${a} on homes plus ${b} on stores, came to <more|less> than it owned."
  - relation: rounded_figure
    ranges: {exact: 260..9000000}
    templates:
    - "One brickyard's books show {exact} bricks sold for the rebuilding, which you may remember as roughly {rough}."
    - "One relief committee handed out about {rough} meals. (Its ledger gives the figure as {exact}.)"
  - relation: two_parts
    ranges: {a: 600..19000, b: 0.2..0.9 of a}
    templates:
    - "The tent camp in the park sheltered {a} adults and {b} children, so {total} people spent the winter there."
    - "Railroads carried {total} people away free of charge, {a} of them eastbound and the rest, {b}, westbound."
  - templates:
    - "No rain had fallen for {5..14} weeks."
    - "Even the sidewalks were made of pine."
  conclusions:
  - "Why do you think the new building code was unpopular?"
  - "List two ways in which the disaster could have been prevented."

telegraph:
  words: *men_of_the_time
  introductions:
  - "In today's episode: how the engineer {person} laid a telegraph cable under the sea to {town}."
  - "Our story this week is the undersea telegraph to {town}, and the stubborn man behind it, {person}."
  statements:
  - relation: running_balance
    ranges: {start: 400..1900, added: 0.1..0.4 of start, gone: 0.4..0.9 of start}
    templates:
    - "So the ship sails with {start} miles of cable, pays out {gone}, takes on {added} from a tender, and now has {end} aboard."
    - "Picture the purser's sums: {start} tons of coal to begin with, {added} loaded on the way, {gone} burned, {end} in the bunkers."
  - relation: days_in_hours
    ranges: {days: 3..19}
    templates:
    - "At one point they fish for a broken end for {days} days, day and night. That's {hours} hours of dragging a hook through mud."
    - "A gale pins them down for {hours} hours, and if you've ever been seasick, imagine {days} days of it."
  - relation: fee_and_rate
    ranges: {fee: 5..20, n: 12..140, each: 2..9}
    templates:
    - "And it isn't cheap: {fee} shillings to hand in a message, then {each} a word, so {n} words cost you {total} shillings."
    - "One merchant pays {total} shillings for a telegram of {n} words, at {each} shillings a word plus {fee} for delivery."
  - relation: times_as_many
    ranges: {small: 3..9, large: 1.6..7 of small}
    templates:
    - "The first instruments manage {small} words a minute. Later ones do {large}, so {times} times as many."
    - "A better receiver multiplies the line's output by {times}, taking it from {small} words a minute to {large}."
  - relation: age_later
    ranges: {start: 1846..1858, end: 1866..1890, younger: 22..38}
    templates:
    - "Bear in mind that {surname} is {younger} when he first pitches the idea, in {start}, and {older} when he gets his knighthood, in {end}."
    - "He's {older} by the time he writes his memoirs in {end}, looking back at the {younger}-year-old who drew the first sketch in {start}."
  - relation: within_range
    ranges: {mid: 300..1900 by 10, low: 0.3..0.92 of mid, high: 1.08..1.6 of mid}
    templates:
    - "The soundings along the route go from {low} fathoms at the shallowest to {high} at the deepest, and they make the splice in {mid}."
    - "The route averages {mid} fathoms deep, never less than {low}, never more than {high}."
  - templates:
    - "There are {2..6} cows on deck, by the way, for the milk."
    - "The newspapers, naturally, call him a lunatic."
  conclusions:
  - "More on that after the break."
  - "Our sources are in the show notes."

aviator:
  words: {sexes: [women], women: [Agnes, Blanche, Cora, Dorothy, Hazel, Mabel, Opal, Thelma]}
  introductions:
  - "{person} was an American stunt pilot and air racer, remembered chiefly for her long solo flights."
  - "Few pilots of the barnstorming era were as well known in their day as {person} of {town}."
  statements:
  - relation: age_later
    ranges: {start: 1920..1927, end: 1934..1962, younger: 17..28}
    templates:
    - "She soloed in {start}, aged {younger}, and gave up flying in {end}, aged {older}."
    - "Licensed at {younger} in {start}, she was {older} when she logged her last flight in {end}."
  - relation: sixtieths
    ranges: {large: 9..38}
    templates:
    - "Her endurance mark of {large} hours {small} minutes appears in the official register as {total} minutes."
    - "She once stayed aloft for {total} minutes, landing {large} hours and {small} minutes after takeoff."
  - relation: net_of_sales
    ranges: {n: 40..260, each: 3..8, a: 20..70, b: 10..45 by 5}
    templates:
    - "At one county fair she sold {n} rides at ${each}, paid ${a} for gasoline and ${b} for the pasture, and flew off with the remaining ${net}."
    - "Her diary shows a profit of ${net} for one weekend, from {n} passengers at ${each} less ${a} in fuel and ${b} in repairs."
  - relation: over_or_under
    ranges: {limit: 14000..26000, value: 0.85..1.15 of limit}
    templates:
    - "Her attempt on the altitude record of {limit} feet <succeeded|failed>, the barograph showing {value} feet."
    - "She climbed to {value} feet in an open cockpit, <higher|lower> than her great rival's {limit}."
  - relation: four_parts
    ranges: {a: 400..2200, b: 0.3..0.9 of a, c: 0.1..0.5 of a, d: 0.03..0.2 of a}
    templates:
    - "Her logbooks divide {total} flying hours among teaching ({a}), exhibitions ({b}), mail ({c}) and racing ({d})."
    - "She owned four airplanes and flew them {a}, {b}, {c} and {d} hours, or {total} hours combined."
  - relation: percent_of
    ranges: {whole: 500..15000 by 100, pct: 10..45 by 5}
    templates:
    - "She always gave her mechanic {pct} percent of any prize, so a purse of ${whole} meant ${part} for him."
    - "Her sponsor, an oil company, claimed ${part} of her biggest prize of ${whole}, under a contract that gave it {pct} percent."
  - templates:
    - "She walked away from {3..9} crashes."
    - "She flew with a cushion behind her in order to reach the pedals."
  conclusions:
  - "Her papers are held by the state historical society."
  - "An airfield now bears her name."

suffrage:
  words: {sexes: [women], women: [Constance, Ethel, Florence, Gertrude, Lilian, Maud, Winifred]}
  introductions:
  - "A new book on the {town} Women's Suffrage League rescues its secretary, {person}, from undeserved obscurity."
  - "This lively history of the campaign for women's votes in {town} has a heroine in {person}, secretary of the local league."
  statements:
  - relation: majority
    ranges: {whole: 45..380}
    templates:
    - "When she proposed refusing to pay taxes, {part} of the {whole} members present stood with her, <enough for|short of> a majority."
    - "We learn that she canvassed {whole} clergymen and won over {part}, rather <more|less> than half."
  - relation: rounded_figure
    ranges: {exact: 230..3200000}
    templates:
    - "The author speaks of some {rough} leaflets, then cannot resist a footnote giving the true count, {exact}."
    - "The league's printer billed for {exact} handbills, so her boast of about {rough} was fair."
  - relation: average_of_sum
    ranges: {n: 6..28, a: 5..11 of n, b: 2..6 of n}
    templates:
    - "On the great march she covered {a} miles by road and {b} by towpath in {n} days, or {each} miles on an average day."
    - "In a tour of {n} weeks she addressed {a} meetings outdoors and {b} indoors, keeping up a weekly average of {each}."
  - relation: days_between
    templates:
    - "Locked up on {start} March and let out on {end} March, she made good literary use of her {days} nights in a cell."
    - "She was arrested on {start} July, and it was {days} days before she saw a magistrate, on {end} July."
  - relation: percentages_of_a_whole
    ranges: {a: 35..60, b: 18..38}
    templates:
    - "A useful table shows that {a} per cent of members were single, {b} per cent married and the rest, {c} per cent, widowed."
    - "Subscriptions supplied {a} per cent of the league's income and bazaars {b} per cent; one rich widow supplied the other {c} per cent."
  - relation: share_of_sum
    ranges: {part: 30..400, rest: 0.6..3 of part, pct: by 1}
    templates:
    - "Her postbag survives, {part} letters friendly and {rest} hostile, so that support ran at {pct} per cent."
    - "Mill hands were {pct} per cent of one year's recruits, numbering {part} beside {rest} from all other walks of life."
  - relation: running_balance
    ranges: {start: 140..400000, added: 0.2..0.7 of start, gone: 0.3..0.9 of start}
    templates:
    - "She even kept stock of the postcards: {start} in hand one January, {added} more printed, {gone} sold and {end} carried forward."
    - "Her inventory of campaign stamps shows {end} at one year's end, from an opening {start}, with {added} bought and {gone} given out."
  - templates:
    - "The {16..48} photographs are well chosen."
    - "The prose is brisk, if over-fond of the word \"indomitable\"."
  conclusions:
  - "It deserves a wide readership, and a better index."
  - "One closes the book wishing one had met her."

baseball:
  words: {team: [Millers, Badgers, Rivermen, Hornets], sexes: [men]}
  introductions:
  - "The {town} {team} have packed up their bats for the winter, so let's hand out some grades."
  - "Another summer of minor league baseball is in the books for the {town} {team}."
  statements:
  - relation: four_parts
    ranges: {a: 70..125, b: 18..42, c: 2..11, d: 8..36}
    templates:
    - "Shortstop {someone} piled up {total} hits: {a} singles, {b} doubles, {c} triples and {d} homers."
    - "Add {a} singles, {b} doubles, {c} triples and {d} home runs, and catcher {someone} finished with {total} hits."
  - relation: share_of_sum
    ranges: {part: 60..190, rest: 0.15..0.6 of part}
    templates:
    - "On the bases the club stole {part} and was caught {rest} times, good for a success rate of {pct} percent."
    - "Runners made it on {pct} percent of their steal attempts ({part} safe, {rest} out)."
  - relation: average
    ranges: {n: 58..72, total: 1400..7800 of n, each: by 1}
    templates:
    - "The turnstiles clicked {total} times over {n} home dates, so the average night drew {each}."
    - "Attendance averaged {each}, with {total} fans spread across {n} openings."
  - relation: sixtieths
    ranges: {large: 4..6}
    templates:
    - "The longest game dragged on for {large} hours, {small} minutes, and the organist played through all {total} minutes."
    - "One extra-inning slog ate {total} minutes ({large} hours and {small} minutes) and every hot dog in the park."
  - relation: ranking
    ranges: {second: 90..150, first: 3..40 after second, third: 3..35 before second}
    templates:
    - "{someone} led the staff with {first} strikeouts, {someone} was second with {second}, and {someone} was third with {third}."
    - "Lefty {someone} fanned {second}, trailing the ace's {first} but topping the {third} of the No. 3 starter."
  - relation: years_between
    ranges: {start: 1952..1998, end: 2008..2019}
    templates:
    - "The franchise has known worse, having once gone {years} years between pennants, from {start} to {end}."
    - "Fans here are patient: the flag of {end} came {years} years after the one before it, in {start}."
  - templates:
    - "The mascot was ejected {2..5} times."
    - "The bullpen was an adventure from opening day on."
  conclusions:
  - "Pitchers and catchers can't report soon enough."
  - "Call it a B-minus."

rowing:
  words: {sexes: [women, men]}
  introductions:
  - "Captain's report to the members of {town} Rowing Club on the season just past."
  - "It falls to me, as captain of {town} Rowing Club, to sum up our year on the {river}."
  statements:
  - relation: thousandfold
    ranges: {small: 2200..9800 by 50}
    templates:
    - "Our autumn time trial was rowed over {small} metres, and {large} kilometres have seldom felt longer."
    - "The head race was lengthened to {large} km, with a headwind for each of its {small} metres."
  - relation: average
    ranges: {n: 9..32, total: 62..92 of n}
    templates:
    - "The senior squad of {n} weighed in at {total} kg all told, which is {each} kg a rower on average."
    - "Our {n} novices average {each} kg, the scales having registered {total} kg for the lot."
  - relation: gap
    ranges: {high: 372.0..440.0, low: 1.5..24 before high}
    templates:
    - "The first eight took the cup in {low} seconds to {town2}'s {high}, so the verdict was {gap} seconds."
    - "The coxed four improved by {gap} seconds, from {high} in the heat to {low} in the final."
  - relation: percentage
    ranges: {whole: 40..210, part: 0.2..0.65 of whole, pct: by 1}
    templates:
    - "Club crews went to the start {whole} times and came home first on {part} occasions, a strike rate of {pct}%."
    - "We won {pct}% of our races, with {part} victories from {whole} starts."
  - relation: sum_against_limit
    ranges: {limit: 9000..42000 by 500, a: by 10, b: by 10}
    templates:
    - "The new boat is priced at £{limit}, and the proceeds of the dinner (£{a}) and the sponsored row (£{b}) between them <more than cover|do not yet cover> it."
    - "We sold two old shells, for £{a} and £{b}, thereby raising <more|less> than the £{limit} wanted for the pontoon."
  - relation: days_across_months
    templates:
    - "High water closed the river on {start} November, and we were stuck on the machines for {days} days before it reopened on {end} December."
    - "The trailer broke its axle on {start} June and came back mended on {end} July, after {days} days of borrowing lifts."
  - templates:
    - "There were {3..12} capsizes, all of them in front of spectators."
    - "My thanks go to our coxes, who are always right."
  conclusions:
  - "Winter training starts on {weekday}."
  - "I wish my successor flat water."

strait_swim:
  introductions:
  - "{person} has swum the {name} Strait without a wetsuit, wading ashore near {town} to a small, cold crowd."
  - "\"Never again,\" said {person}, on the beach at {town}, having just swum across the {name} Strait."
  statements:
  - relation: hours_across_twelve
    ranges: {start: 6..10, end: 3..9}
    templates:
    - "{He} slipped into the sea at {start} a.m. and touched land at {end} p.m., so the swim goes down as {hours} hours."
    - "The observer timed the crossing at {hours} hours, with a start at {start} a.m. and a finish at {end} p.m."
  - relation: kilograms_in_pounds
    ranges: {kilograms: 5..14}
    templates:
    - "To keep out the cold {he} had deliberately put on {kilograms} kilos, or around {pounds} pounds."
    - "{He} credits the extra {kilograms} kg (about {pounds} lb) that {he} gained on purpose over the winter."
  - relation: product
    ranges: {n: 14..36, each: 150..400 by 25}
    templates:
    - "The boat passed down {n} feeds of {each} ml, so {he} swallowed {total} ml of warm syrup, besides the seawater."
    - "{His} only fuel was {total} ml of sweet tea, taken {each} ml at a time in {n} stops."
  - relation: within_range
    ranges: {mid: 12.0..17.0, low: 0.4..2.2 before mid, high: 0.4..2.2 after mid}
    templates:
    - "The water was {mid} degrees at halfway, its extremes for the day being {low} and {high}."
    - "Sea temperature varied between {low} and {high} degrees, with a mean of {mid}."
  - relation: two_parts
    ranges: {a: 300..600000, b: 0.1..0.8 of a}
    templates:
    - "Sponsors had pledged £{a} beforehand and £{b} more came in during the swim, so a children's hospice gets £{total}."
    - "The effort has raised £{total}, to be split between a hospice (£{a}) and free swimming lessons (£{b})."
  - relation: share_remaining
    ranges: {whole: 60..900, gone: 0.35..0.8 of whole, pct: by 1}
    templates:
    - "The strait has defeated {gone} of the {whole} people to try it before, so only {pct}% had got across."
    - "Earlier attempts had a success rate of {pct}%, with {gone} failures in {whole} starts."
  - templates:
    - "{He} stopped counting jellyfish stings at {11..40}."
    - "{He} passed the time by reciting bus routes."
  conclusions:
  - "{His} immediate plans involve a bath."
  - "The swim has still to be ratified."

golf:
  words: {sexes: [women, men]}
  introductions:
  - "{person} is your champion at the {town} Invitational, and it was quite a week of golf."
  - "Let's go inside the numbers behind {person}'s win at the {town} Invitational."
  statements:
  - relation: four_parts
    ranges: {a: 63..74, b: 63..74, c: 63..74, d: 63..74}
    templates:
    - "Rounds of {a}, {b}, {c} and {d} added up to {total}."
    - "{surname} posted {total} for the tournament, going {a} on Thursday, {b} on Friday, {c} on Saturday and {d} on Sunday."
  - relation: percent_of
    ranges: {whole: 200000..9000000 by 50000, pct: 15..20}
    templates:
    - "The winner's share is {pct} percent of the ${whole} purse, so {he} leaves with ${part}."
    - "{His} check for ${part} represents {pct} percent of a prize fund of ${whole}."
  - relation: over_or_under
    ranges: {limit: 255..300, value: 0.9..1.12 of limit}
    templates:
    - "Off the tee {he} averaged {value} yards, <longer|shorter> than the field's {limit}."
    - "The field drove it {limit} yards on average, and {surname}, at {value}, was <ahead of|behind> the pack."
  - relation: twelvefold
    ranges: {large: 4..45}
    templates:
    - "The clinching putt measured {large} feet, and {he} says {he} watched all {small} inches with one eye shut."
    - "The laser had {his} last putt at {small} inches; that's {large} feet to you and me."
  - relation: age_later
    ranges: {start: 2002..2012, end: 2016..2022, younger: 10..17, older: 20..36}
    templates:
    - "{surname} first came here as a spectator in {start}, at {younger}, and first teed it up here in {end}, at {older}."
    - "{He} was a junior champion at {younger}, back in {start}, but didn't earn a tour card until {end}, at {older}."
  - relation: percent_change
    ranges: {old: 14000..90000, new: 0.7..1.45 of old}
    templates:
    - "The gallery for the week numbered {new}, <a jump|a dip> of {pct} percent on last year's {old}."
    - "Ticket sales went from {old} a year ago to {new}, so organizers are <up|down> {pct} percent."
  - templates:
    - "{He} has used the same putter for {6..14} years."
    - "{His} caddie gets the credit for talking {him} out of the driver at the last."
  conclusions:
  - "The tour moves on to {town2} next week."
  - "Don't be surprised if {he} does it again."

ice_hockey:
  words: {team: [Wolves, Lynx, Blizzard, Loggers], sexes: [women, men]}
  introductions:
  - "The {town} {team} announced today that they will retire the jersey of goaltender {person}."
  - "For immediate release: longtime {town} {team} goalie {person} is to enter the hockey club's Hall of Fame."
  statements:
  - relation: share_remaining
    ranges: {whole: 900..2100, gone: 0.06..0.11 of whole}
    templates:
    - "In {his} finest season {surname} faced {whole} shots and allowed {gone} goals, stopping {pct} percent."
    - "{His} playoff save rate stands at {pct} percent, on {gone} goals against from {whole} shots."
  - relation: three_parts
    ranges: {a: 180..390, b: 0.5..0.9 of a, c: 0.08..0.22 of a}
    templates:
    - "{His} {total} career decisions break down into {a} wins, {b} losses and {c} ties."
    - "{He} won {a} games, lost {b} and tied {c}, for a club-record {total} decisions."
  - relation: years_less_two_breaks
    ranges: {start: 1981..1988, end: 2001..2006, a: 2..4, b: 2..5, years: 11..21}
    templates:
    - "{surname} arrived in {start} and left for the last time in {end}; apart from {a} years overseas and {b} with a rival, {he} spent all of it here, {years} years."
    - "{His} {years} years in our colors fell between {start} and {end}, interrupted only by stints elsewhere of {a} years and {b} years."
  - relation: fee_and_rate
    ranges: {fee: 4..15, n: 3..12, each: 18..65}
    templates:
    - "Seats for the ceremony are ${each}, with a single ${fee} handling charge per order, so a party of {n} pays ${total}."
    - "A group pack costs ${total} and contains {n} tickets at ${each} plus a parking pass at ${fee}."
  - relation: hundredfold
    ranges: {small: 168..196}
    templates:
    - "A life-size bronze, {small} centimeters tall to match {his} {large} meters, will stand in the lobby."
    - "Listed at {large} meters, {surname} made every one of those {small} centimeters count."
  - relation: chronology
    ranges: {middle: 2011..2018, start: 2..4 before middle, end: 2..6 after middle}
    templates:
    - "After {his} playing days {he} became a scout in {start}, was promoted to coach in {middle} and was promoted again, to manager, in {end}."
    - "{He} ran a goalie school from {start} through {end}, adding a summer camp partway, in {middle}."
  - templates:
    - "\"I owe it all to the goalposts,\" {surname} said."
    - "{He} is also believed to have broken {30..90} sticks over the crossbar."
  conclusions:
  - "Fans are encouraged to be in their seats early."
  - "Media inquiries should go to the club office."

chess:
  introductions:
  - "The {town} Chess Congress has ended in victory for {person}, whom few had tipped."
  - "Our chess correspondent writes from {town}, where {person} has carried off the annual congress."
  statements:
  - relation: running_balance
    ranges: {start: 2210..2580, added: 22..70, gone: 4..20}
    templates:
    - "{surname} came in rated {start}, picked up {added} points in some games, dropped {gone} in others and goes home on {end}."
    - "{His} rating moves from {start} to {end}, the net effect of {added} points gained and {gone} conceded."
  - relation: times_as_many
    ranges: {small: 140..700000, large: 1.3..9 of small}
    templates:
    - "The last round was followed online by {large} people, the first by {small}: the audience had multiplied by {times}."
    - "{His} queen sacrifice has been replayed {large} times on the website, or {times} times as often as the next most popular game ({small})."
  - relation: one_in_so_many
    ranges: {n: 3..16}
    templates:
    - "It was fighting chess, with just one game in {n} drawn, or {pct} per cent."
    - "Juniors formed {pct} per cent of the entry, so that one player in {n} had homework to do."
  - relation: hours_across_twelve
    ranges: {start: 9..11, end: 3..7}
    templates:
    - "The decisive game occupied {hours} hours, the clocks being started at {start} a.m. and stopped at {end} p.m."
    - "{He} sat down to one rook ending at {start} a.m. and rose from it at {end} p.m., {hours} hours older."
  - relation: net_of_sales
    ranges: {n: 120..420, each: 35..60 by 5, a: 18..28 of n by 50, b: 3..6 of n by 10}
    templates:
    - "The organisers took €{each} from each of {n} entrants and, having met prizes of €{a} and other costs of €{b}, are left with €{net}."
    - "There is a surplus of €{net}, entry fees ({n} at €{each}) having had to bear only €{a} in prizes and €{b} in rent."
  - relation: majority
    ranges: {whole: 60..420}
    templates:
    - "Queens were exchanged in {part} of the {whole} games that I have played through, and thus <over|under> half."
    - "The king's pawn opened {part} games out of {whole} in the top section, a <majority|minority>."
  - templates:
    - "The youngest competitor, aged {6..9}, brought a booster seat."
    - "One player was defaulted when his telephone rang."
  conclusions:
  - "The best game will be annotated here next week."
  - "The solution to last week's problem was a quiet king move."

racehorse:
  words: {horse: [Paper Lantern, Tuesday's Hat, Marmalade Sky, Borrowed Ladder]}
  introductions:
  - "{horse}, the best-loved steeplechaser ever trained at {town}, has died peacefully in his paddock."
  - "Racing is mourning {horse}, the old grey jumper from the {town} stables."
  statements:
  - relation: times_as_many
    ranges: {small: 2000..40000 by 500, large: 3..30 of small by 10}
    templates:
    - "Bought for £{small}, he earned £{large} in prize money and so repaid his price {times} times over."
    - "His winnings of £{large} were {times} times the £{small} that he cost as a foal."
  - relation: three_parts
    ranges: {a: 9..24, b: 8..22, c: 6..30}
    templates:
    - "He ran {total} times, winning on {a} occasions, being placed on {b} others and finishing out of the frame, or not at all, on {c}."
    - "His {total} outings comprised {a} over hurdles, {b} over fences and {c} on the flat."
  - relation: kilograms_in_pounds
    ranges: {kilograms: 470..610}
    templates:
    - "In his prime he tipped the stable weighbridge at {kilograms} kilograms, roughly {pounds} pounds, much of it mints."
    - "He was a big horse, about {pounds} pounds when fit ({kilograms} kg on the vet's card)."
  - relation: two_spells
    ranges: {start: 1999..2005, a: 5..9, b: 4..11}
    templates:
    - "He went into training in {start}, raced for {a} years, then led parades for {b}, and was turned out to grass in {end}."
    - "From {start} he had one groom for {a} years and her sister for the next {b}, until she too left the yard in {end}."
  - relation: rise_or_fall
    ranges: {old: 128..165, new: 0.85..1.12 of old}
    templates:
    - "After his most famous race the handicapper <raised|lowered> his mark from {old} to {new}."
    - "He ended his last full season rated {new}, having begun it <lower|higher>, on {old}."
  - relation: area
    ranges: {length: 80..240 by 5, width: 35..75}
    templates:
    - "His retirement was spent in a rectangular field {length} yards by {width}, and he shared its {area} square yards with a goat."
    - "Admirers bought him a paddock of {area} square yards, a perfect oblong with {length} yards of rail on the long side and {width} on the short."
  - templates:
    - "He received {40..300} cards every Christmas."
    - "\"He bit everybody, without fear or favour,\" said his trainer, {person}."
  conclusions:
  - "He will be buried beside the winning post."
  - "A race is to be named in his honour."
