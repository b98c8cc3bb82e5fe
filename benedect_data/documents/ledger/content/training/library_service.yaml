negatives: ["-{}"]
local: [librarian]
given:
  size: between(0.7, 3.5)
words:
  service: ["{name} Libraries", "{name} Library Trust", "{name} Libraries and Archives", "{name} Reading and Information Service"]
  librarian: ["{person}"]
  shelves:
    - {label: Adult fiction, always: true, weight: 120000}
    - {label: Children's books, always: true, weight: 105000}
    - {label: Adult non-fiction, weight: 56000}
    - {label: Teenage fiction, weight: 14000}
    - {label: Large print, weight: 17000}
    - {label: Talking books, weight: 11000}
    - {label: Graphic novels, weight: 7500}
    - {label: Music scores, weight: 2600}
  branches: ["{town}", "{town}", "{town} Cross", "{town} Green", "{name} Memorial", "{name} Street"]
  tickets:
    - {label: Adult, always: true, weight: 16000}
    - {label: Child, always: true, weight: 7500}
    - {label: Teenage, weight: 2600}
    - {label: Senior, weight: 5200}
    - {label: Student, weight: 1700}
    - {label: Visitor, weight: 520}
    - {label: Reading group, weight: 260}
  ways:
    - {label: On the website, always: true, weight: 14000}
    - {label: At the counter, always: true, weight: 6000}
    - {label: Through the app, weight: 7500}
    - {label: By telephone, weight: 2100}
    - {label: At a kiosk, weight: 2800}
    - {label: By email, weight: 1100}
  formats:
    - {label: Novels and other e-books, always: true, weight: 34000}
    - {label: Audio titles, weight: 29000}
    - {label: Magazines, weight: 18000}
    - {label: Newspapers, weight: 41000}
    - {label: Comics, weight: 4200}
    - {label: Language courses, weight: 2300}
  activities:
    - {label: Rhyme times, always: true, weight: 310, crowd: 23}
    - {label: Class visits, weight: 160, crowd: 28}
    - {label: Craft afternoons, weight: 140, crowd: 14}
    - {label: Coding clubs, weight: 110, crowd: 12}
    - {label: Conversation circles, weight: 130, crowd: 11}
    - {label: Local history talks, weight: 60, crowd: 31}
    - {label: Author evenings, weight: 40, crowd: 52}
  outgoings:
    - {label: Librarians and assistants, always: true, weight: 1150}
    - {label: Buildings, always: true, weight: 430}
    - {label: Books and subscriptions, always: true, weight: 260}
    - {label: Computers and kiosks, weight: 150}
    - {label: Vans, weight: 70}
    - {label: Central support, weight: 190}
  earnings:
    - {label: Room lettings, always: true, weight: 52}
    - {label: Printing and copying, weight: 31}
    - {label: Overdue charges, weight: 24}
    - {label: Project grants, weight: 66}
    - {label: Sales of old stock, weight: 15}
  funds:
    - {label: New fiction, always: true, weight: 52000}
    - {label: Junior stock, weight: 38000}
    - {label: Information books, weight: 27000}
    - {label: Digital licences, weight: 34000}
    - {label: Replacement copies, weight: 9000}
    - {label: Community languages, weight: 6500}
    - {label: Local studies, weight: 4200}
  school_years:
    - {label: Nursery, weight: 170}
    - {label: Infants, always: true, weight: 560}
    - {label: Lower juniors, always: true, weight: 520}
    - {label: Upper juniors, weight: 380}
    - {label: Secondary, weight: 130}

whole:
  name: "{service}"
  title: ["{service}: our year in numbers, {year}", "{service}: how the libraries were used in {year}", "Borrowing, browsing and belonging: {service} in {year}"]
  opening:
    - "{service} looks after the public libraries of {number_of_units} boroughs. Here we tell readers, friends' groups and funders how those libraries fared in {year}. Each borough has its own stock and membership roll. Percentages, and money shown in thousands, are rounded off."
    - "Welcome to our review of {year}. Most of its numbers come from the circulation system and the door counters in our {number_of_units} boroughs. Where we give thousands of pounds, the lines may miss their sum by a whisker."
    - "The trustees promised to publish the same measures for all {number_of_units} boroughs, so that anyone can set one beside another. These are the measures for {year}. Rates, and sums in thousands, are rounded off."
group:
  noun: [cluster, clusters]
  name: [Riverside cluster, Moorland cluster, Downs cluster, Vale cluster, Forest cluster, Fenland cluster, Wolds cluster, Dales cluster, Heath cluster, Marches cluster]
  introduction:
    - "One van run links the {number_of_parts} boroughs of this cluster, whose principal librarian is {librarian}."
    - "{librarian} co-ordinates training and reading promotions across these {number_of_parts} boroughs."
    - "The cluster's {number_of_parts} boroughs share a bindery and a local studies room at {town}."
unit:
  noun: [borough, boroughs]
  name: ["{town} Libraries", "{town} Borough Libraries", "{name} Valley Libraries", "{town} Public Libraries"]
  title: ["{unit}: a look back at {year}", "{unit}: the librarian's notes on {year}", "{unit}: facts for our Friends, {year}"]
  opening:
    - "{librarian}, the borough librarian, gathered these numbers for the Friends' annual meeting. Rates, and sums in thousands, are rounded off."
    - "Anyone who lives, works or studies in the borough may join its libraries free. This is how they were used in {year}, with rates and larger sums rounded off."
    - "Thank you to everyone who borrowed, browsed or volunteered in {year}. Where we give thousands of pounds, the lines may miss their sum by a whisker."
  introduction:
    - "{librarian} is the borough librarian, and is helped by [a lively Friends' group|a rota of volunteers|two apprentices]."
    - "The main library [reopened after redecoration|gained a new children's corner|began opening on Sundays|marked its centenary] in {month}."
    - "[A mobile library tours the outlying villages|Volunteers take books to readers who cannot leave home|A reading festival is held every autumn], and the borough's team is led by {librarian}."
    - "Readers here asked above all for [longer evening hours|more quiet study space|more new fiction] in the survey held in {month}."
    - "The service began as [a mechanics' institute|a subscription reading room|a gift from a mill owner], and now has its headquarters at {town}."

sections:
  lending:
    heading: [What people borrowed, Loans from the shelves]
    lead: ["A renewal counts as a fresh loan. Downloads are not included.", "We sort everything that we lend from the shelves into {#items} collections.", "These are the loans of physical items in {year}."]
    stub: Collection
    exact: true
    rows:
      items: {each: shelves, count: [2, 8]}
      total: {label: ["**Everything lent**", "**All collections**"], is: sum(items)}
    columns:
      first: {head: First loans, draw: "size * weight * between(0.7, 1.3)"}
      again: {head: Renewals, draw: "first * between(0.2, 0.55)"}
      loans: {head: Loans in all, is: first + again}
      renewed: {head: Renewals as a percentage of loans, is: "share(again, loans)", after: "%"}
      mix: {head: Slice of all loans, is: "share(loans, total.loans)", after: "%"}
    layouts: [[first, again, loans], [first, again, loans, renewed], [first, again, loans, mix]]
    picks: {top: "max(items, loans)", quiet: "min(items, loans)", some: any(items)}
    comments:
      - ["Counting renewals, we made {total.loans} loans.", "Our readers clocked up about {total.loans:-3} loans, renewals included."]
      - "Borrowers asked to keep something longer {total.again} times."
      - "Nothing was more popular than {top.lower}, with {top.loans} loans, or {share(top.loans, total.loans)}% of all our lending."
      - "Even our quietest collection, {quiet.lower}, managed {quiet.loans} loans."
      - "For {some.lower} we recorded {some.first} first loans and {some.again} renewals."
      - "First loans outnumbered renewals by {total.first - total.again}."

  footfall:
    heading: [Through our doors, Visits in person]
    lead: ["A beam across the entrance counts visitors at {#items} of our libraries.", "These readings come from the libraries that have door counters."]
    stub: Visits
    exact: true
    rows:
      items: {each: branches, count: [2, 8]}
      total: {label: "**These libraries**", is: sum(items)}
    columns:
      older: {head: "{year_before_last}", draw: "last * between(0.88, 1.12)"}
      last: {head: "{last_year}", draw: "now * between(0.85, 1.12)", last_year: older}
      now: {head: "{year}", draw: "size * between(14000, 75000)", last_year: last}
      three: {head: Three years together, is: older + last + now}
      change: {head: "{year} less {last_year}", is: now - last, plus: true}
      longer: {head: "Growth from {year_before_last} to {year}", is: "growth(now, older)", plus: true, after: "%"}
    layouts: [[older, last, now, three], [last, now, change], [older, last, now, three, longer]]
    picks: {busiest: "max(items, now)", riser: "max(items, change)", some: any(items)}
    comments:
      - ["The counters clicked {total.now} times in {year}.", "We welcomed around {total.now:-3} visits at these libraries in {year}."]
      - "Footfall was {growth(total.now, total.last)}% {total.change?better|thinner} than the year before."
      - "{busiest.name} was our busiest door in {year}, with {busiest.now} visits."
      - text: "We are especially pleased with {riser.name}, which drew {riser.now - riser.last} more visits than in {last_year}."
        when: riser.change > 500
      - text: "Back in {year_before_last}, {some.name} had {some.older} visits; in {year} it had {some.now}."
        when: busiest.now != some.now
      - "Over the three years, people came in {total.three} times."

  bookstock:
    heading: [Keeping the shelves fresh, Our lending stock]
    lead: ["Worn and outdated items make way for new ones all year round.", "Each item belongs for life either to the buildings or to the outreach service.", "This is how the catalogue of lending copies changed in {year}."]
    stub: Items
    exact: true
    rows:
      start: {label: On the catalogue in January, cells: {fixed: {draw: "size * between(70000, 100000)"}, roving: {draw: "size * between(6000, 12000)"}}}
      bought: {label: Bought or given, draw: "start * between(0.09, 0.16)"}
      weeded: {label: Less those withdrawn, draw: "start * between(0.07, 0.15)"}
      lost: {label: Less those lost or never returned, draw: "start * between(0.012, 0.03)"}
      end: {label: "**On the catalogue in December**", is: forward(start + bought - weeded - lost)}
    columns:
      fixed: {head: Library buildings}
      roving: {head: Outreach}
      both: {head: Whole borough, is: fixed + roving}
    comments:
      - ["By December there were {end.both} items to choose from.", "We finished the year with some {end.both:-3} items to lend."]
      - "We unpacked {bought.both} new items, and {bought.roving} of those went to the outreach service."
      - "Staff took {weeded.fixed} tired items off the shelves in our buildings."
      - "Sadly, {lost.both} items went astray, which is {share(lost.both, start.both):2}% of what we had in January."
      - "The catalogue {end.both - start.both?grew|shrank} by {end.both - start.both} items."
      - "Outreach looks after {share(end.roving, end.both)}% of the December stock."

  turnover:
    heading: [How hard the stock works, Loans for each item]
    lead: ["We set the year's loans, renewals included, against the items on the catalogue in December.", "A collection that goes out often may need more copies. Loans include renewals, and items are counted in December."]
    stub: Collection
    exact: true
    rows:
      items: {like: lending.items, cells: {loans: {is: lending.items.loans}}}
      total:
        label: "**All collections**"
        is: sum(items)
        cells: {copies: {is: [sum(items), bookstock.end.both]}}
    columns:
      copies: {head: Items, draw: "loans * between(0.6, 1.6)", adds_to: bookstock.end.both}
      loans: {head: Loans in all}
      turns: {head: Loans for each item, is: loans / copies, decimals: 2}
      mix: {head: Slice of all items, is: "share(copies, total.copies)", after: "%"}
    layouts: [[copies, loans, turns], [copies, mix, loans, turns]]
    picks: {hardest: "max(items, turns)", idlest: "min(items, turns)", biggest: "max(items, copies)"}
    comments:
      - "Across the collections there were {total.loans / total.copies} loans for each item."
      - "The hardest-working shelves hold {hardest.lower}, where {hardest.copies} items earned {hardest.loans} loans."
      - "Things are slowest in {idlest.lower}, at {idlest.turns} loans an item."
      - "Our largest collection is {biggest.lower}, with {biggest.copies} items."
      - "Put {biggest.lower} to one side, and {total.copies - biggest.copies} items remain."
      - "The shelves of {idlest.lower} gave us {share(idlest.loans, total.loans)}% of our loans."

  members:
    heading: [Who has a library card, Our members]
    lead: ["Every member holds one of {#items} kinds of card. We call a card active if it was used during {year}.", "A card is dormant when it has not been used for twelve months. These are the cards in force in December."]
    stub: Kind of card
    exact: true
    rows:
      total: {label: "**All cards**", is: sum(items)}
      items: {each: tickets, count: [2, 7]}
    columns:
      held: {head: Cards in force, is: active + dormant}
      active: {head: Active, draw: "size * weight * between(0.4, 0.75)"}
      dormant: {head: Dormant, draw: "active * between(0.45, 1.3)"}
      rate: {head: Percentage active, is: "share(active, held)", after: "%"}
    layouts: [[held, active, dormant], [held, active, dormant, rate]]
    picks: {keenest: "max(items, rate)", sleepiest: "max(items, dormant)", some: any(items)}
    comments:
      - ["There are {total.held} of our cards in purses and pockets.", "Roughly {total.held:-2} library cards are in force."]
      - "During the year {total.active} cards were used at least once."
      - "Holders of {keenest.lower} cards are the keenest, with {keenest.active} out of {keenest.held} active."
      - "We shall be writing to the holders of {sleepiest.dormant} dormant {sleepiest.lower} cards."
      - "{some.name} cards are {share(some.held, total.held)}% of those in force."
      - "That {share(total.dormant, total.held)}% of cards lie unused is something that we want to change."

  requests:
    heading: [Reserving a book, Reservations]
    lead: ["Reservations are free. We follow each one placed in {year} until it is met or cancelled.", "All the reservations of {year} have now been settled, and this is what became of them."]
    stub: How it was placed
    exact: true
    rows:
      items: {each: ways, count: [2, 6]}
      total: {label: "**All reservations**", is: sum(items)}
    columns:
      placed: {head: Placed, is: quick + slow + dropped}
      quick: {head: Met within a week, draw: "size * weight * between(0.4, 0.75)"}
      slow: {head: Met later, draw: "quick * between(0.4, 0.85)"}
      dropped: {head: Cancelled, draw: "quick * between(0.1, 0.2)"}
      prompt: {head: Percentage met within a week, is: "share(quick, placed)", after: "%"}
    layouts: [[placed, quick, slow, dropped], [placed, quick, slow, dropped, prompt]]
    picks: {usual: "max(items, placed)", some: any(items)}
    comments:
      - "Readers put their names down for a title {total.placed} times."
      - "We had the item ready inside a week for {total.quick} reservations, or {share(total.quick, total.placed)}% of those placed."
      - "Sooner or later we met {total.quick + total.slow} reservations."
      - "The favourite way to reserve was {usual.lower}, chosen {usual.placed} times."
      - "Of the {some.placed} requests made {some.lower}, {some.dropped} ended up being cancelled."
      - "For {total.slow} reservations the item came, but took over a week[, usually because of a queue for a new title|]."

  downloads:
    heading: [The library in your pocket, Digital borrowing]
    lead: ["Members can download to their own phones and tablets at any hour.", "Our suppliers report downloads in {#items} formats."]
    stub: Downloads
    exact: true
    rows:
      items: {each: formats, count: [2, 6]}
      tests:
        cells: {now: {draw: "size * between(250, 900)"}, last: {draw: "tests.now * between(0.6, 1.3)"}}
        note:
          - "† The formats above include downloads that staff made for demonstrations. We have subtracted those here: {tests.last} in {last_year} and {tests.now} in {year}."
      total: {label: "**Downloads by the public †**", is: sum(items) - tests}
    columns:
      last: {head: "{last_year}", draw: "now * between(0.68, 1.06)"}
      now: {head: "{year}", draw: "size * weight * between(0.6, 1.4)", last_year: last}
      change: {head: Up or down by, is: now - last, plus: true}
      growth: {head: Percentage up or down, is: "growth(now, last)", plus: true, after: "%"}
    layouts: [[last, now, change], [last, now, change, growth]]
    picks: {top: "max(items, now)", climber: "max(items, growth)", some: any(items)}
    comments:
      - "The public made {total.now} downloads in {year}."
      - "Public downloading went {total.change?up|down} by {growth(total.now, total.last)}% in a single year."
      - "{top.name} were downloaded most, {top.now} times."
      - text: "{climber.name} are catching on quickest, leaping from {climber.last} to {climber.now}."
        when: climber.growth > 10
      - "With our own demonstrations left in, the suppliers logged {total.now + tests.now} downloads for {year}."
      - text: "In {last_year}, downloads of {some.lower} stood at {some.last}."
        when: climber.last != some.last

  events:
    heading: [Things to do, Events and activities]
    lead: ["Our regular programme has {#items} strands. Someone who comes twice is counted twice.", "Staff take a head count at every session of the regular programme."]
    stub: Strand
    exact: true
    rows:
      items: {each: activities, count: [2, 7]}
      total: {label: "**Whole programme**", is: sum(items)}
    columns:
      held: {head: Sessions, draw: "size * weight * between(0.8, 1.3)"}
      came: {head: Heads counted, draw: "held * crowd * between(0.8, 1.25)"}
      room: {head: Heads a session, is: came / held, decimals: 1}
      mix: {head: Slice of all heads counted, is: "share(came, total.came)", after: "%"}
    layouts: [[held, came, room], [held, came, room, mix]]
    picks: {draw_card: "max(items, came)", fullest: "max(items, room)", some: any(items)}
    comments:
      - "We put the chairs out for {total.held} sessions."
      - ["The programme attracted {total.came} attendances.", "Attendances came to about {total.came:-2}."]
      - "{draw_card.name} brought in the most people, {draw_card.came} over {draw_card.held} sessions."
      - "The room was fullest for {fullest.lower}, at {fullest.room} people a time."
      - "{some.name} filled {share(some.held, total.held)}% of the sessions in our diary."
      - "Everything besides {draw_card.lower} drew {total.came - draw_card.came} attendances."

  computers:
    heading: [Getting online, Public computers]
    lead: ["Computers are free to use, and the booking system at {#items} libraries records how long each is taken.", "Hours are added up over all the public computers in each of these libraries."]
    stub: Computer hours
    exact: true
    rows:
      items: {like: footfall.items}
      total: {label: "**These libraries**", is: sum(items)}
    columns:
      offered: {head: On offer, draw: "footfall.items.now * between(0.14, 0.3)"}
      taken: {head: Taken up, draw: "offered * between(0.25, 0.68)"}
      free: {head: Left free, is: offered - taken}
      rate: {head: Take-up, is: "share(taken, offered)", after: "%"}
    layouts: [[offered, taken, free], [offered, taken, rate], [offered, taken, free, rate]]
    picks: {pressed: "max(items, rate)", roomiest: "max(items, free)", some: any(items)}
    comments:
      - "People spent {total.taken} hours at our keyboards[, many of them applying for jobs|]."
      - "Of the {total.offered} hours that we offered, {share(total.taken, total.offered):0}% were taken."
      - "A seat is hardest to find at {pressed.name}, where {pressed.taken} of {pressed.offered} hours were booked."
      - "{roomiest.name} had the most time to spare, with {roomiest.offered - roomiest.taken} hours unclaimed."
      - "The machines at {some.name} were available for {some.offered} hours."
      - "Away from {pressed.name}, bookings ran to {total.taken - pressed.taken} hours."

  money:
    heading: [What it all costs, Paying for the libraries]
    lead: ["Local taxpayers meet whatever we cannot earn for ourselves.", "Our outgoings come first, and then the money that we raised towards them."]
    stub: Thousands of pounds
    rows:
      costs: {each: outgoings, count: [3, 6]}
      spent: {label: "*All outgoings*", is: sum(costs)}
      takings: {each: earnings, count: [2, 5]}
      raised: {label: "*All money raised*", is: sum(takings)}
      net: {label: "**Left for taxpayers to meet**", is: spent - raised}
    columns:
      last: {head: "{last_year}", draw: "now * between(0.82, 1.14)", decimals: 1}
      now: {head: "{year}", draw: "size * weight * between(0.8, 1.25)", last_year: last, decimals: 1}
      change: {head: Up or down by, is: now - last, plus: true, decimals: 1}
    picks: {bill: any(costs), earner: any(takings)}
    comments:
      - "Keeping the doors open cost £{spent.now / 1000:2} million before anything that we earned."
      - "We raised £{raised.now:000} ourselves, enough for {share(raised.now, spent.now)}% of our outgoings."
      - "The call on taxpayers was £{net.now - net.last:000} {net.change?heavier|lighter} than in {last_year}."
      - "The bill for {bill.lower} came in at £{bill.now:000}."
      - "{earner.name} brought us £{earner.now:000}, where the year before we had £{earner.last:000}."
      - "Our outgoings went {spent.change?up|down} by {growth(spent.now, spent.last)}%."

  book_fund:
    heading: [The book fund, Buying for the shelves]
    lead: ["The selectors divide the book fund into {#items} pots. Money is on order when a title has been chosen but has not yet arrived.", "This is where each pot of the book fund stood at the end of December."]
    stub: Pot
    exact: true
    rows:
      items: {each: funds, count: [2, 7]}
      total: {label: "**Whole fund**", is: sum(items)}
    columns:
      pot: {head: Set aside, draw: "50 * round(size * weight * between(0.7, 1.15) / 50)", before: £}
      paid: {head: Paid out, draw: "pot * between(0.7, 0.86)", before: £}
      ordered: {head: On order, draw: "pot * between(0.04, 0.11)", before: £}
      free: {head: Still to spend, is: pot - paid - ordered, before: £}
      gone: {head: Percentage paid out, is: "share(paid, pot)", after: "%"}
    layouts: [[pot, paid, ordered, free], [pot, paid, ordered, free, gone]]
    picks: {fattest: "max(items, pot)", some: any(items)}
    comments:
      - "Our selectors had £{total.pot} to work with."
      - "Booksellers and publishers have been paid £{total.paid}, and orders worth £{total.ordered} are on their way."
      - "There is £{total.free} not yet spoken for[, so do send us your suggestions|]."
      - "The pot for {fattest.lower} is the biggest, taking {share(fattest.pot, total.pot)}% of the fund."
      - "Between invoices and orders, we have committed £{some.paid + some.ordered} to {some.lower}."
      - "We are waiting for £{fattest.ordered} worth of {fattest.lower}."

  challenge:
    heading: [The summer reading trail, Children's holiday reading]
    lead: ["Children who read six books over the holidays finish the trail and earn a medal.", "Every child who signed up for the trail either finished it or stopped along the way."]
    stub: Stage at school
    exact: true
    rows:
      items: {each: school_years, count: [2, 5]}
      total: {label: "**All children**", is: sum(items)}
    columns:
      joined: {head: Signed up, draw: "size * weight * between(1, 1.5)"}
      finished: {head: Finished, draw: "joined * between(0.45, 0.74)"}
      stopped: {head: Stopped early, is: joined - finished}
      rate: {head: Percentage finishing, is: "share(finished, joined)", after: "%"}
    layouts: [[joined, finished, stopped], [joined, finished, rate], [joined, finished, stopped, rate]]
    picks: {stayers: "max(items, rate)", some: any(items)}
    comments:
      - "This summer {total.joined} children set out on the trail."
      - "We handed medals to {total.finished} finishers[ at ceremonies in September|]."
      - "The {stayers.lower} group had most staying power, with {stayers.finished} of its {stayers.joined} reaching the end."
      - "Children in the {some.lower} group were {share(some.joined, total.joined)}% of the starters."
      - "We hope to tempt back the {total.joined - total.finished} who did not get to the end."
      - text: "Well done to the {some.finished} finishers in the {some.lower} group."
        when: stayers.finished != some.finished

overviews:
  borrowing:
    heading: ["Borrowing in each {part}", Loans side by side]
    lead: ["These are the loans of physical items in our {number_of_parts} {parts}.", "Downloads aside, this is what each {part} lent in {year}."]
    stub: "{Part}"
    exact: true
    rows:
      items: {each: parts}
      total: {label: "**All together**", is: sum(items)}
    columns:
      first: {head: First loans, from: lending.total.first}
      again: {head: Renewals, from: lending.total.again}
      loans: {head: Loans in all, is: first + again}
      mix: {head: Slice of all loans, is: "share(loans, total.loans)", after: "%"}
    layouts: [[first, again, loans], [first, again, loans, mix]]
    picks: {top: "max(items, loans)", some: any(items)}
    comments:
      - "Between them our {parts} made {total.loans / 1000000:2} million loans."
      - "Renewals were {share(total.again, total.loans)}% of the lending."
      - "{top.name} lent the most, with {top.loans} loans."
      - "Readers of {some.name} took out {some.first} first loans and renewed {some.again} times."
  cards:
    heading: ["Library cards in each {part}", Membership side by side]
    lead: ["An active card is one that was used in {year}.", "Each {part} counted its cards in December, and how many had been used that year."]
    stub: "{Part}"
    exact: true
    rows:
      total: {label: "**All together**", is: sum(items)}
      items: {each: parts}
    columns:
      held: {head: Cards in force, from: members.total.held}
      active: {head: Active, from: members.total.active}
      dormant: {head: Dormant, is: held - active}
      rate: {head: Percentage active, is: "share(active, held)", after: "%"}
    layouts: [[held, active, dormant], [held, active, dormant, rate]]
    picks: {keenest: "max(items, rate)", some: any(items)}
    comments:
      - "Our {parts} have {total.held} cards in force between them."
      - "Active cards number {total.active}, or {share(total.active, total.held):0}% of the roll."
      - "Members are keenest in {keenest.name}, where {keenest.active} of {keenest.held} cards were used."
      - "{some.name} has {some.dormant} dormant cards to win back."
  spending:
    heading: ["Costs in each {part}", Money side by side]
    lead: ["What a {part} cannot raise for itself comes from local taxes.", "This is how the {number_of_parts} {parts} paid their way in {year}."]
    stub: Thousands of pounds
    rows:
      items: {each: parts}
      total: {label: "**All together**", is: sum(items)}
    columns:
      spent: {head: Outgoings, from: money.spent.now, decimals: 1}
      raised: {head: Money raised, from: money.raised.now, decimals: 1}
      net: {head: Left for taxpayers, is: spent - raised, decimals: 1}
      covered: {head: Percentage of outgoings raised, is: "share(raised, spent)", after: "%"}
    layouts: [[spent, raised, net], [spent, raised, net, covered]]
    picks: {earner: "max(items, raised)", some: any(items)}
    comments:
      - "Taxpayers put £{total.net / 1000:2} million into these libraries."
      - "Our own efforts raised £{total.raised:000} towards outgoings of £{total.spent / 1000:2} million."
      - "{earner.name} raised more than any other, at £{earner.raised:000}."
      - "{some.name} accounted for {share(some.spent, total.spent)}% of the outgoings."
