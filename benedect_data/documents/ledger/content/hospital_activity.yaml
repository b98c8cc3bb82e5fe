negatives: ["-{}"]
local: [manager]
given:
  size: between(0.8, 2.4)
words:
  board: ["{name} Health Board", "{town} and District Health Board", "{name} Valley Health Board"]
  manager: ["{person}"]
  specialties:
    - {label: General surgery, weight: 8}
    - {label: Orthopaedics, weight: 9}
    - {label: Ophthalmology, weight: 7}
    - {label: Urology, weight: 5}
    - {label: Gynaecology, weight: 4.5}
    - {label: Otolaryngology, weight: 4}
    - {label: Oral surgery, weight: 3}
    - {label: Plastic surgery, weight: 2.5}
  wards:
    - {label: Acute medicine, weight: 10, nights: 3.6}
    - {label: Surgical wards, weight: 8, nights: 4.2}
    - {label: Care of the elderly, weight: 3, nights: 11}
    - {label: Cardiac wards, weight: 3, nights: 5}
    - {label: Respiratory wards, weight: 3, nights: 6.4}
    - {label: Children's wards, weight: 4, nights: 1.9}
    - {label: Stroke care, weight: 1, nights: 13}
  quarters:
    - {label: January to March, strain: 1.2}
    - {label: April to June, strain: 0.9}
    - {label: July to September, strain: 0.8}
    - {label: October to December, strain: 1.15}
  clinics:
    - {label: Cardiology, weight: 6}
    - {label: Dermatology, weight: 7}
    - {label: Diabetes, weight: 4}
    - {label: Gastroenterology, weight: 5}
    - {label: Haematology, weight: 3}
    - {label: Neurology, weight: 3.5}
    - {label: Renal medicine, weight: 2.5}
    - {label: Rheumatology, weight: 4}
  tests:
    - {label: Plain radiography, weight: 60, service: Radiology}
    - {label: Computed tomography, weight: 21, service: Radiology}
    - {label: Magnetic resonance imaging, weight: 12, service: Radiology}
    - {label: Ultrasound, weight: 26, service: Radiology}
    - {label: Gastroscopy, weight: 3.5, service: Endoscopy}
    - {label: Colonoscopy, weight: 3, service: Endoscopy}
    - {label: Echocardiography, weight: 7, service: Physiology}
    - {label: Lung function testing, weight: 4, service: Physiology}
  suites: ["{name} Theatre", "{name} Suite"]
  excuses:
    - {label: Lack of a ward bed, weight: 8, side: Hospital}
    - {label: Staff absence, weight: 5, side: Hospital}
    - {label: Overrunning lists, weight: 5, side: Hospital}
    - {label: Equipment failure, weight: 3, side: Hospital}
    - {label: Illness on the day, weight: 7, side: Patient}
    - {label: Failure to attend, weight: 4, side: Patient}
    - {label: Withdrawal of consent, weight: 3, side: Patient}
  professions:
    - {label: Registered nurses, weight: 850}
    - {label: Healthcare assistants, weight: 420}
    - {label: Doctors, weight: 330}
    - {label: Therapists, weight: 150}
    - {label: Laboratory staff, weight: 120}
    - {label: Porters and cleaners, weight: 240}
    - {label: Clerical staff, weight: 380}
  budgets:
    - {label: Medicines, weight: 16}
    - {label: Surgical supplies, weight: 9}
    - {label: Laboratory supplies, weight: 4}
    - {label: Equipment maintenance, weight: 3.5}
    - {label: Heat and power, weight: 3}
    - {label: Catering, weight: 2}
    - {label: Laundry, weight: 1.2}
    - {label: Patient transport, weight: 1.5}

whole:
  name: "{board}"
  title: ["{board}: hospital activity in {year}", "{board}: annual performance report, {year}", "{board}: acute services in {year}"]
  opening:
    - "{board} runs {number_of_units} acute hospitals. This report covers the calendar year {year}, first for the board as a whole and then for each {part}. Figures other than counts are rounded."
    - "Members are asked to note the activity of the board's {number_of_units} hospitals in the year to December {year}. Figures other than counts are rounded, and may not add exactly."
    - "This report draws on the returns for {year} from {number_of_units} hospitals, each of which keeps its own waiting list. Rounded figures may differ slightly from their totals."
group:
  noun: [sector, sectors]
  name: [North Sector, South Sector, East Sector, West Sector, Central Sector, Coastal Sector, Upland Sector, City Sector, Valleys Sector, Border Sector]
  introduction:
    - "The sector has {number_of_parts} hospitals, and its director is {manager}."
    - "{manager} is accountable to the board for the sector's {number_of_parts} hospitals."
    - "{Number_of_parts} hospitals make up the sector, which is managed from {town}."
unit:
  noun: [hospital, hospitals]
  name: ["{town} General Hospital", "{town} Royal Infirmary", "{town} District Hospital", "{name} Memorial Hospital", "{town} University Hospital"]
  title: ["{unit}: activity report for {year}", "{unit}: performance in {year}", "{unit}: report to the board for {year}"]
  opening:
    - "This paper [summarises|gives extracts from] the hospital's returns to {board} for the calendar year {year}. Figures other than counts are rounded."
    - "Presented by {manager}, general manager, for the year to December {year}. Rounded figures may not add exactly."
    - "{unit} is an acute hospital of {board}. These figures are for {year}, and some are rounded."
  introduction:
    - "The hospital serves {town} and the country around it. Its general manager is {manager}."
    - "{manager} [became medical director in {month}|chairs the hospital's management team].[ The site also trains student nurses.| The main block is due to be rewired.|]"
    - "The hospital [opened a discharge lounge|moved to electronic patient records|reopened its refurbished outpatient hall|began a frailty service] in {month}."
    - "Inspectors visited in {month}, and [praised the care on the wards|asked for better signs and lighting|made no formal requirements]."
    - "The return was prepared by {manager}, and has been checked by the board's information team."

sections:
  waiting:
    heading: [The waiting list, Waiting list for planned treatment, Planned care]
    lead: ["The waiting list for planned admission moved as follows. Patients leave it when they are admitted, or are removed for another reason.", "The hospital keeps a waiting list for planned admission in {#items} specialties. Patients who recover, move away or decline treatment are removed without admission."]
    stub: Patients
    exact: true
    rows:
      items: {each: specialties, count: [2, 8]}
      total: {label: ["**Total**", "**All specialties**"], is: sum(items)}
    columns:
      opening: {head: Waiting at start of year, draw: "weight * between(0.6, 1.5)", adds_to: "size * between(5500, 8000)"}
      added: {head: Added, draw: "opening * between(1.9, 2.8)"}
      admitted: {head: Admitted, draw: "added + opening * between(-0.22, 0.16) - removed"}
      removed: {head: Removed without admission, draw: "added * between(0.09, 0.17)"}
      closing: {head: Waiting at end of year, is: forward(opening + added - admitted - removed), last_year: opening}
      growth: {head: "Change in list (%)", is: "growth(closing, opening)"}
    layouts: [[opening, added, admitted, removed, closing], [opening, added, admitted, removed, closing, growth]]
    picks: {longest: "max(items, closing)", improved: "min(items, growth)", some: any(items)}
    comments:
      - ["At the end of the year, {total.closing} patients were waiting.", "The list stood at {total.closing} at the end of December."]
      - "The list {total.closing - total.opening?grew|shrank} by {total.closing - total.opening} patients, or {growth(total.closing, total.opening)}%."
      - "In round hundreds, consultants added {total.added:-2} patients to the list, and {total.admitted:-2} were admitted from it."
      - "The longest list at the year end was in {longest.lower}, with {longest.closing} patients."
      - text: "In proportion, the list fell furthest in {improved.lower}, from {improved.opening} to {improved.closing}."
        when: improved.growth < -2
      - "Of those who left the list, {share(total.removed, total.admitted + total.removed)}% did so without being admitted."
      - "The list lengthened in {count(items, closing > opening)} of the specialties."

  waits:
    heading: [Length of wait, Waiting times, Time spent on the list]
    lead: ["Patients on the list for planned admission at the end of the year are shown by how long they had waited.", "The table divides the year-end waiting list for planned admission by length of wait."]
    stub: Patients
    exact: true
    rows:
      items: {like: waiting.items, cells: {listed: {is: waiting.items.closing}}}
      total: {label: "**Total**", is: sum(items)}
    columns:
      short: {head: Up to eighteen weeks, draw: waiting.items.closing - medium - long}
      medium: {head: Over eighteen weeks to a year, draw: "waiting.items.closing * between(0.22, 0.36)"}
      long: {head: Over a year, draw: "waiting.items.closing * between(0.06, 0.15)"}
      listed: {head: Waiting at end of year, is: short + medium + long}
      within: {head: "Up to eighteen weeks (%)", is: "share(short, listed)"}
    layouts: [[short, medium, long, listed], [short, medium, long, listed, within]]
    picks: {worst: "max(items, long)", best: "max(items, within)", some: any(items)}
    comments:
      - "In all, {total.long} patients had waited more than a year[, and each has had a clinical review|]."
      - "The eighteen-week standard was being met for {total.short} patients, or {share(total.short, total.listed)}% of the list."
      - "Waits of over a year were most numerous in {worst.lower}, where they numbered {worst.long} and made up {share(worst.long, worst.listed)}% of that specialty's list."
      - "{best.name} had the highest share within eighteen weeks, at {share(best.short, best.listed)}%."
      - "In {some.lower}, {some.medium + some.long} patients had waited longer than eighteen weeks."
      - "There were {total.medium} patients who had passed eighteen weeks but not yet a year."

  emergency:
    heading: [Emergency department, Emergency attendances, The four-hour target]
    lead: ["The target is that patients are admitted, transferred or sent home within four hours of arriving.", "Attendances at the emergency department are shown by quarter, against the four-hour target."]
    stub: "Quarter of {year}"
    exact: true
    given: {late: "between(0.12, 0.3)"}
    rows:
      items: {each: quarters, count: [4, 4]}
      total: {label: ["**Year**", "**Whole year**"], is: sum(items)}
    columns:
      came: {head: Attendances, draw: "size * between(13000, 15500)", last_year: last}
      within: {head: Within four hours, draw: "came * (1 - late * strain * between(0.85, 1.15))"}
      over: {head: Over four hours, is: came - within}
      rate: {head: "Within four hours (%)", is: "share(within, came)"}
      last: {head: "Attendances in {last_year}", draw: "came * between(0.9, 1.04)"}
      growth: {head: "Change in attendances (%)", is: "growth(came, last)"}
    layouts: [[came, within, over], [came, within, over, rate], [came, within, over, rate, last, growth]]
    picks: {busiest: "max(items, came)", worst: "min(items, rate)", best: "max(items, rate)"}
    comments:
      - "The department [recorded|handled] [{total.came} attendances in the year|{total.came:-2} attendances, to the nearest hundred]."
      - "The target was met in {share(total.within, total.came)}% of attendances, and missed in {total.over}."
      - "The busiest quarter was {busiest.name}, with {busiest.came} attendances."
      - "Performance was weakest from {worst.name}, when {share(worst.over, worst.came)}% of the {worst.came} attendances took over four hours."
      - "In the best quarter, {best.name}, the target was met {share(best.within, best.came)}% of the time."
      - "There were {total.came - total.last} {total.came - total.last?more|fewer} attendances than in {last_year}."

  admissions:
    heading: [Admissions, Admissions by route]
    lead: ["Admissions, including day cases, are shown by the way in which the patient came in.", "The table compares admissions with those of {last_year}. Day cases are included."]
    stub: Admissions
    exact: true
    rows:
      planned: {label: Planned from the waiting list, cells: {now: {is: waiting.total.admitted}, last: {draw: "planned.now * between(0.88, 1.1)"}}}
      urgent: {label: Through the emergency department, cells: {now: {draw: "emergency.total.came * between(0.23, 0.3)"}, last: {draw: "urgent.now * between(0.88, 1.07)"}}}
      direct: {label: Other unplanned admissions, cells: {now: {draw: "size * between(3500, 6500)"}, last: {draw: "direct.now * between(0.85, 1.15)"}}}
      total: {label: "**All admissions**", is: planned + urgent + direct}
    columns:
      now: {head: "{year}", last_year: last}
      last: {head: "{last_year}"}
      change: {head: Change, is: now - last, plus: true}
      growth: {head: "Change (%)", is: "growth(now, last)", plus: true}
      share: {head: "Share of {year} total (%)", is: "share(now, total.now)"}
    layouts: [[now, last, change], [now, last, change, growth], [now, last, change, share], [now, last, growth]]
    comments:
      - "The hospital [recorded|had] [{total.now} admissions in {year}|{total.now:-2} admissions in {year}, to the nearest hundred]."
      - "Admissions were {growth(total.now, total.last)}% {total.change?higher|lower} than in {last_year}."
      - "Unplanned admissions of all kinds came to {urgent.now + direct.now}, or {share(urgent.now + direct.now, total.now)}% of the total."
      - "Admissions from the waiting list {planned.change?rose|fell} from {planned.last} to {planned.now}."
      - "The emergency department sent {urgent.now} patients to the wards."
      - "Of the attendances at the emergency department, {share(urgent.now, emergency.total.came)}% ended in admission."
      - "Other unplanned admissions, [most of them arranged by family doctors|which include transfers from other hospitals], numbered {direct.now} ({last_year}: {direct.last})."

  stays:
    heading: [Length of stay, Inpatient stays, Bed days and mean stay]
    lead: ["The table covers overnight stays in the main ward groups. The mean stay is occupied bed days divided by stays.", "Overnight stays are shown for {#items} of the ward groups, with the bed days that they took up. Day cases are left out."]
    stub: Ward group
    exact: true
    rows:
      items: {each: wards, count: [2, 7]}
      total: {label: "**Total, and overall mean**", is: sum(items), cells: {stay: {is: "mean(items, stay, spells)", decimals: 2}}}
    columns:
      spells: {head: Stays, draw: "size * weight * between(480, 720)"}
      days: {head: Occupied bed days, draw: "spells * nights * between(0.85, 1.2)"}
      stay: {head: Mean stay (days), is: days / spells, decimals: 2}
      share: {head: "Share of bed days (%)", is: "share(days, total.days)"}
    layouts: [[spells, days, stay], [spells, days, stay, share]]
    picks: {longest: "max(items, stay)", most: "max(items, spells)", some: any(items)}
    comments:
      - "To the nearest hundred, the wards listed provided {total.days:-2} bed days for {total.spells:-2} stays."
      - "Weighted by the number of stays in each group, the mean stay was {mean(items, stay, spells):1} days."
      - "Patients stayed longest in {longest.lower}, for {longest.stay:1} days on average."
      - "The most stays were in {most.lower}, with {most.spells} or {share(most.spells, total.spells)}% of the total."
      - "Patients in {some.lower} used {some.days} bed days."
      - "The mean stay was above the overall mean in {count(items, stay > total.stay)} of the groups."

  beds:
    heading: [Bed occupancy, Use of beds]
    lead: ["Beds in the main ward groups are counted each midnight. Occupancy is the share of available bed days that were occupied.", "The table sets occupied bed days against those that were staffed and available in the main ward groups."]
    stub: Bed days
    exact: true
    rows:
      items: {like: stays.items, cells: {used: {is: stays.items.days}}}
      total: {label: "**Total**", is: sum(items)}
    columns:
      open: {head: Available, draw: "stays.items.days / between(0.8, 0.96)"}
      used: {head: Occupied}
      empty: {head: Unoccupied, is: open - used}
      rate: {head: "Occupancy (%)", is: "share(used, open)"}
    layouts: [[open, used, empty], [open, used, empty, rate]]
    picks: {fullest: "max(items, rate)", slackest: "min(items, rate)", some: any(items)}
    comments:
      - "Over the year, {total.open} bed days were available in the main ward groups."
      - "Occupancy [averaged|ran at] {share(total.used, total.open)}%, which left {total.empty} bed days unused."
      - "Pressure was greatest in {fullest.lower}, where {share(fullest.used, fullest.open)}% of the {fullest.open} available bed days were occupied."
      - "Occupancy was lowest in {slackest.lower}, at {share(slackest.used, slackest.open)}%."
      - "In {some.lower}, {some.empty} bed days went unused."
      - "Occupancy was above the overall rate in {count(items, rate > total.rate)} of the groups."

  outpatients:
    heading: [Outpatients, Outpatient clinics, Medical clinics]
    lead: ["Attendances at the main medical clinics were as follows.", "The table counts first and follow-up attendances at {#items} of the medical clinics.", "Outpatient attendances in {year} are shown for the main medical specialties."]
    stub: Clinic
    exact: true
    rows:
      items: {each: clinics, count: [2, 8]}
      total: {label: "**Total**", is: sum(items)}
    columns:
      new: {head: First attendances, draw: "size * weight * between(450, 850)"}
      again: {head: Follow-ups, draw: "new * between(1.3, 3.2)"}
      seen: {head: "All attendances, {year}", is: new + again, last_year: last}
      ratio: {head: Follow-ups per first attendance, is: again / new, decimals: 2}
      last: {head: "All attendances, {last_year}", draw: "seen * between(0.85, 1.1)"}
      change: {head: Change, is: seen - last, plus: true}
    layouts: [[new, again, seen], [new, again, seen, ratio], [new, again, seen, last, change]]
    picks: {busiest: "max(items, seen)", keenest: "max(items, ratio)", some: any(items)}
    comments:
      - "The clinics listed [recorded|had] [{total.seen} attendances in all|{total.seen:-2} attendances, to the nearest hundred]."
      - "First attendances numbered {total.new}, which is {share(total.new, total.seen)}% of the total."
      - "{busiest.name} was the busiest, with {busiest.new} first attendances and {busiest.again} follow-ups."
      - "Patients were recalled most often in {keenest.lower}, with {keenest.again / keenest.new:2} follow-ups for each first attendance."
      - "{some.name} came {rank(some, seen):th} by attendances, with {some.seen}."
      - "Attendances were higher than in {last_year} at {count(items, seen > last)} of the clinics."
      - "Follow-ups accounted for {total.again} of the attendances[, some of them by telephone|]."

  diagnostics:
    heading: [Diagnostics, Diagnostic tests]
    lead: ["The board monitors {#items} kinds of test at this hospital.", "The numbers of tests carried out were as follows, for the kinds that the board monitors."]
    stub: Tests
    exact: true
    rows:
      items: {each: tests, count: [2, 8]}
      outside:
        cells: {now: {draw: "sum(items) * between(0.03, 0.08)"}, last: {draw: "sum(items) * between(0.03, 0.08)"}}
        note:
          - "(a) The total includes {outside.now} tests ({last_year}: {outside.last}) bought from private clinics, which are in none of the lines above."
          - "(a) The total includes {outside.now} tests bought from private clinics, which are in none of the lines above."
      total: {label: "**Total (a)**", is: sum(items) + outside}
    columns:
      service: {head: Service, text: [Radiology]}
      now: {head: "{year}", draw: "size * weight * between(700, 1250)", last_year: last}
      last: {head: "{last_year}", draw: "now * between(0.84, 1.08)"}
      change: {head: Change, is: now - last, plus: true}
      growth: {head: "Change (%)", is: "growth(now, last)", plus: true}
      share: {head: "Share of {year} total (%)", is: "share(now, total.now)"}
    layouts: [[now, last, change], [service, now, last, change, growth], [service, now, last, growth], [service, now, share]]
    picks: {commonest: "max(items, now)", fastest: "max(items, growth)"}
    comments:
      - "Counting those bought in, patients had {total.now} of the monitored tests in {year}."
      - "The total number of tests {total.change?rose|fell} by {total.now - total.last}, or {growth(total.now, total.last)}%."
      - "The hospital's own departments carried out {total.now - outside.now} of the tests."
      - "{commonest.name} was the commonest, at {commonest.now} tests."
      - text: "Demand grew fastest for {fastest.lower}, from {fastest.last} tests to {fastest.now}."
        when: fastest.growth > 2
      - "The radiology service performed {sum(items, now, service == 'Radiology')} of the tests listed for {year}."
      - "Private clinics provided {share(outside.now, total.now)}% of the year's total."

  theatres:
    heading: [Operating theatres, Theatre activity]
    lead: ["The table covers planned operations in {#items} of the theatres. The overall mean time is weighted by the number of operations.", "Planned operations, and the time that they took, are shown for the theatres that keep an electronic log."]
    stub: Theatre
    rows:
      items: {each: suites, count: [2, 7]}
      total: {label: "**Total, and overall mean**", is: sum(items), cells: {minutes: {is: "mean(items, minutes, cases)"}}}
    columns:
      block: {head: Building, text: [Main block, New wing]}
      cases: {head: Operations, draw: "min(between(850, 1500), waiting.total.admitted * between(0.09, 0.13))", exact: true}
      minutes: {head: Mean time (minutes), draw: "between(48, 96)", decimals: 1, adds: false}
      hours: {head: Operating time (hours), is: cases * minutes / 60}
      share: {head: "Share of hours (%)", is: "share(hours, total.hours)"}
    layouts: [[cases, minutes, hours], [block, cases, minutes, hours], [block, cases, minutes, hours, share]]
    picks: {busiest: "max(items, cases)", slowest: "max(items, minutes)", some: any(items)}
    comments:
      - "Surgeons performed {total.cases} planned operations in the theatres listed, which took {total.hours} hours."
      - "Across all the theatres listed, an operation took on average {mean(items, minutes, cases):0} minutes."
      - "The {busiest.name} handled the most operations, at {busiest.cases}."
      - "Operations were longest in the {slowest.name}, at {slowest.minutes} minutes, which is {slowest.minutes - total.minutes} minutes above the overall mean."
      - "Theatres in the new wing accounted for {sum(items, cases, block == 'New wing')} operations and {sum(items, hours, block == 'New wing')} hours."
      - "The {some.name} was in use for {some.hours} hours of planned surgery."

  cancellations:
    heading: [Cancelled operations, Late cancellations]
    lead: ["The main reasons for cancelling a planned operation on the day were as follows.", "The table counts operations called off on the day, for {#items} of the reasons that are recorded."]
    stub: Reason
    exact: true
    rows:
      items: {each: excuses, count: [2, 7]}
      total: {label: "**Total**", is: sum(items)}
    columns:
      side: {head: Arose with, text: [Hospital]}
      now: {head: "{year}", draw: "size * weight * between(24, 48)", last_year: last}
      last: {head: "{last_year}", draw: "now * between(0.65, 1.4)"}
      growth: {head: "Change (%)", is: "growth(now, last)", plus: true}
      share: {head: "Share of {year} total (%)", is: "share(now, total.now)"}
    layouts: [[now, last, growth], [side, now, last, growth], [side, now, last, growth, share]]
    picks: {commonest: "max(items, now)", improved: "min(items, growth)"}
    comments:
      - "Cancellations for the reasons listed {total.now - total.last?rose|fell} to {total.now}, from {total.last} in {last_year}."
      - "The commonest cause was {commonest.lower}, which stopped {commonest.now} operations."
      - "Causes that arose with the hospital lay behind {sum(items, now, side == 'Hospital')} of the cancellations in {year}."
      - "Of the causes that arose with the hospital, {count(items, now > last, side == 'Hospital')} stopped more operations than in {last_year}."
      - text: "The best progress was on {improved.lower}, where cancellations fell by {growth(improved.now, improved.last)}% to {improved.now}."
        when: improved.growth < -3
      - "Cancellations were more frequent than in {last_year} for {count(items, now > last)} of the reasons."
      - "Reasons other than {commonest.lower} made up {share(total.now - commonest.now, total.now)}% of the year's total."

  staffing:
    heading: [Staffing, Workforce, Posts and vacancies]
    lead: ["Posts in {#items} of the staff groups are given in whole-time equivalents at the end of December.", "The table compares staff in post with the funded establishment at the year end, for the groups that the board monitors."]
    stub: Whole-time equivalents
    rows:
      items: {each: professions, count: [2, 7]}
      total: {label: "**Total**", is: sum(items)}
    columns:
      funded: {head: Funded posts, draw: "size * weight * between(0.8, 1.2)", decimals: 1}
      filled: {head: In post, draw: "funded * between(0.85, 0.95)", decimals: 1}
      vacant: {head: Vacant, is: funded - filled, decimals: 1}
      rate: {head: "Vacant as % of funded", is: "share(vacant, funded)"}
    layouts: [[funded, filled, vacant], [funded, filled, vacant, rate]]
    picks: {hardest: "max(items, rate)", largest: "max(items, filled)"}
    comments:
      - "The groups listed had {total.filled:0} whole-time equivalents in post, against funding for {total.funded:0}."
      - "The overall vacancy rate was {share(total.vacant, total.funded)}%."
      - "The vacancy rate was highest among {hardest.lower}, with {share(hardest.vacant, hardest.funded)}% of {hardest.funded} funded posts unfilled."
      - "{largest.name} are the largest of the groups, with {largest.filled} in post."
      - "Vacancies [came to|stood at] {total.vacant:0} whole-time equivalents, to the nearest post."
      - "The vacancy rate was above the overall one in {count(items, rate > total.rate)} of the groups."

  spending:
    heading: [Spending against budget, Non-pay spending, Finance]
    lead: ["The hospital manages {#items} non-pay budgets itself. The variance is spending less budget, so a positive figure is an overspend.", "Spending on the devolved non-pay budgets was as follows. A negative variance is an underspend."]
    stub: "£000"
    rows:
      items: {each: budgets, count: [2, 8]}
      rebates:
        cells: {budget: {draw: "sum(items) * between(0.02, 0.04)"}, actual: {draw: "rebates.budget * between(0.8, 1.3)"}}
        note: ["(a) The net total is after deducting suppliers' rebates of £{rebates.actual:000} (budget: £{rebates.budget:000}), which are not taken off the lines above."]
      total: {label: "**Net total (a)**", is: sum(items) - rebates}
    columns:
      budget: {head: Budget, draw: "size * weight * between(800, 1300)"}
      actual: {head: Spending, draw: "budget * between(0.9, 1.17)"}
      variance: {head: Variance, is: actual - budget, plus: true}
      rate: {head: "Variance as % of budget", is: "growth(actual, budget)", plus: true}
    layouts: [[budget, actual, variance], [budget, actual, variance, rate]]
    picks: {largest: "max(items, actual)", worst: "max(items, variance)"}
    comments:
      - "Net spending was £{total.actual / 1000:2} million."
      - "After rebates, non-pay spending finished £{total.variance:000} {total.variance?over|under} budget, a variance of {growth(total.actual, total.budget)}%."
      - "Before rebates, spending came to £{total.actual + rebates.actual:000}."
      - "The largest bill was for {largest.lower}, at £{largest.actual / 1000:2} million against a budget of £{largest.budget / 1000:2} million."
      - text: "The largest overspend, £{worst.variance:000}, was on {worst.lower}."
        when: worst.variance > 0
      - "Spending exceeded the budget on {count(items, actual > budget)} of the lines."

overviews:
  waiting_by_part:
    heading: ["Waiting lists by {part}", Patients waiting]
    lead: ["The table brings together the waiting lists for planned admission.", "Patients waiting for planned admission are shown for each {part}."]
    stub: Patients
    exact: true
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      opening: {head: Start of year, from: waiting.total.opening}
      closing: {head: End of year, from: waiting.total.closing, last_year: opening}
      change: {head: Change, is: closing - opening, plus: true}
      growth: {head: "Change (%)", is: "growth(closing, opening)", plus: true}
      share: {head: "Share of year-end total (%)", is: "share(closing, total.closing)"}
      rank: {head: Rank by year-end list, is: "rank(items, closing)"}
    layouts: [[opening, closing, change], [opening, closing, change, growth], [closing, share, rank]]
    picks: {longest: "max(items, closing)", some: any(items)}
    comments:
      - "Across the {parts}, {total.closing} patients were waiting at the year end."
      - "The combined list {total.change?grew|shrank} by {total.closing - total.opening}, or {growth(total.closing, total.opening)}%."
      - "{longest.name} ended with the longest list, of {longest.closing} patients."
      - "The list lengthened in {count(items, closing > opening)} of the {parts}."
      - "{some.name} ranked {rank(some, closing):th} by the length of its year-end list, with {some.closing} patients."
  emergency_by_part:
    heading: ["Emergency care by {part}", The four-hour target compared]
    lead: ["Emergency attendances in {year} are compared against the four-hour target.", "The table shows how many emergency attendances each {part} completed within four hours."]
    stub: "{Part}"
    exact: true
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      came: {head: Attendances, from: emergency.total.came}
      within: {head: Within four hours, from: emergency.total.within}
      over: {head: Over four hours, is: came - within}
      rate: {head: "Within four hours (%)", is: "share(within, came)"}
    layouts: [[came, within, over], [came, within, over, rate]]
    picks: {best: "max(items, rate)", worst: "min(items, rate)"}
    comments:
      - "There were {total.came} attendances in all, and {share(total.within, total.came)}% met the target."
      - "{best.name} did best, at {share(best.within, best.came)}%."
      - "{worst.name} had the lowest rate, and missed the target in {worst.over} of {worst.came} attendances."
      - "Performance was above the overall rate in {count(items, rate > total.rate)} of the {parts}."
  admissions_by_part:
    heading: ["Admissions by {part}", Admissions compared]
    lead: ["Admissions of all kinds, including day cases, were as follows.", "The table gives all admissions for each of the {number_of_parts} {parts}."]
    stub: Admissions
    exact: true
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      now: {head: "{year}", from: admissions.total.now, last_year: last}
      last: {head: "{last_year}", from: admissions.total.last}
      change: {head: Change, is: now - last, plus: true}
      growth: {head: "Change (%)", is: "growth(now, last)", plus: true}
      share: {head: "Share of {year} total (%)", is: "share(now, total.now)"}
    layouts: [[now, last, change], [now, last, change, growth], [now, share]]
    picks: {busiest: "max(items, now)", fastest: "max(items, growth)"}
    comments:
      - "Together the {parts} recorded {total.now} admissions."
      - "{busiest.name} was the busiest, with {busiest.now} admissions or {share(busiest.now, total.now)}% of the total."
      - text: "Admissions grew fastest for {fastest.name}, from {fastest.last} to {fastest.now}."
        when: fastest.growth > 1
      - "Admissions rose in {count(items, now > last)} of the {parts}."
