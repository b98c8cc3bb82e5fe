negatives: ["({})", "-{}"]
local: [lead]
given:
  size: between(0.8, 4.5)
words:
  company: ["{name} Software, Inc.", "{name} Labs, Inc.", "{name} Cloud Corporation", "{name} Technologies, Inc."]
  lead: ["{person}"]
  plans:
    - {label: Starter, weight: 9, ticket: 0.25}
    - {label: Team, always: true, weight: 7, ticket: 0.7}
    - {label: Professional, weight: 4, ticket: 1.5}
    - {label: Business, weight: 2.6, ticket: 3}
    - {label: Enterprise, always: true, weight: 1.2, ticket: 8}
    - {label: Education, weight: 1.5, ticket: 0.5}
    - {label: Government, weight: 0.8, ticket: 4}
  territories:
    - {label: US East, always: true, weight: 1100}
    - {label: US West, always: true, weight: 950}
    - {label: US Central, weight: 700}
    - {label: Canada, weight: 420}
    - {label: Europe, weight: 760}
    - {label: Japan, weight: 360}
    - {label: Australia, weight: 340}
  offerings:
    - {label: Core subscriptions, always: true, weight: 30, burden: 0.2}
    - {label: Add-on modules, weight: 7, burden: 0.17}
    - {label: Usage overages, weight: 3, burden: 0.32}
    - {label: Premium support, weight: 3.5, burden: 0.42}
    - {label: Onboarding services, weight: 2.5, burden: 0.72}
    - {label: Certification courses, weight: 1.2, burden: 0.5}
  funnels:
    - {label: Organic search, always: true, weight: 9}
    - {label: Paid search, weight: 6}
    - {label: Customer referrals, weight: 4}
    - {label: App marketplaces, weight: 3.5}
    - {label: Webinars, weight: 2.5}
    - {label: Review sites, weight: 2.5}
    - {label: Trade shows, weight: 2}
  verticals:
    - {label: Financial services, weight: 26000}
    - {label: Health care, weight: 21000}
    - {label: Retail, weight: 17000}
    - {label: Manufacturing, weight: 15000}
    - {label: Media, weight: 8000}
    - {label: Transportation, weight: 7000}
    - {label: Hospitality, weight: 5000}
    - {label: Nonprofits, weight: 3500}
  cloud:
    - {label: Compute, always: true, weight: 9}
    - {label: Managed databases, weight: 5}
    - {label: Object storage, weight: 3}
    - {label: Data transfer, weight: 2.2}
    - {label: Monitoring, weight: 1.8}
    - {label: Backups, weight: 1.2}
    - {label: Security tooling, weight: 1.1}
  topics:
    - {label: Sign-in problems, weight: 4200}
    - {label: Billing questions, weight: 3100}
    - {label: How-to questions, always: true, weight: 6400}
    - {label: Integration errors, weight: 2500}
    - {label: Data imports, weight: 1700}
    - {label: Slow performance, weight: 1200}
    - {label: Bug reports, weight: 2100}
  contracts:
    - {label: Direct commercial, always: true, weight: 9}
    - {label: Reseller, weight: 4}
    - {label: Cloud marketplace, weight: 2.5}
    - {label: Federal, weight: 1.8}
    - {label: State and local, weight: 1.3}
    - {label: Embedded licensing, weight: 1}
  departments:
    - {label: Product engineering, always: true, weight: 9000}
    - {label: Field sales, always: true, weight: 8000}
    - {label: Demand generation, weight: 3600}
    - {label: Customer success, weight: 2600}
    - {label: Design, weight: 1300}
    - {label: Finance and legal, weight: 2100}
    - {label: Recruiting, weight: 900}

whole:
  name: "{company}"
  title: ["{company} Board Package: Fiscal {year} Metrics", "{company} Investor Supplement, Fiscal {year}", "{company} Operating Review, Fiscal {year}"]
  opening:
    - "{company} sells {number_of_units} software products by subscription. Each is contracted and billed separately, so a buyer of two counts as an account in both. ARR means annual recurring revenue. Dollars are unaudited, and may not foot due to rounding."
    - "This package rolls up fiscal {year} for our {number_of_units} products, then drills into each {part}. We use ARR for annual recurring revenue, the yearly value of subscriptions in force. Expect small rounding gaps in the dollar tables."
    - "Fellow shareholders: below is the data behind our fiscal {year} letter, for all {number_of_units} products. Annual recurring revenue (ARR) is an operating metric, and differs from reported revenue. Tables may not foot due to rounding."
group:
  noun: [suite, suites]
  name: [Collaboration Suite, Security Suite, Analytics Suite, Commerce Suite, Developer Suite, Workforce Suite, Finance Suite, Marketing Suite, Operations Suite, Compliance Suite]
  introduction:
    - "Senior vice president {lead} owns the roadmap for this suite's {number_of_parts} products."
    - "The suite groups {number_of_parts} products behind a single sign-on, though each is priced on its own."
    - "{lead} runs these {number_of_parts} products out of our {town} office."
unit:
  noun: [product, products]
  name: ["{name} Cloud", "{name} Desk", "{name} Flow", "{name} Hub", "{name} Studio", "{name} Connect"]
  title: ["{unit}: Fiscal {year} Business Review", "{unit} Metrics Memo, Fiscal {year}", "{unit}: Year-End Update for Investors, Fiscal {year}"]
  opening:
    - "From {lead}, general manager, to the executive team. ARR means annual recurring revenue. Tables may not foot due to rounding."
    - "{unit} is sold by subscription, and we track it by annual recurring revenue (ARR). Here are the fiscal {year} numbers, unaudited and subject to rounding."
    - "Team, here is the fiscal {year} readout ahead of planning week. As usual ARR is annual recurring revenue, and you should expect small rounding gaps in the dollar tables."
  introduction:
    - "General manager {lead} [took over the product in {month}|has led the product since its beta|joined us through an acquisition]."
    - "The team shipped [a redesigned admin console|a native mobile app|audit logging|a public API] in {month}."
    - "Most buyers [start with a free trial and expand from there|come to us from spreadsheets|are replacing an on-premises tool]. {lead} is accountable for the results."
    - "Engineering is [based in {town}|fully remote], and releases go out [weekly|daily|every other week]."
    - "We [simplified the packaging|refreshed list prices|completed an outside security audit] in {month}."

sections:
  bridge:
    heading: [ARR Bridge, ARR Walk, How Recurring Revenue Moved]
    lead: ["The bridge walks ARR from the first day of fiscal {year} to the last.", "An account stays with the sales motion that first signed it.", "Upsells are shown net of downgrades. Churn is ARR from accounts that left entirely."]
    stub: ["$ in thousands", "ARR, $K"]
    rows:
      start: {label: Starting ARR, cells: {sold: {draw: "size * between(22000, 30000)"}, online: {draw: "size * between(7000, 14000)"}}}
      won: {label: New logos, draw: "start * between(0.12, 0.26)"}
      upsold: {label: Net upsells, draw: "start * between(0.06, 0.16)"}
      churned: {label: Churn, draw: "-start * between(0.06, 0.13)"}
      end: {label: "**Exit ARR**", is: forward(start + won + upsold + churned), before: $}
    columns:
      sold: {head: Sales-led}
      online: {head: Self-serve}
      both: {head: Both motions, is: sold + online}
    comments:
      - ["We exited fiscal {year} at ${end.both / 1000:1} million of ARR.", "Exit ARR landed at ${end.both / 1000:2} million."]
      - "ARR grew {growth(end.both, start.both)}% year over year, off a base of ${start.both / 1000:1} million."
      - "Net new ARR was ${(end.both - start.both) / 1000:2} million."
      - "Net retention, meaning starting ARR after upsells and churn as a percent of starting ARR, was {share(start.both + upsold.both + churned.both, start.both)}%."
      - "Self-serve churn cost us ${churned.online:000}, or {share(-churned.online, start.online)}% of that motion's starting ARR."
      - "The sales team closed ${won.sold / 1000:2} million from new logos."
      - "Self-serve is now {share(end.online, end.both)}% of the book."

  editions:
    heading: [ARR by Edition, Edition Mix]
    lead: ["Every paying account is on exactly one of {#items} editions.", "Here is the year-end book, cut by the edition that each account pays for."]
    stub: Edition
    rows:
      items: {each: plans, count: [2, 7]}
      total:
        label: "**All editions**"
        is: sum(items)
        cells: {accounts: {is: [sum(items), logos.total.end]}, arr: {is: [sum(items), bridge.end.both]}}
    columns:
      accounts: {head: Accounts, draw: "weight * between(0.7, 1.4)", adds_to: logos.total.end, exact: true}
      arr: {head: "Exit ARR, $K", draw: "accounts * ticket * between(0.85, 1.2)", adds_to: bridge.end.both}
      each_one: {head: ARR per account, is: 1000 * arr / accounts, before: $}
      mix: {head: ARR mix, is: "share(arr, total.arr)", after: "%"}
    layouts: [[accounts, arr, each_one], [accounts, arr, mix, each_one], [arr, mix]]
    picks: {anchor: "max(items, arr)", crowd: "max(items, accounts)", some: any(items)}
    comments:
      - "The {anchor.name} edition anchors the book with ${anchor.arr / 1000:1} million of ARR."
      - "{crowd.name} has the most accounts, {crowd.accounts}, and delivers {share(crowd.arr, total.arr)}% of ARR."
      - "Blended across editions, ARR per account is about ${total.each_one:-2}."
      - text: "Accounts on {some.name} pay us ${some.arr:000} a year in total."
        when: anchor.arr != some.arr
      - "Strip out {anchor.name}, and ARR is ${(total.arr - anchor.arr) / 1000:2} million."
      - "The {anchor.name} tier is {share(anchor.accounts, total.accounts)}% of our accounts."

  logos:
    heading: [Account Growth, Logo Count by Territory]
    lead: ["Only paying accounts are counted, each in the territory of its billing address.", "We sell in {#items} territories. Free trials are not accounts until they convert."]
    stub: Paying accounts
    exact: true
    rows:
      items: {each: territories, count: [2, 7]}
      total: {label: "**All territories**", is: sum(items)}
    columns:
      start: {head: Starting, draw: "weight * between(0.7, 1.3)", adds_to: "size * between(3800, 5200)"}
      won: {head: Signed, draw: "start * between(0.2, 0.36)"}
      lost: {head: Canceled, draw: "-start * between(0.1, 0.2)"}
      end: {head: Ending, is: forward(start + won + lost), last_year: start}
      churn: {head: Canceled as % of starting, is: "share(-lost, start)", after: "%"}
    layouts: [[start, won, lost, end], [start, won, lost, end, churn]]
    picks: {hot: "max(items, won)", leaky: "max(items, churn)", some: any(items)}
    comments:
      - ["We wrapped up the year with {total.end} paying accounts.", "The installed base is now roughly {total.end:-2} accounts."]
      - "We signed {total.won} accounts and saw {total.lost} cancel."
      - "Net adds came in at {total.end - total.start}."
      - "{hot.name} led on signings with {hot.won}."
      - "Logo churn ran hottest in {leaky.name}, which lost {leaky.lost} accounts against a starting base of {leaky.start}."
      - "The base in {some.name} {some.end - some.start?expanded|contracted} {growth(some.end, some.start)}%."

  margins:
    heading: [Gross Margin by Offering, Revenue and Cost to Serve]
    lead: ["Cost to serve covers hosting, support and delivery staff.", "This is recognized revenue for fiscal {year}, which is not the same thing as ARR."]
    stub: ["$ in thousands", "Offering, $K"]
    rows:
      items: {each: offerings, count: [2, 6]}
      total: {label: "**All offerings**", is: sum(items), before: $}
    columns:
      revenue: {head: Recognized revenue, draw: "weight * between(0.7, 1.3)", adds_to: "bridge.start.both * between(1.08, 1.16)"}
      cost: {head: Cost to serve, draw: "revenue * burden * between(0.85, 1.2)"}
      profit: {head: Gross profit, is: revenue - cost}
      margin: {head: Gross margin, is: "share(profit, revenue)", after: "%"}
    layouts: [[revenue, cost, profit], [revenue, cost, profit, margin]]
    picks: {main: "max(items, revenue)", thin: "min(items, margin)", some: any(items)}
    comments:
      - "We recognized ${total.revenue / 1000:1} million of revenue in fiscal {year}."
      - "Blended gross margin printed at {share(total.profit, total.revenue):0}%, on gross profit of ${total.profit / 1000:1} million."
      - "{main.name} drove {share(main.revenue, total.revenue)}% of the top line."
      - "Margins are thinnest in {thin.lower}, where we spent ${thin.cost:000} to earn ${thin.revenue:000}."
      - "Serving customers cost ${total.cost / 1000:2} million."
      - "{some.name} threw off ${some.profit:000} of gross profit."

  deferred:
    heading: [Billings and Deferred Revenue, Deferred Revenue Rollforward]
    lead: ["We invoice up front, and release the balance to revenue as we deliver.", "Every invoice passes through deferred revenue before it is recognized."]
    stub: ["$ in thousands", "$K"]
    rows:
      start: {label: "Deferred, first day", cells: {now: {is: end.last}, last: {draw: "-released.last * between(0.35, 0.5)"}}}
      billed: {label: Billings, draw: "-released * between(1.04, 1.14)"}
      released: {label: Released to revenue, cells: {now: {is: -margins.total.revenue}, last: {draw: "released.now * between(0.76, 0.88)"}}}
      end: {label: "**Deferred, last day**", is: forward(start + billed + released), before: $}
    columns:
      last: {head: "Fiscal {last_year}"}
      now: {head: "Fiscal {year}", last_year: last}
      change: {head: Y/Y change, is: now - last}
    comments:
      - ["Billings hit ${billed.now / 1000:1} million.", "We invoiced ${billed.now / 1000:2} million in fiscal {year}."]
      - "Billings growth was {growth(billed.now, billed.last)}%, while revenue growth was {growth(released.now, released.last)}%."
      - "We carry ${end.now / 1000:1} million of deferred revenue into fiscal {next_year}."
      - "In fiscal {year} we billed ${(billed.now + released.now) / 1000:2} million more than we recognized."
      - "For reference, fiscal {last_year} revenue was ${released.last / 1000:1} million."
      - "The ending balance equals {share(end.now, billed.now)}% of the year's billings."

  renewals:
    heading: [Multiyear Renewals, Renewal Performance]
    lead: ["This view covers only multiyear contracts that expired in fiscal {year}, valued at their ARR before any upsell.", "Multiyear deals are a slice of the book. Those that came due are shown at their expiring ARR."]
    stub: ["$ in thousands", "Expiring ARR, $K"]
    given: {pool: "bridge.churned.both * -between(0.75, 1)"}
    rows:
      first: {label: First quarter}
      second: {label: Second quarter}
      third: {label: Third quarter}
      fourth: {label: Fourth quarter}
      total: {label: "**Fiscal {year}**", is: first + second + third + fourth, before: $}
    columns:
      due: {head: Up for renewal, draw: "pool * between(0.55, 1.1)", decimals: 1}
      kept: {head: Renewed, draw: "due * between(0.8, 0.95)", decimals: 1}
      lapsed: {head: Lapsed, is: due - kept, decimals: 1}
      rate: {head: Renewal rate, is: "share(kept, due)", after: "%"}
    layouts: [[due, kept, lapsed], [due, kept, rate], [due, kept, lapsed, rate]]
    comments:
      - "We had ${total.due / 1000:2} million of multiyear ARR on the table."
      - "Account managers held on to ${total.kept / 1000:2} million, for a renewal rate of {share(total.kept, total.due):0}%."
      - "Lapsed multiyear deals took ${total.due - total.kept:000} off the books."
      - "In the fourth quarter we renewed ${fourth.kept:000} of the ${fourth.due:000} that came due."
      - "The back half held {share(third.due + fourth.due, total.due)}% of the year's expirations."
      - "First-quarter renewals were ${first.kept:000}."

  trials:
    heading: [Trial Funnel, Free Trial Conversion]
    lead: ["Each trial that ended in fiscal {year} is credited to its first touch. Deals that skipped a trial are left out.", "Marketing attributes trials to {#items} sources. Not every new account starts with one."]
    stub: First touch
    exact: true
    rows:
      items: {each: funnels, count: [2, 7]}
      total: {label: "**All sources**", is: sum(items)}
    columns:
      tried: {head: Trials, draw: "bought / between(0.07, 0.22)"}
      bought: {head: Converted, draw: "weight * between(0.7, 1.4)", adds_to: "logos.total.won * between(0.65, 0.85)"}
      walked: {head: Did not convert, is: tried - bought}
      rate: {head: Conversion, is: "share(bought, tried)", after: "%"}
    layouts: [[tried, bought, walked], [tried, bought, rate], [tried, bought, walked, rate]]
    picks: {best: "max(items, rate)", widest: "max(items, tried)", some: any(items)}
    comments:
      - "The top of the funnel was {total.tried} trials."
      - "Trials turned into {total.bought} paying accounts, or one for every {total.tried / total.bought} started."
      - "{best.name} converted best, with {best.bought} wins from {best.tried} trials."
      - "{widest.name} sourced {share(widest.tried, total.tried)}% of trial volume."
      - "The nurture campaign inherits {total.tried - total.bought} unconverted trials."
      - text: "We can trace {some.bought} conversions to {some.lower}."
        when: best.bought != some.bought

  seats:
    heading: [Seat Utilization, Adoption in Key Verticals]
    lead: ["A seat is active if its user signed in during the final month of the year. We track {#items} verticals.", "Customer success watches for shelfware in these verticals, using a year-end snapshot."]
    stub: Vertical
    exact: true
    rows:
      items: {each: verticals, count: [2, 8]}
      total: {label: "**Tracked verticals**", is: sum(items)}
    columns:
      sold: {head: Seats sold, is: active + quiet + empty}
      active: {head: Active, draw: "size * weight * between(0.4, 0.8)"}
      quiet: {head: Assigned but inactive, draw: "active * between(0.12, 0.35)"}
      empty: {head: Unassigned, draw: "active * between(0.07, 0.25)"}
      rate: {head: Active as % of sold, is: "share(active, sold)", after: "%"}
    layouts: [[sold, active, quiet, empty], [sold, active, quiet, empty, rate]]
    picks: {main: "max(items, sold)", shelf: "max(items, empty)", some: any(items)}
    comments:
      - "Customers in these verticals pay for {total.sold} seats, and actively use {total.active}."
      - "Shelfware, meaning inactive plus unassigned seats, is {share(total.quiet + total.empty, total.sold)}% of what we sold."
      - "Our biggest footprint is in {main.lower}, at {main.sold} seats."
      - "Admins in {shelf.lower} have yet to hand out {shelf.empty} seats[, which is a downgrade risk|]."
      - "In {some.lower}, {some.active + some.quiet} seats have a named user."
      - "The re-engagement campaign will target the {total.quiet} assigned seats that sit inactive."

  hosting:
    heading: [Cloud Spend, Infrastructure Bill]
    lead: ["Services are listed at on-demand prices.", "Our cloud provider bills the production environment under {#items} services."]
    stub: ["$ in thousands", "Service, $K"]
    rows:
      items: {each: cloud, count: [2, 7]}
      credits:
        cells: {now: {draw: "margins.total.cost * between(0.04, 0.08)"}, last: {draw: "credits.now * between(0.55, 1.1)"}}
        note:
          - "(†) Net of committed-use credits, which are not spread across the services: ${credits.now:000} for fiscal {year}, ${credits.last:000} for fiscal {last_year}."
      total: {label: "Net bill (†)", is: sum(items) - credits, before: $}
    columns:
      last: {head: "Fiscal {last_year}", draw: "now * between(0.68, 1.05)", decimals: 1}
      now: {head: "Fiscal {year}", draw: "weight * between(0.7, 1.4)", adds_to: "margins.total.cost * between(0.42, 0.55)", last_year: last, decimals: 1}
      change: {head: Y/Y change, is: now - last, decimals: 1}
      growth: {head: Y/Y growth, is: "growth(now, last)", after: "%"}
    layouts: [[last, now, change], [last, now, change, growth]]
    picks: {main: "max(items, now)", spike: "max(items, growth)", some: any(items)}
    comments:
      - "After credits, the cloud bill was ${total.now / 1000:2} million."
      - "At on-demand prices we would have paid ${(total.now + credits.now) / 1000:2} million."
      - "Net spend moved {total.change?up|down} {growth(total.now, total.last)}% from fiscal {last_year}."
      - "The biggest line item is {main.lower}, at ${main.now:000}."
      - text: "Spend on {spike.lower} ramped fastest, going from ${spike.last:000} to ${spike.now:000}."
        when: spike.growth > 8
      - "Hosting, net of credits, ate {share(total.now, margins.total.revenue)}% of revenue."
      - "We earned ${credits.now - credits.last:000} {credits.change?more|less} in credits this year."

  tickets:
    heading: [Support Load, Ticket Resolution]
    lead: ["Each ticket closed in fiscal {year} is tagged with one topic, and with the team that closed it.", "Tickets start with the help bot, and move to an agent and then an engineer if they need to."]
    stub: Tickets closed
    exact: true
    rows:
      total: {label: "**All topics**", is: sum(items)}
      items: {each: topics, count: [2, 7]}
    columns:
      bot: {head: By the bot, draw: "agent * between(0.25, 0.9)"}
      agent: {head: By an agent, draw: "size * weight * between(0.6, 1.3)"}
      engineer: {head: By an engineer, draw: "agent * between(0.08, 0.3)"}
      closed: {head: By anyone, is: bot + agent + engineer}
      deflected: {head: Bot's share, is: "share(bot, closed)", after: "%"}
    layouts: [[bot, agent, engineer, closed], [bot, agent, engineer, closed, deflected]]
    picks: {main: "max(items, closed)", hard: "max(items, engineer)", some: any(items)}
    comments:
      - ["We closed {total.closed} tickets.", "Ticket volume was around {total.closed:-2}."]
      - "The bot deflected {total.bot} tickets, leaving {total.agent + total.engineer} for humans."
      - "Engineers had to close {share(total.engineer, total.closed)}% of all tickets."
      - "{main.name} topped the queue at {main.closed} tickets."
      - "{hard.name} pulled in engineering most often, {hard.engineer} times."
      - text: "Agents resolved {some.agent} of the {some.closed} tickets on {some.lower}."
        when: main.closed != some.closed

  backlog:
    heading: [Remaining Performance Obligations, Contracted Backlog]
    lead: ["Backlog is revenue under contract, billed or not, that we have yet to recognize.", "Signed contracts should turn into revenue on this schedule."]
    stub: ["$ in millions", "Contract type, $M"]
    rows:
      items: {each: contracts, count: [2, 6]}
      total: {label: "**All contracts**", is: sum(items), before: $}
    columns:
      near: {head: "Fiscal {next_year}", draw: "weight * between(0.7, 1.4)", adds_to: "bridge.end.both * between(0.0007, 0.00082)", decimals: 2}
      middle: {head: "Fiscal {year_after_next}", draw: "near * between(0.3, 0.55)", decimals: 2}
      far: {head: Thereafter, draw: "middle * between(0.35, 0.8)", decimals: 2}
      whole: {head: Backlog, is: near + middle + far, decimals: 2}
      current: {head: "Fiscal {next_year} as % of backlog", is: "share(near, whole)", after: "%"}
    layouts: [[near, middle, far, whole], [near, middle, far, whole, current]]
    picks: {main: "max(items, whole)", some: any(items)}
    comments:
      - "Backlog stands at ${total.whole:1} million."
      - "We have ${total.near} million of fiscal {next_year} revenue already locked in."
      - "Revenue scheduled after fiscal {next_year} totals ${total.middle + total.far} million."
      - "{main.name} deals are {share(main.whole, total.whole)}% of the backlog."
      - "{some.name} contracts should yield ${some.near} million next year and ${some.middle} million the year after."
      - "The tail beyond fiscal {year_after_next} is ${total.far} million."

  opex:
    heading: [Non-GAAP Reconciliation, Adjusted Operating Spend]
    lead: ["Adjusted spend backs out stock-based compensation, and nothing else. We break out {#items} teams.", "For the teams below, we reconcile GAAP expense to the adjusted figure that we budget against."]
    stub: ["$ in thousands", "Team, $K"]
    rows:
      items: {each: departments, count: [2, 7]}
      total: {label: "**These teams**", is: sum(items), before: $}
    columns:
      gaap: {head: GAAP expense, draw: "size * weight * between(0.75, 1.25)"}
      stock: {head: Stock compensation, draw: "-gaap * between(0.08, 0.22)"}
      adjusted: {head: Adjusted spend, is: gaap + stock}
      mix: {head: Mix of adjusted spend, is: "share(adjusted, total.adjusted)", after: "%"}
    layouts: [[gaap, stock, adjusted], [gaap, stock, adjusted, mix]]
    picks: {equity: "min(items, stock)", some: any(items)}
    comments:
      - "These teams spent ${total.gaap / 1000:1} million on a GAAP basis and ${total.adjusted / 1000:1} million as adjusted."
      - "Stock awards were {share(-total.stock, total.gaap)}% of the GAAP expense shown."
      - "{equity.name} had the largest stock charge, ${equity.stock:000}."
      - "Adjusted spend in {some.lower} was ${some.adjusted:000}."
      - "The adjusted spend shown works out to {share(total.adjusted, margins.total.revenue)}% of revenue."
      - "We backed out ${total.stock / 1000:2} million in total."

overviews:
  arr_rollup:
    heading: ["ARR Rollup by {Part}", Recurring Revenue Scorecard]
    lead: ["Here is where each {part} started and exited fiscal {year}.", "The scorecard stacks up ARR for {number_of_parts} {parts}."]
    stub: ["$ in thousands", "ARR, $K"]
    rows:
      items: {each: parts}
      total: {label: "**Rollup**", is: sum(items), before: $}
    columns:
      start: {head: Starting ARR, from: bridge.start.both}
      end: {head: Exit ARR, from: bridge.end.both, last_year: start}
      added: {head: Net new ARR, is: end - start}
      growth: {head: Y/Y growth, is: "growth(end, start)", after: "%"}
    layouts: [[start, end, added], [start, end, added, growth]]
    picks: {flagship: "max(items, end)", rocket: "max(items, growth)"}
    comments:
      - "Rolled up, we exited at ${total.end / 1000:1} million of ARR."
      - "The {parts} added ${total.added / 1000:1} million net, for growth of {growth(total.end, total.start):0}%."
      - "{flagship.name} is the flagship, at {share(flagship.end, total.end)}% of exit ARR."
      - "{rocket.name} had the best growth rate, moving from ${rocket.start / 1000:1} million to ${rocket.end / 1000:1} million."
  margin_rollup:
    heading: ["Gross Profit Rollup by {Part}", Margin Scorecard]
    lead: ["Shared infrastructure is charged to the {part} that uses it.", "Fiscal {year} revenue and cost to serve roll up like this."]
    stub: ["$ in thousands", "$K"]
    rows:
      items: {each: parts}
      total: {label: "**Rollup**", is: sum(items), before: $}
    columns:
      revenue: {head: Recognized revenue, from: margins.total.revenue}
      cost: {head: Cost to serve, from: margins.total.cost}
      profit: {head: Gross profit, is: revenue - cost}
      margin: {head: Gross margin, is: "share(profit, revenue)", after: "%"}
    layouts: [[revenue, cost, profit], [revenue, cost, profit, margin]]
    picks: {engine: "max(items, profit)", some: any(items)}
    comments:
      - "The {parts} kept ${total.profit / 1000:1} million of gross profit out of ${total.revenue / 1000:1} million in revenue."
      - "Cost to serve ran at {share(total.cost, total.revenue)}% of the top line."
      - "{engine.name} is the profit engine, contributing ${engine.profit / 1000:1} million."
      - "It took ${some.cost / 1000:2} million to serve the customers of {some.name}."
  account_rollup:
    heading: ["Account Rollup by {Part}", Logo Scorecard]
    lead: ["A customer counts once for each product that it pays for.", "Paying accounts are tallied product by product, with no deduplication."]
    stub: Paying accounts
    exact: true
    rows:
      items: {each: parts}
      total: {label: "**Rollup**", is: sum(items)}
    columns:
      start: {head: Starting, from: logos.total.start}
      won: {head: Signed, from: logos.total.won}
      lost: {head: Canceled, from: logos.total.lost}
      end: {head: Ending, is: forward(start + won + lost), last_year: start}
    picks: {hot: "max(items, won)", some: any(items)}
    comments:
      - "The {parts} finished with {total.end} accounts, {total.end - total.start} more than they started with."
      - "Cancellations were {share(-total.lost, total.start)}% of the starting base."
      - "{hot.name} signed the most, at {hot.won}."
      - "{some.name} heads into fiscal {next_year} with {some.end} accounts."
