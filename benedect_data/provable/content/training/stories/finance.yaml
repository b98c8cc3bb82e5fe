insurer:
  introductions:
  - "{name} Mutual Insurance briefed analysts {weekday} on its home and auto claims."
  - "Claims were the main topic when {name} Mutual Insurance held its call with analysts on {weekday}."
  statements:
  - relation: average
    ranges: {n: 120..4800, total: 2500..14000 of n, each: by 1}
    templates:
    - "Spring hail produced {n} claims and payouts of ${total}, putting the average check at ${each}."
    - "The average burst-pipe claim settled for ${each}, based on ${total} paid across {n} cases."
  - relation: share_left_after_two
    ranges: {whole: 400..60000, a: 0.5..0.78 of whole, b: 0.04..0.14 of whole}
    templates:
    - "Adjusters received {whole} theft claims, paid {a} and denied {b}; the rest, {pct}% of the intake, are still open."
    - "Management said {pct}% of its {whole} windshield claims remain undecided, the others having been either approved ({a}) or turned down ({b})."
  - relation: running_balance
    ranges: {start: 80.0..640.0, added: 0.2..0.5 of start, gone: 0.15..0.5 of start}
    templates:
    - "Loss reserves opened at ${start} million, were topped up by ${added} million, were drawn down by ${gone} million and closed at ${end} million."
    - "Reserves now stand at ${end} million, versus ${start} million before ${added} million of new provisions and ${gone} million of payments."
  - relation: over_or_under
    ranges: {limit: 20..120 by 5, value: 0.6..1.5 of limit by 1}
    templates:
    - "Reinsurance kicks in above ${limit} million per event, so last fall's hurricane, at ${value} million, <triggered|did not trigger> it."
    - "Tornado losses of ${value} million <overshot|undershot> the ${limit} million the company had penciled in."
  - relation: one_in_so_many
    ranges: {n: 8..50}
    templates:
    - "Fraud screening flags {pct}% of filings, which the finance chief put as one out of {n}."
    - "Each year one policyholder out of {n} switches to a rival, for a churn rate of {pct}%."
  - relation: days_between
    templates:
    - "After the ice storm of January {start}, the first checks went out on January {end}, a turnaround of {days} days."
    - "It took {days} days to reach every customer hit by the March {start} windstorm, with the last visit on March {end}."
  - templates:
    - "The company writes policies in {7..31} states."
    - "\"Roofs cost more than they used to,\" said {person}, the chief actuary."
  conclusions:
  - "Executives declined to say where premiums are headed."
  - "A replay of the call is on the company's website."

pension_trustees:
  introductions:
  - "The trustees of the {name} Staff Pension Scheme met on {weekday}, with {person} in the chair."
  - "Extract from the minutes of the trustee board of the {name} Staff Pension Scheme."
  statements:
  - relation: three_parts
    ranges: {a: 300..24000, b: 0.4..1.6 of a, c: 0.3..1.2 of a}
    templates:
    - "Membership was reported as {total}, every member being either contributing ({a}), deferred ({b}) or retired ({c})."
    - "It was noted that {a} active members, {b} deferred members and {c} pensioners bring the scheme's membership to {total}."
  - relation: percentages_of_a_whole
    ranges: {a: 30..60, b: 20..45}
    templates:
    - "It was resolved to hold {a}% of assets in gilts, {b}% in equities and the balance of {c}% in cash."
    - "The portfolio is wholly invested in bonds, shares and property, at weights of {a}%, {b}% and {c}% respectively."
  - relation: rise_or_fall
    ranges: {old: 78.0..118.0, new: 0.85..1.15 of old}
    templates:
    - "The actuary advised that the funding level had <improved|worsened>, standing at {new}% against {old}% at the last valuation."
    - "Funding has <strengthened|weakened> from {old}% of liabilities to {new}%."
  - relation: surcharge
    ranges: {net: 4000..28000 by 100, pct: 2..9}
    templates:
    - "An uplift of {pct}% was agreed, under which a pension of £{net} a year becomes £{paid}."
    - "By way of illustration, a member on £{net} will receive £{paid} once this year's {pct}% increase is applied."
  - relation: years_less_two_breaks
    ranges: {start: 1978..1996, end: 2015..2024, a: 2..6, b: 2..5}
    templates:
    - "One appeal concerned a member employed from {start} to {end}. After deducting unpaid breaks of {a} years and {b} years, service was confirmed as {years} years."
    - "A retired clerk was credited with {years} years, being the period {start} to {end} less two career breaks, the first of {a} years and the second of {b}."
  - relation: fee_and_rate
    ranges: {fee: 2000..15000 by 500, n: 20..180, each: 180..420 by 10}
    templates:
    - "The solicitors' invoice for £{total} was approved, comprising a retainer of £{fee} and {n} hours at £{each}."
    - "Advisers had billed {n} hours at £{each} an hour on top of their fixed £{fee}; payment of £{total} was authorised."
  - relation: twelvefold
    ranges: {large: 45..900 by 5}
    templates:
    - "The record-keeping software costs £{large} a month, and £{small} was accordingly allowed for the year."
    - "Archive storage was renewed at £{small} a year, payable as £{large} monthly."
  - templates:
    - "Apologies were received from {2..4} trustees."
    - "No conflicts of interest were declared."
  conclusions:
  - "The next meeting was fixed for {month}."
  - "The chair thanked the secretary and closed the meeting."

crowdfunding:
  words: {gadget: [folding kettle, pocket loom, solar lantern, travel chess set]}
  introductions:
  - "Hi backers! Here is the money update we promised for the {name} {gadget}."
  - "You funded the {name} {gadget}, so you deserve to see where the cash is going."
  statements:
  - relation: two_products
    ranges: {m: 40..9000, a: 29..69, n: 20..3000, b: 79..149}
    templates:
    - "Late orders added {$}{total}, thanks to {m} of you choosing the {$}{a} basic kit and {n} going for the {$}{b} deluxe."
    - "On launch day, {m} pledges of {$}{a} and {n} pledges of {$}{b} handed us {$}{total} before we had even had lunch."
  - relation: percent_of
    ranges: {whole: 2000..90000 by 100, pct: 3..12}
    templates:
    - "Our add-on shop keeps {pct}% of whatever it sells, so {$}{part} of the {$}{whole} you spent there never reached us."
    - "Duty on the {$}{whole} parts shipment was {pct}%, an unwelcome {$}{part}."
  - relation: rounded_figure
    ranges: {exact: 240..7000000}
    templates:
    - "One of our ads was shown around {rough} times (the dashboard, being a dashboard, says {exact})."
    - "A clip of our prototype falling off a table has {exact} views, so let's say about {rough}."
  - relation: percent_change
    ranges: {old: 6.00..24.00 by 0.05, new: 0.7..1.5 of old}
    templates:
    - "The factory's price per unit has moved from {$}{old} to {$}{new}, which is {pct}% <dearer|cheaper>."
    - "Postage is coming in {pct}% <above|below> our estimate, at {$}{new} a parcel instead of {$}{old}."
  - relation: product_against_limit
    ranges: {n: 3..9, each: 1200..4800 by 50, limit: 8000..28000 by 500}
    templates:
    - "We need {n} moulds at {$}{each} each, so tooling will <burst|fit inside> its {$}{limit} budget."
    - "Safety testing has {$}{limit} earmarked, and {n} lab tests at {$}{each} a time will cost <more|less> than that."
  - relation: days_across_months
    templates:
    - "We requested our payout on {start} September and then refreshed the bank app for {days} days, until it landed on {end} October."
    - "Our deposit left on {start} June, yet the factory only saw it on {end} July. Where does money go for {days} days?"
  - templates:
    - "We are on prototype number {4..19}, and this one hardly rattles."
    - "Neither of us is drawing a salary yet."
  conclusions:
  - "Thank you for your patience, you lovely people."
  - "Questions? The comments are open."

customs_broker:
  words: {cargo: [ceramic tiles, olive oil, bicycle parts, cotton fabric]}
  introductions:
  - "Dear {person}, we have cleared your consignment of {cargo} through the port of {town} and set out the charges below."
  - "Dear {person}, please find below our account for importing your {cargo} by way of {town}."
  statements:
  - relation: product_in_thousands
    ranges: {n: 8..44, each: 320..980 by 10}
    templates:
    - "Freight was assessed on {large} tonnes, the load being {n} pallets of {each} kg."
    - "Your {n} pallets weigh {each} kilograms apiece, so the manifest declares {large} tonnes."
  - relation: surcharge
    ranges: {net: 8000..240000 by 100, pct: 2..17}
    templates:
    - "Duty at {pct}% lifts the declared value of €{net} to a duty-paid value of €{paid}."
    - "The goods have cost you €{paid}, namely the supplier's €{net} with {pct}% duty added."
  - relation: days_between
    templates:
    - "The container was landed on {start} May and collected on {end} May, and the terminal has billed the {days} nights in between."
    - "Storage is payable for {days} nights, the goods having entered the shed on {start} October and left it on {end} October."
  - relation: four_parts
    ranges: {a: 240..1400, b: 0.3..0.9 of a, c: 0.1..0.4 of a, d: 0.04..0.15 of a}
    templates:
    - "We advanced €{total} on your behalf, to wit haulage €{a}, handling €{b}, inspection €{c} and seals €{d}."
    - "Haulage of €{a}, crane hire of €{b}, fumigation of €{c} and stamps of €{d} make our disbursements €{total}."
  - relation: simple_interest
    ranges: {principal: 2000..60000 by 500, pct: 2..6, years: 2..5}
    templates:
    - "Your guarantee deposit of €{principal} has earned simple interest at {pct}% a year for {years} years, and we have credited the resulting €{interest}."
    - "We also return €{interest} of interest on your €{principal} bond, reckoned over {years} years at {pct}% a year without compounding."
  - relation: over_or_under
    ranges: {limit: 10000..90000 by 1000, value: 0.6..1.3 of limit by 1}
    templates:
    - "Your account with us now stands at €{value}, which is <outside|inside> your credit limit of €{limit}."
    - "Kindly note that you owe us €{value} in all and so <have|have not> passed the agreed ceiling of €{limit}."
  - templates:
    - "Our terms are payment within {14..45} days."
    - "The certificate of origin is returned herewith."
  conclusions:
  - "We thank you for your continued custom."
  - "Yours sincerely, {name} Forwarding."

royalties:
  introductions:
  - "People assume novelists are rich, so once a year I publish the real numbers behind my writing income."
  - "My royalty statement just arrived from {name} Press, and in the spirit of transparency I'm sharing my finances as an author."
  statements:
  - relation: product
    ranges: {n: 60..90000, each: 0.45..2.80 by 0.05}
    templates:
    - "On my latest novel I get ${each} per paperback, and {n} sold, so that line reads ${total}."
    - "The e-book of my latest novel paid ${total}, which is what {n} downloads look like at ${each} a download."
  - relation: remainder
    ranges: {start: 3000..150000 by 500, gone: 0.15..0.9 of start by 1}
    templates:
    - "My first book has earned back ${gone} of its ${start} advance, with ${left} still to go."
    - "I won't see a cent from my debut until it earns another ${left}, since the advance was ${start} and it has recouped ${gone}."
  - relation: percent_of
    ranges: {whole: 800..40000 by 100, pct: 10..25 by 5}
    templates:
    - "Translation rights went for ${whole}, and my agent's {pct}% cut of that was ${part}."
    - "My agent kept ${part} of the ${whole} film option, her commission being {pct}%."
  - relation: ranking
    ranges: {second: 300..9000, first: 1.03..2.5 of second, third: 0.3..0.97 of second}
    templates:
    - "Among side gigs, teaching paid best (${first}), then speaking (${second}), then reviewing (${third})."
    - "School visits brought ${second}, behind editing work at ${first} but ahead of magazine pieces at ${third}."
  - relation: sixtieths
    ranges: {large: 6..16}
    templates:
    - "The audiobook narrator bills by the finished minute, and {large} hours {small} minutes made {total} of them."
    - "I paid for {total} minutes of studio audio, which listeners see as {large} hours, {small} minutes."
  - relation: two_spells
    ranges: {start: 1996..2008, a: 3..9, b: 2..7}
    templates:
    - "For context, I started writing in {start}, spent {a} years unagented and the next {b} agented but unsold, and got my first check in {end}."
    - "My first sale came in {end}. Counting from {start}, that was {a} years of drafting followed by {b} years of rejections."
  - templates:
    - "I still work {2..4} days a week at a dentist's front desk."
    - "None of this includes taxes, which I try not to think about."
  conclusions:
  - "So no, I won't be buying a boat."
  - "Please keep requesting my books at your library."

executor:
  introductions:
  - "To the beneficiaries: as executor of the late {person}, I can now report on the winding up of {his} estate."
  - "I write as executor to tell you how matters stand with the estate of {person}, late of {town}."
  statements:
  - relation: gap
    ranges: {high: 180000..950000 by 500, low: 0.8..0.98 of high}
    templates:
    - "The house was valued for probate at £{low} but realised £{high}, a gain to the estate of £{gap}."
    - "We obtained £{gap} more for the bungalow than its probate figure, selling at £{high} against £{low}."
  - relation: a_third
    ranges: {part: 400..90000 by 10}
    templates:
    - "The savings certificates, worth £{whole}, pass in equal shares to three godchildren, who thus receive £{part} apiece."
    - "Under the will the hospice takes one third of the share portfolio, that is £{part} out of £{whole}."
  - relation: simple_interest
    ranges: {principal: 2000..80000 by 500, pct: 2..7, years: 2..12}
    templates:
    - "A nephew has repaid a loan of £{principal}, together with £{interest} for {years} years' simple interest at {pct}% per annum."
    - "Simple interest of £{interest} was due on £{principal} lent to a neighbour, the note having run {years} years at {pct}% per annum."
  - relation: sum_against_limit
    ranges: {limit: 4000..12000 by 500, a: by 1, b: by 1}
    templates:
    - "The funeral cost £{a} and the headstone £{b}, so the £{limit} plan bought to pay for both <fell short|was sufficient>."
    - "{surname} had put by £{limit} for final expenses, and these, at £{a} for the undertaker and £{b} for the reception, <exceeded|did not exhaust> it."
  - relation: age_later
    ranges: {start: 1968..1990, end: 2002..2018, younger: 28..48, older: 55..90}
    templates:
    - "{surname} made a first will in {start}, when {he} was {younger}, and the one that governs in {end}, when {he} was {older}."
    - "A life policy taken out in {start}, at age {younger}, had already matured in {end}, at age {older}."
  - relation: thousandfold
    ranges: {small: 1100..9800 by 10}
    templates:
    - "The silver was sold by weight, the dealer's {small} grams agreeing with the {large} kilograms in my inventory."
    - "Old coins weighing {large} kg were found in the attic, and a dealer has bought all {small} grams."
  - templates:
    - "It has been necessary to close accounts at {3..7} different banks."
    - "No creditor answered the statutory notice."
  conclusions:
  - "Please sign and return the enclosed receipt."
  - "The full accounts may be inspected at my office."

expense_audit:
  introductions:
  - "Memo to the audit committee of {name} Corp.: our review of employee travel and expenses is complete."
  - "Internal Audit has examined how {name} Corp. staff spend on travel, and this memo summarizes the findings."
  statements:
  - relation: share_remaining
    ranges: {whole: 150..6000, gone: 0.03..0.3 of whole}
    templates:
    - "We pulled {whole} expense reports and found exceptions in {gone}, so {pct}% were clean."
    - "Receipts were on file for {pct}% of sampled charges; they were missing for just {gone} of the {whole}."
  - relation: millions
    ranges: {full: 1300000..88000000}
    templates:
    - "Airfare for the year totaled ${full}, shown in the board deck as ${millions} million."
    - "The ${millions} million that management cites for airfare ties to a ledger balance of ${full}."
  - relation: within_range
    ranges: {mid: 140..420, low: 0.5..0.95 of mid, high: 1.05..1.9 of mid}
    templates:
    - "Nightly hotel rates ran from a low of ${low} to a high of ${high}, with the median at ${mid}."
    - "The median client dinner cost ${mid}; none was under ${low} or over ${high}."
  - relation: average_of_sum
    ranges: {n: 14..260, a: 300..900 of n, b: 200..700 of n, each: by 1}
    templates:
    - "Sending {n} people to the sales conference cost ${a} in transportation and ${b} in lodging, or a combined ${each} per head."
    - "The retreat worked out to ${each} per attendee, with ${a} for the venue and ${b} for catering spread over {n} attendees."
  - relation: two_parts
    ranges: {a: 150..400000, b: 0.1..0.9 of a}
    templates:
    - "Duplicate payments amount to ${total}, of which we have recovered ${a} and are pursuing ${b}."
    - "Employees have repaid ${a} in personal charges and still owe ${b}, out of ${total} identified."
  - relation: days_across_months
    templates:
    - "One report submitted on April {start}, then mislaid, was approved on May {end}, an elapsed time of {days} days."
    - "A departed manager's card stayed live for {days} days after her exit on September {start}, being canceled only on October {end}."
  - templates:
    - "We interviewed {8..40} approvers, several of whom had never opened the policy."
    - "We found no evidence of collusion."
  conclusions:
  - "Management has agreed to all of our recommendations."
  - "We will retest in {month}."

bond_sale:
  introductions:
  - "The Republic of {name} returned to the bond market on {weekday}, in a test of investors' appetite for its debt."
  - "Traders had a busy {weekday} as the treasury of {name} sold new government bonds."
  statements:
  - relation: times_as_many
    ranges: {small: 250..3000 by 50, large: 1.3..6 of small by 10}
    templates:
    - "Bids of €{large} million chased the €{small} million on offer, covering the sale {times} times."
    - "The deal was {times} times subscribed, with €{small} million available and orders for €{large} million."
  - relation: hundredfold
    ranges: {small: 35..480}
    templates:
    - "Buyers demanded {small} basis points, or {large} percentage points, over the regional benchmark."
    - "The premium over safer debt was {large} percentage points, which dealers quote as {small} basis points."
  - relation: percentages_of_a_whole
    ranges: {a: 38..64, b: 14..33}
    templates:
    - "Fund managers were allotted {a}% of the paper and banks {b}%, which left {c}% for everybody else."
    - "By region, {a}% went to domestic buyers, {b}% to the rest of Europe and {c}% to all other parts of the world."
  - relation: years_between
    ranges: {start: 2008..2022, end: 2030..2058}
    templates:
    - "Separately, the treasury offered to buy back its {years}-year bond, issued in {start} and due in {end}."
    - "An older note, sold in {start} with a life of {years} years and so repayable in {end}, barely moved."
  - relation: simple_interest
    ranges: {principal: 1000..50000 by 1000, pct: 2..8, years: 3..10}
    templates:
    - "A saver who puts €{principal} into the retail version, paying {pct}% a year, will collect €{interest} in coupons over its {years} years."
    - "Households can buy a savings bond whose annual {pct}% coupon pays out €{interest} over {years} years on a holding of €{principal}."
  - relation: rise_or_fall
    ranges: {old: 38.0..125.0, new: 0.88..1.12 of old}
    templates:
    - "Public debt has <swollen|shrunk> to {new}% of national output from {old}% a year ago."
    - "The country's debt ratio, {old}% of output last year, is forecast to <edge up|ease> to {new}%."
  - templates:
    - "The sale was run by a syndicate of {3..8} banks."
    - "\"Nobody is in love with it, but everybody needs some,\" said {person}, a strategist."
  conclusions:
  - "The currency was little changed."
  - "Another sale is pencilled in for {month}."

card_payments:
  introductions:
  - "Important information for merchants who take card payments through {name} Pay."
  - "We're updating your {name} Pay merchant account, and this notice explains what to expect."
  statements:
  - relation: fee_and_rate
    ranges: {fee: 15..90 by 5, n: 2..30, each: 12..39}
    templates:
    - "Hardware is billed at ${each} per terminal plus ${fee} per account, so a store with {n} terminals pays ${total} a month."
    - "Example: {n} card readers at ${each} each, added to the ${fee} base plan, give a monthly bill of ${total}."
  - relation: days_in_hours
    ranges: {days: 2..21}
    templates:
    - "You'll have {days} days to answer a disputed charge, and the timer in your portal will start at {hours} hours."
    - "Authorizations now lapse after {hours} hours, so be sure to capture them within those {days} days."
  - relation: hours_across_twelve
    ranges: {start: 8..11, end: 2..7}
    templates:
    - "Reporting will be offline for {hours} hours on {weekday} night, beginning {start} p.m. and ending {end} a.m."
    - "Expect a maintenance window this weekend between {start} p.m. and {end} a.m. ({hours} hours)."
  - relation: remainder
    ranges: {start: 200..900000, gone: 0.02..0.09 of start}
    templates:
    - "Refunds will now be netted from payouts: with sales of ${start} and refunds of ${gone}, you'd see a deposit of ${left}."
    - "Our sample statement shows ${left} reaching the bank after ${gone} is withheld from receipts of ${start}."
  - relation: share_of_sum
    ranges: {part: 300..900000, rest: 0.1..0.9 of part}
    templates:
    - "In our pilot, shoppers tapped {part} times and used every other method {rest} times, so taps were {pct}% of payments."
    - "Pilot stores sent {pct}% of receipts by email, with {part} emailed and {rest} printed."
  - relation: rounded_figure
    ranges: {exact: 320..8000000}
    templates:
    - "Our new filter has already blocked roughly {rough} suspicious attempts (latest count: {exact})."
    - "Last quarter we stopped {exact} attempts to use stolen cards. That's about {rough} headaches you didn't have."
  - relation: majority
    ranges: {whole: 300..24000}
    templates:
    - "We asked {whole} merchants whether they want weekend payouts, and {part} said yes, <a majority|a minority>."
    - "So far {part} of the {whole} invited businesses have moved to the new portal, which is <over|under> half."
  - templates:
    - "These changes take effect in {30..90} days."
    - "We will never ask for your password by phone."
  conclusions:
  - "You don't need to do anything."
  - "Thanks for doing business with us."

franchise:
  words: {outlet: [car wash, sandwich shop, laundromat, dog-grooming salon]}
  introductions:
  - "Thinking of opening your own {name} {outlet}? Here is what our franchise disclosure says."
  - "The {name} {outlet} chain is recruiting franchisees, and its brochure makes the following case."
  statements:
  - relation: three_parts
    ranges: {a: 60000..380000 by 500, b: 0.2..0.7 of a, c: 0.08..0.25 of a}
    templates:
    - "Getting the doors open takes ${total}, which covers construction at ${a}, equipment at ${b} and the license at ${c}, with no extras."
    - "Budget ${a} for the build-out, ${b} for machinery and ${c} for the franchise fee, or ${total} up front."
  - relation: net_of_sales
    ranges: {n: 900..4200 by 10, each: 15..21, a: 4..6 of n by 50, b: 6..8 of n by 50}
    templates:
    - "In the model month, {n} customers spend ${each} each; subtract ${a} for labor and ${b} for all other costs, and the owner keeps ${net}."
    - "A sample store nets ${net} a month on {n} sales of ${each}, after payroll of ${a} and every other expense, put at ${b}."
  - relation: doubling
    ranges: {start: 3..28, n: 3..6}
    templates:
    - "The chain has doubled in size {n} times since it had {start} locations, and now has {end}."
    - "From {start} stores, the network doubled every year for {n} years running to reach {end}."
  - relation: three_quarters
    ranges: {whole: 12000..96000 by 400}
    templates:
    - "Headquarters pays three-quarters of the opening ad campaign, or ${part} toward its ${whole} cost."
    - "Veterans get ${part} of the ${whole} training charge refunded, which is three dollars in every four."
  - relation: chronology
    ranges: {middle: 1994..2012, start: 2..9 before middle, end: 2..9 after middle}
    templates:
    - "Founded in {start}, the brand went on to sell its first franchise in {middle}, and later, in {end}, its first one overseas."
    - "The founder ran the company from {start} to {end}, and introduced the current logo along the way, in {middle}."
  - relation: twelvefold
    ranges: {large: 3..20}
    templates:
    - "The agreement binds both sides for {large} years, so plan on {small} monthly royalty payments."
    - "Royalties are due monthly, {small} times over the {large}-year term."
  - relation: years_between
    ranges: {start: 2013..2017, end: 2021..2025}
    templates:
    - "One owner, {person}, borrowed to open in {start} and was debt-free by {end}, in {years} years."
    - "{person} bought in during {start}, held the store {years} years and sold at a profit in {end}."
  - templates:
    - "New owners attend {2..8} weeks of classes."
    - "No experience in the trade is required."
  conclusions:
  - "Individual results will differ."
  - "Have a lawyer read the contract before you sign."

foundation:
  introductions:
  - "The {name} Foundation, which makes grants from a brewing fortune, has published its yearly accounts."
  - "A word from the treasurer of the {name} Foundation on how we have used our endowment."
  statements:
  - relation: sum_in_thousands
    ranges: {a: 900..9000, b: 0.3..0.9 of a}
    templates:
    - "Dividends of £{a} thousand and rents of £{b} thousand gave an income that rounds to £{large} million."
    - "Income, rounded, was £{large} million, and had just two sources: investments (£{a} thousand) and legacies (£{b} thousand)."
  - relation: percentage
    ranges: {whole: 140..5200, part: 0.06..0.4 of whole}
    templates:
    - "For travel grants, applications numbered {whole} and awards {part}, making the success rate {pct}%."
    - "The chance of winning a research grant was {pct}%, since {part} bids were funded from a field of {whole}."
  - relation: product
    ranges: {n: 6..140, each: 500..6000 by 250}
    templates:
    - "Bursaries of £{each} went to each of {n} apprentices, at a cost of £{total}."
    - "A sum of £{total} was divided equally among {n} youth clubs, giving £{each} to a club."
  - relation: within_range
    ranges: {mid: 3000..40000 by 100, low: 0.3..0.9 of mid, high: 1.1..2.5 of mid}
    templates:
    - "The smallest arts grant was £{low} and the largest £{high}; the one to the puppet theatre was £{mid}."
    - "Repair grants averaged £{mid}, within a span of £{low} at the bottom to £{high} at the top."
  - relation: gap
    ranges: {high: 6.0..14.0, low: 0.3..0.9 of high}
    templates:
    - "The investments returned {high}% while their benchmark managed {low}%, an edge of {gap} percentage points."
    - "The fund trailed its benchmark by {gap} percentage points, earning {low}% to the index's {high}%."
  - relation: two_spells
    ranges: {start: 1921..1962, a: 12..34, b: 8..27}
    templates:
    - "The founder chaired the board for {a} years from {start}, whereupon her son did so for {b}, handing over to an outsider in {end}."
    - "From {start} the capital sat in brewery shares for {a} years and then in gilts for {b}, so it was {end} before it was properly spread."
  - templates:
    - "The whole operation is run by a staff of {3..14}."
    - "The auditors raised no concerns."
  conclusions:
  - "The next round of applications opens in {month}."
  - "Rural projects will have priority next year."

auction_house:
  introductions:
  - "The autumn sale at {name} & {name2} offered a useful reading of the market for art and antiques."
  - "Anyone who thinks of antiques as an investment should study this week's auction at {name} & {name2}."
  statements:
  - relation: surcharge
    ranges: {net: 400..900000 by 100, pct: 15..28}
    templates:
    - "A seascape was knocked down at {$}{net}, and the buyer's premium of {pct}% made that {$}{paid}."
    - "The buyer of a longcase clock owes {$}{paid}, since the house adds {pct}% to the hammer price of {$}{net}."
  - relation: over_or_under
    ranges: {limit: 800..600000 by 100, value: 0.5..2.2 of limit}
    templates:
    - "Bidding on a bronze horse stopped at {$}{value}, <clearing|short of> its reserve of {$}{limit}."
    - "A tapestry expected to make {$}{limit} <surprised|disappointed> its owner by making <more|less>: {$}{value}."
  - relation: remainder
    ranges: {start: 120..780, gone: 0.6..0.92 of start}
    templates:
    - "The catalogue ran to {start} lots; {gone} found buyers, and {left} go back to their owners."
    - "Porters had {left} unsold lots to carry away, only {gone} of the {start} having sold."
  - relation: percent_change
    ranges: {old: 2000..90000 by 100, new: 0.4..1.8 of old, pct: by 1}
    templates:
    - "A walnut desk that last changed hands for {$}{old} made {$}{new}, a <gain|loss> of {pct}% before costs."
    - "One seller is <up|down> {pct}% on a vase, before fees, having bought at {$}{old} and sold at {$}{new}."
  - relation: years_between
    ranges: {start: 1924..1979, end: 1996..2020}
    templates:
    - "The star portrait vanished in {start} and resurfaced in {end}, and those {years} missing years did its price no harm."
    - "A violin had lain in a bank vault for {years} years, deposited in {start} and not withdrawn before {end}."
  - relation: kilograms_in_pounds
    ranges: {kilograms: 40..900}
    templates:
    - "Whoever bought the marble lion must now pay to move {kilograms} kilos, some {pounds} pounds in weight."
    - "Shipping will not be cheap for an iron safe of about {pounds} lb ({kilograms} kg)."
  - templates:
    - "The telephones were manned by {6..24} young people in good suits."
    - "Brown furniture, as ever, was unloved."
  conclusions:
  - "The moral is to buy what you like looking at."
  - "The only sure winner was the auctioneer."

equipment_lease:
  words: {machine: [excavator, forklift, printing press, milling machine]}
  introductions:
  - "You asked whether {name} Works should lease or buy its next {machine}; my analysis follows."
  - "This note compares the ways {name} Works could finance a replacement {machine}."
  statements:
  - relation: fee_and_rate
    ranges: {fee: 2000..15000 by 500, n: 24..72 by 6, each: 600..2400 by 5}
    templates:
    - "Leasing means ${fee} at signing and then {n} payments of ${each}, so ${total} leaves the business."
    - "The lease costs ${total} over its life, counting {n} installments of ${each} and the ${fee} down payment."
  - relation: simple_interest
    ranges: {principal: 30000..160000 by 1000, pct: 4..11, years: 2..7}
    templates:
    - "The bank would lend ${principal} interest-only at {pct}% a year, which over {years} years is ${interest} in interest."
    - "Dealer financing carries ${interest} of interest, a flat {pct}% a year on the full ${principal} for {years} years."
  - relation: gap
    ranges: {high: 9000..38000 by 50, low: 0.4..0.9 of high}
    templates:
    - "Our old unit is on the books at ${high} but would bring only ${low}, so selling it books a loss of ${gap}."
    - "Expect a write-off of ${gap} on the old unit, the difference between its ${high} book value and a trade-in offer of ${low}."
  - relation: product_against_limit
    ranges: {n: 44..52, each: 25..60, limit: 1400..2600 by 100}
    templates:
    - "The warranty allows {limit} operating hours a year; running the new unit {each} hours a week for {n} weeks, we would be <above|below> that."
    - "If we ran the new unit for {n} weeks at {each} hours a week, we <would|would not> break the warranty's annual cap of {limit} hours."
  - relation: share_remaining
    ranges: {whole: 2000..2600, gone: 0.04..0.3 of whole}
    templates:
    - "Breakdowns took {gone} of the current machine's {whole} scheduled hours last year, leaving it available {pct}% of the time."
    - "Uptime on the existing unit is down to {pct}%, with {gone} hours lost from a schedule of {whole}."
  - relation: hundredfold
    ranges: {small: 135..345 by 5}
    templates:
    - "One hidden cost is widening a doorway, since the new unit is {large} meters ({small} centimeters) across."
    - "Delivery is extra because of the crate's height, given as {small} centimeters in one quote and {large} meters in the other."
  - relation: hours_across_twelve
    ranges: {start: 6..9, end: 2..7}
    templates:
    - "A stopgap rental is billed by the hour, and one day from {start} a.m. to {end} p.m. counts as {hours} of them."
    - "The last repair call was invoiced at {hours} hours, the mechanic having clocked in at {start} a.m. and out at {end} p.m."
  - templates:
    - "The quotes are good for {10..45} days."
    - "I have ignored tax effects, which our accountant should check."
  conclusions:
  - "On balance I lean toward buying."
  - "Happy to walk through the spreadsheet on {weekday}."

microloans:
  introductions:
  - "This paper evaluates a programme of small loans to market traders in the province of {name}."
  - "Does a little credit help a very small business? We study the loan book of a microlender based in {town}."
  statements:
  - relation: average
    ranges: {n: 200..30000, total: 120..900 of n, each: by 1}
    templates:
    - "The lender disbursed €{total} through {n} loans, implying a mean loan of €{each}."
    - "Mean loan size is €{each} (€{total} over {n} contracts)."
  - relation: share_left_after_two
    ranges: {whole: 120..190, a: 0.04..0.15 of whole, b: 0.08..0.25 of whole}
    templates:
    - "We track a panel of {whole} borrowers: {a} defaulted, a further {b} repaid late, and everyone else, {pct}%, repaid on time."
    - "Survival is {pct}% among the {whole} stalls we revisited, the only exits being {a} bankruptcies and {b} voluntary closures."
  - relation: rise_or_fall
    ranges: {old: 40..260, new: 0.7..1.5 of old}
    templates:
    - "Median weekly profit is <higher|lower> after borrowing (€{new}) than before (€{old})."
    - "Median household savings <grow|decline> from €{old} at baseline to €{new} at follow-up."
  - relation: two_products
    ranges: {m: 4..30, a: 300..700 by 10, n: 2..9, b: 800..1500 by 50}
    templates:
    - "The monthly wage bill is €{total}, for a workforce of {m} field agents on €{a} and {n} supervisors on €{b}."
    - "Equipping staff with {m} tablets at €{a} and {n} scooters at €{b} required an outlay of €{total}."
  - relation: one_in_so_many
    ranges: {n: 3..20}
    templates:
    - "At the outset only {pct}% of traders, or one trader in {n}, held a bank account."
    - "One applicant in {n} also owes money to an informal lender, a prevalence of {pct}%."
  - relation: years_less_two_breaks
    ranges: {start: 1988..2002, end: 2016..2024, a: 2..5, b: 2..4}
    templates:
    - "Between {start} and {end} lending was suspended twice, for {a} years and for {b}, which leaves {years} years of activity."
    - "Our data cover {years} years: the span from {start} to {end}, net of one gap of {a} years and another of {b}."
  - templates:
    - "Borrowers guarantee one another in groups of {4..8}."
    - "Results are similar for women and men."
  conclusions:
  - "We discuss implications for the design of subsidies."
  - "The evidence supports modest expectations."

prices_column:
  introductions:
  - "Official inflation is one thing and the price of an ordinary week is another, as this column never tires of saying."
  - "Every so often this column leaves the economists to their models and goes to look at actual prices in {town}."
  statements:
  - relation: percent_change
    ranges: {old: 48.00..140.00, new: 0.85..1.3 of old}
    templates:
    - "My standard trolley of groceries rang up at {$}{new}; last year's receipt says {$}{old}, so that is {pct}% <more|less>."
    - "The same basket that cost {$}{old} last year has got {pct}% <dearer|cheaper>, at {$}{new}."
  - relation: running_balance
    ranges: {start: 900..14000, added: 0.1..0.5 of start, gone: 0.1..0.6 of start}
    templates:
    - "One reader's rainy-day account held {$}{start}; since then {$}{added} has gone in and {$}{gone} has come out, and it holds {$}{end}."
    - "A reader owed {$}{start} on her card, ran up {$}{added} more including interest, paid off {$}{gone} and finds herself owing {$}{end}."
  - relation: times_as_many
    ranges: {small: 0.60..1.90 by 0.05, large: 1.5..5 of small}
    templates:
    - "Branded cornflakes, at {$}{large}, are {times} times the price of the shop's own, at {$}{small}."
    - "Water costs {$}{small} in the supermarket and {$}{large} at the station, a multiple of {times} for the same bottle."
  - relation: majority
    ranges: {whole: 25..180}
    templates:
    - "I track {whole} products, and {part} have shrunk in the packet, so the shrinkers are in the <majority|minority>."
    - "I checked {whole} special offers and found a real saving in {part}, <better|worse> than even odds."
  - relation: twelvefold
    ranges: {large: 6..85}
    templates:
    - "Beware the subscription, for a painless {$}{large} a month is a painful {$}{small} a year."
    - "My gym takes {$}{small} a year from me, and hopes that at {$}{large} a month I shall not notice."
  - relation: days_between
    templates:
    - "A sofa marked up on {start} November was proudly reduced on {end} November, its higher price having lasted {days} days."
    - "Wholesale fuel fell on {start} March, but my garage needed {days} days, until {end} March, to hear of it."
  - templates:
    - "My barber has reprinted his price list {3..6} times since I have known him."
    - "Nobody, of course, buys the average basket."
  conclusions:
  - "Keep your receipts; they are better than forecasts."
  - "The central bank is welcome to borrow my notebook."
