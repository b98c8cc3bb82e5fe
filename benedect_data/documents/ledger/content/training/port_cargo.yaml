negatives: ["-{}"]
local: [master]
given:
  size: between(0.7, 4)
words:
  authority: ["{name} Ports", "{name} Harbours Board", "{name} Docks and Harbours", "{name} Port Trust"]
  master: ["{person}"]
  cargoes:
    - {label: Containerised goods, always: true, weight: 2600, landed: 0.58}
    - {label: Trailer freight, weight: 1900, landed: 0.54}
    - {label: Oil products, weight: 1700, landed: 0.7}
    - {label: Aggregates, weight: 1100, landed: 0.66}
    - {label: Grain and feed, weight: 900, landed: 0.4}
    - {label: Forest products, weight: 750, landed: 0.72}
    - {label: Steel and scrap, weight: 800, landed: 0.35}
    - {label: Fertiliser, weight: 600, landed: 0.7}
  routes:
    - {label: Coastwise, always: true, weight: 7}
    - {label: Near Continent, always: true, weight: 9}
    - {label: Baltic, weight: 4}
    - {label: Iberia, weight: 3}
    - {label: Mediterranean, weight: 2.5}
    - {label: North Atlantic, weight: 2}
    - {label: West Africa, weight: 1.2}
    - {label: Far East, weight: 2.2}
  vessels:
    - {label: Container ships, always: true, weight: 330, tons: 14}
    - {label: General cargo ships, always: true, weight: 380, tons: 4.2}
    - {label: Bulk carriers, weight: 120, tons: 17}
    - {label: Tankers, weight: 170, tons: 9}
    - {label: Ferries, weight: 420, tons: 21}
    - {label: Offshore support vessels, weight: 260, tons: 3.1}
    - {label: Research and survey ships, weight: 70, tons: 2.4}
  berths: ["{name} Quay", "{name} Wharf", "{name} Jetty", "{name} Pier"]
  sheds: ["{name} Shed", "{name} Warehouse", "{name} Transit Store", "{name} Compound"]
  terminals: ["{name} Terminal", "{name} Dock", "{name} Basin"]
  marine_charges:
    - {label: Ship dues, always: true, weight: 3600}
    - {label: Pilotage, always: true, weight: 1500}
    - {label: Towage, weight: 1100}
    - {label: Mooring, weight: 420}
    - {label: Waste reception, weight: 210}
  shore_charges:
    - {label: Wharfage, always: true, weight: 4400}
    - {label: Stevedoring, weight: 5200}
    - {label: Crane hire, weight: 1300}
    - {label: Quay rent, weight: 950}
    - {label: Weighbridge fees, weight: 190}
  channels:
    - {label: Approach channel, always: true, weight: 150000}
    - {label: Outer bar, weight: 90000}
    - {label: Turning circle, weight: 52000}
    - {label: Lock entrance, weight: 26000}
    - {label: Berth pockets, weight: 38000}
    - {label: Inner harbour, weight: 31000}
    - {label: Tug basin, weight: 9000}
  moves:
    - {label: Inward passages, always: true, weight: 300}
    - {label: Outward passages, always: true, weight: 290}
    - {label: Shifts between berths, weight: 75}
    - {label: Moves to anchor, weight: 55}
    - {label: Dry dockings, weight: 30}

whole:
  name: "{authority}"
  title: ["{authority}: trade and shipping in {year}", "{authority}: digest of port statistics, {year}", "A year on the quays: {authority} in {year}"]
  opening:
    - "{authority} is the statutory harbour authority for {number_of_units} ports. Cargo is weighed gross, without the container or trailer that carries it, and none was shipped from one of these ports to another. Tonnages and money are given to the nearest unit shown, so a sum can be out in its last place."
    - "This digest is compiled from ships' manifests and harbour logs at {number_of_units} ports. It opens with the trade of the undertaking in {year}, and goes on {part} by {part}. Rounding can move the last digit of a sum."
    - "Port users and stakeholders will find here the {year} traffic of our {number_of_units} ports. Ships and boxes are counted singly, whereas most tonnages and all takings have been rounded off."
group:
  noun: [seaboard, seaboards]
  name: [Firth ports, Estuary ports, Channel ports, Sound ports, Island ports, Bay ports, Headland ports, Lough ports, Strait ports, Peninsula ports]
  introduction:
    - "A single vessel traffic centre at {town} watches over these {number_of_parts} ports."
    - "Captain {master} is marine superintendent for the {number_of_parts} harbours on this stretch of coast."
    - "These {number_of_parts} ports share a survey launch and a common tariff."
unit:
  noun: [port, ports]
  name: ["Port of {town}", "{town} Harbour", "{town} Docks", "Port {name}"]
  title: ["{unit}: traffic in {year}", "{unit}: harbour master's statement for {year}", "{unit}: {year} trade bulletin"]
  opening:
    - "Captain {master}, harbour master, laid this statement before the port users' committee. Rounding can move the last digit of a sum."
    - "The bulletin draws on manifests and the harbour log for January to December {year}. Most tonnages and all takings have been rounded off."
    - "{unit} is open to shipping at all states of the tide. What follows is its record for {year}, in which a rounded sum can be out in its last place."
  introduction:
    - "Captain {master} is harbour master. [Pilotage is compulsory for larger ships.|The enclosed docks are reached through a sea lock.|The river berths are tidal.]"
    - "[A new mobile crane was commissioned|The breakwater light was renewed|The main channel was resurveyed|New fenders were fitted on the deep-water berth] in {month}."
    - "The port lies [at the head of a sheltered inlet|behind a long stone breakwater|on the north bank of the estuary], and has a branch line to {town}."
    - "[Fog|A run of gales|A damaged lock gate] held up shipping briefly in {month}, but no regular service was lost."
    - "Once [a coal port|a fishing harbour|a naval yard], it now lives by mixed trade. Its figures were supplied by Captain {master}."

sections:
  cargo:
    heading: [Cargo over the quays, Tonnage landed and shipped, Throughput]
    lead: ["All cargo that crossed the quays in {year} falls under one of {#items} heads.", "Goods discharged from ships are inward, and goods loaded are outward.", "The manifests for {year} give these weights."]
    stub: [Thousand tonnes, Cargo (thousand tonnes)]
    rows:
      items: {each: cargoes, count: [2, 8]}
      total: {label: ["**All cargo**", "**Port throughput**"], is: sum(items)}
    columns:
      inward: {head: Inward, draw: "size * weight * landed * between(0.7, 1.35)"}
      outward: {head: Outward, draw: "size * weight * (1 - landed) * between(0.7, 1.35)"}
      both: {head: Both ways, is: inward + outward}
      balance: {head: Inward less outward, is: inward - outward}
      mix: {head: Per cent of throughput, is: "share(both, total.both)"}
    layouts: [[inward, outward, both], [inward, outward, both, mix], [inward, outward, both, balance]]
    picks: {staple: "max(items, both)", some: any(items)}
    comments:
      - ["Some {total.both / 1000:2} million tonnes crossed the quays.", "Throughput for {year} reached {total.both:000} tonnes."]
      - "Ships discharged {total.inward:000} tonnes and loaded {total.outward:000}."
      - "Outward cargo formed {share(total.outward, total.both)} per cent of the trade."
      - "The staple trade, {staple.lower}, ran to {staple.both:000} tonnes."
      - "Landings of {some.lower} weighed {some.inward:000} tonnes."
      - "For every tonne shipped out, {total.inward / total.outward:2} tonnes came in."
      - "Trades other than {staple.lower} provided {total.both - staple.both:000} tonnes."

  seasons:
    heading: [Trade through the year, Quarterly tonnage]
    lead: ["A cargo is dated by the day on which its ship sailed. Inward and outward tonnages are combined.", "The year's throughput, inward and outward together, was spread over the quarters thus."]
    stub: Thousand tonnes
    rows:
      items: {like: cargo.items, cells: {twelve: {is: cargo.items.both}}}
      total: {label: "**All cargo**", is: sum(items)}
    columns:
      winter: {head: Jan–Mar, draw: "cargo.items.both * between(0.2, 0.27)"}
      spring: {head: Apr–Jun, draw: "cargo.items.both * between(0.22, 0.28)"}
      summer: {head: Jul–Sep, draw: "cargo.items.both * between(0.21, 0.28)"}
      autumn: {head: Oct–Dec, draw: cargo.items.both - winter - spring - summer}
      twelve: {head: Twelve months, is: winter + spring + summer + autumn}
    picks: {staple: "max(items, twelve)", some: any(items)}
    comments:
      - "January to March produced {total.winter:000} tonnes of cargo."
      - "By the end of June the port had worked {total.winter + total.spring:000} tonnes."
      - "October to December brought {share(total.autumn, total.twelve)} per cent of the year's cargo."
      - "Between July and September the quays saw {some.summer:000} tonnes of {some.lower}."
      - "Traffic in {staple.lower} went from {staple.winter:000} tonnes in the first quarter to {staple.spring:000} in the second."
      - "The last quarter was {growth(total.autumn, total.summer)} per cent {total.autumn - total.summer?busier|quieter} than the one before it."

  lanes:
    heading: [Trade routes, Where the cargo came from and went]
    lead: ["Cargo is assigned to a route by the port at its other end.", "The port's throughput is traced here to {#items} trading areas."]
    stub: Route (thousand tonnes)
    rows:
      items: {each: routes, count: [2, 8]}
      offshore:
        cells: {now: {draw: "cargo.total.both * between(0.03, 0.07)"}, last: {draw: "offshore.now * between(0.75, 1.25)"}}
        note:
          - "‡ Cargo to and from offshore installations belongs to no route, but is counted in this line. It weighed {offshore.last:000} tonnes in {last_year} and {offshore.now:000} in {year}."
      total: {label: "**Port throughput ‡**", is: sum(items) + offshore, cells: {now: {is: [sum(items) + offshore, cargo.total.both]}}}
    columns:
      last: {head: "{last_year}", draw: "now * between(0.78, 1.2)"}
      now: {head: "{year}", draw: "weight * between(0.6, 1.5)", adds_to: cargo.total.both - offshore.now, last_year: last}
      change: {head: Gain or loss, is: now - last, plus: true}
      growth: {head: "Gain or loss, per cent", is: "growth(now, last)", plus: true}
    layouts: [[last, now, change], [last, now, change, growth]]
    picks: {main: "max(items, now)", gainer: "max(items, change)", loser: "min(items, change)"}
    comments:
      - "Taking all traffic together, the port {total.change?gained|lost} {total.now - total.last:000} tonnes on {last_year}."
      - "The {main.name} route carried {main.now:000} tonnes, where a year earlier it had carried {main.last:000}."
      - text: "No route put on more weight than the {gainer.name} trade, which was {growth(gainer.now, gainer.last)} per cent up."
        when: gainer.growth > 1
      - text: "The {loser.name} trade slipped to {loser.now:000} tonnes[ after a weekly service was withdrawn| as freight rates hardened|]."
        when: loser.growth < -2
      - "Without offshore cargo, {year} would show {total.now - offshore.now:000} tonnes."
      - "Offshore work supplied {share(offshore.now, total.now)} per cent of the year's tonnage."

  boxes:
    heading: [Container traffic, Boxes handled]
    lead: ["Containers are measured in twenty-foot equivalent units (TEU).", "The container berth reports its lifts in twenty-foot equivalent units, or TEU."]
    stub: TEU
    exact: true
    rows:
      landed: {label: "Laden, discharged", cells: {now: {draw: "size * between(125000, 150000)"}, last: {draw: "landed.now * between(0.85, 1.1)"}}}
      shipped: {label: "Laden, loaded", draw: "landed * between(0.6, 0.85)"}
      laden: {label: "*All laden*", is: landed + shipped}
      empty: {label: "Empty, either way", draw: "landed * between(0.3, 0.5)"}
      total: {label: "**Laden and empty**", is: laden + empty}
    columns:
      last: {head: "{last_year}"}
      now: {head: "{year}", last_year: last}
      change: {head: Gain or loss, is: now - last, plus: true}
      growth: {head: "Gain or loss, per cent", is: "growth(now, last)", plus: true}
    layouts: [[last, now, change], [last, now, growth], [last, now, change, growth]]
    comments:
      - ["The cranes lifted {total.now} TEU in {year}.", "Box traffic in {year} was roughly {total.now:-3} TEU."]
      - "Empties took up {share(empty.now, total.now)} per cent of the {year} traffic, having been {share(empty.last, total.last)} per cent the year before."
      - "Laden imports outran laden exports by {landed.now - shipped.now} TEU."
      - "Exporters filled {shipped.now} TEU, after {shipped.last} in {last_year}."
      - "Laden traffic finished {growth(laden.now, laden.last)} per cent {laden.change?up|down}."
      - "The lines repositioned {empty.now} TEU of empty boxes."

  shipping:
    heading: [Ship arrivals, Vessels calling]
    lead: ["The table follows {#items} classes of vessel. A ship is entered, with her gross tonnage (GT), each time that she arrives.", "Arrivals are shown for selected classes only. Gross tonnage (GT) measures a ship's volume, and not her cargo."]
    stub: Class of vessel
    rows:
      items: {each: vessels, count: [2, 7]}
      total: {label: "**These classes**", is: sum(items)}
    columns:
      calls: {head: Arrivals, draw: "size * weight * between(0.8, 1.3)", exact: true}
      gross: {head: Thousand GT, draw: "calls * tons * between(0.8, 1.25)"}
      each_call: {head: GT per arrival, is: 1000 * gross / calls}
      mix: {head: Per cent of these arrivals, is: "share(calls, total.calls)"}
    layouts: [[calls, gross, each_call], [calls, mix, gross, each_call], [calls, mix]]
    picks: {frequent: "max(items, calls)", biggest: "max(items, each_call)", some: any(items)}
    comments:
      - "The signal station logged {total.calls} arrivals in these classes."
      - "Between them the arrivals measured {total.gross / 1000:1} million GT."
      - "{frequent.name} were seen most often, calling {frequent.calls} times."
      - "{biggest.name} were the biggest visitors, at about {biggest.each_call:-2} GT a call."
      - "{some.name} made {share(some.calls, total.calls)} per cent of the calls and brought {share(some.gross, total.gross)} per cent of the gross tonnage."
      - "Vessels other than {frequent.lower} came in on {total.calls - frequent.calls} occasions."

  berthing:
    heading: [Time on the berths, Berth working]
    lead: ["Each hour for which a common-user berth was open is logged in one of three ways.", "Hours when a berth was shut for repair are left out. A ship is idle when she lies alongside without working cargo."]
    stub: Hours
    exact: true
    rows:
      items: {each: berths, count: [2, 8]}
      total: {label: "**Berths together**", is: sum(items)}
    columns:
      open: {head: Open, is: working + idle + vacant}
      working: {head: Ship working, draw: "between(2300, 4700)"}
      idle: {head: Ship idle, draw: "between(450, 1500)"}
      vacant: {head: No ship, draw: "between(7700, 8700) - working - idle"}
      busy: {head: Working as per cent of open, is: "share(working, open)"}
    layouts: [[working, idle, vacant, open], [working, idle, vacant, open, busy]]
    picks: {hardest: "max(items, working)", emptiest: "max(items, vacant)", some: any(items)}
    comments:
      - "Gangs worked cargo for {total.working} berth-hours."
      - "A ship lay alongside, working or idle, for {share(total.working + total.idle, total.open)} per cent of the open time."
      - "{hardest.name} was worked hardest, for {hardest.working} of its {hardest.open} open hours."
      - "{emptiest.name} stood empty longest, at {emptiest.vacant} hours."
      - "Ships spent {some.idle} hours idle at {some.name}[, mostly waiting for the tide|, chiefly because of rain|]."
      - "Idle ships tied up the berths for {total.idle} hours altogether."

  storage:
    heading: [Goods in store, Transit sheds and compounds]
    lead: ["The port holds cargo for its owners until they call it forward.", "The storekeepers' tallies for {year} are reproduced below.", "Nothing was moved from one store to another."]
    stub: Tonnes
    exact: true
    rows:
      items: {each: sheds, count: [2, 7]}
      total: {label: "**Stores together**", is: sum(items)}
    columns:
      start: {head: Brought forward, draw: "size * between(1800, 7500)"}
      taken: {head: Taken in, draw: "start * between(5, 9)"}
      released: {head: Released, draw: "taken + start * between(-0.35, 0.3)"}
      end: {head: Carried forward, is: forward(start + taken - released), last_year: start}
      swing: {head: "Rise or fall, per cent", is: "growth(end, start)", plus: true}
    layouts: [[start, taken, released, end], [start, taken, released, end, swing]]
    picks: {fullest: "max(items, end)", some: any(items)}
    comments:
      - ["When the year closed, {total.end} tonnes lay in store.", "About {total.end:-2} tonnes were awaiting collection on the last day of the year."]
      - "The stores took in {total.taken} tonnes and gave out {total.released}."
      - "{fullest.name} ended with the most on hand, {fullest.end} tonnes."
      - "Owners called forward {some.released} tonnes from {some.name}."
      - "The stores finished {total.end - total.start} tonnes {total.end - total.start?fuller|emptier} than they began."
      - "With what it already held in January, {some.name} had charge of {some.start + some.taken} tonnes in the course of the year."

  inland:
    heading: [Inland transport, "Road, rail and barge"]
    lead: ["The gate survey covers only terminals with a railhead, and so only part of the port's trade.", "Cargo passing the landward gates of {#items} terminals was carried as follows. Other parts of the port keep no such record."]
    stub: Thousand tonnes
    rows:
      items: {each: terminals, count: [2, 7]}
      total: {label: "**Terminals surveyed**", is: sum(items)}
    columns:
      road: {head: By lorry, draw: "between(0.5, 1.6)", adds_to: "cargo.total.both * between(0.3, 0.42)", decimals: 1}
      rail: {head: By train, draw: "road * between(0.15, 0.5)", decimals: 1}
      barge: {head: By barge, draw: "road * between(0.05, 0.18)", decimals: 1}
      moved: {head: All modes, is: road + rail + barge, decimals: 1}
      off_road: {head: Per cent not by lorry, is: "share(rail + barge, moved)"}
    layouts: [[road, rail, barge, moved], [road, rail, barge, moved, off_road]]
    picks: {railhead: "max(items, rail)", some: any(items)}
    comments:
      - "Lorries hauled {total.road:000} tonnes to and from these terminals."
      - "The railway won {share(total.rail, total.moved)} per cent of the surveyed traffic, and the waterway {share(total.barge, total.moved)} per cent."
      - "Trains and barges kept {total.rail + total.barge:000} tonnes off the roads."
      - "{railhead.name} made most use of the railway, with {railhead.rail:000} tonnes."
      - "At {some.name}, barges took {some.barge:000} tonnes out of {some.moved:000}."
      - "Road tonnage was {total.road / total.rail:2} times rail tonnage."

  dues:
    heading: [Dues and charges, What the port earned]
    lead: ["Charges on ships are listed first, and charges on cargo after them.", "Takings under the published tariff are stated after rebates."]
    stub: "£ thousand"
    rows:
      afloat: {each: marine_charges, count: [2, 5]}
      marine: {label: "*Charged to ships*", is: sum(afloat)}
      ashore: {each: shore_charges, count: [2, 5]}
      shore: {label: "*Charged to cargo*", is: sum(ashore)}
      total: {label: "**Tariff income**", is: marine + shore}
    columns:
      last: {head: "{last_year}", draw: "now * between(0.82, 1.08)"}
      now: {head: "{year}", draw: "size * weight * between(0.75, 1.3)", last_year: last}
      change: {head: Gain or loss, is: now - last, plus: true}
      growth: {head: "Gain or loss, per cent", is: "growth(now, last)", plus: true}
    layouts: [[last, now, change], [last, now, growth], [last, now, change, growth]]
    picks: {wet: any(afloat), dry: any(ashore)}
    comments:
      - "The tariff yielded £{total.now / 1000:2} million in {year}."
      - "Shipowners paid £{marine.now:000}, and cargo owners £{shore.now:000}."
      - "Charges on cargo furnished {share(shore.now, total.now)} per cent of tariff income."
      - "Takings from {wet.lower} {wet.change?improved|dropped} to £{wet.now:000}."
      - "The port earned £{dry.now - dry.last:000} {dry.change?more|less} from {dry.lower} than it had the year before."
      - "Tariff income was {growth(total.now, total.last)} per cent {total.change?up|down} on the £{total.last / 1000:2} million of {last_year}."

  dredging:
    heading: [Maintenance dredging, Keeping the depths]
    lead: ["The marine licence caps the silt that may be lifted from each area in a year.", "Spoil is measured in the dredger's hopper, and set against the allowance in the marine licence."]
    stub: Cubic metres
    exact: true
    rows:
      items: {each: channels, count: [2, 7]}
      total: {label: "**Whole harbour**", is: sum(items)}
    columns:
      allowed: {head: Allowance, draw: "100 * round(size * weight * between(0.7, 1.4) / 100)"}
      lifted: {head: Dredged, draw: "allowed * between(0.5, 0.96)"}
      spare: {head: Allowance unused, is: allowed - lifted}
      used: {head: Per cent used, is: "share(lifted, allowed)"}
    layouts: [[allowed, lifted, spare], [allowed, lifted, used], [allowed, lifted, spare, used]]
    picks: {siltiest: "max(items, lifted)", tightest: "max(items, used)", some: any(items)}
    comments:
      - ["The dredger lifted {total.lifted} cubic metres of silt.", "Roughly {total.lifted:-3} cubic metres went to the spoil ground."]
      - "The licence would have permitted another {total.allowed - total.lifted} cubic metres."
      - "Work in the {siltiest.lower} produced {share(siltiest.lifted, total.lifted)} per cent of the spoil."
      - "The margin was proportionally narrowest in the {tightest.lower}, where {tightest.lifted} cubic metres were taken out of a permitted {tightest.allowed}."
      - text: "The regulator allows {some.allowed} cubic metres a year from the {some.lower}."
        when: tightest.allowed != some.allowed
      - "Away from the {siltiest.lower}, the campaign removed {total.lifted - siltiest.lifted} cubic metres."

  pilots:
    heading: [Acts of pilotage, Work of the pilots]
    lead: ["An act is one movement of one ship under a pilot's direction. Masters who hold an exemption need no pilot.", "Movements made under a master's own exemption certificate are not recorded here."]
    stub: Acts
    exact: true
    rows:
      items: {each: moves, count: [2, 5]}
      waived:
        cells: {light: {draw: "size * between(18, 40)"}, dark: {draw: "size * between(8, 17)"}}
        note:
          - "§ After taking off acts for which the fee was waived, {waived.light} by day and {waived.dark} by night. The lines above still contain them."
      total: {label: "**Acts charged for §**", is: sum(items) - waived}
    columns:
      light: {head: By day, draw: "size * weight * between(0.93, 1.07)"}
      dark: {head: By night, draw: "light * between(0.5, 0.7)"}
      clock: {head: Day and night, is: light + dark}
      nightly: {head: Per cent by night, is: "share(dark, clock)"}
    layouts: [[light, dark, clock], [light, dark, clock, nightly]]
    picks: {some: any(items), other: any(items)}
    comments:
      - "Fees were raised on {total.clock} acts."
      - "The night surcharge applied to {total.dark} of the charged acts."
      - "In all, {waived.light + waived.dark} acts were performed free[, mostly for naval and sail training ships|]."
      - "Pilots conducted {some.clock} {some.lower}, {some.light} of them in daylight."
      - "Of the {other.lower}, {other.dark} were made after dark."
      - "Charged or not, daytime acts numbered {total.light + waived.light}."

overviews:
  tonnage:
    heading: ["Tonnage, {part} by {part}", Trade at a glance]
    lead: ["The first line adds up the {number_of_parts} {parts} beneath it.", "Cargo worked in {year} is drawn together here, with the sum at the top."]
    stub: Thousand tonnes
    rows:
      total: {label: "**All {parts}**", is: sum(items)}
      items: {each: parts}
    columns:
      inward: {head: Inward, from: cargo.total.inward}
      outward: {head: Outward, from: cargo.total.outward}
      both: {head: Both ways, is: inward + outward}
      mix: {head: Per cent of throughput, is: "share(both, total.both)"}
    layouts: [[inward, outward, both], [inward, outward, both, mix]]
    picks: {busiest: "max(items, both)", some: any(items)}
    comments:
      - "Between them the {parts} worked {total.both / 1000:1} million tonnes."
      - "{busiest.name} headed the list with {busiest.both / 1000:2} million tonnes."
      - text: "Inward cargo outweighed outward by a factor of {total.inward / total.outward:2}."
        when: total.inward / total.outward > 1.05
      - "{some.name} shipped out {some.outward:000} tonnes and landed {some.inward:000}."
  containers:
    heading: ["Containers, {part} by {part}", The box trade]
    lead: ["Laden and empty containers are counted alike, in twenty-foot equivalent units (TEU).", "Two years of container lifts, full or empty, are given in twenty-foot equivalent units (TEU)."]
    stub: TEU
    exact: true
    rows:
      items: {each: parts}
      total: {label: "**All {parts}**", is: sum(items)}
    columns:
      last: {head: "{last_year}", from: boxes.total.last}
      now: {head: "{year}", from: boxes.total.now, last_year: last}
      change: {head: Gain or loss, is: now - last, plus: true}
      growth: {head: "Gain or loss, per cent", is: "growth(now, last)", plus: true}
    layouts: [[last, now, change], [last, now, change, growth]]
    picks: {busiest: "max(items, now)", some: any(items)}
    comments:
      - "The box trade stood at {total.now / 1000000:2} million TEU in {year}."
      - "Lifts ended the year {growth(total.now, total.last)} per cent {total.change?up|down}."
      - "{busiest.name} took {share(busiest.now, total.now)} per cent of the containers."
      - "{some.name} moved from {some.last} TEU to {some.now}."
  takings:
    heading: ["Tariff income, {part} by {part}", Takings from ships and cargo]
    lead: ["Each {part} keeps what it charges to ships apart from what it charges to cargo.", "The tariff raised these sums in {year}."]
    stub: "£ thousand"
    rows:
      items: {each: parts}
      total: {label: "**All {parts}**", is: sum(items)}
    columns:
      ships: {head: Charged to ships, from: dues.marine.now}
      goods: {head: Charged to cargo, from: dues.shore.now}
      both: {head: Tariff income, is: ships + goods}
      marine_part: {head: Per cent from ships, is: "share(ships, both)"}
    layouts: [[ships, goods, both], [ships, goods, both, marine_part]]
    picks: {richest: "max(items, both)", some: any(items)}
    comments:
      - "Dues and charges brought the {parts} £{total.both / 1000:1} million."
      - "Cargo bore £{total.goods / 1000:1} million of the charges, and ships £{total.ships / 1000:1} million."
      - "{richest.name} collected most, with {share(richest.both, total.both)} per cent of the takings."
      - "{some.name} billed shipowners £{some.ships:000}."
