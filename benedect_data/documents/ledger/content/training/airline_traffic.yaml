negatives: ["-{}", "({})"]
local: [planner]
given:
  size: between(0.7, 2.2)
words:
  council: ["{name} Regional Airline Council", "{name} Air Carrier Conference", "{name} Commuter Airline Alliance"]
  planner: ["{person}"]
  stations: ["{town} Municipal", "{town} Regional", "{town} County", "{name} Field", "{town} International"]
  quarters:
    - {label: January–March, weight: 21}
    - {label: April–June, weight: 26}
    - {label: July–September, weight: 28}
    - {label: October–December, weight: 24}
  networks:
    - {label: Hub feeder routes, always: true, weight: 9, full: 0.8}
    - {label: Business shuttles, weight: 3, full: 0.7}
    - {label: Vacation routes, weight: 4, full: 0.84}
    - {label: Small-community routes, weight: 1.4, full: 0.6}
    - {label: Cross-border routes, weight: 2, full: 0.74}
    - {label: Seasonal routes, weight: 1.2, full: 0.78}
  aircraft:
    - {label: Light turboprops, weight: 2}
    - {label: Large turboprops, always: true, weight: 5}
    - {label: Small regional jets, weight: 4}
    - {label: Large regional jets, always: true, weight: 6}
    - {label: Narrowbody jets, weight: 1.6}
  own_causes:
    - {label: Maintenance, always: true, weight: 6, is_outside: 0}
    - {label: Crew availability, weight: 4, is_outside: 0}
    - {label: Baggage loading, weight: 2.4, is_outside: 0}
    - {label: Fueling and catering, weight: 1.8, is_outside: 0}
  outside_causes:
    - {label: Weather, always: true, weight: 7, is_outside: 1}
    - {label: Air traffic control, always: true, weight: 6, is_outside: 1}
    - {label: Runway closures, weight: 1.8, is_outside: 1}
    - {label: Security screening, weight: 1.4, is_outside: 1}
  vendors: ["{name} Aviation Fuels", "{town} Jet Center", "{name} Petroleum", "{name} Flight Support"]
  shipments:
    - {label: Express packages, weight: 520}
    - {label: Mail, always: true, weight: 380}
    - {label: Fresh seafood, weight: 160}
    - {label: Medical supplies, weight: 120}
    - {label: Machine parts, weight: 240}
    - {label: Cut flowers, weight: 70}
    - {label: Printed matter, weight: 90}
  extras:
    - {label: Checked bag fees, always: true, weight: 7}
    - {label: Seat assignments, weight: 3}
    - {label: Priority boarding, weight: 1.2}
    - {label: Ticket reissues, weight: 2}
    - {label: Snacks and drinks, weight: 0.8}
    - {label: Pet fees, weight: 0.5}

whole:
  name: "{council}"
  title: ["{council} Traffic Yearbook, {year}", "Member Traffic and Operations in {year}: {council}", "{council}: The {year} Flying Year"]
  opening:
    - "Every spring our {number_of_units} member airlines send us their statistics for the calendar year just ended. This yearbook prints what they filed for {year}. Anything stated in thousands was rounded line by line."
    - "How did regional flying fare in {year}? We asked the {number_of_units} carriers that belong to the {council}, and their answers follow. Where a table is in thousands, its lines can miss their sum by a hair."
    - "Staff compiled these pages from the {year} filings of {number_of_units} carriers. Passengers and flights are actual counts, while miles, gallons and dollars are rounded."
group:
  noun: [region, regions]
  name: [Great Lakes Region, Gulf Region, Mountain Region, Northern Plains Region, Pacific Region, New England Region, Mid-Atlantic Region, Desert Region, Ozark Region, Piedmont Region]
  introduction:
    - "{Number_of_parts} members have their headquarters here. {planner} speaks for them on our board."
    - "Filings from this region's {number_of_parts} carriers go to {planner} in our {town} office."
    - "The region's {number_of_parts} airlines held their annual meeting in {town} in {month}."
unit:
  noun: [carrier, carriers]
  name: ["{name} Airways", "{name} Air Lines", "{town} Express Airlines", "Air {name}", "{river} Valley Airlines"]
  title: ["{unit} Reports {year} Traffic", "{unit}: {year} Operating Statistics", "{unit} Year-End Traffic Release, {year}"]
  opening:
    - "{unit} today released its statistics for calendar {year}. Anything stated in thousands was rounded line by line."
    - "To all employees, from {planner} in Network Planning: here is how we flew in {year}. Miles, gallons and dollars are rounded."
    - "This release covers scheduled service from January through December {year}. Where a table is in thousands, its lines can miss their sum by a hair."
  introduction:
    - "[Founded by a crop duster|Once a mail contractor|Originally an air taxi service], the airline is now run by {planner}."
    - "The carrier [opened a maintenance hangar|signed a new pilot contract|moved to a new reservations system|began repainting its fleet] in {month}. {planner} filed its statistics."
    - "{planner} is president of this [employee-owned|privately held|family-controlled] airline, which [sells its own tickets|trains its own pilots|does its own heavy maintenance]."
    - "Headquarters are in {town}. Questions about the filing go to {planner}."

sections:
  boardings:
    heading: [Enplanements, Where Passengers Boarded, Boardings by Station]
    lead: ["A passenger is counted at each boarding. The top line is the whole system, and the stations under it make it up.", "Systemwide boardings come first, followed by the airports where they took place."]
    stub: Passengers boarded
    exact: true
    rows:
      total: {label: [Systemwide, Entire system], is: sum(items) + rest}
      items: {each: stations, count: [2, 9], sort: now}
      rest:
        label: Remaining stations combined
        cells: {now: {draw: "size * between(420000, 600000)"}}
    columns:
      last: {head: "Calendar {last_year}", draw: "now * (1 + (2 * (between(0, 1) < 0.3) - 1) * between(0.03, 0.16))"}
      now: {head: "Calendar {year}", draw: "between(0.4, 2.2)", adds_to: "size * between(850000, 1050000)", last_year: last}
      gain: {head: [Gain or loss, Up or down], is: now - last, plus: true}
      pace: {head: Percent up or down, is: "growth(now, last)", plus: true, after: "%", decimals: 2}
      slice: {head: "Percent of system, {year}", is: "share(now, total.now)", after: "%"}
    layouts: [[last, now, gain], [last, now, gain, pace], [last, now, pace], [last, now, pace, slice]]
    picks: {busiest: "max(items, now)", hot: "max(items, pace)", cold: "min(items, pace)"}
    comments:
      - ["Customers stepped aboard {total.now} times in {year}.", "Roughly {total.now / 1000000:2} million passengers boarded over the twelve months."]
      - "Systemwide, boardings finished {growth(total.now, total.last)} percent {total.gain?ahead of|behind} {last_year}."
      - "No named airport was busier than {busiest.name}, where {busiest.now} passengers boarded, or {share(busiest.now, total.now):0} percent of the system."
      - text: "{hot.name} [had a banner year|benefited from added flights], going from {hot.last} boardings to {hot.now}."
        when: hot.pace > 8
      - text: "[A trimmed schedule|Runway work|A new competitor] cost {cold.name} about {cold.last - cold.now:-2} boardings."
        when: cold.pace < -2
      - "Between them, the airports listed by name handled {total.now - rest.now} departing passengers in {year}."
      - "For reference, the system's {last_year} count was about {total.last:-3}."

  seasons:
    heading: [Traffic by Quarter, Local and Connecting Passengers]
    lead: ["Every boarding in {year} was either local, meaning the start of a trip, or a connection from another flight.", "Here are the year's boardings quarter by quarter, split between travelers starting a trip and those changing planes."]
    stub: Quarter
    exact: true
    rows:
      items: {each: quarters, count: [4, 4]}
      total: {label: Twelve months, is: sum(items), cells: {both: {is: [sum(items), boardings.total.now]}}}
    columns:
      both: {head: All boardings, is: local + through}
      local: {head: Local, draw: "base * between(0.62, 0.74)"}
      through: {head: Connecting, draw: base - local}
      mix: {head: Percent connecting, is: "share(through, both)", after: "%"}
      base: {head: Not shown, draw: "weight * between(0.93, 1.07)", adds_to: boardings.total.now}
    layouts: [[both, local, through], [local, through, both, mix]]
    picks: {peak: "max(items, both)", lull: "min(items, both)", some: any(items)}
    comments:
      - "Traffic peaked in {peak.name}, when about {peak.both:-3} passengers flew."
      - "From the slowest quarter to the busiest, the swing was {peak.both - lull.both} boardings."
      - "Connections supplied {total.through} boardings, which works out to {share(total.through, total.both):0} percent of the year's traffic."
      - "Local boardings outnumbered connecting ones {total.local / total.through:2} to one."
      - "In {some.name}, some {some.local:-3} travelers were starting a trip and roughly {some.through:-3} were changing planes."
      - "Just {share(lull.both, total.both)} percent of the year's boardings came in {lull.name}."
      - "The slow season was {lull.name}, with close to {lull.local:-3} local boardings and {lull.through:-3} connections."
      - "Trips begun on the airline numbered about {total.local / 1000000:2} million."

  load:
    heading: [Capacity and Load Factor, How Full the Planes Were]
    lead: ["Load factor is the percentage of available seat miles that were sold. Miles are in thousands.", "A seat mile is one seat flown one mile, shown here in thousands. The percentage that were sold is the load factor."]
    stub: Type of route
    rows:
      items: {each: networks, count: [2, 6]}
      total: {label: All scheduled service, is: sum(items)}
    columns:
      offered: {head: Seat miles available, draw: "sold / full * between(0.95, 1.08)"}
      sold: {head: Seat miles sold, draw: "weight * between(0.7, 1.4)", adds_to: "boardings.total.now * between(0.32, 0.42)"}
      empty: {head: Flown empty, is: offered - sold}
      factor: {head: Load factor, is: "share(sold, offered)", after: "%"}
    layouts: [[offered, sold, factor], [offered, sold, empty, factor]]
    picks: {fullest: "max(items, factor)", emptiest: "min(items, factor)", some: any(items)}
    comments:
      - "The airline put {total.offered / 1000:1} million seat miles on the market and sold {total.sold / 1000:1} million of them."
      - ["Across the system, planes flew {share(total.sold, total.offered):0} percent full.", "Systemwide load factor: {share(total.sold, total.offered):0} percent."]
      - "Seats were hardest to come by on {fullest.lower}, with a load factor of {fullest.factor} percent."
      - "{emptiest.name} trailed the system's load factor by {total.factor - emptiest.factor} points."
      - "Unsold capacity amounted to {(total.offered - total.sold) / 1000:1} million seat miles."
      - "Of all the capacity flown, {share(some.offered, total.offered)} percent went to {some.lower}."
      - "On {some.lower}, customers bought {some.sold / 1000:1} million of the {some.offered / 1000:1} million seat miles available."
      - "Traffic on {fullest.lower} was {share(fullest.sold, total.sold)} percent of all seat miles sold."

  flights:
    heading: [Schedule Completion, Flights Operated and Canceled]
    lead: ["Each flight on the {year} schedule was either operated or canceled. Completion is the percentage operated.", "The schedule is broken out by equipment. Completion means flights operated as a percentage of those scheduled."]
    stub: Equipment
    exact: true
    rows:
      items: {each: aircraft, count: [2, 5]}
      total: {label: Whole fleet, is: sum(items)}
    columns:
      planned: {head: Scheduled, draw: "weight * between(0.7, 1.4)", adds_to: "boardings.total.now / between(36, 44)"}
      scrubbed: {head: Canceled, draw: "planned * between(0.018, 0.05)"}
      flown: {head: Operated, is: planned - scrubbed}
      done: {head: Completion, is: "share(flown, planned)", after: "%", decimals: 2}
    layouts: [[planned, scrubbed, flown], [planned, scrubbed, flown, done]]
    picks: {workhorse: "max(items, flown)", shaky: "min(items, done)", some: any(items)}
    comments:
      - "In round numbers, the timetable promised {total.planned:-2} departures, and crews delivered {total.flown:-2}."
      - "Cancellations wiped out {share(total.scrubbed, total.planned):2} percent of the schedule."
      - "{workhorse.name} did more flying than any other type: {workhorse.flown} departures."
      - "Completion was weakest on {shaky.lower}, which lost {shaky.scrubbed} of {shaky.planned} scheduled flights."
      - "Dispatchers had to call off {total.scrubbed} flights[, many of them during winter storms| over the course of the year]."
      - "The airline boarded {boardings.total.now / total.flown} passengers for every flight it operated."
      - "{some.name} had {share(some.planned, total.planned)} percent of the schedule and {share(some.scrubbed, total.scrubbed)} percent of the cancellations."
      - "Crews flew {total.flown / total.scrubbed} flights for each one canceled."

  punctual:
    heading: [On-Time Performance, Arrivals]
    lead: ["A flight is on time if it reaches the gate within a quarter hour of schedule. Every other flight operated, diversions included, is late.", "All flights operated in {year} are classed as on time or late. We treat a diversion as late."]
    stub: Equipment
    exact: true
    rows:
      total: {label: Whole fleet, is: sum(items), cells: {landed: {is: [sum(items), flights.total.flown]}}}
      items: {like: flights.items, cells: {landed: {is: flights.items.flown}}}
    columns:
      landed: {head: Flights operated, is: prompt + late}
      prompt: {head: On time, draw: flights.items.flown - late}
      late: {head: Late, draw: "flights.items.flown * between(0.13, 0.25)"}
      score: {head: Percent on time, is: "share(prompt, landed)", after: "%"}
    layouts: [[landed, prompt, late], [landed, prompt, late, score]]
    picks: {star: "max(items, score)", laggard: "min(items, score)", some: any(items)}
    comments:
      - "Fleetwide, {share(total.prompt, total.landed):0} percent of flights made it to the gate on time."
      - "Passengers were kept waiting on about {total.late:-2} arrivals."
      - "The most dependable aircraft were the {star.lower}, on time for {star.prompt} of their {star.landed} flights."
      - "At the back of the pack, {laggard.lower} ran late {share(laggard.late, laggard.landed)} percent of the time."
      - "For each late arrival there were {total.prompt / total.late} punctual ones."
      - "{some.name} were responsible for {share(some.late, total.late)} percent of all late arrivals."
      - "Aircraft other than {some.lower} logged {total.prompt - some.prompt} punctual arrivals and {total.late - some.late} late ones."
      - "On-time arrivals came to roughly {total.prompt:-2}."

  delays:
    heading: [Why Flights Ran Late, Causes of Delay]
    lead: ["Each late arrival is charged to a single cause, and sorted by when the flight was due to leave.", "Station managers assign one cause to every late flight. Columns go by scheduled departure time."]
    stub: Late arrivals
    exact: true
    rows:
      ours: {label: "**Within the airline's control**", is: sum(inside)}
      inside: {each: own_causes, count: [2, 4]}
      theirs: {label: "**Beyond the airline's control**", is: sum(outside)}
      outside: {each: outside_causes, count: [2, 4]}
      total: {label: "**Both groups**", is: ours + theirs, cells: {day: {is: [ours + theirs, punctual.total.late]}}}
    given: {blame: "between(0.35, 0.48)"}
    columns:
      early: {head: Before noon, draw: "base * between(0.25, 0.45)"}
      later: {head: Noon or after, draw: base - early}
      day: {head: Whole day, is: early + later}
      slice: {head: Percent of all late arrivals, is: "share(day, total.day)", after: "%"}
      base:
        head: Not shown
        draw: "weight * between(0.7, 1.4)"
        # The airline's own causes share out its part of the late flights, and the others the rest.
        adds_to: "abs(is_outside * punctual.total.late - round(blame * punctual.total.late))"
    layouts: [[early, later, day], [early, later, day, slice]]
    picks: {worst: "max(inside, day)", elements: "max(outside, day)"}
    comments:
      - "The airline had itself to blame for {share(ours.day, total.day):0} percent of its late arrivals."
      - "Delays build as the day wears on: {total.early} late flights were due out before noon, versus {total.later} from noon on."
      - "Among problems the airline can fix, {worst.lower} led with {worst.day} late flights."
      - "Nothing outside its control hurt more than {elements.lower}, which was behind {share(elements.day, theirs.day)} percent of the delays in that group."
      - "Outside causes held up {theirs.day} flights in all."
      - "Of the morning's late flights, {ours.early} had causes within the airline's control."

  bags:
    heading: [Mishandled Baggage, Baggage Reports]
    lead: ["Passengers filed these reports in {year}, each under one heading only.", "A report is logged at the station where the passenger makes it."]
    stub: Filed at
    exact: true
    rows:
      items: {like: boardings.items, cells: {slow: {draw: "boardings.items.now * between(0.0028, 0.0052)"}}}
      rest: {label: Remaining stations combined, cells: {slow: {draw: "boardings.rest.now * between(0.0028, 0.0052)"}}}
      total: {label: Systemwide, is: sum(items) + rest}
    columns:
      slow: {head: Bag delayed}
      harmed: {head: Bag damaged or lost, draw: "slow * between(0.22, 0.5)"}
      filed: {head: Reports filed, is: slow + harmed}
      slice: {head: Percent of system's reports, is: "share(filed, total.filed)", after: "%"}
    layouts: [[slow, harmed, filed], [filed, slow, harmed, slice]]
    picks: {worst: "max(items, filed)", some: any(items)}
    comments:
      - "Baggage desks took {total.filed} reports during the year."
      - "Most bags were merely slow to arrive, as in {share(total.slow, total.filed)} percent of cases."
      - "Damage or loss was the complaint {total.harmed} times."
      - "Of the named stations, {worst.name} wrote up the most reports: {worst.filed}, including {worst.slow} for delayed bags."
      - "Agents at {some.name} logged {some.slow - some.harmed} more reports of delay than of damage or loss."
      - "Delayed bags outnumbered damaged or lost ones {total.slow / total.harmed:2} to one."
      - "The stations not listed by name filed {share(rest.slow, total.slow)} percent of the delay reports and {share(rest.harmed, total.harmed)} percent of those for damage or loss."

  fuel:
    heading: [Jet Fuel, Fuel Purchases]
    lead: ["The airline bought its fuel from {#items} vendors. The price is dollars paid divided by gallons pumped.", "Dollars paid include taxes and into-plane fees, and so does the price per gallon."]
    stub: Vendor
    given: {market: "between(2.4, 3.0)"}
    rows:
      items: {each: vendors, count: [2, 7]}
      total: {label: All vendors, is: sum(items)}
    columns:
      gallons: {head: Thousands of gallons, draw: "between(0.4, 2)", adds_to: "flights.total.flown * between(0.36, 0.46)"}
      paid: {head: Thousands of dollars, draw: "gallons * market * between(0.9, 1.12)", before: "$"}
      price: {head: Price per gallon, is: paid / gallons, decimals: 3, before: "$"}
      slice: {head: Percent of gallons, is: "share(gallons, total.gallons)", after: "%"}
    layouts: [[gallons, paid, price], [gallons, slice, paid, price]]
    picks: {main: "max(items, gallons)", steep: "max(items, price)", cheap: "min(items, price)"}
    comments:
      - "Filling the tanks took {total.gallons / 1000:1} million gallons and ${total.paid / 1000:1} million."
      - "All told, a gallon ran the airline ${total.paid / total.gallons:2}."
      - "{main.name} pumped {share(main.gallons, total.gallons):0} percent of the fuel."
      - "The best deal came from {cheap.name}, at ${cheap.price} a gallon."
      - "{steep.name}, the priciest source, billed ${steep.paid:000} for {steep.gallons:000} gallons."
      - "The airline bought {1000 * total.gallons / flights.total.flown:0} gallons for every flight it operated."
      - "Vendors other than {main.name} sold the airline {(total.gallons - main.gallons) / 1000:2} million gallons for ${(total.paid - main.paid) / 1000:2} million."

  miles:
    heading: [Frequent Flyer Program, Award Miles Outstanding]
    lead: ["Members' accounts moved as follows in {year}. Miles stay in the column of the plan under which they were earned.", "The program has a plan for individuals and one for companies. Miles cannot be transferred between them."]
    stub: Thousands of miles
    rows:
      opening: {label: Unspent on New Year's Day, cells: {people: {draw: "size * between(300000, 420000)"}, firms: {draw: "size * between(50000, 110000)"}}}
      earned: {label: "Plus: miles earned", draw: "opening * between(0.35, 0.55)"}
      spent: {label: "Minus: miles redeemed", draw: "opening * between(0.25, 0.42)"}
      lapsed: {label: "Minus: miles expired", draw: "opening * between(0.03, 0.08)"}
      closing: {label: Unspent on New Year's Eve, is: forward(opening + earned - spent - lapsed)}
    columns:
      people: {head: Individual plan}
      firms: {head: Company plan}
      both: {head: Both plans, is: people + firms}
    comments:
      - "Members were sitting on {closing.both / 1000:1} million miles when the year ended."
      - "Flyers earned {earned.both / 1000:1} million miles during {year} and cashed in {spent.both / 1000:1} million."
      - "The stock of unspent miles {closing.both - opening.both?swelled|dwindled} by {growth(closing.both, opening.both)} percent."
      - "Individuals let {lapsed.people / 1000:1} million miles expire."
      - "Companies hold {share(closing.firms, closing.both)} percent of the miles still outstanding."
      - "Redemptions and expirations together took {(spent.both + lapsed.both) / 1000:1} million miles off the books."
      - "In the company plan, {earned.firms / 1000:1} million miles were credited and {spent.firms / 1000:1} million redeemed."

  cargo:
    heading: [Belly Cargo, Freight and Mail]
    lead: ["Cargo rides in the holds of passenger flights, and is weighed in pounds.", "These are the pounds of cargo that were loaded in each of the past two years."]
    stub: Pounds
    exact: true
    rows:
      items: {each: shipments, count: [2, 7]}
      own:
        cells: {now: {draw: "size * between(14000, 30000)"}, last: {draw: "size * between(14000, 30000)"}}
        note:
          - "† After taking out goods carried free for relief agencies, which are counted in the lines above: {own.last} pounds in {last_year} and {own.now} in {year}."
      total: {label: Paying cargo†, is: sum(items) - own}
    columns:
      last: {head: "Loaded in {last_year}", draw: "now * between(0.8, 1.2)"}
      now: {head: "Loaded in {year}", draw: "size * weight * between(400, 900)", last_year: last}
      gain: {head: Gain or loss, is: now - last, plus: true}
      pace: {head: Percent up or down, is: "growth(now, last)", plus: true, after: "%"}
    layouts: [[last, now, gain], [last, now, pace], [last, now, gain, pace]]
    picks: {heavy: "max(items, now)", hot: "max(items, pace)", some: any(items)}
    comments:
      - "Shippers paid to move about {total.now:-3} pounds."
      - "Add back the relief goods, and the holds carried {total.now + own.now} pounds in {year}."
      - "Paying cargo {total.gain?climbed|slid} {growth(total.now, total.last)} percent."
      - "Nothing outweighed {heavy.lower}, at {heavy.now} pounds."
      - text: "Demand for flying {hot.lower} was brisk, adding {hot.now - hot.last} pounds to the {hot.last} of {last_year}."
        when: hot.pace > 3
      - "The weight of relief goods {own.now - own.last?went up|came down} by {own.now - own.last} pounds."
      - "Loads of {some.lower} weighed about {some.now:-3} pounds, after some {some.last:-3} the year before."

  takings:
    heading: [Passenger Revenue, Fares and Fees]
    lead: ["What passengers paid is made up of fares and optional extras.", "Passengers buy a base fare, and may then add the extras itemized here."]
    stub: Thousands of dollars
    given: {ticket: "between(105, 135)", upsell: "between(11, 19)"}
    rows:
      fares:
        label: Base fares
        cells: {now: {draw: "boardings.total.now * ticket / 1000"}, last: {draw: "boardings.total.last * ticket * between(0.93, 1.03) / 1000"}}
      items: {each: extras, count: [2, 6]}
      fees: {label: "*Subtotal, extras*", is: sum(items)}
      total: {label: "**Fares plus extras**", is: fares + fees}
    columns:
      last: {head: "Calendar {last_year}", draw: "now * between(0.72, 0.97)", before: "$"}
      now: {head: "Calendar {year}", draw: "weight * between(0.7, 1.4)", adds_to: "boardings.total.now * upsell / 1000", before: "$", last_year: last}
      gain: {head: Dollars up or down, is: now - last, plus: true, before: "$"}
      pace: {head: Percent up or down, is: "growth(now, last)", plus: true, after: "%"}
    layouts: [[last, now, gain], [last, now, pace], [last, now, gain, pace]]
    picks: {top: "max(items, now)", some: any(items)}
    comments:
      - "Passengers spent ${total.now / 1000:1} million with the airline in {year}."
      - "Extras were {share(fees.now, total.now)} percent of passenger revenue in {year}, versus {share(fees.last, total.last)} percent in {last_year}."
      - "Base fares brought ${fares.gain:000} {fares.gain?more|less} than the year before."
      - "The top earner among extras was {top.lower} (${top.now:000})."
      - "Fares came to ${1000 * fares.now / boardings.total.now:2} per boarding."
      - "Revenue from {some.lower} moved from ${some.last:000} to ${some.now:000}."

overviews:
  traffic:
    heading: ["Boardings, {Part} by {Part}"]
    lead: ["The top line combines the {number_of_parts} {parts} beneath it.", "Each {part} counts a passenger at every boarding."]
    stub: Passengers boarded
    exact: true
    rows:
      total: {label: "All {parts}", is: sum(items)}
      items: {each: parts}
    columns:
      last: {head: "Calendar {last_year}", from: boardings.total.last}
      now: {head: "Calendar {year}", from: boardings.total.now, last_year: last}
      gain: {head: Gain or loss, is: now - last, plus: true}
      pace: {head: Percent up or down, is: "growth(now, last)", plus: true, after: "%"}
    layouts: [[last, now, gain], [last, now, pace], [last, now, gain, pace]]
    picks: {top: "max(items, now)", hot: "max(items, pace)"}
    comments:
      - "Together these {parts} boarded {total.now / 1000000:2} million passengers."
      - "{top.name} carried {share(top.now, total.now)} percent of the combined traffic in {year}."
      - text: "In percentage terms no {part} outgrew {hot.name}, which picked up some {hot.now - hot.last:-3} boardings."
        when: hot.pace > 1
      - "Combined traffic ran {growth(total.now, total.last)} percent {total.gain?ahead of|behind} {last_year}."
  reliability:
    heading: ["Cancellations, {Part} by {Part}"]
    lead: ["Completion is the percentage of scheduled flights that were operated.", "Flights not canceled were operated, and completion gives those as a percentage of the schedule."]
    stub: "{Part}"
    exact: true
    rows:
      # Its `from` takes the place of this formula, so that the column's own is a relation too.
      items: {each: parts, cells: {flown: {is: planned - scrubbed}}}
      total: {label: "All {parts}", is: sum(items)}
    columns:
      planned: {head: Scheduled, from: flights.total.planned}
      scrubbed: {head: Canceled, from: flights.total.scrubbed}
      flown: {head: Operated, from: flights.total.flown, is: planned - scrubbed}
      done: {head: Completion, is: "share(flown, planned)", after: "%", decimals: 2}
    picks: {star: "max(items, done)", some: any(items)}
    comments:
      - "Out of {total.planned} flights on the combined schedule, {total.scrubbed} never left the gate."
      - "{star.name} set the pace by completing {star.done} percent."
      - "Departures actually flown numbered about {total.flown:-3}."
      - "{some.name} accounted for {share(some.scrubbed, total.scrubbed)} percent of the cancellations."
  fuel_bills:
    heading: ["Fuel Bills, {Part} by {Part}"]
    lead: ["The price is dollars paid divided by gallons pumped.", "Here is what each {part} paid at the pump in {year}."]
    stub: "{Part}"
    rows:
      items: {each: parts}
      total: {label: "All {parts}", is: sum(items)}
    columns:
      gallons: {head: Thousands of gallons, from: fuel.total.gallons}
      paid: {head: Thousands of dollars, from: fuel.total.paid, before: "$"}
      price: {head: Price per gallon, is: paid / gallons, decimals: 3, before: "$"}
    picks: {cheap: "min(items, price)", thirsty: "max(items, gallons)"}
    comments:
      - "The combined fuel bill reached ${total.paid / 1000:1} million."
      - "Nobody bought more cheaply than {cheap.name}, at ${cheap.price} a gallon."
      - "{thirsty.name} took {thirsty.gallons / 1000:1} million of the {total.gallons / 1000:1} million gallons."
      - "Pooling every purchase gives a price of ${total.paid / total.gallons:2} per gallon."
