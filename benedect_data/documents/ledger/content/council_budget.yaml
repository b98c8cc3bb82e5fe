negatives: ["({})", "-{}"]
local: [officer, leader]
given:
  size: between(0.9, 2.1)
words:
  region: ["{river} Valley", "Greater {town}", "{river} and {river}"]
  officer: ["{person}"]
  leader: ["{person}"]
  portfolios:
    - {label: Environment and waste, weight: 7, earns: 0.6}
    - {label: Housing and homelessness, weight: 4, earns: 0.9}
    - {label: Leisure and culture, weight: 3, earns: 1.1}
    - {label: Planning and growth, weight: 2.5, earns: 1.2}
    - {label: Communities and health, weight: 2.4, earns: 0.4}
    - {label: Parks and public spaces, weight: 2.2, earns: 0.35}
    - {label: Customer services, weight: 2.6, earns: 0.25}
    - {label: Corporate resources, weight: 5, earns: 0.45}
  sources:
    - {label: Fees and charges, weight: 9}
    - {label: Rents, weight: 4}
    - {label: Contributions from partners, weight: 2.5}
    - {label: Work for other bodies, weight: 2}
    - {label: Sales, weight: 1.4}
    - {label: Fines and penalties, weight: 0.8}
    - {label: Recovered costs, weight: 1}
  grants:
    - {label: Revenue support grant, weight: 6, terms: General}
    - {label: Housing growth grant, weight: 5, terms: General}
    - {label: Homelessness prevention grant, weight: 5, terms: Ring-fenced}
    - {label: Benefits administration grant, weight: 3, terms: Ring-fenced}
    - {label: Funding guarantee, weight: 4, terms: General}
    - {label: Resettlement grant, weight: 2.5, terms: Ring-fenced}
    - {label: Recycling support grant, weight: 3, terms: Ring-fenced}
    - {label: New duties grant, weight: 2, terms: General}
  areas: ["{town}", "{town} and {town}", "{river} Vale", "{town} Rural", "{town} Town"]
  debts:
    - {label: Council tax, weight: 4200}
    - {label: Business rates, weight: 2100}
    - {label: Benefit overpayments, weight: 1700}
    - {label: Sundry invoices, weight: 1200}
    - {label: Developers' contributions, weight: 1100}
    - {label: Housing loans, weight: 900}
  funds:
    - {label: Business rates risk, weight: 3800}
    - {label: Budget stabilisation, weight: 3000}
    - {label: Vehicle renewal, weight: 1700}
    - {label: Building repairs, weight: 1500}
    - {label: Service transformation, weight: 1400}
    - {label: Climate action, weight: 1100}
    - {label: Insurance, weight: 1000}
    - {label: Local plan, weight: 900}
  schemes: ["{town} leisure centre", "{town} market hall", "{river} flood defences", "{name} Road depot", "{name} Court flats", "{town} business park", "{name} Street car park", "{town} town centre", "{name} Park pavilion"]
  themes:
    - {label: Contract renegotiation, weight: 380}
    - {label: Management restructure, weight: 320}
    - {label: Office closures, weight: 260}
    - {label: Shared services, weight: 290}
    - {label: Vacancy control, weight: 340}
    - {label: Online transactions, weight: 220}
    - {label: Energy efficiency, weight: 200}
  grades:
    - {label: Operational staff, weight: 130, pay: 29500}
    - {label: Clerical staff, weight: 90, pay: 31500}
    - {label: Technical staff, weight: 60, pay: 39000}
    - {label: Professional staff, weight: 55, pay: 49000}
    - {label: Team leaders, weight: 26, pay: 56000}
    - {label: Managers, weight: 14, pay: 79000}
  borrowers: ["{town} Building Society", "{name} Bank", "{town} City Council", "{name} Trust Bank"]

whole:
  name: "{region}"
  title: ["{region} Combined Authority: district finances in {year}", "The district councils of {region}: auditor's report for {year}", "{region}: review of councils' outturn, {year}"]
  opening:
    - "This report brings together the outturn of the {number_of_units} district councils of {region} for the year to the end of March {year}. Financial years are named by the year in which they end. Figures are rounded, so totals may not agree exactly with their parts."
    - "Each of the {number_of_units} district councils in {region} has now closed its books for the financial year that ended in March {year}. We compare them first, and then take each {part} in turn. Figures have been rounded independently of one another."
    - "Members asked for a common account of how the {number_of_units} districts of {region} raised and spent their money in the year to March {year}. It is drawn from the councils' own returns, and rounding may cause small differences in the totals."
group:
  noun: [county, counties]
  name: ["{town}shire", "North {town}shire", "South {town}shire", "East {town}shire", "West {town}shire", "Mid {town}shire", "County {town}", "Vale of {river}", "{river}side", "{river}dale"]
  introduction:
    - "The county's {number_of_parts} councils share an audit team, which is led by {officer}."
    - "{Number_of_parts} councils make up the county. Their joint finance board is chaired by Councillor {leader}."
    - "The returns of these {number_of_parts} councils were [collated|reviewed] by {officer}."
unit:
  noun: [council, councils]
  name: ["{town} District Council", "{town} Borough Council", "{river} Valley District Council", "{town} and {town} Borough Council"]
  title: ["{unit}: financial outturn for {year}", "{unit}: year-end report to Cabinet, {year}", "{unit}: budget monitoring, final quarter of {year}"]
  opening:
    - "Report of {officer}, Chief Finance Officer, on the year to the end of March {year}. Figures are rounded, so totals may differ slightly from their parts."
    - "Cabinet is asked to note the position for the financial year that ended in March {year}. The figures are rounded, and remain subject to audit."
    - "This paper was prepared for the Audit Committee by {officer}. It covers the year to March {year}, and its figures have been rounded independently."
  introduction:
    - "The council is led by Councillor {leader}[, and its chief finance officer is {officer}| from its offices at {town}|]."
    - "{officer} [became chief finance officer in {month}|has been chief finance officer for some years]. The auditor [gave an unqualified opinion on the accounts|found no significant weakness in the council's arrangements]."
    - "The district [is largely rural|has grown quickly in recent years|depends heavily on visitors|is a mixture of market towns and villages], and [shares its legal service with a neighbour|runs most of its services itself|is preparing a new local plan]."
    - "During the year the council [replaced its finance system|adopted a new corporate plan|moved its main offices to {town}|was visited by a peer review team]. Its return was signed by {officer}."

sections:
  outturn:
    heading: [Revenue outturn, Spending against budget, Net cost of services]
    lead:
      - "Net spending by each portfolio in {year} is set against its budget. A positive variance is an overspend."
      - "The table compares the net cost of services with the [revised|approved] budget. Variances are outturn less budget."
      - "Services are managed in {#items} portfolios, whose net spending was as follows. A negative variance is an underspend."
    stub: "£000"
    given: {pressure: "between(0.93, 1.06)"}
    rows:
      items: {each: portfolios, count: [3, 8]}
      total: {label: ["**Net cost of services**", "**All portfolios**"], is: sum(items)}
    columns:
      budget: {head: "Budget {year}", draw: "now * pressure * between(0.88, 1.12)"}
      now: {head: "Outturn {year}", draw: "weight * between(0.7, 1.4)", adds_to: "size * between(21000, 24000)", last_year: last}
      variance: {head: Variance, is: now - budget}
      against: {head: "Variance (% of budget)", is: "share(variance, budget)", decimals: 2}
      last: {head: "Outturn {last_year}", draw: "now * between(0.86, 1.06)"}
      growth: {head: "Change in outturn (%)", is: "growth(now, last)"}
    layouts: [[budget, now, variance], [budget, now, variance, against], [budget, now, variance, last, growth]]
    picks: {largest: "max(items, now)", worst: "max(items, variance)", best: "min(items, variance)", some: any(items)}
    comments:
      - ["Services cost £{total.now / 1000:1} million, net of their income.", "Net spending on services [came to|ended the year at] £{total.now / 1000:2} million."]
      - "Taken together, the portfolios were {total.variance?overspent|underspent} by £{total.variance:000}, or {share(total.variance, total.budget):2}% of their budget."
      - text: "The [main pressure|largest overspend] was in {worst.lower}, which spent £{worst.now:000} against a budget of £{worst.budget:000}[, largely because of agency staff| as contract prices rose|]."
        when: worst.variance > 40
      - text: "[Vacant posts|Delayed projects|Lower running costs] left {best.lower} £{best.budget - best.now:000} under budget."
        when: best.variance < -40
      - "Spending exceeded the budget in {count(items, now > budget)} of the portfolios."
      - "The largest portfolio, {largest.lower}, took {share(largest.now, total.now)}% of net spending."
      - "Net spending was £{total.now - total.last:000} {total.now - total.last?higher|lower} than in {last_year}."
      - "[Members|The council] had allowed £{total.budget / 1000:2} million for services in all."

  gross:
    heading: [Gross spending and income, What services spent and earned]
    lead:
      - "Each portfolio's net cost in {year} is its gross spending less the income that it raised."
      - "Services meet part of their cost from their own income, as the outturn for {year} shows."
    stub: "£000"
    rows:
      items: {like: outturn.items, cells: {net: {is: outturn.items.now}}}
      total: {label: "**Total**", is: sum(items), cells: {net: {is: [sum(items), outturn.total.now]}}}
    columns:
      spent: {head: Gross spending, draw: outturn.items.now + earned}
      earned: {head: Service income, draw: "outturn.items.now * earns * between(0.75, 1.3)"}
      net: {head: Net cost, is: spent - earned}
      recovery: {head: "Income as % of gross spending", is: "share(earned, spent)"}
    layouts: [[spent, earned, net], [spent, earned, net, recovery]]
    picks: {best: "max(items, recovery)", largest: "max(items, spent)", some: any(items)}
    comments:
      - "[Before income is counted, services spent|Gross spending on services was] £{total.spent / 1000:1} million."
      - "Service income of £{total.earned / 1000:2} million met {share(total.earned, total.spent)}% of what was spent."
      - "The portfolio that comes nearest to paying its way is {best.lower}, which raised £{best.earned:000} towards spending of £{best.spent:000}."
      - "Gross spending was highest in {largest.lower}, at £{largest.spent / 1000:2} million."
      - "After its income, {some.lower} cost the council £{some.net:000}."
      - "Measured by the income that it raised, {some.lower} came {rank(some, earned):th} among the portfolios."

  income:
    heading: [Service income, Income raised by services]
    lead: ["The income raised by services is analysed by its source. Government grants are not included.", "Apart from grants, which are held centrally, services drew their income from {#items} sources."]
    stub: "£000"
    rows:
      items: {each: sources, count: [3, 7]}
      total: {label: "**Total service income**", is: sum(items), cells: {now: {is: [sum(items), gross.total.earned]}}}
    columns:
      now: {head: "{year}", draw: "weight * between(0.6, 1.5)", adds_to: gross.total.earned, last_year: last}
      last: {head: "{last_year}", draw: "now * between(0.8, 1.12)"}
      change: {head: Change, is: now - last}
      growth: {head: "Change (%)", is: "growth(now, last)"}
      share: {head: "Share of {year} total (%)", is: "share(now, total.now)"}
    layouts: [[now, last, change], [now, share], [now, last, change, growth], [now, last, growth, share]]
    picks: {largest: "max(items, now)", fastest: "max(items, growth)", weakest: "min(items, growth)"}
    comments:
      - "Services [brought in|raised] £{total.now / 1000:1} million [over|during] the year."
      - "Income {total.change?grew|shrank} by {growth(total.now, total.last)}% [on|compared with] {last_year}."
      - "The main source was {largest.lower}, at £{largest.now:000}."
      - text: "Income from {fastest.lower} grew fastest, from £{fastest.last:000} to £{fastest.now:000}."
        when: fastest.growth > 2
      - text: "Receipts from {weakest.lower} fell by £{weakest.last - weakest.now:000}[, and are being watched closely|, which the new budget allows for|]."
        when: weakest.growth < -2
      - "Sources other than {largest.lower} yielded £{(total.now - largest.now) / 1000:2} million, or {share(total.now - largest.now, total.now)}% of the total."

  funding:
    heading: [How services were paid for, General Fund summary, Funding]
    lead: ["The council's funding is set against the net cost of its services, before any transfers to or from reserves.", "Before movements in reserves, the General Fund [closed as follows|showed this result]."]
    stub: "£000"
    rows:
      tax: {label: Council tax for the district's own use, cells: {now: {is: tax_base.total.raised}, last: {draw: "tax.now * between(0.945, 0.975)"}}}
      rates:
        label: Business rates and other corporate income
        cells:
          now: {draw: "outturn.total.now * between(1.02, 1.08) - tax - aid"}
          last: {draw: "outturn.total.last * between(1.02, 1.08) - tax - aid"}
      aid: {label: Government grants, is: grants.total}
      total: {label: "**Total funding**", is: tax + rates + aid}
      services: {label: Less net cost of services, cells: {now: {is: outturn.total.now}, last: {is: outturn.total.last}}}
      surplus: {label: "**Surplus for the year**", is: total - services}
    columns:
      now: {head: "{year}", last_year: last}
      last: {head: "{last_year}"}
      change: {head: [Change, Movement], is: now - last}
    require: [rates.now > 2000, rates.last > 2000]
    comments:
      - "[Funding from all sources was|The council had funding of] £{total.now / 1000:1} million."
      - "Council tax provided {share(tax.now, total.now)}% of the funding ({last_year}: {share(tax.last, total.last)}%)."
      - "The year ended with a surplus of £{surplus.now:000}[, which is added to balances|]."
      - "Business rates and other corporate income {rates.change?rose|fell} by {growth(rates.now, rates.last)}% to £{rates.now / 1000:2} million."
      - "Grants paid for the equivalent of {share(aid.now, services.now)}% of the net cost of services."
      - "Local taxpayers contributed £{tax.change:000} more in council tax than in the year before."

  grants:
    heading: [Government grants, Revenue grants]
    lead: ["The council received these revenue grants, all of which are held centrally.", "Revenue grants from the government [were as follows|are listed below]."]
    stub: "£000"
    rows:
      items: {each: grants, count: [2, 8]}
      small:
        cells: {now: {draw: "size * between(130, 320)"}, last: {draw: "size * between(130, 320)"}}
        note:
          - "(a) The total includes [minor|one-off] grants of £{small.now:000} ({last_year}: £{small.last:000}) that are not listed above."
      total: {label: "**Total (a)**", is: sum(items) + small}
    columns:
      terms: {head: Terms, text: [General, Ring-fenced]}
      now: {head: "{year}", draw: "weight * between(0.6, 1.5)", adds_to: "size * between(3000, 4400)", last_year: last}
      last: {head: "{last_year}", draw: "now * between(0.7, 1.35)"}
      change: {head: Change, is: now - last}
      growth: {head: "Change (%)", is: "growth(now, last)"}
    layouts: [[now, last, change], [terms, now, last, change], [terms, now, last, growth], [terms, now, last, change, growth]]
    picks: {largest: "max(items, now)", cut: "min(items, change)"}
    comments:
      - "Grant income {total.change?rose|fell} to £{total.now / 1000:2} million."
      - "Leaving aside the grants in note (a), the council received £{total.now - small.now:000}."
      - "Of the grants listed, £{sum(items, now, terms == 'Ring-fenced'):000} was ring-fenced in {year}, against £{sum(items, last, terms == 'Ring-fenced'):000} a year earlier."
      - "The listed grants for general use were worth £{sum(items, now, terms == 'General'):000}."
      - "Compared with {last_year}, the council received more under {count(items, now > last, terms == 'Ring-fenced')} of the ring-fenced grants."
      - "The largest grant was the {largest.lower}, whose £{largest.now:000} made up {share(largest.now, total.now)}% of the total."
      - text: "The {cut.lower} was cut by £{cut.last - cut.now:000}[, with little notice| under a new formula|]."
        when: cut.change < -20

  tax_base:
    heading: [Council tax base, Council tax]
    lead:
      - "The tax base is counted in Band D dwellings. The district's charge varies with each area's special expenses, and its average is weighted by the tax base."
      - "The table shows the district's own council tax for {year}, without other bodies' precepts. Charges include local special expenses, and the district's figure is a mean weighted by the tax base."
    stub: Area
    given: {level: "between(188, 228)"}
    rows:
      items: {each: areas, count: [3, 8]}
      total: {label: "**Whole district**", is: sum(items), cells: {charge: {is: "mean(items, charge, base)"}}}
    columns:
      base: {head: Tax base (Band D dwellings), draw: "between(0.5, 1.8)", adds_to: "size * between(48000, 54000)", exact: true}
      charge: {head: "Band D charge (£)", draw: "level * between(0.92, 1.1)", decimals: 2, adds: false}
      raised: {head: "Tax raised (£000)", is: base * charge / 1000}
      share: {head: "Share of tax raised (%)", is: "share(raised, total.raised)"}
    layouts: [[base, charge, raised], [base, charge, raised, share]]
    picks: {largest: "max(items, base)", dearest: "max(items, charge)", cheapest: "min(items, charge)"}
    comments:
      - "The tax base for the year was [set at|equal to] {total.base} Band D dwellings."
      - "The district's own tax raised £{total.raised / 1000:2} million."
      - "Weighted by the tax base, the average Band D charge was £{mean(items, charge, base):2}."
      - "Band D charges ran from £{cheapest.charge} in {cheapest.name} to £{dearest.charge} in {dearest.name}."
      - "{largest.name} holds {share(largest.base, total.base)}% of the tax base, and raised £{largest.raised:000}."
      - "The charge was above the district's average in {count(items, charge > total.charge)} of the areas."

  arrears:
    heading: [Arrears, Overdue debt]
    lead: ["The table follows [the main kinds of overdue debt|the debts that members monitor] through the year, including sums collected for other bodies.", "Arrears of these kinds moved as follows. They include amounts that are collected on behalf of other authorities."]
    stub: "£000"
    rows:
      items: {each: debts, count: [2, 6]}
      total: {label: "**Total**", is: sum(items)}
    columns:
      opening: {head: [Brought forward, Start of year], draw: "size * weight * between(0.7, 1.4)"}
      arising: {head: New arrears, draw: "opening * between(0.35, 0.7)"}
      recovered: {head: Recovered, draw: "-opening * between(0.28, 0.5)"}
      lost: {head: Written off, draw: "-opening * between(0.06, 0.14)"}
      closing: {head: End of year, is: forward(opening + arising + recovered + lost), last_year: opening}
      growth: {head: "Change in year (%)", is: "growth(closing, opening)"}
    layouts: [[opening, arising, recovered, lost, closing], [opening, arising, recovered, lost, closing, growth]]
    picks: {largest: "max(items, closing)", most: "min(items, lost)"}
    comments:
      - "The arrears under review stood at £{total.closing / 1000:2} million [at the end of March|when the year closed]."
      - "Officers recovered £{total.recovered:000}, while a further £{total.arising:000} fell overdue."
      - "Debts of £{total.lost:000} were written off[ as irrecoverable| under delegated powers|]."
      - "The amount outstanding {total.closing - total.opening?rose|fell} by £{total.closing - total.opening:000} over the year."
      - "The largest balance is for {largest.lower}, where £{largest.closing:000} is owed, or {share(largest.closing, total.closing)}% of the total."
      - "Arrears ended the year higher than they began it for {count(items, closing > opening)} of the kinds of debt."

  reserves:
    heading: [Earmarked reserves, Movements in earmarked reserves]
    lead: ["Apart from its general balance, the council holds {#items} earmarked reserves.", "Transfers to and from earmarked reserves [are shown below|were as follows]. The general balance is held separately."]
    stub: "£000"
    rows:
      items: {each: funds, count: [2, 8]}
      total: {label: "**Total earmarked**", is: sum(items)}
    columns:
      opening: {head: Opening balance, draw: "size * weight * between(0.6, 1.5)"}
      added: {head: Transfers in, draw: "opening * between(0.1, 0.38)"}
      used: {head: Transfers out, draw: "-opening * between(0.1, 0.4)"}
      closing: {head: Closing balance, is: forward(opening + added + used), last_year: opening}
      share: {head: "Share of closing total (%)", is: "share(closing, total.closing)"}
    layouts: [[opening, added, used, closing], [opening, added, used, closing, share]]
    picks: {largest: "max(items, closing)", drawn: "min(items, used)"}
    comments:
      - "Earmarked reserves [ended the year at|now stand at] £{total.closing / 1000:2} million."
      - "The council set aside £{total.added:000} and drew down £{total.used:000}."
      - "The heaviest call, of £{drawn.used:000}, was on the {drawn.lower} reserve."
      - "The {largest.lower} reserve is the largest, with £{largest.closing:000}."
      - "Over the year the earmarked total {total.closing - total.opening?grew|shrank} by £{total.closing - total.opening:000}, or {growth(total.closing, total.opening)}%."
      - "At the year end these reserves were equal to {share(total.closing, outturn.total.now)}% of the year's net cost of services."
      - "The balance fell in {count(items, closing < opening)} of the reserves."

  capital:
    heading: [Capital programme, Capital spending]
    lead: ["Spending on capital schemes in {year} is compared with the budget. What was not spent slips into {next_year}.", "The capital programme had {#items} named schemes, whose unspent budgets are carried forward as slippage."]
    stub: "£000"
    rows:
      items: {each: schemes, count: [2, 9]}
      minor:
        cells: {budget: {draw: "size * between(350, 800)"}, spent: {draw: "budget * between(0.6, 0.9)"}}
        note:
          - "(a) The total includes [minor works|small repairs and equipment], not shown above, with a budget of £{minor.budget:000} and spending of £{minor.spent:000}."
      total: {label: "**Whole programme (a)**", is: sum(items) + minor}
    columns:
      source: {head: Funded by, text: [Borrowing, Capital receipts]}
      budget: {head: Budget, draw: "size * between(700, 3800)"}
      spent: {head: Spent, draw: "budget * between(0.45, 0.92)"}
      slipped: {head: Slippage, is: budget - spent}
      used: {head: "Budget spent (%)", is: "share(spent, budget)"}
    layouts: [[budget, spent, slipped], [source, budget, spent, slipped], [source, budget, spent, slipped, used]]
    picks: {largest: "max(items, spent)", late: "max(items, slipped)"}
    comments:
      - "The council [invested|spent] £{total.spent / 1000:2} million, which was {share(total.spent, total.budget)}% of its capital budget."
      - "[Budgets|Approvals] of £{total.slipped:000} will be carried into {next_year}."
      - "The named schemes alone, without the items in note (a), cost £{total.spent - minor.spent:000}."
      - "Among the named schemes, borrowing paid for £{sum(items, spent, source == 'Borrowing'):000} of the work done."
      - "Named schemes funded by capital receipts had budgets of £{sum(items, budget, source == 'Capital receipts'):000}, and spent £{sum(items, spent, source == 'Capital receipts'):000}."
      - "The costliest named scheme this year was {largest.name}, at £{largest.spent:000}."
      - "The named scheme that slipped most was {late.name}, where [bad weather|a late tender|a change of design] held back £{late.budget - late.spent:000}."

  savings:
    heading: [Savings programme, Delivery of savings]
    lead: ["The budget for {year} assumed savings under {#items} headings.", "The savings delivered in the year are set against their targets."]
    stub: "£000"
    rows:
      items: {each: themes, count: [3, 7]}
      total: {label: "**Total**", is: sum(items)}
    columns:
      nature: {head: Nature, text: [Recurring, Recurring, One-off]}
      target: {head: Target, draw: "size * weight * between(0.8, 1.7)"}
      made: {head: Delivered, draw: "target * between(0.45, 0.88)"}
      gap: {head: Shortfall, is: target - made}
      rate: {head: "Target met (%)", is: "share(made, target)"}
    layouts: [[target, made, gap], [target, made, rate], [nature, target, made, gap, rate]]
    picks: {largest: "max(items, made)", weakest: "min(items, rate)", some: any(items)}
    comments:
      - "Savings of £{total.made / 1000:2} million were [delivered|achieved] in the year."
      - "The programme fell £{total.target - total.made:000} short of its target of £{total.target:000}."
      - "The biggest saving, £{largest.made:000}, came from {largest.lower}."
      - "Progress was slowest on {weakest.lower}, which delivered £{weakest.made:000} of a planned £{weakest.target:000}."
      - "Of the savings delivered, £{sum(items, made, nature == 'Recurring'):000} will recur in later years."
      - "By the amount delivered, {some.lower} ranked {rank(some, made):th}."

  staff:
    heading: [Workforce, Staffing and pay]
    lead: ["Staff are counted in full-time equivalents (FTE), averaged over the year. Costs include pension contributions.", "The table gives the year's average number of full-time equivalent (FTE) staff in the main groups, and what they cost."]
    stub: Staff group
    rows:
      items: {each: grades, count: [3, 6]}
      total: {label: "**Total, and mean cost per FTE**", is: sum(items), cells: {each_costs: {is: "mean(items, each_costs, posts)"}}}
    columns:
      posts: {head: FTE, draw: "size * weight * between(0.8, 1.25)", decimals: 1}
      each_costs: {head: "Cost per FTE (£)", draw: "pay * between(0.92, 1.1)", adds: false}
      bill: {head: "Pay bill (£000)", is: posts * each_costs / 1000}
      share: {head: "Share of pay bill (%)", is: "share(bill, total.bill)"}
    layouts: [[posts, each_costs, bill], [posts, each_costs, bill, share]]
    picks: {largest: "max(items, posts)", dearest: "max(items, each_costs)", some: any(items)}
    comments:
      - "The main groups of staff averaged {total.posts} full-time equivalents over the year."
      - "[The pay bill for|The cost of employing] the main groups of staff was £{total.bill / 1000:2} million."
      - "Weighted by the numbers in each group, a full-time post cost £{mean(items, each_costs, posts):0} on average."
      - "{largest.name} are the most numerous, at {largest.posts} FTE, or {share(largest.posts, total.posts)}% of the total."
      - "{dearest.name} cost the most per FTE, £{dearest.each_costs - total.each_costs} more than the mean."
      - "The council spent £{some.bill:000} on {some.lower}."

  treasury:
    heading: [Treasury investments, Investment of cash balances]
    lead: ["Surplus cash was placed with {#items} counterparties. Balances are averages for the year, and weight the overall rate.", "The table shows the average sum invested with each counterparty during the year. The overall rate is weighted by those sums."]
    stub: Counterparty
    given: {market: "between(2.4, 4.8)"}
    rows:
      items: {each: borrowers, count: [3, 8]}
      total: {label: "**All investments**", is: sum(items), cells: {rate: {is: "mean(items, rate, balance)"}}}
    columns:
      access: {head: Access, text: [Fixed term, On call]}
      balance: {head: "Average balance (£000)", draw: "size * between(1800, 7500)"}
      rate: {head: "Rate (%)", draw: "market * between(0.78, 1.22)", decimals: 2, adds: false}
      interest: {head: "Interest earned (£000)", is: balance * rate / 100, decimals: 1}
    layouts: [[balance, rate, interest], [access, balance, rate, interest]]
    picks: {best: "max(items, rate)", largest: "max(items, balance)"}
    comments:
      - "On average, £{total.balance / 1000:1} million was invested[ during the year|, all of it within approved limits]."
      - "Investments earned £{total.interest:000} in interest."
      - "The average return, weighted by balance, was {mean(items, rate, balance):2}%."
      - "{best.name} paid the best rate, {best.rate}%, on an average balance of £{best.balance:000}."
      - "The largest exposure was to {largest.name}, which held £{largest.balance / 1000:2} million, or {share(largest.balance, total.balance)}% of the portfolio."
      - "Money on call averaged £{sum(items, balance, access == 'On call'):000}."

overviews:
  spending_by_part:
    heading: ["Spending against budget by {part}", "Outturn by {part}"]
    lead: ["The net cost of services in each {part} is set against its budget for {year}. A positive variance is an overspend.", "The table brings together the net service spending of the {number_of_parts} {parts}. Variances are outturn less budget."]
    stub: "£000"
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      budget: {head: Budget, from: outturn.total.budget}
      now: {head: Outturn, from: outturn.total.now, last_year: last}
      last: {head: "Outturn {last_year}", from: outturn.total.last}
      variance: {head: Variance, is: now - budget}
      against: {head: "Variance (% of budget)", is: "share(variance, budget)", decimals: 2}
      share: {head: "Share of outturn (%)", is: "share(now, total.now)"}
    layouts: [[budget, now, variance], [budget, now, variance, against], [budget, now, variance, share]]
    picks: {largest: "max(items, now)", worst: "max(items, variance)"}
    comments:
      - "Between them, the {parts} spent a net £{total.now / 1000:1} million on services."
      - "The combined result was £{total.variance:000} {total.variance?over|under} a budget of £{total.budget / 1000:1} million."
      - "{largest.name} spent the most, at £{largest.now / 1000:1} million."
      - text: "The largest overspend, £{worst.now - worst.budget:000}, was that of {worst.name}."
        when: worst.variance > 50
      - "The budget was exceeded in {count(items, now > budget)} of the {parts}."
  reserves_by_part:
    heading: ["Earmarked reserves by {part}", Financial resilience]
    lead: ["Earmarked reserves at the start and the end of the year are compared below.", "The table shows how the earmarked reserves of each {part} changed over the year."]
    stub: "£000"
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      opening: {head: Opening balance, from: reserves.total.opening}
      closing: {head: Closing balance, from: reserves.total.closing, last_year: opening}
      change: {head: Change, is: closing - opening}
      growth: {head: "Change (%)", is: "growth(closing, opening)", decimals: 2}
      rank: {head: Rank by closing balance, is: "rank(items, closing)"}
    layouts: [[opening, closing, change], [opening, closing, change, growth], [opening, closing, change, rank]]
    picks: {largest: "max(items, closing)", least: "min(items, closing)"}
    comments:
      - "Earmarked reserves totalled £{total.closing / 1000:1} million at the year end."
      - "{largest.name} holds the most, with £{largest.closing / 1000:1} million, or {share(largest.closing, total.closing)}% of the total."
      - "The smallest closing balance is that of {least.name}, at £{least.closing:000}."
      - "Reserves were run down in {count(items, closing < opening)} of the {parts}."
  tax_by_part:
    heading: ["Council tax by {part}"]
    lead: ["The table covers the districts' own council tax for {year}. The average charge is the tax raised for each Band D dwelling in the tax base."]
    stub: "{Part}"
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      base: {head: Tax base (Band D dwellings), from: tax_base.total.base, exact: true}
      raised: {head: "Tax raised (£000)", from: tax_base.total.raised}
      charge: {head: "Average charge (£)", is: 1000 * raised / base, decimals: 2}
      share: {head: "Share of tax raised (%)", is: "share(raised, total.raised)"}
    layouts: [[base, raised, charge], [base, raised, charge, share]]
    picks: {dearest: "max(items, charge)", some: any(items)}
    comments:
      - "District council tax raised £{total.raised / 1000:1} million from a base of {total.base} Band D dwellings."
      - "The average charge was highest for {dearest.name}, at £{dearest.charge}."
      - "The charge was above the overall average in {count(items, charge > total.charge)} of the {parts}."
      - "{some.name} has the {rank(some, base):th} largest tax base."
