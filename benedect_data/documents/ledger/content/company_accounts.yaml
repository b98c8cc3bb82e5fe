negatives: ["({})"]
local: [manager]
given:
  size: between(0.6, 5)
words:
  $: [£, £, $, €]
  firm: ["{name} Holdings", "{name} Group", "{name} Industries", "{name} & {name}"]
  trade: [pumps and valves, packaging machinery, laboratory instruments, commercial lighting, heating controls, marine fittings]
  manager: ["{person}"]
  year_end: [December, December, March, June, September]
  streams:
    - {label: Equipment, weight: 9000}
    - {label: Spare parts, weight: 3400}
    - {label: Installation, weight: 2100}
    - {label: Service contracts, weight: 4200}
    - {label: Consumables, weight: 1800}
    - {label: Equipment hire, weight: 1300}
    - {label: Software and licences, weight: 1100}
    - {label: Training, weight: 600}
  markets:
    - {label: Home market, always: true, weight: 9}
    - {label: Western Europe, weight: 5}
    - {label: Nordic countries, weight: 2}
    - {label: Eastern Europe, weight: 1.5}
    - {label: Middle East, weight: 1.5}
    - {label: Asia Pacific, weight: 3}
    - {label: Latin America, weight: 1}
    - {label: Africa, weight: 0.8}
  overheads:
    - {label: Administrative staff, always: true, weight: 9}
    - {label: Distribution, weight: 4}
    - {label: Research and development, weight: 3.5}
    - {label: Rent and rates, weight: 2.5}
    - {label: Marketing, weight: 2.2}
    - {label: Information systems, weight: 1.8}
    - {label: Insurance, weight: 1}
    - {label: Professional fees, weight: 0.9}
    - {label: Travel, weight: 0.8}
  assets:
    - {label: Land and buildings, weight: 5200, rate: 0.035}
    - {label: Leasehold improvements, weight: 1400, rate: 0.12}
    - {label: Plant and machinery, always: true, weight: 4300, rate: 0.13}
    - {label: Tooling, weight: 1100, rate: 0.22}
    - {label: Vehicles, weight: 900, rate: 0.24}
    - {label: Fixtures and fittings, weight: 950, rate: 0.18}
    - {label: Computer equipment, weight: 750, rate: 0.3}
  customers: ["{name} Engineering", "{town} Water", "{name} Foods", "{name} Marine", "{town} Hospital Trust", "{name} Construction", "{name} Logistics", "{name} Chemicals"]
  teams:
    - {label: Production, always: true, weight: 60, pay: 33000}
    - {label: Field service, weight: 32, pay: 39000}
    - {label: Engineering, weight: 22, pay: 52000}
    - {label: Sales, weight: 18, pay: 47000}
    - {label: Warehouse, weight: 20, pay: 28000}
    - {label: Administration, weight: 16, pay: 35000}
  lenders: ["{town} Bank", "{name} Capital", "{name} Mutual", "{name} Asset Finance"]

whole:
  name: "{firm}"
  title: ["{firm}: annual report and accounts {year}", "{firm}: financial review for {year}", "{firm}: results for the year to {year_end} {year}"]
  opening:
    - "{firm} makes and services {trade} through {number_of_units} trading companies. This report [covers|sets out the results for] the year to the end of {year_end} {year}, first for the group and then for each {part}. Amounts are rounded, so totals may not agree exactly with their parts."
    - "The directors present their review of the year ended in {year_end} {year}. The group supplies {trade}, and its {number_of_units} companies do not trade with one another. Figures have been rounded independently of each other."
group:
  noun: [division, divisions]
  name: [Northern division, Southern division, Central division, Western division, Eastern division, Coastal division, Highland division, Midland division, Border division, Metropolitan division]
  introduction:
    - "The division is led by {manager}, and is made up of {number_of_parts} companies."
    - "{Number_of_parts} companies report to {manager}, the divisional director."
unit:
  noun: [company, companies]
  name: ["{town} Engineering Ltd", "{name} Systems Ltd", "{name} Products Ltd", "{town} Works Ltd", "{name} Technical Ltd"]
  title: ["{unit}: extracts from the accounts for {year}", "{unit}: notes to the {year} accounts", "{unit}: finance director's report, {year}"]
  opening:
    - "{unit} makes and services {trade}. These figures are for the year to the end of {year_end} {year}, and are rounded."
    - "Prepared for the board by {manager}, for the financial year that ended in {year_end} {year}. Totals may differ from their parts because of rounding."
    - "The company supplies {trade}. Its financial year ended in {year_end} {year}."
  introduction:
    - "The company is managed by {manager}[ from its works at {town}|, who joined the group from a competitor|]."
    - "{manager} [took over as managing director in {month}|has run the company since it joined the group]. Its accounts were audited without qualification."
    - "The company [moved to larger premises at {town} in {month}|renewed its main supply agreement in {month}|opened a sales office at {town} during the year]."
    - "Based at {town}, the company [sells mainly to public bodies|works mostly to order|serves a small number of large customers|is among the oldest in the group]."

sections:
  results:
    heading: [Results for the year, Income statement, Profit and loss account]
    lead: ["The results [are summarised below|for the year were as follows].", "The table compares the year's trading with that of {last_year}."]
    stub: "{$}000"
    given: {cost: "between(0.52, 0.62)", tax_rate: "between(0.19, 0.26)"}
    rows:
      revenue: {label: [Revenue, Turnover], is: sales.total}
      direct: {label: Cost of sales, draw: "-revenue * cost * between(0.97, 1.03)"}
      gross: {label: "**Gross profit**", is: revenue + direct}
      indirect: {label: Operating expenses, is: -costs.total}
      operating: {label: "**Operating profit**", is: gross + indirect}
      finance: {label: Net finance costs, draw: "-revenue * between(0.01, 0.025)"}
      before_tax: {label: "**Profit before tax**", is: operating + finance}
      tax: {label: [Taxation, Tax on profit], draw: "-before_tax * tax_rate * between(0.9, 1.1)"}
      profit: {label: "**Profit for the year**", is: before_tax + tax}
    columns:
      now: {head: "{year}", last_year: last}
      last: {head: "{last_year}"}
      change: {head: [Change, Movement], is: now - last}
    comments:
      - "Operating profit {operating.change?rose|fell} by {growth(operating.now, operating.last)}% [on the year|against {last_year}]."
      - "The gross margin was {share(gross.now, revenue.now)}% ({last_year}: {share(gross.last, revenue.last)}%)."
      - "[The company earned an operating margin of|The operating margin was] {share(operating.now, revenue.now)}%."
      - "Profit before tax was {$}{before_tax.now / 1000:2} million."
      - "Operating profit covered net finance costs {-operating.now / finance.now} times."
      - "The tax charge of {$}{tax.now:000} [represents|amounts to] an effective rate of {share(-tax.now, before_tax.now)}%."
      - "After tax, the company [made|kept] {$}{profit.change:000} {profit.change?more|less} than in {last_year}."

  sales:
    heading: [Revenue, Revenue by activity]
    lead: ["Revenue [is analysed|divides] by activity as follows.", "The company's revenue came from {#items} activities."]
    stub: "{$}000"
    given: {trend: "between(0.88, 1.06)"}
    rows:
      items: {each: streams, count: [2, 8]}
      total: {label: ["**Total revenue**", "**Total**"], is: sum(items)}
    columns:
      now: {head: "{year}", draw: "size * weight * between(0.6, 1.5)", last_year: last}
      last: {head: "{last_year}", draw: "now * trend * between(0.85, 1.15)"}
      change: {head: Change, is: now - last}
      growth: {head: "Change (%)", is: "growth(now, last)"}
      share: {head: "Share of {year} total (%)", is: "share(now, total.now)"}
    layouts: [[now, last, change], [now, last, change, growth], [now, last, growth], [now, share]]
    picks: {largest: "max(items, now)", fastest: "max(items, growth)", weakest: "min(items, growth)"}
    comments:
      - "Revenue for the year was {$}{total.now / 1000:1} million[|, all of it from continuing operations]."
      - "Overall, sales were {growth(total.now, total.last)}% {total.change?higher|lower} than in {last_year}."
      - "The largest activity[ was| remains] {largest.lower}, at {$}{largest.now / 1000:1} million."
      - text: "The [fastest|strongest] growth was in {fastest.lower}, which [added|brought in a further] {$}{fastest.now - fastest.last:000}."
        when: fastest.growth > 2
      - text: "Revenue from {weakest.lower} fell by {growth(weakest.now, weakest.last)}%, [as several customers put off orders|after an unusually strong {last_year}|in a more competitive market]."
        when: weakest.growth < -2
      - "Revenue rose in {count(items, now > last)} of the activities."

  regions:
    heading: [Revenue by destination, Geographical analysis]
    lead: ["Revenue in each half of {year} is shown by the location of the customer.", "The table divides the revenue for {year} between the company's markets."]
    stub: "{$}000"
    rows:
      items: {each: markets, count: [2, 8]}
      total:
        label: "**Total**"
        is: sum(items)
        cells: {year: {is: [sum(items), sales.total.now]}}
    columns:
      first: {head: First half, draw: "whole * between(0.42, 0.56)"}
      second: {head: Second half, draw: whole - first}
      year: {head: Full year, is: first + second}
      share: {head: "Share (%)", is: "share(year, total.year)"}
      whole: {head: Not shown, draw: "weight * between(0.6, 1.6)", adds_to: sales.total.now}
    layouts: [[first, second, year], [first, second, year, share]]
    picks: {largest: "max(items, year)", some: any(items)}
    comments:
      - "The second half brought in {share(total.second, total.year)}% of the year's revenue."
      - "Sales in the second half were {$}{total.second - total.first:000} {total.second - total.first?above|below} those of the first."
      - "The largest market contributed {$}{largest.year / 1000:1} million."
      - "The second half was the stronger in {count(items, second > first)} of the markets."
      - "Sales outside the largest market came to {$}{(total.year - largest.year) / 1000:1} million."

  costs:
    heading: [Operating expenses, Overheads]
    lead: ["Operating expenses [comprise the following|were made up as follows].", "The main classes of operating expense are set out below."]
    stub: "{$}000"
    rows:
      items: {each: overheads, count: [2, 9]}
      one_off:
        cells: {now: {draw: "sales.total.now * between(0.008, 0.02)"}, last: {draw: "sales.total.last * between(0.008, 0.02)"}}
        note:
          - "(a) The total includes [restructuring costs|redundancy payments|legal settlements] of {$}{one_off.now:000} ({last_year}: {$}{one_off.last:000}), which are not part of any line above."
      total: {label: "**Total (a)**", is: sum(items) + one_off}
    columns:
      now: {head: "{year}", draw: "weight * between(0.7, 1.4)", adds_to: "sales.total.now * between(0.2, 0.25)", last_year: last}
      last: {head: "{last_year}", draw: "now * between(0.85, 1.15)", adds_to: "sales.total.last * between(0.2, 0.25)"}
      change: {head: Change, is: now - last}
      growth: {head: "Change (%)", is: "growth(now, last)"}
    layouts: [[now, last, change], [now, last, growth], [now, last, change, growth]]
    picks: {largest: "max(items, now)", steepest: "max(items, change)"}
    comments:
      - "Operating expenses {total.change?rose|fell} to {$}{total.now / 1000:2} million."
      - "Operating expenses were equal to {share(total.now, sales.total.now)}% of revenue."
      - "Without the items in note (a), expenses [were|came to] {$}{total.now - one_off.now:000}."
      - "Spending on {largest.lower} made up {share(largest.now, total.now)}% of the total."
      - text: "The largest increase, {$}{steepest.now - steepest.last:000}, was in {steepest.lower}."
        when: steepest.change > 0
      - "Costs were lower than in {last_year} on {count(items, now < last)} of the lines in the table."

  staff:
    heading: [Employees, Staff numbers and pay]
    lead: ["The table gives the number of employees at the year end, and their annual salaries.", "Staff at the end of the year, and their salaries at that date, were as follows."]
    stub: Function
    rows:
      items: {each: teams, count: [3, 6]}
      total: {label: "**All staff**", is: sum(items), cells: {salary: {is: 1000 * bill / people}}}
    columns:
      people: {head: Employees, draw: "size * weight * between(0.7, 1.3)", exact: true}
      salary: {head: "Average salary ({$})", draw: "pay * between(0.88, 1.15)", adds: false}
      bill: {head: "Salary bill ({$}000)", is: people * salary / 1000}
      share: {head: "Share of bill (%)", is: "share(bill, total.bill)"}
    layouts: [[people, salary, bill], [people, salary, bill, share]]
    picks: {best_paid: "max(items, salary)", largest: "max(items, people)"}
    comments:
      - "The company had {total.people} employees at the year end."
      - "[Annual salaries totalled|The salary bill stood at] {$}{total.bill / 1000:2} million."
      - "{largest.name} is the largest function, with {share(largest.people, total.people)}% of the staff."
      - "Pay is highest in {best_paid.lower}, at {$}{best_paid.salary - total.salary} above the company's average."

  fixed_assets:
    heading: [Tangible fixed assets, "Property, plant and equipment"]
    lead: ["Movements in net book value during the year [were as follows|are shown below].", "The table reconciles the net book value at the start and the end of the year."]
    stub: "{$}000"
    rows:
      items: {each: assets, count: [2, 7]}
      total: {label: "**Total**", is: sum(items)}
    columns:
      opening: {head: [Start of year, Opening balance], draw: "size * weight * between(0.6, 1.5)"}
      bought: {head: Additions, draw: "opening * between(0.07, 0.4)"}
      charge: {head: Depreciation, draw: "-opening * rate * between(0.85, 1.2)"}
      closing: {head: [End of year, Closing balance], is: forward(opening + bought + charge), last_year: opening}
      growth: {head: "Change (%)", is: "growth(closing, opening)"}
      share: {head: "Share of closing total (%)", is: "share(closing, total.closing)"}
    layouts: [[opening, bought, charge, closing], [opening, bought, charge, closing, share], [opening, bought, charge, closing, growth]]
    picks: {most: "max(items, bought)"}
    comments:
      - "The company [invested|spent] {$}{total.bought / 1000:2} million [in|during] the year[|, all from its own cash]."
      - "The largest additions were to {most.lower}, at {$}{most.bought:000}."
      - "The depreciation charge was {$}{total.charge:000}."
      - "Net book value {total.closing - total.opening?rose|fell} by {$}{total.closing - total.opening:000} over the year."
      - text: "Additions were {-total.bought / total.charge:2} times depreciation."
        when: -total.bought / total.charge > 1.1
      - "Net book value rose in {count(items, closing > opening)} of the classes of asset."

  debtors:
    heading: [Trade receivables, Amounts owed by customers]
    lead: ["The largest balances at the year end are analysed by age.", "These were the main customers' balances at the end of {year_end}."]
    stub: "{$}000"
    rows:
      items: {each: customers, count: [3, 9]}
      total: {label: "**Total**", is: sum(items)}
    columns:
      cover: {head: Credit insurance, text: [Insured, Insured, Uninsured]}
      current: {head: Not yet due, draw: "size * between(180, 520)"}
      late: {head: Up to a month late, draw: "current * between(0.2, 0.6)"}
      later: {head: Over a month late, draw: "current * between(0.1, 0.35)"}
      owed: {head: Total, is: current + late + later}
      overdue: {head: "Overdue (%)", is: "share(late + later, owed)"}
    layouts: [[current, late, later, owed], [cover, current, late, later, owed], [cover, current, late, later, owed, overdue]]
    picks: {largest: "max(items, owed)", some: any(items)}
    comments:
      - "These customers owed {$}{total.owed / 1000:2} million in all."
      - "Of the total, {$}{total.late + total.later:000} was past its due date."
      - "{largest.name} is the largest debtor, with {share(largest.owed, total.owed)}% of the balance."
      - "Credit insurance covers balances of {$}{sum(items, owed, cover == 'Insured'):000}."
      - "Uninsured customers account for {$}{sum(items, later, cover == 'Uninsured'):000} of the debts that are over a month late."
      - "Among the insured customers alone, {some.name} has the {rank(some, current, cover == 'Insured'):th} largest amount not yet due."
      - "By the size of its balance, {some.name} ranks {rank(some, owed):th} among them."

  loans:
    heading: [Borrowings, Loans]
    lead: ["The company's loans at the year end [are listed below|were as follows].", "The company has {#items} fixed-rate loans."]
    stub: Lender
    rows:
      items: {each: lenders, count: [2, 6]}
      total: {label: "**All loans**", is: sum(items), cells: {rate: {is: "mean(items, rate, balance)"}}}
    columns:
      security: {head: Security, text: [Secured, Unsecured]}
      soon: {head: "Due within a year ({$}000)", draw: "size * between(150, 480)"}
      afterwards: {head: "Due later ({$}000)", draw: "soon * between(1.2, 4.5)"}
      balance: {head: "Balance ({$}000)", is: soon + afterwards}
      rate: {head: "Rate (%), weighted by balance", draw: "between(3.2, 8.9)", decimals: 2, adds: false}
      interest: {head: "Annual interest ({$}000)", is: balance * rate / 100, decimals: 1}
    layouts: [[balance, rate, interest], [soon, afterwards, balance], [security, soon, afterwards, balance, rate, interest]]
    picks: {dearest: "max(items, rate)", largest: "max(items, balance)"}
    comments:
      - "Borrowings stood at {$}{total.balance / 1000:2} million."
      - "Of the borrowings, {share(total.soon, total.balance)}% falls due in the coming year."
      - "Loans of {$}{sum(items, balance, security == 'Secured'):000} are secured on the company's property."
      - "The largest lender is {largest.name}, which is owed {$}{largest.balance:000}."
      - "The dearest loan, from {dearest.name}, costs {dearest.rate - total.rate} percentage points more than the weighted mean."

  cash:
    heading: [Cash flow, Movement in cash]
    lead: ["The movement in cash is summarised below.", "Cash flows for the two years were as follows."]
    stub: "{$}000"
    rows:
      trading: {label: Cash from operations after tax, draw: "sales.total * between(0.14, 0.2)"}
      capital: {label: Purchase of fixed assets, cells: {now: {is: -fixed_assets.total.bought}, last: {draw: "capital.now * between(0.6, 1.2)"}}}
      repaid: {label: Loans repaid, draw: "-sales.total * between(0.012, 0.035)"}
      dividends: {label: Dividends paid, draw: "-sales.total * between(0.02, 0.05)"}
      net: {label: "**Net cash flow**", is: trading + capital + repaid + dividends}
      opening: {label: Cash at start of year, cells: {now: {is: closing.last}, last: {draw: "sales.total * between(0.15, 0.3) - 2 * capital"}}}
      closing: {label: "**Cash at end of year**", is: forward(opening + net)}
    columns:
      now: {head: "{year}", last_year: last}
      last: {head: "{last_year}"}
      change: {head: Change, is: now - last}
    comments:
      - "Operations generated {$}{trading.now / 1000:2} million of cash."
      - "Cash from operations was {growth(trading.now, trading.last)}% {trading.change?more|less} than in {last_year}."
      - "[Lenders and shareholders together received|Loan repayments and dividends took] {$}{repaid.now + dividends.now:000}."
      - "The company ended the year with {$}{closing.now:000} in the bank."

overviews:
  revenue_by_part:
    heading: ["Revenue by {part}"]
    lead: ["The table brings together the revenue of the {number_of_parts} {parts}.", "Revenue for each {part} was as follows."]
    stub: "{$}000"
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      now: {head: "{year}", from: sales.total.now, last_year: last}
      last: {head: "{last_year}", from: sales.total.last}
      change: {head: Change, is: now - last}
      growth: {head: "Change (%)", is: "growth(now, last)"}
      share: {head: "Share (%)", is: "share(now, total.now)"}
      rank: {head: "Rank by revenue", is: "rank(items, now)"}
    layouts: [[now, last, change, growth], [now, last, growth, share], [now, share, rank]]
    picks: {largest: "max(items, now)", fastest: "max(items, growth)"}
    comments:
      - "Combined revenue was {$}{total.now / 1000:1} million."
      - "{largest.name} is the largest, with sales of {$}{largest.now / 1000:1} million."
      - text: "{fastest.name} grew fastest, adding {$}{fastest.now - fastest.last:000}."
        when: fastest.growth > 1
      - "Revenue rose in {count(items, now > last)} of the {parts}."
  profit_by_part:
    heading: ["Profit by {part}"]
    lead: ["Operating profit and margins in {year} are compared below.", "The table shows what each {part} earned in {year}, before finance costs and tax."]
    stub: "{Part}"
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      revenue: {head: "Revenue ({$}000)", from: results.revenue.now}
      profit: {head: "Operating profit ({$}000)", from: results.operating.now}
      margin: {head: "Margin (%)", is: "share(profit, revenue)"}
      share: {head: "Share of profit (%)", is: "share(profit, total.profit)"}
    picks: {best: "max(items, margin)", some: any(items)}
    comments:
      - "Operating profit came to {$}{total.profit / 1000:1} million."
      - "The best margin was that of {best.name}, {best.margin - total.margin} points above the overall figure."
      - "The margin was above the overall one in {count(items, margin > total.margin)} of the {parts}."
      - "{some.name} came {rank(some, profit):th} by operating profit."
  investment_by_part:
    heading: [Capital investment]
    lead: ["Additions to fixed assets are set against the net book value at the year end."]
    stub: "{Part}"
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      bought: {head: "Additions ({$}000)", from: fixed_assets.total.bought}
      value: {head: "Net book value ({$}000)", from: fixed_assets.total.closing}
      rate: {head: "Additions as % of value", is: "share(bought, value)"}
      share: {head: "Share of additions (%)", is: "share(bought, total.bought)"}
    picks: {most: "max(items, bought)"}
    comments:
      - "Investment in the year totalled {$}{total.bought / 1000:1} million."
      - "{most.name} spent the most, at {$}{most.bought / 1000:2} million."
      - "Fixed assets now stand at {$}{total.value / 1000:1} million."
