title: "{name} Hospitality Partners: letter to investors"
introductions:
- "Dear investors, we buy tired hotels in good locations, repair them and try to run them a little better each year. You have asked for less philosophy and more detail, so this letter goes through the portfolio property by property, from what we paid to what we have to show for it. Each hotel sits in a company of its own, and nothing below is consolidated. 'This year' means the financial year just closed."
- "Dear partners, it is our habit to tell you what we would want to know if our places were reversed. {person}, our finance partner, has therefore prepared notes on the individual hotels, good news and bad alike. You will find no portfolio totals here: an amount always relates to the hotel in whose paragraph it appears. By 'this year' we mean the financial year that has just ended."
unit: "Hotel {town}"
part: "{direction} portfolio"
conclusions:
- "Our own savings remain invested alongside yours, on the same terms. We hope to see you at the partners' meeting, where the coffee will be free and the questions may be as blunt as you like."
- "We shall make more mistakes, and we shall go on telling you about them. Thank you for your trust, and do stay with us when you travel. You will be charged the full rate."
chapters:
  bought:
    heading: What we bought
    introductions:
    - "A hotel's return is largely settled on the day it is bought, so we begin there."
    - "Newer investors may welcome a reminder of what they own and how we came by it."
    leads:
    - "We bought {unit} from [a family trust|an insurer|a retiring couple|a brewery]."
    - "{unit} faces [the cathedral|the old harbour|a public garden|the railway station]."
    - "It was {someone} who first drew our attention to {unit}."
    - "We had admired {unit} for some time before it came up for sale."
    - "{unit} came to us with [a fine staircase|a loyal clientele|a famous terrace] and a long list of defects."
    - "Few other bidders troubled to visit {unit}."
    - "Negotiations for {unit} were [brisk|slow but friendly|anything but smooth]."
    asides:
    - - "The seller insisted on keeping the portrait in the lobby, and we did not fight hard."
      - "A parrot was included in the inventory and remains on the premises."
      - "Our lawyers discovered a right of way through the breakfast room."
      - "The deeds forbid us to keep bees, for reasons nobody can recall."
      - "We signed the contract on an ironing board, the office being locked."
      - "A former head waiter still comes in for lunch and offers advice."
    - - "The airport is {12..65} kilometres off."
      - "Guests who fly in have a transfer of {12..65} kilometres."
      - "The hotel lies {12..65} kilometres from an airport, which suits us."
  terms:
    heading: Contracts and commitments
    introductions:
    - "We like our agreements short and our obligations visible. These are the ones you should know of."
    - "Next comes the small print, which we read so that you need only skim it."
    leads:
    - "The books of {unit} are kept by {someone}."
    - "We have been through every contract at {unit}."
    - "{unit} banks with [a local cooperative|a regional savings bank|the same house as its former owners]."
    - "The affairs of {unit} are simpler than they were."
    - "There is nothing exotic in the arrangements at {unit}."
    - "Our [spring|autumn|winter] review of {unit} produced no surprises."
    - "{unit} stands on its own feet, with no guarantee from the fund."
    asides:
    - - "We have at last escaped from a ruinous lease on the photocopier."
      - "The florist has supplied the house for decades on a handshake."
      - "A broker proposed a currency swap, which we could not understand and therefore declined."
      - "A dispute over a neighbour's awning was settled over dinner."
      - "The pianist's contract turns out to have no end date."
    - - "The insurance policy carries an excess of €{5000..40000 by 2500}."
      - "We bear the first €{5000..40000 by 2500} of any insurance claim ourselves."
      - "Insurance responds only to losses above €{5000..40000 by 2500}."
  guests:
    heading: Guests and what they spent
    introductions:
    - "An empty bed cannot be put back on the shelf and sold tomorrow. That fact governs all that follows."
    - "We turn to the people who pay for everything else in this letter."
    leads:
    - "{someone} manages {unit}, and is seldom found in the office."
    - "{unit} depends a good deal on [the festival season|trade fairs|weekend visitors|coach parties]."
    - "Reviewers of {unit} praise the [breakfast|beds|night porter] and grumble about the [lifts|pillows|church bells]."
    - "We stayed at {unit} unannounced in [March|May|October]."
    - "Competition around {unit} remains keen."
    - "The front desk at {unit} knows its regulars by name."
    - "Business at {unit} follows the school holidays."
    asides:
    - - "A film crew took over the lobby and left it cleaner than they found it."
      - "One guest has asked for the same room every spring since her honeymoon."
      - "We removed the minibars, and nobody has noticed."
      - "A visiting chess team proved to be very poor customers of the bar."
      - "Dogs are now admitted, and have behaved better than some owners."
      - "A cello was left in a wardrobe and has yet to be claimed."
    - - "Breakfast is priced at €{14..32}."
      - "We ask €{14..32} for breakfast, and think it fair."
      - "Those who take breakfast pay €{14..32} for it."
  upkeep:
    heading: Below stairs
    introductions:
    - "Old buildings eat money quietly. We would rather feed them regularly than wait until they howl."
    - "Much of your return is made or lost in rooms that no guest ever enters."
    leads:
    - "Maintenance at {unit} is in the capable hands of {someone}."
    - "We spent a [morning|wet afternoon|long day] in the basement of {unit}."
    - "The plumbing at {unit} continues to educate us."
    - "Housekeeping at {unit} runs like a good railway."
    - "No expense at {unit} is too dull for our attention."
    - "{unit} is never without a ladder somewhere."
    - "The service corridors of {unit} have had a coat of paint."
    asides:
    - - "Decorators found a painted ceiling above the false one, and we have let it stay."
      - "A kitchen porter's idea for stacking trays has saved more than any consultant."
      - "The boiler is older than any of the partners and in better condition."
      - "Swifts nest under the eaves, and the scaffolders had to work around them."
      - "We tried cheaper soap, and were swiftly corrected."
    - - "We replaced {15..60} mattresses."
      - "New mattresses went on to {15..60} beds."
      - "Another {15..60} mattresses reached the end of their working lives."
  stand:
    heading: Where that leaves us
    introductions:
    - "We close with the scorecard, and leave you to judge whether we have earned our keep."
    - "Here are the remaining figures that we look at when deciding whether to hold, improve or sell."
    leads:
    - "We have no plans to sell {unit}."
    - "{unit} has taught us [patience|humility|a good deal]."
    - "Our view of {unit} is [unchanged|cautiously hopeful|warmer than it was]."
    - "{someone} reviewed {unit} for the investment committee."
    - "There is more to be done at {unit}."
    - "We would buy {unit} again."
    - "{unit} deserves a last word."
    asides:
    - - "An unsolicited offer arrived in the summer and was politely returned."
      - "A rival is building across the square, and we are watching the cranes."
      - "We were too slow to change the chef, and the fault was ours."
      - "The town's plan for a tourist levy is the main cloud on the horizon."
      - "We have an option on the house next door and are in no hurry."
statements:
- relation: millions
  ranges: {full: 9100000..38000000 by 1000}
  templates:
    bought:
    - "The purchase price of {unit} was €{full}."
    - "We paid the seller €{full} for the hotel."
    - "The price, after much haggling, was fixed at €{full}."
    stand:
    - "We still measure {unit} against its purchase price of €{millions} million."
    - "We do not regret the €{millions} million that we paid the seller for the hotel."
    - "Time will tell whether the purchase price, €{millions} million, was a bargain."
- relation: years_less_two_breaks
  ranges: {start: 1947..1978, end: 2006..2018, a: 2..9, b: 3..14}
  templates:
    bought:
    - "{unit} first opened in {start}, and we acquired it as a going concern in {end}."
    - "The house received its first guests in {start} and passed to us, open for business, in {end}."
    - "We took over the running hotel in {end}; it had originally opened in {start}."
    terms:
    - "{unit} has had only two closures, both before our time, and [an insolvency|an inheritance dispute|a lost licence] accounts for one of {b} years."
    - "Of the hotel's two closures, both before we owned it, the one caused by [an insolvency|a lawsuit|a family quarrel] lasted {b} years."
    - "Lenders remember that the hotel has twice been shut under earlier owners, once for {b} years by [a bankruptcy|a tax dispute|a failed sale]."
    upkeep:
    - "The other closure of {unit} followed [a fire|a flood|the discovery of dry rot] and lasted {a} years."
    - "We take maintenance seriously, since it was [subsidence|bad wiring|a failed roof] that caused the hotel's other closure, of {a} years."
    - "The hotel's other closure, for [rebuilding|the removal of asbestos|underpinning], kept it out of business for {a} years."
    stand:
    - "Leaving out its closures, {unit} had traded for {years} years when we bought it."
    - "What we acquired was a name built over {years} years of actual trading, the closures not counted."
    - "Net of both closures, the house had been open for {years} years by the time it became ours."
- relation: four_parts
  ranges: {a: 12..34, b: 38..96, c: 16..58, d: 4..18}
  templates:
    bought:
    - "{unit} has {total} rooms, each classed as a single, a double, a twin or a suite."
    - "Singles, doubles, twins and suites together give us {total} rooms to sell."
    - "There are {total} keys behind the desk, one for every single, double, twin and suite."
    guests:
    - "At {unit} the {b} doubles fill first and the {a} singles last."
    - "Business travellers favour the hotel's {a} singles, and couples its {b} doubles."
    - "Our {b} doubles are easier to sell than our {a} singles."
    upkeep:
    - "All {c} twins and all {d} suites at {unit} have been recarpeted."
    - "Painters have finished the hotel's {d} suites and will move on to its {c} twins."
    - "New curtains were hung in every one of the {c} twins and {d} suites."
- relation: simple_interest
  ranges: {principal: 210000..1900000 by 10000, pct: 3..9, years: 4..12}
  templates:
    bought:
    - "The seller of {unit} lent us €{principal}, to be repaid in one sum at maturity."
    - "Part of the deal was a loan from the seller of €{principal}, with nothing to be repaid before maturity."
    - "The seller left €{principal} in the business as an interest-only loan."
    terms:
    - "The seller's loan to {unit} was agreed for {years} years, at simple interest of {pct}% a year."
    - "On the seller's loan we agreed to a fixed {pct}% a year, paid annually, for {years} years."
    - "The seller's loan was written for {years} years at {pct}% a year, never compounded."
    stand:
    - "Over its full term, the seller's loan to {unit} costs €{interest} in interest."
    - "Interest on the seller's loan, from first day to last, adds up to €{interest}."
    - "Our sums allow for lifetime interest of €{interest} on the seller's loan."
- relation: times_as_many
  ranges: {small: 240..2600, large: 1.6..9 of small}
  templates:
    bought:
    - "The guest club at {unit} had {small} members on the day we took over."
    - "We inherited a guest club with {small} members."
    - "With the building came a neglected guest club of {small} members."
    guests:
    - "Membership of the guest club at {unit} now stands at {large}."
    - "Today {large} people belong to the guest club."
    - "The guest club has grown to {large} members, chiefly by word of mouth."
    stand:
    - "The guest club at {unit} is {times} times the size it was when we arrived."
    - "We take some pride in a guest club with {times} times the membership that we inherited."
    - "Guest club membership is {times} times what it was at the takeover."
- relation: percent_of
  ranges: {whole: 140000..980000 by 100, pct: 11..24}
  templates:
    terms:
    - "The spa at {unit} is let to an operator, whose whole rent is {pct}% of its takings."
    - "An outside firm runs the spa and pays us {pct}% of its takings as rent, with no fixed element."
    - "Rent for the spa is set at {pct}% of the tenant's takings, no more and no less."
    guests:
    - "The spa at {unit} took €{whole} this year."
    - "From massages and mud, the spa's tenant took €{whole} this year."
    - "This year's takings at the spa were €{whole}."
    stand:
    - "This year's spa rent at {unit} was €{part}."
    - "The spa earned us €{part} in rent this year, for no effort of ours."
    - "We are owed nothing on the spa, whose rent of €{part} for this year has been paid."
- relation: running_balance
  ranges: {start: 14000..96000 by 5, added: 0.7..1.8 of start, gone: 0.6..1.6 of start, end: 8000..150000}
  templates:
    terms:
    - "{unit} entered this year owing €{start} on gift vouchers."
    - "Gift vouchers are a debt, and €{start} of them were outstanding as this year began."
    - "Holders of gift vouchers had claims of €{start} on the hotel at the start of this year."
    guests:
    - "During the year {unit} issued gift vouchers worth €{added}, while €{gone} of vouchers were spent or expired."
    - "New gift vouchers came to €{added} this year, against €{gone} that were redeemed or lapsed."
    - "Redemptions and expiries cancelled €{gone} of gift vouchers this year, and we issued €{added} of fresh ones."
    stand:
    - "Gift vouchers outstanding at {unit} ended the year at €{end}."
    - "We carry €{end} of live gift vouchers into the new year."
    - "The closing liability for gift vouchers is €{end}."
- relation: net_of_sales
  ranges: {n: 24..88, each: 540..1450 by 10, a: 1200..4800 by 10, b: 900..3900 by 10}
  templates:
    terms:
    - "The garage of {unit} lives entirely on annual permits, sold to neighbours at €{each} each."
    - "Our garage has a single source of income, the annual permit, which costs €{each}."
    - "The garage is let only by annual permit, at €{each} a space."
    guests:
    - "{unit} sold {n} garage permits this year."
    - "Local motorists took {n} of our garage permits this year."
    - "Garage permits found {n} buyers this year, at one permit apiece."
    upkeep:
    - "The garage at {unit} had just two expenses this year: €{a} for cleaning and €{b} for the barrier."
    - "Running the garage this year cost €{a} in sweeping, €{b} in lighting and nothing besides."
    - "We spent €{b} on the garage door and €{a} on the ramp, and those were the garage's only costs this year."
    stand:
    - "After its costs, the garage at {unit} contributed €{net} this year."
    - "The humble garage finished the year €{net} in profit."
    - "This year's surplus on the garage was €{net}."
- relation: rise_or_fall
  ranges: {old: 96..215, new: 0.8..1.25 of old}
  templates:
    terms:
    - "The budget for {unit} started from the previous year's average room rate, €{old}."
    - "Our bank's file shows the average room rate for the year before this one, which was €{old}."
    - "The manager's bonus is judged against the previous year's average room rate of €{old}."
    guests:
    - "The average room rate at {unit} <climbed|slipped> to €{new} this year."
    - "Guests paid an average room rate of €{new} this year, <up|down> on the year before."
    - "At €{new}, this year's average room rate was <better|worse> than the previous year's."
- relation: percentages_of_a_whole
  ranges: {a: 24..52, b: 14..38}
  templates:
    terms:
    - "Booking websites, whose commission we resent, supplied {a}% of this year's reservations at {unit}."
    - "We pay commission to booking websites, the source of {a}% of this year's reservations."
    - "Our contracts with booking websites produced {a}% of reservations this year."
    guests:
    - "Travel agents accounted for {b}% of this year's reservations at {unit}."
    - "The traditional travel agent is not dead, and sent us {b}% of this year's reservations."
    - "This year {b}% of reservations came through travel agents."
    stand:
    - "Every reservation at {unit} that came from neither a booking website nor a travel agent was direct, and those made up {c}% of this year's total."
    - "Booking websites and travel agents aside, the remaining {c}% of this year's reservations came to us directly."
    - "Direct reservations, the only kind besides those from booking websites and travel agents, were {c}% of the whole this year."
- relation: ranking
  ranges: {second: 60000..420000 by 100, first: 1.08..1.6 of second, third: 0.45..0.92 of second}
  templates:
    guests:
    - "Weddings, the biggest earner among the functions at {unit}, brought in €{first} this year."
    - "No kind of function earned more this year than weddings, at €{first}."
    - "Weddings led this year's function revenue with €{first}."
    upkeep:
    - "Banquets are hard on the kitchen at {unit}, and came only third in this year's function revenue, at €{third}."
    - "The kitchen toiled over banquets, whose €{third} put them third in function revenue this year."
    - "Banquets make the most washing-up, yet ranked third among this year's functions with revenue of €{third}."
    stand:
    - "We see promise in conferences at {unit}, second in this year's function revenue at €{second}."
    - "Conferences earned €{second} this year, less than weddings but more than banquets."
    - "With revenue of €{second} this year, conferences sit between weddings and banquets."
- relation: share_remaining
  ranges: {whole: 6200..14800, gone: 0.06..0.34 of whole}
  templates:
    terms:
    - "{unit} allows free cancellation, and {gone} of the bookings for this year were cancelled."
    - "Our lenient terms let guests cancel {gone} of this year's bookings."
    - "Flexible terms have their price: {gone} bookings for this year were cancelled."
    guests:
    - "Including those later cancelled, {unit} accepted {whole} bookings for this year."
    - "The desk confirmed {whole} bookings for this year, before any cancellations."
    - "Gross bookings for this year, with cancellations still counted in, numbered {whole}."
    stand:
    - "Of the bookings accepted for this year at {unit}, {pct}% were never cancelled."
    - "We kept {pct}% of this year's gross bookings and lost the others to cancellation."
    - "This year {pct}% of gross bookings escaped cancellation."
- relation: percent_change
  ranges: {old: 420000..1250000 by 100, new: 0.72..1.22 of old}
  templates:
    bought:
    - "In its last year under the seller, {unit} used {old} kilowatt-hours of electricity."
    - "The seller's final year of electricity bills showed {old} kilowatt-hours."
    - "Our surveyor noted that electricity use in the year before the sale was {old} kilowatt-hours."
    upkeep:
    - "The electricity meters at {unit} recorded {new} kilowatt-hours this year."
    - "This year the building drew {new} kilowatt-hours of electricity."
    - "Lifts, lamps and everything else electrical consumed {new} kilowatt-hours this year."
    stand:
    - "{unit} used {pct}% <more|less> electricity this year than in the year before we bought it."
    - "Annual electricity use is now {pct}% <above|below> that of the seller's last year."
    - "Against the year before the sale, this year's electricity consumption was <up|down> by {pct}%."
- relation: sum_in_thousands
  ranges: {a: 28000..74000 by 10, b: 12000..41000 by 10}
  templates:
    terms:
    - "The laundry contract at {unit} covers only bed linen and towels, and this year's total was {large} tonnes."
    - "We pay the laundry by weight, and bed linen and towels together reached {large} tonnes this year."
    - "An outside laundry washed {large} tonnes for us this year, all of it either bed linen or towels."
    guests:
    - "Guests at {unit} sent {b} kilograms of towels to the laundry this year."
    - "Despite our polite notices, {b} kilograms of towels went to the laundry this year."
    - "This year's guests left us {b} kilograms of towels for the laundry."
    upkeep:
    - "Housekeepers at {unit} bagged {a} kilograms of bed linen for the laundry this year."
    - "Bed linen sent to the laundry this year weighed {a} kilograms."
    - "The laundry van carried off {a} kilograms of bed linen over the year."
- relation: days_across_months
  ranges: {start: 4..27, end: 3..26}
  templates:
    terms:
    - "To see how promptly {unit} pays, the auditors sampled one invoice, and it was settled {days} days after its date."
    - "Suppliers should not have to wait, and the one invoice that the auditors sampled was paid {days} days after it was issued."
    - "The auditors sampled a single invoice, and found that {days} days had passed between its date and its payment."
    upkeep:
    - "The invoice sampled at {unit} came from [a roofer|a glazier|a lift engineer] and is dated {start} June."
    - "It was [a plumber|a locksmith|an upholsterer] who issued the sampled invoice, on {start} June."
    - "The auditors' sample invoice, for [pest control|window cleaning|boiler parts], bears the date {start} June."
    stand:
    - "{unit} settled the sampled invoice on {end} July."
    - "The audit closed without queries, the sampled invoice having been paid on {end} July."
    - "Bank statements confirm that the sampled invoice was paid on {end} July."
