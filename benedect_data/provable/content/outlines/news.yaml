title: "After the storms: how the towns of the {river} valley fared"
introductions:
- "Last November a run of storms crossed the {river} valley, bringing down power lines, backing up drains and driving rivers over their banks. Our reporters have since gone through the records of the town councils and talked to the people who did the clearing up. This special report follows the story from the preparations to the bills. Each town ran its own response and kept its own accounts, so every figure belongs to the town under discussion."
- "Nobody in the {river} valley remembers a month like last November, when one storm followed another for weeks. The county has published its review, and this newspaper has set it beside the towns' own records. What follows takes the towns one at a time, first as they stood beforehand, then through the storms and the clearing up, and finally as they count the cost. All figures are for the single town being described."
unit: "{town}"
part: "{direction} of the valley"
conclusions:
- "The county council will debate the review next month. Whatever it decides, the towns know that they will be on their own for the first hours of the next storm, and most have already begun to prepare."
- "Ministers have promised to study the findings. In the valley, where some ground floors are still drying out, people say that they have heard such promises before."
chapters:
  before:
    heading: Before the storms
    introductions:
    - "Some towns had been preparing for years, and others had come to think of floods as something that happened elsewhere."
    - "How a town came through depended a good deal on decisions that had been taken long before the first cloud appeared."
    leads:
    - "{unit} is a market town [on a bend of the river|at the foot of the hills|where two streams meet]."
    - "In {unit}, emergency planning is the job of the town clerk, {someone}."
    - "{unit} grew up around [a tannery|a corn mill|a river crossing|a railway junction], and its oldest streets are its lowest."
    - "The council in {unit} had last reviewed its emergency plan in the [spring|summer]."
    - "{unit} has a long history of flooding."
    - "{unit} is best known for its [cheese fair|parish church|racecourse|second-hand bookshops]."
    - "Few people in {unit} gave much thought to the weather forecast that autumn."
    asides:
    - - "Residents had complained for years that the gullies were never cleaned."
      - "A plan for a relief channel was drawn up long ago, and has been gathering dust ever since."
      - "Most of the newer housing stands on what used to be water meadow."
      - "The last emergency exercise had been called off because of rain."
      - "Shopkeepers near the river keep their stock on high shelves out of habit."
    - - "There are {6..28} volunteer flood wardens."
      - "A team of {6..28} volunteers keeps an eye on the drains and culverts."
      - "The flood warden scheme has {6..28} members."
    - - "The nearest fire station is {3..14} miles away."
      - "Fire cover comes from a station {3..14} miles off."
  storms:
    heading: When the storms came
    introductions:
    - "The first warnings went out on a mild, still afternoon. By midnight the emergency switchboard could not keep up."
    - "The ground was already sodden when the worst of the weather arrived, and the rain had nowhere to go."
    leads:
    - "The weather reached {unit} [shortly after dark|in the small hours|at about teatime]."
    - "In {unit} the first sign of trouble was [water rising through the drains|a chimney pot in the road|the noise of the weir]."
    - "The duty officer in {unit} was {someone}."
    - "{unit} ran its response from [the back room of the library|the scout hut|an office over the bank]."
    - "Police in {unit} went from door to door with torches."
    - "Several roads into {unit} were closed."
    - "Few people in {unit} got much sleep."
    asides:
    - - "A baby was delivered by torchlight in an upstairs room, and both mother and child are well."
      - "The landlord of the riverside inn went on serving until the water reached the pumps."
      - "Mobile phones failed early, and messages were carried by teenagers on bicycles."
      - "A care home was evacuated in a procession of wheelchairs and borrowed vans."
      - "Many people sat up on their stairs, watching the front door."
    - - "The strongest gust was {58..94} miles an hour."
      - "An amateur weather station recorded a gust of {58..94} miles an hour."
      - "Winds touched {58..94} miles an hour."
    - - "The council's emergency line took {140..980} calls."
      - "Staff logged {140..980} calls for help."
  damage:
    heading: The damage
    introductions:
    - "It was weeks before surveyors could say with any confidence what had been lost."
    - "When the water went down it left a brown line on the walls, and a smell that people still talk about."
    leads:
    - "Surveyors reached {unit} as soon as the roads were open."
    - "In {unit}, ruined carpets were piled along the pavements."
    - "{someone} inspected {unit} for the county."
    - "The damage in {unit} was concentrated [near the station|around the market place|in the streets behind the church]."
    - "Daylight showed the people of {unit} what they were dealing with."
    - "Parts of {unit} looked untouched, while others were deep in mud."
    - "Insurers sent a team of assessors to {unit}."
    asides:
    - - "Much of what was lost had no price: photographs, letters, a wedding dress in a trunk."
      - "The library's local history collection is being freeze-dried, a box at a time."
      - "Some owners did not learn how bad things were until they lifted the floorboards."
      - "Farmland downstream was left strewn with fencing and gas bottles."
      - "The bowling green, perversely, has never looked better."
    - - "Garages wrote off {12..140} cars."
      - "Recovery trucks took away {12..140} wrecked cars."
    - - "The cricket pavilion lost its roof."
      - "Part of the churchyard wall collapsed."
      - "The allotments were buried in gravel."
      - "A rowing boat was found in the supermarket car park."
  relief:
    heading: Relief
    introductions:
    - "Most of the early help came from neighbours. Official assistance followed, on terms that each council set for itself."
    - "Every town improvised, and no two arrived at quite the same arrangements."
    leads:
    - "Relief in {unit} was organised by {someone}, a retired [nurse|postmaster|army cook|head teacher]."
    - "Offers of help poured into {unit}."
    - "In {unit} the [Methodist hall|rugby club|corn exchange] became the centre of operations."
    - "Help reached {unit} from the surrounding villages."
    - "People in {unit} speak warmly of the weeks that followed."
    - "Volunteers in {unit} were led by {someone}."
    - "Neighbours in {unit} looked after one another."
    asides:
    - - "A mosque and a chapel took turns to cook the evening meal."
      - "The hardest thing to find, everyone agrees, was somewhere to dry clothes."
      - "A retired solicitor sat in the café all week helping people with their insurance forms."
      - "There was some grumbling about sightseers, who were handed buckets."
      - "The vet took in stranded pets, among them a tortoise that nobody has claimed."
    - - "Well-wishers donated {60..700} blankets."
      - "An appeal for bedding produced {60..700} blankets."
    - - "The launderette ran its dryers for nothing."
      - "A local bakery gave away its bread each evening."
      - "Sixth-formers were let off lessons to help."
  bills:
    heading: Counting the cost
    introductions:
    - "The councils have closed their books on the emergency, and the figures can be set out in full."
    - "With the accounts in, each town can see what the storms cost and what remains to be done."
    leads:
    - "Councillors in {unit} received their final report in [February|March|April]."
    - "The treasurer of {unit}, {someone}, has been adding it all up."
    - "Life in {unit} is slowly returning to normal."
    - "A public meeting in {unit} went over the figures line by line."
    - "{unit} has published a full account of the emergency."
    - "There are still skips in the streets of {unit}."
    - "The auditors have finished their work in {unit}."
    asides:
    - - "Some families are still living in caravans on their own drives."
      - "Councillors want the county to pay a larger share next time."
      - "Several shopkeepers say that they can no longer get insurance at any price."
      - "A service of thanks for the volunteers was held in the spring."
      - "Opinion is divided on whether to dredge the river."
    - - "Since the storms, {80..900} more residents have signed up for flood alerts."
      - "The warning service has gained {80..900} subscribers."
statements:
- relation: thousandfold
  ranges: {small: 1050..4800 by 10}
  templates:
    before:
    - "The flood wall at {unit} is {small} metres long."
    - "A flood wall runs for {small} metres along the river."
    - "The main defence is a flood wall, {small} metres from end to end."
    bills:
    - "{unit} intends to repoint the whole of its flood wall, all {large} kilometres of it."
    - "Engineers have inspected the flood wall along its full length of {large} kilometres."
    - "A survey of the entire flood wall, which is {large} kilometres long, has been ordered."
- relation: product_in_thousands
  ranges: {n: 120..2400 by 10, each: 6..18}
  templates:
    before:
    - "Under the emergency plan for {unit}, every food parcel weighs {each} kilograms."
    - "The town's plan specifies a standard food parcel of {each} kilograms."
    - "Emergency food parcels there are made up to a fixed weight of {each} kilograms."
    relief:
    - "Volunteers in {unit} handed out {n} food parcels in all."
    - "In all, {n} food parcels were delivered."
    - "By the time the service closed, {n} food parcels had gone out."
    bills:
    - "The food parcels given out in {unit} weighed {large} tonnes altogether."
    - "Taken together, the food parcels came to {large} tonnes."
    - "The final report puts the combined weight of the food parcels at {large} tonnes."
- relation: over_or_under
  ranges: {limit: 2.20..5.60, value: 0.65..1.45 of limit}
  templates:
    before:
    - "Before the storms, the record river level at {unit} stood at {limit} metres."
    - "Going into that autumn, the highest reading ever taken on the river gauge was {limit} metres."
    - "Until that autumn, the river's record level was {limit} metres."
    storms:
    - "At {unit} the river peaked at {value} metres, <above|below> its previous record."
    - "The river reached a peak of {value} metres, <breaking|short of> the town's record."
    - "The gauge showed {value} metres at the peak, <higher|lower> than the previous record."
- relation: sum_against_limit
  ranges: {limit: 40000..380000 by 500, a: by 10, b: by 10}
  templates:
    before:
    - "{unit} went into the winter with an emergency reserve of £{limit}."
    - "The council's emergency reserve held £{limit}."
    - "An emergency reserve of £{limit} had been built up."
    storms:
    - "Overtime for council staff in {unit} came to £{a}."
    - "Council workers ran up £{a} in overtime."
    - "The council's whole overtime bill for the emergency was £{a}."
    bills:
    - "{unit} spent £{b} on skips, and that and the overtime together came to <more|less> than its emergency reserve."
    - "Skips cost £{b}, so the emergency reserve <could not|could> cover both them and the overtime."
    - "The emergency reserve <was too small|was enough> to pay for the overtime and the £{b} spent on skips."
- relation: remainder
  ranges: {start: 240..5200, gone: 0.04..0.3 of start}
  templates:
    before:
    - "{unit} had {start} street trees."
    - "A count that summer had found {start} street trees."
    - "The council looked after {start} street trees."
    damage:
    - "In all, {unit} lost {gone} of its street trees."
    - "Of the street trees, {gone} were lost."
    - "Counting those that had to be felled, {gone} street trees were lost."
    bills:
    - "{unit} has not begun replanting, and is left with {left} street trees."
    - "The street trees that survived, {left} of them, have all been checked."
    - "The storms left {left} street trees standing."
- relation: running_balance
  ranges: {start: 400..6000 by 10, added: 0.4..1.6 of start, gone: 0.6..1.7 of start}
  templates:
    before:
    - "The depot at {unit} held {start} sandbags."
    - "There were {start} sandbags in store."
    - "The town began with a stock of {start} sandbags."
    storms:
    - "The only delivery of sandbags to reach {unit} brought {added} more."
    - "The county got one load of sandbags through, adding {added} to the stock."
    - "A single delivery brought {added} extra sandbags, the only ones that the town received."
    relief:
    - "From first to last, {unit} gave out {gone} sandbags."
    - "In all, {gone} sandbags left the store, and none came back."
    - "The depot issued a total of {gone} sandbags."
    bills:
    - "{unit} still has {end} unused sandbags."
    - "The sandbags that were never issued, {end} of them, are still in store."
    - "The emergency ended with {end} sandbags left in store."
- relation: two_products
  ranges: {m: 18..420, a: 250..900 by 25, n: 11..85, b: 1000..3500 by 50}
  templates:
    damage:
    - "Water entered {m} homes and {n} shops in {unit}."
    - "The final count was {m} flooded homes and {n} flooded shops."
    - "In all, {n} shops and {m} homes were flooded."
    relief:
    - "{unit} paid a clean-up grant of £{a} for every flooded home and £{b} for every flooded shop."
    - "Each flooded home received a clean-up grant of £{a}, and each flooded shop one of £{b}."
    - "Clean-up grants were paid automatically, at £{b} per flooded shop and £{a} per flooded home."
    bills:
    - "Clean-up grants to homes and shops cost {unit} £{total}."
    - "The clean-up grants for homes and shops added up to £{total}."
    - "The accounts show £{total} in clean-up grants to homes and shops."
- relation: percentage
  ranges: {whole: 2400..19000, part: 0.08..0.8 of whole}
  templates:
    before:
    - "The electricity network in {unit} serves {whole} customers."
    - "The power company has {whole} customers in the town."
    - "Overhead lines bring electricity to the town's {whole} customers."
    storms:
    - "Power cuts hit {part} customers in {unit}."
    - "The lights went out for {part} electricity customers."
    - "In all, {part} customers lost their electricity."
    bills:
    - "The power company is compensating everyone who was cut off in {unit}, {pct}% of its customers there."
    - "According to the regulator, {pct}% of the town's electricity customers lost power."
    - "The review confirms that the power cuts affected {pct}% of customers."
- relation: share_left_after_two
  ranges: {whole: 320..2600, a: 0.03..0.2 of whole, b: 0.04..0.3 of whole}
  templates:
    before:
    - "{unit} is lit by {whole} street lamps."
    - "The council maintains {whole} street lamps."
    - "There are {whole} street lamps on the town's inventory."
    storms:
    - "The wind wrecked {a} street lamps in {unit}."
    - "In all, {a} street lamps were broken by the wind."
    - "The gales put {a} street lamps out of action."
    damage:
    - "Apart from those lost to the wind, the only street lamps to fail in {unit} were {b} with flooded wiring."
    - "Floodwater ruined another {b} street lamps, in addition to those broken in the gales; the rest were unharmed."
    - "Of the street lamps that the wind had spared, {b} were shorted out by water and the others kept working."
    bills:
    - "{unit} reports that {pct}% of its street lamps came through undamaged."
    - "No repair was needed to {pct}% of the street lamps."
    - "The share of street lamps that survived both wind and water was {pct}%."
- relation: average
  ranges: {n: 35..460, total: 40..260 of n by 10, each: by 1}
  templates:
    storms:
    - "The rest centre in {unit} took in {n} people."
    - "A rest centre was opened, and {n} people used it."
    - "In all, {n} people used the rest centre."
    relief:
    - "Running the rest centre cost {unit} £{total}."
    - "The bill for the rest centre was £{total}."
    - "The rest centre cost £{total} from opening to closing."
    bills:
    - "The rest centre in {unit} worked out at £{each} for each person who used it."
    - "Per person sheltered, the rest centre cost £{each}."
    - "The auditors put the cost of the rest centre at £{each} a head."
- relation: net_of_sales
  ranges: {n: 180..950, each: 12..35, a: 250..900 by 5, b: 180..1100 by 5}
  templates:
    damage:
    - "A hall in {unit} that had stayed dry was hired for a benefit concert at a cost of £{a}."
    - "An undamaged hall was booked for a benefit concert at a rent of £{a}."
    - "A hall on higher ground was taken for a benefit concert, for a fee of £{a}."
    relief:
    - "The benefit concert in {unit} sold {n} tickets at £{each}, which was its only income."
    - "All the takings of the benefit concert came from {n} tickets, at £{each} each."
    - "Tickets for the benefit concert cost £{each}, and {n} were sold; there was no other collection."
    bills:
    - "After paying for the venue and £{b} for sound equipment, its only costs, the concert in {unit} cleared £{net}."
    - "The benefit concert made a profit of £{net}, its sole expenses being the venue and £{b} for lighting."
    - "With the venue paid for, and £{b} for insurance as the only other cost, the concert left £{net} for the relief fund."
- relation: fee_and_rate
  ranges: {fee: 300..1900 by 50, each: 25..95, n: 30..380}
  templates:
    before:
    - "{unit} hires its pump for a fixed £{fee} per emergency, plus £{each} for each hour that it runs."
    - "A contractor supplies a pump on demand, charging a single call-out fee of £{fee} and £{each} per running hour."
    - "The town's pump contract sets a one-off charge of £{fee}, with £{each} on top for every hour of pumping."
    damage:
    - "The hired pump ran for a total of {n} hours in {unit}."
    - "In all, the hired pump worked for {n} hours."
    - "The contractor's pump clocked up {n} hours from first to last."
    bills:
    - "The pump contractor has billed {unit} for £{total}."
    - "Hire of the pump came to £{total}."
    - "The invoice for the pump was £{total}."
- relation: years_between
  ranges: {start: 1840..1935, end: 1958..2016}
  templates:
    before:
    - "The town bridge at {unit} was built in {start}."
    - "The town bridge dates from {start}."
    - "Traffic crosses the river by the town bridge, completed in {start}."
    damage:
    - "The town bridge at {unit}, which has been strengthened once, in {end}, came through safely."
    - "The town bridge held, thanks to its only strengthening, carried out in {end}."
    - "Inspectors found no damage to the town bridge, which had its only strengthening in {end}."
    bills:
    - "Engineers note that the town bridge at {unit} was {years} years old when it was strengthened, and want it checked more often."
    - "The review remarks that the town bridge had stood for {years} years before it was strengthened."
    - "Councillors heard that the town bridge was strengthened {years} years after it was built."
- relation: days_across_months
  ranges: {start: 10..28, end: 2..20}
  templates:
    storms:
    - "The primary school in {unit} had to close on {start} November."
    - "On {start} November the primary school was shut."
    - "The head teacher closed the primary school on {start} November."
    relief:
    - "The primary school in {unit} reopened on {end} December."
    - "The primary school opened its doors again on {end} December."
    - "Children went back to the primary school on {end} December."
    bills:
    - "The primary school in {unit} reopened {days} days after it closed."
    - "Governors were told that the primary school had reopened {days} days after closing."
    - "The review praises the staff who had the primary school open again {days} days after it shut."
