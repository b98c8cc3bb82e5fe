# The arms' sizes are drawn once, in `flow`, and every other table takes them from there.
negatives: ["-{}"]
local: [investigator]
given:
  size: between(2600, 7400)
  # The risk of infection on the drug, as a fraction of that on placebo.
  effect: between(0.7, 0.88)
words:
  $: [£, £, €, $]
  drug: [velorastin, dumexatide, orlanivast, tesmorelat, pravolimod, ketravosin, halvedrast, sorbelimast]
  trial: ["{name} trial", "{name} study", "{name} prevention trial"]
  patients: [older adults with chronic bronchitis, older adults with long-term lung disease, older adults with emphysema]
  investigator: ["Dr {person}", "Professor {person}"]
  arms:
    - {label: "{Drug}", treated: 1}
    - {label: Placebo, treated: 0}
  exclusions:
    - {label: Did not meet the entry criteria, weight: 0.5}
    - {label: Declined to take part, weight: 0.36}
    - {label: Taking an excluded medicine, weight: 0.14}
    - {label: Did not complete the run-in, weight: 0.11}
    - {label: Unable to attend visits, weight: 0.08}
  departures:
    - {label: Withdrew consent, weight: 0.055}
    - {label: Lost to follow-up, weight: 0.042}
    - {label: Withdrawn by their doctor, weight: 0.032}
    - {label: Moved away or died, weight: 0.03}
  clinics: ["{town} Health Centre", "{town} Chest Clinic", "{town} Hospital", "{name} Medical Practice", "{town} Infirmary"]
  ages:
    - {label: Under seventy, weight: 4, risk: 0.27}
    - {label: Seventy to seventy-nine, weight: 3.8, risk: 0.33}
    - {label: Eighty and over, weight: 2.2, risk: 0.4}
  levels_of_care:
    - {label: Telephone advice, weight: 3, tariff: 46}
    - {label: Surgery appointment, weight: 5, tariff: 118}
    - {label: Home visit, weight: 1.8, tariff: 245}
    - {label: Emergency department, weight: 1.4, tariff: 520}
    - {label: Hospital admission, always: true, weight: 1.2, tariff: 3400}
  complaints:
    - {label: Headache, weight: 0.17, excess: 1.1, listed: Expected}
    - {label: Nausea, weight: 0.11, excess: 1.4, listed: Expected}
    - {label: Diarrhoea, weight: 0.09, excess: 1.3, listed: Expected}
    - {label: Fatigue, weight: 0.13, excess: 1, listed: Unexpected}
    - {label: Joint pain, weight: 0.1, excess: 0.98, listed: Unexpected}
    - {label: Dizziness, weight: 0.07, excess: 1.1, listed: Expected}
    - {label: Insomnia, weight: 0.06, excess: 1, listed: Unexpected}
    - {label: Rash, weight: 0.05, excess: 1.2, listed: Expected}
  check_ups:
    - {label: Month two, gone: 0.2}
    - {label: Month four, gone: 0.38}
    - {label: Month six, gone: 0.55}
    - {label: Month eight, gone: 0.72}
    - {label: Month ten, gone: 0.87}
  specimens:
    - {label: Serum, weight: 1.5, store: Central}
    - {label: Plasma, weight: 1.1, store: Central}
    - {label: Whole blood, weight: 0.7, store: Central}
    - {label: Sputum, weight: 0.5, store: Local}
    - {label: Nasal swabs, weight: 0.9, store: Local}
    - {label: Urine, weight: 0.6, store: Local}
  budget_lines:
    - {label: Research nurses, always: true, weight: 0.24}
    - {label: Medical staff, weight: 0.12}
    - {label: Laboratory work, weight: 0.09}
    - {label: Pharmacy, weight: 0.06}
    - {label: Data management, weight: 0.05}
    - {label: Monitoring, weight: 0.04}
    - {label: Participants' travel, weight: 0.035}
    - {label: Premises, weight: 0.03}

whole:
  name: "{trial}"
  title: ["The {trial} of {drug}: final report, {year}", "{Drug} to prevent chest infections: results of the {trial}", "The {trial}: report to the steering committee, {year}"]
  opening:
    - "The {trial} compared a year of daily {drug} with placebo in {patients}, at {number_of_units} centres. The primary outcome was a chest infection during that year. Results are given for the whole trial and then for each {part}. Counts of people are exact, and other figures are rounded."
    - "This report describes a double-blind trial in which {patients} were randomised to {drug} or placebo, to find whether the drug prevents chest infections. Each of the {number_of_units} centres followed its own participants for a year. Means, percentages and costs are rounded."
group:
  noun: [network, networks]
  name: [Northern network, Southern network, Eastern network, Western network, Central network, Coastal network, Highland network, Midland network, Border network, Metropolitan network, Island network]
  introduction:
    - "The network's {number_of_parts} centres were coordinated by {investigator}."
    - "{Number_of_parts} centres shared a monitoring team, based at {town} under {investigator}."
    - "{investigator} represented the network's {number_of_parts} centres on the steering committee."
unit:
  noun: [centre, centres]
  name: ["{town} centre", "{town} trial centre", "{town} research centre", "{name} Institute"]
  title: ["The {trial} of {drug}: results from the {unit}", "{unit}: closing report on the {trial}, {year}", "{Drug} or placebo: findings at the {unit}"]
  opening:
    - "The centre randomised {patients} to a year of daily {drug} or placebo, to find whether the drug prevents chest infections. Means, percentages and costs are rounded."
    - "Prepared by {investigator} after follow-up closed in {year}. The trial tested whether a year of {drug} prevents chest infections in {patients}. Figures other than counts are rounded."
    - "In this double-blind trial, {patients} took {drug} or a matching placebo for a year. Counts of people are exact, while means and costs are rounded."
  introduction:
    - "The principal investigator was {investigator}[, a chest physician|, who also sat on the outcomes committee|]."
    - "The centre was led by {investigator}, and [had taken part in the pilot study|was new to trials of this size|drew on a register of volunteers]."
    - "Monitors visited the centre in {month} and [found its records in good order|raised no major concern|asked only for minor corrections to consent forms]."
    - "{investigator} ran the trial here with a team of research nurses based at {town}. [The database was locked|The last queries were resolved] in {year}."
    - "The centre publicised the trial through [pharmacies|local radio|patients' groups], and [offered transport to those who needed it|held evening sessions for carers|provided interpreters on request]."
    - "Local approval came from the {town} ethics committee, and {investigator} was responsible for the conduct of the trial."

sections:
  screening:
    heading: [Screening, Screening and eligibility]
    lead: ["Everyone screened was either randomised or excluded for one main reason.", "People came to screening by two routes. Those who were not randomised are counted once, under the main reason."]
    stub: People
    exact: true
    given: {by_letter: "round(flow.randomised.both * between(0.52, 0.72))"}
    rows:
      screened: {label: "**Screened**", cells: {letter: {draw: by_letter + sum(items)}, referred: {draw: flow.randomised.both - by_letter + sum(items)}}}
      items: {each: exclusions, count: [2, 5], draw: "size * weight * between(0.6, 1.5)"}
      entered: {label: "**Randomised**", is: screened - sum(items), cells: {both: {is: [screened - sum(items), flow.randomised.both]}}}
    columns:
      letter: {head: Invited by letter}
      referred: {head: Referred by a doctor}
      both: {head: Total, is: letter + referred}
    picks: {main: "max(items, both)"}
    comments:
      - "The centre screened {screened.both} people[ in all|]."
      - "Of those screened, {share(entered.both, screened.both)}% went on to be randomised."
      - "The proportion randomised was {share(entered.letter, screened.letter)}% among people invited by letter and {share(entered.referred, screened.referred)}% among those referred."
      - "In all, {screened.both - entered.both} people were screened but not randomised."
      - "The commonest reason for exclusion, “{main.lower}”, applied to {main.both} people, {main.letter} of whom had been invited by letter."
      - "Doctors' referrals supplied {entered.referred} participants, or {share(entered.referred, entered.both)}% of those randomised."

  flow:
    heading: [Participant flow, Completion of follow-up, Retention]
    lead: ["The table accounts for everyone who was randomised.", "Participants who left early are counted once, under their main reason for leaving.", "Each participant either completed the year of follow-up or left for one of the reasons below."]
    stub: Participants
    exact: true
    rows:
      randomised: {label: "**Randomised**", cells: {active: {draw: size}, placebo: {draw: "size * between(0.98, 1.02)"}}}
      items: {each: departures, count: [2, 4], draw: "randomised * weight * between(0.8, 1.35)"}
      completed: {label: "**Completed follow-up**", is: forward(randomised - sum(items))}
    columns:
      active: {head: "{Drug}"}
      placebo: {head: Placebo}
      both: {head: [Both arms, Total], is: active + placebo}
    picks: {main: "max(items, both)"}
    comments:
      - "The centre randomised {randomised.both} people[, each with an equal chance of either arm|]."
      - "Follow-up was completed by {share(completed.active, randomised.active)}% of the {drug} arm and {share(completed.placebo, randomised.placebo)}% of the placebo arm."
      - "In all, {randomised.both - completed.both} participants left early."
      - "Over both arms, the commonest reason for leaving was “{main.lower}”, which accounted for {main.active} participants on {drug} and {main.placebo} on placebo."
      - "At the end of their year, {completed.both} participants [were still in the trial|attended the final visit]."
      - "The {drug} arm began with {randomised.active} participants and ended with {completed.active}."

  sites:
    heading: [Recruitment by site, Recruitment, Where participants were enrolled]
    lead: ["Participants were randomised at {#items} sites.", "The table shows the number randomised to each arm at each of the centre's sites."]
    stub: Site
    exact: true
    rows:
      items: {each: clinics, count: [3, 9]}
      total: {label: "**All sites**", is: [sum(items), flow.randomised]}
    columns:
      setting: {head: Setting, text: [Urban, Urban, Rural]}
      active: {head: "{Drug}", draw: "between(1, 3.5)", adds_to: flow.randomised.active}
      placebo: {head: Placebo, draw: "active * between(0.95, 1.05)", adds_to: flow.randomised.placebo}
      both: {head: Both arms, is: active + placebo}
      share: {head: "Share of all randomised (%)", is: "share(both, total.both)"}
    layouts: [[active, placebo, both], [setting, active, placebo, both], [setting, active, placebo, both, share]]
    picks: {largest: "max(items, both)", smallest: "min(items, both)", some: any(items)}
    comments:
      - "{largest.name} recruited the most, with {largest.both} participants."
      - "The smallest contribution came from {smallest.name}, whose {smallest.both} participants were {share(smallest.both, total.both)}% of the total."
      - "Rural sites enrolled {sum(items, both, setting == 'Rural')} people."
      - "At the urban sites, {sum(items, active, setting == 'Urban')} people were allocated to {drug} and {sum(items, placebo, setting == 'Urban')} to placebo."
      - "Among the urban sites, {some.name} had the {rank(some, active, setting == 'Urban'):th} largest number on {drug}."
      - "{some.name} ranked {rank(some, both):th} for recruitment."
      - "The {drug} arm was the larger at {count(items, active > placebo)} of the sites."
      - "Together the sites allocated {total.active} people to {drug} and {total.placebo} to placebo."

  baseline:
    heading: [Baseline characteristics, Participants at entry]
    lead: ["Everyone randomised is classed twice, by sex and by smoking history.", "The table divides the participants in each arm first by sex, and then by smoking at entry."]
    stub: Participants
    exact: true
    given: {female: "between(0.43, 0.57)", clean: "between(0.17, 0.27)", smoking: "between(0.13, 0.22)"}
    rows:
      women: {label: Women, draw: "flow.randomised * female * between(0.975, 1.025)"}
      men: {label: Men, draw: flow.randomised - women}
      never: {label: Never smoked, draw: "flow.randomised * clean * between(0.96, 1.04)"}
      former: {label: Former smokers, draw: flow.randomised - never - current}
      current: {label: Current smokers, draw: "flow.randomised * smoking * between(0.95, 1.05)"}
      total: {label: "**All randomised**", is: [women + men, never + former + current, flow.randomised]}
    columns:
      active: {head: "{Drug}"}
      placebo: {head: Placebo}
      both: {head: Both arms, is: active + placebo}
      share: {head: "Share of all randomised (%)", is: "share(both, total.both)"}
    layouts: [[active, placebo, both], [active, placebo, both, share]]
    comments:
      - "Women made up {share(women.active, total.active)}% of the {drug} arm and {share(women.placebo, total.placebo)}% of the placebo arm."
      - "The centre enrolled {men.both} men."
      - "At entry, {current.both} participants still smoked[, and all were offered help to stop|]."
      - "Counting former and current smokers together, {share(former.both + current.both, total.both)}% had smoked at some time."
      - "There were {never.active} lifelong non-smokers on {drug} and {never.placebo} on placebo."
      - "Former smokers outnumbered current ones by {former.both - current.both}."

  outcomes:
    heading: [Primary outcome, Chest infections by age, Main results]
    lead:
      - "Cases are the participants known to have had at least one chest infection, shown by age at entry. Risk is cases as a percentage of those randomised."
      - "Participants are analysed by age at entry, in the arm to which they were randomised. A case is a participant with at least one recorded chest infection, and risk is cases as a percentage of those randomised."
    stub: Age
    exact: true
    rows:
      items: {each: ages, count: [3, 3]}
      total:
        label: "**All ages**"
        is: sum(items)
        cells: {active: {is: [sum(items), flow.randomised.active]}, placebo: {is: [sum(items), flow.randomised.placebo]}}
    columns:
      active: {head: "{Drug}: randomised", draw: "weight * between(0.8, 1.25)", adds_to: flow.randomised.active}
      active_cases: {head: "{Drug}: cases", draw: "active * risk * effect * between(0.9, 1.1)"}
      active_risk: {head: "{Drug}: risk (%)", is: "share(active_cases, active)"}
      placebo: {head: "Placebo: randomised", draw: "active * between(0.96, 1.04)", adds_to: flow.randomised.placebo}
      placebo_cases: {head: "Placebo: cases", draw: "placebo * risk * between(0.92, 1.12)"}
      placebo_risk: {head: "Placebo: risk (%)", is: "share(placebo_cases, placebo)"}
      cases: {head: Cases in both arms, is: active_cases + placebo_cases}
    layouts:
      - [active, active_cases, active_risk, placebo, placebo_cases, placebo_risk]
      - [active, active_cases, active_risk, placebo, placebo_cases, placebo_risk, cases]
    picks: {frailest: "max(items, placebo_risk)", some: any(items)}
    comments:
      - "A chest infection was recorded in {total.active_cases} participants on {drug} and {total.placebo_cases} on placebo."
      - "Overall, the risk of a chest infection was {total.placebo_risk - total.active_risk} percentage points {total.placebo_risk - total.active_risk?lower|higher} with {drug}."
      - "The ratio of the risk on {drug} to that on placebo was {total.active_risk / total.placebo_risk:2}."
      - "On placebo, the risk was highest among those aged {frailest.lower}, at {frailest.placebo_risk}%."
      - "Among participants aged {some.lower}, there were {some.active_cases} cases in the {some.active} allocated to {drug}."
      - "Taking the arms together, {share(total.active_cases + total.placebo_cases, total.active + total.placebo)}% of participants had an infection."

  care:
    heading: [Cost of treating infections, Use of health services]
    lead: ["Each participant who had a chest infection, in either arm, is counted once, under the highest level of care received.", "Participants in both arms who had a chest infection are grouped by the most intensive care that they needed."]
    stub: Highest level of care
    rows:
      items: {each: levels_of_care, count: [3, 5]}
      total:
        label: "**All cases**"
        is: sum(items)
        only: [people, spent]
        cells: {people: {is: [sum(items), outcomes.total.cases]}}
    columns:
      people: {head: Cases, draw: "weight * between(0.75, 1.3)", adds_to: outcomes.total.cases, exact: true}
      each_case: {head: "Mean cost of a case ({$})", draw: "round(tariff * between(88, 115)) / 100", decimals: 2, adds: false}
      spent: {head: "Total cost ({$})", is: people * each_case}
      share: {head: "Share of cost (%)", is: "share(spent, total.spent)"}
    layouts: [[people, each_case, spent], [people, each_case, spent, share]]
    picks: {usual: "max(items, people)", dearest: "max(items, each_case)", cheapest: "min(items, each_case)"}
    comments:
      - "Treating the participants' chest infections cost about {$}{total.spent:-3}."
      - "Over all levels of care, the mean cost of a case was {$}{mean(items, each_case, people):2}."
      - "The commonest level of care, {usual.lower}, accounted for {usual.people} cases."
      - "The dearest level of care accounted for {share(dearest.people, total.people)}% of cases and {share(dearest.spent, total.spent)}% of the cost."
      - "The mean cost ranged from {$}{cheapest.each_case} to {$}{dearest.each_case}, according to the care needed."
      - "Costs were collected for all {total.people} cases[, from routine records|]."

  walking:
    heading: [Exercise capacity, Walking distance, Six-minute walk test]
    lead:
      - "Everyone who completed follow-up took a six-minute walk test at entry and at the end. The last row weights each arm by its participants."
      - "The table gives the mean distance walked in six minutes by those who completed follow-up. Means for both arms together are weighted by the number of participants."
    stub: Arm
    given: {start: "between(310, 420)", drift: "between(-24, -11)", benefit: "between(26, 42)"}
    rows:
      items: {each: arms, count: [2, 2]}
      total:
        label: "**Both arms**"
        cells:
          people: {is: [sum(items), flow.completed.both]}
          before: {is: "mean(items, before, people)"}
          after: {is: "mean(items, after, people)"}
          change: {is: "mean(items, change, people)"}
    columns:
      people: {head: Participants, draw: "treated * flow.completed.active + (1 - treated) * flow.completed.placebo", exact: true}
      before: {head: At entry (metres), draw: "start + between(-3.5, 3.5)", decimals: 1}
      after: {head: At one year (metres), draw: "before + drift + treated * benefit", decimals: 1, last_year: before}
      change: {head: Change (metres), is: after - before, decimals: 1, plus: true}
    picks: {on_drug: "max(items, change)", on_placebo: "min(items, change)"}
    comments:
      - "At entry, those who went on to complete the trial walked {total.before} metres on average."
      - "After a year, the mean distance was {on_drug.after} metres on {drug} and {on_placebo.after} metres on placebo."
      - "The change over the year favoured {drug} by {on_drug.change - on_placebo.change} metres."
      - "The placebo arm lost {on_placebo.change} metres, or {growth(on_placebo.after, on_placebo.before)}% of its distance at entry."
      - "The walk test was taken on both occasions by {total.people} participants, {on_drug.people} of them on {drug}."
      - "Weighted across the arms, the final distance averaged {mean(items, after, people):0} metres."

  adverse:
    heading: [Adverse events, Safety, Reported side effects]
    lead: ["The table counts reports of adverse events other than chest infections. A participant could make several.", "Adverse events, apart from chest infections, were reported as follows. The figures are reports, not people."]
    stub: Event
    exact: true
    rows:
      items:
        each: complaints
        count: [2, 8]
        cells: {active: {draw: "placebo * excess * between(0.9, 1.12)"}, placebo: {draw: "flow.randomised.placebo * weight * between(0.75, 1.3)"}}
      other:
        draw: "flow.randomised * between(0.15, 0.19)"
        note: "(a) The total includes events of other kinds, which are not listed: {other.active} reports on {drug} and {other.placebo} on placebo."
      total: {label: "**All reports (a)**", is: sum(items) + other}
    columns:
      listed: {head: Status in the protocol, text: [Expected, Unexpected]}
      active: {head: "{Drug}"}
      placebo: {head: Placebo}
      both: {head: Both arms, is: active + placebo}
      excess_reports: {head: "{Drug} less placebo", is: active - placebo, plus: true}
    layouts: [[active, placebo, both], [listed, active, placebo, both], [listed, active, placebo, both, excess_reports]]
    picks: {commonest: "max(items, both)", widest: "max(items, excess_reports)"}
    comments:
      - "The centre received {total.both} reports of adverse events, {share(total.active, total.both)}% of them from the {drug} arm."
      - "Of the listed events, {commonest.lower} was the commonest, with {commonest.both} reports."
      - text: "Among the events listed, the largest excess on {drug} was in {widest.lower}, with {widest.active} reports against {widest.placebo}."
        when: widest.excess_reports > 15
      - "The listed events that the protocol expected gave rise to {sum(items, active, listed == 'Expected')} reports on {drug}."
      - "Without the events in note (a), the placebo arm made {total.placebo - other.placebo} reports."
      - "Reports were more numerous on {drug} for {count(items, active > placebo)} of the listed events."

  visits:
    heading: [Interim visits, Attendance at visits]
    lead: ["An interim visit was due for everyone still in the trial, and could be held in the clinic or by telephone.", "The table shows what became of the interim visits that were audited, in both arms together."]
    stub: Visit
    exact: true
    rows:
      items: {each: check_ups, count: [2, 5]}
      total: {label: "**Total**", is: sum(items)}
    columns:
      expected: {head: Not shown, draw: "flow.randomised.both - (flow.randomised.both - flow.completed.both) * gone * between(0.94, 1.06)"}
      clinic: {head: Held in the clinic, draw: expected - phone - missed}
      phone: {head: Held by telephone, draw: "expected * between(0.12, 0.28)"}
      missed: {head: Missed, draw: "expected * (between(0.025, 0.05) + 0.04 * gone)"}
      due: {head: Total due, is: clinic + phone + missed}
      kept: {head: "Held (% of those due)", is: "share(clinic + phone, due)"}
    layouts: [[clinic, phone, missed, due], [clinic, phone, missed, due, kept]]
    picks: {worst: "max(items, missed)", remote: "max(items, phone)"}
    comments:
      - "Of the {total.due} interim visits in the table, staff held {total.clinic + total.phone}."
      - "Participants missed {share(total.missed, total.due)}% of the visits shown."
      - "Of the visits shown, that at {worst.lower} was missed most often, by {worst.missed} participants."
      - "The telephone was used for {share(total.phone, total.clinic + total.phone)}% of the visits that took place."
      - "Calls were most numerous at {remote.lower}, when {remote.phone} participants were telephoned and {remote.clinic} came in."
      - "About {total.clinic:-2} of the listed visits took place in the clinic."

  doses:
    heading: [Adherence, Tablets dispensed and returned, Drug accountability]
    lead: ["Tablets that were neither returned nor reported lost are presumed to have been taken.", "Participants brought back their unused tablets and reported any that were lost. The rest are presumed taken."]
    stub: Thousands of tablets
    rows:
      items: {each: arms, count: [2, 2]}
      total: {label: "**Both arms**", is: sum(items)}
    columns:
      dispensed: {head: Dispensed, draw: "(treated * flow.completed.active + (1 - treated) * flow.completed.placebo) * between(0.385, 0.4)", decimals: 1}
      returned: {head: Returned, draw: "dispensed * between(0.1, 0.17)", decimals: 1}
      lost: {head: Reported lost, draw: "dispensed * between(0.012, 0.028)", decimals: 1}
      taken: {head: Presumed taken, is: forward(dispensed - returned - lost), decimals: 1}
      adherence: {head: "Taken (% of dispensed)", is: "share(taken, dispensed)"}
    layouts: [[dispensed, returned, lost, taken], [dispensed, returned, lost, taken, adherence]]
    picks: {most: "max(items, returned)", some: any(items)}
    comments:
      - "The pharmacy dispensed {total.dispensed / 1000:2} million tablets."
      - "About {total.returned:000} tablets came back unused, or {share(total.returned, total.dispensed)}% of those dispensed."
      - "The {most.lower} arm returned the greater number, about {most.returned:000}."
      - "Participants reported losing some {total.lost:000} tablets."
      - "In the {some.lower} arm, {some.taken / 1000:2} million tablets are presumed taken, out of {some.dispensed / 1000:2} million dispensed."
      - "Returns and losses together came to about {total.returned + total.lost:000} tablets."

  samples:
    heading: [Stored samples, The sample bank, Laboratory samples]
    lead: ["The number of samples in storage moved as follows during {year}.", "Samples are kept frozen until they are used for analysis. The table follows the centre's holdings through {year}."]
    stub: Sample
    exact: true
    rows:
      items: {each: specimens, count: [2, 6]}
      total: {label: "**All samples**", is: sum(items)}
    columns:
      store: {head: Freezer, text: [Central, Local]}
      opening: {head: Start of year, draw: "flow.randomised.both * weight * between(0.7, 1.3)"}
      collected: {head: Collected, draw: "opening * between(0.35, 0.8)"}
      used: {head: Used for analysis, draw: "opening * between(0.3, 0.75)"}
      closing: {head: End of year, is: forward(opening + collected - used), last_year: opening}
      growth: {head: "Change (%)", is: "growth(closing, opening)"}
    layouts: [[opening, collected, used, closing], [store, opening, collected, used, closing], [store, opening, collected, used, closing, growth]]
    picks: {largest: "max(items, closing)", busiest: "max(items, used)"}
    comments:
      - "The centre ended the year with {total.closing} samples in storage."
      - "Staff collected {total.collected} samples during the year, and the laboratory used {total.used}."
      - "The largest holding at the year end was of {largest.lower}, at {largest.closing} samples, or {share(largest.closing, total.closing)}% of the total."
      - "The central freezer held {sum(items, closing, store == 'Central')} of the samples at the end of the year."
      - "Analysis drew most heavily on {busiest.lower}, using {busiest.used} samples."
      - "Holdings {total.closing - total.opening?grew|fell} by {total.closing - total.opening} samples over the year."
      - "The year ended with larger holdings of {count(items, closing > opening)} kinds of sample."

  costs:
    heading: [Cost of the trial, Research costs, Expenditure]
    lead: ["The centre's spending on the trial in its last two years was as follows.", "The table sets out the cost of running the trial at the centre. It leaves out the care of infections."]
    stub: "{$}000"
    rows:
      items:
        each: budget_lines
        count: [2, 8]
        cells: {now: {draw: "flow.randomised.both * weight * between(0.7, 1.3)"}, last: {draw: "now * between(0.8, 1.2)"}}
      support:
        draw: "sum(items) * between(0.07, 0.14)"
        note: "(a) The net cost is after [a contribution from the host hospital|a grant from a lung charity] of {$}{support.now:000} ({last_year}: {$}{support.last:000}), which has not been deducted from the lines above."
      total: {label: "**Net cost (a)**", is: sum(items) - support}
    columns:
      now: {head: "{year}", last_year: last, decimals: 1}
      last: {head: "{last_year}", decimals: 1}
      change: {head: Change, is: now - last, decimals: 1}
      growth: {head: "Change (%)", is: "growth(now, last)"}
    layouts: [[now, last, change], [now, last, growth], [now, last, change, growth]]
    picks: {largest: "max(items, now)", steepest: "max(items, change)"}
    comments:
      - "The net cost in {year} was {$}{total.now / 1000:2} million."
      - "Before the support in note (a), spending in {year} came to {$}{total.now + support.now:000}."
      - "The largest outlay was on {largest.lower}, at {$}{largest.now:000} ({last_year}: {$}{largest.last:000})."
      - text: "Spending rose most on {steepest.lower}, by {$}{steepest.now - steepest.last:000}, or {growth(steepest.now, steepest.last)}%."
        when: steepest.growth > 2
      - "Over the two years, the net cost was {$}{(total.now + total.last) / 1000:2} million."
      - "Spending was lower than in {last_year} on {count(items, now < last)} of the lines."

overviews:
  recruitment_by_part:
    heading: ["Randomisation by {part}"]
    lead: ["The table shows how many people each {part} randomised to each arm.", "The {number_of_parts} {parts} randomised the following numbers of participants."]
    stub: "{Part}"
    exact: true
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      active: {head: "{Drug}", from: flow.randomised.active}
      placebo: {head: Placebo, from: flow.randomised.placebo}
      both: {head: Both arms, is: active + placebo}
      share: {head: "Share of all randomised (%)", is: "share(both, total.both)"}
    layouts: [[active, placebo, both], [active, placebo, both, share]]
    picks: {largest: "max(items, both)", smallest: "min(items, both)", some: any(items)}
    comments:
      - "Together, the {parts} randomised {total.both} people."
      - "The {largest.name} was the largest, with {largest.both} participants, and the {smallest.name} the smallest, with {smallest.both}."
      - "The {some.name} ranked {rank(some, both):th} for recruitment."
      - "The {drug} arm was the larger in {count(items, active > placebo)} of the {parts}."
  outcome_by_part:
    heading: ["Primary outcome by {part}"]
    lead: ["A case is a participant with at least one recorded chest infection, and risk is cases as a percentage of those randomised.", "Cases are the participants in each arm who had a chest infection, and risk is their number as a percentage of those randomised."]
    stub: "{Part}"
    exact: true
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      active: {head: "{Drug}: randomised", from: outcomes.total.active}
      active_cases: {head: "{Drug}: cases", from: outcomes.total.active_cases}
      active_risk: {head: "{Drug}: risk (%)", is: "share(active_cases, active)"}
      placebo: {head: "Placebo: randomised", from: outcomes.total.placebo}
      placebo_cases: {head: "Placebo: cases", from: outcomes.total.placebo_cases}
      placebo_risk: {head: "Placebo: risk (%)", is: "share(placebo_cases, placebo)"}
    picks: {lowest: "min(items, active_risk)"}
    comments:
      - "Pooled over the {parts}, the risk of infection was {total.active_risk}% on {drug} and {total.placebo_risk}% on placebo."
      - "There were {total.placebo_cases - total.active_cases} {total.placebo_cases - total.active_cases?fewer|more} cases on {drug} than on placebo."
      - "The risk on {drug} was lowest in the {lowest.name}, at {lowest.active_risk}%."
      - "The pooled ratio of the risk on {drug} to that on placebo was {total.active_risk / total.placebo_risk:2}."
  cost_by_part:
    heading: ["Research costs by {part}"]
    lead: ["The net cost of running the trial is shown for each {part}.", "The table compares the {parts}' net spending on the trial."]
    stub: "{$}000"
    rows:
      items: {each: parts}
      total: {label: "**Total**", is: sum(items)}
    columns:
      now: {head: "{year}", from: costs.total.now, last_year: last, decimals: 1}
      last: {head: "{last_year}", from: costs.total.last, decimals: 1}
      change: {head: Change, is: now - last, decimals: 1}
      share: {head: "Share of {year} total (%)", is: "share(now, total.now)"}
    layouts: [[now, last, change], [now, last, change, share], [now, share]]
    picks: {dearest: "max(items, now)", some: any(items)}
    comments:
      - "The combined net cost in {year} was {$}{total.now / 1000:1} million."
      - "The {dearest.name} cost the most, at {$}{dearest.now / 1000:2} million."
      - "The net cost rose in {count(items, now > last)} of the {parts}."
      - "The {some.name} came {rank(some, now):th} by net cost in {year}."
