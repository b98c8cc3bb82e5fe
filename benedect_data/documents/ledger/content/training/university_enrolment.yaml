negatives: ["−{}"]
local: [registrar]
given:
  size: between(0.7, 2.3)
words:
  body: ["{name} Higher Education Council", "{name} Conference of Universities", "{name} Universities Commission"]
  registrar: ["{person}"]
  faculties:
    - {label: Arts and Humanities, weight: 5}
    - {label: Business, weight: 7}
    - {label: Education, weight: 3}
    - {label: Engineering, weight: 4.5}
    - {label: Health Sciences, weight: 6}
    - {label: Law, weight: 2.6}
    - {label: Natural Sciences, weight: 4}
    - {label: Social Sciences, weight: 5}
  first_degrees:
    - {label: Honours degrees, always: true, weight: 30, is_higher: 0}
    - {label: Integrated master's degrees, weight: 4, is_higher: 0}
    - {label: Foundation degrees, weight: 3, is_higher: 0}
    - {label: Degree apprenticeships, weight: 2.4, is_higher: 0}
  higher_degrees:
    - {label: Taught master's degrees, always: true, weight: 12, is_higher: 1}
    - {label: Doctorates, weight: 4, is_higher: 1}
    - {label: Postgraduate diplomas, weight: 2.6, is_higher: 1}
    - {label: Teaching certificates, weight: 2, is_higher: 1}
  homelands:
    - {label: China, weight: 8}
    - {label: India, weight: 7}
    - {label: Nigeria, weight: 4}
    - {label: Malaysia, weight: 2.6}
    - {label: Ireland, weight: 2.2}
    - {label: Germany, weight: 2}
    - {label: Canada, weight: 1.8}
  halls: ["{name} Hall", "{name} Court", "{river} House", "{name} Lodge"]
  awards:
    - {label: Low-income bursaries, always: true, weight: 620, each_gets: 1100}
    - {label: Merit scholarships, weight: 240, each_gets: 1900}
    - {label: Hardship awards, weight: 380, each_gets: 640}
    - {label: Sports scholarships, weight: 150, each_gets: 1300}
    - {label: Travel awards, weight: 200, each_gets: 420}
    - {label: Carers' bursaries, weight: 160, each_gets: 950}

whole:
  name: "{body}"
  title: ["{body}: student statistics, autumn {year}", "Students at our universities in {year}: a digest from the {body}", "{body}: statistical first release, {year} census"]
  opening:
    - "This digest is compiled from the returns that {number_of_units} universities made after the census of December {year}. A session is named after the autumn in which it opens. People are counted exactly; fee income is to the nearest thousand pounds."
    - "Each December the {body} takes a census of students. Returns for {year} were accepted from all {number_of_units} institutions, and no student appears in more than one."
    - "The tables below describe the student body of {number_of_units} universities in the session that opened in autumn {year}. Headcounts are unrounded, though rates and fee income are not."
group:
  noun: [consortium, consortia]
  name: [Northern Consortium, Capital Consortium, Western Consortium, Three Rivers Consortium, Uplands Consortium, Channel Consortium, Civic Consortium, Eastern Consortium, Lowlands Consortium, Peninsula Consortium]
  introduction:
    - "Its {number_of_parts} universities submit their returns through {registrar}."
    - "{Number_of_parts} institutions belong to the consortium, whose secretariat is at {town}."
    - "These {number_of_parts} universities share a library catalogue and a records system."
unit:
  noun: [university, universities]
  name: ["University of {town}", "{town} Metropolitan University", "{name} University", "{town} Institute of Technology"]
  title: ["{unit}: student numbers, autumn {year}", "{unit}: Academic Registrar's paper for Senate, {year}", "{unit}: the {year} student census"]
  opening:
    - "Senate is invited to receive the results of the census taken in December {year}. A session is named after the autumn in which it opens."
    - "From {registrar}, Academic Registrar, to all deans. The position is that at the December {year} census; headcounts are exact, and rates and fee income rounded."
    - "The Planning Office issues this summary once registration for autumn {year} has closed."
  introduction:
    - "The university [grew out of a mechanics' institute|was formed by a merger of colleges|began as a school of art|received its charter after the war]. Its return was certified by {registrar}."
    - "Teaching takes place [on a single parkland campus|in the city centre|on two sites, the smaller at {town}]. {registrar} is Academic Registrar."
    - "{registrar} reports that registration [passed off smoothly|was held online for the first time|was extended by a week for late arrivals]."
    - "A new [library|students' union|science building|sports centre] opened in {month}. The return was [made on time|resubmitted after a query|audited this session]."

sections:
  heads:
    heading: [Students by faculty and mode, The student body]
    lead: ["Every registered student is assigned to one faculty and one mode of study.", "The university as a whole is shown first, and then its {#items} faculties."]
    stub: "Headcount, December {year}"
    exact: true
    rows:
      total: {label: "*Whole university*", is: sum(items)}
      items: {each: faculties, count: [3, 8]}
    columns:
      everyone: {head: All students, is: full + part}
      full: {head: "of whom full-time", draw: "weight * between(0.7, 1.4)", adds_to: "size * between(9000, 11000)"}
      part: {head: "of whom part-time", draw: "full * between(0.13, 0.4)"}
      slice: {head: Proportion part-time, is: "share(part, everyone)", after: "%", decimals: 2}
    layouts: [[everyone, full, part], [everyone, full, part, slice]]
    picks: {big: "max(items, everyone)", flexible: "max(items, slice)", some: any(items)}
    comments:
      - ["On census day the register bore about {total.everyone:-1} names.", "In round terms, the university teaches {total.everyone:-2} students."]
      - "Full-time study remains the norm, being the choice of some {total.full:-2} students ({share(total.full, total.everyone)}%)."
      - "With {big.everyone} students, {big.name} is the biggest faculty."
      - "Part-time study is most usual in {flexible.name}, where it accounts for {flexible.part} students out of {flexible.everyone}."
      - "Were {some.name} left out, the headcount would be {total.everyone - some.everyone}."
      - "There are {total.full / total.part} full-time students to every part-time one."

  levels:
    heading: [Level of study, Undergraduates and postgraduates]
    lead: ["Students are classified by the qualification for which they are registered.", "Each subtotal stands beneath the qualifications that it covers."]
    stub: Qualification sought
    exact: true
    given: {junior: "between(0.68, 0.8)"}
    rows:
      lower: {each: first_degrees, count: [2, 4]}
      under: {label: "*All undergraduates*", is: sum(lower)}
      upper: {each: higher_degrees, count: [2, 4]}
      post: {label: "*All postgraduates*", is: sum(upper)}
      total: {label: "*Whole university*", is: under + post, cells: {now: {is: [under + post, heads.total.everyone]}}}
    columns:
      last: {head: "Census {last_year}", draw: "now * (1 + (2 * (between(0, 1) < 0.3) - 1) * between(0.03, 0.13))"}
      now:
        head: "Census {year}"
        draw: "weight * between(0.7, 1.4)"
        # Undergraduates share out their part of the headcount, and postgraduates the rest.
        adds_to: "abs(is_higher * heads.total.everyone - round(junior * heads.total.everyone))"
        last_year: last
      gain: {head: Rise or fall, is: now - last, plus: true}
      pace: {head: Relative rise or fall, is: "growth(now, last)", plus: true, after: "%", decimals: 2}
    layouts: [[last, now, gain], [last, now, pace], [last, now, gain, pace]]
    picks: {rising: "max(upper, pace)", some: any(lower)}
    comments:
      - "Postgraduates now form {share(post.now, total.now)}% of the student body; a year ago they formed {share(post.last, total.last)}%."
      - "The undergraduate population stands at about {under.now:-2}."
      - "Between the two censuses the university {total.gain?gained|lost} about {total.now - total.last:-1} students."
      - text: "At postgraduate level, growth has been quickest in {rising.lower} (up {growth(rising.now, rising.last)}%)."
        when: rising.pace > 2
      - "Registrations for {some.lower} number {some.now}, having been {some.last} in {last_year}."
      - "The previous census found {post.last} postgraduates."

  register:
    heading: [From one census to the next, Arrivals and departures]
    lead: ["The two censuses are reconciled here. Anyone who moved up a level is counted as qualifying and then as newly registered.", "Students join the register on admission, and leave it with a qualification or without one."]
    stub: Students
    exact: true
    rows:
      opening: {label: "On the register, December {last_year}", cells: {junior: {is: levels.under.last}, senior: {is: levels.post.last}}}
      joined: {label: "*add* newly registered", draw: "closing - opening + passed + quit"}
      passed: {label: "*deduct* qualified", cells: {junior: {draw: "opening * between(0.25, 0.29)"}, senior: {draw: "opening * between(0.5, 0.62)"}}}
      quit: {label: "*deduct* left unqualified", draw: "opening * between(0.055, 0.085)"}
      closing:
        label: "On the register, December {year}"
        is: forward(opening + joined - passed - quit)
        cells:
          junior: {is: [levels.under.now, forward(opening + joined - passed - quit)]}
          senior: {is: [levels.post.now, forward(opening + joined - passed - quit)]}
    columns:
      junior: {head: Undergraduate}
      senior: {head: Postgraduate}
      both: {head: Either level, is: junior + senior}
    comments:
      - "The Registry processed {joined.both} new registrations."
      - "Departures, with a qualification or without, numbered {passed.both + quit.both}."
      - "Qualifications were conferred on {passed.junior} undergraduates and {passed.senior} postgraduates."
      - "Of the undergraduates who left, {share(quit.junior, passed.junior + quit.junior)}% did so unqualified."
      - "Newcomers are equal to {share(joined.senior, closing.senior)}% of the present postgraduate register."
      - "The register is {closing.both - opening.both?longer|shorter} than a year ago by {closing.both - opening.both} names."

  offers:
    heading: [Applications and offers, Undergraduate admissions]
    lead: ["The table follows undergraduate applications for the autumn, all of which have been decided.", "Each application for undergraduate entry in autumn {year} ended in an offer or a refusal."]
    stub: Faculty applied to
    exact: true
    rows:
      items: {like: heads.items}
      total: {label: "*Whole university*", is: sum(items)}
    columns:
      applied: {head: Applications, draw: "offered / between(0.52, 0.84)"}
      offered: {head: Offers made, draw: "intake.items.came * between(3.2, 4.8)"}
      refused: {head: Refusals, is: applied - offered}
      rate: {head: Offers as a proportion of applications, is: "share(offered, applied)", after: "%"}
    layouts: [[applied, offered, refused], [applied, offered, rate], [applied, offered, refused, rate]]
    picks: {choosy: "min(items, rate)", sought: "max(items, applied)", some: any(items)}
    comments:
      - "Admissions tutors considered some {total.applied:-2} applications."
      - "Offers went out on {total.offered} applications, or {share(total.offered, total.applied):0}% of those received."
      - "Selection was keenest in {choosy.name}, which refused {share(choosy.applied - choosy.offered, choosy.applied)}% of its applications."
      - "{sought.name} attracted the most interest ({sought.applied} applications)."
      - "In {some.name}, {some.offered} applications succeeded and about {some.applied - some.offered:-1} did not."
      - "Faculties other than {sought.name} made {total.offered - sought.offered} offers on {total.applied - sought.applied} applications."

  intake:
    heading: [Intake against target, Autumn entrants]
    lead: ["Only undergraduates who started in the autumn are counted. A minus sign marks a shortfall.", "Each faculty was set a target for undergraduates starting in autumn {year}. Entrants at other times are disregarded."]
    stub: Faculty
    exact: true
    rows:
      items: {like: heads.items}
      total: {label: "*Whole university*", is: sum(items)}
    columns:
      aim: {head: Places to fill, draw: "came * (1 + (2 * (between(0, 1) < 0.5) - 1) * between(0.07, 0.22))"}
      came: {head: Entrants, draw: "heads.items.everyone * between(0.85, 1.15)", adds_to: "register.joined.junior * between(0.86, 0.94)"}
      gap: {head: Excess or shortfall, is: came - aim, plus: true}
      filled: {head: Entrants as a proportion of places, is: "share(came, aim)", after: "%"}
    layouts: [[aim, came, gap], [aim, came, filled], [aim, came, gap, filled]]
    picks: {over: "max(items, gap)", under: "min(items, gap)", some: any(items)}
    comments:
      - "The autumn brought {total.came} new undergraduates, for {total.aim} planned places."
      - "Recruitment overall reached {share(total.came, total.aim):0}% of target."
      - text: "{over.name} overshot its target by {growth(over.came, over.aim)}%, and [has had to add seminar groups|will need more teaching space]."
        when: over.gap > 25
      - text: "Even after Clearing, some {under.aim - under.came:-1} places in {under.name} stood empty."
        when: under.gap < -25
      - "{some.name} admitted {some.came} entrants, or {share(some.came, total.came)}% of the intake."
      - "The plan had allotted {share(some.aim, total.aim)}% of all places to {some.name}."

  abroad:
    heading: [International students, Students from abroad]
    lead: ["Students are listed by the country in which they lived before their course.", "It is domicile, and not nationality, that decides where a student is counted."]
    stub: Domicile
    exact: true
    rows:
      items: {each: homelands, count: [2, 7], sort: now}
      other:
        cells: {now: {draw: "heads.total.everyone * between(0.03, 0.06)"}, last: {draw: "other.now * between(0.85, 1.15)"}}
        note:
          - "§ Students from countries not named are counted in this line only. There were {other.last} at the {last_year} census and {other.now} at that of {year}."
      total: {label: "*All from abroad* §", is: sum(items) + other}
    columns:
      last: {head: "Census {last_year}", draw: "now * (1 + (2 * (between(0, 1) < 0.35) - 1) * between(0.12, 0.34))"}
      now: {head: "Census {year}", draw: "weight * between(0.6, 1.6)", adds_to: "heads.total.everyone * between(0.15, 0.24)", last_year: last}
      gain: {head: Rise or fall, is: now - last, plus: true}
      pace: {head: Relative rise or fall, is: "growth(now, last)", plus: true, after: "%", decimals: 2}
    layouts: [[last, now, pace], [last, now, gain], [last, now, gain, pace]]
    picks: {chief: "max(items, now)", waning: "min(items, pace)", some: any(items)}
    comments:
      - "The university is host to {total.now} students from abroad."
      - "International numbers have {total.gain?expanded|contracted} by {growth(total.now, total.last)}% since the last census."
      - "{chief.name} alone sends {chief.now} students, so that {share(chief.now, total.now)}% of international enrolment depends on one country."
      - text: "Recruitment from {waning.name} has weakened, from {waning.last} to {waning.now}."
        when: waning.pace < -3
      - "The named countries between them supply {total.now - other.now} students."
      - "Those from abroad are {share(total.now, heads.total.everyone)}% of all who are registered."

  staffing:
    heading: [Students per teacher, Student–staff ratios]
    lead: ["Students are counted by head, whatever their mode of study, and teaching staff in full-time equivalents.", "The ratio divides each faculty's headcount by its teaching staff, the latter in full-time equivalents."]
    stub: Faculty
    rows:
      items: {like: heads.items, cells: {taught: {is: heads.items.everyone}}}
      total: {label: "*Whole university*", is: sum(items), cells: {taught: {is: [sum(items), heads.total.everyone]}}}
    columns:
      taught: {head: All students, exact: true}
      staff: {head: Teaching staff, draw: "taught / between(13, 26)", decimals: 1}
      ratio: {head: Students per teacher, is: taught / staff, decimals: 2}
      slice: {head: Proportion of all teaching staff, is: "share(staff, total.staff)", after: "%"}
    layouts: [[taught, staff, ratio], [taught, staff, ratio, slice]]
    picks: {crowded: "max(items, ratio)", roomy: "min(items, ratio)", some: any(items)}
    comments:
      - "Teaching is in the hands of the equivalent of about {total.staff:-1} full-time staff."
      - "University-wide there are about {total.taught / total.staff:0} students to a teacher."
      - "{crowded.name} is the most stretched, having {crowded.staff} staff for {crowded.taught} students."
      - "The most generous ratio, {roomy.ratio:1} to one, is found in {roomy.name}."
      - "{some.name} has {share(some.taught, total.taught)}% of the students and {share(some.staff, total.staff):0}% of the teachers."
      - "Outside {some.name}, teaching staff come to {total.staff - some.staff} full-time equivalents."

  fees:
    heading: [Tuition fees, Fee income]
    lead: ["Fees are billed at the published rate, from which waivers and refunds are then taken off.", "The fees due for the session are given in thousands of pounds, each rounded separately."]
    stub: Thousands of pounds
    rows:
      items: {like: heads.items}
      total: {label: "*Whole university*", is: sum(items)}
    columns:
      billed: {head: Billed, draw: "(heads.items.full + 0.45 * heads.items.part) * between(9.6, 12.8)"}
      waived: {head: Waived, draw: "billed * between(0.025, 0.07)"}
      refunded: {head: Refunded, draw: "billed * between(0.012, 0.028)"}
      due: {head: Due to the university, is: billed - waived - refunded}
      slice: {head: Proportion of all fees due, is: "share(due, total.due)", after: "%"}
    layouts: [[billed, waived, refunded, due], [billed, waived, refunded, due, slice]]
    picks: {rich: "max(items, due)", some: any(items)}
    comments:
      - "Bills for £{total.billed / 1000:1} million were issued, of which £{total.due / 1000:1} million remains the university's."
      - "Waivers and refunds between them cost £{(total.waived + total.refunded) / 1000:2} million."
      - "No faculty earns more than {rich.name}, with £{rich.due / 1000:1} million due."
      - "{some.name} waived £{some.waived:000}, being {share(some.waived, some.billed)}% of what it billed."
      - "Students who withdrew or overpaid were refunded £{total.refunded:000}."
      - "The fees due work out at £{1000 * total.due / heads.total.everyone:-1} for each registered student."

  halls:
    heading: [Halls of residence, Student accommodation]
    lead: ["Every study bedroom is single, and was either let or vacant on census day.", "The Accommodation Office reports as follows on its {#items} halls."]
    stub: Study bedrooms
    exact: true
    rows:
      items: {each: halls, count: [2, 7]}
      total: {label: "*All halls*", is: sum(items)}
    columns:
      rooms: {head: Rooms in the hall, is: fresh + older + vacant}
      fresh: {head: Let to first-years, draw: "between(0.6, 1.6)", adds_to: "intake.total.came * between(0.45, 0.62)"}
      older: {head: Let to others, draw: "fresh * between(0.35, 0.8)"}
      vacant: {head: Vacant, draw: "fresh * between(0.06, 0.24)"}
      rate: {head: Proportion let, is: "share(fresh + older, rooms)", after: "%"}
    layouts: [[rooms, fresh, older, vacant], [rooms, fresh, older, vacant, rate]]
    picks: {liked: "max(items, rate)", some: any(items)}
    comments:
      - "The university houses {total.fresh + total.older} students in its {total.rooms} rooms."
      - "First-years hold {share(total.fresh, total.fresh + total.older)}% of the rooms that are let."
      - "No tenant was found for {total.vacant} rooms."
      - "{liked.name} comes closest to being full, at {share(liked.fresh + liked.older, liked.rooms):0}%."
      - "{some.name} is home to {some.fresh} first-years and {some.older} other students."
      - "The vacancy rate across all halls is {share(total.vacant, total.rooms)}%."

  support:
    heading: [Bursaries and scholarships, Financial support]
    lead: ["These awards were paid in cash, and have no bearing on fees. No student may hold more than one.", "The table covers cash awards from the university's own funds, which are limited to one a student."]
    stub: Scheme
    exact: true
    rows:
      items: {each: awards, count: [2, 6]}
      total: {label: "*All schemes*", is: sum(items)}
    columns:
      holders: {head: Holders, draw: "size * weight * between(0.8, 1.4)"}
      paid: {head: Sum disbursed, draw: "holders * each_gets * between(0.85, 1.15)", before: £}
      apiece: {head: Disbursed per holder, is: paid / holders, before: £}
      slice: {head: Proportion of the money, is: "share(paid, total.paid)", after: "%"}
    layouts: [[holders, paid, apiece], [holders, paid, apiece, slice]]
    picks: {wide: "max(items, holders)", rich: "max(items, apiece)", some: any(items)}
    comments:
      - "Awards were held by {total.holders} students, who shared about £{total.paid:-3}."
      - "{wide.name} reach furthest, with {wide.holders} holders."
      - "{rich.name} are worth most to the individual: about £{rich.paid / rich.holders:-1} a head."
      - "About £{some.paid:-3} was devoted to {some.lower}."
      - "Over all schemes, the sum per holder was roughly £{total.paid / total.holders:-1}."
      - "Award holders are equal to {share(total.holders, heads.total.everyone)}% of the university's headcount."

overviews:
  census:
    heading: ["Headcount at each {part}"]
    lead: ["The first line is the sum of the {number_of_parts} {parts} that follow.", "Students at every level are included."]
    stub: "Headcount, December {year}"
    exact: true
    rows:
      total: {label: "*All {parts}*", is: sum(items)}
      # Its `from` takes the place of this formula, so that the column's own is a relation too.
      items: {each: parts, cells: {everyone: {is: full + part}}}
    columns:
      everyone: {head: All students, from: heads.total.everyone, is: full + part}
      full: {head: "of whom full-time", from: heads.total.full}
      part: {head: "of whom part-time", from: heads.total.part}
      slice: {head: Proportion part-time, is: "share(part, everyone)", after: "%", decimals: 2}
    layouts: [[everyone, full, part], [everyone, full, part, slice]]
    picks: {big: "max(items, everyone)", some: any(items)}
    comments:
      - "Some {total.everyone:-2} students were enumerated."
      - "The biggest return, of {big.everyone}, came from {big.name}."
      - "Part-time students number {total.part}, and so make up {share(total.part, total.everyone):0}% of the whole."
      - "{some.name} returned {some.full} full-time students."
  demand:
    heading: ["Admissions at each {part}"]
    lead: ["A candidate who applied to several institutions is counted at each.", "Undergraduate applications for autumn {year} were decided as follows."]
    stub: "{Part}"
    exact: true
    rows:
      items: {each: parts}
      total: {label: "*All {parts}*", is: sum(items)}
    columns:
      applied: {head: Applications, from: offers.total.applied}
      offered: {head: Offers made, from: offers.total.offered}
      refused: {head: Refusals, is: applied - offered}
      rate: {head: Offers as a proportion of applications, is: "share(offered, applied)", after: "%"}
    layouts: [[applied, offered, rate], [applied, offered, refused, rate]]
    picks: {choosy: "min(items, rate)", some: any(items)}
    comments:
      - "From about {total.applied:-2} applications there came some {total.offered:-2} offers."
      - "An offer was hardest to obtain at {choosy.name}, where {choosy.rate}% of applications succeeded."
      - "Refusals ran to about {total.applied - total.offered:-2}."
      - "{some.name} drew {share(some.applied, total.applied)}% of all applications."
  overseas:
    heading: ["International students at each {part}"]
    lead: ["All students domiciled abroad are counted, whatever their country.", "The last two censuses give these numbers of students from abroad."]
    stub: "{Part}"
    exact: true
    rows:
      items: {each: parts}
      total: {label: "*All {parts}*", is: sum(items)}
    columns:
      last: {head: "Census {last_year}", from: abroad.total.last}
      now: {head: "Census {year}", from: abroad.total.now, last_year: last}
      gain: {head: Rise or fall, is: now - last, plus: true}
      pace: {head: Relative rise or fall, is: "growth(now, last)", plus: true, after: "%", decimals: 2}
    layouts: [[last, now, gain], [last, now, pace], [last, now, gain, pace]]
    picks: {chief: "max(items, now)", some: any(items)}
    comments:
      - "Enrolment from abroad has reached {total.now}."
      - "It is {chief.name} that has most students from abroad, with {share(chief.now, total.now)}% of them."
      - "Taken as a body, the {parts} have {total.now - total.last} {total.gain?more|fewer} international students than in {last_year}."
      - "At {some.name} the count was {some.last} last session and is {some.now} now."
