title: "{name} Distribution: annual review of the branches"
introductions:
- "{name} Distribution supplies builders and tradespeople through a network of regional branches, each of which is run as a separate business with its own prices, pay scales and accounts. This review, prepared for the board by {person}, covers the financial year just ended. It deals in turn with premises, people, trading, costs and results. Every figure relates to the single branch under discussion; consolidated accounts are published separately."
- "This report to the shareholders of {name} Distribution describes the year at each of the group's branches. Local managers have wide freedom to set prices and terms, so practice varies a good deal from place to place. The finance director, {person}, has arranged the material by subject, and within each subject by branch. No group totals are given here, and each figure belongs to the branch being described."
unit: "{town}"
part: "{direction} region"
conclusions:
- "The board thanks all the group's employees for their work during the year. Trading in the first weeks of the new year has been in line with its expectations."
- "The directors consider that the branch network remains well placed. The auditors have reviewed the branch returns, and their opinion accompanies the consolidated accounts."
chapters:
  premises:
    heading: Premises and opening position
    introductions:
    - "The group prefers plain buildings near main roads. This section describes each site and the position from which it began the year."
    - "We begin with the sites themselves, and with the budgets and balances that each branch brought into the year."
    leads:
    - "The {unit} branch stands [on an industrial estate|beside the ring road|near the docks|on the site of an old brickworks]."
    - "{unit} serves a mainly [rural|urban|coastal] area."
    - "The branch at {unit} came into the group with the purchase of a family firm."
    - "{unit} specialises in [timber|plumbing supplies|roofing|electrical goods]."
    - "At {unit} the group has a warehouse, a yard and a trade counter."
    - "The {unit} site has room to expand."
    - "{unit} faces competition from [a national chain|several independents|a new discount depot]."
    asides:
    - - "Access for large vehicles is awkward at busy times, and the council has been approached about the junction."
      - "Solar panels on the roof supply part of the site's electricity."
      - "The trade counter was refitted shortly before the year began."
      - "A neighbouring plot may come up for sale, and is being watched."
      - "Security was tightened after a spate of thefts in the district."
    - - "There are {3..14} loading bays."
      - "The building has {3..14} loading bays."
    - - "The yard covers {0.4..2.8} hectares."
      - "Outside storage extends to {0.4..2.8} hectares."
  people:
    heading: People
    introductions:
    - "Customers come back because they know the people behind the counter, and keeping good staff is a priority."
    - "Recruitment remained difficult in most districts, particularly for drivers."
    leads:
    - "{unit} is managed by {someone}."
    - "{someone} took over as manager at {unit} during the year."
    - "The team at {unit} completed its safety training on time."
    - "Staff at {unit} chose [the air ambulance|a local hospice|a children's charity] as their cause for the year."
    - "At {unit}, {someone} was promoted to assistant manager."
    - "{unit} works closely with the local college."
    - "The staff survey drew a good response at {unit}."
    asides:
    - - "Several of the counter staff began as apprentices, and the branch means to keep up the tradition."
      - "A new shift pattern was introduced after consultation, and has settled down well."
      - "Long-service awards were presented at a dinner in the autumn."
      - "There were no serious accidents."
      - "Managers report that flexible hours have made vacancies easier to fill."
    - - "Sickness absence was {1.8..5.4}%."
      - "The absence rate for the year was {1.8..5.4}%."
  trading:
    heading: Trading
    introductions:
    - "Demand from housebuilders was uneven, while repair and maintenance work held up well."
    - "A wet spring delayed many building projects, and much of the year's business came in the second half."
    leads:
    - "Trade at {unit} followed the usual seasonal pattern."
    - "{unit} won a contract to supply [a housing association|the county's schools|a hospital extension]."
    - "The trade counter at {unit} opened earlier in the mornings."
    - "{unit} kept its regular customers through the year."
    - "{unit} widened its range of [insulation|fixings|landscaping products]."
    - "Online ordering is catching on at {unit}."
    - "Small builders remain the backbone of the business at {unit}."
    asides:
    - - "Shortages of some imported lines were managed by borrowing from neighbouring branches."
      - "Customers are ordering later and expecting delivery sooner."
      - "A breakfast event for local tradespeople was well attended and will be repeated."
      - "Competitors cut prices in the summer, and the branch mostly declined to follow."
      - "Interest in heat pumps and insulation continued to grow."
    - - "Deliveries were on time in {86.0..98.5}% of cases."
      - "The on-time delivery rate was {86.0..98.5}%."
    - - "The branch stocks {2400..9800 by 50} product lines."
      - "The catalogue there runs to {2400..9800 by 50} lines."
  costs:
    heading: Costs and investment
    introductions:
    - "Managers were asked to look hard at every expense without putting off necessary work."
    - "Energy and insurance were the costs that rose fastest across the industry."
    leads:
    - "Spending at {unit} was reviewed in the autumn."
    - "{unit} renegotiated several supplier contracts."
    - "Costs at {unit} are overseen by {someone}."
    - "{unit} switched its warehouse to low-energy lighting."
    - "The internal auditors visited {unit} in the [spring|summer|winter]."
    - "There were few surprises in the costs at {unit}."
    - "{unit} has begun to recycle its pallets and packaging."
    asides:
    - - "Delivery routes were replanned to save fuel."
      - "Breakages fell after the racking in the yard was rearranged."
      - "A disputed water bill was settled in the branch's favour."
      - "Repairs to the roof were met by the landlord."
      - "Vehicle maintenance has been moved to a local garage."
    - - "Business rates were £{28000..140000 by 100}."
      - "The branch paid £{28000..140000 by 100} in business rates."
  results:
    heading: Results and closing position
    introductions:
    - "The measures below are those that the board uses to judge each branch."
    - "This section gives the outcome of the year, as reported in the branch returns."
    leads:
    - "The return from {unit} was signed off by {someone}."
    - "The board discussed {unit} at its last meeting."
    - "{unit} closed its books on schedule."
    - "The year-end figures for {unit} needed no adjustment."
    - "Directors visited {unit} shortly after the year end."
    - "For {unit}, the main points are these."
    - "The regional director has reviewed the results for {unit}."
    asides:
    - - "The manager's priorities for the coming year are service and credit control."
      - "No bad debt of any size came to light after the books were closed."
      - "The board has asked for a plan to develop the site further."
      - "Local building activity is expected to be steady."
      - "The directors recorded their thanks to the team."
    - - "Customers took {28..64} days on average to pay."
      - "The average time taken to collect a debt was {28..64} days."
statements:
- relation: millions
  ranges: {full: 11000000..29000000 by 1000}
  templates:
    trading:
    - "Sales at {unit} were £{full}."
    - "The year's sales came to £{full}."
    - "The branch recorded sales of £{full}."
    results:
    - "{unit} goes into the new year with annual sales of £{millions} million behind it."
    - "In round terms, the year's sales were £{millions} million."
    - "The return shows sales for the year of £{millions} million."
- relation: sum_in_thousands
  ranges: {a: 4200..38000 by 10, b: 0.2..0.9 of a}
  templates:
    trading:
    - "All the scrap metal recycled at {unit}, {a} kilograms, was brought back by customers."
    - "The branch recycled {a} kilograms of scrap metal in all, through a take-back scheme."
    - "Scrap metal for recycling, all of it from customers, came to {a} kilograms."
    costs:
    - "{unit} cut its waste bill by recycling a total of {b} kilograms of cardboard."
    - "Recycling a total of {b} kilograms of cardboard helped to hold down disposal charges."
    - "The branch baled and recycled {b} kilograms of cardboard in all."
    results:
    - "Scrap metal and cardboard recycled at {unit} came to {large} tonnes."
    - "The environmental return shows {large} tonnes of scrap metal and cardboard combined."
    - "Between them, scrap metal and cardboard accounted for {large} tonnes of recycling."
- relation: over_or_under
  ranges: {limit: 60000..480000 by 1000, value: 0.55..1.6 of limit by 100}
  templates:
    premises:
    - "{unit} was given a capital budget of £{limit}."
    - "The capital budget for the year was £{limit}."
    - "The board approved a capital budget of £{limit} for the site."
    costs:
    - "Capital spending at {unit} was £{value}, <over|under> budget."
    - "The branch <exceeded|kept within> its capital budget, spending £{value}."
    - "At £{value}, capital expenditure was <above|below> the sum budgeted."
- relation: higher_rate
  ranges: {m: 400..2400, a: 0.15..0.6 of m, n: 0.6..1.5 of m, b: 0.15..0.6 of n}
  templates:
    premises:
    - "In the previous year {unit} had turned {b} of its {n} quotations into orders."
    - "The benchmark from the previous year was {b} orders won from {n} quotations."
    - "The year before, {n} quotations had led to {b} orders."
    people:
    - "The estimators at {unit} prepared {m} quotations this year."
    - "The sales team issued {m} quotations during the year."
    - "Staff wrote {m} quotations in the year under review."
    results:
    - "{unit} won {a} orders from its quotations, a <better|worse> success rate than the year before."
    - "With {a} quotations accepted, the success rate was <higher|lower> than in the previous year."
    - "The proportion of quotations won <rose|fell> on the previous year, with {a} becoming orders."
- relation: gap
  ranges: {high: 2100000..4400000 by 100, low: 0.7..0.95 of high}
  templates:
    premises:
    - "{unit} started the year with stock worth £{high}."
    - "Opening stock was valued at £{high}."
    - "The warehouse held £{high} of stock when the year began."
    costs:
    - "{unit} reduced the value of its stock by £{gap} over the year."
    - "Tighter buying brought stock down by £{gap} between the start of the year and the end."
    - "Over the year as a whole, stock was cut by £{gap}."
    results:
    - "Closing stock at {unit} was £{low}."
    - "The year ended with stock of £{low}."
    - "At the year end the stock was valued at £{low}."
- relation: running_balance
  ranges: {start: 320..2600, added: 0.08..0.3 of start, gone: 0.05..0.25 of start}
  templates:
    premises:
    - "{unit} began the year with {start} trade accounts."
    - "There were {start} trade accounts on the books at the start of the year."
    - "The branch brought forward {start} trade accounts."
    trading:
    - "{unit} opened {added} new trade accounts."
    - "New trade accounts numbered {added}."
    - "During the year {added} trade accounts were opened."
    costs:
    - "In all, {gone} trade accounts were closed at {unit} during the year."
    - "A total of {gone} trade accounts were closed during the year."
    - "Closures of trade accounts, for whatever reason, came to {gone}."
    results:
    - "{unit} ended the year with {end} trade accounts."
    - "At the year end there were {end} trade accounts."
    - "The branch carries forward {end} trade accounts."
- relation: two_products
  ranges: {m: 11..38, a: 400..1500 by 25, n: 12..64, b: 250..950 by 25}
  templates:
    people:
    - "{unit} employed {m} drivers and {n} warehouse staff throughout the year."
    - "All year the payroll included {m} drivers and {n} warehouse staff."
    - "The same {n} warehouse staff and {m} drivers were in post all year."
    costs:
    - "Every driver at {unit} received a bonus of £{a}, and every member of the warehouse staff one of £{b}."
    - "The annual bonus was £{a} for each driver and £{b} for each of the warehouse staff."
    - "Flat bonuses were paid to all warehouse staff, at £{b}, and to all drivers, at £{a}."
    results:
    - "Bonuses for drivers and warehouse staff at {unit} totalled £{total}."
    - "The result is stated after £{total} of bonuses to drivers and warehouse staff."
    - "Drivers and warehouse staff shared £{total} in bonuses."
- relation: percentage
  ranges: {whole: 9000..88000, part: 0.06..0.45 of whole}
  templates:
    people:
    - "Staff at {unit} raised a total of {whole} invoices during the year."
    - "The branch issued {whole} invoices in all."
    - "The clerks raised all of the year's {whole} sales invoices."
    trading:
    - "Online purchases accounted for {part} of the invoices at {unit}."
    - "Of the year's invoices, {part} were for online purchases."
    - "Purchases made online gave rise to {part} invoices."
    results:
    - "At {unit}, {pct}% of invoices were for online purchases."
    - "The online share, by number of invoices, was {pct}%."
    - "Online purchases made up {pct}% of all invoices."
- relation: share_left_after_two
  ranges: {whole: 90000..640000 by 100, a: 0.25..0.5 of whole, b: 0.1..0.3 of whole}
  templates:
    trading:
    - "Tool hire at {unit} brought in £{whole}."
    - "The tool-hire desk had revenue of £{whole}."
    - "Revenue from tool hire was £{whole}."
    people:
    - "Wages on the tool-hire desk at {unit} came to £{a}."
    - "The tool-hire staff were paid £{a} in all."
    - "Staffing the tool-hire desk cost £{a}."
    costs:
    - "Apart from wages, the only cost charged to tool hire at {unit} was £{b} for equipment."
    - "Tool hire bore £{b} of equipment costs, its only expense other than wages."
    - "Equipment costs of £{b} and wages were the only charges against tool hire."
    results:
    - "The profit on tool hire at {unit} was {pct}% of its revenue."
    - "Tool hire kept {pct}% of its revenue as profit."
    - "The profit margin on tool hire was {pct}%."
- relation: product
  ranges: {n: 1800..9600 by 10, each: 42..118}
  templates:
    premises:
    - "The warehouse at {unit} has {n} square metres of floor."
    - "The rented warehouse covers {n} square metres."
    - "Warehouse space amounts to {n} square metres."
    costs:
    - "{unit} pays an annual warehouse rent of £{each} per square metre."
    - "The warehouse rent is £{each} a square metre for the year."
    - "The landlord charges £{each} a year for each square metre of the warehouse."
    results:
    - "The year's warehouse rent at {unit} was £{total}."
    - "The accounts include £{total} for the year's rent of the warehouse."
    - "Warehouse rent took £{total}."
- relation: net_of_sales
  ranges: {n: 60..180, each: 95..240 by 5, a: 2400..4800 by 50, b: 400..1800 by 10}
  templates:
    people:
    - "{unit} paid a visiting instructor £{a} for the year to run a monthly safety course for customers."
    - "An instructor was engaged for the customers' monthly safety course, at a fee of £{a} for the year."
    - "The instructor who taught the monthly safety course for customers was paid £{a} for the year."
    trading:
    - "Over the year {unit} sold {n} places on its safety course, at £{each} each."
    - "The safety course attracted {n} customers over the year, who each paid £{each}."
    - "Places on the safety course cost £{each}, and {n} were sold during the year."
    results:
    - "After the instructor's fee and £{b} for room hire, its only costs, the safety course earned {unit} £{net}."
    - "The safety course made a profit of £{net}, its sole cost besides the instructor being £{b} for materials."
    - "With the instructor paid and £{b} spent on catering, and no other costs, the safety course cleared £{net}."
- relation: simple_interest
  ranges: {principal: 40000..600000 by 5000, pct: 3.0..7.5, years: 3..9, interest: by 1}
  templates:
    premises:
    - "{unit} borrowed £{principal} from the parent company to fit out its showroom."
    - "The showroom was fitted out with a loan of £{principal} from the parent company."
    - "The parent company lent the branch £{principal} for its showroom."
    costs:
    - "The showroom loan at {unit} carries simple interest of {pct}% a year, and is repayable in one sum after {years} years."
    - "Simple interest on the showroom loan is {pct}% a year, with nothing repaid until the end of its term of {years} years."
    - "The showroom loan runs for {years} years, at simple interest of {pct}% a year on the full amount."
    results:
    - "Over its whole term, the showroom loan will cost {unit} £{interest} in interest."
    - "Total interest over the life of the showroom loan will be £{interest}."
    - "A note to the return puts the interest on the showroom loan, over its full term, at £{interest}."
- relation: years_between
  ranges: {start: 1994..2019, end: 2029..2058}
  templates:
    premises:
    - "The present lease at {unit} began in {start}."
    - "The present lease dates from {start}."
    - "The site is held on a lease that started in {start}."
    costs:
    - "Fitting-out costs at {unit} are spread over the full term of the lease, {years} years."
    - "The lease was granted for a term of {years} years, over which its legal costs are written off."
    - "Alterations are depreciated over the lease's whole term of {years} years."
    results:
    - "The lease at {unit} expires in {end}."
    - "The branch is committed to its lease until it ends in {end}."
    - "No decision on the site is needed until the lease runs out in {end}."
- relation: days_across_months
  ranges: {start: 10..28, end: 2..21}
  templates:
    people:
    - "Staff at {unit} began the annual stock count on {start} November."
    - "The annual stock count started on {start} November."
    - "Extra staff helped with the stock count, which began on {start} November."
    costs:
    - "The auditors signed off the stock count at {unit} on {end} December."
    - "The stock count was signed off on {end} December."
    - "Audit fees include work on the stock count, up to its sign-off on {end} December."
    results:
    - "The stock count at {unit} was signed off {days} days after it began."
    - "The board noted that sign-off of the stock count came {days} days after its start."
    - "The auditors signed off the stock count {days} days after it started."
