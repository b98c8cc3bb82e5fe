title: "Packing the trunk: a parent's guide to the sleepaway camps of {name} County"
introductions:
- "So your kid wants to go to camp, and the brochures all show the same sunset. We can help. Last summer {person} drove the back roads of {name} County, ate the food, sat on the bunks and asked the questions you would ask. The guide is arranged by topic, so you'll meet each camp more than once. No two camps share an owner or a price list, so don't carry what you read about one over to the next."
- "Choosing a sleepaway camp can feel harder than choosing a college. To make it easier, we sent {person} around {name} County last summer with a notebook and plenty of bug spray. Skip to the topic that worries you most, or read straight through. The camps are all independent, and whatever a paragraph tells you goes only for the camp it names."
unit: "Camp {town}"
part: "{direction} County"
conclusions:
- "Still torn? Take your child to an open house and watch where they wander. Then label everything, pack more socks than seems reasonable, and don't panic over the first letter home."
- "Whichever one you pick, expect a duffel of damp laundry and a child who seems taller. If we missed something, write and tell us, and we'll look into it for the next edition."
chapters:
  grounds:
    heading: The lay of the land
    introductions:
    - "Start with the place itself, because no amount of team spirit makes up for a swamp."
    - "Kids remember the dock and the dirt paths long after they've forgotten their counselor's name."
    leads:
    - "You'll find {unit} at the end of [a gravel road|a long, bumpy driveway|an old logging road]."
    - "Look for the [painted rock|carved bear|crooked mailbox] that marks the turn for {unit}."
    - "{unit} smells of [pine needles|wood smoke|sunscreen] the moment you open the car door."
    - "Our tour of {unit} was led by {someone}, who walks fast."
    - "Don't trust your phone to get you to {unit}."
    - "{unit} spreads out along [a quiet cove|a sandy shore|the side of a pond]."
    - "Wear real shoes when you visit {unit}."
    asides:
    - - "A family of otters has the run of the swimming dock before reveille."
      - "Generations of campers have signed the rafters of the boathouse."
      - "The flagpole leans, and alumni have begged that it never be fixed."
      - "There's a stone chimney in the woods that stars in all the ghost stories."
      - "Poison ivy is kept in check by a borrowed goat."
      - "The showers are hot, which you shouldn't take for granted."
    - - "The climbing tower stands {22..55} feet tall."
      - "Daredevils head straight for the climbing tower, all {22..55} feet of it."
      - "If your child likes heights, there's a climbing tower {22..55} feet high."
  signup:
    heading: Signing up and paying
    introductions:
    - "Now for the part that happens at your kitchen table, with the checkbook out."
    - "Read the fine print early. Popular sessions fill while there's still snow on the ground."
    leads:
    - "Call {unit} and you'll probably get {someone}, the registrar."
    - "{unit} opens registration in [October|November|January]."
    - "The paperwork for {unit} is [mercifully short|all online|thorough, to put it kindly]."
    - "Ask {unit} about financial aid, even if you doubt you'll qualify."
    - "Returning families get first pick at {unit}."
    - "It pays to read the parent handbook from {unit}."
    - "The office at {unit} answers email [promptly|eventually|at odd hours]."
    asides:
    - - "The application asks your child to draw a self-portrait."
      - "Bunk requests are honored only if both friends make them."
      - "A handwritten postcard arrives as soon as you enroll."
      - "Care packages are welcome, but gum is confiscated."
      - "Nervous first-timers are matched with a pen pal in the spring."
    - - "Count on ${15..60 by 5} for the optional group photo."
      - "The group photo, should you want one, is ${15..60 by 5}."
      - "You can order the group photo ahead for ${15..60 by 5}."
  days:
    heading: What they do all day
    introductions:
    - "You won't get much out of the letters home, so here is what really goes on."
    - "Between the wake-up bell and lights-out there's a lot of day to fill."
    leads:
    - "Mornings at {unit} start with [a bugle|a cowbell|a very loud song]."
    - "Nobody sits still for long at {unit}."
    - "{someone} plans the activities at {unit}, clipboard in hand."
    - "We dropped in on {unit} on a [drizzly|sweltering|breezy] [Tuesday|Wednesday|Thursday]."
    - "Campers at {unit} pick their own afternoon activities."
    - "The big craze at {unit} is [tetherball|friendship bracelets|card tricks|capture the flag]."
    - "Phones are collected at the gate of {unit}."
    asides:
    - - "We watched a whole cabin hold a solemn funeral for a dragonfly."
      - "The talent show has a strict ban on armpit noises, widely ignored."
      - "On clear nights the older kids drag their sleeping bags out to the ball field."
      - "Rainy days are given over to an endless game of charades."
      - "The camp newspaper is typed on a real typewriter."
      - "Whoever has the tidiest bunk gets custody of a plastic flamingo."
    - - "Rest period lasts {35..75 by 5} minutes, like it or not."
      - "After lunch everybody lies down for {35..75 by 5} minutes."
      - "Quiet time runs {35..75 by 5} minutes and is more or less quiet."
  scenes:
    heading: Behind the scenes
    introductions:
    - "We always ask to see the kitchen, the storeroom and the office. A good camp is happy to show them."
    - "Somebody has to order the food and fix the screens, and how well they do it tells you plenty."
    leads:
    - "The kitchen at {unit} belongs to {someone}, and you'd better knock."
    - "{unit} let us poke around wherever we liked."
    - "Things at {unit} are held together by [a patient caretaker|color-coded lists|duct tape and goodwill]."
    - "We stayed for [lunch|supper|breakfast] at {unit} and went back for seconds."
    - "The staff at {unit} are up well before the kids."
    - "Picky eaters do fine at {unit}."
    - "The back office at {unit} is [a converted chicken coop|a trailer|a corner of the porch]."
    asides:
    - - "The nurse keeps a freezer of ice pops, which cure most things."
      - "Table scraps go to a neighbor's pigs."
      - "The recipe for the cinnamon rolls is kept in the safe."
      - "Raccoons have defeated every trash can lid tried so far."
      - "Unclaimed towels are washed and sent to the animal shelter."
    - - "The nearest urgent care is a drive of {12..40} minutes."
      - "Should anyone need stitches, urgent care is {12..40} minutes down the road."
      - "Figure {12..40} minutes by car to urgent care."
  notebook:
    heading: From our notebook
    introductions:
    - "Here's what we jotted down on the way home, along with the answers to our follow-up calls."
    - "We finish with odds and ends, any of which might be the thing that makes up your mind."
    leads:
    - "We'd send a [shy|outdoorsy|bookish|boisterous] kid to {unit} without a second thought."
    - "We checked back with {unit} after Labor Day."
    - "{someone}, a parent we met at pickup, swears by {unit}."
    - "Before you decide, take one more look at {unit}."
    - "We were sorry to leave {unit}."
    - "{unit} isn't fancy, and doesn't pretend to be."
    - "Our page on {unit} is smudged with [marshmallow|lake water|ketchup]."
    asides:
    - - "One boy we met had already picked out his bunk for next year."
      - "Bring a pillow from home, and trust us on this."
      - "The closing campfire left several fathers blaming the smoke."
      - "We still can't get the dishwashing song out of our heads."
      - "Former campers keep coming back to get married on the dock."
statements:
- relation: two_spells
  ranges: {start: 1921..1952, a: 14..34, b: 11..32, end: 1946..1999}
  templates:
    grounds:
    - "The founder opened {unit} in {start} and ran it for {a} years."
    - "Camp began here in {start}, and the founder stayed in charge for the first {a} years."
    - "For {a} years, starting in {start}, the place was run by its founder."
    scenes:
    - "The second director of {unit}, who took over directly from the founder, held the job for {b} years."
    - "When the founder stepped down, a second director stepped right in and stayed {b} years."
    - "Over the desk hangs a portrait of the founder's immediate successor, director for {b} years."
    notebook:
    - "Old-timers at {unit} still remember {end}, the year the second director retired."
    - "The big bell was a gift to mark the second director's retirement in {end}."
    - "Ask about the farewell party of {end}, when the second director handed over the keys."
- relation: three_quarters
  ranges: {whole: 48..920 by 4}
  templates:
    grounds:
    - "{unit} owns {whole} acres, and exactly three-quarters of that is forest."
    - "Three-quarters of the camp's {whole} acres are wooded."
    - "The property covers {whole} acres, three-fourths of it in woods."
    days:
    - "Nature walks at {unit} can range over all {part} acres of its woods."
    - "The camp's woods, {part} acres altogether, are put to good use for fort building."
    - "With {part} wooded acres on the property, hide-and-seek is a serious business."
- relation: three_parts
  ranges: {total: 30..140, a: 11..48, b: 10..44, c: 4..22}
  templates:
    grounds:
    - "{unit} keeps {total} boats, every one of them a canoe, a kayak or a sailboat."
    - "Down at the water you'll count {total} boats: canoes, kayaks, sailboats and nothing else."
    - "Add up the canoes, kayaks and sailboats and you get a fleet of {total}."
    days:
    - "Paddlers at {unit} have their pick of {a} canoes and {b} kayaks."
    - "On a calm afternoon all {a} canoes and all {b} kayaks may be out at once."
    - "There's rarely a wait for the camp's {b} kayaks or its {a} canoes."
    scenes:
    - "Each spring the crew at {unit} rerigs all {c} of its sailboats."
    - "The camp's sailboats, {c} of them, spend the winter in a barn."
    - "Keeping the camp's {c} sailboats afloat is a job in itself."
- relation: area
  ranges: {length: 70..140, width: 36..64}
  templates:
    grounds:
    - "The dining hall at {unit} is a plain rectangle, {length} feet long inside."
    - "Inside, the rectangular dining hall runs {length} feet from end to end."
    - "You can't miss the dining hall, one rectangular room with a length of {length} feet."
    days:
    - "On dance night at {unit}, the conga line spans the dining hall's full width of {width} feet."
    - "The dining hall is {width} feet wide, just right for rainy-day relay races."
    - "Team banners stretch clear across the dining hall, which is {width} feet wide."
    scenes:
    - "Somebody at {unit} has to mop the entire dining hall, {area} square feet, every night."
    - "The dining hall floor was just refinished, all {area} square feet of it."
    - "Cabins take turns sweeping the dining hall's {area} square feet."
- relation: within_range
  ranges: {mid: 900..4200 by 25, low: 0.7..0.94 of mid, high: 1.06..1.35 of mid}
  templates:
    signup:
    - "No session at {unit} costs less than ${low} or more than ${high}."
    - "Depending on the session, tuition runs from ${low} up to ${high}."
    - "You'll pay ${high} for the priciest session and ${low} for the cheapest."
    notebook:
    - "Our pick at {unit} is the [theater|wilderness|arts] session, where tuition is ${mid}."
    - "Parents told us the [music|wilderness|science] session is well worth its ${mid} tuition."
    - "If you can't decide, book the opening session, at ${mid}."
- relation: surcharge
  ranges: {net: 160..780 by 20, pct: 10..40 by 5}
  templates:
    signup:
    - "Horseback riding at {unit} is an extra ${net} if you book it ahead."
    - "Reserve the horseback riding package in advance and it's ${net}."
    - "The advance price of the horseback riding add-on is ${net}."
    days:
    - "Kids can still join horseback riding after they get to {unit}, for {pct} percent above the advance price."
    - "Horseback riding takes latecomers, but adding it after arrival costs {pct} percent more than booking ahead."
    - "If your child falls for the horses after arriving, the riding package is marked up {pct} percent."
    notebook:
    - "One mother added the riding package after drop-off at {unit}, and it set her back ${paid}."
    - "Decide on riding early, since the package comes to ${paid} once your child has arrived."
    - "We met a dad who was out ${paid} for a riding package added in mid-session."
- relation: sixtieths
  ranges: {large: 2..5}
  templates:
    signup:
    - "You can reserve a seat on the bus to {unit}, a scheduled ride of {large} hours and {small} minutes."
    - "The ride up on the camp bus is scheduled to take {large} hours and {small} minutes."
    - "If you'd rather not drive, the camp bus gets there in {large} hours and {small} minutes, going by the schedule."
    notebook:
    - "Pack a snack for the bus to {unit}, since the schedule has it on the road for {total} minutes."
    - "Think twice about the camp bus if your child gets carsick: the scheduled trip there is {total} minutes."
    - "Counselors lead songs on the bus to camp for all {total} scheduled minutes."
- relation: days_between
  ranges: {start: 2..12, end: 14..27}
  templates:
    signup:
    - "Teens at {unit} can apply for the backpacking trip, which next leaves on July {start}."
    - "There's a separate form for next summer's backpacking trip, departing July {start}."
    - "Mark July {start} on the calendar if your teen wants to head out on next summer's backpacking trip."
    days:
    - "Next summer's backpackers will be away from {unit} for {days} nights straight."
    - "The coming backpacking trip means {days} nights away, from departure to return."
    - "Those who go backpacking next summer will get back {days} days after they set out."
    notebook:
    - "Next summer's backpackers are due back at {unit} on July {end}."
    - "Parents are invited to cheer next summer's backpackers home on July {end}."
    - "The coming backpacking trip ends on July {end}, with pizza and long showers."
- relation: fee_and_rate
  ranges: {fee: 150..900 by 25, each: 28..85, n: 24..96}
  templates:
    signup:
    - "Off season, groups can rent {unit} for a weekend at ${each} a guest plus a flat ${fee} for cleaning."
    - "Want the place for a fall weekend? It's ${fee} for the booking and ${each} per guest on top, everything included."
    - "Weekend rentals in the fall carry just two charges, ${each} for each guest and ${fee} for the group."
    scenes:
    - "The last group to rent {unit} for a weekend was [a family reunion|a church choir|a quilting club], with {n} guests."
    - "The staff stays on for weekend rentals, and the most recent one had {n} guests."
    - "The latest weekend rental, [a wedding|a yoga retreat|a scout outing], brought {n} guests."
    notebook:
    - "The most recent group to rent {unit} paid ${total} for its weekend."
    - "That latest weekend rental, if you're curious, cost the group ${total}."
    - "The organizer of the most recent weekend rental showed us the bill, ${total}, and called it a bargain."
- relation: hundredfold
  ranges: {small: 4200..96000 by 100}
  templates:
    days:
    - "Cabins at {unit} compete in a charity penny drive, which collected {small} pennies last summer."
    - "Last summer's charity drive, pennies only, ended with {small} coins in the jars."
    - "Send along your spare pennies: campers piled up {small} of them in last summer's penny drive."
    notebook:
    - "Last summer's penny drive at {unit} raised ${large} for [the food bank|the fire company|a wildlife rescue]."
    - "A patient bank teller turned last summer's penny drive into a check for ${large}."
    - "We liked hearing that all of last summer's penny drive, ${large}, went to a charity the kids picked."
- relation: percentage
  ranges: {whole: 140..860, part: 0.45..0.93 of whole, pct: by 1}
  templates:
    days:
    - "Last summer {whole} campers took the swim test at {unit}."
    - "Lifeguards gave the deep-water swim test to {whole} campers last summer."
    - "The deep end is off limits until you pass a swim test, which {whole} kids attempted last summer."
    scenes:
    - "The waterfront log at {unit} shows that {part} campers passed last summer's swim test."
    - "The office handed out {part} green wristbands last summer, one to each child who passed the swim test."
    - "We saw last summer's list of everyone who passed the swim test, and it has {part} names."
    notebook:
    - "Of the kids who tried the swim test at {unit} last summer, {pct} percent passed."
    - "Worried about the swim test? Last summer's pass rate was {pct} percent."
    - "A few lessons beforehand won't hurt, as the swim test was passed by {pct} percent of last summer's takers."
- relation: product_against_limit
  ranges: {limit: 1500..5200 by 50 count, n: 130..420, each: 7..19 count}
  templates:
    days:
    - "The craft shed at {unit} bought {n} tie-dye kits last summer."
    - "Tie-dye was such a hit last summer that the camp ended up buying {n} kits."
    - "Expect stained fingers: last summer's order of tie-dye kits ran to {n}."
    scenes:
    - "{unit} had budgeted ${limit} for last summer's tie-dye kits."
    - "The bookkeeper allowed ${limit} for tie-dye kits last summer."
    - "Tie-dye kits have their own budget line, which was ${limit} last summer."
    notebook:
    - "At ${each} apiece, the tie-dye kits at {unit} came in <over|under> budget."
    - "Those tie-dye kits cost ${each} each, so the camp <overshot|stayed within> its budget for them."
    - "The tie-dye budget <ran out|had money to spare>, with the kits priced at ${each} each."
- relation: twelvefold
  ranges: {large: 25..160}
  templates:
    scenes:
    - "The standing order for eggs at {unit} is {large} dozen a week."
    - "A farm up the road delivers the week's eggs, always {large} dozen."
    - "Every Monday the cook signs for the weekly delivery of {large} dozen eggs."
    notebook:
    - "Our favorite statistic from {unit} is its weekly egg order: {small} eggs."
    - "No wonder the French toast is good, with {small} eggs arriving every week."
    - "Pity the campers on kitchen duty, who unpack the weekly delivery of {small} eggs."
- relation: remainder
  ranges: {start: 180..960, gone: 0.4..0.9 of start}
  templates:
    signup:
    - "Sweatshirts are sold only at the {unit} store, which got in {start} last summer and never restocked."
    - "Buy the sweatshirt early, because the store stocks up just once; last summer it had {start} to sell."
    - "Last summer's entire stock of camp sweatshirts was {start}, so don't dawdle if you want one this time."
    scenes:
    - "When the store at {unit} closed for the season, {left} sweatshirts were still unsold."
    - "Last summer's unsold sweatshirts, {left} of them, are boxed up in the attic."
    - "The end-of-season count turned up {left} unsold sweatshirts, with none gone missing."
    notebook:
    - "{unit} sold {gone} sweatshirts over the summer, one of them to us."
    - "You may spot the camp sweatshirt around town, since {gone} were sold last summer."
    - "Last summer's sweatshirt sales, for the record, came to {gone} shirts."
- relation: two_products
  ranges: {m: 60..290, a: 14..32, n: 25..140, b: 6..12}
  templates:
    signup:
    - "Tickets to last summer's visiting-day barbecue at {unit} were ${a} for adults and ${b} for children."
    - "Budget for the visiting-day barbecue, where last summer an adult's ticket cost ${a} and a child's ${b}."
    - "The visiting-day barbecue isn't free: last summer it was ${b} per child and ${a} per adult."
    days:
    - "Last summer's visiting day at {unit} brought {m} paying adults and {n} paying children to the barbecue."
    - "Last summer's barbecue sold {m} adult tickets and {n} children's tickets."
    - "On last summer's visiting day, families bought barbecue tickets for {n} children and {m} adults."
    scenes:
    - "Barbecue tickets brought {unit} ${total} last summer, before expenses."
    - "The office rang up ${total} in tickets for last summer's barbecue."
    - "Every cent of last summer's barbecue ticket sales, ${total}, went toward scholarships."
