title: "The clubs of the {name} League: a history and a review of the season"
introductions:
- "The {name} League has been the heart of football in its district for longer than anyone can remember. This handbook, compiled by {person} from minute books, match programmes and the recollections of supporters, tells the story of its clubs and brings it up to the end of last season. The clubs play in several divisions of different sizes, so their records cannot be compared directly. Every ground has ample standing room as well as seats. Throughout, a win is worth three points and a draw one, and no club had points deducted."
- "Every club in the {name} League has a cupboard full of old papers, and {person} has been through them all. The result is this handbook, which deals in turn with the clubs' origins, their grounds, their great servants, the season just ended and the state of their affairs. The clubs are spread over several divisions, with fixture lists of different lengths. Every ground has ample standing room as well as seats. As usual, a win earned three points and a draw one, and there were no deductions."
unit: "{town}"
part: "{direction} section"
conclusions:
- "The compiler thanks the club secretaries for their patience, and would be glad to hear from any reader who has old programmes or photographs. The new season begins in August."
- "Whatever next season brings, the league will go on depending on people who mark pitches, wash shirts and sell raffle tickets in the rain. This handbook is dedicated to them."
chapters:
  origins:
    heading: Origins
    introductions:
    - "Most of the clubs began at a works, a chapel or a public house, and few of their founders expected them to last."
    - "The early records are patchy, but the outline of each club's beginnings is clear enough."
    leads:
    - "The club at {unit} was started by [railwaymen|quarrymen|a curate|apprentices from the foundry]."
    - "{unit} had modest beginnings."
    - "The first secretary of {unit} was {someone}."
    - "{unit} have always played in [red and white|green|claret and blue|black and amber]."
    - "In their early days {unit} changed in [a barn|the back room of an inn|a schoolroom]."
    - "The early history of {unit} is known from the local newspaper."
    - "{unit} are known to their supporters as the [Millers|Tanners|Robins|Drovers|Saddlers]."
    asides:
    - - "The earliest team photograph shows a row of moustaches and a dog."
      - "For a while the committee also picked the team, by a show of hands."
      - "A proposal to switch to rugby was defeated on the chairman's casting vote."
      - "Players walked to away matches, and were sometimes late."
      - "The first minute book was rescued from a skip."
    - - "The first subscription was {2..9} shillings a year."
      - "Early members paid {2..9} shillings a season."
    - - "The original set of shirts was dyed in a wash tub."
      - "The first goalposts were borrowed from a builder's yard."
      - "An early match was abandoned when the ball burst."
  grounds:
    heading: Grounds
    introductions:
    - "No two grounds in the league are alike, and each has its own slope, its own wind and its own kind of tea."
    - "The clubs have built their grounds a piece at a time, mostly with their own hands."
    leads:
    - "{unit} play [beside the gasworks|behind the cattle market|on a shelf above the river|next to the railway]."
    - "Visitors to {unit} are advised to bring a warm coat."
    - "The ground at {unit} is looked after by {someone}."
    - "There is a fine view of the hills from the ground at {unit}."
    - "The pitch at {unit} slopes noticeably towards the [town|river|church] end."
    - "{unit} have one of the league's more characterful homes."
    - "The ground at {unit} is a short walk from the town centre."
    asides:
    - - "The floodlights were put up by supporters, one of whom had the use of a crane."
      - "Sheep graze the surrounds in summer, which saves on mowing."
      - "The visitors' dressing room is said to be kept cold on purpose."
      - "Regulars stand on the bank behind the goal, and change ends at half-time."
      - "Passing trains have been known to slow down for a corner."
    - - "There is parking for {30..220} cars."
      - "The car park takes {30..220} vehicles."
    - - "The tea hut is famous for its pies."
      - "Balls cleared over the far side have to be fetched from a stream."
      - "The turnstiles came second-hand from a racecourse."
  people:
    heading: Great servants
    introductions:
    - "Every club has a few people without whom it would have folded long ago."
    - "The league has produced few famous names, but any number of local heroes."
    leads:
    - "{unit} have never been short of characters."
    - "The honours board at {unit} hangs over the bar."
    - "Older supporters of {unit} need little encouragement to reminisce."
    - "The records of {unit} are kept by {someone}."
    - "Loyalty counts for a great deal at {unit}."
    - "At {unit}, the same surnames recur in every generation."
    - "The clubhouse walls at {unit} are covered in team photographs."
    asides:
    - - "One goalkeeper of the old days is remembered for playing in a flat cap and smoking a pipe."
      - "A former secretary is said to have postponed his wedding for a replay."
      - "Three generations of one family have run the gate."
      - "A much-loved trainer treated every injury with the same sponge."
      - "One winger left for a professional club, and came home because he missed his pigeons."
    - - "The kit has been washed by {someone} for {12..44} years."
      - "{someone} has sold the raffle tickets for {12..44} years."
  season:
    heading: Last season
    introductions:
    - "A wet winter played havoc with the fixtures, but every match was completed in the end."
    - "It was a season of heavy pitches and late goals."
    leads:
    - "{unit} were managed by {someone}."
    - "{unit} began the campaign with a largely [new|unchanged|home-grown] side."
    - "The captain of {unit} was {someone}."
    - "{unit} had their share of injuries."
    - "Supporters of {unit} chose {someone} as their player of the year."
    - "{unit} tried several formations before Christmas."
    - "There was rarely a dull afternoon at {unit}."
    asides:
    - - "The cup run ended on a frozen pitch, with a disputed penalty."
      - "The goal of the season was scored by the goalkeeper, with some help from the wind."
      - "A floodlight failure cut short the match on Boxing Day, which had to be replayed."
      - "Several youngsters were given their chance in the spring."
      - "The side was at its best when it had nothing to lose."
    - - "The side collected {24..78} yellow cards."
      - "Referees booked their players {24..78} times."
    - - "In all, {22..41} players were used."
      - "The club called on {22..41} players."
  affairs:
    heading: The annual meetings
    introductions:
    - "Each club holds its annual meeting in the summer, when the secretary and the treasurer give their reports."
    - "The following notes are taken from the reports that were read at the clubs' annual meetings."
    leads:
    - "The annual meeting of {unit} was chaired by {someone}."
    - "Members of {unit} met in [the clubhouse|the British Legion|the church hall]."
    - "Business at {unit} was got through briskly."
    - "The secretary of {unit} gave a full report."
    - "At {unit} the committee was re-elected unopposed."
    - "There was a lively meeting at {unit}."
    - "The officers of {unit} had their figures ready."
    asides:
    - - "A motion to change the brand of pies was referred to a subcommittee."
      - "The usual appeal was made for younger people to come forward."
      - "Members stood in silence for absent friends."
      - "There was a long discussion of the state of the showers."
      - "The evening ended with sandwiches and a vote of thanks to the chair."
    - - "The meeting lasted {35..140 by 5} minutes."
      - "Proceedings closed after {35..140 by 5} minutes."
statements:
- relation: years_between
  ranges: {start: 1874..1912, end: 1920..1938}
  templates:
    origins:
    - "{unit} were founded in {start}."
    - "The club was formed in {start}."
    - "The club dates from {start}."
    grounds:
    - "{unit} moved to their present ground in {end}."
    - "The club has been at this ground since {end}."
    - "The club moved to its present ground in {end}."
    affairs:
    - "Members at {unit} were reminded that the club was already {years} years old when it moved to its present ground."
    - "The secretary noted that the club had existed for {years} years when it moved to the present ground."
    - "The president recalled that the move to the present ground came {years} years after the club's foundation."
- relation: years_less_two_breaks
  ranges: {start: 1946..1966, end: 1994..2019, a: 2..9, b: 2..12}
  templates:
    origins:
    - "{unit} first fielded a reserve team in {start}."
    - "The club's reserve team first played in {start}."
    - "It was {start} before the club started a reserve team."
    people:
    - "Volunteers kept the reserves going at {unit} with only two breaks, one of {a} years and one of {b}."
    - "The reserve team lapsed just twice, for {a} years and for {b}, before it was finally wound up."
    - "Apart from two gaps, of {a} and {b} years, the reserves played every year until they were wound up."
    affairs:
    - "{unit} voted not to revive the reserves, who were wound up in {end} after {years} years of actual play, gaps excluded."
    - "The reserve team, disbanded for good in {end}, had been active for {years} years, not counting its breaks."
    - "Tribute was paid to the reserves, who had {years} active years, leaving out the gaps, before they folded in {end}."
- relation: feet_and_inches
  ranges: {feet: 6..9}
  templates:
    grounds:
    - "The boundary fence at {unit} is {feet} feet {inches} inches high."
    - "A boundary fence {feet} feet {inches} inches high runs round the ground."
    - "The ground is enclosed by a boundary fence {feet} feet {inches} inches in height."
    affairs:
    - "{unit} will replace the boundary fence with one of the same height, {total} inches."
    - "New panels have been ordered for the boundary fence, to match its height of {total} inches."
    - "The insurers were told that the boundary fence is {total} inches high."
- relation: sum_in_thousands
  ranges: {a: 2200..9000 by 10, b: 0.2..0.9 of a}
  templates:
    grounds:
    - "In the summer before last season, {unit} spread a total of {a} kilograms of sand on the pitch."
    - "The pitch was dressed with {a} kilograms of sand in all during the summer before last season."
    - "The summer's work on the pitch, before last season, used a total of {a} kilograms of sand."
    season:
    - "Over the winter {unit} used {b} kilograms of sand in all, on top of the summer's dressing."
    - "Keeping the pitch playable in winter took {b} kilograms of sand in all."
    - "In the winter the groundsman got through a total of {b} kilograms of sand."
    affairs:
    - "Summer and winter together, {unit} used {large} tonnes of sand."
    - "The ground report listed {large} tonnes of sand, used over the summer and winter together."
    - "The summer and winter dressings of sand came to {large} tonnes between them."
- relation: within_range
  ranges: {mid: 760..2400, low: 0.6..0.9 of mid, high: 1.1..2.2 of mid}
  templates:
    grounds:
    - "The biggest home crowd at {unit} last season was {high}."
    - "Last season's best home attendance was {high}."
    - "The ground was at its fullest last season with a crowd of {high}."
    season:
    - "The smallest home crowd of the season at {unit} was {low}."
    - "Only {low} turned out for one midweek match, the lowest home gate of the season."
    - "Home attendance hit its low point, {low}, in January."
    affairs:
    - "The average home crowd at {unit} last season was {mid}."
    - "Home gates last season averaged {mid}."
    - "The treasurer reported an average home attendance of {mid} for the season."
- relation: product_against_limit
  ranges: {n: 12..21, each: 140..420 by 5, limit: 2400..7000 by 100}
  templates:
    people:
    - "Well-wishers gave {unit} £{limit} towards last season's coach travel."
    - "The gift from well-wishers for last season's coach travel was £{limit}."
    - "Old friends of the club gave £{limit} for last season's coach travel."
    season:
    - "{unit} hired a coach for {n} away trips."
    - "The team went by coach to {n} away matches."
    - "There were {n} journeys by hired coach."
    affairs:
    - "At £{each} a trip, coach hire cost {unit} <more|less> than the gift that is meant to pay for it."
    - "Each coach trip cost £{each}, so the money given for travel <did not cover|more than covered> the season's bill."
    - "With coaches at £{each} a trip, the season's gift for travel <fell short|left something over>."
- relation: points
  ranges: {wins: 10..24, draws: 3..12}
  templates:
    people:
    - "The long-serving trainer at {unit} saw the team to {wins} league wins last season."
    - "The present players added {wins} league wins to the club's record last season."
    - "Loyal supporters were rewarded last season with a total of {wins} league wins."
    season:
    - "{unit} drew {draws} league matches."
    - "There were {draws} draws in the league."
    - "In the league, {draws} of their games were drawn."
    affairs:
    - "{unit} finished the season with {points} league points."
    - "The meeting noted the first team's total of {points} league points."
    - "The manager was thanked for the season's {points} league points."
- relation: three_parts
  ranges: {a: 120..900 by 2, b: 0.3..0.9 of a, c: 0.1..0.4 of a}
  templates:
    origins:
    - "The old wooden stand at {unit}, still in use, has {c} seats."
    - "The club's oldest building is its wooden stand, with {c} seats."
    - "An earlier generation left a wooden stand of {c} seats, which is still used."
    grounds:
    - "Besides the wooden stand, {unit} have only a main stand, seating {a}, and a family stand, seating {b}."
    - "The main stand seats {a} and the family stand {b}; the only other seats are in the old wooden stand."
    - "There are three stands: the wooden one, a main stand with {a} seats and a family stand with {b}."
    affairs:
    - "The safety certificate for {unit} covers all {total} seats in the three stands."
    - "Volunteers are wanted to repaint every seat in the three stands, {total} in all."
    - "The three stands were reported to have {total} seats between them."
- relation: two_products
  ranges: {m: 170..340, a: 95..190 by 5, n: 20..110, b: 15..45}
  templates:
    grounds:
    - "For the last campaign, every season ticket at {unit} cost £{a} for an adult and £{b} for a junior."
    - "Season tickets for the last campaign came in just two kinds, adult at £{a} and junior at £{b}."
    - "Last season all adults paid £{a} for a season ticket, and all juniors £{b}."
    season:
    - "{unit} sold {m} adult and {n} junior season tickets."
    - "Season tickets were bought by {m} adults and {n} juniors."
    - "The club had {n} junior and {m} adult season-ticket holders."
    affairs:
    - "Adult and junior season tickets brought {unit} £{total}."
    - "Income from adult and junior season tickets was £{total}."
    - "The two kinds of season ticket raised £{total} between them."
- relation: percentage
  ranges: {whole: 48..104, part: 0.18..0.45 of whole, pct: by 1}
  templates:
    people:
    - "The present centre-forward at {unit}, {someone}, scored {part} league goals last season."
    - "The latest favourite is the centre-forward {someone}, who got {part} league goals last season."
    - "{someone}, the current centre-forward, contributed {part} league goals last season."
    season:
    - "{unit} scored {whole} league goals."
    - "The team's tally of league goals was {whole}."
    - "In the league they found the net {whole} times."
    affairs:
    - "{unit} hope to keep their centre-forward, who scored {pct}% of the team's league goals."
    - "A presentation was made to the centre-forward, scorer of {pct}% of the season's league goals."
    - "It was noted that {pct}% of the league goals had come from the centre-forward."
- relation: share_left_after_two
  ranges: {whole: 90..520, a: 0.03..0.18 of whole, b: 0.04..0.25 of whole}
  templates:
    origins:
    - "The supporters' association at {unit}, nearly as old as the club, began last season with {whole} members."
    - "A supporters' association was formed early on, and had {whole} members at the start of last season."
    - "The founders also set up a supporters' association, which had {whole} members when last season opened."
    people:
    - "During the season {a} members of the supporters' association at {unit} moved away and gave up their cards."
    - "The supporters' association said goodbye last season to {a} members who left the district."
    - "Last season {a} members left the supporters' association on moving house."
    season:
    - "Apart from those who moved away, the supporters' association at {unit} lost {b} members during the season."
    - "The supporters' association lost {b} members for all reasons other than moving away."
    - "Besides those who moved away, the only people to leave the supporters' association were {b} who let their subscriptions lapse."
    affairs:
    - "The supporters' association at {unit} kept {pct}% of the members with whom it began the season."
    - "Of those who started the season in the supporters' association, {pct}% were still members at the end."
    - "The supporters' association reported that it had retained {pct}% of those who were members when the season began."
- relation: average
  ranges: {n: 180..640, total: 0.25..0.85 of n, each: by 0.01}
  templates:
    origins:
    - "The all-time leading scorer for {unit}, a player of the early years, got {total} goals for the club."
    - "The record for a career at the club, {total} goals, was set in its first decades."
    - "Nobody has matched the {total} goals of the club's record scorer, one of its pioneers."
    people:
    - "The record scorer at {unit} played {n} matches for the club."
    - "The record scorer made {n} appearances for the club."
    - "In all, the club's record scorer turned out for it {n} times."
    affairs:
    - "{unit} remembered their record scorer, who averaged {each} goals a match for the club."
    - "The club's records give the record scorer a career average there of {each} goals a match."
    - "Mention was made of the record scorer, whose average for the club was {each} goals a game."
- relation: net_of_sales
  ranges: {n: 1500..3600 by 5, each: 2..4, a: 1100..2300 by 5, b: 120..480 by 5}
  templates:
    people:
    - "The programme at {unit} is edited by {someone}, whose expenses last season were £{b}."
    - "{someone} edits the programme, and claimed £{b} in expenses last season."
    - "The programme editor, {someone}, cost the club £{b} in expenses last season."
    season:
    - "{unit} sold {n} programmes at £{each} each, and the programme had no other income."
    - "The programme, which has no income but its cover price of £{each}, sold {n} copies."
    - "Sales of {n} copies at £{each} were the programme's only revenue."
    affairs:
    - "After £{a} for printing and the editor's expenses, its only costs, the programme made {unit} £{net}."
    - "The programme showed a profit of £{net}, with nothing to pay but the editor's expenses and £{a} to the printer."
    - "Printing cost £{a}, and with the editor's expenses as the only other outlay the programme cleared £{net}."
- relation: area
  ranges: {length: 92..110, width: 58..74}
  templates:
    grounds:
    - "The pitch at {unit} is {length} metres long."
    - "From goal line to goal line the pitch measures {length} metres."
    - "The pitch is marked out to a length of {length} metres."
    season:
    - "The wingers at {unit} made good use of a home pitch {width} metres wide."
    - "Visiting sides had to adjust to a pitch {width} metres wide."
    - "Home matches were played on a pitch {width} metres wide."
    affairs:
    - "{unit} agreed to reseed the whole pitch, all {area} square metres inside the lines."
    - "Quotations are being sought for draining the pitch, an area of {area} square metres inside the lines."
    - "Feeding the {area} square metres within the touchlines and goal lines remains a heavy expense."
