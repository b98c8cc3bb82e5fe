results:
  words: {trade: [Packaging, Engineering, Foods, Logistics, Chemicals]}
  introductions:
  - "{name} {trade} published its annual results on {weekday}, after what it called a demanding year."
  - "The {town}-based group {name} {trade} has reported its figures for the year to the end of {month}."
  statements:
  - relation: percent_change
    introduces: true
    ranges: {old: 420.0..980.0, new: 0.8..1.3 of old}
    templates:
    - "Revenue at {name} {trade} <rose|fell> by {pct}% last year, to {$}{new} million from {$}{old} million, the company said on {weekday}."
    - "{name} {trade} has reported annual sales of {$}{new} million, <up|down> {pct}% on the previous year's {$}{old} million."
  - relation: three_parts
    ranges: {a: 14.0..48.0, b: 0.3..0.9 of a, c: 0.1..0.5 of a}
    templates:
    - "Operating profit was {$}{total} million, of which {$}{a} million came from Europe, {$}{b} million from the Americas and the remaining {$}{c} million from Asia."
    - "Its three divisions made operating profits of {$}{a} million, {$}{b} million and {$}{c} million, or {$}{total} million together."
  - relation: rise_or_fall
    ranges: {old: 40.0..260.0, new: 0.55..1.5 of old}
    templates:
    - "Net debt <increased|decreased> to {$}{new} million from {$}{old} million."
    - "Borrowings ended the year at {$}{new} million, <higher|lower> than the {$}{old} million at which they began it."
  - relation: thousandfold
    ranges: {small: 1050..2950 by 10}
    templates:
    - "The order book stands at {$}{large} billion, or {$}{small} million, and management expects to deliver all of it within three years."
    - "Contracts in hand are worth {$}{small} million ({$}{large} billion)."
  - relation: percentage
    ranges: {whole: 1800..9000, part: 0.03..0.14 of whole}
    templates:
    - "The group will cut {part} of its {whole} jobs, or {pct}% of the workforce."
    - "Apprentices make up {pct}% of the staff, {part} people out of {whole}."
  - relation: years_between
    ranges: {start: 1996..2016, end: 2023..2026}
    templates:
    - "The finance director, {person2}, who was appointed in {start}, will step down in {end} after {years} years in the post."
    - "The chair, {person2}, joined the board in {start} and will leave it {years} years later, in {end}."
  - templates:
    - "\"We have controlled the things that we can control,\" said the chief executive, {person}."
    - "The shares closed at {$}{3.20..28.00}, little changed on the day."
  conclusions:
  - "The company left its guidance for the coming year unchanged."
  - "The annual meeting will be held in {town}."

mortgage:
  introductions:
  - "{person} went to the {town} Building Society for a mortgage on {his} first home."
  - "The {town} Building Society illustrates its mortgages with the case of {person}, a first-time buyer."
  statements:
  - relation: percent_of
    ranges: {whole: 140000..480000 by 1000, pct: 5..30}
    templates:
    - "The house costs £{whole}, and {he} is putting down {pct}% of that, or £{part}."
    - "A deposit of £{part} covers {pct}% of the purchase price of £{whole}."
  - relation: twelvefold
    ranges: {large: 15..40}
    templates:
    - "The loan runs for {large} years, which is {small} months."
    - "{surname} will repay the loan over {small} months, or {large} years."
  - relation: hundredfold
    ranges: {small: 105..295 by 5}
    templates:
    - "The lender charges {large} percentage points above the central bank's rate, a margin of {small} basis points (hundredths of a point)."
    - "The application was tested against a rise in rates of {small} basis points, or {large} percentage points."
  - relation: three_parts
    ranges: {a: 600..1900 by 5, b: 0.3..0.9 of a, c: 0.15..0.45 of a}
    templates:
    - "Fees add up to £{total}: £{a} for the lawyer, £{b} for arranging the loan and £{c} for the survey."
    - "{He} must find £{a} in legal costs, £{b} for the broker and £{c} for a valuation, £{total} in all."
  - relation: within_range
    ranges: {mid: 3.20..6.20, low: 0.1..0.9 before mid, high: 0.1..1.2 after mid}
    templates:
    - "The rates that {he} was quoted ranged from {low}% to {high}%, and {he} chose one in between, at {mid}%, for its lower penalties."
    - "{His} starting rate of {mid}% lies between the cheapest on the market, {low}%, and the dearest, {high}%."
  - relation: days_across_months
    ranges: {days: 8..45}
    templates:
    - "{surname} applied on {start} April and had an offer {days} days later, on {end} May."
    - "Contracts were signed on {start} June, with the keys to be handed over on {end} July, {days} days later."
  - relation: product
    ranges: {n: 18..60, each: 250..900 by 25}
    templates:
    - "{He} built up £{total} in savings, before interest, by putting aside £{each} a month for {n} months."
    - "The lender was reassured by {his} record of {n} monthly rent payments of £{each}, £{total} in all, none of them late."
  - templates:
    - "The rate is fixed for the first {2..5} years."
    - "The survey found some damp in the kitchen, but nothing to stop the sale."
  conclusions:
  - "Borrowers are reminded that a home may be repossessed if payments are missed."
  - "{He} hopes to move in before the winter."

flotation:
  words: {trade: [Robotics, Software, Diagnostics, Energy, Outdoor]}
  introductions:
  - "Shares in {name} {trade} began trading on the {town} exchange on {weekday}."
  - "{name} {trade} has completed its stock market flotation, the first on the {town} exchange this year."
  statements:
  - relation: product
    ranges: {n: 2000..9000000 by 500, each: 2.00..24.00 by 0.25, total: by 1}
    templates:
    - "One early investor sold {n} shares at {$}{each} each, or {$}{total} in all."
    - "A private backer took up {n} shares at {$}{each} each, an investment of {$}{total}."
  - relation: majority
    ranges: {whole: 42.0..160.0, part: 0.25..0.75 of whole}
    templates:
    - "The founder, {person}, keeps {part} million of the {whole} million shares, <more|less> than half."
    - "With {part} million of the {whole} million shares in issue, the founding family holds <more|less> than half of them."
  - relation: times_as_many
    ranges: {small: 60..240 by 5, large: 1.3..8 of small}
    templates:
    - "Institutions placed orders worth {$}{large} million for the {$}{small} million of stock reserved for them, covering it {times} times."
    - "Demand from fund managers, at {$}{large} million, was {times} times the {$}{small} million on offer to them."
  - relation: two_parts
    ranges: {a: 12.0..45.0, b: 0.2..0.9 of a}
    templates:
    - "The company has earmarked {$}{total} million of the proceeds, {$}{a} million for a new factory and the other {$}{b} million for research."
    - "The company will use {$}{a} million to repay bank loans and {$}{b} million to redeem bonds, or {$}{total} million in all."
  - relation: millions
    ranges: {full: 2100000..9800000 by 1000}
    templates:
    - "Bankers and lawyers will collect {$}{millions} million in fees, or {$}{full} to be exact."
    - "The listing itself cost {$}{full}, or {$}{millions} million in round terms."
  - relation: years_between
    ranges: {start: 1994..2014, end: 4..10 after start}
    templates:
    - "The business was founded in a garage in {start} and made its first profit {years} years later, in {end}."
    - "Set up in {start}, the firm took {years} years to bring its first product to market, in {end}."
  - templates:
    - "The opening bell was rung by the company's longest-serving employee, {person2}."
    - "Directors have agreed not to sell any more of their holdings for {6..18} months."
  conclusions:
  - "Bankers hope that the deal will encourage other companies to list."
  - "Its first results as a public company are due in {month}."

fund:
  introductions:
  - "The {name} Income Fund, managed by {person}, has sent its annual letter to investors."
  - "In {his} yearly report, {person} sets out how the {name} Balanced Fund has been investing its savers' money."
  statements:
  - relation: rise_or_fall
    ranges: {old: 3.0..14.0, new: 0.4..1.7 of old}
    templates:
    - "The fund returned {new}% over the year, <ahead of|behind> the {old}% of its benchmark."
    - "Against a benchmark return of {old}%, the fund <outperformed|underperformed>, with {new}%."
  - relation: percentages_of_a_whole
    ranges: {a: 42.0..68.0, b: 22.0..44.0, c: 2.0..20.0}
    templates:
    - "The portfolio is {a}% shares and {b}% bonds, with the remaining {c}% in cash."
    - "By region, {a}% of the assets are in Europe, {b}% in North America and the other {c}% in Asia."
  - relation: running_balance
    ranges: {start: 48..140, added: 0.1..0.3 of start, gone: 0.08..0.3 of start}
    templates:
    - "The fund began the year with {start} holdings, bought {added} new ones and sold out of {gone}, ending with {end}."
    - "After {added} additions and {gone} disposals, the number of holdings went from {start} to {end}."
  - relation: percent_of
    ranges: {whole: 2000..2000000 by 1000, pct: 0.35..1.45 by 0.05, part: by 1}
    templates:
    - "The annual charge is {pct}%, so that a holding of {$}{whole} costs {$}{part} a year."
    - "An investor with {$}{whole} in the fund pays {$}{part} a year in fees, or {pct}%."
  - relation: compound_growth
    ranges: {start: 1000..50000 by 1000, pct: 3..9, years: 2..3}
    templates:
    - "As an illustration, {$}{start} growing at {pct}% a year, compounded, would be worth {$}{end} after {years} years."
    - "The letter shows how {years} years of compound growth at {pct}% a year would turn {$}{start} into {$}{end}."
  - relation: years_between
    ranges: {start: 1992..2010, end: 2019..2024}
    templates:
    - "The oldest holding, a water company bought in {start}, was finally sold in {end}, after {years} years."
    - "{surname} recalls buying a brewery's shares in {start} and waiting {years} years, until {end}, for the takeover that {he} had predicted."
  - relation: thousandfold
    ranges: {small: 1100..8900 by 50}
    templates:
    - "Assets under management stand at {$}{small} million, or {$}{large} billion, and {surname} does not want the fund to grow much larger."
    - "The fund looks after {$}{large} billion ({$}{small} million)."
  - templates:
    - "\"Our best decision this year was to do very little,\" {surname} writes."
    - "The team met the managers of {60..240} companies during the year."
  conclusions:
  - "Past performance, the letter adds, is no guide to the future."
  - "The next distribution will be paid in {month}."

cafe:
  introductions:
  - "{person} has drawn up the first year's accounts for {his} café on the quay at {town}."
  - "The bank has asked {person} for a summary of how {his} café in {town} is trading."
  statements:
  - relation: product
    ranges: {n: 16000..42000, each: 2.40..4.20 by 0.10, total: by 0.01}
    templates:
    - "The café sold {n} cups of coffee at {$}{each} each, bringing in {$}{total}."
    - "Coffee was the mainstay, with takings of {$}{total} from {n} cups at {$}{each}."
  - relation: four_parts
    ranges: {a: 2800..6400 by 10, b: 0.25..0.5 of a, c: 0.08..0.2 of a, d: 0.02..0.07 of a}
    templates:
    - "Fixed costs are {$}{total} a month: {$}{a} for wages, {$}{b} for rent, {$}{c} for power and {$}{d} for insurance."
    - "Each month, wages take {$}{a}, rent {$}{b}, energy {$}{c} and insurance {$}{d}, and together they come to {$}{total} before a single bean is bought."
  - relation: simple_interest
    ranges: {principal: 4000..40000 by 500, pct: 3..9, years: 2..6}
    templates:
    - "An uncle lent {him} {$}{principal} for {years} years at {pct}% simple interest a year, with nothing repaid until the end, so the interest will come to {$}{interest}."
    - "The start-up loan of {$}{principal}, repayable in one sum after {years} years, carries simple interest of {pct}% a year, or {$}{interest} over the term."
  - relation: surcharge
    ranges: {net: 1800..7500 by 50, pct: 15..25}
    templates:
    - "The espresso machine cost {$}{net} before tax, or {$}{paid} with tax at {pct}%."
    - "{surname} paid {$}{paid} for a new oven, being the list price of {$}{net} plus {pct}% tax."
  - relation: hours_across_twelve
    ranges: {start: 6..10, end: 2..7}
    templates:
    - "The doors are open for {hours} hours a day, from {start} a.m. to {end} p.m."
    - "In summer {he} trades from {start} a.m. until {end} p.m., {hours} hours without closing."
  - relation: over_or_under
    ranges: {limit: 110..180 by 5, value: 0.65..1.5 of limit by 1}
    templates:
    - "{surname} needs {limit} customers a day to break even and is averaging {value}, which is <more than enough|too few>."
    - "With {value} customers on a typical day, the café is <above|below> its break-even point of {limit}."
  - relation: one_in_so_many
    ranges: {n: 5..25}
    templates:
    - "Only one customer in {n}, or {pct}%, still pays in cash."
    - "Waste is a worry, since {pct}% of the pastries, one in {n}, are thrown away."
  - relation: share_left_after_two
    ranges: {whole: 6000..38000 by 10, a: 0.3..0.5 of whole, b: 0.15..0.35 of whole, pct: by 1}
    templates:
    - "Outside catering brought in {$}{whole}; after {$}{a} for food and {$}{b} for casual staff, its only costs, {pct}% of that was profit."
    - "The ice-cream cart made a margin of {pct}%, with sales of {$}{whole} and no costs but {$}{a} for stock and {$}{b} for its pitch."
  - templates:
    - "Trade depends heavily on the weather and on the ferry timetable."
    - "The lease has {3..9} years left to run."
  conclusions:
  - "{He} plans to put more tables outside next summer."
  - "The accountant's advice is to charge more for cake."

takeover:
  words: {trade: [Hotels, Insurance, Brewing, Freight, Pharmacies]}
  introductions:
  - "{name} Holdings has agreed to buy its smaller rival {name2} {trade}, ending months of speculation."
  - "The board of {name2} {trade} has recommended a cash offer from {name} Holdings."
  statements:
  - relation: percent_change
    ranges: {old: 4.00..48.00 by 0.05, new: 1.12..1.7 of old, pct: by 1}
    templates:
    - "The offer of {$}{new} a share is {pct}% <above|below> the closing price of {$}{old} on the day before talks became public."
    - "Shareholders will get {$}{new} a share, a <premium|discount> of {pct}% to the undisturbed price of {$}{old}."
  - relation: two_parts
    ranges: {a: 60..1400 by 5, b: 0.2..1.2 of a}
    templates:
    - "{name} will borrow {$}{a} million of the {$}{total} million price and pay the other {$}{b} million from its own reserves."
    - "The deal is worth {$}{total} million, made up of {$}{a} million for the shares and {$}{b} million of debt that the buyer takes on."
  - relation: days_across_months
    ranges: {days: 9..50}
    templates:
    - "The first approach was made on {start} September, and terms were agreed {days} days later, on {end} October."
    - "The directors rejected an opening bid on {start} April but accepted a better one on {end} May, {days} days later."
  - relation: over_or_under
    ranges: {limit: 50..90 by 5, value: 0.6..1.25 of limit by 0.1}
    templates:
    - "Holders of {value}% of the shares have so far accepted, <more than|short of> the {limit}% on which the offer is conditional."
    - "The bid needs acceptances of {limit}% and has {value}%, so that hurdle <has been|has yet to be> cleared."
  - relation: share_of_sum
    ranges: {part: 300..4000, rest: 1.5..6 of part, pct: by 1}
    templates:
    - "{name2}'s {part} employees will join {name}'s {rest}, and will make up {pct}% of the combined workforce."
    - "Of the merged group's staff, {pct}% will come from {name2}, which employs {part} people to the buyer's {rest}."
  - relation: twelvefold
    ranges: {large: 2..5 by 0.5 trim}
    templates:
    - "The buyer has promised to keep the head office in {town} open for {small} months ({large} years), but unions want a longer guarantee."
    - "Merging the computer systems is expected to take {large} years ({small} months)."
  - templates:
    - "\"These are two businesses that belong together,\" said {name}'s chief executive, {person}."
    - "The companies expect to save {$}{4..30} million a year by combining their purchasing."
  conclusions:
  - "The deal still needs the approval of the competition authority."
  - "Analysts do not expect a rival bid."

budget:
  introductions:
  - "{town} District Council has approved its budget for the coming year."
  - "The treasurer of {town} District Council, {person}, presented next year's budget on {weekday}."
  statements:
  - relation: gap
    ranges: {high: 64.0..240.0, low: 0.86..0.98 of high}
    templates:
    - "Spending of £{high} million against income of £{low} million leaves a deficit of £{gap} million."
    - "The council expects to raise £{low} million and spend £{high} million, and will draw the difference, £{gap} million, from reserves."
  - relation: surcharge
    ranges: {net: 900..2200 by 10, pct: 2..9, paid: by 0.01}
    templates:
    - "The tax on a typical home goes up by {pct}%, from £{net} to £{paid}."
    - "An average household will pay £{paid}, which is this year's £{net} plus {pct}%."
  - relation: average
    ranges: {n: 18000..64000 by 100, total: 70..160 of n by 1000, each: by 1}
    templates:
    - "Collecting the bins from {n} homes will cost £{total}, or £{each} a home."
    - "Road repairs get £{total}, equal to £{each} for each of the district's {n} households."
  - relation: millions
    ranges: {full: 1300000..14000000 by 1000}
    templates:
    - "The largest new project is a swimming pool, which will cost £{millions} million (£{full}, to be exact)."
    - "Interest on old loans will take £{full}, or £{millions} million in round figures."
  - relation: years_between
    ranges: {start: 1988..2015, end: 2030..2062}
    templates:
    - "The loan for the town hall, taken out in {start} for a term of {years} years, reaches the end of that term in {end}."
    - "The council remains bound by a lease on the market hall that was signed in {start} and expires {years} years later, in {end}."
  - relation: majority
    ranges: {whole: 300..4200}
    templates:
    - "In a consultation, {part} of {whole} respondents, <more|fewer> than half, said that they would rather pay more than lose services."
    - "Higher parking charges were backed by a <majority|minority> of the {whole} residents surveyed, with {part} in favour."
  - relation: remainder
    ranges: {start: 4000..3000000 by 100, gone: 0.3..0.9 of start}
    templates:
    - "Of the £{start} set aside for flood grants, £{gone} has been paid out, and the other £{left} will be carried forward."
    - "The arts fund has £{left} left, having spent £{gone} of its £{start}."
  - templates:
    - "The meeting lasted {3..6} hours and was twice interrupted from the gallery."
    - "Social care remains by far the largest item."
  conclusions:
  - "The new charges take effect in April."
  - "Officials warned that the following year would be harder still."

bank:
  introductions:
  - "{name} Savings Bank, which serves {town} and the surrounding valleys, has issued its half-year statement."
  - "The regulator has completed its review of {name} Savings Bank, a small lender based in {town}."
  statements:
  - relation: three_parts
    ranges: {a: 240..1900, b: 0.15..0.5 of a, c: 0.03..0.14 of a}
    templates:
    - "Its loan book of £{total} million consists of £{a} million in mortgages, £{b} million in business loans and £{c} million in personal credit."
    - "Deposits total £{total} million: £{a} million from households, £{b} million from firms and £{c} million from public bodies."
  - relation: per_thousand
    ranges: {whole: 8000..60000, part: 0.004..0.03 of whole}
    templates:
    - "Of its {whole} borrowers, {part} are behind with their payments, or {rate} in every thousand."
    - "Arrears affect {rate} loans per thousand, {part} out of {whole}."
  - relation: over_or_under
    ranges: {limit: 8.0..13.0 by 0.5, value: 0.75..1.7 of limit by 0.1}
    templates:
    - "The bank's capital ratio is {value}%, <above|below> the {limit}% that the regulator requires."
    - "With capital of {value}% against a required minimum of {limit}%, the bank has <more|less> than it needs."
  - relation: gap
    ranges: {high: 4.10..7.40, low: 0.25..0.7 of high}
    templates:
    - "The bank earns {high}% on loans and pays {low}% on deposits, a spread of {gap} percentage points."
    - "The gap between its average lending rate ({high}%) and its average savings rate ({low}%) is {gap} percentage points."
  - relation: simple_interest
    ranges: {principal: 500..900000 by 500, pct: 2.0..5.5, years: 2..5, interest: by 1}
    templates:
    - "Its fixed-term bond pays {pct}% a year without compounding, so that £{principal} earns £{interest} over {years} years."
    - "A customer who locks away £{principal} for {years} years, at simple interest of {pct}% a year, receives £{interest} on top."
  - relation: hours_across_twelve
    ranges: {start: 6..11, end: 2..9}
    templates:
    - "A computer failure in {month} stopped card payments from {start} a.m. until {end} p.m., and the bank has apologised for those {hours} hours."
    - "Online banking was down for {hours} hours one night in {month}, between {start} p.m. and {end} a.m."
  - relation: rounded_figure
    ranges: {exact: 12000..96000}
    templates:
    - "About {rough} customers use the bank's phone app; the precise figure is {exact}."
    - "Roughly {rough} passbooks are still in use ({exact}, to be exact)."
  - templates:
    - "The chief executive, {person}, said that none of the {6..28} branches would close."
    - "The bank is owned by its members and pays no dividend."
  conclusions:
  - "Full-year figures will follow in the spring."
  - "Talks about a merger with a neighbouring society have been dropped."

insolvency:
  words: {trade: [Furniture, Travel, Construction, Fashions, Kitchens]}
  introductions:
  - "The liquidators of {name} {trade} have sent their final report to creditors."
  - "Creditors of {name} {trade}, the {town} firm that collapsed owing millions, have learned how little they will get back."
  statements:
  - relation: chronology
    ranges: {middle: 2011..2019, start: 29..55 before middle, end: 3..6 after middle}
    templates:
    - "Founded in {start}, the company was sold to its managers in {middle} and ceased trading in {end}."
    - "The firm opened its first branch in {start} and went on expanding until {middle}, before it finally collapsed in {end}."
  - relation: three_parts
    ranges: {a: 2.4..19.0, b: 0.3..0.9 of a, c: 0.1..0.4 of a}
    templates:
    - "The company owed £{total} million in all: £{a} million to its bank, £{b} million to suppliers and £{c} million in tax."
    - "Debts came to £{total} million, with £{a} million due to lenders, £{b} million to trade creditors and the other £{c} million to customers."
  - relation: percent_of
    ranges: {whole: 400..900000 by 100, pct: 4..38}
    templates:
    - "Unsecured creditors will receive {pct}% of their claims, so a supplier who is owed £{whole} gets £{part}."
    - "One supplier, {person2}, will recover £{part} of the £{whole} that {he2} was owed, or {pct}%."
  - relation: product
    ranges: {n: 340..1900, each: 160..420 by 5}
    templates:
    - "The liquidators have billed {n} hours at £{each} an hour, a total of £{total}."
    - "Professional fees of £{total}, representing {n} hours at £{each}, were paid first."
  - relation: nested_groups
    ranges: {middle: 90..1400, outer: 1.08..1.7 of middle, inner: 0.3..0.9 of middle}
    templates:
    - "Of {outer} claims received, {middle} were accepted, and {inner} of those were from private individuals."
    - "In the end the liquidators admitted {middle} of the {outer} claims, including {inner} that had arrived late."
  - relation: twelvefold
    ranges: {large: 3..14}
    templates:
    - "The former managing director, {person}, has been barred from running a company for {large} years ({small} months)."
    - "Investigators went through {small} months of bank statements, or {large} years' worth."
  - relation: years_between
    ranges: {start: 1991..1998, end: 7..15 after start}
    templates:
    - "The report notes that the same auditor, appointed in {start}, was not replaced until {end}, {years} years later."
    - "A warehouse that had been valued in {start} was not valued again for {years} years, until {end}."
  - templates:
    - "All {80..460} employees lost their jobs."
    - "The report blames rapid expansion and poor record-keeping."
  conclusions:
  - "The company will be struck off the register in {month}."
  - "The brand name has been bought by a competitor."

property:
  introductions:
  - "{name} Estates has bought an office block in the centre of {town} from a pension fund."
  - "{name} House, an office building beside the station in {town}, has changed hands."
  statements:
  - relation: percentage
    ranges: {whole: 14.0..68.0, part: 0.045..0.09 of whole by 0.01}
    templates:
    - "The price was {$}{whole} million and the annual rent is {$}{part} million, a gross yield of {pct}%."
    - "Rents of {$}{part} million a year give the buyer a gross yield of {pct}% on the {$}{whole} million that it paid."
  - relation: product
    ranges: {n: 5..16, each: 620..1400 by 10}
    templates:
    - "The building has {n} identical floors of {each} square metres, {total} square metres in all."
    - "Its {total} square metres are spread evenly over {n} floors, with {each} on each."
  - relation: remainder
    ranges: {start: 24..90, gone: 0.6..0.92 of start}
    templates:
    - "Of the {start} office suites, {gone} are let and the other {left} are empty."
    - "Tenants occupy {gone} of the {start} units, leaving {left} to be filled."
  - relation: years_between
    ranges: {start: 2008..2022, end: 2028..2046}
    templates:
    - "The main tenant, a law firm, signed a lease in {start} that runs for {years} years, to {end}."
    - "The ground floor is let to a supermarket until {end}, on a lease of {years} years that began in {start}."
  - relation: higher_rate
    ranges: {m: 120..480 by 10, a: 190..420 of m by 100, n: 0.5..1.8 of m, b: 190..420 of n by 100}
    templates:
    - "The newest tenant pays {$}{a} a year for {m} square metres, which is <more|less> per metre than its neighbour's {$}{b} for {n}."
    - "One suite of {m} square metres has been let for {$}{a} a year, a <higher|lower> rate per metre than the {$}{b} paid for another of {n}."
  - relation: millions
    ranges: {full: 1200000..6400000 by 5000}
    templates:
    - "The new owner will spend {$}{millions} million ({$}{full}, to be exact) on new lifts and windows."
    - "A refurbishment costed at {$}{full}, or {$}{millions} million in round figures, will begin next year."
  - templates:
    - "The basement has parking for {30..140} cars."
    - "\"Good buildings near stations will always let,\" said {person}, who advised the buyer."
  conclusions:
  - "It is the largest property deal in the town this year."
  - "The sale is due to complete in {month}."

payslip:
  introductions:
  - "{person} has asked a financial adviser in {town} to look over {his} pay, tax and pension."
  - "This week's money makeover concerns {person}, {41..54}, a [laboratory technician|site manager|librarian] from {town}."
  statements:
  - relation: remainder
    ranges: {start: 2600..5400, gone: 0.18..0.34 of start}
    templates:
    - "From gross pay of {$}{start} a month, deductions take {$}{gone}, leaving {$}{left}."
    - "{surname} takes home {$}{left} a month, after {$}{gone} has been deducted from a salary of {$}{start}."
  - relation: percent_of
    ranges: {whole: 400..9000 by 50, pct: 10..60 by 5}
    templates:
    - "Last year {he} received a bonus of {$}{whole} and saved {pct}% of it, or {$}{part}."
    - "{He} put {$}{part} into shares, which was {pct}% of a legacy of {$}{whole}."
  - relation: two_parts
    ranges: {a: 900..240000 by 10, b: 0.1..1.5 of a}
    templates:
    - "{surname} has two pension pots, worth {$}{a} and {$}{b}, or {$}{total} together."
    - "{His} retirement savings come to {$}{total}, of which {$}{a} is in a workplace scheme and the other {$}{b} in a private one."
  - relation: two_spells
    ranges: {start: 2003..2008, a: 3..9, b: 2..8}
    templates:
    - "{He} first paid into a pension in {start}, kept it up for {a} years, stopped for {b} and began again in {end}."
    - "After buying a flat in {start}, {surname} lived in it for {a} years and then let it for {b}, before selling in {end}."
  - relation: rise_or_fall
    ranges: {old: 600..7000 by 10, new: 0.4..1.8 of old}
    templates:
    - "The balance on {his} credit card has <grown|shrunk> over the past year, from {$}{old} to {$}{new}."
    - "{He} owes {$}{new} on a credit card, <more|less> than the {$}{old} of a year ago."
  - relation: fee_and_rate
    ranges: {fee: 75..300 by 25, n: 2..8, each: 90..220 by 5}
    templates:
    - "The advice costs {$}{fee} for the first meeting and {$}{each} for each further hour, so with {n} further hours the bill is {$}{total}."
    - "A full plan would cost {him} {$}{total}: a fixed {$}{fee}, plus {n} hours at {$}{each}."
  - relation: weeks_in_days
    ranges: {weeks: 4..26}
    templates:
    - "{His} income insurance would pay nothing for the first {days} days of an illness, that is, for {weeks} weeks."
    - "{His} emergency fund would last {weeks} weeks, or {days} days."
  - templates:
    - "{surname} would like to retire at {60..66} and spend more time sailing."
    - "{He} admits that {he} has never read a pension statement to the end."
  conclusions:
  - "The adviser's first suggestion is that {he} should make a will."
  - "They have agreed to meet again in a year."

commodity:
  words: {crop: [cocoa, coffee, pepper]}
  introductions:
  - "The {name} Growers' Co-operative, which exports {crop} through the port of {town}, has reported on its trading season."
  - "It has been a volatile year for the {crop} farmers who sell through the {name} Co-operative."
  statements:
  - relation: within_range
    ranges: {mid: 2200..8800 by 5, low: 0.6..0.94 of mid, high: 1.06..1.6 of mid}
    templates:
    - "The world price swung between ${low} and ${high} a tonne, and averaged ${mid}."
    - "Prices averaged ${mid} a tonne, with a low of ${low} and a peak of ${high}."
  - relation: product_in_thousands
    ranges: {n: 600..90000 by 20, each: 25..70 by 5, large: by 0.1}
    templates:
    - "Members delivered {n} sacks of {each} kilograms, or {large} tonnes."
    - "The harvest came to {large} tonnes, packed in {n} sacks that hold {each} kilograms each."
  - relation: percentage
    ranges: {whole: 240..4800, part: 0.15..0.7 of whole, pct: by 1}
    templates:
    - "Of its {whole} member farms, {part} ({pct}%) are certified organic."
    - "Women run {pct}% of the member farms, {part} out of {whole}."
  - relation: running_balance
    ranges: {start: 40000..380000 by 100, added: 0.1..0.6 of start, gone: 0.1..0.6 of start}
    templates:
    - "The reserve fund opened the year at ${start}, received ${added}, paid out ${gone} and closed at ${end}."
    - "Contributions of ${added} and withdrawals of ${gone} took the hardship fund from ${start} to ${end}."
  - relation: days_across_months
    ranges: {days: 12..50}
    templates:
    - "The first container left port on {start} November and reached the buyer {days} days later, on {end} December."
    - "One customer's payment, due on {start} June, did not arrive until {end} July, {days} days late."
  - relation: percent_change
    ranges: {old: 1400..5200 by 50, new: 0.55..1.8 of old, pct: by 1}
    templates:
    - "The cost of shipping a container <rose|fell> by {pct}%, from ${old} to ${new}."
    - "Freight, at ${new} a container, was {pct}% <dearer|cheaper> than the previous season's ${old}."
  - templates:
    - "\"A good price is no use if the road is washed out,\" said the chair, {person}."
    - "The co-operative sells to buyers in {5..19} countries."
  conclusions:
  - "Members will vote next month on whether to build a second warehouse."
  - "Forecasts for the next crop depend on the rains."

airline:
  introductions:
  - "{name} Air, the regional carrier based at {town}, has issued a trading update for the summer season."
  - "Investors in {name} Air heard on {weekday} how the airline had fared over its busiest quarter."
  statements:
  - relation: share_of_sum
    ranges: {part: 180000..940000 by 100, rest: 0.08..0.45 of part}
    templates:
    - "The airline filled {part} seats and left {rest} empty, so its aircraft were {pct}% full."
    - "With {part} seats sold and {rest} unsold, the load factor was {pct}%."
  - relation: net_of_sales
    ranges: {n: 48..180, each: 70..190, a: 1400..4200 by 50, b: 1200..3800 by 50}
    templates:
    - "A typical flight, with {n} passengers paying {$}{each} each, leaves {$}{net} after {$}{a} for fuel and {$}{b} for all other costs."
    - "On one route each flight makes a profit of {$}{net}, with {n} passengers paying {$}{each} each and costs of {$}{a} for fuel and {$}{b} for everything else."
  - relation: higher_rate
    ranges: {m: 2400..9000, a: 0.08..0.3 of m, n: 0.7..1.3 of m, b: 0.08..0.3 of n}
    templates:
    - "The proportion of late flights <rose|fell>, to {a} of {m}, against {b} of {n} a year earlier."
    - "The share of departures that were delayed <rose|fell>: it was {a} in {m} this summer, and {b} in {n} last."
  - relation: running_balance
    ranges: {start: 22..64, added: 3..12 by 1, gone: 2..9 by 1}
    templates:
    - "The fleet went from {start} aircraft to {end}, with {added} delivered and {gone} retired."
    - "The airline opened {added} routes and closed {gone}, taking its network from {start} to {end}."
  - relation: millions
    ranges: {full: 1100000..7900000 by 1000}
    templates:
    - "Compensation to passengers cost {$}{full}, or {$}{millions} million in round figures."
    - "A strike by air traffic controllers cost the company {$}{millions} million ({$}{full})."
  - relation: hours_across_twelve
    ranges: {start: 6..11, end: 2..9}
    templates:
    - "A computer fault in July grounded every flight for {hours} hours, from {start} a.m. until {end} p.m."
    - "Its home airport is shut from {start} p.m. to {end} a.m. for runway work, a closure of {hours} hours a night."
  - templates:
    - "The company has fixed the price of {40..85 by 5}% of next year's fuel."
    - "\"People will give up a lot before they give up their holiday,\" said the chief executive, {person}."
  conclusions:
  - "Winter bookings are said to be in line with expectations."
  - "Half-year results are due in November."

farm:
  introductions:
  - "{person} farms outside {town}, and has opened {his} books to a group of neighbours who compare costs each winter."
  - "The accounts of {name} Farm, which {person} runs near {town}, show how narrow the margins in agriculture can be."
  statements:
  - relation: net_of_sales
    ranges: {n: 180..1400 by 5, each: 160..260, a: 12000..48000 by 100, b: 9000..60000 by 100}
    templates:
    - "The wheat made £{net}, being {n} tonnes sold at £{each} a tonne, less £{a} for fertiliser and £{b} for all other costs."
    - "Selling {n} tonnes of barley at £{each} left £{net}, once £{a} had gone on seed and sprays and £{b} on everything else."
  - relation: product_in_thousands
    ranges: {n: 120..2400 by 10, each: 20..25 by 5}
    templates:
    - "{surname} bought {large} tonnes of sheep feed, in {n} bags of {each} kilograms."
    - "The farm shop sold {n} sacks of potatoes at {each} kilograms a sack, or {large} tonnes."
  - relation: sum_against_limit
    ranges: {limit: 40000..200000 by 5000, a: by 100, b: by 100}
    templates:
    - "In the spring {he} needed £{a} for rent and £{b} for wages, together <more|less> than {his} overdraft limit of £{limit}."
    - "A grant of £{limit} came to <less|more> than the combined cost of the new slurry store, at £{a}, and the fencing, at £{b}."
  - relation: running_balance
    ranges: {start: 240..1100, added: 0.15..0.3 of start, gone: 0.12..0.3 of start}
    templates:
    - "The breeding flock began the year at {start} ewes and, with {added} brought in and {gone} sold or lost, ended it at {end}."
    - "Ewe numbers moved from {start} to {end}, as {gone} left the flock and {added} joined it."
  - relation: discount
    ranges: {full: 48000..190000 by 1000, pct: 10..30}
    templates:
    - "The tractor, bought for £{full}, lost {pct}% of its value in the first year and so ended that year worth £{paid}."
    - "After one year's depreciation at {pct}%, a combine that cost £{full} was valued at £{paid}."
  - relation: two_spells
    ranges: {start: 1948..1968, a: 14..32, b: 12..29}
    templates:
    - "{His} grandfather took the tenancy in {start} and held it for {a} years, and {his} mother for the next {b}, until {end}."
    - "The family milked cows for {a} years from {start}, then kept beef cattle for {b}, until {end}."
  - templates:
    - "A holiday cottage earns more per square metre than any field."
    - "{surname} reckons that {he} works {55..80 by 5} hours a week, and tries not to divide the profit by them."
  conclusions:
  - "{His} accountant has suggested solar panels."
  - "Much depends, as ever, on next year's weather."

startup:
  words: {product: [booking service, payroll service, language course, delivery platform]}
  introductions:
  - "{name} Labs, which runs an online {product} from {town}, has sent its quarterly update to investors."
  - "{person}, the founder of the {product} {name}, has been showing {his} figures to venture capitalists."
  statements:
  - relation: running_balance
    ranges: {start: 400..900000, added: 0.1..0.5 of start, gone: 0.03..0.2 of start}
    templates:
    - "The company started the quarter with {start} users, gained {added}, lost {gone} and finished with {end}."
    - "Over the quarter, {added} sign-ups and {gone} closures took the number of accounts from {start} to {end}."
  - relation: doubling
    ranges: {start: 40..9000 by 10, n: 3..7}
    templates:
    - "Daily visits to its blog have doubled {n} times since launch, from {start} to {end}."
    - "The business plan has a mailing list of {start} names doubling {n} times, to reach {end}."
  - relation: product_against_limit
    ranges: {n: 9..24, each: 30000..140000 by 1000, limit: 600000..2400000 by 10000}
    templates:
    - "Spending {$}{each} a month for the next {n} months would take <more|less> than the {$}{limit} in the bank."
    - "With {$}{limit} in cash and losses of {$}{each} a month, the company has <less|more> than it needs to cover {n} months at that rate."
  - relation: average_of_sum
    ranges: {n: 140..2600, a: 8..60 of n by 100, b: 4..30 of n by 100, each: by 0.01}
    templates:
    - "One campaign won {n} customers for {$}{a} in advertising and {$}{b} in commissions, which together work out at {$}{each} a customer."
    - "A trial promotion cost {$}{each} for each of the {n} people that it attracted, the only costs being {$}{a} for online adverts and {$}{b} for posters."
  - relation: percentages_of_a_whole
    ranges: {a: 38.0..64.0, b: 20.0..44.0, c: 5.0..22.0}
    templates:
    - "The founders own {a}% of the shares, outside investors {b}% and the staff the remaining {c}%."
    - "Salaries take {a}% of spending, marketing {b}% and everything else {c}%."
  - relation: twelvefold
    ranges: {large: 2..4 by 0.5 trim}
    templates:
    - "Staff earn their share options over {large} years, that is, {small} months."
    - "The office lease has {small} months to run, or {large} years, which is a long time for a young company."
  - relation: days_across_months
    ranges: {days: 10..52}
    templates:
    - "The new version was promised for {start} June and shipped {days} days late, on {end} July."
    - "A large customer that was invoiced on {start} April paid on {end} May, {days} days later."
  - relation: share_remaining
    ranges: {whole: 120..900, gone: 0.1..0.6 of whole, pct: by 1}
    templates:
    - "Of {whole} people who began a free trial in one week, {gone} cancelled and the other {pct}% went on to pay."
    - "Among a test group of {whole} subscribers, {gone} left after a price rise, so {pct}% stayed."
  - templates:
    - "The team has grown to {11..48} people."
    - "The word \"profit\" appears once, in a footnote."
  conclusions:
  - "A further round of funding is planned for {month}."
  - "Investors have asked to see the figures again next quarter."
