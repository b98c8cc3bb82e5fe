negatives: ["({})"]
local: [administrator, actuary]
given:
  size: between(1.5, 5)
words:
  system: ["{name} Municipal Retirement System", "{name} Public Pension Alliance", "{name} Local Government Retirement Association"]
  administrator: ["{person}"]
  actuary: ["{name} Actuarial", "{name} Consulting", "{name} & {name}"]
  close: [June, June, September, December]
  sources:
    - {label: Employer payments, always: true, weight: 31000}
    - {label: Member payroll deductions, always: true, weight: 16000}
    - {label: State aid, weight: 3400}
    - {label: Insurance premium tax, weight: 1500}
    - {label: Purchases of service credit, weight: 800}
    - {label: Transfers from other systems, weight: 550}
    - {label: Court fees, weight: 300}
  benefit_types:
    - {label: Service retirements, always: true, weight: 48000}
    - {label: Early retirements, weight: 7000}
    - {label: Survivor annuities, always: true, weight: 5200}
    - {label: Duty disability, weight: 2600}
    - {label: Ordinary disability, weight: 1500}
    - {label: Deferred retirement accounts, weight: 2100}
    - {label: Lump-sum death benefits, weight: 400}
  options:
    - {label: Single life, always: true, weight: 9}
    - {label: Full joint and survivor, weight: 5}
    - {label: Half joint and survivor, weight: 4}
    - {label: Pop-up survivor, weight: 2.2}
    - {label: Ten-year certain, weight: 1.6}
    - {label: Level income, weight: 1.2}
    - {label: Partial lump sum, weight: 1}
  classes:
    - {label: Domestic stocks, always: true, weight: 30}
    - {label: International stocks, weight: 17}
    - {label: Core bonds, always: true, weight: 22}
    - {label: High-yield bonds, weight: 6}
    - {label: Real estate, weight: 9}
    - {label: Private equity, weight: 8}
    - {label: Infrastructure, weight: 5}
  tiers:
    - {label: General employees, always: true, weight: 9}
    - {label: School support staff, weight: 3}
    - {label: Police officers, always: true, weight: 4}
    - {label: Firefighters, weight: 3}
    - {label: Corrections officers, weight: 1.4}
    - {label: Utility workers, weight: 1.8}
    - {label: Elected officials, weight: 0.3}
  office_costs:
    - {label: Salaries and fringe benefits, always: true, weight: 620}
    - {label: Recordkeeping software, weight: 190}
    - {label: Actuarial services, weight: 120}
    - {label: Outside counsel, weight: 105}
    - {label: Office lease, weight: 95}
    - {label: Fiduciary insurance, weight: 75}
    - {label: Printing and postage, weight: 65}
    - {label: Medical examinations, weight: 55}
  agencies: ["{town} Housing Authority", "{town} Transit District", "{town} Sewer District", "{town} Park Board", "{town} Airport Commission", "Village of {town}", "{town} Township"]
  requests:
    - {label: Benefit estimates, weight: 260}
    - {label: Address changes, weight: 190}
    - {label: Beneficiary updates, weight: 150}
    - {label: Direct deposit changes, weight: 125}
    - {label: Withholding elections, weight: 110}
    - {label: Income verification letters, weight: 90}
    - {label: Counseling appointments, weight: 75}

whole:
  name: "{system}"
  title: ["{system}: Comprehensive Report, Fiscal {year}", "{system}: Report to the Legislature for Fiscal {year}", "Condition of the Plans in the {system}, Fiscal {year}"]
  opening:
    - "State law directs the {system} to publish the condition of its {number_of_units} defined benefit plans. No plan's assets may be used to pay another's benefits. Fiscal {year} closed in {close}, and details may not sum because dollars are shown to the nearest unit printed."
    - "To the Governor and the Legislature: we transmit the fiscal {year} schedules of {number_of_units} local pension plans. Systemwide schedules precede those of the individual {parts}. Rounding can leave a column slightly off its sum."
    - "The trustees oversee {number_of_units} separately funded plans, whose fiscal year ends in {close}. Nobody is a member of more than one. Head counts are actual, while dollar figures and percents carry rounding."
group:
  noun: [district, districts]
  name: [Capital District, Lakes District, Prairie District, Gulf District, Piedmont District, Delta District, Foothills District, Tidewater District, Panhandle District, Canyon District]
  introduction:
    - "Trustee {administrator} represents the {number_of_parts} plans of this district on the state board."
    - "A field office in {town} serves {number_of_parts} plans, under the direction of {administrator}."
    - "This district's {number_of_parts} plans share a custodian bank, but each keeps its own trust."
unit:
  noun: [plan, plans]
  name: ["{town} Employees' Plan", "{name} County Retirement Plan", "City of {town} Pension Plan", "{name} County Pension Trust"]
  title: ["{unit}: Popular Report for Fiscal {year}", "{unit}: Schedules for the Trustees, Fiscal {year}", "{unit}: Fiscal {year} in Brief"]
  opening:
    - "Dear members: here is how your pension plan did in fiscal {year}, which closed in {close}. Dollar figures and percents carry rounding."
    - "Plan administrator {administrator} submitted these unaudited schedules to the trustees. Rounding can leave a column slightly off its sum."
    - "This defined benefit plan covers local government workers and their survivors. Its books for fiscal {year} closed in {close}. Details may not sum, owing to rounding."
  introduction:
    - "Its administrator is {administrator}, and {actuary} serves as consulting actuary."
    - "The trustees [rebid the custody contract|adopted new mortality tables|revised their investment policy|seated a new retiree representative] in {month}."
    - "Members vest after [five|seven|eight|ten] years of service. The board meets [monthly|quarterly] in {town}."
    - "The plan was created by [local ordinance|charter amendment|a special act of the Legislature], and [remains open to new hires|is coordinated with Social Security]."
    - "{administrator} certified the schedules that follow[, and the outside auditor issued an unmodified opinion|]."

sections:
  position:
    heading: [Changes in Fiduciary Net Position, How the Trust Fund Changed]
    lead: ["Additions to the trust and deductions from it are condensed here.", "This schedule traces the trust fund through two fiscal years.", "Deductions from the trust appear in parentheses."]
    stub: [In thousands, Thousands of dollars]
    rows:
      paid_in: {label: Contributions, is: contributions.total}
      earned: {label: Net investment income, draw: "size * between(50000, 98000)"}
      paid_out: {label: Benefits and refunds, is: -benefits.total}
      running: {label: Administration, cells: {now: {is: -office.total.spent}, last: {draw: "running.now * between(0.86, 1.04)"}}}
      added: {label: "*Net increase*", is: paid_in + earned + paid_out + running}
      start: {label: "Net position, beginning", cells: {now: {is: end.last}, last: {draw: "size * between(820000, 1050000)"}}}
      end: {label: "**Net position, ending**", is: forward(start + added), before: $}
    columns:
      now: {head: "Fiscal {year}", last_year: last}
      last: {head: "Fiscal {last_year}"}
      change: {head: [Increase (decrease), Dollar change], is: now - last}
    comments:
      - ["The trust closed fiscal {year} holding ${end.now / 1000000:2} billion for pensions.", "Net position restricted for pensions reached ${end.now / 1000:1} million."]
      - "Investments earned ${earned.now / 1000:1} million net of fees, [versus|compared with] ${earned.last / 1000:1} million in fiscal {last_year}."
      - "The fund grew {growth(end.now, start.now)} percent during fiscal {year}."
      - "Contributions and investment income together added ${(paid_in.now + earned.now) / 1000:1} million."
      - "For every hundred dollars of benefits and refunds, the plan collected ${share(-paid_in.now, paid_out.now):2} in contributions."
      - "It cost ${running.now:000} to [administer|run] the plan in fiscal {year}."
      - "Deductions of all kinds totaled ${(paid_out.now + running.now) / 1000:1} million."

  contributions:
    heading: [Contributions by Source, Who Paid In, Contribution Revenue]
    lead: ["The top line is the sum of the {#items} sources listed under it.", "Contributions are recognized when due, and came from these sources.", "Here is who funded the plan in each of the past two fiscal years."]
    stub: [Source (in thousands), Thousands of dollars]
    rows:
      total: {label: "**All contributions**", is: sum(items), before: $}
      items: {each: sources, count: [2, 7]}
    columns:
      last: {head: "Fiscal {last_year}", draw: "now * between(0.86, 1.05)"}
      now: {head: "Fiscal {year}", draw: "size * weight * between(0.8, 1.25)", last_year: last}
      change: {head: Dollar change, is: now - last}
      growth: {head: Percent change, is: "growth(now, last)", after: "%"}
      mix: {head: "Percent of fiscal {year} contributions", is: "share(now, total.now)", after: "%"}
    layouts: [[last, now, change], [last, now, growth], [last, now, change, growth], [now, mix], [last, now, change, mix]]
    picks: {main: "max(items, now)", least: "min(items, now)", some: any(items)}
    comments:
      - ["The plan took in ${total.now / 1000:1} million of contributions in fiscal {year}.", "Fiscal {year} contributions totaled ${total.now:000}."]
      - "Contribution revenue ran {growth(total.now, total.last)} percent {total.change?ahead of|behind} the prior year's ${total.last / 1000:1} million."
      - "{main.name} supplied {share(main.now, total.now)} cents of every dollar contributed."
      - "Receipts from {least.lower} were ${least.now:000}."
      - "Year over year, {some.lower} went {some.change?up|down} ${some.now - some.last:000}."
      - "Apart from {main.lower}, the plan received ${(total.now - main.now) / 1000:1} million."

  benefits:
    heading: [Benefit Payments, What the Plan Paid Out, Deductions by Type of Benefit]
    lead: ["Payments are stated before tax withholding.", "The plan paid {#items} types of benefit, in addition to refunds.", "Each benefit includes any cost-of-living adjustment granted on it."]
    stub: [Type (in thousands), Thousands of dollars]
    rows:
      items: {each: benefit_types, count: [2, 7]}
      refunds:
        cells: {now: {draw: "size * between(700, 1600)"}, last: {draw: "refunds.now * between(0.8, 1.2)"}}
        note:
          - "† Also counts refunds to departing members, which have no line of their own: ${refunds.now:000} in fiscal {year} and ${refunds.last:000} in fiscal {last_year}."
      total: {label: "**Benefits and refunds †**", is: sum(items) + refunds, before: $}
    columns:
      now: {head: "Fiscal {year}", draw: "weight * between(0.75, 1.3)", adds_to: "size * between(64000, 76000)", last_year: last}
      last: {head: "Fiscal {last_year}", draw: "now * between(0.88, 1.01)"}
      change: {head: Increase (decrease), is: now - last}
      growth: {head: Percent change, is: "growth(now, last)", after: "%"}
    layouts: [[now, last, change], [now, last, change, growth]]
    picks: {main: "max(items, now)", least: "min(items, now)", some: any(items)}
    comments:
      - "Counting refunds, the plan paid out ${total.now / 1000:1} million in fiscal {year}."
      - "Benefits alone, with refunds set aside, were ${(total.now - refunds.now) / 1000:1} million."
      - "{main.name} cost ${main.now / 1000:1} million, {main.change?up|down} from ${main.last / 1000:1} million."
      - "Checks for {least.lower} added up to ${least.now:000}."
      - "Outlays for {some.lower} {some.change?climbed|slipped} {growth(some.now, some.last)} percent."
      - "Refunds {refunds.change?grew|shrank} by ${refunds.now - refunds.last:000} from one year to the next."

  actives:
    heading: [Active Membership, Reconciliation of Active Members]
    lead: ["The actuary reconciled the census of working members from one valuation to the next.", "Nobody moved between the two classes of member during fiscal {year}.", "Here is how the ranks of contributing members turned over."]
    stub: [Members, Head count]
    exact: true
    rows:
      start: {label: Prior census, cells: {general: {draw: "size * between(2200, 3000)"}, safety: {draw: "size * between(800, 1100)"}}}
      hired: {label: Hires and rehires, draw: "start * between(0.09, 0.15)"}
      retired: {label: Retirements, draw: "-start * between(0.03, 0.05)"}
      left: {label: All other separations, draw: "-start * between(0.05, 0.08)"}
      end: {label: "**Current census**", is: forward(start + hired + retired + left)}
    columns:
      general: {head: General}
      safety: {head: Public safety}
      both: {head: Both classes, is: general + safety}
    comments:
      - ["The current census lists {end.both} active members.", "At the close of fiscal {year}, {end.both} employees were earning service credit."]
      - "Employers enrolled {hired.both} new or returning workers, {hired.safety} of them in public safety."
      - "Public safety workers are now {share(end.safety, end.both)} percent of active members."
      - "Among general members, {retired.general} retired during the year."
      - "Active membership saw a net {end.both - start.both?gain|loss} of {end.both - start.both} people."
      - "Retirements and other separations removed {retired.both + left.both} names, or {share(-retired.both - left.both, start.both)} percent of the prior census."

  annuitants:
    heading: [Annuitants by Payment Option, Pensions in Pay Status]
    lead: ["Pensions in force at the close of the year are annualized, and grouped by the option elected at retirement.", "Each annuitant appears under one payment option. Allowances are the yearly rate in force on the valuation date."]
    stub: Option elected
    rows:
      items: {each: options, count: [2, 7]}
      total: {label: "**Every option**", is: sum(items)}
    columns:
      people: {head: Annuitants, draw: "weight * between(0.7, 1.4)", adds_to: "size * between(2200, 2800)", exact: true}
      yearly: {head: Yearly allowances (thousands), draw: "people * between(0.8, 1.25)", adds_to: "benefits.total.now * between(0.94, 0.99)", before: $}
      each_one: {head: Dollars per annuitant, is: 1000 * yearly / people}
      mix: {head: Percent of annuitants, is: "share(people, total.people)", after: "%"}
    layouts: [[people, yearly, each_one], [people, mix, yearly, each_one], [people, mix]]
    picks: {popular: "max(items, people)", rare: "min(items, people)", some: any(items)}
    comments:
      - ["A monthly check goes to {total.people} annuitants.", "The pension roll carries {total.people} names."]
      - "Allowances in force run at ${total.yearly / 1000:1} million a year."
      - "The {popular.lower} option is the favorite, covering {popular.people} people, or {share(popular.people, total.people)} percent of the roll."
      - "The least chosen option, {rare.lower}, pays {rare.people} annuitants."
      - "Those under the {some.lower} option draw ${some.yearly:000} a year among them."
      - "Options other than {popular.lower} cover {total.people - popular.people} annuitants."

  portfolio:
    heading: [Investment Portfolio, Investments at Fair Value]
    lead: ["The custodian reported this activity for fiscal {year}. Cash and receivables are outside the portfolio.", "Holdings are carried at fair value. Appreciation does not include interest or dividends."]
    stub: [Asset class (in millions), Millions of dollars]
    rows:
      items: {each: classes, count: [2, 7]}
      total: {label: "**Whole portfolio**", is: sum(items), before: $}
    columns:
      start: {head: Beginning value, draw: "weight * between(0.75, 1.3)", adds_to: "position.start.now * between(0.00092, 0.00094)", decimals: 1}
      bought: {head: Purchases, draw: "start * between(0.12, 0.3)", decimals: 1}
      sold: {head: Sales, draw: "-bought * between(0.9, 1.15)", decimals: 1}
      gain: {head: Appreciation, draw: "start * between(0.4, 1.6)", adds_to: "position.earned.now * between(0.00062, 0.00076)", decimals: 1}
      end: {head: Ending value, is: forward(start + bought + sold + gain), last_year: start, decimals: 1}
      mix: {head: Percent of ending portfolio, is: "share(end, total.end)", after: "%"}
    layouts: [[start, bought, sold, gain, end], [start, bought, sold, gain, end, mix], [end, mix]]
    picks: {main: "max(items, end)", best: "max(items, gain)", some: any(items)}
    comments:
      - "The portfolio finished the year worth ${total.end / 1000:2} billion."
      - "Rising prices added ${total.gain:0} million, including ${best.gain} million in {best.lower}."
      - "The position in {main.lower} stands at ${main.end} million."
      - "Managers bought ${some.bought} million of {some.lower} and sold ${some.sold} million."
      - "Trading in both directions totaled ${total.bought - total.sold} million."
      - "Holdings of {some.lower} ended {growth(some.end, some.start)} percent {some.end - some.start?above|below} where they began."

  mandates:
    heading: [Who Manages the Money, Internal and External Management]
    lead: ["Every year-end holding is run either by the plan's own staff or by an outside firm.", "The ending portfolio is split here by who makes the investment decisions."]
    stub: [Fair value (in millions), Millions of dollars]
    rows:
      items: {like: portfolio.items, cells: {held: {is: portfolio.items.end}}}
      total: {label: "**Whole portfolio**", is: sum(items), before: $}
    columns:
      held: {head: Ending value, is: inside + outside, decimals: 1}
      inside: {head: Run by staff, draw: "portfolio.items.end * between(0.14, 0.45)", decimals: 1}
      outside: {head: Run by outside firms, draw: portfolio.items.end - inside, decimals: 1}
      farmed: {head: Percent run outside, is: "share(outside, held)", after: "%"}
    layouts: [[held, inside, outside], [held, inside, outside, farmed]]
    picks: {most: "max(items, inside)", some: any(items)}
    comments:
      - ["Outside firms are responsible for ${total.outside} million.", "The trustees have placed ${total.outside:0} million with outside firms."]
      - "Staff handle {share(total.inside, total.held)} percent of the portfolio in-house."
      - "The biggest in-house account is in {most.lower}, with ${most.inside} million of that class's ${most.held} million."
      - "In {some.lower}, external mandates are worth ${some.outside} million."
      - "External accounts exceed internal ones by ${total.outside - total.inside} million."
      - "Outside of {most.lower}, staff invest ${total.inside - most.inside} million."

  funding:
    heading: [Funded Status, Actuarial Valuation Results, Funding Progress]
    lead: ["{actuary} valued each membership group separately. Assets are smoothed over five years, and so differ from fair value.", "The funded status compares smoothed assets with the benefits that members have earned so far."]
    stub: [Group (dollars in millions), Millions of dollars]
    rows:
      items: {each: tiers, count: [2, 7]}
      total: {label: "**Plan as a whole**", is: sum(items), before: $}
    columns:
      owed: {head: Accrued liability, draw: "assets / between(0.62, 0.9)", decimals: 1}
      assets: {head: Smoothed assets, draw: "weight * between(0.7, 1.4)", adds_to: "position.end.now * between(0.00094, 0.00098)", decimals: 1}
      gap: {head: Unfunded liability, is: owed - assets, decimals: 1}
      funded: {head: Funded ratio, is: "share(assets, owed)", after: "%"}
    layouts: [[owed, assets, gap], [owed, assets, funded], [owed, assets, gap, funded]]
    picks: {weakest: "min(items, funded)", deepest: "max(items, gap)", some: any(items)}
    comments:
      - "On a smoothed basis the plan is {share(total.assets, total.owed):0} percent funded."
      - "Members have earned benefits valued at ${total.owed / 1000:2} billion."
      - "A shortfall of ${total.owed - total.assets} million remains to be amortized[ over a closed period| through future contributions|]."
      - "Funding is thinnest for {weakest.lower}, where ${weakest.assets} million backs a liability of ${weakest.owed} million."
      - "{deepest.name} account for {share(deepest.gap, total.gap)} percent of the unfunded liability."
      - text: "The actuary assigns ${some.assets} million of assets to {some.lower}."
        when: weakest.assets != some.assets

  office:
    heading: [Administrative Expenses, Cost of Running the Plan]
    lead: ["The trustees appropriate the office's budget each year. Parentheses mark an overrun.", "Investment fees are netted against income, and do not appear here. Overruns are in parentheses."]
    stub: [Object (in thousands), Thousands of dollars]
    rows:
      items: {each: office_costs, count: [2, 8]}
      total: {label: "**All administration**", is: sum(items), before: $}
    columns:
      voted: {head: Appropriated, draw: "size * weight * between(0.8, 1.3)", decimals: 1}
      spent: {head: Expended, draw: "voted * between(0.8, 1.04)", decimals: 1}
      unspent: {head: Unexpended, is: voted - spent, decimals: 1}
      used: {head: Percent expended, is: "share(spent, voted)", after: "%"}
    layouts: [[voted, spent, unspent], [voted, spent, used], [voted, spent, unspent, used]]
    picks: {main: "max(items, spent)", over: "min(items, unspent)", some: any(items)}
    comments:
      - "The office spent ${total.spent:000} against an appropriation of ${total.voted:000}."
      - text: "At year-end ${total.voted - total.spent:000} lapsed back to the trust."
        when: total.unspent > 5
      - "{main.name} absorbed {share(main.spent, total.spent)} percent of what was expended."
      - text: "The line for {over.lower} was overrun by ${over.spent - over.voted:000}."
        when: over.unspent < -1
      - "The trustees had allowed ${some.voted:000} for {some.lower}."
      - "Everything other than {main.lower} cost ${total.spent - main.spent:000}."

  remittances:
    heading: [Delinquent Employers, Employers Behind on Contributions]
    lead: ["Besides its sponsor, the plan covers several small agencies. These {#items} had not paid their fiscal {year} bills in full.", "The following participating agencies closed the year owing part of their employer contribution."]
    stub: Agency
    exact: true
    rows:
      items: {each: agencies, count: [2, 8]}
      total: {label: "**Agencies listed**", is: sum(items)}
    columns:
      status: {head: Action taken, text: [Payment plan, Notice sent, Aid intercepted]}
      billed: {head: Billed, draw: "between(90000, 880000)", before: $}
      paid: {head: Remitted, draw: "billed * between(0.68, 0.96)", before: $}
      due: {head: Still due, is: billed - paid, before: $}
      rate: {head: Percent remitted, is: "share(paid, billed)", after: "%"}
    layouts: [[billed, paid, due], [status, billed, paid, due], [status, billed, paid, due, rate]]
    picks: {worst: "max(items, due)", some: any(items)}
    comments:
      - ["These agencies are ${total.due} behind.", "Delinquencies total roughly ${total.due:-3}."]
      - "Of ${total.billed} billed to the delinquent agencies, ${total.paid} has arrived."
      - "{worst.name} is furthest behind in dollars, owing ${worst.due}."
      - "{some.name} has remitted ${some.paid} so far."
      - "Taken together, the agencies have left {share(total.due, total.billed)} percent of their bills unpaid."
      - "If {worst.name} paid up, the balance would drop to ${total.due - worst.due}."

  service:
    heading: [Member Services, Requests Handled by Staff]
    lead: ["Staff log each request in the fiscal quarter when it is completed.", "The member services desk tracks {#items} types of request."]
    stub: Request
    exact: true
    rows:
      items: {each: requests, count: [2, 7]}
      total: {label: "**Requests completed**", is: sum(items)}
    columns:
      first: {head: First quarter, draw: "size * weight * between(0.7, 1.3)"}
      second: {head: Second quarter, draw: "first * between(0.75, 1.25)"}
      third: {head: Third quarter, draw: "first * between(0.85, 1.45)"}
      fourth: {head: Fourth quarter, draw: "first * between(0.8, 1.3)"}
      all_year: {head: "Fiscal {year}", is: first + second + third + fourth}
    picks: {main: "max(items, all_year)", some: any(items)}
    comments:
      - ["Staff closed out {total.all_year} requests over the four quarters.", "The desk completed about {total.all_year:-2} requests."]
      - "{main.name} led the workload at {main.all_year}, which was {share(main.all_year, total.all_year)} percent of it."
      - "The third quarter saw {some.third} {some.lower}."
      - "Volume went from {total.first} requests in the opening quarter to {total.fourth} in the final one."
      - "By midyear the desk had finished {total.first + total.second} requests."
      - "Second-quarter {main.lower} numbered {main.second}."

overviews:
  trusts:
    heading: ["Net Position of Each {Part}", Combining Schedule of Net Position]
    lead: ["This schedule combines the fiscal {year} results of {number_of_parts} {parts}.", "Each {part} began and ended fiscal {year} with these amounts in trust."]
    stub: Thousands of dollars
    rows:
      items: {each: parts}
      total: {label: "**Combined**", is: sum(items), before: $}
    columns:
      start: {head: Beginning, from: position.start.now}
      added: {head: Net increase, from: position.added.now}
      end: {head: Ending, is: forward(start + added), last_year: start}
      growth: {head: Percent increase, is: "growth(end, start)", after: "%"}
    layouts: [[start, added, end], [start, added, end, growth]]
    picks: {main: "max(items, end)", some: any(items)}
    comments:
      - "Together the {parts} hold ${total.end / 1000000:2} billion in trust."
      - "The combined funds gained ${total.added / 1000:1} million, or {share(total.added, total.start)} percent."
      - "{main.name} holds {share(main.end, total.end)} percent of the combined net position."
      - "{some.name} entered the year with ${some.start / 1000000:2} billion."
  solvency:
    heading: ["Funded Status of Each {Part}", Liabilities and Assets Side by Side]
    lead: ["Every valuation uses smoothed assets and the same cost method.", "The actuaries' results for the {number_of_parts} {parts} are collected here."]
    stub: Millions of dollars
    rows:
      items: {each: parts}
      total: {label: "**Combined**", is: sum(items), before: $}
    columns:
      owed: {head: Accrued liability, from: funding.total.owed, decimals: 1}
      assets: {head: Smoothed assets, from: funding.total.assets, decimals: 1}
      gap: {head: Unfunded liability, is: owed - assets, decimals: 1}
      funded: {head: Funded ratio, is: "share(assets, owed)", after: "%"}
    layouts: [[owed, assets, gap], [owed, assets, gap, funded]]
    picks: {deepest: "max(items, gap)", some: any(items)}
    comments:
      - "Assets cover {share(total.assets, total.owed)} percent of the combined liability."
      - "Unfunded obligations add up to ${total.gap / 1000:2} billion."
      - "{deepest.name} has the most ground to make up, at ${deepest.gap} million."
      - "{some.name} reports ${some.assets} million of smoothed assets for promises of ${some.owed} million."
  census:
    heading: ["Workers and Annuitants in Each {Part}", Plan Maturity]
    lead: ["A plan with few workers for each annuitant leans harder on its investments.", "Both head counts are as of the valuation date, and omit former employees not yet drawing a pension."]
    stub: "{Part}"
    exact: true
    rows:
      items: {each: parts}
      total: {label: "**Combined**", is: sum(items)}
    columns:
      working: {head: Active members, from: actives.end.both}
      drawing: {head: Annuitants, from: annuitants.total.people}
      both: {head: Both groups, is: working + drawing}
      support: {head: Actives per annuitant, is: working / drawing, decimals: 2}
    layouts: [[working, drawing, both], [working, drawing, both, support]]
    picks: {mature: "min(items, support)", some: any(items)}
    comments:
      - "In all, {total.working} people are paying in and {total.drawing} are drawing a pension."
      - "Annuitants are {share(total.drawing, total.both)} percent of the people counted."
      - "{mature.name} is the most mature, with {mature.working} workers supporting {mature.drawing} annuitants."
      - "{some.name} has {some.working - some.drawing} {some.working - some.drawing?more|fewer} active members than annuitants."
