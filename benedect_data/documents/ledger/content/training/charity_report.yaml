negatives: ["−{}", "({})"]
local: [chair, treasurer]
given:
  size: between(0.6, 2.2)
words:
  network: ["The {name} Federation", "{name} Neighbours Together", "The {name} Relief Network"]
  chair: ["{person}"]
  treasurer: ["{person}"]
  funders:
    - {label: Gifts in wills, weight: 5, tied: 0.15}
    - {label: Trusts and foundations, always: true, weight: 9, tied: 0.7}
    - {label: Lottery awards, weight: 5, tied: 0.8}
    - {label: Local businesses, weight: 3, tied: 0.3}
    - {label: Faith groups, weight: 2, tied: 0.25}
    - {label: Parish and town councils, weight: 2.5, tied: 0.6}
    - {label: Schools and clubs, weight: 1, tied: 0.3}
  services:
    - {label: Emergency food, always: true, weight: 9}
    - {label: Advice, always: true, weight: 7}
    - {label: Crisis grants, always: true, weight: 6.5}
    - {label: Befriending, weight: 2.5}
    - {label: Holiday clubs, weight: 2}
    - {label: Lunch clubs, weight: 1.6}
    - {label: Community transport, weight: 2.2}
  appeals:
    - {label: Winter appeal, weight: 8}
    - {label: Sponsored walk, weight: 4}
    - {label: Harvest collection, weight: 2.5}
    - {label: Summer fair, weight: 2}
    - {label: Carol concert, weight: 1.5}
    - {label: Charity auction, weight: 3}
    - {label: Spring raffle, weight: 1.4}
  pantries: ["{town} Methodist Hall", "{town} Library", "{name} Road Centre", "{town} Village Hall", "{name} Street Chapel"]
  roles:
    - {label: Sorting and packing, always: true, weight: 5200}
    - {label: Driving, weight: 2100}
    - {label: Welcoming visitors, weight: 2900}
    - {label: Answering the telephone, weight: 1400}
    - {label: Cooking, weight: 1100}
    - {label: Office work, weight: 900}
    - {label: Gardening, weight: 500}
  shops: ["{town} High Street", "{name} Parade", "{town} Market Place", "{name} Arcade"]
  troubles:
    - {label: Benefits, always: true, weight: 900}
    - {label: Debt, weight: 700}
    - {label: Housing, weight: 560}
    - {label: Fuel bills, weight: 480}
    - {label: Employment, weight: 360}
    - {label: Family matters, weight: 320}
  needs:
    - {label: Beds and bedding, weight: 420}
    - {label: Cookers and fridges, weight: 380}
    - {label: School uniform, weight: 520}
    - {label: Meter top-ups, weight: 760}
    - {label: Fares to hospital, weight: 340}
    - {label: Winter coats, weight: 400}

whole:
  name: "{network}"
  title: ["{network}: our members' year, {year}", "{network}: what your giving did in {year}", "{network}: a report to supporters, {year}"]
  opening:
    - "We are a family of {number_of_units} local charities, each with trustees and books of its own. No money passes between them. Here they tell you, in their own words, about {year}."
    - "Thank you for standing by our {number_of_units} member charities through {year}. Each has sent us its own account of the year, with money given to the pound."
    - "Hardship looks different from one town to the next, which is why our {number_of_units} charities are run locally. These pages gather up what they did in {year}."
group:
  noun: [circle, circles]
  name: [Moorland circle, Estuary circle, Lakeside circle, Downland circle, Fenland circle, Forest circle, Harbour circle, Wolds circle, Marches circle, Heathland circle]
  introduction:
    - "{Number_of_parts} neighbouring charities meet as a circle each quarter, with {chair} as convenor."
    - "The {number_of_parts} charities here train their volunteers together. {treasurer} gathered their reports."
    - "{chair} looks after this circle of {number_of_parts} members, which last met at {town}."
unit:
  noun: [charity, charities]
  name: ["{town} Community Aid", "{town} Helping Hands", "{name} Relief Trust", "{river} Valley Neighbours", "{town} Open Door"]
  title: ["{unit}: the trustees look back on {year}", "{unit}: our year, {year}", "{unit}: a letter to supporters about {year}"]
  opening:
    - "Dear friends, here is what your kindness made possible in {year}. With thanks from {chair}, chair of trustees."
    - "We help local people through hard times with food, advice and small grants. Our honorary treasurer, {treasurer}, put these pages together for {year}."
    - "The trustees will lay this account of {year} before the annual meeting. Money is given to the pound."
  introduction:
    - "We began [in a church porch|round a kitchen table|in a borrowed garage|after the great flood], and {chair} now chairs our trustees."
    - "In {month} we [said goodbye to our founder|took delivery of a new van|welcomed the mayor|repainted our hall]. {treasurer} keeps our books."
    - "Our patch [stretches from the coast to the hills|is mostly former mining villages|takes in two large estates|is wide and thinly peopled]. Do write to {chair} if you would like to help."
    - "It has been [a demanding|a heartening|an eventful] year, writes {chair}, and we could not have got through it alone."

sections:
  received:
    heading: [Where our money came from, Money we were given]
    lead: ["Restricted money must be used as the giver asked. The rest is ours to use where the need is greatest.", "Everything we received in {year} is here, whether it came with strings attached (restricted) or without."]
    stub: Given by or through
    exact: true
    rows:
      public:
        label: "The public, including appeals"
        cells: {free: {draw: "appeals.total.raised * between(1.3, 1.9)"}, bound: {draw: "appeals.total.raised * between(0.2, 0.5)"}}
      items: {each: funders, count: [2, 7]}
      total: {label: Everything received, is: public + sum(items)}
    columns:
      free: {head: Unrestricted, draw: "base * (1 - tied * between(0.8, 1.15))", before: £}
      bound: {head: Restricted, draw: base - free, before: £}
      both: {head: Together, is: free + bound, before: £}
      slice: {head: Pence in each pound received, is: "share(both, total.both)"}
      base: {head: Not shown, draw: "weight * between(0.6, 1.5)", adds_to: "size * between(190000, 260000)"}
    layouts: [[free, bound, both], [free, bound, both, slice]]
    picks: {kindest: "max(items, both)", some: any(items)}
    comments:
      - ["You entrusted us with £{total.both} this year.", "Some £{total.both:-3} reached us over the year."]
      - "Givers told us how to use £{total.bound}, which is {share(total.bound, total.both)} per cent of all we received."
      - "Members of the public gave £{public.both}, and left us free to choose how £{public.free} of it was spent."
      - "Leaving the public aside, we owe most to {kindest.lower}, for £{kindest.both}."
      - "Had the public given nothing, we would have had only £{total.both - public.both} coming in."
      - "We are especially glad of the £{total.free:-3} or so that came without conditions."
      - "From {some.lower} came {share(some.bound, total.bound)} per cent of our restricted income."

  spent:
    heading: [Where your money went, What our work cost]
    lead: ["Each piece of work has costs of its own, and also bears a part of our rent, insurance and book-keeping.", "This is all that we spent in {year}, with the shared costs of running the charity spread over our work."]
    stub: Spent on
    exact: true
    rows:
      items: {each: services, count: [3, 7]}
      helping: {label: "*Helping people, in all*", is: sum(items)}
      asking: {label: Raising funds, cells: {own: {draw: "appeals.total.cost * between(1.2, 1.6)"}}}
      total: {label: Everything spent, is: helping + asking}
    columns:
      own: {head: Its own costs, draw: "weight * between(0.7, 1.4)", adds_to: "received.total.both * between(0.72, 0.84)", before: £}
      shared: {head: Shared costs, draw: "own * between(0.1, 0.19)", before: £}
      both: {head: Full cost, is: own + shared, before: £}
      slice: {head: Pence in each pound spent, is: "share(both, total.both)"}
    layouts: [[own, shared, both], [own, shared, both, slice]]
    picks: {dearest: "max(items, both)", some: any(items)}
    comments:
      - "Out of every pound we spent, {share(helping.both, total.both):0} pence went on helping people."
      - "Keeping the lights on and the books straight took about £{total.shared:-2}, shared over all our work."
      - "Nothing we do costs more than {dearest.lower}: £{dearest.both}, once shared costs of £{dearest.shared} are counted in."
      - "Our outgoings were close to £{total.both:-3}."
      - "We put £{asking.both} into raising funds."
      - "Before any shared costs, {some.lower} needed £{some.own}."

  funds:
    heading: [What we have in hand, Our funds]
    lead: ["Whatever we do not spend is carried into the next year.", "We keep restricted money apart from the rest until it has been used."]
    stub: "During {year}"
    exact: true
    rows:
      opening:
        label: We began with
        cells: {free: {draw: "received.total.both * between(0.3, 0.5)"}, bound: {draw: "received.total.bound * between(0.2, 0.45)"}}
      came: {label: We received, cells: {free: {is: received.total.free}, bound: {is: received.total.bound}, both: {is: received.total.both}}}
      went:
        label: We spent
        cells: {free: {draw: spent.total.both - went.bound}, bound: {draw: "received.total.bound * between(0.88, 1.1)"}, both: {is: spent.total.both}}
      closing: {label: We ended with, is: forward(opening + came - went)}
    columns:
      free: {head: Unrestricted, before: £}
      bound: {head: Restricted, before: £}
      both: {head: Together, is: free + bound, before: £}
    comments:
      - "We go into {next_year} with some £{closing.both:-3} behind us."
      - "Over the year we took in £{came.both - went.both} {came.both - went.both?more|less} than we paid out."
      - "At this year's rate of spending on all our work, the unrestricted money we ended with would last {12 * closing.free / went.both} months."
      - "Of the money we ended with, £{closing.bound} is already promised to particular purposes."
      - "Our unrestricted cushion went from about £{opening.free:-2} to about £{closing.free:-2}."
      - "Restricted gifts paid for {share(went.bound, went.both)} per cent of our spending."
      - "Restricted money in hand is {growth(closing.bound, opening.bound)} per cent {closing.bound - opening.bound?above|below} where it started."

  appeals:
    heading: [Appeals and events, Fundraising]
    lead: ["We like to be open about what it costs to ask for money.", "You ran, baked, sang and gave. This is what each effort made in {year}."]
    stub: Occasion
    exact: true
    rows:
      items: {each: appeals, count: [2, 7]}
      total: {label: Every appeal and event, is: sum(items)}
    columns:
      raised: {head: It raised, draw: "weight * between(0.6, 1.6)", adds_to: "size * between(55000, 85000)", before: £}
      cost: {head: It cost, draw: "raised * between(0.1, 0.32)", before: £}
      kept: {head: Left for our work, is: raised - cost, before: £}
      payback: {head: Raised per pound of cost, is: raised / cost, decimals: 2, before: £}
    layouts: [[raised, cost, kept], [raised, cost, kept, payback]]
    picks: {best: "max(items, kept)", thrifty: "max(items, payback)", some: any(items)}
    comments:
      - "Once the bills were paid, appeals and events left us £{total.kept} better off."
      - "Each pound laid out on appeals and events came back {total.raised / total.cost:1} times over."
      - "Pride of place goes to the {best.lower}, which cleared £{best.kept}."
      - "For value, nothing beat the {thrifty.lower}, where an outlay of £{thrifty.cost} brought in £{thrifty.raised}."
      - "Costs swallowed {share(some.cost, some.raised)} per cent of what the {some.lower} raised."
      - "Buckets, tickets and envelopes yielded about £{total.raised:-2} before costs."
      - "The {some.lower} brought {share(some.raised, total.raised)} per cent of the money raised, for {share(some.cost, total.cost)} per cent of the costs."

  friends:
    heading: [Our Friends scheme, Regular givers]
    lead: ["Friends give a little each month. Each year starts with those we had at the end of the one before.", "Here is how our band of monthly givers, the Friends, has fared over three years."]
    stub: Year
    exact: true
    rows:
      first: {label: "{year_before_last}", cells: {opening: {draw: "size * between(520, 800)"}}}
      second: {label: "{last_year}", cells: {opening: {is: first.closing}}}
      third: {label: "{year}", cells: {opening: {is: second.closing}}}
      span:
        label: The three years as one
        cells: {opening: {is: first.opening}, joined: {is: first + second + third}, left: {is: first + second + third}, closing: {is: third.closing}}
    columns:
      opening: {head: Friends in January}
      joined: {head: Signed up, draw: "opening * between(0.2, 0.36)"}
      left: {head: Stopped giving, draw: "opening * between(0.17, 0.27)"}
      closing: {head: Friends in December, is: forward(opening + joined - left), last_year: opening}
      pace: {head: "January to December, per cent", is: "growth(closing, opening)", plus: true}
    layouts: [[opening, joined, left, closing], [opening, joined, left, closing, pace]]
    comments:
      - "At the close of {year} we could call on {third.closing} Friends."
      - "This year we welcomed {third.joined} newcomers and said farewell to {third.left}."
      - "The scheme has {third.closing - first.opening} {third.closing - first.opening?more|fewer} members than when {year_before_last} began."
      - "Sign-ups were {growth(third.joined, second.joined)} per cent {third.joined - second.joined?up|down} on {last_year}."
      - "Over the three years, {span.joined} people have filled in the form."
      - "Those who stopped in {last_year} were equal to {share(second.left, second.opening)} per cent of the Friends we had that January."
      - "In {last_year} and {year} together, {second.joined + third.joined} Friends signed up and {second.left + third.left} stopped giving."

  parcels:
    heading: [Food parcels, Feeding our neighbours]
    lead: ["One parcel feeds one person for three days. The first line takes in everything below it.", "We pack a parcel for each member of a household. All our parcels are counted first, and then place by place."]
    stub: Parcels
    exact: true
    rows:
      total: {label: All parcels‡, is: sum(items) + home}
      items: {each: pantries, count: [2, 8]}
      home:
        cells: {adults: {draw: "size * between(300, 700)"}, children: {draw: "size * between(170, 320)"}}
        note:
          - "‡ This line also counts {home.both} parcels that went straight to people's doors and not through any centre, {home.adults} for adults and {home.children} for children."
    columns:
      adults: {head: For adults, draw: "between(0.5, 1.8)", adds_to: "size * between(4500, 6500)"}
      children: {head: For children, draw: "adults * between(0.4, 0.85)"}
      both: {head: For everyone, is: adults + children}
    picks: {busiest: "max(items, both)", some: any(items)}
    comments:
      - ["We wish that none had been needed, but we packed {total.both} parcels.", "Our packers filled some {total.both:-2} parcels."]
      - "It grieves us that {share(total.children, total.both)} per cent of all parcels were for children."
      - "The queue was longest at {busiest.name}, which handed over about {busiest.both:-1} parcels."
      - "Not counting those taken to the door, {total.both - home.both} parcels were given out."
      - "At {some.name}, {some.adults} parcels went to adults and {some.children} to children."
      - "Home deliveries were {share(home.adults, total.adults)} per cent of the parcels for adults."

  hours:
    heading: [Our volunteers, The gift of time]
    lead: ["Volunteers sign in and out, so we know how many hours they give.", "These hours were all given for nothing."]
    stub: Hours given
    exact: true
    rows:
      items: {each: roles, count: [2, 7]}
      total: {label: Every kind of help, is: sum(items)}
    columns:
      now: {head: "This year ({year})", draw: "size * weight * between(0.7, 1.4)", last_year: last}
      last: {head: "Last year ({last_year})", draw: "now * (1 + (2 * (between(0, 1) < 0.3) - 1) * between(0.06, 0.26))"}
      gain: {head: More or fewer, is: now - last, plus: true}
      pace: {head: "More or fewer, per cent", is: "growth(now, last)", plus: true}
    layouts: [[now, last, gain], [now, last, pace], [now, last, gain, pace]]
    picks: {most: "max(items, now)", keen: "max(items, gain)", short: "min(items, gain)"}
    comments:
      - "Our wonderful volunteers gave {total.now} hours."
      - "Altogether we had about {growth(total.now, total.last):0} per cent {total.gain?more|less} volunteer time than last year."
      - "{most.name} filled {most.now} hours, or {share(most.now, total.now)} per cent of the whole."
      - text: "A call for help with {keen.lower} was answered with {keen.now - keen.last} extra hours."
        when: keen.gain > 40
      - text: "We need more hands for {short.lower}, where the hours dropped from {short.last} to {short.now}."
        when: short.gain < -30
      - "Last year's tally, for comparison, was {total.last} hours."
      - "Jobs other than {most.lower} had {total.now - most.now} hours this year and {total.last - most.last} last year."

  shops:
    heading: [The shops, Second-hand shops]
    lead: ["The shops belong to a separate company, which is saving its surplus for a refit. Nothing of this is in the charity's own books.", "A sister company runs {#items} shops in our name, and keeps its accounts quite apart from ours."]
    stub: Shop
    exact: true
    rows:
      items: {each: shops, count: [2, 6]}
      total: {label: All the shops, is: sum(items)}
    columns:
      till: {head: Through the till, draw: "between(42000, 130000)", before: £}
      rent: {head: Less premises, draw: "till * between(0.2, 0.34)", before: £}
      wages: {head: Less wages and sundries, draw: "till * between(0.3, 0.48)", before: £}
      kept: {head: Surplus, is: till - rent - wages, before: £}
      slice: {head: Pence of surplus per pound taken, is: "share(kept, till)"}
    layouts: [[till, rent, wages, kept], [till, rent, wages, kept, slice]]
    picks: {best: "max(items, kept)", some: any(items)}
    comments:
      - "Your cast-offs were turned into roughly £{total.till:-3} at the tills."
      - "It cost £{total.rent + total.wages} to keep the shops open."
      - "Well done to {best.name}, whose surplus of £{best.kept} was the best."
      - "Premises ate up {share(total.rent, total.till)} per cent of takings."
      - "{some.name} took £{some.till} and paid out £{some.wages} in wages and sundries."
      - "When everything was paid, about £{total.kept:-2} was left over."
      - "Without {best.name}, takings would have been £{total.till - best.till} and the surplus £{total.kept - best.kept}."

  advice:
    heading: [The advice desk, Casework]
    lead: ["A case stays on our books until the person tells us that it is settled, or loses touch.", "Our advisers file each case under the trouble that first brought the person in."]
    stub: Cases about
    exact: true
    rows:
      items: {each: troubles, count: [2, 6]}
      total: {label: Troubles of every kind, is: sum(items)}
    columns:
      opening: {head: Open as the year began, draw: "size * weight * between(0.3, 0.55)"}
      taken: {head: Taken on, draw: "size * weight * between(0.8, 1.4)"}
      shut: {head: Closed, draw: "taken * between(0.86, 1.08)"}
      closing: {head: Still open, is: forward(opening + taken - shut), last_year: opening}
    picks: {commonest: "max(items, taken)", some: any(items)}
    comments:
      - "People brought us {total.taken} new problems, and we were able to close {total.shut} files."
      - "Our advisers carry {total.closing} cases into {next_year}."
      - "The commonest worry was {commonest.lower}, behind {share(commonest.taken, total.taken)} per cent of new cases."
      - "Counting old and new, we worked on {total.opening + total.taken} cases at some point in the year."
      - "The pile of open files is {growth(total.closing, total.opening)} per cent {total.closing - total.opening?taller|shorter} than it was."
      - "On {some.lower}, {some.shut} cases came to an end."
      - "Troubles other than {commonest.lower} led to {total.taken - commonest.taken} new cases, and {total.closing - commonest.closing} such files are still open."

  grants:
    heading: [Crisis grants, Small grants for urgent needs]
    lead: ["Every request made in {year} has had its answer, yes or no.", "A panel of trustees meets weekly, and has decided all of the year's requests."]
    stub: Requests for
    exact: true
    rows:
      items: {each: needs, count: [2, 6]}
      total: {label: Needs of every kind, is: sum(items)}
    columns:
      asked: {head: We were asked, draw: "weight * between(0.6, 1.5)", adds_to: "size * between(1900, 2600)"}
      agreed: {head: We said yes, draw: "asked * between(0.45, 0.72)"}
      refused: {head: We said no, is: asked - agreed}
      odds: {head: "Yes, per cent", is: "share(agreed, asked)"}
    layouts: [[asked, agreed, refused], [asked, agreed, odds], [asked, agreed, refused, odds]]
    picks: {most: "max(items, asked)", lucky: "max(items, odds)", some: any(items)}
    comments:
      - "The panel read {total.asked} requests and granted {total.agreed}."
      - "With heavy hearts we turned down {total.asked - total.agreed} requests, [mostly for want of money|often pointing people to other help]."
      - "We were asked most often for {most.lower} ({most.asked} times)."
      - "Requests for {lucky.lower} fared best, with {share(lucky.agreed, lucky.asked):0} per cent granted."
      - "Taking all needs together, the answer was yes {share(total.agreed, total.asked):0} per cent of the time."
      - "Grants for {some.lower} went out on about {some.agreed:-1} occasions."
      - "Apart from {most.lower}, we had {total.asked - most.asked} requests and met {total.agreed - most.agreed}."

overviews:
  giving:
    heading: ["What each {part} was given"]
    lead: ["Restricted money came with a purpose attached.", "Between them our {number_of_parts} {parts} received the following in {year}."]
    stub: "{Part}"
    exact: true
    rows:
      # Its `from` takes the place of this formula, so that the column's own is a relation too.
      items: {each: parts, cells: {both: {is: free + bound}}}
      total: {label: Added together, is: sum(items)}
    columns:
      free: {head: Unrestricted, from: received.total.free, before: £}
      bound: {head: Restricted, from: received.total.bound, before: £}
      both: {head: Together, from: received.total.both, is: free + bound, before: £}
      slice: {head: "Restricted, per cent", is: "share(bound, both)"}
    layouts: [[free, bound, both], [free, bound, both, slice]]
    picks: {most: "max(items, both)", some: any(items)}
    comments:
      - "Your generosity added up to about £{total.both:-3}."
      - "More went to {most.name} than to any other {part}: £{most.both}."
      - "Givers left us a free hand with {share(total.free, total.both)} per cent of the money."
      - "{some.name} had £{some.bound} with conditions and £{some.free} without."
  feeding:
    heading: ["Parcels from each {part}"]
    lead: ["All parcels are counted here, whether collected or delivered.", "Each parcel fed one person for three days."]
    stub: Parcels
    exact: true
    rows:
      total: {label: Added together, is: sum(items)}
      # Its `from` takes the place of this formula, so that the column's own is a relation too.
      items: {each: parts, cells: {both: {is: adults + children}}}
    columns:
      adults: {head: For adults, from: parcels.total.adults}
      children: {head: For children, from: parcels.total.children}
      both: {head: For everyone, from: parcels.total.both, is: adults + children}
      slice: {head: "For children, per cent", is: "share(children, both)"}
    layouts: [[adults, children, both], [adults, children, both, slice]]
    picks: {most: "max(items, both)", some: any(items)}
    comments:
      - "Between us we packed about {total.both:-2} parcels."
      - "Children were the ones fed {total.children} times."
      - "{most.name} shouldered {share(most.both, total.both)} per cent of the load."
      - "At {some.name}, parcels for adults outnumbered those for children by {some.adults - some.children}."
  asking:
    heading: ["Appeals and events in each {part}"]
    lead: ["We compare notes every year on what our fundraising costs.", "This is how the {number_of_parts} {parts} did with their appeals and events."]
    stub: "{Part}"
    exact: true
    rows:
      # Its `from` takes the place of this formula, so that the column's own is a relation too.
      items: {each: parts, cells: {kept: {is: raised - cost}}}
      total: {label: Added together, is: sum(items)}
    columns:
      raised: {head: Money raised, from: appeals.total.raised, before: £}
      cost: {head: Costs met, from: appeals.total.cost, before: £}
      kept: {head: Left for our work, from: appeals.total.kept, is: raised - cost, before: £}
      payback: {head: Raised per pound of cost, is: raised / cost, decimals: 2, before: £}
    layouts: [[raised, cost, kept], [raised, cost, kept, payback]]
    picks: {thrifty: "max(items, payback)", some: any(items)}
    comments:
      - "In round figures, we laid out £{total.cost:-2} between us in order to raise £{total.raised:-3}."
      - "{thrifty.name} made a pound go furthest, turning it into £{thrifty.raised / thrifty.cost:2}."
      - "Some £{total.kept:-3} was left to spend on people in need."
      - "After costs, {some.name} was £{some.kept} to the good."
