title: "Promises kept? Grading the region's first-term mayors"
introductions:
- "A wave of newcomers swept into city halls across the region in the last election, vowing to fix what their predecessors had not. With their terms winding down, The {name} Dispatch filed public records requests in each city and interviewed the mayors, their allies and their critics. The findings are grouped by subject. The cities keep separate books, and no number reported for one includes another."
- "They ran as outsiders, and now they have records to defend. The {name} Dispatch spent months checking what the region's first-term mayors said they would do against what city documents show they did. The project, led by reporter {person}, moves from the campaign trail to the present day and revisits each city along the way. Numbers are specific to the city named."
unit: "{town}"
part: "{direction} Metro"
conclusions:
- "The filing deadline for the next election is weeks away. The Dispatch will update this report as candidates enter the races, and the records behind it are available to readers on request."
- "Each mayor was given the findings before publication, and none asked for a correction. Voters will hand down their own grades in the fall."
chapters:
  campaign:
    heading: On the campaign trail
    introductions:
    - "The races were nominally nonpartisan. Few of them were polite."
    - "Candidates talked less about ideology than about things voters could see from the front porch."
    leads:
    - "Voters in {unit} chose {someone}, a former [prosecutor|school principal|hardware store owner|paramedic]."
    - "The race in {unit} turned on [property taxes|downtown parking|a stalled stadium plan]."
    - "{unit} elected {someone}, who had never held office."
    - "Yard signs went up early in {unit}."
    - "Few insiders saw the upset coming in {unit}."
    - "In {unit}, {someone} won on a pledge to get back to basics."
    - "The campaign in {unit} was waged [door to door|largely online|in church basements]."
    asides:
    - - "The only debate was cut short by a fire alarm."
      - "A misspelled mailer became a collector's item."
      - "The firefighters union stayed neutral for the first time in memory."
      - "The victory party was held at a bowling alley, during league night."
      - "Both campaigns claimed the endorsement of the same barber."
    - - "Turnout was {24..58}%, the clerk's office said."
      - "Election officials reported turnout of {24..58}%."
      - "Turnout reached {24..58}% of registered voters."
  inherited:
    heading: What they walked into
    introductions:
    - "Transition memos obtained by the Dispatch show how much the winners did not know."
    - "The first briefings were sobering, several of the mayors said."
    leads:
    - "The handoff in {unit} was [cordial|frosty|rushed], aides said."
    - "In {unit}, the new mayor tapped {someone} as chief of staff."
    - "Problems were waiting in {unit}."
    - "The mayor of {unit} spent the first week touring [fire stations|city garages|neighborhood centers]."
    - "Department heads in {unit} were told to bring bad news first."
    - "City Hall in {unit} was short on staff and long on complaints."
    - "There was no honeymoon in {unit}."
    asides:
    - - "Nobody could find the password to the city's website."
      - "Payroll was still running on software older than some employees."
      - "The outgoing mayor left a note that said only, \"Good luck.\""
      - "A bucket under the council chamber's skylight had its own inventory tag."
      - "The finance director quit the day before the swearing-in."
    - - "The city payroll had {21..140} unfilled jobs."
      - "Personnel records listed {21..140} open positions."
      - "Managers were trying to fill {21..140} jobs."
  action:
    heading: What got done
    introductions:
    - "Some pledges moved quickly, especially those that did not need a council vote."
    - "Every administration has a list of wins. The Dispatch asked for the paperwork."
    leads:
    - "Supporters in {unit} say the pace has picked up."
    - "Much of the work in {unit} fell to {someone}, the public works director."
    - "The mayor of {unit} tracks projects on [a whiteboard|index cards|a public dashboard]."
    - "{unit} started with the small stuff."
    - "The council in {unit} has [mostly|grudgingly|often] gone along with the mayor."
    - "Orange cones have become a familiar sight in {unit}."
    - "Officials in {unit} were eager to show results."
    asides:
    - - "The library stopped charging late fees and got back a book overdue for decades."
      - "Council meetings are now streamed, drawing a small but devoted audience."
      - "Food trucks were legalized after a hearing that ran past midnight."
      - "Backyard chickens are now allowed, though roosters are not."
      - "The mayor holds office hours at a laundromat."
      - "A long-dry fountain downtown is running again."
    - - "Crews have put up {12..75} new bus shelters."
      - "Transit riders got {12..75} new shelters."
      - "The city added shelters at {12..75} bus stops."
  trouble:
    heading: Where it got rough
    introductions:
    - "No term went according to plan, and opponents have been keeping score."
    - "The records also document fights, surprises and bills that nobody campaigned on."
    leads:
    - "Critics in {unit} are led by council member {someone}."
    - "Public comment in {unit} can run for hours."
    - "Not everything has gone smoothly in {unit}."
    - "The mayor of {unit} acknowledged [missteps|some hard lessons|moving too fast]."
    - "A watchdog group in {unit} has kept up the pressure."
    - "Tempers have flared in {unit}."
    - "A spokesperson for {unit} [declined to be interviewed|answered questions in writing|defended the administration]."
    asides:
    - - "A redesigned city logo was withdrawn after residents said it resembled a toilet seat."
      - "A recall petition fizzled when its organizer moved away."
      - "The mayor apologized for a remark caught on a live microphone."
      - "A plan to remove geese from a park drew the biggest protest in years."
      - "The city's new app crashed on the day it launched."
    - - "The Dispatch waited {18..120} days for the city's records."
      - "It took the city {18..120} days to answer a records request for this story."
      - "Documents for this story were released after a wait of {18..120} days."
  now:
    heading: The record so far
    introductions:
    - "With another election approaching, both sides are choosing the numbers they plan to run on."
    - "The latest reports give voters something firmer than slogans."
    leads:
    - "The mayor of {unit} [is seeking another term|has not ruled out another run|is already raising money]."
    - "Reviews in {unit} are mixed."
    - "{someone}, who runs a [diner|pharmacy|bike shop] in {unit}, said it is too soon to judge."
    - "Residents interviewed in {unit} gave the mayor credit for showing up."
    - "{unit} released its latest progress report [last week|last month|this spring]."
    - "Challengers are circling in {unit}."
    - "Both camps in {unit} say the facts are on their side."
    asides:
    - - "The chamber of commerce has not decided whom to back."
      - "The former mayor has started a podcast."
      - "A proposal for term limits could share the ballot."
      - "Asked for a self-assessment, the mayor said, \"Incomplete.\""
      - "A high school civics class has invited all comers to debate."
statements:
- relation: gap
  ranges: {high: 5200..19000, low: 0.62..0.97 of high}
  templates:
    campaign:
    - "The winner in {unit} drew {high} votes, certified results show."
    - "The mayor was elected with {high} votes."
    - "The certified tally gave the new mayor {high} votes."
    trouble:
    - "The runner-up in {unit}, who got {low} votes, has remained a vocal critic."
    - "The mayor's defeated opponent still likes to mention having won {low} votes."
    - "Opposition has rallied around the election's runner-up, the choice of {low} voters."
    now:
    - "Strategists in {unit} note that the mayor's winning margin was {gap} votes."
    - "The mayor has a cushion of {gap} votes from the last election to work with."
    - "Last time, {gap} votes separated the mayor from the runner-up."
- relation: times_as_many
  ranges: {small: 14000..96000, large: 1.4..6 of small}
  templates:
    campaign:
    - "The winning campaign in {unit} spent ${small}, according to its final filing."
    - "Final disclosures put the winner's campaign spending at ${small}."
    - "The mayor ran a lean campaign that cost ${small}."
    trouble:
    - "Developers in {unit} have not forgotten backing the losing campaign, which spent ${large}."
    - "Some of the friction dates to the losing campaign, which burned through ${large}."
    - "Donors to the losing campaign, which spent ${large}, now fund the mayor's critics."
    now:
    - "The mayor of {unit} reminds audiences that the losing side spent {times} times as much as the winning one."
    - "Money may not decide the next race: Last time, the loser spent {times} times what the winner did."
    - "A fundraising email notes that the last opponent's spending was {times} times the mayor's."
- relation: over_or_under
  ranges: {limit: 400..2600 by 50, value: 0.55..1.4 of limit by 1}
  templates:
    campaign:
    - "The winning candidate in {unit} promised {limit} new homes."
    - "The signature pledge was to get {limit} homes built."
    - "\"Hold me to it,\" the future mayor said of a goal of {limit} new homes."
    now:
    - "Builders in {unit} have finished {value} homes under the mayor, <ahead of|shy of> the campaign pledge."
    - "With {value} homes completed, the mayor has <topped|yet to reach> the housing goal set in the campaign."
    - "The count of new homes stands at {value}, <more|fewer> than the mayor promised."
- relation: years_between
  ranges: {start: 1931..1968, end: 1979..2009}
  templates:
    campaign:
    - "Cleaning up the old {unit} landfill, which opened in {start}, was a campaign theme."
    - "Both candidates vowed to clean up the old landfill, where dumping began in {start}."
    - "One campaign ad was filmed at the former landfill, which took its first load in {start}."
    inherited:
    - "The old landfill in {unit} had been leaking since it closed in {end}, a memo warned."
    - "State regulators wanted a plan for the old landfill, shut down in {end}."
    - "Little had been done at the old landfill since its gates closed in {end}."
    trouble:
    - "Cleanup of the {unit} landfill, which operated for {years} years, is behind schedule."
    - "Engineers say nobody knows what went into the landfill during the {years} years between its opening and closing."
    - "Neighbors have sued over the old landfill, citing its {years} years of operation."
- relation: twelvefold
  ranges: {large: 4200..38000 by 50}
  templates:
    inherited:
    - "{unit} was locked into an office lease at a flat ${large} a month."
    - "The previous administration had signed a long office lease at a fixed ${large} a month."
    - "Rent on the city's leased offices was set at ${large} a month, under a contract the mayor could not change."
    trouble:
    - "Efforts to get {unit} out of its office lease, which costs ${small} a year, have gone nowhere."
    - "The city is still paying ${small} a year in rent under the office lease."
    - "Budget hawks complain about the office lease and its annual rent of ${small}."
- relation: one_in_so_many
  ranges: {n: 11..48}
  templates:
    inherited:
    - "A state audit in {unit} found that one in {n} water meters was faulty."
    - "One of every {n} water meters was faulty, auditors told the incoming mayor."
    - "The water utility had just been audited, and one meter in {n} had flunked."
    trouble:
    - "Refunds are still owed in {unit} on the {pct}% of water meters that failed the audit."
    - "Customers remain angry about the audit that found {pct}% of water meters faulty."
    - "The city has been slow to replace the water meters flagged in the audit, {pct}% of the total."
- relation: share_left_after_two
  ranges: {whole: 1400..9800, a: 0.08..0.4 of whole, b: 0.05..0.35 of whole}
  templates:
    inherited:
    - "{unit} had {whole} lead service lines in the ground on the day of the swearing-in."
    - "A complete inventory handed to the new mayor listed {whole} lead service lines."
    - "The administration started out with {whole} lead service lines to replace."
    action:
    - "City crews in {unit} have since removed {a} lead lines."
    - "The city's own workers have dug up {a} of the lead lines."
    - "In-house crews have replaced {a} lead service lines so far."
    trouble:
    - "Contractors, the only other crews on the job in {unit}, have removed {b} lead lines and blown their deadlines."
    - "All other lead line removals, {b} so far, were done by contractors, whose bills have drawn complaints."
    - "Unions object that the rest of the lead line removals to date, {b} of them, went to outside firms."
    now:
    - "{unit} still has {pct}% of the lead lines it had when the mayor took office."
    - "Of the lead lines the mayor inherited, {pct}% are still in the ground."
    - "The lead line job is unfinished, with {pct}% of the original inventory yet to be removed."
- relation: running_balance
  ranges: {start: 160..1400, added: 0.2..0.9 of start, gone: 0.2..1.0 of start, end: 70..2400}
  templates:
    inherited:
    - "The vacant building registry in {unit} had {start} entries when the term began."
    - "The mayor took over a registry of {start} vacant buildings."
    - "On the mayor's first day, {start} buildings were registered as vacant."
    action:
    - "{unit} has taken {gone} buildings off its vacant registry this term."
    - "Counting sales, repairs and demolitions, {gone} buildings have come off the vacant registry."
    - "Inspectors have cleared {gone} buildings from the vacant registry under this mayor."
    trouble:
    - "Another {added} buildings in {unit} have landed on the vacant registry during the term."
    - "New blight keeps turning up, with {added} buildings added to the vacant registry since the inauguration."
    - "The vacant registry has also picked up {added} new entries on the mayor's watch."
    now:
    - "{unit} currently lists {end} buildings as vacant."
    - "As of this week, the vacant registry stood at {end} buildings."
    - "A search of the vacant registry today returns {end} buildings."
- relation: product_in_thousands
  ranges: {n: 140..1900 by 10, each: 320..480 by 5}
  templates:
    campaign:
    - "The winner in {unit} campaigned on a city solar array, and has since built it with {n} panels."
    - "A campaign promise of solar power led to a city array of {n} panels."
    - "The idea for the city's solar array, which now has {n} panels, came from a voter at a forum."
    action:
    - "Each panel in the {unit} solar array is rated at {each} watts."
    - "For its solar array, the city bought identical panels rated at {each} watts."
    - "The solar array went up on schedule, using panels with a rating of {each} watts apiece."
    now:
    - "The solar panels in {unit} have a combined rating of {large} kilowatts."
    - "Together, the panels in the city's array are rated at {large} kilowatts."
    - "The mayor's website touts the solar panels' total rating of {large} kilowatts."
- relation: product_against_limit
  ranges: {limit: 70000..210000 by 500, n: 85..240, each: 590..1150 by 5}
  templates:
    inherited:
    - "{unit} was sitting on an unspent state grant of ${limit} for police body cameras."
    - "A state grant of ${limit} for body cameras had never been touched."
    - "The previous administration had won ${limit} in grant money for body cameras but bought none."
    action:
    - "Police in {unit} now have body cameras, after the city purchased {n} of them."
    - "The council approved the purchase of {n} body cameras."
    - "The police department took delivery of its full order of {n} body cameras."
    now:
    - "Invoices in {unit} show the body cameras cost ${each} each, for a total <above|below> the amount of the grant."
    - "At ${each} per device, the body camera order <cost more than|cost less than> the grant provided."
    - "The grant <did not fully cover|more than covered> the body cameras, which ran ${each} apiece."
- relation: three_parts
  ranges: {a: 45000..780000 by 500, b: 20000..340000 by 500, c: 12000..190000 by 500}
  templates:
    inherited:
    - "Lawsuits left over from the previous administration cost {unit} ${a} to settle."
    - "The new mayor had to settle a stack of inherited lawsuits, for ${a}."
    - "Waiting on the mayor's desk were old lawsuits that were later settled for a combined ${a}."
    trouble:
    - "Suits filed since the mayor took office have cost {unit} ${b} in settlements with employees and ${c} in settlements with everyone else."
    - "The city has also settled newer lawsuits, paying ${b} in police cases and ${c} in all others."
    - "Settlements of suits filed during the term come to ${c} for injury claims and ${b} for every other kind."
    now:
    - "Counting old and new lawsuits alike, {unit} has paid ${total} in settlements this term."
    - "Taxpayers are out ${total} for all of the term's legal settlements, inherited cases included."
    - "The term's full tab for settling lawsuits, whenever they were filed, is ${total}."
- relation: percentage
  ranges: {whole: 900..5400, part: 0.03..0.24 of whole}
  templates:
    action:
    - "Firefighters in {unit} tested {whole} hydrants in a citywide sweep."
    - "The mayor ordered a test of all {whole} fire hydrants."
    - "A first-ever hydrant sweep checked {whole} hydrants."
    trouble:
    - "The hydrant sweep in {unit} had a failure rate of {pct}%."
    - "Homeowners were alarmed to learn that {pct}% of the hydrants tested had failed."
    - "The fire chief called it unacceptable that {pct}% of hydrants failed the sweep."
    now:
    - "{unit} says it has fixed all {part} hydrants that failed."
    - "Every one of the {part} hydrants that failed the test has been repaired, officials said."
    - "Repairs are complete on the hydrants that failed, {part} altogether."
- relation: surcharge
  ranges: {net: 40..260 by 20, pct: 15..85 by 5}
  templates:
    inherited:
    - "A yearly parking permit in {unit} cost ${net} when the mayor arrived."
    - "The annual parking permit had been stuck at ${net} for years."
    - "Budget staff urged the new mayor to raise the annual parking permit from ${net}."
    trouble:
    - "Drivers in {unit} packed a hearing when the parking permit went up {pct}%, its only increase this term."
    - "The term's one increase in the parking permit, {pct}%, passed over loud objections."
    - "The mayor took heat for a one-time hike of {pct}% in the price of a parking permit."
    now:
    - "Residents of {unit} now pay ${paid} a year for a parking permit."
    - "The annual parking permit sells for ${paid} today."
    - "Opponents are promising to roll back the parking permit from its current ${paid} a year."
- relation: percent_change
  ranges: {old: 180..1300, new: 0.55..1.5 of old, pct: by 1}
  templates:
    campaign:
    - "Car thefts were an issue in {unit}, where police logged {old} in the election year."
    - "The election came in a year with {old} reported car thefts."
    - "Candidates sparred over car thefts, which totaled {old} that year."
    trouble:
    - "Police in {unit} took {new} reports of stolen cars last year."
    - "Car theft remains a sore point, with {new} cases reported last year."
    - "Last year, {new} cars were reported stolen."
    now:
    - "Reported car thefts in {unit} last year were <up|down> {pct}% from the election year."
    - "Police data show car thefts <rose|fell> {pct}% between the election year and last year."
    - "Compared with the year of the election, last year brought {pct}% <more|fewer> car theft reports."
- relation: average
  ranges: {n: 60..480, total: 1800..4200 of n by 100, each: by 1}
  templates:
    action:
    - "A new summer jobs program in {unit} employed {n} teenagers last year."
    - "The mayor launched a summer jobs program, which hired {n} teens last year."
    - "Last year {n} teenagers got paychecks through the mayor's summer jobs program."
    trouble:
    - "Skeptics in {unit} point out that last year's summer jobs cost ${each} per teenager."
    - "A taxpayer group objects that the summer jobs program spent an average of ${each} per teen last year."
    - "Council members balked at last year's cost per summer hire, ${each}."
    now:
    - "{unit} plans to repeat the summer jobs program, which cost ${total} last year."
    - "The mayor called last year's ${total} for summer jobs the best money the city spent."
    - "Final accounts put the full cost of last year's summer jobs program at ${total}."
- relation: days_across_months
  ranges: {start: 8..28, end: 2..24}
  templates:
    action:
    - "The mayor of {unit} delivered the most recent budget to the council on September {start}."
    - "The latest budget proposal went to the council on September {start}."
    - "Council members received the mayor's latest budget on September {start}."
    trouble:
    - "The council in {unit} argued over the latest budget until October {end}, when it passed."
    - "After bitter hearings, the latest budget was adopted on October {end}."
    - "A fight over [police overtime|library hours|park fees] held up passage of the latest budget until October {end}."
    now:
    - "{unit} passed its latest budget {days} days after the mayor submitted it."
    - "Aides note that the latest budget won approval {days} days after reaching the council."
    - "The clerk's log shows the latest budget was adopted {days} days after it was delivered."
