negatives: ["({})", "-{}"]
local: [manager]
given:
  size: between(1.2, 4)
words:
  firm: ["{name} Power", "{name} Electricity", "{name} Energy", "{name} Light and Power"]
  manager: ["{person}"]
  # Tonnes of fuel for each GWh, and tonnes of carbon dioxide for each tonne of fuel.
  fuels:
    - {label: Liquefied natural gas, weight: 9, appetite: 148, carbon: 2.72}
    - {label: Coal, weight: 6, appetite: 390, carbon: 2.33}
    - {label: Heavy fuel oil, weight: 4, appetite: 218, carbon: 3.18}
    - {label: Diesel, weight: 2, appetite: 228, carbon: 3.16}
  renewables:
    - {label: Onshore wind, weight: 7}
    - {label: Offshore wind, weight: 8}
    - {label: Hydro, weight: 5}
    - {label: Solar, weight: 2.5}
    - {label: Tidal power, weight: 1.2}
  classes:
    - {label: "[Households|Domestic customers]", weight: 38, tariff: 19}
    - {label: "[Shops and offices|Commercial customers]", weight: 25, tariff: 17}
    - {label: "[Factories|Industrial customers]", weight: 26, tariff: 13}
    - {label: Public bodies, weight: 9, tariff: 15.5}
    - {label: Farms, weight: 5, tariff: 17.8}
  sellers: ["{name} Trading", "{name} Generation", "{town} Wind Farm", "{name} Renewables", "{town} Power Station"]
  districts: ["{town}", "{town}", "{town} Rural", "{town} and district"]
  faults:
    - {label: Wind and lightning, weight: 8, length: 150, origin: External}
    - {label: Cable faults, weight: 7, length: 105, origin: Network}
    - {label: Switchgear failures, weight: 4, length: 65, origin: Network}
    - {label: Falling trees, weight: 4, length: 125, origin: External}
    - {label: Transformer faults, weight: 3, length: 90, origin: Network}
    - {label: Excavation damage, weight: 2.5, length: 80, origin: External}
    - {label: Birds and animals, weight: 2, length: 48, origin: External}
  voltages:
    - {label: Low voltage, weight: 2300, buried: 0.72}
    - {label: High voltage, weight: 1900, buried: 0.42}
    - {label: Extra high voltage, weight: 420, buried: 0.25}
    - {label: Transmission voltage, weight: 330, buried: 0.2}
  sites: ["{town}", "{town} Road", "{town} Cross", "{town} Central"]
  programmes:
    - {label: Cable replacement, weight: 8}
    - {label: Overhead line renewal, weight: 7}
    - {label: Substation upgrades, weight: 6}
    - {label: Smart meters, weight: 4}
    - {label: Network reinforcement, weight: 5}
    - {label: Control systems, weight: 2.5}
    - {label: Flood defences, weight: 1.5}

whole:
  name: "{firm}"
  title: ["{firm}: annual energy report {year}", "{firm}: generation, supply and networks in {year}", "{firm}: report to the regulator for {year}"]
  opening:
    - "{firm} generates, distributes and sells electricity in {number_of_units} network areas. This report covers the calendar year {year}, first for the company and then for each {part}. Figures are rounded, so totals may not agree exactly with their parts."
    - "This is the company's energy report for the year to December {year}. Its {number_of_units} areas each keep their own energy account, and trade only with outside parties. Quantities and amounts have been rounded independently."
    - "Under its licence, {firm} reports each year on the electricity that it makes and supplies. This report is for {year} and covers {number_of_units} network areas. Rounded figures may not add exactly."
group:
  noun: [region, regions]
  name: [Northern region, Southern region, Central region, Western region, Eastern region, Coastal region, Highland region, Lowland region, Estuary region, Border region]
  introduction:
    - "The region's {number_of_parts} areas are run from a control room at {town}."
    - "{manager} directs the region, which has {number_of_parts} network areas."
    - "{Number_of_parts} area managers report to {manager}, the regional director."
unit:
  noun: [area, areas]
  name: ["{town} area", "{town} area", "{name} Valley area", "{name} Coast area"]
  title: ["{unit}: energy report for {year}", "{firm}, {unit}: review of {year}", "{unit}: electricity in {year}"]
  opening:
    - "{firm} generates and supplies electricity in the {unit}. These figures are for the calendar year {year}, and are rounded."
    - "Prepared by {manager}, area manager, for the year to December {year}. Totals may differ from their parts because of rounding."
    - "These extracts are from the area's return to the regulator for {year}. Rounded figures may not add exactly."
  introduction:
    - "The area stretches from {town} to {town}, and is managed by {manager}."
    - "{manager} [became area manager in {month}|leads the area's engineers]. [Much of the network crosses open moorland.|Most customers live along the coast.|Demand is highest on winter evenings.]"
    - "The area [opened a new control room|brought its tree cutting in house|moved its stores to {town}|tested its plan for restoring supply] in {month}."
    - "The area serves [a port and its hinterland|a string of market towns|a former mining district|a university city and its suburbs]. Its return was signed by {manager}."
    - "The regulator audited the area's meters in {month}, and [found no fault|asked for fuller records]."

sections:
  generation:
    heading: [Generation, Generation by source, Electricity generated]
    lead: ["The area's own stations [generated the following|produced the output below], net of what they used themselves.", "Output is shown by source, with the fossil fuels first and the renewable sources after them."]
    stub: GWh
    rows:
      fossil: {each: fuels, count: [2, 4]}
      green: {each: renewables, count: [2, 5]}
      total: {label: "**Total generated**", is: sum(fossil) + sum(green)}
    columns:
      now: {head: "{year}", draw: "size * weight * between(22, 42)", decimals: 1, last_year: last}
      last: {head: "{last_year}", draw: "now * between(0.8, 1.2)", decimals: 1}
      change: {head: Change, is: now - last, decimals: 1}
      growth: {head: "Change (%)", is: "growth(now, last)"}
      share: {head: "Share of {year} total (%)", is: "share(now, total.now)"}
    layouts: [[now, last, change], [now, last, change, growth], [now, last, growth, share], [now, share]]
    picks: {main: "max(fossil, now)", greenest: "max(green, now)", some: any(green)}
    comments:
      - "The area's stations [generated|sent out] {total.now:0} GWh in {year}."
      - "Output {total.change?rose|fell} by {total.now - total.last} GWh, or {growth(total.now, total.last)}%."
      - "Renewable sources gave {sum(green, now)} GWh, which is {share(sum(green, now), total.now)}% of the total."
      - "The leading fossil fuel was {main.lower}, at {main.now} GWh."
      - "{greenest.name} led the renewable sources, with [{greenest.now:000} MWh|{greenest.now:0} GWh]."
      - "Generation from fossil fuels was {sum(fossil, now)} GWh, against {sum(fossil, last)} GWh in {last_year}."
      - "{some.name} provided {share(some.now, total.now)}% of the year's output."

  balance:
    heading: [Energy balance, Supply and losses]
    lead: ["The table traces electricity from its sources to the area's customers.", "The area's energy account for the two years was as follows.", "Electricity that enters the network is either sold to customers or lost on the way."]
    stub: GWh
    rows:
      made: {label: Total generated, is: generation.total}
      bought: {label: Bought from other producers, cells: {now: {draw: "made * between(0.22, 0.45)"}, last: {draw: "max(0.1 * made, supplied.now * between(0.94, 1.04) - made - exported)"}}}
      exported: {label: Exported, draw: "-made * between(0.05, 0.14)"}
      supplied: {label: "**Entering the network**", is: made + bought + exported}
      lost: {label: Network losses, draw: "-supplied * between(0.055, 0.09)"}
      sold: {label: "**Sold to customers**", is: supplied + lost}
    columns:
      now: {head: "{year}", decimals: 1, last_year: last}
      last: {head: "{last_year}", decimals: 1}
      change: {head: Change, is: now - last, decimals: 1}
    comments:
      - "In all, {supplied.now:0} GWh entered the network in {year}."
      - "Losses were {share(-lost.now, supplied.now)}% of the electricity entering the network ({last_year}: {share(-lost.last, supplied.last)}%)."
      - "The area's own stations provided {share(made.now, made.now + bought.now)}% of all that it generated or bought, against {share(made.last, made.last + bought.last)}% in {last_year}."
      - "Purchases exceeded exports by {bought.now + exported.now} GWh."
      - "The area bought {bought.now:0} GWh from other producers, against {bought.last:0} GWh the year before."
      - "The network lost {lost.now:000} MWh[, mostly as heat in lines and transformers|]."
      - "Exports {exported.last - exported.now?rose|fell} to {exported.now} GWh."
      - "Sales to customers {sold.change?rose|fell} from {sold.last:0} GWh to {sold.now:0} GWh."

  purchases:
    heading: [Electricity bought, Purchases of power]
    lead: ["Electricity bought from other producers in {year} came under {#items} contracts. The overall price is weighted by volume.", "The table lists all that the area bought from other producers in {year}, and the mean price that it paid to each."]
    stub: Seller
    rows:
      items: {each: sellers, count: [2, 7]}
      total:
        label: "**Total, and mean price**"
        is: sum(items)
        cells: {volume: {is: [sum(items), 1000 * balance.bought.now]}, price: {is: "mean(items, price, volume)"}}
    columns:
      terms: {head: Contract, text: [Fixed, Indexed]}
      volume: {head: Volume (MWh), draw: "between(1, 4)", adds_to: 1000 * balance.bought.now}
      price: {head: "Price (£ per MWh)", draw: "between(48, 92)", decimals: 2, adds: false}
      cost: {head: "Cost (£000)", is: volume * price / 1000}
    layouts: [[volume, price, cost], [terms, volume, price, cost]]
    picks: {largest: "max(items, volume)", cheapest: "min(items, price)"}
    comments:
      - "The area paid £{total.cost / 1000:2} million for the electricity that it bought."
      - "Weighted by volume, the mean price was £{mean(items, price, volume):2} per MWh."
      - "{largest.name} supplied the most, with {largest.volume / 1000:1} GWh or {share(largest.volume, total.volume)}% of the total."
      - "The cheapest power came from {cheapest.name}, at £{cheapest.price} per MWh."
      - "Fixed contracts covered {sum(items, volume, terms == 'Fixed')} MWh, and cost £{sum(items, cost, terms == 'Fixed'):000}."
      - "The price was above the overall mean under {count(items, price > total.price, terms == 'Indexed')} of the indexed contracts."
      - "The price was above the weighted mean under {count(items, price > total.price)} of the contracts."

  sales:
    heading: [Sales by class of customer, Electricity sold, Sales]
    lead: ["Electricity sold to customers [was as follows|is shown by class].", "The table gives the electricity sold to each class of customer in the area."]
    stub: GWh
    rows:
      items: {each: classes, count: [5, 5]}
      unmetered:
        cells: {now: {draw: "balance.sold.now * between(0.012, 0.02)"}, last: {draw: "unmetered.now * between(0.95, 1.12)"}}
        note:
          - "(a) The total includes {unmetered.now} GWh ({last_year}: {unmetered.last} GWh) of unmetered supplies, such as street lighting. The classes above are metered sales only."
          - "(a) The total includes {unmetered.now} GWh of unmetered supplies, such as street lighting. The classes above are metered sales only."
      total:
        label: "**Sold to customers (a)**"
        is: sum(items) + unmetered
        cells: {now: {is: [sum(items) + unmetered, balance.sold.now]}, last: {is: [sum(items) + unmetered, balance.sold.last]}}
    columns:
      now: {head: "{year}", draw: "weight * between(0.75, 1.3)", adds_to: balance.sold.now - unmetered.now, decimals: 1, last_year: last}
      last: {head: "{last_year}", draw: "now * between(0.93, 1.07)", adds_to: balance.sold.last - unmetered.last, decimals: 1}
      change: {head: Change, is: now - last, decimals: 1}
      growth: {head: "Change (%)", is: "growth(now, last)"}
      share: {head: "Share of {year} total (%)", is: "share(now, total.now)"}
    layouts: [[now, last, change], [now, last, change, growth], [now, last, growth, share], [now, share]]
    picks: {largest: "max(items, now)", some: any(items)}
    comments:
      - "Customers [took|bought] {total.now:0} GWh in {year}."
      - "Sales were {total.now - total.last} GWh {total.change?higher|lower} than in {last_year}, a change of {growth(total.now, total.last)}%."
      - "Metered sales alone came to {total.now - unmetered.now} GWh."
      - "{largest.name} were the largest class, taking {largest.now:0} GWh or {share(largest.now, total.now)}% of the total."
      - "Sales to {some.lower} were {some.now:000} MWh."
      - "Consumption rose in {count(items, now > last)} of the metered classes."

  prices:
    heading: [Prices and revenue, Revenue from metered sales, Mean prices]
    lead: ["Revenue from metered sales in {year} was as follows, before tax. The overall price is weighted by the energy sold.", "The table gives the mean price that each class paid in {year}. Unmetered supplies are left out."]
    stub: Class
    given: {level: "between(0.85, 1.35)"}
    rows:
      items: {like: sales.items, cells: {volume: {is: sales.items.now}}}
      total: {label: "**All metered sales**", is: sum(items), cells: {price: {is: "mean(items, price, volume)"}}}
    columns:
      volume: {head: Sold (GWh), decimals: 1}
      price: {head: Mean price (pence per kWh), draw: "tariff * level * between(0.93, 1.07)", decimals: 2, adds: false}
      revenue: {head: "Revenue (£000)", is: 10 * volume * price}
      share: {head: "Share of revenue (%)", is: "share(revenue, total.revenue)"}
    layouts: [[volume, price, revenue], [volume, price, revenue, share]]
    picks: {dearest: "max(items, price)", cheapest: "min(items, price)", largest: "max(items, revenue)"}
    comments:
      - "Metered sales [brought in|earned] £{total.revenue / 1000:1} million."
      - "Weighted by the energy sold, the mean price was {mean(items, price, volume):2} pence per kWh."
      - "{dearest.name} paid the highest price, {dearest.price} pence per kWh, which is {dearest.price - total.price} pence above the overall mean."
      - "The lowest price, {cheapest.price} pence per kWh, was paid by {cheapest.lower}."
      - "{largest.name} provided {share(largest.revenue, total.revenue)}% of the revenue, on {share(largest.volume, total.volume)}% of the energy."
      - "Bills to {cheapest.lower} came to £{cheapest.revenue / 1000:1} million."
      - "The highest and lowest prices were {dearest.price - cheapest.price} pence per kWh apart."

  stocks:
    heading: [Fuel stocks, Fuel, Fuel delivered and burnt]
    lead: ["Stocks of fuel at the area's power stations moved as follows.", "The table reconciles the fuel held at the power stations at the start and the end of {year}."]
    stub: Tonnes
    exact: true
    rows:
      items: {like: generation.fossil}
      total: {label: "**All fuels**", is: sum(items)}
    columns:
      opening: {head: Opening stock, draw: "burnt * between(0.1, 0.24)"}
      delivered: {head: Delivered, draw: "burnt + opening * between(-0.3, 0.35)"}
      burnt: {head: [Burnt, "Less: burnt"], draw: "generation.fossil.now * appetite * between(0.95, 1.06)"}
      closing: {head: Closing stock, is: forward(opening + delivered - burnt), last_year: opening}
      growth: {head: "Change in stock (%)", is: "growth(closing, opening)"}
    layouts: [[opening, delivered, burnt, closing], [opening, delivered, burnt, closing, growth]]
    picks: {largest: "max(items, closing)", some: any(items)}
    comments:
      - "The stations ended the year with {total.closing} tonnes of fuel in store."
      - "Deliveries came to {total.delivered / 1000:1} thousand tonnes, and {total.burnt / 1000:1} thousand tonnes were burnt."
      - "Stocks {total.closing - total.opening?rose|fell} by {total.closing - total.opening} tonnes, or {growth(total.closing, total.opening)}%."
      - "The largest closing stock was of {largest.lower}, at {largest.closing} tonnes."
      - "The area took delivery of {some.delivered} tonnes of {some.lower}."
      - "The closing stock of {some.lower} was equal to {share(some.closing, some.burnt)}% of the {some.lower} burnt in the year."

  emissions:
    heading: [Emissions, Carbon dioxide emissions]
    lead: ["Emissions are the fuel burnt multiplied by a factor, in tonnes of carbon dioxide per tonne of fuel. The overall factor is weighted by the fuel burnt.", "Each factor gives the tonnes of carbon dioxide from a tonne of fuel, as found by sampling the deliveries."]
    stub: Fuel
    rows:
      items: {like: generation.fossil, cells: {burnt: {is: stocks.items.burnt}}}
      total: {label: "**Total, and mean factor**", is: sum(items), cells: {factor: {is: "mean(items, factor, burnt)", exact: false}}}
    columns:
      burnt: {head: Burnt (tonnes), exact: true}
      factor: {head: Factor, draw: "carbon * between(0.98, 1.02)", decimals: 3, exact: true, adds: false}
      emitted: {head: Carbon dioxide (tonnes), is: burnt * factor}
      share: {head: "Share of emissions (%)", is: "share(emitted, total.emitted)"}
    layouts: [[burnt, factor, emitted], [burnt, factor, emitted, share]]
    picks: {largest: "max(items, emitted)", least: "min(items, emitted)"}
    comments:
      - ["The stations [emitted|released] {total.emitted} tonnes of carbon dioxide.", "Emissions from the stations were {total.emitted / 1000:1} thousand tonnes."]
      - "{largest.name} was the largest source, at {largest.emitted / 1000:0} thousand tonnes or {share(largest.emitted, total.emitted)}% of the total."
      - "On average, each tonne of fuel burnt gave off {mean(items, factor, burnt):2} tonnes of carbon dioxide."
      - "Spread over all that the area generated, renewable output included, emissions were {total.emitted / generation.total.now:0} grams per kWh."
      - "The smallest source was {least.lower}, of which {least.burnt} tonnes gave off {least.emitted} tonnes of carbon dioxide."
      - "The factor used for {largest.lower} was {largest.factor}."
      - "Fuels other than {largest.lower} gave off {total.emitted - largest.emitted} tonnes of carbon dioxide."

  connections:
    heading: [Connections, Customers connected]
    lead: ["The number of premises connected to the network changed as follows.", "The area is divided into {#items} districts, whose connections are shown below."]
    stub: District
    exact: true
    rows:
      items: {each: districts, count: [2, 9]}
      total: {label: "**Whole area**", is: sum(items)}
    columns:
      opening: {head: Start of year, draw: "between(1, 4)", adds_to: "balance.sold.now * between(85, 110)"}
      joined: {head: New connections, draw: "opening * between(0.011, 0.035)"}
      cut: {head: Disconnections, draw: "opening * between(0.006, 0.014)"}
      closing: {head: End of year, is: forward(opening + joined - cut), last_year: opening}
      share: {head: "Share of year-end total (%)", is: "share(closing, total.closing)"}
    layouts: [[opening, joined, cut, closing], [opening, joined, cut, closing, share]]
    picks: {most: "max(items, joined)", some: any(items)}
    comments:
      - "The network served {total.closing} premises at the year end."
      - "Engineers made {total.joined} new connections, and removed {total.cut}[, mostly for demolition|]."
      - "The number connected {total.closing - total.opening?rose|fell} by {total.closing - total.opening}, or {growth(total.closing, total.opening):2}%."
      - "{most.name} had the most new connections, at {most.joined}."
      - "{some.name} ended the year with {some.closing} connections, which ranks it {rank(some, closing):th} among the districts."
      - "To the nearest hundred, the year began with {total.opening:-2} premises on supply."

  outages:
    heading: [Interruptions to supply, Power cuts, Reliability]
    lead: ["The table covers the main causes of unplanned cuts. A customer is counted once for each cut, and the overall mean length is weighted by customers cut off.", "Unplanned cuts are shown for {#items} of their causes. Customer hours lost are the customers cut off multiplied by the mean length of the cut."]
    stub: Cause
    rows:
      items: {each: faults, count: [2, 7]}
      total: {label: "**Total, and overall mean**", is: sum(items), cells: {minutes: {is: "mean(items, minutes, hit)"}}}
    columns:
      origin: {head: Origin, text: [Network]}
      hit: {head: Customers cut off, draw: "connections.total.closing * weight * between(0.009, 0.022)", exact: true}
      minutes: {head: Mean length (minutes), draw: "length * between(0.75, 1.3)", decimals: 1, adds: false}
      hours: {head: Customer hours lost, is: hit * minutes / 60}
      share: {head: "Share of hours (%)", is: "share(hours, total.hours)"}
    layouts: [[hit, minutes, hours], [origin, hit, minutes, hours], [origin, hit, minutes, hours, share]]
    picks: {worst: "max(items, hours)", longest: "max(items, minutes)", some: any(items)}
    comments:
      - "The causes listed cut customers off {total.hit} times, for {total.hours} hours in all."
      - "On average, a customer who was cut off by one of the listed causes waited {mean(items, minutes, hit):0} minutes for the supply to return."
      - "The most time was lost to {worst.lower}, at {worst.hours} customer hours or {share(worst.hours, total.hours)}% of the total."
      - "Cuts caused by {longest.lower} took longest to mend, at {longest.minutes} minutes on average."
      - "External causes accounted for {sum(items, hours, origin == 'External')} of the customer hours lost."
      - "Customers were cut off {some.hit} times by {some.lower}."

  circuits:
    heading: [The network, Lines and cables, Length of the network]
    lead: ["The lengths of circuit in service at the year end were as follows.", "The table divides the area's circuits between overhead lines and underground cables."]
    stub: Kilometres
    rows:
      items: {each: voltages, count: [4, 4]}
      total: {label: "**Whole network**", is: sum(items)}
    columns:
      overhead: {head: Overhead, draw: "size * weight * (1 - buried) * between(0.6, 1.2)"}
      below: {head: Underground, draw: "size * weight * buried * between(0.6, 1.2)"}
      length: {head: Total, is: overhead + below}
      rate: {head: "Underground (%)", is: "share(below, length)"}
      share: {head: "Share of whole network (%)", is: "share(length, total.length)"}
    layouts: [[overhead, below, length], [overhead, below, length, rate], [overhead, below, length, rate, share]]
    picks: {longest: "max(items, length)", exposed: "max(items, overhead)", some: any(items)}
    comments:
      - "The area maintains {total.length} km of circuit."
      - "Cables in the ground run to {total.below} km, or {share(total.below, total.length)}% of the network."
      - "Overhead lines, which are [patrolled by helicopter|the most exposed to storms], extend for {total.overhead} km."
      - "The longest part of the network is at {longest.lower}, with {longest.overhead} km overhead and {longest.below} km underground."
      - "At {some.lower}, {share(some.overhead, some.length)}% of the length is overhead."
      - "The network has {total.below - total.overhead} km {total.below - total.overhead?more|less} cable than overhead line."
      - "Circuits at {exposed.lower} account for {share(exposed.overhead, total.overhead)}% of the overhead lines."

  substations:
    heading: [Loading of substations, Peak demand and headroom]
    lead: ["The table gives the load on {#items} of the main substations at the hour of the area's peak. Headroom is capacity less load.", "Loads at selected main substations were read at the time of the winter peak, and are set against their capacity."]
    stub: Substation
    rows:
      items: {each: sites, count: [2, 8]}
      total: {label: "**Total**", is: sum(items)}
    columns:
      capacity: {head: Capacity (MW), draw: "balance.supplied.now * between(0.011, 0.024)", decimals: 2}
      load: {head: Load at peak (MW), draw: "capacity * between(0.55, 0.9)", decimals: 2}
      spare: {head: Headroom (MW), is: capacity - load, decimals: 2}
      rate: {head: "Load as % of capacity", is: "share(load, capacity)"}
    layouts: [[capacity, load, spare], [capacity, load, spare, rate]]
    picks: {tightest: "max(items, rate)", roomiest: "max(items, spare)"}
    comments:
      - "Together the substations listed carried {total.load:1} MW at the peak."
      - "The combined headroom was {total.spare} MW, or {share(total.spare, total.capacity)}% of capacity."
      - "{tightest.name} was closest to its limit, at {share(tightest.load, tightest.capacity)}% of its capacity of {tightest.capacity} MW."
      - "The most headroom, {roomiest.spare} MW, was at {roomiest.name}."
      - "The substations in the table can carry {total.capacity:1} MW between them."
      - "Loading was above the overall rate at {count(items, rate > total.rate)} of the sites."

  investment:
    heading: [Investment in the network, Capital programme]
    lead: ["Capital spending on the network [was as follows|is shown by programme].", "The area ran {#items} programmes of capital work on the network."]
    stub: "£000"
    rows:
      items: {each: programmes, count: [2, 7]}
      grants:
        cells: {now: {draw: "sum(items) * between(0.06, 0.16)"}, last: {draw: "sum(items) * between(0.06, 0.16)"}}
        note: ["(a) Net investment is after deducting grants of £{grants.now:000} ({last_year}: £{grants.last:000}). The programmes are shown before grants."]
      total: {label: "**Net investment (a)**", is: sum(items) - grants}
    columns:
      now: {head: "{year}", draw: "size * weight * between(220, 480)", last_year: last}
      last: {head: "{last_year}", draw: "now * between(0.6, 1.3)"}
      change: {head: Change, is: now - last}
      growth: {head: "Change (%)", is: "growth(now, last)"}
    layouts: [[now, last, change], [now, last, growth], [now, last, change, growth]]
    picks: {largest: "max(items, now)", risen: "max(items, change)"}
    comments:
      - "Net investment {total.change?rose|fell} to £{total.now / 1000:2} million, from £{total.last / 1000:2} million."
      - "Before grants, the area spent £{total.now + grants.now:000}."
      - "The largest programme in {year} was {largest.lower}, at £{largest.now:000}."
      - text: "The largest increase was on {risen.lower}, up by £{risen.now - risen.last:000} or {growth(risen.now, risen.last)}%."
        when: risen.growth > 2
      - "Grants met {share(grants.now, total.now + grants.now)}% of the year's spending."
      - "More was spent than in {last_year} on {count(items, now > last)} of the programmes."

overviews:
  generation_by_part:
    heading: ["Generation by {part}", Output compared]
    lead: ["The table brings together the electricity generated in the {number_of_parts} {parts}.", "The company's own stations generated the following in each {part}."]
    stub: GWh
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      now: {head: "{year}", from: generation.total.now, decimals: 1, last_year: last}
      last: {head: "{last_year}", from: generation.total.last, decimals: 1}
      change: {head: Change, is: now - last, decimals: 1}
      growth: {head: "Change (%)", is: "growth(now, last)"}
      share: {head: "Share of {year} total (%)", is: "share(now, total.now)"}
      rank: {head: "Rank in {year}", is: "rank(items, now)"}
    layouts: [[now, last, change], [now, last, change, growth], [now, share, rank]]
    picks: {largest: "max(items, now)", some: any(items)}
    comments:
      - "Together the {parts} generated {total.now / 1000:2} TWh."
      - "The {largest.name} generated the most, with {largest.now} GWh or {share(largest.now, total.now)}% of the total."
      - "Output rose in {count(items, now > last)} of the {parts}."
      - "The {some.name} came {rank(some, now):th} by output, with {some.now:0} GWh."
      - "Combined output was {total.now - total.last} GWh {total.change?higher|lower} than in {last_year}."
  losses_by_part:
    heading: ["Losses by {part}", Network losses compared]
    lead: ["Losses in {year} are the electricity that entered the network, less what was sold to customers.", "The table shows how much of the electricity entering each {part}'s network in {year} reached its customers."]
    stub: GWh
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      supplied: {head: Entering the network, from: balance.supplied.now, decimals: 1}
      sold: {head: Sold to customers, from: balance.sold.now, decimals: 1}
      lost: {head: Lost, is: supplied - sold, decimals: 1}
      rate: {head: "Lost as % of energy entering", is: "share(lost, supplied)", decimals: 2}
    layouts: [[supplied, sold, lost], [supplied, sold, lost, rate]]
    picks: {worst: "max(items, rate)", best: "min(items, rate)"}
    comments:
      - "Losses came to {total.lost} GWh, or {share(total.lost, total.supplied)}% of the energy entering the networks."
      - "The {worst.name} had the highest rate of loss, with {worst.lost} GWh lost out of {worst.supplied} GWh."
      - "The lowest rate of loss, {share(best.lost, best.supplied)}%, was in the {best.name}."
      - "Customers in all the {parts} took {total.sold / 1000:2} TWh."
  connections_by_part:
    heading: ["Connections by {part}", Premises served]
    lead: ["The premises connected in each {part} were as follows.", "The table counts the premises that each {part} had connected in {year}."]
    stub: "{Part}"
    exact: true
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      opening: {head: Start of year, from: connections.total.opening}
      closing: {head: End of year, from: connections.total.closing, last_year: opening}
      change: {head: Change, is: closing - opening}
      share: {head: "Share of year-end total (%)", is: "share(closing, total.closing)"}
    layouts: [[opening, closing, change], [opening, closing, change, share], [closing, share]]
    picks: {largest: "max(items, closing)", most: "max(items, change)"}
    comments:
      - "Between them, the {parts} served {total.closing} premises at the year end."
      - "The {largest.name} has the most connections, with {largest.closing} or {share(largest.closing, total.closing)}% of the total."
      - "The largest net gain, {most.change} connections, was in the {most.name}."
      - "The combined number of connections {total.change?rose|fell} by {total.closing - total.opening}."
