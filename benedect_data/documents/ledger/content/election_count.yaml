local: [officer]
given:
  roll: between(72000, 112000)
  keenness: between(0.57, 0.7)
words:
  region: ["{river} Valley", "Greater {town}", "{river} and {river}"]
  officer: ["{person}"]
  poll_month: [May, May, June, October]
  # Chosen once for a document, so that every constituency has the same five parties.
  first_party: [Meridian Party, Keystone Union, Hearth and Home]
  second_party: [Lantern Party, Fair Measure, Common Table]
  third_party: [Open Road, Bridge League, New Charter]
  fourth_party: [Hedgerow Alliance, Clear Waters, Field and Forest]
  fifth_party: [Parish Voice, Harbour League, Plain Dealing]
  parties:
    - {label: "{first_party}", weight: 9}
    - {label: "{second_party}", weight: 9}
    - {label: "{third_party}", weight: 5.5}
    - {label: "{fourth_party}", weight: 3}
    - {label: "{fifth_party}", weight: 2}
  wards: ["{town}", "{town} and {town}", "{name} Park", "{river} Vale", "{name} Green", "{town} Common"]
  faults:
    - {label: Unmarked or uncertain, always: true, weight: 5}
    - {label: More than one vote, weight: 3.5}
    - {label: Voter identifiable, weight: 2}
    - {label: No official mark, weight: 1.6}
  failings:
    - {label: Signature not matched, always: true, weight: 4}
    - {label: Date of birth not matched, weight: 3}
    - {label: Statement incomplete, weight: 2.8}
    - {label: Ballot paper missing, weight: 2.2}
  roles:
    - {label: Presiding officers, weight: 105, pay: 290, duty: Polling}
    - {label: Poll clerks, weight: 230, pay: 185, duty: Polling}
    - {label: Door stewards, weight: 110, pay: 140, duty: Polling}
    - {label: Verification clerks, weight: 125, pay: 115, duty: Count}
    - {label: Counting assistants, weight: 175, pay: 135, duty: Count}
    - {label: Runners and porters, weight: 60, pay: 110, duty: Count}
  outlays:
    - {label: Postage, weight: 62000}
    - {label: Printing, weight: 38000}
    - {label: Polling station hire, weight: 31000}
    - {label: Count venue, weight: 13000}
    - {label: Equipment, weight: 9000}
    - {label: Transport, weight: 7000}
    - {label: Security, weight: 6000}
    - {label: Training, weight: 5000}
  subjects:
    - {label: Registration, weight: 900, length: 5.5}
    - {label: Postal voting, weight: 1100, length: 6.5}
    - {label: Proxy voting, weight: 380, length: 8}
    - {label: Poll cards, weight: 620, length: 3.5}
    - {label: Polling places, weight: 540, length: 3}
    - {label: Voter identification, weight: 450, length: 7}
    - {label: Disabled access, weight: 220, length: 7.5}

whole:
  name: "{region}"
  title: ["{region}: report on the Assembly election of {year}", "The {year} Assembly election in {region}", "{region}: Regional Returning Officer's report, {year}"]
  opening:
    - "Voters in the {number_of_units} constituencies of {region} went to the polls in {poll_month} {year}. Each constituency returns the candidate with the most votes. This report gives the regional picture, and then that of each {part}."
    - "This is the Regional Returning Officer's account of the election held in {poll_month} {year}. The same five parties stood in all {number_of_units} constituencies, whose boundaries have not changed since the last election."
    - "The returning officers of {number_of_units} constituencies supplied the figures in this report on the poll of {poll_month} {year}. Votes are given as declared, and percentages are rounded."
group:
  noun: [county, counties]
  name: ["{town}shire", "North {town}shire", "South {town}shire", "East {town}shire", "West {town}shire", "Mid {town}shire", "County {town}", "Vale of {river}", "{river}side", "{river}dale"]
  introduction:
    - "The counts for the county's {number_of_parts} constituencies were co-ordinated by {officer}."
    - "{Number_of_parts} constituencies make up the county, and their results were collated at {town}."
    - "{officer} was the county's counting officer, with {number_of_parts} constituencies to oversee."
unit:
  noun: [constituency, constituencies]
  name: ["{town} North", "{town} South", "{town} East", "{town} West", "{town} Central", "{town} and {town}", "{river} Valley"]
  title: ["{unit}: Returning Officer's report, {year}", "The {year} Assembly election in {unit}", "{unit} constituency: report on the poll of {poll_month} {year}"]
  opening:
    - "Report of {officer}, Returning Officer, on the election of an Assembly member for {unit} in {poll_month} {year}."
    - "The poll in {unit} was held in {poll_month} {year}, on the same boundaries as the last election. This note was prepared for the Electoral Matters Committee."
    - "These figures come from the Returning Officer's records of the Assembly election of {poll_month} {year}. Percentages are rounded."
  introduction:
    - "The count was held at {town} [Leisure Centre|Town Hall|College], with {officer} as Returning Officer."
    - "{officer} declared the result [shortly before dawn|in the early hours|on the following afternoon][, and no recount was sought|, after a check of the bundles|]."
    - "Polling [passed without incident|was brisk in the evening|was slowed by heavy rain in the morning]. The Returning Officer was {officer}."
    - "[A late ballot box from {town}|A brief power cut|A fire alarm] held up the count, but the agents [raised no objection|were content with the arrangements]."

sections:
  result:
    heading: [Result, Votes by party, The declaration]
    lead: ["The valid votes for each party's candidate [were as follows|are shown below].", "Five candidates stood, and the seat went to the one with the most valid votes.", "The Returning Officer declared these totals for the five candidates."]
    stub: Party
    exact: true
    rows:
      items: {each: parties, count: [5, 5]}
      total:
        label: "**Valid votes**"
        is: sum(items)
        cells: {now: {is: [sum(items), papers.valid.now]}, last: {is: [sum(items), papers.valid.last]}}
    columns:
      now: {head: "Votes in {year}", draw: "weight * between(0.55, 1.5)", adds_to: papers.valid.now, last_year: last}
      last: {head: Votes at last election, draw: "now * between(0.7, 1.35)", adds_to: papers.valid.last}
      change: {head: Change in votes, is: now - last, plus: true}
      share: {head: "Share in {year} (%)", is: "share(now, total.now)", decimals: 2}
      rank: {head: "Place in {year}", is: "rank(items, now)"}
      beaten: {head: Not shown, draw: "now * (now < winner.now)"}
    layouts: [[now, share], [now, last, change], [now, share, rank], [now, share, last, change], [now, share, rank, last, change]]
    picks: {winner: "max(items, now)", second: "max(items, beaten)", holder: "max(items, last)", gainer: "max(items, change)", loser: "min(items, change)", some: any(items)}
    comments:
      - "The {winner.name} candidate was [elected|returned] with {winner.now} votes."
      - "The winner's majority over the {second.name} candidate was {winner.now - second.now}, or {share(winner.now - second.now, total.now)}% of the valid votes."
      - "[About|Some] {total.now:-2} valid votes were [cast|counted] in all."
      - text: "The {gainer.name} vote made the largest gain in numbers, and was {growth(gainer.now, gainer.last)}% higher than last time."
        when: gainer.change > 0
      - text: "The heaviest loss was that of the {loser.name} candidate, with {loser.last - loser.now} fewer votes than the party won last time."
        when: loser.change < 0
      - "At the last election the seat went to the {holder.name} candidate, on {share(holder.last, total.last)}% of the vote."
      - "The {some.name} candidate came {rank(some, now):th}, {winner.now - some.now} votes behind the winner."
      - "The defeated candidates had {total.now - winner.now} votes between them."

  papers:
    heading: [Verification, Ballot papers counted, Reconciliation of ballot papers]
    lead: ["The papers were verified before the count began, and are reconciled below with the valid votes.", "The table accounts for every ballot paper that entered the count."]
    stub: Ballot papers
    exact: true
    rows:
      stations: {label: From polling stations, cells: {now: {draw: wards.total.now - by_post}, last: {draw: wards.total.last - by_post}}}
      by_post:
        label: Postal votes returned and not set aside
        cells: {now: {is: postal.total.returned - checks.total.now}, last: {draw: "by_post.now * between(0.8, 1.05)"}}
      counted:
        label: "**Papers counted**"
        cells: {now: {is: [stations + by_post, wards.total.now]}, last: {is: [stations + by_post, wards.total.last]}, change: {is: stations + by_post}}
      void: {label: Less rejected at the count, is: rejected.total}
      valid: {label: "**Valid votes**", is: counted - void}
    columns:
      now: {head: "{year}", last_year: last}
      last: {head: Last election}
      change: {head: Change, is: now - last, plus: true}
    comments:
      - "The boxes from the polling stations held [about|some] {stations.now:-2} papers[, and all agreed with the presiding officers' accounts|]."
      - "Postal votes made up {share(by_post.now, counted.now)}% of the papers counted, against {share(by_post.last, counted.last)}% last time."
      - "The number of papers counted {counted.change?rose|fell} by {growth(counted.now, counted.last)}%, to about {counted.now:-2}."
      - "Rejected papers were {share(void.now, counted.now):2}% of those counted."
      - "The valid vote was {growth(valid.now, valid.last):2}% {valid.change?larger|smaller} than at the last election."
      - "The postal ballot boxes added [roughly|about] {by_post.now:-2} papers to the count."

  wards:
    heading: [Turnout, Turnout by ward]
    lead: ["Turnout is the number of ballot papers counted, postal votes included, as a percentage of the electorate.", "The constituency has {#items} wards. Their turnout is given as papers counted, by post or in person, for every hundred electors."]
    stub: Ward
    exact: true
    rows:
      items: {each: wards, count: [3, 10]}
      total: {label: ["**Constituency**", "**All wards**"], is: sum(items)}
    columns:
      setting: {head: Character, text: [Urban, Rural]}
      electors: {head: Electorate, draw: "between(0.7, 1.4)", adds_to: roll}
      now: {head: Papers counted, draw: "electors * keenness * between(0.87, 1.13)", last_year: last}
      turnout: {head: "Turnout (%)", is: "share(now, electors)", decimals: 2}
      last: {head: Papers at last election, draw: "now * drift * between(0.95, 1.05)"}
      change: {head: Change in papers, is: now - last, plus: true}
    given: {drift: "between(0.88, 1.06)"}
    layouts: [[electors, now, turnout], [setting, electors, now, turnout], [electors, now, turnout, last, change]]
    picks: {best: "max(items, turnout)", worst: "min(items, turnout)", largest: "max(items, electors)", some: any(items)}
    comments:
      - "Turnout across the constituency was {total.turnout:1}%."
      - "Of about {total.electors:-2} people on the register, {total.electors - total.now} had no ballot paper in the count."
      - "Turnout ranged from {worst.turnout:1}% in {worst.name} to {best.turnout:1}% in {best.name}."
      - "The constituency's turnout was bettered in {count(items, turnout > total.turnout)} of the wards."
      - "The rural wards, with {sum(items, electors, setting == 'Rural')} electors, supplied {sum(items, now, setting == 'Rural')} of the papers."
      - "Voters in the urban wards cast {sum(items, now, setting == 'Urban')} papers."
      - "Among the rural wards, {some.name} has the {rank(some, electors, setting == 'Rural'):th} largest electorate."
      - "Turnout was below that of the constituency in {count(items, turnout < total.turnout, setting == 'Urban')} of the urban wards."
      - "{largest.name} is the largest ward, with [about|some] {largest.electors:-2} electors."
      - "By the number of papers counted, {some.name} came {rank(some, now):th}."

  method:
    heading: [Postal and in-person votes, How each party's votes were cast]
    lead: ["Postal papers were counted separately, so each party's valid votes can be divided by how they were cast.", "The table divides the valid votes between polling stations and the post."]
    stub: Party
    exact: true
    rows:
      items: {like: result.items, cells: {votes: {is: result.items.now}}}
      total: {label: "**Valid votes**", is: sum(items), cells: {votes: {is: [sum(items), result.total.now]}}}
    columns:
      in_person: {head: In person, draw: result.items.now - posted}
      posted: {head: By post, draw: "result.items.now * between(0.72, 1.28)", adds_to: "papers.by_post.now - rejected.total.now * between(0.12, 0.28)"}
      votes: {head: All votes, is: in_person + posted}
      rate: {head: "Cast by post (%)", is: "share(posted, votes)"}
    layouts: [[in_person, posted, votes], [in_person, posted, votes, rate]]
    picks: {leader: "max(items, posted)", on_the_day: "max(items, in_person)", reliant: "max(items, rate)", some: any(items)}
    comments:
      - "Polling stations [accounted for|produced] about {total.in_person:-2} of the valid votes."
      - "Valid votes cast in person outnumbered those cast by post by {total.in_person - total.posted}."
      - "The {leader.name} candidate led among postal voters, with {share(leader.posted, total.posted)}% of their valid votes."
      - "At the polling stations the {on_the_day.name} candidate came first, taking {share(on_the_day.in_person, total.in_person)}% of the valid votes cast there."
      - "The {reliant.name} candidate relied most on the post, which brought the party {reliant.posted} votes."
      - "The postal share was above the overall one for {count(items, rate > total.rate)} of the parties."

  postal:
    heading: [Postal voting, Issue and return of postal votes]
    lead: ["The table shows the postal ballot packs issued, and those returned by the close of poll, before any were checked.", "Postal packs went out [about a fortnight before the poll|as soon as nominations closed and the papers were printed]. Returns are counted here before the checks on them."]
    stub: Ward
    exact: true
    rows:
      items: {like: wards.items}
      abroad:
        cells: {issued: {draw: "between(320, 780)"}, returned: {draw: "issued * between(0.5, 0.7)"}}
        note:
          - "(a) The total includes {abroad.issued} packs sent [overseas|to service voters], of which {abroad.returned} came back. They were handled centrally, and are not in the ward figures above."
      total: {label: "**Total (a)**", is: sum(items) + abroad}
    columns:
      issued: {head: Issued, draw: "wards.items.electors * between(0.18, 0.27)"}
      returned: {head: Returned, draw: "issued * between(0.76, 0.9)"}
      missing: {head: Not returned, is: issued - returned}
      rate: {head: "Returned (%)", is: "share(returned, issued)"}
    layouts: [[issued, returned, missing], [issued, returned, rate], [issued, returned, missing, rate]]
    picks: {most: "max(items, issued)", worst: "min(items, rate)"}
    comments:
      - "[The office|Electoral services] sent out [about|some] {total.issued:-2} postal packs."
      - "By the close of poll about {total.returned:-2} packs had come back, or {share(total.returned, total.issued):2}% of those issued."
      - "Without the packs in note (a), the number returned was {total.returned - abroad.returned}."
      - "Demand was greatest in {most.name}, where about {most.issued:-1} packs were issued."
      - "Among the wards, the rate of return was lowest in {worst.name}, which sent back {worst.returned} packs and fell {total.rate - worst.rate} points short of the overall rate."
      - "Packs were issued to {share(total.issued, wards.total.electors)}% of the electorate."

  checks:
    heading: [Postal vote checks, Postal votes set aside]
    lead: ["Every returned postal pack was checked. Those that failed were set aside and never reached the count, and each is listed under one reason.", "These postal votes were set aside when the packs were opened, so they are not among the papers counted. Only the first fault found is recorded."]
    stub: Reason
    exact: true
    rows:
      items: {each: failings, count: [3, 4]}
      total: {label: "**Total set aside**", is: sum(items)}
    columns:
      now: {head: "{year}", draw: "weight * between(0.6, 1.5)", adds_to: "postal.total.returned * between(0.035, 0.055)", last_year: last}
      last: {head: Last election, draw: "now * between(0.7, 1.7)"}
      change: {head: Change, is: now - last, plus: true}
      share: {head: "Share of {year} total (%)", is: "share(now, total.now)"}
    layouts: [[now, share], [now, last, change], [now, share, last, change]]
    picks: {main: "max(items, now)", least: "min(items, now)"}
    comments:
      - "The checks led to {total.now} postal votes being set aside[, and each elector has been told why|]."
      - "The commonest reason, “{main.lower}”, accounted for {main.now} cases."
      - "Failures were {growth(total.now, total.last)}% {total.change?up|down} on the last election, when there were {total.last}."
      - "Those set aside were {share(total.now, postal.total.returned):2}% of the packs returned."
      - "The rarest reason was “{least.lower}”, with {main.now - least.now} fewer cases than the commonest."
      - "Reasons other than “{main.lower}” explain {total.now - main.now} of the failures."

  rejected:
    heading: [Rejected ballot papers, Doubtful papers]
    lead: ["Doubtful papers were adjudicated in front of the agents. Those rejected at the count are shown by reason.", "The Returning Officer rejected papers at the count on {#items} grounds."]
    stub: Ground
    exact: true
    rows:
      items: {each: faults, count: [3, 4]}
      total: {label: "**Total rejected**", is: sum(items)}
    columns:
      now: {head: "{year}", draw: "weight * between(0.6, 1.5)", adds_to: "wards.total.now * between(0.012, 0.021)", last_year: last}
      last: {head: Last election, draw: "now * between(0.55, 1.5)"}
      change: {head: Change, is: now - last, plus: true}
      growth: {head: "Change (%)", is: "growth(now, last)", plus: true}
      share: {head: "Share of {year} total (%)", is: "share(now, total.now)"}
    layouts: [[now, share], [now, last, growth], [now, last, change, growth], [now, share, last, change]]
    picks: {main: "max(items, now)", steepest: "max(items, change)"}
    comments:
      - "In all, {total.now} papers were rejected[, and no agent objected| at the count|]."
      - "The commonest ground was “{main.lower}”, which applied to {main.now} papers."
      - "Rejections were {growth(total.now, total.last)}% {total.change?up|down} on the last election, when there were {total.last}."
      - text: "The largest increase was under “{steepest.lower}”, which applied to {steepest.now - steepest.last} more papers than last time."
        when: steepest.change > 0
      - "Grounds other than “{main.lower}” made up {share(total.now - main.now, total.now)}% of the rejections."
      - "For every thousand papers counted, {1000 * total.now / wards.total.now} were rejected."

  register:
    heading: [The electoral register, Changes to the register]
    lead: ["The register changed as follows between its annual publication and polling day.", "The table rolls the register forward from the last annual canvass to the electorate for this poll."]
    stub: Ward
    exact: true
    rows:
      items: {like: wards.items, cells: {closing: {is: wards.items.electors}}}
      total: {label: "**Total**", is: sum(items), cells: {closing: {is: [sum(items), wards.total.electors]}}}
    columns:
      opening: {head: [After the canvass, Published register], draw: wards.items.electors - added + removed}
      added: {head: Added, draw: "wards.items.electors * between(0.035, 0.085)"}
      removed: {head: Removed, draw: "wards.items.electors * between(0.018, 0.05)"}
      closing: {head: On polling day, is: forward(opening + added - removed), last_year: opening}
      growth: {head: "Change (%)", is: "growth(closing, opening)", decimals: 2, plus: true}
    layouts: [[opening, added, removed, closing], [opening, added, removed, closing, growth]]
    picks: {busiest: "max(items, added)", some: any(items)}
    comments:
      - "By polling day the register held [about|some] {total.closing:-2} names."
      - "Staff added {total.added} names and removed {total.removed}[, mostly those of people who had moved|]."
      - "The electorate {total.closing - total.opening?grew|shrank} by {total.closing - total.opening}, or {growth(total.closing, total.opening):2}%."
      - "{busiest.name} had the most new registrations, at {busiest.added}."
      - "The register grew in {count(items, closing > opening)} of the wards."
      - "{some.name} went to the polls with {some.closing} electors, or {share(some.closing, total.closing)}% of the constituency's total."

  spending:
    heading: [Candidates' spending, Election expenses]
    lead: ["The candidates' agents declared the following expenses.", "Every candidate's return of expenses arrived in time, and they are summarised below."]
    stub: Party
    exact: true
    rows:
      items: {like: result.items, cells: {votes: {is: result.items.now}}}
      total: {label: "**All candidates**", is: sum(items)}
    columns:
      leaflets: {head: "Leaflets (£)", draw: "(1200 + result.items.now * 0.3) * between(0.6, 1.3)"}
      adverts: {head: "Advertising (£)", draw: "leaflets * between(0.2, 0.6)"}
      other: {head: "Other costs (£)", draw: "leaflets * between(0.15, 0.45)"}
      spent: {head: "Total spent (£)", is: leaflets + adverts + other}
      votes: {head: Votes won}
      each_vote: {head: Pence per vote, is: 100 * spent / votes, decimals: 1}
      share: {head: "Share of spending (%)", is: "share(spent, total.spent)"}
    layouts: [[spent, share], [spent, votes, each_vote], [leaflets, adverts, other, spent], [leaflets, adverts, other, spent, votes, each_vote]]
    picks: {most: "max(items, spent)", least: "min(items, spent)", dearest: "max(items, each_vote)", some: any(items)}
    comments:
      - "The candidates spent about £{total.spent:-2} [between them|in all]."
      - "The {most.name} campaign was the most expensive, at £{most.spent}, which was £{most.spent - least.spent} more than the cheapest."
      - "Leaflets took about £{total.leaflets:-2}, or {share(total.leaflets, total.spent)}% of all spending."
      - "Votes came dearest to the {dearest.name} candidate, at {dearest.each_vote} pence each."
      - "The {some.name} candidate declared about £{some.adverts:-1} for advertising."
      - "By total spending, the {some.name} campaign ranked {rank(some, spent):th}."

  staff:
    heading: [Staffing, Fees paid to staff]
    lead: ["The table covers {#items} of the roles for which temporary staff were hired. Nobody held more than one, and the overall fee is a mean weighted by their numbers. Amounts are rounded.", "Fees for the following roles are given in rounded amounts. Each person is counted once, and the overall average is weighted by the number in each role."]
    stub: Role
    rows:
      items: {each: roles, count: [3, 6]}
      total: {label: "**All these roles**", is: sum(items), cells: {fee: {is: "mean(items, fee, people)"}}}
    columns:
      duty: {head: Duty, text: [Polling, Count]}
      people: {head: People, draw: "weight * roll / 85000 * between(0.9, 1.15)", exact: true}
      fee: {head: "Average fee (£)", draw: "pay * between(0.9, 1.15)", decimals: 2, adds: false}
      paid: {head: "Fees paid (£)", is: people * fee}
      share: {head: "Share of fees (%)", is: "share(paid, total.paid)"}
    layouts: [[people, fee, paid], [duty, people, fee, paid], [duty, people, fee, paid, share]]
    picks: {largest: "max(items, paid)", best_paid: "max(items, fee)"}
    comments:
      - "These roles were filled by {total.people} people[, many of them council employees|]."
      - "Fees for these roles came to [about|some] £{total.paid:-2}."
      - "Weighted by the number in each role, the average fee was £{mean(items, fee, people):2}."
      - "The {largest.people} {largest.lower} were the largest expense, at about £{largest.paid:-2}."
      - "The roles at the count employed {sum(items, people, duty == 'Count')} people, who were paid £{sum(items, paid, duty == 'Count')}."
      - "{best_paid.name} had the highest average fee, £{best_paid.fee - total.fee} above the overall one."
      - "Polling duties took £{sum(items, paid, duty == 'Polling')} of these fees."

  cost:
    heading: [Cost of the poll and the count, Running costs]
    lead: ["Spending on {#items} lines of the budget, none of them for staff, is set against the estimate. Variances are actual cost less estimate.", "Invoices have been settled for these lines of the budget, which do not include fees to staff. A positive variance is an overspend."]
    stub: "£"
    exact: true
    rows:
      items: {each: outlays, count: [2, 8]}
      refund:
        cells: {estimate: {draw: "between(900, 2400)"}, actual: {draw: "estimate * between(0.7, 1.4)"}}
        note:
          - "(a) The total is after deducting [suppliers' rebates|a contribution from the council] of £{refund.actual} (estimate: £{refund.estimate}). The lines above are shown before that deduction."
      total: {label: "**Net total (a)**", is: sum(items) - refund}
    columns:
      estimate: {head: Estimate, draw: "weight * roll / 85000 * between(0.75, 1.3)"}
      actual: {head: Actual, draw: "estimate * between(0.82, 1.22)"}
      variance: {head: Variance, is: actual - estimate, plus: true}
      against: {head: "Variance (% of estimate)", is: "share(variance, estimate)", decimals: 2, plus: true}
    layouts: [[estimate, actual, variance], [estimate, actual, variance, against]]
    picks: {largest: "max(items, actual)", worst: "max(items, variance)"}
    comments:
      - "The net cost of the lines reported here was about £{total.actual:-2}[, which will be reclaimed from the Assembly|]."
      - "The net total was £{total.variance} {total.variance?above|below} an estimate of about £{total.estimate:-2}."
      - "Before the deduction in note (a), costs came to £{total.actual + refund.actual}."
      - "The largest item was {largest.lower}, at [about|roughly] £{largest.actual:-2}."
      - text: "The biggest overspend in pounds was on {worst.lower}, which cost {share(worst.variance, worst.estimate)}% more than expected."
        when: worst.variance > 100
      - "The estimate was exceeded on {count(items, actual > estimate)} of the lines."

  helpline:
    heading: [Enquiries from voters, The election helpline]
    lead: ["Calls to the helpline during the campaign were logged under one subject each. The overall length is a mean weighted by the number of calls, and times are rounded.", "The helpline was open from the notice of election to the close of poll. The mean length of all calls is weighted by the number on each subject. Times are rounded."]
    stub: Subject
    rows:
      items: {each: subjects, count: [3, 7]}
      total: {label: "**All calls**", is: sum(items), cells: {minutes: {is: "mean(items, minutes, calls)"}}}
    columns:
      calls: {head: Calls, draw: "weight * between(0.6, 1.7)", exact: true}
      minutes: {head: Mean length (minutes), draw: "length * between(0.8, 1.25)", decimals: 2, adds: false}
      time: {head: Total time (minutes), is: calls * minutes}
      share: {head: "Share of calls (%)", is: "share(calls, total.calls)"}
    layouts: [[calls, minutes, time], [calls, minutes, time, share]]
    picks: {commonest: "max(items, calls)", longest: "max(items, minutes)", some: any(items)}
    comments:
      - "The helpline [answered|took] {total.calls} calls."
      - "The commonest subject was {commonest.lower}, with {commonest.calls} calls."
      - "Over all subjects, the average call lasted {mean(items, minutes, calls):2} minutes."
      - "Calls about {longest.lower} were the longest, averaging {longest.minutes:1} minutes."
      - "Staff spent {total.time / 60:0} hours on the telephone."
      - "The {some.calls} calls about {some.lower} took up {share(some.time, total.time)}% of the time."

overviews:
  turnout_by_part:
    heading: ["Turnout by {part}"]
    lead: ["Turnout in each {part} is the number of papers counted as a percentage of its electorate.", "The table compares the {number_of_parts} {parts}. Turnout is the share of the electorate whose papers were counted."]
    stub: "{Part}"
    exact: true
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      electors: {head: Electorate, from: wards.total.electors}
      now: {head: Papers counted, from: wards.total.now, last_year: last}
      last: {head: Papers at last election, from: wards.total.last}
      turnout: {head: "Turnout (%)", is: "share(now, electors)", decimals: 2}
      rank: {head: Rank by electorate, is: "rank(items, electors)"}
    layouts: [[electors, now, turnout], [electors, now, turnout, rank]]
    picks: {best: "max(items, turnout)", worst: "min(items, turnout)", largest: "max(items, electors)"}
    comments:
      - "Across the {parts}, {total.now} papers were counted from an electorate of about {total.electors:-3}."
      - "Turnout was highest in {best.name}, at {best.turnout:1}%."
      - "{worst.name} had the lowest turnout, {total.turnout - worst.turnout} points below the overall figure."
      - "{largest.name} has the most electors, with {largest.electors}."
      - "Turnout was above the overall figure in {count(items, turnout > total.turnout)} of the {parts}."
  votes_by_part:
    heading: ["Valid votes by {part}"]
    lead: ["The valid votes in each {part} are compared with those at the last election.", "The table sets the valid votes cast in {year} beside those of the last election."]
    stub: "{Part}"
    exact: true
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      now: {head: "{year}", from: result.total.now, last_year: last}
      last: {head: Last election, from: result.total.last}
      change: {head: Change, is: now - last, plus: true}
      growth: {head: "Change (%)", is: "growth(now, last)", decimals: 2, plus: true}
      share: {head: "Share of {year} total (%)", is: "share(now, total.now)"}
    layouts: [[now, last, change], [now, last, change, growth], [now, last, growth, share]]
    picks: {largest: "max(items, now)", gainer: "max(items, change)", some: any(items)}
    comments:
      - "The parties shared {total.now} valid votes, {total.now - total.last} {total.change?more|fewer} than last time."
      - "The most votes were cast in {largest.name}, which had {largest.now}."
      - text: "The biggest increase, of {gainer.now - gainer.last} votes, was in {gainer.name}."
        when: gainer.change > 0
      - "The number of valid votes rose in {count(items, now > last)} of the {parts}."
      - "{some.name} ranked {rank(some, now):th} by valid votes."
  postal_by_part:
    heading: ["Postal voting by {part}"]
    lead: ["The table shows all the postal packs issued in each {part}, and those returned, before any were checked."]
    stub: "{Part}"
    exact: true
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      issued: {head: Issued, from: postal.total.issued}
      returned: {head: Returned, from: postal.total.returned}
      missing: {head: Not returned, is: issued - returned}
      rate: {head: "Returned (%)", is: "share(returned, issued)", decimals: 2}
    layouts: [[issued, returned, rate], [issued, returned, missing, rate]]
    picks: {most: "max(items, issued)", best: "max(items, rate)"}
    comments:
      - "Returning officers issued {total.issued} postal packs, and {total.returned} came back."
      - "{most.name} issued the most postal packs, with {share(most.issued, total.issued)}% of the total."
      - "The rate of return was best in {best.name}, at {best.rate:1}%."
      - "The close of poll found {total.issued - total.returned} packs still unreturned."
