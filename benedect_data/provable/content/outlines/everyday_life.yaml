title: "Village halls of the {river} valley: the year in review"
introductions:
- "Welcome to the yearly round-up from the Association of Village Halls. As always, {person} has collected news from each of our committees and has tried to make it fit. We look first at the buildings, then at what goes on in them from week to week, then at the summer fêtes and the repairs, and finally at the treasurers' reports. Every hall runs its own affairs and sets its own prices, so please do not assume that what is true of one village is true of the next."
- "Another year has gone by in a blur of stacking chairs. This newsletter, put together by {person}, tells you what the village halls of the valley have been doing with it. You will find each village mentioned several times, under the buildings, the weekly round, the fêtes, the repairs and the accounts. The figures come from the committees themselves, and each belongs only to the village being described."
unit: "{town}"
part: "{direction} of the valley"
conclusions:
- "That is all for this year. If your village has been left out, it is because nobody answered our letters. New committee members are always welcome, and need only be able to lift one end of a trestle table."
- "Our thanks go to everyone who has baked, swept, painted or locked up. The Association meets again in the autumn, and whoever borrowed the large tea urn is asked to bring it along."
chapters:
  halls:
    heading: The halls
    introductions:
    - "For the benefit of newer readers, we begin with a short tour."
    - "Our halls come in all shapes and sizes, and each village is privately sure that its own is the best."
    leads:
    - "The hall at {unit} is [a former school|a converted chapel|built of local stone|a timber building with a tin roof]."
    - "You will find the hall at {unit} [opposite the church|behind the pub|beside the duck pond|at the top of the green]."
    - "The key to the hall at {unit} is kept by {someone}."
    - "{unit} has a well-kept hall."
    - "The committee at {unit} is chaired by {someone}."
    - "In {unit} the hall is at the centre of village life."
    - "The hall at {unit} is a plain but friendly place."
    asides:
    - - "A portrait of the lady who gave the land looks down on all proceedings with mild disapproval."
      - "The building doubles as the polling station and, once a month, as the surgery."
      - "There is a cupboard under the stage to which nobody has ever found the key."
      - "Newcomers are warned that the side door sticks in wet weather."
      - "The curtains were sewn by the Women's Institute and are still much admired."
    - - "The committee has {5..14} members."
      - "It is run by {5..14} trustees."
    - - "The piano has not been tuned in living memory."
      - "Swallows nest in the porch."
      - "The clock over the stage is always a little fast."
  weekly:
    heading: The weekly round
    introductions:
    - "It is the regular bookings that keep a hall alive, and there is hardly an evening when the lights are off."
    - "From toddlers in the morning to dancers at night, the diaries are as full as ever."
    leads:
    - "Bookings at {unit} are handled by {someone}."
    - "There is something on most days at {unit}."
    - "{unit} has added [yoga|table tennis|a repair café|line dancing] to its programme."
    - "At {unit} the regular groups have all carried on."
    - "The noticeboard at {unit} is as crowded as ever."
    - "It has been a sociable year in {unit}."
    - "The kettle at {unit} is seldom cold."
    asides:
    - - "The pantomime sold out, although the back end of the horse had flu."
      - "The lunch club continues to be the best-value meal for miles."
      - "A talk on hedgehogs proved unexpectedly controversial."
      - "The film nights would be better still if somebody could work the projector."
      - "Children's parties remain popular, and glitter is still being found."
    - - "The toddler group has {11..32} children on its books."
      - "On Tuesdays {11..32} toddlers take over the building."
    - - "The quiz night drew {6..19} teams."
      - "A winter quiz attracted {6..19} teams."
  fete:
    heading: The summer fêtes
    introductions:
    - "The weather was kinder to some than to others, but no fête was called off."
    - "Summer means bunting, and once again the villages did themselves proud."
    leads:
    - "The fête at {unit} was opened by {someone}."
    - "{unit} had [sunshine|a stiff breeze|one sharp shower] for its fête."
    - "At {unit} the fête had a [pirate|circus|seaside|medieval] theme."
    - "There was music all afternoon at {unit}."
    - "The fête at {unit} was [well attended|a cheerful affair|blessed with willing helpers]."
    - "{unit} held its fête [on the green|on the playing field|in the hall grounds]."
    - "The stalls at {unit} did a steady trade."
    asides:
    - - "The vicar took his turn in the stocks with good grace."
      - "The tug of war was won by the farmers, as it always is."
      - "The same bottle of sherry appeared on the tombola as in previous years."
      - "Morris dancers attended, and could not be stopped."
      - "The judging of the sponges was, as ever, not universally accepted."
    - - "The dog show had {14..68} entries."
      - "There were {14..68} dogs in the dog show."
    - - "The heaviest marrow weighed {4.2..14.8} kilograms."
      - "A marrow of {4.2..14.8} kilograms took first prize."
  repairs:
    heading: Repairs and improvements
    introductions:
    - "An old building always needs something, and this year was no exception."
    - "We turn to the less glamorous side of things, most of which was done by volunteers."
    leads:
    - "Maintenance at {unit} is in the hands of {someone}."
    - "{unit} held a working weekend in the autumn."
    - "The ladders have been out at {unit}."
    - "At {unit}, one job led to another."
    - "The list of jobs at {unit} is a little shorter than it was."
    - "{unit} is lucky to have a retired [joiner|plumber|electrician] on its committee."
    - "There has been a smell of fresh paint at {unit}."
    asides:
    - - "The damp patch in the corner has been investigated, and is thought to be no worse."
      - "A wasps' nest was discovered in the loft, at some cost to the discoverer."
      - "The outside light works again, for the first time in years."
      - "The ramp has made life easier for prams as well as wheelchairs."
      - "Somebody has at last labelled the fuse box."
    - - "Volunteers put in {40..260} hours on odd jobs."
      - "Odd jobs took up {40..260} hours of volunteers' time."
  accounts:
    heading: From the treasurers
    introductions:
    - "The treasurers have sent in their reports, along with a few other facts that they thought you should know."
    - "Last come the accounts and the year-end stocktaking, all of which have been independently examined."
    leads:
    - "The books at {unit} are kept by {someone}."
    - "The report from {unit} arrived in good time."
    - "{unit} has sent a very thorough return."
    - "The treasurer at {unit} writes with the following."
    - "From {unit} comes a clear and tidy report."
    - "{unit} has its accounts in good order."
    - "The annual meeting at {unit} approved the treasurer's report."
    asides:
    - - "Hirers are once again begged to turn off the heaters when they leave."
      - "The examiner found nothing amiss except a missing receipt for biscuits."
      - "The treasurer would like it known that the post is available to anyone who wants it."
      - "Changing the names on the bank account took most of the year."
      - "An anonymous well-wisher has paid for new tea towels."
    - - "Insurance cost £{480..1900}."
      - "The insurance premium was £{480..1900}."
statements:
- relation: hundredfold
  ranges: {small: 380..690 by 5}
  templates:
    halls:
    - "The stage at {unit} is {large} metres wide."
    - "At one end is a stage, {large} metres wide."
    - "The stage measures {large} metres across."
    repairs:
    - "{unit} has a new curtain rail, cut to the exact width of the stage, {small} centimetres."
    - "A new edging strip runs the full width of the stage, all {small} centimetres."
    - "The stage was measured for a backcloth and found to be {small} centimetres wide."
- relation: product_in_thousands
  ranges: {n: 120..900 by 5, each: 180..300 by 20}
  templates:
    halls:
    - "Every cup of tea served at {unit}, in the hall or at the fête, is {each} millilitres."
    - "The hall's teacups are always filled to the same level, {each} millilitres."
    - "Each serving of tea in the hall's cups is {each} millilitres."
    fete:
    - "The tea tent at {unit} served {n} cups in all, using the hall's own crockery."
    - "The day's total was {n} cups of tea, all served in the hall's own teacups."
    - "All the tea was served in the hall's cups, which were filled {n} times."
    accounts:
    - "The treasurer at {unit} has worked out that the cups of tea served at the fête came to {large} litres."
    - "In all, the tea served at the fête came to {large} litres."
    - "The report records that {large} litres of tea were served at the fête."
- relation: rise_or_fall
  ranges: {old: 140..480, new: 0.6..1.6 of old}
  templates:
    halls:
    - "In the previous year, the hall at {unit} took {old} bookings."
    - "The previous year's diary held {old} bookings."
    - "In the year before the one reviewed here, there were {old} bookings."
    weekly:
    - "Bookings at {unit} <rose|fell> this year, to {new}."
    - "This year there were {new} bookings, <more|fewer> than the year before."
    - "With {new} bookings, the hall was <busier|quieter> than in the previous year."
- relation: sum_against_limit
  ranges: {limit: 1500..9000 by 100, a: by 5, b: by 5}
  templates:
    halls:
    - "{unit} was given a lottery grant of £{limit} for its kitchen."
    - "A lottery grant of £{limit} was awarded for the kitchen."
    - "The committee won a lottery grant of £{limit} for the kitchen."
    repairs:
    - "New kitchen cupboards cost {unit} £{a}."
    - "The kitchen cupboards were replaced for £{a}."
    - "The committee paid £{a} for kitchen cupboards."
    accounts:
    - "{unit} paid £{b} for a cooker, which with the kitchen cupboards came to <more|less> than the lottery grant."
    - "The lottery grant <did not stretch to|was enough for> both the cupboards and a cooker costing £{b}."
    - "A cooker at £{b} and the kitchen cupboards together cost <more|less> than the lottery had given."
- relation: remainder
  ranges: {start: 70..240, gone: 0.08..0.35 of start}
  templates:
    halls:
    - "{unit} began the year with {start} stacking chairs."
    - "At the start of the year there were {start} stacking chairs."
    - "The inventory at the start of the year listed {start} stacking chairs."
    repairs:
    - "{unit} threw out {gone} worn chairs, the year's only change to its seating."
    - "The only change to the furniture was that {gone} chairs went to the tip."
    - "During the year {gone} of the chairs were scrapped; all the others were kept, and none were added."
    accounts:
    - "The year-end inventory at {unit} shows {left} stacking chairs."
    - "The hall ended the year with {left} stacking chairs."
    - "The year-end stocktaking found {left} stacking chairs."
- relation: running_balance
  ranges: {start: 180..1400, added: 0.2..0.9 of start, gone: 0.2..0.8 of start}
  templates:
    halls:
    - "The book exchange in the porch at {unit} started the year with {start} books."
    - "A book exchange in the lobby had {start} books at the start of the year."
    - "When the year opened, the shelves of the book exchange held {start} volumes."
    weekly:
    - "Over the year a total of {added} books came in to the book exchange at {unit}."
    - "The book exchange took in {added} books in all during the year."
    - "The year's additions to the book exchange came to {added}."
    fete:
    - "Counting those sold at the fête, a total of {gone} books left the book exchange at {unit} during the year."
    - "The book exchange ran a stall, and over the whole year it parted with {gone} books in all."
    - "In all, {gone} books left the book exchange this year, some of them by way of the fête's bookstall."
    accounts:
    - "The book exchange at {unit} finished the year with {end} books."
    - "At the year's end the book exchange held {end} volumes."
    - "The year-end count found {end} books in the book exchange."
- relation: two_products
  ranges: {m: 820..1600, a: 6..15, n: 60..380, b: 20..45}
  templates:
    halls:
    - "{unit} charges residents £{a} an hour for the hall, and outsiders £{b}."
    - "Hire costs £{a} an hour for villagers and £{b} for everyone else."
    - "There are two hourly rates, £{a} for residents and £{b} for outsiders."
    weekly:
    - "Residents hired the hall at {unit} for {m} hours this year, and outsiders for {n}."
    - "The year's paid hire came to {m} hours by villagers and {n} by people from elsewhere."
    - "Outsiders paid for {n} hours in the hall this year, and residents for {m}."
    accounts:
    - "Hourly hire, at both rates together, earned {unit} £{total}."
    - "Income from hourly hire was £{total}."
    - "Residents and outsiders between them paid £{total} in hourly charges."
- relation: percentage
  ranges: {whole: 340..980, part: 0.12..0.6 of whole, pct: by 1}
  templates:
    halls:
    - "{unit} is a village of {whole} households."
    - "The village has {whole} households."
    - "There are {whole} households in the village."
    weekly:
    - "Of the households in {unit}, {part} subscribe to the hall's monthly draw."
    - "In all, {part} of the village's households belong to the monthly draw."
    - "The monthly draw is supported by {part} of the village's households."
    accounts:
    - "The treasurer notes that {pct}% of households in {unit} are in the monthly draw."
    - "The monthly draw reaches {pct}% of the village's households."
    - "With {pct}% of households in the monthly draw, there is still room for more."
- relation: share_left_after_two
  ranges: {whole: 120..600 by 4, a: 0.35..0.65 of whole by 1, b: 0.08..0.25 of whole by 1}
  templates:
    weekly:
    - "The preserving circle at {unit} made {whole} jars of jam this year."
    - "The jam makers met on Thursdays and filled {whole} jars."
    - "This year's output from the preserving circle was {whole} jars of jam."
    fete:
    - "The produce stall at {unit} sold {a} jars of the hall's jam."
    - "Visitors bought {a} jars of the hall's own jam."
    - "The jam made in the hall went well, with {a} jars sold."
    repairs:
    - "Helpers at {unit} were given {b} jars of the jam, the only ones to go apart from those sold at the fête."
    - "Volunteers were given {b} jars of the jam left after the fête, and all the rest is still in the cupboard."
    - "Of the jam not sold at the fête, {b} jars were given to the working party and the others are all still in store."
    accounts:
    - "{unit} still has {pct}% of this year's jam in the cupboard."
    - "Of the jars of jam made this year, {pct}% are still in store."
    - "Of this year's jars of jam, {pct}% remain."
- relation: area
  ranges: {length: 15..28, width: 7..13}
  templates:
    halls:
    - "The main room at {unit} is {length} metres long."
    - "The main room, a plain rectangle, has a length of {length} metres."
    - "From end to end the main room measures {length} metres."
    weekly:
    - "Most groups at {unit} meet in the main room, a rectangle {width} metres wide."
    - "Classes are held in the main room, which is rectangular and {width} metres wide."
    - "The rectangular main room, {width} metres wide, is in use on most evenings."
    repairs:
    - "{unit} had the whole floor of the main room sanded, {area} square metres of it."
    - "All {area} square metres of the main room's floor have been varnished."
    - "Volunteers sealed the entire floor of the main room, which is {area} square metres."
- relation: net_of_sales
  ranges: {n: 260..880 by 5, each: 2..5, a: 120..380 by 5, b: 25..110}
  templates:
    weekly:
    - "Raffle tickets were on sale at every event in {unit}, at £{each} each."
    - "Regular users were offered tickets for the summer raffle, all at £{each}."
    - "Tickets for the grand raffle, price £{each}, were sold all through the spring."
    fete:
    - "By the time of the draw, {unit} had sold {n} raffle tickets, and it had spent £{a} on prizes."
    - "The grand raffle was drawn with {n} tickets sold, for prizes that had cost £{a}."
    - "Prizes for the raffle cost £{a}, and {n} tickets were sold in all."
    accounts:
    - "After the prizes and £{b} for printing, its only costs, the raffle made {unit} £{net}."
    - "The raffle's profit was £{net}, the one expense besides prizes being £{b} for printing."
    - "Printing the raffle tickets cost £{b}; with that and the prizes paid for, £{net} of the takings was left."
- relation: fee_and_rate
  ranges: {fee: 150..900 by 10, n: 11..24, each: 140..260 by 5}
  templates:
    halls:
    - "The roofer who looks after {unit} charges £{each} a day, materials included, plus a flat £{fee} a job for scaffolding."
    - "The roof is in the care of a local firm, whose all-in terms are £{fee} for scaffolding and £{each} a day."
    - "For work on the roof the committee pays £{each} a day, materials included, and a single charge of £{fee} for scaffolding."
    repairs:
    - "This year's one job on the roof at {unit} took {n} days."
    - "The roofer came once, and stayed for {n} working days."
    - "Mending the roof was a single job of {n} days."
    accounts:
    - "The roofer's bill at {unit} was £{total}."
    - "The roof cost £{total}, scaffolding included."
    - "The treasurer wrote a cheque for £{total} to the roofer."
- relation: years_between
  ranges: {start: 1898..1956, end: 1964..2012}
  templates:
    halls:
    - "The hall at {unit} first opened in {start}."
    - "The building has served as the village hall since {start}."
    - "The hall first opened its doors in {start}."
    repairs:
    - "The boiler at {unit}, installed in {end}, is still in working order."
    - "The boiler, which was fitted in {end}, has been serviced."
    - "An engineer has checked the boiler, which was installed in {end}."
    accounts:
    - "{unit} is saving to replace the present boiler, which was installed {years} years after the hall opened."
    - "Money is being put by for the present boiler's successor; the hall had been open for {years} years when this one was fitted."
    - "A fund has been started to replace the boiler, which was fitted {years} years after the hall opened."
- relation: age_later
  ranges: {start: 1968..1996, end: 2014..2024, younger: 19..44, older: 52..88}
  templates:
    weekly:
    - "The whist drive at {unit} was started in {start} by {someone}, then aged {younger}."
    - "{someone} founded the whist drive in {start}, at the age of {younger}."
    - "The whist drive goes back to {start}, when its founder, {someone}, was {younger}."
    fete:
    - "The founder of the whist drive at {unit}, who retired from running it in {end}, presented the prizes."
    - "Prizes were given out by the founder of the whist drive, who stepped down as its organiser in {end}."
    - "The guest of honour was the whist drive's founder, who gave up running it in {end}."
    accounts:
    - "{unit} has recorded its thanks to the whist drive's founder, who retired from running it at the age of {older}."
    - "A small sum went on a gift for the founder of the whist drive, who gave up running it at the age of {older}."
    - "Life membership has been voted to the whist drive's founder, who stepped down as its organiser aged {older}."
