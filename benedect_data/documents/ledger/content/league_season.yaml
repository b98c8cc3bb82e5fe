# Basketball, which has no draws and long scores. Every table of clubs lists the whole division.
negatives: ["-{}"]
local: [secretary]
given:
  size: between(0.7, 2.2)
  club_count: sum(standings.items, 1)
  # For each club, which meets every other as often at home as away.
  home_games: "round(16 / (club_count - 1)) * (club_count - 1)"
words:
  $: [£, £, €]
  league: ["{name} Basketball League", "{name} Basketball Association", "{name} Basketball Federation"]
  secretary: ["{person}"]
  clubs:
    - "{town} [Eagles|Falcons|Hawks|Ravens|Kestrels|Herons]"
    - "{town} [Lions|Wolves|Foxes|Bears|Stags|Panthers]"
    - "{town} [Rockets|Comets|Storm|Thunder|Blaze|Jets]"
    - "{town} [Royals|Knights|Pirates|Giants|Mariners|Archers]"
    - "{town} [City|United|Athletic|Academy|Rovers|Wanderers]"
  players: ["[A|B|C|D|J|K|L|M|P|R|S|T]. {name}"]
  days:
    - {label: Tuesday, weight: 1.6, pull: 0.78}
    - {label: Wednesday, weight: 2, pull: 0.82}
    - {label: Friday, weight: 3, pull: 1.02}
    - {label: Saturday, weight: 4, pull: 1.18}
    - {label: Sunday, weight: 3, pull: 1}
  ticket_types:
    - {label: Courtside, weight: 1.5, cost: 330}
    - {label: Adult, weight: 9, cost: 185}
    - {label: Supporters' club, weight: 3, cost: 160}
    - {label: Senior, weight: 3.5, cost: 135}
    - {label: Student, weight: 2.2, cost: 105}
    - {label: Junior, weight: 4, cost: 68}
  sections_of_play:
    - {label: Senior men, always: true, weight: 1900, level: Adult}
    - {label: Senior women, always: true, weight: 1200, level: Adult}
    - {label: Veterans, weight: 700, level: Adult}
    - {label: Junior boys, weight: 2800, level: Youth}
    - {label: Junior girls, weight: 1900, level: Youth}
    - {label: Mini-basketball, weight: 1500, level: Youth}
  deals:
    - {label: Shirt sponsorship, weight: 9}
    - {label: Streaming rights, weight: 6}
    - {label: Courtside advertising, weight: 5}
    - {label: Catering, weight: 5}
    - {label: Merchandise, weight: 4}
    - {label: Hospitality, weight: 3.5}
    - {label: Court hire, weight: 3}
    - {label: Match programmes, weight: 1.5}
  schemes:
    - {label: School visits, weight: 7200}
    - {label: Holiday camps, weight: 2100}
    - {label: Outdoor court sessions, weight: 2600}
    - {label: After-school clubs, weight: 3100}
    - {label: Evening drop-in sessions, weight: 1500}
    - {label: Walking basketball, weight: 620}
    - {label: Wheelchair taster days, weight: 480}

whole:
  name: "{league}"
  title: ["{league}: review of the {year} season", "{league}: annual report, {year}", "{league}: the {year} season in figures"]
  opening:
    - "This review covers the {number_of_units} divisions of the {league}, first together and then {part} by {part}. A season is named after the year in which it ends. Cup ties and friendlies are left out, and sums of money are rounded."
    - "The management committee presents its report on the season that ended in the spring of {year}. Clubs play league games only within their own division, of which there are {number_of_units}. Amounts of money have been rounded, and may not add exactly to their totals."
    - "The {league} ran {number_of_units} divisions in the season to April {year}, with the same member clubs as in the season before. The figures come from the clubs' returns. Money, averages and percentages are rounded."
group:
  noun: [conference, conferences]
  name: [Northern Conference, Southern Conference, Eastern Conference, Western Conference, Central Conference, Coastal Conference, Highland Conference, Midland Conference, Border Conference, Metropolitan Conference, Lakeland Conference]
  introduction:
    - "The conference has {number_of_parts} divisions, and its committee is chaired by {secretary}."
    - "{secretary} oversees the conference's {number_of_parts} divisions from an office in {town}."
    - "{Number_of_parts} divisions make up the conference, which appoints its own referees and table officials."
unit:
  noun: [division, divisions]
  name: ["{town} Division", "{town} and District Division", "{name} Division"]
  title: ["{unit}: review of the {year} basketball season", "{unit} basketball: secretary's report for {year}", "Basketball in the {unit}, {year}"]
  opening:
    - "This report covers the season that ended in the spring of {year}. Cup ties and friendlies are left out, and money and averages are rounded."
    - "Compiled by {secretary}, the division's secretary, from the clubs' returns for the season to April {year}. Sums of money are rounded."
    - "The {unit} is part of the {league}. Each season is named after the year in which it ends, and amounts of money are rounded."
    - "These figures for the season ending in {year} were put to the clubs at their annual meeting in {town}. Money and averages have been rounded."
  introduction:
    - "The division's secretary is {secretary}[, who also arranges the fixtures|, to whom the clubs send their returns|]."
    - "{secretary} [took over as chair before the season began|stands down as chair this summer|was re-elected to chair the division]. [Every fixture was fulfilled|No club joined or left|No game had to be replayed]."
    - "[Snow|Flooding|A rail strike] forced several games to be rearranged, but the season [finished on time|was completed in April]."
    - "The clubs held their [annual meeting|awards dinner|pre-season tournament] at {town}, where [they agreed to keep the present format|{secretary} was made a life member|a new code of conduct was announced]."
    - "This was the division's first season with [electronic scoresheets|three referees at every game|live statistics from every court], a change led by {secretary}."
    - "The division, [one of the oldest in the league|which covers a largely rural area|whose clubs lie within an hour of one another], is run from {town} by {secretary}."

sections:
  standings:
    heading: [Final table, Final standings, How the clubs finished]
    lead:
      - "The {#items} clubs met one another equally often at home and away. A win earns two league points and a defeat one, and the difference is points scored minus points conceded."
      - "Clubs take two league points for a win and one for a defeat, and those that finish level are separated by the games between them. The difference is points scored minus points conceded."
    stub: Club
    exact: true
    rows:
      items: {each: clubs, count: [6, 10], sort: points}
      total:
        label: "**All clubs**"
        is: sum(items)
        only: [won, lost, scored, conceded, points]
        cells: {lost: {is: [sum(items), total.won]}, conceded: {is: [sum(items), total.scored]}}
    columns:
      won: {head: Won, draw: "between(0.26, 0.74)", adds_to: club_count * home_games}
      lost: {head: Lost, draw: 2 * home_games - won}
      scored: {head: Points for, draw: "home_games * between(150, 174) + 7 * (won - lost)"}
      conceded: {head: Points against, draw: "scored - 13 * (won - lost) + between(-30, 30)", adds_to: total.scored}
      difference: {head: Difference, is: scored - conceded, plus: true}
      points: {head: League points, is: 2 * won + lost}
    layouts: [[won, lost, scored, conceded, difference, points]]
    # Some set of results gives any table in which each club won between a quarter and three quarters.
    require: [won <= 3 * lost, lost <= 3 * won]
    picks: {top: "max(items, points)", bottom: "min(items, points)", attack: "max(items, scored)", defence: "min(items, conceded)", some: any(items)}
    comments:
      - "{top.name} [took the title|finished as champions], scoring {top.scored} points and conceding {top.conceded}."
      - "[The season produced|Between them the clubs scored] {total.scored} points[| in all]."
      - "The best defence belonged to {defence.name}, who [gave up|allowed] {defence.conceded} points."
      - "{attack.name} had the most productive attack, with {share(attack.scored, total.scored)}% of all the points scored."
      - text: "{bottom.name} finished last, having been outscored by {bottom.conceded - bottom.scored} points over the season."
        when: bottom.difference < -20
      - "The season ended with {count(items, scored > conceded)} of the clubs having scored more than they conceded."
      - "{some.name} ranked {rank(some, scored):th} for points scored."

  home_and_away:
    heading: [Home and away scoring, Home advantage, Scoring at home and on the road]
    lead: ["The table divides the points that each club scored between its home and away games.", "Each club played as many games at home as away, and scored as follows."]
    stub: Club
    exact: true
    rows:
      items: {like: standings.items, cells: {both: {is: standings.items.scored}}}
      total: {label: "**All clubs**", is: sum(items)}
    columns:
      home: {head: At home, draw: "standings.items.scored * between(0.492, 0.545)"}
      away: {head: Away, draw: standings.items.scored - home}
      both: {head: All games, is: home + away}
      share: {head: "Scored at home (%)", is: "share(home, both)"}
    layouts: [[home, away, both], [home, away, both, share]]
    picks: {hosts: "max(items, home)", travellers: "max(items, away)", some: any(items)}
    comments:
      - "Home sides scored {total.home} points and visitors {total.away}."
      - text: "[Home advantage was worth|Hosts outscored their visitors by] {total.home - total.away} points over the season."
        when: total.home > total.away
      - "No club scored more on its own court than {hosts.name}, with {hosts.home} points."
      - "{travellers.name} [travelled best|were the most dangerous visitors], scoring {travellers.away} points away from home."
      - "Scoring was higher at home than away for {count(items, home > away)} of the clubs."
      - "{some.name} made {share(some.away, some.both)}% of their points on the road, where they ranked {rank(some, away):th} for scoring."

  shooting:
    heading: [How the points were scored, Shooting, Baskets made]
    lead: ["A free throw counts one point, and a field goal two or three. The table shows the successful shots of each kind.", "These are the shots that each club made, and the points that they brought, at one point for a free throw."]
    stub: Club
    exact: true
    rows:
      items: {like: standings.items, cells: {points: {is: standings.items.scored}}}
      total: {label: "**All clubs**", is: sum(items)}
    columns:
      free: {head: Free throws, draw: standings.items.scored - 2 * twos - 3 * threes}
      twos: {head: Two-pointers, draw: "(standings.items.scored * between(0.8, 0.86) - 3 * threes) / 2"}
      threes: {head: Three-pointers, draw: "standings.items.scored * between(0.075, 0.13)"}
      points: {head: Points, is: free + 2 * twos + 3 * threes}
    layouts: [[free, twos, threes, points]]
    picks: {range: "max(items, threes)", line: "max(items, free)", inside: "max(items, twos)", some: any(items)}
    comments:
      - "The clubs made {total.threes} three-pointers, which brought {share(3 * total.threes, total.points)}% of their points."
      - "{range.name} [hit|made] the most three-pointers, {range.threes} in all."
      - "{line.name} did best from the line, with {line.free} successful free throws."
      - "Free throws [supplied|accounted for] {share(total.free, total.points)}% of the division's scoring."
      - "{inside.name} led the way inside the arc, where their {inside.twos} baskets were worth {2 * inside.twos} points."
      - "Counting two-pointers and three-pointers together, {some.name} made {some.twos + some.threes} field goals."

  scorers:
    heading: [Leading scorers, Top scorers, Individual scoring]
    lead: ["These {#items} players scored the most points in league games.", "The season's leading scorers are shown with their points on either side of the winter break."]
    stub: Player
    exact: true
    rows:
      items: {each: players, count: [3, 8]}
      total: {label: ["**Together**", "**Total**"], is: sum(items)}
    columns:
      position: {head: Position, text: [Guard, Guard, Forward, Forward, Centre]}
      early: {head: Before the winter break, draw: "home_games * between(16, 24)"}
      late: {head: After the break, draw: "home_games * between(19, 28)"}
      points: {head: Season, is: early + late}
      rank: {head: Rank by season's points, is: "rank(items, points)"}
    layouts: [[early, late, points], [position, early, late, points], [position, early, late, points, rank]]
    picks: {best: "max(items, points)", finisher: "max(items, late)", some: any(items)}
    comments:
      - "{best.name} [won the scoring title|headed the list] with {best.points} points."
      - "After the winter break, none of the leading scorers outdid {finisher.name}, who added {finisher.late} points."
      - "The leading scorers had {total.early} points before the winter break and {total.late} after it."
      - "The guards among the leading scorers contributed {sum(items, points, position == 'Guard')} points."
      - "The forwards on the list had {sum(items, early, position == 'Forward')} points between them at the winter break."
      - "{some.name} had {some.early} points by the winter break, or {share(some.early, some.points)}% of the eventual tally."
      - "Together, the listed players scored {share(total.points, standings.total.scored)}% of all the points in the division."

  crowds:
    heading: [Attendances, Crowds, Support for the clubs]
    lead: ["The table gives the total attendance at each club's home league games.", "Admissions to home league games, added up over the season, were as follows.", "Each club reports its home attendances, which are totalled here for the season."]
    stub: Club
    exact: true
    given: {trend: "between(0.9, 1.05)"}
    rows:
      items: {like: standings.items}
      total: {label: ["**All clubs**", "**Division**"], is: sum(items)}
    columns:
      now: {head: "{year}", draw: "home_games * size * between(650, 1700)", last_year: last}
      last: {head: "{last_year}", draw: "now * trend * between(0.86, 1.14)"}
      change: {head: Change, is: now - last, plus: true}
      growth: {head: "Change (%)", is: "growth(now, last)", plus: true}
      share: {head: "Share of {year} total (%)", is: "share(now, total.now)"}
    layouts: [[now, last, change], [now, last, change, growth], [now, last, growth], [now, share]]
    picks: {largest: "max(items, now)", smallest: "min(items, now)", rising: "max(items, growth)", falling: "min(items, change)", some: any(items)}
    comments:
      - ["League games drew {total.now} spectators in {year}.", "The season's attendance came to about {total.now:-3}."]
      - "Crowds were {growth(total.now, total.last)}% {total.change?up|down} on {last_year}."
      - "{largest.name} were the best supported club, with {largest.now} admissions against {smallest.now} for {smallest.name} at the other end of the scale."
      - text: "Support grew fastest at {rising.name}, from {rising.last} to {rising.now}[, helped by cheaper family tickets| after a campaign in local schools|]."
        when: rising.growth > 2
      - text: "The largest fall was at {falling.name}, who lost {falling.last - falling.now} admissions."
        when: falling.growth < -2
      - "Attendance rose at {count(items, now > last)} of the clubs."
      - "{some.name} stood {rank(some, now):th} for attendance, with {share(some.now, total.now)}% of the total."

  match_days:
    heading: [Crowds by day of the week, Match days]
    lead: ["League games were played on {#items} days of the week.", "The table sorts the season's league games by the day on which they were played."]
    stub: Day
    exact: true
    rows:
      items: {each: days, count: [3, 5]}
      total:
        label: "**All games**"
        is: sum(items)
        cells: {games: {is: [sum(items), standings.total.won]}, crowd: {is: [sum(items), crowds.total.now]}}
    columns:
      games: {head: Games, draw: "weight * between(0.75, 1.3)", adds_to: club_count * home_games}
      crowd: {head: Total attendance, draw: "games * pull * between(0.93, 1.07)", adds_to: crowds.total.now}
      average: {head: Average crowd, is: crowd / games}
      share: {head: "Share of attendance (%)", is: "share(crowd, total.crowd)"}
    layouts: [[games, crowd, average], [games, crowd, average, share]]
    picks: {best: "max(items, average)", worst: "min(items, average)", busiest: "max(items, games)"}
    comments:
      - "The average league game was watched by {total.average} people."
      - "{best.name} games drew best, averaging {best.average} spectators."
      - "Crowds were thinnest on {worst.name}s, at {total.average - worst.average} below the season's average."
      - "{busiest.name} was the commonest match day, with {busiest.games} games and {busiest.crowd} admissions."
      - "Games on {worst.name}s were seen by {worst.crowd} people in all, or {share(worst.crowd, total.crowd)}% of the season's attendance."
      - "The average crowd on {best.name}s was {best.average / worst.average:2} times that on {worst.name}s."

  gate:
    heading: [Gate receipts, Takings at the gate]
    lead: ["Receipts from home league games include season tickets. The yield is the average taken for each admission.", "The table shows each club's receipts from league games, season tickets included, and its yield, which is the average for each admission."]
    stub: Club
    rows:
      items: {like: standings.items, cells: {crowd: {is: crowds.items.now}}}
      total: {label: "**All clubs**", is: sum(items), cells: {price: {is: "mean(items, price, crowd)"}}}
    columns:
      crowd: {head: Admissions, exact: true}
      price: {head: "Yield ({$})", draw: "between(10.5, 17.5)", decimals: 2, adds: false}
      receipts: {head: "Receipts ({$}000)", is: crowd * price / 1000, decimals: 1}
      share: {head: "Share of receipts (%)", is: "share(receipts, total.receipts)"}
    layouts: [[crowd, price, receipts], [crowd, price, receipts, share]]
    picks: {richest: "max(items, receipts)", dearest: "max(items, price)", cheapest: "min(items, price)", some: any(items)}
    comments:
      - "The clubs took {$}{total.receipts / 1000:2} million at the gate."
      - "{richest.name} had the largest receipts, {$}{richest.receipts:000}, from {richest.crowd} admissions."
      - "The yield ran from {$}{cheapest.price} at {cheapest.name} to {$}{dearest.price} at {dearest.name}."
      - "Across the division, the average admission brought in {$}{total.price}."
      - "The yield from each admission was above the division's average at {count(items, price > total.price)} of the clubs."
      - "{some.name} came {rank(some, receipts):th} by receipts."

  season_tickets:
    heading: [Season tickets, Season ticket sales]
    lead: ["The clubs' sales of season tickets for {year} are combined below.", "Season tickets were sold in {#items} categories. Prices are averages over the division."]
    stub: Category
    rows:
      items: {each: ticket_types, count: [3, 6]}
      total: {label: "**Total**", is: sum(items), only: [sold, income]}
    columns:
      sold: {head: Tickets sold, draw: "weight * between(0.7, 1.3)", adds_to: "crowds.total.now / home_games * between(0.28, 0.4)", exact: true}
      price: {head: "Average price ({$})", draw: "round(cost * between(92, 108)) / 100", decimals: 2, adds: false}
      income: {head: "Income ({$})", is: sold * price}
      share: {head: "Share of income (%)", is: "share(income, total.income)"}
    layouts: [[sold, price, income], [sold, price, income, share]]
    picks: {popular: "max(items, sold)", dearest: "max(items, price)", cheapest: "min(items, price)"}
    comments:
      - "The clubs sold {total.sold} season tickets[ for {year}|]."
      - "Taking all categories together, the average ticket cost {$}{mean(items, price, sold):2}."
      - "Season tickets raised about {$}{total.income:-3}[, most of it before the first game|]."
      - "The {popular.lower} ticket was the most popular, with {popular.sold} buyers, or {share(popular.sold, total.sold)}% of the total."
      - "At {$}{dearest.price} on average, the {dearest.lower} ticket was the dearest, and it earned {$}{dearest.income}."
      - "The cheapest category, the {cheapest.lower} ticket, found {cheapest.sold} buyers."

  commercial:
    heading: [Commercial income, Sponsorship and trading]
    lead: ["The clubs' combined commercial income came from these sources.", "Away from the gate, the clubs together earned the following."]
    stub: "{$}000"
    rows:
      items: {each: deals, count: [2, 8]}
      in_kind:
        cells: {now: {draw: "crowds.total.now * between(0.0008, 0.0016)"}, last: {draw: "crowds.total.last * between(0.0008, 0.0016)"}}
        note: "(a) The total also counts [kit and travel given by sponsors|goods and services received in kind], valued at {$}{in_kind.now:000} ({last_year}: {$}{in_kind.last:000}), which appear in no line above."
      total: {label: "**Total (a)**", is: sum(items) + in_kind}
    columns:
      now: {head: "{year}", draw: "weight * between(0.7, 1.4)", adds_to: "crowds.total.now * between(0.011, 0.015)", last_year: last, decimals: 1}
      last: {head: "{last_year}", draw: "now * between(0.8, 1.12)", decimals: 1}
      change: {head: Change, is: now - last, decimals: 1}
      growth: {head: "Change (%)", is: "growth(now, last)"}
    layouts: [[now, last, change], [now, last, growth], [now, last, change, growth]]
    picks: {largest: "max(items, now)", best: "max(items, change)", worst: "min(items, change)"}
    comments:
      - "Commercial income {total.now - total.last?rose|fell} to {$}{total.now / 1000:2} million."
      - "Leaving out the support in note (a), the clubs received {$}{total.now - in_kind.now:000}."
      - "The largest source was {largest.lower}, at {$}{largest.now:000}, or {share(largest.now, total.now)}% of the total."
      - text: "Of the lines in the table, the largest gain came from {best.lower}, up by {$}{best.now - best.last:000}."
        when: best.change > 2
      - text: "Income from {worst.lower} slipped from {$}{worst.last:000} to {$}{worst.now:000}."
        when: worst.change < -2
      - "Income grew on {count(items, now > last)} of the lines in the table."

  finances:
    heading: [Club finances, Income and spending, The clubs' accounts]
    lead: ["The accounts of the division's clubs are added together below.", "Taken together, the clubs' income and spending were as follows."]
    stub: "{$}000"
    rows:
      takings: {label: Gate receipts, cells: {now: {is: gate.total.receipts}, last: {draw: "takings.now * crowds.total.last / crowds.total.now * between(0.92, 0.99)"}}}
      trading: {label: Commercial income, is: commercial.total}
      grants: {label: Grants and donations, draw: "takings * between(0.12, 0.22)"}
      income: {label: "**Total income**", is: takings + trading + grants}
      wages: {label: Players' and coaches' pay, draw: "income * between(0.47, 0.54)"}
      halls: {label: Arena costs, draw: "income * between(0.18, 0.22)"}
      other: {label: Travel and administration, draw: "income * between(0.15, 0.19)"}
      spending: {label: "**Total spending**", is: wages + halls + other}
      surplus: {label: "**Surplus**", is: income - spending}
    columns:
      now: {head: "{year}", last_year: last}
      last: {head: "{last_year}"}
      change: {head: Change, is: now - last}
    comments:
      - "The clubs' income was {$}{income.now / 1000:2} million."
      - "Pay took {share(wages.now, income.now)}% of income, against {share(wages.last, income.last)}% in {last_year}."
      - "Spending {spending.change?rose|fell} by {growth(spending.now, spending.last)}%."
      - "The season ended with a combined surplus of {$}{surplus.now:000} ({last_year}: {$}{surplus.last:000})."
      - "[Hiring and staffing arenas|Running the arenas] cost {$}{halls.now:000}."
      - "Grants and donations of {$}{grants.now:000} made up {share(grants.now, income.now)}% of income."

  registrations:
    heading: [Player registrations, Registered players]
    lead: ["The register covers amateur players throughout the division's area, each in one category.", "The division also registers the amateur players in its area. Numbers moved as follows over the season."]
    stub: Category
    exact: true
    rows:
      items: {each: sections_of_play, count: [2, 6]}
      total: {label: "**All players**", is: sum(items)}
    columns:
      level: {head: Fee band, text: [Adult, Youth]}
      opening: {head: Start of season, draw: "size * weight * between(0.7, 1.4)"}
      joined: {head: Joined, draw: "opening * between(0.16, 0.34)"}
      left: {head: Left, draw: "opening * between(0.14, 0.27)"}
      closing: {head: End of season, is: forward(opening + joined - left), last_year: opening}
      growth: {head: "Change (%)", is: "growth(closing, opening)"}
    layouts: [[opening, joined, left, closing], [level, opening, joined, left, closing], [level, opening, joined, left, closing, growth]]
    picks: {largest: "max(items, closing)"}
    comments:
      - "The season closed with {total.closing} players on the register."
      - "In all, {total.joined} players joined and {total.left} left."
      - "The register {total.closing - total.opening?grew|shrank} by {total.closing - total.opening} players."
      - "The largest category at the end of the season was {largest.lower}, with {largest.closing} players, or {share(largest.closing, total.closing)}% of the register."
      - "The youth band ended the season with {sum(items, closing, level == 'Youth')} players."
      - "New registrations in the adult band came to {sum(items, joined, level == 'Adult')}."
      - "Those who left were equal to {share(total.left, total.opening)}% of the opening register."

  community:
    heading: [Community work, Basketball in the community]
    lead: ["The table counts the people who took part in the clubs' community schemes.", "The clubs' coaches ran {#items} community schemes, which reached these numbers of people."]
    stub: Scheme
    exact: true
    rows:
      items: {each: schemes, count: [2, 7]}
      twice:
        cells: {now: {draw: "size * (sum(items, 1) - 1) * between(140, 225)"}, last: {draw: "twice.now * between(0.8, 1.15)"}}
        note: "(a) The total counts each person once. It is therefore lower than the sum of the schemes, by {twice.now} in {year} and by {twice.last} in {last_year}."
      total: {label: "**People reached (a)**", is: sum(items) - twice}
    columns:
      now: {head: "{year}", draw: "size * weight * between(0.7, 1.4)", last_year: last}
      last: {head: "{last_year}", draw: "now * between(0.78, 1.14)"}
      change: {head: Change, is: now - last, plus: true}
      growth: {head: "Change (%)", is: "growth(now, last)", plus: true}
    layouts: [[now, last, change], [now, last, growth], [now, last, change, growth]]
    picks: {largest: "max(items, now)", rising: "max(items, growth)", falling: "min(items, growth)"}
    comments:
      - "The community schemes reached {total.now} different people[ in {year}|]."
      - "The number reached was {growth(total.now, total.last)}% {total.change?higher|lower} than in {last_year}."
      - "The most people came through {largest.lower}, with {largest.now} taking part, or {share(largest.now, total.now)}% of all those reached."
      - text: "Growth was fastest in {rising.lower}, where numbers went from {rising.last} to {rising.now}."
        when: rising.growth > 2
      - text: "[A shortage of coaches|The loss of a grant] cut the number in {falling.lower} by {falling.last - falling.now}."
        when: falling.growth < -3
      - "Numbers rose in {count(items, now > last)} of the schemes."

overviews:
  crowds_by_part:
    heading: ["Attendance by {part}"]
    lead: ["The table gives the season's total attendance at league games in each {part}.", "Admissions to league games in the {number_of_parts} {parts} were as follows."]
    stub: "{Part}"
    exact: true
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      now: {head: "{year}", from: crowds.total.now, last_year: last}
      last: {head: "{last_year}", from: crowds.total.last}
      change: {head: Change, is: now - last, plus: true}
      growth: {head: "Change (%)", is: "growth(now, last)", plus: true}
      share: {head: "Share of {year} total (%)", is: "share(now, total.now)"}
      rank: {head: "Rank by {year} attendance", is: "rank(items, now)"}
    layouts: [[now, last, change, growth], [now, last, growth, share], [now, share, rank]]
    picks: {largest: "max(items, now)", fastest: "max(items, growth)"}
    comments:
      - "Attendance across the {parts} came to {total.now / 1000000:2} million."
      - "The {largest.name} drew the most spectators, {largest.now}, which was {share(largest.now, total.now)}% of the total."
      - text: "Crowds grew fastest in the {fastest.name}, which gained {fastest.now - fastest.last} admissions."
        when: fastest.growth > 1
      - "Attendance rose in {count(items, now > last)} of the {parts}."
  gate_by_part:
    heading: ["Gate receipts by {part}"]
    lead: ["Receipts from league games are set against admissions. The yield is the average taken for each admission.", "The table compares receipts from league games, and the yield, which is the average for each admission."]
    stub: "{Part}"
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      crowd: {head: Admissions, from: gate.total.crowd, exact: true}
      receipts: {head: "Receipts ({$}000)", from: gate.total.receipts, decimals: 1}
      price: {head: "Yield ({$})", is: 1000 * receipts / crowd, decimals: 2}
      share: {head: "Share of receipts (%)", is: "share(receipts, total.receipts)"}
    layouts: [[crowd, receipts, price], [crowd, receipts, price, share]]
    picks: {richest: "max(items, receipts)", dearest: "max(items, price)", some: any(items)}
    comments:
      - "Gate receipts totalled {$}{total.receipts / 1000:1} million."
      - "Clubs in the {richest.name} took the most, at {$}{richest.receipts / 1000:2} million."
      - "The yield was highest in the {dearest.name}, at {$}{dearest.price} against {$}{total.price} overall."
      - "The {some.name} came {rank(some, crowd):th} by admissions."
  players_by_part:
    heading: ["Registered players by {part}"]
    lead: ["The registers of amateur players moved as follows over the season.", "The table brings together the {parts}' registers of amateur players."]
    stub: "{Part}"
    exact: true
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      opening: {head: Start of season, from: registrations.total.opening}
      joined: {head: Joined, from: registrations.total.joined}
      left: {head: Left, from: registrations.total.left}
      closing: {head: End of season, is: forward(opening + joined - left), last_year: opening}
      growth: {head: "Change (%)", is: "growth(closing, opening)"}
    layouts: [[opening, joined, left, closing], [opening, joined, left, closing, growth]]
    picks: {largest: "max(items, closing)", keenest: "max(items, joined)"}
    comments:
      - "At the end of the season, the registers held {total.closing} players."
      - "The {largest.name} has the largest register, with {share(largest.closing, total.closing)}% of the players."
      - "The {keenest.name} signed up the most newcomers, {keenest.joined} out of {total.joined}."
      - "Numbers grew in {count(items, closing > opening)} of the {parts}."
