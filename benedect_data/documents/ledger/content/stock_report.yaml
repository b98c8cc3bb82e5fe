negatives: ["({})", "-{}"]
local: [manager]
given:
  size: between(0.8, 2.8)
words:
  firm: ["{name} Distribution", "{name} Trade Supplies", "{name} Wholesale", "{name} & {name}"]
  trade: [plumbing and heating supplies, heating and bathroom products, goods for the plumbing trade]
  manager: ["{person}"]
  products:
    - {label: Boilers, weight: 9, line: Combination boiler, price: 740}
    - {label: Radiators, weight: 6, line: Double panel radiator, price: 62}
    - {label: Pipe and fittings, weight: 7, line: Copper tube, price: 17}
    - {label: Sanitaryware, weight: 5, line: Pedestal basin, price: 48}
    - {label: Taps and showers, weight: 4.5, line: Thermostatic shower, price: 115}
    - {label: Pumps and valves, weight: 4, line: Circulating pump, price: 88}
    - {label: Cylinders and tanks, weight: 3.5, line: Unvented cylinder, price: 430}
    - {label: Heating controls, weight: 3, line: Room thermostat, price: 34}
  zones:
    - {label: High bay, weight: 9}
    - {label: Wide aisles, weight: 6}
    - {label: Narrow aisles, weight: 7}
    - {label: Bulk store, weight: 4}
    - {label: Mezzanine store, weight: 2.5}
    - {label: Covered yard, weight: 3}
    - {label: Annexe, weight: 2}
  vendors: ["{name} Manufacturing", "{name} Industries", "{name} Products", "{name} Brothers", "{name} Trading", "{name} Components"]
  customers:
    - {label: Independent merchants, weight: 9}
    - {label: Installers, weight: 8}
    - {label: National chains, weight: 6}
    - {label: Housebuilders, weight: 4}
    - {label: Online retailers, weight: 4}
    - {label: Maintenance contractors, weight: 3}
    - {label: Housing associations, weight: 2}
  reasons:
    - {label: Ordered in error, weight: 8, reusable: 0.74}
    - {label: No longer needed, weight: 6, reusable: 0.76}
    - {label: Wrong item sent, weight: 4, reusable: 0.78}
    - {label: Delivered too late, weight: 3, reusable: 0.72}
    - {label: Packaging damaged, weight: 4, reusable: 0.45}
    - {label: Reported faulty, weight: 5, reusable: 0.2}
  rounds: ["{town}", "{town}", "{town} and district", "{town} North", "{town} South"]
  causes:
    - {label: Handling damage, weight: 8}
    - {label: Damage in transit, weight: 6}
    - {label: Water damage, weight: 3}
    - {label: Theft from vehicles, weight: 2.5}
    - {label: Corrosion, weight: 2}
    - {label: Product recalls, weight: 2}
    - {label: Missing parts, weight: 3}

whole:
  name: "{firm}"
  title: ["{firm}: stock report for {year}", "{firm}: annual review of stock and service, {year}", "{firm}: the depots in {year}"]
  opening:
    - "{firm} distributes {trade} from {number_of_units} depots. This report covers the year to the end of December {year}, first for the company and then for each {part}. Sums of money are rounded, so totals may not agree exactly with their parts."
    - "This is the supply chain director's report for {year}. Each of the company's {number_of_units} depots buys and holds its own stock, which is valued at cost. Amounts have been rounded independently of each other."
    - "The audit committee asked for an account of the stock held at the {number_of_units} depots in {year}, and of the service that it gave to customers. No goods passed between depots. Rounded amounts may not add exactly."
group:
  noun: [region, regions]
  name: [Northern region, Southern region, Central region, Western region, Eastern region, North West region, North East region, South West region, South East region, Midland region]
  introduction:
    - "The region has {number_of_parts} depots, and is run by {manager}."
    - "{Number_of_parts} depot managers report to {manager}, the regional director."
    - "{manager} oversees the region's {number_of_parts} depots from an office at {town}."
unit:
  noun: [depot, depots]
  name: ["{town} depot", "{town} depot", "{town} Road depot", "{town} Park depot"]
  title: ["{unit}: stock report for {year}", "{unit}: year-end return, {year}", "{firm}, {unit}: review of {year}"]
  opening:
    - "The depot holds {trade} for {firm}. This report is for the year to the end of December {year}, and its rates and sums of money are rounded."
    - "Prepared for head office by {manager}, depot manager, for the calendar year {year}. Rounded amounts may not add exactly to their totals."
    - "These extracts are from the depot's return for {year}. Stock is valued at cost, and amounts are rounded."
  introduction:
    - "The depot is managed by {manager}[, who came from the transport office|, who began there as a picker|]."
    - "{manager} [took charge of the depot in {month}|has run the depot since it opened]. [A night shift loads the vehicles for the morning.|The site is leased.|The company owns the freehold.]"
    - "The depot [changed to handheld scanners|had its roof repaired|opened a trade counter|replaced its forklift trucks] in {month}. Its return was signed by {manager}."
    - "The site stands [beside the bypass|on an industrial estate|next to the old goods yard|close to the docks], and delivers as far as {town}."
    - "Internal audit visited in {month}, and [found the records in good order|asked for tighter control of the loading bay|had no recommendations to make]."

sections:
  movements:
    heading: [Stock movements, Movement in stock, Stock by product group]
    lead:
      - "Stock is shown at cost, before provisions. Issues cover all goods that left stock, net of returns."
      - "The table reconciles opening and closing stock, at cost. Issues are net of returns, and include losses."
      - "The depot carries {#items} product groups, which moved as follows at cost. Every movement other than a purchase is counted in net issues."
    stub: "£000"
    rows:
      items: {each: products, count: [2, 8]}
      total: {label: ["**Total**", "**All stock**"], is: sum(items)}
    columns:
      opening: {head: Opening stock, draw: "weight * between(0.65, 1.4)", adds_to: "size * between(5000, 6500)"}
      bought: {head: Purchases, draw: "opening * between(3.4, 6.2)"}
      issued: {head: [Net issues, "Less: net issues"], draw: "bought + opening * between(-0.2, 0.15)"}
      closing: {head: Closing stock, is: forward(opening + bought - issued), last_year: opening}
      growth: {head: "Change in stock (%)", is: "growth(closing, opening)"}
      turn: {head: Net issues over closing stock (times), is: issued / closing, decimals: 2}
    layouts: [[opening, bought, issued, closing], [opening, bought, issued, closing, turn], [opening, bought, issued, closing, growth]]
    picks: {largest: "max(items, closing)", risen: "max(items, growth)", some: any(items)}
    comments:
      - ["The depot ended the year with stock of £{total.closing / 1000:2} million at cost.", "Stock at cost [stood at|was] £{total.closing:000} at the year end."]
      - "Stock {total.closing - total.opening?rose|fell} by £{total.closing - total.opening:000} over the year, or {growth(total.closing, total.opening)}%."
      - "Goods that cost £{total.issued / 1000:1} million [left stock|were issued] during the year, net of returns."
      - "The largest holding at the year end was of {largest.lower}, at £{largest.closing / 1000:2} million or {share(largest.closing, total.closing)}% of the total."
      - text: "In proportion, the steepest rise was in {risen.lower}, from £{risen.opening:000} to £{risen.closing:000}."
        when: risen.growth > 3
      - "The buyers spent £{some.bought / 1000:2} million on {some.lower}."
      - "Closing stock was above opening stock in {count(items, closing > opening)} of the product groups."

  ageing:
    heading: [Age of stock, Ageing, Stock by age]
    lead: ["Closing stock at cost is analysed by the time since it was received.", "The table divides the closing stock, at cost, by how long it had been in the depot.", "At the year end the stock, at cost, was aged as follows."]
    stub: "£000"
    rows:
      items: {like: movements.items, cells: {held: {is: movements.items.closing}}}
      total: {label: "**Total**", is: sum(items)}
    columns:
      fresh: {head: Under three months, draw: movements.items.closing - slow - old}
      slow: {head: Three to twelve months, draw: "movements.items.closing * between(0.16, 0.3)"}
      old: {head: Over twelve months, draw: "movements.items.closing * between(0.07, 0.16)"}
      held: {head: Closing stock, is: fresh + slow + old}
      aged: {head: "Share over twelve months (%)", is: "share(old, held)"}
    layouts: [[fresh, slow, old, held], [fresh, slow, old, held, aged]]
    picks: {oldest: "max(items, old)", some: any(items)}
    comments:
      - "Goods that cost [£{total.old:000}|£{total.old / 1000:2} million] had been [on the shelves|in the depot] for over twelve months."
      - "Stock under three months old came to £{total.fresh / 1000:2} million, which is {share(total.fresh, total.held)}% of the whole."
      - "The largest amount over twelve months old was in {oldest.lower}, at £{oldest.old:000} out of a holding of £{oldest.held:000}."
      - "Of the stock of {some.lower}, £{some.slow + some.old:000} was three months old or more."
      - "Stock of three to twelve months, which the buyers review each quarter, came to £{total.slow / 1000:2} million."
      - "The share over twelve months old was above that of the whole depot in {count(items, aged > total.aged)} of the groups."

  provision:
    heading: [Provision for slow-moving stock, Stock provision, Provision against stock]
    lead: ["The provision is assessed line by line, and is summarised here by the age of the closing stock. The overall rate is weighted by cost.", "Closing stock is written down according to its age and prospects. Each rate is the provision as a percentage of cost."]
    stub: Age
    rows:
      young: {label: Under three months, cells: {cost: {is: ageing.total.fresh}, rate: {draw: "between(2.2, 4.5)"}}}
      middle: {label: Three to twelve months, cells: {cost: {is: ageing.total.slow}, rate: {draw: "between(11, 22)"}}}
      stale: {label: Over twelve months, cells: {cost: {is: ageing.total.old}, rate: {draw: "between(42, 68)"}}}
      total:
        label: "**All stock**"
        is: young + middle + stale
        cells: {rate: {is: "share(provided, cost)"}}
    columns:
      cost: {head: "Cost (£000)"}
      rate: {head: "Rate (%)", decimals: 2, adds: false}
      provided: {head: "Provision (£000)", is: cost * rate / 100}
      net: {head: "Net value (£000)", is: cost - provided}
    layouts: [[cost, rate, provided], [cost, rate, provided, net]]
    comments:
      - "The provision [stood at|came to] £{total.provided:000} at the year end."
      - "After the provision, stock is carried at £{(total.cost - total.provided) / 1000:2} million."
      - "Goods over twelve months old make up {share(stale.cost, total.cost)}% of the cost, but {share(stale.provided, total.provided)}% of the provision."
      - "Stock between three and twelve months old is written down by £{middle.provided:000}, from a cost of £{middle.cost:000}."
      - "Only £{young.provided:000} is set against the newest stock[, mostly for superseded models|]."
      - "The rate on the oldest stock is {stale.rate - middle.rate} percentage points above that on stock of three to twelve months."

  valuation:
    heading: [Valuation of leading lines, Test of valuation, Leading lines at unit cost]
    lead: ["One leading line in each product group was valued at its unit cost at the year end.", "The auditors chose one line from each product group, and priced the quantity on hand at its unit cost."]
    stub: Product group
    rows:
      items: {like: movements.items}
      total: {label: "**Total, and mean cost per unit**", is: sum(items), cells: {cost: {is: "mean(items, cost, units)", exact: false}}}
    columns:
      line: {head: Line, text: [Other]}
      units: {head: Units on hand, draw: "movements.items.closing * between(70, 150) / price", exact: true}
      cost: {head: "Unit cost (£)", draw: "price * between(0.85, 1.2)", decimals: 2, exact: true, adds: false}
      value: {head: "Value (£)", is: units * cost}
      share: {head: "Share of value (%)", is: "share(value, total.value)"}
    layouts: [[line, units, cost, value], [line, units, cost, value, share]]
    picks: {largest: "max(items, value)", dearest: "max(items, cost)", most: "max(items, units)"}
    comments:
      - "Together the chosen lines [were worth|are valued at] £{total.value:-3}, to the nearest thousand."
      - "The line chosen from {largest.lower} had the highest value, £{largest.value}."
      - "The costliest line was the one from {dearest.lower}, with {dearest.units} units held at £{dearest.cost} each."
      - "Weighted by the quantities on hand, the mean cost of a unit was £{mean(items, cost, units):2}."
      - "The line in {most.lower} was the most numerous, with {share(most.units, total.units)}% of the units and {share(most.value, total.value)}% of the value."
      - "The valuation covered {total.units} units in all."

  stocktake:
    heading: [Stocktake, The count against the book, Physical count]
    lead: ["These areas were counted over a weekend in [May|June|September]. The difference is the count less the book.", "The [spring|summer|autumn] count covered {#items} areas of the depot. A negative difference means that less was found than the book showed."]
    stub: "At cost, £"
    exact: true
    rows:
      items: {each: zones, count: [2, 7]}
      total: {label: "**Total**", is: sum(items)}
    columns:
      book: {head: Book value, draw: "size * weight * between(55000, 105000)"}
      counted: {head: Counted, draw: "book * between(0.975, 1.012)"}
      gap: {head: Difference, is: counted - book, plus: true}
      rate: {head: "Difference as % of book", is: "share(gap, book)", decimals: 2, plus: true}
    layouts: [[book, counted, gap], [book, counted, gap], [book, counted, gap, rate]]
    picks: {worst: "min(items, gap)", largest: "max(items, book)"}
    comments:
      - "The counters found goods worth £{total.counted / 1000000:2} million."
      - "Overall, the count was £{total.gap} {total.gap?above|below} the book value of £{total.book}."
      - text: "The largest shortage, £{worst.gap}, was in the {worst.lower}[, where a recount confirmed it|]."
        when: worst.gap < 0
      - "The book put £{largest.book} in the {largest.lower}, or {share(largest.book, total.book)}% of the value to be checked."
      - "The count fell short of the book in {count(items, counted < book)} of the areas."
      - "Leaving out the {largest.lower}, the count came to £{total.counted - largest.counted}."

  suppliers:
    heading: [Purchases by supplier, Suppliers, Purchasing]
    lead: ["The depot's purchases [were divided between suppliers as follows|came mainly from the suppliers below].", "The table names the depot's {#items} main suppliers, and what was bought from each."]
    stub: "£000"
    rows:
      items: {each: vendors, count: [2, 9]}
      minor:
        cells: {now: {draw: "movements.total.bought * between(0.04, 0.09)"}, last: {draw: "minor.now * between(0.8, 1.2)"}}
        note:
          - "(a) The total includes £{minor.now:000} ({last_year}: £{minor.last:000}) bought from small suppliers that are not listed."
          - "(a) The total includes £{minor.now:000} bought from small suppliers that are not listed."
      total: {label: "**Total purchases (a)**", is: sum(items) + minor, cells: {now: {is: [sum(items) + minor, movements.total.bought]}}}
    columns:
      origin: {head: Based, text: [Home, Overseas]}
      now: {head: "{year}", draw: "between(1, 5)", adds_to: movements.total.bought - minor.now, last_year: last}
      last: {head: "{last_year}", draw: "now * between(0.78, 1.14)"}
      change: {head: Change, is: now - last}
      growth: {head: "Change (%)", is: "growth(now, last)"}
      share: {head: "Share of {year} total (%)", is: "share(now, total.now)"}
    layouts: [[now, last, change], [origin, now, last, change, growth], [origin, now, last, growth], [origin, now, share]]
    picks: {largest: "max(items, now)", gainer: "max(items, change)", some: any(items)}
    comments:
      - ["Purchases came to £{total.now / 1000:1} million.", "The depot bought goods for £{total.now / 1000:1} million in {year}."]
      - "The depot spent {growth(total.now, total.last)}% {total.change?more|less} than the £{total.last / 1000:1} million of {last_year}."
      - "{largest.name} was the largest supplier, with £{largest.now / 1000:2} million or {share(largest.now, total.now)}% of all purchases."
      - "Of the named suppliers, those based overseas accounted for £{sum(items, now, origin == 'Overseas'):000} in {year}."
      - "Of the named suppliers based at home, {some.name} was the {rank(some, now, origin == 'Home'):th} largest in {year}."
      - text: "{gainer.name} gained the most business, going from £{gainer.last:000} to £{gainer.now:000}."
        when: gainer.change > 0
      - "Leaving out the small suppliers in note (a), purchases were £{total.now - minor.now:000}."
      - "{some.name} ranked {rank(some, now):th} by value in {year}, with £{some.now:000}."

  orders:
    heading: [Orders filled, Service to customers, Availability]
    lead: ["Each order line is either filled from stock or put on back order. The fill rate is the share of lines filled from stock.", "The table shows the order lines received in {year}, by type of customer. Any line that cannot be filled from stock goes on back order."]
    stub: Order lines
    exact: true
    rows:
      items: {each: customers, count: [2, 7]}
      total: {label: "**All customers**", is: sum(items)}
    columns:
      ordered: {head: "Received in {year}", draw: "weight * between(0.6, 1.5)", adds_to: "movements.total.issued * between(7, 10)", last_year: last}
      filled: {head: Filled from stock, draw: "ordered * between(0.9, 0.975)"}
      short: {head: Put on back order, is: ordered - filled}
      rate: {head: "Fill rate (%)", is: "share(filled, ordered)"}
      last: {head: "Received in {last_year}", draw: "ordered * between(0.85, 1.1)"}
      growth: {head: "Change in lines received (%)", is: "growth(ordered, last)"}
    layouts: [[ordered, filled, short], [ordered, filled, short, rate], [last, ordered, growth, filled, short, rate]]
    picks: {best: "max(items, rate)", busiest: "max(items, ordered)", worst: "min(items, rate)"}
    comments:
      - ["The depot [took|received] {total.ordered} order lines in the year.", "To the nearest thousand, the depot [took|received] {total.ordered:-3} order lines in the year."]
      - "In all, {total.filled} lines were filled from stock, a fill rate of {share(total.filled, total.ordered)}%."
      - "{busiest.name} ordered the most, with {busiest.ordered} lines or {share(busiest.ordered, total.ordered)}% of the total."
      - "The fill rate was lowest for {worst.lower}, with {worst.short} lines put on back order."
      - "{best.name} were served best, with {share(best.filled, best.ordered)}% of their lines filled from stock."
      - "The fill rate was above the depot's overall rate for {count(items, rate > total.rate)} of the types of customer."
      - "The depot received {total.ordered - total.last} {total.ordered - total.last?more|fewer} lines than in {last_year}."

  backlog:
    heading: [Back orders, Lines on back order]
    lead: ["A line stays on back order until it is supplied or cancelled.", "The back order book moved as follows.", "The table follows the lines that could not be filled at once."]
    stub: Order lines
    exact: true
    rows:
      opening: {label: Outstanding at start of year, cells: {now: {is: closing.last}, last: {draw: "raised.last * between(0.05, 0.09)"}}}
      raised: {label: Put on back order, cells: {now: {is: orders.total.short}, last: {draw: "raised.now * between(0.8, 1.25)"}}}
      supplied: {label: "Less: supplied", draw: "opening + raised * between(0.91, 0.95) - cancelled"}
      cancelled: {label: "Less: cancelled", draw: "raised * between(0.08, 0.17)"}
      closing: {label: "**Outstanding at end of year**", is: forward(opening + raised - supplied - cancelled)}
    columns:
      now: {head: "{year}", last_year: last}
      last: {head: "{last_year}"}
      change: {head: Change, is: now - last}
    comments:
      - "At the year end, {closing.now} lines were still [outstanding|waiting for stock]."
      - "The number of lines put on back order {raised.change?rose|fell} by {growth(raised.now, raised.last)}%, to {raised.now}."
      - "Customers cancelled {cancelled.now} lines [rather than wait|before the goods arrived], against {cancelled.last} in {last_year}."
      - "The depot cleared {supplied.now} lines by supplying the goods."
      - "Of the lines that left the book in {year}, {share(supplied.now, supplied.now + cancelled.now)}% were supplied."
      - "The book was {closing.now - opening.now} lines {closing.now - opening.now?longer|shorter} at the end of {year} than at its start."

  returns:
    heading: [Returns, Customer returns, Goods returned]
    lead: ["Every item that came back was inspected, and then restocked, sent to its supplier or scrapped.", "Items returned in {year} are shown by the reason given and by what became of them."]
    stub: Reason given
    exact: true
    rows:
      items: {each: reasons, count: [2, 6]}
      total: {label: "**All returns**", is: sum(items)}
    columns:
      restocked: {head: Restocked, draw: "size * weight * reusable * between(350, 650)"}
      sent: {head: Sent to supplier, draw: "restocked * (1 - reusable) / reusable * between(0.5, 0.9)"}
      scrapped: {head: Scrapped, draw: "sent * between(0.3, 0.6)"}
      returned: {head: Items returned, is: restocked + sent + scrapped}
      saved: {head: "Restocked (%)", is: "share(restocked, returned)"}
    layouts: [[restocked, sent, scrapped, returned], [restocked, sent, scrapped, returned, saved]]
    picks: {commonest: "max(items, returned)", some: any(items)}
    comments:
      - "Customers [sent back|returned] [{total.returned} items during the year|{total.returned:-2} items, to the nearest hundred]."
      - "The depot put {total.restocked} items back on the shelves, or {share(total.restocked, total.returned)}% of those returned."
      - "The commonest reason was “{commonest.lower}”, given for {commonest.returned} items."
      - "Suppliers took back {total.sent} items, and {total.scrapped} had to be scrapped."
      - "Of the items marked “{some.lower}”, {some.sent + some.scrapped} could not be restocked."
      - "Items were scrapped at a rate of {1000 * total.scrapped / total.returned:0} in every thousand returned."

  losses:
    heading: [Stock written off, Damage and other losses, Write-offs]
    lead: ["Losses with a known cause were written off at cost. Counting differences and customer returns are not included.", "The table gives the cost of goods written off after reported incidents, apart from returns and counting differences."]
    stub: "£"
    exact: true
    rows:
      items: {each: causes, count: [2, 7]}
      recovered:
        cells: {now: {draw: "sum(items) * between(0.1, 0.3)"}, last: {draw: "sum(items) * between(0.1, 0.3)"}}
        note: ["(a) The net loss is after deducting £{recovered.now} ({last_year}: £{recovered.last}) recovered from insurers. The lines above it are before recoveries."]
      total: {label: "**Net loss (a)**", is: sum(items) - recovered}
    columns:
      now: {head: "{year}", draw: "size * weight * between(1500, 3600)", last_year: last}
      last: {head: "{last_year}", draw: "now * between(0.65, 1.4)"}
      change: {head: Change, is: now - last}
      growth: {head: "Change (%)", is: "growth(now, last)"}
    layouts: [[now, last, change], [now, last, growth], [now, last, change, growth]]
    picks: {largest: "max(items, now)", improved: "min(items, change)"}
    comments:
      - "The net loss {total.change?rose|fell} to £{total.now}, {growth(total.now, total.last)}% {total.change?more|less} than in {last_year}."
      - "Before recoveries, write-offs [came to|cost] £{total.now + recovered.now}."
      - "The largest loss, £{largest.now}, [came from|was put down to] {largest.lower}."
      - text: "The greatest saving was on {improved.lower}, down by £{improved.last - improved.now} or {growth(improved.now, improved.last)}%."
        when: improved.growth < -2
      - "Insurers met {share(recovered.now, total.now + recovered.now)}% of the cost of the write-offs in {year}."
      - "Losses were higher than in {last_year} for {count(items, now > last)} of the causes."

  space:
    heading: [Warehouse space, Use of space, Pallet positions]
    lead: ["Pallet positions in the main storage areas were surveyed on the last working day of the year.", "The table shows how full the main storage areas were at the year end."]
    stub: Pallet positions
    exact: true
    rows:
      items: {like: stocktake.items}
      total: {label: "**Total**", is: sum(items)}
    columns:
      capacity: {head: Capacity, draw: "size * weight * between(220, 380)"}
      used: {head: Occupied, draw: "capacity * between(0.64, 0.9)"}
      free: {head: Empty, is: capacity - used}
      rate: {head: "Occupied (%)", is: "share(used, capacity)"}
    layouts: [[capacity, used, free], [capacity, used, free, rate]]
    picks: {fullest: "max(items, rate)", roomiest: "max(items, free)"}
    comments:
      - "The main storage areas have room for {total.capacity} pallets."
      - "At the year end the main storage areas held {total.used} pallets, and were {share(total.used, total.capacity)}% full."
      - "Space was tightest in the {fullest.lower}, with {fullest.used} of {fullest.capacity} positions taken."
      - "The most spare room was in the {roomiest.lower}, where {roomiest.free} positions stood empty."
      - "There was room for a further {total.free} pallets[ ahead of the January deliveries|]."
      - "Occupancy was above the overall rate in {count(items, rate > total.rate)} of the areas."

  transport:
    heading: [Deliveries, Cost of delivery, Transport]
    lead: ["The table covers the depot's regular rounds. The overall cost per drop is weighted by the number of drops.", "The depot runs {#items} regular rounds, whose drops and costs in {year} were as follows."]
    stub: Round
    rows:
      items: {each: rounds, count: [2, 9]}
      total: {label: "**All rounds**", is: sum(items), cells: {each_drop: {is: "mean(items, each_drop, drops)"}}}
    columns:
      operator: {head: Run by, text: [Own fleet, Haulier]}
      drops: {head: Drops, draw: "between(2400, 8200)", exact: true}
      each_drop: {head: "Cost per drop (£)", draw: "between(17, 38)", decimals: 2, adds: false}
      cost: {head: "Cost (£000)", is: drops * each_drop / 1000, decimals: 1}
      share: {head: "Share of cost (%)", is: "share(cost, total.cost)"}
    layouts: [[drops, each_drop, cost], [operator, drops, each_drop, cost], [operator, drops, each_drop, cost, share]]
    picks: {dearest: "max(items, each_drop)", busiest: "max(items, drops)", some: any(items)}
    comments:
      - "Drivers made {total.drops} drops on the regular rounds, at a cost of £{total.cost:000}."
      - "Taking all the rounds together, a drop cost £{mean(items, each_drop, drops):2} on average."
      - "The {dearest.name} round had the highest cost per drop, at £{dearest.each_drop}."
      - "Hauliers made {sum(items, drops, operator == 'Haulier')} of the drops, and charged £{sum(items, cost, operator == 'Haulier'):000}."
      - "The busiest round was {busiest.name}, with {busiest.drops} drops."
      - "The {some.name} round cost £{some.cost:000}, which puts it {rank(some, cost):th} by total cost."
      - "The cost per drop was above the overall figure on {count(items, each_drop > total.each_drop)} of the rounds."

overviews:
  stock_by_part:
    heading: ["Stock by {part}", Stock held]
    lead: ["Stock at cost, before provisions, is shown for each {part}.", "The {number_of_parts} {parts} held the following stock, at cost."]
    stub: "£000"
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      opening: {head: Opening stock, from: movements.total.opening}
      closing: {head: Closing stock, from: movements.total.closing, last_year: opening}
      change: {head: Change, is: closing - opening}
      growth: {head: "Change (%)", is: "growth(closing, opening)"}
      share: {head: "Share of closing stock (%)", is: "share(closing, total.closing)"}
      rank: {head: Rank by closing stock, is: "rank(items, closing)"}
    layouts: [[opening, closing, change], [opening, closing, change, growth], [closing, share, rank]]
    picks: {largest: "max(items, closing)", some: any(items)}
    comments:
      - "Together the {parts} held stock of £{total.closing / 1000:1} million at the year end."
      - "The {largest.name} held the most, with £{largest.closing / 1000:1} million or {share(largest.closing, total.closing)}% of the total."
      - "The combined holding {total.change?rose|fell} by £{total.closing - total.opening:000} over the year."
      - "Stock rose in {count(items, closing > opening)} of the {parts}."
      - "The {some.name} came {rank(some, closing):th} by closing stock, with £{some.closing:000}."
  service_by_part:
    heading: ["Service by {part}", Order lines filled]
    lead: ["The fill rate is the share of the order lines received that were filled from stock.", "The table compares how far each {part} met its orders from stock in {year}."]
    stub: Order lines
    exact: true
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      ordered: {head: Received, from: orders.total.ordered}
      filled: {head: Filled from stock, from: orders.total.filled}
      short: {head: Put on back order, is: ordered - filled}
      rate: {head: "Fill rate (%)", is: "share(filled, ordered)"}
    layouts: [[ordered, filled, short], [ordered, filled, short, rate]]
    picks: {best: "max(items, rate)", most: "max(items, short)"}
    comments:
      - "Customers placed {total.ordered} order lines, and {share(total.filled, total.ordered)}% were filled from stock."
      - "The {best.name} had the best fill rate, at {share(best.filled, best.ordered)}%."
      - "The {most.name} had the most back orders, {most.short} lines out of {total.short}."
      - "The fill rate was above the overall one in {count(items, rate > total.rate)} of the {parts}."
  provision_by_part:
    heading: ["Provisions by {part}", Stock after provisions]
    lead: ["The provision against closing stock is shown for each {part}.", "The table takes each {part} from the cost of its closing stock to the net value."]
    stub: "£000"
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      cost: {head: Cost, from: provision.total.cost}
      provided: {head: Provision, from: provision.total.provided}
      net: {head: Net value, is: cost - provided}
      rate: {head: "Provision as % of cost", is: "share(provided, cost)", decimals: 2}
    layouts: [[cost, provided, net], [cost, provided, net, rate]]
    picks: {heaviest: "max(items, rate)", some: any(items)}
    comments:
      - "Provisions total £{total.provided / 1000:2} million, or {share(total.provided, total.cost)}% of cost."
      - "After provisions, the stock is carried at £{total.net / 1000:1} million."
      - "In proportion to cost, the heaviest provision is that of the {heaviest.name}, at £{heaviest.provided:000}."
      - "The {some.name} ranks {rank(some, net):th} by net value."
